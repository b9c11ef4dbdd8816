import { z } from "zod";
import { parseInput } from "../server/operation";
import { type DockSettings, readSettings } from "../server/settings";

const optionsSchema = z.object({
  port: z.coerce
    .string()
    .refine(
      (port) => /^\d+$/.test(port) && Number(port) <= 65535,
      "The port must be a whole number from 0 to 65535.",
    )
    .optional(),
  host: z.string().min(1, "Give --host an address.").optional(),
  data: z.string().min(1, "Give --data a folder.").optional(),
});

/** The settings of a command that opens a dock's storage: its options first, then the environment. */
export function settingsFrom(options: unknown): DockSettings {
  const { env } = process;
  const {
    port = env.DOCK_PORT,
    host = env.DOCK_HOST,
    data = env.DOCK_DATA,
  } = parseInput(optionsSchema, options);
  // What it writes holds password hashes and models, in a folder that others may be able to enter.
  process.umask(0o077);
  return readSettings({ ...env, DOCK_PORT: port, DOCK_HOST: host, DOCK_DATA: data });
}
