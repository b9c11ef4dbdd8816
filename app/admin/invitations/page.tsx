import type { ReactNode } from "react";
import { revokeInvitationAction } from "@/app/actions/people";
import { ActionButton } from "@/components/account/action-button";
import { InvitationForm } from "@/components/account/invitation-form";
import { ROLE_TEXTS } from "@/components/account/roles";
import { DataTable } from "@/components/ui/data-table";
import { formatMoment } from "@/components/ui/format";
import { Panel } from "@/components/ui/panel";
import { listInvitations } from "@/lib/server/accounts/list-invitations";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Invitations" };

export default async function InvitationsPage(): Promise<ReactNode> {
  const invitations = await listInvitations(await requireCaller("admin"), {});
  return (
    <>
      <Panel
        title="Invite someone"
        description="People join by a link that works once. The dock sends no email, so pass the link on yourself."
      >
        <InvitationForm />
      </Panel>
      {invitations.length > 0 && (
        <Panel title="Links not yet used">
          <DataTable label="Open invitations" head={["For", "Role", "Expires", "Action"]}>
            {invitations.map(({ id, note, role, expiresAt }) => (
              <tr key={id}>
                <td>{note || <span className="text-muted">No note</span>}</td>
                <td>{ROLE_TEXTS[role].label}</td>
                <td className="whitespace-nowrap">{formatMoment(expiresAt)}</td>
                <td>
                  <ActionButton label="Revoke" action={revokeInvitationAction} input={{ id }} />
                </td>
              </tr>
            ))}
          </DataTable>
        </Panel>
      )}
    </>
  );
}
