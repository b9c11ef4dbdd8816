import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { Webhook as Signer } from "standardwebhooks";
import { resolveUrl } from "./address";

export const TIMEOUT_MS = 10_000;

export interface Message {
  /** The same at every try, so that a receiver can tell a repeat. */
  id: string;
  body: string;
}

/** Sends a message, signed as standardwebhooks.com lays down, and gives the status. No redirect is followed. */
export async function post(
  { url, secret }: { url: string; secret: string },
  { id, body }: Message,
  allowPrivate: boolean,
  signal: AbortSignal,
): Promise<number> {
  const addresses = await resolveUrl(url, allowPrivate);
  const now = new Date();
  const request = (new URL(url).protocol === "https:" ? https : http).request(url, {
    method: "POST",
    agent: false,
    signal,
    lookup: (_, { all }, found) =>
      all ? found(null, addresses) : found(null, addresses[0].address, addresses[0].family),
    headers: {
      "Content-Type": "application/json",
      "User-Agent": "learnware-dock",
      "Webhook-Id": id,
      "Webhook-Timestamp": Math.floor(now.getTime() / 1000),
      "Webhook-Signature": new Signer(secret).sign(id, now, body),
    },
  });
  const timer = setTimeout(
    () => request.destroy(new Error(`No answer within ${TIMEOUT_MS / 1000} s.`)),
    TIMEOUT_MS,
  );
  try {
    const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
    // Its body could be endless, and must never be shown.
    response.destroy();
    return response.statusCode!;
  } finally {
    clearTimeout(timer);
  }
}
