/** Between fights: rest, care, and the course of poisons and diseases. */

import { addFeature, type Tool } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import type { Cargo, Carried, Intent } from "../../core/rolls/seams.ts";
import type { Part } from "../../rules/combat/parts.ts";
import { NO_RESTS, withRest } from "../../rules/recovery/rests.ts";
import { priceOf } from "../combat/index.ts";
import { healthOf } from "./board.ts";
import type { Caring } from "./care.ts";
import { followClock } from "./clock.ts";
import { RestModel } from "./rest-model.ts";
import type { rest } from "./resting.ts";

const care = () => loaded(import("./care.ts"));

const CARE: Cargo<Caring> = {
  price: (actor) => priceOf(actor, "act"),
  perform: async (intent) => (await care()).giveCare(intent),
};

/** Whether a roll is of an ability that gives care, or for a spell that heals. */
function isCare({ ability, carried }: Intent & { carried?: (Carried & { parts?: Part[] }) | null }): boolean {
  if (carried) return !!carried.parts?.some(({ does }) => does === "heal");
  return !!ability.ruleSet.fights.care(ability);
}

const REST: Tool = {
  icon: "bed",
  text: "Rest.title",
  isForGM: true,
  open: async () => new (await loaded(import("./rest-window.ts"))).RestWindow().open(),
};

addFeature({
  accounts: { rests: { opening: NO_RESTS, apply: withRest } },
  cards: {
    rest: {
      model: RestModel,
      template: "recovery/rest-card",
      load: async () => (await import("./rest-card.ts")).REST_CARD,
    },
  },
  cargo: { care: CARE },
  aim: async (intent) => (isCare(intent) ? (await care()).aimCare(intent) : intent),
  sheet: {
    pages: [
      {
        id: "health",
        icon: "heart-pulse",
        template: "recovery/health",
        load: async () => (await import("./health-page.ts")).HEALTH_PAGE,
      },
    ],
  },
  party: { status: healthOf, tools: [REST] },
  tools: [REST],
  api: { rest: async (...given: Parameters<typeof rest>) => (await loaded(import("./resting.ts"))).rest(...given) },
  ready: followClock,
});
