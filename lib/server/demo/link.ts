import { needsSetup } from "../accounts/needs-setup";
import { storePassword } from "../accounts/password";
import { hashSecret, newSecret } from "../accounts/secret";
import { signIn } from "../accounts/sign-in";
import type { Dock } from "../dock";
import { DockError } from "../errors";
import { demoUser, storeDemoUser } from "./accounts";
import { beginDemo } from "./start-demo";

const LINK = "demo-link";
const ASKED = "demo-link-asked";
const LIFETIME_MS = 24 * 60 * 60 * 1000;

/** For whoever starts the server: a path that signs them in once. Unless `asked` for, it ends when the dock gets an admin. */
export async function createDemoLink({ db }: Dock, asked: boolean): Promise<string> {
  const token = newSecret();
  const update = {
    identifier: asked ? ASKED : LINK,
    value: hashSecret(token),
    expiresAt: new Date(Date.now() + LIFETIME_MS),
  };
  await db.verification.upsert({ where: { id: LINK }, create: { id: LINK, ...update }, update });
  return `/demo/${token}`;
}

/**
 * Uses up the link, sets the demo going, and gives the Set-Cookie headers of a guest's session.
 * The guest is an admin only on a dock that has none.
 */
export async function enterDemo(dock: Dock, token: string): Promise<string[]> {
  const { db } = dock;
  const unclaimed = await needsSetup(dock);
  const used = await db.verification.deleteMany({
    where: {
      id: LINK,
      value: hashSecret(token),
      expiresAt: { gt: new Date() },
      ...(!unclaimed && { identifier: ASKED }),
    },
  });
  if (used.count === 0)
    throw new DockError(
      "not-found",
      "This link has been used or has expired. Start the dock with --demo for a new one.",
    );
  await beginDemo(dock);
  const guest = demoUser("Guest", unclaimed ? "admin" : "developer");
  await storeDemoUser(db, guest);
  // A password is the only way to a session, so the account has a random one for this moment.
  const password = newSecret();
  await storePassword(db, guest.id, password);
  try {
    return await signIn(dock, { email: guest.email, password });
  } finally {
    await db.account.deleteMany({ where: { userId: guest.id } });
  }
}
