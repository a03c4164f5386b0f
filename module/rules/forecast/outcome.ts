/** What comes of an exchange: the picks that an NPC would make, and what is then dealt to each side. */

import type { Exchange } from "../combat/exchange.ts";
import type { Deal, Foe, Wielded } from "../combat/landing/deal.ts";
import { afterWound, dealsOf, hangsOnWound, isEmpty } from "../combat/landing/dealing.ts";
import { isLegal, seenAs, type Opening } from "../combat/special-effects.ts";
import type { LineUp, Swing } from "./line-up.ts";
import type { Participant } from "./participant.ts";

/** Stands for whoever a weapon is stuck in, so that a state of the wielder's weapons is the same against any foe. */
const SOMEONE = "someone";

/** `effects` has the most telling first. */
function picksIn(effects: LineUp["effects"], exchange: Exchange, sides: Opening["sides"]): LineUp["effects"] {
  const picked: LineUp["effects"][number][] = [];
  const opening = { exchange, sides, picked, count: exchange.effects };
  while (picked.length < exchange.effects) {
    const effect = effects.find((one) => isLegal(one, opening));
    if (!effect) break;
    picked.push(effect);
  }
  return picked;
}

function foeOf({ actor, siz, str }: Participant, weapon: Wielded | undefined): Foe {
  return { actor, siz, str, weapon, roll: null, isKnockout: false };
}

/** It is worked out once, and lands again whenever an exchange like it is played. Only who rolled what is new. */
export class Outcome {
  readonly attacker: Foe;
  readonly defender: Foe;
  private readonly toAttacker: Deal;
  private readonly toDefender: Deal | undefined;
  private readonly sparesAttacker: boolean;

  constructor(
    effects: LineUp["effects"],
    exchange: Exchange,
    [attacker, defender]: readonly [Participant, Participant],
    { strike, extras }: Swing,
    parrying: Wielded | undefined,
  ) {
    const sides = [
      seenAs(attacker, attacker.kit.arms, strike.weapon),
      seenAs(defender, defender.kit.arms, parrying),
    ] as const;
    const picks = picksIn(effects, exchange, sides);
    this.attacker = foeOf(attacker, strike.weapon);
    this.defender = foeOf(defender, parrying);
    const [toAttacker, toDefender] = dealsOf({ exchange, foes: [this.attacker, this.defender], strike, picks, extras });
    this.toAttacker = toAttacker;
    this.toDefender = isEmpty(toDefender) ? undefined : toDefender;
    this.sparesAttacker = isEmpty(toAttacker) && !hangsOnWound(toAttacker, toDefender);
  }

  /** The defender goes first, as what befalls the attacker may hang on the wound. */
  land(attacker: Participant, defender: Participant): void {
    this.attacker.actor = attacker.actor;
    this.defender.actor = defender.actor;
    const wounding = this.toDefender && defender.suffer(this.toDefender);
    if (this.sparesAttacker) return;
    const { deal, gear } = afterWound(this.toAttacker, wounding, SOMEONE);
    if (!isEmpty(deal)) attacker.suffer(deal);
    if (!gear) return;
    attacker.changeGear(gear);
    for (const { item } of gear) attacker.impaled.set(item, defender);
  }
}
