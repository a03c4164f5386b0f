// These set only the order of the bundle: like next to like compresses better.
import "morphdom";
import "./import/index.ts";
import "./import/command.ts";
import "./rules/index.ts";
import "./rules/building/index.ts";
import "./rules/contests/contest.ts";

import { registerKeyboard } from "./foundry/dom.ts";
import { attempt } from "./foundry/refusal.ts";
import { registerSettings } from "./foundry/settings.ts";
import { partialsReady, registerHelpers } from "./foundry/templates.ts";
import { keepEffectsOnItems } from "./foundry/versions.ts";
import { ActorModel } from "./data/actor.ts";
import { finishInterruptedBuilds } from "./data/building.ts";
import { reportDamage } from "./data/damage.ts";
import { KnackActor, KnackCombatant, KnackItem } from "./data/documents.ts";
import { registerFatigue } from "./data/fatigue.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { MESSAGE_MODELS } from "./data/messages.ts";
import { POOLS } from "./data/pools.ts";
import { PercentileRoll, ProficiencyRoll } from "./dice/rolls.ts";
import { KnackMessage, registerCards } from "./chat/cards.ts";
import { CharacterSheet, NPCSheet } from "./apps/actor-sheet.ts";
import { API } from "./apps/api.ts";
import { AttributeEditor } from "./apps/attribute-editor.ts";
import { CARD_ACTIONS } from "./apps/card-actions.ts";
import { registerCommands } from "./apps/commands.ts";
import { registerHotbar } from "./apps/hotbar.ts";
import { KnackItemSheet } from "./apps/item-sheet.ts";
import { onSettingChange, registerRedraws } from "./apps/live.ts";
import { OddsPage } from "./apps/odds-page.ts";
import { registerSidebar } from "./apps/sidebar.ts";

function registerDocuments(): void {
  const bars = { bar: POOLS, value: [] };
  Object.assign(CONFIG.Actor, { documentClass: KnackActor, trackableAttributes: { character: bars, npc: bars } });
  Object.assign(CONFIG.Item, { documentClass: KnackItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: KnackMessage });
  Object.assign(CONFIG.Combatant, { documentClass: KnackCombatant });
  Object.assign(CONFIG.Actor.dataModels, { character: ActorModel, npc: ActorModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  CONFIG.Dice.rolls.push(PercentileRoll, ProficiencyRoll);
}

function registerWindows(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = (types: string[]) => ({ types, makeDefault: true, label: "KNACK.Sheet.label" });
  DocumentSheetConfig.registerSheet(Actor, "knack", CharacterSheet, sheet(["character"]));
  DocumentSheetConfig.registerSheet(Actor, "knack", NPCSheet, sheet(["npc"]));
  DocumentSheetConfig.registerSheet(Item, "knack", KnackItemSheet, sheet(Object.keys(ITEM_MODELS)));

  const texts = (key: string) => ({
    name: `KNACK.Setting.${key}.name`,
    label: `KNACK.Setting.${key}.label`,
    hint: `KNACK.Setting.${key}.hint`,
  });
  game.settings.registerMenu("knack", "attributeEditor", {
    ...texts("attributes"),
    icon: "fa-solid fa-list",
    type: AttributeEditor,
    restricted: true,
  });
  game.settings.registerMenu("knack", "odds", {
    ...texts("odds"),
    icon: "fa-solid fa-chart-line",
    type: OddsPage,
    restricted: false,
  });
}

Hooks.once("init", () => {
  Object.assign(game, { knack: API });
  registerSettings(onSettingChange);
  registerDocuments();
  registerWindows();
  registerFatigue();
  keepEffectsOnItems();
  registerHelpers();
  registerKeyboard();
  registerCards(CARD_ACTIONS);
  registerCommands();
  registerHotbar();
  registerSidebar();
  registerRedraws();
  void partialsReady();
});

Hooks.once("ready", () => {
  reportDamage();
  void attempt(finishInterruptedBuilds);
});
