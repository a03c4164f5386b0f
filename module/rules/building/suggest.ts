import {
  type BackgroundPick,
  type Catalogue,
  type Draft,
  type Points,
  type Pool,
  POOL_KEYS,
  PROFESSIONAL_PICKS,
} from "./draft.ts";
import { fitChoices, professionalOffer } from "./offers.ts";
import { type PlannedSkill, planOf } from "./plan.ts";

/** Whatever their trade, adventurers live or die by these. */
const ESSENTIALS = ["athletics", "combat-style", "endurance", "evade", "perception", "stealth", "willpower"];

/** A suggestion takes a skill past this rating only when its pool has nowhere else to go. */
const CEILING = 80;
const STEP = 5;

/**
 * Makes the choices that are still open. A background lists its most typical skills first; those that the character
 * already `holds` go last. A skill that needs a speciality is left to the player, who alone can name one.
 */
function completed(pick: BackgroundPick, catalogue: Catalogue, holds: PlannedSkill[]): BackgroundPick {
  const { background } = pick;
  if (!background) return pick;
  const fitting = fitChoices(background, [...pick.chosen, ...background.choices.flatMap(({ keys }) => keys)]);

  const offerAt = (option: number, speciality = "") =>
    professionalOffer(background.professional[option] ?? "", speciality, catalogue);
  const taken = new Set(
    pick.professional.map(({ option, speciality }) => offerAt(option, speciality)?.offer.reference),
  );
  const open = background.professional.flatMap((_, option) => {
    const found = offerAt(option);
    if (!found || found.incomplete || taken.has(found.offer.reference)) return [];
    taken.add(found.offer.reference);
    return { option, held: holds.some(({ reference }) => reference === found.offer.reference) };
  });
  const added = open
    .toSorted((a, b) => Number(a.held) - Number(b.held))
    .slice(0, Math.max(0, PROFESSIONAL_PICKS - pick.professional.length))
    .map(({ option }) => ({ option, speciality: "" }));

  return {
    ...pick,
    chosen: [...new Set([...pick.chosen, ...fitting])],
    professional: [...pick.professional, ...added],
  };
}

/** How much a skill deserves the next few points. Sharing by this gives each skill training in step with its weight. */
function claim({ key, kind, base, pools, training, rating }: PlannedSkill): number {
  if (rating + STEP > CEILING) return -rating;
  const vital = kind !== "standard" || ESSENTIALS.includes(key);
  const weight = (pools.includes("career") ? (vital ? 6 : 4) : Number(vital)) + Number(pools.includes("culture"));
  // The +40 of Customs and Native Tongue is as good as training.
  return weight / (training + (base.bonus ?? 0) + STEP);
}

/** The draft with the points of these skills, and no others. */
function withPoints(draft: Draft, skills: PlannedSkill[]): Draft {
  const spent = (pool: Pool): Points =>
    Object.fromEntries(
      skills.filter(({ points }) => points[pool]).map((skill) => [skill.reference, skill.points[pool]]),
    );
  return {
    ...draft,
    culture: { ...draft.culture, points: spent("culture") },
    career: { ...draft.career, points: spent("career") },
    bonus: spent("bonus"),
  };
}

/** Fills in what the player has left open, and keeps what they chose. */
export function suggest(start: Draft, catalogue: Catalogue): Draft {
  // Points left on a skill that was dropped must not come back if it is suggested.
  const draft = withPoints(start, planOf(start, catalogue).skills);
  draft.career = completed(draft.career, catalogue, []);
  draft.culture = completed(draft.culture, catalogue, planOf(draft, catalogue).skills);

  const { skills, left } = planOf(draft, catalogue);
  for (const pool of POOL_KEYS) {
    const open = skills.filter(({ pools }) => pools.includes(pool));
    for (let rest = left[pool]; rest > 0 && open.length; rest -= STEP) {
      const skill = open.reduce((best, other) => (claim(other) > claim(best) ? other : best));
      const step = Math.min(STEP, rest);
      skill.points[pool] += step;
      skill.training += step;
      skill.rating += step;
    }
  }
  return withPoints(draft, skills);
}
