/** What requests and contests share: a card of seats that never changes, and one message for each answer. */

import { MODES, type Mode } from "../../foundry/versions.ts";
import type { ContestKind } from "../../rules/contests/contest.ts";
import type { ContestOptions } from "../../rules/contests/ranking.ts";
import { CardModel, type Card } from "../cards/card-model.ts";
import { formatSchema } from "../documents/format.ts";
import { authorId, isGM } from "../documents/users.ts";
import { choiceFields, type Choices } from "../rolls/subject.ts";
import type { Check } from "../rule-set.ts";
import { integer, json, oneOf, rows, text } from "../schema.ts";

export const SEATS_TEMPLATE = "core/cards/seats";

export interface Seat extends Choices {
  /** What it was asked for, where any ability that answers to that will do. */
  wanted: string;
  team: number;
  /** Why it could not roll when the card was posted: a key under `Card.unable`. */
  unable: string;
  /** A roll already in chat that holds this seat. */
  adopted: string;
  /** The check as it stood when the card was posted. */
  check: Check | null;
  /** A secret roll's die, which has no message of its own. */
  die: number | null;
}

export function seatsSchema() {
  return {
    ...formatSchema(),
    rules: text(),
    /** Who sees the answers, whatever mode their authors have chosen. */
    mode: oneOf(MODES),
    seats: rows<SeatFields, Seat>(seatFields()),
  };
}

const seatFields = () => ({
  ...choiceFields(),
  wanted: text(),
  team: integer(0, 0),
  unable: text(),
  adopted: text(),
  check: json<Check>(),
  die: new foundry.data.fields.NumberField({ required: true, nullable: true, integer: true, initial: null }),
});
type SeatFields = ReturnType<typeof seatFields>;

type SeatsSchema = ReturnType<typeof seatsSchema>;

export abstract class SeatsModel<Schema extends SeatsSchema = SeatsSchema> extends CardModel<Schema> implements Seats {
  declare rules: string;
  declare mode: Mode;
  declare seats: Seat[];

  /** How its seats meet, if they roll against each other. */
  get contest(): { kind: ContestKind; options: ContestOptions } | undefined {
    return undefined;
  }

  get isOpposed(): boolean {
    return !!this.contest;
  }

  /** Its dice were rolled when it was posted, and nobody answers. */
  get isSecret(): boolean {
    return false;
  }

  /** A GM set its terms. */
  get isBinding(): boolean {
    return isGM(authorId(this.parent));
  }

  /** Those who take part in a private contest see all of it. */
  get participants(): string[] {
    return this.isOpposed && this.mode === "gm" ? this.seats.flatMap(({ subject }) => subject.owners) : [];
  }

  override get links(): string[] {
    return this.seats.map(({ adopted }) => adopted).filter(Boolean);
  }
}

export interface Seats extends Card {
  rules: string;
  mode: Mode;
  seats: Seat[];
  contest: { kind: ContestKind; options: ContestOptions } | undefined;
  isOpposed: boolean;
  isSecret: boolean;
  isBinding: boolean;
  participants: string[];
}
