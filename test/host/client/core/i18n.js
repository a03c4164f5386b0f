import { getProperty, mergeObject } from "./utils.js";
import { statusNames } from "./statuses.js";
import { refuse, session } from "./strict.js";

const LONG = new URLSearchParams(location.search).has("long");

async function translationsOf(language) {
  const files = (session.manifest.languages ?? []).filter(({ lang }) => lang === language);
  const parts = files.map(async ({ path }) => (await fetch(`systems/${session.manifest.id}/${path}`)).json());
  return (await Promise.all(parts)).reduce((all, part) => mergeObject(all, part), statusNames());
}

function textIn(texts, key) {
  const text = getProperty(texts, key);
  return typeof text === "string" ? text : undefined;
}

/** Core's own keys differ between versions, so only the statuses' are offered: a system ships the words it needs. */
export class Localization {
  lang = "en";
  translations = statusNames();
  /** English, for whatever another language lacks. */
  _fallback = {};

  /** The language is this client's setting. No other's file is fetched, but for English. */
  async load() {
    this.lang = document.documentElement.lang = game.settings.get("core", "language");
    [this.translations, this._fallback] = await Promise.all([
      translationsOf(this.lang),
      this.lang === "en" ? {} : translationsOf("en"),
    ]);
  }

  has(key, fallback = true) {
    return (textIn(this.translations, key) ?? (fallback ? textIn(this._fallback, key) : undefined)) !== undefined;
  }

  localize(key) {
    if (typeof key !== "string") refuse(`localize was given ${key} for a key.`);
    const text = textIn(this.translations, key) ?? textIn(this._fallback, key);
    if (text !== undefined) {
      return LONG ? `${text} ${"lång ".repeat(text.length).slice(0, Math.ceil(text.length * 0.4) - 1)}`.trim() : text;
    }
    // Text that is already translated passes through, as it does in Foundry.
    const isKey = /^[A-Z]{3,}\.\S+$/.test(key) || new RegExp(`^${session.manifest.id}\\.\\S+$`, "i").test(key);
    return isKey ? refuse(`the language key "${key}" is missing.`) : key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      return data[name] === undefined ? refuse(`"${key}" was given no {${name}}.`) : data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    const visit = (field, path) => {
      for (const prefix of prefixes) {
        for (const part of ["label", "hint"]) {
          const key = [prefix, "FIELDS", ...path, part].join(".");
          if (game.i18n.has(key)) field[part] = game.i18n.localize(key);
        }
      }
      for (const [name, inner] of Object.entries(field.fields ?? {})) visit(inner, [...path, name]);
      if (field.element) visit(field.element, [...path, "element"]);
    };
    visit(model.schema, []);
  }
}
