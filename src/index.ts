export { type ErrorCode, MetierError } from "./errors.ts";
