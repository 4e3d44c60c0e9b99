import { WebFailure } from "../web/failures.ts";
import type { Web, WebReply } from "../web/web.ts";

export interface Service {
  /** As a sentence names it. */
  name: string;
  /** From the settings, and so trusted. */
  address: string;
  accept: string;
  pauseSeconds: number;
}

/** `read` gives nothing for a reply that is not what the service should send. Such a reply is not cached. */
export type Ask = <Answer>(path: string, read: (reply: WebReply) => Answer | undefined) => Promise<Answer>;

export const isNotFound = (error: unknown) => error instanceof WebFailure && error.code === "not-found";

/** Asks a service about one subject, such as "the DOI 10.1/x", and words its failures for a look-up. */
export function asking(web: Web, { name, address, accept, pauseSeconds }: Service, subject: string): Ask {
  function reworded(error: unknown): unknown {
    if (!(error instanceof WebFailure) || error.code === "no-record") return error;
    // arXiv and doi.org answer 400 to an identifier that cannot exist.
    if (error.code === "not-found" || error.status === 400) {
      return new WebFailure("not-found", `${name} has no record of ${subject}`, "check it for a typing error");
    }
    return new WebFailure(error.code, `${subject} could not be looked up: ${error.problem}`, "try again later");
  }

  return async (path, read) => {
    const check = (reply: WebReply) => {
      const answer = read(reply);
      if (answer === undefined) throw new WebFailure("bad-reply", `${name} sent something that is no record`);
      return answer;
    };
    try {
      return check(await web.get(address + path, { accept, service: { pauseSeconds }, check }));
    } catch (error) {
      throw reworded(error);
    }
  };
}
