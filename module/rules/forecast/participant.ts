/** An entrant in the fight that is being played. One participant plays all its fights, and is reset between them. */

import { woundOf, type Location } from "../combat/body.ts";
import { CONDITIONS, conditionsNow, having, type Condition } from "../combat/conditions.ts";
import type { Damage } from "../combat/damage.ts";
import { isAtLeast, type Wound } from "../combat/figures.ts";
import type { GearChange } from "../combat/gear.ts";
import { changedBody, type BodyChange, type Injuries } from "../combat/injuries.ts";
import type { Aftermath, Deal, Fighter, Held, Rated, Thrower } from "../combat/landing/deal.ts";
import { suffer } from "../combat/landing/land.ts";
import { Sufferer } from "../combat/landing/sufferer.ts";
import { bleeds, comingDown, regenerating, regenerationIn, tiring } from "../combat/strain.ts";
import { hasEnded, type Now } from "../combat/time.ts";
import type { TurnTaker } from "../combat/turns.ts";
import type { Tiredness } from "../recovery/tiredness.ts";
import type { Bearing, Dossier, Kit } from "./bearing.ts";
import type { Clock } from "./clock.ts";
import { thrown, type Dice } from "./dice.ts";
import type { Entrant, Profile } from "./line-up.ts";
import { better } from "./plight.ts";
import type { Fate } from "./tally.ts";

/** What all participants in a fight share. */
export interface Field {
  clock: Clock;
  dice: Dice;
  /** Someone has fallen, or is up again. */
  recount(side: number): void;
}

export class Participant implements Fighter, Thrower, TurnTaker, Fate {
  readonly entrant: Entrant;
  readonly profile: Profile;
  readonly actor: string;
  readonly side: number;
  readonly troop: number;
  readonly siz: number;
  readonly str: number;
  readonly con: number;
  readonly healingRate: number;
  readonly traits: Profile["traits"];
  readonly body: readonly Location[];
  readonly #field: Field;
  readonly #firstKit: Kit;
  readonly #regeneration: number;

  conditions: readonly Condition[] = [];
  wound: Wound = "none";
  isDown = false;
  /** Their place in the order of turns, and what decided it. */
  seat = 0;
  initiative = 0;
  /** Whom they are fighting, and whom they last left each weapon in. */
  foe: Participant | undefined;
  readonly impaled = new Map<string, Participant>();
  /** In this round. */
  hasAttacked = false;
  isHolding = false;
  #spent = 0;
  #lastPass = 0;
  #tiredness: Tiredness;
  #kit: Kit;
  #bearing: Bearing | undefined;

  constructor(entrant: Entrant, dossier: Dossier, field: Field) {
    const { profile } = entrant;
    this.entrant = entrant;
    this.profile = profile;
    this.actor = entrant.id;
    this.side = entrant.side;
    this.troop = entrant.troop;
    this.siz = profile.siz;
    this.str = profile.str;
    this.con = profile.con;
    this.healingRate = profile.healingRate;
    this.traits = profile.traits;
    this.body = profile.body.map(({ key, name, kind, from, to, value, max, wound, natural, worn, magic, armour }) => {
      return { key, name, kind, from, to, value, max, wound, natural, worn, magic, armour };
    });
    this.#field = field;
    this.#kit = this.#firstKit = dossier.kitWith(profile.gear);
    this.#tiredness = profile.tiredness;
    this.#regeneration = regenerationIn(profile.traits);
  }

  reset(): void {
    const { body, conditions, tiredness } = this.profile;
    this.body.forEach((location, index) => {
      const { value, wound } = body[index] ?? location;
      location.value = value;
      location.wound = wound;
    });
    this.wound = "none";
    this.foe = undefined;
    if (this.impaled.size) this.impaled.clear();
    this.#lastPass = 0;
    this.#tiredness = tiredness;
    this.#kit = this.#firstKit;
    this.#become(conditions);
  }

  get now(): Now {
    return this.#field.clock.nowAt(this.seat);
  }

  get bearing(): Bearing {
    return (this.#bearing ??= this.#kit.bearingOf(this, this.#tiredness.levels.length));
  }

  get held(): readonly Held[] {
    return this.#kit.held;
  }

  /** The Action Points that are left in this round. */
  get points(): number {
    return this.isDown ? 0 : Math.max(0, this.bearing.points - this.#spent);
  }

  get isReady(): boolean {
    return !this.isHolding && this.points > 0;
  }

  get hasActed(): boolean {
    return this.#lastPass === this.#field.clock.pass;
  }

  get isDead(): boolean {
    return !!having(this, "dead");
  }

  roll(formula: Damage): number {
    return thrown(this.#field.dice, formula);
  }

  skill(keys: readonly string[], harder = 0): Rated | undefined {
    let best: Rated | undefined;
    for (const key of keys) best = better(best, this.bearing.skill(key, harder));
    return best;
  }

  spend(points: number): void {
    this.#spent += points;
    if (points) this.#lastPass = this.#field.clock.pass;
  }

  /** Their weapons are now as in a kit that has been worked out already. */
  equip(kit: Kit): void {
    if (kit === this.#kit) return;
    this.#kit = kit;
    this.#bearing = undefined;
  }

  changeGear(changes: readonly GearChange[]): void {
    if (changes.length) this.equip(this.#kit.after(changes));
  }

  /** Makes changes as the ledger makes them. */
  changeBody(changes: readonly BodyChange[]): void {
    if (!changes.length) return;
    const before: Injuries = { damage: {}, sundered: {}, conditions: [...this.conditions], tiredness: this.#tiredness };
    const isHealed = changes.some((change) => "heal" in change);
    if (isHealed) for (const { key, value, max } of this.body) before.damage[key] = max - value;
    const { damage, conditions, tiredness = this.#tiredness } = changes.reduce(changedBody, before);
    for (const location of isHealed ? this.body : []) {
      location.value = location.max - (damage[location.key] ?? 0);
      location.wound = woundOf(location);
    }
    this.#tiredness = tiredness;
    // Being down follows from Health alone, so it is worked out afresh.
    this.#settle(isHealed ? conditions.filter(({ id }) => id !== "down") : conditions);
  }

  suffer(deal: Deal): Aftermath {
    const victim = new Sufferer(this, this);
    suffer(victim, deal);
    const { aftermath } = victim;
    const { body, gear, points, wound } = aftermath;
    if (isAtLeast(wound, this.wound)) this.wound = wound;
    this.#spent += points && Math.min(points, this.bearing.points);
    this.changeGear(gear);
    if (body.length) this.#settle(victim.conditions);
    // The sufferer has made every other change already.
    if (body.some((change) => "tire" in change)) this.changeBody(body.filter((change) => "tire" in change));
    return aftermath;
  }

  /** Lets go of whatever has run out by now. */
  lapse(): void {
    const { conditions } = this;
    if (!conditions.some(({ until }) => until && hasEnded(until, this.now))) return;
    const wasFrenzied = having(this, "frenzied");
    this.#settle(conditions);
    if (wasFrenzied && !having(this, "frenzied")) this.changeBody(comingDown(this, this.#tiredness));
  }

  startRound(hasFatigue: boolean): void {
    this.#spent = 0;
    this.hasAttacked = this.isHolding = false;
    this.lapse();
    const isBleeding = hasFatigue && bleeds(this, this.traits);
    if (!(isBleeding || this.#regeneration) || this.isDead) return;
    this.changeBody([...regenerating(this, this.#regeneration), ...tiring("blood", Number(isBleeding))]);
  }

  #settle(conditions: readonly Condition[]): void {
    this.#become(conditionsNow({ body: this.body, conditions }, this.now, "undead" in this.traits));
  }

  /** Whoever is only stunned will act again. Whoever fatigue has left no Action Point will not. */
  #become(conditions: readonly Condition[]): void {
    this.conditions = conditions;
    this.#bearing = undefined;
    const isOut = conditions.some(({ id }) => CONDITIONS[id].bars?.includes("act"));
    const isDown = isOut || (this.#kit.dossier.countsPoints && this.bearing.canAct && !this.bearing.points);
    if (isDown === this.isDown) return;
    this.isDown = isDown;
    this.#field.recount(this.side);
  }
}
