import type { Work } from "../work.ts";
import { apa } from "./apa.ts";
import { bibtex } from "./bibtex.ts";
import { chicago, chicagoNotes } from "./chicago.ts";
import { cslJson } from "./csl-json.ts";
import { inOrder, type ProseStyle, written } from "./entry.ts";
import { keyed } from "./keys.ts";
import { mla } from "./mla.ts";
import type { Style } from "./names.ts";
import { ris } from "./ris.ts";
import { tidy } from "./tidy.ts";
import { citeWeb, netiviide } from "./wikipedia.ts";

export { STYLES, type Style } from "./names.ts";

const prose = (style: ProseStyle) => (works: Work[]) =>
  written(inOrder(works, style).map(({ entry }) => entry)).join("\n");

/** For the formats that have no order of their own. */
const byAuthor = (works: Work[]) => inOrder(works, chicago).map(({ work }) => work);

const WRITERS: Record<Style, (works: Work[]) => string> = {
  chicago: prose(chicago),
  "chicago-notes": prose(chicagoNotes),
  apa: prose(apa),
  mla: prose(mla),
  bibtex: (works) => keyed(byAuthor(works)).map(bibtex).join("\n\n"),
  ris: (works) => byAuthor(works).map(ris).join("\n\n"),
  "csl-json": (works) => cslJson(keyed(byAuthor(works))),
  "cite-web": (works) => byAuthor(works).map(citeWeb).join("\n"),
  netiviide: (works) => byAuthor(works).map(netiviide).join("\n"),
};

/** Plain text without a final newline. Works that differ only in the day they were read appear once. */
export function formatBibliography(works: readonly Work[], style: Style): string {
  const distinct = new Map(works.map(tidy).map((work) => [JSON.stringify({ ...work, accessed: undefined }), work]));
  return WRITERS[style]([...distinct.values()]);
}

export const formatCitation = (work: Work, style: Style): string => formatBibliography([work], style);
