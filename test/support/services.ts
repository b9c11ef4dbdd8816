// PostgreSQL and an S3 server (SeaweedFS) on loopback, from the programs on PATH.
import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePorts } from "./ports";
import { onlyVariables } from "./processes";
import { type Access, withPostgres, withS3 } from "./settings";

const NOBODY = 65534;

/** A program that can be ended and started again. */
interface Daemon {
  start(): Promise<void>;
  stop(signal: NodeJS.Signals): Promise<void>;
}

export interface Services {
  access: Access;
  postgres?: Daemon;
  s3?: Daemon;
  stop(): Promise<void>;
}

/** `probe` throws until the program is ready. */
function daemon(
  command: string,
  args: string[],
  { logFile, probe, ...options }: SpawnOptions & { logFile: string; probe(): Promise<unknown> },
): Daemon {
  let child: ChildProcess;
  const running = (): boolean =>
    child?.pid !== undefined && child.exitCode === null && child.signalCode === null;
  return {
    async start() {
      const output = openSync(logFile, "a");
      child = spawn(command, args, { stdio: ["ignore", output, output], ...options });
      await once(child, "spawn");
      for (
        const deadline = Date.now() + 120_000;
        !(await probe().then(
          () => true,
          () => false,
        ));
        await sleep(200)
      ) {
        if (!running() || Date.now() > deadline)
          throw new Error(`${command} did not start:\n${readFileSync(logFile, "utf8").slice(-2000)}`);
      }
    },
    async stop(signal) {
      if (running() && child.kill(signal)) await once(child, "exit");
    },
  };
}

function makePostgres(root: string, port: number, access: Access): Daemon {
  const data = join(root, "postgres");
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const passwordFile = join(root, "password");
  mkdirSync(data);
  writeFileSync(passwordFile, access.secret, { mode: 0o600 });
  if (user.uid) for (const path of [data, passwordFile]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: root };
  execFileSync(
    "initdb",
    [
      "-D",
      data,
      "-U",
      "dock",
      "--pwfile",
      passwordFile,
      "-A",
      "scram-sha-256",
      "-E",
      "UTF8",
      "--locale=C",
      "-N",
    ],
    options,
  );
  const settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=300"];
  return daemon(
    "postgres",
    ["-D", data, "-p", `${port}`, ...settings.flatMap((setting) => ["-c", setting])],
    {
      ...options,
      logFile: join(root, "postgres.log"),
      probe: () => withPostgres(access, (client) => client.query("SELECT 1")),
    },
  );
}

function makeS3(root: string, ports: number[], access: Access): Daemon {
  const [data, config] = [join(root, "s3"), join(root, "s3.json")];
  mkdirSync(data);
  const identity = {
    name: "dock",
    credentials: [{ accessKey: "dock", secretKey: access.secret }],
    actions: ["Admin"],
  };
  writeFileSync(config, JSON.stringify({ identities: [identity] }), { mode: 0o600 });
  const flags = {
    dir: data,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.raftHashicorp": true,
    "master.volumeSizeLimitMB": 512,
    "volume.max": 5000,
    "volume.preStopSeconds": 0,
    "volume.minFreeSpace": "100MiB",
    "filer.localSocket": join(root, "filer.sock"),
    s3: true,
    "s3.config": config,
    "s3.localSocket": join(root, "s3.sock"),
    "s3.port.iceberg": 0,
  };
  ["s3", "master", "volume", "filer"].forEach((part, at) =>
    Object.assign(flags, { [`${part}.port`]: ports[2 * at], [`${part}.port.grpc`]: ports[2 * at + 1] }),
  );
  const object = { Bucket: "probe", Key: "probe" };
  return daemon("weed", ["server", ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)], {
    cwd: data,
    // Each bucket would begin with seven volumes.
    env: onlyVariables({ WEED_MASTER_VOLUME_GROWTH_COPY_1: "1" }),
    logFile: join(root, "s3.log"),
    probe: () => withS3(access, object.Bucket, (s3) => s3.putObject({ ...object, Body: "probe" })),
  });
}

export async function startServices(): Promise<Services> {
  const root = mkdtempSync(join(tmpdir(), "dock-services-"));
  chmodSync(root, 0o711);
  const [port, ...ports] = await freePorts(9);
  const access = { postgresPort: port, s3Port: ports[0], secret: randomBytes(16).toString("hex") };
  const services: Services = { access, stop };
  async function stop(): Promise<void> {
    await Promise.all([services.postgres?.stop("SIGQUIT"), services.s3?.stop("SIGKILL")]);
    rmSync(root, { recursive: true, force: true });
  }
  try {
    services.s3 = makeS3(root, ports, access);
    services.postgres = makePostgres(root, port, access);
    await Promise.all([services.postgres.start(), services.s3.start()]);
  } catch (error) {
    await stop();
    const { code, path } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") throw error;
    throw new Error(`${path} is not on PATH. docs/cluster.md says how to install PostgreSQL and SeaweedFS.`, {
      cause: error,
    });
  }
  return services;
}
