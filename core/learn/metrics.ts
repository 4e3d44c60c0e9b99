import { mean } from "./statistics.ts";

/** The chance that a positive outscores a negative, a tie counting half. NaN unless there are both. */
export function areaUnderCurve(scores: readonly number[], positive: readonly boolean[]): number {
  const order = [...scores.keys()].sort((a, b) => scores[a]! - scores[b]!);
  let [wins, negativesBelow, positives] = [0, 0, 0];
  for (let from = 0, to = 0; from < order.length; from = to) {
    let tiedPositives = 0;
    do tiedPositives += +positive[order[to++]!]!;
    while (to < order.length && scores[order[to]!] === scores[order[from]!]);
    const tiedNegatives = to - from - tiedPositives;
    wins += tiedPositives * (negativesBelow + tiedNegatives / 2);
    negativesBelow += tiedNegatives;
    positives += tiedPositives;
  }
  return wins / (positives * negativesBelow);
}

export function percent<T>(items: readonly T[], holds: (item: T, index: number) => boolean): number {
  return 100 * mean(items, holds);
}
