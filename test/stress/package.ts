// Installs the package outside the checkout, from its tarball or with --git from a git URL, and uses it.
import { equal, match, ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/build/tools.mjs";
import { apiAt, tokenByLink } from "../support/api";
import { ORIGIN, SETUP_LINK, startProcess } from "../support/processes";
import { fixturePath } from "../support/shared";

const folder = mkdtempSync(join(tmpdir(), "dock-package-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
const write = (name, content) => writeFileSync(join(folder, name), content);
// A user's shell has none of the settings that `npm run` passes down from this checkout.
const shell = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|INIT_CWD|DOCK_|DATABASE_URL)/.test(name),
  ),
);
function run(command, args, { cwd = folder, env = {} } = {}) {
  console.error(`$ ${command} ${args.join(" ")}`);
  return execFileSync(command, args, {
    cwd,
    env: { ...shell, ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function pack() {
  const [{ filename, size, entryCount }] = JSON.parse(
    run("npm", ["pack", "--json", "--pack-destination", folder], { cwd: root }),
  );
  console.error(`The tarball has ${entryCount} files in ${(size / 1e6).toFixed(1)} MB.`);
  return join(folder, filename);
}

write("package.json", '{"private": true, "type": "module"}');
run("npm", [
  "install",
  "--prefer-offline",
  "--no-audit",
  "--no-fund",
  process.argv.includes("--git") ? `git+${pathToFileURL(root).href}` : pack(),
]);
const dock = join(folder, "node_modules/.bin/dock");

const rows = Array.from({ length: 400 }, (_, at) => [(at * 37) % 101, (at * 53) % 89]);
write("orchard.csv", ["rain,sun,crop", ...rows.map(([rain, sun]) => [rain, sun, 2 * rain + sun])].join("\n"));
write("example.ts", /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/library.md"), "utf8"))[1]);
run(join(root, "node_modules/.bin/tsc"), [
  "example.ts",
  "--strict",
  "--module",
  "nodenext",
  "--target",
  "es2023",
]);
equal(run(process.execPath, ["example.js"]), "1 admitted\n2 rejected\nbest 1\n");

const data = join(folder, "data");
const server = startProcess(dock, ["serve", "--demo", "--port", "0", "--data", data]);
const origin = await server.printed(ORIGIN);
const token = await tokenByLink(origin, await server.printed(SETUP_LINK));
const page = await (await fetch(`${origin}/sign-in`)).text();
const assets = page.match(/\/_next\/static\/[^"\\]+/g);
for (const path of [...new Set(assets), "/generated/onnx/ort-wasm-simd-threaded.wasm"])
  equal((await fetch(origin + path)).status, 200, path);

for (const name of ["summer.onnx", "summer.csv"])
  copyFileSync(fixturePath("journeys", name), join(folder, name));
const push = [
  "push",
  "summer.onnx",
  "summer.csv",
  "--space",
  "rentals",
  "--create",
  "--target",
  "rentals",
  "--inputs",
  "temperature,humidity,wind",
  "--wait",
];
match(run(dock, push, { env: { DOCK_URL: origin, DOCK_TOKEN: token } }), /^Added/);

const demoSpaces = async () =>
  (await apiAt(origin, token)("GET /spaces")).body.items.filter(
    ({ name, counts }) => name !== "rentals" && counts.active > 0,
  );
for (
  const deadline = Date.now() + 120_000;
  (await demoSpaces()).length === 0;
  await new Promise((next) => setTimeout(next, 500))
)
  ok(Date.now() < deadline, `The demo admitted nothing:\n${server.lines.join("\n")}`);
equal((await server.stop())[0], 0);
match(run(dock, ["check", "--data", data]), /Faults: none/);
console.log("The installed package works.");
