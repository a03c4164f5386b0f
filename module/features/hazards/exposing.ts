/** Putting a hazard onto some actors. */

import { best } from "../../core/abilities/ability.ts";
import { matching, nearestTo } from "../../core/abilities/lookup.ts";
import { messageData } from "../../core/cards/card-model.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { Refusal, wholeNumber } from "../../core/refusal.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { post } from "../../core/rolls/posting.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { cardAudience, groupMode, requireRoom, seatFor } from "../../core/seats/seating.ts";
import type { Seat } from "../../core/seats/seats-model.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, say, t } from "../../core/text.ts";
import { needDamage, writeDamage } from "../../rules/combat/damage.ts";
import { HIGHEST_FALL, type Hazard } from "../../rules/recovery/hazard.ts";
import { figuresOf, traitsOf } from "../body/index.ts";
import { deedData, requireBody, settled } from "../combat/index.ts";
import { PERCENTILE, skillsAmong } from "../percentile/index.ts";
import type { Peril } from "./exposure.ts";
import { HazardModel } from "./item.ts";

export interface ExposureTerms extends Situation {
  /** The height of a fall. */
  metres?: number | string;
  mode?: string;
}

/** A hazard as a card keeps it. */
export interface Threat {
  name: string;
  img: string;
  hazard: Hazard;
}

export function threatOf(model: HazardModel): Threat {
  const [problem] = model.problems;
  if (problem) throw new Refusal("WeaponDamage", { weapon: model.label, problem });
  const { format: _format, description: _description, gains: _gains, ...hazard } = model.toObject();
  return { name: model.label, img: model.parent.img ?? "", hazard };
}

/** By UUID, key or name. `also` are looked at before what this user may know. */
export async function findHazard(name: string, also: Iterable<Item> = []): Promise<HazardModel> {
  const linked = /^(Item|Actor|Compendium)\./.test(name)
    ? [await fromUuid(name)].filter((item) => item instanceof Item)
    : [];
  const known = [...modelsOf(HazardModel, also), ...(await catalogue("hazard"))];
  const [found] = [...modelsOf(HazardModel, linked), ...matching(known, name)];
  if (found) return found;
  const nearest = nearestTo(
    name,
    known.map(({ label }) => label),
  );
  throw new Refusal(nearest ? "NoHazardBut" : "NoHazard", { name, nearest: nearest ?? "" });
}

function isImmune(actor: Actor, { kind }: Hazard): boolean {
  const traits = traitsOf(actor);
  const isBodiless = !actor.system.characteristics.siz && (kind === "poison" || kind === "disease");
  return (
    isBodiless || `${kind}-immunity` in traits || ("undead" in traits && (kind === "effort" || kind === "suffocation"))
  );
}

async function perilFor(actor: Actor, hazard: Hazard): Promise<Peril> {
  const count = needDamage(hazard.locations === "all" ? 1 : hazard.locations || 1);
  return {
    die: hazard.potency ? (await rollDice("1d100")).total : null,
    locations: count.dice.length ? (await rollDice(writeDamage(count))).total : count.bonus,
    modifier: figuresOf(actor).damageModifier,
    isImmune: isImmune(actor, hazard),
  };
}

/** A roll to resist is never tried again, which is what carrying something says. */
function seatOf(actor: Actor, { resist }: Hazard, situation: Situation): Seat {
  const skill = best(skillsAmong(actor, resist.length ? resist : ["endurance"]));
  if (!skill) throw new Refusal("CannotResist", { name: nameOf(actor) });
  return { ...seatFor(actor, skill, situation), carried: { kind: "resisting", name: say(skill.name), resist: "" } };
}

/** A disease is rolled blind, so that its victim learns of it only when it shows. */
export async function expose(
  threat: Threat,
  actors: readonly Actor[],
  terms: ExposureTerms = {},
  blow?: { wound: string; group: string },
) {
  if (!actors.length) throw new Refusal("NobodyExposed", { name: threat.name });
  requireRoom(actors.length);
  actors.forEach(requireBody);
  const typed = String(terms.metres ?? "").replace(/\s*m$/i, "");
  const metres = typed.trim() ? wholeNumber(typed, t("Hazard.metres"), 0, HIGHEST_FALL) : threat.hazard.metres;
  const hazard = { ...threat.hazard, metres };
  const mode = hazard.kind === "disease" ? "blind" : groupMode(terms.mode ?? "public");
  const seats = actors.map((actor) => seatOf(actor, hazard, termsFor(PERCENTILE, terms)));
  const perils = [];
  for (const actor of actors) perils.push(await perilFor(actor, hazard));

  const system = { ...threat, hazard, rules: PERCENTILE.key, mode, seats, perils, wound: blow?.wound ?? "" };
  const data = messageData("exposure", system, cardAudience(mode, seats));
  const links = { group: blow?.group ?? data._id, contest: data._id };
  // Messages of one write are read in the order of their ids, and the outcomes should follow the seats.
  const ids = actors.map(() => foundry.utils.randomID()).sort();
  const deeds = actors.map((actor, index) => {
    const deed = deedData({ title: phrase("Hazard.title"), mode }, actor, links, false);
    return { data: { ...deed, _id: ids[index] ?? deed._id } };
  });
  const message = await post({ data }, ...deeds);
  if (!blow) for (const deed of deeds) await settled(game.messages.get(deed.data._id) ?? null);
  return message;
}
