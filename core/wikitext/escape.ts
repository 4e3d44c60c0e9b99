const asEntity = (character: string) => `&#${character.codePointAt(0)};`;
const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** Text that shows as itself anywhere in a page: in a line, a table cell or a template's argument. */
export function escapeText(text: string): string {
  return oneLine(text)
    .replace(/[[\]{}|<>&'~=_!]|^[*#:;-]|:(?=\S)/g, asEntity)
    .replace(/\b(ISBN|RFC|PMID) /g, "$1&#32;");
}

/** A link to a page. The leading colon keeps a category, file or language prefix from taking effect. */
export function pageLink(title: string, label = title): string {
  const target = oneLine(title).replace(/[[\]{}|<>&'~=!]/g, asEntity);
  return `[[:${target}${label === title ? "" : `|${escapeText(label)}`}]]`;
}
