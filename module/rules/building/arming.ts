/** Which weapons a new character is given, and which of them are in hand. */

import { keyOf } from "../names.ts";
import { sum } from "../steps.ts";

export interface Weapon {
  key: string;
  storedLabel: string;
  kind: string;
  family: readonly string[];
  hands: number;
  isStowed: boolean;
}

const HANDS = 2;

const singular = (name: string) => keyOf(name).replace(/s$/, "");

/** The names in a Combat Style's list of weapons. */
export function namesIn(list: string): string[] {
  return list
    .split(/[,;/&+\n]|\band\b/i)
    .map(singular)
    .filter(Boolean);
}

/** Whether a style may mean this weapon by one of those names. */
export function answersTo({ key, storedLabel: label, kind, family }: Weapon, name: string): boolean {
  const lastWord = keyOf(label).split("-").at(-1) ?? "";
  return [key, label, lastWord, ...family, kind === "shield" ? kind : ""].map(singular).includes(name);
}

/** The first weapon on a style's list that is known, unless one on it is owned. A shield alone arms nobody. */
function lackedFor<W extends Weapon>(list: string, owned: readonly W[], known: readonly W[]): W | undefined {
  const listedAmong = (weapons: readonly W[]) =>
    namesIn(list)
      .flatMap((name) => [
        ...weapons.filter(({ storedLabel }) => singular(storedLabel) === name),
        ...weapons.filter((weapon) => answersTo(weapon, name)),
      ])
      .find(({ kind }) => kind !== "shield");
  return listedAmong(owned) ? undefined : listedAmong(known);
}

export interface Arming<W> {
  /** What they have already, what their career gives, and every weapon that there is. */
  held: readonly W[];
  gear: readonly W[];
  known: readonly W[];
  /** The list of each of their Combat Styles. */
  styles: readonly string[];
}

/** The weapons to add. In order, each is wielded if there are hands for it: one weapon, and one shield. */
export function armed<W extends Weapon>({ held, gear, known, styles }: Arming<W>): { weapon: W; isStowed: boolean }[] {
  const owned = [...held];
  const give = (weapon?: W) => weapon && owned.every(({ key }) => key !== weapon.key) && owned.push(weapon);
  for (const weapon of gear) give(weapon);
  for (const list of styles) give(lackedFor(list, owned, known));

  const inHand = held.filter(({ kind, isStowed }) => kind !== "natural" && !isStowed);
  return owned.slice(held.length).map((weapon) => {
    if (weapon.kind === "natural") return { weapon, isStowed: false };
    const isSecond = inHand.some(({ kind }) => (kind === "shield") === (weapon.kind === "shield"));
    const isStowed = isSecond || sum([...inHand, weapon].map(({ hands }) => hands)) > HANDS;
    if (!isStowed) inHand.push(weapon);
    return { weapon, isStowed };
  });
}
