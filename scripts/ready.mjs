// Makes a checkout runnable: installs when the lockfile is newer than the install, else rebuilds when a source is.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newest = (folder) => Math.max(...readdirSync(folder, { recursive: true }).map((f) => changed(join(folder, f))));
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) run("npm ci --include=dev");
else if (changed("dist/web/index.html") < Math.max(...["src", "model", "web"].map(newest))) run("npm run build");
