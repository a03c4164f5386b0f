/** A poison, a disease or a snare takes hold: the dice of its whole course are thrown. */

import type { Toll } from "../../recovery/affliction.ts";
import { readDuration } from "../../recovery/durations.ts";
import { conditionName, isCondition, type Condition } from "../conditions.ts";
import { needDamage, type Damage } from "../damage.ts";
import { ROUND_SECONDS } from "../time.ts";
import type { Deal } from "./deal.ts";
import { told } from "./scribe.ts";
import type { Sufferer } from "./sufferer.ts";

export function afflict(victim: Sufferer, { id, name, hazard }: NonNullable<Deal["affliction"]>): void {
  const { thrower, aftermath, scribe, fighter } = victim;
  const thrown = (purpose: string, formula: Damage) => Math.max(0, victim.roll(formula, purpose));
  const timeOf = (purpose: string, typed: string) => {
    const duration = readDuration(typed);
    return duration ? duration.unit * thrown(purpose, duration.count) : 0;
  };

  const now = thrower.now.time;
  const onset = now + timeOf("onset", hazard.onset);
  const end = hazard.duration.trim() ? onset + timeOf("duration", hazard.duration) : null;
  const lasting = { item: id, source: name, ...(end !== null && { until: { time: end } }) };
  const conditions: Condition[] = isCondition(hazard.kind) ? [{ id: hazard.kind, from: onset, ...lasting }] : [];
  const tolls: Toll[] = [];

  for (const [index, stage] of hazard.stages.entries()) {
    const at = onset + timeOf(`stage ${index}`, stage.after);
    if (at > (end ?? Infinity)) continue;
    for (const condition of stage.conditions.filter(isCondition)) {
      // The victim collapses, and dies after as many rounds as their CON.
      const deadline = at + fighter.con * ROUND_SECONDS;
      const dying: Condition[] = [
        { id: "out-of-action", from: at, item: id, source: name },
        { id: "dying", from: at, item: id, source: name, until: { time: deadline } },
        { id: "dead", from: deadline, item: id },
      ];
      conditions.push(...(condition === "dead" ? dying : [{ id: condition, from: at, ...lasting }]));
    }
    const damage = thrown(`stage ${index} harm`, needDamage(stage.damage || 0));
    const location = damage ? victim.rollLocation(`stage ${index}`).key : "";
    const every = timeOf(`stage ${index} every`, stage.every);
    if (damage || stage.fatigue) tolls.push({ at, every, fatigue: stage.fatigue, damage, location });
  }

  const affliction = { id, name, onset, end, cure: hazard.cure, tolls, counted: now - 1 };
  if (isCondition(hazard.kind) || tolls.length) aftermath.body.push({ afflict: affliction });
  aftermath.body.push(...conditions.map((impose) => ({ impose })));
  const shown = conditions.filter(({ from = now }) => from <= now);
  if (!shown.length) scribe?.confide({ text: told("takesHold") });
  for (const condition of shown) scribe?.say("plain", { condition: conditionName(condition) });
}
