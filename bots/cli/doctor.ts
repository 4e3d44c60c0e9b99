import { KIND_NAMES, kindNamed, loadModel, pathInUse } from "../actions/models.ts";
import { causeOf, Failure, SettingsError } from "../runtime/errors.ts";
import { createLog } from "../runtime/log.ts";
import { show } from "../runtime/output.ts";
import { loadSettings } from "../runtime/settings.ts";
import { databasePath, openDatabase } from "../store/database.ts";
import { type Finding, wikiChecks } from "../wiki/checks.ts";
import { connectBot, openSession } from "../wiki/session.ts";
import type { CommonOptions } from "./verbs.ts";

/** Runs every check that does not rest on a failed one. It never writes to the wiki. */
export async function run(options: CommonOptions) {
  const errors: unknown[] = [];
  async function check<T>(
    name: string,
    work: () => T | Promise<T>,
    describe: (value: T) => Finding,
  ): Promise<T | undefined> {
    const say = (status: string, message: string) =>
      show(options.json, { check: name, status, message }, `${status.padEnd(8)} ${name}: ${message}`);
    try {
      const value = await work();
      const finding = describe(value);
      await (typeof finding === "string" ? say("ok", finding) : say("warning", finding.warning));
      return value;
    } catch (error) {
      if (causeOf(error) === undefined) throw error;
      errors.push(error);
      await say("problem", causeOf(error)!);
      return undefined;
    }
  }

  const settings = await check(
    "settings",
    () => loadSettings(options.config),
    ({ file }) => file ?? { warning: 'there is no soel.toml; "soel init" writes one' },
  );
  const db =
    settings &&
    (await check(
      "database",
      () => soundDatabase(openDatabase(settings)),
      () => databasePath(settings.data_dir),
    ));
  if (settings && db) {
    for (const kind of KIND_NAMES) {
      const load = async () => loadModel(await kindNamed(kind), pathInUse(db, settings.data_dir, kind));
      await check(
        `${kind} model`,
        load,
        ({ header }) =>
          `${header.method}, trained on ${Object.entries(header.trained_on)
            .map(([name, count]) => `${name}: ${count}`)
            .join(", ")}`,
      );
    }
    const surroundings = { settings, db, log: createLog(options), announce: async () => {} };
    const open = async () => openSession(surroundings, await connectBot(surroundings));
    const ready = errors.length === 0 && settings.wiki.api !== undefined;
    const session =
      ready &&
      (await check("wiki", open, ({ site }) => `${site.name} (${site.language}), about ${site.articleCount} articles`));
    for (const [name, work] of Object.entries(session ? wikiChecks(session, settings) : {}))
      await check(name, work, (finding) => finding);
  }
  if (errors.length === 0) return;
  const Kind = errors.some((error) => error instanceof SettingsError) ? SettingsError : Failure;
  throw new Kind(errors.map(causeOf).join("\n  "));
}

function soundDatabase(db: ReturnType<typeof openDatabase>) {
  if (db.get<{ quick_check: string }>("PRAGMA quick_check")?.quick_check === "ok") return db;
  throw new Failure(
    "the database is damaged; move it away, and the bot rebuilds it from the wiki without tagging anything twice",
  );
}
