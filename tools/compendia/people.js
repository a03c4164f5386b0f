// @ts-check
// One entry of packs/people.yaml makes an actor at each competence.
import { levelFor } from "./proficiencies.js";

/** @import { Entry } from "./entries.js" */

/** The rating of what a person is best at. Each lies in the band of that name. */
const COMPETENCES = { Competent: 45, Proficient: 65, Expert: 85 };

/** What they are only fair at is this much lower. */
const FAIR = 15;

/**
 * @param {Entry} entry
 * @returns {Entry[]}
 */
export function competencesOf({ name, best, fair, proficiencies = [], items, kits, ...person }) {
  return Object.entries(COMPETENCES).map(([competence, rating], index) => {
    const rated = (/** @type {string[]} */ labels, /** @type {number} */ value) =>
      labels.map((label) => [label, value]);
    const trades = proficiencies.map((/** @type {string} */ trade) => ({ name: trade, level: levelFor(rating) }));
    return {
      ...person,
      name: `${name} (${competence})`,
      goesBy: name,
      ratings: Object.fromEntries([...rated(best, rating), ...rated(fair, rating - FAIR)]),
      items: { ...items, ...kits[index], proficiencies: trades },
    };
  });
}
