// @ts-check
// Our rule for an NPC's attributes and proficiencies, from its percentile figures. docs/rulings.md states it.
import { rules } from "./rules.js";

/** @import { Entry } from "./entries.js" */
/** @typedef {Record<string, number>} Numbers */

const { answersTo, damageModifier, meanOf, namesIn, needDamage, titleOf } = rules;

/** The average of a Damage Modifier of +1d6, rounded down. People stay below it. */
const GREAT = 3;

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
  unarmed: "Boxing",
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
 * The rating of the best Combat Style that lists a weapon.
 * @param {Entry} weapon
 * @param {Entry[]} styles
 * @param {Numbers} ratings By key.
 */
function ratingWith({ name, system }, styles, ratings) {
  const isListed = (/** @type {string} */ listed) => answersTo({ ...system, storedLabel: name }, listed);
  const listing = styles.filter((style) => namesIn(style.system.weapons).some(isListed));
  if (!listing.length) throw new Error(`None of its holder's Combat Styles lists "${name}".`);
  return Math.max(...listing.map((style) => ratings[style.system.key]));
}

/**
 * A proficiency's blow adds no Damage Modifier, so a great beast has the average of its own as a perk.
 * @param {Numbers} characteristics
 */
export function bulkOf({ str, siz }) {
  const amount = Math.floor(meanOf(needDamage(damageModifier(str + siz))));
  return amount >= GREAT ? [{ level: 1, does: "damage", amount, text: "" }] : [];
}

/**
 * A proficiency for each skill that has a counterpart, and for each weapon.
 * @param {Numbers} ratings By key.
 * @param {Entry[]} items
 * @returns {Entry[]}
 */
export function proficienciesFor(ratings, items) {
  const styles = items.filter(({ type }) => type === "combatStyle");
  const weapons = items.filter(({ type }) => type === "weapon");
  const rated = [
    ...Object.entries(COUNTERPARTS).flatMap(([key, name]) => (key in ratings ? { name, rating: ratings[key] } : [])),
    ...weapons.map((weapon) => ({
      name: titleOf(weapon.system.proficiency),
      rating: ratingWith(weapon, styles, ratings),
    })),
  ];
  // Of several for one proficiency, the last and best is kept.
  const levels = new Map(rated.sort((a, b) => a.rating - b.rating).map(({ name, rating }) => [name, levelFor(rating)]));
  return [...levels].map(([name, level]) => ({ name, level }));
}
