import { DataField } from "../data/fields.js";
import { Hooks } from "./hooks.js";
import { deprecated, isV14, refuse } from "./strict.js";
import { deepClone } from "./utils.js";

export const OLD_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

export class ClientSettings {
  settings = new Map();
  menus = new Map();

  register(namespace, key, data) {
    const id = `${namespace}.${key}`;
    const setting = { scope: "client", ...data, id, namespace, key };
    if (data.type instanceof DataField) setting.default ??= data.type.getInitialValue({});
    this.settings.set(id, setting);
  }

  registerMenu(namespace, key, data) {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu needs an application class as its type.");
    }
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key });
  }

  get(namespace, key) {
    if (isV14() && `${namespace}.${key}` === "core.rollMode") {
      deprecated("the setting core.rollMode", "core.messageMode");
      return OLD_MODES[this.get("core", "messageMode")];
    }
    const setting = this.#find(namespace, key);
    const json = setting.scope === "client" ? localStorage.getItem(setting.id) : this.#stored(setting)?.value;
    const value = json == null ? deepClone(setting.default) : JSON.parse(json);
    if (setting.type instanceof DataField) return setting.type.initialize(value);
    return [String, Number, Boolean].includes(setting.type) && value != null ? setting.type(value) : value;
  }

  async set(namespace, key, value, options) {
    const setting = this.#find(namespace, key);
    if (setting.type instanceof DataField) {
      value = setting.type.clean(deepClone(value));
      const failure = setting.type.validate(value);
      if (failure) throw failure.asError();
    }
    const json = JSON.stringify(value);
    if (setting.scope === "client") {
      if (localStorage.getItem(setting.id) === json) return value;
      localStorage.setItem(setting.id, json);
      setting.onChange?.(this.get(namespace, key));
      Hooks.callAll("clientSettingChanged", setting.id, value, {});
      return value;
    }
    if (!game.ready) throw new Error("A world or user setting cannot be set before the game is ready.");
    const stored = this.#stored(setting);
    const user = setting.scope === "user" ? game.user.id : null;
    await (stored?.update({ value: json }, options) ??
      CONFIG.Setting.documentClass.create({ key: setting.id, value: json, user }, options));
    return value;
  }

  #find(namespace, key) {
    return (
      this.settings.get(`${namespace}.${key}`) ?? refuse(`"${namespace}.${key}" is not a registered game setting.`)
    );
  }

  #stored({ id, scope }) {
    const user = scope === "user" ? game.userId : null;
    return game.collections.get("Setting").find((stored) => stored.key === id && stored.user === user);
  }
}
