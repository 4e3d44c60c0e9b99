const MONTHS = "January February March April May June July August September October November December".split(" ");

/** The year, month and day, as far as the date goes. */
export const dateParts = (date: string) => date.split("-").map(Number);

export const yearOf = (date: string | undefined) => date && String(dateParts(date)[0]);

export const monthOf = (date: string | undefined) => (date ? MONTHS[dateParts(date)[1]! - 1] : undefined);

const dayOf = (date: string | undefined) => (date ? dateParts(date)[2] : undefined);

const spaced = (...parts: (string | number | undefined)[]) => parts.filter(Boolean).join(" ");

/** "March 5" */
export const monthAndDay = (date: string | undefined) => spaced(monthOf(date), dayOf(date));

/** "March 2019" */
export const monthAndYear = (date: string | undefined) => spaced(monthOf(date), yearOf(date));

/** "March 5, 2019" */
export const monthFirst = (date: string | undefined) =>
  dayOf(date) ? `${monthAndDay(date)}, ${yearOf(date)}` : monthAndYear(date);

/** "5 Mar. 2019" */
export function dayFirst(date: string | undefined): string {
  const month = monthOf(date)?.replace(/^(Sept|...)..+/, "$1.");
  return spaced(dayOf(date), month, yearOf(date));
}
