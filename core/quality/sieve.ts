/** The default method: a general opinion, corrected by an expert in the language and then by one in the wiki. */
import { FOLDS, withFolds } from "../learn/folds.ts";
import { seededRandom } from "../learn/random.ts";
import type { TrainOptions } from "../model/contract.ts";
import { type Expert, expertVerdict, fitExpert, type Verdict } from "./expert.ts";
import { type Explainer, effectsOf, fitExplainer } from "./explainer.ts";
import { byLanguage, type Outcome } from "./figures.ts";
import { fitGeneral, type General, generalOpinion } from "./general.ts";
import { type Judge, languageAmong } from "./judge.ts";
import { gauge } from "./measure.ts";
import { languageOf } from "./records.ts";
import { hasEnoughOfEach, type Sample, type Sized, type Training } from "./sample.ts";

/** `shift` is added to the log-odds. A stage without an expert does only that. */
type Stage = { language: string; expert?: Expert | undefined; explainer: Explainer; shift: number };

export type SieveWeights = {
  features: string[];
  general: General;
  explainer: Explainer;
  languages: Stage[];
  /** Learnt from one wiki's own articles, on top of the rest. */
  wiki?: Stage | undefined;
};

/** Returns a function that gives the last word on an article, and the explainer of the stage that had it. */
export function sieveVerdict(weights: SieveWeights) {
  const general = generalOpinion(weights.general);
  const stages = [...weights.languages, ...(weights.wiki ? [weights.wiki] : [])].map((stage) => ({
    ...stage,
    verdict: stage.expert && expertVerdict(stage.expert),
  }));
  const known = weights.wiki ? [weights.wiki.language] : weights.languages.map(({ language }) => language);
  return (article: Sized, named: string): Verdict & { explainer: Explainer } => {
    const language = languageAmong(known, named);
    let said: Verdict & { explainer: Explainer } = { ...general(article), explainer: weights.explainer };
    for (const { language: own, verdict, shift, explainer } of stages) {
      if (own !== language) continue;
      const { logOdds, context, label = said.label } = verdict?.(article, said) ?? said;
      said = { logOdds: logOdds + shift, context, label, explainer };
    }
    return said;
  };
}

export function sieveJudge(weights: SieveWeights): Judge {
  const { measure, aspects } = gauge(weights.features);
  const verdict = sieveVerdict(weights);
  return (survey, { lang }) => {
    const article = measure(survey);
    const { logOdds, label, explainer } = verdict(article, languageOf(lang));
    return { logOdds, label, effects: effectsOf(explainer, article.features, aspects) };
  };
}

/** Deals articles into folds, and counts progress through so many cross-validated parts. */
export function prepareTraining<Item extends Omit<Sample, "fold">>(
  items: Item[],
  parts: number,
  options: TrainOptions,
) {
  const random = seededRandom(options.seed ?? 1);
  const total = parts * (FOLDS + 1);
  let done = 0;
  options.onProgress?.(0, total);
  const training: Training = { random, onFitted: () => options.onProgress?.(++done, total) };
  return { samples: withFolds(items, ({ language, high, label }) => `${language} ${high} ${label}`, random), training };
}

/** The outcomes are cross-validated. */
export function fitSieve(items: Omit<Sample, "fold">[], features: string[], options: TrainOptions) {
  const taught = byLanguage(items).flatMap(([language, own]) => (hasEnoughOfEach(own) ? [language] : []));
  const { samples, training } = prepareTraining(items, taught.length + 1, options);
  const { general, unseen } = fitGeneral(samples, training);
  const outcomes = samples.map((sample, index) => ({ ...sample, answer: unseen[index]! as Verdict }));
  const languages = taught.map((language): Stage => {
    const own = outcomes.filter((outcome) => outcome.language === language);
    const fitted = fitExpert(
      own,
      own.map(({ answer }) => answer),
      training,
    );
    own.forEach((outcome, index) => {
      outcome.answer = fitted.unseen[index]!;
    });
    return { language, expert: fitted.expert, explainer: fitExplainer(own, fitted.unseen), shift: 0 };
  });
  const weights: SieveWeights = { features, general, explainer: fitExplainer(samples, unseen), languages };
  return { weights, outcomes: outcomes as Outcome[] };
}
