import { track } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { deprecated, isV14 } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import { NumberField } from "../data/fields.js";
import { Document } from "./document.js";
import { flag, id } from "./schema.js";
import { turnEvents } from "./turn-events.js";

export class Combat extends Document {
  static documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  static defineSchema() {
    const count = (initial) =>
      new NumberField({ required: true, nullable: initial === null, integer: true, min: 0, initial });
    return { ...super.defineSchema(), scene: id(), active: flag(), round: count(0), turn: count(null) };
  }
  _configure(options) {
    super._configure(options);
    const current = { round: 0, turn: null, combatantId: null, tokenId: null };
    Object.assign(this, { turns: [], current, previous: undefined });
  }
  prepareBaseData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
  }
  /** Once there is an order, only a write to a combatant or a call of `setupTurns` sorts it again. */
  prepareDerivedData() {
    if (this.combatants.size && !this.turns.length) this.setupTurns();
    if (!this.previous) this.previous = this.current = this._getCurrentState();
  }
  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get started() {
    return this.round > 0;
  }
  get visible() {
    return true;
  }
  get isActive() {
    return this.active && game.combats.combats.includes(this);
  }
  get isView() {
    return this === game.combat;
  }
  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }
  get combatant() {
    return this.turn === null ? null : this.turns[this.turn];
  }
  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }
  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  activate(options) {
    const others = game.combats.combats.filter((combat) => combat.active && combat !== this);
    const updates = [...others, this].map((combat) => ({ _id: combat.id, active: combat === this }));
    return this.constructor.updateDocuments(updates, options);
  }

  _canChangeRound() {
    return true;
  }
  _canChangeTurn() {
    return true;
  }
  canUserModify(user, action, data = {}) {
    if (user.isGM) return true;
    const allowed = { _id: true, round: this._canChangeRound(user), turn: this._canChangeTurn(user) };
    return action === "update" && Object.keys(data).every((key) => allowed[key]);
  }
  /** The server judges which keys may be written, but cannot run a system's `_canChangeTurn` or `_canChangeRound`. */
  static _beforeSending(entries, { action }) {
    for (const { _id, round, turn } of action === "update" ? entries : []) {
      const step = { ...(round !== undefined && { round }), ...(turn !== undefined && { turn }) };
      if (!game.combats.get(_id).canUserModify(game.user, action, step))
        throw new Error(`User ${game.user.name} lacks permission to update Combat [${_id}]`);
    }
  }

  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }
  async #step(hook, direction, round, turn) {
    const data = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, data, options);
    await this.update(data, options);
    return this;
  }
  #firstAfter(turn) {
    const { skipDefeated } = this.settings;
    return this.turns.findIndex((one, index) => index > turn && !(skipDefeated && one.isDefeated));
  }

  async startCombat() {
    const data = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, data);
    await this.update(data);
    return this;
  }
  async nextRound() {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(this.#firstAfter(-1), 0);
    return this.#step("combatRound", 1, this.round + 1, turn);
  }
  async previousRound() {
    if (!this.started) return this;
    const hasTurn = this.round > 1 && this.turn !== null && this.turns.length > 0;
    return this.#step("combatRound", -1, this.round - 1, hasTurn ? this.turns.length - 1 : null);
  }
  async nextTurn() {
    const turn = this.started ? this.#firstAfter(this.turn ?? -1) : -1;
    return turn < 0 ? this.nextRound() : this.#step("combatTurn", 1, this.round, turn);
  }
  async previousTurn() {
    if (!this.started) return this;
    const turn = (this.turn ?? this.turns.length) - 1;
    return turn < 0 ? this.previousRound() : this.#step("combatTurn", -1, this.round, turn);
  }
  async endCombat() {
    await foundry.applications.api.DialogV2.confirm({
      window: { title: "End combat" },
      content: "<p>The encounter will end, and the tracker will be emptied.</p>",
      yes: { callback: () => this.delete() },
    });
    return this;
  }

  async rollInitiative(ids, { formula, updateTurn = true, messageMode, messageOptions = {} } = {}) {
    const { rollMode, ...messageData } = messageOptions;
    if (isV14() && rollMode) deprecated("messageOptions.rollMode", "the messageMode option");
    const combatants = [ids]
      .flat()
      .map((key) => this.combatants.get(key))
      .filter((combatant) => combatant?.isOwner);
    const messages = [];
    const updates = [];
    for (const combatant of combatants) {
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: `${escapeHTML(name)} rolls for Initiative!`, "flags.core.initiativeRoll": true };
      const mode = isV14()
        ? { messageMode: messageMode ?? (hidden ? "gm" : undefined) }
        : { rollMode: rollMode ?? (hidden ? "gmroll" : undefined) };
      messages.push(await roll.toMessage({ ...data, ...messageData }, { ...mode, create: false }));
      updates.push({ _id: combatant.id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    await ChatMessage.createDocuments(messages);
    return this;
  }
  #unrolled(condition) {
    return this.combatants.filter((one) => one.initiative === null && condition(one)).map((one) => one.id);
  }
  rollAll(options) {
    return this.rollInitiative(
      this.#unrolled((one) => one.isOwner),
      options,
    );
  }
  rollNPC(options) {
    return this.rollInitiative(
      this.#unrolled((one) => one.isOwner && one.isNPC),
      options,
    );
  }
  async setInitiative(combatantId, initiative) {
    await this.combatants.get(combatantId, { strict: true }).update({ initiative });
  }

  _getCurrentState(combatant = this.combatant) {
    const { round, turn } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }
  #noteState(options) {
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    const isChanged = Object.keys(this.current).some((key) => this.current[key] !== this.previous[key]);
    if (isChanged && options.turnEvents !== false) track(this._manageTurnEvents());
  }
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (changed.active && game.combats.combats.includes(this)) ui.combat.viewed = this;
    this.#noteState(options);
  }
  #onModifyCombatants(options) {
    if (options.combatTurn !== undefined) this.turn = this._source.turn = options.combatTurn;
    this.setupTurns();
    this.#noteState(options);
  }
  #tellActiveGM(method, combatants) {
    if (game.user.isActiveGM) for (const combatant of combatants) track(this[method](combatant));
  }
  _onCreateDescendantDocuments(_parent, _collection, documents, _data, options) {
    this.#onModifyCombatants(options);
    this.#tellActiveGM("_onEnter", documents);
  }
  _onUpdateDescendantDocuments(_parent, _collection, _documents, _changes, options) {
    this.#onModifyCombatants(options);
  }
  _onDeleteDescendantDocuments(_parent, _collection, documents, _ids, options) {
    this.#onModifyCombatants(options);
    this.#tellActiveGM("_onExit", documents);
  }

  /** Nobody awaits this: the update that caused it has resolved long before its last event. */
  async _manageTurnEvents() {
    if (!this.started) return;
    const { previous, current } = this;
    const events = game.user.isActiveGM ? [...turnEvents(this, previous, current)] : [];
    for (const [method, ...args] of events) await this[method](...args);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }
  async _onEnter() {}
  async _onExit() {}
  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
