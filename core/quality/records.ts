import { InputError } from "../model/errors.ts";
import { countField, type Fields, flagField, required, textField, wordField } from "../model/fields.ts";
import type { Profile } from "./profile.ts";

/** Four times the largest page that MediaWiki accepts by default. */
export const LONGEST_ARTICLE = 8 * 2 ** 20;

export interface Article {
  wikitext: string;
  lang?: string | undefined;
  title?: string | undefined;
  /** Its wiki's profile, where that is better known than from `lang`. */
  profile?: Profile | undefined;
  /** For the seven-counts method: incoming links, links, images, external links, templates and categories. */
  counts?: readonly number[] | undefined;
}

export interface RatedArticle extends Article {
  /** Good or featured. */
  high: boolean;
  /** Its class on the wiki's own scale. */
  label?: string | undefined;
  /** The class's place on that scale, from 0. */
  rank?: number | undefined;
}

/** "en" for "EN", "en-GB" and "enwiki"; empty where the language is not known. */
export function languageOf(code: string | undefined): string {
  const letters = /\p{L}+/u.exec((code ?? "").normalize("NFKC"))?.[0] ?? "";
  return letters.toLowerCase().replace(/wiki$/, "");
}

export function checkLength(wikitext: string): string {
  if (wikitext.length <= LONGEST_ARTICLE) return wikitext;
  throw new InputError(`the article has ${wikitext.length} characters; the limit is ${LONGEST_ARTICLE}`);
}

export function readArticle(fields: Fields): Article {
  return {
    wikitext: checkLength(required(textField(fields, "wikitext"), "wikitext")),
    lang: wordField(fields, "lang"),
    title: wordField(fields, "title"),
  };
}

export function readRatedArticle(fields: Fields): RatedArticle {
  return {
    ...readArticle(fields),
    high: required(flagField(fields, "high"), "high"),
    label: wordField(fields, "label"),
    rank: countField(fields, "rank"),
  };
}
