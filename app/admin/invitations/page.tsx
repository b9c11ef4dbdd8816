import type { ReactNode } from "react";
import { ROLE_TEXTS } from "@/components/account/roles";
import { InvitationForm } from "@/components/admin/invitation-form";
import { RevokeButton } from "@/components/admin/revoke-button";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { DataTable } from "@/components/ui/data-table";
import { formatMoment } from "@/components/ui/format";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { listInvitations } from "@/lib/server/accounts/list-invitations";
import { listUsers } from "@/lib/server/accounts/list-users";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Invitations" };

export default async function InvitationsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const caller = await requireCaller("admin");
  const invitations = await listInvitations(caller, {});
  const users = await listUsers(caller, { page: pageParam.parse((await searchParams).page) });
  return (
    <>
      <PageHeader
        title="Invitations"
        description="People join by a link that works once. The dock sends no email, so pass the link on yourself."
      />
      <Panel title="Invite someone">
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
                  <RevokeButton id={id} />
                </td>
              </tr>
            ))}
          </DataTable>
        </Panel>
      )}
      <Panel title="People who have joined">
        <DataTable label="Accounts" head={["Name", "Email address", "Role"]}>
          {users.items.map(({ id, name, email, role }) => (
            <tr key={id}>
              <td>{name}</td>
              <td>{email}</td>
              <td>{ROLE_TEXTS[role].label}</td>
            </tr>
          ))}
        </DataTable>
        <Pagination of={users} />
      </Panel>
    </>
  );
}
