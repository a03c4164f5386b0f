/** Fatigue is a status, so the sheet and the token cannot disagree. A person sets it as an effect; rules enter it. */

import { offeredWhile } from "../../core/documents/statuses.ts";
import { saved } from "../../core/documents/writes.ts";
import { addFeature, inPlay } from "../../core/features.ts";
import { assetPath } from "../../core/templates.ts";
import { choices, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { FATIGUE, fatigueGrade } from "../../rules/percentile/fatigue.ts";
import { extendSkills, PERCENTILE } from "../percentile/index.ts";
import { MIGRATIONS } from "./migrations.ts";

/** Where the levels are kept that wounds, hazards and rest have left. */
interface Entered {
  levelsOf(actor: Actor): number;
  clear(actor: Actor): Promise<void>;
}

let entered: Entered | undefined;

export function enterFatigueWith(record: Entered): void {
  entered = record;
}

function enteredLevel(actor: Actor): string | undefined {
  return FATIGUE[(entered?.levelsOf(actor) ?? 0) - 1]?.key;
}

export function isFatigueInPlay(): boolean {
  return inPlay(PERCENTILE);
}

/** Where several levels are switched on, the worst counts. */
export function fatigueOf(actor: Actor): (typeof FATIGUE)[number] | undefined {
  return FATIGUE.findLast(({ key }) => actor.statuses.has(key));
}

const exemptions: ((actor: Actor) => boolean)[] = [];

export function ignoreFatigueWhen(isExempt: (actor: Actor) => boolean): void {
  exemptions.push(isExempt);
}

/** The level that takes its toll now. */
export function fatigueFelt(actor: Actor): ReturnType<typeof fatigueOf> {
  const level = fatigueOf(actor);
  return level && exemptions.some((isExempt) => isExempt(actor)) ? undefined : level;
}

/** Foundry would take a suspended level for one that is on, so that is cleared first. */
async function setFatigue(actor: Actor, level: string): Promise<void> {
  if (enteredLevel(actor)) await entered?.clear(actor);
  const toggle = (key: string, active: boolean) => saved(actor.toggleStatusEffect(key, { active }));
  if (level !== "fresh" && !actor.statuses.has(level)) {
    await toggle(level, false);
    await toggle(level, true);
  }
  for (const { key } of FATIGUE) if (key !== level) await toggle(key, false);
}

extendSkills({
  standing(actor) {
    const level = fatigueFelt(actor);
    return level ? [fatigueGrade(level)] : [];
  },
});

addFeature({
  within: PERCENTILE,
  migrations: MIGRATIONS,
  statuses: {
    of: (actor) => [enteredLevel(actor) ?? []].flat(),
    toggle(actor, id, active = !actor.statuses.has(id)) {
      const level = enteredLevel(actor);
      if (!level || !FATIGUE.some(({ key }) => key === id)) return undefined;
      if (active !== actor.statuses.has(id)) return setFatigue(actor, active ? id : "fresh").then(() => active);
      return level === id ? Promise.resolve(true) : undefined;
    },
  },
  sheet: {
    vitals(actor) {
      const level = fatigueOf(actor);
      const levels = choices("Fatigue", ["fresh", ...FATIGUE.map(({ key }) => key)]);
      const field = select("fatigue", t("Sheet.fatigue"), level?.key ?? "fresh", levels);
      return [{ field, tag: level && t(`Grade.${level.grade}`) }];
    },
    fields: { fatigue: setFatigue },
    statusText(id) {
      const grade = FATIGUE.find(({ key }) => key === id)?.grade;
      return grade && t("Effect.says.grade", { target: t("Effect.group.percentile"), grade: t(`Grade.${grade}`) });
    },
  },
  party: {
    status(actor) {
      const level = fatigueOf(actor);
      return level && { text: t(`Fatigue.${level.key}`), isBad: true };
    },
  },
  init() {
    const status = ({ key: id }: { key: string }, index: number) => ({
      id,
      name: `KNACK.Fatigue.${id}`,
      img: assetPath(`fatigue-${index + 1}`),
    });
    CONFIG.statusEffects.push(...FATIGUE.map(status).map((one) => offeredWhile(one, isFatigueInPlay)));
  },
});
