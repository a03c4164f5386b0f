/** The odds of a wound, for those who may know them. */

import { rulesOf } from "../../core/features.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import { bar, type Share } from "../../core/rolls/working.ts";
import { mayKnow, type Remembered } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { t } from "../../core/text.ts";
import { having, wardAt } from "../../rules/combat/conditions.ts";
import { added, needDamage, writeDamage } from "../../rules/combat/damage.ts";
import type { Strike } from "../../rules/combat/landing/deal.ts";
import { exchangeOdds, type WoundOdds } from "../../rules/combat/odds.ts";
import type { Seat } from "../../rules/contests/opposed.ts";
import { actionPointsOf, ailingOf } from "../body/index.ts";
import { heldBy } from "./arms.ts";
import { barToDefence, waysFor, type Way } from "./defence.ts";
import type { Swing } from "./swing.ts";

/** The world may open the odds against NPCs, and never those against another player's character. */
export function mayKnowOdds(about: Actor | (Remembered & { npc: boolean })): boolean {
  return mayKnow(about) || (setting("openOdds") && (about instanceof Actor ? !about.hasPlayerOwner : about.npc));
}

function targetsOn(actor: Actor, { weapon }: Strike) {
  const [ailing, held] = [ailingOf(actor), heldBy(actor)];
  const cover = having(ailing, "covered");
  return ailing.body
    .filter(({ from, to }) => from <= to)
    .map((location) => ({
      ...location,
      ward: wardAt(ailing, held, location.key, weapon.kinds)?.size,
      armour: location.armour + ((cover?.at?.includes(location.key) && cover.amount) || 0),
    }));
}

/** For the first round that strikes. Nothing for a body with no locations, or more dice than the limit. */
export function oddsOf(strike: Strike, attack: Seat, target: Actor, way?: Way): WoundOdds | undefined {
  const { weapon, isLong, isHalved } = strike;
  try {
    const damage = writeDamage(added(...[weapon.damage, weapon.modifier || 0].map(needDamage)));
    const magic = weapon.magic.length ? added(...weapon.magic.map(({ formula }) => needDamage(formula))) : undefined;
    const defence =
      way?.value == null ? { kind: "none" as const } : { kind: way.way, value: way.value, size: way.weapon?.size };
    return exchangeOdds({
      attack: { ...attack, damage, size: weapon.size, isLong, isHalved, magic },
      defence,
      locations: targetsOn(target, strike),
    });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Several of these are compared at a glance. Nothing that is only likely reads as sure. */
function wholePercent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (!rounded) return "<1%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}

export function oddsBar(odds: WoundOdds | undefined): Share[] | undefined {
  const levels = ["unhurt", "minor", "serious", "major"] as const;
  if (!odds) return undefined;
  const shares = bar(levels.map((level) => ({ kind: level, label: t(`Fight.odds.${level}`), chance: odds[level] })));
  return shares.map((share) => ({ ...share, text: wholePercent(share.chance) }));
}

/** The way that leaves a target least hurt on average, if they have a point to spend. Parrying wins a tie. */
export function bestWay(strike: Strike, attack: Seat, target: Actor, ways: readonly Way[]): Way | undefined {
  if (barToDefence(target) || !actionPointsOf(target).value) return undefined;
  const able = ways.filter(({ value }) => value !== null);
  const hurt = (way?: Way) => oddsOf(strike, attack, target, way)?.meanDamage ?? 0;
  // Evading costs a turn on the ground, so it is for when no parry would help.
  const [parry] = able.filter(({ way }) => way === "parry");
  return [parry, ...able.filter(({ way }) => way === "evade")].find((way) => way && hurt(way) < hurt() - 1e-9);
}

/** Before the swing, against the defence that the target would be wise to make. */
export function forecast(swing: Swing, target: Actor): { odds?: Share[]; against: string } | undefined {
  const { actor, ability, situation } = swing.intent;
  const check = mayKnowOdds(target) && unlessRefused(() => checkFor(actor, ability, situation));
  if (!check || rulesOf(check).checks.obstacle(check)) return undefined;
  const attack = { value: swing.setting.isHelpless ? null : rulesOf(check).checks.value(check), die: null };
  const way = bestWay(swing.strike, attack, target, waysFor(target, swing));
  return {
    odds: oddsBar(oddsOf(swing.strike, attack, target, way)),
    against: t(`Fight.against.${way?.way ?? "none"}`),
  };
}
