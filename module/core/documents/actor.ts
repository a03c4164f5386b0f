import { features } from "../features.ts";
import { freshLedger } from "../ledger/ledger.ts";
import { enterTypedPools } from "../ledger/pools.ts";
import { ActorModel } from "./actor-model.ts";
import { isCharacter, isKnackActor } from "./actors.ts";
import { keepFormat } from "./migration.ts";

const { getProperty, setProperty } = foundry.utils;

export class KnackActor extends Actor {
  override prepareData(): void {
    super.prepareData();
    if (this.system instanceof ActorModel) this.system.prepareFinalData();
  }

  override getRollData(): Record<string, unknown> {
    if (!(this.system instanceof ActorModel)) return super.getRollData();
    // Getters are copied as getters: every card asks for roll data, and few read it.
    const parts = features().map(({ rollData }) => Object.getOwnPropertyDescriptors(rollData?.(this) ?? {}));
    return Object.defineProperties({}, Object.assign({}, ...parts));
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isKnackActor(this)) return true;
    const ledger = freshLedger(this.system._source.ledger);
    if (ledger) this.updateSource({ system: { ...this.system.toObject(), ledger } }, { recursive: false });
    // A copy of a token's actor is no token's.
    if (this.system.tokenFormat) this.updateSource({ system: { tokenFormat: null } });
    // A character's tokens are the character. Each of an NPC's is a creature of its own.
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
    if (isKnackActor(this)) {
      keepFormat(this, changes, options.recursive === false);
      enterTypedPools(this, changes);
      // Importing a backup replaces the whole actor.
      const ledger = options.recursive === false && !this.isToken && freshLedger(getProperty(changes, "system.ledger"));
      if (ledger) setProperty(changes, "system.ledger", ledger);
      this.#renameToken(changes);
    }
    return super._preUpdate(changes, options, user);
  }

  /** Cards go by the token's name and picture, so those follow the actor's unless they were made to differ. */
  #renameToken(changes: Actor.UpdateData): void {
    if (this.isToken || "prototypeToken" in changes) return;
    const { name, texture } = this.prototypeToken;
    if (changes.name && name === this.name) setProperty(changes, "prototypeToken.name", changes.name);
    if (changes.img && [this.img, Actor.DEFAULT_ICON].includes(texture.src ?? ""))
      setProperty(changes, "prototypeToken.texture.src", changes.img);
  }
}
