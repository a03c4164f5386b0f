import { COLLECTIONS } from "../../shared/constants.js";
import { applyDiff } from "../../shared/objects.js";
import { request, track } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { refuse } from "../core/strict.js";
import { deepClone, escapeHTML, expandObject, isEmpty } from "../core/utils.js";
import { held } from "./collections.js";

/** Tells the table's own panels of each write, after the documents and hooks have had their turn. */
export const changes = new EventTarget();

function collectionOf(documentName, parent, pack) {
  if (!parent) return pack ? game.packs.get(pack) : game.collections.get(documentName);
  if (documentName === "Actor") return new Map([[parent.actor.id, parent.actor]]);
  return parent.getEmbeddedCollection(documentName);
}

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const report = (error) => ui.notifications.error(escapeHTML(error.message));

/** Runs `gather` for the entries that nobody vetoes, and sends them. */
function write(action, cls, { parent = null, pack = parent?.pack, ...given }, gather) {
  const { documentName } = cls;
  const run = async () => {
    if (pack && game.packs.get(pack, { strict: true }).locked)
      throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
    const options = { render: true, ...given, action, parent, ...(pack && { pack }) };
    const suffix = capitalised(action);
    const permits = async (document, ...args) =>
      (await document[`_pre${suffix}`](...args, options, game.user)) !== false &&
      (options.noHook || Hooks.call(`pre${suffix}${documentName}`, document, ...args, options, game.user.id));
    const existing = (id) => {
      const document = collectionOf(documentName, parent, pack).get(id);
      if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
      return document;
    };
    const entries = await gather({ options, permits, existing });
    if (!entries.length) return [];
    const message = { action, documentName, parentUuid: parent?.uuid, pack: options.pack, entries };
    try {
      cls._beforeSending(entries, options);
      return await request({ kind: "write", ...message, options: { ...options, parent: undefined } });
    } catch (error) {
      report(error);
      throw error;
    }
  };
  return track(run());
}

export function createDocuments(cls, list, operation) {
  return write("create", cls, operation, async ({ options, permits }) => {
    const documents = [];
    for (const entry of list) {
      const data = "toObject" in entry ? entry.toObject() : expandObject(entry);
      if (!options.keepId) delete data._id;
      let document;
      try {
        document = new cls(data, { parent: options.parent, pack: options.pack });
      } catch (error) {
        report(error);
        continue;
      }
      if (await permits(document, data)) documents.push(document);
    }
    return documents;
  });
}

export function updateDocuments(cls, updates, operation) {
  return write("update", cls, { diff: true, recursive: true, ...operation }, async ({ options, permits, existing }) => {
    const diffs = [];
    for (const update of updates) {
      const document = existing(update._id);
      const changed = expandObject(update);
      const mayReplace = !options.recursive && !options.diff && !document.parent;
      if (!mayReplace && Object.keys(document.collections).some((name) => name in changed)) {
        refuse("embedded documents are changed only through their own operations.");
      }
      if (!(await permits(document, changed))) continue;
      try {
        const diff = document.updateSource(changed, { dryRun: true, diff: options.diff, recursive: options.recursive });
        if (!isEmpty(diff)) diffs.push({ ...diff, _id: document.id });
      } catch (error) {
        report(error);
      }
    }
    return diffs;
  });
}

export function deleteDocuments(cls, ids, operation) {
  return write("delete", cls, operation, async ({ options, permits, existing }) => {
    if (options.deleteAll) ids = [...collectionOf(cls.documentName, options.parent, options.pack).keys()];
    const allowed = [];
    for (const id of ids) if (await permits(existing(id))) allowed.push(id);
    return allowed;
  });
}

function applyEntry(action, entry, collection, records) {
  if (action === "create") {
    const document = collection._load(entry);
    records?.push(document?._source ?? entry);
    return document;
  }
  const document = collection.get(entry._id ?? entry);
  if (!document) return undefined;
  if (action === "update") applyDiff(document._source, entry);
  else {
    collection.delete(entry);
    records?.splice(records.indexOf(document._source), 1);
  }
  return document;
}

const withPlainKeys = (diff) =>
  Object.fromEntries(Object.entries(diff).map(([key, value]) => [key.replace(/^==/, ""), value]));

/** Applies a write that the server has made, on every client alike, and returns the documents it touched. */
export function receive({ action, documentName, parentUuid, options, userId, result, delta, pack }) {
  if (action === "configure") return void (game.packs.get(pack)._locked = result[0].locked);
  const parent = held(parentUuid);
  if (parentUuid && !parent) return [];
  const collection = collectionOf(documentName, parent, pack);
  for (const entry of pack && !parent ? result : []) {
    if (action === "delete") collection.index.delete(entry);
    else collection._index(withPlainKeys(entry));
  }
  const records = parent?._source[COLLECTIONS[documentName]];
  const touched = result
    .map((entry) => ({ entry, document: applyEntry(action, entry, collection, records) }))
    .filter(({ document }) => document);
  const documents = touched.map(({ document }) => document);

  const ancestors = [];
  for (let above = parent; above; above = above.parent) ancestors.push(above);
  const roots = parent ? [ancestors.at(-1)] : action === "delete" ? [] : documents;
  const tokens = [];
  if (delta) {
    tokens.push(ancestors.find((above) => above.documentName === "Token"));
    tokens[0]._source.delta = delta;
  } else {
    for (const root of roots) root.reset();
    for (const root of roots) if (root.documentName === "Actor" && !pack) tokens.push(...root.getDependentTokens());
    if (documentName === "Token" && action === "update") tokens.push(...documents);
  }
  const synthetic = tokens.map((token) => token._refreshActor()).filter(Boolean);

  options = { ...options, parent };
  for (const { entry, document } of touched) {
    const data = action === "update" && options.recursive === false ? withPlainKeys(entry) : entry;
    document._announce(action, ...(action === "delete" ? [] : [deepClone(data)]), options, userId);
  }
  for (const above of documentName === "Actor" ? [] : ancestors) {
    try {
      const args = [parent, COLLECTIONS[documentName], documents, deepClone(result), options, userId];
      above[`_on${capitalised(action)}DescendantDocuments`](...args);
    } catch (error) {
      console.error(error);
    }
  }
  const context = { renderContext: `${action}${documentName}`, renderData: result };
  const redrawn = new Set([...(action === "update" ? documents : []), ...ancestors, ...synthetic]);
  if (options.render !== false) for (const document of redrawn) document.render(false, context);
  changes.dispatchEvent(new CustomEvent("write", { detail: { action, documentName, documents, options, result } }));
  return documents;
}
