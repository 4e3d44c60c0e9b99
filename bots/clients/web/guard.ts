/** Which addresses a stranger may have fetched. Nothing here touches the network. */
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { WebFailure } from "./failures.ts";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** Azure's host agent, the one metadata service that lies in public space. */
const AZURE_HOST = "168.63.129.16";

export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() === "unicast" && address !== AZURE_HOST;
  // A network without IPv4 reaches every IPv4 site this way, so the address inside decides.
  if (parsed.match(NAT64)) return isPublicAddress(parsed.toByteArray().slice(12).join("."));
  return parsed.match(GLOBAL_IPV6) && parsed.range() === "unicast";
}

/** `allowed` holds "host" and "host:port", as the settings spell them. */
export function isAllowed({ hostname, port, protocol }: URL, allowed: readonly string[]): boolean {
  return allowed.includes(hostname) || allowed.includes(`${hostname}:${port || (protocol === "https:" ? 443 : 80)}`);
}

/** One private address among public ones is enough, since any of them may be the one that is connected to. */
export function refuseUnlessPublic(url: URL, addresses: readonly string[]): void {
  if (addresses.every(isPublicAddress)) return;
  throw new WebFailure("refused-address", `${url.host} is a private or reserved address, which is not fetched`);
}

/** A literal address is never resolved, so it needs this check. `URL` has already made "0x7f.1" into "127.0.0.1". */
export function refusePrivateLiteral(url: URL): void {
  const literal = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal)) refuseUnlessPublic(url, [literal]);
}
