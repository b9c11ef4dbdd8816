import type { Decision } from "../dock/filter/decision";
import type { Policy } from "../dock/filter/policy";
import type { Predictor } from "../dock/model/predictor";
import { Refusal } from "../dock/refusal";
import type { LoadModel, SpaceEvent } from "../dock/space/change";
import { advance } from "../dock/space/decide";
import type { Layout } from "../dock/space/layout";
import type { Settings } from "../dock/space/settings";
import { Space } from "../dock/space/space";
import { buildSpec } from "../dock/spec/build";
import type { Spec } from "../dock/spec/spec";
import type { Table } from "../dock/table/table";

/** A dock in memory. Like the server, it decides on one copy of the space and answers from another. */
export class LabDock {
  readonly space: Space;
  readonly replica: Space;
  readonly models = new Map<number, Predictor>();
  readonly loadModel: LoadModel = async (id) => this.models.get(id)!;

  constructor(
    layout: Layout,
    settings: Settings,
    private readonly policy?: Policy,
  ) {
    this.space = new Space(layout, settings);
    this.replica = new Space(layout, settings);
  }

  /** What a developer or user builds from the space's key information. Null when the table is too small. */
  specOf(table: Table, seed: number): Spec | null {
    const { layout, tasks, epoch, settings } = this.replica;
    const kernel = tasks.size > 0 ? epoch!.kernel : settings.kernel;
    try {
      return buildSpec(table, { columns: layout.columns, kernel, seed });
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  /** That of the space's most typical task, for a user who cannot build one. */
  get typicalSpec(): Spec {
    const { epoch, tasks } = this.replica;
    return tasks.get(epoch!.specIndex?.task ?? tasks.keys().next().value!)!.spec;
  }

  /** Applies an event and those that then fall due. */
  async submit(event: SpaceEvent): Promise<Decision[]> {
    const outcomes = await advance(this.space, event, this.loadModel, this.policy);
    for (const { change } of outcomes) this.replica.apply(change);
    return outcomes.flatMap(({ decisions }) => decisions);
  }
}
