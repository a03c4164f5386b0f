/** Profiles and line-ups, with the compendia's weapons and Special Effects. */

import { HEALTH } from "../../../module/rules/combat/body.ts";
import { needDamage } from "../../../module/rules/combat/damage.ts";
import { documentsOf } from "../../../tools/documents.js";
import { bodyWith } from "../rules/combat/fighters.js";

export const EFFECTS = documentsOf("special-effects").map(({ name, system }) => ({
  ...{ offensive: false, defensive: false, requires: "", stackable: false, kinds: [], criticalKinds: [], parts: [] },
  ...system,
  source: name,
}));

const USUAL_STATS = {
  ...{ kind: "melee", hands: 1, traits: [], armour: 0, hitPoints: 0, location: "", isStowed: false },
  ...{ load: 0, magazine: 1, ammunition: 0, impaleSize: "" },
};

function weaponNamed(name, isStowed) {
  const { system } = documentsOf("weapons").find((weapon) => weapon.name === name);
  return { id: name, name, hasItem: true, stats: { ...USUAL_STATS, ...system, isStowed } };
}

function wielded({ id, stats: { kind, traits, size, damage, load, hitPoints, impaleSize } }) {
  const kinds = [...new Set([kind === "ranged" ? kind : "melee", kind, ...traits])];
  const isBreakable = hitPoints > 0;
  return {
    item: id,
    name: id,
    kinds,
    size,
    damage,
    modifier: "",
    magic: [],
    load,
    isBreakable,
    impaleSize: impaleSize || size,
  };
}

const PLAIN_CHECK = { parts: [], attempt: 1 };

export function skillCheck(rating) {
  return { ...PLAIN_CHECK, rules: "percentile", rating, caps: [], standing: [], harder: 0, method: "scaling" };
}

/** Each 2 points of margin add 1 to the damage. */
export function proficiencyCheck(level, stance) {
  const marginEffects = [{ over: 2, every: true, does: "damage", amount: 1, text: "" }];
  const terms = { modifier: 0, target: 10, dice: "1d20", results: [], perks: [], marginEffects };
  return { ...PLAIN_CHECK, ...terms, rules: "proficiency", category: "martial", level, stance };
}

export function healthOf(max, natural = 0) {
  const location = { key: HEALTH, kind: HEALTH, name: HEALTH, from: 1, to: 20, wound: "none", magic: [] };
  return [{ ...location, max, value: max, natural, armour: natural }];
}

export function bodyIn(armour, changes = {}) {
  return bodyWith(changes).map((location) => ({ ...location, natural: armour, armour }));
}

/** `skill` is a percentage or, with proficiencies, ten times a level. Whatever else is given replaces the usual. */
export function profileWith({
  rules = "percentile",
  skill = 60,
  held = ["Shortsword", "Viking Shield"],
  stowed = [],
  ways = ["parry", "evade"],
  ...rest
} = {}) {
  const takesPoints = rules === "percentile";
  const prowess = (stance) => ({
    check: takesPoints ? skillCheck(skill) : proficiencyCheck(skill / 10, stance),
    skill: "combat-style",
    traits: [],
  });
  const weapons = [...held.map((name) => weaponNamed(name, false)), ...stowed.map((name) => weaponNamed(name, true))];
  const guards = () =>
    [
      ...weapons.map((weapon) => ({ ...prowess("defence"), id: weapon.id, way: "parry", weapon: wielded(weapon) })),
      { ...prowess("defence"), id: "evade", way: "evade", falls: takesPoints },
    ].filter(({ way }) => ways.includes(way));
  return {
    ...{ siz: 12, str: 12, con: 13, healingRate: 3, actionPoints: 2, tiebreak: 0 },
    body: takesPoints ? bodyIn(1) : healthOf(20, 1),
    traits: {},
    conditions: [],
    tiredness: { levels: [], rested: 0 },
    initiative: needDamage("1d10"),
    hands: ["right-arm", "left-arm"],
    weapons,
    gear: {},
    swings: weapons.map((weapon) => ({
      ...prowess("attack"),
      strike: { weapon: wielded(weapon) },
      extras: [],
      takesPoints,
    })),
    guards: [false, true].map((isShot) => ({ rules, isShot, ways: guards() })),
    skills: ["athletics", "brawn", "endurance", "evade", "willpower", "combat-style"].map((key) => ({
      check: skillCheck(50),
      skill: key,
      traits: [],
    })),
    ...rest,
  };
}

/** Each profile is a troop of its own. */
export function lineUpOf(party, foes, changes = {}) {
  const entrants = [party, foes]
    .flatMap((profiles, side) => profiles.map((profile) => ({ side, profile })))
    .map((entrant, index) => ({ ...entrant, id: `fighter ${index}`, troop: index }));
  const countsPoints = entrants.some(({ profile }) => profile.swings.some(({ takesPoints }) => takesPoints));
  return { entrants, effects: EFFECTS, time: 0, countsPoints, hasFatigue: countsPoints, ...changes };
}
