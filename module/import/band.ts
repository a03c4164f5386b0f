/** Individuals of a kind, each with its own roll of the dice that the source gives for characteristics. */

import { meanOf, needDamage } from "../rules/combat/damage.ts";
import { LIMITS } from "../rules/limits.ts";
import { CHARACTERISTICS, type Characteristics } from "../rules/percentile/characteristics.ts";
import { AVERAGE_SCORE } from "../rules/proficiencies/proficiencies.ts";
import { sum } from "../rules/steps.ts";
import { locationOf, rowOf } from "./body.ts";
import type { Character } from "./character.ts";
import { derivedModifier } from "./arming.ts";

export const LARGEST_BAND = 50;

type Scores = Partial<Characteristics>;

function scoresFrom({ dice = {} }: Character, total: (formula: string) => number): Scores {
  const rolled = CHARACTERISTICS.flatMap((key) => {
    const formula = dice[key];
    return formula ? [[key, Math.min(LIMITS.score, Math.max(1, total(formula)))]] : [];
  });
  return Object.fromEntries(rolled);
}

/** `die` throws one die with so many faces. */
export function rollScores(character: Character, die: (faces: number) => number): Scores {
  return scoresFrom(character, (formula) => {
    const { dice, bonus } = needDamage(formula);
    const throws = dice.flatMap(({ count, faces }) =>
      Array.from({ length: Math.abs(count) }, () => Math.sign(count) * die(faces)),
    );
    return bonus + sum(throws);
  });
}

/** Some characteristic has dice and no score, so that even one of its kind has to be rolled. */
export function needsRolling({ dice = {}, characteristics }: Character): boolean {
  return Object.keys(dice).some((key) => !(key in characteristics));
}

const bulkOf = ({ con = AVERAGE_SCORE, siz = AVERAGE_SCORE }: Scores) => con + siz;

/** Its ratings stay as they are given. Its Hit Points and Damage Modifier follow its own scores. */
export function individual(kind: Character, rolled: Scores, name = kind.name): Character {
  const usual = { ...scoresFrom(kind, (formula) => Math.ceil(meanOf(needDamage(formula)))), ...kind.characteristics };
  const characteristics = { ...usual, ...rolled };
  const { dice: _, damageModifier, locations, ...rest } = kind;
  const isOwnModifier = damageModifier && damageModifier !== derivedModifier({ characteristics: usual });
  const resized = locations?.map((location) =>
    locationOf(rowOf(location, bulkOf(usual), kind.pieces), bulkOf(characteristics), kind.pieces),
  );
  return {
    ...rest,
    name,
    characteristics,
    ...(isOwnModifier && { damageModifier }),
    ...(resized && { locations: resized }),
  };
}
