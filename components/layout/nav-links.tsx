"use client";

import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { TAB, TAB_ROW } from "@/components/ui/tab-look";

export interface NavItem {
  href: string;
  label: string;
  /** Whether the pages below `href` count as this item too. */
  nested?: boolean;
  /** How many things wait there. */
  waiting?: number;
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
    <nav aria-label={label} className={clsx(TAB_ROW, className)}>
      {items.map(({ href, label, nested, waiting = 0 }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={path === href || (nested && path.startsWith(`${href}/`)) ? "page" : undefined}
          className={TAB}
        >
          {label} {waiting > 0 && <Badge tone="warn">{waiting}</Badge>}
        </Link>
      ))}
    </nav>
  );
}
