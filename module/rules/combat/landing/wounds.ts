/** What follows from a blow that has landed. */

import { isDown, isVital, type Location } from "../body.ts";
import { cannotStand, having, type Condition } from "../conditions.ts";
import { ROUND_SECONDS, type Span } from "../time.ts";
import type { Deal } from "./deal.ts";
import type { Hit } from "./strike.ts";
import { told, type Sufferer } from "./sufferer.ts";

/** An arm drops what it holds, and a body falls when half its legs are of no use. */
export function disable(victim: Sufferer, location: Location, condition: Condition, span?: Span, count?: number): void {
  victim.impose({ ...condition, at: [location.key] }, span, count);
  const inHand = victim.held.filter(({ arms, kinds }) => arms.includes(location.key) && !kinds.includes("natural"));
  if (condition.id === "useless") for (const weapon of inHand) victim.drop(weapon);
  if (cannotStand(victim)) victim.fall();
}

function endures(victim: Sufferer, { foe }: Deal, { name, location }: Hit): Promise<boolean> {
  const what = { key: `Wound.${location.wound}` };
  return victim.resists(`${name} endurance`, what, victim.fighter.skill(["endurance"]), foe.roll);
}

async function sufferSerious(victim: Sufferer, deal: Deal, hit: Hit): Promise<void> {
  if (victim.has("undead") || having(victim, "frenzied")) return;
  const { name, location, damage } = hit;
  const tied = { at: [location.key], wound: "serious" as const };
  victim.impose({ id: "reeling", ...tied }, "turns", await victim.table.dice(`${name} turns`, "1d3"));
  if (await endures(victim, deal, hit)) return;
  if (!isVital(location)) return disable(victim, location, { id: "useless", ...tied });
  victim.impose({ id: "unconscious", ...tied }, "minutes", damage);
  victim.fall();
}

async function sufferMajor(victim: Sufferer, deal: Deal, hit: Hit): Promise<void> {
  const { location } = hit;
  const tied = { at: [location.key], wound: "major" as const };
  const isMortal = isVital(location);
  if (!isMortal) disable(victim, location, { id: "useless", ...tied });
  // The undead are bound together at the head or the chest, and feel nothing.
  if (victim.has("undead")) return void (isMortal && location.kind !== "abdomen" && victim.impose({ id: "dead" }));

  victim.say("plain", { condition: { key: "Condition.out-of-action.name" } });
  victim.fall();
  const isEndured = await endures(victim, deal, hit);
  if (isMortal && !isEndured) return victim.impose({ id: "dead" });
  if (isMortal || !isEndured) victim.impose({ id: "unconscious", ...tied });
  const seconds = victim.fighter.healingRate * (isMortal ? 2 * ROUND_SECONDS : 5 * 60);
  victim.impose({ id: "dying", ...tied, deadline: victim.table.now.time + seconds });
}

/** More damage than SIZ throws the victim back, a metre for each 5 points over. */
export async function knockBack(victim: Sufferer, { name, rolled }: Hit): Promise<void> {
  const { siz, skill } = victim.fighter;
  const excess = rolled - (having(victim, "braced") ? Math.ceil(siz * 1.5) : siz);
  if (excess <= 0) return;
  victim.say("knockedBack", { metres: Math.ceil(excess / 5) });
  if (having(victim, "prone")) return;
  const [athletics, acrobatics] = [skill(["athletics"]), skill(["acrobatics"], -1)];
  const better = (acrobatics?.value ?? 0) > (athletics?.value ?? 0) ? acrobatics : athletics;
  if (!(await victim.resists(`${name} footing`, told("knockback"), better, null))) victim.fall();
}

/** Health has no levels of wound. Being down follows from the number alone, so it is only told. */
export function goDown(victim: Sufferer): void {
  if (victim.body.some(isDown) && !having(victim, "down")) victim.say("down");
}

export async function sufferWound(victim: Sufferer, deal: Deal, hit: Hit): Promise<void> {
  if (!hit.damage || having(victim, "dead")) return;
  const { skill, con } = victim.fighter;
  if (victim.has("frenzy") && !having(victim, "frenzied") && hit.location.wound !== "major") {
    const what = { key: "Condition.frenzied.name" };
    if (!(await victim.resists(`${hit.name} frenzy`, what, skill(["willpower"]), null)))
      victim.impose({ id: "frenzied" }, "rounds", con);
  }
  if (hit.location.wound === "serious") await sufferSerious(victim, deal, hit);
  if (hit.location.wound === "major") await sufferMajor(victim, deal, hit);
}
