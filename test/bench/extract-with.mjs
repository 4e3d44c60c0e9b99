// Answers citation records with metascraper, as `soel predict citation` does.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import metascraper from "metascraper";
import author from "metascraper-author";
import date from "metascraper-date";
import title from "metascraper-title";

const scrape = metascraper([author(), date(), title()]);
for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) {
  const { html, url } = JSON.parse(line);
  const found = await scrape({ html, url: url.trim(), validateUrl: false }).catch(() => ({}));
  const authors = found.author ? found.author.split(/, | and | und /) : [];
  console.log(JSON.stringify({ title: found.title, authors, date: found.date?.slice(0, 10) }));
}
