import { Hooks } from "../core/hooks.js";
import { deprecated, isV14 } from "../core/strict.js";
import { getProperty, setProperty } from "../core/utils.js";
import * as fields from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { Document } from "./document.js";
import { flag, image, integer, name, text } from "./schema.js";

/** The change types of v14, each at the index of its v13 mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

const OPERATIONS = {
  multiply: (current, delta) => current * delta,
  add: (current, delta) => (Array.isArray(current) ? current.concat(delta) : current + delta),
  subtract: (current, delta) => current - delta,
  downgrade: (current, delta) => (delta < current ? delta : current),
  upgrade: (current, delta) => (delta > current ? delta : current),
  override: (_, delta) => delta,
};

function parsed(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const typeOf = (change) => (isV14() ? change.type : CHANGE_TYPES[change.mode]);
const changeList = (shape) =>
  new fields.ArrayField(new fields.SchemaField({ key: text(), priority: new fields.NumberField(), ...shape }));

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    return {
      changes: changeList({ type: text("add"), phase: text("initial"), value: new fields.AnyField({ initial: "" }) }),
    };
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const numbers = (...keys) => Object.fromEntries(keys.map((key) => [key, integer(null)]));
    const versioned = isV14()
      ? {
          origin: new fields.DocumentUUIDField(),
          showIcon: integer(SHOW_ICON.CONDITIONAL),
          duration: new fields.SchemaField({ ...numbers("value"), units: text("seconds"), expired: flag() }),
        }
      : {
          origin: new fields.StringField({ nullable: true, blank: false, initial: null }),
          changes: changeList({ mode: integer(2), value: text() }),
          duration: new fields.SchemaField(numbers("rounds", "turns", "seconds")),
        };
    return {
      ...super.defineSchema(),
      ...versioned,
      name: name(),
      img: image("aura"),
      description: new fields.HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      statuses: new fields.SetField(name()),
      sort: integer(0),
    };
  }

  static migrateData(source) {
    if (!isV14()) return source;
    if (source.changes) {
      (source.system ??= {}).changes ??= source.changes.map(({ mode = 2, value, ...change }) => {
        return { type: CHANGE_TYPES[mode] ?? `custom.${mode}`, ...change, value: parsed(value) };
      });
      delete source.changes;
    }
    const units = ["seconds", "rounds", "turns"].find((key) => source.duration?.[key]);
    if (units) source.duration = { value: source.duration[units], units };
    if (source.origin && new fields.DocumentUUIDField().validate(source.origin)) source.origin = null;
    return source;
  }

  _initialize(options) {
    super._initialize({ prepare: false });
    if (isV14()) this.changes = this.system.changes;
    for (const change of isV14() ? this.changes : []) {
      const get = () => (deprecated("a change's mode", "its type"), CHANGE_TYPES.indexOf(change.type));
      Object.defineProperty(change, "mode", { get });
    }
    if (options?.prepare !== false) this._safePrepareData();
  }

  prepareBaseData() {
    for (const change of this.changes)
      change.priority ??= CHANGE_TYPES.indexOf(typeOf(change).replace("subtract", "add")) * 10;
  }

  get isSuppressed() {
    return Boolean(this.system.isSuppressed ?? this.duration.expired);
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary() {
    const { value, rounds, turns, seconds } = this.duration;
    return Boolean(value ?? rounds ?? turns ?? seconds) || (!isV14() && this.statuses.size > 0);
  }
  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.actor : this.parent;
  }

  static async fromStatusEffect(statusId, options) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    const shown = isV14() && { showIcon: SHOW_ICON.ALWAYS };
    return new this.implementation({ ...shown, ...status, name: game.i18n.localize(status.name), statuses }, options);
  }
}

/** The effects whose icons a token and the tracker show. v14 does not read `temporaryEffects`. */
export function shownEffects(actor) {
  if (!actor) return [];
  const isShown = (effect) =>
    effect.showIcon === SHOW_ICON.ALWAYS || (effect.showIcon === SHOW_ICON.CONDITIONAL && effect.isTemporary);
  return (isV14() ? actor.appliedEffects.filter(isShown) : actor.temporaryEffects).filter(({ img }) => img);
}

/** Applies one change to an actor's prepared data, and notes the result in `overrides`. */
export function applyChange(actor, change, overrides) {
  const current = getProperty(actor, change.key);
  const operate = OPERATIONS[typeOf(change)];
  if (!operate) return Hooks.call("applyActiveEffect", actor, change, current, parsed(change.value), overrides);
  const field = change.key.startsWith("system.") ? actor._model?.schema.getField(change.key.slice(7)) : undefined;
  const cast = (value) => (typeof current === "number" ? Number(value) : parsed(value));
  let value = operate(current, field ? field._cast(change.value) : cast(change.value));
  if (field) {
    value = field.clean(value);
    if (field.validate(value))
      return console.warn(`The effect "${change.effect.name}" gives ${change.key} an invalid value.`);
    value = field.initialize(value, actor.system);
  }
  setProperty(actor, change.key, value);
  setProperty(overrides, change.key, value);
}
