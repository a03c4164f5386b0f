import { assetPath, saved } from "../foundry/documents.ts";
import { FATIGUE } from "../rules/percentile/fatigue.ts";

/** Fatigue is stored as a status effect and nowhere else, so the sheet and the token cannot disagree. */
export function registerFatigue(): void {
  CONFIG.statusEffects.push(
    ...FATIGUE.map(({ key }, index) => ({
      id: key,
      name: `KNACK.Fatigue.${key}`,
      img: assetPath(`fatigue-${index + 1}`),
    })),
  );
}

/** Where several levels are switched on, the worst counts. */
export function fatigueOf(actor: Actor): (typeof FATIGUE)[number] | undefined {
  return FATIGUE.findLast(({ key }) => actor.statuses.has(key));
}

/** Foundry would take a suspended level for one that is on, so that is cleared first. */
export async function setFatigue(actor: Actor, level: string): Promise<void> {
  const toggle = (key: string, active: boolean) => saved(actor.toggleStatusEffect(key, { active }));
  if (level !== "fresh" && !actor.statuses.has(level)) {
    await toggle(level, false);
    await toggle(level, true);
  }
  for (const { key } of FATIGUE) if (key !== level) await toggle(key, false);
}
