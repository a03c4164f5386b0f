/** Deals something to one fighter, and reads the card in English as each player would. */

import { woundOf } from "../../../../../module/rules/combat/body.ts";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { readJson } from "../../../../../tools/project.js";
import { fighterWith, landOn, SUCCESS, weapon } from "../fight.js";

const ENGLISH = readJson("lang/en.json").KNACK;

/** A text or a value that is missing is an error. */
function english(source) {
  if (typeof source !== "object") return source.toString();
  const entry = source.key.split(".").reduce((tree, name) => tree[name], ENGLISH);
  const text = entry.other ? entry[source.values.count === 1 ? "one" : "other"] : entry;
  return text.replace(/{(\w+)}/g, (_, name) => english(source.values[name]));
}

/** Some lines of a card, to a reader who may know these actors. */
export function read(lines, known = ["attacker", "defender"]) {
  return lines
    .map(({ text, needs = [], guise }) => (needs.every((actor) => known.includes(actor)) ? text : guise))
    .filter(Boolean)
    .map(english);
}

export const impose = (id, more) => part("condition", { what: [id], ...more });
export const shield = weapon("shield", { kinds: ["shield"], size: "large", arms: ["left-arm"] });
export const wardingWith = (item) => ({ id: "warding", item, at: ["chest"] });

/** A body of Health alone, with 20 at most. */
export function health(value) {
  const location = { key: "health", kind: "health", name: "Health", from: 1, to: 20, value, max: 20 };
  return [{ ...location, natural: 0, magic: [], wound: woundOf(location) }];
}

/** A blow of the attacker's sword. */
export const blow = ({ sword, ...strike } = {}) => ({ weapon: weapon("sword", sword), ...strike });

/** Parts called "Effect", from an attacker who rolled 40 against 60%. Their `at` is the location that was chosen. */
export function dealOf(parts, { foe, deal, strike } = {}) {
  const roll = { value: 60, die: SUCCESS };
  return {
    foe: { actor: "attacker", siz: 13, str: 13, weapon: strike?.weapon, roll, ...foe },
    parts: parts.map((one) => ({ part: one, source: "Effect", location: one.at })),
    strike,
    ...deal,
  };
}

/** Lands parts on the defender. The `card` and its `steps` are as the GM reads them, and `seen` is as a stranger does. */
export async function befall(parts, options = {}) {
  const landing = await landOn(fighterWith(options.victim), dealOf(parts, options), options);
  return { ...landing, card: read(landing.lines), steps: read(landing.working), seen: read(landing.lines, []) };
}

/** The same, with a blow. */
export const struck = (options, parts = []) => befall(parts, { strike: blow(), ...options });
