/** Every way that a call or an input can be wrong, with what to do about it. The codes are stable. */
export const REMEDIES = {
  "bad-argument": "See --help for the accepted values.",
  "missing-path": "Check the path.",
  "no-access": "Check the file's permissions.",
  "empty-file": "Ask for the file again.",
  "unsupported-format": "Save it as PDF, DOCX or text.",
  "damaged-file": "Ask for the file again.",
  "locked-file": "Ask for a copy without a password.",
  "no-text": "Ask for a sharper scan or the original file.",
  "too-large": "Split the input, or ask for a smaller file.",
  timeout: "Open the file and read it yourself, or save it in another format.",
  "out-of-memory": "Open the file and read it yourself, or save it in another format.",
  "empty-job": "Give an ad with a title and what the job requires.",
  "bad-job": "Correct that field, or parse the ad again.",
  "no-resumes": "Give at least one resume that can be read.",
  "no-jobs": "Give at least one open job that can be read.",
  "missing-column": "Add the column, or name it in the header.",
  "bad-table": "Correct that row and try again.",
  "bad-taxonomy": "Give the download as published, unchanged.",
  "bad-query": "Correct the query at the marked place.",
  "bad-config": "Correct that setting.",
  "protected-criterion": "Remove it: people are never scored on protected traits.",
  "not-found": "Check the id.",
  conflict: "Read the current state and try again.",
  "legal-hold": "Lift the hold first.",
  "bad-pool": "Check the pool's path, or restore a backup.",
  "newer-version": "Upgrade Metier.",
  "disk-full": "Free some space and run the command again.",
  "not-enough-data": "Give more examples.",
  "missing-runtime": "Install the optional package.",
  unavailable: "Try again when the service is back.",
  unauthenticated: "Sign in, or send an API key.",
  forbidden: "Ask an admin for access.",
  "rate-limited": "Wait, then try again.",
} as const;

export type ErrorCode = keyof typeof REMEDIES;

/** A fault in the call or its input, as opposed to a bug. `message` is one sentence that names the cause. */
export class MetierError extends Error {
  override readonly name = "MetierError";
  readonly code: ErrorCode;
  readonly remedy: string;

  constructor(code: ErrorCode, message: string, remedy: string = REMEDIES[code]) {
    super(message);
    this.code = code;
    this.remedy = remedy;
  }
}
