import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deniesBot } from "../../core/wikitext/bots.ts";
import { escapeText, pageLink } from "../../core/wikitext/escape.ts";
import { argumentsOf, linkTargets, sectionAt, templatesIn } from "../../core/wikitext/nodes.ts";
import { plainText } from "../../core/wikitext/plain-text.ts";
import { Markup, scanWikitext } from "../../core/wikitext/scan.ts";
import { wikitext } from "../fixtures/arbitrary.ts";

const NAMESPACES = new Set(["mall", "template"]);
const names = (text) => templatesIn(scanWikitext(text), NAMESPACES).map(({ name }) => name);

describe("the scanner", () => {
  test.each([
    ["{{a|{{B_c}}}}", ["a", "b c"]],
    ["{{ Mall: Üks <!-- x --> |1}}", ["üks"]],
    ["<!-- {{a}} --><nowiki>{{b}}</nowiki><math>{{c}}</math>", []],
    ["{{never closed {{a}}", ["a"]],
    ["{{a|<ref>}}</ref>}}", ["a"]],
  ])("finds the templates of %s", (text, expected) => {
    expect(names(text)).toEqual(expected);
  });

  test("splits arguments only at their own template's bars", () => {
    const scan = scanWikitext("{{a|[[b|c]]| Key = {{d|e}} |f<!-- | -->}}");
    expect(Object.fromEntries(argumentsOf(scan, 0))).toEqual({ 1: "[[b|c]]", key: "{{d|e}}", 2: "f" });
  });

  test("a section runs to the next heading that is not its own subsection", () => {
    const text = "lead\n== A ==\nx\n=== B ===\ny\n== C ==\nz";
    const { start, end } = sectionAt(scanWikitext(text), text.indexOf("x"));
    expect(text.slice(start, end)).toBe("== A ==\nx\n=== B ===\ny\n");
  });

  test("nodes lie inside their parents, whatever the text", () => {
    fc.assert(
      fc.property(wikitext, (text) => {
        const { count, start, end, next } = scanWikitext(text);
        for (let node = 0; node < count; node++) {
          expect(end[node]).toBeLessThanOrEqual(text.length);
          for (let child = node + 1; child < next[node]; child++) {
            expect(start[node] <= start[child] && end[child] <= end[node]).toBe(true);
          }
        }
      }),
    );
  });

  test("no depth of nesting overflows the stack", () => {
    expect(names(`${"{{a|".repeat(50_000)}${"}}".repeat(50_000)}`)).toHaveLength(50_000);
  });

  test("plain text is what a reader sees", () => {
    expect(plainText("'''A''' [[b|c]]<ref>d</ref> {{e}}[https://f.example g] [[Fail:H.jpg|i]]")).toBe("A c g");
  });
});

describe("quoting", () => {
  const decode = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

  test("escaped text holds no markup and reads as it did", () => {
    fc.assert(
      fc.property(wikitext, (text) => {
        const escaped = escapeText(text);
        expect(scanWikitext(escaped).count).toBe(0);
        expect(escaped).not.toMatch(/~|''|__|\||\n|:\/\/|^[*:=]/);
        expect(decode(escaped)).toBe(text.replace(/\s+/g, " ").trim());
      }),
    );
  });

  test("a link stays one link, whatever its title", () => {
    fc.assert(
      fc.property(wikitext, (title) => {
        const scan = scanWikitext(pageLink(title));
        expect([scan.count, scan.kind[0]]).toEqual([1, Markup.Link]);
      }),
    );
    expect(linkTargets(scanWikitext(pageLink("Kategooria:A")))).toEqual(["Kategooria:A"]);
  });
});

test.each([
  ["{{nobots}}", true],
  ["{{Template:NoBots}}", true],
  ["{{bots}}", false],
  ["{{bots|allow=all}}", false],
  ["{{bots|allow=none}}", true],
  ["{{bots|allow=Other}}", true],
  ["{{bots|allow=Other, My_Bot}}", false],
  ["{{bots|deny=all}}", true],
  ["{{bots|deny=none}}", false],
  ["{{bots| deny = Other,my bot }}", true],
  ["{{bots|deny=My Bot 2}}", false],
  ["{{bots|optout=all}}", true],
  ["{{bots|allow=all}} {{bots|deny=My Bot}}", true],
  ["<!-- {{nobots}} -->", false],
])("%s keeps the bot away: %s", (text, denied) => {
  expect(deniesBot(text, "My Bot", NAMESPACES)).toBe(denied);
});
