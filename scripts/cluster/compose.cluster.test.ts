import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { metier } from "../../src/cli/cli.fixture.ts";
import { cluster } from "../../src/pool/postgres/cluster.fixture.ts";

test("the compose file is valid, publishes only on loopback, and uses flags that exist", () => {
  const env = { ...process.env, POSTGRES_PASSWORD: "made-up" };
  const config = execFileSync(join(cluster.programs, "bin/docker-compose"), ["config", "--format", "json"], { env });
  const { services } = JSON.parse(config.toString());
  expect(Object.values(services).flatMap(({ ports = [] }: any) => ports)).toMatchObject([{ host_ip: "127.0.0.1" }]);
  const help = metier("serve", "--help").stdout;
  expect(services.server.command.filter((word) => word.startsWith("--") && !help.includes(word))).toEqual([]);
});
