/** What a list under a label holds. */
export type Section = "skills" | "languages" | "combatStyle" | "passion" | "proficiencies" | "attributes" | "spells";
export type Label = Section | "name" | "note";

const NOTES = `(?:action|magic|hit|luck|prana|power) points|damage (?:modifier|mod|bonus)|initiative(?: bonus)?
  |strike rank|move(?:ment)?(?: rate)?|healing rate|spirit damage|intensity|(?:natural )?armou?r(?: penalty)?|hp|age
  |(?:special )?abilities|special|traits|features|cults?(?:\\(s\\))?|equipment|gear|notes?|description|tactics
  |weapons?(?: details)?|hit locations?(?: (?:&|and) armou?r)?`.replace(/\n */g, "");

/** A label ends at a colon, a dash or the end of its line. Without one it needs more proof, or `Armour Golem` is no name. */
const pattern = (words: string, proof: string) => new RegExp(`^(?:${words})(?: ?:| [–—-] |\\.?$|${proof})`, "i");

/** Some rating follows, and it is not the label's own, as in `Combat Style (Reed Knife) 39%`. */
const BEFORE_ENTRIES = " (?=[^(\\d].*(?:\\d| [ivx]+\\b))";

const LABELS: [Label, RegExp][] = [
  ["name", pattern("name|creature|npc", "(?!)")],
  ["skills", pattern("(?:(?:standard|professional|magic|magical|other|common) )?skills?", BEFORE_ENTRIES)],
  ["languages", pattern("languages", BEFORE_ENTRIES)],
  ["combatStyle", pattern("combat ?style(?:s|\\(s\\))?(?: (?:&|and) weapons)?", BEFORE_ENTRIES)],
  ["passion", pattern("passions?", BEFORE_ENTRIES)],
  ["proficiencies", pattern("proficienc(?:y|ies)", BEFORE_ENTRIES)],
  ["attributes", pattern("attributes?", BEFORE_ENTRIES)],
  [
    "spells",
    pattern("(?:(?:folk|folk magic|theism|sorcery|known) )?spells(?:/miracles)?|miracles|mystic talents", "(?!)"),
  ],
  ["spells", /^(?:folk )?magic ?:(?! ?\d)/i],
  ["note", pattern(NOTES, " (?=[-+–]?\\d|[-–—]$|size\\b|damage\\b)")],
  ["note", /^(?:1?d20 (?:hit )?location|abilities )/i],
];

/** The label that a line starts with, and what follows it. */
export function readLabel(text: string): [Label, string] | undefined {
  for (const [label, start] of LABELS) {
    const found = start.exec(text);
    if (found) return [label, text.slice(found[0].length).trim()];
  }
}
