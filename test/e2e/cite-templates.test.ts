import fc from "fast-check";
import { Parser } from "htmlparser2";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { formatCitation } from "../../core/citation/styles/index.ts";
import { awkwardText, PAGE } from "../fixtures/works.ts";
import { startWiki } from "../servers/mediawiki.ts";
import { noMediaWiki } from "../servers/programs.ts";

/** Stand-ins that put the values where the real templates do: in a link's label, and in running text. */
const standIn = (url, title, site) => `<cite>[{{{${url}}}} {{{${title}}}}]</cite><samp>{{{${site}}}}</samp>`;
const TEMPLATES = [
  { title: "Mall:Cite web", text: standIn("url", "title", "website") },
  { title: "Mall:Netiviide", text: standIn("URL", "Pealkiri", "Väljaanne") },
];

/** Each citation's elements, link and two texts, as a reader gets them. */
function citationsIn(html) {
  const citations = [];
  let inside;
  new Parser({
    onopentag(name, { href }) {
      if (name === "cite") citations.push({ elements: [], cite: "", samp: "" });
      if (name === "cite" || name === "samp") inside = name;
      else if (inside) citations.at(-1).elements.push(`${name} ${decodeURIComponent(href)}`);
    },
    ontext(text) {
      if (inside) citations.at(-1)[inside] += text.replaceAll("\u00a0", " ");
    },
    onclosetag(name) {
      if (name === inside) inside = undefined;
    },
  }).end(html);
  return citations;
}

describe.skipIf(noMediaWiki)("citation templates in a real MediaWiki", () => {
  let wiki;
  beforeAll(async () => {
    wiki = await startWiki({ pages: TEMPLATES });
  });
  afterAll(() => wiki?.stop());

  test.each(["cite-web", "netiviide"])("in %s, text shows as itself and the link is whole", async (style) => {
    const printable = (text) =>
      text
        .replace(/[\u007f\ufdd0]/g, "")
        .replace(/[\s\u0085]+/g, " ")
        .trim();
    const texts = [...fc.sample(awkwardText, 300), "ISBN 9780000000002", "RFC 1"].filter(printable);
    const urlOf = (text) => `https://example.org/${text.replaceAll("%", "%25")}/`;
    const calls = texts.map((text) =>
      formatCitation({ ...PAGE, title: text, container: text, url: urlOf(text) }, style),
    );
    const page = `${calls.map((call) => `<ref>${call}</ref>`).join("\n")}\n<references />`;
    await wiki.edit(style, page);
    expect(await wiki.text(style)).toBe(page);
    expect(citationsIn(await wiki.html(style))).toEqual(
      texts.map((text) => ({
        elements: [`a ${decodeURIComponent(printable(urlOf(text)))}`],
        cite: printable(text),
        samp: printable(text),
      })),
    );
  });
});
