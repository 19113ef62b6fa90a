import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file shipped with the package. Both `src/` and the flat `dist/` lie one level below its root. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A file in the user's own folder, which holds imported taxonomies, presets and caches. */
export const homeFile = (path: string): string => join(process.env.METIER_HOME || join(homedir(), ".metier"), path);
