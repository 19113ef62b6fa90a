const REMEMBERED_WORDS = 200_000;

/** Caches a function of one word. Starting afresh when full costs less on every call than tracking use would. */
export function remembered<T>(compute: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= REMEMBERED_WORDS) known.clear();
      value = compute(word);
      known.set(word, value);
    }
    return value;
  };
}
