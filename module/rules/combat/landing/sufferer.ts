/** A fighter while a blow lands on them: it keeps their state up to date, and lists each change. */

import type { Seat } from "../../contests/opposed.ts";
import type { Source } from "../../steps.ts";
import { facesOf, HEALTH, woundOf, type Location } from "../body.ts";
import { having, newCondition, type Ailing, type Condition } from "../conditions.ts";
import { oneDie, type Damage } from "../damage.ts";
import { takesHold } from "../exchange.ts";
import { isAtLeast } from "../figures.ts";
import { imposed, isLiftedBy } from "../injuries.ts";
import { endOf, type Span } from "../time.ts";
import type { Aftermath, Fighter, Held, Rated, Thrower } from "./deal.ts";
import { told, type Scribe } from "./scribe.ts";

const D100 = oneDie(100);

export class Sufferer implements Ailing {
  readonly fighter: Fighter;
  readonly thrower: Thrower;
  readonly scribe: Scribe | undefined;
  /** The fighter's own locations, which are changed in place. */
  readonly body: readonly Location[];
  conditions: readonly Condition[];
  held: readonly Held[];
  /** A point of luck spares one Major Wound. */
  wasSpared = false;
  readonly aftermath: Aftermath = { body: [], gear: [], points: 0, wound: "none", isImpaled: false };

  constructor(fighter: Fighter, thrower: Thrower, scribe?: Scribe) {
    this.fighter = fighter;
    this.thrower = thrower;
    this.scribe = scribe;
    this.body = fighter.body;
    this.conditions = fighter.conditions;
    this.held = fighter.held;
  }

  has(trait: string): boolean {
    return this.fighter.traits[trait] !== undefined;
  }

  location(key: string | undefined): Location | undefined {
    return key === undefined ? undefined : this.body.find((location) => location.key === key);
  }

  /** A formula with no dice needs no throw. */
  roll(formula: Damage, subject: string, purpose?: string): number {
    return formula.dice.length ? this.thrower.roll(formula, subject, purpose) : formula.bonus;
  }

  /** A gap in the d20 is rolled again, which comes to one die with as many faces as there are locations' faces. */
  rollLocation(subject: string, except?: readonly string[]): Location {
    if (this.body[0]?.kind === HEALTH) return this.body[0];
    const all = facesOf(this.body);
    const others = except && all.filter(({ location }) => !except.includes(location.key));
    const faces = others?.length ? others : all;
    const face = faces.length ? faces[this.roll(oneDie(faces.length), subject, "location") - 1] : undefined;
    if (!face) throw new RangeError("The body has no location.");
    this.scribe?.note(told("locationRolled", { die: face.die, location: face.location.name }), { needs: [] });
    return face.location;
  }

  hurt(location: Location, amount: number): void {
    location.value -= amount;
    location.wound = woundOf(location);
    this.aftermath.body.push({ hurt: location.key, amount, max: location.max });
    if (isAtLeast(location.wound, this.aftermath.wound)) this.aftermath.wound = location.wound;
  }

  heal(location: Location, amount: number): void {
    location.value += amount;
    location.wound = woundOf(location);
    this.aftermath.body.push({ heal: location.key, amount, max: location.max });
  }

  /** Imposes a new condition, and sets its end after so many of a span. */
  impose(condition: Condition, span: Span = "", count = 1): void {
    this.scribe?.imposed(condition, this.location(condition.at?.[0]), span, count);
    const until = span ? endOf(span, count, this.thrower.now) : undefined;
    if (until === null) return;
    if (until) condition.until = until;
    this.conditions = imposed(this.conditions, condition);
    this.aftermath.body.push({ impose: condition });
  }

  /** Whether there was anything to lift. */
  lift(ids: readonly string[], only?: { at?: string; by?: string; item?: string }): boolean {
    if (!this.conditions.some(({ id }) => ids.includes(id))) return false;
    const change = { lift: ids, ...only };
    const left = this.conditions.filter((condition) => !isLiftedBy(change, condition));
    if (left.length === this.conditions.length) return false;
    this.scribe?.lifted(this.conditions.filter((condition) => !left.includes(condition)));
    this.conditions = left;
    this.aftermath.body.push(change);
    return true;
  }

  fall(): void {
    if (!having(this, "prone")) this.impose(newCondition("prone"));
  }

  drop(weapon: Held): void {
    this.held = this.held.filter((other) => other !== weapon);
    this.aftermath.gear.push({ item: weapon.item, set: { hold: "dropped" } });
    this.scribe?.say("drops", { weapon: weapon.name });
    this.lift(["warding"], { item: weapon.item });
  }

  /** Whether the fighter resists `what`, by the one rule for resisting. */
  resists(what: Source, skill: Rated | undefined, roll: Seat | null, subject: string, purpose: string): boolean {
    if (skill?.value == null) return false;
    const die = this.roll(D100, subject, purpose);
    const isPassed = !takesHold(roll, { value: skill.value, die });
    this.scribe?.tested(what, skill, roll, { name: throwName(subject, purpose), die, isPassed });
    return isPassed;
  }
}

/** `blow 0 damage`: what a throw belongs to, and what it is for. */
export function throwName(subject: string, purpose?: string): string {
  return purpose ? `${subject} ${purpose}` : subject;
}
