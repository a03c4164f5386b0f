import { inPlay } from "../../core/features.ts";
import type { Guard, Moves } from "../../core/fight-rules.ts";
import { requireOneOf } from "../../core/refusal.ts";
import { t } from "../../core/text.ts";
import { isThrowable } from "../../rules/combat/arms.ts";
import type { ConditionId } from "../../rules/combat/conditions.ts";
import { oddsOfCheck, wisestGuard } from "../../rules/proficiencies/blow-odds.ts";
import type { ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { proficiencyText } from "./abilities.ts";
import type { ProficiencyModel } from "./item.ts";
import { isUsable, PROFICIENCIES, type Proficiency } from "./proficiencies.ts";
import { knownMartial } from "./martial-editor.ts";
import { FIGHTS } from "./fights.ts";
import { martialNamed, martialOf } from "./martial.ts";
import { tell } from "./fight-telling.ts";

type ProficiencyMoves = Moves<Proficiency, ProficiencyCheck>;

const odds: ProficiencyMoves["odds"] = (strike, { check, die }, guard, locations) => {
  if (!check) throw new RangeError("An attack with a proficiency is always rolled.");
  return oddsOfCheck(check, die, strike, guard && (guard.value ?? 0), locations);
};

function conditionText(id: ConditionId): string {
  if (game.i18n.has(`KNACK.Condition.${id}.simply`)) return t(`Condition.${id}.simply`);
  return FIGHTS.conditions.includes(id) ? t(`Condition.${id}.does`) : "";
}

/** `known` are the world's martial proficiencies, which whoever lacks them tries at level 0. */
function movesWith(known: readonly ProficiencyModel[]): ProficiencyMoves {
  const guarding = (id: string, ability: Proficiency) => ({ id, ability, situation: { stance: "defence" as const } });
  return {
    terms: ["approach"],
    isFighter: (actor) => martialOf(actor).some(({ level }) => level > 0),
    styleFor({ actor }, { stats }) {
      const ability = martialNamed(actor, stats.proficiency, known);
      const { label, level, key } = ability;
      const untrained = key ? t("Fight.untrained", { ability: label }) : label;
      const details = [level ? `${label} ${proficiencyText(ability)}` : untrained];
      return { ability, details, isTrained: level > 0, traits: [] };
    },
    approaches: ({ stats }) => (isThrowable(stats) ? ["throw"] : []),
    swing: ({ fighter, arm, terms }, { strike, setting: plain }) => ({
      ability: martialNamed(fighter.actor, arm.stats.proficiency, known),
      situation: { stance: requireOneOf(terms.stance || "attack", ["attack"] as const) },
      strike: { ...strike, weapon: { ...strike.weapon, modifier: "", size: "" } },
      setting: plain,
    }),
    guards({ actor }, _, parriers) {
      const parries = parriers.map(({ arm, weapon }): Guard<Proficiency> => {
        return { ...guarding(arm.id, martialNamed(actor, arm.stats.proficiency, known)), way: "parry", weapon };
      });
      const own = martialOf(actor).filter(({ definition }) => definition.stance === "defence");
      const dodges = (own.length ? own : [martialNamed(actor, "dodging", known)])
        .toSorted((a, b) => b.strength - a.strength)
        .map((ability): Guard<Proficiency> => ({
          ...guarding(ability.reference, ability),
          way: "evade",
          verb: "dodge",
        }));
      return [...parries, ...dodges].filter(({ ability }) => isUsable(ability));
    },
    odds,
    wisest: wisestGuard,
    tell,
    conditionText,
  };
}

/** A world that has hidden the rule set still draws its old cards, which needs no compendium. */
export async function movesNow(): Promise<ProficiencyMoves> {
  return movesWith(inPlay(PROFICIENCIES) ? await knownMartial() : []);
}
