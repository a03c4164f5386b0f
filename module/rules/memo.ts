/** Remembering what a function has given. */

/** For a function of few and small arguments. Should there be many after all, it starts again. */
export function memoised<Key, Value>(workOut: (key: Key) => Value, limit = 1000): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value !== undefined) return value;
    if (known.size >= limit) known.clear();
    known.set(key, (value = workOut(key)));
    return value;
  };
}
