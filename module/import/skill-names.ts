import { keyOf, splitLabel } from "../rules/names.ts";
import { isStandardSkill, STANDARD_KEYS, type SkillKind } from "../rules/percentile/skills.ts";
import { trimmed, unwrapped } from "./brackets.ts";
import type { Skill } from "./character.ts";

const PROFESSIONAL = `acrobatics acting art astrogation binding bureaucracy commerce comms computers courtesy craft
  culture demolitions devotion disguise electronics engineering exhort forgery gambling healing invocation language
  literacy lockpicking lore magic mechanisms meditation musicianship mysticism navigation oratory pilot politics
  research science seamanship seduction sensors shaping sleight streetwise survival teach track trance`.split(/\s+/);

/** Abbreviations, misspellings and other games' words, without their spaces. */
const ALIASES = {
  folkmagic: "magic",
  lang: "language",
  languages: "language",
  nativelanguage: "native-tongue",
  nativetounge: "native-tongue",
  courtecy: "courtesy",
  beaurocracy: "bureaucracy",
  deciet: "deceit",
  athletic: "athletics",
  custom: "customs",
  sleightofhand: "sleight",
  navigate: "navigation",
  tracking: "track",
  swimming: "swim",
  riding: "ride",
  unarmedcombat: "unarmed",
};

const PASSION =
  /^(desire|despise|destroy|distrust|espouse|fear|flee|forswear|hate|love|loyalty|protect|repudiate|respect|seek|subvert|torment|trust|uphold)\b(?: (?:to|of|for)\b)?(.*)/i;

/** Spaces and hyphens do not count, which also mends `Will power` and a word broken over two lines. */
const squeezed = (name: string) => keyOf(name).replaceAll("-", "");

const KNOWN = new Map([
  ...[...STANDARD_KEYS, ...PROFESSIONAL].map((key) => [squeezed(key), key] as const),
  ...Object.entries(ALIASES),
]);

export function titleCase(name: string): string {
  return name.toLowerCase().replace(/(?<=^|[ (])\p{L}/gu, (letter) => letter.toUpperCase());
}

function knownName(name: string): string | undefined {
  const key = name.length < 30 && !name.includes("\ufdd0") && KNOWN.get(squeezed(name));
  return key ? titleCase(key.replace("-", " ")) : undefined;
}

function skill(kind: SkillKind, name: string, detail: string): Omit<Skill, "rating"> {
  return { name, ...(detail && (kind === "combatStyle" ? { weapons: detail } : { speciality: detail })), kind };
}

/** What a label such as `Lang: Fen Cant` means. `listed` is the kind that its heading or item type gives it. */
export function skillNamed(label: string, listed?: SkillKind): Omit<Skill, "rating"> {
  const prefix = /^(?:(combat ?styles?|cs(?=:))|passions?)\b[ :–—-]*/i.exec(label);
  const kind = prefix ? (prefix[1] ? "combatStyle" : "passion") : listed;
  const text = prefix ? unwrapped(label.slice(prefix[0].length)) : label;
  const { name, speciality } = splitLabel(text);
  if (kind === "combatStyle") return name ? skill(kind, name, speciality) : skill("standard", "Combat Style", "");

  const [, verb = "", object = ""] = PASSION.exec(text) ?? [];
  if (object || kind === "passion") {
    return verb ? skill("passion", titleCase(verb), unwrapped(trimmed(object))) : skill("passion", name, speciality);
  }

  const cut = text.search(/[(:,]| [–—-] /);
  const known = knownName(cut < 0 ? text : text.slice(0, cut));
  if (!known) return skill("professional", name, speciality);
  const detail = cut < 0 ? "" : unwrapped(trimmed(text.slice(cut))).trim();
  return skill(isStandardSkill(keyOf(known)) ? "standard" : "professional", known, detail);
}

/** Whether a label names a skill by itself, with no heading or percent sign to say so. */
export function isKnownSkill(label: string): boolean {
  const { kind, name } = skillNamed(label);
  return kind !== "professional" || !!knownName(name);
}
