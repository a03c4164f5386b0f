import { assetPath, saved } from "../foundry/documents.ts";
import { FATIGUE } from "../rules/fatigue.ts";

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

export async function setFatigue(actor: Actor, level: string): Promise<void> {
  const others = FATIGUE.filter(({ key }) => key !== level && actor.statuses.has(key));
  if (level !== "fresh") await saved(actor.toggleStatusEffect(level, { active: true }));
  for (const { key } of others) await saved(actor.toggleStatusEffect(key, { active: false }));
}
