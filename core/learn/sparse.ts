/** A sparse matrix whose columns are named by hashes, built a row at a time. */

function grown<T extends Int32Array | Float32Array>(array: T): T {
  const larger = new (array.constructor as new (size: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}

export class SparseRows {
  /** Row `r` has the entries from `starts[r]` to `starts[r + 1]`. */
  readonly starts: number[] = [0];
  columns = new Int32Array(1024);
  values = new Float32Array(1024);
  size = 0;
  /** By column: its hash, and how many rows have it. */
  keys = new Int32Array(1024);
  frequencies = new Int32Array(1024);
  width = 0;
  /** By column, its latest entry. */
  private latest = new Int32Array(1024);
  /** Open addressing: a column plus 1, or 0. */
  private slots = new Int32Array(4096);

  get height(): number {
    return this.starts.length - 1;
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    let slot = key & (slots.length - 1);
    while (slots[slot] !== 0 && keys[slots[slot]! - 1] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  /** -1 for a key that no row has. */
  columnOf(key: number): number {
    return this.slots[this.slotOf(key)]! - 1;
  }

  private addColumn(key: number): number {
    if (this.width === this.keys.length) {
      [this.keys, this.frequencies, this.latest] = [grown(this.keys), grown(this.frequencies), grown(this.latest)];
      this.slots = new Int32Array(2 * this.keys.length);
      for (let column = 0; column < this.width; column++) this.slots[this.slotOf(this.keys[column]!)] = column + 1;
    }
    this.slots[this.slotOf(key)] = this.width + 1;
    this.keys[this.width] = key;
    this.latest[this.width] = -1;
    return this.width++;
  }

  /** Adds to the open row. */
  add(key: number, amount: number): void {
    let column = this.columnOf(key);
    if (column < 0) column = this.addColumn(key);
    const entry = this.latest[column]!;
    if (entry >= this.starts[this.starts.length - 1]!) {
      this.values[entry]! += amount;
      return;
    }
    if (this.size === this.columns.length) [this.columns, this.values] = [grown(this.columns), grown(this.values)];
    this.latest[column] = this.size;
    this.frequencies[column]!++;
    this.columns[this.size] = column;
    this.values[this.size++] = amount;
  }

  endRow(): void {
    this.starts.push(this.size);
  }

  /** Replaces every value. Those that become 0 are left out of postings. */
  weigh(weight: (value: number, column: number, row: number) => number): this {
    const { starts, columns, values } = this;
    for (let row = 0; row < this.height; row++) {
      for (let at = starts[row]!; at < starts[row + 1]!; at++) values[at] = weight(values[at]!, columns[at]!, row);
    }
    return this;
  }

  /** For each row, the sum of a power of its values. */
  rowSums(power: number): Float64Array {
    const sums = new Float64Array(this.height);
    this.weigh((value, _, row) => {
      sums[row]! += value ** power;
      return value;
    });
    return sums;
  }

  columnSums(): Float64Array {
    const sums = new Float64Array(this.width);
    for (let at = 0; at < this.size; at++) sums[this.columns[at]!]! += this.values[at]!;
    return sums;
  }

  /** Scales every row to length 1. */
  normalise(): this {
    const squares = this.rowSums(2);
    return this.weigh((value, _, row) => value && value / Math.sqrt(squares[row]!));
  }
}

/** A row for each item. */
export function matrixOf<Item>(items: readonly Item[], fill: (item: Item, matrix: SparseRows) => void): SparseRows {
  const matrix = new SparseRows();
  for (const item of items) {
    fill(item, matrix);
    matrix.endRow();
  }
  return matrix;
}
