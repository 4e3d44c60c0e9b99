/** Candidates for a page's authors, each a list of names. */
import { arePeople, looksPersonal, OPENING_CUE, readByline } from "../byline.ts";
import { opensWithGivenName } from "../given-names.ts";
import { splitName, wholeName } from "../name-parts.ts";
import type { Element } from "../page/element.ts";
import { Hint, hintsWithin, labelOf } from "../page/hints.ts";
import type { Claim } from "../page/metadata.ts";
import { indexAt, type Page, spanAt } from "../page/page.ts";
import { capitalisedShare, essence } from "../page/words.ts";
import { type Candidate, Candidates, keySorter } from "./candidate.ts";
import { linkOf, remoteness } from "./placement.ts";

export const kindOf = keySorter([
  /^ld:(?:comment|media)\.(?:author|creator)/,
  /^ld:article\.(?:author|creator)/,
  /^ld:\w+\.(?:author|creator)/,
  /^author$/,
  /^ld:person\.name/,
  /^twitter:(?:data1|creator)/,
  /^js:.*author(?!.*(?:id|url|link|slug|ity|iz|image|type|bio|avatar|desc))/,
  /^citation_author$|^dc(?:terms)?[.:](?:creator|contributor)/,
  /^(?!js:).*(?:author|byline|byl$|creator)(?!.*(?:id|url|link|inst|email|orcid|twitter))/,
]);

/** Why a stretch of text was taken for a byline. */
export const Found = { NearLandmark: 0, Echo: 1, Person: 2, UserHint: 3, AuthorHint: 4, Cue: 5, Joined: 6 };
/** How a candidate came from its texts. */
export const Mark = {
  Whole: 1,
  Split: 2,
  SecondReading: 4,
  Grouped: 8,
  PartOfGroup: 16,
  Organisation: 32,
  Row: 64,
  Scholarly: 128,
};

const [MOST_OF_A_KIND, MOST_CLAIMS, LONGEST_BYLINE] = [10, 200, 200];

export const nameKey = (names: readonly string[]) => [...new Set(names.map(essence))].sort().join("|");

type Lists = Candidates<string[]>;

/** "Jane Doe", "JANE DOE" and "janedoe" are one candidate, in the first of these spellings. */
function listed(candidates: Lists, names: string[]): Candidate<string[]> {
  const candidate = candidates.of(nameKey(names), names);
  const grace = (name: string) =>
    2 * +name.includes(" ") + +(name !== name.toUpperCase() && name !== name.toLowerCase());
  if (grace(names[0]!) > grace(candidate.value[0]!)) candidate.value = names;
  return candidate;
}

function addClaims(candidates: Lists, claims: Claim[]): void {
  const groups = new Map<string, { claim: Claim; names: string[] }[]>();
  for (const claim of claims.slice(0, MOST_CLAIMS)) {
    const readings = readByline(claim.value);
    const group = `${claim.key} ${claim.group}`;
    if (readings.length > 0) groups.set(group, [...(groups.get(group) ?? []), { claim, names: readings[0]!.names }]);
    if (groups.size > 2 * MOST_OF_A_KIND || groups.get(group)?.length! > 3) continue;
    readings.forEach(({ names, isSplit }, place) => {
      const candidate = listed(candidates, names);
      candidate.claims.push(claim);
      candidate.marks |=
        (place > 0 ? Mark.SecondReading : isSplit ? Mark.Split : Mark.Whole) |
        (claim.isOrganisation ? Mark.Organisation : 0);
    });
  }
  for (const members of groups.values()) {
    const names = [...new Set(members.flatMap((member) => member.names))];
    if (members.length < 2 || names.length < 2) continue;
    for (const member of members) {
      const part = candidates.get(nameKey(member.names));
      if (part) part.marks |= Mark.PartOfGroup;
    }
    const candidate = listed(candidates, names);
    candidate.claims.push(members[0]!.claim);
    candidate.marks |= Mark.Grouped;
  }
}

/** Scholarly tags hold one name each, mostly as "Doe, Jane", and are taken as they stand. */
function addScholarly(candidates: Lists, claims: Claim[]): void {
  const names = claims.map(({ value }) => (value.includes(",") ? wholeName(splitName(value)) : value));
  if (names.length === 0) return;
  const candidate = candidates.of(nameKey(names), names);
  candidate.value = names;
  candidate.claims.push(claims[0]!);
  candidate.marks |= Mark.Scholarly;
}

interface Stretch {
  start: number;
  end: number;
  how: number;
}

const CUE =
  /(?:^|[\s|(•·:-])(?:[Bb]y|BY|[Vv]on|VON|[Pp]ar|[Pp]or|Av|Af|Di|Door|Aut[eoh]+u?r(?:in|en|s|a|id)?|AUT[HO]+R|Texte?|Tekst|Words|Interview|Contributors?|Redaktion(?=:)|Quelle(?=:)|Toimetaja|Автор)(?: ?:\s?|\s)/g;
const PROFILE_LINK =
  /\/(?:aut[eoh]+u?r(?:s|en|es)?|profiles?|people|staff|team|users?|u|members?|writers?|contributors?|by)[/.]|author=|\/@/i;
export const isProfileLink = (link: string | undefined) => link !== undefined && PROFILE_LINK.test(link);

function lineEnd(text: string, from: number): number {
  const end = text.slice(from, from + LONGEST_BYLINE).indexOf("\n");
  return end < 0 ? Math.min(text.length, from + LONGEST_BYLINE) : from + end;
}

/** What follows "By" and its kin, to the end of the line and to the end of its element. */
function cuedStretches(page: Page): Stretch[] {
  const { text, pieces, paragraphs } = page;
  const stretches: Stretch[] = [];
  for (const match of text.matchAll(CUE)) {
    const start = match.index + match[0].length;
    const paragraph = paragraphs[indexAt(paragraphs, start)];
    const inProse = paragraph && start > paragraph.start + 30 && start < paragraph.end - 40;
    if (inProse || start >= text.length) continue;
    const piece = pieces[indexAt(pieces, start)]!;
    const end = lineEnd(text, start);
    if (piece.start < start && /^\p{Ll}/u.test(text[start]!) && end - start > 40) continue;
    stretches.push({ start, end, how: Found.Cue });
    if (piece.end < end) stretches.push({ start, end: piece.end, how: Found.Cue });
  }
  return stretches;
}

/** Short texts in elements that are marked as an author's, and those around the headline and the nearest dates. */
function markedStretches(page: Page): Stretch[] {
  const { text, pieces } = page;
  const dates = page.dates.toSorted((a, b) => remoteness(page, a) - remoteness(page, b)).slice(0, 2);
  const beside = dates.map(({ start }) => indexAt(pieces, start));
  const [first, last] = [indexAt(pieces, page.headline.start), indexAt(pieces, page.headline.end - 1)];
  const stretches: Stretch[] = [];
  const joined = new Set<Element>();
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at]!;
    const { start, end, element } = piece;
    if (end - start < 2 || end - start > LONGEST_BYLINE || (at >= first && at <= last && page.hasHeadline)) continue;
    const hints = hintsWithin(element, 150);
    const isNear = (at > first - 4 && at < last + 9) || beside.some((date) => Math.abs(at - date) < 4);
    if (hints & Hint.author || (isNear && isProfileLink(linkOf(piece)))) {
      stretches.push({ start, end, how: Found.AuthorHint });
      for (let outer = element; outer.end - outer.start < LONGEST_BYLINE && outer.parent; outer = outer.parent) {
        if (outer.end - outer.start === end - start) continue;
        if (!joined.has(outer)) stretches.push({ start: outer.start, end: outer.end, how: Found.Joined });
        joined.add(outer);
        break;
      }
    } else if (hints & Hint.user && !(hints & Hint.navigation)) stretches.push({ start, end, how: Found.UserHint });
    else if (isNear && !opensWithGivenName(text.slice(start, end)))
      stretches.push({ start, end, how: Found.NearLandmark });
    else if ((end - start < 60 || isNear) && opensWithGivenName(text.slice(start, end)))
      stretches.push({ start, end, how: Found.Person });
    if (isNear || text[start] === "©") {
      // A name after a date, a separator or a copyright sign.
      for (const match of text.slice(start, end).matchAll(/(?:[|•·–—-]|\d{4},?|Uhr|with|©) (?=\p{Lu})/gu)) {
        const from = start + match.index + match[0].length;
        if (opensWithGivenName(text.slice(from, end))) stretches.push({ start: from, end, how: Found.Person });
      }
    }
  }
  return stretches;
}

function addStretches(candidates: Lists, page: Page): void {
  const stretches = [...cuedStretches(page), ...markedStretches(page)];
  const taken = new Uint8Array(8);
  for (const { start, end, how } of stretches.sort((a, b) => remoteness(page, a) - remoteness(page, b))) {
    const date = page.dates[indexAt(page.dates, start + 5)];
    if (taken[how]! >= MOST_OF_A_KIND || (date && date.start <= start + 5 && start < date.end && how !== Found.Cue))
      continue;
    const text = page.text.slice(start, end);
    const opening = how === Found.Joined ? (OPENING_CUE.exec(text)?.[0].length ?? 0) : 0;
    const readings = readByline(
      how === Found.Joined ? text.slice(0, opening) + text.slice(opening).replaceAll("\n", ";") : text,
    );
    readings.forEach((reading, place) => {
      const { names, isSplit } = reading;
      const isProse = names.some(
        (name) =>
          name.includes(" ") && capitalisedShare(name) < (how < Found.AuthorHint ? 0.6 : 0.3) && name.length > 20,
      );
      const isMixed =
        how === Found.Joined && text.slice(reading.start, reading.end).includes("\n") && !arePeople(names, "");
      if (isProse || isMixed || (place > 0 && how < Found.AuthorHint && !names.every(looksPersonal))) return;
      const candidate = listed(candidates, names);
      if (candidate.sightings.length === 0 && place === 0) taken[how]!++;
      candidate.marks |= place > 0 ? Mark.SecondReading : isSplit ? Mark.Split : Mark.Whole;
      const same = candidate.sightings.find((other) => other.start === start + reading.start);
      if (same) same.how = Math.max(same.how, how === Found.Joined ? 0 : how);
      else candidate.sightings.push({ ...spanAt(page, start + reading.start, start + reading.end), how });
    });
  }
}

/** People who stand in a row, each in an element of the same kind, are one list. */
function addRows(candidates: Lists, page: Page): void {
  const people = [...candidates.values()].filter(({ value }) => value.length === 1 && looksPersonal(value[0]!));
  const shown = people.flatMap(({ value, sightings }) =>
    sightings.map((sighting) => ({ name: value[0]!, ...sighting })),
  );
  shown.sort((a, b) => a.start - b.start);
  for (let first = 0, next = 1; first < shown.length; first = next++) {
    const { start, element, how } = shown[first]!;
    const follows = (at: number) =>
      shown[at]!.element !== element &&
      labelOf(shown[at]!.element) === labelOf(element) &&
      /^[\s,;&/]*(?:(?:and|und|et|y|ja) )?$/.test(page.text.slice(shown[at - 1]!.end, shown[at]!.start).slice(0, 20));
    while (next < shown.length && follows(next)) next++;
    const names = [...new Set(shown.slice(first, next).map(({ name }) => name))];
    if (names.length < 2 || !(how >= Found.AuthorHint || names.every(opensWithGivenName))) continue;
    const row = listed(candidates, names);
    row.marks |= Mark.Row;
    if (row.sightings.length === 0) row.sightings.push({ start, end: shown[next - 1]!.end, element, how });
  }
}

/** One of several authors is no answer on its own, though metadata often names only the first. */
function absorbMembers(candidates: Lists, page: Page): void {
  const lists = [...candidates.values()]
    .filter(({ value }) => value.length > 1)
    .sort((a, b) => b.value.length - a.value.length);
  for (const list of lists) {
    const isRow = list.marks & Mark.Row && list.value.some(opensWithGivenName);
    const shown = list.sightings.find(({ start, end }) => isRow || !page.text.slice(start, end).includes("\n"));
    const isSure = shown
      ? isRow || arePeople(list.value, page.text.slice(shown.start, shown.end))
      : list.marks & Mark.Grouped && list.value.every(looksPersonal);
    if (!isSure || !candidates.has(list.key) || (shown && list.claims.length === 0 && remoteness(page, shown) > 1500))
      continue;
    const members = list.key.split("|");
    for (const part of candidates.values()) {
      if (part === list || !part.key.split("|").every((name) => members.includes(name))) continue;
      list.claims.push(...part.claims);
      if (list.sightings.length === 0) list.sightings.push(...part.sightings);
      candidates.delete(part.key);
    }
  }
}

export function authorCandidates(page: Page): Candidate<string[]>[] {
  const candidates: Lists = new Candidates();
  addClaims(
    candidates,
    page.claims.filter(({ key }) => kindOf(key) >= 0 && key !== "citation_author"),
  );
  addStretches(candidates, page);
  addRows(candidates, page);
  absorbMembers(candidates, page);
  addScholarly(
    candidates,
    page.claims.filter(({ key }) => key === "citation_author"),
  );
  for (const { value, sightings } of candidates.values()) {
    const start = sightings.length === 0 ? page.text.indexOf(value[0]!, Math.max(0, page.headline.start - 200)) : -1;
    if (start >= 0) sightings.push({ ...spanAt(page, start, start + value[0]!.length), how: Found.Echo });
  }
  return [...candidates.values()];
}
