/** The odds of a wound, for those who may know them. */

import { rulesOf } from "../../core/features.ts";
import type { BlowOdds } from "../../core/fight-rules.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import { bar, type Share } from "../../core/rolls/working.ts";
import type { Entrant, RuleSet } from "../../core/rule-set.ts";
import { mayKnow, type Remembered } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { percent, t } from "../../core/text.ts";
import { targetsOn } from "../../rules/combat/defences.ts";
import type { Strike } from "../../rules/combat/landing/deal.ts";
import { oddsAgainst } from "../../rules/combat/susceptibility.ts";
import { heldAmong } from "../../rules/combat/wielding.ts";
import { actionPointsOf, ailingOf, hasHealth, traitsOf } from "../body/index.ts";
import { armsOf } from "./arms.ts";
import { barToDefenceOf, waysFor, type Way } from "./defence.ts";
import type { ExchangeModel } from "./models.ts";
import { movesOf } from "./moves.ts";
import type { Swing } from "./swing.ts";

/** The world may open the odds against NPCs, and never those against another player's character. */
export function mayKnowOdds(about: Actor | (Remembered & { npc: boolean })): boolean {
  return mayKnow(about) || (setting("openOdds") && (about instanceof Actor ? !about.hasPlayerOwner : about.npc));
}

/** A blow on its way to a target, whether or not its attack has been rolled. */
export interface Prospect {
  rules: RuleSet;
  strike: Strike;
  attack: Entrant;
  target: Actor;
}

/** For the first round that strikes. Nothing for a body with no locations, or more dice than the limit. */
function oddsOf({ rules, strike, attack, target }: Prospect, way?: Way): BlowOdds | undefined {
  const locations = targetsOn(ailingOf(target), heldAmong(armsOf(target)), strike.weapon);
  const defence = way?.value === null ? undefined : way;
  try {
    return oddsAgainst(strike, traitsOf(target), (felt) => movesOf(rules).odds(felt, attack, defence, locations));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** What is left of a sum of chances may be a rounding error. */
const exactly = (chance: number) => (chance > 1e-12 ? chance : 0);

/** On Health, whatever would be a Serious Wound or worse puts its victim down. */
export function oddsBar(prospect: Prospect, way?: Way): Share[] | undefined {
  const odds = oddsOf(prospect, way);
  if (!odds) return undefined;
  const { hit = 1, unhurt, minor, serious, major } = odds;
  const harms = hasHealth(prospect.target)
    ? { unharmed: unhurt - (1 - hit), hurt: minor, down: serious + major }
    : { unhurt: unhurt - (1 - hit), minor, serious, major };
  const shares = Object.entries({ miss: 1 - hit, ...harms }).map(([kind, chance]) => ({
    kind,
    label: t(`Fight.odds.${kind}`),
    chance: exactly(chance),
  }));
  // Several of these bars are compared at a glance, so they leave out the decimals.
  return bar(shares).map((share) => ({ ...share, text: percent(share.chance, 0) }));
}

/** The way that a target would be wise to take, if they can take any. */
export function bestWay(prospect: Prospect, ways: readonly Way[]): Way | undefined {
  const { rules, target } = prospect;
  if (barToDefenceOf(target) || (rules.fights.hasActionPoints && !actionPointsOf(target).value)) return undefined;
  const able = ways.filter(({ value }) => value !== null);
  return movesOf(rules).wisest(able, (way) => oddsOf(prospect, way));
}

/** Before the swing, against the defence that the target would be wise to make. */
export function forecast(swing: Swing, target: Actor): { odds?: Share[]; against: string } | undefined {
  const { actor, ability, situation } = swing.intent;
  const rules = ability.ruleSet;
  const check = mayKnowOdds(target) && unlessRefused(() => checkFor(actor, ability, situation));
  if (!check || rules.checks.obstacle(check)) return undefined;
  const attack = { check: swing.setting.isHelpless ? null : check, die: null };
  const prospect = { rules, strike: swing.strike, attack, target };
  const way = bestWay(prospect, waysFor(rules, target, swing));
  return { odds: oddsBar(prospect, way), against: t(`Fight.against.${way?.verb ?? way?.way ?? "none"}`) };
}

/** An exchange's blow, once its attack has been rolled. */
export function prospectOn(card: ExchangeModel, attack: Entrant, target: Actor): Prospect {
  return { rules: rulesOf(card), strike: card.strike, attack, target };
}
