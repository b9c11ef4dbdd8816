import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Role } from "../lib/server/accounts/user";
import { buildCommand } from "../scripts/build/command.mjs";
import { buildPortal } from "../scripts/build/portal.mjs";
import { ORIGIN, type Process, SETUP_LINK, startProcess } from "../test/support/processes";

const TIMEOUT_MS = 600_000;

/** Calls the API once, with no retry, so that every error shows. A body that is text is JSON already. */
export type Api = <Answer = unknown>(address: string, body?: object | string) => Promise<Answer>;

interface Keys {
  token: string;
  cookie: string;
}

/** The production build on loopback, whatever the environment names, with no limit on the rate of requests. */
export class ServedDock {
  process!: Process;
  origin!: string;
  /** The admin's. */
  keys!: Keys;
  api!: Api;
  private readonly metricsToken = randomUUID();

  private constructor(
    readonly script: string,
    readonly folder: string,
    private readonly isKept: boolean,
  ) {}

  /** A folder that is named is kept, and can be served again. */
  static async start(folder?: string): Promise<ServedDock> {
    await buildPortal();
    const script = join(await buildCommand(), "main.js");
    const dock = new ServedDock(script, folder ?? mkdtempSync(join(tmpdir(), "dock-bench-")), !!folder);
    await dock.serve();
    const quotas = await dock.api<object>("GET /quotas");
    await dock.api("PUT /quotas", { ...quotas, requestsPerMinute: 1e6 });
    return dock;
  }

  async serve(): Promise<void> {
    const { DOCK_NEXT_DIR, NODE_OPTIONS } = process.env;
    const env = { DOCK_NEXT_DIR, NODE_OPTIONS, DOCK_METRICS_TOKEN: this.metricsToken };
    this.process = startProcess(this.script, ["serve", "--port", "0", "--data", this.folder], env);
    this.origin = await this.process.printed(ORIGIN);
    const keysFile = join(this.folder, "bench-keys.json");
    if (!existsSync(keysFile))
      writeFileSync(
        keysFile,
        JSON.stringify(await this.join(await this.process.printed(SETUP_LINK), "admin")),
      );
    this.keys = JSON.parse(readFileSync(keysFile, "utf8"));
    this.api = this.apiOf(this.keys);
  }

  /** Each has a token and a connection of its own. */
  async newAccount(role: Role): Promise<Api> {
    const { path } = await this.api<{ path: string }>("POST /invitations", { role });
    return this.apiOf(await this.join(path, "write"));
  }

  /** A figure from /metrics. */
  async metric(name: string): Promise<number> {
    const [, all] = await this.send("GET /metrics", { authorization: `Bearer ${this.metricsToken}` });
    return Number(new RegExp(`^${name} (\\S+)`, "m").exec(all)![1]);
  }

  async stop(): Promise<void> {
    await this.process.stop();
    if (!this.isKept) rmSync(this.folder, { recursive: true });
  }

  private async send(
    address: string,
    headers: object,
    body?: object | string,
    agent?: Agent,
  ): Promise<[IncomingMessage, string]> {
    const [method, path] = address.split(" ");
    const sent = request(this.origin + path, { method, agent, headers: { ...headers } });
    sent.setTimeout(TIMEOUT_MS, () => sent.destroy(new Error(`${address}: no answer`)));
    sent.end(typeof body === "object" && !(body instanceof Uint8Array) ? JSON.stringify(body) : body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const answer = await text(response);
    if (response.statusCode !== 200)
      throw new Error(`${address}: ${response.statusCode} ${answer.slice(0, 200)}`);
    return [response, answer];
  }

  private async join(invitation: string, scope: string): Promise<Keys> {
    const name = randomUUID().slice(0, 8);
    const account = {
      token: invitation.split("/").at(-1),
      name,
      email: `${name}@example.org`,
      password: randomUUID(),
    };
    const [{ headers }] = await this.send("POST /api/v1/users", {}, account);
    const cookie = headers["set-cookie"]![0].split(";")[0];
    const [, made] = await this.send("POST /api/v1/tokens", { cookie }, { name, scope });
    return { cookie, token: JSON.parse(made).secret };
  }

  private apiOf({ token }: Keys): Api {
    // With a timeout of its own, an agent also heeds the server's, and so reuses no connection that is closing.
    const agent = new Agent({ keepAlive: true, timeout: TIMEOUT_MS });
    return async (address, body) => {
      const headers = { authorization: `Bearer ${token}` };
      const [response, answer] = await this.send(address.replace(" ", " /api/v1"), headers, body, agent);
      return response.headers["content-type"]?.includes("json") ? JSON.parse(answer) : answer;
    };
  }
}
