/** What the passing of turns, rounds and minutes does to bodies. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { redrawStatuses } from "../../core/documents/statuses.ts";
import { actorsAtHand } from "../../core/documents/tokens.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { onFirstUse } from "../../core/load.ts";
import { attempt, notify } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { having } from "../../rules/combat/conditions.ts";
import { ailingOf } from "./ailments.ts";
import { keepRestartsOf } from "./clock.ts";
import { injuriesOf } from "./locations.ts";
import type * as Rounds from "./rounds.ts";

export function fightersIn({ combatants }: Combat): Actor[] {
  return [...new Set(combatants.map(({ actor }) => actor).filter(isKnackActor))];
}

const rounds = onFirstUse(() => import("./rounds.ts"));

let queue: Promise<unknown> = Promise.resolve();

/** Only an actor's keeper writes, and one thing at a time. */
function keep(actors: readonly Actor[], work: keyof typeof Rounds): void {
  const each = (actor: Actor) => keeperOf(actor) === game.user && attempt(async () => (await rounds())[work](actor));
  queue = queue.then(() => Promise.all(actors.map(each))).catch(console.error);
}

/** A token that is not drawn has no icons to go stale, and asking it for its actor would build that. */
function actorsInView(): Actor[] {
  return actorsAtHand((token) => !!token.object);
}

/** What lasts for a time is worked out when an actor is prepared, so that is done again as time moves. */
function refresh(actors: readonly Actor[]): void {
  for (const actor of actors) {
    if (injuriesOf(actor).conditions.some(({ until, from }) => until ?? from !== undefined)) {
      actor.reset();
      redrawStatuses(actor);
    }
    for (const app of Object.values(actor.apps)) void app.render(false);
  }
}

function onCombat(combat: Combat): void {
  const fighters = fightersIn(combat);
  refresh(fighters);
  keep(fighters, "comeDown");
  keep(fighters, "countRounds");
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

function leaveFight(actors: readonly Actor[]): void {
  refresh(actors);
  keep(actors, "endFight");
}

function actorOf({ actor }: Combatant): Actor[] {
  return [actor].filter(isKnackActor);
}

/** Which statuses and bars an actor has depends on the rule sets in use, and on what those say of Health. */
function onSetting({ key }: Setting): void {
  if (key !== "knack.ruleSets" && key !== "knack.health") return;
  for (const actor of actorsAtHand()) {
    redrawStatuses(actor);
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ refreshBars: true });
  }
  void ui.combat?.render();
}

export function watchTime(): void {
  const catchUp = () => game.combats.forEach(onCombat);
  Hooks.on("updateCombat", onCombat);
  Hooks.on("deleteCombat", (combat) => leaveFight(fightersIn(combat)));
  Hooks.on("createCombatant", (combatant) => refresh(actorOf(combatant)));
  Hooks.on("updateCombatant", (combatant, changes) => {
    // A player's note of a new pass moves time for everyone.
    refresh("flags" in changes && combatant.parent ? fightersIn(combatant.parent) : actorOf(combatant));
  });
  Hooks.on("deleteCombatant", (combatant) => {
    leaveFight(actorOf(combatant));
    if (game.user.isActiveGM) void attempt(() => keepRestartsOf(combatant));
  });
  Hooks.on("updateActor", (actor) => {
    if (isKnackActor(actor) && injuriesOf(actor).isWornOut) keep([actor], "comeDown");
  });
  Hooks.on("updateWorldTime", onTime);
  Hooks.on("createSetting", onSetting);
  Hooks.on("updateSetting", onSetting);
  Hooks.on("userConnected", catchUp);
  Hooks.on("canvasReady", () => refresh(actorsInView()));
  refresh(actorsInView());
  catchUp();
}
