/** The messages of a fight. A card never changes: every roll, pick, amendment and landing is a message of its own. */

import { CardModel } from "../../core/cards/card-model.ts";
import { formatSchema } from "../../core/documents/format.ts";
import type { Setting } from "../../core/fight-rules.ts";
import type { Turn } from "../../core/ledger/fields.ts";
import type { Subject } from "../../core/rolls/subject.ts";
import { data, flag, integer, json, jsonList, oneOf, text, texts } from "../../core/schema.ts";
import { SeatsModel, seatsSchema } from "../../core/seats/seats-model.ts";
import { MODES } from "../../foundry/versions.ts";
import type { GearChange } from "../../rules/combat/gear.ts";
import type { BodyChange } from "../../rules/combat/injuries.ts";
import type { Deal, Landing, Strike } from "../../rules/combat/landing/deal.ts";
import type { Picked } from "../../rules/combat/landing/dealing.ts";
import type { Now } from "../../rules/combat/time.ts";
import type { Phrase } from "../../rules/steps.ts";

/** Someone on whom a card may land. */
export interface Side {
  subject: Subject;
  /** How many cards had landed on them before this one. */
  since: number;
}

/** What is due to one side. */
export interface Due {
  deal?: Deal;
  body?: BodyChange[];
  gear?: GearChange[];
}

const affairFields = () => ({
  /** The first of the cards of one action, which are undone together. */
  group: text(),
  turn: json<Turn>(),
});

const exchangeSchema = () => ({
  ...seatsSchema(),
  ...affairFields(),
  since: new foundry.data.fields.ArrayField(integer(0)),
  strike: data<Strike>(),
  setting: data<Setting>(),
  /** The card with no target that this one aims. */
  aims: text(),
});

/** An attack. Its first seat is the attacker's, and its second, if it has a target, the defender's. */
export class ExchangeModel extends SeatsModel<ReturnType<typeof exchangeSchema>> {
  static override defineSchema = exchangeSchema;

  override get contest() {
    return this.seats.length > 1 ? { kind: "differential" as const, options: { onlySuccessWins: true } } : undefined;
  }

  override get links(): string[] {
    return [...(this.group === this.id ? [] : [this.group]), ...super.links];
  }
}

const deedSchema = () => ({
  ...formatSchema(),
  ...affairFields(),
  mode: oneOf(MODES),
  title: data<Phrase>(),
  /** Whoever does it, if anybody does, and then whom it befalls. */
  doer: json<Side & Due>(),
  target: json<Side & Due>(),
  /** The roll that it depends on, and the card on which that, or the deed itself, is resisted. */
  roll: text(),
  contest: text(),
});

/** Anything else that is done in a fight: a combat action, what a spell does, or damage with no attack. */
export class DeedModel extends CardModel<ReturnType<typeof deedSchema>> {
  static override defineSchema = deedSchema;

  override get links(): string[] {
    return [this.group, this.roll, this.contest].filter((id) => id && id !== this.id);
  }

  override get isShownElsewhere(): boolean {
    return !!(this.roll || this.contest);
  }
}

const replyFields = () => ({ ...formatSchema(), card: text() });
type ReplySchema = ReturnType<typeof replyFields>;

abstract class ReplyModel<Schema extends ReplySchema> extends CardModel<Schema> {
  declare card: string;

  override get links(): string[] {
    return [this.card];
  }

  override get isShownElsewhere(): boolean {
    return true;
  }
}

const pickSchema = () => ({
  ...replyFields(),
  /** The rolls that earned it. It lapses if luck changes those. */
  basis: text(),
  /** Which of the Special Effects earned this is. Without an `effect`, the rest are passed up. */
  slot: integer(0, 0),
  /** One that the table judges keeps its `description`, which is all that it does. */
  effect: json<Picked & { stackable: boolean; description: string }>(),
  bystander: json<Side>(),
});

export class PickModel extends ReplyModel<ReturnType<typeof pickSchema>> {
  static override defineSchema = pickSchema;
}

const amendmentSchema = () => ({
  ...replyFields(),
  /** The first three are the GM's. */
  kind: oneOf(["undo", "move", "rule", "reroll", "swap", "spare", "point"]),
  /** The UUID of the actor for whom it is made, and of the one whose landing it changes. */
  by: text(),
  on: text(),
  /** The throw to make again: `attack`, `damage`, or the name of a roll to resist. */
  dice: text(),
  ruled: json<NonNullable<Deal["ruled"]>>(),
  victim: json<Side>(),
});

export class AmendmentModel extends ReplyModel<ReturnType<typeof amendmentSchema>> {
  static override defineSchema = amendmentSchema;
}

export interface Throw {
  name: string;
  formula: string;
  total: number;
}

export function isDamageThrow({ name }: Throw): boolean {
  return / damage\b/.test(name);
}

const landingSchema = () => ({
  ...replyFields(),
  actor: text(),
  /** The messages that it takes account of. */
  decisions: texts(),
  turn: json<Turn>(),
  dice: jsonList<Throw>(),
  /** When it first landed, which is what its durations count from. */
  now: json<Now>(),
  /** It takes an earlier landing back, and puts nothing in its place. */
  isBlank: flag(),
  told: data<Pick<Landing, "lines" | "working" | "wound" | "isImpaled" | "tests"> & { canBeSpared: boolean }>(),
});

/** The record of what a card did to one actor. The actor's ledger has the truth of it. */
export class LandingModel extends ReplyModel<ReturnType<typeof landingSchema>> {
  static override defineSchema = landingSchema;
}
