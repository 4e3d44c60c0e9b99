import { DomUtils, parseDocument } from "htmlparser2";
import { splitName } from "../../../core/citation/name-parts.ts";
import type { Work } from "../../../core/citation/work.ts";
import { WebFailure } from "../web/failures.ts";
import type { Web, WebSettings } from "../web/web.ts";
import { asking } from "./service.ts";
import { oneLine, replyText } from "./values.ts";

type Parent = Parameters<typeof DomUtils.getElementsByTagName>[1];

const allIn = (parent: Parent, tag: string) => DomUtils.getElementsByTagName(tag, parent);
const textIn = (parent: Parent, tag: string) => oneLine(DomUtils.textContent(allIn(parent, tag).slice(0, 1)));

/** Nothing, if the text is no whole feed. */
function workOfFeed(feed: string, id: string): Work | undefined {
  if (!feed.trimEnd().endsWith("</feed>")) return undefined;
  const [entry = []] = allIn(parseDocument(feed, { xmlMode: true }), "entry");
  const title = textIn(entry, "title");
  // An unknown id gives no entry, an empty one, or one that describes the error.
  if (!title || textIn(entry, "id").includes("/api/errors")) throw new WebFailure("not-found", "the feed is empty");
  // "published" is the first version's date, and "updated" that of the version that was asked for.
  const dated = textIn(entry, /v\d+$/.test(id) ? "updated" : "published");
  const names = allIn(entry, "author").map((author) => textIn(author, "name"));
  return {
    type: "article",
    title,
    // A colon stands as an author between a collaboration and its members.
    authors: names.filter((name) => /\p{L}/u.test(name)).map(splitName),
    date: /^\d{4}-\d\d-\d\d/.exec(dated)?.[0],
    publisher: "arXiv",
    arxiv: id,
    url: `https://arxiv.org/abs/${id}`,
  };
}

export function lookUpPreprint(web: Web, { citation }: WebSettings, id: string) {
  const service = {
    name: "arXiv",
    address: citation.arxiv_api,
    accept: "application/atom+xml",
    pauseSeconds: citation.arxiv_pause_seconds,
  };
  const ask = asking(web, service, `the preprint ${id}`);
  return ask(`?${new URLSearchParams({ id_list: id })}`, (reply) => {
    const feed = replyText(reply);
    const work = workOfFeed(feed, id);
    return work && { work, abstract: textIn(parseDocument(feed, { xmlMode: true }), "summary") };
  });
}

export const lookUp = async (web: Web, settings: WebSettings, id: string): Promise<Work> =>
  (await lookUpPreprint(web, settings, id)).work;
