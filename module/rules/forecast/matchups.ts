/** How each rule set's attack is rolled and met, with tables of what the rules make of one swing at one target. */

import type { MaybeSize } from "../combat/blow.ts";
import { targetsOn, wisestDefence } from "../combat/defences.ts";
import { formulaOf, type Damage } from "../combat/damage.ts";
import { ATTACKER, DEFENDER, NO_ROLL, resolveExchange, type Exchange } from "../combat/exchange.ts";
import type { Strike } from "../combat/landing/deal.ts";
import { blowOf, hitChances, oddsOfHits, type Target, type WoundOdds } from "../combat/odds.ts";
import { oddsAgainst } from "../combat/susceptibility.ts";
import type { Seat } from "../contests/opposed.ts";
import { LEVELS, type Level } from "../levels.ts";
import { oddsOfCheck, wisestGuard } from "../proficiencies/blow-odds.ts";
import { exchangeOf } from "../proficiencies/blow.ts";
import type { ProficiencyCheck } from "../proficiencies/check.ts";
import type { Profile, Swing } from "./line-up.ts";
import { Memo } from "./memo.ts";
import type { Outcome } from "./outcome.ts";
import type { Participant } from "./participant.ts";
import { isShot, threatKey, type Way } from "./plight.ts";

/** A roll that has been made. */
export interface Rolled {
  value: number;
  die: number;
}

export interface Matchup {
  /** What attack and defence both roll. */
  readonly dice: Damage;
  readonly aim: Aim;
  /** The way that an NPC would take, of some that are in order of merit. */
  wisest(attack: Rolled, ways: readonly Way[]): Way | undefined;
  resolve(attack: Rolled, way: Way | undefined, defence: Rolled | undefined): Exchange;
  /** What has come of exchanges like this one, by the parrying weapon and by how each side looks. */
  outcomes(exchange: Exchange): Memo<Outcome>;
  /** A roll as it has to be met by whoever resists what it brings. */
  toMeet(roll: Rolled | undefined): Seat | null;
}

/** One swing at one target. */
class Aim {
  readonly strike: Strike;
  readonly isShot: boolean;
  /** Its number in the target's dossier. */
  readonly threat: number;
  private readonly traits: Profile["traits"];
  private readonly targets: readonly Target[];

  constructor(swing: Swing, target: Participant) {
    const { strike } = swing;
    this.strike = strike;
    this.isShot = isShot(swing);
    this.threat = target.kit.dossier.threats.of(threatKey(swing));
    this.traits = target.traits;
    this.targets = targetsOn(target, target.held, strike.weapon);
  }

  odds<Odds extends WoundOdds>(oddsOf: (felt: Strike, targets: readonly Target[]) => Odds): Odds {
    return oddsAgainst(this.strike, this.traits, (felt) => oddsOf(felt, this.targets));
  }
}

const rankOf = (level: Level = "failure") => LEVELS.indexOf(level);

class PercentileMatchup implements Matchup {
  readonly dice = formulaOf("1d100");
  readonly aim: Aim;
  private readonly knownOutcomes = new Memo<Outcome>();
  private readonly harms = new Memo<number>();

  constructor(aim: Aim) {
    this.aim = aim;
  }

  /** The mean damage of a hit, past a parry of some size. */
  private harmPast(parry: MaybeSize): number {
    const known = this.harms.at(parry);
    known.value ??= this.aim.odds((felt, targets) =>
      oddsOfHits(blowOf(felt), targets, { clean: 0, parried: 1 }, parry),
    ).meanDamage;
    return known.value;
  }

  wisest(attack: Rolled, ways: readonly Way[]): Way | undefined {
    return wisestDefence(ways, (way) => {
      const { clean, parried } = hitChances(attack, way?.way ?? "none", way?.value);
      return (clean && clean * this.harmPast(undefined)) + (parried && parried * this.harmPast(way?.weapon?.size));
    });
  }

  resolve(attack: Rolled, way: Way | undefined, defence: Rolled | undefined): Exchange {
    return resolveExchange(attack, way?.way ?? "none", defence ?? NO_ROLL);
  }

  /** Each kind of exchange has a number of its own. */
  outcomes({ levels, isHit, isParried, effects }: Exchange): Memo<Outcome> {
    const rolls = LEVELS.length * rankOf(levels[ATTACKER]) + rankOf(levels[DEFENDER]);
    return this.knownOutcomes.nth(
      4 * (LEVELS.length * LEVELS.length * effects + rolls) + 2 * Number(isHit) + Number(isParried),
    );
  }

  toMeet(roll: Rolled | undefined): Seat | null {
    return roll ?? null;
  }
}

/** Nothing in a fight changes a proficiency's modifier, so the dice alone decide. */
class ProficiencyMatchup implements Matchup {
  readonly dice: Damage;
  private readonly check: ProficiencyCheck;
  readonly aim: Aim;
  private readonly knownOutcomes = new Memo<Outcome>();
  private readonly odds = new Memo<ReturnType<typeof oddsOfCheck>>();
  private readonly choices = new Memo<Way | null>();
  private readonly exchanges = new Memo<Exchange>();

  constructor(check: ProficiencyCheck, aim: Aim) {
    this.dice = formulaOf(check.dice);
    this.check = check;
    this.aim = aim;
  }

  wisest({ die }: Rolled, ways: readonly Way[]): Way | undefined {
    const known = this.choices.at(ways).nth(die);
    if (known.value === undefined) known.value = wisestGuard(ways, (way) => this.oddsAt(die, way?.value)) ?? null;
    return known.value ?? undefined;
  }

  private oddsAt(die: number, modifier: number | undefined) {
    const known = this.odds.at(modifier).nth(die);
    return (known.value ??= this.aim.odds((felt, targets) => oddsOfCheck(this.check, die, felt, modifier, targets)));
  }

  resolve({ die }: Rolled, _: Way | undefined, defence: Rolled | undefined): Exchange {
    const total = defence && defence.die + defence.value;
    return (this.exchanges
      .at(defence?.value)
      .nth(die)
      .nth(defence?.die ?? 0).value ??= exchangeOf(this.check, die, total, this.aim.strike));
  }

  outcomes({ force }: Exchange): Memo<Outcome> {
    return this.knownOutcomes.at(force?.isMaximised).nth(force?.margin ?? 0);
  }

  toMeet(): null {
    return null;
  }
}

export class Matchups {
  private readonly known = new Memo<Matchup>();

  /** A target's armour stays as it is. Only wards and cover come and go. */
  of(swing: Swing, target: Participant): Matchup {
    const { profile, ailment, kit } = target;
    const known = ailment.isSheltered ? this.known.at(swing).at(ailment).at(kit) : this.known.at(swing).at(profile);
    if (known.value) return known.value;
    const { check } = swing;
    const aim = new Aim(swing, target);
    return (known.value =
      check.rules === "percentile" ? new PercentileMatchup(aim) : new ProficiencyMatchup(check, aim));
  }
}
