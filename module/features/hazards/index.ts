/** Hazards: falls, fire, drowning, poisons, diseases and traps, and what a proficiency's roll brings on someone. */

import { cardAt } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { actorUnder } from "../../core/documents/tokens.ts";
import { addFeature, type Tool } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { attempt, exclusively } from "../../core/refusal.ts";
import { SEATS_TEMPLATE } from "../../core/seats/seats-model.ts";
import { ExchangeModel } from "../combat/index.ts";
import { WeaponModel } from "../equipment/index.ts";
import type * as Asking from "./asking.ts";
import { ExposureModel } from "./exposure.ts";
import { HazardModel } from "./item.ts";
import { followAtOnce, SEQUEL_ACTIONS, sequelButtons } from "./offers.ts";

const asking = () => loaded(import("./asking.ts"));

export async function hazard(...given: Parameters<typeof Asking.hazard>) {
  return (await asking()).hazard(...given);
}

/** A venom rides on a weapon, and whoever lands its wound posts it. It is undone with the blow. */
async function envenom(victim: Actor, card: ExchangeModel): Promise<void> {
  const attacker = actorAt(card.seats[0]?.subject.actor ?? "");
  const item = attacker?.items.get(card.strike.weapon.item);
  const [weapon] = modelsOf(WeaponModel, item ? [item] : []);
  const isPosted = repliesTo(card.id).some(
    (reply) => reply instanceof ExposureModel && reply.seats[0]?.subject.actor === victim.uuid,
  );
  if (!attacker || !weapon?.venom.trim() || isPosted || victim === attacker) return;
  const { expose, findHazard, threatOf } = await loaded(import("./exposing.ts"));
  const venom = await findHazard(weapon.venom.trim(), [...attacker.items, ...game.items]);
  await expose(threatOf(venom), [victim], { mode: card.mode }, { blow: card });
}

interface Dropped {
  x: number;
  y: number;
  type?: string;
  uuid?: string;
}

/** Foundry itself does nothing with an Item that is dropped there. */
async function dropOnCanvas(dropped: Dropped): Promise<void> {
  const victim = actorUnder(dropped);
  const item = dropped.type === "Item" && dropped.uuid ? await fromUuid(dropped.uuid) : null;
  const [model] = modelsOf(HazardModel, item instanceof Item ? [item] : []);
  if (model) await (await asking()).dropHazard(model, victim);
}

const HAZARD: Tool = {
  icon: "skull-crossbones",
  text: "Hazard.title",
  isForGM: true,
  open: async () => (await asking()).askHazard(),
};

addFeature({
  items: { hazard: HazardModel },
  cards: {
    exposure: {
      model: ExposureModel,
      template: SEATS_TEMPLATE,
      load: async () => (await import("./card.ts")).EXPOSURE_CARD,
    },
  },
  sheet: {
    drop: (actor, model) =>
      model instanceof HazardModel ? asking().then(({ dropHazard }) => dropHazard(model, actor)) : undefined,
  },
  followUp: sequelButtons,
  rollActions: SEQUEL_ACTIONS,
  party: { tools: [HAZARD] },
  tools: [HAZARD],
  api: { hazard },
  init() {
    Hooks.on("dropCanvasData", (_, dropped: Dropped) => void attempt(() => dropOnCanvas(dropped)));
    Hooks.on("knack.roll", (message) => void attempt(() => followAtOnce(message)));
    Hooks.on("knack.harm", (victim, _, { id }) => {
      const card = cardAt(id ?? "", ExchangeModel);
      if (card) void exclusively(`venom ${id} ${victim.uuid}`, () => attempt(() => envenom(victim, card)));
    });
  },
});
