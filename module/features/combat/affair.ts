/** What exchanges and deeds share: sides, amendments, landings and Undo. */

import { cardAt, type Card } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { authorId, isGM } from "../../core/documents/users.ts";
import { stepsOf } from "../../core/ledger/ledger.ts";
import { isOver } from "../../core/rolls/moments.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import { mayActFor, subjectOf, type Subject } from "../../core/rolls/subject.ts";
import type { Audience, Mode } from "../../foundry/versions.ts";
import { audienceOf } from "../../foundry/versions.ts";
import { hasLanded, NONE_LANDED, type Landed } from "../../rules/combat/landed.ts";
import type { Deal } from "../../rules/combat/landing/deal.ts";
import { AmendmentModel, DeedModel, ExchangeModel, LandingModel, type Due, type Side } from "./models.ts";

export type AffairCard = ExchangeModel | DeedModel;

/** How a card stands, as every client derives it. */
export interface Affair {
  card: AffairCard;
  sides: Side[];
  /** The side that its blow falls on. */
  victim?: Side;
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

export function landedOn(actor: Actor): Landed {
  return (actor.system.balance.states.landed ?? NONE_LANDED) as Landed;
}

export function sideOf(actor: Actor, subject: Subject = subjectOf(actor, NO_ABILITY)): Side {
  return { subject, since: landedOn(actor).count };
}

const NO_ABILITY = { id: "", name: {}, kind: "standard", isCommon: true };

/** The amendments that their authors had the right to make, earliest first. */
export function amendmentsTo(card: AffairCard, sides: readonly Side[]): AmendmentModel[] {
  const all = repliesOf(card.id, AmendmentModel);
  const known = [...sides, ...all.flatMap(({ victim, parent }) => (victim && isGM(authorId(parent)) ? victim : []))];
  return all.filter(({ kind, by, parent }) => {
    const side = ["undo", "move", "rule"].includes(kind)
      ? undefined
      : known.find(({ subject }) => subject.actor === by);
    return kind !== "undo" && mayActFor(side?.subject ?? { owners: [] }, authorId(parent));
  });
}

export function isUndone({ group }: AffairCard): boolean {
  return repliesOf(group, AmendmentModel).some(({ kind, parent }) => kind === "undo" && isGM(authorId(parent)));
}

/** Whatever is known of a card once the GM's moves, rulings and anyone's luck are counted. */
export function amended(affair: Affair): Affair {
  const { card, decisions } = affair;
  const amendments = amendmentsTo(card, affair.sides);
  const [sides, dues] = [[...affair.sides], affair.dues && new Map(affair.dues)];
  let { victim } = affair;
  const change = (actor: string | undefined, how: (deal: Deal) => Deal) => {
    const due = dues?.get(actor ?? "");
    if (actor && due?.deal) dues?.set(actor, { ...due, deal: how(due.deal) });
  };
  for (const { kind, victim: moved, ruled, on } of amendments) {
    if (kind === "rule") change(victim?.subject.actor, (deal) => ({ ...deal, ruled: ruled ?? undefined }));
    if (kind === "spare") change(on, (deal) => ({ ...deal, isSpared: true }));
    if (kind !== "move" || !moved || !victim) continue;
    const [from, to] = [victim.subject.actor, moved.subject.actor];
    const { deal, ...rest } = dues?.get(from) ?? {};
    // Whoever parried or was ruled on, it was not they.
    const strike = deal?.strike && { ...deal.strike, parry: undefined, breaks: undefined };
    const parts = deal?.parts.filter(({ part }) => part.on === "target") ?? [];
    dues?.set(from, rest).set(to, { deal: deal && { foe: deal.foe, strike, parts } });
    victim = sides.find(({ subject }) => subject.actor === to) ?? moved;
    if (victim === moved) sides.push(moved);
  }
  return {
    card,
    sides,
    victim,
    dues,
    decisions: [...decisions, ...amendments.flatMap(({ id, kind }) => (kind === "point" ? [] : id))],
  };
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
export function rollsFor(card: AffairCard): RollModel[] {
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

/** Whether luck, the GM's word and Undo can still change a card. */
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
