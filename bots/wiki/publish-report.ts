import { buildReport, renderReport } from "../actions/report.ts";
import { readLivePage } from "../clients/mediawiki/pages.ts";
import { Failure } from "../runtime/errors.ts";
import { nextRun } from "../runtime/schedule.ts";
import type { Ranking } from "../store/rankings.ts";
import { REPORT_MARKERS, reportPageText, withReport } from "./pages.ts";
import type { Session } from "./session.ts";

/** Updates the report page if that is due. The first is due at once, and one that fails or is missed stays due. */
export async function publishReport(session: Session, ranking: Ranking): Promise<void> {
  const { api, site, log, memory, messages, pages, rules } = session;
  const cursor = `report ${rules.report_schedule} ${pages.report}`;
  if (Date.now() < (memory.cursor<number>(cursor) ?? 0)) return;
  const table = renderReport(buildReport(ranking, rules.report_size), "wikitext", messages);
  async function plan() {
    const page = await readLivePage(api, pages.report);
    if (page.pageId === 0 && rules.write) {
      throw new Failure(`the report waits, because ${page.title} does not exist; "soel setup wiki" creates it`);
    }
    if (page.isRedirect)
      throw new Failure(`the report waits, because ${page.title} is a redirect; set wiki.report_page to its new title`);
    const text = withReport(page.pageId === 0 ? reportPageText(messages, pages.stop) : page.text, table);
    if (text === undefined) {
      throw new Failure(
        `the report waits, because ${page.title} has lost its markers; put back ${REPORT_MARKERS.join(" and ")}, once each`,
      );
    }
    if (text === page.text) return { skip: "nothing has changed", inPlace: true };
    return { target: page.title, page, text, shown: text, summary: `${messages.say("summary.report")} (Sõel)` };
  }
  const passage = await session.pass({ kind: "report", subject: pages.report, plan });
  if (passage.outcome === "refused" || passage.outcome === "over-budget")
    throw new Failure(`the report waits: ${passage.reason}`);
  if (passage.outcome === "skipped") log.info("The report is up to date.");
  if (rules.write) memory.setCursor(cursor, nextRun(rules.report_schedule, site.timezone));
}
