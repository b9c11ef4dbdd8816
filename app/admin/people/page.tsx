import Link from "next/link";
import type { ReactNode } from "react";
import { ROLE_TEXTS } from "@/components/account/roles";
import { pageParam, type PageProps, searchParam } from "@/components/layout/page-props";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { formatMoment } from "@/components/ui/format";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { SearchForm } from "@/components/ui/search-form";
import { counted } from "@/lib/dock/filter/wording";
import { listUsers } from "@/lib/server/accounts/list-users";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "People" };

export default async function PeoplePage({ searchParams }: PageProps): Promise<ReactNode> {
  const { page, q } = await searchParams;
  const search = searchParam.parse(q);
  const users = await listUsers(await requireCaller("admin"), { search, page: pageParam.parse(page) });
  return (
    <Panel
      title={counted(users.total, "account")}
      description="Open one to change its role or quotas, disable it or reset its password."
      action={<ButtonLink href="/admin/invitations">Invite someone</ButtonLink>}
    >
      <SearchForm label="Name or email address" current={search} />
      <DataTable label="Accounts" head={["Name", "Email address", "Role", "Joined"]}>
        {users.items.map(({ id, name, email, role, disabled, demo, createdAt }) => (
          <tr key={id}>
            <td className="space-x-2">
              <Link href={`/admin/people/${id}`} prefetch={false} className="link">
                {name}
              </Link>
              {disabled && <Badge tone="bad">Disabled</Badge>}
              {demo && <Badge>Demo</Badge>}
            </td>
            <td>{email}</td>
            <td>{ROLE_TEXTS[role].label}</td>
            <td className="whitespace-nowrap">{formatMoment(createdAt)}</td>
          </tr>
        ))}
      </DataTable>
      <Pagination of={users} query={{ q: search }} />
    </Panel>
  );
}
