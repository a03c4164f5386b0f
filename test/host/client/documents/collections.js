import { INDEXED, OWNERSHIP, ROLES } from "../../shared/constants.js";
import { request } from "../core/connection.js";
import { refuse, session, strictInstances } from "../core/strict.js";
import { Collection, getProperty, isNewerVersion, saveDataToFile, setProperty } from "../core/utils.js";

export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(documentName, parent = null) {
    super();
    Object.assign(this, { documentName, parent });
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  /** Builds a stored document. One that fails validation is logged and left out, and its data stays as it is. */
  _load(record, pack) {
    try {
      const document = new this.documentClass(record, { parent: this.parent, pack, stored: true, prepare: false });
      this.set(document.id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(record._id);
      console.error(`Failed to initialize ${this.documentName} [${record._id}]: ${error.message}`);
    }
  }

  toObject() {
    return this.map((document) => document.toObject());
  }

  fromCompendium(document, { keepId = false, clearFolder = false } = {}) {
    const data = "toObject" in document ? document.toObject() : structuredClone(document);
    if ("pack" in document && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    delete data.sort;
    if (clearFolder) delete data.folder;
    if (!keepId) delete data._id;
    return { ...data, ownership: { default: OWNERSHIP.NONE, [game.user.id]: OWNERSHIP.OWNER } };
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create({ ...data, ...changes }, options);
  }
}

export class Users extends DocumentCollection {
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  /** The highest role wins, and then the lowest id. Whether a user is online is up to `condition`. */
  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class ChatMessages extends DocumentCollection {
  /** Saves every message that this client holds, whether or not it has a card. */
  export() {
    const log = this.map((message) => message.export()).join("\n---------------------------\n");
    saveDataToFile(log, "text/plain", "chat-log.txt");
  }
  flush() {
    return foundry.applications.api.DialogV2.confirm({
      window: { title: "Clear chat log" },
      content: "<p>Every message will be deleted for good.</p>",
      yes: { callback: () => this.documentClass.deleteDocuments([], { deleteAll: true }) },
    });
  }
}

export class CombatEncounters extends DocumentCollection {
  /** Those of the scene in view, and those of no scene. */
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active() {
    return this.combats.find(({ active }) => active);
  }
  get viewed() {
    return ui.combat.viewed;
  }
}

/** Scenes, of which everyone views the active one. */
export class ActiveCollection extends DocumentCollection {
  get active() {
    return this.find((document) => document.active);
  }
  get viewed() {
    return this.active;
  }
  get current() {
    return this.active;
  }
}

/** Holds only the documents that have been fetched; until then there is just the index. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();

  constructor({ locked = false, ...metadata }, entries, packageType = "system") {
    super(metadata.type);
    const packageName = packageType === "world" ? "world" : session.manifest.id;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName, packageType };
    this._locked = packageType !== "world" || locked;
    for (const entry of entries) this._index(entry);
  }

  get title() {
    return this.metadata.label;
  }

  get locked() {
    return this._locked;
  }
  async configure({ locked }) {
    if (this.metadata.packageType !== "world") refuse("the system's own packs stay locked.");
    const write = { action: "configure", documentName: "Compendium", entries: [{ locked: Boolean(locked) }] };
    await request({ kind: "write", ...write, pack: this.collection });
  }

  /** Adds a record to the index, or takes a change to one into it. */
  _index(record) {
    const entry = this.index.get(record._id) ?? { uuid: this.getUuid(record._id) };
    for (const key of INDEXED) if (key in record) entry[key] = record[key];
    this.index.set(record._id, entry);
  }
  _load(record) {
    return super._load(record, this.collection);
  }
  #read(ids) {
    const { name, packageType } = this.metadata;
    return request({ kind: "pack", name, packageType, ids });
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }
  getUserLevel(user = game.user) {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    return Math.max(
      0,
      ...Object.entries(ownership).map(([role, level]) => (user.role >= ROLES[role] ? OWNERSHIP[level] : 0)),
    );
  }
  get visible() {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  async getIndex({ fields = [] } = {}) {
    for (const record of fields.length ? await this.#read() : []) {
      for (const path of fields) setProperty(this.index.get(record._id), path, getProperty(record, path));
    }
    return this.index;
  }
  async getDocument(id) {
    return this.get(id) ?? (await this.#fetch([id]))[0] ?? null;
  }
  async getDocuments({ _id__in: ids, ...query } = {}) {
    const documents = await this.#fetch(ids);
    return documents.filter((document) =>
      Object.entries(query).every(([path, value]) => getProperty(document, path) === value),
    );
  }

  async #fetch(ids) {
    return (await this.#read(ids)).flatMap((record) => {
      for (const [, version] of JSON.stringify(record).matchAll(/"coreVersion":"([\d.]+)"/g)) {
        if (isNewerVersion(version, game.version))
          throw new Error(`${record.name} is from the newer core version ${version}.`);
      }
      if (!this.has(record._id)) this._load(record)?._safePrepareData();
      return this.get(record._id) ?? [];
    });
  }
}

strictInstances(DocumentCollection);

function walk(document, steps) {
  while (document && steps.length) {
    const [name, id] = steps.splice(0, 2);
    const isTokenActor = name === "Actor" && document.documentName === "Token";
    document = isTokenActor ? document.actor : document.getEmbeddedDocument(name, id);
  }
  return document ?? null;
}

function locate(uuid) {
  const steps = uuid.split(".");
  const pack = steps[0] === "Compendium" && game.packs.get(steps.splice(0, 3).slice(1).join("."));
  const [name, id] = steps.splice(0, 2);
  return { pack, collection: pack === false ? game.collections.get(name) : pack, id, steps };
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { pack, collection, id, steps } = locate(uuid);
  return walk(pack ? await pack.getDocument(id) : collection?.get(id), steps);
}

/** The document of this UUID if this client holds it. */
export function held(uuid) {
  if (!uuid) return null;
  const { collection, id, steps } = locate(uuid);
  return walk(collection?.get(id), steps);
}

export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { pack, collection, id, steps } = locate(uuid);
  if (!pack) return walk(collection?.get(id), steps);
  if (!steps.length) return pack.get(id) ?? pack.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot resolve ${uuid}, which is embedded in a compendium document.`);
  return null;
}
