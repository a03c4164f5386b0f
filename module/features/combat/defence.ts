/** The ways in which a defender can meet an attack. */

import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { checkFor, configure } from "../../core/rolls/path.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { actorOf } from "../../core/rolls/subject.ts";
import type { Situation } from "../../core/rule-set.ts";
import { decline, openSeat, postAnswers, requireDie } from "../../core/seats/answers.ts";
import { nameOf } from "../../core/secrecy.ts";
import { best } from "../../core/abilities/ability.ts";
import { rulesOf } from "../../core/features.ts";
import { say } from "../../core/text.ts";
import { resized, sharePast, sizeGap } from "../../rules/combat/blow.ts";
import { barTo, having, hindranceAt } from "../../rules/combat/conditions.ts";
import { DEFENDER, type Defence } from "../../rules/combat/exchange.ts";
import type { Strike, Wielded } from "../../rules/combat/landing/deal.ts";
import { ailingOf, placeOf, spendingOf, tidying, traitsOf } from "../body/index.ts";
import { CombatStyleModel, skillsOf } from "../percentile/index.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { isUndone, modeOf } from "./affair.ts";
import { armsOf, hindranceTo, isBroken, styleFor, wieldedOf, type Arm, type Style } from "./arms.ts";
import { circumstanceGrades, graded, skillFor } from "./grades.ts";
import type { ExchangeModel, Setting } from "./models.ts";
import { listed, priceOf } from "./prices.ts";
import type { Defending } from "./reading.ts";
import { stancesEnded } from "./swing.ts";

/** The id of the condition that leaves someone no defence. The surprised have none until their first turn. */
export function barToDefence(actor: Actor): string | undefined {
  const [ailing, place] = [ailingOf(actor), placeOf(actor)];
  const isFlatFooted = having(ailing, "surprised") && (!place || (place.isFirstPass && place.turn === "coming"));
  return barTo(ailing, "defend")?.id ?? (isFlatFooted ? "surprised" : undefined);
}

export interface Way {
  /** `evade`, or the id of the weapon that parries. */
  id: string;
  way: Defence;
  intent: Intent;
  /** `null` where it is Hopeless. */
  value: number | null;
  weapon?: Wielded;
  staysStanding?: boolean;
}

export interface Threat {
  strike: Strike;
  setting: Setting;
}

/** Only a shield parries a missile, and nothing parries gunfire. A beast needs Formidable Natural Weapons. */
function canParry(actor: Actor, arm: Arm, { weapon: { kinds } }: Strike): boolean {
  const ailing = ailingOf(actor);
  const { kind, key, size } = arm.stats;
  if (arm.hold !== "wielded" || isBroken(arm) || hindranceTo(ailing, arm) || !size || kinds.includes("firearm"))
    return false;
  if (kinds.includes("ranged") || kind === "ranged") return kind === "shield";
  const hasHand =
    key === "unarmed" && ailing.body.some((part) => part.kind === "arm" && !hindranceAt(ailing, part.key));
  return kind !== "natural" || hasHand || (actor.items.has(arm.id) && "formidable-natural-weapons" in traitsOf(actor));
}

function parryingWith(actor: Actor, arm: Arm, { traits }: Style): Wielded {
  const weapon = wieldedOf(actor, arm);
  const size = arm.id === "unarmed" && traits.includes("unarmed-prowess") ? "medium" : weapon.size;
  const isCautious = traits.includes("defensive-minded") && !spendingOf(actor)?.hasAttacked;
  return { ...weapon, size: resized(size, Number(isCautious)) };
}

/** A flier aloft may use Fly, a swimmer in water Swim, and anyone Acrobatics, which also keeps them on their feet. */
function evading(actor: Actor, { weapon }: Strike): (Style & { staysStanding: boolean })[] {
  const ailing = ailingOf(actor);
  const styles = modelsOf(CombatStyleModel, actor.items).map(({ trait }) => trait);
  const traits = [
    ...Object.keys(traitsOf(actor)),
    ...styles.filter((trait) => trait === "daredevil" || trait === "blind-fighting"),
  ];
  const [isAloft, isAfloat] = [having(ailing, "fly"), having(ailing, "swimming")];
  const keys = [
    "evade",
    isAloft && traits.includes("flying") && "fly",
    isAfloat && traits.includes("swimmer") && "swim",
  ];
  const isNimble = !!(isAloft ?? isAfloat) || (traits.includes("daredevil") && !weapon.kinds.includes("ranged"));
  const skills = [
    best(skillsOf(actor).filter(({ key }) => keys.includes(key))),
    skillsOf(actor).find(({ key }) => key === "acrobatics"),
  ];
  return skills.flatMap((skill, index) =>
    skill ? { skill, traits, isUnfamiliar: false, staysStanding: isNimble || index > 0 } : [],
  );
}

/** Parries first, the best of them foremost, and then the ways to evade. */
export function waysFor(actor: Actor, { strike, setting }: Threat, situation: Situation = {}): Way[] {
  const { siz, str } = actor.system.characteristics;
  const isBelow = setting.isMounted && !having(ailingOf(actor), "mounted") && !strike.weapon.kinds.includes("ranged");
  const wayOf = (id: string, way: Defence, style: Style, weapon?: Wielded): Way => {
    const grades = [
      ...circumstanceGrades(setting.circumstances, "defence", style),
      ...(isBelow ? [graded("rider", "hard")] : []),
    ];
    const ability = skillFor(actor, style, "defence", grades);
    const carried: Defending = {
      kind: "defence",
      name: say(weapon?.name ?? ability.name),
      resist: "",
      way,
      weapon,
      siz,
      str,
    };
    const check = unlessRefused(() => checkFor(actor, ability, situation));
    const value = check ? rulesOf(check).checks.value(check) : ability.rating;
    return { id, way, weapon, value, intent: { actor, ability, situation, carried } };
  };
  const stopped = ({ value, weapon }: Way) =>
    (value ?? 0) * (1 - sharePast({ size: strike.weapon.size, isLong: strike.isLong, parry: weapon?.size }));
  const parries = armsOf(actor)
    .filter((arm) => canParry(actor, arm, strike))
    .map((arm) => {
      const style = styleFor(actor, arm);
      return wayOf(arm.id, "parry", style, parryingWith(actor, arm, style));
    })
    .sort(
      (a, b) => stopped(b) - stopped(a) || (b.value ?? 0) - (a.value ?? 0) || sizeGap(b.weapon?.size, a.weapon?.size),
    );
  const dodges = evading(actor, strike).map((style, index) => ({
    ...wayOf(index ? style.skill.key : "evade", "evade", style),
    staysStanding: style.staysStanding,
  }));
  return [...parries, ...dodges];
}

export function wayAt(card: ExchangeModel, id: string, situation?: Situation): Way {
  const actor = actorOf(openSeat(card, DEFENDER).subject);
  if (isUndone(card)) throw new Refusal("Undone");
  const way = waysFor(actor, card, situation).find((one) => one.id === id);
  if (!way) throw new Refusal("NoSuchDefence", { name: nameOf(actor) });
  return way;
}

export function priceOfDefence({ intent: { actor }, way, id, staysStanding }: Way) {
  const falls = way === "evade" && !staysStanding && !having(ailingOf(actor), "prone");
  const body = [
    ...stancesEnded(actor, id, ["aiming"]),
    ...(falls ? [...tidying(actor), { impose: { id: "prone" } }] : []),
  ];
  return { ...priceOf(actor, "defend"), ...listed({ body }) };
}

/** `id` names a way, or is `none`. */
export async function defend(card: ExchangeModel, id: string, situation?: Situation): Promise<ChatMessage | null> {
  if (isUndone(card)) throw new Refusal("Undone");
  if (id === "none") return decline(card, DEFENDER).then(() => null);
  const way = wayAt(card, id, situation);
  const [seat, price] = [openSeat(card, DEFENDER), priceOfDefence(way)];
  const attempt = { ...configure(way.intent), price };
  requireDie(seat.subject, attempt.check);
  return postAnswers({ id: card.id, mode: modeOf(card), isOpposed: true }, [{ index: DEFENDER, seat, attempt }]);
}
