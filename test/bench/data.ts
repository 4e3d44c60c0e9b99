import { existsSync } from "node:fs";
import { join } from "node:path";
import { readEntries } from "../../bots/runtime/records/read.ts";

export const LANGUAGES = ["en", "fr", "ru"];
export const DATA = process.env.SOEL_BENCH_DATA ?? "../shared/data/quality";

/** Rated articles by language. docs/benchmarks.md says where they come from. */
export async function loadArticles() {
  const articles = {};
  for (const language of LANGUAGES) {
    const path = join(DATA, `${language}.jsonl.br`);
    if (!existsSync(path))
      throw new Error(`${path} is missing; set SOEL_BENCH_DATA to the folder of the rated articles`);
    articles[language] = [];
    for await (const { entries } of readEntries([path], [], () => {}))
      articles[language].push(...entries.map(({ fields }) => fields));
  }
  return articles;
}
