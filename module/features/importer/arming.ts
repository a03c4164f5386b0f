/** From the weapons that a stat block gives or names to all that their Items need. */

import type { Character, Weapon } from "../../import/character.ts";
import { commonName, englishWeapon, isNatural } from "../../import/meaning/weapons.ts";
import { answersTo, armed, namesIn } from "../../rules/building/arming.ts";
import { keyOf } from "../../rules/names.ts";
import type { WeaponModel } from "../equipment/index.ts";
import type { Compendia } from "./compendia.ts";

export type Stats = Required<Omit<Weapon, "name" | "effects" | "style">>;

export interface Arm {
  name: string;
  stats: Stats;
  /** The compendium's weapon of this name. */
  known?: WeaponModel;
  style?: string;
}

const PLAIN: Omit<Stats, "key" | "damage"> = {
  kind: "melee",
  size: "medium",
  takesModifier: true,
  hands: 1,
  armour: 0,
  hitPoints: 0,
  range: { close: 0, effective: 0, long: 0 },
  load: 0,
  magazine: 1,
  ammunition: 0,
  impaleSize: "",
  wards: 1,
  location: "",
  venom: "",
  proficiency: "",
  traits: [],
  family: [],
  isStowed: false,
  quantity: 1,
  price: 0,
  weight: 0,
};

function statsOf(model: WeaponModel): Stats {
  const stored: Record<string, unknown> = model._source;
  const fields = Object.fromEntries(Object.keys(PLAIN).map((field) => [field, stored[field]]));
  return { ...PLAIN, ...fields, key: model.key, damage: model.damage };
}

/** The nearest thing that the compendia have: `Teeth` are a Bite, and a `Boarding Axe` is an Axe. */
function likenessOf({ name, kind }: Weapon, compendia: Compendia): WeaponModel | undefined {
  const common = commonName(name) ?? name;
  const [word = ""] = namesIn(common.replace(/ \(.*/, "").replace(/.* /, ""));
  const isNature = kind ? kind === "natural" : isNatural(name);
  const fits = (model?: WeaponModel) =>
    !!model && (kind ? model.kind === kind : isNature === (model.kind === "natural"));
  return [compendia.weapon(common), ...compendia.weapons.filter((model) => answersTo(model, word))].find(fits);
}

/** What a weapon is where the stat block does not say. A likeness lends how it is used, but not its venom. */
export function usualStats(weapon: Weapon, compendia: Compendia): Pick<Arm, "stats" | "known"> {
  const { name, damage, kind, range } = weapon;
  const named = compendia.weapon(weapon.key ?? name) ?? compendia.weapon(weapon.key ?? englishWeapon(name));
  const known = named && (!kind || kind === named.kind) ? named : undefined;
  if (known) return { known, stats: statsOf(known) };
  const like = likenessOf(weapon, compendia);
  const own = { key: keyOf(name), damage, venom: "" };
  if (like) return { stats: { ...statsOf(like), ...own } };
  const isNature = kind ? kind === "natural" : isNatural(name);
  const sort = isNature
    ? ({ kind: "natural", hands: 0, proficiency: "boxing" } as const)
    : range?.long && { kind: "ranged" as const };
  return { stats: { ...PLAIN, ...own, ...sort } };
}

function armOf(weapon: Weapon, places: readonly string[], compendia: Compendia): Arm {
  const { name, style, effects = [], ...given } = weapon;
  const { known, stats: usual } = usualStats(weapon, compendia);
  const stats = { ...usual, location: places.includes(usual.location) ? usual.location : "", ...given };
  const isThrown = stats.kind === "melee" && !!given.range?.long && !given.traits;
  const traits = [...new Set([...stats.traits, ...effects, ...(isThrown ? ["thrown"] : [])])];
  return { name, known, style, stats: { ...stats, traits } };
}

const asWeapon = ({ name, stats }: Arm) => ({ ...stats, storedLabel: name });

export function isListedIn(list: string, arm: Arm): boolean {
  return namesIn(list).some((listed) => answersTo(asWeapon(arm), listed));
}

/**
 * Its own weapons, then the compendia's for those that it only names. Where it gives none, its styles name them.
 * `places` are the keys of its locations.
 */
export function armsOf(character: Character, places: readonly string[], compendia: Compendia): Arm[] {
  const { weapons, gear = [], skills } = character;
  const own = (weapons ?? []).map((weapon) => armOf(weapon, places, compendia));
  const named = gear.flatMap((name) => compendia.weapon(name) ?? compendia.weapon(englishWeapon(name)) ?? []);
  const styles = skills.filter(({ kind }) => kind === "combatStyle");
  const lists = styles.map(({ weapons: list = "" }) => list.split(/, ?/).map(englishWeapon).join(", "));
  const lent = armed({ held: [], gear: named, known: compendia.weapons, styles: weapons ? [] : lists }).map(
    ({ weapon }) => {
      const listing = lists.findIndex((list) => namesIn(list).some((listed) => answersTo(weapon, listed)));
      const style = styles[Math.max(0, listing)]?.name;
      const given = { name: weapon.storedLabel, key: weapon.key, damage: weapon.damage, style };
      return armOf(given, places, compendia);
    },
  );
  const all = [...own, ...lent.filter(({ stats }) => own.every((arm) => arm.stats.key !== stats.key))];
  if (weapons?.some(({ isStowed }) => isStowed !== undefined)) return all;
  // Two of one kind are still two to find hands for.
  const distinct = all.map((arm, at) => ({ ...asWeapon(arm), key: `${at}` }));
  const held = armed({ held: [], gear: distinct, known: [], styles: [] });
  return all.map((arm, at) => ({ ...arm, stats: { ...arm.stats, isStowed: !!held[at]?.isStowed } }));
}
