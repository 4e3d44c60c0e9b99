/** Chooses the articles that a model learns a wiki from. */
import { type Random, shuffled } from "../../core/learn/random.ts";
import {
  allArticles,
  describeArticles,
  fetchArticles,
  type ListedArticle,
  randomArticles,
} from "../clients/mediawiki/articles.ts";
import { batchesOf } from "../clients/mediawiki/pages.ts";
import { Failure } from "../runtime/errors.ts";
import type { OnProgress } from "../runtime/progress.ts";
import type { Wiki } from "./open-wiki.ts";
import { noteRecognised } from "./recognition.ts";

const MOST_GOOD = 300;
/** A wiki with more articles than this is sampled at random, not listed. */
const MOST_LISTED = 20_000;
/** Against random articles alone, a model would learn that whatever is long is good. So most are drawn from the long. */
const STRATA = [
  { fromShare: 0.75, most: 500 },
  { fromShare: 0.25, most: 250 },
  { fromShare: 0, most: 250 },
];

type Drawn = { pageId: number; high: boolean; weight: number };

async function listOrdinary({ api, site }: Wiki, good: ReadonlySet<number>) {
  const whole = site.articleCount <= MOST_LISTED;
  const met = new Map<number, ListedArticle>();
  let listed = 0;
  for await (const { articles } of whole ? allArticles(api) : randomArticles(api)) {
    for (const article of articles) if (!good.has(article.pageId)) met.set(article.pageId, article);
    listed += articles.length;
    if (!whole && listed >= MOST_LISTED) break;
  }
  const standsFor = whole ? 1 : Math.max(1, (site.articleCount - good.size) / met.size);
  return { ordinary: [...met.values()].filter(({ isDisambiguation }) => !isDisambiguation), standsFor };
}

function draw(pageIds: number[], most: number, standsFor: number, high: boolean, random: Random): Drawn[] {
  const chosen = shuffled(
    pageIds.toSorted((a, b) => a - b),
    random,
  ).slice(0, most);
  return chosen.map((pageId) => ({ pageId, high, weight: (standsFor * pageIds.length) / chosen.length }));
}

/** `evenly` draws the others without regard to length, as the reference method does. */
export async function sampleWiki(wiki: Wiki, random: Random, evenly: boolean, onProgress: OnProgress) {
  const goodIds = await noteRecognised(wiki);
  if (goodIds.length === 0) {
    throw new Failure(
      "no good articles were found on this wiki; name their category in good_categories, under [wiki.profile]",
    );
  }
  const drawn = draw(goodIds, MOST_GOOD, 1, true, random);
  const good = await describeArticles(
    wiki.api,
    "pageids",
    drawn.map(({ pageId }) => pageId),
  );
  const sizes = good.map(({ bytes }) => bytes).sort((a, b) => a - b);
  const shortGood = sizes[sizes.length >> 2] ?? 0;
  const { ordinary, standsFor } = await listOrdinary(wiki, new Set(goodIds));
  // A former good article or a nominee is no example of an ordinary one.
  let rest = ordinary.filter(({ pageId }) => !wiki.memory.isTakenUp(pageId));
  for (const { fromShare, most } of evenly ? [{ fromShare: 0, most: MOST_GOOD }] : STRATA) {
    const isIn = ({ bytes }: ListedArticle) => bytes >= shortGood * fromShare;
    drawn.push(
      ...draw(
        rest.filter(isIn).map(({ pageId }) => pageId),
        most,
        standsFor,
        false,
        random,
      ),
    );
    rest = rest.filter((article) => !isIn(article));
  }
  async function* articles() {
    let done = 0;
    for (const batch of batchesOf(drawn)) {
      const pages = await fetchArticles(
        wiki.api,
        batch.map(({ pageId }) => pageId),
        wiki.uncounted,
      );
      for (const { pageId, high, weight } of batch) {
        const page = pages.find((one) => one.pageId === pageId);
        if (page) yield { wikitext: page.text, title: page.title, counts: page.counts, high, weight };
      }
      done += batch.length;
      onProgress(done, drawn.length);
    }
  }
  return { articles: articles(), size: Math.round(goodIds.length + ordinary.length * standsFor) };
}
