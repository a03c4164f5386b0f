import { CardModel } from "../../core/cards/card-model.ts";
import { formatSchema } from "../../core/documents/format.ts";
import { flag, oneOf, rows, text } from "../../core/schema.ts";
import { SeatsModel, seatsSchema } from "../../core/seats/seats-model.ts";
import { CONTEST_KINDS } from "../../rules/contests/contest.ts";

const contestSchema = () => ({
  ...seatsSchema(),
  kind: oneOf(CONTEST_KINDS),
  onlySuccessWins: flag(),
  /** The contest that this one rolls again. */
  repeats: text(),
});

export class ContestModel extends SeatsModel<ReturnType<typeof contestSchema>> {
  static override defineSchema = contestSchema;

  override get contest() {
    return {
      kind: this.kind,
      options: { onlySuccessWins: this.onlySuccessWins, teams: this.seats.map(({ team }) => team) },
    };
  }

  override get links(): string[] {
    return [this.repeats, ...super.links].filter(Boolean);
  }
}

const verdictSchema = () => ({
  ...formatSchema(),
  card: text(),
  /** The answers that it was given for. It lapses if those change. */
  basis: text(),
  /** The Special Effects picked. With none, this is the GM's mutual setback. */
  effects: rows({ name: text(), uuid: text() }),
});

/** What was decided once a contest had its result. */
export class VerdictModel extends CardModel<ReturnType<typeof verdictSchema>> {
  static override defineSchema = verdictSchema;

  override get links(): string[] {
    return [this.card];
  }

  override get isShownElsewhere(): boolean {
    return true;
  }
}
