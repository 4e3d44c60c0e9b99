/** From CSL JSON, as Crossref and DataCite bend it, to a work. */
import { splitName, wholeName } from "../../../core/citation/name-parts.ts";
import type { Name, Work, WorkType } from "../../../core/citation/work.ts";
import type { Fields } from "../../../core/model/fields.ts";
import { isoDate } from "../../../core/text/dates.ts";
import { editionOf, fieldsOf, languageOf, listOf, textOf, titleOf } from "./values.ts";

/** CSL's own names, then Crossref's. Whatever else has a DOI is cited as an `article`. */
const TYPES: [WorkType, RegExp][] = [
  ["article-journal", /^(?:article-(?:journal|magazine|newspaper)|journal-article)$/],
  ["paper-conference", /^(?:paper-conference|proceedings-article)$/],
  ["chapter", /^(?:chapter|entry.*|book-(?:chapter|section|part|track)|reference-entry)$/],
  ["book", /^(?:book|monograph|(?:edited|reference)-book|book-set|proceedings)$/],
];

/** `issued` is the earliest, often online; volume and pages belong with print. `created` is the DOI's own date. */
const DATES = ["published-print", "issued", "published-online", "published", "posted", "approved"];

const spaced = (...parts: unknown[]) => parts.map(textOf).filter(Boolean).join(" ");

function nameOf(value: unknown): Name[] {
  const name = fieldsOf(value);
  const given = spaced(name.given, name["dropping-particle"]);
  const family = spaced(name["non-dropping-particle"], name.family);
  if (!given || !family) {
    const literal = textOf(name.literal) ?? textOf(name.name) ?? textOf(value) ?? (family || given);
    return literal ? [{ literal }] : [];
  }
  // The registry knows that "William Press" is a person, so a split may only find particles and calm capitals.
  const split = splitName(`${family}, ${given}`);
  const isSame = "family" in split && wholeName(split).toLowerCase() === `${given} ${family}`.toLowerCase();
  const suffix = textOf(name.suffix);
  return [{ ...(isSame ? split : { family, given }), ...(suffix && { suffix }) }];
}

function dateOf(value: unknown): string | undefined {
  const { "date-parts": parts, raw } = fieldsOf(value);
  const numbers = listOf(listOf(parts)[0] ?? textOf(raw)?.split(/[-T]/));
  const [year = 0, month = 0, day = 0] = numbers.map((part) => (/^\d+$/.test(textOf(part) ?? "") ? +textOf(part)! : 0));
  if (year < 1000 || year > 2999) return undefined;
  return isoDate(year, month, day) ?? isoDate(year, month, 1)?.slice(0, 7) ?? String(year);
}

/** Many older conference papers have no date of their own. */
function conferenceYear({ event, "container-title": proceedings }: Fields): string | undefined {
  const names = spaced(event, fieldsOf(event).name, proceedings);
  return dateOf(fieldsOf(event).start)?.slice(0, 4) ?? /\b(?:19|20)\d\d\b/.exec(names)?.[0];
}

/** Nothing, if the record has no title. */
export function workOfCsl(record: Fields, doi: string): Work | undefined {
  const title = titleOf(record) ?? textOf(record["original-title"]);
  if (!title) return undefined;
  // Where there are several, a series comes before the book, and an abbreviation before the journal's name.
  const container = listOf(record["container-title"]).map(textOf).findLast(Boolean);
  const named = TYPES.find(([, names]) => names.test(textOf(record.type) ?? ""))?.[0] ?? "article";
  // DataCite calls any text a journal article, with or without a journal.
  const type = container || named === "book" ? named : "article";
  const editors = listOf(record.editor).flatMap(nameOf);
  const date = DATES.map((key) => dateOf(record[key])).find(Boolean);
  const archive = type === "article" ? textOf(fieldsOf(listOf(record.institution)[0]).name) : undefined;
  const pages = textOf(record.page)?.replace(/ ?\p{Pd}+ ?/gu, "-");
  return {
    type,
    title,
    authors: listOf(record.author).flatMap(nameOf),
    // An article's "editor" handled its review, and is not cited.
    editors: editors.length > 0 && !type.startsWith("article") ? editors : undefined,
    date: date ?? (type === "paper-conference" ? conferenceYear(record) : undefined),
    container: type === "book" ? undefined : container,
    publisher: archive ?? textOf(record.publisher),
    volume: textOf(record.volume),
    issue: textOf(record.issue),
    pages: pages && !pages.startsWith("n/a") ? pages : textOf(record["article-number"]),
    edition: editionOf(record.edition ?? record["edition-number"]),
    doi,
    arxiv: /^10\.48550\/arxiv\.(.+)/.exec(doi)?.[1],
    isbn: type === "book" || type === "chapter" ? textOf(record.ISBN)?.replace(/[^\dX]/g, "") || undefined : undefined,
    language: languageOf(record.language),
  };
}
