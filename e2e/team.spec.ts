import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { startProvider } from "../test/support/oidc";
import { rentalsSpace, uploadRentals } from "./support/seed";
import { alertOn, button, expectUsable, journeyFile, PASSWORD } from "./support/steps";
import { test } from "./support/test";

const COMMAND = join(import.meta.dirname, "../scripts/dock.mjs");
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

test("a token from the account page pushes from a pipeline until it is revoked", async ({ page, dock }) => {
  await page.goto("/account");
  await expect(button(page, "Create token")).toBeEnabled();
  await page.getByLabel("What will use it").fill("<b>nightly</b>");
  await button(page, "Create token").click();
  const env = { ...process.env, DOCK_URL: dock.url, DOCK_TOKEN: await page.locator("pre").innerText() };
  await expect(page.getByRole("table", { name: "Your tokens" })).toContainText("<b>nightly</b>");
  await expectUsable(page);

  const files = ["winter.txt", "winter.csv"].map(journeyFile);
  const push = () =>
    promisify(execFile)(
      process.execPath,
      [COMMAND, "push", ...files, "--space=rentals", "--create", "--target=rentals", "--wait"],
      { env },
    );
  expect((await push()).stdout).toMatch(/^Added: /);
  await button(page, "Revoke").click();
  await confirm(page, "Revoke");
  await expect(page.getByRole("table", { name: "Your tokens" })).toBeHidden();
  await expect(push()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("revoked") });

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another long password");
  await button(page, "Change password").click();
  await expect(page.getByText("You are signed out everywhere else.")).toBeVisible();
  await page.goto("/admin/webhooks");
  await expect(button(page, "Add webhook")).toBeEnabled();
  await page.getByLabel("Address").fill(`${dock.url}/hook`);
  await button(page, "Add webhook").click();
  await expect(alertOn(page)).toContainText("127.0.0.1 is a private address");
});

test("an admin opens reading, and a visitor sees all but the private space", async ({
  page,
  dock,
  browser,
}) => {
  await dock.seed(async ({ admin }) => {
    await uploadRentals(admin, "winter.txt", rentalsSpace());
    await uploadRentals(admin, "summer.onnx", { ...rentalsSpace(), name: "merger" });
  });
  await page.goto("/spaces/merger/settings");
  await button(page, "Make private").click();
  await confirm(page, "Make private");
  await expect(button(page, "Add member")).toBeVisible();
  await page.goto("/admin/access");
  await expect(button(page, "Save access")).toBeEnabled();
  await page.getByLabel("Anyone may read without signing in").check();
  await button(page, "Save access").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await expectUsable(page);

  const visitor = await browser.newPage({ baseURL: dock.url });
  for (const path of ["/", "/spaces", "/find", "/find/words", "/learnwares/1/decision"]) {
    const html = await (await visitor.request.get(path)).text();
    expect(html, path).toContain("rentals");
    expect(html, path).not.toMatch(/merger|summer/);
  }
  for (const path of ["/spaces/merger", "/learnwares/2", "/learnwares/2/decision"]) {
    await visitor.goto(path);
    await expect(visitor.getByRole("heading", { name: "No such page" })).toBeVisible();
  }
  await visitor.goto("/upload");
  await expect(visitor).toHaveURL("/sign-in?next=%2Fupload");

  // The policy stops a script that a fault might let into a page, and any request to another origin.
  const blocked = await visitor.evaluate(
    async (other) => {
      const directives = [];
      document.addEventListener("securitypolicyviolation", (event) =>
        directives.push(event.effectiveDirective),
      );
      document.head.append(
        Object.assign(document.createElement("script"), { text: "document.title = 'run'" }),
      );
      await fetch(other).catch(() => {});
      await new Promise((later) => setTimeout(later, 100));
      return directives;
    },
    dock.url.replace("127.0.0.1", "localhost"),
  );
  expect(blocked).toEqual(expect.arrayContaining(["script-src-elem", "connect-src"]));
  await visitor.close();
});

test("an invited person joins and signs in through an OIDC provider", async ({ page, dock, browser }) => {
  const provider = await startProvider(dock.url);
  // The server starts at the first request, with this process's environment.
  Object.assign(process.env, provider.env);
  try {
    const north = await browser.newPage({ baseURL: dock.url });
    provider.as("north");
    await north.goto("/sign-in");
    await button(north, "Continue with single sign-on").click();
    await expect(alertOn(north)).toContainText("You have no account here yet");
    const { path } = await (
      await page.request.post("/api/v1/invitations", { data: { role: "developer" } })
    ).json();
    await north.goto(path);
    await button(north, "Continue with single sign-on").click();
    await expect(north.getByRole("link", { name: "north: sign out" })).toBeVisible();
    await north.close();
  } finally {
    for (const name in provider.env) delete process.env[name];
    provider.close();
  }
});
