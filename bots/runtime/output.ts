import { once } from "node:events";

/** Quoted text must not steer the terminal. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");

export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Prints one result: `data` as a JSON line, or else the text for people. */
export function show(json: boolean | undefined, data: object, text: string): Promise<void> {
  return write(`${json ? JSON.stringify(data) : printable(text)}\n`);
}

/** Pads cells into columns; a column of numbers goes to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]!.length), 0));
  const numeric = widths.map((_, column) => rows.slice(1).every((row) => /^[\d.,%]*$/.test(row[column]!)));
  return rows.map((row) =>
    row
      .map((cell, column) => (numeric[column] ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!)))
      .join("  ")
      .trimEnd(),
  );
}
