import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../test/support/api";
import { withApi } from "./listener";

async function serve(handle, wrap?) {
  const { origin, close } = await listen(handle, wrap);
  onTestFinished(close);
  return origin;
}

test("only the API's own paths bypass the pages", async () => {
  const both = withApi(
    async () => new Response("api"),
    (_, response) => response.end("pages"),
  );
  const origin = await serve(
    async () => new Response(),
    () => both,
  );
  const paths = ["/api/v1", "/api/v1?a", "/api/v1/spaces", "/api/v10", "/spaces/api/v1"];
  const answers = await Promise.all(paths.map(async (path) => (await fetch(origin + path)).text()));
  expect(answers).toEqual(["api", "api", "api", "pages", "pages"]);
});

test("a body needs no content type", async () => {
  const origin = await serve(async (sent) => new Response(await sent.text()));
  expect(await (await fetch(origin, { method: "PUT", body: Uint8Array.of(65) })).text()).toBe("A");
});

test("a client can finish sending a large body that was refused unread", async () => {
  const sent = request(await serve(async () => new Response("No.", { status: 401 })), { method: "PUT" });
  const [[response]] = await Promise.all([
    once(sent, "response"),
    once(sent.end(Buffer.alloc(30e6)), "finish"),
  ]);
  expect(response.statusCode).toBe(401);
});

test("an answer that fails half way never looks whole", async () => {
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(Uint8Array.of(65)),
    pull: (controller) => controller.error(new Error("The rest is lost.")),
  });
  const origin = await serve(async () => new Response(body));
  await expect(fetch(origin).then((response) => response.text())).rejects.toThrow();
});
