import { COLLECTIONS, VERSIONS, WORLD_DOCUMENTS } from "../shared/constants.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { DETACHING } from "./apps/detached.js";
import { DialogV2 } from "./apps/dialog.js";
import { FormDataExtended } from "./apps/forms.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application.js";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./apps/handlebars.js";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.js";
import { TextEditor } from "./apps/text-editor.js";
import { buildConfig, buildConstants, DOCUMENTS } from "./config.js";
import { AudioHelper } from "./core/audio.js";
import { Hooks } from "./core/hooks.js";
import { Localization } from "./core/i18n.js";
import { Notifications } from "./core/notifications.js";
import { Die, Roll } from "./core/roll.js";
import { ClientSettings } from "./core/settings.js";
import { isV14, namespace, session, strict, strictInstances } from "./core/strict.js";
import * as helpers from "./core/utils.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import {
  ActiveCollection,
  ChatMessages,
  CombatEncounters,
  CompendiumCollection,
  DocumentCollection,
  fromUuid,
  fromUuidSync,
  Users,
} from "./documents/collections.js";
import { Document } from "./documents/document.js";
import { ActiveEffectTypeDataModel } from "./documents/effect.js";
import { canvas, Token } from "./table/board.js";
import { ChatLog } from "./table/chat.js";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, JournalDirectory } from "./table/directories.js";
import { hotbar } from "./table/hotbar.js";
import { Settings } from "./table/settings-tab.js";
import { sidebar } from "./table/shell.js";
import { TokenHUD } from "./table/token-hud.js";
import { CombatTracker } from "./table/tracker.js";

const { Collection, ForcedDeletion, ForcedReplacement } = helpers;
const without = (object, ...names) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

/** What this page has put on the clipboard. */
export const clipboard = [];

async function copyPlainText(text) {
  clipboard.push(text);
  if (!navigator.webdriver) await navigator.clipboard.writeText(text);
}

function buildFoundry(CONST) {
  const operators = { ForcedDeletion, ForcedReplacement };
  return namespace("foundry", {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { FormDataExtended, TextEditor },
    },
    audio: { AudioHelper },
    canvas: { placeables: { Token } },
    data: {
      fields: without(fields, "DataModelValidationError", "ValidationFailure"),
      validation: { DataModelValidationError: fields.DataModelValidationError },
      ...(isV14() && { ActiveEffectTypeDataModel, operators }),
    },
    dice: { Roll, terms: { Die } },
    documents: DOCUMENTS,
    helpers: { Hooks, Localization },
    utils: { ...without(helpers, "lowerOperators", ...Object.keys(operators)), fromUuid, fromUuidSync },
  });
}

function buildGame() {
  const { manifest, generation, indexes } = session;
  const special = { User: Users, Scene: ActiveCollection, Combat: CombatEncounters, ChatMessage: ChatMessages };
  const collections = new Map(WORLD_DOCUMENTS.map((name) => [name, new (special[name] ?? DocumentCollection)(name)]));
  const packs = (manifest.packs ?? []).map((pack) => new CompendiumCollection(pack, indexes[pack.name]));
  for (const { documents, ...pack } of session.world.packs)
    packs.push(new CompendiumCollection(pack, documents, "world"));
  const game = {
    ...Object.fromEntries([...collections].map(([name, collection]) => [COLLECTIONS[name], collection])),
    collections,
    ready: false,
    userId: session.userId,
    version: VERSIONS[generation],
    release: strict("game.release", { generation, version: VERSIONS[generation] }),
    system: manifest,
    modules: new Collection(),
    packs: new Collection(packs.map((pack) => [pack.collection, pack])),
    i18n: new Localization(),
    settings: new ClientSettings(),
    clipboard: strict("game.clipboard", { copyPlainText }),
    get user() {
      return this.users.get(this.userId) ?? null;
    },
    get combat() {
      return this.combats.viewed;
    },
  };
  return strict("game", game, [manifest.id, "dice3d", "itempiles"]);
}

/** Only what is named here exists. Foundry's deprecated globals, such as `renderTemplate` and `$`, do not. */
export function installGlobals() {
  for (const cls of [Localization, ClientSettings, Notifications]) strictInstances(cls);
  Math.clamp = (value, min, max) => Math.min(Math.max(value, min), max);
  const CONST = buildConstants();
  Object.assign(globalThis, DOCUMENTS, {
    CONST,
    CONFIG: buildConfig(),
    Hooks,
    Handlebars,
    Roll,
    canvas,
    fromUuid,
    fromUuidSync,
  });
  Object.assign(globalThis, { foundry: buildFoundry(CONST), game: buildGame() });
  if (isV14()) {
    Object.defineProperties(ApplicationV2.prototype, Object.getOwnPropertyDescriptors(DETACHING));
    globalThis._del = new ForcedDeletion();
    globalThis._replace = (value) => new ForcedReplacement(value);
    globalThis._loc = (key, data) => (data ? game.i18n.format(key, data) : game.i18n.localize(key));
  }
  canvas.hud = strict("canvas.hud", { token: new TokenHUD() });
  globalThis.ui = strict("ui", {
    activeWindow: null,
    notifications: new Notifications(),
    chat: new ChatLog(),
    combat: new CombatTracker(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    hotbar: strict("ui.hotbar", hotbar),
    sidebar: strict("ui.sidebar", sidebar),
  });
}
