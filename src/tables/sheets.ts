import { unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { MetierError } from "../errors.ts";

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

/** Each sheet of a workbook as text cells. Dates come as YYYY-MM-DD, with the time where there is one. */
export async function readSheets(bytes: Uint8Array, source: string): Promise<{ rows: string[][] }[]> {
  try {
    if (unpackedSize(bytes) <= MAX_UNPACKED_BYTES) {
      const sheets = await readExcelFile(Buffer.from(bytes));
      return sheets.map(({ data }) => ({ rows: data.map((row) => row.map(cellText)) }));
    }
  } catch {
    throw new MetierError("damaged-file", `${source} is not a workbook that can be read.`, "Save it as CSV or xlsx.");
  }
  throw new MetierError("too-large", `${source} unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB.`);
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  return size;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace("T00:00:00.000Z", "");
  // A fourth decimal keeps 1.125 from reading as a number with grouped thousands.
  if (typeof cell === "number") return String(cell).replace(/\.\d{3}$/, "$&0");
  return String(cell ?? "");
}
