import { SEATS } from "../../host/shared/constants.js";
import { newBrowsers } from "./browsers.js";

const SEED_BATCH = 500;

async function joinFoundry(page, user) {
  await page.goto(new URL("join", process.env.FOUNDRY_URL).href);
  await page.locator('select[name="userid"]').selectOption({ label: SEATS[user].name });
  await page.locator('button[name="join"]').click();
}

/**
 * Runs on a page. Importing a module again only waits for the import that is under way. One that is loaded already
 * asks the network for nothing and still takes a task, so we queue behind it, as often as imports follow each other.
 */
async function idle([sequence, scripts]) {
  for (const script of scripts) await import(script).catch(() => {});
  const loaded = performance.getEntriesByType("resource").find(({ name }) => /\/systems\/.+\.js$/.test(name));
  for (let depth = 0; depth < 3; depth++) {
    // What is drawn after the cards waits for a timer, and timers run in order.
    if (depth === 1) await new Promise((resolve) => setTimeout(resolve));
    if (loaded) await import(loaded.name).catch(() => {});
    await globalThis.standIn?.idle(sequence);
  }
}

/** Runs on a page, once it has booted. Dice that a scenario has not rigged fall the same way in every run. */
async function seedDice(user) {
  await globalThis.standIn?.booted;
  let state = [...user].reduce((seed, letter) => (seed * 7919 + letter.charCodeAt(0)) % 2147483647, 1);
  CONFIG.Dice.randomUniform = globalThis.seededDice = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** The people at one table, each with a browser of their own, and the server between them. */
export class Table {
  #browsers;
  #flat;
  #server;
  #users = new Map();
  /** Pages that are still loading cannot be asked anything. Each settles once it has loaded. */
  #loading = new Set();
  /** By page, the scripts that it has asked for since it last settled. */
  #scripts = new Map();
  #problems = [];
  #expected = [];

  constructor(browser, server, { browsers = newBrowsers(browser), flat = false } = {}) {
    this.#browsers = browsers;
    this.#flat = flat;
    this.#server = server;
  }

  get server() {
    if (!this.#server) throw new Error("This test needs the stand-in's server, and cannot run with FOUNDRY_URL.");
    return this.#server;
  }
  /** Writes that have reached the server: `{ user, action, documentName, parentUuid, entries }`. */
  get writes() {
    return this.server.writes;
  }
  /** `hold`, `delay` and `refuse`. */
  get faults() {
    return this.server.faults;
  }

  /**
   * Opens a page as `gm`, `gm2` or `player1` to `player4`, and waits until the game is ready.
   * `welcome` opens the user's own sheet, as `npm start` does. Other options go to the browser context.
   */
  async join(
    user,
    { theme = "light", pushy, clash, long, welcome, noCanvas, generation, language, ...contextOptions } = {},
  ) {
    const page = await this.#browsers.open(contextOptions);
    if (noCanvas) await page.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
    this.#users.set(page, user);
    this.#loading.add(page);
    this.#scripts.set(page, []);
    // A tab that is used again holds the last test's document until it navigates.
    let isOurs = false;
    page.once("framenavigated", () => (isOurs = true));
    const on = (event, listener) => page.on(event, (detail) => isOurs && listener(detail));
    on("request", (request) => {
      if (request.resourceType() === "script" && request.url().includes("/systems/"))
        this.#scripts.get(page).push(request.url());
    });
    on("pageerror", (error) => this.#problems.push(`${user}: ${error.stack || error.message}`));
    on("console", (message) => {
      if (!["error", "warning"].includes(message.type())) return;
      this.#problems.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    if (this.#server) {
      const flags = Object.entries({
        user,
        theme,
        generation,
        language,
        pushy,
        clash,
        long,
        flat: this.#flat,
        quiet: !welcome,
      });
      await page.goto(`${this.#server.url}?${new URLSearchParams(flags.filter(([, value]) => value))}`);
    } else await joinFoundry(page, user);
    await this.#arrive(page);
    return page;
  }

  async reload(page) {
    this.#loading.add(page);
    this.#scripts.set(page, []);
    await page.reload();
    await this.#arrive(page);
  }

  async #arrive(page) {
    if (!this.#server) await page.waitForFunction(() => globalThis.game?.ready);
    await page.evaluate(seedDice, this.#users.get(page));
    this.#loading.delete(page);
    await this.settle();
  }

  /** Closes a user's page. */
  async leave(page) {
    const user = this.#users.get(page);
    this.#users.delete(page);
    await this.#browsers.close(page);
    if (![...this.#users.values()].includes(user)) this.#server?.disconnect(user);
    await this.settle();
  }

  /** Cuts a user's connection, leaving the page open. `reload` joins again. */
  async disconnect(user) {
    this.server.disconnect(user);
    await this.settle();
  }

  /** Keeps the server's messages from a user until the returned function is called. */
  lag(user) {
    return this.server.lag(user);
  }

  /**
   * Waits until the given pages, or else all, have heard every write, loaded what they import and finished drawing.
   * A page whose write is held, or that lags, does not settle until it is released.
   */
  async settle(...pages) {
    if (!pages.length) pages = [...this.#users.keys()].filter((page) => !page.isClosed() && !this.#loading.has(page));
    if (!this.#server) return void (await pages[0]?.waitForTimeout(500));
    let sequence;
    while (sequence !== this.#server.sequence || pages.some((page) => this.#scripts.get(page)?.length)) {
      sequence = this.#server.sequence;
      await Promise.all(pages.map((page) => page.evaluate(idle, [sequence, this.#scripts.get(page)?.splice(0) ?? []])));
    }
  }

  /** Runs `action` and returns the writes that it caused, on any client. */
  async writesDuring(action) {
    await this.settle();
    const before = this.writes.length;
    await action();
    await this.settle();
    return this.writes.slice(before);
  }

  /** Replaces the stored world with an object or a JSON file. Call it before `join`, or `reload` afterwards. */
  load(world) {
    this.server.load(world);
  }
  /** The stored world, as plain data. */
  dump() {
    return this.server.dump();
  }
  /** Changes the stored world in place. Call it before `join`, or `reload` afterwards. */
  edit(change) {
    const world = this.dump();
    change(world);
    this.load(world);
  }
  /** Stores `count` chat messages made by `make(index)`. Quickest before anyone joins. */
  seedMessages(count, make = (index) => ({ content: `<p>Message ${index}</p>` })) {
    for (let start = 0; start < count; start += SEED_BATCH) {
      const entries = Array.from({ length: Math.min(SEED_BATCH, count - start) }, (_, offset) => make(start + offset));
      this.server.write({ action: "create", documentName: "ChatMessage", entries });
    }
  }

  /** Declares that the test causes a logged error, warning or error notification that matches. It must happen. */
  expectProblem(pattern) {
    this.#expected.push(pattern);
  }

  /** Ends the session, and returns what was logged but not declared, or declared but not logged. */
  async close() {
    const open = [...this.#users.keys()].filter((page) => !page.isClosed());
    // One round trip each, so that whatever a page has already logged has arrived.
    await Promise.allSettled(open.map((page) => page.evaluate(() => {})));
    const logged = [...this.#problems];
    await Promise.all([...this.#users.keys()].map((page) => this.#browsers.release(page)));
    await this.#server?.close();
    const matches = (text, pattern) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text));
    const undeclared = logged.filter((text) => !this.#expected.some((pattern) => matches(text, pattern)));
    const missing = this.#expected.filter((pattern) => !logged.some((text) => matches(text, pattern)));
    return [...undeclared, ...missing.map((pattern) => `Declared, but never logged: ${pattern}`)];
  }
}
