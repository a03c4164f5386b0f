import { OWNERSHIP, ROLES } from "../shared/constants.js";
import { ActiveEffectConfig, JournalEntrySheet } from "./apps/core-sheets.js";
import { Roll } from "./core/roll.js";
import { OLD_MODES } from "./core/settings.js";
import { statusEffects } from "./core/statuses.js";
import { deprecated, isV14, namespace, strict } from "./core/strict.js";
import { Actor, Item } from "./documents/actor.js";
import { Combat } from "./documents/combat.js";
import { Combatant } from "./documents/combatant.js";
import { ActiveEffect, ActiveEffectTypeDataModel, CHANGE_TYPES, SHOW_ICON } from "./documents/effect.js";
import { ChatMessage } from "./documents/message.js";
import { JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/others.js";
import { Scene, TokenDocument } from "./documents/scene.js";
import { Token } from "./table/board.js";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
};

const numbered = (names, value = (index) => index) =>
  Object.fromEntries(names.map((name, index) => [name, value(index)]));

export function buildConstants() {
  const modes = numbered(CHANGE_TYPES.map((type) => type.toUpperCase()));
  const rollModes = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
  return namespace("CONST", {
    CHAT_MESSAGE_STYLES: numbered(["OTHER", "OOC", "IC", "EMOTE"]),
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    SORT_INTEGER_DENSITY: 100000,
    TOKEN_DISPLAY_MODES: numbered(
      ["NONE", "CONTROL", "OWNER_HOVER", "HOVER", "OWNER", "ALWAYS"],
      (index) => index * 10,
    ),
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: ROLES,
    ...(isV14()
      ? {
          ACTIVE_EFFECT_CHANGE_TYPES: { ...numbered(CHANGE_TYPES, (index) => index * 10), subtract: 20 },
          ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON,
        }
      : { ACTIVE_EFFECT_MODES: modes, DICE_ROLL_MODES: rollModes }),
  });
}

export function buildConfig() {
  const typed = () => ({ dataModels: {}, typeLabels: { base: "Base" }, typeIcons: {} });
  const modes = (keys) => Object.fromEntries(keys.map((key) => [key, { label: key }]));
  const extras = {
    ActiveEffect: isV14()
      ? { ...typed(), dataModels: { base: ActiveEffectTypeDataModel } }
      : { ...typed(), legacyTransferral: true },
    Actor: { ...typed(), trackableAttributes: {} },
    ChatMessage: { ...typed(), batchSize: 100, ...(isV14() && { modes: modes([...Object.keys(OLD_MODES), "ic"]) }) },
    Combat: { ...typed(), initiative: { formula: null, decimals: 2 } },
    Combatant: typed(),
    Item: typed(),
    Token: { objectClass: Token },
  };
  const sheets = { ActiveEffect: [{ cls: ActiveEffectConfig }], JournalEntry: [{ cls: JournalEntrySheet }] };
  const documents = Object.values(DOCUMENTS).map((documentClass) => {
    const name = documentClass.documentName;
    return [name, strict(`CONFIG.${name}`, { documentClass, sheetClasses: sheets[name] ?? [], ...extras[name] })];
  });
  return strict("CONFIG", {
    ...Object.fromEntries(documents),
    Dice: strict("CONFIG.Dice", {
      rolls: [Roll],
      randomUniform: Math.random,
      get rollModes() {
        if (isV14()) deprecated("CONFIG.Dice.rollModes", "CONFIG.ChatMessage.modes");
        return modes(Object.values(OLD_MODES));
      },
    }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
    statusEffects: statusEffects(),
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  });
}
