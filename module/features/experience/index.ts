/** How characters grow: Experience Rolls, fumbles, changes of heart, and what they learn. */

import { isCharacter } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { t } from "../../core/text.ts";
import { extendSkills, PERCENTILE } from "../percentile/index.ts";
import { finishStudies } from "./gaining.ts";
import { gainOf, registerGains } from "./gains.ts";
import { logFields, MARKS, markOf, prepareGrowth } from "./log.ts";
import { MIGRATIONS } from "./migrations.ts";
import { logLines } from "./undo.ts";

export { heldItem } from "./gaining.ts";

extendSkills({ gain: gainOf });

addFeature({
  within: PERCENTILE,
  migrations: MIGRATIONS,
  actorFields: logFields,
  accounts: { marks: MARKS },
  prepareBase: prepareGrowth,
  outcomeOf: (use, level) => (level === "fumble" && isCharacter(use.actor) ? { marks: markOf(use) } : undefined),
  sheet: {
    callout({ system: { growth } }) {
      const text = t("Growth.inHand", { count: growth.rolls });
      return growth.rolls ? { text, action: "improve", button: t("Growth.spend") } : undefined;
    },
    row: ({ system: { growth } }, { id, kind }) => ({
      marks: growth.fumbled.has(id) ? [{ icon: "seedling", label: t("Growth.fumbled") }] : [],
      tools: kind === "passion" ? [{ action: "passion", icon: "heart", text: "Passion.open" }] : [],
    }),
    log: logLines,
    actions: {
      improve: async (actor) => new (await loaded(import("./experience-window.ts"))).ExperienceWindow(actor).open(),
      passion: async (actor, { key = "" }) => (await loaded(import("./passions.ts"))).changePassion(actor, key),
    },
  },
  party: {
    tools: [
      {
        icon: "seedling",
        text: "Growth.award",
        isForGM: true,
        open: async () => (await loaded(import("./awards.ts"))).askAward(),
      },
    ],
  },
  init: registerGains,
  ready: finishStudies,
});

const gainingPrompts = () => loaded(import("./gaining-prompts.ts"));

// Gaining an Item is the same in every rule set.
addFeature({
  settings: { freeSkills: { scope: "world" } },
  sheet: {
    drop: async (actor, model) => (await gainingPrompts()).offer(actor, model),
    actions: { add: async (actor, { type = "" }) => (await gainingPrompts()).pickToGain(actor, type) },
  },
});
