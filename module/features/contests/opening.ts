/** Who is in a contest's window when it opens. */

import type { Sought } from "../../core/abilities/ability.ts";
import { actorAt, party } from "../../core/documents/actors.ts";
import { actorsAtHand, isFriendly, selectedActors, targetedActors } from "../../core/documents/tokens.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import type { Situation } from "../../core/rule-set.ts";

/** A seat as the form holds it. Without an `ability` it takes what was `sought`, or else the usual answer. */
export interface Row {
  actor: string;
  ability?: string;
  sought?: Sought;
  situation: Situation;
  team?: string;
}

export interface Opening {
  kind?: string;
  mode?: string;
  rows?: Partial<Row>[];
  /** A roll in chat, which takes the first seat. */
  adopted?: RollModel;
}

/** The seats that the user would roll for: a player's own actors, and for a GM, those that no player owns. */
export function isMine(actor: Actor): boolean {
  return game.user.isGM ? !actor.hasPlayerOwner : actor.isOwner;
}

export function actorsToSeat(): Actor[] {
  const atHand = actorsAtHand().filter(({ isToken, visible }) => game.user.isGM || (!isToken && visible));
  return [...new Set([...selectedActors(), ...targetedActors(), ...party(), ...atHand])];
}

/** A seat's likeliest holder, of those not `taken`: from the other side of the table, and on the scene if any is. */
export function spareActor(taken: readonly (string | undefined)[]): string {
  const isPlayers = actorAt(taken[0] ?? "")?.hasPlayerOwner ?? false;
  const rank = (actor: Actor) =>
    4 * Number(taken.includes(actor.uuid)) +
    2 * Number(actor.hasPlayerOwner === isPlayers) +
    Number(!actor.getActiveTokens(!actor.isToken).length);
  const ranked = actorsToSeat().map((actor) => ({ uuid: actor.uuid, rank: rank(actor) }));
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.uuid ?? "";
}

/**
 * The first stands with the `allies` that follow it. Where it has none, the players' characters and the tokens that are
 * friendly to them are one side, and everyone else another.
 */
function teamsOf(actors: readonly string[], allies: number): string[] {
  if (allies) return actors.map((_, index) => (index <= allies ? "1" : "2"));
  const sides = actors.map(actorAt).map((actor) => !!actor && isFriendly(actor));
  // Where all are of one kind, whoever began it stands against the rest.
  const isMixed = new Set(sides).size > 1;
  return sides.map((side, index) => ((isMixed ? side === sides[0] : !index) ? "1" : "2"));
}

export function openingRows({ rows: given = [], adopted }: Opening): Row[] {
  const { isGM, character } = game.user;
  const [selected = [], targeted = [], own = []] = [
    selectedActors(),
    targetedActors(),
    isGM ? [] : [character ?? actorsToSeat().find(isMine) ?? []].flat(),
  ].map((actors) => actors.map(({ uuid }) => uuid));
  const first = adopted?.subject.actor ?? given[0]?.actor ?? selected[0] ?? own[0] ?? spareActor(targeted);
  // Whoever opposes a card does so with their own; otherwise the targets are the rivals.
  const rivals = (adopted ? [selected, own, targeted] : [targeted, isGM ? selected : []])
    .map((uuids) => uuids.filter((uuid) => uuid !== first))
    .find(({ length }) => length);
  // With targets for rivals, all who are selected stand together, unless one actor began it.
  const isTeamed = !adopted && !given[0]?.actor && given.length < 3 && targeted.some((uuid) => uuid !== first);
  const allies = isTeamed ? selected.filter((uuid) => uuid !== first && !targeted.includes(uuid)) : [];
  const actors = [first, ...allies, ...(rivals ?? [])];
  while (actors.length < Math.max(2, given.length)) actors.push(spareActor(actors));

  // A command that names three sides means three.
  const teams = actors.length > 2 && given.length < 3 ? teamsOf(actors, allies.length) : [];
  return actors.map((actor, index) => {
    const team = teams[index];
    // Allies take what was given for their side, unless that is one actor's own ability.
    const side = given[team ? Number(team) - 1 : index] ?? given[1];
    const row = index && side?.actor ? undefined : side;
    return { ...row, situation: { ...row?.situation }, actor, team };
  });
}
