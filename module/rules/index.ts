/** The public rules, also offered as `game.knack.rules`. */
export { experienceModifier, luckPoints } from "./percentile/characteristics.ts";
export { gradeSkill } from "./percentile/grades.ts";
export { levelOfSuccess, swapDigits } from "./levels.ts";
export { differentialOdds, opposedOdds, resolveDifferential, resolveOpposed } from "./contests/opposed.ts";
export { attributeModifier, proficiencyChance, proficiencyModifier } from "./proficiencies/proficiencies.ts";
export { competence } from "./percentile/skills.ts";
export { damageModifier, healingRate, hitPoints, woundLevel } from "./combat/figures.ts";
export { resolveBlow } from "./combat/blow.ts";
export { exchangeOdds } from "./combat/odds.ts";
export { naturalHealing } from "./recovery/healing.ts";
export { taskOdds } from "./tasks/odds.ts";
