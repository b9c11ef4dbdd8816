import { readFileSync } from "node:fs";
import { makeSignature } from "better-auth/crypto";
import { NextRequest } from "next/server";
import { expect, test, vi } from "vitest";
import { API_CALLS, PAGE_CALLS } from "../../test/permissions";
import { newSpace, startDock, submit, trained, upload } from "../../test/support/server";
import { VIEWS } from "../../components/space/views";
import { createToken } from "./accounts/create-token";
import { setAccess } from "./accounts/set-access";
import { ROLES, SCOPES } from "./accounts/user";
import { DOORS } from "./api/doors";
import { handleApi } from "./api/handle";
import { ROUTES } from "./api/routes";
import { downloadModel } from "./learnwares/download-model";
import { submitUpload } from "./learnwares/submit-upload";
import { setCurrentDock } from "./web/current-dock";

// Next's own request, which it keeps out of sight, is all that is replaced.
const current = vi.hoisted(() => ({ headers: new Headers() }));
vi.mock("next/headers", () => ({
  headers: async () => current.headers,
  cookies: async () => ({ toString: () => current.headers.get("cookie") ?? "", set() {} }),
}));
vi.mock("next/server", async (original) => ({ ...(await original()), connection: async () => {} }));
vi.mock("next/cache", () => ({ refresh() {}, revalidatePath() {} }));

const rowsOf = (table) =>
  Object.fromEntries(
    Object.entries(table).flatMap(([least, names]) => names.split(/\s+/).map((name) => [name, least])),
  );
const from = (ladder, least) => ladder.slice(ladder.indexOf(least));

const roleFiles = import.meta.glob("./*/roles.json", { eager: true, import: "default" });
const operations = Object.entries(
  import.meta.glob(["./*/*.ts", "!./{engine,generated,web}/**", "!**/*.{test,worker}.ts"], { eager: true }),
).flatMap(([path, module]) =>
  Object.entries(module)
    .filter(([, value]) => typeof value === "function" && "rules" in value)
    .map(([name, operation]) => ({
      name,
      operation,
      role: roleFiles[path.replace(/[^/]+$/, "roles.json")]?.[name],
    })),
);

const sources = Object.entries(import.meta.glob(["../../{app,components}/**/*.{ts,tsx}", "!**/*.test.ts"]));
const textOf = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const refused = (code) => ["unauthenticated", "forbidden", 401, 403].includes(code);

const requestTo = (method, url) =>
  new NextRequest(`http://127.0.0.1${url}?unknown=1`, { method, headers: current.headers });

/** Every call is given bad input, so that one which is let in gets as far as its schema and changes nothing. */
async function callsOfApp(dock) {
  const [pages, api] = [{}, {}];
  for (const [path, load] of sources.filter(([path]) => /["']use server["']/.test(textOf(path)))) {
    expect(textOf(path), `${path} has an inline action, which this test cannot call`).toMatch(
      /^"use server"/,
    );
    for (const [name, action] of Object.entries(await load())) {
      expect(pages, "Two actions have one name").not.toHaveProperty(name);
      pages[name] = async () => (await action("bad")).error?.code;
    }
  }
  for (const [path, load] of sources.filter(([path]) => /\/route\.tsx?$/.test(path))) {
    const handlers = await load();
    const send = async (method, url, params) =>
      (await handlers[method](requestTo(method, url), { params: Promise.resolve(params) })).status;
    const url = /app(\/.*)\/route/.exec(path)[1];
    for (const method of Object.keys(handlers).filter((name) => /^[A-Z]+$/.test(name)))
      for (const view of url.includes("[view]") ? Object.keys(VIEWS) : [""])
        pages[`${method}:${url.replace("[view]", view)}`] = () =>
          send(method, url, { id: "0", space: "none", view });
  }
  for (const { name, method, path } of [...ROUTES, ...DOORS])
    api[name] = async () =>
      (await handleApi(dock, requestTo(method, `/api/v1${path.replace(/{\w+}/g, "0")}`))).status;
  return { pages, api };
}

/** For each kind of caller, a function that makes it the sender of the current request. */
async function senders(callers) {
  const { dock, admin } = callers;
  const { secret, authCookies } = await dock.auth.$context;
  const as = (headers) => void (current.headers = new Headers(headers));
  const all = { anyone: () => as({}) };
  for (const role of ROLES) {
    const session = { id: role, token: role, userId: role, expiresAt: new Date(Date.now() + 1e7) };
    const cookie = `${authCookies.sessionToken.name}=${encodeURIComponent(`${role}.${await makeSignature(role, secret)}`)}`;
    all[role] = () => (
      as({ cookie }),
      dock.db.session.upsert({ where: { id: role }, create: session, update: {} })
    );
    for (const scope of SCOPES) {
      // As if its owner had been an admin when it was made.
      const token = await createToken({ dock, user: { ...admin.user, id: role } }, { name: scope, scope });
      all[`${role} with a ${scope} token`] = () => as({ authorization: `Bearer ${token.secret}` });
    }
  }
  return all;
}

test("every server action and route admits those whom its row names, and nobody else", async () => {
  const callers = await startDock();
  setCurrentDock(callers.dock);
  // Starting the demo takes no input to get wrong.
  vi.spyOn(callers.dock.demo, "fill").mockResolvedValue();
  const [{ pages, api }, all] = [await callsOfApp(callers.dock), await senders(callers)];
  const calls = Object.entries({ ...pages, ...api });
  const admitted = Object.fromEntries(calls.map(([name]) => [name, []]));
  async function tryAll(who, become) {
    await become();
    for (const [name, call] of calls) {
      const outcome = await call();
      expect([500, "internal", 429, "too-many"], `${name} as ${who}`).not.toContain(outcome);
      if (!refused(outcome)) admitted[name].push(who);
      if (name.startsWith("signOut")) await become();
    }
  }
  for (const [who, become] of Object.entries(all)) await tryAll(who, become);
  await setAccess(callers.admin, { openReading: true });
  await tryAll("visitor", all.anyone);

  const everyone = [...Object.keys(all), "visitor"];
  const tokens = (role, scope) =>
    from(ROLES, role).flatMap((role) => from(SCOPES, scope).map((scope) => `${role} with a ${scope} token`));
  const expected = {};
  for (const [name, least] of Object.entries(rowsOf(PAGE_CALLS))) {
    // Pages go by cookies, so there a token's bearer is nobody.
    expected[name] = least === "anyone" ? everyone : from(["visitor", ...ROLES], least);
  }
  const needs = rowsOf(API_CALLS);
  for (const { name } of DOORS) if (needs[name] === "anyone") expected[name] = everyone;
  for (const { name, operation } of ROUTES) {
    const { role } = operations.find((found) => found.operation === operation);
    const need = needs[name] ?? (role === "admin" && "admin");
    if (need)
      expected[name] = [
        ...from(ROLES, role),
        ...(need === "session" ? [] : tokens(role, need)),
        ...(need === "read" ? ["visitor"] : []),
      ];
  }
  const sorted = (table) =>
    Object.fromEntries(Object.entries(table).map(([name, who]) => [name, who.toSorted().join(", ")]));
  expect(sorted(admitted)).toEqual(sorted(expected));
});

test("each operation itself admits its role and those above it, and has a route in the API", async () => {
  const callers = await startDock();
  for (const { name, operation, role: least } of operations) {
    const admitted = [];
    for (const role of ROLES)
      if (!refused((await operation(callers[role], null).catch((error) => error)).code)) admitted.push(role);
    expect([name, ...admitted]).toEqual([name, ...(least ? from(ROLES, least) : ["a row in roles.json"])]);
  }
  const unserved = operations.filter(
    ({ operation }) => !ROUTES.some((route) => route.operation === operation),
  );
  expect(unserved.map(({ name }) => name)).toEqual([]);
});

test("only an admin gives a new space its settings", async () => {
  const { developer } = await startDock();
  await expect(submit(developer, newSpace({ policy: "none" }), trained(0, 1))).rejects.toMatchObject({
    code: "forbidden",
  });
});

test("a failed upload's file is its owner's alone, even for one who knows its hash", async () => {
  const { developer, admin, reader } = await startDock();
  const model = trained(0, 1);
  const { id, fileHash } = await upload(developer, newSpace(), { ...model, bytes: "x,y\n1,2\n" });
  await expect(downloadModel(reader, { id })).rejects.toMatchObject({ code: "forbidden" });
  const file = { hash: fileHash, name: "taken.txt" };
  await expect(submitUpload(admin, { ...model, space: newSpace(), name: "taken", file })).rejects.toThrow(
    "Send it again",
  );
  expect(await new Response((await downloadModel(developer, { id })).content).text()).toBe("x,y\n1,2\n");
});
