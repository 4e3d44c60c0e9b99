/** Learning from one wiki, where only the good articles are labelled and the rest are taken to be ordinary. */
import { fitLinear, logisticLoss } from "../learn/linear.ts";
import { areaUnderCurve } from "../learn/metrics.ts";
import { logit, mean, sum } from "../learn/statistics.ts";
import type { Stream, TrainOptions } from "../model/contract.ts";
import { InputError } from "../model/errors.ts";
import { fitExpert } from "./expert.ts";
import { fitExplainer } from "./explainer.ts";
import { measureOutcomes } from "./figures.ts";
import { isAssessed, standingOf } from "./findings.ts";
import { gauge } from "./measure.ts";
import { QUALITY_METHODS, QualityModel, type QualityWeights } from "./model.ts";
import type { Profile, Profiles } from "./profile.ts";
import { articleReader } from "./reader.ts";
import type { Article } from "./records.ts";
import { checkEnoughOfEach, type Sample } from "./sample.ts";
import { countsOf, fitSevenCounts } from "./seven-counts.ts";
import { prepareTraining, type SieveWeights, sieveVerdict } from "./sieve.ts";

export interface WikiSample {
  name: string;
  language: string;
  profile: Profile;
  /** How far down the wiki's ranking the bot may tag. */
  candidateRanks: number;
  /** Each stands for `weight` of the wiki's articles. */
  articles: Stream<Article & { high: boolean; weight: number }>;
}

type Weighed = Omit<Sample, "fold"> & { weight: number; counts: number[] };
type Judged = Weighed & { answer: { logOdds: number } };

/** The share of good articles at which scores are stated, whatever the sample's own share. */
const USUAL_MIX = 0.25;

/** What the outcomes mean for the whole wiki, where good articles are rare. */
function atTrueShare(outcomes: Judged[], all: Weighed[], candidateRanks: number) {
  const weightOf = (some: Weighed[], high: boolean) => sum(some, (one) => (one.high === high ? one.weight : 0));
  const [good, others] = [weightOf(all, true), weightOf(all, false)];
  // Outcomes may be only a part of the sample.
  const scale = [others / weightOf(outcomes, false), good / weightOf(outcomes, true)];
  let [right, wrong, takenForGood] = [0, 0, 0];
  for (const { high, weight, answer } of outcomes.toSorted((a, b) => b.answer.logOdds - a.answer.logOdds)) {
    if (answer.logOdds < 0) break;
    const articles = weight * scale[+high]!;
    const tagged = Math.min(articles, candidateRanks - right - wrong);
    if (high) right += tagged;
    else [wrong, takenForGood] = [wrong + tagged, takenForGood + articles];
  }
  return {
    good_share: (100 * good) / (good + others),
    others_taken_for_good: Math.round(takenForGood),
    wrong_tags: Math.round(wrong),
    wrong_tags_in_100: wrong === 0 ? 0 : Math.round((100 * wrong) / (right + wrong)),
  };
}

function refineSieve(base: SieveWeights, articles: Weighed[], language: string, options: TrainOptions) {
  const { samples, training } = prepareTraining(articles, 1, options);
  const earlier = { ...base, wiki: undefined };
  const verdict = sieveVerdict(earlier);
  const before = samples.map((sample) => verdict(sample, language));
  const { expert, unseen } = fitExpert(samples, before, training);
  const good = samples.map(({ high }) => high);
  const logOddsOf = (answers: { logOdds: number }[]) => answers.map(({ logOdds }) => logOdds);
  const [aucBefore, aucAfter] = [before, unseen].map((answers) => areaUnderCurve(logOddsOf(answers), good));
  const improved = aucAfter! >= aucBefore!;
  const answers = improved ? unseen : before;
  // Even where the order cannot be bettered, the wiki's own good articles say how high the bar is.
  const level = fitLinear(
    samples.map(() => ({ dense: [] })),
    { loss: logisticLoss(good, logOddsOf(answers)), penalty: 0 },
  );
  const shift = level.weights[0]! + logit(USUAL_MIX) - logit(mean(good, (high) => high));
  const wiki = { language, expert: improved ? expert : undefined, shift, explainer: fitExplainer(samples, answers) };
  return {
    weights: { ...earlier, wiki },
    outcomes: samples.map((sample, index) => ({ ...sample, answer: { logOdds: answers[index]!.logOdds + shift } })),
    compared: { auc_before: aucBefore! },
  };
}

/** Builds on `base`. If cross-validation finds no gain, its order of articles is kept and only its level changes. */
export async function learnFromWiki(
  base: QualityModel,
  wiki: WikiSample,
  profiles: Profiles,
  options: TrainOptions = {},
) {
  const { method = QUALITY_METHODS[0] } = options;
  const { name, language, profile } = wiki;
  if (!("general" in base.weights)) throw new InputError("only a model of the sieve method can be built on");
  const read = articleReader(profiles);
  const { measure } = gauge(base.weights.features);
  const articles: Weighed[] = [];
  for await (const { high, weight, ...article } of wiki.articles) {
    const { survey, dialect } = read({ ...article, profile });
    const standing = standingOf(article.title ?? "", survey, dialect);
    // A nominee, or a badge that no category shows, is no example of an ordinary article.
    if (!isAssessed(standing) || (!high && (standing === "recognised" || standing === "nominated"))) continue;
    articles.push({ ...measure(survey), counts: countsOf(survey, article.counts), language, high, weight });
  }
  checkEnoughOfEach(articles);
  const fitted =
    method === "seven-counts"
      ? { ...(await fitSevenCounts(articles, true, options)), compared: {} }
      : refineSieve(base.weights, articles, language, options);
  const { outcomes, compared } = fitted;
  const figures = {
    ...measureOutcomes(outcomes),
    ...compared,
    good_articles: sum(articles, ({ high }) => high),
    ...atTrueShare(outcomes, articles, wiki.candidateRanks),
  };
  const inherited = method === "seven-counts" ? {} : base.header.trained_on;
  const header = {
    kind: "quality",
    method,
    trained_on: { ...inherited, [name]: articles.length },
    figures: { [name]: figures },
  };
  const weights: QualityWeights = { ...fitted.weights, home: { language, profile } };
  return new QualityModel({ header, weights }, profiles);
}
