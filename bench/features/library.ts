import { readFileSync } from "node:fs";
import { range } from "d3-array";
import * as dock from "../../lib/dock";
import { forecast } from "../../lib/dock/filter/what-if";
import { columnRequests, proposeClasses, proposeInputs } from "../../lib/dock/model/signature";
import { searchMethodSchema } from "../../lib/dock/search/methods";
import { LabDock } from "../../lib/lab/lab-dock";
import { graphRunner, openFile } from "../../lib/node";
import { LAYOUT, store, type Store } from "../scale-uploads";
import { type Inputs, TABLE_FORMATS } from "./inputs";
import { MODELS } from "./models";
import { MOST_RUNS, type Time } from "./timer";

const predictorOf = async ({ bytes, signature }: Store): Promise<dock.Predictor> =>
  dock.bindModel(await dock.readModel(bytes), signature);

async function admit(lab: LabDock, sent: Store): Promise<void> {
  const id = lab.models.size + 1;
  lab.models.set(id, await predictorOf(sent));
  await lab.submit({
    kind: "upload",
    upload: { id, account: "team", name: `${id}`, date: 0, spec: sent.spec },
  });
}

async function timeFiles(time: Time, inputs: Inputs): Promise<void> {
  for (const format of TABLE_FORMATS) {
    await time(`Read a table: ${format}`, async () => {
      const file = await openFile(await inputs.tableFile(format));
      return () => dock.readTable(file);
    });
  }
  for (const [format, caseOf] of Object.entries(MODELS)) {
    await time(`Read a model: ${format}`, async () => {
      const bytes = readFileSync((await caseOf(inputs)).model);
      return () => dock.readModel(bytes, { runner: graphRunner });
    });
    await time(`Predict: ${format}`, async () => {
      const found = await caseOf(inputs);
      const model = await dock.readModel(readFileSync(found.model), { runner: graphRunner });
      const header = readFileSync(found.table, "utf8").split("\n", 1)[0].split(",");
      const signature = {
        inputs: proposeInputs(model, found.inputs ?? header),
        classes: proposeClasses(model),
      };
      const columns = columnRequests(model, signature);
      const table = await dock.readTable(await openFile(found.table), { columns, only: true });
      const predictor = dock.bindModel(model, signature);
      await predictor.predict(table);
      return () => predictor.predict(table);
    });
  }
}

export async function timeLibrary(time: Time, inputs: Inputs): Promise<void> {
  await timeFiles(time, inputs);
  const { table } = inputs.tables;
  await time("Build a spec", () => () => dock.buildSpec(table, LAYOUT));
  await time("Train 30 trees", () => () => dock.trainModel(table, { ...LAYOUT, rounds: 30 }));
  await time("A trial of 12 models", async () => {
    const predictors = await Promise.all(inputs.stream.slice(0, 12).map(predictorOf));
    const panel = predictors.map((predictor, learnware) => ({ learnware, load: async () => predictor }));
    return () => dock.runTrial(dock.holdoutOf(table, LAYOUT), panel, null);
  });

  const lab = new LabDock(LAYOUT, dock.settingsSchema.parse({}));
  async function newStores(): Promise<Store[]> {
    for (const sent of inputs.stream.slice(lab.models.size)) await admit(lab, sent);
    return range(MOST_RUNS).map(() => store(inputs.newSeed()));
  }
  await time("Admit an upload", () => newStores().then((sent) => (run) => admit(lab, sent[run])));
  for (const method of searchMethodSchema.options) {
    await time(`Search: ${method}`, () =>
      newStores().then((users) => (run) => dock.search(lab.replica, users[run].spec, { method })),
    );
  }
  await time("What-if: twice the limit", async () => {
    await newStores();
    const settings = { ...lab.space.settings, threshold: 2 * lab.space.epoch!.threshold };
    return () => forecast(lab.space, { settings, budget: null }, lab.loadModel);
  });
}
