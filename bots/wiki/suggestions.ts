/** The bot's tags, as the wiki has them. The wiki is the record that counts; the database follows it. */
import { foldName, type Span, sectionAt, templatesIn } from "../../core/wikitext/nodes.ts";
import { scanWikitext } from "../../core/wikitext/scan.ts";
import { queryMany, textOf, WITH_TEXT } from "../clients/mediawiki/pages.ts";
import { Namespace } from "../clients/site.ts";
import type { Suggestion, SuggestionStatus } from "../store/wiki-memory.ts";
import { taggedPageId } from "./pages.ts";
import type { Session } from "./session.ts";

/** The section of a page that holds the bot's template. */
export function findTag({ template, dialect }: Pick<Session, "template" | "dialect">, text: string): Span | undefined {
  const scan = scanWikitext(text);
  const wanted = foldName(template);
  const call = templatesIn(scan, dialect.templateNamespaces).findLast(({ name }) => name === wanted);
  return call && sectionAt(scan, call.start);
}

interface Contribution {
  pageid: number;
  revid: number;
  title: string;
  timestamp: string;
  comment?: string;
}

/** Records the account's tags that the database lacks: after a lost answer, a lost database, or from a second bot. */
export async function adoptTags({ api, account, db, ledger, memory }: Session): Promise<void> {
  if (!account) return;
  const cursor = `contributions ${account.name}`;
  let ucstart = memory.cursor<string>(cursor);
  const params = {
    ucuser: account.name,
    ucnamespace: Namespace.Talk,
    ucdir: "newer",
    ucstart,
    ucprop: ["ids", "title", "timestamp", "comment"],
    uclimit: "max",
  };
  for await (const { pageid, revid, title, timestamp, comment = "" } of api.list<Contribution>(
    "usercontribs",
    params,
  )) {
    ucstart = timestamp;
    const pageId = taggedPageId(comment);
    if (pageId === undefined) continue;
    const taggedAt = Date.parse(timestamp);
    db.transaction(() => {
      memory.addSuggestion({ pageId, talkPageId: pageid, talkTitle: title, talkRevision: revid, taggedAt });
      if (ledger.count("done", "tag", 0, String(pageId)) > 0) return;
      ledger.add({ kind: "tag", subject: String(pageId), target: title }, "done", taggedAt);
    });
  }
  if (ucstart) memory.setCursor(cursor, ucstart);
}

function sectionIn(session: Session, text: string | undefined): string | null {
  const span = findTag(session, text ?? "");
  return span ? text!.slice(span.start, span.end).trim() : null;
}

/** Any change to the section is an answer: a reply, a filled-in parameter, a strike-through. */
export function statusOn(session: Session, { section }: Suggestion, talkText: string | undefined): SuggestionStatus {
  const current = sectionIn(session, talkText);
  if (current === null) return "removed";
  return current === section ? "open" : "answered";
}

/** Looks at each open suggestion, and notes what has become of it. */
export async function readAnswers(session: Session): Promise<void> {
  const { api, memory } = session;
  await adoptTags(session);
  const open = memory.suggestions(["open"]);
  const content = { prop: "revisions", ...WITH_TEXT };
  const unread = open.filter(({ section }) => section === null);
  const originals = (
    await queryMany(
      api,
      "revids",
      unread.map(({ talkRevision }) => talkRevision),
      content,
    )
  ).flatMap(({ revisions = [] }) => revisions);
  for (const one of unread)
    one.section = sectionIn(session, textOf(originals.find(({ revid }) => revid === one.talkRevision)));
  const talks = await queryMany(
    api,
    "pageids",
    open.map(({ talkPageId }) => talkPageId),
    content,
  );
  for (const suggestion of open) {
    const text = textOf(talks.find(({ pageid }) => pageid === suggestion.talkPageId)?.revisions?.[0]);
    memory.updateSuggestion(
      suggestion,
      memory.isTakenUp(suggestion.pageId) ? "answered" : statusOn(session, suggestion, text),
    );
  }
}
