/**
 * The part of the model that knows no language. Wikis agree on what careful work looks like, but not on how much
 * length counts beside it. So craft is learnt apart from length, and length is added back with a fixed weight.
 */
import { outOfFold } from "../learn/folds.ts";
import { fitLinear, type Linear, logisticLoss, predictLinear, squaredLoss } from "../learn/linear.ts";
import { deviation, mean, sum } from "../learn/statistics.ts";
import { fitPanel, type Panel, panelOpinions } from "./panel.ts";
import type { Sample, Sized, Training } from "./sample.ts";

export type General = {
  panel: Panel;
  /** The panel's usual opinion of an article of a given size. */
  usualForSize: Linear;
  craftDeviation: number;
  calibration: Linear;
};

export interface Opinion {
  logOdds: number;
  /** What a later stage may learn from. */
  context: number[];
}

/** Sizes are natural logarithms: about 8,000 and 30,000 characters. */
const SUBSTANTIAL = 9;
const AMPLE = 10.3;
/** In standard deviations of craft for each unit of size. */
const WEIGHT_UP_TO_AMPLE = 1.5;
const WEIGHT_THROUGHOUT = 0.45;

const average = (opinions: number[]) => mean(opinions, (opinion) => opinion);

function merit(general: Pick<General, "usualForSize" | "craftDeviation">, opinions: number[], size: number): number {
  const craft = average(opinions) - predictLinear(general.usualForSize, { dense: [size - AMPLE] })[0]!;
  const length = WEIGHT_UP_TO_AMPLE * Math.min(size - AMPLE, 0) + WEIGHT_THROUGHOUT * (size - AMPLE);
  return craft / general.craftDeviation + length;
}

function opinionOf(general: General, opinions: number[], size: number): Opinion {
  const logOdds = predictLinear(general.calibration, { dense: [merit(general, opinions, size)] })[0]!;
  return { logOdds, context: [...opinions, size] };
}

export function generalOpinion(general: General): (article: Sized) => Opinion {
  const opinions = panelOpinions(general.panel);
  return (article) => opinionOf(general, opinions(article), article.size);
}

/** Also returns, for each sample, the opinion of a panel that did not learn from it. */
export function fitGeneral(samples: Sample[], { random, onFitted }: Training): { general: General; unseen: Opinion[] } {
  const languages = [...new Set(samples.map(({ language }) => language))];
  const facts = new Map(
    languages.map((language) => {
      const own = samples.filter((sample) => sample.language === language);
      const topRank = own.reduce((top, { rank = 0 }) => Math.max(top, rank), 1);
      return [language, { weight: samples.length / languages.length / own.length, topRank }];
    }),
  );
  // Each language counts the same, however many articles it brings.
  const weightsOf = (some: Sample[]) => some.map(({ language }) => facts.get(language)!.weight);
  const fit = (training: Sample[]) => {
    const targets = training.map(({ high, rank, language }) => [
      +high,
      rank === undefined ? +high : rank / facts.get(language)!.topRank,
    ]);
    const panel = fitPanel(training, targets, { tokens: false, rowWeights: weightsOf(training), random });
    onFitted();
    return panel;
  };
  const opinions = outOfFold(samples, (training) => panelOpinions(fit(training)));

  const all = samples.map(({ size }, index) => ({ dense: [size - AMPLE], opinion: average(opinions[index]!), size }));
  const substantial =
    sum(all, ({ size }) => size > SUBSTANTIAL) >= 20 ? all.filter(({ size }) => size > SUBSTANTIAL) : all;
  const usualForSize = fitLinear(substantial, {
    loss: squaredLoss(substantial.map(({ opinion }) => [opinion])),
    penalty: 0.1,
  });
  const residuals = substantial.map((row) => row.opinion - predictLinear(usualForSize, row)[0]!);
  const craft = { usualForSize, craftDeviation: Math.max(0.5, deviation(residuals)) };
  const calibration = fitLinear(
    samples.map(({ size }, index) => ({ dense: [merit(craft, opinions[index]!, size)] })),
    { loss: logisticLoss(samples.map(({ high }) => high)), penalty: 1, rowWeights: weightsOf(samples) },
  );
  const general = { panel: fit(samples), ...craft, calibration };
  return { general, unseen: samples.map(({ size }, index) => opinionOf(general, opinions[index]!, size)) };
}
