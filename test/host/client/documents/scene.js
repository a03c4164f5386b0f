import { applyDelta } from "../../shared/objects.js";
import { isV14, strictInstances } from "../core/strict.js";
import { deepClone, getProperty } from "../core/utils.js";
import { NumberField, ObjectField, SchemaField } from "../data/fields.js";
import { Document } from "./document.js";
import { Grid } from "./grid.js";
import { directoryEntry, flag, id, integer, text, tokenAppearance } from "./schema.js";

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    const grid = new SchemaField({
      type: integer(type),
      size: integer(100),
      distance: new NumberField({ required: true, nullable: false, initial: distance }),
      units: text(units),
    });
    return { ...super.defineSchema(), ...directoryEntry(), active: flag(), grid };
  }
  prepareBaseData() {
    this.grid = new Grid(this._source.grid);
  }

  /** Whoever deletes tokens also deletes their combatants. */
  _onDeleteDescendantDocuments(_parent, collection, _documents, ids, _options, userId) {
    if (collection !== "tokens" || userId !== game.userId) return;
    for (const combat of game.combats) {
      const gone = combat.combatants.filter(({ sceneId, tokenId }) => sceneId === this.id && ids.includes(tokenId));
      if (gone.length)
        combat.deleteEmbeddedDocuments(
          "Combatant",
          gone.map((combatant) => combatant.id),
        );
    }
  }
}

/** A view of what a token stores, which is partial: all else comes from the base actor. */
class ActorDelta {
  constructor(token) {
    this.parent = token;
    this.syntheticActor = token.actorLink ? null : token.actor;
  }
  get system() {
    return this.toObject().system ?? {};
  }
  toObject() {
    return deepClone(this.parent._source.delta);
  }
}

strictInstances(ActorDelta);

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    const place = { x: integer(0), y: integer(0), elevation: integer(0), hidden: flag() };
    return { ...super.defineSchema(), ...tokenAppearance(), ...place, actorId: id(), delta: new ObjectField() };
  }
  _configure(options) {
    super._configure(options);
    Object.defineProperty(this, "_actor", { value: null, writable: true });
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this._actor) globalThis.standIn.tokenActorsBuilt++;
    return (this._actor ??= new CONFIG.Actor.documentClass(this.#actorData, { parent: this, stored: true }));
  }
  /** Reading this builds the actor. Reading `_source.delta` does not. */
  get delta() {
    return isV14() && (this.actorLink || !this.baseActor) ? null : new ActorDelta(this);
  }
  set delta(_) {}
  get #actorData() {
    return applyDelta(this.baseActor._source, this._source.delta);
  }
  /** Rebuilds the synthetic actor in place after a change to its base or delta, and returns it if there is one. */
  _refreshActor() {
    if (!this._actor || !this.baseActor) return null;
    Object.assign(this._actor._source, this._actor._initializeSource(this.#actorData));
    this._actor.reset();
    return this._actor;
  }
  _closeSheets() {
    this._actor?._closeSheets();
  }

  get object() {
    return (this.parent === canvas.scene && canvas.tokens?.get(this.id)) || null;
  }
  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  getCenterPoint({
    x = this.x,
    y = this.y,
    elevation = this.elevation,
    width = this.width,
    height = this.height,
  } = {}) {
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName].attribute;
    if (!attribute || !this.actor) return null;
    const data = getProperty(this.actor.system, attribute);
    const isStored = (path) => this.actor._model?.schema.getField(path) instanceof NumberField;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isStored(attribute) };
    if (!data || typeof data !== "object" || !("value" in data && "max" in data)) return null;
    const [value, max] = [data.value, data.max].map((number) => parseInt(number || 0));
    return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
  }

  async toggleCombatant() {
    if (this.combatant) return this.combatant.delete().then(() => false);
    const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: this.parent.id, active: true }));
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: this.id, sceneId: this.parent.id, actorId: this.actorId, hidden: this.hidden },
    ]);
    return true;
  }
}
