import { afterEach, expect, test, vi } from "vitest";
import { apiAt, tokenByLink } from "../../../test/support/api";
import { serveDock } from "../../../test/support/served";
import { newSpace, startDock, submit, trained } from "../../../test/support/server";
import { changeUser } from "../accounts/change-user";
import { createInvitation } from "../accounts/create-invitation";
import { replacePassword } from "../accounts/password";
import { storeModelFile } from "../learnwares/store-model-file";
import { addressBehind } from "./client-address";
import { DEFAULT_QUOTAS } from "./quota-schema";
import { countRequest } from "./request-rate";
import { setQuotas } from "./set-quotas";

afterEach(() => vi.useRealTimers());

/** Stops the clock, though not the timers, at the start of a window. */
const setClock = (time) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(`2100-01-01T${time}Z`) });

test("a file past the quota is refused by name and leaves nothing, and the same file again takes no room", async () => {
  const { dock, admin, developer } = await startDock();
  await changeUser(admin, { user: "developer", quotas: { bytes: 1000 } });
  const put = (text, announcedBytes?, caller = developer) =>
    storeModelFile(caller, { content: new Blob([text]).stream(), announcedBytes });
  await put("a".repeat(600));
  await put("a".repeat(600), 600);
  const message = "Your quota is 1 kB of model files. You have 600 B, and this one takes 600 B.";
  await expect(put("b".repeat(600), 600)).rejects.toThrow(message);
  const { hash } = await put("c".repeat(600), 600, admin);
  await expect(put("c".repeat(600))).rejects.toThrow(message);
  expect(await dock.files.has(hash)).toBe(true);
  expect(await dock.files.has((await import("../accounts/secret")).hashSecret("b".repeat(600)))).toBe(false);

  const both = await Promise.allSettled([put("d".repeat(300)), put("e".repeat(300))]);
  expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("an account's queued uploads are capped, and another's are not", async () => {
  const { dock, admin, developer } = await startDock();
  await setQuotas(admin, { ...DEFAULT_QUOTAS, queued: 2 });
  const asleep = vi.spyOn(dock.queue, "wake").mockReturnValue();
  const model = trained(0, 1);
  await submit(developer, newSpace(), model);
  await submit(developer, "plant", model);
  await expect(submit(developer, "plant", model)).rejects.toMatchObject({
    code: "too-many",
    message: expect.stringContaining("Your quota is 2 queued uploads"),
  });
  asleep.mockRestore();
  await submit(admin, "plant", model);
  await dock.queue.idle();
  await expect(submit(developer, "plant", model)).resolves.toMatchObject({ id: 4 });
});

test("two processes share one request rate, with few writes, and it starts again each minute", async () => {
  const { dock, admin, reader, apiOf } = await serveDock();
  setClock("00:00:20");
  await setQuotas(admin, { ...DEFAULT_QUOTAS, requestsPerMinute: 200 });
  const api = await apiOf(reader);
  // Leases are held by client, so another client of the same database stands for another process.
  let writes = 0;
  const db = dock.db.$extends({ query: { tally: { upsert: ({ args, query }) => (writes++, query(args)) } } });
  const callers = [reader, { ...reader, dock: { ...dock, db } }];
  const tries = await Promise.allSettled(
    Array.from({ length: 500 }, (_, at) => countRequest(callers[at % 2], new Headers())),
  );
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(200);
  expect(writes).toBeLessThanOrEqual(21);

  const { status, headers, body } = await api("GET /spaces");
  expect([status, headers.get("retry-after"), body.error.message]).toEqual([
    429,
    "40",
    "Your quota is 200 requests a minute. Try again in 40 s.",
  ]);
  expect((await (await apiOf(admin))("GET /spaces")).status).toBe(200);
  setClock("00:01:00");
  expect((await api("GET /spaces")).status).toBe(200);
  expect(await dock.db.tally.count({ where: { endsAt: { lt: new Date() } } })).toBe(0);
});

test("wrong passwords are throttled, also when sent at once, and a stranger does not lock the owner out", async () => {
  const { dock, origin, admin } = await serveDock({ DOCK_PROXIES: "1" });
  setClock("00:01:00");
  await tokenByLink(origin, (await createInvitation(admin, { role: "reader" })).path, "north", "read");
  const signIn = (password, from) =>
    apiAt(origin)("POST /session", { email: "north@example.org", password }, { "x-forwarded-for": from });

  const guesses = await Promise.all(
    Array.from({ length: 13 }, (_, at) => signIn("wrong", `192.0.2.${at}, 198.51.100.1`)),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429, 429]);
  expect((await signIn("a long password", "198.51.100.1")).body.error.message).toBe(
    "The limit is 10 wrong passwords for an account in 15 minutes. Try again in 14 minutes.",
  );
  expect((await signIn("a long password", "198.51.100.2")).status).toBe(200);
  expect(
    (await signIn(await replacePassword(dock.db, { email: "north@example.org" }), "198.51.100.1")).status,
  ).toBe(200);
});

test.each([
  ["192.0.2.1", "198.51.100.1", 0, "192.0.2.1"],
  ["192.0.2.1", "203.0.113.9, 198.51.100.1", 1, "198.51.100.1"],
  ["192.0.2.1", "203.0.113.9, 198.51.100.1", 5, "203.0.113.9"],
  ["192.0.2.1", "nonsense", 1, "192.0.2.1"],
  ["::ffff:192.0.2.1", undefined, 1, "192.0.2.1"],
  ["2001:db8:0:1:a:b:c:d", undefined, 0, "2001:db8:0:1::"],
])("a client at %s that is forwarded for %s by %i proxies is %s", (peer, header, proxies, address) => {
  expect(addressBehind(peer, header, proxies)).toBe(address);
});
