import { keyOf } from "../rules/names.ts";
import { modelsOf, type ItemType, type ModelOf } from "./items.ts";

const loaded = new Map<string, Promise<unknown[]>>();

/** Call when a compendium's contents change. */
export function forgetPack(pack: string): void {
  loaded.delete(pack);
}

/**
 * Every known Item of a type, one for each reference, in order of name. The world's own come before a compendium's,
 * so a GM can replace any of ours.
 */
export async function catalogue<Type extends ItemType>(type: Type): Promise<ModelOf<Type>[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.documentName === "Item" &&
      pack.visible &&
      pack.index.some((entry) => "type" in entry && entry.type === type),
  );
  const contents = packs.map((pack) => {
    const documents = loaded.get(pack.collection) ?? pack.getDocuments();
    loaded.set(pack.collection, documents);
    return documents;
  });
  const items = (await Promise.all(contents)).flat().filter((document) => document instanceof Item);
  const models = modelsOf(type, [...items, ...game.items]);
  const distinct = new Map(models.map((model) => [model.reference, model]));
  return [...distinct.values()].sort((a, b) => a.label.localeCompare(b.label));
}

/** Finds entries by key or by name. */
export async function catalogueIndex<Type extends ItemType>(
  type: Type,
): Promise<(name: string) => ModelOf<Type> | undefined> {
  const index = new Map<string, ModelOf<Type>>();
  // An entry without a speciality is the best example of its kind, so it is added last.
  const models = (await catalogue(type)).sort((a, b) => b.speciality.length - a.speciality.length);
  for (const model of models) index.set(keyOf(model.parent.name), model).set(keyOf(model.label), model);
  for (const model of models) index.set(model.key, model);
  return (name) => index.get(keyOf(name));
}

/** The data for an actor's own copy of an item, with some of its `system` replaced. */
export function copyOf(item: Item, system: object = {}): { _id: string; name: string; system: object } {
  const data = game.items.fromCompendium(item, { clearFolder: true });
  return { ...data, name: item.name, _id: foundry.utils.randomID(), system: { ...data.system, ...system } };
}
