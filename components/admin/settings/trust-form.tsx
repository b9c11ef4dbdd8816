"use client";

import type { ReactNode } from "react";
import { changeSettingsAction } from "@/app/actions/spaces";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { unwrap } from "@/components/ui/unwrap";
import { counted } from "@/lib/dock/filter/wording";
import type { Settings } from "@/lib/dock/space/settings";
import type { Contributor } from "@/lib/server/spaces/list-contributors";

interface Props {
  space: string;
  settings: Settings;
  /** One page of them. Those on other pages stay as they are. */
  accounts: Contributor[];
}

export function TrustForm({ space, settings, accounts }: Props): ReactNode {
  async function save(ticked: Record<string, string>): Promise<number> {
    const elsewhere = settings.trustedAccounts.filter(
      (trusted) => !accounts.some(({ id }) => id === trusted),
    );
    const trustedAccounts = [...elsewhere, ...Object.keys(ticked)];
    await unwrap(changeSettingsAction({ space, settings: { trustedAccounts }, only: ["trustedAccounts"] }));
    return trustedAccounts.length;
  }
  return (
    <ActionForm
      submitLabel="Save trusted accounts"
      variant="secondary"
      onSubmit={save}
      success={(count) => <Notice tone="good">Saved. The space trusts {counted(count, "account")}.</Notice>}
    >
      <div className="grid gap-3 wrap-anywhere sm:grid-cols-2">
        {accounts.map(({ id, name, email }) => (
          <Checkbox
            key={id}
            name={id}
            label={name}
            hint={email}
            defaultChecked={settings.trustedAccounts.includes(id)}
          />
        ))}
      </div>
    </ActionForm>
  );
}
