import { randomBytes } from "node:crypto";
import { MetierError } from "../../errors.ts";
import type { Address } from "./address.ts";
import { type Connection, Rejected, unlessMissing } from "./connection.ts";
import { definitionOf } from "./mapping.ts";

/** How a generation finds vectors is part of its name, so that every reply says it. */
export const usesKnn = (generation: string): boolean => /-knn-[\da-f]+$/.test(generation);

/** A write to an index that was deleted would create it again. One through its own alias fails instead. */
export const entranceOf = (generation: string): string => `${generation}-write`;

/** The indexes that stand, one at a time, behind the alias `name`. */
export function generationsOf({ ask }: Connection, address: Address, name: string, dimensions: () => Promise<number>) {
  async function everyNodeHasKnn(): Promise<boolean> {
    type Nodes = { nodes: Record<string, { plugins: { name: string }[] }> };
    const { nodes } = await ask<Nodes>((client) => client.nodes.info({ node_id: ["data:true"], metric: ["plugins"] }));
    return Object.values(nodes).every(({ plugins }) => plugins.some((plugin) => plugin.name === "opensearch-knn"));
  }

  const list = async (): Promise<string[]> =>
    Object.keys(await ask<object>((client) => client.indices.getAlias({ index: `${name}-*` })));

  async function remove(generations: readonly string[]): Promise<void> {
    for (const index of generations) await ask((client) => client.indices.delete({ index })).catch(unlessMissing);
  }

  /** An alias has one write index, so of two processes that create one at once, the second is refused. */
  async function create(alias: string): Promise<void> {
    const knn = address.vectors !== "scan" && (await everyNodeHasKnn());
    if (address.vectors === "knn" && !knn)
      throw new MetierError(
        "bad-config",
        "A data node lacks the k-NN plugin.",
        "Install it, or leave out vectors=knn.",
      );
    const index = `${name}-${knn ? "knn" : "scan"}-${randomBytes(4).toString("hex")}`;
    const aliases = { [alias]: { is_write_index: true }, [entranceOf(index)]: {} };
    const body = { ...definitionOf(address, knn ? await dimensions() : undefined), aliases };
    const beaten = () => ask<boolean>((client) => client.indices.existsAlias({ name: alias }));
    await ask((client) =>
      client.indices.create({ index, body } as never).catch(async (error) => {
        if (!(await beaten())) throw error;
        return { body: {} };
      }),
    );
  }

  /** In one step, `generation` takes the alias and all the others are deleted. */
  async function promote(generation: string, formerAlias: string): Promise<void> {
    const others = (await list()).filter((index) => index !== generation);
    const actions = [
      ...others.map((index) => ({ remove_index: { index } })),
      { remove: { index: generation, alias: formerAlias } },
      { add: { index: generation, alias: name, is_write_index: true } },
    ];
    await ask((client) => client.indices.updateAliases({ body: { actions } })).catch((error) => {
      if (!(error instanceof Rejected) || error.status !== 404) throw error;
      throw new MetierError("conflict", "Another process rebuilt the index meanwhile.", "Run one reindex at a time.");
    });
  }

  return { list, remove, create, promote };
}
