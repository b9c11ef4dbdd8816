import { openAsBlob } from "node:fs";
import { range } from "d3-array";
import { searchMethodSchema } from "../../lib/dock/search/methods";
import type { SpaceSummary } from "../../lib/server/spaces/summary";
import { SPACE } from "../pages-fill";
import { search, upload } from "../scale-client";
import { LAYOUT, store, type Store } from "../scale-uploads";
import type { ServedDock } from "../served-dock";
import { type Inputs, TABLE_FORMATS } from "./inputs";
import { MOST_RUNS, type Time } from "./timer";

const READINGS = [
  "/learnwares",
  "/learnwares/1/file",
  "/search?words=store",
  ...["overview", "decisions", "decisions.csv", "tree", "coverage"].map((name) => `/spaces/${SPACE}/${name}`),
];

async function sendForm(
  { origin, keys }: ServedDock,
  path: string,
  input: object,
  files: Record<string, Blob>,
): Promise<void> {
  const body = new FormData();
  for (const [name, part] of Object.entries({ input: JSON.stringify(input), ...files })) body.set(name, part);
  const headers = { authorization: `Bearer ${keys.token}` };
  const response = await fetch(`${origin}/api/v1${path}`, { method: "POST", headers, body });
  const answer = await response.text();
  if (!response.ok) throw new Error(`${path}: ${answer}`);
}

/** CPU time is the server's. */
export async function timeApi(time: Time, inputs: Inputs): Promise<void> {
  const call = (feature: string, work: (dock: ServedDock, fresh: Store) => Promise<unknown>): Promise<void> =>
    time(
      feature,
      async () => {
        const dock = await inputs.served();
        const [first, ...fresh] = range(1 + MOST_RUNS).map(() => store(inputs.newSeed()));
        // Some requests start a thread, which has to load the space.
        await work(dock, first);
        return async (run) => void (await work(dock, fresh[run]));
      },
      { cpuMs: () => inputs.serverCpuMs() },
    );

  await call("Upload to decision", (dock, fresh) => upload(dock, SPACE, fresh));
  await call("Dry run", (dock, { spec }) => {
    const { bytes, signature } = inputs.model;
    const model = new Blob([new Uint8Array(bytes)]);
    return sendForm(dock, `/spaces/${SPACE}/dry-run`, { name: "dry", signature, spec }, { model });
  });
  for (const format of TABLE_FORMATS) {
    await call(`A spec from sent rows: ${format}`, async (dock) =>
      sendForm(
        dock,
        "/specs",
        { columns: LAYOUT.columns },
        { table: await openAsBlob(await inputs.tableFile(format)) },
      ),
    );
  }
  await call("A trial's panel", ({ api }, { spec }) => api(`POST /spaces/${SPACE}/panel`, { spec }));
  for (const method of searchMethodSchema.options)
    await call(`Search: ${method}`, (dock, { spec }) => search(dock, SPACE, { spec, method }));
  await call("What-if: twice the limit", async ({ api }) => {
    const { settings, epoch } = await api<SpaceSummary>(`GET /spaces/${SPACE}`);
    await api(`POST /spaces/${SPACE}/what-ifs`, {
      settings: { ...settings, threshold: 2 * epoch!.threshold },
    });
  });
  for (const path of READINGS) await call(`GET ${path}`, ({ api }) => api(`GET ${path}`));
}
