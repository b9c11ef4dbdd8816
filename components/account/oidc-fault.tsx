import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

const FAULTS = new Map<unknown, string>([
  [
    "not_invited",
    "You have no account here yet. Open an invitation link from an admin, and continue from there.",
  ],
  [
    "account_not_linked",
    "An account has your email address already. Sign in with its password, and link the two on your account page.",
  ],
  ["account_already_linked_to_different_user", "That identity belongs to another account here."],
  ["disabled", "An admin has disabled this account."],
  ["access_denied", "The provider did not let you in."],
  ["email_not_found", "The provider gave no email address."],
]);

/** Anyone can write a link with any `code`, so it is never shown itself. */
export function OidcFault({ code }: { code: unknown }): ReactNode {
  if (code === undefined) return null;
  return <Notice tone="bad">{FAULTS.get(code) ?? "Signing in did not work. Try again."}</Notice>;
}
