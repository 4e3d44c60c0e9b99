/** The three fields, as lists for a ranker. */
import { type Option, type Ranker, rank } from "../../learn/ranker.ts";
import type { Chosen, Ranked } from "../answer.ts";
import type { Page } from "../page/page.ts";
import { authorChoices } from "./authors.ts";
import type { Choice } from "./candidate.ts";
import { dateChoices } from "./date.ts";
import { withSixFeatures } from "./six-features.ts";
import { titleChoices } from "./title.ts";

export const CITATION_METHODS = ["rankers", "six-features"] as const;
export const FIELDS = ["title", "authors", "date"] as const;
export type Field = (typeof FIELDS)[number];

const CHOICES: { [F in Field]: (page: Page) => Choice<Chosen[F]>[] } = {
  title: titleChoices,
  authors: authorChoices,
  date: dateChoices,
};

/** A choice without its page, which it would otherwise keep in memory. */
export type Entry<Value> = Option & Pick<Choice<Value>, "value" | "key">;

export function entriesOf<F extends Field>(field: F, page: Page, method: string) {
  const all = CHOICES[field](page);
  const choices = method === "six-features" ? all.map((choice) => withSixFeatures(page, choice)) : all;
  const entries = choices.map(({ value, key, prior, features, tokens }): Entry<Chosen[F]> => {
    const values: number[] = [];
    for (const group of features) for (const name in group) values.push(group[name]!);
    return { value, key, prior, values, tokens };
  });
  return { entries, names: () => choices[0]?.features.flatMap(Object.keys) ?? [] };
}

/** Each value once, with the chances of all its sightings, likeliest first. */
export function rankEntries<Value>(ranker: Ranker, entries: readonly Entry<Value>[]): Ranked<Value>[] {
  const chances = rank(ranker, entries);
  const byKey = new Map<string, Ranked<Value>>();
  entries.forEach(({ key, value }, at) => {
    byKey.set(key, { value: byKey.get(key)?.value ?? value, chance: chances[at]! + (byKey.get(key)?.chance ?? 0) });
  });
  return [...byKey.values()].sort((a, b) => b.chance - a.chance);
}
