"use client";

import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

export interface NavItem {
  href: string;
  label: string;
  /** Whether the pages below `href` count as this item too. */
  nested?: boolean;
}

/** Tabs that are links. The one for the current page is marked. */
export function NavLinks({
  label,
  items,
  className,
}: {
  label: string;
  items: NavItem[];
  className?: string;
}): ReactNode {
  const path = usePathname();
  return (
    <nav
      aria-label={label}
      className={clsx("flex flex-wrap gap-x-3.5 text-[13px] font-medium sm:gap-x-6 sm:text-sm", className)}
    >
      {items.map(({ href, label, nested }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={path === href || (nested && path.startsWith(`${href}/`)) ? "page" : undefined}
          className="flex min-h-11 shrink-0 items-center border-b-2 border-transparent pt-0.5 text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
