import ipaddr from "ipaddr.js";

/** The gate sets it on every request, over whatever the client sent. */
export const ADDRESS_HEADER = "x-dock-client";

export const clientAddress = (headers: Headers): string => headers.get(ADDRESS_HEADER) ?? "unknown";

/** Each trusted proxy appends the address that it saw, so only the last `proxies` entries can be believed. */
export function addressBehind(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const chain = [...(forwardedFor?.split(",") ?? []), peer].map((address) => address.trim());
  const claimed = chain[Math.max(0, chain.length - 1 - proxies)];
  if (!ipaddr.isValid(claimed)) return peer;
  const address = ipaddr.process(claimed);
  // One IPv6 client has a whole /64 to itself.
  return String(address.kind() === "ipv6" ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`) : address);
}
