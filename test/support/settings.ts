import { createHash } from "node:crypto";
import type { S3 } from "@aws-sdk/client-s3";
import type { Client } from "pg";
import { type DockSettings, readSettings } from "../../lib/server/settings";

export interface Access {
  postgresPort: number;
  s3Port: number;
  secret: string;
}

type Variables = Record<string, string>;

/** How to reach the services that scripts/with-services.ts started, if it did. Tests' docks then run on them. */
export const services: Access | null = JSON.parse(process.env.DOCK_TEST_SERVICES ?? "null");

/** For a test of the data folder itself. */
export const EMBEDDED = { DATABASE_URL: "", DOCK_S3_BUCKET: "" };

const databaseUrl = ({ secret, postgresPort }: Access, name: string): string =>
  `postgresql://dock:${secret}@127.0.0.1:${postgresPort}/${name}`;
const endpointOf = ({ s3Port }: Access): string => `http://127.0.0.1:${s3Port}`;

export async function withPostgres<Value>(
  access: Access,
  work: (client: Client) => Promise<Value>,
): Promise<Value> {
  const client = new (await import("pg")).Client(databaseUrl(access, "postgres"));
  await client.connect();
  return work(client).finally(() => client.end());
}

/** Makes the bucket first, if it is new. */
export async function withS3<Value>(
  access: Access,
  Bucket: string,
  work: (s3: S3) => Promise<Value>,
): Promise<Value> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const credentials = { accessKeyId: "dock", secretAccessKey: access.secret };
  const options = { endpoint: endpointOf(access), region: "us-east-1", forcePathStyle: true, credentials };
  const s3 = new (await import("@aws-sdk/client-s3")).S3(options);
  try {
    await s3.headBucket({ Bucket }).catch(() => s3.createBucket({ Bucket }));
    return await work(s3);
  } finally {
    s3.destroy();
  }
}

/** The variables for a database and a bucket that stand for `folder`, made when first asked for. */
export async function clusterVariables(folder: string, access = services!): Promise<Variables> {
  const name = `dock${createHash("sha1").update(folder).digest("hex").slice(0, 12)}`;
  await withPostgres(access, async (client) => {
    const known = await client.query("SELECT 1 FROM pg_database WHERE datname = $1", [name]);
    if (known.rowCount === 0) await client.query(`CREATE DATABASE ${name}`);
  });
  await withS3(access, name, async () => {});
  return {
    DATABASE_URL: databaseUrl(access, name),
    DOCK_S3_BUCKET: name,
    DOCK_S3_ENDPOINT: endpointOf(access),
    DOCK_S3_ACCESS_KEY: "dock",
    DOCK_S3_SECRET_KEY: access.secret,
  };
}

/** The settings of a test's dock. `env` holds variables as docs/settings.md names them. */
export async function testSettings(folder: string, env: Variables = {}): Promise<DockSettings> {
  const cluster = services && !("DATABASE_URL" in env) ? await clusterVariables(folder) : {};
  return readSettings({ DOCK_DATA: folder, ...cluster, ...env });
}
