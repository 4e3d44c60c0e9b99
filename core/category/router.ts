import { type Option, type Ranker, rank } from "../learn/ranker.ts";
import type { Library } from "./library.ts";
import { Shelf } from "./shelf.ts";
import { Shortlist } from "./shortlist.ts";
import type { Word } from "./word.ts";

export type Rankers = {
  /** How many of today's values they know. */
  columns: number;
  /** Learnt on this corpus. */
  own: Ranker;
  /** Learnt on people's questions, and free of any taxonomy. It advises if `own` has seen no such questions. */
  general: Ranker;
  isAdvised: boolean;
};

/** Categories by number, likeliest first. */
export interface Routing {
  ranked: { category: number; score: number }[];
  /** The query's words, mended. */
  words: readonly Word[];
  /** Articles by number, and words. They hold only until the next query. */
  reasonsFor(category: number): { articles: number[]; words: string[] };
}

const HOPELESS = 4;
const MOST_REASONS = 3;
/** Of the log-odds, on a question that names an article. */
const ADVICE_SHARE = 0.7;

export const withoutTokens = (options: readonly Option[]) => options.map((option) => ({ ...option, tokens: [] }));

export function createRouter(
  library: Library,
  names: readonly string[],
  { columns, own, general, isAdvised }: Rankers,
) {
  const shortlist = new Shortlist(new Shelf(library, names));
  const { evidence } = shortlist;

  function chancesOf(options: Option[]): Float64Array {
    for (const { values } of options) if (values.length > columns) values.length = columns;
    const chances = rank(own, options, HOPELESS);
    const [naming] = evidence.namings;
    const otherWords = naming ? evidence.words.length - (naming.end - naming.start + 1) : 0;
    if (!isAdvised || otherWords < 2 || evidence.words.length > 14) return chances;
    const advice = rank(general, withoutTokens(options), HOPELESS);
    const mixed = chances.map((chance, at) => chance ** (1 - ADVICE_SHARE) * advice[at]! ** ADVICE_SHARE);
    const total = mixed.reduce((all, chance) => all + chance);
    return mixed.map((chance) => chance / total);
  }

  function reasonsFor(category: number) {
    const { namings, voters, terms, shelf, opinions } = evidence;
    const articles: number[] = [];
    for (const { article, isInner } of namings)
      if (!isInner && evidence.isIn(article, category) && !articles.includes(article)) articles.push(article);
    for (const article of opinions.votes.values[category]! > 0 ? voters : []) {
      if (articles.length < MOST_REASONS && evidence.isIn(article, category) && !articles.includes(article))
        articles.push(article);
    }
    const { topics, texts } = shelf.indexes;
    const telling: { text: string; weight: number }[] = [];
    for (const { word, rarity, topic } of terms.slice(0, 8)) {
      let weight = topic < 0 ? 0 : topics.weightIn(topic, category);
      if (weight === 0 && articles.length > 0) weight = texts.weightIn(texts.find(word.key), articles[0]!);
      if (weight > 0 && (rarity > 0.7 || terms.length < 3))
        telling.push({ text: word.written.toLowerCase(), weight: weight * rarity });
    }
    telling.sort((a, b) => b.weight - a.weight);
    return { articles: articles.slice(0, MOST_REASONS), words: telling.slice(0, MOST_REASONS).map(({ text }) => text) };
  }

  const labelsEach = library.memberships.length / library.articles.length.length;

  return (typed: readonly Word[]): Routing => {
    const { categories, options } = shortlist.list(typed);
    const chances = options.length > 0 ? chancesOf(options) : [];
    // The ranker parts one chance among all the right categories, of which an article may have several.
    const anyRight = 1 - (chances[options.length - 1] ?? 0);
    const scoreOf = (chance: number) => anyRight * (1 - Math.max(0, 1 - chance / anyRight) ** labelsEach) || 0;
    const ranked = categories.slice(0, -1).map((category, at) => ({ category, score: scoreOf(chances[at]!) }));
    return { ranked: ranked.sort((a, b) => b.score - a.score), words: evidence.words, reasonsFor };
  };
}
