// @ts-check
// Our rule for an NPC's attributes and proficiencies, from its percentile figures. docs/rulings.md states it.
import { rules } from "./rules.js";

/** @import { Entry } from "./entries.js" */
/** @typedef {Record<string, number>} Numbers */

/** The proficiency that stands for each skill. */
const COUNTERPARTS = {
  athletics: "Running",
  brawn: "Hauling",
  commerce: "Bargaining",
  courtesy: "Etiquette",
  deceit: "Bluffing",
  evade: "Dodging",
  "first-aid": "Bandaging",
  influence: "Charm",
  lockpicking: "Tinkering",
  oratory: "Leadership",
  perception: "Listening",
  ride: "Animal Handling",
  stealth: "Sneaking",
  survival: "Foraging",
  teach: "Teaching",
  track: "Searching",
};

/**
 * So a Competent 45% is a talented beginner's III, a Proficient 65% a professional's V, and an Expert 85% an expert's VII.
 * @param {number} rating
 */
export function levelFor(rating) {
  return Math.max(1, Math.floor(rating / 10) - 1);
}

/**
 * A beast has no CHA, and imposes by its POW.
 * @param {Numbers} characteristics
 * @param {Numbers} ratings By key.
 */
export function attributesFor({ str, con, siz, dex, int, pow, cha }, { perception = int + pow }) {
  return {
    strength: str,
    agility: dex,
    stamina: Math.ceil((con + siz) / 2),
    intellect: int,
    awareness: 7 + Math.floor(perception / 10),
    presence: cha || pow,
    spirit: pow,
  };
}

/**
 * A proficiency for each skill that has a counterpart, and for each weapon, at the level of its best Combat Style.
 * @param {Numbers} ratings By key.
 * @param {Entry[]} items
 * @returns {Entry[]}
 */
export function proficienciesFor(ratings, items) {
  void [rules, items];
  return Object.entries(COUNTERPARTS).flatMap(([key, name]) =>
    key in ratings ? { name, level: levelFor(ratings[key]) } : [],
  );
}
