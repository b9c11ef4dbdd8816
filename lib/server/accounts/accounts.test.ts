import { expect, test } from "vitest";
import { startDock } from "../../../test/support/server";
import { returnPath } from "../web/return-path";
import { acceptInvitation } from "./accept-invitation";
import { changePassword } from "./change-password";
import { changeUser } from "./change-user";
import { createInvitation } from "./create-invitation";
import { createSetupLink } from "./create-setup-link";
import { findInvitation } from "./find-invitation";
import { identify } from "./identify";
import { join as joinDock } from "./join";
import { listInvitations } from "./list-invitations";
import { replacePassword } from "./password";
import { revokeInvitation } from "./revoke-invitation";
import { setAccess } from "./set-access";
import { signIn } from "./sign-in";
import { signOut } from "./sign-out";

const person = { name: "A Person", email: "Person@Example.org", password: "a long password" };
const tokenOf = (path) => path.split("/").at(-1);
const carrying = (cookies) => new Headers({ cookie: cookies.map((line) => line.split(";")[0]).join("; ") });

test("only the latest setup link makes an admin, and none is given once there is one", async () => {
  const { dock } = await startDock();
  await dock.db.user.deleteMany();
  const [older, token] = [tokenOf(await createSetupLink(dock)), tokenOf(await createSetupLink(dock))];
  await expect(acceptInvitation(dock, { ...person, token: older })).rejects.toMatchObject({
    code: "not-found",
  });
  expect(await acceptInvitation(dock, { ...person, token })).toMatchObject({
    role: "admin",
    email: "person@example.org",
  });
  expect(await createSetupLink(dock)).toBeNull();
});

test("an invitation gives its role to one person, even when two use it at once", async () => {
  const { dock, admin } = await startDock();
  const token = tokenOf((await createInvitation(admin, { role: "developer" })).path);
  expect(JSON.stringify(await dock.db.invitation.findMany())).not.toContain(token);
  const tries = await Promise.allSettled(
    ["a@example.org", "b@example.org"].map((email) =>
      acceptInvitation(dock, { ...person, email, token, role: "admin" }),
    ),
  );
  expect(tries.flatMap(({ value }) => value?.role ?? [])).toEqual(["developer"]);
  expect(await listInvitations(admin, {})).toEqual([]);
});

test("a refusal leaves an invitation usable, and withdrawal or age does not", async () => {
  const { dock, admin } = await startDock();
  const [first, second] = [
    await createInvitation(admin, { role: "reader" }),
    await createInvitation(admin, { role: "reader" }),
  ];
  const token = tokenOf(first.path);
  await expect(acceptInvitation(dock, { ...person, token, password: "short" })).rejects.toThrow(
    "at least 10",
  );
  await expect(acceptInvitation(dock, { ...person, token, email: "ADMIN@example.org" })).rejects.toThrow(
    "already has",
  );
  expect(await findInvitation(dock, { token })).toEqual({ role: "reader", setup: false });

  await revokeInvitation(admin, { id: first.id });
  await dock.db.invitation.update({
    where: { id: second.id },
    data: { expiresAt: new Date(Date.now() - 1000) },
  });
  for (const { path } of [first, second])
    expect(await findInvitation(dock, { token: tokenOf(path) })).toBeNull();
});

test("a session needs the password, outlasts a restart and ends at sign-out", async () => {
  const { dock, admin, folder, stop } = await startDock();
  await acceptInvitation(dock, {
    ...person,
    token: tokenOf((await createInvitation(admin, { role: "developer" })).path),
  });
  await expect(signIn(dock, { ...person, password: "another password" })).rejects.toMatchObject({
    code: "unauthenticated",
  });
  const cookies = await signIn(dock, person);
  expect(cookies[0]).toMatch(/HttpOnly.*SameSite=Lax/);
  await stop();

  const { dock: again } = await startDock(folder);
  expect(await identify(again, new Headers())).toBeNull();
  expect((await identify(again, carrying(cookies))).user).toMatchObject({
    name: "A Person",
    role: "developer",
  });
  await signOut(again, carrying(cookies));
  expect(await identify(again, carrying(cookies))).toBeNull();
});

test("people register only once an admin opens that, and never as admins", async () => {
  const { dock, admin } = await startDock();
  await expect(joinDock(dock, person, new Headers())).rejects.toThrow("by invitation");
  await expect(setAccess(admin, { registration: "admin" })).rejects.toMatchObject({ code: "invalid" });
  await setAccess(admin, { registration: "reader" });
  expect(await joinDock(dock, { ...person, role: "admin" }, new Headers())).toMatchObject({ role: "reader" });
});

test("the last admin cannot be demoted or disabled", async () => {
  const { admin } = await startDock();
  for (const change of [{ role: "reader" }, { disabled: true }])
    await expect(changeUser(admin, { user: "admin", ...change })).rejects.toThrow("no admin left");
  await changeUser(admin, { user: "reader", role: "admin" });
  expect(await changeUser(admin, { user: "admin", role: "reader" })).toMatchObject({ role: "reader" });
});

test("a change of password needs the old one, and ends every session", async () => {
  const { dock, reader } = await startDock();
  const { email } = reader.user;
  const current = await replacePassword(dock.db, { email });
  const cookies = await signIn(dock, { email, password: current });
  await expect(changePassword(reader, { current: "a guess", password: person.password })).rejects.toThrow(
    "is wrong",
  );
  await changePassword(reader, { current, password: person.password });
  expect(await identify(dock, carrying(cookies))).toBeNull();
  await expect(signIn(dock, { email, password: current })).rejects.toThrow("is wrong");
  await expect(signIn(dock, { email, password: person.password })).resolves.toHaveLength(1);
});

test("signing in leads back to a page of this dock, and never to another site", () => {
  expect(returnPath("/learnwares/7/decision?event=2&_rsc=x")).toBe("/learnwares/7/decision?event=2");
  for (const path of [
    "//other.example",
    "/\\other.example",
    "/.//other.example",
    "https://other.example/a",
    "/\t/other.example",
    7,
  ])
    expect(returnPath(path)).toBe("/");
});
