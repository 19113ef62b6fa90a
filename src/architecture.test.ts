import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";

/** A stage may import from those before it. The files directly under src/ come before all. */
const STAGES =
  "text tables encoder taxonomy training documents profiles jobs scoring intake ranking retrieval evaluation fairness learning llm stages pool reports server mcp cli".split(
    " ",
  );

const sources = globSync("src/*/**/*.ts", { ignore: ["**/*.test.ts", "**/*.fixture.ts"] });
const stageOf = (path: string) => STAGES.indexOf(path.split("/")[1]);

it("knows the place of every folder", () => expect(sources.filter((path) => stageOf(path) < 0)).toEqual([]));

it("imports only from earlier stages", () => {
  const wrong = sources.flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, target]) => join(dirname(path), target))
      .filter((target) => stageOf(target) > stageOf(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(wrong).toEqual([]);
});
