import { InputError } from "../model/errors.ts";
import { type Fields, flagField, listField, required, textField, wordField } from "../model/fields.ts";
import { DateForm, findDates } from "../text/dates.ts";

export interface WebPage {
  html: string;
  url?: string | undefined;
}

/** A field that is null or missing is not labelled. `authors: []` and `undated: true` say that the page has none. */
export interface LabelledPage extends WebPage {
  title?: string | null | undefined;
  authors?: string[] | null | undefined;
  date?: string | null | undefined;
  undated?: boolean | undefined;
}

export function readWebPage(fields: Fields): WebPage {
  return { html: required(textField(fields, "html"), "html"), url: wordField(fields, "url") };
}

function dateField(fields: Fields): string | undefined {
  const written = wordField(fields, "date");
  if (written === undefined || /^\d{4}(?:-(?:0[1-9]|1[0-2]))?$/.test(written)) return written;
  const [first, second] = findDates(written.slice(0, 100), "");
  if (first && second?.form !== DateForm.Swapped) return first.date;
  const problem = first ? "may have the day or the month first" : "is no date";
  throw new InputError(`"date" must be written as YYYY-MM-DD; "${written.slice(0, 40)}" ${problem}`);
}

export function readLabelledPage(fields: Fields): LabelledPage {
  const labels = { title: wordField(fields, "title"), authors: listField(fields, "authors"), date: dateField(fields) };
  const undated = flagField(fields, "undated");
  if (undated && labels.date) throw new InputError('a page cannot have a "date" and be "undated"');
  return { ...readWebPage(fields), ...labels, undated };
}
