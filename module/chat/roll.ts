/** The one roll path. Sheets, cards, links, macros and the API all end here. */

import { actorAt, create, update } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { audienceOf, chosenMode, MODES, type Audience, type Mode } from "../foundry/versions.ts";
import type { Ability } from "../data/abilities.ts";
import { requireOwner } from "../data/actor.ts";
import { checkFor, refusalOf, type Situation } from "../data/checks.ts";
import { subjectOf, type Casting, type Choices, type Subject } from "../data/messages.ts";
import { resultIn, rollCheck } from "../dice/rolls.ts";
import { cannotFail, valueOf, type Check } from "../rules/check.ts";

/** An actor means to use an ability. */
export interface Intent {
  actor: Actor;
  ability: Ability;
  situation?: Situation;
  mode?: Mode;
  spell?: Casting;
}

/** A check that is ready for the dice. */
export interface Attempt {
  subject: Subject;
  check: Check;
  audience: Audience;
  /** Given where no dice are thrown: `null` for no roll at all. */
  die?: number | null;
  /** The rest of the message's `system`. */
  more?: object;
}

export function choicesIn({ ability, situation, spell }: Partial<Intent>): Choices {
  const untrained = ability?.rules === "proficiency" && !ability.id ? ability.definition : null;
  return { situation: situation ?? null, untrained, spell: spell ?? null };
}

export function modeFrom(mode: string | undefined): Mode {
  const known = mode ? MODES.find((name) => name === mode) : chosenMode();
  if (!known) throw new Refusal("UnknownOption", { option: String(mode), choices: MODES.join(", ") });
  return known;
}

/** The check for an intent, if the user and the rules allow it. */
export function configure({ actor, ability, situation }: Intent): Check {
  requireOwner(actor);
  const check = checkFor(actor, ability, situation);
  const refusal = refusalOf(actor, ability.label, check);
  if (refusal) throw refusal;
  return check;
}

/** The data of one of our messages. Its content is a whole element, which keeps Foundry from drawing its rolls. */
export function messageData(type: string, system: object, audience: Audience, actor?: Actor) {
  const speaker = actor
    ? ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined })
    : { alias: game.user.name };
  return { _id: foundry.utils.randomID(), type, system, speaker, content: '<div class="knack"></div>', ...audience };
}

/** Throws the dice, and gives the data of the message. A module may change the check first, or cancel it. */
export async function evaluate({ subject, check, audience, die, more }: Attempt) {
  const actor = actorAt(subject.actor);
  if (die === undefined && !Hooks.call("knack.preRoll", actor, check, subject.label)) return undefined;
  const roll = await rollCheck(check, { die: valueOf(check) === null ? null : die, unseen: audience.blind });
  const { combat } = game;
  const turn = combat?.started ? { combat: combat.id, round: combat.round } : null;
  const sound = roll.dice.length ? CONFIG.sounds.dice : null;
  return { ...messageData("check", { subject, turn, ...more }, audience, actor), rolls: [roll], sound };
}

/** Posts messages in one write, and gives the first. */
export async function post(...data: (object | undefined)[]): Promise<ChatMessage | null> {
  const messages = await create(
    "ChatMessage",
    data.filter((message) => !!message),
  );
  for (const message of messages) if (resultIn(message)) Hooks.callAll("knack.roll", message, message.rolls[0]);
  const [first] = data;
  return messages.find(({ id }) => id === foundry.utils.getProperty(first ?? {}, "_id")) ?? null;
}

/** Under the GM's repeat effort penalty every use counts as an attempt, success or not. */
export async function countEffort(ability: Ability | undefined, { attempt }: Check): Promise<void> {
  if (ability?.rules === "proficiency" && ability.effort && ability.item) {
    await update(ability.item, { "system.effort": attempt });
  }
}

export async function roll(intent: Intent): Promise<ChatMessage | null> {
  const { actor, ability } = intent;
  const check = configure(intent);
  const audience = audienceOf(modeFrom(intent.mode));
  // Sparing a blind roll would tell the player its result.
  const die = cannotFail(check) && !audience.blind ? null : undefined;
  const message = await post(
    await evaluate({ subject: subjectOf(actor, ability), check, audience, die, more: choicesIn(intent) }),
  );
  if (message) await countEffort(ability, check);
  return message;
}

/** Posts dice that are not checks, or news that has none. */
export function report(title: string, rows: { label: string; value: string }[], rolls: Roll[] = [], actor?: Actor) {
  const audience = audienceOf(rolls.length ? chosenMode() : "public");
  return post({ ...messageData("report", { title, rows }, audience, actor), rolls });
}
