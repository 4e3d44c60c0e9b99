/**
 * Compares the four prose styles with citeproc on the official style files.
 * `--write` stores citeproc's entries for the tests, `--show` prints those that differ, `--seed=N` draws another mix.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import CSL from "citeproc";
import { formatBibliography, formatCitation } from "../../core/citation/styles/index.ts";
import { BIBLIOGRAPHY, randomWorks, WORKS } from "../fixtures/works.ts";

const FOLDER = join(process.env.SOEL_BENCH_DATA ?? "../shared/data", "citation/csl");
const FIXTURE = join(import.meta.dirname, "../fixtures/citeproc.json");
const FILES = {
  chicago: "chicago-author-date.csl",
  "chicago-notes": "chicago-notes-bibliography.csl",
  apa: "apa.csl",
  mla: "modern-language-association.csl",
};
const RANDOM_WORKS = 1000;

const { values: options } = parseArgs({
  options: {
    write: { type: "boolean" },
    show: { type: "boolean" },
    locale: { type: "string" },
    seed: { type: "string", default: "2014" },
  },
});

const term = (name, text, form = "long") => `<term name="${name}" form="${form}">${text}</term>`;
const counted = (one, many) => `<single>${one}</single><multiple>${many}</multiple>`;
const months = (names, form) =>
  names.split(" ").map((name, index) => term(`month-${String(index + 1).padStart(2, "0")}`, name, form));

/** citeproc comes without a locale. These are the words that such works need; `--locale=FILE` takes CSL's own file. */
const LOCALE = `<locale xmlns="http://purl.org/net/xbiblio/csl" version="1.0" xml:lang="en-US">
  <style-options punctuation-in-quote="true"/>
  <date form="text"><date-part name="month" suffix=" "/><date-part name="day" suffix=", "/><date-part name="year"/></date>
  <date form="numeric"><date-part name="year"/></date>
  <terms>${[
    ...["accessed", "and", "from", "in", "preprint", "retrieved"].map((word) => term(word, word)),
    ...Object.entries({ "open-quote": "“", "close-quote": "”", "open-inner-quote": "‘", "close-inner-quote": "’" }).map(
      ([name, mark]) => term(name, mark),
    ),
    ...["st", "nd", "rd"].flatMap((end, at) => [term(`ordinal-0${at + 1}`, end), term(`ordinal-1${at + 1}`, "th")]),
    term("ordinal", "th"),
    term("et-al", "et al."),
    term("page-range-delimiter", "–"),
    term("no date", "n.d.", "short"),
    term("edition", "ed.", "short"),
    term("editor", counted("editor", "editors")),
    term("editor", counted("ed.", "eds."), "short"),
    term("editor", "edited by", "verb"),
    term("issue", counted("no.", "nos."), "short"),
    term("page", counted("p.", "pp."), "short"),
    term("volume", counted("vol.", "vols."), "short"),
    ...months("January February March April May June July August September October November December", "long"),
    ...months("Jan. Feb. Mar. Apr. May June July Aug. Sept. Oct. Nov. Dec.", "short"),
  ].join("")}</terms>
</locale>`;

/** Gives citeproc's bibliography for some works, which it reads as our own CSL JSON. */
function citeprocFor(file) {
  const path = join(FOLDER, file);
  if (!existsSync(path)) throw new Error(`${path} is missing; set SOEL_BENCH_DATA to the folder above citation/csl`);
  const locale = options.locale ? readFileSync(options.locale, "utf8") : LOCALE;
  const items = [];
  const system = { retrieveLocale: () => locale, retrieveItem: (id) => items[id] };
  const engine = new CSL.Engine(system, readFileSync(path, "utf8"));
  engine.setOutputFormat("text");
  return (works) => {
    const ids = works.map((work) => {
      const id = String(items.length);
      items.push({ ...JSON.parse(formatCitation(work, "csl-json"))[0], id });
      return id;
    });
    engine.updateItems([]);
    engine.updateItems(ids);
    return engine.makeBibliography()[1].join("").trim();
  };
}

function agreement(lists, style, citeproc) {
  let [same, all] = [0, 0];
  for (const works of lists) {
    const theirs = citeproc(works).split("\n");
    for (const [index, ours] of formatBibliography(works, style).split("\n").entries()) {
      all++;
      if (ours === theirs[index]) same++;
      else if (options.show) console.log(`${style}\n  citeproc: ${theirs[index]}\n  soel:     ${ours}`);
    }
  }
  return `${same} of ${all} (${((100 * same) / all).toFixed(1)}%)`;
}

const singly = (works) => works.map((work) => [work]);
const fixture = {};
const table = {};
for (const [style, file] of Object.entries(FILES)) {
  const citeproc = citeprocFor(file);
  table[style] = {
    "written works": agreement(singly(Object.values(WORKS)), style, citeproc),
    "sorted list": agreement([BIBLIOGRAPHY], style, citeproc),
    "random mix": agreement(singly(randomWorks(RANDOM_WORKS, Number(options.seed))), style, citeproc),
  };
  fixture[style] = {
    works: Object.fromEntries(Object.entries(WORKS).map(([name, work]) => [name, citeproc([work])])),
    bibliography: citeproc(BIBLIOGRAPHY),
  };
}
console.table(table);
if (options.write) writeFileSync(FIXTURE, `${JSON.stringify(fixture, undefined, 2)}\n`);
