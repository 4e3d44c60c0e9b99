import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { type ModelFile, readModelFile } from "../../core/model/file.ts";
import type { Profiles } from "../../core/quality/profile.ts";
import { within } from "./errors.ts";
import { readText, shippedPath } from "./files.ts";

/** The TOML files of one folder of `config/`, by language. */
export function shippedTables(folder: string): Record<string, unknown> {
  const names = readdirSync(shippedPath(folder)).filter((name) => name.endsWith(".toml"));
  return Object.fromEntries(
    names.sort().map((name) => [name.replace(".toml", ""), parse(readText(shippedPath(`${folder}/${name}`)))]),
  );
}

export const shippedProfiles = () => shippedTables("wikis") as Profiles;

export const shippedModelPath = (kind: string) => shippedPath(`models/${kind}.safetensors`);

export function readModel(path: string): ModelFile {
  return within(path, () => readModelFile(readFileSync(path)));
}
