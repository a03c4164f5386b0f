/** Fighters in a given state, and fights that a test plays one step at a time. */

import { armed } from "../../../module/rules/combat/wielding.ts";
import { Fight } from "../../../module/rules/forecast/fight.ts";
import { COMBAT } from "../../../module/rules/forecast/line-up.ts";
import { scriptedDice } from "./dice.js";
import { EFFECTS, lineUpOf, profileWith } from "./fighters.js";

export const [SWORD, SHIELD] = ["Shortsword", "Viking Shield"];
export const PRONE = { id: "prone" };
export const WARD = { id: "warding", item: SHIELD, at: ["chest"] };

export const at = (id, key, more) => ({ id, at: [key], ...more });
export const until = (id, end) => ({ id, until: { combat: COMBAT, ...end } });
export const tiredness = (levels) => ({ levels: Array(levels).fill("effort"), rested: 0 });
export const effects = (...keys) => EFFECTS.filter(({ key }) => keys.includes(key));

export const idsOf = ({ conditions }) => conditions.map(({ id }) => id);
export const holdOf = ({ kit }, item) => kit.arms.find(({ id }) => id === item).hold;

/** The Hit Points lost, at each location that has lost any. */
export function damageTo({ body }) {
  return Object.fromEntries(body.filter(({ value, max }) => value < max).map((one) => [one.key, one.max - one.value]));
}

/** A fighter as the rules are asked about them. */
export function plightWith({ fatigue = 0, ...changes } = {}) {
  const profile = profileWith(changes);
  const { body, conditions, weapons, gear, hands } = profile;
  return { profile, body, conditions, fatigue, hands, arms: armed(weapons, gear, hands) };
}

export function startRound({ clock, participants }, { hasFatigue = true } = {}) {
  clock.startPass(0, { isNewRound: true });
  for (const participant of participants) participant.lapse();
  for (const participant of participants) participant.startRound(hasFatigue);
}

/** The fight, its fighter and their foe, at the fighter's first turn. It has no Special Effects but those given. */
export function duel(own = {}, other = {}, changes = {}) {
  const lineUp = lineUpOf([profileWith(own)], [profileWith(other)], { effects: [], ...changes });
  const fight = new Fight(lineUp, scriptedDice());
  fight.participants.forEach((participant, seat) => {
    participant.seat = seat;
    participant.reset();
  });
  startRound(fight);
  const [fighter, foe] = fight.participants;
  return { fight, fighter, foe };
}

/** What a fighter would rather do now. */
export function courseOf({ kit, ailment }) {
  return kit.options(ailment).courses[0];
}
