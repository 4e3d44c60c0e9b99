import { type Cookie, parseCookie } from "undici";

const isWithin = (hostname: string, domain: string) => `.${hostname}`.endsWith(`.${domain}`);

/** The cookies of one chain of redirects: many publishers redirect in circles until theirs comes back. */
export class CookieJar {
  private readonly cookies = new Map<string, Cookie & { setBy: string }>();

  take({ hostname }: URL, headers: readonly string[]): void {
    for (const cookie of headers.map((header) => parseCookie(header))) {
      if (!cookie || (cookie.domain && !isWithin(hostname, cookie.domain))) continue;
      this.cookies.set(`${cookie.domain ?? hostname} ${cookie.name}`, { ...cookie, setBy: hostname });
    }
  }

  headerFor({ hostname, protocol }: URL): string | undefined {
    const fitting = [...this.cookies.values()]
      .filter(({ domain, setBy }) => (domain ? isWithin(hostname, domain) : hostname === setBy))
      .filter(({ secure }) => !secure || protocol === "https:");
    return fitting.map(({ name, value }) => `${name}=${value}`).join("; ") || undefined;
  }
}
