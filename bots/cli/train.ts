import { closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { kindNamed } from "../actions/models.ts";
import { UsageError, within } from "../runtime/errors.ts";
import { writeWhole } from "../runtime/files.ts";
import { show } from "../runtime/output.ts";
import { stageOf, withProgress } from "../runtime/progress.ts";
import { readExamples } from "../runtime/records/read.ts";
import { describeFigures } from "./figures.ts";
import type { WikiOptions } from "./wiki-options.ts";

interface Options extends WikiOptions {
  out: string;
  method?: string;
  seed?: number;
  fromWiki?: boolean;
}

/** The share of the bar that reading the records takes. */
const READING = 0.1;

/** Refuses before the long work what would fail, or destroy a file, after it. */
function checkDestination(path: string): void {
  within(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0)) return;
    const [file, head] = [openSync(path, "r"), Buffer.alloc(64)];
    readSync(file, head);
    closeSync(file);
    if (!head.includes("soel_format"))
      throw new UsageError("this is not a model file, and would be lost; give --out another name");
  });
}

export async function run(name: string, paths: string[], options: Options) {
  const kind = await kindNamed(name);
  const { method, seed, out } = options;
  if (method !== undefined && !kind.methods.includes(method)) {
    throw new UsageError(`there is no method "${method}"; there is: ${kind.methods.join(", ")}`);
  }
  if (Boolean(options.fromWiki) === paths.length > 0) throw new UsageError("give either DATA files or --from-wiki");
  if (options.fromWiki && name !== "quality") throw new UsageError(`a ${name} model cannot be trained --from-wiki`);
  checkDestination(out);
  const model = options.fromWiki
    ? await (await import("./train-from-wiki.ts")).trainFromWiki(options)
    : await withProgress("Training", (onProgress) => {
        const examples = readExamples(paths, kind, stageOf(onProgress, 0, READING));
        return kind.train(examples, { method, seed, onProgress: stageOf(onProgress, READING, 1) });
      });
  writeWhole(out, model.toBytes());
  const how = model.header.method === "seven-counts" ? "On the 30% kept back" : "Cross-validated";
  const text = `${how}:\n${describeFigures(model.header.figures)}\nWrote ${out}. To put it to use: soel model use ${out}`;
  await show(options.json, { file: out, ...model.header }, text);
}
