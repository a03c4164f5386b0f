/** The card of a hazard: a seat for each victim, and beside it a deed for each, which lands as any other does. */

import { rulesOf } from "../../core/features.ts";
import { data, jsonList, text } from "../../core/schema.ts";
import { chains } from "../../core/rolls/chat.ts";
import { SeatsModel, seatsSchema } from "../../core/seats/seats-model.ts";
import { NO_ROLL, takesHold } from "../../rules/combat/exchange.ts";
import { partsOf, type Exposure, type Hazard } from "../../rules/recovery/hazard.ts";
import {
  affairCardAt,
  affairOf,
  landingOn,
  seatOf,
  type Cause,
  type Causing,
  type DeedModel,
} from "../combat/index.ts";

/** What was settled for one seat when the card was posted. */
export interface Peril extends Pick<Exposure, "locations" | "modifier"> {
  /** The Potency's die. */
  die: number | null;
  isImmune: boolean;
}

const schema = () => ({
  ...seatsSchema(),
  name: text(),
  img: text(),
  hazard: data<Hazard>(),
  perils: jsonList<Peril>(),
  /** The exchange whose wound brought it, if it is a venom. */
  wound: text(),
});

export class ExposureModel extends SeatsModel<ReturnType<typeof schema>> implements Causing {
  static override defineSchema = schema;

  override get links(): string[] {
    return this.wound ? [this.wound] : [];
  }

  /** Its terms are the GM's, also where a player's browser has posted a venom. */
  override get isBinding(): boolean {
    return true;
  }

  /** Whether a seat has a roll to make. */
  asks(index: number): boolean {
    return this.hazard.resist.length > 0 && !this.perils[index]?.isImmune && !this.seats[index]?.unable;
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
    if (!peril || (this.asks(index) && !answer && !healedBy)) return undefined;

    const result = answer?.passive ? undefined : answer?.result;
    const level = result ? rulesOf(this).checks.level(result) : "failure";
    const roll = peril.die === null ? null : { value: hazard.potency, die: peril.die };
    const isSure = result?.die === null && level === "success";
    const holds = !isSure && takesHold(roll, result ? seatOf(result) : NO_ROLL);
    const cause = { holds, roll: null, answers: answer ? [answer] : [], news: healedBy ? [healedBy] : [] };
    if (peril.isImmune || healedBy) return { ...cause, holds: false };
    const parts = partsOf(hazard, { ...peril, holds, level }).map((part) => ({ part, source: name }));
    const affliction = holds && hazard.stages.length ? { id, name, hazard } : undefined;
    return { ...cause, deal: { foe: { actor: "", siz: 0, str: 0, roll: null }, parts, affliction } };
  }
}
