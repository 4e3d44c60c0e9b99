import type { Database } from "./database.ts";

export interface ModelUse {
  id: number;
  /** Its name in the `models` folder of `data_dir`. */
  file: string;
  since: number;
}

/** The models that were put to use, the current one first. */
export function modelUses(db: Database, kind: string): ModelUse[] {
  return db.all("SELECT id, file, since FROM model_uses WHERE kind = ? ORDER BY id DESC", kind);
}

export function addModelUse(db: Database, kind: string, file: string): void {
  if (modelUses(db, kind)[0]?.file === file) return;
  db.run("INSERT INTO model_uses (kind, file, since) VALUES (?, ?, ?)", kind, file, Date.now());
}

/** False if the shipped model was in use already. */
export function dropModelUse(db: Database, kind: string): boolean {
  return db.run("DELETE FROM model_uses WHERE id = (SELECT max(id) FROM model_uses WHERE kind = ?)", kind) > 0;
}
