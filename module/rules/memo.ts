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

/** A value for each path of keys, for what depends on several things at once. Keys are compared by identity. */
export class Memo<Value> {
  value: Value | undefined;
  #branches: Map<unknown, Memo<Value>> | undefined;

  at(key: unknown): Memo<Value> {
    const branches = (this.#branches ??= new Map());
    let branch = branches.get(key);
    if (!branch) branches.set(key, (branch = new Memo()));
    return branch;
  }
}
