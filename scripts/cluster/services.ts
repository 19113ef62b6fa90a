// PostgreSQL and two OpenSearch nodes on loopback, for tests and benchmarks. A `Cluster` is plain data, so any process
// that is given it can stop and start them.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { install } from "./install.ts";

const NODES = ["manager", "data"] as const;
export type Service = "postgres" | (typeof NODES)[number];

export interface Cluster {
  folder: string;
  programs: string;
  knn: boolean;
  password: string;
  javaOptions: string;
  ports: Record<Service | `${(typeof NODES)[number]}Transport`, number>;
}

/** Neither program runs as root. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
const START_MS = 240_000;

async function freePorts<Name extends string>(...names: Name[]): Promise<Record<Name, number>> {
  const servers = names.map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = names.map((name, at) => [name, (servers[at]!.address() as AddressInfo).port]);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return Object.fromEntries(ports);
}

const postgresUrl = ({ ports, password }: Cluster, database = "postgres"): string =>
  `postgres://metier:${password}@127.0.0.1:${ports.postgres}/${database}`;
export const nodeUrl = ({ ports }: Cluster): string => `http://127.0.0.1:${ports.manager}`;
export const indexUrl = (cluster: Cluster, settings = ""): string =>
  `${nodeUrl(cluster)}?node=127.0.0.1:${cluster.ports.data}${settings && `&${settings}`}`;

export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The address of an empty database, in a locale that sorts unlike SQLite. */
export async function newDatabase(cluster: Cluster): Promise<string> {
  const name = `pool_${randomBytes(4).toString("hex")}`;
  await query(postgresUrl(cluster), `create database ${name}`);
  return postgresUrl(cluster, name);
}

function commandOf({ folder, programs, ports, javaOptions }: Cluster, service: Service) {
  const own = join(folder, service);
  if (service === "postgres") {
    const settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_wal_size=4GB"];
    const args = ["-D", own, "-p", `${ports.postgres}`, ...settings.flatMap((setting) => ["-c", setting])];
    return { program: join(programs, "bin/postgres"), args, env: {} };
  }
  const settings = {
    "node.name": service,
    "node.roles": service === "manager" ? "cluster_manager,data" : "data",
    "network.host": "127.0.0.1",
    "http.port": ports[service],
    "transport.port": ports[`${service}Transport`],
    "discovery.seed_hosts": `127.0.0.1:${ports.managerTransport}`,
    "cluster.initial_cluster_manager_nodes": "manager",
    "cluster.routing.allocation.disk.threshold_enabled": false,
    "path.data": join(own, "data"),
    "path.logs": join(own, "logs"),
  };
  return {
    program: join(programs, "libexec/opensearch/bin/opensearch"),
    args: Object.entries(settings).map(([name, value]) => `-E${name}=${value}`),
    env: {
      OPENSEARCH_JAVA_HOME: join(programs, "lib/jvm"),
      OPENSEARCH_PATH_CONF: join(own, "config"),
      OPENSEARCH_TMPDIR: own,
      OPENSEARCH_JAVA_OPTS: javaOptions,
    },
  };
}

const pidFile = ({ folder }: Cluster, service: Service) => join(folder, `${service}.pid`);

async function answers(cluster: Cluster, service: Service): Promise<boolean> {
  if (service === "postgres") return Boolean(await query(postgresUrl(cluster), "select 1"));
  const health = `http://127.0.0.1:${cluster.ports[service]}/_cluster/health?wait_for_status=yellow&timeout=1s`;
  return (await fetch(health)).ok;
}

/** Starts those that are not running, and resolves when they answer. */
export async function start(cluster: Cluster, ...services: Service[]): Promise<void> {
  async function startOne(service: Service): Promise<void> {
    const { program, args, env } = commandOf(cluster, service);
    const log = join(cluster.folder, `${service}.log`);
    const output = fs.openSync(log, "a");
    const child = spawn(program, args, {
      ...USER,
      cwd: cluster.folder,
      env: { PATH: process.env.PATH, ...env },
      stdio: ["ignore", output, output],
    });
    child.unref();
    fs.closeSync(output);
    fs.writeFileSync(pidFile(cluster, service), `${child.pid}`);
    for (const end = Date.now() + START_MS; !(await answers(cluster, service).catch(() => false)); await sleep(250)) {
      if (child.exitCode !== null || Date.now() > end)
        throw new Error(`${service} did not start:\n${fs.readFileSync(log, "utf8").slice(-3000)}`);
    }
  }
  await Promise.all(services.filter((service) => !fs.existsSync(pidFile(cluster, service))).map(startOne));
}

/** Ends them with no chance to tidy up. For PostgreSQL that is SIGQUIT, which takes its backends along. */
export async function kill(cluster: Cluster, ...services: Service[]): Promise<void> {
  for (const service of services.filter((service) => fs.existsSync(pidFile(cluster, service)))) {
    const pid = Number(fs.readFileSync(pidFile(cluster, service), "utf8"));
    fs.rmSync(pidFile(cluster, service));
    try {
      process.kill(pid, service === "postgres" ? "SIGQUIT" : "SIGKILL");
      for (let waits = 0; waits < 100 && process.kill(pid, 0); waits++) await sleep(50);
    } catch {
      // It is gone.
    }
  }
}

/** Installs the programs, unless `METIER_CLUSTER_PROGRAMS` names a folder that has them, and lays out the data. */
async function createCluster(javaOptions: string): Promise<Cluster> {
  const folder = fs.mkdtempSync(join(tmpdir(), "metier-cluster-"));
  const programs = process.env.METIER_CLUSTER_PROGRAMS ?? join(folder, "programs");
  const { knn } = install(programs);
  const password = randomBytes(12).toString("hex");
  fs.writeFileSync(join(folder, "password"), password);
  for (const node of NODES) {
    const config = join(folder, node, "config");
    fs.cpSync(join(programs, "libexec/opensearch/config"), config, { recursive: true });
    // The stock options write logs into the programs' own folder.
    const options = fs.readFileSync(join(config, "jvm.options"), "utf8");
    fs.writeFileSync(join(config, "jvm.options"), options.replace(/^.*(logs\/|HeapDump).*$/gm, ""));
  }
  if (USER) {
    fs.chownSync(folder, USER.uid, USER.gid);
    execFileSync("chown", ["-R", `${USER.uid}:${USER.gid}`, ...NODES.map((node) => join(folder, node))]);
  }
  const locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"];
  const access = ["--username=metier", "--pwfile=password", "--auth=scram-sha-256"];
  execFileSync(join(programs, "bin/initdb"), ["postgres", "--no-sync", ...locale, ...access], { ...USER, cwd: folder });
  const ports = await freePorts("postgres", "manager", "data", "managerTransport", "dataTransport");
  return { folder, programs, knn, password, javaOptions, ports };
}

export const startAll = (cluster: Cluster): Promise<void> => start(cluster, "postgres", ...NODES);

async function destroy(cluster: Cluster): Promise<void> {
  await kill(cluster, "postgres", ...NODES);
  fs.rmSync(cluster.folder, { recursive: true, force: true });
}

/** A running cluster and how to end it. `METIER_CLUSTER` may hold the JSON of one that is to be used and left running. */
export async function provideCluster(javaOptions: string): Promise<[Cluster, () => Promise<void>]> {
  if (process.env.METIER_CLUSTER) return [JSON.parse(process.env.METIER_CLUSTER), async () => {}];
  const cluster = await createCluster(javaOptions);
  await startAll(cluster).catch((error) => destroy(cluster).then(() => Promise.reject(error)));
  return [cluster, () => destroy(cluster)];
}
