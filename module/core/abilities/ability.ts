import type { Phrase } from "../../rules/steps.ts";
import type { RuleSet } from "../rule-set.ts";

export interface Identity {
  /** Unique on its actor: a standard skill's key, or an item's id. Blank for one that the actor lacks. */
  id: string;
  key: string;
  /** What names it on any actor, as in `lore:herbs`. */
  reference: string;
  label: string;
  item?: Item;
}

/** Whatever can be rolled: a field of the actor, or an Item. */
export interface Ability extends Identity {
  ruleSet: RuleSet;
  kind: string;
  /** Its label, as a card stores it. */
  name: Phrase;
  /** Everyone has it, so that its name tells nothing of the actor. */
  isCommon: boolean;
  /** A rating or an effective level. */
  strength: number;
  /** What it is, whoever tries it, where one who lacks it may. */
  definition?: object;
}

/** What a name means to a group of actors, some of whom may lack it. */
export interface Sought extends Pick<
  Ability,
  "ruleSet" | "kind" | "key" | "reference" | "label" | "name" | "definition"
> {
  /** What to look for on each actor: the reference, or a key alone for whichever Lore each of them has. */
  wanted: string;
}

export type Wanted = Pick<Sought, "ruleSet" | "wanted" | "definition">;

export function soughtOf({ ruleSet, kind, key, reference, label, name, definition }: Omit<Sought, "wanted">): Sought {
  return { ruleSet, kind, key, reference, label, name, definition, wanted: reference };
}

/** A reference with its rule set before it, as in `proficiency/stealth`, for where two rule sets share a name. */
export function addressOf({ ruleSet, reference }: Pick<Ability, "ruleSet" | "reference">): string {
  return `${ruleSet.key}/${reference}`;
}

export function best<T extends { strength: number }>(abilities: readonly T[]): T | undefined {
  return abilities.toSorted((a, b) => b.strength - a.strength)[0];
}
