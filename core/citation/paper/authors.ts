import { looksPersonal, OPENING_CUE, readByline } from "../byline.ts";
import { opensWithGivenName } from "../given-names.ts";
import { isOrganisation } from "../name-parts.ts";
import { essence } from "../page/words.ts";
import { type Cell, isSameSize } from "./layout.ts";

const OPENING_OF_TEXT =
  /^(?:[\dI]\.? ?)?(?:abstract|a b s t r a c t|introduction|summary|contents|key ?words|zusammenfassung|résumé|resumen|kokkuvõte|sissejuhatus)\b/i;
const PLACE =
  /\b(?:street|avenue|road|way|square|campus|hall|building|valley|park|engineering|mathematics|physics|sciences|informatics|linguistics|computing|kingdom|states|republic|usa|uk|new york|hong kong|san \w+|los angeles)\b|^univ/i;
const MOST_CELLS = 80;

const isPerson = (name: string) =>
  looksPersonal(name) && (opensWithGivenName(name) || !(isOrganisation(name) || PLACE.test(name)));

/** The people in a text that holds little else. */
function namesIn(text: string): string[] {
  const cue = OPENING_CUE.exec(text)?.[0] ?? "";
  const bare = text.slice(cue.length).replace(/\([^()]*\)|\S+@\S+|[*∗†‡§¶⋆✉]|(?<=\p{L})\d[\d,]*/gu, ",");
  const parts = bare
    .split(/\s*(?:[,;·•]|(?:^|\s)(?:and|AND|und|et|ja|&)(?:\s|$))\s*/)
    .filter((part) => part.length > 1);
  const people = parts.filter((part) => isPerson(part.trim()));
  if (people.length > 0 && people[0] === parts[0]) return people.map((name) => name.trim());
  return cue ? (readByline(text.slice(0, 200)).at(-1)?.names ?? []) : [];
}

/** The cells under the title, down to the abstract or the running text, with a wrapped list as one. */
function frontMatter(cells: readonly Cell[], title: readonly Cell[]): Cell[] {
  const [top, left] = [title.at(-1)!.y, Math.min(...title.map(({ x }) => x))];
  const below = cells.filter((cell) => cell.y > top + 1 && cell.x + cell.width > left - 150).slice(0, 4 * MOST_CELLS);
  const isProse = ({ text }: Cell) =>
    (text.match(/ \p{Ll}{3}/gu) ?? []).length > 5 && !OPENING_CUE.test(text) && !/\b(?:univ|dep|inst)/i.test(text);
  const end = Math.min(
    ...below
      .filter((cell) => OPENING_OF_TEXT.test(cell.text) || (cell.y > top + 6 * cell.size && isProse(cell)))
      .map(({ y }) => y),
  );
  const front: Cell[] = [];
  for (const cell of below.filter(({ y }) => y < end).slice(0, MOST_CELLS)) {
    const last = front.at(-1);
    const follows =
      last &&
      isSameSize(last, cell) &&
      last.font === cell.font &&
      cell.y - last.y > 1 &&
      cell.y - last.y < 1.7 * cell.size;
    // A line that breaks within a name ends in one word, or the next one starts so.
    const breaks =
      follows &&
      /,| and /.test(last.parted) &&
      (/(?:,|\band|&) ?(?:\p{Lu}[\p{L}.-]*(?: \p{Lu}\.| v[oa]n| de[rn]?)*)?$/u.test(last.parted) ||
        /^(?:\S+ ?(?:,|$)|and )/.test(cell.parted));
    if (breaks && namesIn(last.parted).length > 0)
      Object.assign(last, { parted: `${last.parted} ${cell.parted}`, y: cell.y });
    else front.push({ ...cell });
  }
  return front;
}

/** The likeliest list of authors, then a narrower one if there is doubt. */
export function authorLists(cells: readonly Cell[], title: readonly Cell[]): string[][] {
  const front = frontMatter(cells, title).map((cell) => ({ ...cell, names: namesIn(cell.parted) }));
  const addresses = essence(
    front.flatMap(({ text }) => (text.includes("@") ? text.replace(/@\S*/g, "") : [])).join(""),
  );
  const isVouched = (name: string) =>
    opensWithGivenName(name) || /\b\p{Lu}\. /u.test(name) || addresses.includes(essence(name.split(" ").at(-1)!));
  const named = front.filter(({ names }) => names.length > 0).sort((a, b) => Math.round((a.y - b.y) / 4) || a.x - b.x);
  // A subtitle in title case can look like a name.
  const first = named.slice(0, 2).find(({ names }) => names.length > 1 || names.some(isVouched)) ?? named[0];
  if (!first) return [];
  const isAlike = (cell: Cell) => isSameSize(first, cell) && first.font === cell.font;
  const hasOwnType = !front.some((cell) => isAlike(cell) && cell.names.length === 0 && cell.text.length > 5);
  const inRow = (cell: Cell) => Math.abs(cell.y - first.y) < first.size / 2;
  const kept = named.filter(
    (cell) => isAlike(cell) && cell.y > first.y - 4 && (inRow(cell) || hasOwnType || cell.names.some(isVouched)),
  );
  const lists = [kept, kept.filter(inRow)].map((some) => [...new Set(some.flatMap(({ names }) => names))]);
  return lists[0]!.length > lists[1]!.length ? lists : lists.slice(0, 1);
}
