/** Lists of sources as people keep them: one a line, numbered, in Markdown, or as a spreadsheet's rows. */
import { statSync } from "node:fs";
import { resolve } from "node:path";
import Papa from "papaparse";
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

/** Without the punctuation and markup that follow it. A bracket stays if the address opened it. */
function bareAddress(written: string): string {
  const address = written.replace(/[.,;:!?'*]{1,9}$/, "");
  const opener = { ")": "(", "]": "[", "}": "{" }[address.at(-1)!];
  return opener && address.split(address.at(-1)!).length > address.split(opener).length
    ? bareAddress(address.slice(0, -1))
    : address;
}

const MARKER = /^(?:[-*•–]|\d{1,4}[.)]|\[\d{1,4}\])\s+/;
const ADDRESS = /https?:\/\/(?:(?![,;]https?:\/\/|\]\()[^\s<>"|`“”„«»]){1,4000}/gi;
const LONGEST_CELL = 20_000;
/** A line with more words is a sentence that happens to hold a link. */
const MOST_WORDS = 15;

function sourcesOfCell(cell: string, folder: string): string[] {
  const text = cell
    .slice(0, LONGEST_CELL)
    .trim()
    .replace(MARKER, "")
    .replace(/^"(.*)"$/, "$1");
  if (text === "" || fileAt(folder, text) || looksLikeFile(text)) return text ? [text] : [];
  const addresses = (text.match(ADDRESS) ?? []).map(bareAddress);
  // An old DOI may hold angle brackets, which would end an address.
  if (addresses.length > 0 && !(/^\S+<\S+$/.test(text) && isSource(text))) return addresses;
  return isSource(text)
    ? [text]
    : [...findDois(text), ...(text.match(/\bISBN[- \d:X]{10,24}|\barXiv:[\w./-]+/gi) ?? []).map((one) => one.trim())];
}

/** A table's row is one work: its DOI says most, and a bare host name, which may be only its site's, least. */
function sourcesOfRow(cells: string[], folder: string): string[] {
  const found = cells.flatMap((cell) => sourcesOfCell(cell, folder));
  const merit = (text: string) =>
    findDois(text).length > 0 ? 3 : text.includes("://") ? 1 : typedAddress(text) && !looksLikeFile(text) ? 0 : 2;
  return cells.length > 1 ? found.sort((a, b) => merit(b) - merit(a)).slice(0, 1) : found;
}

/** The rows of a table, if all but a title agree on a separator; else the lines, parted at tabs. */
function rowsOf(list: string): string[][] {
  for (const delimiter of ["\t", ";", ",", "|"]) {
    const rows = Papa.parse<string[]>(list, { delimiter, newline: "\n" }).data;
    const filled = rows.filter((cells) => cells.join("").trim() !== "");
    const table = filled.slice(
      Math.max(
        0,
        filled.findIndex((cells) => cells.length > 1),
      ),
    );
    const isEven =
      table.length > filled.length - 4 && table.every(({ length }) => length > 1 && length === table[0]!.length);
    // Addresses and DOIs hold these signs too, as in "/news,139377.html".
    const isOneSource = (cells: string[]) =>
      /^\S+\/\S*$/.test(cells[0]!) && /^(?!https?:|10\.)\S*\d\S*$/.test(cells[1]!) && !/\s/.test(cells.join(""));
    if (isEven && (delimiter === "\t" || !table.every(isOneSource))) return rows;
  }
  return list.split("\n").map((line) => line.split("\t"));
}

/** A list's sources, with its lines that hold none in their places, and the headings above them. */
export function readSourceList(list: string, folder: string) {
  const rows = rowsOf(list.replace(/\r\n?/g, "\n").replace(/^sep=.$/m, ""))
    .map((cells, at) => ({ line: cells.join(" ").trim(), cells, place: `line ${at + 1}` }))
    .filter(({ line }) => /[\p{L}\d]/u.test(line) && !/^(?:#|\/\/)/.test(line))
    .map((row) => ({ ...row, texts: sourcesOfRow(row.cells, folder) }));
  // One word with a slash is a mistyped source, not a heading.
  const first = Math.max(
    0,
    rows.findIndex(({ line, texts }) => texts.length > 0 || /^[^\s/]*\/\S+$/.test(line)),
  );
  const asSource = (text: string, place: string): Source => ({ text, path: fileAt(folder, text), place });
  const holding = rows.filter(({ texts }) => texts.length > 0);
  const brief = holding.filter(({ cells }) =>
    cells.some(
      (cell) => cell.split(" ").length <= (cells.length > 1 ? 3 : MOST_WORDS) && sourcesOfCell(cell, folder).length > 0,
    ),
  );
  return {
    sources: rows
      .slice(first)
      .flatMap(({ line, texts, place }) => (texts.length > 0 ? texts : [line]).map((text) => asSource(text, place))),
    headings: rows.slice(0, first).map(({ line, place }) => asSource(line, place)),
    /** The shares of lines that hold a source, and that hold little else. */
    shares: { holding: holding.length / (rows.length || 1), brief: brief.length / (rows.length || 1) },
  };
}
