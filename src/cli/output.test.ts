import { expect, test, vi } from "vitest";
import { printJson } from "./output.ts";

test.each([0, 1, 1000, 1001, 2500])("a list of %i prints as JSON.stringify has it", (length) => {
  const list = Array.from({ length }, (_, at) => ({ at, tags: ["a"] }));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  printJson(list);
  const printed = write.mock.calls.map(([text]) => text).join("");
  write.mockRestore();
  expect(printed).toBe(`${JSON.stringify(list, null, 2)}\n`);
});
