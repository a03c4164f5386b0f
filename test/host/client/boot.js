import { COLLECTIONS, SEATS } from "../shared/constants.js";
import { hear, sounds } from "./core/audio.js";
import { connect, hangUp, idle } from "./core/connection.js";
import { diceSoNice } from "./core/dice-so-nice.js";
import { h } from "./core/dom.js";
import { Localization } from "./core/i18n.js";
import { itemPiles } from "./core/item-piles.js";
import { Die } from "./core/roll.js";
import { isV14, session } from "./core/strict.js";
import { GameTime } from "./core/time.js";
import { NumberField } from "./data/fields.js";
import { receive } from "./documents/database.js";
import { clipboard, installGlobals } from "./globals.js";
import { drawTable } from "./table/shell.js";

const query = new URLSearchParams(location.search);

function addStyle(address, layer) {
  const text = session.bundle.get(address)?.();
  if (text) return document.head.append(h("style", {}, layer === null ? text : `@layer ${layer} {${text}}`));
  const rule = `@import url("${address}")${layer === null ? "" : ` layer(${layer})`};`;
  // A file that is missing has logged its own error.
  return new Promise((resolve) => document.head.append(h("style", { onload: resolve, onerror: resolve }, rule)));
}

function loadStyles(folder) {
  const loading = (session.manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return addStyle(`${folder}/${src}`, layer);
  });
  if (query.has("pushy")) loading.push(addStyle("styles/pushy.css", "compatibility"));
  if (query.has("clash")) loading.push(addStyle("styles/clash.css", "modules"));
  return Promise.all(loading);
}

function registerCoreSettings() {
  const [key, initial] = isV14() ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  game.settings.register("core", key, { type: String, default: initial });
  const choices = Object.fromEntries((session.manifest.languages ?? []).map(({ lang, name }) => [lang, name]));
  const language = { name: "Language", type: String, choices, config: true, requiresReload: true };
  game.settings.register("core", "language", { ...language, default: query.get("language") ?? "en" });
  const noCanvas = { name: "Disable game canvas", type: Boolean, default: false, config: true, requiresReload: true };
  game.settings.register("core", "noCanvas", noCanvas);
  const tracker = { scope: "world", type: Object, default: { resource: "", skipDefeated: false } };
  game.settings.register("core", "combatTrackerConfig", { ...tracker, onChange: () => ui.combat.render() });
  const type = new NumberField({ required: true, nullable: false, initial: 0 });
  const onChange = (...args) => game.time.onUpdateWorldTime(...args);
  game.settings.register("core", "time", { scope: "world", type, onChange });
}

function localizeTypes() {
  for (const [documentName, types] of Object.entries(session.manifest.documentTypes ?? {})) {
    for (const type of Object.keys(types)) CONFIG[documentName].typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const model of Object.values(CONFIG[documentName].dataModels)) Localization.localizeDataModel(model);
  }
}

function loadDocuments(...names) {
  const documents = names.flatMap((name) =>
    session.world[COLLECTIONS[name]].map((record) => game.collections.get(name)._load(record)),
  );
  for (const document of documents) document?._safePrepareData();
}

function setPresence({ active }) {
  for (const user of game.users) {
    if (user.active === active.includes(user.id)) continue;
    user.active = !user.active;
    if (game.ready) Hooks.callAll("userConnected", user, user.active);
  }
}

async function boot() {
  document.documentElement.toggleAttribute("data-flat", query.has("flat"));
  const { welcome, listen } = await connect();
  Object.assign(session, welcome, { userId: SEATS[welcome.seat]._id });
  session.bundle = welcome.bundleUrl ? (await import(welcome.bundleUrl)).default : new Map();
  installGlobals();
  registerCoreSettings();
  const folder = `systems/${session.manifest.id}`;
  const styles = loadStyles(folder);
  for (const script of session.manifest.esmodules ?? []) await import(`/${folder}/${script}`);
  if (session.world.modules?.includes("item-piles")) itemPiles.enable();

  // Settings can be read during `init`; users, other documents and translations come later.
  loadDocuments("Setting");
  game.time = new GameTime();
  Hooks.callAll("init");
  await game.i18n.load();
  localizeTypes();
  Hooks.callAll("i18nInit");
  loadDocuments("User");
  setPresence(welcome);
  loadDocuments("Actor", "Item", "Scene", "Combat", "JournalEntry", "Macro", "ChatMessage");
  Hooks.callAll("setup");
  await styles;
  await drawTable();
  if (canvas.ready) Hooks.callAll("canvasReady", canvas);

  const lost = () =>
    ui.notifications.warn("The connection to the server is lost. Reload to join again.", { permanent: true });
  listen({ write: receive, presence: setPresence, sound: hear, lost });
  game.ready = true;
  Hooks.callAll("ready");
  if (!query.has("quiet")) await game.user.character?.sheet?.render({ force: true });
}

/** For the test harness only. */
globalThis.standIn = {
  idle,
  hangUp,
  sounds,
  clipboard,
  Die,
  diceSoNice,
  itemPiles,
  tokenActorsBuilt: 0,
  booted: boot(),
};

globalThis.standIn.booted.catch((error) => {
  document.getElementById("board").append(h("p", { role: "alert" }, `The table could not start: ${error.message}`));
  throw error;
});
