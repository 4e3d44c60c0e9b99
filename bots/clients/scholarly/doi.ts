import type { Work } from "../../../core/citation/work.ts";
import { WebFailure } from "../web/failures.ts";
import type { Web, WebReply, WebSettings } from "../web/web.ts";
import { workOfCsl } from "./csl.ts";
import { asking } from "./service.ts";
import { jsonOf } from "./values.ts";

/** Slashes stay, except before "." and "..", which would climb out of the service's address. */
export const doiPath = (doi: string) =>
  `${encodeURIComponent(doi.toWellFormed()).replace(/%2F(?!\.\.?(?:%2F|$))/g, "/")}`;

/** doi.org redirects to the DOI's registry, such as Crossref, and the same pause holds there. */
export function lookUpRecord(web: Web, { citation }: WebSettings, typed: string) {
  // DOIs ignore the case of ASCII letters, and of no others.
  const doi = typed.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const service = {
    name: "doi.org",
    address: citation.doi_api,
    accept: "application/vnd.citationstyles.csl+json",
    pauseSeconds: citation.doi_pause_seconds,
  };
  const read = (reply: WebReply) => {
    const record = jsonOf(reply);
    // A registry that has no records to give lets doi.org redirect to the work's own page.
    const isOwnPage = /html|pdf/.test(reply.mediaType) && new URL(reply.url).host !== new URL(service.address).host;
    if (!record && !isOwnPage) return undefined;
    const work = record && workOfCsl(record, doi);
    if (!work) throw new WebFailure("no-record", `the DOI ${typed} exists, but its registry gives no title for it`);
    return { work, record };
  };
  return asking(web, service, `the DOI ${typed}`)(`/${doiPath(doi)}`, read);
}

export const lookUp = async (web: Web, settings: WebSettings, doi: string): Promise<Work> =>
  (await lookUpRecord(web, settings, doi)).work;
