/** Action Points, Move, Healing Rate, Damage Modifier and initiative: stated or derived, and then changed by effects. */

import { ruleSetsInPlay } from "../../core/features.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { having, barTo, type Ailing } from "../../rules/combat/conditions.ts";
import { ACTION_POINTS, damageModifier, healingRate, MOVE, stepped } from "../../rules/combat/figures.ts";
import { extraPoints, pointsUnderStrain } from "../../rules/combat/strain.ts";
import { spendingIn, type Spending } from "../../rules/combat/turns.ts";
import { initiativeBonus } from "../../rules/percentile/characteristics.ts";
import { fatigueFelt } from "../fatigue/index.ts";
import { ailingOf } from "./ailments.ts";
import { placeOf } from "./clock.ts";
import { bonusesTo, locationsOf, totalOf, traitsOf } from "./locations.ts";

/** Whether the world's fights have Action Points, and the other figures that go with those. */
export function countsPoints(): boolean {
  return ruleSetsInPlay().some(({ fights }) => fights.hasActionPoints);
}

const bonus = (actor: Actor, figure: string) => totalOf(bonusesTo(actor, figure));

function workOutFigures(actor: Actor) {
  const { characteristics, _source: stored } = actor.system;
  const { stated } = stored;
  const [ailing, fatigue, traits] = [ailingOf(actor), fatigueFelt(actor), traitsOf(actor)];
  const points = stated.actionPoints ?? ACTION_POINTS + extraPoints(ailing.body, traits);
  const wholePoints = points + bonus(actor, "action-points");
  const move = Math.max(0, (stated.move ?? MOVE) + bonus(actor, "move"));
  const typed = readDamage(stated.damageModifier) && stated.damageModifier.replace(/^(?![-+−])/, "+");
  const armour = Math.max(0, ...locationsOf(actor).map(({ worn }) => worn?.value ?? 0));
  const hindrance = armour + (fatigue?.initiative ?? 0) + (having(ailing, "surprised") ? 10 : 0);
  return {
    wholePoints,
    actionPoints: pointsUnderStrain(wholePoints, ailing, traits, fatigue),
    move: barTo(ailing, "move") ? 0 : (fatigue?.move(move) ?? move),
    healingRate: Math.max(1, (stated.healingRate ?? healingRate(characteristics.con)) + bonus(actor, "healing-rate")),
    damageModifier: stepped(
      typed || damageModifier(characteristics.str + characteristics.siz),
      bonus(actor, "damage-modifier"),
    ),
    initiative: initiativeBonus(characteristics) + bonus(actor, "initiative") - hindrance,
  };
}

export function figuresOf(actor: Actor): ReturnType<typeof workOutFigures> {
  return actor.system.derived(workOutFigures);
}

/** The Action Points that an actor would have for a round, in another state. */
export function pointsWith(actor: Actor, ailing: Ailing): number {
  return pointsUnderStrain(figuresOf(actor).wholePoints, ailing, traitsOf(actor), fatigueFelt(actor));
}

/** What an actor has done in this round. Nothing outside a combat, where points are not counted. */
export function spendingOf(actor: Actor, place = placeOf(actor)): Spending | undefined {
  return place && spendingIn((actor.system.balance.states.actionPoints ?? []) as Spending[], place);
}

export function actionPointsOf(actor: Actor, place = placeOf(actor)): { value: number; max: number } {
  const max = figuresOf(actor).actionPoints;
  return { value: Math.max(0, max - (spendingOf(actor, place)?.spent ?? 0)), max };
}
