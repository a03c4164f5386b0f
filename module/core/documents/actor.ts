import { effectsDrawn } from "../../foundry/versions.ts";
import { features, featuresInPlay } from "../features.ts";
import { freshLedger, restoredLedger } from "../ledger/ledger.ts";
import { enterTypedPools } from "../ledger/pools.ts";
import { ActorModel } from "./actor-model.ts";
import { isCharacter, isKnackActor } from "./actors.ts";
import { keepFormat } from "./migration.ts";
import { heldIcons } from "./statuses.ts";
import { update } from "./writes.ts";

const { getProperty, setProperty } = foundry.utils;

function iconsAmong(actor: Actor, kind: ReturnType<typeof effectsDrawn>): ActiveEffect[] {
  return isKnackActor(actor) && effectsDrawn() === kind ? (heldIcons.get(actor) ?? actor.system.statusIcons) : [];
}

export class KnackActor extends Actor {
  override prepareData(): void {
    super.prepareData();
    if (this.system instanceof ActorModel) this.system.prepareFinalData();
  }

  override get temporaryEffects(): Actor["temporaryEffects"] {
    return [...super.temporaryEffects, ...iconsAmong(this, "temporary")];
  }

  override get appliedEffects(): Actor["appliedEffects"] {
    return [...super.appliedEffects, ...iconsAmong(this, "applied")];
  }

  override toggleStatusEffect(id: string, options: Actor.ToggleStatusEffectOptions = {}) {
    const inPlay = isKnackActor(this) ? featuresInPlay() : [];
    const [own] = inPlay.flatMap(({ statuses }) => statuses?.toggle(this, id, options.active ?? undefined) ?? []);
    return own ?? super.toggleStatusEffect(id, options);
  }

  /** Foundry stops a bar at 0, where a further blow would heal someone who is below that. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const isOurs = isBar && features().some(({ bars }) => bars?.includes(attribute));
    if (!isOurs) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const path = `system.${attribute}.value`;
    const changes = { [path]: isDelta ? Number(getProperty(this, path)) + value : value };
    if (Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes)) await update(this, changes);
    return this;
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
      this.updateSource({ prototypeToken: defaults });
    }
    // A bar tells the numbers, so only an owner sees it.
    if (data.prototypeToken?.displayBars === undefined)
      this.updateSource({ prototypeToken: { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER } });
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
      for (const { beforeUpdate } of features()) beforeUpdate?.(this, changes);
      // Importing a backup replaces the whole actor.
      const isWhole = options.recursive === false && !this.isToken;
      const ledger = isWhole && restoredLedger(this, getProperty(changes, "system.ledger"));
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
