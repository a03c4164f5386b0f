import { changesOf } from "../../foundry/versions.ts";
import type { Source, Step } from "../../rules/steps.ts";
import { effectName } from "../documents/shipped.ts";

export const MODIFIER_KINDS = ["bonus", "grade", "cap"] as const;
export type ModifierKind = (typeof MODIFIER_KINDS)[number];

export function modifierKey(kind: ModifierKind, target: string): string {
  return `flags.knack.${kind}.${target}`;
}

export interface Modifier {
  /** The effect's id and name. */
  id: string;
  source: Source;
  value: string;
}

/** What an actor's active effects do, by the key that each change aims at. */
export class Modifiers {
  readonly #byKey = new Map<string, Modifier[]>();

  constructor(actor: Actor) {
    for (const effect of actor.allApplicableEffects()) {
      if (!effect.active) continue;
      // Copies of one Item share their effects' ids.
      const id = effect.parent instanceof Item ? `${effect.parent.id}-${effect.id}` : String(effect.id);
      for (const { key, value } of changesOf(effect)) {
        const aimed = this.on(key);
        aimed.push({ id, source: effectName(effect), value: String(value).trim() });
        this.#byKey.set(key, aimed);
      }
    }
  }

  get isEmpty(): boolean {
    return !this.#byKey.size;
  }

  on(key: string): Modifier[] {
    return this.#byKey.get(key) ?? [];
  }

  /** `targets` are the names and the groups of one ability. */
  of(kind: ModifierKind, targets: readonly string[]): Modifier[] {
    return this.isEmpty ? [] : [...new Set(targets)].flatMap((target) => this.on(modifierKey(kind, target)));
  }

  bonuses(targets: readonly string[]): Step[] {
    return this.of("bonus", targets).map(({ source, value }) => {
      const amount = Number(value.replace("−", "-").replace("%", ""));
      return Number.isInteger(amount) ? { rule: "effect", source, amount } : { rule: "unread", source };
    });
  }

  /** Names the effects behind a score that Foundry has already changed. */
  behind(path: string): Step[] {
    return this.on(path).map(({ source }) => ({ rule: "changed", source }));
  }
}
