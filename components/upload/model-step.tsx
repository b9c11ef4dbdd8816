import type { ReactNode } from "react";
import { Obstacles } from "@/components/table/column-fit";
import { Step } from "@/components/ui/step";
import { WorkStatus } from "@/components/worker/work-status";
import type { ModelSummary } from "@/components/worker/workbench";
import { Confirm } from "./confirm";
import { isUnnamed, type Plan } from "./plan";
import { RehearsalResult } from "./rehearsal-result";
import { ClassesEditor, InputsEditor, NumberedChips } from "./signature-editor";
import type { Files } from "./use-files";
import type { RehearsalState } from "./use-rehearsal";

interface Props {
  files: Files;
  model: ModelSummary;
  plan: Plan;
  rehearsal: RehearsalState;
  /** The class labels that the chosen space knows. */
  spaceClasses: string[];
}

function Part({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title} className="space-y-3 rounded-lg border p-4">
      <p className="text-sm text-muted">
        <strong className="font-medium text-ink">{title}.</strong> {text}
      </p>
      {children}
    </div>
  );
}

export function ModelStep({
  files: { corrections, correct },
  model,
  plan,
  rehearsal,
  spaceClasses,
}: Props): ReactNode {
  const { labels, classes, signature, work, confirmations } = rehearsal;
  const unnamed = isUnnamed(model);
  return (
    <Step
      number={3}
      title="Check the model"
      description="The dock runs it on your rows, here in your browser, to see that it reads the model as you mean it."
    >
      <Obstacles title="The table lacks what the model needs" sentences={plan.obstacles} />
      {(unnamed || corrections.inputs || plan.obstacles.length > 0) && (
        <Part
          title="Inputs"
          text={
            unnamed
              ? "The file does not name them, so this order is taken from your table. It must be the order of training."
              : "If a column was renamed since training, choose it here."
          }
        >
          <InputsEditor
            model={model}
            inputs={plan.inputs}
            names={[...plan.roles.keys()].filter((name) => name !== plan.target)}
            onChange={(inputs) => correct({ inputs, categories: undefined })}
          />
          <Confirm what={confirmations.inputs} label="These are the model's inputs, in this order" />
        </Part>
      )}
      {classes && (
        <Part
          title="Class labels"
          text={
            confirmations.classes.needed
              ? "The file does not give these labels, so check which of the model's outputs means which class."
              : "These are the file's own."
          }
        >
          <ClassesEditor
            classes={classes}
            suggestions={[...spaceClasses, ...(labels.value?.seen ?? [])]}
            onChange={(changed) => correct({ classes: changed })}
          />
          <Confirm what={confirmations.classes} label="These are the model's classes, in this order" />
        </Part>
      )}
      {signature?.categories && (
        <Part
          title="Category codes"
          text="The file knows these categories only by number, so they are numbered in sorted order, as pandas does. The names are sent with the model."
        >
          {signature.categories.map(
            (names, at) =>
              names && (
                <div key={at} className="space-y-1.5">
                  <p className="text-sm">{signature.inputs[at]}</p>
                  <NumberedChips names={names} from={0} />
                </div>
              ),
          )}
          <Confirm
            what={confirmations.categories}
            label="These are the codes that the model was trained with"
          />
        </Part>
      )}
      <WorkStatus
        work={labels}
        label="Looking at the labels"
        failure="The model's labels could not be worked out"
      />
      <WorkStatus
        work={work}
        label="Running the model on your rows"
        failure="The model cannot run on your rows"
      />
      {work.value && (
        <RehearsalResult
          result={work.value}
          classes={classes}
          confirmation={confirmations.accuracy}
          onRepair={(signature) => correct({ ...signature, classes: signature.classes ?? undefined })}
        />
      )}
    </Step>
  );
}
