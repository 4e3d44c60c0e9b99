/** What the verbs that may write to the wiki share. */
import { Failure, UsageError } from "../runtime/errors.ts";
import { createLog } from "../runtime/log.ts";
import { show } from "../runtime/output.ts";
import { loadSettings } from "../runtime/settings.ts";
import { isShutdown, shutdownSignal } from "../runtime/shutdown.ts";
import { openDatabase, tryLock } from "../store/database.ts";
import { checkAccount, connectBot, openSession, type Session, type Surroundings } from "../wiki/session.ts";
import type { CommonOptions } from "./verbs.ts";

const DRY_RUN_VERBS: Record<string, string> = { tag: "add to", setup: "create" };

function announcer(json: boolean | undefined): Surroundings["announce"] {
  // A dry run that keeps running shows a page again only when its text would differ.
  const shownAs = new Map<string, string>();
  return async (kind, { target, summary, shown }, live) => {
    if (!live && shownAs.get(target) === shown) return;
    if (!live) shownAs.set(target, shown);
    const text = live
      ? `Edited ${target}: ${summary}`
      : `--- Dry run: would ${DRY_RUN_VERBS[kind] ?? "change"} ${target}, with the summary "${summary}"\n${shown}\n`;
    await show(json, { action: kind, page: target, dry_run: !live, summary, text: shown }, text);
  };
}

/** Runs some work as the only wiki bot of its `data_dir`, and lets a signal end it between writes. */
export async function asWikiBot(
  bots: string[],
  options: CommonOptions,
  unending: boolean,
  work: (surroundings: Surroundings) => Promise<unknown>,
) {
  const unknown = bots.find((bot) => bot !== "wiki");
  if (unknown !== undefined) throw new UsageError(`there is no bot "${unknown}" in this version; there is: wiki`);
  const settings = await loadSettings(options.config);
  const log = createLog({ json: options.json, timed: unending });
  const db = openDatabase(settings);
  const release = settings.wiki.write ? tryLock(settings.data_dir, "wiki") : () => {};
  if (!release)
    throw new Failure(`another wiki bot is running on ${settings.data_dir}; stop it first, or leave it to do the work`);
  try {
    if (!settings.wiki.write) log.info("This is a dry run: nothing is written until wiki.write = true.");
    await work({ settings, db, log, signal: shutdownSignal(), announce: announcer(options.json) });
  } catch (error) {
    if (!isShutdown(error)) throw error;
    if (!unending) throw new Failure("stopped before the work was done; the next run goes on from here");
    log.info("Stopped.");
  } finally {
    release();
    db.close();
  }
}

/** The same for one piece of work on the wiki. */
export function inWikiSession(bot: string, options: CommonOptions, work: (session: Session) => Promise<void>) {
  return asWikiBot([bot], options, false, async (surroundings) => {
    const session = await openSession(surroundings, await connectBot(surroundings));
    checkAccount(session);
    await work(session);
  });
}
