import { lookup } from "node:dns/promises";
import type { LookupAddress } from "node:dns";
import ipaddr from "ipaddr.js";
import { DockError } from "../errors";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Whether an IP address is on the public internet. Every special range counts as private. */
export function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

function checkAddresses(host: string, addresses: string[], allowPrivate: boolean): void {
  if (allowPrivate || addresses.every(isPublic)) return;
  throw new DockError(
    "forbidden",
    `${host} is a private address. To allow those, start the dock with DOCK_PRIVATE_WEBHOOKS=true.`,
  );
}

/** The URL parser has already turned every spelling of an IP address into the usual one. */
const hostOf = (url: string): string => new URL(url).hostname.replace(/^\[|\]$/g, "");

/** Refuses what can be told without asking anyone. A name is checked at each delivery, as its address may change. */
export function checkUrl(url: string, allowPrivate: boolean): void {
  const host = hostOf(url);
  if (/(^|\.)localhost\.?$/.test(host)) checkAddresses(host, ["127.0.0.1"], allowPrivate);
  else if (ipaddr.isValid(host)) checkAddresses(host, [host], allowPrivate);
}

/** The addresses that a delivery may connect to. It must use these, and not look the name up again. */
export async function resolveUrl(url: string, allowPrivate: boolean): Promise<LookupAddress[]> {
  const found = await lookup(hostOf(url), { all: true });
  checkAddresses(
    hostOf(url),
    found.map(({ address }) => address),
    allowPrivate,
  );
  return found;
}
