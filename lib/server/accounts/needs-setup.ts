import type { Dock } from "../dock";

/** Anyone may ask whether the dock still waits for its first admin. */
export async function needsSetup({ db }: Dock): Promise<boolean> {
  return (await db.user.count({ where: { role: "admin", demo: false } })) === 0;
}
