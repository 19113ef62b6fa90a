import { isUtf8 } from "node:buffer";

/** Windows-1252 from 0x80 to 0x9F. Its five gaps stand for themselves. */
const HIGH = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
const TRAIL = `[${HIGH}\\xA0-\\xBF]`;
const GARBLED = new RegExp(`[ÂÃÅ]${TRAIL}|[âï]${TRAIL}{2}`, "g");

function restore(garbled: string): string {
  const bytes = Buffer.from(
    [...garbled].map((character) =>
      HIGH.includes(character) ? 0x80 + HIGH.indexOf(character) : character.charCodeAt(0),
    ),
  );
  return isUtf8(bytes) ? bytes.toString() : garbled;
}

/** Undoes UTF-8 that an export read as Windows-1252, once or twice: "â€™" is an apostrophe. */
export const ungarble = (text: string): string => text.replace(GARBLED, restore).replace(GARBLED, restore);
