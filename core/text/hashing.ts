import { Character, classOf, lowerCase } from "./characters.ts";

// Stored models hold weights by these hashes: changing one needs a new model format version.

/** One step of FNV-1a. */
export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** Hashes a piece of text without regard to case or white space. Different seeds keep kinds of token apart. */
export function hashText(seed: number, text: string, start = 0, end = text.length): number {
  let hash = seed;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (classOf(code) !== Character.Space) hash = hashStep(hash, lowerCase[code]!);
  }
  return hash;
}

/** The set of hashed tokens in one text. It is reused from text to text, so that adding a token allocates nothing. */
export class TokenSet {
  size = 0;
  private readonly shift: number;
  private readonly present: Uint8Array;
  private readonly buckets: Int32Array;

  constructor(bits: number) {
    this.shift = 32 - bits;
    this.present = new Uint8Array(1 << bits);
    this.buckets = new Int32Array((1 << bits) + 1);
  }

  /** Returns 1 if the token is new and 0 if not. */
  add(hash: number): number {
    return this.addBucket(Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> this.shift);
  }

  addBucket(bucket: number): number {
    // Branch-free: whether a word is new is a coin toss that the processor cannot predict.
    const fresh = this.present[bucket]! ^ 1;
    this.present[bucket] = 1;
    this.buckets[this.size] = bucket;
    this.size += fresh;
    return fresh;
  }

  /** Returns the buckets in the order first met, and empties the set. */
  take(): Int32Array {
    const taken = this.buckets.slice(0, this.size);
    this.clear();
    return taken;
  }

  clear(): void {
    for (let index = 0; index < this.size; index++) this.present[this.buckets[index]!] = 0;
    this.size = 0;
  }
}
