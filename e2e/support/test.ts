import { test as base, expect } from "@playwright/test";
import { startDock } from "./dock";
import { signInAs } from "./seed";

/** Gives each test an empty dock, and fails it if a page throws or asks anything of another host. */
const guardedTest = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  dock: async ({}, use) => {
    const dock = await startDock();
    await use(dock);
    await dock.stop();
  },
  baseURL: ({ dock }, use) => use(dock.url),
  page: async ({ page, dock }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(dock.url) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** A dock that nobody has an account on yet, with the `setupPath` that it printed. */
export const bareTest = guardedTest.extend({
  dock: async ({ dock }, use) => use({ ...dock, setupPath: await dock.setUp() }),
});

/** Signed in as the dock's admin. */
export const test = guardedTest.extend({
  page: async ({ page, dock }, use) => {
    await signInAs(page, await dock.seed(({ admin }) => admin));
    await use(page);
  },
});
