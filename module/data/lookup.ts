import distance from "leven";
import { nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { inPlay } from "../foundry/settings.ts";
import { list } from "../foundry/text.ts";
import { keyOf, splitLabel } from "../rules/names.ts";
import { definitionOf, type Ability, type Definition, type Identity } from "./abilities.ts";
import { systemOf } from "./actor.ts";
import { catalogue, catalogueIndex } from "./catalogue.ts";

/** Letter case, spacing and punctuation do not matter: `firstaid` finds First Aid. */
function squeezed(name: string): string {
  return keyOf(name).replaceAll("-", "");
}

/** The abilities that a name could mean: by id, else by reference, else by label, else by key alone. */
export function matching<T extends Identity>(abilities: readonly T[], name: string): T[] {
  const exact = abilities.find(({ id }) => id === name);
  if (exact) return [exact];
  const wanted = squeezed(name);
  const spellings = [(ability: T) => ability.reference, (ability: T) => ability.label];
  for (const spelling of spellings) {
    const found = abilities.find((ability) => squeezed(spelling(ability)) === wanted);
    if (found) return [found];
  }
  return abilities.filter(({ key, item }) => squeezed(key) === wanted || (item && squeezed(item.name) === wanted));
}

/** What a name means to a group of actors, some of whom may lack it. */
export interface Sought {
  name: string;
  label: string;
  rules: Ability["rules"];
  /** For a proficiency, which anyone may try at level 0. */
  definition?: Definition;
}

export function soughtOf(ability: Ability, name = ability.reference): Sought {
  const definition = ability.rules === "proficiency" ? ability.definition : undefined;
  return { name, label: ability.label, rules: ability.rules, definition };
}

async function unknownName(name: string, abilities: readonly Ability[]): Promise<Refusal> {
  const known = [...abilities, ...(await catalogue("professionalSkill")), ...(await catalogue("proficiency"))];
  const wanted = squeezed(name).slice(0, 100);
  const [nearest] = known
    .map(({ label }) => ({
      label,
      gap: Math.min(distance(wanted, squeezed(label)), distance(wanted, squeezed(splitLabel(label).name))),
    }))
    .filter(
      ({ gap, label }) => gap <= 1 + wanted.length / 4 || (wanted.length > 2 && squeezed(label).startsWith(wanted)),
    )
    .sort((a, b) => a.gap - b.gap);
  return nearest
    ? new Refusal("DidYouMean", { name, nearest: nearest.label })
    : new Refusal("UnknownAbility", { name });
}

async function inCatalogue(name: string): Promise<Sought | undefined> {
  const { name: kind, speciality } = splitLabel(name.replace(/:(.+)/, " ($1)"));
  const skill = (await catalogueIndex("professionalSkill"))(kind);
  if (skill && inPlay("percentile"))
    return {
      name,
      label: speciality ? `${skill.parent.name} (${speciality})` : skill.parent.name,
      rules: "percentile",
    };
  const proficiency = (await catalogueIndex("proficiency"))(name);
  return proficiency && { name, label: proficiency.label, rules: "proficiency", definition: definitionOf(proficiency) };
}

/** Works out what a key or a name means, from the actors' own abilities or else from the compendia. */
export async function seek(actors: readonly Actor[], name: string): Promise<Sought> {
  if (!name.trim()) throw new Refusal("NoAbility");
  const all = actors.flatMap((actor) => systemOf(actor).abilities.all);
  const [found] = [
    ...matching(
      all.filter(({ rules }) => inPlay(rules)),
      name,
    ),
    ...matching(all, name),
  ];
  const sought = found
    ? soughtOf(found, found.id === name && actors.length > 1 ? found.reference : name)
    : await inCatalogue(name);
  if (!sought) throw await unknownName(name, all);
  if (!inPlay(sought.rules)) throw new Refusal("RuleSetOff", { name: sought.label });
  // "Lore", asked of a group, means whichever Lore each of them has.
  if (found?.item && found.id !== name && squeezed(name) === squeezed(found.key)) sought.label = found.item.name;
  return sought;
}

export function strength(ability: Ability): number {
  return ability.rules === "percentile" ? ability.rating : ability.effective;
}

export function best<T extends Ability>(abilities: readonly T[]): T | undefined {
  return abilities.toSorted((a, b) => strength(b) - strength(a))[0];
}

function candidates(actor: Actor, { name, rules, definition }: Sought): Ability[] {
  const { abilities } = systemOf(actor);
  const own = matching(
    abilities.all.filter((ability) => ability.rules === rules),
    name,
  );
  const found = own.length || !definition ? own : [abilities.proficiency(definition)];
  return found.filter(
    (ability) => ability.rules === "percentile" || ability.level > 0 || !ability.definition.trainedOnly,
  );
}

/** What the actor would roll: nothing for a professional skill or a trained-only proficiency that they lack. */
export function abilityFor(actor: Actor, sought: Sought): Ability | undefined {
  return best(candidates(actor, sought));
}

/** The one ability that a key or a name means for an actor. */
export async function findAbility(actor: Actor, name: string): Promise<Ability> {
  const sought = await seek([actor], name);
  const [ability, ...others] = candidates(actor, sought);
  if (!ability) throw new Refusal("Lacks", { name: nameOf(actor), ability: sought.label });
  if (others.length)
    throw new Refusal("Ambiguous", {
      name,
      choices: list(
        [ability, ...others].map(({ label }) => label),
        "disjunction",
      ),
    });
  return ability;
}
