/** What is done with a weapon between blows: drawing it, loading it, warding with it, and getting it back. */

import { actorAt, isPattern } from "../../core/documents/actors.ts";
import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, say, t } from "../../core/text.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import type { GearChange } from "../../rules/combat/gear.ts";
import {
  isBroken,
  pointsToReady,
  PULLING,
  pullingFree,
  shotsLeft,
  wardsLost,
  woundAround,
} from "../../rules/combat/wielding.ts";
import { ailingOf, countsPoints, placeOf, tidying } from "../body/index.ts";
import { changeGear } from "../equipment/index.ts";
import { armsOf, wieldedOf, wielding } from "./arms.ts";
import { doDeed } from "./deeds.ts";
import { askLocations } from "./location-prompt.ts";
import { manoeuvre } from "./manoeuvres.ts";
import { listed, priceOfAction, requireAble } from "./prices.ts";

/** How an NPC in the sidebar carries its weapons is how its tokens start. */
async function keepForTokens(actor: Actor): Promise<void> {
  const changed = armsOf(actor).filter(
    ({ id, hold, stats }) => actor.items.has(id) && stats.isStowed !== (hold !== "wielded"),
  );
  if (!isPattern(actor) || !changed.length) return;
  await update(actor, { items: changed.map(({ id, stats }) => ({ _id: id, system: { isStowed: !stats.isStowed } })) });
}

/** In a combat it costs `points` and is announced. Elsewhere it is simply so. */
async function handle(actor: Actor, arm: Arm, verb: string, points: number, gear: GearChange[]): Promise<unknown> {
  const changes = listed({ gear, body: wardsLost(ailingOf(actor), gear) });
  if (!placeOf(actor)) {
    await update(actor, entryChange(actor, { price: changes }));
    return keepForTokens(actor);
  }
  const price = points ? priceOfAction(actor, "act", points) : {};
  const title = phrase(`Handling.${verb}.did`, { weapon: arm.name });
  return doDeed({ title, doer: actor }, [], { ...price, ...changes });
}

/** Where a weapon is still in someone, even if its wielder has let go of it. */
function woundWith(actor: Actor, { id, wear }: Arm) {
  const victim = actorAt(wear.stuckIn ?? "");
  const wound = victim && woundAround(ailingOf(victim), id, actor.uuid);
  return wound && { victim, wound };
}

function ready(actor: Actor, arm: Arm): Promise<unknown> {
  const gear = wielding(actor, arm);
  const stuck = woundWith(actor, arm);
  if (!stuck) return handle(actor, arm, "ready", pointsToReady(arm), gear);
  const onTarget = pullingFree(wieldedOf(actor, arm), stuck.wound);
  const [deed, targets] = [{ onTarget, onDoer: { gear } }, [stuck.victim]];
  if (placeOf(actor)) return manoeuvre(actor, "pullFree", { ...deed, skills: PULLING, targets });
  // Outside a combat a failure costs nothing, and would only be rolled again.
  requireAble(actor, "act");
  return doDeed({ ...deed, title: phrase("Action.pullFree.label"), doer: actor }, targets);
}

/** A shield wards the arm that holds it and what is nearest, unless told otherwise. Crouching in cover doubles its reach. */
function ward(actor: Actor, { id: item, name, stats, arms }: Arm): void {
  const max = stats.wards * (stats.kind === "shield" && actor.statuses.has("covered") ? 2 : 1);
  askLocations(actor, {
    title: t("Handling.ward.label", { name: say(name) }),
    ticked: [...arms, "chest", "abdomen", "head"].slice(0, max),
    submit(at) {
      requireAble(actor, "defend");
      if (!at.length || at.length > max) throw new Refusal("Wards", { weapon: say(name), max });
      const body = [...tidying(actor), { impose: { id: "warding", item, at, source: name } }];
      return doDeed({ title: phrase("Handling.ward.did", { weapon: name }), doer: actor }, [], { body });
    },
  });
}

interface Handling {
  icon: string;
  isOffered(arm: Arm): boolean;
  run(actor: Actor, arm: Arm): unknown;
}

const isHeld = ({ hold, stats }: Arm) => hold === "wielded" && stats.kind !== "natural";

export const HANDLINGS: Record<string, Handling> = {
  ready: {
    icon: "hand-fist",
    isOffered: ({ hold }) => hold === "stowed" || hold === "dropped",
    run: ready,
  },
  pullFree: { icon: "arrow-up-from-bracket", isOffered: ({ hold }) => hold === "stuck", run: ready },
  reload: {
    icon: "rotate",
    isOffered: (arm) => countsPoints() && isHeld(arm) && arm.stats.load > 0 && (arm.wear.fired ?? 0) > 0,
    run(actor, arm) {
      if (!shotsLeft(arm).all) throw new Refusal("NoAmmunition", { name: nameOf(actor), weapon: say(arm.name) });
      return handle(actor, arm, "reload", 1, [{ item: arm.id, load: placeOf(actor) ? arm.stats.load : 0 }]);
    },
  },
  unjam: {
    icon: "screwdriver-wrench",
    isOffered: ({ wear }) => !!wear.isJammed,
    run(actor, arm) {
      if (placeOf(actor) && !game.user.isGM)
        throw new Refusal("Jammed", { name: nameOf(actor), weapon: say(arm.name) });
      return changeGear(actor, { item: arm.id, set: { isJammed: false } });
    },
  },
  ward: {
    icon: "shield-halved",
    isOffered: (arm) =>
      countsPoints() && isHeld(arm) && arm.stats.kind !== "ranged" && arm.stats.wards > 0 && !isBroken(arm),
    run: ward,
  },
  stow: {
    icon: "box-archive",
    isOffered: isHeld,
    run: (actor, arm) => handle(actor, arm, "stow", 1, [{ item: arm.id, set: { hold: "stowed" } }]),
  },
  drop: {
    icon: "arrow-down",
    isOffered: (arm) => isHeld(arm) || arm.hold === "stuck",
    run: (actor, arm) => handle(actor, arm, "drop", 0, [{ item: arm.id, set: { hold: "dropped" } }]),
  },
};
