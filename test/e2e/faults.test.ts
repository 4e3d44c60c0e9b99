import { readdirSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { GOOD } from "../fixtures/articles.ts";
import { BOT } from "../servers/mediawiki.ts";
import { noMediaWiki } from "../servers/programs.ts";
import { ACCOUNT, isEdit, REPORT_PAGE, STOP_PAGE, tagsIn, useVikipeedia } from "./vikipeedia.ts";

const GATEWAY_TIMEOUT = { status: 504, body: "<h1>Gateway Time-out</h1>" };

describe.skipIf(noMediaWiki)("faults", () => {
  const site = useVikipeedia([
    { title: "Esimene", text: GOOD },
    { title: "Teine", text: GOOD },
    { title: "Arutelu:Teine", text: "== Teema ==\nVarasem jutt." },
  ]);
  const editOf = (title) => (params) => isEdit(params) && params.title === `Arutelu:${title}`;
  const editTimes = () => site.wiki.proxy.requests.filter(({ params }) => isEdit(params)).map(({ at }) => at);
  async function expectOneTagEach() {
    expect((await site.tagged()).toSorted()).toEqual(["Esimene", "Teine"]);
    for (const title of ["Esimene", "Teine"]) expect(tagsIn(await site.wiki.text(`Arutelu:${title}`))).toBe(1);
  }

  describe.each([
    ["a new talk page", "Esimene"],
    ["an existing talk page", "Teine"],
  ])("on %s", (_, title) => {
    test("a 504 after the edit was saved does not repeat it", async () => {
      const bot = await site.readyBot();
      site.onFirst(editOf(title), (forward) => forward().then(() => GATEWAY_TIMEOUT));
      await bot.once();
      await expectOneTagEach();
      expect(site.wiki.proxy.requests.filter(({ params }) => editOf(title)(params))).toHaveLength(1);
    });

    test("an edit that lands late, after a 504 and its retry, does not double the tag", async () => {
      const bot = await site.readyBot({ edit_interval_seconds: 1 });
      let landLate;
      site.onFirst(editOf(title), (forward) => {
        landLate = forward;
        return GATEWAY_TIMEOUT;
      });
      await bot.once();
      await landLate();
      await expectOneTagEach();
    });

    test("kill -9 between the edit and its answer", async () => {
      const bot = await site.readyBot();
      site.onFirst(editOf(title), async (forward) => {
        const reply = await forward();
        doomed.child.kill("SIGKILL");
        await doomed;
        return reply;
      });
      const doomed = bot.soel("run wiki --once");
      expect((await doomed).status).toBeNull();
      await bot.once();
      await expectOneTagEach();
    });

    test("a person's edit in the same second is kept", async () => {
      const bot = await site.readyBot();
      site.onFirst(editOf(title), (forward) =>
        site.wiki.append(`Arutelu:${title}`, "\nInimese lisatud rida.").then(forward),
      );
      await bot.once();
      await expectOneTagEach();
      expect(await site.wiki.text(`Arutelu:${title}`)).toContain("Inimese lisatud rida.\n\n== Sõel");
    });

    test("a page that becomes a redirect in the same second is left so", async () => {
      const bot = await site.readyBot();
      site.onFirst(editOf(title), (forward) =>
        site.wiki.edit(`Arutelu:${title}`, "#suuna [[Arutelu:Jupp]]").then(forward),
      );
      await bot.once();
      expect(await site.wiki.text(`Arutelu:${title}`)).toBe("#suuna [[Arutelu:Jupp]]");
      expect(await site.wiki.text("Arutelu:Jupp")).toBeUndefined();
    });

    test("two bots with their own databases, both about to write", async () => {
      const bots = [await site.readyBot(), site.bot()];
      const waiting = [];
      site.wiki.proxy.intercept = async (params) => {
        if (!editOf(title)(params) || waiting.length >= 2) return;
        await new Promise((go) => {
          if (waiting.push(go) === 2) for (const release of waiting) release();
        });
      };
      await Promise.all(bots.map((bot) => bot.once()));
      await expectOneTagEach();
    });
  });

  test("a second bot on the same database is turned away", async () => {
    const bot = await site.readyBot();
    const first = bot.soel("run wiki");
    await vi.waitFor(() => expect(first.seen.stdout).toContain(REPORT_PAGE), 30_000);
    expect(await bot.soel("run wiki --once")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("another wiki bot"),
    });
    await expectOneTagEach();
  });

  test.each([
    ["is removed", (wiki) => wiki.edit("Arutelu:Teine", "Tühi.")],
    ["is deleted with its page", (wiki) => wiki.act("delete", { title: "Arutelu:Teine" })],
    [
      "is archived by a move",
      (wiki) => wiki.act("move", { from: "Arutelu:Teine", to: "Arutelu:Teine/Arhiiv", noredirect: true }),
    ],
    [
      "is deleted before a move",
      (wiki) =>
        wiki.act("delete", { title: "Arutelu:Teine" }).then(() => wiki.act("move", { from: "Teine", to: "Kolmas" })),
    ],
    ["is left behind by a move", (wiki) => wiki.act("move", { from: "Teine", to: "Kolmas" })],
  ])("a tag that %s does not come back, even after the database is lost", async (_, change) => {
    const bot = await site.readyBot();
    await bot.once();
    await change(site.wiki);
    const before = await site.tagged();
    await bot.once();
    rmSync(bot.path("soel-data"), { recursive: true });
    await bot.once();
    expect(await site.tagged()).toEqual(before);
  });

  test("a tag that another account once left counts too", async () => {
    await site.wiki.edit("Arutelu:Teine", "{{Sõel|rank=1}}");
    await site.wiki.edit("Arutelu:Teine", "Tühi.");
    await (await site.readyBot()).once();
    expect(await site.tagged()).toEqual(["Esimene"]);
  });

  test("edits keep their interval, from one process to the next too", async () => {
    await (await site.readyBot({ edit_interval_seconds: 1.5 })).once();
    const times = editTimes();
    expect(times).toHaveLength(6);
    for (const [index, time] of times.slice(1).entries()) expect(time - times[index]).toBeGreaterThanOrEqual(1500);
  });

  test("Retry-After is obeyed, and the stop page is read again after the wait", async () => {
    const bot = await site.readyBot();
    site.onFirst(isEdit, async () => {
      await site.wiki.edit(STOP_PAGE, "stopp");
      return { status: 429, headers: { "retry-after": "2" } };
    });
    await bot.once();
    const next = site.wiki.proxy.requests.find(({ at }) => at > editTimes().at(-1));
    expect(next.at - editTimes().at(-1)).toBeGreaterThanOrEqual(2000);
    expect(await site.tagged()).toEqual([]);
  });

  test("a lagging wiki is waited for", async () => {
    const bot = await site.readyBot();
    site.onFirst(isEdit, async (forward) => {
      site.wiki.stage("lag", true);
      return forward().finally(() => site.wiki.stage("lag", false));
    });
    await bot.once();
    expect(editTimes()[4] - editTimes()[3]).toBeGreaterThanOrEqual(5000);
    await expectOneTagEach();
  });

  test.each([
    ["a bad token", isEdit, { status: 200, body: '{"error":{"code":"badtoken","info":"Invalid"}}' }],
    [
      "a maintenance redirect",
      ({ list }) => list === "recentchanges",
      { status: 302, headers: { location: "/hooldus" } },
    ],
    ["an answer that is not JSON", ({ list }) => list === "recentchanges", { status: 200, body: "Hooldus" }],
  ])("%s, once, does not end the run", async (_, matches, reply) => {
    const bot = await site.readyBot();
    site.onFirst(matches, () => reply);
    await bot.once();
    await expectOneTagEach();
  });

  test("a lost session is opened again, and nothing is written logged out", async () => {
    const bot = await site.readyBot();
    site.onFirst(isEdit, (forward) => site.wiki.maintain("invalidateUserSessions", `--user=${BOT.name}`).then(forward));
    await bot.once();
    await expectOneTagEach();
  });

  test.each([
    [
      "a blocked account",
      /is blocked by Admin.*Liiga palju/,
      (wiki, on) => wiki.act(on ? "block" : "unblock", { user: BOT.name, reason: "Liiga palju" }),
    ],
    ["a read-only wiki", /readonly/, (wiki, on) => wiki.stage("readonly", on)],
  ])("%s is named, and the work is done once it ends", async (_, message, stage) => {
    const bot = await site.readyBot();
    await stage(site.wiki, true);
    expect(await bot.soel("run wiki --once")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    await stage(site.wiki, false);
    await bot.once();
    await expectOneTagEach();
  });

  test("a protected page is named and passed over, and costs no tag", async () => {
    const bot = await site.readyBot({ tags_per_day: 1 });
    await site.wiki.act("protect", { title: "Arutelu:Esimene", protections: "create=sysop" });
    await site.wiki.act("protect", { title: REPORT_PAGE, protections: "edit=sysop" });
    const { status, stderr } = await bot.soel("run wiki --once");
    expect(status).toBe(1);
    expect(stderr).toContain("Arutelu:Esimene is protected");
    expect(stderr).toContain(`${REPORT_PAGE} is protected`);
    expect(await site.tagged()).toEqual(["Teine"]);
    await site.wiki.act("protect", { title: REPORT_PAGE, protections: "edit=all" });
    await bot.once();
    expect(await site.wiki.text(REPORT_PAGE)).toContain("[[:Esimene]]");
  });

  test("a refused login names the cure, and no secret reaches the output or the disk", async () => {
    const wrong = "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww";
    const refused = await site.bot({}, { ...ACCOUNT, SOEL_WIKI_PASSWORD: wrong }).soel("run wiki --once");
    expect(refused).toMatchObject({ status: 78, stderr: expect.stringContaining("Special:BotPasswords") });
    const bot = site.bot();
    site.wiki.proxy.intercept = ({ action }) =>
      action === "login" ? { status: 500, headers: { "retry-after": "0" } } : undefined;
    const broken = await bot.soel("run wiki --once --json");
    expect(broken).toMatchObject({ status: 1, stderr: expect.stringContaining("HTTP 500") });
    const stored = readdirSync(bot.path("soel-data")).map((name) =>
      readFileSync(bot.path(`soel-data/${name}`), "latin1"),
    );
    const everything = [refused.stdout, refused.stderr, broken.stdout, broken.stderr, ...stored].join();
    for (const secret of [wrong, BOT.password]) expect(everything).not.toContain(secret);
  });

  test("before setup, nothing is written and the cure is named", async () => {
    expect(await site.bot().soel("run wiki --once")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("soel setup wiki"),
    });
    expect(await site.bot().soel("doctor")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("soel setup wiki"),
    });
    expect(await site.wiki.botEdits()).toEqual([]);
  });
});
