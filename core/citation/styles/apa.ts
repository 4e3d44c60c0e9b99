/** The Publication Manual of the American Psychological Association, 7th edition. */
import type { Name, Work } from "../work.ts";
import { monthAndDay, monthFirst, yearOf } from "./dates.ts";
import { creditsOf, namesKey, type ProseStyle, textKey } from "./entry.ts";
import { accessDateOf, isPreprint, isSerial, isSoleAuthor, linkOf, preprintNumber } from "./facts.ts";
import { inverted, listed, type NameForm, natural } from "./name-lists.ts";
import { editionOf, labelled, ranges } from "./numbers.ts";
import { bracketed, curled, joined, type Part, sentences, withCommas } from "./punctuation.ts";
import { headlines } from "./title-case.ts";

const FORM: NameForm = { initials: true };
const MOST_NAMES = 20;

/** Of more than twenty, the first nineteen and the last. */
const shownOf = (names: Name[]) =>
  names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), names.at(-1)!] : names;

function nameList(names: Name[], leading: boolean): string {
  const shown = shownOf(names).map((name) => (leading ? inverted : natural)(name, FORM));
  return listed(shown, names.length > MOST_NAMES ? "…" : "&", leading && names.some((name) => "family" in name));
}

const roleOf = (editors: Name[]) => (editors.length > 1 ? "Eds." : "Ed.");

function hasFullDate(work: Work): boolean {
  if (work.type === "paper-conference") return isSerial(work) && !work.volume && !work.issue && !work.pages;
  return work.type === "webpage" || (work.type === "article" && !isPreprint(work));
}

/** What follows the title in brackets, and the sentences after that. */
function sourceOf(work: Work, editors: Name[], publisher: Part): { aside?: Part; source: Part[] } {
  const periodical = curled(headlines(work).container);
  if (work.type === "webpage") return { source: [publisher, !isSoleAuthor(work, work.container) && periodical] };
  if (isSerial(work)) {
    const number = joined("", ranges(work.volume), bracketed(ranges(work.issue)));
    return { source: [withCommas(periodical, number, ranges(work.pages))] };
  }
  const place = withCommas(editionOf(work.edition), labelled("Vol", work.volume), labelled("p", work.pages));
  const names = nameList(editors, false);
  if (!work.container) {
    return {
      aside: joined("; ", names && `${names}, ${roleOf(editors)}`, preprintNumber(work), place),
      source: [publisher],
    };
  }
  const book = joined(" ", curled(work.container), bracketed(place));
  return {
    aside: preprintNumber(work),
    source: [`In ${withCommas(names && `${names} (${roleOf(editors)})`, book)}`, publisher],
  };
}

export const apa: ProseStyle = (work) => {
  const { leaders, areEditors, editors } = creditsOf(work);
  const publisher = work.publisher && !isSoleAuthor(work, work.publisher) && curled(work.publisher);
  const owner = work.type === "webpage" && leaders.length === 0 && publisher;
  const { aside, source } = sourceOf(work, editors, !owner && publisher);
  const title = joined(" ", curled(work.title), bracketed(aside));
  const credit = joined(" ", nameList(leaders, true), areEditors && bracketed(roleOf(leaders))) || owner;
  const lead = credit || title;

  const year = yearOf(work.date) ?? "n.d.";
  const day = hasFullDate(work) && monthAndDay(work.date);
  const accessed = accessDateOf(work);
  const link = joined(" ", accessed && `Retrieved ${monthFirst(accessed)}, from`, linkOf(work));
  const rest = joined(" ", sentences(credit && title, ...source), link);
  return {
    lead,
    year,
    sortKeys: [
      namesKey(shownOf(leaders), FORM) || textKey(lead),
      (day ? work.date : yearOf(work.date)) ?? "",
      textKey(title),
      rest,
    ],
    write: (letter) => joined(" ", sentences(lead, bracketed(withCommas(year + letter, day))), rest),
  };
};
