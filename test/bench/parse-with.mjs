// Only parses each record of a JSON Lines file, with the named peer.
import { readFileSync } from "node:fs";

const PARSERS = {
  async mwn() {
    const { Title, Wikitext } = new (await import("mwn")).Mwn();
    const names = { 0: "", 6: "File", 10: "Template", 14: "Category" };
    const namespaces = Object.fromEntries(
      Object.entries(names).map(([id, name]) => [id, { id: Number(id), name, canonical: name, case: "first-letter" }]),
    );
    const general = { legaltitlechars: " %!\"$&'()*,\\-.\\/0-9:;=?@A-Z\\\\^_`a-z~\\x80-\\xFF+" };
    Title.processNamespaceData({ query: { general, namespaces, namespacealiases: [] } });
    return (text) => {
      const parsed = new Wikitext(text);
      parsed.parseLinks();
      parsed.parseTemplates({});
      parsed.parseSections();
    };
  },
  wtf_wikipedia: async () => (await import("wtf_wikipedia")).default,
};

const parse = await PARSERS[process.argv[2]]();
for (const line of readFileSync(process.argv[3], "utf8").split("\n")) if (line) parse(JSON.parse(line).wikitext);
