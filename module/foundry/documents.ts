import { Refusal } from "./refusal.ts";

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
export async function create<Name extends keyof Documents>(name: Name, data: object[], parent?: Actor | Item) {
  const type: { createDocuments(data: unknown, operation: unknown): Promise<unknown> } = CONFIG[name].documentClass;
  const created = data.length ? await saved(type.createDocuments(data, { keepId: true, parent })) : [];
  return (created ?? []) as Documents[Name][];
}

export function idOf(document: { id: string | null }): string {
  return document.id ?? "";
}

/** Works for an unlinked token's actor too, which the sidebar does not hold. */
export function actorAt(uuid: string): Actor | undefined {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? found : undefined;
}

/** An unlinked token goes by its own name. */
export function nameOf(actor: Actor): string {
  return actor.token?.name ?? actor.name;
}

/** The sidebar's actors, and those of unlinked tokens. */
export function everyActor(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...tokens.flatMap((token) => token.actor ?? [])];
}

export function openSheet(document: { sheet: unknown } | undefined): void {
  if (document?.sheet instanceof foundry.applications.api.ApplicationV2) void document.sheet.render({ force: true });
}

export function assetPath(name: string): string {
  return `systems/knack/assets/${name}.svg`;
}
