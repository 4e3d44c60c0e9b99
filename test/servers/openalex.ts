/** OpenAlex on loopback. The works are invented, in the service's shape. */
import { countedPapers } from "../fixtures/papers.ts";
import { answer, page, startSite } from "./web.ts";

const named = (name) => ({ display_name: name });
const json = (value) => page(JSON.stringify(value), "application/json");

export function workOf({ title, abstract, authors, venue, year, references, fields_of_study, citations }, id = 1) {
  const index = {};
  for (const [place, word] of abstract.split(" ").entries()) index[word] = [...(index[word] ?? []), place];
  return {
    id: `https://openalex.org/W${id}`,
    title,
    abstract_inverted_index: index,
    authorships: authors.map((name) => ({ author: named(name) })),
    primary_location: { source: named(venue) },
    publication_year: year,
    publication_date: `${year}-01-01`,
    referenced_works_count: references,
    topics: fields_of_study.map((field) => ({ field: named(field) })),
    cited_by_count: citations,
  };
}

/** `works` takes records by DOI. Each page of a list spends one of `budget.credits`. */
export async function startOpenAlex() {
  const [works, budget] = [{}, { credits: 100 }];
  function route({ url }) {
    const { pathname, searchParams } = new URL(url, "http://localhost");
    const work = works[decodeURIComponent(pathname).replace("/works/doi:", "")];
    if (pathname.startsWith("/works/")) return work ? json(work) : answer(404, {}, "<title>404 Not Found</title>");
    if (budget.credits-- <= 0) return answer(429, { "retry-after": "40000" });
    if (pathname === "/fields")
      return json({ results: [{ id: "https://openalex.org/fields/23", ...named("Ecology") }] });
    const [size, perPage, number] = ["sample", "per_page", "page"].map((name) => Number(searchParams.get(name)));
    return json({
      results: countedPapers(size)
        .map(workOf)
        .slice((number - 1) * perPage, number * perPage),
    });
  }
  const site = await startSite({ "*": (request, response) => route(request)(request, response) });
  return { ...site, works, budget, settings: { openalex_api: site.url, openalex_pause_seconds: 0 } };
}
