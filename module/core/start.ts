/** Tells Foundry of the core, and of every feature that has been added. */

import { forEachDocument, keepEffectsOnItems } from "../foundry/versions.ts";
import { NOTICE } from "./cards/drawing.ts";
import { KnackMessage, registerCards } from "./cards/message.ts";
import { REPORT_CARD } from "./cards/report.ts";
import { ActorModel } from "./documents/actor-model.ts";
import { KnackActor } from "./documents/actor.ts";
import { KnackCombatant } from "./documents/combatant.ts";
import { KnackEffect } from "./documents/effect.ts";
import { KnackItem } from "./documents/item.ts";
import { KnackJournal, KnackJournalPage, registerListings } from "./documents/listings.ts";
import { migrate, registerWriteBack } from "./documents/migration.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { reportUnreadable } from "./documents/unreadable.ts";
import { registerKeyboard } from "./dom.ts";
import { addFeature, features, gathered, ruleSets } from "./features.ts";
import { hideUnusedPacks, offerWhatIsInPlay } from "./in-play.ts";
import { poolNames } from "./ledger/pools.ts";
import { coreMigrations } from "./migrations.ts";
import { attempt } from "./refusal.ts";
import { FOLLOW_UP_ACTIONS } from "./rolls/follow-ups.ts";
import { ROLL_CARD } from "./rolls/roll-card.ts";
import { listAbilities, rollByName } from "./rolls/starting.ts";
import { registerUpkeep } from "./rolls/upkeep.ts";
import { registerSettings } from "./settings.ts";
import { CharacterSheet, NPCSheet } from "./sheets/actor-sheet.ts";
import { registerHotbar } from "./sheets/hotbar.ts";
import { KnackItemSheet } from "./sheets/item-sheet.ts";
import { registerTemplates } from "./templates.ts";
import { onSettingChange, registerRedraws } from "./windows/live.ts";
import { registerMenu } from "./windows/menus.ts";
import { followUserIn } from "./windows/opening.ts";
import { registerSidebar } from "./windows/sidebar.ts";

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: KnackActor });
  Object.assign(CONFIG.Item, { documentClass: KnackItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: KnackEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: KnackMessage });
  Object.assign(CONFIG.Combatant, { documentClass: KnackCombatant });
  Object.assign(CONFIG.JournalEntry, { documentClass: KnackJournal });
  Object.assign(CONFIG.JournalEntryPage, { documentClass: KnackJournalPage });
  Object.assign(CONFIG.Actor.dataModels, { character: ActorModel, npc: ActorModel });
  for (const { items, cards = {} } of features()) {
    Object.assign(CONFIG.Item.dataModels, items);
    for (const [type, { model }] of Object.entries(cards))
      Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
  }
  const rolls: unknown[] = CONFIG.Dice.rolls;
  rolls.push(...ruleSets().map(({ checks }) => checks.Roll));
}

function registerSheets(): void {
  CharacterSheet.addPages();
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = (types: string[]) => ({ types, makeDefault: true, label: "KNACK.Sheet.label" });
  DocumentSheetConfig.registerSheet(Actor, "knack", CharacterSheet, sheet(["character"]));
  DocumentSheetConfig.registerSheet(Actor, "knack", NPCSheet, sheet(["npc"]));
  DocumentSheetConfig.registerSheet(Item, "knack", KnackItemSheet, sheet(Object.keys(gathered(({ items }) => items))));
}

function init(): void {
  registerSettings(
    {
      ruleSets: { scope: "world", choices: ["both", ...ruleSets().map(({ key }) => key)], changesActors: true },
      ...gathered(({ settings }) => settings),
      openRatings: { scope: "world" },
      clickOpensDialog: { scope: "user" },
    },
    (config) => {
      offerWhatIsInPlay();
      if (config.changesActors) void ui.compendium?.render();
      onSettingChange(config);
    },
  );
  registerDocuments();
  registerSheets();
  const drawn = features().flatMap(({ cards = {}, templates = [] }) => [
    ...Object.values(cards).map(({ template }) => template),
    ...templates,
  ]);
  registerTemplates(
    [NOTICE, ...drawn],
    gathered(({ partials }) => partials),
  );
  keepEffectsOnItems();
  forEachDocument(registerKeyboard);
  forEachDocument(followUserIn);
  registerCards();
  registerUpkeep();
  registerStatuses();
  registerWriteBack();
  registerHotbar();
  registerSidebar();
  registerRedraws();
  for (const feature of features()) feature.init?.();
  registerMenu("odds", "chart-line", async () => (await import("./windows/odds-page.ts")).OddsPage);
}

export function start(): void {
  addFeature({
    cards: { check: ROLL_CARD, report: REPORT_CARD },
    rollActions: FOLLOW_UP_ACTIONS,
    migrations: coreMigrations(poolNames()),
    api: { roll: rollByName, abilities: listAbilities, migrate },
    ready: reportUnreadable,
  });
  Hooks.once("init", init);
  Hooks.once("setup", registerListings);
  Hooks.once("setup", offerWhatIsInPlay);
  Hooks.on("renderCompendiumDirectory", (_, element) => hideUnusedPacks(element));
  Hooks.once("ready", () => {
    for (const feature of features()) void attempt(() => feature.ready?.());
  });
}
