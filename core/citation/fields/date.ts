/** Candidates for the day of publication: from metadata, attributes, the visible text and the address. */
import { DateForm, findDates, isoDate } from "../../text/dates.ts";
import { attributeOf } from "../page/element.ts";
import { Hint, hintsWithin } from "../page/hints.ts";
import { claimed } from "../page/metadata.ts";
import { type Page, spanAt, spanOf } from "../page/page.ts";
import {
  type Candidate,
  Candidates,
  type Choice,
  claimBits,
  keySorter,
  SCHOLARLY_PRIOR,
  type Sighting,
} from "./candidate.ts";
import {
  addContextTokens,
  claimTokens,
  pageFeatures,
  pageTokens,
  placement,
  remoteness,
  Token,
  token,
} from "./placement.ts";

const kindOf = keySorter([
  /^url$/,
  /^ld:(?:comment|media)\.\w*date|expir|valid|end_?date/,
  /^js:.*(?:modif|updat|edit)/,
  /^(?!js:).*(?:modif|updat|revis|edited)/,
  /^js:.*(?:pub|creat|post)/,
  /^js:.*(?:date|time)/,
  /^ld:article\.date(?:published|created)/,
  /^ld:\w+\.\w*date/,
  /^(?:article:|og:).*publi/,
  /^item:.*(?:publi|creat)/,
  /pub.*(?:date|time|_at)|date.*(?:pub|issued|creat)|issued|creat(?:ed|ion)|^(?:dc\.|citation_|sailthru\.)?date$/,
  /date|time|datum/,
  /image|url$|canonical/,
]);
const Kind = { Url: 0, OtherThing: 1, ScriptModified: 2, Modified: 3, ScriptPublished: 4, Script: 5, Picture: 12 };
const STATED_PUBLISHED = 0b11111 << 6;

/** Beyond the forms of a visible date. */
const How = { Attribute: 6, Timestamp: 7 };
const [MOST_CANDIDATES, MOST_SIGHTINGS, MOST_STAMPS] = [14, 2, 300];
/** Most collections of labelled pages leave the undated ones out, so training sees too few. */
const UNDATED_PRIOR = 2;
const SCHOLARLY_KEYS = ["citation_publication_date", "citation_date", "citation_online_date"];
const DAY = 86_400_000;

const IN_PATH = /(?<![a-z\d])((?:19|20)\d\d)([-/_]?)(\d\d?)\2(\d\d?)(?!\d)|(?<!\d)(20[0-3]\d)([01]\d)([0-3]\d)/i;

const monthOf = (path: string) => /\/((?:19|20)\d\d)[-/](0[1-9]|1[0-2])(?!\d)/.exec(path)?.slice(1, 3).join("-");

function dateInPath(path: string): string | undefined {
  const match = IN_PATH.exec(path);
  if (!match || (match[2] === "" && match[0].length < 8)) return undefined;
  return isoDate(+(match[1] ?? match[5]!), +(match[3] ?? match[6]!), +(match[4] ?? match[7]!));
}

function fromTimestamp(value: string): string | undefined {
  if (!/^1\d{9}(?:\d{3})?$/.test(value)) return undefined;
  return new Date(+value.slice(0, 10) * 1000).toISOString().slice(0, 10);
}

/** The date in a value that is meant for machines. */
function machineDate(value: string, locale: string): string | undefined {
  if (value.length > 60) return undefined;
  if (/^(?:1[6-9]|20)\d\d(?:[-/](?:0[1-9]|1[0-2]))?$/.test(value)) return value.replace("/", "-");
  return (
    findDates(value, locale, 1)[0]?.date ??
    fromTimestamp(value) ??
    (/^\d{8}/.test(value) ? dateInPath(value) : undefined)
  );
}

function gather(page: Page): Candidate<string>[] {
  const candidates = new Candidates<string>();
  // A content system with no date to give writes the start of its epoch.
  const dated = (date: string | undefined) =>
    date && !/^1970-01-01|^1969-12-31/.test(date) ? candidates.of(date, date) : undefined;
  dated(dateInPath(page.path) ?? findDates(page.path, "de", 1)[0]?.date ?? monthOf(page.path))?.claims.push({
    key: "url",
    value: "",
    group: 0,
  });
  for (const claim of page.claims) {
    const kind = kindOf(claim.key);
    if (kind < 0) continue;
    const date = kind === Kind.Picture ? dateInPath(claim.value) : machineDate(claim.value, page.locale);
    const candidate = dated(date);
    if (claim.element) candidate?.sightings.push({ ...spanOf(claim.element), how: How.Attribute });
    candidate?.claims.push(claim);
  }
  for (const { element, attribute } of page.stamps.slice(0, MOST_STAMPS)) {
    const name = element.attributes.nameAt(attribute);
    if (element.tag === "meta" || !/date|time|title|content|publi|creat/.test(name)) continue;
    const value = element.attributes.valueAt(attribute);
    const how = /^\d+$/.test(value) ? How.Timestamp : How.Attribute;
    if (value.length > 4) dated(machineDate(value, page.locale))?.sightings.push({ ...spanOf(element), how });
  }
  for (const element of page.notes.filter(({ tag }) => tag === "time").slice(0, MOST_STAMPS)) {
    const value = attributeOf(element, "datetime") ?? attributeOf(element, "title") ?? "";
    if (!/^[12]/.test(value))
      dated(machineDate(value, page.locale))?.sightings.push({ ...spanOf(element), how: How.Attribute });
  }
  for (const { date, form, start, end } of page.dates)
    dated(date)?.sightings.push({ ...spanAt(page, start, end), how: form });
  return [...candidates.values()];
}

const MODIFIED_CUE =
  /updat|modif|edit(?:ed|é)|review|revis|aktualis|geändert|änderung|bearbeitet|stand\b|mis à jour|actualiz|atualiz|uuendat|muudet|täiendat|обновл/i;
const PUBLISHED_CUE =
  /publi|posted|written|created|veröffentlicht|erstellt|erschienen|datum|date|avaldat|опубл|\b(?:on|am|vom|le)\W*$/i;
const MEMBER_CUE = /bis\b|until|join|regist|member|since|seit|©|copyright|accessed|retrieved|abgerufen/i;

function cues(page: Page, sighting: Sighting | undefined) {
  const { start = 0, end = 0 } = sighting ?? {};
  // A cue before an earlier date belongs to that one. An element's own text may hold its cue.
  const own =
    sighting?.how! >= How.Attribute ? page.text.slice(start, Math.min(end, start + 30)).replace(/\d[^]*/, "") : "";
  const before = page.text.slice(Math.max(0, start - 32), start).replace(/[^]*\d{4}/, "") + own;
  return {
    says_modified: +MODIFIED_CUE.test(before),
    says_published: +PUBLISHED_CUE.test(before),
    says_other: +MEMBER_CUE.test(before),
    has_time: +(sighting !== undefined && /\d:\d\d/.test(page.text.slice(end - 6, end + 14))),
    by_nearby: +(
      sighting !== undefined &&
      /\b(?:by|von|par|por|aut[oh]+r)\b/i.test(page.text.slice(Math.max(0, start - 60), end + 30))
    ),
    dates_nearby: sighting ? page.dates.filter((date) => Math.abs(date.start - start) < 400).length : -1,
    dates_between: sighting
      ? page.dates.filter(
          (date) => date.start < start - 30 !== date.start < page.headline.start && date.start !== start,
        ).length
      : -1,
  };
}

export function dateChoices(page: Page): Choice<string | null>[] {
  const weight = (sighting: Sighting) =>
    remoteness(page, sighting) /
    (hintsWithin(sighting.element, 200) & (Hint.published | Hint.date | Hint.meta) ? 3 : 1);
  const all = gather(page).map((candidate) => {
    const bits = claimBits(candidate.claims, kindOf);
    const ordered = candidate.sightings.slice(0, 12).map((sighting) => ({ sighting, weight: weight(sighting) }));
    ordered.sort((a, b) => a.weight - b.weight);
    const isStated = bits & (STATED_PUBLISHED | (1 << Kind.Url) | (1 << Kind.Modified));
    return {
      candidate,
      bits,
      time: Date.parse(candidate.key) / DAY,
      ordered,
      order: isStated ? -1 : (ordered[0]?.weight ?? 3000),
    };
  });
  const days = all.filter(({ candidate }) => candidate.key.length === 10);
  const firstWith = (mask: number) => days.find(({ bits }) => bits & mask)?.time;
  const [published, modified, inPath] = [
    firstWith(STATED_PUBLISHED),
    firstWith(1 << Kind.Modified),
    firstWith(1 << Kind.Url),
  ];
  const latest = Math.max(...days.map(({ time }) => time));
  const [pathMonth, pictureMonth] = [monthOf(page.path), monthOf(claimed(page.claims, "og:image") ?? "")];
  const pathYear = /\/((?:19|20)\d\d)[-/]/.exec(page.path)?.[1];
  const kept = all.sort((a, b) => a.order - b.order).slice(0, MOST_CANDIDATES);
  const nearest = Math.min(1e6, ...kept.map(({ ordered }) => ordered[0]?.weight ?? 1e6));
  const onPage = {
    candidates: all.length,
    states_published: +(published !== undefined),
    states_modified: +(modified !== undefined),
    nearest_date: nearest,
    ...pageFeatures(page),
  };
  const scholarly = SCHOLARLY_KEYS.find((key) => claimed(page.claims, key));
  const none = {
    candidate: { value: null, key: "", claims: [], sightings: [] },
    bits: 0,
    time: Number.NaN,
    ordered: [],
  };
  return [...kept, none].flatMap(({ candidate: { value, key, claims, sightings }, bits, time, ordered }) => {
    const since = (other: number | undefined) => (Number.isFinite(time - other!) ? time - other! : -1e5);
    const agrees = (prefix: string | undefined) => (prefix === undefined ? 0 : key.startsWith(prefix) ? 1 : -1);
    const features = {
      precision: key.length,
      in_path: bits & 1,
      of_other_thing: bits & 2,
      script_modified: bits & 4,
      stated_modified: bits & 8,
      script_published: bits & 16,
      script_date: bits & 32,
      article_data: bits & 64,
      other_data: bits & 128,
      open_graph: bits & 256,
      microdata: bits & 512,
      meta_published: bits & 1024,
      meta_date: bits & 2048,
      in_picture_path: bits & 4096,
      stated_published: +((bits & STATED_PUBLISHED) > 0),
      claims: claims.length,
      sightings: sightings.length,
      is_shown: +sightings.some(({ how }) => how < How.Attribute),
      in_attribute: +sightings.some(({ how }) => how >= How.Attribute),
      since_published: since(published),
      since_modified: since(modified),
      since_path: since(inPath),
      since_latest: since(latest),
      earlier_share: days.filter((other) => other.time < time).length / (days.length || 1),
      same_week: days.filter((other) => Math.abs(other.time - time) < 4).length,
      has_fuller: +days.some((other) => key.length < 10 && other.candidate.key.startsWith(key)),
      path_month: agrees(pathMonth),
      path_year: agrees(pathYear),
      picture_month: agrees(pictureMonth),
      before_the_web: +(key < "1996"),
      shown_next_day: +days.some(
        (other) =>
          Math.abs(other.time - time) === 1 &&
          other.ordered[0]?.weight! < 500 &&
          other.candidate.sightings.some(({ how }) => how < How.Attribute),
      ),
      any_hint_modified: +sightings
        .slice(0, 4)
        .some((one) => cues(page, one).says_modified || hintsWithin(one.element, 60) & Hint.modified),
      any_hint_published: +sightings
        .slice(0, 4)
        .some((one) => cues(page, one).says_published || hintsWithin(one.element, 60) & Hint.published),
      nearer_dates: kept.filter((other) => other.ordered[0]?.weight! < (ordered[0]?.weight ?? 1e9)).length,
    };
    const tokens = value === null ? pageTokens(page) : claimTokens(claims);
    if (key.length < 10) tokens.push(token(Token.Word, key.length));
    const sighted = ordered.length > 0 ? ordered.slice(0, MOST_SIGHTINGS).map(({ sighting }) => sighting) : [undefined];
    return sighted.map((sighting) => ({
      value,
      key,
      text: sighting && sighting.how <= DateForm.MonthOnly ? page.text.slice(sighting.start, sighting.end) : key,
      sighting,
      features: [onPage, features, placement(page, sighting), cues(page, sighting)],
      tokens: sighting ? addContextTokens([...tokens], page, sighting) : tokens,
      prior:
        value === null
          ? UNDATED_PRIOR
          : scholarly && claims.some((claim) => claim.key === scholarly)
            ? SCHOLARLY_PRIOR
            : 1,
    }));
  });
}
