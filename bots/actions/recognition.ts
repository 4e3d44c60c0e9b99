/** Which articles a wiki has recognised or considered already. */
import { headingOf, linkTargets } from "../../core/wikitext/nodes.ts";
import { plainText } from "../../core/wikitext/plain-text.ts";
import { Markup, scanWikitext } from "../../core/wikitext/scan.ts";
import { historyOf, queryMany, textOf, WITH_TEXT } from "../clients/mediawiki/pages.ts";
import { inNamespace, Namespace, withoutNamespace } from "../clients/site.ts";
import type { Wiki } from "./open-wiki.ts";

/** Wikidata's marks for a good and a featured article. */
export const BADGE_PROPERTIES = ["wikibase-badge-Q17437798", "wikibase-badge-Q17437796"];

type Member = { pageid: number; ns: number; title: string };

/** The articles that have these titles, or that they redirect to. */
async function articlesTitled({ api }: Wiki, titles: Iterable<string>): Promise<number[]> {
  const possible = [...titles].filter((title) => /^[^<>[\]{}|\p{Cc}]{1,255}$/u.test(title));
  const pages = await queryMany(api, "titles", possible, { redirects: true });
  return pages.flatMap(({ ns, pageid }) => (ns === Namespace.Article && pageid ? pageid : []));
}

/** The articles that are in these categories, or whose talk pages are. */
async function articlesIn(wiki: Wiki, categories: string[]): Promise<number[]> {
  const [pageIds, talkedOf] = [[] as number[], [] as string[]];
  for (const category of categories) {
    const cmtitle = inNamespace(wiki.site, Namespace.Category, category);
    const params = { cmtitle, cmnamespace: [Namespace.Article, Namespace.Talk], cmlimit: "max" };
    for await (const { pageid, ns, title } of wiki.api.list<Member>("categorymembers", params)) {
      if (ns === Namespace.Article) pageIds.push(pageid);
      else talkedOf.push(withoutNamespace(title));
    }
  }
  return pageIds.concat(await articlesTitled(wiki, talkedOf));
}

/** Notes the articles that are or were good or featured, and returns those that are. */
export async function noteRecognised(wiki: Wiki): Promise<number[]> {
  const { api, dialect, memory } = wiki;
  const good = new Set(await articlesIn(wiki, dialect.profile.good_categories));
  for (const pwppropname of BADGE_PROPERTIES) {
    for await (const { pageid, ns } of api.list<Member>("pageswithprop", { pwppropname, pwplimit: "max" })) {
      if (ns === Namespace.Article) good.add(pageid);
    }
  }
  memory.exclude([...good], "recognised");
  memory.exclude(await articlesIn(wiki, dialect.profile.former_categories), "nominated");
  return [...good];
}

/** A profile names the pages as its Wikipedia does; another wiki in that language has its own project namespace. */
export function nominationTitles({ site, dialect }: Pick<Wiki, "site" | "dialect">): string[] {
  const prefixes = Object.values(site.namespaces).flatMap((names) => names.map((name) => `${name.toLowerCase()}:`));
  return dialect.profile.nomination_pages.flatMap((title) => {
    const isLocal = !title.includes(":") || prefixes.some((prefix) => title.toLowerCase().startsWith(prefix));
    return isLocal ? title : [inNamespace(site, Namespace.Project, withoutNamespace(title)), title];
  });
}

function titlesNamedIn(text: string): string[] {
  const scan = scanWikitext(text);
  const titles = linkTargets(scan);
  for (let node = 0; node < scan.count; node++) {
    if (scan.kind[node] === Markup.Heading) titles.push(plainText(headingOf(scan, node).title));
  }
  return titles.map((title) => title.trim());
}

/**
 * Notes as nominated every article that a nomination page has linked to or had as a heading since the last look.
 * Returns the titles of the nomination pages that exist.
 */
export async function noteNominated(wiki: Wiki): Promise<string[]> {
  const { api, dialect, memory } = wiki;
  const params = { redirects: true, prop: ["info", "links"], plnamespace: Namespace.Article, pllimit: "max" };
  const pages = (await queryMany(api, "titles", nominationTitles(wiki), params)).filter(({ pageid }) => pageid);
  for (const { pageid, lastrevid, links = [] } of pages) {
    const cursor = `nominations ${pageid}`;
    const seen = memory.cursor<{ revision: number; linked: string[] }>(cursor);
    const linked = links.map(({ title }) => title);
    const titles = new Set(linked.filter((title) => !seen?.linked.includes(title)));
    if (seen?.revision !== lastrevid && dialect.profile.search_nomination_history) {
      for await (const revision of historyOf(api, pageid!, WITH_TEXT)) {
        if (revision.revid === seen?.revision) break;
        for (const title of titlesNamedIn(textOf(revision) ?? "")) titles.add(title);
      }
    }
    memory.exclude(await articlesTitled(wiki, titles), "nominated");
    memory.setCursor(cursor, { revision: lastrevid, linked });
  }
  const order = nominationTitles(wiki).map(withoutNamespace);
  const place = (title: string) => order.indexOf(withoutNamespace(title)) >>> 0;
  return pages.map(({ title }) => title).sort((a, b) => place(a) - place(b));
}
