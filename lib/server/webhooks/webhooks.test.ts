import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../../test/support/api";
import { newSpace, startDock, trained, upload } from "../../../test/support/server";
import { checkUrl, isPublic } from "./address";
import { createWebhook } from "./create-webhook";
import { deliverNext, RETRY_SECONDS } from "./deliver";
import { listWebhooks } from "./list-webhooks";
import { retryDeliveries } from "./retry-deliveries";
import { testWebhook } from "./test-webhook";

const ALLOWED = { DOCK_PRIVATE_WEBHOOKS: "true" };
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

async function receiver(answer = () => new Response()) {
  const got = [];
  const { origin, close } = await listen(async (request) => {
    got.push({ body: await request.text(), headers: Object.fromEntries(request.headers) });
    return answer(got.length);
  });
  onTestFinished(close);
  return { url: `${origin}/hook`, got };
}

// These are judged as text. Nothing is looked up or sent.
test.each([
  ...["127.0.0.1", "2130706433", "0x7f.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.9"],
  ...[
    "100.64.0.1",
    "224.0.0.1",
    "198.18.0.1",
    "localhost",
    "a.LOCALHOST.",
    "[::1]",
    "[::]",
    "[fd00::1]",
    "[fe80::1]",
  ],
  ...["[::ffff:10.0.0.1]", "[::10.0.0.1]", "[64:ff9b::a00:1]", "[2002:a00:1::]", "[fec0::1]"],
])("%s is private, and needs the setting", (host) => {
  expect(() => checkUrl(`http://${host}/hook`, false)).toThrow("DOCK_PRIVATE_WEBHOOKS");
  expect(() => checkUrl(`http://${host}/hook`, true)).not.toThrow();
});

test("public addresses are told from private ones", () => {
  expect(["172.32.0.1", "2a00::1", "::ffff:172.32.0.1"].map(isPublic)).toEqual([true, true, true]);
});

test("each decision is posted once and signed, and a private space's only to its own webhook", async () => {
  const { dock, admin, developer } = await startDock(undefined, undefined, ALLOWED);
  const [all, own, model] = [await receiver(), await receiver(), trained(0, 1)];
  const { secret } = await createWebhook(admin, { url: all.url });
  await upload(developer, { ...newSpace(), name: "hidden", private: true }, model, "first");
  await createWebhook(admin, { url: own.url, space: "hidden" });
  await upload(developer, "hidden", model, "second");
  await upload(developer, newSpace(), model, "north");
  await upload(developer, "plant", model, "copy");

  await eventually(async () =>
    expect(await dock.db.delivery.count({ where: { state: { not: "delivered" } } })).toBe(0),
  );
  expect(all.got.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toMatchObject([
    { type: "decision.admitted", data: { space: "plant", learnware: { name: "north" } } },
    { type: "decision.rejected", data: { sentence: expect.stringMatching(/^Not added: .*north v1/) } },
  ]);
  expect(own.got.map(({ body }) => JSON.parse(body).data.learnware.name)).toEqual(["second"]);
  expect(() => new Webhook(secret).verify(own.got[0].body, own.got[0].headers)).toThrow();
});

test("a delivery is tried with growing pauses by one process at a time, given up, and can be sent again", async () => {
  const { dock, admin } = await startDock(undefined, undefined, ALLOWED);
  const elsewhere = await receiver();
  const tries = RETRY_SECONDS.length + 1;
  const { url, got } = await receiver((count) =>
    count <= tries ? Response.redirect(elsewhere.url, 307) : new Response(),
  );
  const { id } = await createWebhook(admin, { url });
  await testWebhook(admin, { id });

  const pauses = [];
  for (let attempts = 1; attempts <= tries; attempts++) {
    await dock.db.delivery.updateMany({ data: { dueAt: new Date() } });
    await Promise.all(
      [1, 2, 3].map(() => deliverNext(dock.db, dock.settings, id, new AbortController().signal)),
    );
    await eventually(async () => expect(await dock.db.delivery.findFirst()).toMatchObject({ attempts }));
    pauses.push(((await dock.db.delivery.findFirst()).dueAt - Date.now()) / 1000);
  }
  expect(pauses).toEqual([...RETRY_SECONDS, 0].map((pause) => expect.closeTo(pause, -1)));
  expect(await dock.db.delivery.findFirst()).toMatchObject({ state: "failed", result: "Status 307" });
  expect([got.length, elsewhere.got.length, (await listWebhooks(admin, {}))[0].missed]).toEqual([
    tries,
    0,
    1,
  ]);

  await retryDeliveries(admin, { id });
  await eventually(async () => expect((await dock.db.delivery.findFirst()).state).toBe("delivered"));
  expect(new Set(got.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
});

test("without the setting a private address is refused when it is set, and again when it is sent to", async () => {
  const { dock, admin } = await startDock();
  const { url, got } = await receiver();
  await expect(createWebhook(admin, { url })).rejects.toThrow("127.0.0.1 is a private address");
  await expect(createWebhook(admin, { url: "file:///hook" })).rejects.toThrow("begins with http");
  // As if the name had been public when it was set.
  const { id } = await dock.db.webhook.create({
    data: { url: url.replace("127.0.0.1", "localhost"), secret: "whsec_AAAA" },
  });
  await testWebhook(admin, { id });
  await eventually(async () =>
    expect((await dock.db.delivery.findFirst()).result).toContain("localhost is a private address"),
  );
  expect(got).toEqual([]);
});
