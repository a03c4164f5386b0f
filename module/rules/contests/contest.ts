import { valueOf, type Check } from "../check.ts";
import { succeeds, type Level } from "../levels.ts";
import { opposedOdds, resolveDifferential, resolveOpposed, type Resolution } from "./opposed.ts";
import { proficiencyOutcome, RESULTS } from "../proficiencies/proficiencies.ts";
import { taskOf } from "../proficiencies/check.ts";
import {
  FAILED,
  FUMBLED,
  needContest,
  oddsByRank,
  winnersOf,
  type ContestOptions,
  type OpposedOdds,
} from "./ranking.ts";

export const CONTEST_KINDS = ["opposed", "differential"] as const;
export type ContestKind = (typeof CONTEST_KINDS)[number];

/** A seat of either rule set. It has no check if it does not resist, and no die until it rolls. */
export interface Entrant {
  check: Check | null;
  die: number | null;
}

export interface Outcome extends Resolution {
  specialEffects: number;
  /** What decided it, for the sentence that ends the card. */
  reason: "level" | "die" | "total" | "critical" | "draw" | "allFail" | "even";
}

const USUAL_ANSWERS: Record<string, string> = {
  stealth: "perception",
  conceal: "perception",
  disguise: "perception",
  sleight: "perception",
  forgery: "perception",
  perception: "stealth",
  track: "stealth",
  deceit: "insight",
  acting: "insight",
  insight: "deceit",
  influence: "willpower",
  oratory: "willpower",
  seduction: "willpower",
  magic: "willpower",
};

/** The skill that usually meets this one. Where there is none, like meets like. */
export function usualAnswer(key: string): string | undefined {
  return Object.hasOwn(USUAL_ANSWERS, key) ? USUAL_ANSWERS[key] : undefined;
}

export function entrantValues(entrants: readonly Entrant[]): (number | null)[] {
  return entrants.map(({ check }) => check && valueOf(check));
}

function usesProficiencies(entrants: readonly Entrant[]): boolean {
  const ruleSets = new Set(entrants.map(({ check }) => check?.rules));
  if (ruleSets.has("proficiency") && ruleSets.has("percentile")) {
    throw new RangeError("Proficiencies and percentile skills cannot meet in one contest.");
  }
  return ruleSets.has("proficiency");
}

/** Lifts an attack's critical success above every total. */
const CRITICAL_LIFT = 1e6;

/** The level and score of each roll that a seat may still make. A contest has no target, so only an attack can fail. */
function proficiencyProspects({ check, die }: Entrant): { level: Level; score: number }[] {
  if (check?.rules !== "proficiency") return [{ level: "failure", score: 0 }];
  const task = { ...taskOf(check), target: -Infinity };
  return (die === null ? RESULTS[task.dice] : [die]).map((rolled) => {
    const level = proficiencyOutcome(rolled, task);
    return { level, score: rolled + task.modifier + (level === "critical" ? CRITICAL_LIFT : 0) };
  });
}

/** The highest total wins. An attack's critical success wins, and its critical failure loses. */
function proficiencyRanks(entrants: readonly Entrant[]) {
  const rolls = entrants.map(proficiencyProspects);
  const scores = [...new Set(rolls.flat().map(({ score }) => score))].sort((a, b) => a - b);
  const places = new Map(scores.map((score, place) => [score, FAILED + 1 + place]));
  const ranks = rolls.map((seat) =>
    seat.map(({ level, score }) => (level === "fumble" ? FUMBLED : (succeeds(level) && places.get(score)) || FAILED)),
  );
  return { ranks, rankCount: FAILED + 1 + scores.length, levels: rolls.flat().map(({ level }) => level) };
}

function opposedReason(
  { levels, winners }: Resolution,
  teams: ContestOptions["teams"],
  proficiencies: boolean,
): Outcome["reason"] {
  const sideOf = (seat: number) => teams?.[seat] ?? seat;
  const [winner] = winners;
  if (winner === undefined) return "allFail";
  if (winners.some((seat) => sideOf(seat) !== sideOf(winner))) return "draw";
  const rivals = levels.filter((_, seat) => sideOf(seat) !== sideOf(winner));
  const level = levels[winner] ?? "failure";
  if (!proficiencies) return rivals.includes(level) ? "die" : "level";
  return !rivals.includes(level) && (level === "critical" || rivals.includes("fumble")) ? "critical" : "total";
}

/**
 * Settles a contest in which every seat has answered, so a seat with no die does not resist.
 * Proficiencies have no Special Effects: their contests are all opposed.
 */
export function resolveContest(kind: ContestKind, answers: readonly Entrant[], options: ContestOptions): Outcome {
  needContest(answers, options);
  const proficiencies = usesProficiencies(answers);
  const entrants = answers.map(({ check, die }) => ({ check: die === null ? null : check, die }));
  const values = entrantValues(entrants);
  const seats = entrants.map(({ die }, seat) => ({ die, value: values[seat] ?? null }));
  if (kind === "differential" && !proficiencies) {
    const resolution = resolveDifferential(seats, options);
    return { ...resolution, reason: resolution.specialEffects ? "level" : "even" };
  }
  const ranked = proficiencies && proficiencyRanks(entrants);
  const resolution = ranked
    ? { values, levels: ranked.levels, winners: winnersOf(ranked.ranks.flat(), { teams: options.teams }) }
    : resolveOpposed(seats, options);
  return { ...resolution, specialEffects: 0, reason: opposedReason(resolution, options.teams, proficiencies) };
}

/** The odds of an opposed roll of either rule set, given the dice that have fallen so far. */
export function contestOdds(entrants: readonly Entrant[], options: ContestOptions): OpposedOdds {
  needContest(entrants, options);
  if (!usesProficiencies(entrants)) {
    return opposedOdds(entrantValues(entrants), { ...options, dice: entrants.map(({ die }) => die) });
  }
  const { ranks, rankCount } = proficiencyRanks(entrants);
  return oddsByRank(ranks, rankCount, { teams: options.teams });
}
