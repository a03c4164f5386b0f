/** One exchange, as the table plays it where NPCs defend and pick by themselves. */

import { having } from "../combat/conditions.ts";
import { barToDefence } from "../combat/defences.ts";
import type { Exchange } from "../combat/exchange.ts";
import { gradeOfShotAt } from "../combat/grades.ts";
import type { Deal, Foe, Wielded } from "../combat/landing/deal.ts";
import { afterWound, dealsOf, isEmpty } from "../combat/landing/dealing.ts";
import { isLegal } from "../combat/special-effects.ts";
import { ambushed, stirring, surpriseOf } from "../combat/surprise.ts";
import { stancesEnded } from "../combat/wielding.ts";
import type { Kit } from "./bearing.ts";
import { COMBAT, type LineUp, type Swing } from "./line-up.ts";
import type { Matchup, Matchups, Rolled } from "./matchups.ts";
import type { Field, Participant } from "./participant.ts";
import { isShot, type Way } from "./plight.ts";

/** `effects` are those that an NPC would pick, the most telling first. */
interface Table extends Field {
  effects: LineUp["effects"];
  matchups: Matchups;
}

/** Stands for whoever a weapon is stuck in, so that a state of the wielder's weapons is the same against any foe. */
const SOMEONE = "someone";

/** The defender's choice, which they pay for. */
function defend(defender: Participant, swing: Swing, matchup: Matchup, roll: Rolled): Way | undefined {
  if ((swing.takesPoints && !defender.points) || barToDefence(defender, defender.now.place)) return undefined;
  const way = matchup.wisest(roll, defender.bearing.ways(swing, defender.hasAttacked));
  if (!way) return undefined;
  defender.spend(Number(swing.takesPoints));
  defender.changeBody(stancesEnded(defender, way.id));
  if (way.falls && !having(defender, "prone")) defender.changeBody([{ impose: { id: "prone" } }]);
  return way;
}

function picksIn(
  effects: Table["effects"],
  exchange: Exchange,
  [attacker, defender]: readonly [Participant, Participant],
  [striking, parrying]: readonly [Wielded, Wielded | undefined],
): Table["effects"] {
  const picked: Table["effects"][number][] = [];
  if (!exchange.effects) return picked;
  const sides = [attacker.bearing.side(striking), defender.bearing.side(parrying)] as const;
  const opening = { exchange, sides, picked, count: exchange.effects };
  while (picked.length < exchange.effects) {
    const effect = effects.find((one) => isLegal(one, opening));
    if (!effect) break;
    picked.push(effect);
  }
  return picked;
}

function foeOf(
  { actor, siz, str }: Participant,
  weapon: Wielded | undefined,
  roll: Foe["roll"],
  isKnockout = false,
): Foe {
  return { actor, siz, str, weapon, roll, isKnockout };
}

/** The defender goes first, as what befalls the attacker may hang on the wound. */
function land(attacker: Participant, defender: Participant, toAttacker: Deal, toDefender: Deal): void {
  const wounding = isEmpty(toDefender) ? undefined : defender.suffer(toDefender);
  const { deal, gear } = afterWound(toAttacker, wounding, SOMEONE);
  if (!isEmpty(deal)) attacker.suffer(deal);
  if (!gear) return;
  attacker.changeGear(gear);
  for (const { item } of gear) attacker.impaled.set(item, defender);
}

/** `kit` is how the attack leaves the attacker's weapons. */
export function attack(table: Table, attacker: Participant, defender: Participant, swing: Swing, kit: Kit): void {
  const { strike, extras, takesPoints } = swing;
  const { weapon } = strike;
  const { bearing } = attacker;
  const value = isShot(swing) ? bearing.value(swing, "ranged", gradeOfShotAt(defender)) : bearing.value(swing, "melee");
  if (value === null) return;
  attacker.spend(Number(takesPoints));
  attacker.hasAttacked = true;
  attacker.isHolding = !takesPoints;
  attacker.equip(kit);
  attacker.changeBody(stancesEnded(attacker, weapon.item));

  const { isAmbush, isKnockout } = surpriseOf(defender, swing.traits);
  const rouses = !!having(defender, "befuddled");
  const matchup = table.matchups.of(swing, defender);
  const roll = { value, die: attacker.roll(matchup.dice) };
  const way = defend(defender, swing, matchup, roll);
  const defence = way && { value: way.value, die: defender.roll(matchup.dice) };
  const plain = matchup.resolve(roll, way, defence);
  const exchange = isAmbush && takesPoints ? ambushed(plain) : plain;

  const picks = picksIn(table.effects, exchange, [attacker, defender], [weapon, way?.weapon]);
  if (exchange.isHit || picks.length) {
    const foes = [
      foeOf(attacker, weapon, matchup.toMeet(roll), isKnockout),
      foeOf(defender, way?.weapon, matchup.toMeet(defence)),
    ] as const;
    const [toAttacker, toDefender] = dealsOf({ exchange, foes, strike, picks, extras });
    land(attacker, defender, toAttacker, toDefender);
  }
  if (rouses || isAmbush)
    defender.changeBody(stirring({ rouses, isAmbush }, { combat: COMBAT, round: table.clock.round }));
}
