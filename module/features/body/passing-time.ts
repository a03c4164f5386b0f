/** What the passing of turns, rounds and minutes does to bodies. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { redrawStatuses } from "../../core/documents/statuses.ts";
import { actorsAtHand } from "../../core/documents/tokens.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { attempt, notify } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { having } from "../../rules/combat/conditions.ts";
import { changedBody, type BodyChange } from "../../rules/combat/injuries.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { fatigueOf, setFatigue } from "../fatigue/index.ts";
import { ailingOf, isCounting } from "./ailments.ts";
import { nowFor, placeOf } from "./clock.ts";
import { injuriesOf, traitsOf } from "./locations.ts";

export function fightersIn({ combatants }: Combat): Actor[] {
  return [...new Set(combatants.map(({ actor }) => actor).filter(isKnackActor))];
}

/** Regeneration mends every location, but brings back nothing that a Major Wound has taken. */
function regenerated(actor: Actor, rounds: number): BodyChange[] {
  const rate = traitsOf(actor).regeneration;
  const amount = rate === undefined ? 0 : rounds * (Math.abs(parseInt(rate)) || 1);
  const hurt = ailingOf(actor).body.filter(({ wound }) => amount && (wound === "minor" || wound === "serious"));
  return hurt.map(({ key, max }) => ({ heal: key, amount, max }));
}

/** Each round is counted once, however often the GM steps back and on again, and however late its keeper comes. */
async function countRounds(actor: Actor): Promise<void> {
  const place = placeOf(actor);
  if (!place || !isCounting(actor)) return;
  const { combat, round } = place;
  const { counted } = injuriesOf(actor);
  const rounds = round - (counted?.combat === combat ? counted.round : round - 1);
  if (rounds < 1) return;
  const reached = FATIGUE.findIndex((level) => level === fatigueOf(actor)) + rounds;
  const isBleeding = having(ailingOf(actor), "bleeding");
  const body: BodyChange[] = [{ count: { combat, round } }, ...regenerated(actor, rounds)];
  if (isBleeding && reached >= FATIGUE.length) body.push({ impose: { id: "dead" } });
  await update(actor, entryChange(actor, { price: { body } }));
  if (isBleeding) await setFatigue(actor, (FATIGUE[reached] ?? FATIGUE.at(-1))?.key ?? "");
}

async function endFight(actor: Actor): Promise<void> {
  const change: BodyChange = { lapse: nowFor(actor), isFightOver: true };
  const before = injuriesOf(actor);
  if (!placeOf(actor) && changedBody(before, change).conditions.length < before.conditions.length)
    await update(actor, entryChange(actor, { price: { body: [change] } }));
}

let queue: Promise<unknown> = Promise.resolve();

/** Only an actor's keeper writes, and one thing at a time. */
function keep(actors: readonly Actor[], work: (actor: Actor) => Promise<void>): void {
  const each = (actor: Actor) => keeperOf(actor) === game.user && attempt(() => work(actor));
  queue = queue.then(() => Promise.all(actors.map(each))).catch(console.error);
}

/** A token that is not drawn has no icons to go stale, and asking it for its actor would build that. */
function actorsInView(): Actor[] {
  return actorsAtHand((token) => !!token.object);
}

/** What lasts for a time is worked out when an actor is prepared, so that is done again as time moves. */
function refresh(actors: readonly Actor[]): void {
  for (const actor of actors) {
    if (injuriesOf(actor).conditions.some(({ until }) => until)) {
      actor.reset();
      redrawStatuses(actor);
    }
    for (const app of Object.values(actor.apps)) void app.render(false);
  }
}

function onCombat(combat: Combat): void {
  const fighters = fightersIn(combat);
  refresh(fighters);
  keep(fighters, countRounds);
}

/** The death of the untreated is left to the GM, who is told when it is due. */
function onTime(time: number, delta: number): void {
  const actors = [...new Set([...actorsAtHand(), ...game.combats.contents.flatMap(fightersIn)])];
  refresh(actors);
  const isDue = ({ deadline = Infinity }) => time - delta < deadline && deadline <= time;
  for (const actor of game.user.isGM ? actors : []) {
    const ailing = ailingOf(actor);
    if (ailing.conditions.some(isDue) && !having(ailing, "dead"))
      notify("warn", t("Body.timeIsUp", { name: nameOf(actor) }), { permanent: true });
  }
}

export function watchTime(): void {
  const catchUp = () => game.combats.forEach(onCombat);
  Hooks.on("updateCombat", onCombat);
  Hooks.on("updateWorldTime", onTime);
  Hooks.on("userConnected", catchUp);
  Hooks.on("canvasReady", () => refresh(actorsInView()));
  Hooks.on("deleteCombat", (combat) => {
    const fighters = fightersIn(combat);
    refresh(fighters);
    keep(fighters, endFight);
  });
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ actor }: Combatant) => refresh([actor].filter(isKnackActor)));
  refresh(actorsInView());
  catchUp();
}
