/** The skill that a weapon is used with. */

import { best } from "../../core/abilities/ability.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import type { Contender, Style } from "../../core/fight-rules.ts";
import { asPhrase, t } from "../../core/text.ts";
import { answersTo, namesIn } from "../../rules/building/arming.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { CombatStyleModel } from "./items.ts";
import { isCombatStyle, skillsOf, type Skill } from "./skills.ts";

/** The plain Combat Style skill lists nothing. Whoever has trained it, as a quick NPC has, did so with what they carry. */
function lists({ item, key, training }: Skill, { stats, name }: Arm): boolean {
  const [style] = modelsOf(CombatStyleModel, item ? [item] : []);
  if (!style) return !item && key === "combat-style" && training > 0 && stats.key !== "unarmed";
  const { kind, family, hands, isStowed } = stats;
  // The list has to mean the same to every reader.
  const storedLabel = asPhrase(name).text ?? stats.key;
  return namesIn(style.weapons).some((listed) =>
    answersTo({ key: stats.key, storedLabel, kind, family, hands, isStowed }, listed),
  );
}

export function isFighter(actor: Actor): boolean {
  const arts = skillsOf(actor).filter((skill) => isCombatStyle(skill) || skill.id === "unarmed");
  return arts.some(({ item, training }) => item ?? training > 0);
}

export interface Schooling extends Pick<Style<Skill>, "ability" | "traits"> {
  /** The weapon is in none of the actor's styles, and so a grade harder. */
  isUnfamiliar: boolean;
}

/** The body's own weapons use Unarmed, or a better style that lists them. */
export function styleFor({ actor, traits: ownTraits }: Contender, arm: Arm): Style<Skill> & Schooling {
  const { key, kind, size } = arm.stats;
  const skills = skillsOf(actor);
  const own = key === "trample" ? "athletics" : kind === "natural" && "unarmed";
  const familiar = best(skills.filter((skill) => skill.id === own || lists(skill, arm)));
  const ability = familiar ?? best(skills.filter(isCombatStyle));
  if (!ability) throw new Error("Everyone has a Combat Style.");
  const [style] = modelsOf(CombatStyleModel, familiar?.item ? [familiar.item] : []);
  const traits = [...ownTraits, ...(style?.trait ? [style.trait] : [])];
  // It is about bare hands, whichever skill they use.
  if (modelsOf(CombatStyleModel, actor.items).some(({ trait }) => trait === "unarmed-prowess"))
    traits.push("unarmed-prowess");
  return {
    ability,
    traits,
    isUnfamiliar: !familiar,
    isTrained: !!familiar && (!!style || familiar.training > 0),
    details: [familiar?.label ?? t("Fight.because.unfamiliar"), ...(size ? [t(`Size.${size}`)] : [])],
  };
}
