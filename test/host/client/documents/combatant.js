import { applyDiff } from "../../shared/objects.js";
import { Roll } from "../core/roll.js";
import { randomID } from "../core/utils.js";
import { NumberField } from "../data/fields.js";
import { Document } from "./document.js";
import { flag, id, text } from "./schema.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    const initiative = new NumberField({ required: true, initial: null });
    const links = { actorId: id(), tokenId: id(), sceneId: id() };
    const state = { initiative, hidden: flag(), defeated: flag() };
    return { ...super.defineSchema(), ...links, ...state, name: text(), img: text() };
  }
  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  /** Whatever a write does to the order, the turn stays with whoever has it, or passes on if they leave. */
  static _beforeSending(entries, options) {
    const { action, parent: combat } = options;
    if (!combat.combatant || options.combatTurn !== undefined) return;
    let combatants = combat.combatants.toObject();
    if (action === "create") {
      for (const entry of entries) entry._source._id ??= randomID();
      options.keepId = true;
      combatants.push(...entries.map((entry) => entry.toObject()));
    } else if (action === "delete") combatants = combatants.filter(({ _id }) => !entries.includes(_id));
    else {
      for (const record of combatants) applyDiff(record, entries.find(({ _id }) => _id === record._id) ?? {});
    }
    const order = new combat.constructor({ ...combat.toObject(), combatants }).turns.map((one) => one.id);
    const heir = combat.turns.slice(combat.turn).find((one) => order.includes(one.id));
    const turn = heir ? order.indexOf(heir.id) : Math.max(order.length - 1, 0);
    if (turn !== combat.turn) options.combatTurn = turn;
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
  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  get visible() {
    return !this.hidden || this.isOwner;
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
