import { provideCluster } from "./services.ts";

/** The global setup of the `cluster` tests. They are short, so Java's quick compiler alone serves them best. */
export default async function setup(): Promise<() => Promise<void>> {
  const [cluster, end] = await provideCluster("-Xms512m -Xmx512m -XX:TieredStopAtLevel=1");
  process.env.METIER_CLUSTER = JSON.stringify(cluster);
  return end;
}
