"use client";

import type { ReactNode } from "react";
import { eraseAction, removeAliasAction, setAliasAction, withdrawAction } from "@/app/actions/learnwares";
import { Checkbox, Input } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { AppealButton } from "./appeal";
import { ChoiceDialog, ReasonField } from "./choice-dialog";
import { hasFile, isAppealable, isValid } from "./choices";
import { Control } from "./control";
import { fullName } from "./naming";

const WITHDRAWAL =
  "Searches stop offering it, and uploads that only it covered are decided again. Its page and file stay, and only an admin can bring it back.";
const ERASURE =
  "Its file, spec, card, outputs and trial are deleted for good. Its name and the outcomes of its decisions stay.";

export function OwnerControls({ learnware }: { learnware: Overview }): ReactNode {
  const { id, name, aliases, removed, appeal } = learnware;
  const own = fullName(learnware);
  return (
    <Panel title="As its owner">
      <ul className="divide-y">
        {aliases.map((alias) => (
          <Control
            key={alias}
            title={`${name}@${alias}`}
            text="This alias points here, so this version cannot be retired, purged, withdrawn or erased."
          >
            <ChoiceDialog
              label={`Remove @${alias}`}
              title={`Remove the alias ${alias}`}
              description={`Programs that ask for ${name}@${alias} will fail until you set it again. To move it instead, set it on another version.`}
              submitLabel="Remove the alias"
              act={() => removeAliasAction({ id, alias })}
            />
          </Control>
        ))}
        {hasFile(learnware) && (
          <Control
            title="Alias"
            text={`A name such as ${name}@production that you can move between versions. It protects the version that it points at.`}
          >
            <ChoiceDialog
              label="Set an alias"
              title={`Point an alias at ${own}`}
              description="If another version has this alias, it moves here at once."
              submitLabel="Set the alias"
              act={({ alias }) => setAliasAction({ id, alias })}
            >
              <Input name="alias" label="Alias" placeholder="production" required maxLength={40} />
            </ChoiceDialog>
          </Control>
        )}
        {isAppealable(learnware) && appeal?.state !== "open" && (
          <Control title="Appeal" text="Ask an admin to add it all the same.">
            <AppealButton id={id} />
          </Control>
        )}
        {isValid(learnware) && !removed && (
          <Control title="Withdraw" text={WITHDRAWAL}>
            <ChoiceDialog
              label="Withdraw"
              title={`Withdraw ${own}`}
              description={WITHDRAWAL}
              submitLabel="Withdraw it"
              act={({ note }) => withdrawAction({ id, note })}
            >
              <ReasonField optional hint="Optional. It is shown in the model's history." />
            </ChoiceDialog>
          </Control>
        )}
        <Control title="Erase" text={ERASURE}>
          <ChoiceDialog
            label="Erase"
            title={`Erase ${own}`}
            description={ERASURE}
            variant="danger"
            submitLabel="Erase it for good"
            act={() => eraseAction({ id })}
          >
            <Checkbox required label="I understand that this cannot be undone" />
          </ChoiceDialog>
        </Control>
      </ul>
    </Panel>
  );
}
