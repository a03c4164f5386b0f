/** Combat actions that take a roll. Each is an ordinary roll or contest, with a deed that follows from it. */

import { best } from "../../core/abilities/ability.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, say } from "../../core/text.ts";
import type { Activity } from "../../rules/combat/conditions.ts";
import { skillsAmong } from "../percentile/index.ts";
import { rollAgainst, type Deed } from "./deeds.ts";
import type { Manoeuvring } from "./prices.ts";

interface Manoeuvre extends Omit<Deed, "title" | "doer"> {
  /** The best of these is rolled, against each target's best of `resist`. */
  skills: string[];
  resist?: string[];
  targets?: Actor[];
  harder?: number;
  points?: number;
  activity?: Activity;
}

export function manoeuvre(actor: Actor, id: string, given: Manoeuvre): Promise<ChatMessage | null> {
  const { skills, resist = [], targets = [], harder, points = 1, activity = "act", ...deed } = given;
  const name = phrase(`Action.${id}.label`);
  const ability = best(skillsAmong(actor, skills));
  if (!ability) throw new Refusal("Lacks", { name: nameOf(actor), ability: say(name) });
  const carried: Manoeuvring = { kind: "manoeuvre", name, resist: "", points, activity };
  const intent = { actor, ability, carried, situation: harder ? { harder } : {} };
  const done = { ...deed, title: phrase(`Action.${id}.label`), doer: actor };
  return rollAgainst(intent, targets, resist, targets.length ? done : undefined);
}
