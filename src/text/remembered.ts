const REMEMBERED_WORDS = 200_000;

/** A string to keep. One that was cut from a document would keep the whole document alive. */
export const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

/** Caches a function of one word. Starting afresh when full costs less on every call than tracking use would. */
export function remembered<T>(compute: (word: string) => T, limit = REMEMBERED_WORDS): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= limit) known.clear();
      const key = detached(word);
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
