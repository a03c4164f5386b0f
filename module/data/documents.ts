import { assetPath } from "../foundry/documents.ts";
import { inPlay, setting } from "../foundry/settings.ts";
import { initiativeBonus } from "../rules/percentile/characteristics.ts";
import { keyOf } from "../rules/names.ts";
import { ActorModel, isCharacter } from "./actor.ts";
import { ITEM_MODELS, ItemModel } from "./items.ts";

export class KnackActor extends Actor {
  override prepareData(): void {
    super.prepareData();
    if (this.system instanceof ActorModel) this.system.prepareFinalData();
  }

  /** For inline rolls: `@skills.first-aid`, `@skills.lore-herbs`, `@proficiencies.climbing`, `@initiative`. */
  override getRollData(): Record<string, unknown> {
    const system: unknown = this.system;
    if (!(system instanceof ActorModel)) return super.getRollData();
    const numbers = (rules: string) =>
      Object.fromEntries(
        system.abilities.all
          .filter((ability) => ability.rules === rules)
          .map((ability) => [
            keyOf(ability.reference),
            ability.rules === "percentile" ? ability.rating : ability.effective,
          ]),
      );
    const { characteristics, attributes, luck, magic } = system;
    return {
      characteristics,
      attributes,
      luck,
      magic,
      initiative: initiativeBonus(characteristics),
      get skills() {
        return numbers("percentile");
      },
      get proficiencies() {
        return numbers("proficiency");
      },
    };
  }

  /** A character's tokens are the character. Each of an NPC's is a creature of its own. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isCharacter(this) && data.prototypeToken?.actorLink === undefined) {
      const defaults = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
      this.updateSource({ prototypeToken: { ...defaults, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER } });
    }
    return true;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    if (this.system instanceof ActorModel) this.system.adjustPools(changes);
    return super._preUpdate(changes, options, user);
  }
}

export class KnackItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData) {
    return data.type in ITEM_MODELS ? { img: assetPath(data.type) } : super.getDefaultArtwork(data);
  }

  /** The first real name fixes the key, so that links, macros and effects survive a later renaming or translation. */
  #keyFor(name: string): object {
    if (!(this.system instanceof ItemModel) || foundry.utils.getProperty(this._source, "system.key")) return {};
    // Foundry calls a nameless item after its type: "Spell", then "Spell (2)".
    const isNameless = name.replace(/ \(\d+\)$/, "") === game.i18n.localize(`TYPES.Item.${this.type}`);
    return isNameless ? {} : { "system.key": keyOf(name) };
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    this.updateSource(this.#keyFor(this.name));
    return super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    if (changes.name && !foundry.utils.hasProperty(changes, "system.key"))
      foundry.utils.mergeObject(changes, this.#keyFor(changes.name));
    return super._preUpdate(changes, options, user);
  }
}

export class KnackCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    if (!inPlay("percentile")) return setting("dice");
    return this.actor?.system instanceof ActorModel ? "1d10 + @initiative" : "1d10";
  }
}
