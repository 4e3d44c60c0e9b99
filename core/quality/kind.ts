import { logit } from "../learn/statistics.ts";
import { chosenMethod, type ModelKind, type Stream, type TrainOptions } from "../model/contract.ts";
import { InputError } from "../model/errors.ts";
import { byLanguage, figuresByLanguage, type Outcome, UNNAMED_LANGUAGE } from "./figures.ts";
import { gauge } from "./measure.ts";
import { QUALITY_METHODS, QualityModel } from "./model.ts";
import type { Profiles } from "./profile.ts";
import { articleReader } from "./reader.ts";
import { type Article, languageOf, type RatedArticle, readArticle, readRatedArticle } from "./records.ts";
import { checkEnoughOfEach } from "./sample.ts";
import { countsOf, fitSevenCounts } from "./seven-counts.ts";
import { fitSieve } from "./sieve.ts";

/** More than any wiki's scale has: such labels are some other column. */
const MOST_CLASSES = 20;

/** Reduces each article to its measurements as it arrives, so that no text is held. */
async function measureAll(examples: Stream<RatedArticle>, profiles: Profiles) {
  const read = articleReader(profiles);
  const { names, measure } = gauge();
  const spellings = new Map<string, Map<string, string>>();
  const articles = [];
  for await (const example of examples) {
    const { survey } = read(example);
    const language = languageOf(example.lang);
    const classes = spellings.get(language) ?? new Map<string, string>();
    spellings.set(language, classes);
    // A class keeps the spelling that it first had: "Stub" and "stub" are one.
    const folded = example.label?.toLowerCase() ?? "";
    if (example.label && !classes.has(folded)) classes.set(folded, example.label);
    if (classes.size > MOST_CLASSES)
      throw new InputError(`"label" has more than ${MOST_CLASSES} classes in one language`);
    const { high, rank } = example;
    articles.push({
      ...measure(survey),
      counts: countsOf(survey, undefined),
      language,
      high,
      rank,
      label: classes.get(folded),
    });
  }
  return { articles, names };
}

async function train(examples: Stream<RatedArticle>, profiles: Profiles, options: TrainOptions): Promise<QualityModel> {
  const method = chosenMethod(options, QUALITY_METHODS);
  const { articles, names } = await measureAll(examples, profiles);
  checkEnoughOfEach(articles);
  const { weights, outcomes } =
    method === "seven-counts" ? await fitSevenCounts(articles, false, options) : fitSieve(articles, names, options);
  const counts = byLanguage(articles).map(([language, own]) => [language || UNNAMED_LANGUAGE, own.length]);
  const header = {
    kind: "quality",
    method,
    trained_on: Object.fromEntries(counts),
    figures: figuresByLanguage(outcomes),
  };
  return new QualityModel({ header, weights }, profiles);
}

/** Training, loading and evaluation of quality models, for wikis with these profiles. */
export function qualityKind(profiles: Profiles): ModelKind<Article, RatedArticle, QualityModel> {
  return {
    methods: QUALITY_METHODS,
    requiredFields: ["wikitext"],
    readInput: readArticle,
    readExample: readRatedArticle,
    train: (examples, options = {}) => train(examples, profiles, options),
    load: (file) => new QualityModel(file, profiles),
    async evaluate(model, examples) {
      const outcomes: Outcome[] = [];
      for await (const example of examples) {
        const { score, label } = model.predict(example);
        const { high, lang } = example;
        outcomes.push({
          language: languageOf(lang),
          high,
          label: example.label,
          answer: { logOdds: logit(score), label },
        });
      }
      if (outcomes.length === 0) throw new InputError("there are no records to evaluate on");
      return figuresByLanguage(outcomes);
    },
  };
}
