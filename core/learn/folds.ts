import { type Random, shuffled } from "./random.ts";

export const FOLDS = 5;

/** Gives each item a fold, so that every fold has its share of every stratum. */
export function withFolds<Item>(items: readonly Item[], stratumOf: (item: Item) => string, random: Random) {
  const strata = items.map(stratumOf);
  const order = shuffled([...items.keys()], random).sort(
    (a, b) => +(strata[a]! > strata[b]!) - +(strata[a]! < strata[b]!),
  );
  const foldOf = new Map(order.map((item, place) => [item, place % FOLDS]));
  return items.map((item, index) => ({ ...item, fold: foldOf.get(index)! }));
}

/** Answers for every item with a model that was fitted without that item's fold. */
export function outOfFold<Item extends { fold: number }, Answer>(
  items: readonly Item[],
  fit: (training: Item[]) => (item: Item) => Answer,
): Answer[] {
  const answers = new Array<Answer>(items.length);
  for (const fold of new Set(items.map((item) => item.fold))) {
    const answer = fit(items.filter((item) => item.fold !== fold));
    items.forEach((item, index) => {
      if (item.fold === fold) answers[index] = answer(item);
    });
  }
  return answers;
}
