import { mean } from "../learn/statistics.ts";
import type { Figures } from "../model/contract.ts";

export interface Outcome {
  kind: string;
  /** Of the first right category, from 0; -1 if there is none. */
  place: number;
}

/** For each kind of query, and their mean if there are several. */
export function categoryFigures(outcomes: readonly Outcome[]): Figures {
  const groups = [...new Set(outcomes.map(({ kind }) => kind))].map((kind) => {
    const own = outcomes.filter((outcome) => outcome.kind === kind);
    const within = (depth: number) => 100 * mean(own, ({ place }) => place >= 0 && place < depth);
    return [kind, { queries: own.length, top1: within(1), top3: within(3) }] as const;
  });
  const overall = {
    queries: outcomes.length,
    top1: mean(groups, ([, { top1 }]) => top1),
    top3: mean(groups, ([, { top3 }]) => top3),
  };
  return Object.fromEntries(groups.length > 1 ? [...groups, ["mean of the kinds", overall]] : groups);
}
