import { surnameOf } from "../name-parts.ts";
import type { Name, Work, WorkType } from "../work.ts";
import { yearOf } from "./dates.ts";
import { preprintNumber } from "./facts.ts";
import { ranges } from "./numbers.ts";
import { joined } from "./punctuation.ts";

const TYPES: Record<WorkType, string> = {
  webpage: "ELEC",
  article: "GEN",
  "article-journal": "JOUR",
  "paper-conference": "CONF",
  chapter: "CHAP",
  book: "BOOK",
};

const nameOf = (name: Name) =>
  "literal" in name ? name.literal : joined(", ", surnameOf(name), name.given, name.suffix);

const dateOf = (date: string | undefined) => date?.replaceAll("-", "/");

/** A tag counts only at the start of a line, and a tidied value is one line. */
export function ris(work: Work): string {
  const [, firstPage = work.pages, lastPage] = ranges(work.pages)?.match(/^(\w+)–(\w+)$/) ?? [];
  const fields = [
    ["TY", TYPES[work.type]],
    ...work.authors.map((name) => ["AU", nameOf(name)]),
    ...(work.editors ?? []).map((name) => [work.type === "book" ? "ED" : "A2", nameOf(name)]),
    ["TI", work.title],
    ["T2", work.container],
    ["PY", yearOf(work.date)],
    ["DA", dateOf(work.date)],
    ["ET", work.edition],
    ["VL", work.volume],
    ["IS", work.issue],
    ["SP", firstPage],
    ["EP", lastPage],
    ["PB", work.publisher],
    ["SN", work.isbn],
    ["DO", work.doi],
    ["AN", preprintNumber(work)],
    ["UR", work.url],
    ["Y2", dateOf(work.accessed)],
    ["LA", work.language],
  ];
  return `${fields.flatMap(([tag, value]) => (value ? `${tag}  - ${value}\n` : [])).join("")}ER  - `;
}
