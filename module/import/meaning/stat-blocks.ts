import { Draft, type Findings } from "../draft.ts";
import { layOut } from "../layout/index.ts";
import { lineAfter, type Line } from "../line.ts";
import { reveal } from "../quoting.ts";
import type { Section } from "../vocabulary/index.ts";
import { addCell, sectionOf } from "./cells.ts";
import { isRemark, isSection } from "./labels.ts";
import { readLines } from "./lines.ts";
import { addNote, addProse } from "./notes.ts";
import { markProse } from "./prose.ts";
import { isAbbreviation, type ScoreNames } from "./scores.ts";
import { findName, isTitle, markTitles, nameIn } from "./titles.ts";
import { carryOn, closeList, evidenceIn, type Evidence, type OpenList } from "./wrapping.ts";

interface Waiting {
  line: Line;
  isNote: boolean;
}

/** The creature that is being read. */
interface Block {
  draft: Draft;
  lines: Line[];
  sections: Set<Section | undefined>;
  /** Its name is in quotes, which makes it a creature even with no numbers. */
  isQuoted?: boolean;
  /** It has no name, and follows a table of creatures: without scores of its own, it is nobody. */
  isOrphan?: boolean;
  asides?: Block[];
}

/** What has no numbers of ours is no creature, and all its lines are listed. */
function hand({ draft, lines, isQuoted, isOrphan }: Block, findings: Findings): void {
  if (isQuoted || (isOrphan ? draft.hasScores : !draft.isEmpty)) {
    findings.keep(draft, { lines: [...new Set(lines.map(({ at }) => at))].sort((a, b) => a - b) });
    return;
  }
  for (const { text, at, label, rest } of lines) if (text) findings.list(reveal(label === "name" ? rest : text), at);
}

/** Reads stat blocks line by line. A creature ends where a name and fresh numbers show that the next begins. */
class StatBlockReader {
  #block?: Block;
  /** The creature that an aside has interrupted. */
  #outer?: Block;
  #list?: OpenList;
  /** Lines without numbers of ours. Only the next line that has some can show whether one of them is a name. */
  #waiting: Waiting[] = [];
  #inNotes = false;
  #isAfterTable = false;
  /** The heading that the cells below it are under. */
  #heading?: Section;
  readonly #names: ScoreNames;
  readonly #findings: Findings;

  constructor(names: ScoreNames, findings: Findings) {
    this.#names = names;
    this.#findings = findings;
  }

  read(line: Line, next?: Line): void {
    const { label, scores, text, role, field } = line;
    if (!field) this.#heading = isSection(label) && !line.rest ? label : undefined;
    if (role === "start") this.#readName(line, text);
    else if (role === "aside") this.#beginAside(line);
    else if (role === "end") this.#end();
    else if (role === "furniture" && this.#list && this.#block) this.#settle([{ line, isNote: false }]);
    else if (role === "furniture" || role === "stray") this.#waiting.push({ line, isNote: false });
    else if (field && !scores) this.#readCell(line, field);
    else if (label === "name" && line.rest) this.#readName(line, line.rest);
    else if (this.#repeatsHeading(line)) this.#readName(line, text.slice("Creature ".length));
    else if (scores) this.#readScores(line);
    else if (line.thing || line.exact || role === "caption" || isRemark(label)) this.#wait(line, true);
    else if (!isSection(label)) this.#readUnlabelled(line, next);
    else if (label === "weapons" && !line.rest && next?.role === "caption") this.#wait(line, true);
    else this.#readLabelled(line, label);
  }

  finish(): void {
    this.#flush();
    const block = this.#block;
    this.#block = undefined;
    if (block) for (const each of [block, ...(block.asides ?? [])]) hand(each, this.#findings);
  }

  #flush(): void {
    this.#endList();
    this.#settle(this.#waiting.splice(0));
  }

  /** A table copied from a web page may have only a space between `Creature` and the name in its heading. */
  #repeatsHeading({ text }: Line): boolean {
    return text.startsWith("Creature ") && this.#waiting.slice(-9).some(({ line }) => text === `Creature ${line.text}`);
  }

  #begin(name: string, line: Line, below: Waiting[]): Block {
    this.finish();
    const block = { draft: new Draft(reveal(name), line.at), lines: [], sections: new Set<Section>() };
    [this.#block, this.#inNotes] = [block, false];
    this.#settle(below, true);
    return block;
  }

  #readName(line: Line, name: string): void {
    const at = this.#waiting.findLastIndex((above) => above.line.text.toLowerCase() === name.toLowerCase());
    const [heading, ...below] = at < 0 ? [] : this.#waiting.splice(at);
    const block = this.#begin(name, line, below);
    block.lines.unshift(...(heading ? [heading.line] : []), line);
    block.isQuoted = name.startsWith("\ufdd0");
  }

  #beginAside(line: Line): void {
    this.#flush();
    this.#outer = this.#block;
    this.#block = { draft: new Draft(reveal(line.text), line.at), lines: [line], sections: new Set() };
  }

  #end(): void {
    this.#flush();
    const [inner, outer] = [this.#block, this.#outer];
    if (inner && outer) (outer.asides ??= []).push(inner);
    else this.finish();
    [this.#block, this.#outer, this.#isAfterTable] = [outer, undefined, !outer];
  }

  #readScores(line: Line): void {
    const { scores = [], apart } = line;
    if (this.#list?.section === "attributes" && !apart && scores.every(({ name }) => this.#names.isAttribute(name))) {
      if (!line.field && !scores.some(({ name }) => isAbbreviation(name))) {
        this.#list.parts.push(", ", line.text);
        this.#list.lines.push(line);
        return;
      }
    }
    this.#endList();
    const repeats = this.#repeats(line);
    const { draft } = this.#enter(line, (title) => {
      if (!title) return repeats && scores.length > 2;
      return repeats || (title.apart && !title.besidePage) || !!this.#block?.draft.hasAbilities;
    });
    for (const score of scores) this.#names.add(score, draft);
  }

  #repeats(line?: Line): boolean {
    const draft = this.#block?.draft;
    return !!draft && !!line?.scores?.some((score) => this.#names.isHeld(score, draft));
  }

  #readCell(line: Line, field: NonNullable<Line["field"]>): void {
    const section = sectionOf(field, this.#heading);
    if (!section) return this.#wait(line, true);
    this.#endList();
    addCell(line, section, this.#enter(line, (title) => this.#startsCreature(title, undefined)).draft);
  }

  #readLabelled(line: Line, section: Section): void {
    // `Passion:` and `Combat Style:` also prefix single entries, and a wrapped list may break just before one.
    if (/^(?:passion|combat style):/i.test(line.text) && this.#list?.parts.at(-1)?.endsWith(",")) {
      this.#list.parts.push(line.text);
      this.#list.lines.push(line);
      return;
    }
    this.#openList([line], section);
    // A cell does not run on into the next line.
    if (line.fragment && line.rest && /^\s*\|/.test(line.raw) === !!line.cells && !line.rest.endsWith(","))
      this.#endList();
  }

  #readUnlabelled(line: Line, next?: Line): void {
    const evidence = evidenceIn(line);
    const isName = this.#isName(line, evidence, next);
    if (!isName && this.#list && carryOn(this.#list, line, evidence, next)) return;
    // Notes run on to the next blank line, or past it into a table or the text under a bare heading.
    const isNear = !line.apart || !!line.fragment || !this.#waiting.at(-1)?.line.rest;
    const inNotes = this.#inNotes && !line.heading && !line.leadsTo && isNear && !this.#waiting.at(-1)?.line.exact;
    const isList = !line.role && (evidence.known || evidence.level || (evidence.percent && !inNotes));
    // What has numbers and stands among weapons or locations is a row that could not be read, and no mere note.
    const above = this.#waiting.at(-1)?.line;
    const isRow = (above?.role === "caption" || !!above?.thing) && !line.role && /\d.* \d/.test(line.text);
    if (!isList || isName) this.#wait(line, inNotes && !isRow);
    else this.#openList([...(evidence.level ? this.#takeBareLevels() : []), line]);
  }

  /** `Guard 2` and `Henry VIII` are names, not abilities, when they stand above the start of a stat block. */
  #isName(line: Line, { rated, single, known }: Evidence, next?: Line): boolean {
    if ((rated && !single) || !isTitle(line)) return false;
    const aboveBlock = !!next?.scores || next?.label === "skills";
    if (known) return aboveBlock && line.apart;
    const isFirst = !this.#block && this.#waiting.length === 0;
    if (line.heading || isFirst || this.#repeats(line.leadsTo)) return true;
    return aboveBlock && (line.apart || (!rated && (!next.scores || !!line.leadsTo)));
  }

  /** `Crossbow 1` proves to be a proficiency once a line in one of the notations follows it. */
  #takeBareLevels(): Line[] {
    const draft = this.#block?.draft;
    const at = this.#waiting.findLastIndex(({ line, isNote }, index) => {
      const mayBeName = draft ? line.apart && draft.hasAbilities : index === 0;
      return isNote || mayBeName || !/\D 1?\d$/.test(line.text) || !!line.role;
    });
    return this.#waiting.splice(at + 1).map(({ line }) => line);
  }

  /** Whether a title above a list is the name of another creature. */
  #startsCreature(title: Line | undefined, section?: Section): boolean {
    if (!title || !this.#block) return false;
    if (this.#repeats(title.leadsTo)) return true;
    const { sections, draft } = this.#block;
    const mayLead = !section || section === "skills" || section === "proficiencies" || section === "attributes";
    const repeats = !!section && section !== "weapons" && sections.has(section);
    return !title.besidePage && (repeats || (mayLead && title.apart && draft.hasAbilities));
  }

  #openList(lines: Line[], section?: Section): void {
    const [first] = lines;
    if (!first) return;
    this.#endList();
    this.#enter(first, (title) => this.#startsCreature(title, section)).sections.add(section);
    this.#list = { section, parts: [lines.map(({ rest }) => rest).join(", ")], lines };
  }

  #endList(): void {
    const [list, block] = [this.#list, this.#block];
    this.#list = undefined;
    if (!list || !block) return;
    for (const line of list.lines.slice(1)) block.lines.push(line);
    closeList(list, block.draft);
  }

  #wait(line: Line, isNote: boolean): void {
    this.#endList();
    this.#waiting.push({ line, isNote });
    this.#inNotes = isNote;
  }

  /** The creature that a line belongs to: the current one, unless `isNew` says otherwise of the title above. */
  #enter(line: Line, isNew: (title?: Line) => boolean): Block {
    const lines = this.#waiting.map((waiting) => waiting.line);
    const onlyNamed = this.#block?.draft.isEmpty && this.#block.sections.size === 0;
    const stays = this.#block && (onlyNamed || !isNew(lines.findLast(isTitle))) ? this.#block : undefined;
    if (stays) this.#settle(this.#waiting.splice(0), onlyNamed);
    const block = stays ?? this.#beginAt(lines, line);
    this.#inNotes = false;
    block.lines.push(line);
    block.draft.at = line.at;
    block.draft.hear(line.languages);
    return block;
  }

  #beginAt(above: readonly Line[], line: Line): Block {
    const at = findName(above);
    const title = above[at];
    // What stands above the name still belongs to the creature before.
    const below = title ? this.#waiting.splice(at).slice(1) : this.#block ? [] : this.#waiting.splice(0);
    const block = this.#begin(title ? nameIn(title) : "", title ?? line, below);
    if (title) block.lines.unshift(title);
    else block.isOrphan = this.#isAfterTable;
    return block;
  }

  /** The prose between a name and its numbers `isAtHead`, and describes the creature. */
  #settle(waiting: readonly Waiting[], isAtHead = false): void {
    const block = this.#block;
    const isDescription = ({ line, isNote }: Waiting) => isAtHead && !isNote && line.role === "prose";
    if (block)
      addProse(
        waiting.filter(isDescription).map(({ line }) => line),
        block.draft,
      );
    for (const each of waiting) {
      const { line, isNote } = each;
      block?.lines.push(line);
      if (!block) this.#findings.list(reveal(line.text), line.at);
      else if (isNote) addNote(line, block.draft);
      else if (!isDescription(each)) block.draft.list(reveal(line.text), { at: line.at });
    }
  }
}

/** The times that each line is gone through, as `tick` counts them. */
export const PASSES = 6;

/** `first` is the line of the paste on which the text starts. */
export function readStatBlocks(text: string, first: number, names: ScoreNames, findings: Findings, tick: () => void) {
  const lines = readLines(layOut(text, first, names, tick), names, tick);
  markProse(lines);
  markTitles(lines);
  const reader = new StatBlockReader(names, findings);
  lines.forEach((line, at) => {
    tick();
    reader.read(line, lineAfter(lines, at));
  });
  reader.finish();
}
