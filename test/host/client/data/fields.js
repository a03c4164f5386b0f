import { isId, isPlain } from "../../shared/objects.js";
import { deepClone } from "../core/utils.js";

export class DataModelValidationError extends Error {}

export class ValidationFailure {
  constructor(message) {
    this.message = message;
  }
  asError() {
    return new DataModelValidationError(this.message);
  }
}

/** A field cleans silently, and then validates. */
export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(options = {}) {
    const { validate, ...rest } = options;
    Object.assign(this, this.constructor._defaults, rest, { options, _check: validate });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(source) : deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }
  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }
  _cast(value) {
    return value;
  }
  _cleanType(value) {
    return value;
  }

  validate(value, options = {}) {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      if (this._validateType(value, options) === true) return undefined;
      if (this._check?.(value, options) === false) throw new Error(this.validationError ?? "is not a valid value");
    } catch (error) {
      return new ValidationFailure(error.message);
    }
  }
  _validateType() {}

  _validateChoice(value) {
    if (!this.choices) return;
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const isChoice = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    if (!isChoice) throw new Error(`${value} is not a valid choice`);
  }

  initialize(value) {
    return value;
  }
  toObject(value) {
    return value;
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }
  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }
  _cleanType(value) {
    if (value === null) return value;
    if (this.integer) value = Math.round(value);
    if (this.step) value = Number((Math.round(value / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < this.min || value > this.max) throw new Error("is out of range");
    this._validateChoice(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }
  constructor(options = {}) {
    super(options);
    if (this.choices) Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }
  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }
  clean(value, options) {
    if (typeof value === "string" && this.trim) value = value.trim();
    if (value === "" && !this.blank && this.nullable) return null;
    return super.clean(value, options);
  }
  _cast(value) {
    return String(value);
  }
  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return true;
    this._validateChoice(value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class DocumentIdField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
  _cast(value) {
    return typeof value === "object" ? value._id : String(value);
  }
  _validateType(value) {
    if (!isId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
  _validateType(value) {
    const [, type] =
      value.match(/^(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:\w+\.\w{16}\.)*([A-Z]\w+)\.[a-zA-Z0-9]{16}$/) ?? [];
    if (!type) throw new Error("must be a valid UUID");
    if (this.type && this.type !== type) throw new Error(`must be the UUID of a ${this.type}`);
  }
}

export class FilePathField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
  constructor(options = {}) {
    super(options);
    if (!options.categories?.length) throw new Error("A FilePathField needs its categories.");
  }
  _validateType(value) {
    if (super._validateType(value)) return true;
    const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value);
    if (this.categories.join() === "IMAGE" && !isImage) throw new Error("does not have a valid file extension");
  }
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _emptyValue() {
    return this.nullable ? null : {};
  }
  _cast(value) {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlain(value) ? value : {};
  }
  initialize(value) {
    return deepClone(value);
  }
  toObject(value) {
    return deepClone(value);
  }
}

const mapValues = (object, transform) =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));

function validateAll(keys, values, fieldOf, options) {
  const failures = [];
  for (const key of keys) {
    const failure = fieldOf(key).validate(values[key], options);
    if (failure) failures.push(`${key}: ${failure.message}`);
  }
  if (failures.length) throw new Error(failures.join("; "));
}

function adopt(parent, field, name) {
  if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another parent and may not be reused.`);
  return Object.assign(field, { parent, name });
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }
  _cleanType(value, options) {
    for (const key of Object.keys(value)) {
      if (options.partial && /^[-=]=/.test(key)) continue;
      if (this.validateKey?.(key) === false) delete value[key];
      else value[key] = this.element.clean(value[key], options);
    }
    return value;
  }
  _validateType(value, options) {
    validateAll(Object.keys(value), value, () => this.element, options);
  }
  initialize(value, model) {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }
  toObject(value) {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class SchemaField extends ObjectField {
  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of this.entries()) adopt(this, field, name);
  }
  entries() {
    return Object.entries(this.fields);
  }
  keys() {
    return Object.keys(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }
  getField(path) {
    const steps = Array.isArray(path) ? path : path.split(".");
    return steps.reduce((field, step) => field?.fields?.[step] ?? field?.element, this);
  }
  _emptyValue() {
    return this.clean({});
  }
  _cleanType(value, { partial, source = value }) {
    for (const key of Object.keys(value)) if (!this.has(partial ? key.replace(/^[-=]=/, "") : key)) delete value[key];
    const options = { partial, source };
    for (const name in this.fields) {
      if (!partial || name in value) value[name] = this.fields[name].clean(value[name], options);
    }
    return value;
  }
  _validateType(value, options) {
    validateAll(this.keys(), value, (name) => this.fields[name], { source: value, ...options });
  }
  initialize(value, model) {
    if (!value) return value;
    const initialized = {};
    for (const name in this.fields) initialized[name] = this.fields[name].initialize(value[name], model);
    return initialized;
  }
  toObject(value) {
    return value && Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(element, options) {
    super(options);
    this.element = adopt(this, element, "element");
  }
  _emptyValue() {
    return [];
  }
  _cast(value) {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlain(value)) return [value];
    const list = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[key] = entry;
    return [...list];
  }
  _cleanType(value, options) {
    return value.map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }
  _validateType(value, options) {
    if (value.length < this.min || value.length > this.max) throw new Error("has the wrong number of elements");
    validateAll(value.keys(), value, () => this.element, options);
  }
  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }
  toObject(value) {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}
