import { type Base, baseRating, CHARACTERISTICS } from "../percentile/characteristics.ts";
import { LIMITS } from "../limits.ts";
import { keyOf, labelOf, referenceOf } from "../names.ts";
import { STANDARD_KEYS } from "../percentile/skills.ts";
import { sum } from "../steps.ts";
import {
  type Catalogue,
  CHARACTERISTIC_DICE,
  type Draft,
  PASSION_BASES,
  PASSION_BONUSES,
  POINT_BUY,
  type Pool,
  POOL_KEYS,
  POOLS,
} from "./draft.ts";
import { type Offer, offersOf, type Problem, type Report, standardOffer } from "./offers.ts";

export type { Problem };

export interface PlannedSkill extends Offer {
  /** The first background to grant it. Nothing grants a standard skill. */
  gained: "culture" | "career" | null;
  /** The pools that may be spent on it. */
  pools: Pool[];
  points: Record<Pool, number>;
  training: number;
  rating: number;
}

export interface PlannedPassion {
  name: string;
  speciality: string;
  base: Base;
  training: number;
  rating: number;
}

/** The character that a draft describes. It is legal when there are no problems. */
export interface Plan {
  /** Every standard skill, then what the culture and the career add. */
  skills: PlannedSkill[];
  passions: PlannedPassion[];
  /** Negative when overspent. Only point-buy has characteristic points; otherwise they are 0. */
  left: Record<Pool | "characteristics", number>;
  problems: Problem[];
}

function characteristicPointsLeft({ method, characteristics }: Draft, report: Report): number {
  for (const key of CHARACTERISTICS) {
    const { min, max } = method === "typed" ? { min: 0, max: LIMITS.score } : CHARACTERISTIC_DICE[key];
    const score = characteristics[key];
    if (!Number.isInteger(score) || score < min || score > max) report("outOfRange", key);
  }
  const left = method === "points" ? POINT_BUY - sum(Object.values(characteristics)) : 0;
  if (left < 0) report("characteristicsOverspent");
  return left;
}

/** Whether the characteristics could have been come by in the draft's method. */
export function hasLegalScores(draft: Draft): boolean {
  let isLegal = true;
  characteristicPointsLeft(draft, () => (isLegal = false));
  return isLegal;
}

function withoutPoints({ characteristics, kept }: Draft, base: Base, reference: string): number {
  return baseRating(base, characteristics) + (kept?.[reference] ?? 0);
}

function skillsOf(draft: Draft, catalogue: Catalogue, report: Report): PlannedSkill[] {
  const granted = new Map<string, Offer & Pick<PlannedSkill, "gained" | "pools">>(
    STANDARD_KEYS.map((key) => [key, { ...standardOffer(key), gained: null, pools: [] }]),
  );
  for (const pool of ["culture", "career"] as const) {
    if (!draft[pool].background) report(pool === "culture" ? "noCulture" : "noCareer");
    for (const offer of offersOf(draft[pool], catalogue, report)) {
      const skill = granted.get(offer.reference) ?? { ...offer, gained: pool, pools: [] };
      granted.set(offer.reference, skill);
      // A style named after a skill could never be told from it.
      if (skill.kind !== offer.kind) report("duplicate", offer.name);
      else if (!skill.pools.includes(pool)) skill.pools.push(pool);
    }
  }

  return [...granted.values()].map((skill) => {
    const pools: Pool[] = [...skill.pools, "bonus"];
    const points = { culture: 0, career: 0, bonus: 0 };
    for (const pool of pools) {
      const spent = pool === "bonus" ? draft.bonus : draft[pool].points;
      points[pool] = Math.max(0, Math.round(spent[skill.reference] ?? 0) || 0);
    }
    const training = sum(Object.values(points));
    return { ...skill, pools, points, training, rating: withoutPoints(draft, skill.base, skill.reference) + training };
  });
}

function passionsOf(draft: Draft, skills: PlannedSkill[], report: Report): PlannedPassion[] {
  const taken = new Set(skills.map(({ reference }) => reference));
  const passions: PlannedPassion[] = [];
  for (const passion of draft.passions) {
    const [name, speciality] = [passion.name.trim(), passion.speciality.trim()];
    const reference = referenceOf(keyOf(name), speciality);
    const training = PASSION_BONUSES[passions.length];
    // An empty row of the form.
    if (!name && !speciality) continue;
    if (!keyOf(name)) report("unnamedPassion", speciality);
    else if (taken.has(reference)) report("duplicate", labelOf(name, speciality));
    else if (training === undefined) report("tooManyPassions");
    else {
      const base = PASSION_BASES[passion.object];
      taken.add(reference);
      passions.push({ name, speciality, base, training, rating: withoutPoints(draft, base, reference) + training });
    }
  }
  return passions;
}

export function planOf(draft: Draft, catalogue: Catalogue): Plan {
  const problems: Problem[] = [];
  const report: Report = (reason, subject) => {
    if (!problems.some((known) => known.reason === reason && known.subject === subject)) {
      problems.push({ reason, subject });
    }
  };

  const left = { characteristics: characteristicPointsLeft(draft, report), culture: 0, career: 0, bonus: 0 };
  const skills = skillsOf(draft, catalogue, report);
  for (const pool of POOL_KEYS) {
    left[pool] = POOLS[pool] - sum(skills.map(({ points }) => points[pool]));
    if (left[pool] < 0) report("overspent", pool);
    if (left[pool] > 0 && skills.some(({ pools }) => pools.includes(pool))) report("unspent", pool);
  }
  return { skills, passions: passionsOf(draft, skills, report), left, problems };
}
