import type { Work } from "../work.ts";
import { yearOf } from "./dates.ts";
import { creditsOf, textKey } from "./entry.ts";

export interface Keyed {
  work: Work;
  key: string;
}

const LONGEST_WORD = 20;

function firstWord(text: string): string {
  const word = textKey(text).split(" ", 1)[0]!;
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .slice(0, LONGEST_WORD);
}

function keyOf(work: Work): string {
  const [name = { literal: work.container ?? "" }] = creditsOf(work).leaders;
  const who = firstWord("literal" in name ? name.literal : name.family);
  return `${who || "work"}${yearOf(work.date) ?? ""}${firstWord(work.title)}`;
}

/** Gives each work a key in ASCII such as "doe2019sieves", and the next with the same one "doe2019sieves-2". */
export function keyed(works: Work[]): Keyed[] {
  const uses = new Map<string, number>();
  return works.map((work) => {
    const key = keyOf(work);
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    return { work, key: use === 1 ? key : `${key}-${use}` };
  });
}
