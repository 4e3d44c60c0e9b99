import { FOLDS } from "../learn/folds.ts";
import { sum } from "../learn/statistics.ts";
import { InputError } from "../model/errors.ts";
import type { Measured } from "./panel.ts";

/** An article's measurements, with the logarithm of how much content it has. */
export interface Sized extends Measured {
  size: number;
}

/** A training article, reduced to what is learnt from. */
export interface Sample extends Sized {
  language: string;
  high: boolean;
  label?: string | undefined;
  rank?: number | undefined;
  fold: number;
}

export interface Training {
  random: () => number;
  /** Called after each panel is fitted, which is where the time goes. */
  onFitted: () => void;
}

/** One for each fold. */
export const FEWEST_OF_EACH = FOLDS;

export function hasEnoughOfEach(articles: readonly { high: boolean }[]): boolean {
  const good = sum(articles, ({ high }) => high);
  return Math.min(good, articles.length - good) >= FEWEST_OF_EACH;
}

export function checkEnoughOfEach(articles: readonly { high: boolean }[]): void {
  if (hasEnoughOfEach(articles)) return;
  const good = sum(articles, ({ high }) => high);
  throw new InputError(
    `training needs at least ${FEWEST_OF_EACH} good articles and ${FEWEST_OF_EACH} others; ` +
      `there are ${good} good and ${articles.length - good} others`,
  );
}
