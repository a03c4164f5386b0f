/** One exchange, as the table plays it where NPCs defend and pick by themselves. */

import { having, newCondition } from "../combat/conditions.ts";
import { barToDefence } from "../combat/defences.ts";
import { ambushed, stirring, surpriseOf } from "../combat/surprise.ts";
import { stancesEnded } from "../combat/wielding.ts";
import type { Kit } from "./kit.ts";
import { COMBAT, type LineUp, type Swing } from "./line-up.ts";
import type { Matchup, Matchups, Rolled } from "./matchups.ts";
import { Outcome } from "./outcome.ts";
import type { Field, Participant } from "./participant.ts";
import type { Way } from "./plight.ts";

/** `effects` are those that an NPC would pick, the most telling first. */
interface Table extends Field {
  effects: LineUp["effects"];
  matchups: Matchups;
}

/** Using a weapon ends its ward. */
function use(fighter: Participant, item: string): void {
  if (fighter.ailment.isSheltered) fighter.changeBody(stancesEnded(fighter, item));
}

/** The defender's choice, which they pay for. */
function defend(defender: Participant, swing: Swing, matchup: Matchup, roll: Rolled): Way | undefined {
  const { ailment } = defender;
  if (!ailment.canDefend || (swing.takesPoints && !defender.points)) return undefined;
  if (ailment.isOffGuard && barToDefence(defender, defender.now.place)) return undefined;
  const way = matchup.wisest(
    roll,
    defender.kit.ways(ailment, defender.strain, swing, matchup.aim.threat, defender.hasAttacked),
  );
  if (!way) return undefined;
  if (swing.takesPoints) defender.spend(1);
  use(defender, way.id);
  if (way.falls && !ailment.isProne) defender.impose(newCondition("prone"));
  return way;
}

/** What an attack means to someone who is surprised or befuddled. */
function shockTo(defender: Participant, { traits }: Swing) {
  return { ...surpriseOf(defender, traits), rouses: !!having(defender, "befuddled") };
}

/** `kit` is how the attack leaves the attacker's weapons. */
export function attack(table: Table, attacker: Participant, defender: Participant, swing: Swing, kit: Kit): void {
  const { strain } = attacker;
  const { ailment } = defender;
  const matchup = table.matchups.of(swing, defender);
  const value = matchup.aim.isShot ? strain.value(swing, "ranged", ailment.gradeToShoot) : strain.value(swing, "melee");
  if (value === null) return;
  const { takesPoints } = swing;
  if (takesPoints) attacker.spend(1);
  attacker.hasAttacked = true;
  attacker.isHolding = !takesPoints;
  attacker.kit = kit;
  use(attacker, swing.strike.weapon.item);

  const shock = ailment.isOffGuard ? shockTo(defender, swing) : undefined;
  const roll = { value, die: attacker.roll(matchup.dice) };
  const way = defend(defender, swing, matchup, roll);
  const defence = way && { value: way.value, die: defender.roll(matchup.dice) };
  const plain = matchup.resolve(roll, way, defence);
  const exchange = shock?.isAmbush && takesPoints ? ambushed(plain) : plain;

  if (exchange.isHit || exchange.effects) {
    const known = matchup.outcomes(exchange).at(way?.weapon).nth(attacker.look).nth(defender.look);
    const outcome = (known.value ??= new Outcome(table.effects, exchange, [attacker, defender], swing, way?.weapon));
    outcome.attacker.roll = matchup.toMeet(roll);
    outcome.attacker.isKnockout = !!shock?.isKnockout;
    outcome.defender.roll = matchup.toMeet(defence);
    outcome.land(attacker, defender);
  }
  if (shock) defender.changeBody(stirring(shock, { combat: COMBAT, round: table.clock.round }));
}
