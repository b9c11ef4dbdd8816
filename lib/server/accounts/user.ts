import { z } from "zod";

/** Each role may do all that those before it may. */
export const ROLES = ["reader", "developer", "admin"] as const;
export const roleSchema = z.enum(ROLES);
export type Role = z.infer<typeof roleSchema>;

export const userSchema = z.object({ id: z.string(), name: z.string(), email: z.string(), role: roleSchema });
export type User = z.infer<typeof userSchema>;

export function hasRole(user: User, least: Role): boolean {
  return ROLES.indexOf(user.role) >= ROLES.indexOf(least);
}
