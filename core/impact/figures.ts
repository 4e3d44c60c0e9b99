import { percent, rSquared } from "../learn/metrics.ts";
import type { Figures } from "../model/contract.ts";
import { type Estimate, estimateOf, isInRange, type Spread, type Trial } from "./range.ts";

export function impactFigures(counts: readonly number[], estimates: readonly Estimate[]): Figures[string] {
  return {
    papers: counts.length,
    r2_log: rSquared(
      counts.map(Math.log1p),
      estimates.map(({ citations }) => Math.log1p(citations)),
    ),
    in_range: percent(estimates, (estimate, at) => isInRange(estimate, counts[at]!)),
  };
}

export const trialFigures = (spread: Spread, trials: readonly Trial[]) =>
  impactFigures(
    trials.map(({ citations }) => citations),
    trials.map((trial) => estimateOf(spread, trial)),
  );
