import { Draft, UNNAMED, type Findings } from "./draft.ts";
import type { Section } from "./labels.ts";
import { readLines, type Line } from "./lines.ts";
import { readList } from "./lists.ts";
import { reveal } from "./quoting.ts";
import { isAbbreviation, type ScoreNames } from "./scores.ts";
import { findName, isTitle, PAGE_FURNITURE } from "./titles.ts";
import { carryOn, evidenceIn, type Evidence, type OpenList } from "./wrapping.ts";

/** Reads stat blocks line by line. A creature ends where a name and fresh numbers show that the next begins. */
class StatBlockReader {
  #draft?: Draft;
  #list?: OpenList;
  #sections = new Set<Section | undefined>();
  /** Lines without numbers of ours. Only the next line that has some can show whether one of them is a name. */
  #waiting: { line: Line; isNote: boolean }[] = [];
  #inNotes = false;
  #quotedName = false;
  readonly #names: ScoreNames;
  readonly #findings: Findings;

  constructor(names: ScoreNames, findings: Findings) {
    this.#names = names;
    this.#findings = findings;
  }

  read(line: Line, next?: Line): void {
    const { label, scores, text } = line;
    if (label === "name" && line.rest) this.#readName(line.rest);
    // A table copied from a web page may have only a space between `Creature` and the name in its heading.
    else if (
      text.startsWith("Creature ") &&
      this.#waiting.slice(-3).some((above) => text === `Creature ${above.line.text}`)
    )
      this.#readName(text.slice("Creature ".length));
    else if (scores) this.#readScores(line);
    else if (label === "note") this.#wait(line, true);
    else if (!label || label === "name") this.#readUnlabelled(line, next);
    // `Passion:` and `Combat Style:` also prefix single entries, and a wrapped list may break just before one.
    else if (/^(?:passion|combat style):/i.test(text) && this.#list?.parts.at(-1)?.endsWith(","))
      this.#list.parts.push(text);
    else this.#openList(line.rest, label);
  }

  finish(): void {
    this.#endList();
    this.#settle();
    const draft = this.#draft;
    if (draft && (!draft.isEmpty || this.#quotedName)) this.#findings.keep(draft);
    else if (draft)
      [draft.name, ...draft.notes].forEach((text) => text !== UNNAMED && this.#findings.unread.push(text));
    this.#draft = undefined;
    this.#sections.clear();
  }

  #readName(name: string): void {
    this.#waiting = this.#waiting.filter(({ line }) => line.text.toLowerCase() !== name.toLowerCase());
    this.finish();
    this.#draft = new Draft(reveal(name));
    this.#quotedName = name.startsWith("\ufdd0");
    this.#inNotes = false;
  }

  #readScores(line: Line): void {
    const { scores = [], apart } = line;
    if (this.#list?.section === "attributes" && !apart && !scores.some(({ name }) => isAbbreviation(name))) {
      this.#list.parts.push(", ", line.text);
      return;
    }
    this.#endList();
    const repeats = this.#repeats(line);
    const draft = this.#enter((title) =>
      title ? repeats || title.apart || !!this.#draft?.hasAbilities : repeats && scores.length > 2,
    );
    for (const score of scores) {
      if (!this.#names.add(score, draft)) this.#findings.unread.push(score.text);
    }
  }

  #repeats({ scores }: Line): boolean {
    const draft = this.#draft;
    return !!draft && !!scores?.some((score) => this.#names.isHeld(score, draft));
  }

  #readUnlabelled(line: Line, next?: Line): void {
    const { text, apart } = line;
    const isPageNumber =
      /^\d+$/.test(text) && (apart || /^\d/.test(next?.text ?? "") || /[,;%]$/.test(this.#list?.parts.at(-1) ?? ""));
    if (this.#list && (isPageNumber || PAGE_FURNITURE.test(text))) {
      this.#findings.unread.push(reveal(text));
      return;
    }
    const evidence = evidenceIn(line);
    const isName = this.#isName(line, evidence, next);
    if (!isName && this.#list && carryOn(this.#list, line, evidence, next)) return;
    // Notes run on to the next blank line, or past it into a table or the text under a bare heading.
    const inNotes = this.#inNotes && !line.heading && (!apart || !!line.fragment || !this.#waiting.at(-1)?.line.rest);
    const isList = evidence.known || evidence.level || (evidence.percent && !inNotes);
    if (!isList || isName || PAGE_FURNITURE.test(text)) this.#wait(line, inNotes);
    else this.#openList([...(evidence.level ? this.#takeBareLevels() : []), line.rest].join(", "));
  }

  /** `Guard 2` and `Henry VIII` are names, not abilities, when they stand above the start of a stat block. */
  #isName(line: Line, { rated, single, known }: Evidence, next?: Line): boolean {
    if ((rated && !single) || !isTitle(line)) return false;
    const aboveBlock = !!next?.scores || next?.label === "skills";
    if (known) return aboveBlock && line.apart;
    const isFirst = !this.#draft && this.#waiting.length === 0;
    return !!line.heading || isFirst || (!!next && aboveBlock && (line.apart || !rated || this.#repeats(next)));
  }

  /** `Crossbow 1` proves to be a proficiency once a line in one of the notations follows it. */
  #takeBareLevels(): string[] {
    const at = this.#waiting.findLastIndex(({ line, isNote }, index) => {
      const mayBeName = this.#draft ? line.apart && this.#draft.hasAbilities : index === 0;
      return isNote || mayBeName || !/\D 1?\d$/.test(line.text) || PAGE_FURNITURE.test(line.text);
    });
    return this.#waiting.splice(at + 1).map(({ line }) => line.rest);
  }

  #openList(rest: string, section?: Section): void {
    this.#endList();
    const repeats = !!section && this.#sections.has(section);
    const mayLead = !section || section === "skills" || section === "proficiencies" || section === "attributes";
    this.#enter((title) => !!title && (repeats || (mayLead && title.apart && !!this.#draft?.hasAbilities)));
    this.#sections.add(section);
    this.#list = { section, parts: [rest] };
  }

  #endList(): void {
    if (this.#list && this.#draft)
      readList(this.#list.parts.join(""), this.#list.section, this.#draft, this.#findings.unread);
    this.#list = undefined;
  }

  #wait(line: Line, isNote: boolean): void {
    this.#endList();
    this.#waiting.push({ line, isNote });
    this.#inNotes = isNote;
  }

  /** The creature that the next numbers belong to: the current one, unless `isNew` says otherwise of the title above. */
  #enter(isNew: (title?: Line) => boolean): Draft {
    const lines = this.#waiting.map(({ line }) => line);
    this.#inNotes = false;
    const onlyNamed = this.#draft?.isEmpty && this.#sections.size === 0;
    if (this.#draft && (onlyNamed || !isNew(lines.findLast(isTitle)))) {
      this.#settle();
      return this.#draft;
    }
    const at = findName(lines);
    const name = lines[at]?.text.replace(/:$| attributes$/i, "") ?? UNNAMED;
    // What stands above the name still belongs to the creature before.
    const below = at >= 0 ? this.#waiting.splice(at).slice(1) : this.#draft ? [] : this.#waiting.splice(0);
    this.finish();
    this.#draft = new Draft(reveal(name));
    this.#quotedName = false;
    this.#waiting = below;
    this.#settle();
    return this.#draft;
  }

  #settle(): void {
    for (const { line, isNote } of this.#waiting) {
      if (isNote && this.#draft) this.#draft.notes.push(reveal(line.text.replace(/^notes?: /i, "")));
      else this.#findings.unread.push(reveal(line.text));
    }
    this.#waiting = [];
  }
}

export function readStatBlocks(text: string, names: ScoreNames, findings: Findings): void {
  const reader = new StatBlockReader(names, findings);
  readLines(text, names).forEach((line, at, lines) => reader.read(line, lines[at + 1]));
  reader.finish();
}
