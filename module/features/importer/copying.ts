/** From an actor to a stat block. */

import { notify } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { linesOf, t } from "../../core/text.ts";
import { changesOf } from "../../foundry/versions.ts";
import type { Character, Weapon } from "../../import/character.ts";
import { storedCharacter } from "../../import/json/export.ts";
import { writeStatBlock } from "../../import/write.ts";
import { damageModifier } from "../../rules/combat/figures.ts";
import { sum } from "../../rules/steps.ts";
import { attributes } from "../proficiencies/index.ts";
import { usualStats } from "./arming.ts";
import { loadCompendia, type Compendia } from "./compendia.ts";
import { INITIATIVE } from "./converting.ts";

/** Without what importing it would fill in anyway. Whether it is in hand matters only among several. */
function briefly(weapon: Weapon, isAlone: boolean, compendia: Compendia): Weapon {
  const { name, damage, size, kind, key, isStowed } = weapon;
  const usualFor = (given: Partial<Weapon>) => usualStats({ name, damage, ...given }, compendia).stats;
  // These two decide what it is taken for.
  const sort = {
    ...(usualFor({}).key !== key && { key }),
    ...((usualFor({}).kind !== kind || weapon.range?.long) && { kind }),
  };
  const usual: Record<string, unknown> = usualFor(sort);
  const differing = Object.entries(weapon).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(usual[field]),
  );
  const isInDoubt = !isAlone && kind !== "natural";
  return { ...Object.fromEntries(differing), name, damage, size, ...sort, ...(isInDoubt && { isStowed }) };
}

/** What the actor's own effects add for good, as a Horse's does. One that ends, or is a status, is no part of it. */
function initiativeModifierOf(actor: Actor): number | undefined {
  const lasting = actor.effects.filter((effect) => effect.active && !effect.isTemporary && !effect.statuses.size);
  const changes = lasting.flatMap(changesOf).filter(({ key }) => key === INITIATIVE);
  return sum(changes.map(({ value }) => Math.trunc(Number(value)) || 0)) || undefined;
}

/** The actor without its wounds, or any other effect. */
function characterOf(actor: Actor, compendia: Compendia): Character {
  const { _source: stored } = actor.system;
  const character = storedCharacter(actor.toObject(), actor.system.bookName);
  const labels = new Map(attributes().map(({ key, label }) => [key, label.toLowerCase()]));
  const { weapons = [] } = character;
  const isAlone = weapons.filter(({ kind }) => kind !== "natural").length < 2;
  const linesIn = (html: string) => linesOf(html, actor.isOwner ? undefined : ".secret:not(.revealed)");
  return {
    damageModifier: damageModifier(stored.characteristics.str + stored.characteristics.siz),
    ...character,
    name: nameOf(actor),
    initiativeModifier: initiativeModifierOf(actor),
    attributes: Object.fromEntries(
      Object.entries(character.attributes).map(([key, score]) => [labels.get(key) ?? key, score]),
    ),
    weapons: weapons.map((weapon) => briefly(weapon, isAlone, compendia)),
    description: linesIn(stored.description).join("\n") || undefined,
    notes: linesIn(stored.notes),
  };
}

export async function copyStatBlock(actor: Actor): Promise<void> {
  await game.clipboard.copyPlainText(writeStatBlock(characterOf(actor, await loadCompendia())));
  notify("info", t("Sheet.copied", { name: nameOf(actor) }));
}
