import { Meter } from "../dock/filter/meter";
import { scanTasks, seekTasks, taskSetOf } from "../dock/filter/task-set";
import type { LabDock } from "./lab-dock";

const MODELS = 50;

/** The share of the last uploads' true task sets that Algorithm 2 finds with the space's w. Null when they are all empty. */
export async function taskSetRecall({ space, loadModel }: LabDock): Promise<number | null> {
  const { epoch } = space.footing!;
  let [found, all] = [0, 0];
  for (const model of [...space.uploads.keys()].slice(-MODELS)) {
    const meter = new Meter(space, loadModel, epoch.loss);
    const measure = (tasks: number[]): Promise<number[]> => meter.losses(model, tasks);
    const count = (walk: Parameters<typeof taskSetOf>[0]): number =>
      taskSetOf(walk, epoch.threshold).filter((task) => task !== model).length;
    all += count(await scanTasks([...space.tasks.keys()], epoch, measure));
    found += count(await seekTasks(space, space.footing!, space.uploads.get(model)!.spec, measure));
  }
  return all > 0 ? found / all : null;
}
