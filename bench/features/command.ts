import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import { searchMethodSchema } from "../../lib/dock/search/methods";
import { buildCommand } from "../../scripts/build/command.mjs";
import { onlyVariables } from "../../test/support/processes";
import { SPACE } from "../pages-fill";
import { store, storeTable } from "../scale-uploads";
import { type Inputs, TABLE_FORMATS, WRITERS } from "./inputs";
import { MODELS } from "./models";
import type { Time } from "./timer";

/** Also the codes for "rejected" and "nothing fits". */
const ANSWERS = [0, 2];

/** Of the children that have ended, which Linux counts in hundredths of a second. */
function childrenCpuMs(): number {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

function importFolder(inputs: Inputs): string {
  const folder = join(inputs.folder, "import");
  mkdirSync(folder);
  const lines = range(inputs.size.imported).map((at) => {
    const seed = inputs.newSeed();
    writeFileSync(join(folder, `${at}.txt`), store(seed).bytes);
    writeFileSync(join(folder, `${at}.csv`), WRITERS.csv(storeTable(seed)));
    return `${at}.txt,${at}.csv,2025-01-01\n`;
  });
  writeFileSync(join(folder, "manifest.csv"), `model,table,date\n${lines.join("")}`);
  return folder;
}

/** As an installed copy runs it. In a checkout, each command first hashes the source. */
export async function timeCommand(time: Time, inputs: Inputs): Promise<void> {
  const script = join(await buildCommand(), "main.js");
  const cpuMs = (): number => childrenCpuMs() + inputs.serverCpuMs();

  function run(args: string[]): Promise<void> {
    const { dock, folder } = inputs;
    const env = onlyVariables({ DOCK_CONFIG: folder, DOCK_URL: dock?.origin, DOCK_TOKEN: dock?.keys.token });
    return new Promise((resolve, reject) =>
      execFile(process.execPath, [script, ...args], { env, cwd: folder, maxBuffer: Infinity }, (error) =>
        ANSWERS.includes(Number(error?.code ?? 0)) ? resolve() : reject(error),
      ),
    );
  }
  const local = (feature: string, args: () => Promise<string[]>, once = false): Promise<void> =>
    time(`dock ${feature}`, () => args().then((given) => () => run(given)), { cpuMs, once });
  const remote = (feature: string, args: (folder: string) => Promise<string[]>): Promise<void> =>
    local(feature, async () => args((await inputs.served()).folder), true);

  await local("--help", async () => ["--help"]);
  for (const format of TABLE_FORMATS)
    await local(`inspect: ${format}`, async () => ["inspect", await inputs.tableFile(format)]);
  await local("spec", async () => ["spec", await inputs.tableFile(), "--target", "sales"]);
  for (const [format, caseOf] of Object.entries(MODELS)) {
    await local(`predict: ${format}`, async () => {
      const { model, table, inputs: names } = await caseOf(inputs);
      return ["predict", model, table, ...(names ? ["--inputs", ...names] : [])];
    });
  }

  const space = ["--space", SPACE];
  const push = async (): Promise<string[]> => [
    "push",
    await inputs.modelFile(),
    await inputs.tableFile(),
    ...space,
    "--wait",
  ];
  const heldOut = (): Promise<string> =>
    inputs.file("held-out.csv", () => WRITERS.csv(inputs.tables.heldOut));
  await remote("push", push);
  await remote("push --holdout", async () => [...(await push()), "--holdout", await heldOut()]);
  for (const method of searchMethodSchema.options)
    await remote(`find: ${method}`, async () => [
      "find",
      await inputs.tableFile(),
      ...space,
      "--method",
      method,
    ]);
  await remote("find --labelled", async () => [
    "find",
    await inputs.tableFile(),
    ...space,
    "--labelled",
    await heldOut(),
  ]);
  await remote("pull", async () => ["pull", "1"]);
  await remote("import", async () => ["import", importFolder(inputs), ...space]);
  await remote("check", async (data) => ["check", "--data", data]);
  await remote("backup", async (data) => ["backup", "backup", "--data", data]);
  await remote("restore", async (data) => {
    await run(["backup", "to-restore", "--data", data]);
    return ["restore", "to-restore", "--data", "restored"];
  });
}
