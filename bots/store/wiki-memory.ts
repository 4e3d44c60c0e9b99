import type { Database } from "./database.ts";

export type Exclusion = "recognised" | "nominated" | "tagged";
export type SuggestionStatus = "open" | "answered" | "removed" | "undone";

export interface Suggestion {
  pageId: number;
  talkPageId: number;
  talkTitle: string;
  /** The revision that added the tag. */
  talkRevision: number;
  taggedAt: number;
  /** The section as it was saved, once that has been read. */
  section: string | null;
}

/** What the bot knows of one wiki, whatever model is in use. */
export class WikiMemory {
  private readonly db: Database;
  private readonly wiki: string;

  constructor(db: Database, wiki: string) {
    this.db = db;
    this.wiki = wiki;
  }

  cursor<Value>(name: string): Value | undefined {
    const row = this.db.get<{ value: string }>(
      "SELECT value FROM cursors WHERE wiki = ? AND name = ?",
      this.wiki,
      name,
    );
    return row && JSON.parse(row.value);
  }

  setCursor(name: string, value: unknown): void {
    this.db.run("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?)", this.wiki, name, JSON.stringify(value));
  }

  /** For good: an article that loses its badge is still not to be suggested. */
  exclude(pageIds: readonly number[], reason: Exclusion): void {
    this.db.run(
      `INSERT INTO exclusions SELECT ?, value, ? FROM json_each(?) WHERE true
       ON CONFLICT DO UPDATE SET reason = excluded.reason WHERE excluded.reason = 'recognised' AND reason != 'recognised'`,
      this.wiki,
      reason,
      JSON.stringify(pageIds),
    );
  }

  exclusionOf(pageId: number): Exclusion | undefined {
    const sql = "SELECT reason FROM exclusions WHERE wiki = ? AND page_id = ?";
    return this.db.get<{ reason: Exclusion }>(sql, this.wiki, pageId)?.reason;
  }

  /** False if the article has had one already. */
  addSuggestion({ pageId, talkPageId, talkTitle, talkRevision, taggedAt }: Omit<Suggestion, "section">): boolean {
    const sql = `INSERT OR IGNORE INTO suggestions (wiki, page_id, talk_page_id, talk_title, talk_revision, tagged_at)
      VALUES (?, ?, ?, ?, ?, ?)`;
    return this.db.run(sql, this.wiki, pageId, talkPageId, talkTitle, talkRevision, taggedAt) > 0;
  }

  openSuggestions(): Suggestion[] {
    return this.db.all(
      `SELECT page_id AS pageId, talk_page_id AS talkPageId, talk_title AS talkTitle, talk_revision AS talkRevision,
         tagged_at AS taggedAt, section
       FROM suggestions WHERE wiki = ? AND status = 'open' ORDER BY tagged_at, page_id`,
      this.wiki,
    );
  }

  updateSuggestion({ pageId, section }: Suggestion, status: SuggestionStatus): void {
    this.db.run(
      "UPDATE suggestions SET section = ?, status = ? WHERE wiki = ? AND page_id = ?",
      section,
      status,
      this.wiki,
      pageId,
    );
  }
}
