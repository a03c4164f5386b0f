import { renderTemplate } from "../apps/handlebars.js";
import { deprecated, isV14, refuse, strictInstances } from "./strict.js";
import { escapeHTML, getProperty } from "./utils.js";

const TERM = /\s*(?:(\d*)d(\d+)(k[hl]\d*)?|(\d+(?:\.\d+)?)|([-+*/(),])|(abs|ceil|floor|max|min|round)(?=\())\s*/iy;

export class Die {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, modifiers, results, options });
  }
  get formula() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this.results.length ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }
  _roll({ minimize, maximize }) {
    const random = () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    const face = () => (minimize ? 1 : maximize ? this.faces : random());
    // Tests rig dice by face, and so need to know which die is asking.
    Die.rolling = this;
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const [, , end, count] of this.modifiers.map((text) => text.match(/(k)([hl])(\d*)/i))) {
      const ranked = this.results.toSorted((a, b) => (end === "h" ? b.result - a.result : a.result - b.result));
      for (const result of ranked.slice(Number(count || 1))) result.active = false;
    }
  }
  toJSON() {
    return { class: "Die", ...this };
  }
}

function parse(formula) {
  const terms = [];
  for (TERM.lastIndex = 0; TERM.lastIndex < formula.length;) {
    const match = TERM.exec(formula);
    if (!match) throw new Error(`The formula "${formula}" cannot be parsed.`);
    const [, count, faces, modifier, number, operator, name] = match;
    if (faces)
      terms.push(new Die({ number: Number(count || 1), faces: Number(faces), modifiers: modifier ? [modifier] : [] }));
    else if (name) terms.push({ class: "FunctionTerm", operator: name.toLowerCase() });
    else terms.push(operator ? { class: "OperatorTerm", operator } : { class: "NumericTerm", number: Number(number) });
  }
  return terms;
}

/** Writes terms out, with each die as its `formula` or its `total`. */
function spell(terms, aspect) {
  const text = terms.map((term) => term[aspect] ?? term.operator ?? term.number).join(" ");
  return text.replace(/(?<=\() | (?=[),])|(?<=[a-z]) (?=\()/g, "");
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parse(this.constructor.replaceFormulaData(formula, data, { missing: "0" }).trim());
    this._formula = this.formula;
    this._evaluated = false;
    this._total = undefined;
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }
  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }
  static validate(formula) {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  get formula() {
    return spell(this.terms, "formula");
  }
  get result() {
    return spell(this.terms, "total");
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get total() {
    return this._total;
  }
  get isDeterministic() {
    return !this.dice.length;
  }

  async evaluate(options = {}) {
    await null;
    return this.#evaluate(options);
  }
  roll(options) {
    return this.evaluate(options);
  }
  evaluateSync(options = {}) {
    if (this.dice.length && !options.minimize && !options.maximize && options.strict !== false) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this.#evaluate(options);
  }
  #evaluate(options) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable.`);
    for (const die of this.dice) die._roll(options);
    // The parser lets only numbers, arithmetic signs and a few of Math's functions through.
    this._total = new Function(`return ${this.result.replace(/[a-z]+\(/g, "Math.$&") || 0}`)();
    this._evaluated = true;
    return this;
  }
  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  toJSON() {
    const { options, _formula: formula, terms, _total: total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }
  static fromData(data) {
    if (data.class && data.class !== this.name) {
      const cls = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!cls) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
      return cls.fromData(data);
    }
    const roll = new this(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => (term.class === "Die" ? new Die(term) : term));
    if (data.evaluated ?? true) Object.assign(roll, { _total: data.total, _evaluated: true });
    return roll;
  }

  async getTooltip() {
    const parts = this.dice.map((die) => `<p>${escapeHTML(die.formula)}: ${die.values.map(escapeHTML).join(", ")}</p>`);
    return `<div class="dice-tooltip">${parts.join("")}</div>`;
  }
  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.user.id, tooltip: "", total: "?" };
    const tooltip = await this.getTooltip();
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.user.id,
      tooltip,
      total: this.total,
    };
  }
  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    if (!isV14() && "messageMode" in options) refuse("toMessage has no messageMode option in v13.");
    if (isV14() && "rollMode" in options) deprecated("the rollMode option", "messageMode");
    if (!this._evaluated) await this.evaluate();
    const cls = CONFIG.ChatMessage.documentClass;
    const name = isV14() ? "messageMode" : "rollMode";
    const mode = options[name] ?? game.settings.get("core", name);
    const defaults = { author: game.user.id, content: String(this.total), sound: CONFIG.sounds.dice };
    const data = { ...defaults, ...messageData, rolls: [this] };
    if (create) return cls.create(data, { [name]: mode });
    return new cls(isV14() ? cls.applyMode(data, mode) : cls.applyRollMode(data, mode)).toObject();
  }
}

strictInstances(Roll);
