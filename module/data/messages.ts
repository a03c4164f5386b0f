import { idOf, nameOf } from "../foundry/documents.ts";
import { flag, integer, json, oneOf, rows, text, texts } from "../foundry/fields.ts";
import { userIdsWith } from "../foundry/users.ts";
import { MODES } from "../foundry/versions.ts";
import type { Check } from "../rules/check.ts";
import { CONTEST_KINDS } from "../rules/contests/contest.ts";
import type { Definition } from "./abilities.ts";
import { isCharacter } from "./actor.ts";
import type { Situation } from "./checks.ts";
import { formatSchema, VersionedModel } from "./format.ts";

const { fields } = foundry.data;

/** Who rolls what. A card keeps its own copy, so that it reads the same once the actor has changed or gone. */
export interface Subject {
  actor: string;
  name: string;
  img: string;
  /** The ability's id. */
  ability: string;
  label: string;
  /** The users who may act for the actor, beside any GM. */
  owners: string[];
  /** Whether the rating is kept from everyone but `observers`. */
  npc: boolean;
  observers: string[];
}

export function subjectOf(actor: Actor, ability: { id: string; label: string }): Subject {
  const npc = !isCharacter(actor) || !actor.hasPlayerOwner;
  return {
    actor: actor.uuid,
    name: nameOf(actor),
    img: actor.img ?? "",
    ability: ability.id,
    label: ability.label,
    owners: userIdsWith("OWNER", actor),
    npc,
    observers: npc ? userIdsWith("OBSERVER", actor) : [],
  };
}

const subject = () =>
  new fields.SchemaField({
    actor: text(),
    name: text(),
    img: text(),
    ability: text(),
    label: text(),
    owners: texts(),
    npc: flag(),
    observers: texts(),
  });

abstract class MessageModel<Schema extends foundry.data.fields.DataSchema> extends VersionedModel<Schema, ChatMessage> {
  get id(): string {
    return idOf(this.parent);
  }

  /** The ids of the messages that this one builds on. */
  get links(): string[] {
    return [];
  }
}

export interface Casting {
  name: string;
  /** The key of the skill that resists it, if any. */
  resist: string;
  /** Rolled with the cast, so that whoever settles a Fumble's cost finds the same one. */
  d3: number;
}

/** What was chosen for a roll, so that a seat can make it, or make it again. */
export interface Choices {
  situation: Situation | null;
  /** A proficiency that the actor lacks, and tries at level 0. */
  untrained: Definition | null;
  spell: Casting | null;
}

const choiceFields = () => ({ situation: json<Situation>(), untrained: json<Definition>(), spell: json<Casting>() });

const checkSchema = () => ({
  ...formatSchema(),
  ...choiceFields(),
  subject: subject(),
  /** The request or contest that this answers, and the seat in it. */
  card: text(),
  seat: integer(0, 0),
  /** The seat does not resist. */
  passive: flag(),
  /** The check that this one follows, and why. */
  follows: text(),
  because: oneOf(["", "retry", "anyway", "reroll", "swap"]),
  /** The check that began the chain, which tells a break in it from a tidied log. */
  origin: text(),
  /** The GM's word on a retry, where they have given one. */
  ruling: oneOf(["", "allowed", "withdrawn"]),
  /** The round of combat in which it was rolled. */
  turn: json<{ combat: string; round: number }>(),
});

/** One roll: alone, as an answer, or following another. Its check and die are in its Roll. */
export class CheckModel extends MessageModel<ReturnType<typeof checkSchema>> {
  static override defineSchema = checkSchema;

  get lucky(): boolean {
    return this.because === "reroll" || this.because === "swap";
  }

  override get links(): string[] {
    return [this.card, this.follows, this.origin].filter(Boolean);
  }
}

export interface Seat extends Choices {
  subject: Subject;
  team: number;
  /** Why the seat cannot roll at all. */
  unable: "" | "lacks" | "requires" | "hopeless";
  /** A roll already in chat that holds this seat. */
  adopted: string;
  /** The check as it stood when the card was posted. */
  check: Check | null;
  /** A secret roll's die, which has no message of its own. */
  die: number | null;
}

const groupSchema = () => ({
  ...formatSchema(),
  rules: oneOf(["percentile", "proficiency"]),
  /** Who sees the answers, whatever mode their authors have chosen. */
  mode: oneOf(MODES),
  seats: rows({
    ...choiceFields(),
    subject: subject(),
    team: integer(0, 0),
    unable: oneOf(["", "lacks", "requires", "hopeless"]),
    adopted: text(),
    check: json<Check>(),
    die: new fields.NumberField({ required: true, nullable: true, integer: true, initial: null }),
  }),
});

const requestSchema = () => ({ ...groupSchema(), label: text(), secret: flag() });

/** The GM asks several actors for one ability. */
export class RequestModel extends MessageModel<ReturnType<typeof requestSchema>> {
  static override defineSchema = requestSchema;
}

const contestSchema = () => ({
  ...groupSchema(),
  kind: oneOf(CONTEST_KINDS),
  onlySuccessWins: flag(),
  /** The contest that this one rolls again. */
  repeats: text(),
});

export class ContestModel extends MessageModel<ReturnType<typeof contestSchema>> {
  static override defineSchema = contestSchema;

  override get links(): string[] {
    return [this.repeats, ...this.seats.map(({ adopted }) => adopted)].filter(Boolean);
  }
}

export type GroupModel = RequestModel | ContestModel;

const verdictSchema = () => ({
  ...formatSchema(),
  card: text(),
  /** The answers that it was given for. It lapses if luck or a deletion changes them. */
  basis: text(),
  /** The Special Effects picked. With none, this is the GM's mutual setback. */
  effects: rows({ name: text(), uuid: text() }),
});

/** What was decided once a contest had its result. */
export class VerdictModel extends MessageModel<ReturnType<typeof verdictSchema>> {
  static override defineSchema = verdictSchema;

  override get links(): string[] {
    return [this.card];
  }
}

const reportSchema = () => ({ ...formatSchema(), title: text(), rows: rows({ label: text(), value: text() }) });

/** Dice that are not checks, and awards: a title over some rows of text. */
class ReportModel extends MessageModel<ReturnType<typeof reportSchema>> {
  static override defineSchema = reportSchema;
}

export const MESSAGE_MODELS = {
  check: CheckModel,
  request: RequestModel,
  contest: ContestModel,
  verdict: VerdictModel,
  report: ReportModel,
};
export type AnyMessage = CheckModel | GroupModel | VerdictModel | ReportModel;

export function modelOf(message: ChatMessage | undefined): AnyMessage | undefined {
  const system: unknown = message?.system;
  return Object.values(MESSAGE_MODELS).some((model) => system instanceof model) ? (system as AnyMessage) : undefined;
}

export function messageAt(id: string): AnyMessage | undefined {
  return modelOf(game.messages.get(id));
}
