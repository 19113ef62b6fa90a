import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { ownWeightsPath, readEncoder, shippedWeightsPath } from "../encoder/built-in.ts";
import { dot } from "../encoder/vectors.ts";
import { homeFile } from "../paths.ts";
import { resetEncoder, trainEncoder } from "./model.ts";

const cosine = (encoder, a, b) => dot(encoder.embed(a), encoder.embed(b));

function table(content) {
  writeFileSync(homeFile("pairs.csv"), content);
  return [homeFile("pairs.csv")];
}

describe("adapting to a company's pairs", () => {
  const shipped = readEncoder(shippedWeightsPath());
  let adapted;
  let report;
  beforeAll(async () => {
    const rows = [
      "Zorblat Manager,payroll",
      "Zorblat Manager,wage tax",
      "Quillion Lead,welding",
      "Sales Manager,Fizzwick",
    ];
    report = await trainEncoder(table(`title,skill\n${rows.join("\n")}\n`));
    adapted = readEncoder(ownWeightsPath());
  });

  it("learns its words, beyond the pairs given", () => {
    expect(report).toMatchObject({ pairs: 4, occupations: 0, fingerprint: adapted.fingerprint });
    expect(cosine(adapted, "Zorblat", "Lohnbuchhalter")).toBeGreaterThan(
      cosine(shipped, "Zorblat", "Lohnbuchhalter") + 0.3,
    );
    expect(cosine(adapted, "Quillion", "soldador")).toBeGreaterThan(
      cosine(adapted, "Quillion", "Lohnbuchhalter") + 0.3,
    );
  });

  it("forgets nothing else", () => {
    for (const text of ["charge nurse", "hotel manager", "sales", "payroll"]) {
      expect(dot(adapted.embed(text), shipped.embed(text))).toBeGreaterThan(0.95);
    }
  });

  it("keeps the earlier model when a table has no pairs", async () => {
    await expect(trainEncoder(table("title\nNurse\nWelder\n"))).rejects.toThrow(/No row pairs/);
    expect(readFileSync(ownWeightsPath()).length).toBe(report.bytes);
  });

  it("names a folder that is missing before it starts", async () => {
    const out = homeFile("nowhere/encoder.bin");
    await expect(trainEncoder(table("title,skill\na1,b2\n"), { out })).rejects.toThrow(/nowhere does not exist/);
  });

  it("is undone by a reset", () => {
    resetEncoder();
    expect(existsSync(ownWeightsPath())).toBe(false);
  });
});
