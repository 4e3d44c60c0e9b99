/** Where on the page something stands, and what stands around it. */
import { TOKEN_BITS } from "../../learn/ranker.ts";
import { hashStep } from "../../text/hashing.ts";
import { attributeOf, closest, type Element, enclosing } from "../page/element.ts";
import { Hint, hintsWithin, labelOf, ownHints } from "../page/hints.ts";
import { type Claim, claimed } from "../page/metadata.ts";
import { indexAt, type Page, proseBetween } from "../page/page.ts";
import type { Span } from "../page/read-html.ts";
import { wordHashes } from "../page/words.ts";
import type { Features, Sighting } from "./candidate.ts";

/** An element with no more text than this is about one thing. */
const NEAR = 200;
const FAR = 1e6;

/** Before the headline counts for more than after it. */
export function remoteness({ headline }: Page, { start }: { start: number }): number {
  return start >= headline.start ? start - headline.start : 3 * (headline.start - start);
}

export function linkOf({ element }: Span): string | undefined {
  const link = closest(element, "a", 3);
  return link && (attributeOf(link, "href") ?? "");
}

export function placement(page: Page, span: Sighting | undefined): Features {
  const { text, headline, pieces } = page;
  const { start = -FAR, end = -FAR, element = page.root } = span ?? {};
  const common = enclosing(element, headline.start);
  const near = span ? hintsWithin(element, NEAR + end - start) : 0;
  // What encloses the headline too says nothing against this place.
  let apart = 0;
  for (let at: Element = element; at !== common; at = at.parent!) apart |= ownHints(at);
  const own = ownHints(element) | (element.parent ? ownHints(element.parent) : 0);
  const level = (hint: number) => (own & hint ? 3 : near & hint ? 2 : apart & hint ? 1 : 0);
  const lineStart = span
    ? start -
      text
        .slice(Math.max(0, start - 300), start)
        .split("\n")
        .at(-1)!.length
    : 0;
  const lineEnd = span ? end + `${text.slice(end, end + 300)}\n`.indexOf("\n") : 0;
  return {
    how: span ? span.how : -1,
    position: span ? start / text.length : -1,
    from_headline: span ? start - (start > headline.start ? headline.end : headline.start) : -FAR,
    pieces_from_headline: span ? Math.abs(indexAt(pieces, start) - indexAt(pieces, headline.start)) : FAR,
    prose_from_headline: span
      ? proseBetween(page, Math.min(start, headline.start), Math.max(start, headline.start))
      : -1,
    from_body: span ? start - page.bodyStart : -FAR,
    prose_just_before: span ? proseBetween(page, start - 1000, start) : -1,
    prose_just_after: span ? proseBetween(page, end, end + 600) : -1,
    levels_up: span ? element.depth - common.depth : -1,
    levels_down: span ? headline.element.depth - common.depth : -1,
    common_size: span ? (common.end - common.start) / text.length : -1,
    before_in_line: span ? start - lineStart : -1,
    after_in_line: span ? lineEnd - end : -1,
    rest_of_element: span ? element.end - element.start - (end - start) : -1,
    is_link: +(closest(element, "a", 3) !== undefined),
    in_list: +(closest(element, "li", 4) !== undefined),
    hint_author: level(Hint.author),
    hint_user: level(Hint.user),
    hint_name: level(Hint.name),
    hint_date: level(Hint.date),
    hint_published: level(Hint.published),
    hint_modified: level(Hint.modified),
    hint_title: level(Hint.title),
    hint_kicker: level(Hint.kicker),
    hint_meta: level(Hint.meta),
    hint_article: level(Hint.article),
    hint_comment: level(Hint.comment),
    hint_aside: level(Hint.aside),
    hint_navigation: level(Hint.navigation),
    hint_header: level(Hint.header),
    hint_footer: level(Hint.footer),
    hint_brand: level(Hint.brand),
    hint_picture: level(Hint.picture),
    hint_overlay: level(Hint.overlay),
    hint_hidden: level(Hint.hidden),
    hint_review: level(Hint.review),
  };
}

/** Kinds of token. Stored models hold weights by these numbers. */
export const Token = {
  Key: 1,
  Own: 2,
  Outer: 3,
  Before: 4,
  Earlier: 5,
  After: 6,
  Word: 7,
  Shape: 8,
  Page: 9,
  Link: 10,
};

export function token(kind: number, hash: number): number {
  const mixed = hashStep(hash, kind << 20);
  return Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (32 - TOKEN_BITS);
}

export function addTokens(tokens: number[], kind: number, hashes: readonly number[]): number[] {
  for (let at = 0; at < hashes.length; at++) {
    const bucket = token(kind, hashes[at]!);
    if (!tokens.includes(bucket)) tokens.push(bucket);
  }
  return tokens;
}

export function claimTokens(claims: readonly Claim[]): number[] {
  const keys = claims.map(({ key }) => wordHashes(key).reduce(hashStep, 1));
  return addTokens([], Token.Key, keys);
}

/** What kind of page it is, which bears on whether it has an author or a date at all. */
export function pageTokens({ claims, words }: Page): number[] {
  const kinds = ["og:type", "ld:type", "body:class"].map((key) => claimed(claims, key) ?? "");
  return addTokens([], Token.Page, [0, ...wordHashes(kinds.join(" ")).slice(0, 8), ...words.path.slice(0, 2)]);
}

export function pageFeatures(page: Page): Features {
  const bodyClass = claimed(page.claims, "body:class") ?? "";
  return {
    is_article: +/article|blog/.test(claimed(page.claims, "og:type") ?? ""),
    has_article_data: +(claimed(page.claims, "ld:type") !== undefined),
    is_post: +/single|post|article|news|blog/.test(bodyClass) - +/page-(?:template|id)/.test(bodyClass),
    is_forum: +/forum|thread|topic|\/t\/|question|discussion/.test(page.path + page.site.host),
    has_headline: +page.hasHeadline,
    is_english: +page.locale.startsWith("en"),
    is_german: +page.locale.startsWith("de"),
    path_words: page.words.path.length,
    prose: proseBetween(page, page.headline.start, page.text.length),
  };
}

const MOST_LABEL_WORDS = 10;

/** The words before and after a span, and those that name the elements around it. */
export function addContextTokens(tokens: number[], { text }: Page, { start, end, element, how }: Sighting): number[] {
  tokens.push(token(Token.Shape, how));
  let at: Element | undefined = element;
  for (let level = 0; at?.parent && level < 4; level++, at = at.parent) {
    addTokens(tokens, level < 2 ? Token.Own : Token.Outer, wordHashes(labelOf(at)).slice(0, MOST_LABEL_WORDS));
  }
  const before = wordHashes(text.slice(Math.max(0, start - 30), start));
  addTokens(tokens, Token.Before, before.slice(-1));
  addTokens(tokens, Token.Earlier, before.slice(-3));
  return addTokens(tokens, Token.After, wordHashes(text.slice(end, end + 20)).slice(0, 2));
}
