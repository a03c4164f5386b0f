import { CardModel } from "../cards/card-model.ts";
import { formatSchema } from "../documents/format.ts";
import { authorId } from "../documents/users.ts";
import type { Turn } from "../ledger/fields.ts";
import type { Result } from "../rule-set.ts";
import { flag, integer, json, oneOf, text } from "../schema.ts";
import { resultIn } from "./check-roll.ts";
import { choiceFields } from "./subject.ts";

const schema = () => ({
  ...formatSchema(),
  ...choiceFields(),
  /** The request or contest that this answers, and the seat in it. */
  card: text(),
  seat: integer(0, 0),
  /** The seat does not resist. */
  passive: flag(),
  /** The roll that this one follows, and why: `retry`, `anyway`, or a feature's word for replacing it. */
  follows: text(),
  because: text(),
  /** The roll that began the chain, which tells a break in it from a tidied log. */
  origin: text(),
  /** The GM's word on a retry, where they have given one. */
  ruling: oneOf(["", "allowed", "withdrawn"]),
  turn: json<Turn>(),
  /** The actor's moment in which it was rolled, and its action in their ledger if it left a trace there. */
  moment: text(),
  action: text(),
});

/** One roll: alone, as an answer, or following another. Its check and die are in its Roll. */
export class RollModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get author(): string {
    return authorId(this.parent);
  }

  /** Nothing where its Roll is damaged. */
  get result(): Result | undefined {
    return resultIn(this.parent);
  }

  override get links(): string[] {
    return [this.card, this.follows, this.origin].filter(Boolean);
  }

  override get isShownElsewhere(): boolean {
    return !!this.card;
  }
}
