import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import { demoWorld } from "./server/demo.js";
import { Faults } from "./server/faults.js";
import { serveFile } from "./server/files.js";
import { readPacks } from "./server/packs.js";
import { World } from "./server/world.js";
import { INDEXED, SEATS, VERSIONS } from "./shared/constants.js";
import { throughJson } from "./shared/objects.js";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const indexEntry = (entry) => Object.fromEntries(INDEXED.map((key) => [key, entry[key]]));

class Table {
  /** Every write that has reached the server, refused ones included. */
  writes = [];
  faults = new Faults();
  /** Counts what the server has told its clients, so that a test can tell when they have all heard it. */
  sequence = 0;
  #clients = new Set();
  #http = createServer((request, response) => {
    if (this.#isLocal(request)) serveFile(request, response, this);
    else response.writeHead(403).end("Forbidden");
  });
  #sockets = new WebSocketServer({ server: this.#http, verifyClient: ({ req }) => this.#isLocal(req) });

  constructor(options) {
    Object.assign(this, options);
    this.#sockets.on("connection", (socket, request) => this.#connect(socket, request));
    // It repeats the HTTP server's errors, which `listen` reports.
    this.#sockets.on("error", () => {});
  }

  async listen(port) {
    await once(this.#http.listen(port, "127.0.0.1"), "listening");
    this.port = this.#http.address().port;
    this.url = `http://127.0.0.1:${this.port}/`;
  }

  /** Replaces the stored world with an object or a JSON file. Pages that are open see it when they reload. */
  load(world) {
    const data = typeof world === "string" ? readJson(world) : world;
    this.world = new World({ users: this.seats.map((key) => SEATS[key]), ...data }, this.manifest);
  }

  dump() {
    return throughJson(this.world.data);
  }

  /** Writes to the world as a user without a page, and tells every client. */
  write({ action, documentName, entries, parentUuid, options = {} }, user = "gm") {
    const request = throughJson({ action, documentName, entries, parentUuid, options });
    return this.#commit(request, { user, generation: this.generation });
  }

  /** Keeps the server's messages from a user's pages until the returned function is called. */
  lag(user) {
    const clients = [...this.#clients].filter((client) => client.user === user);
    for (const client of clients) client.backlog = [];
    return () => {
      for (const client of clients) {
        for (const text of client.backlog) client.socket.send(text);
        client.backlog = null;
      }
    };
  }

  disconnect(user) {
    for (const client of this.#clients) {
      if (client.user !== user) continue;
      client.socket.terminate();
      this.#leave(client);
    }
  }

  async close() {
    for (const { socket } of this.#clients) socket.terminate();
    this.#http.closeAllConnections();
    await once(this.#http.close(), "close");
  }

  #isLocal({ headers: { host, origin } }) {
    const isOurs = [`127.0.0.1:${this.port}`, `localhost:${this.port}`].includes(host);
    return isOurs && (origin === undefined || origin === `http://${host}`);
  }

  #send(client, message) {
    const text = JSON.stringify({ ...message, sequence: this.sequence });
    if (client.backlog) client.backlog.push(text);
    else client.socket.send(text);
  }

  #broadcast(message, sender, id) {
    this.sequence++;
    for (const client of this.#clients) this.#send(client, client === sender ? { ...message, id } : message);
  }

  get #active() {
    return [...this.#clients].map(({ user }) => SEATS[user]._id);
  }

  #connect(socket, request) {
    const query = new URL(request.url, this.url).searchParams;
    const client = {
      socket,
      user: query.get("user") ?? "player1",
      generation: Number(query.get("generation") ?? this.generation),
    };
    socket.on("error", () => this.#leave(client));
    if (!this.seats.includes(client.user) || !VERSIONS[client.generation]) {
      const error = `Choose a user (${this.seats.join(", ")}) and a generation (13 or 14).`;
      return this.#send(client, { kind: "welcome", error });
    }
    this.#broadcast({ kind: "presence", active: [...this.#active, SEATS[client.user]._id] });
    this.#clients.add(client);
    this.#send(client, {
      kind: "welcome",
      seat: client.user,
      seats: this.seats,
      generation: client.generation,
      serverTime: performance.now(),
      manifest: this.manifest,
      bundleUrl: this.cache ? "/bundle.js" : null,
      world: this.world.data,
      active: this.#active,
      indexes: Object.fromEntries(Object.entries(this.packs).map(([name, pack]) => [name, pack.map(indexEntry)])),
    });
    // One client's requests keep their order, whatever delays them.
    let queue = Promise.resolve();
    socket.on("message", (text) => (queue = queue.then(() => this.#answer(client, text))));
    socket.on("close", () => this.#leave(client));
  }

  #leave(client) {
    if (this.#clients.delete(client)) this.#broadcast({ kind: "presence", active: this.#active });
  }

  async #answer(client, text) {
    let id;
    try {
      const { kind, ...request } = JSON.parse(text);
      id = request.id;
      if (kind === "pack") {
        const records =
          request.packageType === "world" ? this.world.pack(request.name).documents : this.packs[request.name];
        const result = records.filter(({ _id }) => request.ids?.includes(_id) ?? true);
        return this.#send(client, { kind: "reply", id, result });
      }
      if (kind === "sound") return this.#broadcast({ kind, sound: request.sound }, client, id);
      const write = { user: client.user, ...throughJson(request) };
      this.writes.push(write);
      await this.faults.pass(write);
      this.#commit(request, client);
    } catch (error) {
      this.#send(client, { kind: "reply", id, error: error.message });
    }
  }

  #commit(request, client) {
    const { id, action, documentName, parentUuid, options } = request;
    const userId = SEATS[client.user]._id;
    const outcome = this.world.write(request, userId, client.generation);
    const { delta, ...timeOptions } = (documentName === "Combat" && action === "update" && options.worldTime) || {};
    const time = delta && this.world.advanceTime(delta);
    if (this.file) {
      writeFileSync(`${this.file}.new`, JSON.stringify(this.world.data));
      renameSync(`${this.file}.new`, this.file);
    }
    this.#broadcast({ kind: "write", action, documentName, parentUuid, options, userId, ...outcome }, client, id);
    if (time) this.#broadcast({ kind: "write", ...time, options: timeOptions, userId });
    return outcome.result;
  }
}

/**
 * Serves a system folder as a table on 127.0.0.1.
 * @param {object} [options]
 * @param {number} [options.port] 0 takes any free port.
 * @param {string} [options.system] The system folder; by default `KNACK_SYSTEM`, or else this checkout.
 * @param {boolean} [options.fresh] Use a throw-away world instead of the one in `store`.
 * @param {string} [options.store] The folder that keeps the world between runs.
 * @param {number} [options.generation] The version for pages that do not ask for one.
 * @param {string[]} [options.seats] The users of a new world.
 * @param {object | string} [options.world] A stored world, or its JSON file, in place of the demo world.
 * @param {boolean} [options.fight] Start the demo world in a combat.
 * @param {boolean} [options.cache] Let browsers keep the files, and bundle the small ones. An edit then does not show.
 */
export async function startTable({
  port = 0,
  system = process.env.KNACK_SYSTEM ?? CHECKOUT,
  fresh = true,
  store = path.join(CHECKOUT, ".table"),
  generation = 14,
  seats = Object.keys(SEATS),
  world,
  fight = false,
  cache = false,
} = {}) {
  system = path.resolve(system);
  const manifest = readJson(path.join(system, "system.json"));
  const packs = await readPacks(system, manifest);
  const file = fresh ? undefined : path.join(store, `${manifest.id}.json`);
  if (file) mkdirSync(store, { recursive: true });
  const table = new Table({ system, manifest, packs, file, generation, seats, cache });
  table.load(world ?? (file && existsSync(file) ? file : demoWorld(packs, seats, { fight })));
  await table.listen(port);
  return table;
}
