import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border bg-surface shadow-xs hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "bg-bad text-on-accent hover:opacity-90",
};
export type Variant = keyof typeof VARIANTS;

interface Look {
  variant?: Variant;
  small?: boolean;
  className?: string;
}

export function buttonClass({ variant = "secondary", small, className }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-2 rounded-lg text-sm font-medium transition",
    "disabled:cursor-not-allowed disabled:opacity-45 [&>svg]:size-4 [&>svg]:shrink-0",
    small ? "min-h-8 px-2.5" : "min-h-10 px-4",
    VARIANTS[variant],
    className,
  );
}

export function Button({ variant, small, className, ...props }: Look & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ variant, small, className })} {...props} />;
}

export function ButtonLink({
  variant,
  small,
  className,
  ...props
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass({ variant, small, className })} {...props} />;
}
