import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Model, ModelKind } from "../../core/model/contract.ts";
import type { ModelFile } from "../../core/model/file.ts";
import { UsageError, within } from "../runtime/errors.ts";
import { isUnconfigured, loadSettings } from "../runtime/settings.ts";
import { readModel, shippedModelPath, shippedProfiles } from "../runtime/shipped.ts";
import type { Database } from "../store/database.ts";
import { fileInUse } from "../store/model-uses.ts";

export type AnyKind = ModelKind<unknown, unknown, Model<unknown, object>>;

/** Each is loaded when asked for, so that a command pays only for its own. */
const KINDS: Record<string, () => Promise<AnyKind>> = {
  quality: async () => (await import("../../core/quality/kind.ts")).qualityKind(shippedProfiles()),
  citation: async () => (await import("../../core/citation/kind.ts")).citationKind,
  category: async () => (await import("./category-model.ts")).shippedCategoryKind(),
  impact: async () => (await import("./impact-model.ts")).currentImpactKind,
};

export const KIND_NAMES = Object.keys(KINDS);

export function kindNamed(name: string): Promise<AnyKind> {
  if (!KIND_NAMES.includes(name))
    throw new UsageError(`there is no model "${name}"; there is: ${KIND_NAMES.join(", ")}`);
  return KINDS[name]!();
}

export function loadModel<Trained>(kind: { load(file: ModelFile): Trained }, path: string): Trained {
  const file = readModel(path);
  return within(path, () => kind.load(file));
}

export const storedModelPath = (dataDir: string, file: string) => join(dataDir, "models", file);

/** The file of the model in use, else of the shipped one. */
export function pathInUse(db: Database, dataDir: string, kind: string): string {
  const file = fileInUse(db, kind);
  return file === undefined ? shippedModelPath(kind) : storedModelPath(dataDir, file);
}

/** The model that a command should answer with. It creates no database where there is none. */
export async function chosenPath(kind: string, options: { model?: string; config?: string }): Promise<string> {
  if (options.model !== undefined) return options.model;
  if (isUnconfigured(options.config)) return shippedModelPath(kind);
  const settings = await loadSettings(options.config);
  const { databasePath, openDatabase } = await import("../store/database.ts");
  if (!existsSync(databasePath(settings.data_dir))) return shippedModelPath(kind);
  const db = openDatabase(settings);
  try {
    return pathInUse(db, settings.data_dir, kind);
  } finally {
    db.close();
  }
}
