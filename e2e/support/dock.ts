import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";

const COMMAND = join(import.meta.dirname, "../../scripts/dock.mjs");

/** Passes requests on to `origin` and keeps them whole, which a browser's own log does not do for files. */
async function startRecorder(origin) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    requests.push({ url, method, headers, body });
    request(origin + url, { method, headers, agent: false }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => outgoing.destroy())
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, requests };
}

/** The production build on an empty data folder, behind a recorder of all that is sent to it. */
export async function startDock() {
  const data = await mkdtemp(join(tmpdir(), "dock-e2e-"));
  const child = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--data", data], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  let link;
  for await (const line of createInterface(child.stdout)) {
    if ((link = /http:\S+\/join\/\S+/.exec(line)?.[0])) break;
  }
  if (!link) throw new Error("The dock stopped before it printed its setup link.");
  const { origin, pathname } = new URL(link);
  const { server, requests } = await startRecorder(origin);
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    setupPath: pathname,
    requests,
    async stop() {
      server.close().closeAllConnections();
      child.kill();
      await exited;
      await rm(data, { recursive: true });
    },
  };
}
