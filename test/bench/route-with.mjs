// Answers category queries with MiniSearch: a fuzzy search of the articles, of which the best twenty vote.
// The last line on standard error is the CPU time of the queries alone, in seconds.
import { readFileSync } from "node:fs";
import MiniSearch from "minisearch";

const [articles, queries] = process.argv.slice(2).map((path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);
const index = new MiniSearch({ fields: ["title", "text"], searchOptions: { fuzzy: 0.2, boost: { title: 3 } } });
index.addAll(articles.map(({ title, text }, id) => ({ id, title, text })));
const started = process.cpuUsage();
for (const { query } of queries) {
  const votes = new Map();
  const hits = index.search(query).slice(0, 20);
  for (const { id, score } of hits) {
    for (const name of articles[id].categories) votes.set(name, (votes.get(name) ?? 0) + (score / hits[0].score) ** 4);
  }
  console.log(JSON.stringify([...votes].sort((a, b) => b[1] - a[1]).map(([name]) => name)));
}
const { user, system } = process.cpuUsage(started);
console.error((user + system) / 1e6);
