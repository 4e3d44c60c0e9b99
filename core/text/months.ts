/** Month names in any language, from the runtime's own locale data. */

/** Tried in this order when a text does not say what language it is in, or says so wrongly. */
const COMMON_LANGUAGES = ["en", "de", "et", "fr", "es", "it", "pt", "nl", "ru"];

/** Spellings that the locale data lacks. Estonian dates take the adessive: "5. märtsil". */
const EXTRA: Record<string, (name: string, month: number) => string[]> = {
  de: (_, month) => [["jänner", "jän"], ["feber"], ["maerz", "mrz"]][month - 1] ?? [],
  en: (_, month) => (month === 9 ? ["sept"] : []),
  es: (_, month) => (month === 9 ? ["setiembre", "sep"] : []),
  et: (name) => ["l", "st", ""].map((ending) => name.replace(/er$/, "r").replace(/i?$/, `i${ending}`)),
};

const tables = new Map<string, Map<string, number>>();

function monthsIn(language: string): Map<string, number> {
  let table = tables.get(language);
  if (table) return table;
  table = new Map();
  for (const month of Intl.DateTimeFormat.supportedLocalesOf(language).length > 0 ? (["long", "short"] as const) : []) {
    // With a day, a name is inflected as it is in dates.
    for (const day of [{ day: "numeric" } as const, {}]) {
      const format = new Intl.DateTimeFormat(language, { month, ...day, calendar: "gregory", timeZone: "UTC" });
      for (let number = 1; number <= 12; number++) {
        const part = format.formatToParts(Date.UTC(2001, number - 1, 15)).find(({ type }) => type === "month");
        const name = part?.value.toLowerCase().match(/[\p{L}\p{M}]{3,}/u)?.[0];
        if (name) for (const form of [name, ...(EXTRA[language]?.(name, number) ?? [])]) table.set(form, number);
      }
    }
  }
  tables.set(language, table);
  return table;
}

/** From 1, for a month's name or its abbreviation. `language` is two or three letters, or empty. */
export function monthNumber(word: string, language: string): number | undefined {
  const name = word.toLowerCase();
  let month = language === "" ? undefined : monthsIn(language).get(name);
  for (let at = 0; month === undefined && at < COMMON_LANGUAGES.length; at++) {
    month = monthsIn(COMMON_LANGUAGES[at]!).get(name);
  }
  return month;
}
