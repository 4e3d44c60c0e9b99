import { describe, expect, test } from "vitest";
import { GOOD } from "../fixtures/articles.ts";
import { BOT } from "../servers/mediawiki.ts";
import { noMediaWiki } from "../servers/programs.ts";
import { NOMINATIONS, STOP_PAGE, useVikipeedia } from "./vikipeedia.ts";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().replace(/\.\d+/, "");
const withTalk = (title, ...history) => [
  { title, text: GOOD },
  { title: `Arutelu:${title}`, history },
];
const SPOILT = `${GOOD}\nJama.`;

describe.skipIf(noMediaWiki)("which articles are tagged", () => {
  const site = useVikipeedia([{ title: "Sobiv", text: GOOD }]);

  test("of many equally good articles, only those that meet every rule", async () => {
    const { wiki } = site;
    await wiki.load([
      { title: "Mall:Toimeta", text: "Vajab toimetamist." },
      { title: "Mall:Kohenda", text: "{{Toimeta}}" },
      { title: "Mall:Nobots", text: "" },
      { title: "Mall:Vaikus", text: "{{Nobots}}" },
      { title: "Mall:Täht", text: "#suuna [[Mall:Head artiklid]]" },

      { title: "Sobiv vana sõda", history: [GOOD, SPOILT, GOOD, SPOILT, GOOD], time: daysAgo(40) },
      { title: "Sobiv üks tühistus", text: GOOD },
      { title: "Sobiv üks tühistus", history: [SPOILT, GOOD], time: daysAgo(1) },
      ...withTalk("Sobiv teine robot", "{{bots|deny=MuuBot}}"),
      ...withTalk("Sobiv lubatud", `{{bots|allow=MuuBot, ${BOT.name}}}`),
      ...withTalk("Sobiv näide", "<nowiki>{{nobots}}</nowiki> <!-- {{nobots}} -->"),

      { title: "Noor", text: GOOD, time: daysAgo(29) },
      { title: "Äsja ümbersuunamine", text: "#suuna [[Jupp]]" },
      { title: "Äsja ümbersuunamine", text: GOOD, time: daysAgo(3) },
      { title: "Sõda", text: GOOD },
      { title: "Sõda", history: [SPOILT, GOOD, SPOILT], time: daysAgo(2) },
      { title: "Märgisega", text: `{{Toimeta}}\n${GOOD}` },
      { title: "Peidetud märgisega", text: `{{Kohenda}}\n${GOOD}` },
      { title: "Kustutatav", text: `{{kustutada|põhjus}}\n${GOOD}` },
      { title: "Tuletornide loend", text: GOOD },
      { title: "Mitmetähenduslik", text: `${GOOD}\n{{täpsustus}}` },
      { title: "Teise nimega märk", text: `${GOOD}\n{{Täht}}` },
      { title: "Kategoorias", text: `${GOOD}\n[[Kategooria:Eeskujulikud artiklid]]` },
      { title: "Endine hea", history: [`${GOOD}\n{{Head artiklid}}`, GOOD] },
      ...withTalk("Arutelus hea", "[[Kategooria:Head artiklid]]"),
      ...withTalk("Arutelus kandidaat", "{{Hea artikli kandidaat}}", "Tühi."),
      ...["Kandidaat", "Endine kandidaat", "Ümber nimetatud", "Arhiivis", "Alamlehega"].map((title) => ({
        title,
        text: GOOD,
      })),
      { title: "Vana nimi", text: "#suuna [[Ümber nimetatud]]" },
      {
        title: NOMINATIONS,
        history: ["== [[endine_kandidaat]] ==\n== Vana nimi ==", "* [[Kandidaat]]"],
        time: "2021-01-01T00:00:00Z",
      },
      { title: `${NOMINATIONS}/Arhiiv`, text: "[[Arhiivis]]" },
      { title: `${NOMINATIONS}/Alamlehega`, text: "Vastu." },
      { title: "Keeld artiklis", text: `${GOOD}\n{{nobots}}` },
      ...withTalk("Keeld arutelus", "{{ Mall:NoBots }}"),
      ...withTalk("Keeld nimeliselt", `{{bots|deny=MuuBot, ${BOT.name}}}`),
      ...withTalk("Keeld loata", "{{bots|allow=MuuBot}}"),
      ...withTalk("Keeld mallis", "{{Vaikus}}"),
      ...withTalk("Suunatud arutelu", "#suuna [[Arutelu:Jupp]]"),
      ...withTalk("Lahtine kommentaar", "Jutt <!-- lõpetamata"),
    ]);
    await (await site.readyBot({ tags_per_day: 99, top_at_least: 99 })).once();
    expect((await site.tagged()).toSorted()).toEqual(
      [
        "Sobiv",
        "Sobiv vana sõda",
        "Sobiv üks tühistus",
        "Sobiv teine robot",
        "Sobiv lubatud",
        "Sobiv näide",
      ].toSorted(),
    );
  });

  test("none below the top ranks", async () => {
    await (await site.readyBot({ top_at_least: 1 })).once();
    expect(await site.tagged()).toEqual([]);
  });

  test.each([
    ["gains a banner", (wiki) => wiki.append("Sobiv", "\n{{Toimeta}}")],
    ["gains a badge", (wiki) => wiki.append("Sobiv", "\n{{Head artiklid}}")],
    ["is nominated", (wiki) => wiki.append(NOMINATIONS, "\n* [[Sobiv]]")],
    ["is cut down", (wiki) => wiki.edit("Sobiv", "Lühike.")],
    ["is deleted", (wiki) => wiki.act("delete", { title: "Sobiv" })],
    ["is moved out", (wiki) => wiki.act("move", { from: "Sobiv", to: "Kasutaja:Admin/Sobiv" })],
    ["bars bots", (wiki) => wiki.edit("Arutelu:Sobiv", "{{nobots}}")],
  ])("none that %s after the scan", async (_, change) => {
    const bot = await site.readyBot();
    site.onFirst(
      ({ list }) => list === "logevents",
      async (forward) => {
        await change(site.wiki);
        return forward();
      },
    );
    await bot.once();
    expect(await site.tagged()).toEqual([]);
  });

  test("none while the stop page is changed, missing or unreadable; then the work is made up", async () => {
    const { wiki } = site;
    const bot = await site.readyBot();
    const [running, setUp] = [await wiki.text(STOP_PAGE), await wiki.botEdits()];
    for (const text of ["Peatu, palun!", "", `${running}\nstopp`, `stopp ${running}`, "#suuna [[Jupp]]"]) {
      await wiki.edit(STOP_PAGE, text);
      expect((await bot.once()).stderr).toContain("an editor has stopped the bot");
    }
    await wiki.edit(STOP_PAGE, running);
    wiki.proxy.intercept = ({ titles }) =>
      titles === STOP_PAGE ? { status: 503, headers: { "retry-after": "0" } } : undefined;
    expect(await bot.soel("run wiki --once")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("cannot be read"),
    });
    wiki.proxy.intercept = undefined;
    await wiki.act("delete", { title: STOP_PAGE });
    expect(await bot.soel("run wiki --once")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("soel setup wiki"),
    });
    expect(await wiki.botEdits()).toEqual(setUp.slice(1));
    await bot.succeed("setup wiki");
    await bot.once();
    expect(await site.tagged()).toEqual(["Sobiv"]);
  });
});
