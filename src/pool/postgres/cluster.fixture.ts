import { randomBytes } from "node:crypto";
import { type Cluster, nodeUrl } from "../../../scripts/cluster/services.ts";

export const cluster: Cluster = JSON.parse(process.env.METIER_CLUSTER);

export const newName = () => `test-${randomBytes(4).toString("hex")}`;

export const admin = (path: string, method = "GET", body?: object) =>
  fetch(nodeUrl(cluster) + path, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
  }).then((response) => response.json());

export const dropIndexes = () => admin("/metier-*,test-*", "DELETE");

export async function collect(rows) {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
}
