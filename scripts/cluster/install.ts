import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const OPENSEARCH = "3.5.0";
const PACKAGES = ["postgresql=18", `opensearch=${OPENSEARCH}`, "docker-compose"];
const KNN = `opensearch-knn-${OPENSEARCH}.0.zip`;

/**
 * Installs PostgreSQL, OpenSearch and Compose from conda-forge with micromamba, and the k-NN plugin, which that build
 * lacks, from Maven Central with mvn. Says whether the plugin could be had.
 */
export function install(programs: string): { knn: boolean } {
  const home = join(programs, "libexec/opensearch");
  if (!existsSync(home))
    execFileSync("micromamba", [
      "create",
      "-qy",
      "-p",
      programs,
      "--override-channels",
      "-c",
      "conda-forge",
      ...PACKAGES,
    ]);
  mkdirSync(join(home, "plugins"), { recursive: true });
  if (existsSync(join(home, "plugins/opensearch-knn"))) return { knn: true };
  const artifact = `-Dartifact=org.opensearch.plugin:opensearch-knn:${OPENSEARCH}.0:zip`;
  if (spawnSync("mvn", ["-q", "dependency:copy", artifact, "-DoutputDirectory=."], { cwd: programs }).status !== 0) {
    console.error("mvn could not fetch the k-NN plugin, so vectors are tested by the script scan alone.");
    return { knn: false };
  }
  const zip = pathToFileURL(join(programs, KNN)).href;
  const env = { ...process.env, OPENSEARCH_JAVA_HOME: join(programs, "lib/jvm") };
  execFileSync(join(home, "bin/opensearch-plugin"), ["install", "--batch", zip], { env, stdio: "pipe" });
  return { knn: true };
}
