import { Draft, UNNAMED, type Findings } from "./draft.ts";
import type { Section } from "./labels.ts";
import { readLines, type Line } from "./lines.ts";
import { readList } from "./lists.ts";
import { reveal } from "./quoting.ts";
import type { ScoreNames } from "./scores.ts";
import { carryOn, evidenceIn, type OpenList } from "./wrapping.ts";

const PAGE_FURNITURE = /^(?:page|chapter|part|appendix|table|p\.) (?:\d+|[ivx]+)\b/i;

/** Short, and not a sentence, a number, a field or a row of a table. */
function isTitle({ text, label, fragment, heading }: Line): boolean {
  if (label || fragment || PAGE_FURNITURE.test(text) || !/[\p{L}\ufdd0]/u.test(text)) return false;
  const words = text.split(" ", 12);
  const lower = words.filter((word) => /^\p{Ll}{4}/u.test(word)).length;
  const sentence =
    words.length > 10 || (words.length > 3 && (text.endsWith(".") || (lower > 1 && /\p{Lu}/u.test(text))));
  return !!heading || !(sentence || /: |%|\d\/\d|^\p{Ll}.*\.$/u.test(text));
}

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
    else if (this.#waiting.slice(-3).some((above) => text === `Creature ${above.line.text}`))
      this.#readName(text.slice("Creature ".length));
    else if (scores) this.#readScores(line);
    else if (label === "note") this.#wait(line, true);
    else if (!label || label === "name") this.#readUnlabelled(line, next);
    // `Passion:` and `Combat Style:` also prefix single entries, and a wrapped list may break just before one.
    else if (/^(?:passion|combat style):/i.test(text) && this.#list?.parts.at(-1)?.endsWith(","))
      this.#list.parts.push(text);
    else this.#openList(line, label);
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
    if (this.#list?.section === "attributes" && !apart && scores.every(({ name }) => name.length > 3)) {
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
    // `Guard 2` and `Henry VIII` are names when they stand above the start of a stat block.
    const opens = next?.scores
      ? apart || this.#repeats(next) || !evidence.rated
      : next?.label === "skills" && (apart || !evidence.rated);
    const isName =
      (evidence.single || !evidence.rated) &&
      !evidence.known &&
      isTitle(line) &&
      (opens || line.heading || (apart && !this.#draft && this.#waiting.length === 0));
    if (!isName && this.#list && carryOn(this.#list, line, evidence, next)) return;
    const inNotes = this.#inNotes && !line.heading && (!apart || !!line.fragment || !this.#waiting.at(-1)?.line.rest);
    const isList = evidence.known || evidence.level || (evidence.percent && !inNotes);
    if (!isList || isName || PAGE_FURNITURE.test(text)) this.#wait(line, inNotes);
    else this.#openList({ ...line, rest: [...(evidence.level ? this.#takeBareLevels() : []), line.rest].join(", ") });
  }

  /** `Crossbow 1` proves to be a proficiency once a line in one of the notations follows it. */
  #takeBareLevels(): string[] {
    const at = this.#waiting.findLastIndex(({ line, isNote }, index) => {
      const mayBeName = this.#draft ? line.apart && this.#draft.hasAbilities : index === 0;
      return isNote || mayBeName || !/\D 1?\d$/.test(line.text) || PAGE_FURNITURE.test(line.text);
    });
    return this.#waiting.splice(at + 1).map(({ line }) => line.rest);
  }

  #openList({ rest }: Line, section?: Section): void {
    this.#endList();
    const leads = !section || section === "skills" || section === "proficiencies" || section === "attributes";
    this.#enter(
      (title) =>
        !!title &&
        ((!!section && this.#sections.has(section)) || (leads && title.apart && !!this.#draft?.hasAbilities)),
    );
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
    let at = lines.findLastIndex(isTitle);
    this.#inNotes = false;
    if (this.#draft && ((this.#draft.isEmpty && this.#sections.size === 0) || !isNew(lines[at]))) {
      this.#settle();
      return this.#draft;
    }
    // A heading outranks a subtitle in sentence case, and any line is a better name than none.
    const [above, title] = [lines[at - 1], lines[at]];
    if (above?.heading && isTitle(above) && !title?.heading && /^\p{Lu}.* \p{Ll}+$/u.test(title?.text ?? "")) at--;
    if (at < 0) at = lines.findLastIndex(({ label, fragment }) => !label && !fragment);
    const name = lines[at]?.text.replace(/:$| attributes$/i, "") ?? UNNAMED;
    const below = at < 0 && this.#draft ? [] : this.#waiting.splice(Math.max(at, 0)).slice(at < 0 ? 0 : 1);
    this.finish();
    this.#draft = new Draft(reveal(name));
    this.#quotedName = false;
    this.#waiting = below;
    this.#settle();
    return this.#draft;
  }

  #settle(): void {
    for (const { line, isNote } of this.#waiting) {
      (isNote && this.#draft ? this.#draft.notes : this.#findings.unread).push(
        reveal(line.text.replace(/^notes?: /i, "")),
      );
    }
    this.#waiting = [];
  }
}

export function readStatBlocks(text: string, names: ScoreNames, findings: Findings): void {
  const reader = new StatBlockReader(names, findings);
  readLines(text, names).forEach((line, at, lines) => reader.read(line, lines[at + 1]));
  reader.finish();
}
