import { CircleUser, LogOut } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { hasRole, type Role, type User } from "@/lib/server/accounts/user";
import { type NavItem, NavLinks } from "./nav-links";

const ITEMS: (NavItem & { role: Role })[] = [
  { href: "/find", label: "Find", role: "reader", nested: true },
  { href: "/upload", label: "Upload", role: "developer" },
  { href: "/spaces", label: "Spaces", role: "reader", nested: true },
  { href: "/learnwares", label: "My learnwares", role: "developer" },
  { href: "/lab", label: "Lab", role: "reader", nested: true },
  { href: "/admin", label: "Admin", role: "admin", nested: true },
];

export function SiteHeader({ user }: { user: User | undefined }): ReactNode {
  return (
    <header className="border-b bg-surface">
      <div className="mx-auto flex max-w-6xl flex-wrap items-stretch gap-x-8 px-4 sm:px-6">
        <Link
          href="/"
          prefetch={false}
          className="flex h-14 items-center gap-2.5 font-semibold tracking-tight"
        >
          <img src="/icon.svg" alt="" width={26} height={26} />
          Learnware Dock
        </Link>
        {user && (
          <NavLinks
            label="Main"
            items={ITEMS.filter(({ role }) => hasRole(user, role))}
            className="order-last w-full max-sm:justify-between max-sm:gap-x-2 lg:order-none lg:w-auto"
          />
        )}
        <div className="flex min-w-0 flex-1 basis-0 items-center justify-end">
          {user && !user.visitor ? (
            <>
              <ButtonLink
                small
                variant="quiet"
                href="/account"
                prefetch={false}
                aria-label={`${user.name}: account`}
                className="min-w-0 shrink!"
              >
                <CircleUser /> <span className="truncate">{user.name}</span>
              </ButtonLink>
              <ButtonLink
                small
                variant="quiet"
                href="/sign-out"
                prefetch={false}
                title="Sign out"
                aria-label={`${user.name}: sign out`}
              >
                <LogOut />
              </ButtonLink>
            </>
          ) : (
            <ButtonLink small href="/sign-in">
              Sign in
            </ButtonLink>
          )}
        </div>
      </div>
    </header>
  );
}
