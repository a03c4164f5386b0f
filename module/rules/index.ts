/** The public rules, also offered as `game.knack.rules`. */
export { experienceModifier, luckPoints } from "./characteristics.ts";
export { gradeSkill } from "./grades.ts";
export { levelOfSuccess, swapDigits } from "./levels.ts";
export { differentialOdds, opposedOdds, resolveDifferential, resolveOpposed } from "./opposed.ts";
export { proficiencyChance, proficiencyModifier } from "./proficiencies.ts";
export { competence } from "./skills.ts";
