/**
 * The card of a hazard, or of what a proficiency does: a seat for each victim, and beside it a deed for each, which
 * lands as any other does.
 */

import { repliesTo } from "../../core/cards/replies.ts";
import { rulesOf } from "../../core/features.ts";
import { data, json, jsonList, text } from "../../core/schema.ts";
import { chains } from "../../core/rolls/chat.ts";
import type { Subject } from "../../core/rolls/subject.ts";
import { SeatsModel, seatsSchema } from "../../core/seats/seats-model.ts";
import { NO_ROLL, takesHold } from "../../rules/combat/exchange.ts";
import { succeeds } from "../../rules/levels.ts";
import { isResisted, partsOf, stagesOnHealth, type Exposure, type Hazard } from "../../rules/recovery/hazard.ts";
import type { Phrase } from "../../rules/steps.ts";
import { affairCardAt, affairOf, DeedModel, landingOn, seatOf, type Cause, type Causing } from "../combat/index.ts";

/** What was settled for one seat when the card was posted. */
export interface Peril extends Pick<Exposure, "locations" | "modifier" | "onHealth"> {
  /** The Potency's die. */
  die: number | null;
  isImmune: boolean;
}

const schema = () => ({
  ...seatsSchema(),
  name: data<Phrase>(),
  img: text(),
  hazard: data<Hazard>(),
  perils: jsonList<Peril>(),
  /** The exchange whose wound brought it, if it is a venom. */
  wound: text(),
  /** The roll that brought it, and where that is a success, whose proficiency it is. */
  roll: text(),
  doer: json<Subject>(),
});

/** The id of the card that a roll has led to. Of two that were posted at once, the earlier counts. */
export function sequelTo(roll: string): string | undefined {
  return repliesTo(roll).find((reply) => reply instanceof DeedModel)?.contest;
}

export class ExposureModel extends SeatsModel<ReturnType<typeof schema>> implements Causing {
  static override defineSchema = schema;

  override get links(): string[] {
    return this.wound ? [this.wound] : [];
  }

  override get causes(): string[] {
    return this.roll ? [this.roll] : this.links;
  }

  /** Its terms are the GM's, also where a player's browser has posted a venom. */
  override get isBinding(): boolean {
    return true;
  }

  get isRepeat(): boolean {
    return !!this.roll && (sequelTo(this.roll) ?? this.id) !== this.id;
  }

  /** Whether a seat has a roll to make. Nobody resists their own proficiency. */
  asks(index: number): boolean {
    const seat = this.seats[index];
    const isSpared = this.perils[index]?.isImmune || seat?.unable || seat?.subject.actor === this.doer?.actor;
    return isResisted(this.hazard) && !isSpared;
  }

  /** The landing that took a venom's wound away again, as luck may. */
  #healedBy(actor: string): string | undefined {
    const blow = affairCardAt(this.wound);
    const side = blow && affairOf(blow).sides.find(({ subject }) => subject.actor === actor);
    const landing = side && landingOn(blow, side);
    return landing?.told.wound === "none" ? landing.id : undefined;
  }

  causeOf({ id, target }: DeedModel): Cause | undefined {
    const { hazard, name } = this;
    const actor = target?.subject.actor ?? "";
    const index = this.seats.findIndex(({ subject }) => subject.actor === actor);
    const [peril, first, healedBy] = [this.perils[index], chains.answerTo(this.id, index), this.#healedBy(actor)];
    const answer = first && chains.lastOf(first);
    if (!peril || this.isRepeat || (this.asks(index) && !answer && !healedBy)) return undefined;

    const result = answer?.passive ? undefined : answer?.result;
    const level = result ? rulesOf(this).checks.level(result) : "failure";
    const roll = peril.die === null ? null : { value: hazard.potency, die: peril.die };
    const isSure = result?.die === null && level === "success";
    const holds = roll ? !isSure && takesHold(roll, result ? seatOf(result) : NO_ROLL) : !succeeds(level);
    const cause = { holds, roll: null, answers: answer ? [answer] : [], news: healedBy ? [healedBy] : [] };
    if (peril.isImmune || healedBy) return { ...cause, holds: false };
    // What a proficiency does is in its deeds already.
    if (this.doer) return cause;
    const parts = partsOf(hazard, { ...peril, holds, level }).map((part) => ({ part, source: name }));
    const stages = peril.onHealth ? stagesOnHealth(hazard) : hazard.stages;
    const affliction = holds && stages.length ? { id, name, hazard: { ...hazard, stages } } : undefined;
    return { ...cause, deal: { foe: { actor: "", siz: 0, str: 0, roll: null }, parts, affliction } };
  }
}
