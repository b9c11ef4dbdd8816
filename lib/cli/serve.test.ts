import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startDock, temporaryFolder } from "../../test/support/server";
import { serve } from "./serve";

const options = () => ({ port: "0", host: "127.0.0.1", data: temporaryFolder() });

test("options that make no sense are refused by name", async () => {
  await expect(serve({ ...options(), port: "http" })).rejects.toThrow("The port must be a whole number");
  await expect(serve({ ...options(), host: "" })).rejects.toThrow("Give --host an address.");
  await expect(serve({ ...options(), data: import.meta.filename })).rejects.toThrow("Cannot keep data in");
});

test("a port in use is refused, and the data folder is left free", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  const asked = { ...options(), port: holder.address().port };
  await expect(serve(asked)).rejects.toThrow(`Port ${asked.port} is in use.`);
  // It holds the key that signs sessions.
  expect(statSync(join(asked.data, "dock.db")).mode & 0o077).toBe(0);
  await expect(startDock(asked.data)).resolves.toBeDefined();
});
