/** What follows from a blow that has landed. */

import { isDown, isVital, type Location } from "../body.ts";
import { cannotStand, conditionName, having, newCondition, type Condition } from "../conditions.ts";
import { oneDie } from "../damage.ts";
import { ROUND_SECONDS, type Span } from "../time.ts";
import type { Deal } from "./deal.ts";
import type { Hit } from "./strike.ts";
import { told } from "./scribe.ts";
import type { Sufferer } from "./sufferer.ts";

const D3 = oneDie(3);

/** What a roll to resist is said to be against. */
const AGAINST = {
  serious: { key: "Wound.serious" },
  major: { key: "Wound.major" },
  knockback: told("knockback"),
  frenzy: conditionName({ id: "frenzied" }),
};

/** An arm drops what it holds, and a body falls when half its legs are of no use. */
export function disable(victim: Sufferer, { key }: Location, condition: Condition, span?: Span, count?: number): void {
  condition.at = [key];
  victim.impose(condition, span, count);
  for (const weapon of condition.id === "useless" ? victim.held : [])
    if (weapon.arms.includes(key) && !weapon.kinds.includes("natural")) victim.drop(weapon);
  if (cannotStand(victim)) victim.fall();
}

function endures(victim: Sufferer, { foe }: Deal, { name }: Hit, wound: "serious" | "major"): boolean {
  return victim.resists(AGAINST[wound], victim.fighter.skill(["endurance"]), foe.roll, name, "endurance");
}

function sufferSerious(victim: Sufferer, deal: Deal, hit: Hit): void {
  if (victim.has("undead") || having(victim, "frenzied")) return;
  const { name, location, damage } = hit;
  const at = [location.key];
  victim.impose(newCondition("reeling", at, "serious"), "turns", victim.roll(D3, name, "turns"));
  if (endures(victim, deal, hit, "serious")) return;
  if (!isVital(location)) return disable(victim, location, newCondition("useless", at, "serious"));
  victim.impose(newCondition("unconscious", at, "serious"), "minutes", damage);
  victim.fall();
}

function sufferMajor(victim: Sufferer, deal: Deal, hit: Hit): void {
  const { location } = hit;
  const at = [location.key];
  const isMortal = isVital(location);
  if (!isMortal) disable(victim, location, newCondition("useless", at, "major"));
  // The undead are bound together at the head or the chest, and feel nothing.
  if (victim.has("undead"))
    return void (isMortal && location.kind !== "abdomen" && victim.impose(newCondition("dead")));

  victim.scribe?.say("plain", { condition: conditionName({ id: "out-of-action" }) });
  victim.fall();
  const isEndured = endures(victim, deal, hit, "major");
  if (isMortal && !isEndured) return victim.impose(newCondition("dead"));
  if (isMortal || !isEndured) victim.impose(newCondition("unconscious", at, "major"));
  const seconds = victim.fighter.healingRate * (isMortal ? 2 * ROUND_SECONDS : 5 * 60);
  const dying = newCondition("dying", at, "major");
  dying.deadline = victim.thrower.now.time + seconds;
  victim.impose(dying);
}

/** More damage than SIZ throws the victim back, a metre for each 5 points over. */
export function knockBack(victim: Sufferer, { name, rolled }: Hit): void {
  const { fighter } = victim;
  const excess = rolled - (having(victim, "braced") ? Math.ceil(fighter.siz * 1.5) : fighter.siz);
  if (excess <= 0) return;
  victim.scribe?.say("knockedBack", { metres: Math.ceil(excess / 5) });
  if (having(victim, "prone")) return;
  const [athletics, acrobatics] = [fighter.skill(["athletics"]), fighter.skill(["acrobatics"], -1)];
  const better = (acrobatics?.value ?? 0) > (athletics?.value ?? 0) ? acrobatics : athletics;
  if (!victim.resists(AGAINST.knockback, better, null, name, "footing")) victim.fall();
}

/** Health has no levels of wound. Being down follows from the number alone, so it is only told. */
export function goDown(victim: Sufferer): void {
  if (victim.body.some(isDown) && !having(victim, "down")) victim.scribe?.say("down");
}

export function sufferWound(victim: Sufferer, deal: Deal, hit: Hit): void {
  if (!hit.damage || having(victim, "dead")) return;
  const { fighter } = victim;
  const mayRage = victim.has("frenzy") && !having(victim, "frenzied") && hit.wound !== "major";
  if (mayRage && !victim.resists(AGAINST.frenzy, fighter.skill(["willpower"]), null, hit.name, "frenzy"))
    victim.impose(newCondition("frenzied"), "rounds", fighter.con);
  if (hit.wound === "serious") sufferSerious(victim, deal, hit);
  if (hit.wound === "major") sufferMajor(victim, deal, hit);
}
