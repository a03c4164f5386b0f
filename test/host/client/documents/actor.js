import { applyDiff } from "../../shared/objects.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/strict.js";
import { expandObject, getProperty } from "../core/utils.js";
import { SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { ActiveEffect, applyChange } from "./effect.js";
import { directoryEntry, flag, image, tokenAppearance } from "./schema.js";

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return { ...super.defineSchema(), ...directoryEntry(), img: image("item-bag") };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }
  _initializeSource(data) {
    const source = super._initializeSource(data);
    if (!("img" in data)) source.img = this.constructor.getDefaultArtwork(source).img;
    return source;
  }

  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.parent !== null;
  }
  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData() {
    return this.system;
  }
}

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    const prototypeToken = new SchemaField({ ...tokenAppearance(), appendNumber: flag() });
    return { ...super.defineSchema(), ...directoryEntry(), img: image("mystery-man"), prototypeToken };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }
  _initializeSource(data) {
    const source = super._initializeSource(data);
    if (!("img" in data)) source.img = this.constructor.getDefaultArtwork(source).img;
    source.prototypeToken.name ||= source.name;
    return source;
  }
  _configure(options) {
    super._configure(options);
    Object.assign(this, { overrides: {}, statuses: new Set(), _phases: new Set() });
  }

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get itemTypes() {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  getRollData() {
    return this.system;
  }

  *allApplicableEffects() {
    yield* this.effects;
    if (!isV14() && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.transferredEffects;
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  prepareData() {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }
  prepareBaseData() {
    if (isV14()) this._clearData();
  }
  _clearData() {
    this.overrides = {};
    this.statuses.clear();
    this._phases.clear();
  }
  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }
  applyActiveEffects(phase) {
    if (!isV14()) this._clearData();
    else if (!phase) throw new Error("applyActiveEffects must be given its phase.");
    if (this._phases.has(phase)) throw new Error(`The effect phase "${phase}" has already been applied.`);
    this._phases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect.changes.map((change) => ({ ...change, effect })));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      if (change.key && change.phase === phase) applyChange(this, change, this.overrides);
    }
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const isIt = ({ id, statuses }) => (effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId));
    const existing = this.effects.filter(isIt).map(({ id }) => id);
    if (existing.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    if (isDelta) value += isBar ? current.value : current;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(value, 0, current.max) }
      : { [`system.${attribute}`]: value };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const depends = (token) => token.actorId === this.id && (!linked || token.actorLink);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(depends));
  }
  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.object);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }
  async getTokenDocument(data = {}) {
    const { appendNumber, ...source } = this.toObject().prototypeToken;
    if (appendNumber && !source.actorLink) {
      const taken = this.getActiveTokens().map(({ name }) => name);
      let number = 1;
      while (taken.includes(`${source.name} (${number})`)) number++;
      source.name += ` (${number})`;
    }
    return new CONFIG.Token.documentClass(applyDiff({ ...source, actorId: this.id }, expandObject(data)));
  }
}
