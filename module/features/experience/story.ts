/** The log as a sheet shows it. */

import { loaded } from "../../core/load.ts";
import type { LogLine } from "../../core/sheets/seams.ts";
import { say, signed, t } from "../../core/text.ts";
import { toRoman } from "../../rules/numerals.ts";
import { isStandardSkill } from "../../rules/percentile/skills.ts";
import { isUnfinishedStudy, type Line } from "./log.ts";

function textOf({ kind, ability, label, shipped, gain, rolls, points }: Line): string {
  const count = Math.abs(points);
  // A reversed passion has two names.
  const names = label.split(" → ").map((text) => say({ text, shipped }));
  return t(`Log.${kind}`, {
    label: isStandardSkill(ability) ? t(`Skill.${ability}`) : names.join(" → "),
    gain: signed(gain),
    rolls: Math.abs(rolls),
    count,
    // A level costs its own number.
    level: kind === "raise" ? toRoman(count) : "",
  });
}

/** The lines of some kinds. A purchase that failed and was refunded is no part of the story. */
export function logLines(actor: Actor, kinds: readonly Line["kind"][]): LogLine[] {
  return actor.system.lines
    .filter((line) => kinds.includes(line.kind) && !(line.undone && isUnfinishedStudy(line)))
    .map((line) => {
      const { key, time, undone } = line;
      const undo = async () => (await loaded(import("./undo.ts"))).undo(actor, key);
      return { key, text: textOf(line), time, undone, undo };
    });
}
