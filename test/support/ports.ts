import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/** Below the range that the system hands out, so that each is still free when its server comes back. */
export async function freePorts(count: number): Promise<number[]> {
  const ports = new Set<number>();
  while (ports.size < count) {
    const [port, server] = [randomInt(20_000, 32_000), createServer()];
    if (await once(server.listen(port, "127.0.0.1"), "listening").catch(() => null)) {
      await once(server.close(), "close");
      ports.add(port);
    }
  }
  return [...ports];
}
