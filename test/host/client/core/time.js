import { Hooks } from "./hooks.js";
import { session, strictInstances } from "./strict.js";

export class GameTime {
  #offset = session.serverTime - performance.now();
  #worldTime = game.settings.get("core", "time");

  get serverTime() {
    return Math.round(this.#offset + performance.now());
  }
  get worldTime() {
    return this.#worldTime;
  }
  /** The sum is made here, so two advances that are not awaited in turn count as one. */
  advance(seconds, options) {
    return this.set(this.worldTime + seconds, options);
  }
  set(time, options) {
    return game.settings.set("core", "time", time, options);
  }
  onUpdateWorldTime(time, options, userId) {
    const delta = time - this.worldTime;
    this.#worldTime = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
  }
}

strictInstances(GameTime);
