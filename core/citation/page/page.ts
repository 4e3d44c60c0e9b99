/** A page with its landmarks: what the three fields need to know in common. */
import { InputError } from "../../model/errors.ts";
import { type FoundDate, findDates } from "../../text/dates.ts";
import { closest, type Element, enclosing } from "./element.ts";
import { Hint, hintsWithin } from "./hints.ts";
import { type Claim, claimed, claimsOf } from "./metadata.ts";
import { type Markup, readHtml, type Span } from "./read-html.ts";
import { type Site, siteLikeness, siteOf } from "./site.ts";
import { essence, likeness, shareAmong, wordHashes } from "./words.ts";

export interface Page extends Markup {
  claims: Claim[];
  canonical: string | undefined;
  /** The path and query of its address, decoded. */
  path: string;
  /** A lower-case language tag, or empty. */
  locale: string;
  site: Site;
  /** The words of the title tag, of the title that it states for sharing, and of its address. */
  words: { titleTag: number[]; shared: number[]; path: number[] };
  /** Lines that are long enough to be running text. */
  paragraphs: { start: number; end: number }[];
  /** A first guess at the visible title, from which the other distances are measured. */
  headline: Span;
  hasHeadline: boolean;
  /** Where the running text after the headline starts. */
  bodyStart: number;
  dates: FoundDate[];
}

const LONGEST_PAGE = 2 ** 25;
const SHORTEST_PARAGRAPH = 140;
export const LONGEST_TITLE = 300;
const [MOST_HEADINGS, MOST_DATES] = [200, 400];

/** The index of the last span that starts at or before a place; 0 if there is none. */
export function indexAt(spans: readonly { start: number }[], place: number): number {
  let [low, high] = [0, spans.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (spans[middle]!.start <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A stretch of the text, with the smallest element that holds all of it. */
export function spanAt({ pieces }: Markup, start: number, end: number): Span {
  return { start, end, element: enclosing(pieces[indexAt(pieces, start)]!.element, end - 1) };
}

export const spanOf = (element: Element): Span => ({ start: element.start, end: element.end, element });

function paragraphsOf(text: string): Page["paragraphs"] {
  const paragraphs: Page["paragraphs"] = [];
  for (let start = 0, end = 0; end < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    if (end - start >= SHORTEST_PARAGRAPH) paragraphs.push({ start, end });
  }
  return paragraphs;
}

/** How many characters of running text start between two places. */
export function proseBetween({ paragraphs }: Pick<Page, "paragraphs">, from: number, to: number): number {
  let total = 0;
  for (let at = indexAt(paragraphs, from); at < paragraphs.length && paragraphs[at]!.start < to; at++) {
    if (paragraphs[at]!.start >= from) total += paragraphs[at]!.end - paragraphs[at]!.start;
  }
  return total;
}

/** Headings, and other texts with about the words of the page's stated titles. */
export function titleLikeSpans(page: Pick<Page, keyof Markup | "words">): Span[] {
  const { text, words } = page;
  const spans = page.headings.slice(0, MOST_HEADINGS).map(spanOf);
  const stated = page.titleTag.toLowerCase();
  for (const piece of page.pieces) {
    const length = piece.end - piece.start;
    if (length < 12 || length > stated.length || spans.length > MOST_HEADINGS + 10) continue;
    if (!stated.includes(text.slice(piece.start, piece.end).toLowerCase())) continue;
    if (!page.headings.some(({ start, end }) => start <= piece.start && piece.end <= end)) spans.push(piece);
  }
  return spans.filter(({ start, end }) => end > start);
}

function guessHeadline(page: Omit<Page, "headline" | "hasHeadline" | "bodyStart" | "dates">): Span | undefined {
  const { text, words, site } = page;
  let [best, bestScore]: [Span | undefined, number] = [undefined, 0.7];
  for (const span of titleLikeSpans(page)) {
    const { start, element } = span;
    const title = text.slice(start, Math.min(span.end, start + LONGEST_TITLE));
    const own = wordHashes(title);
    let score = 2 * Math.max(0, likeness(own, words.titleTag), likeness(own, words.shared));
    score +=
      Math.max(0, shareAmong(own, words.path)) / 2 + (element.tag === "h1" ? 0.9 : /^h\d/.test(element.tag) ? 0.3 : 0);
    if (score + 0.5 < bestScore) continue;
    score += Math.min(0.5, proseBetween(page, start, start + 1200) / 600) - start / text.length / 2;
    if (siteLikeness(site, essence(title)) === 2) score -= 1.5;
    if (hintsWithin(element, 1500) & (Hint.navigation | Hint.brand | Hint.footer)) score -= 0.4;
    if (closest(element, "a", 3)) score -= 0.2;
    if (score > bestScore) [best, bestScore] = [span, score];
  }
  return best;
}

function pathOf(address: URL | null): string {
  const path = address ? address.pathname + address.search : "";
  try {
    return decodeURIComponent(path.slice(0, 500));
  } catch {
    return path.slice(0, 500);
  }
}

export const SHARED_TITLE_KEYS = ["citation_title", "og:title", "ld:article.headline", "twitter:title", "dc.title"];

export function readPage(html: string, url: string | undefined): Page {
  if (html.length > LONGEST_PAGE)
    throw new InputError(`the page is longer than the limit of ${LONGEST_PAGE} characters`);
  const markup = readHtml(html);
  markup.titleTag = markup.titleTag.slice(0, 2 * LONGEST_TITLE);
  const claims = claimsOf(markup);
  const own = URL.parse(claimed(claims, "link:canonical", "og:url") ?? "");
  const canonical = own && /^https?:$/.test(own.protocol) ? own.href : undefined;
  const address = URL.parse(url ?? canonical ?? "");
  const path = pathOf(address);
  const stated = claimed(claims, "html:lang", "content-language", "og:locale", "dc.language", "citation_language");
  const locale = /^[a-z]{2,3}(?:-[a-z]{2})?\b/.exec(stated?.toLowerCase().replace("_", "-") ?? "")?.[0] ?? "";
  const basics = Object.assign(markup, {
    claims,
    canonical,
    path,
    locale,
    site: siteOf(claims, markup.titleTag, address?.hostname ?? ""),
    words: {
      titleTag: wordHashes(markup.titleTag),
      shared: wordHashes(claimed(claims, ...SHARED_TITLE_KEYS) ?? ""),
      path: wordHashes(path),
    },
    paragraphs: paragraphsOf(markup.text),
  });
  const headline = guessHeadline(basics);
  const bodyStart = basics.paragraphs.find(({ start }) => start >= (headline?.end ?? 0))?.start ?? headline?.end ?? 0;
  return Object.assign(basics, {
    headline:
      headline ??
      (bodyStart > 0 ? spanAt(markup, bodyStart, bodyStart + 1) : { start: 0, end: 0, element: markup.root }),
    hasHeadline: headline !== undefined,
    bodyStart,
    dates: findDates(markup.text, locale, MOST_DATES),
  });
}
