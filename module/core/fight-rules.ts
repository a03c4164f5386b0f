/** What a rule set says of a fight. The cards, the weapons, the bodies and the ledger are the same for all. */

import type { Arm, Armed, WeaponStats } from "../rules/combat/arms.ts";
import type { CircumstanceId, Range } from "../rules/combat/circumstances.ts";
import type { ConditionId } from "../rules/combat/conditions.ts";
import type { RatedWay } from "../rules/combat/defences.ts";
import type { Defence, Exchange } from "../rules/combat/exchange.ts";
import type { Applied, Foe, Strike, Wielded } from "../rules/combat/landing/deal.ts";
import type { ExchangeQuestion, WoundOdds } from "../rules/combat/odds.ts";
import type { Seat } from "../rules/contests/opposed.ts";
import type { Phrase } from "../rules/steps.ts";
import type { RollOptions } from "./rolls/seams.ts";
import type { Entrant, Situation } from "./rule-set.ts";

/** The part that every client needs from the start, to keep bodies and to tell what a card has come to. */
export interface FightRules<A, C> {
  /** Its attacks and defences cost Action Points, and turns cycle until those are spent. */
  hasActionPoints: boolean;
  /** Of two with one initiative, the higher goes first. */
  tiebreak?(actor: Actor): number;
  /** Given where its bodies have Health in place of hit locations. `daily` is what a day's rest restores. */
  health?(actor: Actor): { max: number; daily: number };
  /** What else an actor can do with bare hands, as far as it differs from a punch. */
  bareHands?(actor: Actor): Partial<WeaponStats>[];
  /** The conditions that can be set by hand. */
  conditions: readonly ConditionId[];
  /** The fields of weapons and armour that no other rule set reads. */
  fields: readonly string[];
  /** What an ability does for a patient, if anything. */
  care(ability: A): Care | undefined;
  /** What both rolls come to. A defender who makes no defence has no check. */
  resolve(threat: Threat, attack: Entrant<C>, way: Defence, defence: Entrant<C>): Exchange;
  /** A roll as it has to be met by whoever resists what it brings. Without this, they roll unopposed. */
  rollToMeet?(roll: Entrant<C>): Seat;
  moves(): Promise<Moves<A, C>>;
}

export interface Care {
  /** First aid heals by an `amount`, and healing treats a Major Wound. */
  kind: "first-aid" | "healing";
  amount: string;
  /** It cures all that can be cured, and not only what first aid can. */
  curesAll: boolean;
}

/** The part that is loaded for the first attack. */
export interface Moves<A, C> {
  /** The terms of an attack that it reads, beside those of any roll. */
  terms: readonly (keyof AttackTerms)[];
  /** Whether an actor has learnt to fight by these rules at all. */
  isFighter(actor: Actor): boolean;
  styleFor(fighter: Contender, arm: Arm): Style<A>;
  /** The ways of coming at a foe that a weapon allows. */
  approaches(arm: Arm, style: Style<A>): string[];
  /** What the attacker rolls, and what the rules make of a plain blow. */
  swing(aim: Aim, plain: Threat): Threat & { ability: A; situation?: Situation };
  /** The ways to meet an attack, given the weapons that could parry it. */
  guards(fighter: Contender, threat: Threat, parriers: readonly { arm: Arm; weapon: Wielded }[]): Guard<A>[];
  /** An attack with no check hits without a roll. */
  odds(strike: Strike, attack: Entrant<C>, guard: RatedWay | undefined, locations: Targets): BlowOdds;
  /** What an NPC takes, of some ways that are in order of merit. */
  wisest<W extends RatedWay>(ways: readonly W[], oddsOf: (way?: W) => BlowOdds | undefined): W | undefined;
  /** The sentences that say how an exchange went. */
  tell(exchange: Exchange, attack: Seen<C>, way: Defence, defence: Seen<C>): string[];
  /** What a condition does under these rules. */
  conditionText(id: ConditionId): string;
}

/** What a macro or the dialog may say of an attack, beside the terms of any roll. */
export interface AttackTerms extends RollOptions {
  /** The key of the rule set that it goes by. */
  rules?: string;
  circumstances?: readonly string[];
  approach?: string;
  /** Where no tokens give the distance. */
  range?: string;
  /** The target stands still, or is unaware. */
  still?: boolean;
  fire?: string;
  rounds?: number | string;
  /** The key of the location that a marksman shifts their shot towards. */
  aim?: string;
}

export interface Contender extends Armed {
  actor: Actor;
}

/** How a fighter uses a weapon. */
export interface Style<A> {
  ability: A;
  isTrained: boolean;
  /** Those that apply while they use it. */
  traits: string[];
  /** What a sheet says beneath the weapon's name. */
  details: string[];
}

/** An attack that is about to be made, on one of `count` targets. */
export interface Aim {
  fighter: Contender;
  arm: Arm;
  terms: AttackTerms;
  count: number;
  foe?: Armed;
  mount?: Armed;
  /** Nothing in melee. */
  range?: Range;
}

/** How things stood when an attack was made. */
export interface Setting {
  attacker: Pick<Foe, "siz" | "str" | "isKnockout">;
  circumstances: CircumstanceId[];
  /** What the attacker's traits add to a hit. */
  extras: Applied[];
  tags: Phrase[];
  isMounted: boolean;
  /** The target is hit without a roll. */
  isHelpless: boolean;
  /** It is the first attack on someone surprised, and earns one more Special Effect. */
  isAmbush: boolean;
  /** The attack ends a spell that only peace sustains. */
  rouses: boolean;
}

export interface Threat {
  strike: Strike;
  setting: Setting;
}

/** One way to meet an attack. */
export interface Guard<A> {
  /** The id of the weapon that parries, or a key of the rule set's own. */
  id: string;
  way: Defence;
  /** The key of the word for it, where that is not its `way`. */
  verb?: "dodge";
  ability: A;
  situation?: Situation;
  weapon?: Wielded;
  /** Those that apply while it is used. */
  traits?: string[];
  /** It leaves the defender prone. */
  falls?: boolean;
}

export type Targets = ExchangeQuestion["locations"];

/** `hit` is given where a miss is worth telling from a blow that does no harm. */
export type BlowOdds = WoundOdds & { hit?: number };

/** A roll, and whether the reader may know its actor's numbers. */
export type Seen<C> = Entrant<C> & { isKnown: boolean };
