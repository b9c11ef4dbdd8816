import Link from "next/link";
import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  description?: ReactNode;
  /** The pages above this one, outermost first. */
  trail?: { href: string; label: string }[];
  actions?: ReactNode;
}

export function PageHeader({ title, description, trail, actions }: Props): ReactNode {
  return (
    <div className="space-y-2">
      {trail && (
        <nav aria-label="Breadcrumb" className="flex flex-wrap gap-x-2 text-sm text-muted">
          {trail.map(({ href, label }) => (
            <span key={href} className="min-w-0 after:ml-2 after:text-edge after:content-['/']">
              <Link href={href} className="hover:text-ink hover:underline">
                {label}
              </Link>
            </span>
          ))}
        </nav>
      )}
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72 space-y-2">
          <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
          {description && <div className="max-w-3xl text-pretty text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
    </div>
  );
}
