/** Lists of sources as people keep them: one a line, numbered, in Markdown, or as a spreadsheet's rows. */
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { findDois, parseIdentifier } from "../../core/citation/identifiers.ts";
import { typedAddress } from "../actions/cite.ts";

export interface Source {
  text: string;
  /** The file that it names, if there is one. */
  path: string | undefined;
  /** Its content, if that has been read already. */
  bytes?: Uint8Array;
  /** Where it stands in a list. */
  place?: string;
}

export function fileAt(folder: string, name: string): string | undefined {
  try {
    return statSync(resolve(folder, name)).isDirectory() ? undefined : resolve(folder, name);
  } catch {
    return undefined;
  }
}

/** "report.pdf" would pass for a host name. */
export const looksLikeFile = (text: string) =>
  /^[.~/]|^[^:/]+(?:\/[^./]+)*\.(?:x?html?|pdf|txt|md|csv|tsv|gz|br|bz2)$/i.test(text) && !/^[^/]+\.\w+\//.test(text);

function isSource(text: string): boolean {
  try {
    return parseIdentifier(text) !== undefined || typedAddress(text) !== undefined;
  } catch {
    // A mistyped ISBN, which is reported in its turn.
    return true;
  }
}

/** Without the punctuation that follows it. A bracket stays if the address opened it. */
function bareAddress(written: string): string {
  const address = written.replace(/[.,;:!?'”]{1,9}$/, "");
  return address.split(")").length > address.split("(").length && address.endsWith(")")
    ? bareAddress(address.slice(0, -1))
    : address;
}

const MARKER = /^(?:[-*•–]|\d{1,4}[.)]|\[\d{1,4}\])\s+/;
const ADDRESS = /https?:\/\/(?:(?![,;]https?:\/\/|\]\()[^\s<>"|]){1,4000}/gi;
const LONGEST_LINE = 20_000;

function sourcesOfCell(cell: string, folder: string): string[] {
  const text = cell.trim().replace(/^"(.*)"$/, "$1");
  if (text === "" || fileAt(folder, text) || looksLikeFile(text)) return text ? [text] : [];
  const addresses = (text.match(ADDRESS) ?? []).map(bareAddress);
  if (addresses.length > 0 && !(/^\S+<\S+$/.test(text) && isSource(text))) return addresses;
  return isSource(text)
    ? [text]
    : [...findDois(text), ...(text.match(/\bISBN[- \d:X]{10,24}|\barXiv:[\w./-]+/gi) ?? []).map((one) => one.trim())];
}

/** The sources of a list, and its lines that hold none. A table's separator is the one that its header has too. */
export async function readSourceList(list: string, folder: string) {
  const lines = list
    .split(/\r\n?|\n/)
    .map((line, at) => ({ line: line.slice(0, LONGEST_LINE).trim(), place: `line ${at + 1}` }));
  const filled = lines.filter(({ line }) => /[\p{L}\d]/u.test(line) && !/^(?:#|\/\/|sep=.$)/.test(line));
  const holdsSource = (line: string) =>
    /https?:|10\.\d{4}/.test(line) ||
    line.split(/[\t,;|]/).some((cell) => sourcesOfCell(cell.replace(MARKER, ""), folder).length > 0);
  const first = filled.findIndex(
    ({ line }) => holdsSource(line) || sourcesOfCell(line.replace(MARKER, ""), folder).length > 0,
  );
  const [header = "", row = ""] = [filled[first - 1]?.line, filled[first]?.line];
  const delimiter = ["\t", ";", ",", "|"].find((sign) => header.includes(sign) && row.includes(sign)) ?? "\t";
  const { default: Papa } = await import("papaparse");
  const [sources, others]: [Source[], typeof filled] = [[], []];
  for (const { line, place } of filled.slice(Math.max(0, first))) {
    const cells = Papa.parse<string[]>(line.replace(MARKER, ""), { delimiter }).data[0] ?? [];
    const found = cells.flatMap((cell) => sourcesOfCell(cell, folder));
    const texts = found.length > 0 ? found : line.split(/[,;]/).flatMap((cell) => sourcesOfCell(cell, folder));
    for (const text of texts) sources.push({ text, path: fileAt(folder, text), place });
    if (texts.length === 0) others.push({ line, place });
  }
  return { sources, others, headings: filled.slice(0, Math.max(0, first)) };
}
