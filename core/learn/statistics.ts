export const sigmoid = (value: number) => 1 / (1 + Math.exp(-value));
export const logit = (chance: number) => Math.log(chance / (1 - chance));

export function sum<T>(items: readonly T[], value: (item: T, index: number) => number | boolean): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += +value(items[index]!, index);
  return total;
}

export function mean<T>(items: readonly T[], value: (item: T, index: number) => number | boolean): number {
  return items.length === 0 ? 0 : sum(items, value) / items.length;
}

export function deviation(values: readonly number[]): number {
  const centre = mean(values, (value) => value);
  return Math.sqrt(mean(values, (value) => (value - centre) ** 2));
}

/** The value that this share of some ascending values lies below. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]!;
}

export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index]! > values[best]!) best = index;
  return best;
}

export type Scaler = { centre: Float32Array; scale: Float32Array };

export function fitScaler(rows: readonly ArrayLike<number>[]): Scaler {
  const columns = Array.from(rows[0] ?? [], (_, column) => rows.map((row) => row[column]!));
  return {
    centre: Float32Array.from(columns, (values) => mean(values, (value) => value)),
    scale: Float32Array.from(columns.map(deviation), (spread) => (spread > 1e-6 ? 1 / spread : 0)),
  };
}

/** Standard scores, cut off at `limit` so that one freak value cannot decide an answer. */
export function standardise({ centre, scale }: Scaler, row: ArrayLike<number>, limit = 4): number[] {
  const scores: number[] = [];
  for (let column = 0; column < centre.length; column++) {
    scores.push(Math.max(-limit, Math.min(limit, (row[column]! - centre[column]!) * scale[column]!)));
  }
  return scores;
}
