/** Putting a hazard onto some actors. */

import { matching, nearestTo } from "../../core/abilities/lookup.ts";
import { messageData } from "../../core/cards/card-model.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { inPlay } from "../../core/features.ts";
import { Refusal, wholeNumber } from "../../core/refusal.ts";
import { chains } from "../../core/rolls/chat.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { post } from "../../core/rolls/posting.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import type { Situation } from "../../core/rule-set.ts";
import { cardAudience, groupMode, requireRoom } from "../../core/seats/seating.ts";
import { phrase, say, t } from "../../core/text.ts";
import { isHealth } from "../../rules/combat/body.ts";
import { needDamage, writeDamage } from "../../rules/combat/damage.ts";
import {
  fallOf,
  HIGHEST_FALL,
  needsResisting,
  resistedBy,
  type Hazard,
  type Way,
} from "../../rules/recovery/hazard.ts";
import type { Phrase } from "../../rules/steps.ts";
import { figuresOf, locationsOf, traitsOf } from "../body/index.ts";
import { deedData, requireBody, settled, type Deed, type ExchangeModel } from "../combat/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { requireSave } from "../proficiencies/index.ts";
import type { Peril } from "./exposure.ts";
import { HazardModel } from "./item.ts";
import { RULES_OF, seatOf, wayFor } from "./resisting.ts";

export interface ExposureTerms extends Situation {
  /** The height of a fall. */
  metres?: number | string;
  mode?: string;
}

/** A hazard as a card keeps it. */
export interface Threat {
  name: Phrase;
  img: string;
  hazard: Hazard;
}

export function threatOf(model: HazardModel): Threat {
  const [problem] = model.problems;
  if (problem) throw new Refusal("BadFormula", { source: model.label, problem });
  const { format: _format, description: _description, gains: _gains, ...hazard } = model.toObject();
  return { name: model.storedName, img: model.parent.img ?? "", hazard };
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
  const isBodiless =
    inPlay(PERCENTILE) && !actor.system.characteristics.siz && (kind === "poison" || kind === "disease");
  return (
    isBodiless || `${kind}-immunity` in traits || ("undead" in traits && (kind === "effort" || kind === "suffocation"))
  );
}

async function perilFor(actor: Actor, hazard: Hazard): Promise<Peril> {
  const onHealth = !inPlay(PERCENTILE) || isHealth(locationsOf(actor));
  const count = needDamage(onHealth || hazard.locations === "all" ? 1 : hazard.locations || 1);
  return {
    die: hazard.potency ? (await rollDice("1d100")).total : null,
    locations: count.dice.length ? (await rollDice(writeDamage(count))).total : count.bonus,
    modifier: figuresOf(actor).damageModifier,
    isImmune: isImmune(actor, hazard),
    onHealth,
  };
}

/** What a hazard stems from, where that is not the GM's word. */
export interface Origin {
  /** A proficiency's roll. */
  roll?: RollModel;
  /** What that roll's success does. */
  deed?: Deed;
  /** The exchange whose wound brought it. */
  blow?: ExchangeModel;
}

/** The hazard as these terms leave it. Nobody rolls against a fall that is too low to hurt. */
function hazardOn(given: Hazard, way: Way, { metres: height, attribute }: ExposureTerms): Hazard {
  const typed = String(height ?? "").replace(/\s*m$/i, "");
  const metres = typed.trim() ? wholeNumber(typed, t("Hazard.metres"), 0, HIGHEST_FALL) : given.metres;
  const save = { ...given.save, attribute: attribute || given.save.attribute };
  const hazard = resistedBy({ ...given, metres, save }, way);
  if (way === "save" && needsResisting(given)) requireSave(save.attribute);
  return hazard.kind === "fall" && !fallOf(metres).dice ? resistedBy(hazard, "skill") : hazard;
}

/** A disease is rolled blind, so that its victim learns of it only when it shows. */
export async function expose(threat: Threat, actors: readonly Actor[], terms: ExposureTerms = {}, origin: Origin = {}) {
  const { roll, blow, deed = { title: phrase("Hazard.title") } } = origin;
  if (!actors.length) throw new Refusal("NobodyExposed", { name: say(threat.name) });
  requireRoom(actors.length);
  actors.forEach(requireBody);
  const way = wayFor(threat.hazard, actors, terms, !!roll);
  const hazard = hazardOn(threat.hazard, way, terms);
  const mode = hazard.kind === "disease" ? "blind" : groupMode(terms.mode ?? "public");
  const seats = actors.map((actor) => seatOf(actor, hazard, { ...terms, attribute: "" }));
  const perils = [];
  for (const actor of actors) perils.push(await perilFor(actor, hazard));

  const first = roll && chains.firstOf(roll).id;
  const source = { wound: blow?.id ?? "", roll: first ?? "", doer: deed.doer && roll ? roll.subject : null };
  const system = { ...threat, ...source, hazard, rules: RULES_OF[way].key, mode, seats, perils };
  const data = messageData("exposure", system, cardAudience(mode, seats));
  const links = { group: blow?.group ?? first ?? data._id, contest: data._id };
  // Messages of one write are read in the order of their ids, and the outcomes should follow the seats.
  const ids = actors.map(() => foundry.utils.randomID()).sort();
  const deeds = actors.map((actor, index) => {
    // A doer has a seat only for their own share.
    const isOwn = actor === deed.doer;
    const parts = deed.parts?.filter(({ on }) => isOwn === (on === "self"));
    const drafted = deedData({ ...deed, parts, mode }, actor, links, isOwn);
    return { data: { ...drafted, _id: ids[index] ?? drafted._id } };
  });
  const message = await post({ data }, ...deeds);
  if (!blow) for (const drafted of deeds) await settled(game.messages.get(drafted.data._id) ?? null);
  return message;
}
