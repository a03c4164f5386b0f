/** How characters grow: Experience Rolls, fumbles, changes of heart, points of advancement, and what they learn. */

import { isCharacter, isKnackActor } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { t } from "../../core/text.ts";
import { ADVANCEMENT_KINDS, EXPERIENCE_KINDS } from "../../rules/log.ts";
import { MARKS } from "../../rules/percentile/marks.ts";
import { extendSkills, PERCENTILE } from "../percentile/index.ts";
import { PROFICIENCIES } from "../proficiencies/index.ts";
import { gainOf, prepareLevels, registerGains } from "./gains.ts";
import { logFields, markOf, prepareGrowth, redrawReports, unfinishedStudies } from "./log.ts";
import { MIGRATIONS } from "./migrations.ts";
import { logLines } from "./story.ts";

export { heldItem } from "./held.ts";
export { lineChange } from "./log.ts";

extendSkills({ gain: gainOf });

const awards = () => loaded(import("./awards.ts"));

addFeature({
  within: PERCENTILE,
  accounts: { marks: MARKS },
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
    log: (actor) => logLines(actor, EXPERIENCE_KINDS),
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
        open: async () => (await awards()).awardRolls(),
      },
    ],
  },
});

addFeature({
  within: PROFICIENCIES,
  prepareFinal: prepareLevels,
  sheet: {
    callout({ system: { growth } }) {
      const text = t("Advance.inHand", { count: growth.points });
      return growth.points ? { text, action: "advance", button: t("Advance.spend") } : undefined;
    },
    log: (actor) => logLines(actor, ADVANCEMENT_KINDS),
    actions: {
      advance: async (actor) => new (await loaded(import("./advancement-window.ts"))).AdvancementWindow(actor).open(),
    },
  },
  party: {
    tools: [
      {
        icon: "arrow-trend-up",
        text: "Advance.award",
        isForGM: true,
        open: async () => (await awards()).awardPoints(),
      },
    ],
  },
});

async function finishStudies(): Promise<void> {
  for (const actor of game.actors.filter(isKnackActor))
    if (unfinishedStudies(actor).length && keeperOf(actor) === game.user)
      await (await loaded(import("./gaining.ts"))).finishStudies(actor);
}

const gainingPrompts = () => loaded(import("./gaining-prompts.ts"));

// The log, and gaining an Item, are the same in every rule set.
addFeature({
  migrations: MIGRATIONS,
  actorFields: logFields,
  prepareBase: prepareGrowth,
  settings: { freeSkills: { scope: "world" } },
  sheet: {
    drop: async (actor, model) => (await gainingPrompts()).offer(actor, model),
    actions: { add: async (actor, { type = "" }) => (await gainingPrompts()).pickToGain(actor, type) },
  },
  init() {
    registerGains();
    Hooks.on("updateActor", (_, changes) => redrawReports(changes));
  },
  ready: finishStudies,
});
