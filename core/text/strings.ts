/** A copy, since a slice would keep its whole text alive. The shortest slices are copies already. */
export const detached = (text: string) => (text.length < 13 ? text : text.split("").join(""));

/** The text as it is, if its escapes are broken. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A list that is written as words with space between them. */
export const setOf = (words: string) => new Set(words.split(/\s+/));
