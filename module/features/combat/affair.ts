/** What exchanges and deeds share: sides, amendments, landings and Undo. */

import { cardAt, type Card } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { authorId, isGM } from "../../core/documents/users.ts";
import { stepsOf } from "../../core/ledger/ledger.ts";
import { isOver } from "../../core/rolls/moments.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import { anonymous, mayActFor } from "../../core/rolls/subject.ts";
import { audienceOf, type Audience, type Mode } from "../../foundry/versions.ts";
import { hasLanded, NONE_LANDED, type Landed } from "../../rules/combat/landed.ts";
import type { Deal } from "../../rules/combat/landing/deal.ts";
import { AmendmentModel, DeedModel, ExchangeModel, LandingModel, type Due, type Side } from "./models.ts";

/** The template of what follows the dice on a card. */
export const OUTCOME = "combat/outcome";

export type AffairCard = ExchangeModel | DeedModel;

/** How a card stands, as every client derives it. */
export interface Affair {
  card: AffairCard;
  sides: Side[];
  /** The side that its blow falls on. */
  victim?: Side;
  /** The GM's last move of the blow, and whom it was taken from. */
  move?: { id: string; from: Side };
  /** The ids of the messages that decide it. */
  decisions: string[];
  /** What is due to each actor, by UUID. Nothing while a roll or a pick is awaited. */
  dues?: Map<string, Due>;
}

export function affairCardAt(id: string): AffairCard | undefined {
  return cardAt(id, ExchangeModel) ?? cardAt(id, DeedModel);
}

export function repliesOf<Model extends Card>(id: string, type: abstract new (...args: never[]) => Model): Model[] {
  return repliesTo(id).filter((reply): reply is Model => reply instanceof type);
}

export function deedsOn(id: string): DeedModel[] {
  return repliesOf(id, DeedModel).filter(({ roll, contest }) => (contest || roll) === id);
}

export function landedOn(actor: Actor): Landed {
  return (actor.system.balance.states.landed ?? NONE_LANDED) as Landed;
}

export function sideOf(actor: Actor): Side {
  return { subject: anonymous(actor), since: landedOn(actor).count };
}

/** The amendments that their authors had the right to make, earliest first. */
export function amendmentsTo(card: AffairCard, sides: readonly Side[]): AmendmentModel[] {
  const all = repliesOf(card.id, AmendmentModel);
  const isByGM = ({ parent }: AmendmentModel) => isGM(authorId(parent));
  const known = [...sides, ...all.filter(isByGM).flatMap(({ victim }) => victim ?? [])];
  return all.filter((amendment) => {
    const { kind, by, parent } = amendment;
    if (kind === "undo") return false;
    if (kind === "move" || kind === "rule") return isByGM(amendment);
    return known.some(({ subject }) => subject.actor === by && mayActFor(subject, authorId(parent)));
  });
}

export function isUndone({ group }: AffairCard): boolean {
  return repliesOf(group, AmendmentModel).some(({ kind, parent }) => kind === "undo" && isGM(authorId(parent)));
}

function withDeal(affair: Affair, actor: string, change: Partial<Deal>): Affair {
  const due = affair.dues?.get(actor);
  if (!due?.deal) return affair;
  return { ...affair, dues: new Map(affair.dues).set(actor, { ...due, deal: { ...due.deal, ...change } }) };
}

/** Whoever parried or was ruled on, it was not the one to whom the blow is moved. */
function movedDeal({ foe, strike, parts }: Deal): Deal {
  return {
    foe,
    strike: strike && { ...strike, parry: undefined, breaks: undefined },
    parts: parts.filter(({ part }) => part.on === "target"),
  };
}

function withMove(affair: Affair, { id, victim: moved }: AmendmentModel): Affair {
  const { victim: from, sides } = affair;
  if (!moved || !from) return affair;
  const known = sides.find(({ subject }) => subject.actor === moved.subject.actor);
  const dues = affair.dues && new Map(affair.dues);
  const { deal, ...left } = dues?.get(from.subject.actor) ?? {};
  dues?.set(from.subject.actor, left).set(moved.subject.actor, { deal: deal && movedDeal(deal) });
  return { ...affair, dues, sides: known ? sides : [...sides, moved], victim: known ?? moved, move: { id, from } };
}

function withAmendment(before: Affair, amendment: AmendmentModel): Affair {
  const { id, kind, ruled, on } = amendment;
  // An Action Point decides nothing, and nor does a forced attack roll until it has been made.
  if (kind === "point" || amendment.dice === "attack") return before;
  const affair = { ...before, decisions: [...before.decisions, id] };
  if (kind === "rule") return withDeal(affair, affair.victim?.subject.actor ?? "", { ruled: ruled ?? undefined });
  if (kind === "spare") return withDeal(affair, on, { isSpared: true });
  return kind === "move" ? withMove(affair, amendment) : affair;
}

/** Whatever is known of a card once the GM's moves, rulings and anyone's luck are counted. */
export function amended(affair: Affair): Affair {
  return amendmentsTo(affair.card, affair.sides).reduce(withAmendment, affair);
}

/** The latest record of what a card did to a side. Only someone who may write to that actor can have made one. */
export function landingOn(card: AffairCard, { subject }: Side): LandingModel | undefined {
  const isRightful = ({ parent }: LandingModel) => {
    const author = parent.author;
    return (
      mayActFor(subject, authorId(parent)) ||
      (!!author && !!actorAt(subject.actor)?.testUserPermission(author, "OWNER"))
    );
  };
  return repliesOf(card.id, LandingModel).findLast((landing) => landing.actor === subject.actor && isRightful(landing));
}

export function isCurrent(landing: LandingModel | undefined, decisions: readonly string[]): boolean {
  return !!landing && decisions.every((id) => landing.decisions.includes(id));
}

/** Every roll that was made for a card, whether or not it counts. */
function rollsFor(card: AffairCard): RollModel[] {
  const [own, first] = card instanceof DeedModel ? [card.contest, card.roll] : [card.id, card.seats[0]?.adopted ?? ""];
  const adopted = cardAt(first, RollModel);
  return [...new Set([...(adopted ? [adopted] : []), ...[first, own].flatMap((id) => repliesOf(id, RollModel))])];
}

export const PAID = "-paid";
export const AMENDED = "-amended";

/** The steps in an actor's ledger that belong to a card, by key. */
export function stepsFor(card: AffairCard, actor: Actor) {
  const actions = [card.id, card.id + PAID, card.id + AMENDED, ...rollsFor(card).map(({ action }) => action)];
  return [...new Set(actions)].filter(Boolean).flatMap((action) => stepsOf(actor, action));
}

/** Whether the card has landed on an actor in a moment that has passed, and so can change nothing more. */
export function isSpent(card: AffairCard, actor: Actor, { since }: Side): boolean {
  return !stepsOf(actor, card.id).length && hasLanded(landedOn(actor), card.id, since);
}

/** What the ledger knows a deciding message by. One that is deleted and brought back has another time. */
export function stampOf(id: string): string {
  return `${id}@${game.messages.get(id)?._stats.createdTime ?? 0}`;
}

export function stampsLanded(card: AffairCard, actor: Actor): string[] {
  return stepsOf(actor, card.id).flatMap(([, { roll }]) => roll.split(" "));
}

/**
 * Whether the chat still holds all that a card landed on an actor by, and the record with its dice. If not, the card
 * may now tell of another blow, and the actor stays as it is.
 */
export function isIntact(card: AffairCard, actor: Actor): boolean {
  const [record] = stepsOf(actor, card.id).at(-1) ?? [];
  const isThere = (stamp: string) => stamp === stampOf(stamp.split("@")[0] ?? "");
  return !record || (game.messages.has(record) && stampsLanded(card, actor).every(isThere));
}

/** Whether an Undo reached an actor only after the card's moment had passed for them. */
export function isUndoneTooLate(card: AffairCard, actor: Actor): boolean {
  return isUndone(card) && !stepsOf(actor, card.id).length && landedOn(actor).recent.includes(card.id);
}

/** Whether a card can still be undone. */
export function isOpen({ card, sides }: Affair): boolean {
  const turns = [card, ...rollsFor(card), ...repliesOf(card.id, LandingModel)].map(({ turn }) => turn);
  if (isUndone(card) || turns.every(isOver)) return false;
  const isPast = ({ subject, action, moment, turn }: RollModel) =>
    action && !turn && actorAt(subject.actor)?.system.balance.moment !== moment;
  const hasPassed = (side: Side) => {
    const actor = actorAt(side.subject.actor);
    return actor && isSpent(card, actor, side);
  };
  return !rollsFor(card).some(isPast) && !sides.some(hasPassed);
}

/** Whether luck and the GM's word can still change it, too. */
export function isRevisable(affair: Affair): boolean {
  const actors = isOpen(affair) && affair.sides.flatMap(({ subject }) => actorAt(subject.actor) ?? []);
  return !!actors && actors.every((actor) => isIntact(affair.card, actor));
}

/** A card that has been revealed is public from then on. */
export function modeOf({ mode, parent }: AffairCard): Mode {
  return parent.whisper.length ? mode : "public";
}

export function participantsIn(sides: readonly Side[]): string[] {
  return sides.flatMap(({ subject }) => subject.owners);
}

/** Those who take part in a private card see what comes of it. */
export function replyAudience({ card, sides }: Affair): Audience {
  const audience = audienceOf(modeOf(card));
  return modeOf(card) === "gm"
    ? { ...audience, whisper: [...new Set([...audience.whisper, ...participantsIn(sides)])] }
    : audience;
}

/** The key that a card watches while it shows an actor's present numbers. */
export function presentOf(uuid: string): string {
  return `${uuid} now`;
}
