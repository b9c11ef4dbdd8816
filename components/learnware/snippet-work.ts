import { fetchModel } from "@/components/worker/fetch-model";
import { graphRunner } from "@/components/worker/graph-runner";
import { blendBundle, openBundle } from "@/lib/dock/reuse/bundle";
import { pythonScript } from "@/lib/dock/reuse/python/script";
import type { Runnable } from "@/lib/server/learnwares/runnable";

/** The workbench's part in a learnware's page. */
export const snippetWork = {
  /** Python that predicts with a learnware whose file is saved beside it as `fileName`. */
  async writeSnippet(learnware: Runnable, dates: string[], fileName: string): Promise<string> {
    const bundle = blendBundle([{ model: await fetchModel(learnware, dates), weight: 1 }]);
    return pythonScript(await openBundle(bundle, { runner: graphRunner }), [fileName]);
  },
};
