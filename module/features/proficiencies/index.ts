/** Proficiencies: add a level to the dice, and meet a target. */

import { addressOf } from "../../core/abilities/ability.ts";
import type { Who } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import type { RollOptions } from "../../core/rolls/seams.ts";
import { rollByName } from "../../core/rolls/starting.ts";
import { integer } from "../../core/schema.ts";
import { setting } from "../../core/settings.ts";
import { registerMenu } from "../../core/windows/menus.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf } from "../../rules/names.ts";
import { HEALTH_PER_STAMINA } from "../../rules/proficiencies/health.ts";
import { AVERAGE_SCORE, DICE, NOTATIONS, type Dice, type Notation } from "../../rules/proficiencies/proficiencies.ts";
import { ABILITIES, toggleEffort } from "./abilities.ts";
import { requireSave } from "./attribute-rolls.ts";
import { attributesSetting, listedAttributes } from "./attributes.ts";
import { CHECKS } from "./checks.ts";
import { CONTESTS } from "./contests.ts";
import { FIGHTS } from "./fights.ts";
import { FORMS } from "./forms.ts";
import { ProficiencyModel } from "./item.ts";
import { MIGRATIONS } from "./migrations.ts";
import { PROFICIENCIES, proficienciesOf } from "./proficiencies.ts";
import { TEXTS } from "./texts.ts";

export { proficiencyText } from "./abilities.ts";
export { requireSave } from "./attribute-rolls.ts";
export { attributeOptions, attributes, type Attribute } from "./attributes.ts";
export { ProficiencyRoll } from "./checks.ts";
export { martialEditor } from "./martial-editor.ts";
export { levelFrom, ProficiencyModel, unmetRequirements } from "./item.ts";
export { PROFICIENCIES } from "./proficiencies.ts";
export { saveFields, saveProblem } from "./saves.ts";

const actorFields = () => ({
  attributes: new foundry.data.fields.TypedObjectField(integer(AVERAGE_SCORE, 0, LIMITS.score)),
});

declare module "../../core/documents/actor-model.ts" {
  interface ActorFields extends ReturnType<typeof actorFields> {}
}

declare module "../../core/settings.ts" {
  interface Settings {
    dice: Dice;
    notation: Notation;
    /** How many times Stamina. */
    health: number;
  }
}

function save(who: Who, attribute?: string, options?: RollOptions) {
  return rollByName(who, addressOf(requireSave(attribute)), options);
}

addFeature({
  ruleSet: Object.assign(PROFICIENCIES, {
    abilities: ABILITIES,
    checks: CHECKS,
    texts: TEXTS,
    contests: CONTESTS,
    forms: FORMS,
    fights: FIGHTS,
    initiative: () => setting("dice"),
  }),
  settings: {
    dice: { scope: "world", choices: DICE },
    notation: { scope: "user", choices: NOTATIONS },
    attributes: attributesSetting(),
    health: { scope: "world", range: { initial: HEALTH_PER_STAMINA, min: 1, max: 10 }, changesActors: true },
  },
  actorFields,
  migrations: MIGRATIONS,
  items: { proficiency: ProficiencyModel },
  // Effects can only change a score that is there.
  prepareBase({ system }) {
    system.attributes = {
      ...Object.fromEntries(listedAttributes().map(({ key }) => [key, AVERAGE_SCORE])),
      ...system.attributes,
    };
  },
  prepareFinal({ system: { attributes: scores } }) {
    for (const [key, score] of Object.entries(scores))
      scores[key] = Math.clamp(Math.round(score) || 0, 0, LIMITS.score);
  },
  rollData: (actor) => ({
    attributes: actor.system.attributes,
    get proficiencies() {
      return Object.fromEntries(proficienciesOf(actor).map(({ reference, strength }) => [keyOf(reference), strength]));
    },
  }),
  api: { save },
  sheet: { actions: { effort: (actor, { key }) => toggleEffort(actor, key) } },
  init: () => registerMenu("attributes", "list", async () => (await import("./attribute-editor.ts")).AttributeEditor),
});
