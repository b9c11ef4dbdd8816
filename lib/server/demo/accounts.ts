import type { Role, User } from "../accounts/user";
import type { Queries } from "../storage/database";
import { TEAMS } from "./plan";

export function demoUser(name: string, role: Role = "developer"): User {
  const id = `demo-${name.toLowerCase()}`;
  return { id, name, role, email: `${id}@demo.invalid` };
}

export const TEAM_IDS = TEAMS.map((team) => demoUser(team).id);

/** Makes or renews an account that has no password. */
export async function storeDemoUser(db: Queries, { id, name, email, role }: User): Promise<void> {
  const create = { id, name, email, role, demo: true };
  await db.user.upsert({ where: { id }, create, update: { role, disabled: false } });
}
