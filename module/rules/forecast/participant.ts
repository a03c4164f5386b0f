/** An entrant in the fight that is being played. One participant plays all its fights, and is reset between them. */

import { isDown, isHealth, woundOf, type Location } from "../combat/body.ts";
import {
  CONDITION_IDS,
  CONDITIONS,
  conditionsNow,
  having,
  newCondition,
  type Condition,
} from "../combat/conditions.ts";
import type { Damage } from "../combat/damage.ts";
import { isAtLeast, type Wound } from "../combat/figures.ts";
import type { GearChange } from "../combat/gear.ts";
import { changedBody, imposed, isLiftedBy, type BodyChange, type Injuries, type Lift } from "../combat/injuries.ts";
import type { Aftermath, Applied, Deal, Fighter, Held, Rated, Thrower } from "../combat/landing/deal.ts";
import { suffer } from "../combat/landing/land.ts";
import { Sufferer } from "../combat/landing/sufferer.ts";
import { bleeds, comingDown, regenerating, regenerationIn } from "../combat/strain.ts";
import { hasEnded, type Now, type Until } from "../combat/time.ts";
import type { TurnTaker } from "../combat/turns.ts";
import { tiredBy, type Cause, type Tiredness } from "../recovery/tiredness.ts";
import { Ailment, type Step } from "./ailment.ts";
import { soonest, type Clock } from "./clock.ts";
import { thrown, type Dice } from "./dice.ts";
import type { Dossier } from "./dossier.ts";
import type { Kit } from "./kit.ts";
import type { Entrant, Profile } from "./line-up.ts";
import { better, pointsIn } from "./plight.ts";
import type { Strain } from "./strain.ts";
import type { Fate } from "./tally.ts";

/** What all participants in a fight share. */
export interface Field {
  clock: Clock;
  dice: Dice;
  /** Someone has fallen, or is up again. */
  recount(side: number): void;
}

/** The conditions that put someone out of a fight. */
const OUT = new Set(CONDITION_IDS.filter((id) => CONDITIONS[id].bars?.includes("act")));

/** A landing makes its own changes to Hit Points and conditions. These parts leave more to be worked out. */
function isUncommonPart({ part: { does } }: Applied): boolean {
  return does === "heal" || does === "aid" || does === "tire";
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
  private readonly field: Field;
  private readonly dossier: Dossier;
  private readonly firstKit: Kit;
  private readonly regeneration: number;
  private readonly isUndead: boolean;

  conditions: readonly Condition[] = [];
  wound: Wound = "none";
  isDown = false;
  kit: Kit;
  /** The Action Points in a round. */
  wholePoints = 0;
  /** Their place in the order of turns, and what decided it. */
  seat = 0;
  initiative = 0;
  /** Whom they are fighting, and whom they last left each weapon in. */
  foe: Participant | undefined = undefined;
  readonly impaled = new Map<string, Participant>();
  /** In this round. */
  hasAttacked = false;
  isHolding = false;
  private isOut = false;
  private spent = 0;
  private lastPass = 0;
  private tiredness: Tiredness;
  /** The step of no condition, of the first, of the first two and so on. The rest are taken when they are needed. */
  private readonly steps: Step[];
  private counted = 0;
  private knownAilment: Ailment | undefined = undefined;
  private knownStrain: Strain | undefined = undefined;
  /** When the first of their conditions will run out. */
  private nextLapse: Until | undefined = undefined;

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
    this.field = field;
    this.dossier = dossier;
    this.steps = [dossier.hale];
    this.kit = this.firstKit = dossier.kitWith(profile.gear);
    this.tiredness = profile.tiredness;
    this.regeneration = regenerationIn(profile.traits);
    this.isUndead = "undead" in profile.traits;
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
    this.lastPass = 0;
    this.tiredness = tiredness;
    this.kit = this.firstKit;
    this.become(conditions);
  }

  get now(): Now {
    return this.field.clock.nowAt(this.seat);
  }

  get ailment(): Ailment {
    return (this.knownAilment ??= this.findAilment());
  }

  private findAilment(): Ailment {
    let step = this.steps[this.counted] ?? this.dossier.hale;
    while (this.counted < this.conditions.length) {
      const condition = this.conditions[this.counted++];
      if (condition) this.steps[this.counted] = step = this.dossier.stepAfter(step, condition);
    }
    return (step.ailment ??= new Ailment(this.dossier, step.conditions));
  }

  get fatigue(): number {
    return this.tiredness.levels.length;
  }

  get strain(): Strain {
    return (this.knownStrain ??= this.ailment.strainAt(this.fatigue));
  }

  /** The same number stands for all that looks the same to whoever picks Special Effects. */
  get look(): number {
    return 2 * this.ailment.look + Number(this.kit.isArmed);
  }

  get held(): readonly Held[] {
    return this.kit.held;
  }

  /** The Action Points that are left in this round. */
  get points(): number {
    return Math.max(0, this.wholePoints - this.spent);
  }

  get isReady(): boolean {
    return !this.isHolding && this.points > 0;
  }

  get hasActed(): boolean {
    return this.lastPass === this.field.clock.pass;
  }

  get isDead(): boolean {
    return !!having(this, "dead");
  }

  roll(formula: Damage): number {
    return thrown(this.field.dice, formula);
  }

  skill(keys: readonly string[], harder = 0): Rated | undefined {
    let best: Rated | undefined;
    for (const key of keys) best = better(best, this.strain.skill(key, harder));
    return best;
  }

  spend(points: number): void {
    this.spent += points;
    if (points) this.lastPass = this.field.clock.pass;
  }

  changeGear(changes: readonly GearChange[]): void {
    for (const change of changes) this.kit = this.kit.after(change);
  }

  impose(condition: Condition): void {
    this.become(imposed(this.conditions, condition));
  }

  lift(change: Lift): void {
    this.become(this.conditions.filter((condition) => !isLiftedBy(change, condition)));
  }

  /** Makes changes as the ledger makes them. */
  changeBody(changes: readonly BodyChange[]): void {
    if (!changes.length) return;
    const before: Injuries = { damage: {}, sundered: {}, conditions: [...this.conditions], tiredness: this.tiredness };
    const isHealed = changes.some((change) => "heal" in change);
    if (isHealed) for (const { key, value, max } of this.body) before.damage[key] = max - value;
    const { damage, conditions, tiredness = this.tiredness } = changes.reduce(changedBody, before);
    for (const location of isHealed ? this.body : []) {
      location.value = location.max - (damage[location.key] ?? 0);
      location.wound = woundOf(location);
    }
    this.tiredness = tiredness;
    this.settle(conditions);
  }

  suffer(deal: Deal): Aftermath {
    const victim = new Sufferer(this, this);
    suffer(victim, deal);
    const { aftermath } = victim;
    const { body, gear, points, wound } = aftermath;
    if (isAtLeast(wound, this.wound)) this.wound = wound;
    this.spent += Math.min(points, this.wholePoints);
    this.changeGear(gear);
    const isGrave = wound === "major" || (isHealth(this.body) && this.body.some(isDown));
    const isUncommon = deal.parts.some(isUncommonPart);
    if (isGrave || isUncommon) this.settle(victim.conditions);
    // A Serious Wound may cost an Action Point even where it brings no condition.
    else if (wound === "serious" || victim.conditions !== this.conditions) this.become(victim.conditions);
    if (isUncommon) for (const change of body) if ("tire" in change) this.tire(change.tire);
    return aftermath;
  }

  /** The clock stands still within a round, so only what is counted in turns can run out with one. */
  passTurn(): void {
    if (this.nextLapse?.pass !== undefined) this.lapse();
  }

  /** Lets go of whatever has run out by now. */
  lapse(): void {
    if (!this.nextLapse) return;
    const { now } = this;
    if (!hasEnded(this.nextLapse, now)) return;
    const wasFrenzied = having(this, "frenzied");
    this.become(this.conditions.filter(({ until }) => !hasEnded(until, now)));
    if (wasFrenzied && !having(this, "frenzied")) this.changeBody(comingDown(this, this.tiredness));
  }

  startRound(hasFatigue: boolean): void {
    this.spent = 0;
    this.hasAttacked = this.isHolding = false;
    const isBleeding = hasFatigue && bleeds(this, this.traits);
    if (!(isBleeding || this.regeneration) || this.isDead) return;
    if (this.regeneration) this.changeBody(regenerating(this, this.regeneration));
    if (isBleeding) this.tire(["blood"]);
  }

  private tire(causes: readonly Cause[]): void {
    const { tiredness, isFatal } = tiredBy(this.tiredness, causes);
    this.tiredness = tiredness;
    if (isFatal) this.impose(newCondition("dead"));
    else this.takeStock();
  }

  /** Being down follows from Health alone, so it is worked out afresh. */
  private settle(all: readonly Condition[]): void {
    const conditions = this.isDown ? all.filter(({ id }) => id !== "down") : all;
    this.become(conditionsNow({ body: this.body, conditions }, this.now, this.isUndead));
  }

  private become(conditions: readonly Condition[]): void {
    const before = this.conditions;
    let kept = 0;
    while (kept < before.length && kept < conditions.length && before[kept] === conditions[kept]) kept++;
    this.counted = Math.min(this.counted, kept);
    this.conditions = conditions;
    this.knownAilment = this.nextLapse = undefined;
    this.isOut = false;
    for (const { id, until } of conditions) {
      this.isOut ||= OUT.has(id);
      if (until) this.nextLapse = soonest(until, this.nextLapse);
    }
    this.takeStock();
  }

  /** Whoever is only stunned will act again. Whoever fatigue has left no Action Point will not. */
  private takeStock(): void {
    const isOut = this.isOut;
    this.knownStrain = undefined;
    const { countsPoints, hasSpareParts } = this.dossier;
    this.wholePoints = isOut ? 0 : hasSpareParts ? pointsIn(this) : this.strain.points;
    const isDown = isOut || (countsPoints && !this.wholePoints && this.ailment.canAct);
    if (isDown === this.isDown) return;
    this.isDown = isDown;
    this.field.recount(this.side);
  }
}
