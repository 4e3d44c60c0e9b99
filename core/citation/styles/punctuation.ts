export type Part = string | false | undefined;

// Closing quotation marks travel as noncharacters, which no tidied text has: a full stop moves inside them, but not
// inside an apostrophe.
const CLOSE_DOUBLE = "\ufdd0";
const CLOSE_SINGLE = "\ufdd1";
const QUOTES = [
  ["“", CLOSE_DOUBLE],
  ["‘", CLOSE_SINGLE],
] as const;

/** The text as it is printed. */
export const finished = (text: string) => text.replaceAll(CLOSE_DOUBLE, "”").replaceAll(CLOSE_SINGLE, "’");

/** Ends a text with a full stop or comma, in the American way: inside quotation marks, and never doubled. */
export function closed(text: string, mark: "." | ","): string {
  let end = text.length;
  while (text[end - 1] === CLOSE_DOUBLE || text[end - 1] === CLOSE_SINGLE) end--;
  if (end === 0 || (mark === "." ? ".?!:;" : ",").includes(text[end - 1]!)) return text;
  return text.slice(0, end) + mark + text.slice(end);
}

const present = (parts: Part[]) => parts.filter((part): part is string => Boolean(part));

export const joined = (separator: string, ...parts: Part[]) => present(parts).join(separator);

export const withCommas = (...parts: Part[]) =>
  present(parts)
    .map((part, index, all) => (index < all.length - 1 ? closed(part, ",") : part))
    .join(" ");

export const sentences = (...parts: Part[]) => joined(" ", ...present(parts).map((part) => closed(part, ".")));

export const bracketed = (text: Part) => text && `(${text})`;

/** Leaves "arXiv" and "eLife" as they are. */
export const capitalised = (text: string | undefined) =>
  text?.replace(/^\p{Ll}(?!\S*\p{Lu})/u, (letter) => letter.toUpperCase());

/** Where each quotation opens, and where it closes. */
function quotations(text: string): Map<number, "opens" | "closes"> {
  const paired = new Map<number, "opens" | "closes">();
  const open = { single: [] as number[], double: [] as number[] };
  for (const { 0: mark, index } of text.matchAll(/["“”'‘’]/g)) {
    const [own, other] = `"“”`.includes(mark) ? [open.double, open.single] : [open.single, open.double];
    const [before = " ", after = " "] = [text[index - 1], text[index + 1]];
    const startsWord = " ([—–/".includes(before) || other.at(-1) === index - 1;
    // As in "the '90s".
    const isElision = own === open.single && /^\d\ds/.test(text.slice(index + 1, index + 4));
    if (startsWord && !isElision && after !== " " && !"”’".includes(mark)) own.push(index);
    else if (own.length > 0 && !"“‘".includes(mark) && !/[\p{L}\d]/u.test(after)) {
      const start = own.pop()!;
      paired.set(start, "opens").set(index, "closes");
      while (other.length > 0 && other.at(-1)! > start) other.pop();
    }
  }
  return paired;
}

/** Curls apostrophes and quotation marks, which alternate between double and single as they nest. */
export function curled(text: string, outerDepth = 0): string {
  const paired = quotations(text);
  let depth = outerDepth;
  return text.replace(/["“”'‘’]/g, (mark, index: number) => {
    const role = paired.get(index);
    if (!role) return mark === "'" ? "’" : mark;
    return role === "opens" ? QUOTES[depth++ % 2]![0] : QUOTES[--depth % 2]![1];
  });
}

export const quoted = (text: string) => text && `“${curled(text, 1)}${CLOSE_DOUBLE}`;
