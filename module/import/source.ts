/** A creature's source as the preview shows it, with marks on what was not used. */

import type { Creature, Problem } from "./character.ts";

export type SourceLine = { text: string; isMarked?: boolean }[];

export interface Source {
  lines: SourceLine[];
  /** How many more it has. A marked line is the last to be left out. */
  more: number;
}

const MOST_LINES = 80;
const LONGEST_LINE = 600;

export function clipped(text: string, letters: number): string {
  return text.length > letters ? `${text.slice(0, letters)}…` : text;
}

/** A problem whose words cannot be found, as after a line break or markup, marks its whole line. */
function marked(whole: string, problems: readonly Problem[]): SourceLine {
  const line = clipped(whole, LONGEST_LINE);
  const spans = problems.slice(0, LONGEST_LINE).map(({ text, mark = text }) => {
    const from = line.lastIndexOf(mark);
    return from < 0 ? { from: 0, to: line.length } : { from, to: from + mark.length };
  });
  const pieces: SourceLine = [];
  let end = 0;
  for (const { from, to } of spans.sort((a, b) => a.from - b.from)) {
    if (to <= end) continue;
    pieces.push(
      { text: line.slice(end, Math.max(end, from)) },
      { text: line.slice(Math.max(end, from), to), isMarked: true },
    );
    end = to;
  }
  return [...pieces, { text: line.slice(end) }].filter(({ text }) => text);
}

/** With each innermost object or list on one line. */
function linesOfJson(json: unknown): string[] {
  const folded = JSON.stringify(json, null, 1).replace(/[{[][^{}[\]]*[}\]]/g, (inner) => inner.replace(/\n */g, " "));
  return folded.split("\n");
}

/** `paste` is the lines of the whole text, and `problemsAt` has the problems on each. */
export function sourceOf(
  creature: Creature,
  paste: readonly string[],
  problemsAt: ReadonlyMap<number, Problem[]>,
): Source {
  const own = creature.problems.filter(({ isDice, mark }) => mark && !isDice).slice(0, MOST_LINES);
  const all = creature.json
    ? linesOfJson(creature.json).map((text) => ({
        text,
        problems: own.filter(({ mark }) => text.includes(`"${mark}"`)),
      }))
    : creature.lines.map((at) => ({ text: paste[at] ?? "", problems: problemsAt.get(at) ?? [] }));
  const shown = all.filter(({ problems }, at) => at < MOST_LINES || problems.length > 0).slice(0, 2 * MOST_LINES);
  return { lines: shown.map(({ text, problems }) => marked(text, problems)), more: all.length - shown.length };
}
