import type { Command } from "commander";
import { formatTable } from "../../reports/terminal.ts";
import type { Manifest } from "../../taxonomy/compile.ts";
import { formatOption } from "../options.ts";
import { note, print, printJson } from "../output.ts";

function show({ fingerprint, sources }: Manifest, { format }: { format: string }) {
  const has = (name: string) => sources.find((source) => source.name === name);
  if (has("esco")?.skills === 0) note("ESCO's skills are not imported: that download held occupations only.");
  if (has("crosswalk") && !(has("esco") && has("onet")))
    note("The crosswalk applies once both ESCO and O*NET are imported.");
  if (format === "json") return printJson({ fingerprint, sources });
  const rows = sources.map((source) => [
    source.name,
    source.occupations,
    source.skills,
    source.crossings,
    source.languages.join(" "),
  ]);
  print(formatTable(["Source", "Occupations", "Skills", "Crossings", "Languages"], rows));
}

export function addTaxonomy(program: Command): void {
  const taxonomy = program.command("taxonomy").description("import ESCO, O*NET or your own occupations and skills");
  const add = (name: string, description: string) =>
    taxonomy.command(name).description(description).addOption(formatOption("table", "json"));
  const importing = () => import("../../taxonomy/import.ts");

  add("import", "add taxonomies under $METIER_HOME, for every later command")
    .argument("<locations...>", "paths or URLs: ESCO's CSV download, O*NET, their crosswalk, or a table of your own")
    .action(async (locations: string[], flags) => show(await (await importing()).importTaxonomy(locations), flags));
  add("list", "show what the taxonomy is made of").action(async (flags) =>
    show((await import("../../taxonomy/load.ts")).loadTaxonomy().manifest, flags),
  );
  add("remove", "take one imported source out")
    .argument("<source>", "its name in `metier taxonomy list`")
    .action(async (name: string, flags) => show((await importing()).removeImported(name), flags));
  add("reset", "go back to the built-in lexicon").action(async (flags) =>
    show((await importing()).removeImported(), flags),
  );
  add("compile", "compile the imports again, after an upgrade or `metier train`").action(async (flags) =>
    show(await (await importing()).importTaxonomy([]), flags),
  );
}
