import { startTable } from "../../host/table.js";

const HARMLESS = /^(_|(constructor|browser|newPage|pages|isClosed)$)/;

/** Calls `changed` whenever a method is called that might leave something behind, such as a route or a script. */
function onChange(target, changed) {
  const methods = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(target));
  for (const [name, { value: method }] of Object.entries(methods)) {
    if (typeof method !== "function" || HARMLESS.test(name)) continue;
    target[name] = (...args) => (changed(), method.apply(target, args));
  }
}

/** Gives each page a new browser context, and closes it with the page. */
export function newBrowsers(browser) {
  return {
    open: async (options) => (await browser.newContext(options)).newPage(),
    close: (page) => page.context().close(),
  };
}

/**
 * One worker's browser contexts, kept between tests for their caches and their running process. Each use gets a new
 * tab, so no script state carries over, and empty storage. No two users share a context, and one that a test
 * has changed is closed.
 */
export class WarmBrowsers {
  #browser;
  #port = 0;
  #url;
  #setting;
  #spare = [];
  /** By context, `{ keeper, session }`. The keeper is an empty page of the table, which keeps the process alive. */
  #reusable = new WeakMap();

  constructor(browser) {
    this.#browser = browser;
  }

  /** Starts a new server, at the address of the last if it can, because a browser caches by address. */
  async startTable(options, contextOptions) {
    const start = (port) => startTable({ ...options, port, cache: true });
    const server = await start(this.#port).catch((error) => {
      if (error.code !== "EADDRINUSE") throw error;
      return start(0);
    });
    // Another folder has other files at the same addresses.
    const setting = JSON.stringify([server.url, server.system, contextOptions]);
    if (setting !== this.#setting) await Promise.all(this.#spare.splice(0).map((context) => context.close()));
    [this.#port, this.#url, this.#setting] = [server.port, server.url, setting];
    return server;
  }

  async open(options) {
    if (Object.keys(options).length) return newBrowsers(this.#browser).open(options);
    return (this.#spare.pop() ?? (await this.#warmUp())).newPage();
  }

  async close(page) {
    const context = page.context();
    if (!this.#reusable.has(context)) return context.close();
    const { keeper, session } = this.#reusable.get(context);
    await Promise.all(context.pages().map((open) => open !== keeper && open.close()));
    await session.send("Storage.clearDataForOrigin", { origin: new URL(this.#url).origin, storageTypes: "all" });
    this.#spare.push(context);
  }

  async #warmUp() {
    const context = await this.#browser.newContext();
    const keeper = await context.newPage();
    await keeper.goto(`${this.#url}empty.html`);
    this.#reusable.set(context, { keeper, session: await context.newCDPSession(keeper) });
    for (const target of [context, context.clock]) onChange(target, () => this.#reusable.delete(context));
    return context;
  }
}
