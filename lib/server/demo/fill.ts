import { setTimeout as sleep } from "node:timers/promises";
import { remembered } from "../../dock/remembered";
import type { Dock } from "../dock";
import { downloadModel } from "../learnwares/download-model";
import { getUploadStatus } from "../learnwares/get-upload-status";
import { storeModelFile } from "../learnwares/store-model-file";
import { submitUpload } from "../learnwares/submit-upload";
import type { Caller } from "../operation";
import { getSpace } from "../spaces/get-space";
import { getPanel } from "../trials/get-panel";
import { demoUser, TEAM_IDS } from "./accounts";
import type { DemoRunner } from "./runner";
import { DEMO_SPACES, type Place, uploadKey } from "./spaces";

/** The spaces fill side by side. It goes on from where an earlier filling stopped. */
export async function fillSpaces(dock: Dock, demo: DemoRunner, signal: AbortSignal): Promise<void> {
  const outcomes = await Promise.allSettled(
    DEMO_SPACES.map((_, space) => fillSpace(dock, demo, space, signal)),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

async function fillSpace(dock: Dock, demo: DemoRunner, space: number, signal: AbortSignal): Promise<void> {
  const { name, uploads } = DEMO_SPACES[space];
  const sent = await dock.db.learnware.count({ where: { space: { name }, ownerId: { in: TEAM_IDS } } });
  const files = new Map<number, Promise<Uint8Array>>();
  for (let upload = sent; upload < uploads.length && !signal.aborted; upload++) {
    const { team } = uploads[upload];
    const caller = { dock, user: demoUser(team) };
    const id = await send(caller, demo, { space, upload }, files);
    if (upload === sent) await dock.db.space.update({ where: { name }, data: { demo: true } });
    // The next upload's panel is chosen from the models that this decision leaves.
    await decided(caller, id, signal);
  }
}

async function decided(caller: Caller, id: number, signal: AbortSignal): Promise<void> {
  for (let pause = 25; !signal.aborted; pause = Math.min(1.5 * pause, 500)) {
    await sleep(pause);
    if ((await getUploadStatus(caller, { id })).state !== "queued") return;
  }
}

/** The steps of the upload page, through the same operations. */
async function send(
  caller: Caller,
  demo: DemoRunner,
  place: Place,
  files: Map<number, Promise<Uint8Array>>,
): Promise<number> {
  const { name: space, description, layout, uploads } = DEMO_SPACES[place.space];
  const { name, card, date } = uploads[place.upload];
  const isFirst = place.upload === 0;

  const kernel = isFirst ? null : (await getSpace(caller, { space })).kernel;
  const { spec, ...own } = await demo.call("build", { ...place, kernel });
  const chosen = isFirst ? [] : await getPanel(caller, { space, spec, date });
  const panel = await Promise.all(
    chosen.map(async ({ id, signature }) => ({
      id,
      signature,
      bytes: await remembered(files, id, () => download(caller, id)),
    })),
  );
  const report = await demo.call("tryOut", { ...place, own, panel });

  const { hash } = await storeModelFile(caller, {
    content: new Blob([own.bytes as Uint8Array<ArrayBuffer>]).stream(),
  });
  const { id } = await submitUpload(caller, {
    space: isFirst ? { name: space, description, layout } : space,
    file: { hash, name: `${name}.txt` },
    signature: own.signature,
    idempotencyKey: uploadKey(place),
    name,
    spec,
    report,
    card,
    date,
  });
  return id;
}

async function download(caller: Caller, id: number): Promise<Uint8Array> {
  const { content } = await downloadModel(caller, { id });
  return new Uint8Array(await new Response(content).arrayBuffer());
}
