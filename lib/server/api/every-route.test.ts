import { expect, test } from "vitest";
import { apiAt } from "../../../test/support/api";
import { serveDock } from "../../../test/support/served";
import { newSpace, trained, upload } from "../../../test/support/server";
import { setAccess } from "../accounts/set-access";
import { appealDecision } from "../lifecycle/appeal-decision";
import { addMember } from "../members/add-member";
import { removeMember } from "../members/remove-member";
import { shareTrial } from "../trials/share-trial";
import { runWhatIf } from "../what-if/run-what-if";
import { placesOf } from "./places";
import { ROUTES } from "./routes";
import { listOf } from "./wire";

/** The samples are of the demo's space, which these docks do not have. */
const OWN_ROUTES = ROUTES.filter(({ path }) => !path.startsWith("/demo/"));
const [first, second] = [trained(0, 1), trained(5, 6)];
const card = { description: "words", tags: [] };
const report = {
  rows: 100,
  constant: 1,
  own: null,
  scores: [1, 2].map((learnware) => ({ learnware, score: 0.5 })),
};

/** A value for every field that some route needs. */
const fieldsFor = (space, id, hash) => ({
  ...{ space, id, ids: [id], also: id, task: id, model: id, decision: 1, user: "reader", days: 30 },
  ...{ reference: "north", alias: "production", key: "run-1", note: "why", name: "probe", words: "words" },
  ...{ spec: first.spec, signature: first.signature, names: [], report, file: { hash, name: "probe.txt" } },
});

function request(api, route, fields) {
  const places = placesOf(route);
  const pick = (shape) =>
    Object.entries(fields).filter(([name]) => name in shape && shape[name].safeParse(fields[name]).success);
  const address = `${route.method} ${route.path.replace(/{(\w+)}/g, (_, name) => fields[name])}?${new URLSearchParams(pick(places.query))}`;
  const json = Object.fromEntries(pick(places.json));
  if (Object.keys(places.files).length === 0)
    return api(address, ["GET", "DELETE"].includes(route.method) ? undefined : json);
  const form = new FormData();
  form.set("input", JSON.stringify(json));
  for (const name in places.files) form.set(name, new Blob([first.bytes]));
  return api(address, form);
}

/** Learnwares 1 and 2 are active, and 3 is a rejected copy with an appeal. */
async function fill(owner, space) {
  await upload(owner, space, { ...first, card, idempotencyKey: "run-1" }, "north");
  await upload(owner, space.name, { ...second, card }, "south");
  await upload(owner, space.name, { ...first, card }, "copy");
  await shareTrial(owner, { space: space.name, spec: first.spec, report });
  await appealDecision(owner, { id: 3, note: "why" });
}

test("each route that reads gives what the OpenAPI document promises, and each list follows its cursor", async () => {
  const { dock, admin, apiOf } = await serveDock();
  await fill(admin, newSpace());
  await shareTrial(admin, { space: "plant", spec: first.spec, report });
  await runWhatIf(admin, { space: "plant", settings: {} });
  await dock.db.webhook.create({ data: { url: "", secret: "", spaceId: 0 } });
  const api = await apiOf(admin);
  const fields = { ...fieldsFor("plant", 1), limit: 100 };

  for (const route of OWN_ROUTES.filter(
    ({ method, need }) => need === "read" || (method === "GET" && need !== "session"),
  )) {
    const { status, body } = await request(api, route, fields);
    expect([route.name, status, body?.error]).toEqual([route.name, 200, undefined]);
    if (typeof route.answer === "string") continue;
    expect(
      (route.cursor ? listOf(route.answer) : route.answer).safeParse(body).error,
      route.name,
    ).toBeUndefined();
    if (!route.cursor) continue;
    const stepped = [];
    for (let cursor; cursor !== null && stepped.length <= body.total;) {
      const page = (await request(api, route, { ...fields, limit: 1, ...(cursor && { cursor }) })).body;
      stepped.push(...page.items);
      cursor = page.next;
    }
    expect(stepped, route.name).toEqual(body.items);
  }
});

test("to anyone but its members, every route answers as if a private space had never been made", async () => {
  const [filled, empty] = [await serveDock(), await serveDock()];
  // Its uploads are those of an account that was once a member.
  await fill(filled.developer, { ...newSpace(), private: true });
  await removeMember(filled.admin, { space: "plant", user: "developer" });
  const routes = OWN_ROUTES.filter(
    (route) => route.operation.rules.role !== "admin" && route.need !== "session",
  );

  async function answers({ origin, admin, developer, reader, apiOf }) {
    await setAccess(admin, { openReading: true });
    const { hash } = (await (await apiOf(developer))("PUT /files", first.bytes)).body;
    const all = {};
    for (const [who, api] of Object.entries({
      visitor: apiAt(origin),
      reader: await apiOf(reader),
      developer: await apiOf(developer),
    }))
      for (const route of routes) {
        const { status, body } = await request(api, route, fieldsFor("plant", 1, hash));
        // An account's own use of its quota is its own to know.
        all[`${who} ${route.name}`] = { status, body: route.name === "getAccount" ? null : body };
      }
    return all;
  }
  const outside = await answers(filled);
  expect(outside).toEqual(await answers(empty));

  // The same requests do reach the space for a member, so the comparison above could have failed.
  await addMember(filled.admin, { space: "plant", user: "developer@example.org" });
  const inside = await answers(filled);
  const alike = routes.filter(
    ({ name }) =>
      JSON.stringify(inside[`developer ${name}`]) === JSON.stringify(outside[`developer ${name}`]),
  );
  expect(alike.map(({ name }) => name).sort()).toEqual([
    "buildSpecFromRows",
    "getAccount",
    "getDemo",
    "listRetirements",
    "storeModelFile",
  ]);
});
