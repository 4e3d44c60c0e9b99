import { isFamilyFirst, surnameOf, wholeName } from "../name-parts.ts";
import type { Name, PersonName } from "../work.ts";
import { joined } from "./punctuation.ts";

/** How a style writes a person. */
export interface NameForm {
  /** "Jane" as "J." */
  initials?: true;
  /** "Burg, Sven van der", not "van der Burg, Sven". */
  particleLast?: true;
}

/** "J.R.R." gives "J. R. R.", and "Logan C" "Logan C." */
const spacedInitials = (given: string) =>
  given.replace(/(?<=(?<!\p{L})\p{Lu}\.)(?=\p{Lu})/gu, " ").replace(/(?<=(?:^| )\p{Lu})(?= |$)/gu, ".");

function initialsOf(word: string): string {
  if (!/\p{Lu}/u.test(word)) return word;
  if (/^\p{Lu}{2}$/u.test(word)) return [...word].map((letter) => `${letter}.`).join(" ");
  return joined("-", ...word.split("-").map((part) => part.match(/\p{Lu}\p{M}*/u)?.[0].concat(".")));
}

function givenOf({ given = "" }: PersonName, form: NameForm): string {
  const spaced = spacedInitials(given);
  return form.initials ? spaced.split(" ").map(initialsOf).join(" ") : spaced;
}

const isPerson = (name: Name): name is PersonName => !("literal" in name) && !isFamilyFirst(name);
const curlApostrophes = (text: string) => text.replaceAll("'", "’");

/** "Jane Doe" */
export const natural = (name: Name, form: NameForm) =>
  curlApostrophes(wholeName(isPerson(name) ? { ...name, given: givenOf(name, form) } : name));

/** "Doe, Jane" */
export function inverted(name: Name, form: NameForm): string {
  if (!isPerson(name) || !name.given) return natural(name, form);
  const given = givenOf(name, form);
  const parts = form.particleLast
    ? [name.family, joined(" ", given, name["non-dropping-particle"])]
    : [surnameOf(name), given];
  return curlApostrophes(joined(", ", ...parts, name.suffix));
}

/** "A and B", "A, B, and C". Two names take a comma too when the first is inverted. */
export function listed(names: string[], and: string, commaForTwo: boolean): string {
  if (names.length < 2) return names.join("");
  return `${names.slice(0, -1).join(", ")}${names.length > 2 || commaForTwo ? "," : ""} ${and} ${names.at(-1)}`;
}

/** The rule of Chicago and MLA: more than `most` names are cut to `kept` and "et al." */
export interface ListRule extends NameForm {
  most: number;
  kept: number;
}

/** With `leading`, the names open an entry and the first is inverted. */
export function nameList(names: Name[], rule: ListRule, leading: boolean): string {
  const isCut = names.length > rule.most;
  const shown = names
    .slice(0, isCut ? rule.kept : undefined)
    .map((name, index) => (leading && index === 0 ? inverted : natural)(name, rule));
  const takesComma = leading && names.some(isPerson);
  if (!isCut) return listed(shown, "and", takesComma);
  return `${shown.join(", ")}${shown.length > 1 || leading ? "," : ""} et al.`;
}
