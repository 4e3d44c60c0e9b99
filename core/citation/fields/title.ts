/** Candidates for a page's title: what it states and shows, whole and cut at separators. */
import { Hint, ownHints } from "../page/hints.ts";
import { indexAt, LONGEST_TITLE, type Page, proseBetween, spanAt, titleLikeSpans } from "../page/page.ts";
import type { Span } from "../page/read-html.ts";
import { siteLikeness, TITLE_SEPARATOR } from "../page/site.ts";
import { capitalisedShare, essence, likeness, shareAmong, wordHashes } from "../page/words.ts";
import {
  type Candidate,
  Candidates,
  type Choice,
  claimBits,
  keySorter,
  SCHOLARLY_PRIOR,
  type Sighting,
} from "./candidate.ts";
import { addContextTokens, addTokens, claimTokens, placement, remoteness, Token, token } from "./placement.ts";

const kindOf = keySorter([
  /^tag$/,
  /^og:title$/,
  /^twitter:title$/,
  /^(?:ld:(?:article|other|page)\.|item:)headline$/,
  /^ld:(?:article|page|other)\.(?:name|alternativeheadline)$|^item:name$/,
  /^(?!js:)(?!.*(?:app|site|journal|conference|book|series)).*(?:title|headline)$/,
]);

/** How a candidate was cut from a longer text. */
const Cut = { Whole: 0, SiteRemoved: 1, Start: 2, End: 3, Middle: 4, Piece: 5 };
const [MOST_SEGMENTS, MOST_OTHER_HEADINGS, MOST_CLAIMS] = [5, 6, 14];

/** The whole text, and each run of its segments. */
function eachCut(page: Page, text: string, take: (start: number, end: number, cut: number) => void): void {
  take(0, text.length, Cut.Whole);
  const gaps = [...text.matchAll(TITLE_SEPARATOR)].filter(
    (_, at, all) => at < 2 || at >= all.length - (MOST_SEGMENTS - 3),
  );
  if (gaps.length === 0) return;
  const starts = [0, ...gaps.map((gap) => gap.index + gap[0].length)];
  const ends = [...gaps.map((gap) => gap.index), text.length];
  const isSite = (start: number, end: number) => siteLikeness(page.site, essence(text.slice(start, end))) === 2;
  for (let first = 0; first < starts.length; first++) {
    for (let last = first; last < ends.length; last++) {
      const [opens, closes] = [first === 0, last === gaps.length];
      if (opens && closes) continue;
      const dropsSite = opens ? isSite(starts[last + 1]!, text.length) : closes && isSite(0, ends[first - 1]!);
      take(
        starts[first]!,
        ends[last]!,
        dropsSite ? Cut.SiteRemoved : opens ? Cut.Start : closes ? Cut.End : Cut.Middle,
      );
    }
  }
}

/** Without a heading's anchor sign, and separators that lead to nothing. */
const trimmed = (text: string) =>
  text
    .replaceAll("\n", " ")
    .replace(/^[\s|:·•»–—-]+(?= )|(?<![\s|¶·•»–—-])[\s|¶·•»–—-]+$|(?<=\w\w| )#$|🔗/gu, "")
    .trim();

function shownSpans(page: Page): Span[] {
  const spans = titleLikeSpans(page).sort((a, b) => remoteness(page, a) - remoteness(page, b));
  let [main, others] = [0, 0];
  const kept = spans.filter(({ element }) =>
    element.tag === "h1" || !/^h\d/.test(element.tag) ? main++ < MOST_OTHER_HEADINGS : others++ < MOST_OTHER_HEADINGS,
  );
  const around = indexAt(page.pieces, page.headline.start);
  for (const piece of page.pieces.slice(Math.max(0, around - 6), around + 6)) {
    const isTitle = !page.hasHeadline || ownHints(piece.element) & Hint.title;
    if (isTitle && !kept.some(({ start, end }) => start <= piece.start && piece.end <= end)) kept.push(piece);
  }
  return kept;
}

function gather(page: Page): Candidate<string>[] {
  const candidates = new Candidates<string>();
  const named = (raw: string) => {
    const text = trimmed(raw);
    const key = text.length > LONGEST_TITLE ? "" : essence(text);
    return key === "" ? undefined : candidates.of(key, text);
  };
  const claims = [{ key: "tag", value: page.titleTag, group: 0 }, ...page.claims.filter(({ key }) => kindOf(key) >= 0)];
  const cutsOf = new Map<string, [Candidate<string>, number][]>();
  for (const claim of claims.slice(0, MOST_CLAIMS)) {
    if (!cutsOf.has(claim.value)) {
      const cuts: [Candidate<string>, number][] = [];
      eachCut(page, claim.value, (start, end, cut) => {
        const candidate = named(claim.value.slice(start, end));
        if (candidate) cuts.push([candidate, cut]);
      });
      cutsOf.set(claim.value, cuts);
    }
    for (const [candidate, cut] of cutsOf.get(claim.value)!) {
      candidate.marks |= 1 << cut;
      if (cut <= Cut.SiteRemoved) candidate.claims.push(claim);
    }
  }
  const sight = (span: Span, how: number) => {
    const candidate = named(page.text.slice(span.start, span.end));
    if (candidate && !candidate.sightings.some(({ start }) => start === span.start))
      candidate.sightings.push({ ...span, how });
  };
  for (const span of shownSpans(page)) {
    const isMain = span.element.tag === "h1" || span.start === page.headline.start;
    const text = page.text.slice(span.start, Math.min(span.end, span.start + LONGEST_TITLE + 1));
    if (!isMain) sight(span, Cut.Whole);
    else {
      eachCut(page, text, (start, end, cut) =>
        sight({ ...span, start: span.start + start, end: span.start + end }, cut),
      );
      const first = indexAt(page.pieces, span.start);
      for (const piece of page.pieces.slice(first, first + 4)) {
        if (piece.end > span.end) break;
        sight(spanAt(page, piece.start, piece.end), Cut.Piece);
        sight({ ...span, start: piece.start }, Cut.Piece);
      }
    }
  }
  return [...candidates.values()];
}

function headingLevel({ element }: Sighting): number {
  for (let at = element, level = 0; at.parent && level < 4; at = at.parent, level++) {
    if (/^h\d$/.test(at.tag)) return +at.tag[1]!;
  }
  return 7;
}

export function titleChoices(page: Page): Choice<string>[] {
  const { words, headline } = page;
  const candidates = gather(page);
  const headlineWords = wordHashes(
    page.text.slice(headline.start, Math.min(headline.end, headline.start + LONGEST_TITLE)),
  );
  const mains = page.headings.filter(({ tag }) => tag === "h1");
  const isStated = candidates.some(
    ({ marks, sightings }) => marks && sightings.some(({ start }) => start === headline.start),
  );
  const mostClaims = Math.max(0, ...candidates.map(({ claims }) => claims.length));
  const onPage = {
    main_headings: mains.length,
    has_headline: +page.hasHeadline,
    headline_is_stated: +isStated,
    headline_like_tag: likeness(headlineWords, words.titleTag),
    headline_like_shared: likeness(headlineWords, words.shared),
    is_english: +page.locale.startsWith("en"),
  };
  return candidates.flatMap(({ value, key, claims, marks, sightings }) => {
    const own = wordHashes(value);
    const bits = claimBits(claims, kindOf);
    const features = {
      in_tag: bits & 1,
      in_open_graph: bits & 2,
      in_twitter: bits & 4,
      in_headline_data: bits & 8,
      in_name_data: bits & 16,
      in_other_meta: bits & 32,
      claims: claims.length,
      claims_behind: mostClaims - claims.length,
      stated_whole: marks & (1 << Cut.Whole),
      stated_with_site: marks & (1 << Cut.SiteRemoved),
      stated_start: marks & (1 << Cut.Start),
      stated_end: marks & (1 << Cut.End),
      stated_middle: marks & (1 << Cut.Middle),
      sightings: sightings.length,
      length: value.length,
      words: own.length,
      capitalised: capitalisedShare(value),
      separators: value.split(TITLE_SEPARATOR).length - 1,
      has_bar: +value.includes("|"),
      has_dash: +/ [-–—] /.test(value),
      is_cut_short: +/(?:\.\.\.|…)$/.test(value),
      site: siteLikeness(page.site, key),
      ends_with_site: +page.site.aliases.some((alias) => key.endsWith(alias)),
      within_tag: shareAmong(own, words.titleTag),
      covers_tag: shareAmong(words.titleTag, own),
      within_shared: shareAmong(own, words.shared),
      covers_shared: shareAmong(words.shared, own),
      within_path: shareAmong(own, words.path),
      covers_path: shareAmong(words.path, own),
      within_headline: shareAmong(own, headlineWords),
      covers_headline: shareAmong(headlineWords, own),
    };
    const tokens = addTokens(claimTokens(claims), Token.Word, own.length < 4 ? own : own.slice(-1));
    tokens.push(token(Token.Page, marks));
    return (sightings.length > 0 ? sightings.slice(0, 2) : [undefined]).map((sighting) => ({
      value:
        sighting && !(value !== value.toUpperCase() && claims.length > 0)
          ? trimmed(page.text.slice(sighting.start, sighting.end))
          : value,
      key,
      text: value,
      sighting,
      features: [
        onPage,
        features,
        placement(page, sighting),
        {
          follows_kicker: +(
            sighting?.how === Cut.Piece &&
            (ownHints(page.pieces[indexAt(page.pieces, sighting.start - 1)]!.element) & Hint.kicker) > 0
          ),
          heading_level: sighting ? headingLevel(sighting) : 8,
          main_heading_number: mains.findIndex(({ end }) => sighting !== undefined && end >= sighting.end),
          prose_in_reach: sighting ? proseBetween(page, sighting.end, sighting.end + 3000) : -1,
        },
      ],
      tokens: sighting ? addContextTokens([...tokens], page, sighting) : tokens,
      prior: claims.some((claim) => claim.key === "citation_title") ? SCHOLARLY_PRIOR : 1,
    }));
  });
}
