import { attributeModifier } from "./proficiencies.ts";

/** Health is so many times Stamina, unless the world says otherwise. */
export const HEALTH_PER_STAMINA = 2;

/** The most Health, and what a day's rest restores. Neither is ever below 1. */
export function healthFor(stamina: number, multiple: number): { max: number; daily: number } {
  return { max: Math.max(1, multiple * stamina), daily: Math.max(1, 1 + attributeModifier(stamina)) };
}
