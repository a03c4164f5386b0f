/** Attribute checks and saving throws: two abilities for each attribute, which everyone has. */

import { soughtOf, type Sought } from "../../core/abilities/ability.ts";
import { Refusal } from "../../core/refusal.ts";
import { asPhrase, phrase, say } from "../../core/text.ts";
import { effectiveLevel } from "../../rules/proficiencies/check.ts";
import { ATTRIBUTE_ROLLS, DEFAULT_TARGET, type AttributeRoll } from "../../rules/proficiencies/proficiencies.ts";
import { attributeKey, attributeName, listedAttributes, type Attribute } from "./attributes.ts";
import { attributeIn, GROUPS, PROFICIENCIES, type Definition, type Proficiency } from "./proficiencies.ts";
import { saveProblem } from "./saves.ts";

/** As in `agility-check` and `agility-save`, which leaves the bare word to a proficiency that has it. */
export function attributeRollId(kind: AttributeRoll, attribute: string): string {
  return `${attribute}-${kind === "save" ? "save" : "check"}`;
}

/** A check goes by its attribute's name, and answers to its key. */
function identityOf(kind: AttributeRoll, attribute: Attribute) {
  const reference = attributeRollId(kind, attribute.key);
  const key = kind === "save" ? reference : attribute.key;
  const own = asPhrase(attributeName(attribute));
  const name = kind === "save" ? phrase("Save.name", { attribute: own }) : own;
  const definition: Definition = {
    name: "",
    key,
    speciality: "",
    category: kind,
    attribute: attribute.key,
    target: DEFAULT_TARGET,
    trainedOnly: false,
    retry: kind !== "save",
    consequence: "",
    marginEffects: [],
  };
  return { ruleSet: PROFICIENCIES, kind, key, reference, name, label: say(name), definition };
}

function identities() {
  return ATTRIBUTE_ROLLS.flatMap((kind) => listedAttributes().map((attribute) => identityOf(kind, attribute)));
}

export function knownAttributeRolls(): Sought[] {
  return identities().map(soughtOf);
}

export function workOutAttributeRolls(actor: Actor): Proficiency[] {
  return identities().map((identity) => {
    const { kind, reference, definition } = identity;
    const parts = actor.system.modifiers.bonuses([reference, `${PROFICIENCIES.key}/${reference}`, GROUPS[kind]]);
    const { attribute } = attributeIn(actor, definition.attribute);
    const strength = effectiveLevel({ level: 0, category: kind, attribute, parts });
    return { ...identity, id: reference, isCommon: true, level: 0, effort: 0, bonuses: parts, strength };
  });
}

/** The saving throw on an attribute, given by key or by name. */
export function requireSave(attribute?: string): Sought {
  const asked = String(attribute ?? "");
  const listed = listedAttributes().find(({ key }) => key === attributeKey(asked));
  if (!listed) throw new Refusal("NoSave", { problem: saveProblem(asked) ?? "" });
  return soughtOf(identityOf("save", listed));
}
