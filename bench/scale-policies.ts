// What the cover tree and the inverted index save: decides the same uploads both ways, and stores nothing.
//   npx tsx bench/scale-policies.ts FOLDER...   (folders that bench/scale.ts kept, with --policy coverage)
import { median, range } from "d3-array";
import { POLICIES } from "../lib/dock/filter/policies";
import { bindModel } from "../lib/dock/model/bind";
import { readModel } from "../lib/dock/model/read";
import type { LoadModel } from "../lib/dock/space/change";
import { decide } from "../lib/dock/space/decide";
import { DRY_RUN_ID } from "../lib/server/engine/dry-run-id";
import { ModelCache } from "../lib/server/engine/model-cache";
import { Replicas } from "../lib/server/engine/replicas";
import { parseSpace } from "../lib/server/spaces/stored-space";
import { withStorage } from "../lib/server/storage/storage";
import { costOf, rounded } from "./clocks";
import { store } from "./scale-uploads";

/** The first loads the models, and is not counted. */
const UPLOADS = 8;
const NAMES = ["brute-force", "coverage"] as const;

for (const folder of process.argv.slice(2)) {
  await withStorage({ folder }, async (storage) => {
    const stored = parseSpace(await storage.db.space.findFirstOrThrow());
    const space = await new Replicas(storage.snapshots).current(stored);
    const loadStored = new ModelCache(storage).loader(space.active);
    const times = NAMES.map((): number[] => []);
    for (const at of range(UPLOADS)) {
      const { bytes, signature, spec } = store(2e6 + at);
      const predictor = bindModel(await readModel(bytes), signature);
      const load: LoadModel = async (id) => (id === DRY_RUN_ID ? predictor : loadStored(id));
      const upload = { id: DRY_RUN_ID, account: "bench", name: "new", date: Date.now(), spec };
      for (const [place, name] of NAMES.entries())
        times[place].push(
          (await costOf(() => decide(space, { kind: "upload", upload }, load, POLICIES[name]))).cpuMs,
        );
    }
    const [bruteForceMs, coverageMs] = times.map((costs) => rounded(median(costs.slice(1))!));
    console.log(
      JSON.stringify({ tasks: space.tasks.size, active: space.active.size, bruteForceMs, coverageMs }),
    );
  });
}
