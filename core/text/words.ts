import { hashStep } from "./hashing.ts";

// Bound here because the compiler can fold a module's own constants, but not its imports.
const step = hashStep;

/** A word of a script without spaces is one character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{M}\p{N}]){1,40}/gu;
const ASCII_WORD = /[A-Za-z\d]{1,40}/g;

/** A text's words as they are written. */
export function splitWords(text: string): string[] {
  return text.match(/[^\0-~]/.test(text) ? WORD : ASCII_WORD) ?? [];
}

/** In lower case and without Latin accents, which people leave out when they type. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  return /[^\0-~]/.test(lower) ? lower.normalize("NFKD").replace(/[\u0300-\u036f]/g, "") : lower;
}

/** Without an English plural ending. In other languages this joins a few words, and does no harm. */
export function singular(folded: string): string {
  if (folded.length < 4 || !folded.endsWith("s") || /[siu]s$/.test(folded)) return folded;
  return folded.replace(/(?<=..)ies$/, "ys").replace(/(?<=ch|sh|ss|x)es$|s$/, "");
}

/** A hash of exactly these characters. Stored models hold weights by it. */
export function hashString(seed: number, text: string, start = 0, end = text.length): number {
  return joinHashes(hashOnward(seed, text, start, end), 0);
}

/** The same before its last mixing, so that texts with one beginning can share the work. */
export function hashOnward(hash: number, text: string, start: number, end: number): number {
  let next = hash;
  for (let at = start; at < end; at++) next = step(next, text.charCodeAt(at));
  return next;
}

/** Well mixed in every bit, and different for the other order. */
export function joinHashes(first: number, second: number): number {
  let mixed = (Math.imul(first, 0x9e3779b1) + second) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
