/** How long things last. Nothing is counted down by a write: each end is a place in time, compared with now. */

/** Where an actor's combat stands. A pass is one run through the turn order, and a round has as many as it needs. */
export interface Place {
  combat: string;
  round: number;
  /** Counted from the start of the combat. */
  pass: number;
  isFirstPass: boolean;
  /** Whether the actor's turn in this pass is still to come, is now, or is over. */
  turn: "coming" | "now" | "over";
}

export interface Now {
  /** The world's clock, in seconds. */
  time: number;
  place?: Place;
}

/** Whichever of these comes first ends it. */
export interface Until {
  /** The end of this combat. */
  combat?: string;
  /** The end of this round, or of the actor's turn in this pass. */
  round?: number;
  pass?: number;
  time?: number;
  /** The end of whatever fight the actor is next in. */
  fight?: boolean;
}

export const ROUND_SECONDS = 5;

/** What stands for a scene where no fight ends it. */
const SCENE_SECONDS = 15 * 60;

export const SPANS = ["", "turns", "rounds", "minutes", "hours", "fight", "scene"] as const;
export type Span = (typeof SPANS)[number];

/** Turns and rounds are counted only in a combat. Elsewhere they are over at once, and this gives `null`. */
export function endOf(span: Span, count: number, { time, place }: Now): Until | undefined | null {
  if (!span) return undefined;
  if (span === "fight") return { fight: true };
  if (span === "scene") return { fight: true, ...(!place && { time: time + SCENE_SECONDS }) };
  if (span === "minutes" || span === "hours") return { time: time + count * (span === "hours" ? 3600 : 60) };
  if (!place) return null;
  const { combat, round, pass, turn } = place;
  return span === "rounds"
    ? { combat, round: round + count - 1 }
    : { combat, pass: pass + count - Number(turn === "coming") };
}

/** The moment at which the next round opens, before anyone's turn. A round lasts `seconds`. */
export function atNextRound({ time, place }: Now, seconds: number): Now {
  if (!place) return { time };
  const { combat, round, pass } = place;
  return {
    time: time + seconds,
    place: { combat, round: round + 1, pass: pass + 1, isFirstPass: true, turn: "coming" },
  };
}

/** For the actor at a `seat` in the order of turns. */
export function turnAt(seat: number, turn: number): Place["turn"] {
  return seat > turn ? "coming" : seat < turn ? "over" : "now";
}

/** The actor's own turns that are left of it, with the one that they are in. */
export function turnsLeft(pass: number, place: Place): number {
  return pass - place.pass + Number(place.turn !== "over");
}

export function hasEnded(until: Until | undefined, { time, place }: Now): boolean {
  if (!until) return false;
  if (time >= (until.time ?? Infinity) || (until.combat && until.combat !== place?.combat)) return true;
  return !!place && (place.round > (until.round ?? Infinity) || turnsLeft(until.pass ?? Infinity, place) < 1);
}
