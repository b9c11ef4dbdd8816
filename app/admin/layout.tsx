import type { ReactNode } from "react";
import { NavLinks } from "@/components/layout/nav-links";
import { PageHeader } from "@/components/ui/page-header";
import { requireCaller } from "@/lib/server/web/page";

const TABS = [
  { href: "/admin/people", label: "People", nested: true },
  { href: "/admin/invitations", label: "Invitations" },
  { href: "/admin/access", label: "Access and quotas" },
  { href: "/admin/webhooks", label: "Webhooks", nested: true },
];

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireCaller("admin");
  return (
    <>
      <PageHeader
        title="Admin"
        description="What holds for the whole dock. Each space has settings of its own."
      />
      <NavLinks label="Admin" items={TABS} className="border-b" />
      {children}
    </>
  );
}
