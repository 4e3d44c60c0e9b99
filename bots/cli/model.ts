import { createHash } from "node:crypto";
import { chosenPath, KIND_NAMES, kindNamed, loadModel, storedModelPath } from "../actions/models.ts";
import { Failure, UsageError } from "../runtime/errors.ts";
import { writeWhole } from "../runtime/files.ts";
import { show } from "../runtime/output.ts";
import { loadSettings } from "../runtime/settings.ts";
import { readModel, shippedModelPath } from "../runtime/shipped.ts";
import { openDatabase } from "../store/database.ts";
import { addModelUse, dropModelUse } from "../store/model-uses.ts";
import { describeFigures } from "./figures.ts";
import type { CommonOptions } from "./verbs.ts";

async function showInUse(kind: string, options: CommonOptions): Promise<void> {
  const file = await chosenPath(kind, options);
  const { header } = readModel(file);
  const shipped = file === shippedModelPath(kind);
  const figures = describeFigures(header.figures).replace(/^/gm, "  ");
  await show(
    options.json,
    { ...header, file, shipped },
    `${kind}: ${shipped ? "shipped" : file} (${header.method})\n${figures}`,
  );
}

/** Keeps a copy, so that the model in use does not change or vanish with the operator's file. */
async function use(path: string, options: CommonOptions): Promise<void> {
  const { kind } = readModel(path).header;
  const bytes = loadModel(await kindNamed(kind), path).toBytes();
  const settings = await loadSettings(options.config);
  const file = `${kind}-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.safetensors`;
  writeWhole(storedModelPath(settings.data_dir, file), bytes);
  addModelUse(openDatabase(settings), kind, file);
  await showInUse(kind, options);
}

async function rollback(kind: string, options: CommonOptions): Promise<void> {
  await kindNamed(kind);
  if (!dropModelUse(openDatabase(await loadSettings(options.config)), kind)) {
    throw new Failure(`the shipped ${kind} model is in use; there is none before it`);
  }
  await showInUse(kind, options);
}

export async function run(action = "list", subject: string | undefined, options: CommonOptions) {
  if (action === "list" && subject === undefined) for (const kind of KIND_NAMES) await showInUse(kind, options);
  else if (action === "use" && subject !== undefined) await use(subject, options);
  else if (action === "rollback" && subject !== undefined) await rollback(subject, options);
  else throw new UsageError('say "soel model list", "soel model use FILE" or "soel model rollback MODEL"');
}
