/** Sums for a few of very many items. It is reused, and clearing costs only as much as was added. */
export class Tally {
  readonly values: Float32Array;
  /** The first `size` are the items that have a sum. */
  readonly items: Int32Array;
  size = 0;

  constructor(items: number) {
    this.values = new Float32Array(items);
    this.items = new Int32Array(items + 1);
  }

  /** `amount` must be above 0. */
  add(item: number, amount: number): void {
    const before = this.values[item]!;
    this.items[this.size] = item;
    this.size += +(before === 0);
    this.values[item] = before + amount;
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.values[this.items[at]!] = 0;
    this.size = 0;
  }

  /** Up to `count` items, the largest sum first. */
  top(count: number): number[] {
    const { values, items, size } = this;
    const best: number[] = [];
    let floor = 0;
    for (let at = 0; at < size; at++) {
      const item = items[at]!;
      const value = values[item]!;
      if (value <= floor) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && values[best[place - 1]!]! < value; place--) best[place] = best[place - 1]!;
      best[place] = item;
      if (best.length === count) floor = values[best[count - 1]!]!;
    }
    return best;
  }
}
