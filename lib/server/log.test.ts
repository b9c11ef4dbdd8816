import { expect, test } from "vitest";
import { startDock } from "../../test/support/server";
import { describeError } from "./log";

test("a failed query is logged without its arguments", async () => {
  const { db } = (await startDock()).dock;
  const error = await db.account
    .create({ data: { password: ["hun", "ter2"].join("") } })
    .catch((error) => error);
  expect(error.message).toContain("hunter2");
  const logged = describeError(new Error("Signing up failed", { cause: error }));
  expect(JSON.stringify(logged)).not.toContain("hunter2");
  expect(logged.cause.message).toContain("is missing");
  expect(logged.stack[0]).toContain("log.test.ts");
});
