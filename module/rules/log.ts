/** A character's log of growth, in either rule set. */

/** The kinds of entry of percentile skills, and those of proficiencies. */
export const EXPERIENCE_KINDS = ["award", "improve", "fumble", "study", "shift", "reverse"] as const;
export const ADVANCEMENT_KINDS = ["grant", "spare", "learn", "raise"] as const;
export const ENTRY_KINDS = [...EXPERIENCE_KINDS, "undo", ...ADVANCEMENT_KINDS] as const;

/** One line of the log. What has been gained, and what is left to spend, are derived from these. */
export interface Entry {
  key: string;
  kind: (typeof ENTRY_KINDS)[number];
  /** The number of the latest award of Experience Rolls when this happened; for such an award, its own. */
  award: number;
  /** The id of the ability that it concerns. For an undoing, the key of the entry that is undone. */
  ability: string;
  gain: number;
  /** Experience Rolls won, or spent if negative. */
  rolls: number;
  /** The same for points of advancement. */
  points: number;
  /** What is bought or given back, and how many entries about that its writer had seen. Each step is taken once. */
  subject: string;
  step: number;
  undone: boolean;
}

/** Makes an entry the next about a subject. */
export function nextStep(log: readonly Entry[], subject: string): Pick<Entry, "subject" | "step"> {
  return { subject, step: subject ? log.filter((entry) => entry.subject === subject).length : 0 };
}

/** What only one entry can do: take a step, or while it stands, improve a skill at an award. */
function turnOf({ kind, award, ability, subject, step, undone }: Entry): string | undefined {
  if (subject) return `${subject} ${step}`;
  return kind === "improve" && !undone ? `${award} ${ability}` : undefined;
}

/**
 * The entries that count, with what has been undone marked so. They are judged in the order in which they were written:
 * of two that race for the last of something, or for one turn, the earlier counts.
 */
export function admitted<E extends Entry>(log: readonly E[]): E[] {
  const counted = new Map<string, E>();
  const taken = new Set<string | undefined>();
  let purse = { rolls: 0, points: 0 };
  for (const entry of log) {
    const target = entry.kind === "undo" ? counted.get(entry.ability) : undefined;
    const after = (kind: keyof typeof purse) =>
      purse[kind] + (entry.undone || target?.undone ? 0 : entry[kind] - (target?.[kind] ?? 0));
    const [left, turn] = [{ rolls: after("rolls"), points: after("points") }, turnOf(entry)];
    if (left.rolls < 0 || left.points < 0 || (turn && taken.has(turn))) continue;
    purse = left;
    taken.add(turn);
    counted.set(entry.key, entry);
    if (!target || target.undone) continue;
    if (!target.subject) taken.delete(turnOf(target));
    counted.set(target.key, { ...target, undone: true });
  }
  return [...counted.values()];
}

/** A level stands on those below it, so they are undone from the top. */
export function isBuiltOn<E extends Entry>(log: readonly E[], entry: E): boolean {
  const item = entry.kind === "learn" ? entry.key : entry.ability;
  const later = log.slice(log.indexOf(entry) + 1);
  return later.some(({ kind, ability, undone }) => kind === "raise" && ability === item && !undone);
}
