/** What is inside what. */

export interface Packed {
  id: string;
  /** The id of what it is in. */
  container: string;
  isContainer: boolean;
  quantity: number;
  /** Of one, and empty. */
  weight: number;
}

export interface Nest<T extends Packed> {
  thing: T;
  contents: Nest<T>[];
  /** Of the whole stack, with all that is in it. */
  weight: number;
}

export function weightOf(nests: readonly Nest<Packed>[]): number {
  return nests.reduce((sum, { weight }) => sum + weight, 0);
}

/**
 * Each thing once, in the order given. What has lost its container is loose, and so is one of any containers that two
 * users have put inside each other at once.
 */
export function nested<T extends Packed>(things: readonly T[]): Nest<T>[] {
  const containers = new Set(things.filter(({ isContainer }) => isContainer).map(({ id }) => id));
  const inside = new Map<string, T[]>([...containers].map((id) => [id, []]));
  for (const thing of things) inside.get(thing.container)?.push(thing);

  const placed = new Set<T>();
  function place(thing: T): Nest<T>[] {
    if (placed.has(thing)) return [];
    placed.add(thing);
    const contents = (inside.get(thing.id) ?? []).flatMap(place);
    return [{ thing, contents, weight: thing.quantity * thing.weight + weightOf(contents) }];
  }
  const loose = things.filter(({ container }) => !containers.has(container));
  return [...loose, ...things.filter(({ isContainer }) => isContainer)].flatMap(place);
}

/** Every nest, each before its contents, with how many containers it is in. */
export function flattened<T extends Packed>(nests: readonly Nest<T>[]): (Nest<T> & { depth: number })[] {
  const all: (Nest<T> & { depth: number })[] = [];
  function add(nest: Nest<T>, depth: number): void {
    all.push({ ...nest, depth });
    for (const inner of nest.contents) add(inner, depth + 1);
  }
  for (const nest of nests) add(nest, 0);
  return all;
}

/** A thing, and then all that is in it at any depth. */
export function withContents<T extends Packed>(things: readonly T[], id: string): T[] {
  const nest = flattened(nested(things)).filter(({ thing }) => thing.id === id);
  return flattened(nest).map(({ thing }) => thing);
}
