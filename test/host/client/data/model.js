import { applyDiff, isPlain } from "../../shared/objects.js";
import { deepClone, expandObject, isEmpty, lowerOperators } from "../core/utils.js";
import { refuse } from "../core/strict.js";
import { DataModelValidationError, SchemaField, TypedObjectField } from "./fields.js";

const schemas = new WeakMap();

/** The part of `changes` that alters `before`, with the cleaned values of `after`. */
function effectiveDiff(changes, before, after, all) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    if (value === undefined) continue;
    if (after[name] === undefined) {
      if (key.startsWith("-=") && name in before) diff[key] = null;
    } else if (key === name && [value, before[name], after[name]].every(isPlain)) {
      const inner = effectiveDiff(value, before[name], after[name], all);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (all || JSON.stringify(before[name]) !== JSON.stringify(after[name])) {
      diff[key === name ? key : `==${name}`] = after[name];
    }
  }
  return diff;
}

/** No source says whether Foundry fills in a new entry of a TypedObjectField, so one that is not whole is refused. */
function requireWholeEntries(schema, changes, source, model) {
  for (const [name, change] of Object.entries(changes ?? {})) {
    const field = schema.get(name);
    if (name === "system" && model.system?.schema) requireWholeEntries(model.system.schema, change, source.system, {});
    if (!(field instanceof TypedObjectField && field.element instanceof SchemaField)) continue;
    for (const [key, entry] of Object.entries(change)) {
      const isNew = entry && !/^[-=]=/.test(key) && !(key in source[name]);
      if (isNew && field.element.keys().some((part) => !(part in entry)))
        refuse(`the new entry ${name}.${key} is not whole.`);
    }
  }
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `shared` data is a parent's source, which is clean and valid already. */
  constructor(data = {}, { parent = null, shared = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    this._configure(options);
    Object.defineProperty(this, "_source", { value: shared ? data : this._initializeSource(data, options) });
    if (!shared) this.validate();
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }
  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }
  get schema() {
    return this.constructor.schema;
  }

  static migrateData(source) {
    return source;
  }
  static migrateDataSafe(source) {
    try {
      if (!this.migrateData(source)) throw new Error("migrateData must return its source.");
    } catch (error) {
      console.warn(`Failed data migration for ${this.name}:`, error);
    }
    return source;
  }
  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }
  static validateJoint() {}
  static fromSource(source, context) {
    return new this(source, context);
  }

  _configure() {}

  _initializeSource(data) {
    const source = data instanceof DataModel ? data.toObject() : expandObject(data);
    return this.constructor.cleanData(this._migrate(source));
  }

  /** Runs on whole sources and on update diffs alike. */
  _migrate(data) {
    return this.constructor.migrateDataSafe(data);
  }

  _initialize() {
    const { fields } = this.schema;
    for (const name in fields) this[name] = fields[name].initialize(this._source[name], this);
  }

  reset() {
    this._initialize();
  }

  validate({ changes, clean = false } = {}) {
    if (changes && clean) this.schema.clean(changes, { partial: true, source: this._source });
    this._check(changes ? this._candidate(changes) : this._source);
    return true;
  }

  _check(source) {
    const failure = this.schema.validate(source);
    if (failure) throw new DataModelValidationError(`${this.constructor.name} validation errors: ${failure.message}`);
    this.constructor.validateJoint(source);
  }

  /** The source as it would be after `changes`. Fields that they leave alone are not copied. */
  _candidate(changes) {
    const candidate = { ...this._source };
    const touched = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
    for (const name of touched) candidate[name] = deepClone(candidate[name]);
    applyDiff(candidate, changes);
    for (const name of touched) {
      if (this.schema.has(name)) candidate[name] = this.schema.get(name).clean(candidate[name], { source: candidate });
      else delete candidate[name];
    }
    return candidate;
  }

  updateSource(changes = {}, { dryRun = false, diff = true, recursive = true } = {}) {
    changes = lowerOperators(this._migrate(expandObject(changes)));
    if (!recursive) changes = Object.fromEntries(Object.entries(changes).map(([key, value]) => [`==${key}`, value]));
    requireWholeEntries(this.schema, changes, this._source, this);
    const candidate = this._candidate(changes);
    this._check(candidate);
    const result = effectiveDiff(changes, this._source, candidate, !diff);
    if (dryRun) return result;
    Object.assign(this._source, candidate);
    this._initialize();
    return result;
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }
  toJSON() {
    return this.toObject();
  }
  clone(changes = {}, context = {}) {
    return new this.constructor(applyDiff(this.toObject(), expandObject(changes)), { parent: this.parent, ...context });
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
