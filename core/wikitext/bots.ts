import { argumentsOf, foldName, templatesIn } from "./nodes.ts";
import { scanWikitext } from "./scan.ts";

/** A longer `{{bots}}` is not read, and is taken for a no. */
const LONGEST_CALL = 2000;

/** Whether `{{nobots}}` or `{{bots}}` keeps this account off a page. An account with no name is on no list. */
export function deniesBot(wikitext: string, account: string | undefined, namespaces: ReadonlySet<string>): boolean {
  const scan = scanWikitext(wikitext);
  const covers = (list: string) =>
    list
      .split(",")
      .map(foldName)
      .some((name) => name === "all" || (account !== undefined && name === foldName(account)));
  return templatesIn(scan, namespaces).some(({ name, node, start, end }) => {
    if (name !== "bots") return name === "nobots";
    if (end - start > LONGEST_CALL) return true;
    const values = argumentsOf(scan, node);
    const allow = values.get("allow");
    return (
      (allow !== undefined && !covers(allow)) || covers(values.get("deny") ?? "") || covers(values.get("optout") ?? "")
    );
  });
}
