import { z } from "zod";

/** Each role may do all that those before it may. */
export const ROLES = ["reader", "developer", "admin"] as const;
export const roleSchema = z.enum(ROLES);
export type Role = z.infer<typeof roleSchema>;

export const userSchema = z.object({ id: z.string(), name: z.string(), email: z.string(), role: roleSchema });
export type User = z.infer<typeof userSchema> & { visitor?: true };

/** Whoever has not signed in, on a dock that is open for reading. */
export const VISITOR: User = { id: "", name: "Visitor", email: "", role: "reader", visitor: true };

/** What a token may be used for. Each allows all that those before it do. */
export const SCOPES = ["read", "write", "admin"] as const;
export const scopeSchema = z.enum(SCOPES);
export type Scope = z.infer<typeof scopeSchema>;

export function hasRole(user: User, least: Role): boolean {
  return ROLES.indexOf(user.role) >= ROLES.indexOf(least);
}
