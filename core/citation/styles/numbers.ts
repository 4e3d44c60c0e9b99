/** How many of its last digits the end of a range keeps, given its first page and how many digits differ. */
type RangeRule = (first: number, changed: number) => number;

export const RANGES = {
  /** 112–118 */
  whole: () => Infinity,
  /** 100–04, 112–18 */
  twoDigits: (_, changed) => Math.max(2, changed),
  /** 100–104, 101–8, 112–18 */
  chicago: (first, changed) => (first % 100 === 0 ? Infinity : Math.max(first % 100 < 10 ? 1 : 2, changed)),
} satisfies Record<string, RangeRule>;

const NUMERIC_RANGE = /^([a-z]*)(\d{1,9})-\1(\d{1,9})$/i;
const ROMAN_RANGE = /^[ivxlc]+-[ivxlc]+$/i;

function range(text: string, rule: RangeRule): string {
  const [, prefix, first, end] = NUMERIC_RANGE.exec(text) ?? [];
  if (!first || !end) return ROMAN_RANGE.test(text) ? text.replace("-", "–") : text;
  const last = first.slice(0, Math.max(0, first.length - end.length)) + end;
  if (last === first) return prefix + first;
  let shared = 0;
  while (last.length === first.length && last[shared] === first[shared]) shared++;
  const kept = rule(Number(first), last.length - shared);
  return `${prefix}${first}–${kept >= last.length ? prefix + last : last.slice(-kept)}`;
}

export const ranges = (numbers: string | undefined, rule: RangeRule = RANGES.whole) =>
  numbers?.replace(/[^, ]+/g, (text) => range(text, rule));

export const isSeveral = (numbers: string) => /[–,&]/.test(ranges(numbers)!);

/** "p. 5", "pp. 5–7", "vols. 1–2" */
export function labelled(label: "p" | "vol" | "Vol" | "no", numbers: string | undefined, rule?: RangeRule) {
  if (!numbers) return undefined;
  // "Part One" is its own label.
  if (/vol/i.test(label) && !/^[a-z]*\d[\w, &-]*$/i.test(numbers)) return numbers;
  const plural = label === "p" ? "pp" : `${label}s`;
  return `${isSeveral(numbers) ? plural : label}. ${ranges(numbers, rule)}`;
}

/** "2nd" for "2" or "2nd"; nothing for an edition in words. */
export function ordinal(edition: string): string | undefined {
  const digits = /^(\d+)(?:st|nd|rd|th)?$/.exec(edition)?.[1];
  if (!digits) return undefined;
  return digits + ((digits.at(-2) !== "1" && ["", "st", "nd", "rd"][Number(digits.at(-1))]) || "th");
}

export const editionOf = (edition: string | undefined) =>
  edition && ordinal(edition) ? `${ordinal(edition)} ed.` : edition;
