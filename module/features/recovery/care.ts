/** First Aid, Healing, Bandaging and healing magic, rolled at someone: what each can help, and what it then does. */

import type { Ability } from "../../core/abilities/ability.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import type { Care } from "../../core/fight-rules.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Carried, Intent } from "../../core/rolls/seams.ts";
import { nameOf } from "../../core/secrecy.ts";
import { captioned, say, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { HEALTH, type Location } from "../../rules/combat/body.ts";
import { having } from "../../rules/combat/conditions.ts";
import { part, type Part } from "../../rules/combat/parts.ts";
import { ailingOf, hasHealth } from "../body/index.ts";
import { rollAgainst } from "../combat/index.ts";
import { afflictionsKnown } from "./patient.ts";

/** One thing that could be done for a patient. */
export interface Treatment {
  value: string;
  label: string;
  parts: Part[];
  location?: string;
}

/** Anyone can see where a wound is and how bad, if not its numbers. */
function ofWound({ key, kind, name, wound }: Location, parts: Part[]): Treatment {
  const location = say(name);
  const label = kind === HEALTH ? location : t("Landing.woundSeen", { location, wound: t(`Wound.${wound}`) });
  return { value: key, label, parts, location: key };
}

function woundsOf(patient: Actor): Location[] {
  const ailing = ailingOf(patient);
  const wounds = having(ailing, "dead") ? [] : ailing.body.filter(({ wound }) => wound !== "none");
  return wounds.sort((a, b) => a.value / a.max - b.value / b.max);
}

function cures(patient: Actor, { curesAll }: Care): Treatment[] {
  const curable = afflictionsKnown(patient).filter(
    ({ cure, onset }) => (cure === "first-aid" || (cure && curesAll)) && onset <= game.time.worldTime,
  );
  return curable.map(({ id, name }) => ({ value: id, label: say(name), parts: [part("cure", { what: [id] })] }));
}

const ENDED_BY_AID = ["bleeding", "unconscious", "stun", "out-of-action"];

/** What a Major Wound or an illness brings goes only with its cause. */
function canEnd(patient: Actor, id: string): boolean {
  const illnesses = afflictionsKnown(patient).map((affliction) => affliction.id);
  const held = ailingOf(patient).conditions.filter((condition) => condition.id === id);
  return held.length > 0 && held.every(({ wound, item = "" }) => wound !== "major" && !illnesses.includes(item));
}

/** The most pressing comes first. */
export function treatmentsFor(patient: Actor, ability: Ability): Treatment[] {
  const given = ability.ruleSet.fights.care(ability);
  const [wounds, ailing] = [woundsOf(patient), ailingOf(patient)];
  if (!given || having(ailing, "dead")) return [];
  if (given.kind === "healing") {
    const untreated = wounds.filter(({ wound, care }) => wound === "major" && !care?.isTreated);
    return [...untreated.map((wound) => ofWound(wound, [part("treat")])), ...cures(patient, given)];
  }
  const endings = ENDED_BY_AID.filter((id) => canEnd(patient, id)).map((id) => ({
    value: `end ${id}`,
    label: t(`Condition.${id}.name`),
    parts: [part("lift", { what: [id] })],
  }));
  const unaided = wounds
    .filter(({ care }) => !care?.isAided)
    .map((wound) => ofWound(wound, [part("aid", { amount: given.amount })]));
  const treatments = having(ailing, "dying") ? [unaided, endings] : [endings, unaided];
  return [...treatments.flat(), ...cures(patient, given)];
}

/** Asks only where there is a choice. Nothing if the window is closed. */
function choose(title: string, treatments: readonly Treatment[]): Promise<Treatment | undefined> {
  if (treatments.length < 2) return Promise.resolve(treatments[0]);
  return new Promise((resolve) =>
    ask({
      title,
      values: { choice: treatments[0]?.value },
      form: ({ choice }) => ({
        fields: [{ ...select("choice", t("Care.what"), choice, [...treatments]), autofocus: true }],
        button: t("Roll.roll"),
      }),
      submit: ({ choice }) => resolve(treatments.find(({ value }) => value === choice)),
      closed: () => resolve(undefined),
    }),
  );
}

export interface Caring extends Carried, Pick<Treatment, "parts" | "location"> {
  patient: string;
}

export function caring(intent: Intent, patient: Actor, { parts, location }: Treatment): Intent {
  const carried: Caring = {
    kind: "care",
    name: intent.ability.name,
    resist: "",
    patient: patient.uuid,
    parts,
    location,
  };
  return { ...intent, carried };
}

export function giveCare(intent: Intent & { carried: Caring }) {
  const { patient: uuid, parts, location } = intent.carried;
  const patient = actorAt(uuid);
  if (!patient) throw new Refusal("NoTarget");
  return rollAgainst(intent, [patient], [], { title: intent.ability.name, doer: intent.actor, parts, location });
}

/** A healing spell at one patient goes to the wound that its caster names. */
async function aimSpell(intent: Intent, carried: Carried & { parts?: Part[] }): Promise<Intent | null> {
  const [patient = intent.actor, ...others] = targetedActors();
  const wounds = others.length ? [] : woundsOf(patient);
  const isMended = carried.parts?.some(({ does, amount }) => does === "heal" && amount);
  const bleeds = having(ailingOf(patient), "bleeding");
  const helped = wounds.filter(
    ({ wound, care }) => isMended || bleeds || wound === "minor" || (wound === "major" && !care?.isTreated),
  );
  if (!helped.length) return intent;
  const chosen = await choose(
    captioned(say(carried.name), nameOf(patient)),
    helped.map((wound) => ofWound(wound, [])),
  );
  return chosen ? { ...intent, carried: Object.assign({ location: chosen.location }, carried) } : null;
}

/** With nobody targeted who is hurt or ill, these skills roll as any other. */
export async function aimCare(intent: Intent): Promise<Intent | null> {
  const { ability, carried } = intent;
  if (carried) return aimSpell(intent, carried);
  const needsCare = (actor: Actor) => woundsOf(actor).length || treatmentsFor(actor, ability).length;
  const [patient, ...others] = targetedActors().filter(needsCare);
  if (!patient) return intent;
  if (others.length) throw new Refusal("OnePatient", { ability: ability.label });
  const treatments = treatmentsFor(patient, ability);
  const kind = ability.ruleSet.fights.care(ability)?.kind;
  const need = kind === "first-aid" && hasHealth(patient) ? HEALTH : kind;
  if (!treatments.length) throw new Refusal(`NothingToTreat.${need}`, { name: nameOf(patient) });
  const chosen = await choose(captioned(ability.label, nameOf(patient)), treatments);
  return chosen ? caring(intent, patient, chosen) : null;
}
