/** Posting what a proficiency's roll leads to. */

import { Refusal } from "../../core/refusal.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import { actorOf } from "../../core/rolls/subject.ts";
import { abilityName } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { LIMITS } from "../../rules/limits.ts";
import { needsTarget } from "../../rules/proficiencies/sequel.ts";
import { bareSave } from "../../rules/recovery/hazard.ts";
import { ownTargets, withActor } from "../combat/index.ts";
import { requireSave } from "../proficiencies/index.ts";
import { expose, findHazard, threatOf } from "./exposing.ts";
import { dueAfter } from "./offers.ts";

/** What comes of a private roll is for the GM and those that it befalls. */
function modeAfter({ parent }: RollModel): string {
  return parent.whisper.length ? "gm" : "public";
}

/** Asked again after each window, as someone else may have got in first. */
function stillDue<Key extends "hazard" | "effect">(roll: RollModel, key: Key) {
  const due = dueAfter(roll)[key];
  if (!due) throw new Refusal("Followed");
  return due;
}

/** The hazard of a failure befalls whoever failed. A fall asks for its height. */
export async function suffer(roll: RollModel): Promise<unknown> {
  const actor = actorOf(roll.subject);
  const threat = threatOf(await findHazard(stillDue(roll, "hazard"), [...actor.items, ...game.items]));
  const befall = (metres?: string) => {
    stillDue(roll, "hazard");
    return expose(threat, [actor], { metres, mode: modeAfter(roll) }, { roll });
  };
  if (threat.hazard.kind !== "fall") return befall();
  const height = { hint: String(threat.hazard.metres), autofocus: true };
  return ask({
    title: say(threat.name),
    values: { metres: "" },
    form: ({ metres }) => ({
      fields: [input("number", "metres", t("Hazard.metres"), metres, height)],
      button: t("Hazard.apply"),
    }),
    submit: ({ metres }) => befall(metres),
  });
}

async function takeEffect(roll: RollModel, targets: readonly Actor[]): Promise<unknown> {
  const { subject } = roll;
  const [doer, { save, penalty, parts }] = [actorOf(subject), stillDue(roll, "effect")];
  const changesDoer = parts.some(
    ({ on, does, what }) => on === "self" && (does !== "lift" || what.some((id) => doer.statuses.has(id))),
  );
  const actors = [...targets, ...(changesDoer ? [doer] : [])];
  if (!actors.length) return null;
  // The card and its victims' logs tell of it, so it names no NPC's proficiency.
  const deed = { title: subject.guise ?? subject.label, doer, parts };
  const terms = { modifier: save && penalty ? -Math.min(penalty, LIMITS.level) : "", mode: modeAfter(roll) };
  return expose({ name: {}, img: "", hazard: bareSave(save) }, actors, terms, { roll, deed });
}

/** A success befalls the user's targets. With none, it asks whom. */
export async function affect(roll: RollModel): Promise<unknown> {
  const [doer, effect] = [actorOf(roll.subject), stillDue(roll, "effect")];
  if (effect.save) requireSave(effect.save.attribute);
  if (!needsTarget(effect)) return takeEffect(roll, []);
  const targets = ownTargets(doer);
  if (targets.length) return takeEffect(roll, targets);
  return withActor(abilityName(roll.subject), [doer.uuid], (target) => takeEffect(roll, [target]));
}
