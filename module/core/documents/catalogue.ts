import { keyOf } from "../../rules/names.ts";
import { Refusal } from "../refusal.ts";
import { mayKnow } from "../secrecy.ts";
import { byLabel } from "../text.ts";
import { modelOf, type ItemModel, type ItemModels } from "./item-model.ts";
import { shownName } from "./shipped.ts";

/** A type that no feature declares has no Items, and so any name will do. */
export type ModelOf<Type extends string> = Type extends keyof ItemModels ? InstanceType<ItemModels[Type]> : ItemModel;

const loaded = new Map<string, Promise<unknown[]>>();

/** Call when a compendium's contents change. */
export function forgetPack(pack: string): void {
  loaded.delete(pack);
}

/** A load that fails is tried again the next time. */
function contentsOf(pack: { collection: string; title: string; getDocuments(): Promise<unknown[]> }) {
  const documents =
    loaded.get(pack.collection) ??
    pack.getDocuments().catch(() => {
      forgetPack(pack.collection);
      throw new Refusal("PackUnread", { name: pack.title });
    });
  loaded.set(pack.collection, documents);
  return documents;
}

/**
 * Every Item of a type that this user may know, one for each reference, in order of name. The world's own come before
 * a compendium's, so a GM can replace any of ours.
 */
export async function catalogue<Type extends string>(
  type: Type,
  isWanted: (model: ModelOf<Type>) => boolean = () => true,
): Promise<ModelOf<Type>[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.documentName === "Item" &&
      pack.visible &&
      pack.index.some((entry) => "type" in entry && entry.type === type),
  );
  const packed = (await Promise.all(packs.map(contentsOf))).flat().filter((document) => document instanceof Item);
  const items = [...packed, ...game.items.filter((item) => mayKnow(item))].filter((item) => item.type === type);
  const distinct = new Map(items.flatMap((item) => modelOf(item) ?? []).map((model) => [model.reference, model]));
  const wanted = ([...distinct.values()] as ModelOf<Type>[]).filter(isWanted);
  // A label is translated at each reading, so each is read once.
  const labelled = wanted.map((model) => ({ model, label: model.label }));
  return labelled.sort(byLabel).map(({ model }) => model);
}

/** Finds an entry by its key as it is stored, else by name, else by a name that it once had. */
export async function catalogueIndex<Type extends string>(
  type: Type,
): Promise<(name: string) => ModelOf<Type> | undefined> {
  const byName = new Map<string, ModelOf<Type>>();
  // An entry without a speciality is the best example of its kind, so it is added last.
  const models = (await catalogue(type)).sort((a, b) => b.speciality.length - a.speciality.length);
  for (const model of models)
    for (const name of [shownName(model.parent), model.label, model.parent.name, model.storedLabel])
      byName.set(keyOf(name), model);
  const byKey = new Map(models.map((model) => [model.key, model]));
  return (name) => byKey.get(name) ?? byName.get(keyOf(name)) ?? byKey.get(keyOf(name));
}

/** The data for an actor's own copy of an item, with some of its `system` replaced. */
export function copyOf(item: Item, system: object = {}): { _id: string; name: string; system: object } {
  const data = game.items.fromCompendium(item, { clearFolder: true });
  return { ...data, name: item.name, _id: foundry.utils.randomID(), system: { ...data.system, ...system } };
}
