export const Character = {
  Space: 1,
  /** A lower-case letter, or one of a script without case. */
  Lower: 2,
  Upper: 3,
  Digit: 4,
  /** A character of a script that is written without spaces. */
  Ideograph: 5,
  /** Ends a sentence. */
  Stop: 6,
  Other: 7,
} as const;

// Filled as characters are met: classifying all 65,536 would slow every start.
const classes = new Uint8Array(0x10000);
export const lowerCase = new Uint16Array(0x10000);

function learn(code: number): number {
  const character = String.fromCharCode(code);
  lowerCase[code] = character.toLowerCase().charCodeAt(0);
  let found: number = Character.Other;
  if (/[\s\u200b-\u200f]/.test(character)) found = Character.Space;
  else if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(character)) found = Character.Ideograph;
  else if (/\p{Lu}/u.test(character)) found = Character.Upper;
  else if (/[\p{L}\p{M}]/u.test(character)) found = Character.Lower;
  else if (/\p{Nd}/u.test(character)) found = Character.Digit;
  else if (/\p{Sentence_Terminal}/u.test(character)) found = Character.Stop;
  classes[code] = found;
  return found;
}

/** The class of a UTF-16 code unit. `lowerCase[code]` is valid after this call. */
export function classOf(code: number): number {
  return classes[code] || learn(code);
}
