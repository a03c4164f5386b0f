import type { Phrase } from "../../rules/steps.ts";
import type { Ability } from "../abilities/ability.ts";
import { abilitiesIn, abilityFor } from "../abilities/lookup.ts";
import { actorAt, isInParty } from "../documents/actors.ts";
import { isGM, userIdsWith } from "../documents/users.ts";
import { Refusal } from "../refusal.ts";
import type { RuleSet, Situation } from "../rule-set.ts";
import { data, flag, json, text, texts } from "../schema.ts";
import { faceOf, nameOn, requireOwner, type Face, type Remembered } from "../secrecy.ts";
import { phrase } from "../text.ts";
import type { Carried, Intent } from "./seams.ts";

/** Who rolls what. A card keeps its own copy, so that it reads the same once the actor has changed or gone. */
export interface Subject extends Remembered, Face {
  /** The ability's id. */
  ability: string;
  label: Phrase;
  /** What the ability goes by for those who may not know the actor, where its name would tell them something. */
  guise: Phrase | null;
  /** The users who may act for the actor, beside any GM. */
  owners: string[];
  npc: boolean;
}

/** What was chosen for a roll, so that a seat can make it, or make it again. */
export interface Choices {
  subject: Subject;
  situation: Situation | null;
  /** The definition of an ability that the actor lacks, and tries all the same. */
  untrained: object | null;
  carried: Carried | null;
}

export function choiceFields() {
  return {
    subject: new foundry.data.fields.SchemaField({
      actor: text(),
      name: text(),
      img: text(),
      shipped: flag(),
      ability: text(),
      label: data<Phrase>(),
      guise: json<Phrase>(),
      owners: texts(),
      observers: texts(),
      open: flag(),
      npc: flag(),
    }),
    situation: json<Situation>(),
    untrained: json<object>(),
    carried: json<Carried>(),
  };
}

export function remembered(actor: Actor): Remembered {
  return { actor: actor.uuid, observers: userIdsWith("OBSERVER", actor), open: false };
}

/** A player says aloud what their character tries. Of an NPC's, the table sees only what kind of thing it is. */
export function subjectOf(
  actor: Actor,
  { id, name, kind, isCommon }: Pick<Ability, "id" | "name" | "kind" | "isCommon">,
) {
  const npc = !isInParty(actor);
  const guise = npc && !isCommon ? phrase(`Guise.${kind}`) : null;
  const owners = userIdsWith("OWNER", actor);
  return { ...remembered(actor), ...faceOf(actor), ability: id, label: name, guise, owners, npc } satisfies Subject;
}

/** An actor as the subject of no roll in particular. */
export function anonymous(actor: Actor): Subject {
  return subjectOf(actor, { id: "", name: {}, kind: "", isCommon: true });
}

export function choicesIn({ actor, ability, situation, carried }: Intent): Choices {
  const untrained = ability.id ? null : (ability.definition ?? null);
  return { subject: subjectOf(actor, ability), situation: situation ?? null, untrained, carried: carried ?? null };
}

export function mayActFor({ owners }: Pick<Subject, "owners">, userId = game.userId): boolean {
  return owners.includes(userId ?? "") || isGM(userId);
}

/** The actor behind a card, or the reason why its buttons no longer work. */
export function actorOf(subject: Subject): Actor {
  const actor = actorAt(subject.actor);
  if (!actor) throw new Refusal("ActorGone", { name: nameOn(subject) });
  requireOwner(actor);
  return actor;
}

/** The ability that was chosen, as the actor has it now. With `wanted`, whichever of theirs answers to that now. */
export function abilityIn(
  actor: Actor,
  ruleSet: RuleSet,
  { subject, untrained, wanted }: Choices & { wanted?: string },
): Ability | undefined {
  if (wanted) return abilityFor(actor, { ruleSet, wanted, definition: untrained ?? undefined });
  if (untrained) return ruleSet.abilities.untrained?.(actor, untrained);
  return abilitiesIn(actor, ruleSet).find(({ id }) => id === subject.ability);
}
