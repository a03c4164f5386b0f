import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../../shared/allowed-html.js";
import { applyDiff, deepClone, isPlain, throughJson } from "../../shared/objects.js";
import { track } from "./connection.js";
import { deprecated, isV14 } from "./strict.js";

export { deepClone, isNewerVersion, randomID } from "../../shared/objects.js";
export { throughJson as duplicate };

const UNSAFE_KEYS = ["__proto__", "constructor", "prototype"];

/** The same few paths, language keys above all, are asked for again and again. */
const stepsOf = new Map();

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  if (!stepsOf.has(path)) stepsOf.set(path, path.split("."));
  let at = object;
  for (const key of stepsOf.get(path)) {
    if (!at || typeof at !== "object" || !(key in at)) return undefined;
    at = at[key];
  }
  return at;
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.includes(key))) return false;
  const last = keys.pop();
  const holder = keys.reduce((at, key) => (key in at ? at[key] : (at[key] = {})), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function expandObject(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const path of Object.keys(value)) {
    const inner = expandObject(value[path]);
    if (path.includes(".") || UNSAFE_KEYS.includes(path)) setProperty(expanded, path, inner);
    else expanded[path] = inner;
  }
  return expanded;
}

export function flattenObject(object, prefix = "", flat = {}) {
  for (const [key, value] of Object.entries(object)) {
    if (isPlain(value) && !isEmpty(value)) flattenObject(value, `${prefix}${key}.`, flat);
    else flat[prefix + key] = value;
  }
  return flat;
}

export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  if (isV14() && "performDeletions" in options) deprecated("performDeletions", "applyOperators");
  const operate = options.performDeletions || (isV14() && options.applyOperators);
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (operate && /^[-=]=/.test(key)) applyDiff(target, { [key]: value });
      else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  const changes = expandObject(other);
  return merge(inplace ? original : deepClone(original), operate ? lowerOperators(changes) : changes, insertKeys);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return (Array.isArray(value) || isPlain(value)) && !Object.keys(value).length;
}

export function debounce(callback, delay) {
  let timer, finish;
  return function (...args) {
    clearTimeout(timer);
    finish?.();
    track(new Promise((resolve) => (finish = resolve)));
    timer = setTimeout(() => (finish(), callback.apply(this, args)), delay);
  };
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (letter) => ENTITIES[letter]);

export function cleanHTML(raw) {
  const template = Object.assign(document.createElement("template"), { innerHTML: raw });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    const allowed = [...ALLOWED_ATTRIBUTES["*"], ...(ALLOWED_ATTRIBUTES[element.localName] ?? [])];
    for (const { name, value } of [...element.attributes]) {
      const isAllowed = allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"));
      if (!isAllowed || (name === "href" && /^\s*javascript:/i.test(value))) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

export const readTextFromFile = (file) => track(file.text());

export function saveDataToFile(data, type, filename) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
}

/** Writes v14's operators as the `-=` and `==` keys that the stand-in uses inside, and warns of those keys in v14. */
export function lowerOperators(changes) {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (isV14() && /^[-=]=/.test(key)) deprecated(`the key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of the deletion key "${key}" must be null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlain(value) ? lowerOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection.`);
    return super.get(key);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(transform) {
    return this.contents.map(transform);
  }
  some(test) {
    return this.contents.some(test);
  }
  reduce(reducer, initial) {
    return this.contents.reduce(reducer, initial);
  }
  forEach(visit) {
    for (const entry of this) visit(entry);
  }
  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
