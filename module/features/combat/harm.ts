/** Damage with no attack, and Hit Points that a person types. */

import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { formulaProblem } from "../../core/documents/editors.ts";
import { Refusal, wholeNumber } from "../../core/refusal.ts";
import { mayKnow, nameOf } from "../../core/secrecy.ts";
import { list, phrase, say, t } from "../../core/text.ts";
import type { Location } from "../../rules/combat/body.ts";
import { readDamage, writeDamage } from "../../rules/combat/damage.ts";
import type { BodyChange } from "../../rules/combat/injuries.ts";
import { part } from "../../rules/combat/parts.ts";
import { LIMITS } from "../../rules/limits.ts";
import { keyOf } from "../../rules/names.ts";
import { changeBody, findLocation, hasHealth, hitPointsOf, locationsOf } from "../body/index.ts";
import { doDeed } from "./deeds.ts";
import { requireBody } from "./guards.ts";
import { settled } from "./keeping.ts";

export interface Harm {
  damage?: number | string;
  location?: string;
  ignoreArmour?: boolean;
  /** What an immunity would know it by, such as `fire`. */
  kind?: string;
  mode?: string;
}

/** The key of a named location, once it is known that an actor can be harmed there by this user. */
function placeOn(actor: Actor, location: string | undefined): string | undefined {
  if (!actor.isOwner && actor.hasPlayerOwner) throw new Refusal("NotOwner", { name: nameOf(actor) });
  requireBody(actor);
  // Health takes what is meant for any location, so that one link serves every world.
  if (!location || hasHealth(actor)) return undefined;
  const body = locationsOf(actor);
  const found = findLocation(body, String(location), ({ name }) => say(name));
  const choices = list(body.map(({ name }) => say(name)));
  if (!found) throw new Refusal("NoLocation", { name: nameOf(actor), location, choices });
  return found.key;
}

/** It befalls all of them or none, and one Undo takes it back. */
export async function harmAll(actors: readonly Actor[], terms: Harm): Promise<ChatMessage | null> {
  const { damage, location, ignoreArmour, kind, mode } = terms;
  const formula = readDamage(damage);
  if (!formula || (!formula.dice.length && formula.bonus < 0))
    throw new Refusal("BadFormula", { source: t("Fight.harm"), problem: formulaProblem(String(damage ?? "")) });
  const [key] = actors.flatMap((actor) => placeOn(actor, location) ?? []);
  // One name must mean one location on them all.
  for (const actor of actors) placeOn(actor, key);

  const what = [...(ignoreArmour ? ["ignore-armour"] : []), ...(kind ? [keyOf(kind)] : [])];
  const parts = [part("damage", { amount: writeDamage(formula), what })];
  const message = await doDeed({ title: phrase("Fight.harm"), parts, location: key, mode }, actors);
  await settled(message);
  return message;
}

/** Whose actor it is may be harmed by them, and an NPC by anyone. Another player's character needs the GM. */
export async function harm(who: Who, terms: Harm = {}): Promise<ChatMessage | null> {
  return harmAll([actorFrom(who, "target")], terms);
}

/** What is typed on an NPC is the GM's business, and is not announced. */
function typedHarm(actor: Actor, damage: number, location?: string) {
  const isShared = actor.hasPlayerOwner && game.users.some((user) => !user.isGM && mayKnow(actor, { user }));
  return harm(actor, { damage, location, ignoreArmour: true, mode: isShared ? "public" : "gm" });
}

const healing = ({ key, max }: Location, value: number): BodyChange => ({
  heal: key,
  leaving: max - Math.min(value, max),
  max,
});

/** Fewer Hit Points are a wound like any other, with all that follows from one. */
export async function setHitPoints(actor: Actor, key: string, typed: string): Promise<unknown> {
  const location = locationsOf(actor).find((one) => one.key === key);
  if (!location) return undefined;
  const name = say(location.name);
  const label = hasHealth(actor) ? name : t("Fight.hitPointsOf", { name });
  const value = wholeNumber(typed, label, -LIMITS.rating, location.max);
  if (value === location.value) return undefined;
  return value < location.value
    ? typedHarm(actor, location.value - value, key)
    : changeBody(actor, healing(location, value));
}

/** A token's bar shows all locations together. What it loses goes to a rolled one, and what it gains to the worst first. */
export function setTotal(actor: Actor, total: number): Promise<unknown> {
  let gain = total - hitPointsOf(actor).value;
  if (gain < 0) return typedHarm(actor, -gain);
  const worstFirst = locationsOf(actor).toSorted((a, b) => a.value / a.max - b.value / b.max);
  const changes = worstFirst.flatMap((location) => {
    const share = Math.min(gain, location.max - location.value);
    gain -= share;
    return share ? healing(location, location.value + share) : [];
  });
  return changes.length ? changeBody(actor, ...changes) : Promise.resolve();
}
