import { noBzip2, noChromium, noMediaWiki } from "./programs.ts";

const MISSING = [
  [noMediaWiki, "MediaWiki", "mediawiki php-sqlite3 php-cli"],
  [noChromium, "Chromium", "chromium"],
  [noBzip2, "bzip2", "bzip2"],
].filter(([missing]) => missing);

export function setup() {
  const notes = MISSING.map(
    ([, name, packages]) =>
      `SKIPPED: the tests that need ${name}. To run them: sudo apt-get install --no-install-recommends ${packages}`,
  ).join("\n");
  if (notes && process.env.SOEL_TEST_NO_SKIPS) throw new Error(notes);
  // Printed at the end, where it is seen.
  return () => notes && console.warn(`${notes}\n`);
}
