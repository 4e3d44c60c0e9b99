import { targetOf } from "./nodes.ts";
import { Markup, scanWikitext } from "./scan.ts";

/** What a reader sees of a short piece of wikitext, leaving out templates, notes and files. */
export function plainText(wikitext: string): string {
  const scan = scanWikitext(wikitext);
  let text = "";
  let at = 0;
  for (let node = 0; node < scan.count; node = scan.next[node]!) {
    const kind = scan.kind[node];
    if (kind === Markup.Text || kind === Markup.Pipe) continue;
    text += wikitext.slice(at, scan.start[node]);
    at = scan.end[node]!;
    const source = wikitext.slice(scan.start[node], at);
    if (kind === Markup.ExternalLink) text += source.slice(0, -1).replace(/^\S*\s*/, "");
    else if (kind === Markup.Link && !isFileName(targetOf(scan, node))) {
      text += source.slice(Math.max(2, source.lastIndexOf("|") + 1), -2);
    }
  }
  return (text + wikitext.slice(at))
    .replace(/'{2,}/g, "")
    .replace(/(?:\s|&nbsp;)+/g, " ")
    .trim();
}

/** True of a link's target that names a media file, whatever the wiki calls that namespace. */
export function isFileName(target: string): boolean {
  return target.indexOf(":") > 0 && /\.(?:jpe?g|png|svg|gif|tiff?|webp|webm|og[gva]|pdf|djvu|mid)\s*$/i.test(target);
}
