/** What each of the party would roll, for each ability that a search finds. */

import { addressOf, best, soughtOf, type Ability, type Sought } from "../../core/abilities/ability.ts";
import { isUsable, knownIn } from "../../core/abilities/lookup.ts";
import { ruleSetsInPlay } from "../../core/features.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { matchesSearch } from "../../core/sheets/sections.ts";
import { byLabel } from "../../core/text.ts";
import { readLevel } from "../../rules/numerals.ts";

export interface BoardRow {
  sought: Sought;
  /** For each actor. Nothing where they do not hold it. */
  held: (Ability | undefined)[];
  /** The number that the search asks for, and the terms that ask for it in a request. */
  needed?: number;
  situation: Situation;
}

/** `Climbing VIII` asks who can attempt a task that needs that effective level, and `Track 60` who has that rating. */
function queryOf(search: string): { name: string; needed?: number } {
  const words = search.trim().split(/\s+/);
  const last = words.pop() ?? "";
  // L, C, D and M are far more often the start of a word than a level.
  const needed = words.length && /^([ivx]+|\d+)%?$/i.test(last) ? readLevel(last.replace("%", "")) : undefined;
  return needed === undefined ? { name: search } : { name: words.join(" "), needed };
}

/** Nothing where they cannot roll it. */
export function rolledBy(
  actor: Actor,
  { ruleSet, wanted, definition }: Sought,
  held: Ability | undefined,
): Ability | undefined {
  const { untrained, standsIn } = ruleSet.abilities;
  const own = held ?? (definition && untrained?.(actor, definition));
  const standIns = own?.isCommon
    ? actor.system.abilities.filter((other) => other.ruleSet === ruleSet && standsIn?.(other, wanted))
    : [];
  return own && isUsable(own) ? best([own, ...standIns]) : undefined;
}

/** A search also finds what nobody holds, and anyone may try. */
export async function rowsOf(actors: readonly Actor[], search: string): Promise<BoardRow[]> {
  const open = search.trim() ? (await knownIn(ruleSetsInPlay())).filter(({ definition }) => definition) : [];
  const table = new Map<string, { label: string; sought: Sought; held: Ability[] }>();
  const rowFor = (ability: Ability | Sought) => {
    const address = addressOf(ability);
    const row = table.get(address) ?? {
      label: ability.label,
      sought: "wanted" in ability ? ability : soughtOf(ability),
      held: [],
    };
    table.set(address, row);
    return row;
  };
  actors.forEach(({ system }, column) => {
    for (const ability of system.playable) rowFor(ability).held[column] ??= ability;
  });
  open.forEach(rowFor);

  const all = [...table.values()];
  const { name, needed } = all.some(matchesSearch(search)) ? { name: search, needed: undefined } : queryOf(search);
  return all
    .filter(matchesSearch(name))
    .sort(byLabel)
    .map(({ sought, held }) => ({
      sought,
      held,
      needed,
      situation: termsFor(sought.ruleSet, { requires: needed }, sought.definition),
    }));
}
