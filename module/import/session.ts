/** A paste that has been read, with the GM's corrections and bands. It hands them out a page at a time. */

import type { Characteristics } from "../rules/percentile/characteristics.ts";
import { sum } from "../rules/steps.ts";
import { individual, needsRolling, rollScores } from "./band.ts";
import type { Character, Creature, ImportOptions, Problem } from "./character.ts";
import { corrected, type Correction } from "./correct.ts";
import { ImportError, IMPORT_LIMITS } from "./errors.ts";
import { suggestedSkill } from "./meaning/skill-names.ts";
import { plainText, readPaste } from "./read.ts";
import { clipped, sourceOf, type Source } from "./source.ts";
import { cellsOf, type Cell } from "./write.ts";

/** What one page holds: so many creatures, or as many as have about this many cells and lines. */
const PAGE = { creatures: 20, size: 400, problems: 300, notes: 100, letters: 300 };

/** What the GM has made of a creature. */
interface Edit {
  character: Character;
  /** The scores that each individual rolled. With none, it is one creature as printed. */
  band: Partial<Characteristics>[];
}

/** What differs between the individuals of a band. */
export type Member = Pick<Character, "name" | "characteristics" | "damageModifier" | "locations">;

export interface Previewed {
  index: number;
  /** With only the start of long notes. */
  character: Character;
  moreNotes: number;
  /** Its entries as they can be typed over. */
  cells: Cell[];
  /** For each of its skills, any other that it may be meant for. */
  suggestions: (string | undefined)[];
  band: Member[];
  source: Source;
  isExport: boolean;
}

export interface Page {
  /** The actors that the whole paste makes. */
  count: number;
  creatures: Previewed[];
  /** From 0. */
  page: number;
  pages: number;
  /** Each with its line, from 1. */
  problems: { text: string; line: number }[];
  problemCount: number;
  problemPage: number;
  problemPages: number;
}

/** An actor to create. One that Knack exported is created from that data. */
export type Made = { character: Character } | { exported: object };

const cut = (text: string) => clipped(text, PAGE.letters);
const within = (page: number, pages: number) => Math.max(0, Math.min(page, pages - 1));

function memberOf({ name, characteristics, damageModifier, locations }: Character): Member {
  return { name, characteristics, damageModifier, locations };
}

function sizeOf({ character, lines, json }: Creature): number {
  const lists = Object.values(character).map((field) => (Array.isArray(field) ? Math.min(field.length, 200) : 1));
  return sum(lists) + (json ? 80 : Math.min(lines.length, 80));
}

/** The index of the first creature of each page. */
function pageStarts(creatures: readonly Creature[]): number[] {
  const starts: number[] = [];
  let size = Infinity;
  creatures.forEach((creature, index) => {
    size += sizeOf(creature);
    if (size <= PAGE.size && index - (starts.at(-1) ?? 0) < PAGE.creatures) return;
    starts.push(index);
    size = sizeOf(creature);
  });
  return starts;
}

export class Session {
  readonly #die: (faces: number) => number;
  #options: ImportOptions = {};
  #lines: string[] = [];
  #problems: Problem[] = [];
  #starts: number[] = [];
  #entries: (Edit & { creature: Creature; identity: string })[] = [];

  constructor(die: (faces: number) => number) {
    this.#die = die;
  }

  /** A creature that reads as it did keeps what the GM has made of it. */
  read(text: string, options: ImportOptions): void {
    const { creatures, problems } = readPaste(text, options);
    const before = new Map(this.#entries.map(({ identity, character, band }) => [identity, { character, band }]));
    const seen = new Map<string, number>();
    this.#entries = creatures.map((creature) => {
      const { character } = creature;
      const read = JSON.stringify(character);
      const identity = `${seen.set(read, (seen.get(read) ?? 0) + 1).get(read)} ${read}`;
      return { creature, identity, ...(before.get(identity) ?? { character, band: this.#rolled(character, 0) }) };
    });
    this.#options = { attributes: options.attributes };
    this.#lines = plainText(text).split("\n");
    // Dice with no average are rolled here, and so are no problem.
    this.#problems = problems.filter(({ isDice }) => !isDice).sort((a, b) => a.at - b.at);
    this.#starts = pageStarts(creatures);
  }

  #rolled(character: Character, count: number): Edit["band"] {
    const length = character.dice ? Math.max(count, Number(needsRolling(character))) : 0;
    return Array.from({ length }, () => rollScores(character, this.#die));
  }

  get #count(): number {
    return sum(this.#entries.map(({ band }) => band.length || 1));
  }

  /** Rolls so many individuals afresh. With 0, the creature is as printed. */
  roll(index: number, count: number): void {
    const entry = this.#entries[index];
    if (!entry) return;
    if (this.#count - (entry.band.length || 1) + count > IMPORT_LIMITS.creatures) throw new ImportError("tooMany");
    entry.band = this.#rolled(entry.character, count);
  }

  /** Gives what was not understood, in which case nothing changes. */
  correct(index: number, correction: Correction): string[] {
    const entry = this.#entries[index];
    if (!entry) return [];
    const result = corrected(entry.character, correction, this.#options);
    if ("unread" in result) return result.unread.slice(0, 10).map(cut);
    const isSameDice = JSON.stringify(entry.character.dice) === JSON.stringify(result.character.dice);
    entry.character = result.character;
    if (!isSameDice || !entry.band.length) entry.band = this.#rolled(entry.character, entry.band.length);
    return [];
  }

  #individuals({ character, band }: Edit): Character[] {
    const nameAt = (at: number) => (band.length > 1 ? `${character.name} ${at + 1}` : character.name);
    return band.map((scores, at) => individual(character, scores, nameAt(at)));
  }

  page(wanted: number, wantedProblems: number): Page {
    const [pages, problemPages] = [this.#starts.length, Math.ceil(this.#problems.length / PAGE.problems)];
    const [page, problemPage] = [within(wanted, pages), within(wantedProblems, problemPages)];
    const first = this.#starts[page] ?? 0;
    const entries = this.#entries.slice(first, this.#starts[page + 1]);
    const problemsAt = new Map(entries.flatMap(({ creature }) => creature.lines.map((at) => [at, [] as Problem[]])));
    for (const problem of this.#problems) problemsAt.get(problem.at)?.push(problem);

    const creatures = entries.map((entry, at): Previewed => {
      const { character, creature } = entry;
      const notes = character.notes.slice(0, PAGE.notes).map(cut);
      const description = character.description && cut(character.description);
      return {
        index: first + at,
        character: { ...character, notes, description },
        moreNotes: character.notes.length - notes.length,
        cells: cellsOf(character),
        suggestions: character.skills.map(({ name, kind }) =>
          kind === "professional" ? suggestedSkill(name) : undefined,
        ),
        band: this.#individuals(entry).map(memberOf),
        source: sourceOf(creature, this.#lines, problemsAt),
        isExport: !!creature.isExport,
      };
    });
    const problems = this.#problems
      .slice(problemPage * PAGE.problems, (problemPage + 1) * PAGE.problems)
      .map(({ text, at }) => ({ text: cut(text), line: at + 1 }));
    const problemCount = this.#problems.length;
    return { count: this.#count, creatures, page, pages, problems, problemCount, problemPage, problemPages };
  }

  /** The actors of one page. */
  made(page: number): Made[] {
    return this.#entries.slice(this.#starts[page], this.#starts[page + 1]).flatMap((entry): Made[] => {
      const { creature, character, band } = entry;
      if (creature.isExport) return [{ exported: creature.json as object }];
      return (band.length > 0 ? this.#individuals(entry) : [character]).map((each) => ({ character: each }));
    });
  }
}
