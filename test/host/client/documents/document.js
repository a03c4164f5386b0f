import { COLLECTIONS, EMBEDDED, OWNERSHIP } from "../../shared/constants.js";
import { isPlain } from "../../shared/objects.js";
import { optionsHTML } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { isV14, session, strictInstances } from "../core/strict.js";
import { expandObject, ForcedDeletion, getProperty, randomID, saveDataToFile } from "../core/utils.js";
import { DataField, DocumentIdField, ObjectField, StringField } from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { DocumentCollection, fromUuid } from "./collections.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./database.js";

const modelOf = (documentName, type) => CONFIG[documentName].dataModels[type];

class TypeDataField extends ObjectField {
  clean(value, options) {
    const model = modelOf(this.documentName, options.source.type);
    const data = super.clean(value, options);
    return model ? model.cleanData(data, { partial: options.partial }) : data;
  }
  _validateType(value, { source }) {
    const model = modelOf(this.documentName, source.type);
    const failure = model?.schema.validate(value);
    if (failure) throw failure.asError();
    model?.validateJoint(value);
  }
  initialize(value, parent) {
    const model = modelOf(this.documentName, parent._source.type);
    return model ? new model(value, { parent, shared: true }) : super.initialize(value);
  }
  toObject(value) {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }
}

/** Embedded documents clean and validate themselves, and their sources are the entries of the parent's array. */
class EmbeddedCollectionField extends DataField {
  clean(value) {
    return [...(value ?? [])].map((entry) => (entry instanceof DataModel ? entry.toObject() : entry));
  }
  initialize(records, parent) {
    const collection = (parent.collections[this.name] ??= new DocumentCollection(this.documentName, parent));
    const before = new Map(collection.entries());
    collection.clear();
    records.forEach((record, index) => {
      if (collection.invalidDocumentIds.has(record._id)) return;
      let child = before.get(record._id);
      if (child) {
        if (child._source !== record) Object.assign(child._source, child._initializeSource(record));
        child._initialize({ prepare: false });
      } else if (parent._stored) child = collection._load(record);
      else
        child = new collection.documentClass({ ...record, _id: record._id ?? randomID() }, { parent, prepare: false });
      if (!child) return;
      collection.set(child.id, child);
      records[index] = child._source;
    });
    return collection;
  }
  toObject(collection) {
    return collection.map((child) => child.toObject(false));
  }
}

const levelOf = (level) => (typeof level === "string" ? OWNERSHIP[level] : level);

export class Document extends DataModel {
  static defineSchema() {
    const { documentName } = this;
    const schema = { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
    for (const name of EMBEDDED[documentName] ?? []) {
      schema[COLLECTIONS[name]] = new EmbeddedCollectionField({ documentName: name });
    }
    if (!("dataModels" in CONFIG[documentName])) return schema;
    const initial = ["Actor", "Item"].includes(documentName) ? undefined : "base";
    const type = new StringField({ required: true, choices: () => this.TYPES, initial });
    return { ...schema, type, system: new TypeDataField({ documentName }) };
  }

  /** A subtype exists only if the manifest declares it. `base` always does, even where no dialog offers it. */
  static get TYPES() {
    return ["base", ...Object.keys(session.manifest.documentTypes?.[this.documentName] ?? {})];
  }
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  _configure({ pack = this.parent?.pack ?? null, stored = false }) {
    const hidden = { pack, apps: {}, collections: {}, _stored: stored, _sheet: null };
    for (const [name, value] of Object.entries(hidden)) Object.defineProperty(this, name, { value, writable: true });
  }

  _migrate(data) {
    super._migrate(data);
    if (isPlain(data.system) && this.schema.has("system")) {
      const type = data.type ?? ("_source" in this ? this._source.type : "base");
      modelOf(this.documentName, type)?.migrateDataSafe(data.system);
    }
    return data;
  }

  _initialize({ prepare = true } = {}) {
    super._initialize();
    if (prepare) this._safePrepareData();
  }

  /** Entries for an embedded collection are added to it, or merged by id. */
  updateSource(changes = {}, options = {}) {
    changes = expandObject(changes);
    for (const [name, collection] of Object.entries(this.collections)) {
      if (!changes[name] || options.recursive === false) continue;
      const records = this.schema.get(name).clean(changes[name]);
      const added = records.filter((record) => !collection.has(record._id));
      const changed = (child) =>
        child
          .clone(
            records.find(({ _id }) => _id === child.id),
            { keepId: true },
          )
          .toObject();
      changes[name] = [...collection.map(changed), ...added];
    }
    return super.updateSource(changes, options);
  }

  clone(changes = {}, { keepId = false, save = false, addSource = false, ...context } = {}) {
    changes = { ...changes, ...(!keepId && { _id: null }), ...(addSource && { "_stats.duplicateSource": this.uuid }) };
    if (!save) return super.clone(changes, context);
    return this.constructor.create(super.clone(changes), { ...context, keepId, parent: this.parent, pack: this.pack });
  }

  exportToJSON() {
    const data = this.toObject();
    for (const key of ["_id", "sort", "ownership"]) delete data[key];
    for (const key of ["compendiumSource", "duplicateSource"]) delete data._stats[key];
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}-${this.id}.json`);
  }
  static async fromImport(source) {
    return this.fromSource(source);
  }
  /** One update replaces everything. No embedded document hears that it was created or deleted. */
  async importFromJSON(json) {
    const data = (await this.constructor.fromImport(JSON.parse(json))).toObject();
    for (const key of ["_id", "sort", "ownership", "folder"]) data[key] = this._source[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  get id() {
    return this._source._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get inCompendium() {
    return this.pack !== null;
  }
  get _model() {
    return "system" in this && this.system instanceof DataModel ? this.system : undefined;
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }
  prepareData() {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }
  prepareDerivedData() {}

  getUserLevel(user = game.user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    const ownership = this._source.ownership ?? {};
    return ownership[user.id] ?? ownership.default ?? OWNERSHIP.NONE;
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === levelOf(permission) : level >= levelOf(permission);
  }
  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }
  static canUserCreate(user) {
    const needed = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" }[this.documentName];
    return needed ? user.can(needed) : user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }
  get permission() {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  #flagPath(scope, key) {
    if (!["core", "world", session.manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
    return `flags.${scope}.${key}`;
  }
  getFlag(scope, key) {
    return getProperty(this, this.#flagPath(scope, key));
  }
  setFlag(scope, key, value) {
    return this.update({ [this.#flagPath(scope, key)]: value });
  }
  unsetFlag(scope, key) {
    const path = this.#flagPath(scope, key);
    return this.update(isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  /** Sees the entries of a write that nobody has vetoed. It may change the options, or throw. */
  static _beforeSending() {}
  static createDocuments(data = [], operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates = [], operation = {}) {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  async update(changes = {}, operation = {}) {
    const { parent, pack } = this;
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }
  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[COLLECTIONS[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document.`);
    return collection;
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name, data, operation) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(name, updates, operation) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(name, ids, operation) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  async _preCreate(...args) {
    return this._model?._preCreate(...args);
  }
  async _preUpdate(...args) {
    return this._model?._preUpdate(...args);
  }
  async _preDelete(...args) {
    return this._model?._preDelete(...args);
  }
  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id) this.sheet?.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }
  _onUpdate(...args) {
    this._model?._onUpdate(...args);
  }
  _onDelete(...args) {
    this._closeSheets();
    this._model?._onDelete(...args);
  }
  _onCreateDescendantDocuments() {}
  _onUpdateDescendantDocuments() {}
  _onDeleteDescendantDocuments() {}
  _closeSheets() {
    for (const app of Object.values(this.apps)) app.close();
    for (const collection of Object.values(this.collections)) for (const child of collection) child._closeSheets();
  }

  get sheet() {
    const type = this._source.type ?? "base";
    const sheets = CONFIG[this.documentName].sheetClasses.filter(({ types }) => types?.includes(type) ?? true);
    const cls = (sheets.findLast(({ makeDefault }) => makeDefault) ?? sheets.at(-1))?.cls;
    return (this._sheet ??= cls ? new cls({ document: this }) : null);
  }
  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }
  static async fromDropData(data) {
    const document = data.data ? new this.implementation(data.data) : await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  static async createDialog(data = {}, createOptions = {}, { types = this.TYPES } = {}) {
    const { documentName } = this;
    const offered = this.TYPES.filter((type) => type !== "base" && types.includes(type));
    const labels = offered.map((type) => [type, game.i18n.localize(CONFIG[documentName].typeLabels[type])]);
    const content = `<label>Name <input type="text" name="name" autofocus></label>
      <label>Type <select name="type">${optionsHTML(Object.fromEntries(labels))}</select></label>`;
    const title = `Create ${documentName}`;
    const answer = await foundry.applications.api.DialogV2.input({ window: { title }, content, ok: { label: title } });
    if (!answer) return null;
    const name = answer.name.trim() || `New ${documentName}`;
    return this.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
  }

  async deleteDialog() {
    const content = `<p>This ${this.documentName} will be deleted for good.</p>`;
    const window = { title: `Delete ${this.documentName}: ${this.name}` };
    return (await foundry.applications.api.DialogV2.confirm({ window, content })) ? this.delete() : null;
  }

  /** Calls this document's handler and hook for a change that the server has made. Errors are only logged. */
  _announce(action, ...args) {
    try {
      this[{ create: "_onCreate", update: "_onUpdate", delete: "_onDelete" }[action]](...args);
    } catch (error) {
      console.error(error);
    }
    Hooks.callAll(`${action}${this.documentName}`, this, ...(action === "create" ? args.slice(1) : args));
  }
}

strictInstances(Document, ["_dice3danimating"]);
