import cron from "node-cron";
import { SettingsError } from "./errors.ts";

export const DAY = 86_400_000;

/** When a cron schedule next falls due. Callers store that time, so a run that is missed is still due afterwards. */
export function nextRun(schedule: string, timezone: string): number {
  const task = cron.validate(schedule) ? cron.schedule(schedule, () => {}, { timezone }) : undefined;
  const next = task?.getNextRun();
  task?.destroy();
  if (!next) throw new SettingsError(`"${schedule}" is no schedule; write one such as "0 6 * * 1" (Mondays at six)`);
  return next.getTime();
}
