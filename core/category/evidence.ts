/** What each index says about one query. It is reused from query to query. */
import { Tally } from "../learn/tally.ts";
import { joinHashes } from "../text/words.ts";
import { classify } from "./classifier.ts";
import type { Shelf } from "./shelf.ts";
import { mend } from "./speller.ts";
import { classifierTerms, gramsOf, LONGEST_PHRASE, PHRASE_START, TITLE_WORDS } from "./terms.ts";
import type { Word } from "./word.ts";

/** A known word of the query, once. `topic` is its place in that index, or -1. */
export interface Term {
  word: Word;
  rarity: number;
  topic: number;
}

/** An article whose whole title stands in the query, from word `start` to word `end`. */
export interface Naming {
  article: number;
  start: number;
  end: number;
  /** The sum of its words' rarities. */
  mass: number;
  textScore: number;
  isInner: boolean;
  score: number;
}

/** One way of scoring categories, with its best ones. */
export class Opinion extends Tally {
  best: number[] = [];
  largest = 1;

  share(category: number): number {
    return this.values[category]! / this.largest;
  }

  place(category: number): number {
    const place = this.best.indexOf(category);
    return place < 0 ? SHORTLIST : place;
  }
}

const SHORTLIST = 12;
const MOST = { voters: 25, titleVoters: 12, namings: 8, wordsWithNames: 30, searchedWords: 12 };
/** In so many articles, a word says too little to be worth its postings. */
const LEAST_RARITY = 1;

export class Evidence {
  readonly shelf: Shelf;
  words: Word[] = [];
  /** By word; 0 for an unknown one. */
  rarities: number[] = [];
  /** The rarest first. */
  terms: Term[] = [];
  mass = 0;
  namings: Naming[] = [];
  /** Articles, best first: by their text, and by the words that their titles share with the query. */
  voters: number[] = [];
  titleVoters: number[] = [];
  /** The log of the classifier's denominator. */
  classifierTotal = 0;

  /** By article: its score; the share of its title that the query has; those words' rarities. */
  readonly scores: Tally;
  readonly coverage: Tally;
  readonly titleMass: Tally;
  readonly opinions: Record<"votes" | "titleVotes" | "topics" | "grams" | "names" | "classifier" | "mentions", Opinion>;
  private readonly tallies: Tally[];

  constructor(shelf: Shelf) {
    this.shelf = shelf;
    this.scores = new Tally(shelf.articles);
    this.coverage = new Tally(shelf.articles);
    this.titleMass = new Tally(shelf.articles);
    const opinion = () => new Opinion(shelf.roots.length);
    this.opinions = {
      votes: opinion(),
      titleVotes: opinion(),
      topics: opinion(),
      grams: opinion(),
      names: opinion(),
      classifier: opinion(),
      mentions: opinion(),
    };
    this.tallies = [this.scores, this.coverage, this.titleMass, ...Object.values(this.opinions)];
  }

  gather(typed: readonly Word[]): void {
    const { indexes, library } = this.shelf;
    const { grams, classifier } = this.opinions;
    for (const tally of this.tallies) tally.clear();
    this.words = mend(typed, this.shelf);
    this.weighWords();
    this.findNamings();
    this.vote();
    const withGrams = library.isSmall || typed.length <= TITLE_WORDS;
    this.classifierTotal = classify(indexes.classifier, classifierTerms(this.words, withGrams), classifier);
    for (const gram of withGrams ? gramsOf(typed) : []) {
      const place = indexes.grams.find(gram);
      if (place >= 0) indexes.grams.addTo(grams, place, library.isSmall ? 1 : indexes.grams.rarity(place) + 0.01);
    }
    for (const opinion of Object.values(this.opinions)) {
      opinion.best = opinion.top(SHORTLIST);
      opinion.largest = opinion.size > 0 ? opinion.values[opinion.best[0]!]! : 1e-6;
    }
  }

  private weighWords(): void {
    const { texts, titles, topics, names } = this.shelf.indexes;
    const [terms, rarities, seen]: [(Term & { place: number })[], number[], number[]] = [[], [], []];
    this.mass = 0;
    for (const word of this.words) {
      const place = texts.find(word.key);
      const rarity = place < 0 ? 0 : texts.rarity(place) + 0.01;
      rarities.push(rarity);
      if (seen.includes(word.key)) continue;
      seen.push(word.key);
      const name = names.find(word.key);
      if (name >= 0) names.addTo(this.opinions.names, name, place < 0 ? 1 : Math.min(1, rarity / 3));
      if (place >= 0) terms.push({ word, rarity, topic: topics.find(word.key), place });
      this.mass += rarity;
    }
    terms.sort((a, b) => b.rarity - a.rarity);
    terms.forEach(({ word, rarity, topic, place }, order) => {
      if (topic >= 0) topics.addTo(this.opinions.topics, topic, rarity);
      if (order > 0 && (rarity < LEAST_RARITY || order >= MOST.searchedWords + terms.length / 4)) return;
      texts.addTo(this.scores, place, rarity);
      const title = titles.find(word.key);
      if (title < 0) return;
      titles.addTo(this.coverage, title, 1);
      for (let at = titles.starts[title]!; at < titles.starts[title + 1]!; at++)
        this.titleMass.add(titles.rows[at]!, rarity);
    });
    [this.terms, this.rarities] = [terms, rarities];
  }

  private findNamings(): void {
    const { indexes, library } = this.shelf;
    const { phrases, mentions } = indexes;
    const count = Math.min(this.words.length, MOST.wordsWithNames);
    const namings: Naming[] = [];
    for (let start = 0; start < count; start++) {
      for (let end = start, hash = PHRASE_START, mass = 0; end < count && end < start + LONGEST_PHRASE; end++) {
        hash = joinHashes(hash, this.words[end]!.key);
        mass += this.rarities[end]!;
        const mention = count === 1 || (end > start && start < 2 && mass > 8) ? mentions.find(hash) : -1;
        if (mention >= 0)
          mentions.addTo(this.opinions.mentions, mention, ((end - start + 1) / Math.min(count, 4)) ** 2);
        const phrase = phrases.find(hash);
        if (phrase < 0) continue;
        for (let at = phrases.starts[phrase]!; at < phrases.starts[phrase + 1]!; at++) {
          const article = phrases.rows[at]!;
          namings.push({
            article,
            start,
            end,
            mass,
            textScore: this.scores.values[article]!,
            isInner: false,
            score: 0.01,
          });
        }
      }
    }
    for (const naming of namings) {
      const { article, start, end, mass, textScore } = naming;
      naming.isInner = namings.some(
        (other) => other.start <= start && other.end >= end && other.end - other.start > end - start,
      );
      const weight = (0.5 + library.articles.properness[article]! / 255) * (naming.isInner ? 0.4 : 1);
      naming.score += weight * (mass + 2 * (end - start) + 0.3 * textScore);
    }
    this.namings = namings.sort((a, b) => b.score - a.score).slice(0, MOST.namings);
  }

  /** Adds an amount to each of an article's categories. */
  credit(tally: Tally, article: number, amount: number): void {
    const { firsts, memberships } = this.shelf;
    for (let at = firsts[article]!; at < firsts[article + 1]!; at++) tally.add(memberships[at]!, amount);
  }

  private vote(): void {
    const { scores, coverage, titleMass, opinions } = this;
    for (let at = 0; at < coverage.size; at++) {
      const article = coverage.items[at]!;
      const share = Math.min(1, coverage.values[article]!);
      scores.add(article, 0.3 * titleMass.values[article]! * share * share + 1e-6);
    }
    this.voters = scores.top(MOST.voters);
    this.titleVoters = titleMass.top(MOST.titleVoters);
    for (const article of this.voters) {
      const share = scores.values[article]! / scores.values[this.voters[0]!]!;
      this.credit(opinions.votes, article, share * share * share * share + 1e-9);
    }
    for (const article of this.titleVoters) {
      const share = titleMass.values[article]! / titleMass.values[this.titleVoters[0]!]!;
      this.credit(opinions.titleVotes, article, share * share * (0.3 + coverage.values[article]!) + 1e-9);
    }
  }

  isIn(article: number, category: number): boolean {
    const { firsts, memberships } = this.shelf;
    for (let at = firsts[article]!; at < firsts[article + 1]!; at++) if (memberships[at] === category) return true;
    return false;
  }
}
