"use client";

import { type ReactNode, useState } from "react";
import { changeSettingsAction } from "@/app/actions/spaces";
import { PolicySelect } from "@/components/admin/policy-select";
import { LOSS_LABELS } from "@/components/decision/vocabulary";
import { ActionForm } from "@/components/ui/action-form";
import { Disclosure } from "@/components/ui/disclosure";
import { Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Term } from "@/components/ui/term";
import { unwrap } from "@/components/ui/unwrap";
import type { LossName, Settings } from "@/lib/dock/space/settings";

interface Props {
  space: string;
  settings: Settings;
  /** The losses that suit the space's task. */
  losses: LossName[];
  lossInForce: LossName;
}

const NUMBER = "\\d*\\.?\\d+([eE][+\\-]?\\d+)?";
const automatic = { type: "number", step: "any", min: 0, placeholder: "Automatic" };
const numberOrAutomatic = (text: string): number | null => (text === "" ? null : Number(text));

export function FilteringForm({ space, settings, losses, lossInForce }: Props): ReactNode {
  const [loss, setLoss] = useState<string>(settings.loss ?? "");
  function save(fields: Record<string, string>): Promise<unknown> {
    const next = {
      policy: fields.policy,
      loss: fields.loss || null,
      threshold: numberOrAutomatic(fields.threshold),
      w: fields.w === "exact" || fields.w === "nearest" ? fields.w : numberOrAutomatic(fields.w),
      neighbours: fields.neighbours === "all" ? "all" : Number(fields.neighbours),
      gamma: numberOrAutomatic(fields.gamma),
      scaling: fields.scaling,
      similarSquaredDistance: Number(fields.similarSquaredDistance),
    } as Settings;
    return unwrap(
      changeSettingsAction({ space, settings: next, only: Object.keys(next) as (keyof Settings)[] }),
    );
  }

  return (
    <ActionForm
      submitLabel="Save settings"
      onSubmit={save}
      success={() => <Notice tone="good">Saved. The settings hold from the next upload on.</Notice>}
    >
      <PolicySelect
        defaultValue={settings.policy}
        hint="Which uploads the space keeps. Only the first, the default, uses trials on held-out rows."
      />
      <div className="grid gap-5 sm:grid-cols-2">
        <Select
          label="Loss"
          name="loss"
          value={loss}
          onChange={({ target }) => setLoss(target.value)}
          hint="How two models' predictions are compared."
        >
          <option value="">Automatic</option>
          {losses.map((loss) => (
            <option key={loss} value={loss}>
              {LOSS_LABELS[loss]}
            </option>
          ))}
        </Select>
        <Input
          {...automatic}
          label={<Term symbol="ξ">Limit</Term>}
          hint="The greatest loss that counts as doing as well; write 5% as 0.05. A higher limit keeps fewer models."
          name="threshold"
          defaultValue={settings.threshold ?? ""}
          // A limit means nothing without its loss, and an automatic loss would change under it.
          onChange={({ target }) => target.value && setLoss(loss || lossInForce)}
        />
      </div>
      <Disclosure summary="Pruning and kernel">
        <div className="grid gap-5 sm:grid-cols-2">
          <Input
            label={<Term symbol="w">Pruning weight</Term>}
            hint={
              'A number: lower is faster, and may miss tasks. "exact" measures every task, and "nearest" only those nearby.'
            }
            name="w"
            pattern={`exact|nearest|${NUMBER}`}
            placeholder="Automatic"
            defaultValue={settings.w ?? ""}
          />
          <Input
            label={<Term symbol="K">Neighbours tried</Term>}
            hint={"How many nearby tasks' models are tried on a newcomer's data, or \"all\"."}
            name="neighbours"
            pattern="all|[1-9]\d*"
            required
            defaultValue={settings.neighbours}
          />
          <Input
            {...automatic}
            label={<Term symbol="γ">Kernel sharpness</Term>}
            hint="Higher tells similar tables apart more finely."
            name="gamma"
            defaultValue={settings.gamma ?? ""}
          />
          <Select label="Column scaling" name="scaling" defaultValue={settings.scaling}>
            <option value="standard">By standard deviation</option>
            <option value="min-max">By range</option>
          </Select>
          <Input
            label="Squared distance that counts as the same data"
            hint="Used only by the similar-spec policy."
            name="similarSquaredDistance"
            type="number"
            step="any"
            min={0}
            required
            defaultValue={settings.similarSquaredDistance}
          />
        </div>
      </Disclosure>
    </ActionForm>
  );
}
