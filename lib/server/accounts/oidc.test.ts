import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../../test/support/api";
import { startProvider } from "../../../test/support/oidc";
import { startDock } from "../../../test/support/server";
import { changeUser } from "./change-user";
import { createInvitation } from "./create-invitation";
import { identify } from "./identify";
import { startOidc } from "./oidc";
import { replacePassword } from "./password";
import { setAccess } from "./set-access";
import { signIn } from "./sign-in";

async function dockWithProvider() {
  const { origin, close } = await listen((request) => started.dock.auth.handler(request));
  const provider = await startProvider(origin);
  onTestFinished(() => (close(), provider.close()));
  const started = await startDock(undefined, undefined, provider.env);

  /** Follows the redirects as a browser would. Gives where it ends, and who is then signed in. */
  async function visit(name, input = {}, { session = [], dropState = false } = {}) {
    provider.as(name);
    const jar = new Map();
    const keep = (lines) => lines.forEach((line) => jar.set(line.split("=")[0], line.split(";")[0]));
    const headers = () => new Headers({ cookie: [...jar.values()].join("; ") });
    keep(session);
    const start = await startOidc(started.dock, input, headers());
    if (!dropState) keep(start.cookies);
    let url = new URL(start.url);
    while (url.origin !== origin || url.pathname.startsWith("/api/")) {
      expect(url.hostname).toBe("127.0.0.1");
      const response = await fetch(url, { redirect: "manual", headers: headers() });
      keep(response.headers.getSetCookie());
      url = new URL(response.headers.get("location") ?? expect.fail(await response.text()), url);
    }
    const { user } = (await identify(started.dock, headers())) ?? {};
    return { path: url.pathname, error: url.searchParams.get("error"), user };
  }
  return { ...started, visit };
}

test("the provider's people join only by invitation or open registration, and then sign in", async () => {
  const { dock, admin, visit } = await dockWithProvider();
  expect(await visit("north")).toEqual({ path: "/sign-in", error: "not_invited" });

  const token = (await createInvitation(admin, { role: "developer" })).path.split("/").at(-1);
  const { path, user } = await visit("north", { token });
  expect([path, user]).toMatchObject(["/", { name: "north", email: "north@example.org", role: "developer" }]);
  expect((await visit("south", { token })).error).toBe("not_invited");
  expect((await visit("north")).user).toEqual(user);
  expect(await dock.db.account.findMany()).toMatchObject([{ accessToken: null, idToken: null }]);
  expect(await visit("north", {}, { dropState: true })).toEqual({
    path: "/sign-in",
    error: expect.stringContaining("state"),
  });

  await setAccess(admin, { registration: "reader" });
  expect((await visit("south")).user.role).toBe("reader");
  await changeUser(admin, { user: user.id, disabled: true });
  expect(await visit("north")).toEqual({ path: "/sign-in", error: "disabled" });
});

test("a matching email address gives nobody an account, but its owner can link the two", async () => {
  const { dock, visit } = await dockWithProvider();
  expect(await visit("admin")).toEqual({ path: "/sign-in", error: "account_not_linked" });
  await expect(visit("admin", { link: true })).rejects.toMatchObject({ code: "unauthenticated" });

  const email = "admin@example.org";
  const session = await signIn(dock, { email, password: await replacePassword(dock.db, { email }) });
  expect(await visit("admin", { link: true }, { session })).toMatchObject({ path: "/account", error: null });
  expect((await visit("admin")).user).toMatchObject({ id: "admin", role: "admin" });
});
