/** From the troops on each side to what a forecast starts from. */

import { Refusal } from "../../core/refusal.ts";
import type { Entrant, LineUp, Profile } from "../../rules/forecast/line-up.ts";
import { countsPoints } from "../body/index.ts";
import { loadProfiles, loadSpecialEffects } from "../combat/index.ts";
import { isFatigueInPlay } from "../fatigue/index.ts";
import { Pace } from "../../core/slices.ts";
import { actorsIn, SIDES, type Troop } from "./troops.ts";

async function effectsNow(): Promise<LineUp["effects"]> {
  return (await loadSpecialEffects()).map((effect) => {
    const { key, offensive, defensive, requires, stackable, kinds, criticalKinds, parts } = effect.toObject();
    return { key, offensive, defensive, requires, stackable, kinds, criticalKinds, parts, source: effect.label };
  });
}

/** What an actor has rolled in the combat in view. */
function initiativeOf(actor: Actor): number | undefined {
  return game.combat?.getCombatantsByActor(actor)[0]?.initiative ?? undefined;
}

/** It is a copy, so nothing that is played from it can reach an actor. */
export async function lineUpOf(troops: readonly Troop[]): Promise<LineUp> {
  const { loadMoves, profileOf } = await loadProfiles();
  const [effects] = await Promise.all([effectsNow(), loadMoves()]);
  const pace = new Pace();
  const texts = new Map<Actor, string>();
  const profiles = new Map<string, Profile>();
  const entrants: Entrant[] = [];
  for (const [index, troop] of troops.entries()) {
    for (const actor of await actorsIn(troop)) {
      if (pace.isDue) await pace.pause();
      const isCopy = texts.has(actor);
      const text = texts.get(actor) ?? JSON.stringify(profileOf(actor));
      const profile: Profile = profiles.get(text) ?? JSON.parse(text);
      texts.set(actor, text);
      profiles.set(text, profile);
      const id = isCopy ? `${actor.uuid} ${entrants.length}` : actor.uuid;
      const isOwn = !isCopy && troop.members.includes(actor.uuid);
      entrants.push({
        id,
        side: troop.side,
        troop: index,
        profile,
        initiative: isOwn ? initiativeOf(actor) : undefined,
      });
    }
  }
  const empty = SIDES.find((_, side) => !entrants.some((entrant) => entrant.side === side));
  if (empty) throw new Refusal(`EmptySide.${empty}`);
  return { entrants, effects, time: game.time.worldTime, countsPoints: countsPoints(), hasFatigue: isFatigueInPlay() };
}
