import cron from "node-cron";
import { SettingsError } from "./errors.ts";

export const isSchedule = (schedule: string) => cron.validate(schedule);

/** When a cron schedule next falls due. Callers store that time, so a run that is missed is still due afterwards. */
export function nextRun(schedule: string, timezone: string): number {
  const task = cron.schedule(schedule, () => {}, { timezone });
  const next = task.getNextRun();
  task.destroy();
  if (!next) throw new SettingsError(`the schedule "${schedule}" never falls due`);
  return next.getTime();
}
