import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { MetierError } from "../errors.ts";
import { atPath, readBytes, replaceFile } from "../files.ts";
import { homeFile } from "../paths.ts";
import { BUILT_IN_PRESETS, mergeSteering, type Steering, savedUnder, steer } from "./steering.ts";
import { checked, parseJson, steeringSchema } from "./steering-schema.ts";

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u;

function pathOf(name: string): string {
  if (!NAME.test(name))
    throw new MetierError(
      "bad-argument",
      `"${name.slice(0, 80)}" cannot name a preset.`,
      "Use letters, digits and hyphens.",
    );
  return homeFile(`presets/${name.toLowerCase()}.json`);
}

/** The built-in presets, then the saved ones. */
export function presetNames(): string[] {
  const files = existsSync(homeFile("presets")) ? atPath(homeFile("presets"), (folder) => readdirSync(folder)) : [];
  const saved = files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []).filter((name) => NAME.test(name));
  return [...new Set([...Object.keys(BUILT_IN_PRESETS), ...saved.sort()])];
}

function existing(name: string): string {
  if (existsSync(pathOf(name))) return pathOf(name);
  throw new MetierError(
    "not-found",
    `There is no saved preset "${name}".`,
    `The presets are ${presetNames().join(", ")}.`,
  );
}

export function readPreset(name: string): Steering {
  const path = existing(name);
  const steering = parseJson(steeringSchema, readBytes(path), path);
  if (steering.preset && !Object.hasOwn(BUILT_IN_PRESETS, steering.preset))
    throw new MetierError("bad-config", `${path} rests on "${steering.preset}", which is no built-in preset.`);
  return steering;
}

/** Saves steering under a name, in place of any of that name. One that rests on a saved preset takes a copy of it. */
export async function savePreset(name: string, steering: Steering): Promise<Steering> {
  const path = pathOf(name);
  if (Object.hasOwn(BUILT_IN_PRESETS, name.toLowerCase()))
    throw new MetierError("bad-argument", `${name} is a built-in preset.`, "Choose another name.");
  const given = await mergeSteering(checked(steeringSchema, steering, "The preset"));
  const under = await savedUnder(given);
  const flat = under ? await mergeSteering(under, { ...given, preset: undefined }) : given;
  const saved = { ...flat, preset: (await steer(flat)).preset.name };
  atPath(homeFile("presets"), (folder) => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  replaceFile(path, `${JSON.stringify(saved, null, 2)}\n`);
  return saved;
}

export const removePreset = (name: string): void => atPath(existing(name), (path) => rmSync(path));
