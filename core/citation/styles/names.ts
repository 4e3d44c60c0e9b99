/** The first is the default. */
export const STYLES = [
  "chicago",
  "chicago-notes",
  "apa",
  "mla",
  "bibtex",
  "ris",
  "csl-json",
  "cite-web",
  "netiviide",
] as const;

export type Style = (typeof STYLES)[number];
