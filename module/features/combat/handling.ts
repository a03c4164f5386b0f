/** What is done with a weapon between blows: drawing it, loading it, warding with it, and getting it back. */

import { actorAt } from "../../core/documents/actors.ts";
import { update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, say, t } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import type { GearChange } from "../../rules/combat/gear.ts";
import { ailingOf, locationsOf, placeOf, tidying } from "../body/index.ts";
import { armsOf, isBroken, wieldedOf, wielding, type Arm } from "./arms.ts";
import { doDeed } from "./deeds.ts";
import { manoeuvre } from "./manoeuvres.ts";
import { listed, requireAble, takingPoints } from "./prices.ts";
import { shotsLeft, stancesEnded } from "./swing.ts";

export function changeGear(actor: Actor, ...gear: GearChange[]): Promise<void> {
  return update(actor, entryChange(actor, { price: { gear } }));
}

/** How an NPC in the sidebar carries its weapons is how its tokens start. */
async function keepForTokens(actor: Actor): Promise<void> {
  const changed = armsOf(actor).filter(
    ({ id, hold, stats }) => actor.items.has(id) && stats.isStowed !== (hold !== "wielded"),
  );
  if (actor.isToken || actor.prototypeToken.actorLink || !changed.length) return;
  await update(actor, { items: changed.map(({ id, stats }) => ({ _id: id, system: { isStowed: !stats.isStowed } })) });
}

/** In a combat it costs `points` and is announced. Elsewhere it is simply so. */
async function handle(actor: Actor, arm: Arm, verb: string, points: number, gear: GearChange[]): Promise<unknown> {
  const changes = listed({ gear, body: stancesEnded(actor, arm.id, []) });
  if (!placeOf(actor)) return update(actor, entryChange(actor, { price: changes })).then(() => keepForTokens(actor));
  if (points) requireAble(actor, "act");
  const title = phrase(`Handling.${verb}.did`, { weapon: arm.name });
  return doDeed({ title, doer: actor }, [], { ...(points ? takingPoints(actor, points) : {}), ...changes });
}

/** A weapon comes out of a wound on a Brawn roll, for half its damage again, or all of it if it is barbed. */
function pullFree(actor: Actor, arm: Arm): Promise<unknown> {
  const { id: item, arms, wear, stats } = arm;
  const [victim, gear] = [actorAt(wear.stuckIn ?? ""), [{ item, set: { hold: "wielded" as const, arms } }]];
  const wound =
    victim &&
    ailingOf(victim).conditions.find((one) => one.id === "impaled" && one.item === item && one.by === actor.uuid);
  if (!victim || !wound) return handle(actor, arm, "ready", 1, gear);
  const weapon = { ...wieldedOf(actor, arm), modifier: "", magic: [] };
  const strike = { weapon, isHalved: !stats.traits.includes("barbed"), ignoresArmour: true };
  const onTarget = { strike, ruled: { location: wound.at?.[0] }, body: [{ lift: ["impaled"], item, by: actor.uuid }] };
  return manoeuvre(actor, "pullFree", { skills: ["brawn"], targets: [victim], onTarget, onDoer: { gear } });
}

/** Some locations, ticked from a list. */
export function askLocations(
  actor: Actor,
  title: string,
  ticked: readonly string[],
  then: (keys: string[], amount: string) => unknown,
  amount?: string,
) {
  const body = locationsOf(actor);
  ask({
    title,
    values: {
      amount: amount ?? "",
      at: Object.fromEntries(body.map(({ key }, index) => [index, ticked.includes(key)])),
    },
    form: (values) => ({
      fields: [
        ...(amount ? [input("number", "amount", t("Fight.coverPoints"), values.amount)] : []),
        ...body.map(({ name }, index) => input("checkbox", `at.${index}`, say(name), values.at[index])),
      ],
      button: title,
    }),
    submit: (values) =>
      then(
        body.flatMap(({ key }, index) => (values.at[index] ? key : [])),
        values.amount,
      ),
  });
}

/** A shield wards the arm that holds it and what is nearest, unless told otherwise. Crouching in cover doubles its reach. */
function ward(actor: Actor, { id: item, name, stats, arms }: Arm): void {
  const max = stats.wards * (stats.kind === "shield" && actor.statuses.has("covered") ? 2 : 1);
  const usual = [...arms, "chest", "abdomen", "head"].slice(0, max);
  askLocations(actor, t("Handling.ward.label", { name: say(name) }), usual, (at) => {
    requireAble(actor, "defend");
    if (!at.length || at.length > max) throw new Refusal("Wards", { weapon: say(name), max });
    const body = [...tidying(actor), { impose: { id: "warding", item, at, source: name } }];
    return doDeed({ title: phrase("Handling.ward.did", { weapon: name }), doer: actor }, [], { body });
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
    run: (actor, arm) => handle(actor, arm, "ready", arm.hold === "dropped" ? 2 : 1, wielding(actor, arm)),
  },
  pullFree: { icon: "arrow-up-from-bracket", isOffered: ({ hold }) => hold === "stuck", run: pullFree },
  reload: {
    icon: "rotate",
    isOffered: (arm) => isHeld(arm) && arm.stats.load > 0 && (arm.wear.fired ?? 0) > 0,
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
    isOffered: (arm) => isHeld(arm) && arm.stats.kind !== "ranged" && arm.stats.wards > 0 && !isBroken(arm),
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
