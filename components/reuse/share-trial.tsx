import { hashKey } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { shareTrialAction } from "@/app/actions/search";
import type { SpaceOption } from "@/components/space/space-option";
import { SpecView } from "@/components/table/spec-view";
import { useSpec } from "@/components/table/use-spec";
import { DataDateField, useDataDate } from "@/components/trial/data-date";
import { TrialNumbers } from "@/components/trial/trial-numbers";
import { useTrial } from "@/components/trial/use-trial";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { useStateFor } from "@/components/ui/use-state-for";
import type { Labels } from "./use-labels";

/** Two clicks: one shows the numbers, and only the other sends them. */
export function ShareTrial({ space, labels }: { space: SpaceOption; labels: Labels }): ReactNode {
  const { table, target } = labels;
  const { columns, task } = space.layout;
  const date = useDataDate();
  const subject = [space.name, table.source, target];
  const [asked, setAsked] = useStateFor([...subject, date.day], false);
  const [shared, setShared] = useStateFor(subject, false);
  const spec = useSpec(table, asked ? { columns, kernel: space.kernel } : undefined);
  const about = spec.value && { space: space.name, spec: spec.value, date: date.value };
  const trial = useTrial(about && { ...about, table: table.source!, target, task });

  async function share(): Promise<void> {
    await trial.spend();
    await unwrap(shareTrialAction({ ...about!, report: trial.work.value!.report }));
    setShared(true);
  }
  if (shared)
    return <Notice tone="good">Your trial is shared. It will inform searches for data like yours.</Notice>;
  return (
    <>
      <p className="text-sm text-muted">
        A trial is one rounded score for each model of a panel, with the spec of your labelled rows. The dock
        stores both under your account. You see them first: until you share, it gets only the spec, to choose
        the panel, and does not store it.
      </p>
      <div className="max-w-sm">
        <DataDateField date={date} />
      </div>
      {asked ? (
        <SpecView spec={spec} />
      ) : (
        <Button disabled={date.fault !== undefined} onClick={() => setAsked(true)}>
          Show what I would share
        </Button>
      )}
      <TrialNumbers trial={trial} task={task} />
      {trial.work.value && (
        <ActionForm key={hashKey(subject)} submitLabel="Share this trial" onSubmit={share} />
      )}
    </>
  );
}
