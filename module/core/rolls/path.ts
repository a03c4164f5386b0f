/** The one roll path: configure, evaluate, post. Sheets, cards, links, macros and the API all end here. */

import { audienceOf, chosenMode, MODES, type Audience, type Mode } from "../../foundry/versions.ts";
import type { Changes } from "../../rules/ledger.ts";
import type { Ability } from "../abilities/ability.ts";
import { isUsable } from "../abilities/lookup.ts";
import { messageData } from "../cards/card-model.ts";
import { actorAt } from "../documents/actors.ts";
import { gathered } from "../features.ts";
import { comingMoment } from "../ledger/long-moments.ts";
import { Refusal, requireOneOf } from "../refusal.ts";
import type { Check, Situation } from "../rule-set.ts";
import { nameOf, requireOwner } from "../secrecy.ts";
import { say } from "../text.ts";
import { bookingOf } from "./booking.ts";
import { isReplacement } from "./chains.ts";
import { rollAt } from "./chat.ts";
import { rollCheck } from "./check-roll.ts";
import { turnOf } from "./moments.ts";
import { post, type Draft } from "./posting.ts";
import type { Cargo, Carried, Intent } from "./seams.ts";
import { choicesIn, type Choices } from "./subject.ts";

export function modeFrom(mode: string | undefined): Mode {
  return mode ? requireOneOf(mode, MODES) : chosenMode();
}

/** Nothing for what a feature that is gone has left in the chat. */
export function cargoOf(carried: Carried | null | undefined): Cargo | undefined {
  return carried ? gathered(({ cargo }) => cargo)[carried.kind] : undefined;
}

/** Every way to roll builds its check here, from the actor and the world as they are now. */
export function checkFor(actor: Actor, ability: Ability, situation: Situation = {}, attempt = 1): Check {
  const check = ability.ruleSet.checks.build(actor, ability, situation);
  return { ...check, attempt: Math.max(check.attempt, attempt) };
}

/** Why the rules do not let the actor attempt the check, if they do not. */
export function refusalOf({ actor, ability }: Intent, check: Check): Refusal | undefined {
  const names = { name: nameOf(actor), ability: ability.label };
  return isUsable(ability) ? ability.ruleSet.checks.refusal(check, names) : new Refusal("Lacks", names);
}

/** A check that is ready for the dice. */
export interface Attempt extends Choices {
  check: Check;
  /** What the actor pays to make it. */
  price?: Changes;
  ability?: Ability;
}

/** The attempt for an intent, if the user and the rules allow it. */
export function configure(intent: Intent, attempt?: number): Attempt {
  const { actor, ability, situation, carried } = intent;
  requireOwner(actor);
  const check = checkFor(actor, ability, situation, attempt);
  const refusal = refusalOf(intent, check);
  if (refusal) throw refusal;
  return { ...choicesIn(intent), check, ability, price: carried ? cargoOf(carried)?.price(actor, carried) : undefined };
}

/** Where a roll stands in the chat. */
export interface Placing {
  audience: Audience;
  /** Given where no dice are thrown: `null` for no roll at all. */
  die?: number | null;
  isOpposed?: boolean;
  links?: { card?: string; seat?: number; passive?: boolean; follows?: string; origin?: string; because?: string };
}

/** Throws the dice. A module may cancel the roll first, or change a check that is new. */
export async function evaluate(attempt: Attempt, placing: Placing): Promise<Draft | undefined> {
  const { check, price, ability, ...choices } = attempt;
  const { audience, die, links = {} } = placing;
  const actor = actorAt(choices.subject.actor);
  const repeats = isReplacement({ because: links.because ?? "" });
  const offered = repeats ? foundry.utils.deepClone(check) : check;
  if (die === undefined && !Hooks.call("knack.preRoll", actor, offered, say(choices.subject.label))) return undefined;

  const roll = await rollCheck(check, { die, unseen: audience.blind });
  const repeated = rollAt((repeats && links.follows) || "");
  // A further step belongs to its action's moment, which may have passed while the dice were thrown.
  const moment = repeated?.moment ?? (actor ? comingMoment(actor.system.balance) : "");
  const system = { ...choices, ...links, turn: turnOf(actor), moment, action: "" };
  const data = messageData("check", system, audience, actor);
  const action = (repeats && links.follows) || data._id;
  const step = { id: data._id, action, moment, price, turn: system.turn, audience, isOpposed: !!placing.isOpposed };
  const booking =
    actor && !actor.pack ? bookingOf({ ...choices, actor }, roll.outcome, { ...links, ...step }) : undefined;
  if (booking) system.action = action;
  return {
    data: { ...data, rolls: [roll], sound: roll.dice.length ? CONFIG.sounds.dice : null },
    booking,
    after: async () => ability?.ruleSet.checks.afterRoll?.(ability, check),
  };
}

export async function roll(intent: Intent): Promise<ChatMessage | null> {
  const attempt = configure(intent);
  const audience = audienceOf(modeFrom(intent.mode));
  // Sparing a blind roll would tell the player its result.
  const isSpared = intent.ability.ruleSet.checks.cannotFail?.(attempt.check) && !audience.blind;
  return post(await evaluate(attempt, { audience, die: isSpared ? null : undefined }));
}

/** Rolls an intent, in the way of whatever it carries. */
export function perform(intent: Intent): Promise<ChatMessage | null> {
  const { carried } = intent;
  return (carried && cargoOf(carried)?.perform({ ...intent, carried })) ?? roll(intent);
}
