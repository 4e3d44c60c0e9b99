/** The MLA Handbook, 9th edition. */
import type { Work } from "../work.ts";
import { dayFirst } from "./dates.ts";
import { creditsOf, namesKey, type ProseStyle, textKey } from "./entry.ts";
import { isSerial, isSoleAuthor, linkOf, preprintNumber } from "./facts.ts";
import { type ListRule, nameList } from "./name-lists.ts";
import { editionOf, labelled, RANGES } from "./numbers.ts";
import { capitalised, curled, joined, quoted, sentences, withCommas } from "./punctuation.ts";
import { headlines } from "./title-case.ts";

const NAMES: ListRule = { most: 2, kept: 1 };

function dateOf({ type, date }: Work): string {
  if (type === "webpage" || type === "article") return dayFirst(date);
  return dayFirst(date?.slice(0, type === "article-journal" ? "YYYY-MM".length : "YYYY".length));
}

export const mla: ProseStyle = (work) => {
  const cased = headlines(work);
  const publisher = isSerial(work) ? undefined : work.publisher;
  // A body that publishes its own work is named once, as the site or publisher.
  const isOwnWork = isSoleAuthor(work, publisher) || (work.type === "webpage" && isSoleAuthor(work, work.container));
  const { leaders, areEditors, editors } = creditsOf(isOwnWork ? { ...work, authors: [] } : work);
  const standsAlone = !work.container && work.type !== "article" && work.type !== "paper-conference";
  const title = standsAlone ? curled(cased.title) : quoted(cased.title);

  const details = withCommas(
    editors.length > 0 && `edited by ${nameList(editors, NAMES, false)}`,
    capitalised(editionOf(work.edition)),
    labelled("vol", work.volume),
    labelled("no", work.issue),
  );
  const source = withCommas(
    work.container ? withCommas(curled(cased.container), details) : capitalised(details),
    preprintNumber(work),
    publisher && curled(publisher),
    dateOf(work),
    labelled("p", work.pages, RANGES.twoDigits),
    linkOf(work),
  );
  const accessed = !work.date && work.accessed;
  const rest = sentences(title, source, accessed && `Accessed ${dayFirst(accessed)}`);

  const lead = nameList(leaders, NAMES, true);
  const role = areEditors && (leaders.length > 1 ? "editors" : "editor");
  const shown = leaders.length > NAMES.most ? leaders.slice(0, NAMES.kept) : leaders;
  return {
    lead,
    sortKeys: [namesKey(shown, NAMES) || textKey(title), lead, textKey(title), rest],
    write: (_, sameLead) => joined(" ", sentences(withCommas(lead && sameLead ? "———" : lead, role)), rest),
  };
};
