import { setTimeout as sleep } from "node:timers/promises";

const matches = (write, filter) =>
  typeof filter === "function" ? filter(write) : Object.entries(filter).every(([key, value]) => write[key] === value);

/**
 * Trouble between clients and server, for tests. A filter is a predicate on a write, or some of its fields:
 * `{ user: "player1", action: "create", documentName: "ChatMessage" }`.
 */
export class Faults {
  #rules = new Set();
  /** The writes that `refuse` has turned down. */
  refused = new Set();

  #add(filter, act) {
    const rule = { filter, act };
    this.#rules.add(rule);
    return () => void this.#rules.delete(rule);
  }

  /** Keeps matching writes, and whatever their sender writes after them, waiting until `release()`. */
  hold(filter = {}) {
    let open, arrive;
    const gate = new Promise((resolve) => (open = resolve));
    const arrived = new Promise((resolve) => (arrive = resolve));
    const stop = this.#add(filter, (write) => (arrive(write), gate));
    return { arrived, release: () => (stop(), open()) };
  }

  /** Slows matching writes. Returns a function that ends the fault. */
  delay(milliseconds, filter = {}) {
    return this.#add(filter, () => sleep(milliseconds));
  }

  /** Turns down the next matching writes. Returns a function that ends the fault. */
  refuse(filter = {}, { times = 1 } = {}) {
    const stop = this.#add(filter, (write) => {
      if (--times === 0) stop();
      this.refused.add(write);
      throw new Error("The server refused this write.");
    });
    return stop;
  }

  async pass(write) {
    for (const { filter, act } of this.#rules) if (matches(write, filter)) await act(write);
  }
}
