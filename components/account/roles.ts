import type { Role, Scope } from "@/lib/server/accounts/user";

export const ROLE_TEXTS: Record<Role, { label: string; can: string }> = {
  reader: { label: "Reader", can: "find and download models" },
  developer: { label: "Developer", can: "upload models, and find and download them" },
  admin: { label: "Admin", can: "manage spaces, invite people and upload models" },
};

export const SCOPE_TEXTS: Record<Scope, string> = {
  read: "search and download",
  write: "also upload and share trials",
  admin: "also what admins do",
};
