/** How an exchange went, in words. Whatever goes by a margin is only for those who know both rolls' numbers. */

import type { Seen } from "../../core/fight-rules.ts";
import { t, translated } from "../../core/text.ts";
import { ATTACKER, type Defence, type Exchange } from "../../rules/combat/exchange.ts";
import { earnedEffects } from "../../rules/proficiencies/benefits.ts";
import type { ProficiencyCheck } from "../../rules/proficiencies/check.ts";
import { benefitText } from "./texts.ts";
import { totalOf } from "./fights.ts";

type Roll = Seen<ProficiencyCheck>;

/** The margin effects that are left to the table. Their owner is told of them, if not always how often over. */
function leftToTable({ check, isKnown }: Roll, margin: number, isMarginKnown: boolean): string[] {
  const earned = isKnown && check ? earnedEffects(check.marginEffects, margin).filter(({ does }) => !does) : [];
  return earned.flatMap((effect) => benefitText(isMarginKnown ? effect : { ...effect, times: 1 }) || []);
}

export function tell({ force, levels }: Exchange, attack: Roll, way: Defence, defence: Roll): string[] {
  const isMarginKnown = attack.isKnown && (way === "none" || defence.isKnown);
  if (force) {
    const { margin } = force;
    const hit = isMarginKnown ? t("Fight.hitsBy", { margin }) : t("Fight.hits");
    return [hit, ...leftToTable(attack, margin, isMarginKnown)];
  }
  const miss = { parry: t("Fight.parried"), evade: t("Fight.dodged"), none: t("Fight.missed") };
  const consequence = attack.isKnown && attack.check?.consequence;
  const lead = (totalOf(defence) ?? 0) - (totalOf(attack) ?? 0);
  return [
    levels[ATTACKER] === "fumble" ? miss.none : miss[way],
    ...(consequence ? [translated("text", consequence)] : []),
    ...(way === "evade" ? leftToTable(defence, lead, isMarginKnown) : []),
  ];
}
