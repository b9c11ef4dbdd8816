import type { ReactNode } from "react";
import { describeJob } from "@/components/space/job";
import type { SpaceOption } from "@/components/space/space-option";
import { IgnoredColumns, Obstacles } from "@/components/table/column-fit";
import { Checkbox, Input, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Step } from "@/components/ui/step";
import { counted } from "@/lib/dock/filter/wording";
import { quoted } from "@/lib/dock/table/names";
import type { Plan } from "./plan";
import { sameTarget } from "./space-fit";
import type { Destination } from "./use-destination";

interface Props {
  spaces: SpaceOption[];
  destination: Destination;
  plan: Plan;
}

export function SpaceStep({
  spaces,
  destination: { space, fit, choose, draft, edit },
  plan,
}: Props): ReactNode {
  const ignored = [...plan.roles].flatMap(([name, role]) =>
    role !== "target" && (fit ? !fit.columns.has(name) : role === "ignored") ? name : [],
  );
  return (
    <Step
      number={4}
      title="Choose a space"
      description="A space holds the models that do one job. Yours is compared only with the models there."
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Select
          label="Space"
          hint={
            space
              ? `${describeJob(space.layout)}, with ${counted(space.active, "active model")}.`
              : `It will have ${counted(plan.columns.length, "column")}, which cannot change later.`
          }
          value={space?.name ?? ""}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">Create a new space</option>
          {spaces.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        {!space && (
          <>
            <Input
              label="Name of the new space"
              hint="Small letters, digits and hyphens."
              maxLength={64}
              value={draft.name}
              onChange={({ target }) => edit({ name: target.value })}
            />
            {plan.target === undefined && (
              <Input
                label="What its models predict"
                hint="The name of the target, which your table does not have."
                maxLength={200}
                value={draft.target}
                onChange={({ target }) => edit({ target: target.value })}
              />
            )}
            <div className={plan.target === undefined ? undefined : "sm:col-span-2"}>
              <Input
                label="About the space"
                hint="Optional."
                maxLength={500}
                value={draft.description}
                onChange={({ target }) => edit({ description: target.value })}
              />
            </div>
            <Checkbox
              label="Keep the space private"
              hint="Only you, the admins and the members whom they add will see it."
              checked={draft.private}
              onChange={({ target }) => edit({ private: target.checked })}
            />
          </>
        )}
      </div>
      <Obstacles title="This upload does not fit the space" sentences={fit?.obstacles ?? []} />
      {space && plan.target !== undefined && !sameTarget(space, plan) && (
        <Notice tone="warn">
          This space&apos;s models predict {quoted(space.layout.target)}, but your target is{" "}
          {quoted(plan.target)}. Go on only if they mean the same.
        </Notice>
      )}
      <IgnoredColumns names={ignored} />
    </Step>
  );
}
