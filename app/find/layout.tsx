import type { ReactNode } from "react";
import { NavLinks } from "@/components/layout/nav-links";
import { PageHeader } from "@/components/ui/page-header";

const WAYS = [
  { href: "/find", label: "From a table or spec" },
  { href: "/find/words", label: "From words" },
];

export default function FindLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-4xl space-y-6">
      <PageHeader
        title="Find a model"
        description="Drop the table that you want predictions for, or describe the job. Your rows stay on your machine."
      />
      <NavLinks label="Ways to search" items={WAYS} className="border-b" />
      {children}
    </div>
  );
}
