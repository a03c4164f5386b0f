import { COLLECTIONS, EMBEDDED, OWNERSHIP, ROLES, VERSIONS, WORLD_DOCUMENTS } from "../shared/constants.js";
import { applyDelta, applyDiff, deepClone, isId, randomID, throughJson } from "../shared/objects.js";
import { isAllowed } from "./permissions.js";
import { sanitise } from "./sanitise.js";

const OWNED = ["Actor", "Item", "JournalEntry", "Macro"];
const byId = (records, id) => records?.find((record) => record._id === id && !record._tombstone);

function find(records, id, documentName) {
  const record = byId(records, id);
  if (!record) throw new Error(`${documentName} "${id}" does not exist!`);
  return record;
}

/** Puts a record in a list in place of any with its id. */
function put(records, record) {
  const index = records.findIndex(({ _id }) => _id === record._id);
  records[index < 0 ? records.length : index] = record;
}

/** The stored world: plain JSON, which no system code ever sees on this side. */
export class World {
  constructor(data, manifest) {
    this.manifest = manifest;
    this.data = throughJson(data);
    for (const name of WORLD_DOCUMENTS) this.data[COLLECTIONS[name]] ??= [];
    this.data.packs ??= [];
  }

  /** One of the world's own packs: `{ name, label, type, locked, documents }`. */
  pack(name) {
    const pack = this.data.packs.find((one) => one.name === name);
    if (!pack) throw new Error(`The world has no compendium "${name}".`);
    return pack;
  }

  /** Carries out one request, wholly or not at all, and returns what every client is told. */
  write(request, userId, generation) {
    const { action, documentName } = request;
    const user = find(this.data.users, userId, "User");
    const pack = request.pack && this.pack(request.pack.replace(/^world\./, ""));
    if (pack && user.role < ROLES.ASSISTANT)
      throw new Error(`User ${user.name} lacks permission to change ${request.pack}`);
    if (pack && action === "configure") {
      pack.locked = request.entries[0].locked;
      return { result: request.entries, pack: request.pack };
    }
    if (pack?.locked) throw new Error(`You may not ${action} documents in the locked compendium "${request.pack}".`);
    const place = this.#locate(request, pack);
    const now = Date.now();
    const stats = {
      coreVersion: VERSIONS[generation],
      systemId: this.manifest.id,
      systemVersion: this.manifest.version,
      modifiedTime: now,
      lastModifiedBy: userId,
    };
    const check = (record, diff) => {
      const owner = place.owner ?? this.#actorOf(record, documentName) ?? record;
      if (isAllowed({ user, action, documentName, embedded: place.embedded, record, owner, diff })) return record;
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${record._id}]`);
    };

    let result = request.entries;
    if (action === "create") {
      const taken = new Set(place.records.map(({ _id }) => _id));
      for (const record of result) {
        if (!request.options.keepId) record._id = null;
        this.#stamp(record, documentName, { ...stats, createdTime: now });
        if (taken.has(record._id)) {
          throw new Error(`The _id [${record._id}] already exists within the ${documentName} collection.`);
        }
        taken.add(record._id);
        if (documentName === "ChatMessage") record.author ??= userId;
        if (OWNED.includes(documentName)) record.ownership = { ...record.ownership, [userId]: OWNERSHIP.OWNER };
        sanitise(check(record), documentName, record.type, this.manifest);
      }
      for (const record of result) place.records.push(deepClone(record));
    } else if (action === "update") {
      const records = result.map((diff) => check(find(place.records, diff._id, documentName), diff));
      result.forEach((diff, index) => {
        for (const name of EMBEDDED[documentName] ?? []) {
          for (const child of diff[`==${COLLECTIONS[name]}`] ?? []) this.#stamp(child, name, stats);
        }
        sanitise(diff, documentName, diff["==type"] ?? records[index].type, this.manifest);
        diff._stats = stats;
        applyDiff(records[index], diff);
      });
    } else if (action === "delete") {
      const records = [...new Set(result)].map((id) => check(find(place.records, id, documentName)));
      for (const record of records) place.records.splice(place.records.indexOf(record), 1);
      result = records.map(({ _id }) => _id);
    } else throw new Error(`Unknown action "${action}".`);

    if (documentName === "Combatant" && request.options.combatTurn !== undefined)
      find(this.data.combats, request.parentUuid.split(".")[1], "Combat").turn = request.options.combatTurn;
    if (place.token) this.#keepInDelta(place, request, result);
    return { result, delta: place.token?.delta, pack: request.pack };
  }

  /** Moves the clock, whoever asks, and returns the write to `core.time` that every client is told of. */
  advanceTime(seconds) {
    const stored = this.data.settings.find(({ key }) => key === "core.time");
    const record = stored ?? { _id: randomID(), key: "core.time", user: null, value: "0" };
    record.value = JSON.stringify(JSON.parse(record.value) + seconds);
    if (!stored) this.data.settings.push(record);
    return { action: stored ? "update" : "create", documentName: "Setting", result: [record] };
  }

  #stamp(record, documentName, stats) {
    record._id ??= randomID();
    if (!isId(record._id)) throw new Error(`"${record._id}" is not a valid id.`);
    record._stats = { ...record._stats, ...stats };
    for (const name of EMBEDDED[documentName] ?? []) {
      for (const child of record[COLLECTIONS[name]] ?? []) this.#stamp(child, name, stats);
    }
  }

  #actorOf(record, documentName) {
    if (["Token", "Combatant"].includes(documentName)) return byId(this.data.actors, record.actorId);
  }

  /** Walks a parent's UUID to the list that is written. An unlinked token's actor is a working copy. */
  #locate({ parentUuid, documentName }, pack) {
    const steps = parentUuid?.split(".").slice(pack ? 3 : 0) ?? [];
    const place = { embedded: steps.length > 0 };
    const root = pack ? { [COLLECTIONS[pack.type]]: pack.documents } : this.data;
    let holder = root;
    const listOf = (name) => {
      if (!Object.hasOwn(COLLECTIONS, name)) throw new Error(`Unknown kind of document "${name}".`);
      if (name !== "Actor" || holder === root) return (holder[COLLECTIONS[name]] ??= []);
      place.token = holder;
      place.actor = applyDelta(find(this.data.actors, holder.actorId, "Actor"), holder.delta);
      return [place.actor];
    };
    while (steps.length) {
      const [name, id] = steps.splice(0, 2);
      holder = find(listOf(name), id, name);
      if (OWNED.includes(name)) place.owner ??= holder;
      if (name === "Item") place.item = holder;
    }
    place.records = listOf(documentName);
    return place;
  }

  #keepInDelta({ token, item, records }, { action, documentName }, result) {
    const delta = (token.delta ??= {});
    if (item) return put((delta.items ??= []), item);
    for (const entry of result) {
      if (documentName === "Actor") applyDiff(delta, entry);
      else {
        const record = action === "delete" ? { _id: entry, _tombstone: true } : byId(records, entry._id);
        put((delta[COLLECTIONS[documentName]] ??= []), record);
      }
    }
  }
}
