/** Between fights: rest, care, and the course of poisons and diseases. */

import { addFeature, type Tool } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { say, t } from "../../core/text.ts";
import { CONDITIONS } from "../../rules/combat/conditions.ts";
import { NO_RESTS, withRest } from "../../rules/recovery/rests.ts";
import { ailingOf } from "../body/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { aimCare, CARE } from "./care.ts";
import { followClock } from "./clock.ts";
import { afflictionsKnown, timeText } from "./patient.ts";
import { REST_CARD } from "./rest-card.ts";
import type { rest } from "./resting.ts";

/** An actor's armour, wounds and conditions, for the party board. */
function healthOf(actor: Actor) {
  const { body, conditions } = ailingOf(actor);
  const armours = body.map(({ armour }) => armour);
  const range = [...new Set([Math.min(...armours), Math.max(...armours)])].join("–");
  const wounds = body.filter(({ wound }) => wound !== "none");
  const ailments = conditions.map(({ id, deadline, until }) => {
    const left = id === "dying" ? (deadline ?? until?.time ?? NaN) - game.time.worldTime : NaN;
    const dying = left > 0 ? t("Care.diesIn", { time: timeText(left) }) : t("Care.overdue");
    return { text: Number.isNaN(left) ? t(`Condition.${id}.name`) : dying, isBad: !CONDITIONS[id].isStance };
  });
  const hidden = afflictionsKnown(actor).filter(({ onset }) => onset > game.time.worldTime);
  return [
    ...(body.length ? [{ text: t("Care.armour", { range }) }] : []),
    ...wounds.map(({ name, value, max }) => ({
      text: `${say(name)} ${value}/${max}`.replace(/-(?=\d+\/)/, "−"),
      isBad: true,
    })),
    ...new Map(ailments.map((line) => [line.text, line])).values(),
    ...hidden.map(({ name }) => ({ text: t("Care.brewing", { name: say(name) }), isBad: true })),
  ];
}

const REST: Tool = {
  icon: "bed",
  text: "Rest.title",
  isForGM: true,
  open: async () => new (await loaded(import("./rest-window.ts"))).RestWindow().open(),
};

addFeature({
  within: PERCENTILE,
  accounts: { rests: { opening: NO_RESTS, apply: withRest } },
  cards: { rest: REST_CARD },
  cargo: { care: CARE },
  aim: aimCare,
  sheet: {
    pages: [
      { id: "health", template: "recovery/health", load: async () => (await import("./health-page.ts")).HEALTH_PAGE },
    ],
  },
  party: { status: healthOf, tools: [REST] },
  tools: [REST],
  api: { rest: async (...given: Parameters<typeof rest>) => (await loaded(import("./resting.ts"))).rest(...given) },
  ready: followClock,
});
