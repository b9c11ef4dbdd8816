import { replacePassword } from "../server/accounts/password";
import { emailSchema } from "../server/fields";
import { parseInput } from "../server/operation";
import { withStorage } from "../server/storage/storage";
import { printResult } from "./output";
import { settingsFrom } from "./server-options";

/** Whoever can open a dock's storage needs no account. It works while the dock is served. */
export async function resetPassword(
  address: string,
  options: { data?: string; json?: boolean },
): Promise<void> {
  const email = parseInput(emailSchema, address);
  const password = await withStorage(settingsFrom(options), ({ db }) => replacePassword(db, { email }));
  printResult(
    options,
    { email, password },
    () =>
      `The new password of ${email} is\n\n  ${password}\n\nIts sessions and tokens have ended. Change it at /account.`,
  );
}
