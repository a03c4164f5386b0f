import { Roll } from "../core/roll.js";
import { escapeHTML } from "../core/utils.js";
import { NumberField } from "../data/fields.js";
import { Document } from "./document.js";
import { flag, id, integer, text } from "./schema.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    const initiative = new NumberField({ required: true, initial: null });
    const links = { actorId: id(), tokenId: id(), sceneId: id() };
    return { ...super.defineSchema(), ...links, name: text(), initiative, hidden: flag(), defeated: flag() };
  }
  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return { ...super.defineSchema(), scene: id(), active: flag(), round: integer(0), turn: integer(null) };
  }
  prepareDerivedData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
    const score = ({ initiative }) => initiative ?? -Infinity;
    this.turns = this.combatants.contents.sort((a, b) => score(b) - score(a) || (a.id > b.id ? 1 : -1));
  }

  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active;
  }
  get combatant() {
    return this.turns[this.turn];
  }
  getCombatantsByActor(actor) {
    if (actor.isToken) return this.combatants.filter(({ tokenId }) => tokenId === actor.token.id);
    return this.combatants.filter(({ actorId }) => actorId === actor.id);
  }

  async startCombat() {
    await this.update({ round: 1, turn: 0 });
    return this;
  }
  async nextRound() {
    await this.update({ round: this.round + 1, turn: 0 });
    return this;
  }
  async nextTurn() {
    if (!this.started || this.turn + 1 >= this.turns.length) return this.nextRound();
    await this.update({ turn: this.turn + 1 });
    return this;
  }

  async rollInitiative(ids, { formula } = {}) {
    const combatants = [ids]
      .flat()
      .map((key) => this.combatants.get(key))
      .filter((combatant) => combatant?.isOwner);
    const messages = [];
    const updates = [];
    for (const combatant of combatants) {
      const { actor, token, name } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: `${escapeHTML(name)} rolls for Initiative!`, "flags.core.initiativeRoll": true };
      messages.push(await roll.toMessage(data, { create: false }));
      updates.push({ _id: combatant.id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.createDocuments(messages);
    return this;
  }
  rollAll(options) {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map((one) => one.id),
      options,
    );
  }
}
