import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { Refusal } from "../../dock/refusal";
import type { PanelLedger } from "../../dock/trial/allowance";
import { parseInput } from "../../server/operation";

const originSchema = z
  .url({ protocol: /^https?$/, error: "A dock's address begins with http:// or https://." })
  .transform((url) => new URL(url).origin);
const tokenSchema = z
  .string()
  .trim()
  .regex(/^dock_[\w-]+$/, 'That is no token: one begins with "dock_".');

const loginSchema = z.object({ url: originSchema, token: tokenSchema.optional() });
export type Login = z.output<typeof loginSchema>;

export const parseLogin = (login: Login): Login => parseInput(loginSchema, login);

const pathOf = (name: string): string =>
  join(process.env.DOCK_CONFIG || envPaths("learnware-dock", { suffix: "" }).config, name);

async function read<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(pathOf(name), "utf8")));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw new Refusal(`Cannot read ${pathOf(name)}. Mend it or delete it.`);
  }
}

async function write(name: string, value: unknown): Promise<void> {
  const [path, draft] = [pathOf(name), pathOf(`${name}.${process.pid}`)];
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, JSON.stringify(value), { mode: 0o600 });
    await rename(draft, path);
  } catch (error) {
    throw new Refusal(
      `Cannot write ${path} (${(error as NodeJS.ErrnoException).code}). Set DOCK_CONFIG to another folder.`,
    );
  }
}

export const saveLogin = (login: Login): Promise<void> => write("login.json", login);
export const forgetLogin = (): Promise<void> => rm(pathOf("login.json"), { force: true });

/** The environment comes first. A saved token goes only to the dock that it was saved for. */
export async function currentLogin(): Promise<Login> {
  const { DOCK_URL, DOCK_TOKEN } = process.env;
  const saved = DOCK_URL && DOCK_TOKEN ? undefined : await read("login.json", loginSchema);
  const url = DOCK_URL || saved?.url;
  if (!url) throw new Refusal("No dock is known. Run `dock login URL`, or set DOCK_URL and DOCK_TOKEN.");
  const login = parseLogin({ url, token: DOCK_TOKEN || undefined });
  return login.token === undefined && saved?.url === login.url ? saved : login;
}

export const ledger: PanelLedger = {
  read: async (table) => (await read(join("panels", table), z.int())) ?? 0,
  write: (table, panels) => write(join("panels", table), panels),
};
