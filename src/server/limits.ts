import { LIMITS as DOCUMENT } from "../documents/limits.ts";
import { type Route, takesFiles } from "./route.ts";

const MEGABYTE = 2 ** 20;

/** What one caller or request may cost. */
export const LIMITS = {
  requestsPerMinute: 6000,
  /** For one account name from one address, and for all names from it. */
  failedSignIns: { name: 10, address: 100 },
  signInSeconds: 300,
  jsonBytes: 2 * MEGABYTE,
  /** The largest file in base64, and room for the fields beside it. */
  documentBytes: 1.4 * DOCUMENT.fileBytes,
  batchBytes: 200 * MEGABYTE,
  /** Of all the large bodies that one server holds at a time. */
  bytesInFlight: 500 * MEGABYTE,
  batchFiles: 5000,
  /** Of a shortlist, whose rows are short, and of a ranking with every explanation. */
  shortlist: 5000,
  results: 1000,
  compared: 5,
  scored: 200,
  demographics: 20_000,
} as const;

export const maxBytesOf = (route: Route): number =>
  route.maxBytes ?? (takesFiles(route) ? LIMITS.documentBytes : LIMITS.jsonBytes);
