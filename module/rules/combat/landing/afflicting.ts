/** A poison, a disease or a snare takes hold: the dice of its whole course are thrown. */

import type { Toll } from "../../recovery/affliction.ts";
import { readDuration } from "../../recovery/durations.ts";
import { isCondition, type Condition } from "../conditions.ts";
import { needDamage, writeDamage, type Damage } from "../damage.ts";
import { ROUND_SECONDS } from "../time.ts";
import type { Deal } from "./deal.ts";
import { told, type Sufferer } from "./sufferer.ts";

export async function afflict(victim: Sufferer, { id, name, hazard }: NonNullable<Deal["affliction"]>): Promise<void> {
  const { table, landing, fighter } = victim;
  const thrown = async (purpose: string, formula: Damage) =>
    Math.max(0, formula.dice.length ? await table.dice(purpose, writeDamage(formula)) : formula.bonus);
  const timeOf = async (purpose: string, typed: string) => {
    const duration = readDuration(typed);
    return duration ? duration.unit * (await thrown(purpose, duration.count)) : 0;
  };

  const now = table.now.time;
  const onset = now + (await timeOf("onset", hazard.onset));
  const end = hazard.duration.trim() ? onset + (await timeOf("duration", hazard.duration)) : null;
  const lasting = { item: id, source: name, ...(end !== null && { until: { time: end } }) };
  const conditions: Condition[] = isCondition(hazard.kind) ? [{ id: hazard.kind, from: onset, ...lasting }] : [];
  const tolls: Toll[] = [];

  for (const [index, stage] of hazard.stages.entries()) {
    const at = onset + (await timeOf(`stage ${index}`, stage.after));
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
    const damage = await thrown(`stage ${index} harm`, needDamage(stage.damage || 0));
    const location = damage ? (await victim.rollLocation(`stage ${index} location`)).key : "";
    const every = await timeOf(`stage ${index} every`, stage.every);
    if (damage || stage.fatigue) tolls.push({ at, every, fatigue: stage.fatigue, damage, location });
  }

  const affliction = { id, name, onset, end, cure: hazard.cure, tolls, counted: now - 1 };
  if (isCondition(hazard.kind) || tolls.length) landing.body.push({ afflict: affliction });
  landing.body.push(...conditions.map((impose) => ({ impose })));
  const shown = conditions.filter(({ from = now }) => from <= now);
  if (!shown.length) landing.lines.push({ text: told("takesHold"), needs: [fighter.actor] });
  for (const condition of shown) victim.say("plain", { condition: { key: `Condition.${condition.id}.name` } });
}
