import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";

/** Passes requests on to `await origin()` and keeps them whole, which a browser's own log does not do for files. */
export async function startRecorder(origin) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    requests.push({ url, method, headers, body });
    request((await origin()) + url, { method, headers, agent: false }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => outgoing.destroy())
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}
