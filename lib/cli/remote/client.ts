import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import type { z } from "zod";
import { API_ROOT, errorAnswer, listOf } from "../../server/api/wire";
import { DockError } from "../../server/errors";
import { currentLogin, type Login } from "./config";
import { note } from "./show";

/** About half a minute in all, which outlasts a restart of the dock. */
const RETRIES = 6;
/** A longer wait is for a person to decide on. */
const LONGEST_PAUSE_SECONDS = 60;

export interface Call {
  query?: Record<string, string | number | undefined | (string | number)[]>;
  json?: object;
  body?: Blob | FormData;
  headers?: Record<string, string>;
  /** For a request that would take effect twice if it arrived twice. */
  once?: boolean;
}

/** Calls a dock's API, waiting out its rate limits and short outages. Every refusal is a DockError. */
export class Client {
  private reached = false;

  constructor(readonly login: Login) {}

  static async current(): Promise<Client> {
    return new Client(await currentLogin());
  }

  /** `address` is a method and a path, such as "GET /spaces". */
  async call<Answer extends z.ZodType>(
    address: string,
    answer: Answer,
    call?: Call,
  ): Promise<z.output<Answer>> {
    const parsed = answer.safeParse(parseJson((await this.send(address, call)).bytes));
    if (parsed.success) return parsed.data;
    throw new DockError(
      "internal",
      `${this.login.url} does not answer ${address} as this version of dock expects.`,
    );
  }

  /** As `call`, but null for what does not exist. */
  async find<Answer extends z.ZodType>(
    address: string,
    answer: Answer,
    call?: Call,
  ): Promise<z.output<Answer> | null> {
    return this.call(address, answer, call).catch((error) =>
      error.code === "not-found" ? null : Promise.reject(error),
    );
  }

  async list<Item extends z.ZodType>(
    address: string,
    item: Item,
    query?: Call["query"],
  ): Promise<z.output<Item>[]> {
    const items: z.output<Item>[] = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await this.call(address, listOf(item), { query: { ...query, limit: 100, cursor } });
      items.push(...page.items);
      cursor = page.next as string | null;
    }
    return items;
  }

  send(address: string, call: Call = {}): Promise<{ bytes: Uint8Array; headers: Headers }> {
    return pRetry(() => this.attempt(address, call), {
      retries: RETRIES,
      minTimeout: 500,
      shouldConsumeRetry: ({ error }) => (error as DockError).code !== "too-many",
      shouldRetry: async ({ error, attemptNumber }) => {
        const { code, retryAfter = Infinity, message } = error as DockError;
        // A dock that has never answered is more likely a wrong address than a restart.
        if (code === "unavailable") return !call.once && (this.reached || attemptNumber < 3);
        if (code !== "too-many" || retryAfter > LONGEST_PAUSE_SECONDS) return false;
        if (attemptNumber === 1) note(`${message} Waiting.`);
        return sleep(1000 * retryAfter, true);
      },
    });
  }

  private async attempt(address: string, { query, json, body, headers }: Call): ReturnType<Client["send"]> {
    const { url, token } = this.login;
    const [method, path] = address.split(" ");
    const pairs = Object.entries(query ?? {}).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => [name, `${value}`]),
    );
    const unreachable = ({ cause, message }: Error): never => {
      const why =
        (cause as NodeJS.ErrnoException | undefined)?.code ??
        (cause as Error | undefined)?.message ??
        message;
      throw new DockError("unavailable", `Cannot reach ${url} (${why}).`);
    };
    const response = await fetch(`${url}${API_ROOT}${path}?${new URLSearchParams(pairs)}`, {
      method,
      redirect: "manual",
      body: json ? new Blob([JSON.stringify(json)], { type: "application/json" }) : body,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    }).catch(unreachable);
    const bytes = new Uint8Array(await response.arrayBuffer().catch(unreachable));
    this.reached = true;
    if (response.ok) return { bytes, headers: response.headers };

    const error = errorAnswer.safeParse(parseJson(bytes)).data?.error;
    if (error?.code === "unauthenticated" && !token && path !== "/session")
      throw new DockError(error.code, `Run \`dock login ${url}\` first, or set DOCK_TOKEN.`);
    if (error) throw new DockError(error.code, error.message, error.retryAfter);
    const moved = response.headers.get("location");
    throw new DockError(
      response.status >= 500 ? "unavailable" : "internal",
      `${url} answered with status ${response.status}${moved ? `, and points to ${moved}` : ", and not as a dock does"}.`,
    );
  }
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export const spacePath = (name: string): string => `/spaces/${encodeURIComponent(name)}`;
