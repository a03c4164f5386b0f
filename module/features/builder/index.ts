/** Making characters and quick NPCs from cultures and careers. */

import { isCharacter, isKnackActor } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { text } from "../../core/schema.ts";
import { t, typeLabel } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { STARTING_POINTS } from "../../rules/building/levels.ts";
import { BackgroundModel } from "./background.ts";
import { canBuild } from "./can-build.ts";
import { MIGRATIONS } from "./migrations.ts";

const actorFields = () => ({
  culture: text(),
  career: text(),
  /** An unfinished build, as JSON text so that each save replaces it whole. */
  draft: text(),
});

declare module "../../core/documents/actor-model.ts" {
  interface ActorFields extends ReturnType<typeof actorFields> {}
}

declare module "../../core/settings.ts" {
  interface Settings {
    proficiencyPoints: number;
    attributePoints: number;
  }
}

async function finishInterrupted(): Promise<void> {
  const drafts = game.actors.filter((actor) => isKnackActor(actor) && actor.isOwner && !!actor.system.draft);
  if (drafts.length) await (await loaded(import("./building.ts"))).finishInterruptedBuilds(drafts);
}

addFeature({
  settings: {
    proficiencyPoints: { scope: "world", range: { initial: STARTING_POINTS.proficiencies, min: 1, max: 9999 } },
    attributePoints: { scope: "world", range: { initial: STARTING_POINTS.attributes, min: 0, max: 999 } },
  },
  actorFields,
  migrations: MIGRATIONS,
  items: { culture: BackgroundModel, career: BackgroundModel },
  sheet: {
    details: ({ system }) =>
      (["culture", "career"] as const).map((key) =>
        input("text", `system.${key}`, typeLabel("Item", key), system[key]),
      ),
    callout(actor) {
      const button = t(actor.system.draft ? "Build.resume" : "Build.open");
      return isCharacter(actor) && canBuild(actor) ? { text: t("Build.invite"), action: "build", button } : undefined;
    },
    actions: { build: async (actor) => new (await loaded(import("./builder.ts"))).Builder(actor).open() },
  },
  tools: [
    {
      icon: "user-plus",
      text: "QuickNPC.title",
      isForGM: true,
      open: async () => (await loaded(import("./quick-npc-prompt.ts"))).askQuickNPC(),
    },
  ],
  ready: finishInterrupted,
});
