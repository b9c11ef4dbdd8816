"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { runWhatIfAction } from "@/app/actions/spaces";
import { PolicySelect } from "@/components/admin/policy-select";
import { ActionForm } from "@/components/ui/action-form";
import { Input } from "@/components/ui/field";
import { Progress } from "@/components/ui/progress";
import { unwrap } from "@/components/ui/unwrap";
import type { Proposal } from "@/lib/dock/filter/what-if";
import { counted } from "@/lib/dock/filter/wording";
import type { Epoch, PolicyName } from "@/lib/dock/space/settings";
import { LimitSlider } from "./limit-slider";

interface Props {
  space: string;
  inForce: Pick<Epoch, "settings" | "loss" | "threshold">;
  active: number;
  /** The what-if beside it, which it starts from. */
  shown: Proposal | undefined;
}

export function ProposalForm({ space, inForce, active, shown }: Props): ReactNode {
  const router = useRouter();
  const { settings, loss, threshold } = inForce;
  const tried = shown?.settings.threshold ?? threshold;
  const [limit, setLimit] = useState(tried === threshold ? "" : String(tried));

  async function run(fields: Record<string, string>): Promise<void> {
    // The slider is in units of the loss in force, which an automatic loss would not keep to.
    const chosen = limit === "" ? {} : { threshold: Number(limit), loss };
    const { id } = await unwrap(
      runWhatIfAction({
        space,
        settings: { ...settings, ...chosen, policy: fields.policy as PolicyName },
        budget: fields.budget === "" ? null : Number(fields.budget),
      }),
    );
    // Someone who has gone on to another page finds it in the list instead.
    if (location.pathname.endsWith(`/${space}/what-if`)) router.push(`?id=${id}`, { scroll: false });
  }

  return (
    <ActionForm
      submitLabel="Work it out"
      onSubmit={run}
      pending={
        <Progress label="Deciding every upload again. A large space takes minutes; you can leave and come back." />
      }
    >
      <LimitSlider loss={loss} now={threshold} value={limit} onChange={setLimit} />
      <PolicySelect defaultValue={(shown?.settings ?? settings).policy} />
      <Input
        label="Size budget"
        hint={`The most models to keep. The space has ${counted(active, "active model")}; pinned and aliased ones always stay.`}
        name="budget"
        type="number"
        min={1}
        placeholder="None"
        defaultValue={shown?.budget ?? ""}
      />
    </ActionForm>
  );
}
