import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "../dock/refusal";
import { logLevelSchema } from "./log";

function whole(least: number, most: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}
const address = z.url({
  protocol: /^https?$/,
  error: "must be an address that begins with http:// or https://",
});
const origin = address
  .pipe(z.string().refine((url) => new URL(url).pathname === "/", "must have no path"))
  .transform((url) => new URL(url).origin);
const flag = z.stringbool("must be true or false").default(false);
const text = z.string().optional();

/** docs/settings.md describes each, and a test keeps the two in step. */
export const VARIABLES = {
  DOCK_HOST: z.string().default("127.0.0.1"),
  DOCK_PORT: whole(0, 65535).default(3000),
  DOCK_DATA: z.string().default("data"),
  DOCK_PUBLIC_URL: origin.optional(),
  DOCK_PROXIES: whole(0, 10).default(0),
  DOCK_THREADS: whole(1, 256).default(Math.min(availableParallelism(), 4)),
  DOCK_LOG_LEVEL: logLevelSchema,
  DOCK_METRICS_TOKEN: z.string().min(16, "must have at least 16 characters").optional(),
  DOCK_PRIVATE_WEBHOOKS: flag,
  DOCK_OIDC_ISSUER: address.optional(),
  DOCK_OIDC_CLIENT_ID: text,
  DOCK_OIDC_CLIENT_SECRET: text,
  DOCK_OIDC_NAME: z.string().default("single sign-on"),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "must begin with postgresql://" }).optional(),
  DOCK_S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, "must be a bucket's bare name")
    .optional(),
  DOCK_S3_ENDPOINT: address.optional(),
  DOCK_S3_REGION: z.string().default("us-east-1"),
  DOCK_S3_ACCESS_KEY: text,
  DOCK_S3_SECRET_KEY: text,
};
type Variable = keyof typeof VARIABLES;
export type Environment = Record<string, string | undefined>;

const NEEDS: Partial<Record<Variable, Variable[]>> = {
  DOCK_OIDC_ISSUER: ["DOCK_OIDC_CLIENT_ID", "DOCK_OIDC_CLIENT_SECRET", "DOCK_PUBLIC_URL"],
  DOCK_OIDC_CLIENT_ID: ["DOCK_OIDC_ISSUER"],
  DATABASE_URL: ["DOCK_S3_BUCKET"],
  DOCK_S3_BUCKET: ["DATABASE_URL"],
  DOCK_S3_ACCESS_KEY: ["DOCK_S3_SECRET_KEY"],
  DOCK_S3_SECRET_KEY: ["DOCK_S3_ACCESS_KEY"],
};

export interface Bucket {
  name: string;
  region: string;
  endpoint?: string;
  credentials?: { accessKeyId: string; secretAccessKey: string };
}

/** Where a dock keeps its data when it is not in the data folder. */
export interface Services {
  databaseUrl: string;
  bucket: Bucket;
}

/** How a process was asked to run. It is plain data, so that it can cross to a worker thread. */
export interface DockSettings {
  host: string;
  port: number;
  /** The data folder, as an absolute path. */
  folder: string;
  /** The origin at which people reach the dock. */
  publicUrl?: string;
  /** How many reverse proxies stand before it. */
  proxies: number;
  threads: number;
  metricsToken?: string;
  privateWebhooks: boolean;
  oidc?: { issuer: string; clientId: string; clientSecret: string; name: string };
  services?: Services;
}

/** Names every fault at once, and never a value, which may be a secret. An empty variable counts as unset. */
export function readSettings(environment: Environment): DockSettings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { data: env, error } = z.object(VARIABLES).safeParse(given);
  const faults = [
    ...(error?.issues.map(({ path, message }) => `${String(path[0])} ${message}.`) ?? []),
    ...Object.entries(NEEDS).flatMap(([name, needs]) =>
      needs
        .filter((need) => given[name] && !given[need])
        .map((need) => `${name} is set, so ${need} must be too.`),
    ),
  ];
  if (!env || faults.length > 0) throw new Refusal([...new Set(faults)].join("\n"));

  const { DOCK_OIDC_ISSUER: issuer, DATABASE_URL: databaseUrl, DOCK_S3_ACCESS_KEY: accessKeyId } = env;
  const client = { clientId: env.DOCK_OIDC_CLIENT_ID!, clientSecret: env.DOCK_OIDC_CLIENT_SECRET! };
  const bucket = {
    name: env.DOCK_S3_BUCKET!,
    region: env.DOCK_S3_REGION,
    endpoint: env.DOCK_S3_ENDPOINT,
    credentials: accessKeyId ? { accessKeyId, secretAccessKey: env.DOCK_S3_SECRET_KEY! } : undefined,
  };
  return {
    host: env.DOCK_HOST,
    port: env.DOCK_PORT,
    folder: resolve(env.DOCK_DATA),
    publicUrl: env.DOCK_PUBLIC_URL,
    proxies: env.DOCK_PROXIES,
    threads: env.DOCK_THREADS,
    metricsToken: env.DOCK_METRICS_TOKEN,
    privateWebhooks: env.DOCK_PRIVATE_WEBHOOKS,
    oidc: issuer ? { issuer, ...client, name: env.DOCK_OIDC_NAME } : undefined,
    services: databaseUrl ? { databaseUrl, bucket } : undefined,
  };
}
