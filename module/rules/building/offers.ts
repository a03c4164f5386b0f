import type { Base } from "../percentile/characteristics.ts";
import { keyOf, labelOf, referenceOf, splitLabel } from "../names.ts";
import { isStandardSkill, STANDARD_SKILLS, type StandardSkill } from "../percentile/skills.ts";
import { type Background, type BackgroundPick, type Catalogue, PROFESSIONAL_PICKS } from "./draft.ts";

/** A skill that points can be spent on. A standard skill's `name` is its key, for the caller to translate. */
export interface Offer {
  reference: string;
  key: string;
  name: string;
  speciality: string;
  kind: "standard" | "professional" | "combatStyle";
  base: Base;
}

/** What keeps a draft from being a legal character. The comments say what `subject` holds. */
export interface Problem {
  reason:
    | "noCulture"
    | "noCareer"
    | "outOfRange" // a characteristic's key
    | "characteristicsOverspent"
    | "overspent" // a pool
    | "unspent" // a pool
    | "tooManyProfessional" // the background's name
    | "tooManyChoices" // the background's name
    | "missingSpeciality" // the skill's name
    | "unknownSkill" // what the background calls it
    | "tooManyPassions"
    | "unnamedPassion" // its speciality
    | "duplicate"; // the label of the skill or passion
  subject?: string;
}

export type Report = (reason: Problem["reason"], subject?: string) => void;

export function standardOffer(key: StandardSkill): Offer {
  return { reference: key, key, name: key, speciality: "", kind: "standard", base: STANDARD_SKILLS[key] };
}

/** The skill behind a background's label. `incomplete` is true while it lacks the speciality that it needs. */
export function professionalOffer(
  label: string,
  typed: string,
  catalogue: Catalogue,
): { offer: Offer; incomplete: boolean } | undefined {
  const fixed = splitLabel(label);
  const wanted = keyOf(fixed.name);
  // A skill that has been renamed or translated answers to its name, and to its key unless another is called that.
  const isCalled = (key: string) => keyOf(catalogue.get(key)?.name ?? "") === wanted;
  const key = isCalled(wanted) ? wanted : ([...catalogue.keys()].find(isCalled) ?? wanted);
  const skill = catalogue.get(key);
  if (!skill) return undefined;
  const speciality = fixed.speciality || (skill.specialised && keyOf(typed) ? typed.trim() : "");
  const { name, base } = skill;
  return {
    offer: { reference: referenceOf(key, speciality), key, name, speciality, kind: "professional", base },
    incomplete: skill.specialised && !speciality,
  };
}

/** Every professional skill of a background, once each. One that needs a speciality and is given none goes without. */
export function professionalOffers({ professional }: Background, catalogue: Catalogue): Offer[] {
  const offers = professional.flatMap((label) => professionalOffer(label, "", catalogue)?.offer ?? []);
  return [...new Map(offers.map((offer) => [offer.reference, offer])).values()];
}

/** Fills each of a background's choices with the first of `wanted` that it lists. No key fills two places. */
export function fitChoices({ choices }: Background, wanted: readonly string[]): string[] {
  const open = new Set(wanted);
  // The narrowest choice goes first, so that a wider one cannot take its only key.
  return choices
    .toSorted((a, b) => a.keys.length - b.keys.length)
    .flatMap(({ count, keys }) => {
      const taken = [...open].filter((key) => keys.includes(key)).slice(0, count);
      for (const key of taken) open.delete(key);
      return taken;
    });
}

function styleOffer(name: string): Offer {
  const plain = standardOffer("combat-style");
  const key = keyOf(name);
  return key && key !== plain.key ? { ...plain, reference: key, key, name: name.trim(), kind: "combatStyle" } : plain;
}

/** The skills that a background's pool may be spent on, given what the player took from it. */
export function offersOf(pick: BackgroundPick, catalogue: Catalogue, report: Report): Offer[] {
  const { background } = pick;
  if (!background) return [];
  const offers: Offer[] = [];
  const add = (offer: Offer) => {
    if (offer.kind !== "standard" && offers.some(({ reference }) => reference === offer.reference)) {
      report("duplicate", labelOf(offer.name, offer.speciality));
    } else offers.push(offer);
  };

  const chosen = fitChoices(background, pick.chosen);
  if (chosen.length < pick.chosen.length || pick.styles.slice(background.combatStyles).some(keyOf)) {
    report("tooManyChoices", background.name);
  }
  for (const key of [...background.standard, ...chosen]) {
    if (isStandardSkill(key)) add(standardOffer(key));
    else report("unknownSkill", key);
  }
  for (let slot = 0; slot < background.combatStyles; slot++) add(styleOffer(pick.styles[slot] ?? ""));

  if (pick.professional.length > PROFESSIONAL_PICKS) report("tooManyProfessional", background.name);
  pick.professional.forEach(({ option, speciality }, index) => {
    const label = background.professional[option] ?? "";
    const found = professionalOffer(label, speciality, catalogue);
    if (!found) report("unknownSkill", label);
    else if (pick.professional.findIndex((other) => other.option === option) < index) report("duplicate", label);
    else {
      if (found.incomplete) report("missingSpeciality", found.offer.name);
      add(found.offer);
    }
  });
  return offers;
}
