/**
 * Keeps ledgers up to date with what becomes known after a roll: the level that a contest gives it, its being
 * revealed, and the end of its round. Only entries that an actor already has are revised, and a deletion is no news.
 */

import { cardOf } from "../cards/card-model.ts";
import { actorAt, isKnackActor } from "../documents/actors.ts";
import { keeperOf } from "../documents/users.ts";
import { update } from "../documents/writes.ts";
import { rulesOf } from "../features.ts";
import type { LedgerEntry } from "../ledger/fields.ts";
import { entryChange, fold, hasPast } from "../ledger/ledger.ts";
import { isSequel } from "../ledger/long-moments.ts";
import { attempt } from "../refusal.ts";
import { nameOn, wouldLeaveTrace } from "../secrecy.ts";
import { outcomeOf as contestOutcome, placesOf, EVERYTHING } from "../seats/places.ts";
import { t } from "../text.ts";
import { outcomeOf } from "./booking.ts";
import { rollAt, seatsAt } from "./chat.ts";
import { isOver } from "./moments.ts";
import { finishPosting, tellOvertaken } from "./posting.ts";
import type { RollModel } from "./roll-model.ts";

function contestLevel(roll: RollModel) {
  const card = seatsAt(roll.card);
  const places = card?.isOpposed ? placesOf(card, EVERYTHING) : [];
  return card && places[roll.seat]?.answer === roll ? contestOutcome(card, places)?.levels[roll.seat] : undefined;
}

type Step = LedgerEntry & { key: string };

/** The step that an action's last one needs after it, if that is out of date. */
function revisionOf(actor: Actor, last: Step): LedgerEntry | undefined {
  const roll = rollAt(last.roll);
  const check = roll?.result?.check;
  if (!roll || !check || roll.subject.actor !== actor.uuid) return undefined;
  const sealed = last.sealed && wouldLeaveTrace(roll.parent, actor);
  const level = contestLevel(roll);
  const { key: revises, ...entry } = last;
  const revised = { ...entry, price: {}, sealed, revises };
  const outcome = level && level !== last.level && outcomeOf(rulesOf(check), { ...roll, actor }, level);
  if (outcome && JSON.stringify(outcome) !== JSON.stringify(last.outcome)) return { ...revised, level, outcome };
  return sealed === last.sealed || foundry.utils.isEmpty(last.outcome) ? undefined : revised;
}

function lastSteps(actor: Actor): Step[] {
  const steps = [...actor.system.balance.open].flatMap(([key, entry]) => (entry.action ? { ...entry, key } : []));
  return [...new Map(steps.map((step) => [step.action, step])).values()];
}

/** What a card says while a roll's actor has a revision due, and nobody is online who may write it. */
export function waitingNote(roll: RollModel): string | undefined {
  const actor = roll.action ? actorAt(roll.subject.actor) : undefined;
  const last = actor && !keeperOf(actor) && lastSteps(actor).find((step) => step.roll === roll.id);
  return last && !last.sealed && revisionOf(actor, last)
    ? t("Card.waitsFor", { name: nameOn(roll.subject) })
    : undefined;
}

/** For each actor that is due, the rolls to look at again, or `null` for all. */
const due = new Map<Actor, Set<string> | null>();

async function review(actor: Actor, rolls: Set<string> | null): Promise<void> {
  if (keeperOf(actor) !== game.user || !actorAt(actor.uuid)) return;
  const steps = lastSteps(actor);
  const revisions = steps.flatMap((last) => ((rolls?.has(last.roll) ?? true) && revisionOf(actor, last)) || []);
  const changes = revisions.map((revision) => entryChange(actor, revision));
  const { moment } = actor.system.balance;
  if (steps.some(({ turn }) => isOver(turn))) changes.push(entryChange(actor, { moment, closes: true }));
  if (changes.length) await update(actor, Object.assign({}, ...changes));
}

const folding = new Set<Actor>();
let queue: Promise<unknown> = Promise.resolve();

/** Reviews take turns, so that each sees what the last one wrote. One that is turned down waits for the next. */
function work(): void {
  queue = queue
    .then(async () => {
      for (const [actor, rolls] of [...due]) {
        due.delete(actor);
        if ((await attempt(() => review(actor, rolls))) === null) due.set(actor, null);
      }
      const actors = [...folding].filter(({ uuid }) => actorAt(uuid));
      folding.clear();
      await attempt(() => fold(actors));
    })
    .catch(console.error);
}

function lookAt(actor: Actor | undefined, roll?: string): void {
  if (!actor?.system.balance.open.size) return;
  const rolls = due.get(actor);
  due.set(actor, roll && rolls !== null ? (rolls ?? new Set<string>()).add(roll) : null);
}

/** Asking a token for its actor builds that actor, so only those in view or in a combat that have entries are asked. */
function lookAtAll(): void {
  const hasEntries = ({ _source: stored }: TokenDocument) =>
    !foundry.utils.isEmpty(foundry.utils.getProperty(stored, "delta.system.ledger.token.entries"));
  const fighting = game.combats.contents.flatMap(({ combatants }) =>
    combatants.contents.flatMap(({ token }) => token ?? []),
  );
  const inPlay = [...(game.scenes.current?.tokens ?? []), ...fighting];
  const tokens = inPlay.filter((token) => !token.actorLink && hasEntries(token));
  for (const actor of [...game.actors, ...tokens.map((token) => token.actor)].filter(isKnackActor)) {
    lookAt(actor);
    if (hasPast(actor) && keeperOf(actor) === game.user) folding.add(actor);
  }
  work();
}

function onMessage(message: ChatMessage): void {
  const roll = rollAt(cardOf(message)?.id ?? "");
  const card = seatsAt(roll?.card ?? "");
  const answers = card?.isOpposed ? placesOf(card, EVERYTHING).map(({ answer }) => answer) : [];
  for (const touched of [roll, ...answers]) if (touched?.action) lookAt(actorAt(touched.subject.actor), touched.id);
  work();
}

export function registerUpkeep(): void {
  Hooks.once("ready", () => {
    for (const hook of ["userConnected", "canvasReady", "updateCombat", "deleteCombat"] as const)
      Hooks.on(hook, lookAtAll);
    for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, onMessage);
    for (const hook of ["createChatMessage", "updateActor"] as const) Hooks.on(hook, finishPosting);
    Hooks.on("createChatMessage", tellOvertaken);
    // Whoever closes a moment has seen every entry before it, and so can sum them up.
    Hooks.on("updateActor", (actor, _changes, _options, userId) => {
      if (userId !== game.userId || !isKnackActor(actor) || !hasPast(actor)) return;
      // A long moment ends in the middle of an action, and is summed up along with the actor's next entry.
      if (isSequel(actor.system.balance.moment)) return;
      folding.add(actor);
      work();
    });
    lookAtAll();
    finishPosting();
  });
}
