import { useStateFor } from "@/components/ui/use-state-for";
import { useWork, type Work } from "@/components/worker/use-work";
import type { LabelProposal, Rehearsal } from "@/components/worker/workbench";
import type { Signature } from "@/lib/dock/model/predictor";
import { labelOf } from "@/lib/dock/table/label";
import { isUnnamed } from "./plan";
import type { Files } from "./use-files";

/** Something that the developer must agree to before the upload goes on. */
export interface Confirmation {
  needed: boolean;
  given: boolean;
  set(given: boolean): void;
}

export interface RehearsalState {
  labels: Work<LabelProposal>;
  classes: string[] | undefined;
  /** Once every input has a column and every class a label. */
  signature: Signature | undefined;
  work: Work<Rehearsal>;
  confirmations: Record<"inputs" | "classes" | "categories" | "accuracy" | "disclosure", Confirmation>;
}

/** An agreement holds only for what was agreed to. */
export function useConfirmation(subject: unknown[], needed: unknown): Confirmation {
  const [given, set] = useStateFor(subject, false);
  return { needed: Boolean(needed), given, set };
}

/** Settles the model's signature, and runs the model on its developer's rows. */
export function useRehearsal({
  modelSource,
  model: { value: model },
  table,
  plan,
  corrections,
}: Files): RehearsalState {
  const source = table.work.value && table.source;
  const target = plan?.target;
  const ready = modelSource && source && plan?.obstacles.length === 0;
  const inputs = plan?.inputs as string[];

  const labels = useWork(
    ["labels", modelSource, source, inputs, target],
    ready && ((bench) => bench.proposeLabels(modelSource, source, inputs, target)),
  );
  const classes = corrections.classes ?? labels.value?.classes ?? undefined;
  const categories = corrections.categories ?? labels.value?.categories;
  const signature = labels.value && { inputs, classes: classes ?? null, ...(categories && { categories }) };

  const key = ["rehearsal", modelSource, source, signature, target];
  const work = useWork(
    key,
    ready && signature && ((bench) => bench.rehearse(modelSource, source, signature, target)),
  );
  const labelsAreOwn = model?.classes?.every((label, at) => labelOf(label) === classes?.[at]);
  return {
    labels,
    classes,
    signature,
    work,
    confirmations: {
      inputs: useConfirmation([modelSource, inputs], model && isUnnamed(model)),
      classes: useConfirmation([modelSource, classes], classes && !labelsAreOwn),
      categories: useConfirmation([modelSource, categories], categories),
      accuracy: useConfirmation(key, work.value?.check?.cause),
      disclosure: useConfirmation(
        [modelSource, work.value?.disclosure],
        work.value?.disclosure.needsConfirmation,
      ),
    },
  };
}
