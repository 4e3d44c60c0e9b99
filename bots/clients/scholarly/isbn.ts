/** Open Library's edition records. They name authors only by key, and often leave even that to the work's record. */
import { splitName } from "../../../core/citation/name-parts.ts";
import type { Name, Work } from "../../../core/citation/work.ts";
import type { Fields } from "../../../core/model/fields.ts";
import { DateForm, findDates } from "../../../core/text/dates.ts";
import { WebFailure } from "../web/failures.ts";
import type { Web, WebSettings } from "../web/web.ts";
import { type Ask, asking, isNotFound } from "./service.ts";
import { editionOf, fieldsOf, jsonOf, languageOf, listOf, textOf, titleOf } from "./values.ts";

/** Each costs a request, and anyone can edit a record. No style lists more. */
const MOST_AUTHORS = 21;

/** Keys go into addresses, so only well-formed ones are taken. */
const isKey = (key: unknown): key is string => typeof key === "string" && /^\/(?:authors|works)\/OL\d+[AW]$/.test(key);

function keysOf(links: unknown): string[] {
  const targets = listOf(links).map((link) => fieldsOf(link).author ?? link);
  return [...new Set(targets.map((target) => fieldsOf(target).key ?? target).filter(isKey))];
}

/** Empty, if the record has been deleted. One that was merged names its successor. */
async function linkedRecord(ask: Ask, key: string | undefined, mergers = 2): Promise<Fields> {
  if (!key) return {};
  const record = await ask(`${key}.json`, jsonOf).catch((error): Fields => {
    if (isNotFound(error)) return {};
    throw error;
  });
  return isKey(record.location) && mergers > 0 ? linkedRecord(ask, record.location, mergers - 1) : record;
}

async function namesOf(ask: Ask, links: unknown): Promise<Name[]> {
  const names = new Map<string, Name>();
  for (const key of keysOf(links).slice(0, MOST_AUTHORS)) {
    const author = await linkedRecord(ask, key);
    // A catalogue may add the years of a life: "Kross, Jaan, 1920-2007".
    const name = (textOf(author.name) ?? textOf(author.personal_name))?.replace(/,? \(?\d{4}-(?:\d{4})?\)?\.?$/, "");
    if (name) names.set(name, author.entity_type === "org" ? { literal: name } : splitName(name));
  }
  return [...names.values()];
}

/** "1996", "c1996", "March 1996", "Mar 5, 1996", "1996-03-05". Of "3/5/1996" only the year is certain. */
function dateOf(text = ""): string | undefined {
  const [found] = findDates(text, "en", 1);
  if (found && found.form !== DateForm.Numeric && found.form !== DateForm.ShortYear) return found.date;
  return /^\d{4}-(?:0[1-9]|1[0-2])$|(?<!\d)(?:1[4-9]|20)\d\d(?!\d)/.exec(text)?.[0];
}

export function workOfEdition(edition: Fields, isbn: string): Work {
  const title = titleOf(edition);
  if (!title) throw new WebFailure("not-found", "the edition has no title");
  const prefix = textOf(edition.title_prefix);
  return {
    type: "book",
    title: prefix && !title.startsWith(`${prefix} `) ? `${prefix} ${title}` : title,
    authors: [],
    date: dateOf(textOf(edition.publish_date)),
    publisher: textOf(edition.publishers),
    edition: editionOf(edition.edition_name),
    isbn,
    language: languageOf(textOf(fieldsOf(listOf(edition.languages)[0]).key)?.replace("/languages/", "")),
  };
}

export async function lookUp(web: Web, { citation }: WebSettings, isbn: string): Promise<Work> {
  const service = {
    name: "Open Library",
    address: citation.open_library_api,
    accept: "application/json",
    pauseSeconds: citation.open_library_pause_seconds,
  };
  const ask = asking(web, service, `the ISBN ${isbn}`);
  const { edition, book } = await ask(`/isbn/${encodeURIComponent(isbn)}.json`, (reply) => {
    const edition = jsonOf(reply);
    return edition && { edition, book: workOfEdition(edition, isbn) };
  });
  const authors = await namesOf(ask, edition.authors);
  if (authors.length > 0) return { ...book, authors };
  const work = await linkedRecord(ask, keysOf(edition.works)[0]);
  return { ...book, authors: await namesOf(ask, work.authors) };
}
