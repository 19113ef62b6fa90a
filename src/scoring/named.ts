import { contentTerms } from "../text/tokens.ts";

const LONGEST_TEXT = 300;

/**
 * Looks a text up among names that a user listed. "Acme" names "ACME Inc." and not "Acmeware"; of several names the
 * longest counts.
 */
export function nameFinder<T>(
  entries: readonly (readonly [name: string, value: T])[],
): (text?: string | null) => T | undefined {
  const values = new Map(entries.map(([name, value]) => [contentTerms(name).join(" "), value]));
  return (text) => {
    const terms = contentTerms(text?.slice(0, LONGEST_TEXT) ?? "");
    for (let length = terms.length; length > 0; length--) {
      for (let at = 0; at + length <= terms.length; at++) {
        const value = values.get(terms.slice(at, at + length).join(" "));
        if (value !== undefined) return value;
      }
    }
    return undefined;
  };
}
