import type { Changes } from "../../core/ledger/replay.ts";
import { isDue } from "../../rules/recovery/affliction.ts";
import { changesBetween, passTime } from "../../rules/recovery/passing.ts";
import { injuriesOf } from "../body/index.ts";
import { patientOf } from "./patient.ts";

/** What the clock alone does to an actor: its poisons and diseases run on. */
export function tollsOn(actor: Actor, time: number): Changes | undefined {
  if (!injuriesOf(actor).afflictions?.some((affliction) => isDue(affliction, time))) return undefined;
  const before = patientOf(actor);
  return { body: changesBetween(before, passTime(before, [time, time], []).patient) };
}
