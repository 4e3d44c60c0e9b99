import { Character, classOf, lowerCase } from "../text/characters.ts";
import { hashStep, type TokenSet } from "../text/hashing.ts";

const { Space, Lower, Upper, Digit, Ideograph, Stop } = Character;
const [NEWLINE, AMPERSAND, APOSTROPHE, HYPHEN, ZERO] = [10, 38, 39, 45, 48];
const WORD_SEED = 0x811c9dc5 | 0;
/** An ideograph says about as much as this many letters. */
const IDEOGRAPH_LETTERS = 3;
const ENTITY = /&#?\w{2,8};/y;
const MARK_SLOTS = 0x100;

/** Latin-1 punctuation and the General Punctuation block share one small table. */
function slotOf(code: number): number {
  if (code < MARK_SLOTS) return code;
  return code >= 0x2010 && code < 0x2030 ? code - 0x2010 + 0x80 : 0;
}

/** Counts words, sentences and punctuation in running text that arrives in pieces, between markup. */
export class Prose {
  letters = 0;
  words = 0;
  distinctWords = 0;
  longWords = 0;
  capitalised = 0;
  numbers = 0;
  sentences = 0;
  sentenceWordsSquared = 0;
  shortSentences = 0;
  longSentences = 0;
  bold = 0;
  italic = 0;
  fixedSpaces = 0;
  /** Hyphens where a dash belongs: between numbers or spaces. */
  hyphensForDashes = 0;
  /** Punctuation with a space before it or none after it. */
  misspaced = 0;
  /** The last character that was not a space. */
  lastCode = 0;
  private readonly marks = new Int32Array(MARK_SLOTS);
  private readonly tokens: TokenSet | undefined;
  private hash = WORD_SEED;
  private wordLength = 0;
  private sentenceStart = 0;
  private afterStop = false;

  constructor(tokens?: TokenSet) {
    this.tokens = tokens;
  }

  /** How often any of these punctuation marks occurred. */
  count(marks: string): number {
    let total = 0;
    for (let index = 0; index < marks.length; index++) total += this.marks[slotOf(marks.charCodeAt(index))]!;
    return total;
  }

  /** Reads up to `end` or a line break, and returns where it stopped. A word may go on in the next piece. */
  read(text: string, start: number, end: number): number {
    let at = start;
    while (at < end) {
      let code = text.charCodeAt(at);
      let kind = classOf(code);
      if (kind >= Lower && kind <= Digit) {
        if (this.wordLength === 0) this.startWord(kind, code);
        const from = at;
        let hash = this.hash;
        do {
          hash = hashStep(hash, kind === Digit ? ZERO : lowerCase[code]!);
          this.lastCode = code;
          if (++at === end) break;
          code = text.charCodeAt(at);
          kind = classOf(code);
        } while (kind >= Lower && kind <= Digit);
        this.hash = hash;
        this.wordLength += at - from;
        this.letters += at - from;
        if (at === end) break;
      }
      this.endWord();
      if (code === NEWLINE) break;
      at = kind === Space ? at + 1 : this.readMark(text, at, end, kind);
    }
    return at;
  }

  endSentence(): void {
    this.endWord();
    const length = this.words - this.sentenceStart;
    this.sentenceStart = this.words;
    this.afterStop = false;
    if (length === 0) return;
    this.sentences++;
    this.sentenceWordsSquared += length * length;
    if (length < 9) this.shortSentences++;
    if (length > 40) this.longSentences++;
  }

  private startWord(kind: number, code: number): void {
    // Scripts without capitals lie above Armenian; in the others, a small letter follows an abbreviation.
    if (this.afterStop && (kind === Upper || (kind === Lower && code > 0x58f))) this.endSentence();
    this.afterStop = false;
    if (kind === Upper) this.capitalised++;
    else if (kind === Digit) this.numbers++;
  }

  private endWord(): void {
    if (this.wordLength === 0) return;
    this.words++;
    if (this.wordLength > 8) this.longWords++;
    if (this.tokens) this.distinctWords += this.tokens.add(this.hash);
    this.hash = WORD_SEED;
    this.wordLength = 0;
  }

  private readMark(text: string, at: number, end: number, kind: number): number {
    const code = text.charCodeAt(at);
    if (code === APOSTROPHE) {
      let run = 1;
      while (at + run < end && text.charCodeAt(at + run) === APOSTROPHE) run++;
      if (run > 2) this.bold++;
      else if (run === 2) this.italic++;
      if (run > 1) return at + run;
    } else if (code === AMPERSAND) {
      ENTITY.lastIndex = at;
      if (ENTITY.test(text) && ENTITY.lastIndex <= end) {
        if (text.startsWith("nbsp", at + 1)) this.fixedSpaces++;
        else if (text.startsWith("dash", at + 2)) this.marks[slotOf(text[at + 1] === "n" ? 0x2013 : 0x2014)]!++;
        return ENTITY.lastIndex;
      }
    } else if (kind === Ideograph) {
      if (this.afterStop) this.endSentence();
      this.hash = hashStep(WORD_SEED, code);
      this.wordLength = IDEOGRAPH_LETTERS;
      this.letters += IDEOGRAPH_LETTERS;
      this.lastCode = code;
      return at + 1;
    }
    if (at > 0 && at + 1 < end)
      this.checkSpacing(code, classOf(text.charCodeAt(at - 1)), classOf(text.charCodeAt(at + 1)));
    if (kind === Stop && this.words - this.sentenceStart > 2 && classOf(this.lastCode) !== Upper) this.afterStop = true;
    this.marks[slotOf(code)]!++;
    this.lastCode = code;
    return at + 1;
  }

  private checkSpacing(code: number, before: number, after: number): void {
    if (code === HYPHEN) {
      if (before === after && (before === Digit || before === Space)) this.hyphensForDashes++;
    } else if (code === 44 || code === 46) {
      if (before === Space || (before === Lower && after === Upper)) this.misspaced++;
    }
  }
}
