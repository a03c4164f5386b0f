import { changesOf } from "../foundry/versions.ts";

export const MODIFIER_KINDS = ["bonus", "grade", "cap"] as const;
export type ModifierKind = (typeof MODIFIER_KINDS)[number];

/** The groups that an effect can aim at, beside one ability's key or reference. */
export const GROUPS = {
  percentile: "all-skills",
  standard: "all-standard",
  professional: "all-professional",
  combatStyle: "all-combat-styles",
  passion: "all-passions",
  proficiency: "all-proficiencies",
  social: "all-social",
  technical: "all-technical",
  mystic: "all-mystic",
  martial: "all-martial",
};

export function modifierKey(kind: ModifierKind, target: string): string {
  return `flags.knack.${kind}.${target}`;
}

export interface Modifier {
  /** The effect's name. */
  source: string;
  value: string;
}

/** What an actor's active effects do, by the key that each change aims at. */
export class Modifiers {
  readonly #byKey = new Map<string, Modifier[]>();

  constructor(actor: Actor) {
    for (const effect of actor.appliedEffects) {
      for (const { key, value } of changesOf(effect)) {
        const aimed = this.on(key);
        aimed.push({ source: effect.name, value: String(value).trim() });
        this.#byKey.set(key, aimed);
      }
    }
  }

  on(key: string): Modifier[] {
    return this.#byKey.get(key) ?? [];
  }

  /** `targets` are the key, the reference and the groups of one ability. */
  of(kind: ModifierKind, targets: readonly string[]): Modifier[] {
    return this.#byKey.size ? [...new Set(targets)].flatMap((target) => this.on(modifierKey(kind, target))) : [];
  }
}
