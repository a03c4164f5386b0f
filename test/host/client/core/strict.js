/** What the server said on joining: seat, generation, manifest and stored world. */
export const session = {};

export const isV14 = () => session.generation >= 14;

/** Logs as well as throws, so that a `catch` in the system cannot hide the mistake from a test. */
export function refuse(message) {
  const error = new Error(`Stand-in: ${message}`);
  console.error(error.message);
  throw error;
}

export function deprecated(what, instead) {
  console.warn(`Deprecated: ${what}. Use ${instead} instead.`);
}

/** Names that the language, Handlebars and test tools probe on any object. */
const PROBES = ["then", "toJSON", "toHTML", "nodeType", "length"];

/** Makes reading an unknown member throw, except those that may be `absent` in Foundry too. */
export function strict(name, target, absent = []) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      const isPrototype = Object.hasOwn(receiver, "constructor");
      if (isPrototype || PROBES.includes(key) || absent.includes(key)) return undefined;
      return refuse(`${name ?? receiver.constructor.name}.${key} is unknown in v${session.generation}.`);
    },
  });
}

/** The same for every instance of a class and its subclasses. */
export function strictInstances(cls, absent) {
  Object.setPrototypeOf(cls.prototype, strict(null, Object.create(Object.getPrototypeOf(cls.prototype)), absent));
}

/** A tree of plain objects, strict at every level. */
export function namespace(name, members) {
  const entries = Object.entries(members).map(([key, value]) => {
    const isBranch = value?.constructor === Object;
    return [key, isBranch ? namespace(`${name}.${key}`, value) : value];
  });
  return strict(name, Object.fromEntries(entries));
}
