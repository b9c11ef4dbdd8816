import { validate } from "@readme/openapi-parser";
import { expect, test } from "vitest";
import { apiAt, cookieOf, tokenByLink } from "../../../test/support/api";
import { serveDock } from "../../../test/support/served";
import { newSpace, submit, trained, upload } from "../../../test/support/server";
import { createInvitation } from "../accounts/create-invitation";
import { ROUTES } from "./routes";
import { errorAnswer } from "./wire";

const model = trained(0, 1);
const { bytes, ...parts } = model;

test("no two routes have one address", () => {
  expect(new Set(ROUTES.map(({ method, path }) => method + path.replace(/{\w+}/g, "*"))).size).toBe(
    ROUTES.length,
  );
});

test("the OpenAPI document is valid, and made from the operations' own schemas", async () => {
  const { body } = await apiAt((await serveDock()).origin)("GET /openapi.json");
  expect(await validate(structuredClone(body), { resolve: { external: false } })).toMatchObject({
    valid: true,
  });
  expect(body.components.schemas.submitUploadInput.properties.spec).toEqual({
    $ref: "#/components/schemas/Spec",
  });
  expect(body.components.schemas.Spec.properties.points.maxItems).toBe(100);
  expect(body.paths["/learnwares"].post.parameters).toMatchObject([
    { name: "Idempotency-Key", in: "header" },
  ]);
  expect(body.paths["/learnwares"].get.parameters.map(({ name }) => name)).toContain("cursor");
});

test("an upload that is sent three times at once with one key is stored once", async () => {
  const { dock, developer, admin, apiOf } = await serveDock();
  const api = await apiOf(developer);
  const file = { hash: (await api("PUT /files", bytes)).body.hash, name: 'a "b"; ü.txt' };
  const send = (changes = {}, as = api) =>
    as(
      "POST /learnwares",
      { ...parts, space: newSpace(), name: "north", file, ...changes },
      { "Idempotency-Key": "run 7" },
    );

  const answers = await Promise.all([send(), send(), send()]);
  expect(answers.map(({ body }) => body)).toEqual(Array(3).fill({ id: 1, version: 1, space: "plant" }));
  await dock.queue.idle();
  expect((await send({ space: "plant" })).body.id).toBe(1);
  expect([await dock.db.learnware.count(), await dock.db.decision.count()]).toEqual([1, 1]);
  expect((await send({ name: "south" })).status).toBe(409);
  expect((await api("GET /uploads?key=run%207")).body.id).toBe(1);

  const other = await apiOf(admin);
  expect((await other("GET /uploads?key=run%207")).status).toBe(404);
  await other("PUT /files", bytes);
  expect((await send({ space: "plant" }, other)).body.id).toBe(2);

  const download = await api("GET /learnwares/1/file");
  expect(download.body).toBe(new TextDecoder().decode(bytes));
  expect(download.headers.get("content-disposition")).toMatch(/^attachment; filename="a \\"b\\"; /);
});

test("a cursor neither repeats nor skips a row, whatever is added or leaves the list meanwhile", async () => {
  const { dock, admin, apiOf } = await serveDock();
  await upload(admin, newSpace({ policy: "none" }), model);
  for (let more = 0; more < 6; more++) await submit(admin, "plant", model);
  await dock.queue.idle();
  const api = await apiOf(admin);

  const seen = [];
  for (let cursor = ""; cursor !== null;) {
    const { items, next } = (await api(`GET /learnwares?state=active&limit=2${cursor}`)).body;
    seen.push(...items.map(({ id }) => id));
    await upload(admin, "plant", model);
    // The cursor's own row leaves the list after the first page.
    if (seen.length === 2) await api("POST /learnwares/6/override", { action: "retire", note: "old" });
    cursor = next && `&cursor=${next}`;
  }
  expect(seen).toEqual([7, 6, 5, 4, 3, 2, 1]);

  const { next } = (await api("GET /users?limit=1")).body;
  await dock.db.user.create({ data: { id: "early", name: "early", email: "a@example.org" } });
  expect((await api(`GET /users?cursor=${next}`)).body).toMatchObject({
    items: [{ id: "developer" }, { id: "reader" }],
    next: null,
  });
  expect((await api(`GET /learnwares?cursor=${next}`)).body.error.message).toContain(
    "not one that this list gave",
  );
});

test("every refusal has one shape, and names its cause", async () => {
  const { origin, admin, apiOf } = await serveDock();
  const api = await apiOf(admin);
  const cases = [
    [apiAt(origin)("GET /spaces"), 401, "Sign in first"],
    [apiAt(origin, "dock_made-up")("GET /spaces"), 401, "unknown or revoked"],
    [api("GET /nothing"), 404, "no GET /nothing"],
    [api("DELETE /spaces"), 404, "It takes GET"],
    [api("GET /spaces/none"), 404, 'no space named "none"'],
    [api("GET /spaces/%E0"), 400, "encodes nothing"],
    [api("GET /spaces/a%00b"), 400, "NUL"],
    [api("GET /learnwares/1.5"), 400, "id:"],
    [api("GET /learnwares?limit=500"), 400, "limit:"],
    [api("GET /learnwares?stat=active"), 400, 'The query has "stat"'],
    [api("PUT /access", { open: true }), 400, 'The body has "open"'],
    [api("PUT /access", "{"), 400, "must be JSON"],
    [api("PUT /access", "[]"), 400, "a JSON object"],
    [api("POST /spaces/a/dry-run", {}), 400, "multipart form"],
    [api("POST /session", { email: "x".repeat(2 ** 20) }), 413, "at most 1 MB"],
    [api("PUT /access", {}, { origin: "http://elsewhere.example" }), 403, "another site"],
    [api("PUT /access", {}, { origin, "sec-fetch-site": "same-site" }), 403, "another site"],
  ];
  for (const [answer, status, message] of cases) {
    const { body, status: given } = await answer;
    expect([given, errorAnswer.strict().parse(body).error.message]).toEqual([
      status,
      expect.stringContaining(message),
    ]);
  }
  expect((await api("PUT /access", {}, { origin })).status).toBe(200);
});

test("a token is stored as a hash, and ends when it expires, is revoked or its account is disabled", async () => {
  const { dock, origin, admin, apiOf } = await serveDock();
  const secret = await tokenByLink(
    origin,
    (await createInvitation(admin, { role: "developer" })).path,
    "north",
    "write",
  );
  expect(JSON.stringify(await dock.db.token.findMany())).not.toContain(secret.slice(5, -4));
  const whoAmI = async () => (await apiAt(origin, secret)("GET /account")).body;
  expect(await whoAmI()).toMatchObject({ name: "north", role: "developer", scope: "write" });

  const signedIn = await apiAt(origin)("POST /session", {
    email: "north@example.org",
    password: "a long password",
  });
  const session = apiAt(origin, cookieOf(signedIn.headers.getSetCookie()));
  const [listed] = (await session("GET /tokens")).body;
  expect(listed).toEqual({ ...listed, name: "north", ending: secret.slice(-4), usedAt: expect.any(String) });
  expect(Object.keys(listed)).not.toContain("hash");
  expect((await session("POST /tokens", { name: "more", scope: "admin" })).status).toBe(403);

  const asAdmin = await apiOf(admin);
  expect((await session("DELETE /tokens/2")).status).toBe(404);
  await dock.db.token.update({ where: { id: listed.id }, data: { expiresAt: new Date("2025-03-01") } });
  expect((await whoAmI()).error.message).toContain('"north" expired on 2025-03-01');
  await session(`DELETE /tokens/${listed.id}`);
  expect((await whoAmI()).error.message).toContain("revoked");

  const another = apiAt(origin, (await session("POST /tokens", { name: "more", scope: "read" })).body.secret);
  await asAdmin("PATCH /users/north@example.org", { disabled: true });
  expect([(await another("GET /spaces")).status, (await session("GET /spaces")).status]).toEqual([401, 401]);
  const again = await apiAt(origin)("POST /session", {
    email: "north@example.org",
    password: "a long password",
  });
  expect(again.body.error.message).toBe("An admin has disabled this account.");
});
