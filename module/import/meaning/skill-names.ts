import distance from "leven";
import { keyOf, splitLabel } from "../../rules/names.ts";
import { isStandardSkill, type SkillKind } from "../../rules/percentile/skills.ts";
import { trimmed, unwrapped } from "../brackets.ts";
import type { Skill } from "../character.ts";
import { allSenses, meaningOf, squeezed, startsOf, type Language } from "../vocabulary/index.ts";

type Named = Omit<Skill, "rating">;

/** What follows a colon after these is their speciality, even if it is a skill's name too. */
const SPECIALISED = ["Art", "Craft", "Culture", "Language", "Literacy", "Lore", "Pilot", "Science", "Teach"];

export const isSpecialised = (name: string) => SPECIALISED.includes(meaningOf("skills", name) ?? "");

export function titleCase(name: string): string {
  return name.toLowerCase().replace(/(?<=^|[ (])\p{L}/gu, (letter) => letter.toUpperCase());
}

function skill(kind: SkillKind, name: string, detail: string): Named {
  return { name, ...(detail && (kind === "combatStyle" ? { weapons: detail } : { speciality: detail })), kind };
}

/** The kind that `Passion:` or `Combat Style` before a name gives it, and that name. */
function prefixOf(label: string): { kind: SkillKind; text: string } | undefined {
  const spaced = label.replace(/^([^:(]{1,30}?) ?([:(])/, "$1 $2");
  const style = /^cs :/i.test(spaced) ? [{ meaning: "combatStyle", word: "", rest: spaced.slice(3) }] : [];
  const prefix = [...style, ...startsOf("labels", spaced)].find(({ meaning }) =>
    /^(combatStyle|passion)$/.test(meaning),
  );
  if (!prefix) return undefined;
  const text = unwrapped(prefix.rest.replace(/^[ :–—-]+/, ""));
  return { kind: prefix.meaning === "passion" ? "passion" : "combatStyle", text };
}

/** What a label such as `Lang: Fen Cant` means. `listed` is the kind that its heading or item type gives it. */
export function skillNamed(label: string, listed?: SkillKind, language?: Language): Named {
  const { kind, text } = prefixOf(label) ?? { kind: listed, text: label };
  const { name, speciality } = splitLabel(text);
  const unquoted = name.replace(/^[„“"]([^„“”"]+)[“”"]$/, "$1");
  if (kind === "combatStyle") return name ? skill(kind, unquoted, speciality) : skill("standard", "Combat Style", "");

  const [, word = "", object = ""] = /^(\p{L}+)(?![\p{L}\d-])(?: (?:to|of|for)\b)?(.*)/iu.exec(text) ?? [];
  const verb = meaningOf("passions", word);
  if (verb && (object || kind === "passion")) return skill("passion", verb, unwrapped(trimmed(object)));
  if (kind === "passion") return skill(kind, name, speciality);

  const cut = text.search(/[(:,]| [–—-] /);
  const known = meaningOf("skills", cut < 0 ? text : text.slice(0, cut), language);
  if (!known) return skill("professional", name, speciality);
  const detail = cut < 0 ? "" : unwrapped(trimmed(text.slice(cut))).trim();
  if (known === "Combat Style" && detail) return skill("combatStyle", detail, "");
  return skill(isStandardSkill(keyOf(known)) ? "standard" : "professional", known, detail);
}

/** Whether a label names a skill by itself, with no heading or percent sign to say so. */
export function isKnownSkill(label: string): boolean {
  if (label.length > 200 || !/^\p{L}/u.test(label)) return false;
  const { kind, name } = skillNamed(label);
  return kind !== "professional" || !!meaningOf("skills", name);
}

/** `Physical: Athletics` without the name of its group. */
export function withoutGroup(label: string): string {
  const [, head = "", rest = ""] = /^([^:(]{1,30}): (.+)/.exec(label) ?? [];
  const isOwn = !rest || prefixOf(head) || isSpecialised(head);
  const kind = meaningOf("labels", head);
  return !isOwn && (kind === "group" || kind === "skills" || isKnownSkill(rest)) ? rest : label;
}

const SPELLINGS = allSenses("skills").map((sense) => ({ ...sense, word: squeezed(sense.word) }));

const lettersOf = (word: string) => word.split("").sort().join("");

/** Two letters that have changed places are one slip. */
function slipsBetween(typed: string, word: string): number {
  const edits = distance(typed, word);
  return edits === 2 && lettersOf(typed) === lettersOf(word) ? 1 : edits;
}

/** The skill whose name, in any language, is fewest slips of the keyboard away, if that is few enough for its length. */
function nearestSkill(name: string, lettersToASlip = 3): string | undefined {
  const typed = squeezed(name.slice(0, 40));
  let nearest: string | undefined;
  let fewest = Math.min(2, Math.floor(typed.length / lettersToASlip)) + 1;
  for (const { word, meaning, language } of SPELLINGS) {
    const slips = Math.abs(word.length - typed.length) < fewest ? slipsBetween(typed, word) : fewest;
    // Two slips from a foreign word are more often an English one.
    if (slips < fewest && (slips < 2 || language === "en")) [nearest, fewest] = [meaning, slips];
  }
  return nearest;
}

/** What kindred games call a standard skill. They are not quite the same, so the change is only suggested. */
const KINDRED = new Map(
  Object.entries({
    brawl: "Unarmed",
    climb: "Athletics",
    dodge: "Evade",
    hide: "Stealth",
    listen: "Perception",
    persuade: "Influence",
    persistence: "Willpower",
    resilience: "Endurance",
    spot: "Perception",
  }),
);

/** The skill that a name which nothing knows may be meant for. */
export function suggestedSkill(name: string): string | undefined {
  return KINDRED.get(squeezed(name)) ?? nearestSkill(name);
}

/** So near to a skill's name that it can hardly be anything else. */
export const isMisspeltSkill = (name: string) => name.length > 5 && !!nearestSkill(name, 4.5);
