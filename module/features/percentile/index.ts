/** Percentile skills: roll d100 at or under a rating. */

import { addFeature } from "../../core/features.ts";
import { each, integer } from "../../core/schema.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf } from "../../rules/names.ts";
import { CHARACTERISTICS, initiativeBonus } from "../../rules/percentile/characteristics.ts";
import { METHODS, type Method } from "../../rules/percentile/grades.ts";
import { STANDARD_KEYS } from "../../rules/percentile/skills.ts";
import { AVERAGE_SCORE } from "../../rules/proficiencies/proficiencies.ts";
import { ABILITIES } from "./abilities.ts";
import { CHECKS } from "./checks.ts";
import { CONTESTS } from "./contests.ts";
import { FIGHTS } from "./fights.ts";
import { FORMS } from "./forms.ts";
import { ITEMS, training } from "./items.ts";
import { MIGRATIONS } from "./migrations.ts";
import { PERCENTILE, skillsOf } from "./skills.ts";
import { TEXTS } from "./texts.ts";

export { CombatStyleModel, PassionModel } from "./items.ts";
export { skillNamed } from "./migrations.ts";
export { extendSkills, isCombatStyle, PERCENTILE, skillsAmong, skillsOf, type Skill } from "./skills.ts";
export { digits } from "./texts.ts";

const { SchemaField } = foundry.data.fields;

const actorFields = () => ({
  characteristics: new SchemaField(each(CHARACTERISTICS, () => integer(AVERAGE_SCORE, 0, LIMITS.score))),
  skills: new SchemaField(each(STANDARD_KEYS, () => new SchemaField({ training: training() }))),
});

declare module "../../core/documents/actor-model.ts" {
  interface ActorFields extends ReturnType<typeof actorFields> {}
}

declare module "../../core/settings.ts" {
  interface Settings {
    method: Method;
    retries: "offered" | "allowed" | "never";
  }
}

addFeature({
  ruleSet: Object.assign(PERCENTILE, {
    abilities: ABILITIES,
    checks: CHECKS,
    texts: TEXTS,
    contests: CONTESTS,
    forms: FORMS,
    fights: FIGHTS,
    initiative: (actor?: Actor) => (actor ? "1d10 + @initiative" : "1d10"),
  }),
  settings: {
    method: { scope: "world", choices: METHODS },
    retries: { scope: "world", choices: ["offered", "allowed", "never"] },
  },
  actorFields,
  migrations: MIGRATIONS,
  items: ITEMS,
  prepareFinal({ system: { characteristics } }) {
    for (const key of CHARACTERISTICS)
      characteristics[key] = Math.clamp(Math.round(characteristics[key]) || 0, 0, LIMITS.score);
  },
  rollData: (actor) => ({
    characteristics: actor.system.characteristics,
    initiative: initiativeBonus(actor.system.characteristics),
    get skills() {
      return Object.fromEntries(skillsOf(actor).map(({ reference, rating }) => [keyOf(reference), rating]));
    },
  }),
});
