/** Who is on each side. */

import { isInParty, isKnackActor, party } from "../../core/documents/actors.ts";
import { isFriendly, selectedActors } from "../../core/documents/tokens.ts";
import { Refusal } from "../../core/refusal.ts";
import { LIMITS } from "../../rules/limits.ts";
import { sum } from "../../rules/steps.ts";
import { fightersIn } from "../body/index.ts";

export const SIDES = ["party", "foes"];

/** One actor, or the tokens that are made from one. */
export interface Troop {
  id: string;
  /** The UUID of the actor that they are made from. Any more than its `members` are copies of that. */
  key: string;
  side: number;
  /** The UUIDs of those that were added, each with their own wounds. */
  members: string[];
  count: number;
}

/** Finds an actor in a compendium too. Nothing for one that has been deleted. */
export async function actorBehind(uuid: string): Promise<Actor | undefined> {
  const found: unknown = await fromUuid(uuid);
  return isKnackActor(found) ? found : undefined;
}

/** A troop's members and copies. Whoever has been deleted is missing. */
export async function actorsIn({ key, members, count }: Troop): Promise<Actor[]> {
  const uuids = Array.from({ length: count }, (_, index) => members[index] ?? key);
  return (await Promise.all(uuids.map(actorBehind))).filter((actor) => !!actor);
}

/** The troops that still have anyone in them, each with the actor whose name and picture it goes by. */
export async function standing(troops: readonly Troop[]): Promise<{ troop: Troop; face: Actor }[]> {
  const found = troops.map(async (troop) => {
    const [first, second] = await actorsIn(troop);
    const face = second ? ((await actorBehind(troop.key)) ?? first) : first;
    return face ? [{ troop, face }] : [];
  });
  return (await Promise.all(found)).flat();
}

export function headcount(troops: readonly Troop[], side: number): number {
  return sum(troops.map((troop) => (troop.side === side ? troop.count : 0)));
}

export function requireRoom(troops: Troop[]): Troop[] {
  if (SIDES.every((_, side) => headcount(troops, side) <= LIMITS.seats)) return troops;
  throw new Refusal("SideFull", { max: LIMITS.seats });
}

export function changed(troops: readonly Troop[], troop: Troop, change: Partial<Troop>): Troop[] {
  return troops.map((one) => (one === troop ? { ...troop, ...change } : one));
}

export function troopOf(actor: Actor, side: number): Troop {
  const key = actor.token?.baseActor?.uuid ?? actor.uuid;
  return { id: foundry.utils.randomID(), key, side, members: [actor.uuid], count: 1 };
}

/** A token that is there already is left as it is. An actor that is there already gains a copy. */
export function joinedBy(troops: readonly Troop[], actor: Actor, side: number): Troop[] {
  const alone = troopOf(actor, side);
  const troop = troops.find(({ key, side: its }) => key === alone.key && its === side);
  if (!troop) return [...troops, alone];
  const members = troop.members.slice(0, troop.count);
  if (!members.includes(actor.uuid)) members.push(actor.uuid);
  else if (actor.isToken) return [...troops];
  return changed(troops, troop, { members, count: troop.count + 1 });
}

function troopsOf(actors: readonly Actor[]): Troop[] {
  const sideOf = (actor: Actor) => SIDES.indexOf(isFriendly(actor) ? "party" : "foes");
  return actors.reduce<Troop[]>((troops, actor) => joinedBy(troops, actor, sideOf(actor)), []);
}

function selectedStrangers(): Actor[] {
  return selectedActors().filter((actor) => !isInParty(actor));
}

export function partyAndSelected(): Troop[] {
  return troopsOf([...party(), ...selectedStrangers()]);
}

/** Those of the combat in view who are not marked as defeated. */
export function inCombat(): Troop[] {
  const { combat } = game;
  const isDefeated = (actor: Actor) => combat?.getCombatantsByActor(actor).every((one) => one.isDefeated);
  return troopsOf(combat ? fightersIn(combat).filter((actor) => !isDefeated(actor)) : []);
}

/** Selecting foes says more than a combat that happens to be open. */
export function usualTroops(): Troop[] {
  const fighting = selectedStrangers().length ? [] : inCombat();
  return fighting.length ? fighting : partyAndSelected();
}
