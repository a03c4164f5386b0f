import { Refusal } from "../refusal.ts";

/**
 * Every write goes through here. Foundry's typings know neither dotted keys nor data made at run time, so the data is
 * any object, and our models validate it. A write that the server turns down becomes a refusal.
 */
export async function saved<T>(write: Promise<T>): Promise<T> {
  try {
    return await write;
  } catch (error) {
    throw new Refusal("NotSaved", { cause: error instanceof Error ? error.message : String(error) });
  }
}

export async function update(document: { update(data: object): Promise<unknown> }, changes: object): Promise<void> {
  await saved(document.update(changes));
}

interface Documents {
  ActiveEffect: ActiveEffect;
  Actor: Actor;
  ChatMessage: ChatMessage;
  Item: Item;
  Macro: Macro;
}

/** Creates documents in one write, keeping any ids that the data gives. */
export async function create<Name extends keyof Documents>(
  name: Name,
  data: object[],
  parent?: Actor | Item,
  options: { render?: boolean } = {},
) {
  const type: { createDocuments(data: unknown, operation: unknown): Promise<unknown> } = CONFIG[name].documentClass;
  const created = data.length ? await saved(type.createDocuments(data, { ...options, keepId: true, parent })) : [];
  return (created ?? []) as Documents[Name][];
}

/** Changes many actors: the sidebar's in one write, and each token's own in one more. */
export async function updateActors(actors: readonly Actor[], changes: (actor: Actor) => object): Promise<void> {
  const listed = actors.filter(({ isToken }) => !isToken).map((actor) => ({ _id: actor.id, ...changes(actor) }));
  await Promise.all([
    listed.length && saved(Actor.implementation.updateDocuments(listed)),
    ...actors.filter(({ isToken }) => isToken).map((actor) => update(actor, changes(actor))),
  ]);
}

export function idOf(document: { id: string | null }): string {
  return document.id ?? "";
}
