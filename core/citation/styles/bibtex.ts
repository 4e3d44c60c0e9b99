import { surnameOf } from "../name-parts.ts";
import type { Name, WorkType } from "../work.ts";
import { monthOf, yearOf } from "./dates.ts";
import type { Keyed } from "./keys.ts";
import { ranges } from "./numbers.ts";
import { joined, type Part } from "./punctuation.ts";
import { percentEncode } from "./tidy.ts";

/** The entry type, and the field for the container. */
const TYPES: Record<WorkType, [string, string]> = {
  webpage: ["misc", "howpublished"],
  article: ["misc", "howpublished"],
  "article-journal": ["article", "journal"],
  "paper-conference": ["inproceedings", "booktitle"],
  chapter: ["incollection", "booktitle"],
  book: ["book", "series"],
};

/** BibTeX counts even a brace after a backslash, so braces are spelt out too. */
const COMMANDS: Record<string, string> = {
  "\\": "textbackslash",
  "{": "textbraceleft",
  "}": "textbraceright",
  "~": "textasciitilde",
  "^": "textasciicircum",
  "<": "textless",
  ">": "textgreater",
  "|": "textbar",
};

const escaped = (text: string | undefined) =>
  text?.replace(/[\\{}~^<>|%&#$_]/g, (sign) => (COMMANDS[sign] ? `\\${COMMANDS[sign]}{}` : `\\${sign}`));

/** For the fields that are read verbatim. */
const verbatim = (text: string | undefined) => text && percentEncode(text, /[\\{}]/g);

/** Braces keep a text in one piece, and its capitals as they are. */
const guarded = (text: string | undefined) => text && `{${escaped(text)}}`;

function nameOf(name: Name): Part {
  if ("literal" in name) return guarded(name.literal);
  if (!name.given) return guarded(joined(" ", surnameOf(name), name.suffix));
  const part = (text: string | undefined) => (text && /,|\band\b/i.test(text) ? guarded : escaped)(text);
  return joined(", ", part(surnameOf(name)), part(name.suffix), part(name.given));
}

const namesOf = (names: Name[] = []) => names.map(nameOf).join(" and ");

export function bibtex({ work, key }: Keyed): string {
  const [type, containerField] = TYPES[work.type];
  const fields = {
    author: namesOf(work.authors),
    editor: namesOf(work.editors),
    title: guarded(work.title),
    [containerField]: escaped(work.container),
    edition: escaped(work.edition),
    volume: escaped(work.volume),
    number: escaped(work.issue),
    pages: escaped(ranges(work.pages))?.replaceAll("–", "--"),
    publisher: escaped(work.publisher),
    year: yearOf(work.date),
    month: monthOf(work.date)?.slice(0, 3).toLowerCase(),
    doi: verbatim(work.doi),
    eprint: verbatim(work.arxiv),
    archiveprefix: work.arxiv && "arXiv",
    isbn: escaped(work.isbn),
    url: verbatim(work.url),
    urldate: work.accessed,
    language: work.language,
  };
  // A month is one of BibTeX's own macros, and so has no braces.
  const lines = Object.entries(fields).map(
    ([field, value]) => value && `  ${field} = ${field === "month" ? value : `{${value}}`},`,
  );
  return joined("\n", `@${type}{${key},`, ...lines, "}");
}
