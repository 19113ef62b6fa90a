// Times Orama's hybrid search on the first SIZE of a pool's texts and vectors: orama.mjs DOCUMENTS QUERIES SIZE.
import { readFileSync } from "node:fs";
import { create, insertMultiple, search } from "@orama/orama";

const [folder, queriesPath, size] = process.argv.slice(2);
const queries = JSON.parse(readFileSync(queriesPath, "utf8"));
const dimensions = queries[0].vector.length;
const vectors = new Float32Array(
  new Uint8Array(readFileSync(`${folder}/vectors.f32`).subarray(0, 4 * dimensions * size)).buffer,
);
const documents = readFileSync(`${folder}/texts.jsonl`, "utf8")
  .trim()
  .split("\n", Number(size))
  .map((line, row) => ({
    text: JSON.parse(line),
    vector: [...vectors.subarray(row * dimensions, (row + 1) * dimensions)],
  }));
const db = create({ schema: { text: "string", vector: `vector[${dimensions}]` } });
await insertMultiple(db, documents);

const answers = [];
for (const { text, vector } of [queries[0], ...queries]) {
  const start = performance.now();
  await search(db, {
    mode: "hybrid",
    term: text,
    vector: { value: vector, property: "vector" },
    similarity: 0,
    limit: 20,
  });
  answers.push({ ms: performance.now() - start });
}
console.log(JSON.stringify(answers.slice(1)));
