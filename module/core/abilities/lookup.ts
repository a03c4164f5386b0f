/** From a key or a name to an ability. */

import distance from "leven";
import { keyOf, labelOf, referenceOf, splitLabel } from "../../rules/names.ts";
import { itemName, shownName } from "../documents/shipped.ts";
import { inPlay, ruleSets, ruleSetsInPlay } from "../features.ts";
import { Refusal } from "../refusal.ts";
import type { RuleSet } from "../rule-set.ts";
import { mayKnow, nameOf } from "../secrecy.ts";
import { byLabel, list, say } from "../text.ts";
import { addressOf, best, soughtOf, type Ability, type Identity, type Sought, type Wanted } from "./ability.ts";

/** Letter case, spacing and punctuation do not matter: `firstaid` finds First Aid. */
export function squeezed(name: string): string {
  return keyOf(name).replaceAll("-", "");
}

type Named = Omit<Identity, "id"> & { id?: string };

/** What a name could mean: by id or reference as it is stored, else by label, else by reference, else by key alone. */
export function matching<T extends Named>(abilities: readonly T[], name: string): T[] {
  const wanted = squeezed(name);
  const tests = [
    ({ id }: T) => id === name,
    ({ reference }: T) => reference === name,
    ({ label }: T) => squeezed(label) === wanted,
    ({ reference }: T) => squeezed(reference) === wanted,
  ];
  for (const test of tests) {
    const found = abilities.find(test);
    if (found) return [found];
  }
  return abilities.filter(
    ({ key, item }) =>
      squeezed(key) === wanted || (item && [item.name, shownName(item)].map(squeezed).includes(wanted)),
  );
}

/** The nearest of some labels to a name that matches none, if any is near. */
export function nearestTo(name: string, labels: readonly string[]): string | undefined {
  const wanted = squeezed(name).slice(0, 100);
  const gapTo = (label: string) =>
    Math.min(distance(wanted, squeezed(label)), distance(wanted, squeezed(splitLabel(label).name)));
  return labels
    .map((label) => ({ label, gap: gapTo(label) }))
    .filter(
      ({ gap, label }) => gap <= 1 + wanted.length / 4 || (wanted.length > 2 && squeezed(label).startsWith(wanted)),
    )
    .sort((a, b) => a.gap - b.gap)[0]?.label;
}

/** Everything that some rule sets can be asked for, whether or not anybody holds it. */
export async function knownIn(sets: readonly RuleSet[]): Promise<Sought[]> {
  return (await Promise.all(sets.map(({ abilities }) => abilities.known()))).flat();
}

/** What a GM can ask of some actors, in order of name: all that is known or that they hold, and any `more`. */
export async function askableOf(actors: readonly Actor[], more: readonly Sought[] = []): Promise<Sought[]> {
  const held = actors.flatMap(({ system }) => system.playable.map(soughtOf));
  const all = [...(await knownIn(ruleSetsInPlay())), ...held, ...more];
  return [...new Map(all.map((one) => [addressOf(one), one])).values()].sort(byLabel);
}

/** A name that nobody here holds, which may have a speciality that no compendium lists. */
function amongKnown(known: readonly Sought[], name: string): Sought | undefined {
  const [exact] = matching(known, name);
  if (exact) return exact;
  const { name: general, speciality } = splitLabel(name.replace(/:(.+)/, " ($1)"));
  const [kind] = speciality ? matching(known, general).filter(({ name: stored }) => stored.text) : [];
  if (!kind || kind.definition) return undefined;
  const stored = { ...kind.name, text: labelOf(splitLabel(kind.name.text ?? "").name, speciality) };
  return soughtOf({ ...kind, label: say(stored), name: stored, reference: referenceOf(kind.key, speciality) });
}

function amongHeld(held: readonly Ability[], name: string): Sought | undefined {
  // Of two actors' abilities with one label, the one that was never renamed gives a reference that finds both.
  const isRenamed = ({ name: { text }, reference }: Ability) =>
    Number(squeezed(text ?? reference) !== squeezed(reference));
  const [first] = matching(held, name);
  const alike = held.filter(({ ruleSet, label }) => ruleSet === first?.ruleSet && label === first.label);
  const isExact = first?.id === name || first?.reference === name;
  const [found] = isExact ? [first] : alike.sort((a, b) => isRenamed(a) - isRenamed(b));
  if (!found?.item || found.id === name || found.reference === found.key) return found && soughtOf(found);
  // "Lore", asked of a group, means whichever Lore each of them has.
  const general = itemName(found.item);
  const label = say(general);
  const isGeneral = [found.key, found.item.name, label].map(squeezed).includes(squeezed(name));
  return { ...soughtOf(found), ...(isGeneral && { label, name: general, wanted: found.key }) };
}

/** A name may have its rule set before it, as in `proficiency/stealth`. */
export function readAddress(typed: string): { named?: RuleSet; name: string } {
  const named = ruleSets().find(({ key }) => typed.toLowerCase().startsWith(`${key}/`));
  return { named, name: typed.slice(named ? named.key.length + 1 : 0).trim() };
}

/**
 * Works out what a key or a name means, from the abilities of the actors that this user may know, or else from the
 * compendia. Where two rule sets share a name, the first has it, unless `terms` are the other's or it is named.
 */
export async function seek(actors: readonly Actor[], typed: string, terms: readonly string[] = []): Promise<Sought> {
  const { named, name } = readAddress(typed);
  if (!name) throw new Refusal("NoAbility");
  const reads = ({ checks }: RuleSet) => checks.terms.some((term) => terms.includes(term));
  const sets = (named ? [named] : ruleSets()).toSorted((a, b) => Number(reads(b)) - Number(reads(a)));
  const visible = actors.flatMap((actor) => {
    const isKnown = mayKnow(actor);
    return actor.system.abilities.filter(({ isCommon }) => isKnown || isCommon);
  });

  const labels = visible.map(({ label }) => label);
  for (const among of [sets.filter(inPlay), sets.filter((rules) => !inPlay(rules))]) {
    const held = among.flatMap((rules) => visible.filter(({ ruleSet }) => ruleSet === rules));
    let sought = amongHeld(held, name);
    if (!sought) {
      const known = await knownIn(among);
      labels.push(...known.map(({ label }) => label));
      sought = amongKnown(known, name);
    }
    if (sought && !inPlay(sought.ruleSet)) throw new Refusal("RuleSetOff", { name: sought.label });
    if (sought) return sought;
  }
  const nearest = nearestTo(name, labels);
  throw nearest ? new Refusal("DidYouMean", { name, nearest }) : new Refusal("UnknownAbility", { name });
}

export function abilitiesIn(actor: Actor, rules: RuleSet): Ability[] {
  return actor.system.abilities.filter(({ ruleSet }) => ruleSet === rules);
}

export function isUsable(ability: Ability): boolean {
  return ability.ruleSet.abilities.isUsable?.(ability) ?? true;
}

function candidates(actor: Actor, { ruleSet, wanted, definition }: Wanted): Ability[] {
  const own = matching(abilitiesIn(actor, ruleSet), wanted);
  const untrained = !own.length && definition && ruleSet.abilities.untrained?.(actor, definition);
  return (untrained ? [untrained] : own).filter(isUsable);
}

/** What the actor would roll when a group is asked: their best that fits, or nothing where they lack it. */
export function abilityFor(actor: Actor, sought: Wanted): Ability | undefined {
  const { ruleSet } = sought;
  const standIns = abilitiesIn(actor, ruleSet).filter((own) => ruleSet.abilities.standsIn?.(own, sought.wanted));
  return best([...candidates(actor, sought), ...standIns]);
}

/** The one ability that is meant, for an actor that this user may know. */
export function requireAbility(actor: Actor, sought: Sought): Ability {
  const found = candidates(actor, sought);
  const [ability] = found;
  if (!ability) throw new Refusal("Lacks", { name: nameOf(actor), ability: sought.label });
  if (found.length === 1) return ability;
  const labels = found.map(({ label }) => label);
  throw new Refusal("Ambiguous", { name: sought.label, choices: list(labels, "disjunction") });
}

/** The one ability that a key or a name means for an actor. */
export async function findAbility(actor: Actor, name: string, terms?: readonly string[]): Promise<Ability> {
  const byId = actor.system.playable.find(({ id, item }) => item && id === name);
  return byId ?? requireAbility(actor, await seek([actor], name, terms));
}
