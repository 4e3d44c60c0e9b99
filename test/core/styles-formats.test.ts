import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatBibliography, formatCitation, STYLES } from "../../core/citation/styles/index.ts";
import { awkwardText, PAGE, WORKS } from "../fixtures/works.ts";

const awkwardWork = fc
  .tuple(fc.constantFrom(...Object.values(WORKS)), fc.array(awkwardText, { minLength: 6, maxLength: 6 }))
  .map(([work, [title, container, family, given, other, path]]) => ({
    ...work,
    title,
    container,
    authors: [{ family, given }, { literal: other }],
    ...Object.fromEntries(["publisher", "pages", "edition", "doi", "date", "language"].map((field) => [field, other])),
    url: `https://example.org/${path}`,
  }));
const forAwkward = (style, check) => fc.assert(fc.property(awkwardWork, (work) => check(formatCitation(work, style))));

test.each(STYLES)("%s leaves no gap where a field is missing", (style) => {
  const bare = Object.values(WORKS).map(({ type }) => ({ type, title: " ", authors: [{ literal: "" }], volume: "" }));
  expect(formatBibliography([...Object.values(WORKS), ...bare], style)).not.toMatch(
    /undefined|false|NaN|“”|\(\)|= \{\}/,
  );
  expect(formatBibliography([], style)).toBe(style === "csl-json" ? "[]" : "");
});

test.each(["chicago", "chicago-notes", "apa", "mla"])("%s is one line of printable text", (style) => {
  forAwkward(style, (text) => void expect(text).not.toMatch(/[\p{Cc}\p{Zl}\p{Noncharacter_Code_Point}]/u));
});

describe("BibTeX", () => {
  test("an article", () => {
    const authors = [...WORKS.particles.authors.slice(0, 1), WORKS.suffixes.authors[0], { literal: "Sift and Sons" }];
    expect(formatCitation({ ...WORKS.article, authors, title: "筛子 {50%} & $5_a \\x" }, "bibtex")).toBe(
      String.raw`@article{proef2019,
  author = {van der Proef, Sven A. and Sample, Jr., John Quincy and {Sift and Sons}},
  title = {{筛子 \textbraceleft{}50\%\textbraceright{} \& \$5\_a \textbackslash{}x}},
  journal = {Journal of test data},
  volume = {12},
  number = {3},
  pages = {112--118},
  year = {2019},
  month = mar,
  doi = {10.5555/test.1},
  language = {en},
}`,
    );
  });

  test("no text can leave its field, or act as TeX", () => {
    forAwkward("bibtex", (text) => {
      const [head, ...lines] = text.split("\n");
      expect([head, lines.pop()]).toEqual([expect.stringMatching(/^@[a-z]+\{[a-z\d]+,$/), "}"]);
      for (const line of lines) {
        const isVerbatim = /^ {2}(url|doi) /.test(line);
        const plain = isVerbatim ? line.replace(/[%&#$_~^]/g, "") : line.replace(/\\text[a-z]+\{\}|\\[%&#$_]/g, "");
        expect(plain).toMatch(/^ {2}[a-z]+ = \{(?:[^{}\\%&#$_~^]|\{[^{}\\%&#$_~^]*\})*\},$/);
      }
    });
  });

  test("keys are unique", () => {
    const keys = formatBibliography(Object.values(WORKS), "bibtex")
      .match(/^@.*/gm)
      .map((head) => head.split("{")[1]);
    expect(new Set(keys).size).toBe(Object.keys(WORKS).length);
  });
});

describe("RIS", () => {
  test("a chapter", () => {
    expect(formatCitation(WORKS.chapter, "ris").split("\n")).toEqual([
      ...["TY  - CHAP", "AU  - Doe, Jane", "A2  - Mustermann, Erika", "A2  - Pérez Ejemplo, Juan"],
      ...["TI  - A history of sieves", "T2  - The handbook of examples", "PY  - 2019", "DA  - 2019", "SP  - 101"],
      ...["EP  - 108", "PB  - Example Press", "SN  - 9780000000002", "LA  - en", "ER  - "],
    ]);
  });

  test("no text can start a tag", () => {
    forAwkward("ris", (text) => {
      const lines = text.split(/[\n\r\u0085\u2028]/);
      expect(lines.filter((line) => !/^[A-Z][A-Z2] {2}- ./.test(line))).toEqual(["ER  - "]);
      expect(lines.filter((line) => line.startsWith("TY"))).toHaveLength(1);
    });
  });
});

test("CSL JSON is one array, in which only a preprint is an `article`", () => {
  expect(JSON.parse(formatBibliography([WORKS.preprint, WORKS.report], "csl-json"))).toMatchObject([
    { id: "doe2019history", type: "article", number: "arXiv:1903.00000", URL: "https://arxiv.org/abs/1903.00000" },
    { id: "doe2019history-2", type: "document", issued: { "date-parts": [[2019, 3, 5]] } },
  ]);
});

describe("wiki templates", () => {
  const DOE = "|last=Doe |first=Jane";
  const TITLE = "A history of sieves";
  const ONLINE = "|url=https://example.org/sieves";
  const EDITORS = "|editor-last1=Mustermann |editor-first1=Erika |editor-last2=Pérez Ejemplo |editor-first2=Juan";
  const PRINTED = "|publisher=Example Press |pages=101–108 |isbn=9780000000002";

  test.each([
    [
      "page of a month",
      `cite web ${DOE} |date=September 2019 |title=${TITLE} ${ONLINE} |website=Example Site |access-date=2026-01-02`,
    ],
    ["saved page", `citation ${DOE} |date=2019-03-05 |mode=cs1 |title=${TITLE} |work=Example Site`],
    [
      "article with a number",
      `cite journal ${DOE} |date=2019-03-05 |title=${TITLE} |journal=Journal of test data |volume=12 |issue=3 |page=e1234 |doi=10.5555/test.1`,
    ],
    ["preprint", `cite arXiv ${DOE} |date=2019-03-05 |title=${TITLE} |eprint=1903.00000`],
    [
      "paper",
      `cite conference ${DOE} ${EDITORS} |date=2019 |title=${TITLE} |book-title=Proceedings of the Test Conference ${PRINTED}`,
    ],
    ["chapter", `cite book ${DOE} ${EDITORS} |date=2019 |chapter=${TITLE} |title=The handbook of examples ${PRINTED}`],
    [
      "second edition",
      `cite book ${DOE} |date=2019 |title=${TITLE} |edition=2nd |publisher=Example Press |isbn=9780000000002`,
    ],
  ])("cite-web: %s", (name, expected) => {
    expect(formatCitation(WORKS[name], "cite-web")).toBe(`{{${expected}}}`);
  });

  test("cite-web does not cut an organisation or a Japanese name in two", () => {
    const work = WORKS["Japanese name"];
    expect(formatCitation({ ...work, authors: [...work.authors, { literal: "Test Team" }] }, "cite-web")).toMatch(
      /\|author1=見本太郎 \|last2=Doe \|first2=Jane \|author3=Test Team .*\|language=ja\}\}$/,
    );
  });

  test("netiviide speaks Estonian, and uses only templates that Vikipeedia has", () => {
    expect(formatCitation(WORKS["page of a month"], "netiviide")).toBe(
      `{{Netiviide |Autor=Jane Doe |URL=https://example.org/sieves |Pealkiri=${TITLE} |Väljaanne=Example Site |Aeg=september 2019 |Kasutatud=2026-01-02 |Keel=inglise}}`,
    );
    expect(formatCitation(WORKS.Estonian, "netiviide")).not.toContain("Keel");
    const names = formatBibliography(Object.values(WORKS), "netiviide").match(/(?<=^\{\{)[^|]+(?= )/gm);
    expect([...new Set(names)].sort()).toEqual(["Netiviide", "citation", "cite book", "cite journal"]);
  });

  test("ordinary titles and addresses stay readable", () => {
    const title = `Q&A: it's 10:30, "p < 0.05" and x = y_1 ~ 5!`;
    const url = "https://example.org/~o'neil/a_b?x=1&y=%C3%B5#top";
    expect(formatCitation({ ...PAGE, title, url }, "cite-web")).toContain(`|title=${title} |url=${url} |`);
  });

  test.each(["cite-web", "netiviide"])("no text can break out of %s", (style) => {
    forAwkward(style, (text) => {
      expect(text).toMatch(/^\{\{[a-zA-Z ]+(?: \|[\wä-]+=[^{}[\]|\n]+)*\}\}$/);
      expect(text).not.toMatch(/<[a-z/!]|''|~~~|__/i);
    });
  });
});
