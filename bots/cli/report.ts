import { buildReport, type ReportFormat, renderReport } from "../actions/report.ts";
import { Failure } from "../runtime/errors.ts";
import { messagesIn } from "../runtime/messages.ts";
import { printable, show, write } from "../runtime/output.ts";
import { loadSettings } from "../runtime/settings.ts";
import { openDatabase } from "../store/database.ts";
import { Ranking } from "../store/rankings.ts";
import type { CommonOptions } from "./verbs.ts";

export async function run(options: CommonOptions & { format: ReportFormat; top?: number; lang?: string }) {
  const settings = await loadSettings(options.config);
  const ranking = Ranking.latest(openDatabase(settings));
  if (!ranking) throw new Failure('no scan has been finished yet; run "soel scan" first');
  const report = buildReport(ranking, options.top ?? settings.wiki.report_size);
  if (options.json) {
    for (const row of report.rows) await show(true, row, "");
    return;
  }
  const messages = messagesIn(options.lang ?? settings.wiki.language ?? report.site.language);
  await write(`${printable(renderReport(report, options.format, messages))}\n`);
}
