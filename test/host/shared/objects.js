/** Plain-data helpers that the server and the client share. */

export function isPlain(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export function randomID(length = 16) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % 62]).join("");
}

export const isId = (value) => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

/** Sets and models are returned as they are, not copied. */
export function deepClone(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy;
}

/** Applies a diff in place. Objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyDiff(target, diff) {
  for (const [key, value] of Object.entries(diff)) {
    if (key.endsWith("__proto__")) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isPlain(value)) target[key] = applyDiff(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The data of an unlinked token's actor: its base actor under the token's delta. Embedded entries replace whole. */
export function applyDelta(base, delta) {
  const { items = [], effects = [], ...changes } = delta ?? {};
  const actor = applyDiff(deepClone(base), changes);
  for (const [name, records] of Object.entries({ items, effects })) {
    const merged = new Map([...(actor[name] ?? []), ...deepClone(records)].map((record) => [record._id, record]));
    actor[name] = [...merged.values()].filter((record) => !record._tombstone);
  }
  return actor;
}

const VERSION_ORDER = new Intl.Collator("en", { numeric: true });

export function isNewerVersion(version, other) {
  return VERSION_ORDER.compare(String(version), String(other)) > 0;
}
