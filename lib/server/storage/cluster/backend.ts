import { Refusal } from "../../../dock/refusal";
import type { Services } from "../../settings";
import type { Backend } from "../storage";
import { migrate, requireDock } from "./migrate";
import { openPostgres } from "./postgres";
import { S3Files } from "./s3-files";

// The S3 client would put a notice about later Node versions among the log's JSON lines.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";

/** PostgreSQL and an S3 bucket, which any number of processes share. */
export function clusterBackend({ databaseUrl, bucket }: Services): Backend {
  const files = new S3Files(bucket);
  const requireBucket = (): Promise<void> =>
    files.ping().catch((error) => {
      const cause = error.$metadata?.httpStatusCode
        ? `status ${error.$metadata.httpStatusCode}`
        : error.message;
      throw new Refusal(`Cannot use the bucket "${bucket.name}" (${cause}). Check the DOCK_S3_ settings.`);
    });
  return {
    async prepare() {
      await requireBucket();
      await migrate(databaseUrl);
      return async () => {};
    },
    async requireDock() {
      await requireBucket();
      await requireDock(databaseUrl);
    },
    connect() {
      const [db, snapshots] = [openPostgres(databaseUrl), openPostgres(databaseUrl, "snapshots")];
      return {
        db,
        snapshots,
        files,
        // PostgreSQL cannot be asked to overwrite dead rows. docs/cluster.md says what to do instead.
        scrub: async () => {},
        // That is for its own tools, such as pg_amcheck.
        checkDatabase: async () => [],
        async disconnect() {
          await Promise.all([db.$disconnect(), snapshots.$disconnect()]);
          files.client.destroy();
        },
      };
    },
  };
}
