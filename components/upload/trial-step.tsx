import type { ReactNode } from "react";
import { describeSize } from "@/components/table/table-preview";
import { TABLE_FORMATS, TableStatus } from "@/components/table/table-status";
import { DataDateField } from "@/components/trial/data-date";
import { TrialNumbers } from "@/components/trial/trial-numbers";
import { Button } from "@/components/ui/button";
import { FileDrop } from "@/components/ui/file-drop";
import { Notice } from "@/components/ui/notice";
import { Step } from "@/components/ui/step";
import { WorkStatus } from "@/components/worker/work-status";
import type { TaskKind } from "@/lib/dock/space/layout";
import { MIN_TRIAL_ROWS } from "@/lib/dock/trial/report";
import { Confirm } from "./confirm";
import type { Batch } from "./use-batch";
import type { HeldOut } from "./use-held-out";

interface Props {
  batch: Batch;
  heldOut: HeldOut;
  task: TaskKind;
}

export function TrialStep({ batch, heldOut, task }: Props): ReactNode {
  const { table, date, seen, confirmation, trial, report } = heldOut;
  const { model, heldOut: source } = batch.current;
  return (
    <Step
      number={5}
      title="Add held-out rows, if you have some"
      description="With labelled rows that it was not trained on, your model can show that it is better than a similar one. Dropping them sends your spec, from which the dock picks a panel of its models, and stores nothing. Your browser then scores them all. The rows stay here."
      action={
        source && (
          <Button small onClick={() => batch.amend(model!, { heldOut: undefined })}>
            Go on without a trial
          </Button>
        )
      }
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <FileDrop
          label="Held-out rows"
          hint={`At least ${MIN_TRIAL_ROWS} rows. ${TABLE_FORMATS}`}
          file={source?.file}
          found={table.summary && describeSize(table.summary)}
          onFiles={(files) => batch.drop("heldOut", files)}
        />
        <DataDateField date={date} />
      </div>
      <TableStatus table={table} />
      <WorkStatus
        work={seen}
        label="Comparing them with the training rows"
        failure="These rows cannot be used"
      />
      {confirmation.needed && (
        <Notice tone="warn" title="These look like the training rows">
          <p>
            About {Math.round(100 * seen.value!)}% of them are in the training table. A model does too well on
            rows that it has seen, so their scores would mislead the dock. Use rows that training left out.
          </p>
          <Confirm what={confirmation} label="The model was not trained on these rows" />
        </Notice>
      )}
      <TrialNumbers trial={trial} task={task} />
      {report && report.own! >= report.constant && (
        <Notice tone="warn" title="Your model does no better than a constant on these rows">
          <p>By default, a space holds such a model for an admin. Check that these are the right rows.</p>
        </Notice>
      )}
    </Step>
  );
}
