import { expect } from "@playwright/test";
import { alertOn, button, expectUsable, join, PASSWORD } from "./support/steps";
import { bareTest as test } from "./support/test";

test("the printed link makes the admin, who invites a reader, who sees only a reader's pages", async ({
  page,
  dock,
}) => {
  await page.goto("/");
  await expect(page.getByText("This dock has no admin yet")).toBeVisible();
  await expectUsable(page);
  await join(page, dock.setupPath, "Admin");
  await expect(page.getByText("No spaces here yet")).toBeVisible();

  await page.goto("/admin");
  await page.getByRole("link", { name: "Invite someone" }).click();
  const open = page.getByRole("table", { name: "Open invitations" });
  async function invite(note) {
    await page.getByLabel("Role").selectOption("reader");
    await page.getByLabel("Who it is for").fill(note);
    await button(page, "Create link").click();
    await expect(open).toContainText(note);
    return page.locator("pre").innerText();
  }
  const revoked = await invite("By mistake");
  await button(page, "Revoke").click();
  await expect(open).toBeHidden();
  const link = await invite("For the analyst");
  await expectUsable(page);

  async function signOut() {
    await page.getByRole("link", { name: "sign out" }).click();
    await button(page, "Sign out").click();
    await expect(page).toHaveURL("/sign-in");
  }
  await signOut();
  for (const spent of [dock.setupPath, revoked]) {
    await page.goto(spent);
    await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  }

  await join(page, link, "Reader");
  await expect(page.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText([
    "Find",
    "Spaces",
    "Lab",
  ]);
  for (const path of ["/upload", "/admin/invitations", "/learnwares/99", "/spaces/none"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  }

  await signOut();
  await page.goto("/find");
  await expect(button(page, "Sign in")).toBeEnabled();
  await page.getByLabel("Email address").fill("reader@example.com");
  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await expect(alertOn(page)).toHaveText("The email address or the password is wrong.");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/find");
});
