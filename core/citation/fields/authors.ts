/** What speaks for and against each list of names. */

import { looksPersonal } from "../byline.ts";
import { opensWithGivenName } from "../given-names.ts";
import { isOrganisation } from "../name-parts.ts";
import { indexAt, type Page } from "../page/page.ts";
import { siteLikeness } from "../page/site.ts";
import { capitalisedShare, essence, shareAmong, wordHashes } from "../page/words.ts";
import { authorCandidates, Found, isProfileLink, kindOf, Mark } from "./author-candidates.ts";
import { type Candidate, type Choice, claimBits, SCHOLARLY_PRIOR, type Sighting } from "./candidate.ts";
import {
  addContextTokens,
  addTokens,
  claimTokens,
  linkOf,
  pageFeatures,
  pageTokens,
  placement,
  remoteness,
  Token,
  token,
} from "./placement.ts";

const MOST_SIGHTINGS = 2;
const OTHER_ROLE =
  /review|edit|check|photo|foto|bild|image|illustr|powered|design|theme|sponsor|protected|translat|übersetz|present|host|last|reply|sort/i;

function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0 && count < 10; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

/** "Aa Aa" for "Jane Doe". */
const shapeOf = (name: string) =>
  name
    .replace(/\p{Ll}+/gu, "a")
    .replace(/\p{Lu}+/gu, "A")
    .replace(/\d+/g, "0")
    .replace(/\p{Lo}+/gu, "o");

function surroundings(page: Page, key: string, sighting: Sighting | undefined) {
  const { text, dates } = page;
  const { start = 0, end = 0 } = sighting ?? {};
  const link = sighting && linkOf(sighting);
  const date = indexAt(dates, start);
  const gaps = dates.slice(date, date + 2).map((near) => Math.max(near.start - end, start - near.end));
  const before = text.slice(Math.max(0, start - 24), start);
  return {
    to_date: sighting ? Math.min(1e5, ...gaps) : -1,
    profile_link: +isProfileLink(link),
    topic_link: +/categor|\/tags?\/|topic|them[ae]|forums?\/|#|share/.test(link ?? ""),
    link_has_name: +(link !== undefined && key.length > 2 && essence(link).includes(key)),
    other_role: +OTHER_ROLE.test(before),
    says_author: +/(?:writ|post|aut[ho]+r|geschrieben|text|verfas)/i.test(before),
    cue: /(?:aut[ho]+e?u?r\S*|text|\S+ (?:by|von|par|por)) ?:\s$|(?:written|posted|words) by\s$|\nauthor\n$/i.test(
      before,
    )
      ? 3
      : /(?:^|[\n\d|•·.,] ?)(?:by|von|par|por):?\s$/i.test(before)
        ? 2
        : +/\b(?:by|von|par|por)\s$/i.test(before),
    opens_with_cue: +/(?:^|\n)(?:by|von|par|por):?\s$/i.test(before),
    follows_joiner: +/(?:,|&| and| und)\s$/.test(before),
    precedes_joiner: +(sighting !== undefined && /^\s?(?:,|&|and\b|und\b)\s\p{Lu}/u.test(text.slice(end, end + 8))),
    precedes_says: +(sighting !== undefined && /^\s(?:says|sagt|said|wrote|schrieb)/.test(text.slice(end, end + 9))),
    opens_biography: +(sighting !== undefined && /^\s(?:is|ist|has|hat|est|es) /.test(text.slice(end, end + 6))),
  };
}

export function authorChoices(page: Page): Choice<string[]>[] {
  const all = authorCandidates(page).map((candidate) => ({
    candidate: candidate as Candidate<string[] | undefined>,
    bits: claimBits(candidate.claims, kindOf),
    parts: candidate.key.split("|"),
    site: Math.max(...candidate.value.map((name) => siteLikeness(page.site, essence(name)))),
    nearest: Math.min(
      1e6,
      ...candidate.sightings.filter(({ how }) => how >= Found.UserHint).map((one) => remoteness(page, one)),
    ),
  }));
  const onPage = {
    stated_candidates: all.filter(({ bits }) => bits > 1).length,
    stated_people: all.filter(({ bits, site }) => bits > 1 && site === 0).length,
    marked_candidates: all.filter(({ nearest }) => nearest < 1e6).length,
    nearest_marked: Math.min(1e6, ...all.map(({ nearest }) => nearest)),
    ...pageFeatures(page),
    nearest_person: Math.min(
      1e6,
      ...all.filter(({ candidate }) => opensWithGivenName(candidate.value![0]!)).map(({ nearest }) => nearest),
    ),
    dates: page.dates.length,
  };
  const none = {
    candidate: { value: undefined, key: "", claims: [], sightings: [], marks: 0 },
    bits: 0,
    parts: [],
    site: 0,
    nearest: 1e6,
  };
  return [...all, none].flatMap(({ candidate, bits, parts, site, nearest }) => {
    const { value, key, claims, sightings, marks } = candidate;
    const names = value ?? [];
    const [text, first = ""] = [names.join(", "), names[0]];
    const own = wordHashes(text);
    const others = value ? all.filter((other) => other.candidate !== candidate) : [];
    const longer = others.filter(
      (other) => other.parts.length > parts.length && parts.every((part) => other.parts.includes(part)),
    );
    const features = {
      names: names.length,
      of_other_thing: bits & 1,
      article_data: bits & 2,
      other_data: bits & 4,
      meta_author: bits & 8,
      person_data: bits & 16,
      twitter: bits & 32,
      script: bits & 64,
      scholarly: bits & 128,
      other_meta: bits & 256,
      claims: claims.length,
      sightings: sightings.length,
      strongest_sighting: Math.max(-1, ...sightings.map(({ how }) => how)),
      is_whole: marks & Mark.Whole,
      is_split: marks & Mark.Split,
      is_second_reading: marks & Mark.SecondReading,
      is_row: marks & Mark.Row,
      is_group: marks & Mark.Grouped,
      in_group: marks & Mark.PartOfGroup,
      stated_organisation: marks & Mark.Organisation,
      site,
      organisations: names.filter(isOrganisation).length / (names.length || 1),
      people: names.filter(looksPersonal).length / (names.length || 1),
      given_names: names.filter(opensWithGivenName).length / (names.length || 1),
      likeness_to_person: +looksPersonal(first) + 2 * +opensWithGivenName(first) - +isOrganisation(first),
      same_kind: others.filter((other) => other.candidate.sightings[0]?.how === sightings[0]?.how).length,
      words_a_name: own.length / (names.length || 1),
      length: text.length / (names.length || 1),
      capitalised: capitalisedShare(text),
      has_digit: +/\d/.test(text),
      is_upper: +(text === text.toUpperCase()),
      occurrences: value ? occurrences(page.text, first) : -1,
      occurs_in_lower_case: value
        ? Math.max(
            ...first
              .toLowerCase()
              .split(" ", 3)
              .map((word) => (word.length > 3 ? occurrences(page.text, ` ${word}`) : 0)),
          )
        : -1,
      within_title: shareAmong(own, page.words.titleTag),
      within_path: shareAmong(own, page.words.path),
      in_longer_list: longer.length,
      in_list_of_people: +longer.some((other) => other.candidate.value!.every(looksPersonal)),
      in_stated_list: +longer.some((other) => other.bits > 1),
      members_found_alone:
        parts.length > 1
          ? parts.filter((part) => others.some((other) => other.candidate.key === part)).length / parts.length
          : -1,
      in_longer_name: +others.some((other) => other.parts.length === 1 && other.candidate.value![0]!.includes(text)),
      holds_other_name: +others.some(
        (other) => other.parts.length === 1 && parts.length === 1 && text.includes(other.candidate.value![0]!),
      ),
      nearer_candidates: others.filter((other) => other.nearest < nearest).length,
    };
    const tokens = value ? addTokens(claimTokens(claims), Token.Word, own.slice(0, 8)) : pageTokens(page);
    addTokens(
      tokens,
      Token.Shape,
      names.map((name) => [...shapeOf(name)].reduce((hash, one) => (hash * 31 + one.charCodeAt(0)) | 0, 100)),
    );
    if (opensWithGivenName(first)) tokens.push(token(Token.Word, 0));
    const sighted = sightings
      .toSorted((a, b) => +(b.how >= Found.AuthorHint) - +(a.how >= Found.AuthorHint))
      .slice(0, MOST_SIGHTINGS);
    return (sighted.length > 0 ? sighted : [undefined]).map((sighting) => ({
      value: names,
      key,
      text,
      sighting,
      features: [onPage, features, placement(page, sighting), surroundings(page, essence(first), sighting)],
      tokens: sighting ? addContextTokens([...tokens], page, sighting) : tokens,
      prior: marks & Mark.Scholarly ? SCHOLARLY_PRIOR : 1,
    }));
  });
}
