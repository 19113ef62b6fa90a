import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

// Tests never see the developer's own imported taxonomy or presets, and property tests repeat exactly.
const home = mkdtempSync(join(tmpdir(), "metier-home-"));
process.env.METIER_HOME = home;
fc.configureGlobal({ seed: 20270102 });
afterAll(() => rmSync(home, { recursive: true, force: true }));
