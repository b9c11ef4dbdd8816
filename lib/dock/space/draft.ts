import type { Decision } from "../filter/decision";
import type { Change, Outcome } from "./change";
import { changeOf, lossRecords } from "./outcome";
import { packOutputs } from "./packing";
import { Space } from "./space";

/** A space of its own in the same state. */
function copyOf(space: Space): Space {
  const { footing } = space;
  const measurements = [...space.active].flatMap((model) =>
    [...footing!.index.losses(model)].map(([task, loss]) => ({ model, task, loss })),
  );
  const copy = new Space(space.layout, space.settings);
  copy.apply({
    number: space.number,
    epoch: space.epoch,
    sweep: space.lastSweep,
    uploads: [...space.uploads.values()],
    standings: [...space.standings.values()],
    tasks: [...space.tasks.values()].map(({ id, outputs }) => ({ id, packed: packOutputs(outputs) })),
    nodes: footing?.tree.nodes ?? [],
    losses: footing ? lossRecords(footing.epoch, space.anchors(), measurements) : [],
    trials: space.trials,
    erased: [],
  });
  return copy;
}

/** The last item for each key, in the place of the first. */
const latest = <T>(items: T[], key: (item: T) => number): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];

/** One change with the effect of two. */
export function mergeChanges(first: Change, second: Change): Change {
  const kept = second.epoch ? { nodes: [], losses: [] } : first;
  return {
    number: second.number,
    epoch: second.epoch ?? first.epoch,
    sweep: second.sweep ?? first.sweep,
    uploads: [...first.uploads, ...second.uploads],
    standings: latest([...first.standings, ...second.standings], ({ learnware }) => learnware),
    tasks: [...first.tasks, ...second.tasks],
    nodes: latest([...kept.nodes, ...second.nodes], ({ task }) => task),
    losses: [...kept.losses, ...second.losses],
    trials: [...first.trials, ...second.trials],
    erased: [...first.erased, ...second.erased],
  };
}

/** One event made of several steps, each of which sees the effect of those before on a copy of the space. */
export class Draft {
  readonly space: Space;
  private change: Change;
  private readonly decisions: Decision[] = [];

  constructor(original: Space) {
    this.space = copyOf(original);
    this.change = changeOf(original);
  }

  add({ change, decisions }: Outcome): void {
    this.space.apply({ ...change, number: this.space.number });
    this.change = mergeChanges(this.change, change);
    this.decisions.push(...decisions);
  }

  get outcome(): Outcome {
    return { change: this.change, decisions: this.decisions };
  }
}
