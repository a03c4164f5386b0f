import { freeKey, keyOf } from "../../rules/names.ts";
import { gathered } from "../features.ts";
import { isTypeOffered } from "../in-play.ts";
import { assetPath } from "../templates.ts";
import { typeLabel } from "../text.ts";
import { modelOf } from "./item-model.ts";

const { getProperty, hasProperty, mergeObject } = foundry.utils;

const NO_KEY: object = { "system.key": "" };

/** An Item keeps its identity, so that links, macros and effects survive a renaming or a translation. */
export class KnackItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData) {
    return data.type in gathered(({ items }) => items) ? { img: assetPath(data.type) } : super.getDefaultArtwork(data);
  }

  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>) {
    const offered: object = { types: this.TYPES.filter((type) => type !== "base" && isTypeOffered(type)) };
    return super.createDialog(data, createOptions, { ...offered, ...options });
  }

  /** Whether another Item of the world, under another name, has a key. The specialities of one skill share theirs. */
  #isTaken(key: string, name: string): boolean {
    const model = modelOf(this);
    if (this.actor || this.pack || model?.speciality || model?.gaining?.asks) return false;
    return game.items.some(
      (other) => other !== this && other.type === this.type && other.name !== name && modelOf(other)?.reference === key,
    );
  }

  /** The first real name fixes the key. */
  #keyFor(name: string): object {
    if (!modelOf(this) || getProperty(this._source, "system.key")) return {};
    // Foundry calls a nameless item after its type: "Spell", then "Spell (2)".
    const isNameless = name.replace(/ \(\d+\)$/, "") === typeLabel("Item", this.type);
    return isNameless ? {} : { "system.key": freeKey(keyOf(name), (key) => this.#isTaken(key, name)) };
  }

  /** Rewording what an actor knows leaves it the same skill. Outside an actor, a new speciality is another skill. */
  #specialityKey(): object {
    const model = modelOf(this);
    return this.actor && model?.speciality && !model.specialityKey
      ? { "system.specialityKey": keyOf(model.speciality) }
      : {};
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if (gathered(({ items }) => items)[this.type]?.IS_FOR_ALL && !this.ownership.default && !this.parent)
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    const isTaken = (key: unknown) => this.#isTaken(String(key), this.name);
    const isDuplicate = isTaken(getProperty(this._source, "system.key"));
    // A duplicate is on its way to being something else, so its next name fixes its key.
    if (isDuplicate) this.updateSource({ ...NO_KEY });
    if (!isDuplicate || isTaken(keyOf(this.name))) this.updateSource(this.#keyFor(this.name));
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    const changesField = (name: string) => hasProperty(changes, `system.${name}`);
    if (changes.name && !changesField("key")) mergeObject(changes, this.#keyFor(changes.name));
    if (changesField("speciality") && !changesField("specialityKey")) {
      const isCleared = !this.actor && modelOf(this)?.specialityKey;
      mergeObject(changes, isCleared ? { "system.specialityKey": "" } : this.#specialityKey());
    }
    modelOf(this)?.settle(changes.system ?? {});
    return super._preUpdate(changes, options, user);
  }
}
