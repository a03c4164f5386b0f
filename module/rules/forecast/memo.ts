/** A value for each path of keys, for what depends on several things at once. Keys are compared by identity. */
export class Memo<Value> {
  value: Value | undefined = undefined;
  /** Most paths never fork, so the first branch needs no map. */
  private firstKey: unknown = undefined;
  private first: Memo<Value> | undefined = undefined;
  private others: Map<unknown, Memo<Value>> | undefined = undefined;
  private numbered: Memo<Value>[] | undefined = undefined;

  at(key: unknown): Memo<Value> {
    if (this.first && key === this.firstKey) return this.first;
    return this.others?.get(key) ?? this.branchAt(key);
  }

  /** The same for a small whole number, which a list finds sooner than a map. */
  nth(index: number): Memo<Value> {
    return ((this.numbered ??= [])[index] ??= new Memo());
  }

  private branchAt(key: unknown): Memo<Value> {
    const branch = new Memo<Value>();
    if (this.first) (this.others ??= new Map()).set(key, branch);
    else [this.firstKey, this.first] = [key, branch];
    return branch;
  }
}
