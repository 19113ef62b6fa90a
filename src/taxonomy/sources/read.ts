import { MetierError } from "../../errors.ts";
import { type Catalog, joinCatalogs, type Sources } from "./catalog.ts";
import { readCustom } from "./custom.ts";
import { type Download, openDownload } from "./download.ts";
import { isEsco, readEsco } from "./esco.ts";
import { isCrosswalk, isOnet, readCrosswalk, readOnet } from "./onet.ts";

/** Every taxonomy in a download, told apart by the names of its tables. */
export async function readSources(download: Download): Promise<Sources> {
  const sources: Sources = {};
  if (isEsco(download)) sources.esco = await readEsco(download);
  if (isOnet(download)) sources.onet = await readOnet(download);
  const official = Object.keys(sources).length > 0;
  for (const file of download.files) {
    if ((!official || /crosswalk|onet/i.test(file.name)) && isCrosswalk(file)) {
      sources.crosswalk = joinCatalogs({ crosswalk: await readCrosswalk(file) });
    } else if (!official) sources[file.name] = await readCustom(file);
  }
  if (Object.keys(sources).length > 0) return sources;
  const remedy =
    "Give the ESCO download as CSV, the O*NET database as text, their crosswalk, or a CSV file of your own.";
  throw new MetierError("bad-taxonomy", `${download.source} holds no table.`, remedy);
}

/** The ESCO download, the O*NET database, their crosswalk or a company's table, as a zip, a folder or a file. */
export const readCatalog = async (path: string): Promise<Catalog> =>
  joinCatalogs(...Object.values(await readSources(openDownload(path))));
