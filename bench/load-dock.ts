import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { Agent, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { Role } from "../lib/server/accounts/user";

const TIMEOUT_MS = 60_000;

/** Calls the API once, with no retry, so that every error shows. A body that is text is JSON already. */
export type Api = <Answer = unknown>(address: string, body?: object | string) => Promise<Answer>;

export interface LoadedDock {
  /** Each has a token and a connection of its own. */
  newAccount(role: Role): Promise<Api>;
  /** A figure from /metrics. */
  metric(name: string): Promise<number>;
  stop(): Promise<void>;
}

/** The production build, on loopback and in an empty folder, whatever the environment names. */
export async function startLoadedDock(): Promise<LoadedDock> {
  const data = await mkdtemp(join(tmpdir(), "dock-load-"));
  const metricsToken = randomUUID();
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DOCK_|DATABASE_URL$)/.test(name));
  const env = { ...Object.fromEntries(inherited), DOCK_METRICS_TOKEN: metricsToken, DOCK_LOG_LEVEL: "warn" };
  const command = [join(import.meta.dirname, "../scripts/dock.mjs"), "serve", "--port", "0", "--data", data];
  const server = spawn(process.execPath, command, {
    env: env as unknown as NodeJS.ProcessEnv,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  let link: string | undefined;
  for await (const line of createInterface(server.stdout))
    if ((link = /http:\S+\/join\/\S+/.exec(line)?.[0])) break;
  if (!link) throw new Error("The dock did not start.");
  const { origin } = new URL(link);

  async function send(
    address: string,
    headers: object,
    body?: object | string,
    agent?: Agent,
  ): Promise<[IncomingMessage, string]> {
    const [method, path] = address.split(" ");
    const sent = request(origin + path, {
      method,
      agent,
      headers: { ...headers },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    sent.end(typeof body === "object" && !(body instanceof Uint8Array) ? JSON.stringify(body) : body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const answer = await text(response);
    if (response.statusCode !== 200)
      throw new Error(`${address}: ${response.statusCode} ${answer.slice(0, 200)}`);
    return [response, answer];
  }

  async function joinBy(invitation: string, scope: string): Promise<Api> {
    const name = randomUUID().slice(0, 8);
    const account = {
      token: invitation.split("/").at(-1),
      name,
      email: `${name}@example.org`,
      password: randomUUID(),
    };
    const [{ headers }] = await send("POST /api/v1/users", {}, account);
    const cookie = headers["set-cookie"]![0].split(";")[0];
    const { secret } = JSON.parse((await send("POST /api/v1/tokens", { cookie }, { name, scope }))[1]);
    // With a timeout of its own, an agent also heeds the server's, and so reuses no connection that is closing.
    const agent = new Agent({ keepAlive: true, timeout: TIMEOUT_MS });
    return async (address, body) => {
      const [response, answer] = await send(
        address.replace(" ", " /api/v1"),
        { authorization: `Bearer ${secret}` },
        body,
        agent,
      );
      return response.headers["content-type"]?.includes("json") ? JSON.parse(answer) : answer;
    };
  }

  const admin = await joinBy(link, "admin");
  return {
    newAccount: async (role) =>
      joinBy((await admin<{ path: string }>("POST /invitations", { role })).path, "write"),
    async metric(name) {
      const [, all] = await send("GET /metrics", { authorization: `Bearer ${metricsToken}` });
      return Number(new RegExp(`^${name} (\\S+)`, "m").exec(all)![1]);
    },
    async stop() {
      server.kill();
      await exited;
      await rm(data, { recursive: true });
    },
  };
}
