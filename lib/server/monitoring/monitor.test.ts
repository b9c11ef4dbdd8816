import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { newSpace, startDock, submit, trained, upload } from "../../../test/support/server";
import { log } from "../log";
import { spaceMetrics } from "./metrics";
import { monitor } from "./monitor";

const TOKEN = "a-token-for-the-scraper";

async function serve(env = {}) {
  const running = await startDock(undefined, undefined, env);
  const watching = monitor(running.dock);
  const server = createServer(watching.listener).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const get = (path, token?) =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      headers: token && { authorization: `Bearer ${token}` },
    });
  return { ...running, ...watching, get };
}

test("a process is live throughout, and ready only while it serves and its storage answers", async () => {
  const { get, serve: begin, dock } = await serve();
  const statuses = () =>
    Promise.all(
      ["/api/health/live", "/api/health", "/", "/metrics"].map(async (path) => (await get(path)).status),
    );
  expect(await statuses()).toEqual([200, 503, 503, 404]);
  begin((_, response) => response.end());
  expect(await statuses()).toEqual([200, 200, 200, 404]);
  vi.spyOn(dock.files, "ping").mockRejectedValue(new Error("away"));
  expect(await (await get("/api/health")).json()).toEqual({
    status: "unavailable",
    database: "ok",
    files: "unavailable",
  });
});

test("metrics need their token, and neither they nor the log hold a link's token or a query", async () => {
  const { get, serve: begin, admin } = await serve({ DOCK_METRICS_TOKEN: TOKEN });
  const entries = vi.spyOn(log, "debug");
  begin((_, response) => response.end());
  await upload(admin, newSpace(), trained(0, 1));
  await get("/join/0123456789abcdefghijklmnopqrstuv?words=typed");
  expect(entries).toHaveBeenCalledWith(
    { method: "GET", path: "/join/*", status: 200, ms: expect.any(Number) },
    "Request",
  );
  expect([(await get("/metrics")).status, (await get("/metrics", "wrong")).status]).toEqual([401, 401]);
  const text = await (await get("/metrics", TOKEN)).text();
  expect(text).toContain('dock_learnwares{space="plant",state="active"} 1\n');
  expect(text).toContain('dock_request_seconds_count{kind="page",status="200"} 1\n');
  expect(text).not.toContain("join");
});

test("nothing that happens in a private space alters the spaces' metrics", async () => {
  const { dock, admin } = await startDock();
  await upload(admin, newSpace(), trained(0, 1));
  const before = await spaceMetrics(dock.db);
  await upload(admin, { ...newSpace(), name: "hidden" }, trained(0, 1));
  await dock.queue.stop();
  await submit(admin, "hidden", trained(1, 2));
  expect(await spaceMetrics(dock.db)).toContain('dock_queued_events{space="hidden"} 1\n');
  await dock.db.space.update({ where: { name: "hidden" }, data: { private: true } });
  expect(await spaceMetrics(dock.db)).toBe(before);
});
