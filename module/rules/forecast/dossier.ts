/**
 * The tables that make a forecast quick. In ten thousand fights a fighter is in few states that any one rule tells apart.
 * So each rule is asked once for each of those, and its answer is looked up from then on.
 */

import type { Condition } from "../combat/conditions.ts";
import { isCautious } from "../combat/defences.ts";
import type { Gear } from "../combat/gear.ts";
import { conditionsLiftedBy } from "../combat/special-effects.ts";
import { extraPoints } from "../combat/strain.ts";
import { armed } from "../combat/wielding.ts";
import { markOf, type Step } from "./ailment.ts";
import { Kit } from "./kit.ts";
import type { LineUp, Profile, Swing } from "./line-up.ts";
import { Memo } from "./memo.ts";
import type { Strain } from "./strain.ts";
import { byWorth } from "./tactics.ts";

/** Gives each different key the next number, so that a table by such keys can be a list. */
class Numbering {
  private readonly numbers = new Map<string, number>();

  of(key: string): number {
    const number = this.numbers.get(key) ?? this.numbers.size;
    this.numbers.set(key, number);
    return number;
  }
}

const IDLE = -1;

/** All that has been worked out for one profile. */
export class Dossier {
  readonly profile: Profile;
  readonly countsPoints: boolean;
  readonly swings: readonly Swing[];
  /** They parry better until they attack. */
  readonly isCautious: boolean;
  /** Wounds as such cost them Action Points. */
  readonly hasSpareParts: boolean;
  /** The locations that a weapon may be held in, or be part of. */
  readonly limbs: readonly string[];
  /** The conditions that bear on which Special Effects may be picked. */
  readonly liftable: readonly string[];
  readonly hale: Step = { conditions: [], marks: 0n, next: [], ailment: undefined };
  readonly hindrances = new Numbering();
  readonly looks = new Numbering();
  readonly parries = new Numbering();
  readonly threats = new Numbering();
  /** By all that conditions do to rolls, and then by the level of fatigue. */
  readonly strains = new Memo<Strain[]>();
  private readonly kits = new Memo<Kit>();
  private readonly marks = new Memo<number>();
  private readonly steps = new Map<bigint, Step>();
  private markCount = 0;

  constructor(profile: Profile, { countsPoints, effects }: LineUp) {
    const { body, traits, weapons, hands } = profile;
    this.profile = profile;
    this.countsPoints = countsPoints;
    this.swings = byWorth(profile.swings);
    this.isCautious = profile.guards.some(({ ways }) => ways.some((way) => isCautious(way.traits)));
    this.hasSpareParts = extraPoints(body, traits) > 0;
    this.limbs = [...new Set([...hands, ...armed(weapons, profile.gear, hands).flatMap(({ arms }) => arms)])];
    this.liftable = conditionsLiftedBy(effects);
  }

  kitWith(gear: Gear): Kit {
    const arms = armed(this.profile.weapons, gear, this.profile.hands);
    const key = JSON.stringify(arms.map(({ hold, wear }) => Object.entries({ ...wear, hold }).sort()));
    return (this.kits.at(key).value ??= new Kit(this, gear, arms));
  }

  /** The same conditions in any order, and however long they last, are one step. */
  stepAfter(step: Step, condition: Condition): Step {
    const ofId = this.marks.at(condition.id);
    const detail = markOf(condition);
    const mark = ((detail ? ofId.at(detail) : ofId).value ??= this.numberFor(condition));
    return mark === IDLE ? step : (step.next[mark] ??= this.worsened(step, condition, mark));
  }

  /** Bleeding tells only through fatigue, and leaving it out halves the number of ailments. */
  private numberFor({ id }: Condition): number {
    return id === "bleeding" && !this.liftable.includes(id) ? IDLE : this.markCount++;
  }

  private worsened(step: Step, condition: Condition, mark: number): Step {
    const marks = step.marks | (1n << BigInt(mark));
    const known = marks === step.marks ? step : this.steps.get(marks);
    if (known) return known;
    const fresh = { conditions: [...step.conditions, condition], marks, next: [], ailment: undefined };
    this.steps.set(marks, fresh);
    return fresh;
  }
}
