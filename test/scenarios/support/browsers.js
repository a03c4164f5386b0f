import { startTable } from "../../host/table.js";

const HARMLESS = /^(_|(constructor|browser|newPage|pages|isClosed)$)/;
/** What these do to a tab ends with its document, or is undone by `empty`. */
const HARMLESS_IN_TAB =
  /^(_|getBy|evaluate|waitFor|(constructor|context|isClosed|url|locator|frames|mainFrame|goto|reload|viewportSize)$)/;

/** Calls `changed` whenever a method is called that might leave something behind, such as a route or a script. */
function onChange(target, changed, harmless = HARMLESS) {
  const methods = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(target));
  for (const [name, { value: method }] of Object.entries(methods)) {
    if (typeof method !== "function" || harmless.test(name)) continue;
    target[name] = (...args) => (changed(), method.apply(target, args));
  }
}

/** Runs on a page, and stops it for much less than a navigation costs. */
function halt() {
  globalThis.standIn?.hangUp();
  // This drops every element and every listener.
  document.open().close();
  for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
  window.name = "";
  sessionStorage.clear();
}

/** Leaves a tab blank and still, until its next user loads a new document in it. */
async function empty(tab, ownListeners) {
  for (const name of tab.eventNames()) {
    for (const listener of tab.listeners(name)) if (!ownListeners.includes(listener)) tab.off(name, listener);
  }
  await tab.evaluate(halt);
  await tab.mouse.move(0, 0);
}

/** Gives each page a new browser context, and closes it with the page. */
export function newBrowsers(browser) {
  return {
    open: async (options) => (await browser.newContext(options)).newPage(),
    close: (page) => page.context().close(),
    release: (page) => page.context().close(),
  };
}

/**
 * One worker's browser contexts, kept between tests for their caches and their running process. Each use gets a new
 * document, so no script state carries over, and empty storage. No two users share a context, and a context or a tab
 * that a test has changed is closed.
 */
export class WarmBrowsers {
  #browser;
  #port = 0;
  #url;
  #setting;
  #spare = [];
  /** By context, `{ keeper, session }`. The keeper is an empty page of the table, which keeps the process alive. */
  #reusable = new WeakMap();
  /** By tab that is unchanged, the listeners that it began with. */
  #tabs = new WeakMap();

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
    const context = this.#spare.pop() ?? (await this.#warmUp());
    return context.pages().find((tab) => this.#tabs.has(tab)) ?? this.#newTab(context);
  }

  close(page) {
    this.#tabs.delete(page);
    return this.release(page);
  }

  /** Takes back a page that its test has finished with. */
  async release(page) {
    const context = page.context();
    if (!this.#reusable.has(context)) return context.close();
    const { keeper, session } = this.#reusable.get(context);
    const kept = this.#tabs.has(page) && !page.isClosed() ? page : undefined;
    await Promise.all(context.pages().map((open) => open !== keeper && open !== kept && open.close()));
    if (kept) await empty(kept, this.#tabs.get(kept));
    await session.send("Storage.clearDataForOrigin", { origin: new URL(this.#url).origin, storageTypes: "all" });
    this.#spare.push(context);
  }

  async #newTab(context) {
    const tab = await context.newPage();
    const changed = () => this.#tabs.delete(tab);
    this.#tabs.set(
      tab,
      tab.eventNames().flatMap((name) => tab.listeners(name)),
    );
    onChange(tab, changed, HARMLESS_IN_TAB);
    for (const device of [tab.keyboard, tab.mouse]) onChange(device, changed, /^(?!down$)/);
    return tab;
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
