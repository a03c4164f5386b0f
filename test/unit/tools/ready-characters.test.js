import { describe, expect, test } from "vitest";
import { blankDraft, PASSION_BONUSES, planOf, POOLS } from "../../../module/rules/building/index.ts";
import { costOfPicks, costOfScores, SCORE_RANGE, STARTING_POINTS } from "../../../module/rules/building/levels.ts";
import { referenceOf } from "../../../module/rules/names.ts";
import { baseRating } from "../../../module/rules/percentile/characteristics.ts";
import { STANDARD_SKILLS } from "../../../module/rules/percentile/skills.ts";
import { documentsOf } from "../../../tools/documents.js";

const characters = documentsOf("characters").filter(({ type }) => type === "character");
const catalogue = new Map(documentsOf("skills").map(({ name, system }) => [system.key, { name, ...system }]));
const itemsOf = ({ items }, type) => items.filter((item) => item.type === type);

/** What a character took from their culture or their career. */
function pickOf(actor, pool) {
  const { name, system: background } = documentsOf(`${pool}s`).find(({ name }) => name === actor.system[pool]);
  const skills = itemsOf(actor, "professionalSkill").filter(({ system }) => system.gained === pool);
  return {
    background: { name, ...background },
    chosen: background.choices.flatMap(({ count, keys }) =>
      keys.filter((key) => key in actor.system.skills).slice(0, count),
    ),
    professional: skills.map(({ name, system }) => ({
      option: background.professional.indexOf(name),
      speciality: system.speciality,
    })),
    styles: itemsOf(actor, "combatStyle")
      .map(({ name }) => name)
      .slice(0, background.combatStyles),
    points: {},
  };
}

function trainingOf(actor) {
  const gained = [...itemsOf(actor, "professionalSkill"), ...itemsOf(actor, "combatStyle")];
  return Object.fromEntries([
    ...Object.entries(actor.system.skills).map(([key, { training }]) => [key, training]),
    ...gained.map(({ system }) => [referenceOf(system.key, system.speciality), system.training]),
  ]);
}

/** A draft with the character's training. Each pool goes first to the skills that the other cannot reach. */
function draftOf(actor) {
  const { characteristics } = actor.system;
  const draft = {
    ...blankDraft(),
    characteristics,
    culture: pickOf(actor, "culture"),
    career: pickOf(actor, "career"),
  };
  draft.bonus = trainingOf(actor);
  const skills = planOf(draft, catalogue).skills.toSorted((a, b) => a.pools.length - b.pools.length);
  for (const pool of ["culture", "career"]) {
    let left = POOLS[pool];
    for (const { reference } of skills.filter(({ pools, training }) => training && pools.includes(pool))) {
      const points = Math.min(left, draft.bonus[reference]);
      draft[pool].points[reference] = points;
      draft.bonus[reference] -= points;
      left -= points;
    }
  }
  return draft;
}

test("there are four", () => expect(characters.map(({ name }) => name)).toEqual(["Ash", "Bryn", "Corin", "Dara"]));

describe.each(characters)("$name", (actor) => {
  test("has skills that the builder allows, with every point spent", () => {
    const { problems, left, skills } = planOf(draftOf(actor), catalogue);
    expect(problems).toEqual([]);
    expect(left).toEqual({ characteristics: 0, culture: 0, career: 0, bonus: 0 });
    const trained = skills.filter(({ training }) => training).map(({ reference, training }) => [reference, training]);
    expect(Object.fromEntries(trained)).toEqual(trainingOf(actor));
    expect(itemsOf(actor, "passion").map(({ system }) => system.training)).toEqual(PASSION_BONUSES.slice(0, 2));
  });

  test("has attributes and proficiencies that the builder allows, with every level bought", () => {
    const scores = Object.values(actor.system.attributes);
    expect(costOfScores(scores)).toBeLessThanOrEqual(STARTING_POINTS.attributes);
    expect(scores.filter((score) => score < SCORE_RANGE.min || score > SCORE_RANGE.max)).toEqual([]);
    const proficiencies = itemsOf(actor, "proficiency").map(({ system }) => system);
    expect(costOfPicks(proficiencies)).toBe(STARTING_POINTS.proficiencies);
    expect(proficiencies.flatMap(({ requirements }) => requirements)).toEqual([]);
  });
});

test("Ash has the numbers of the worked examples", () => {
  const [{ system, items }] = characters;
  const own = (name) => items.find((item) => item.name === name).system;
  const base = (key) => baseRating(STANDARD_SKILLS[key], system.characteristics);
  expect(base("combat-style") + own("Woodland Hunter").training).toBe(72);
  expect(base("ride") + system.skills.ride.training).toBe(55);
  expect(system.attributes).toMatchObject({ agility: 16, stamina: 14 });
  expect(["Climbing", "Walking", "Balancing", "Crossbow"].map((name) => own(name).level)).toEqual([5, 3, 2, 1]);
});
