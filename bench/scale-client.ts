import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "d3-array";
import { apiAt } from "../test/support/api";
import { LAYOUT, type Store } from "./scale-uploads";

export const percentile = (values: number[], share: number): number =>
  Number(quantile(values, share)?.toFixed(1));

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

/** An admin's calls to a running dock. Any refusal ends the benchmark. */
export class Client {
  private sent = 0;

  constructor(
    private readonly origin: string,
    private readonly token: string,
  ) {}

  async call<Answer>(address: string, body?: unknown): Promise<Answer> {
    const answer = await apiAt(this.origin, this.token)(address, body);
    if (answer.status !== 200) throw new Error(`${address}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  async liftQuotas(): Promise<void> {
    await this.call("PUT /quotas", { ...(await this.call<object>("GET /quotas")), requestsPerMinute: 1e6 });
  }

  /** With `settings`, it makes the space. */
  async upload(name: string, { bytes, ...fields }: Store, settings?: object): Promise<number> {
    const { hash } = await this.call<{ hash: string }>("PUT /files", bytes);
    const space = settings ? { name, layout: LAYOUT, settings } : name;
    const upload = { ...fields, space, name: `store-${++this.sent}`, file: { hash, name: "model.txt" } };
    return (await this.call<{ id: number }>("POST /learnwares", upload)).id;
  }

  async decided(id: number, pollMs = 10): Promise<void> {
    while ((await this.call<{ state: string }>(`GET /learnwares/${id}/status`)).state === "queued")
      await sleep(pollMs);
  }

  search(space: string, { spec }: Store): Promise<unknown> {
    return this.call(`POST /spaces/${space}/search`, { spec });
  }
}
