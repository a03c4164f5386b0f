import { SEATS } from "../../shared/constants.js";
import { instances } from "../apps/application.js";
import { h, iconButton, optionsHTML } from "../core/dom.js";
import { session } from "../core/strict.js";
import { changes } from "../documents/database.js";
import { drawBoard, drawTokens, dropOnBoard } from "./board.js";

const TABS = {
  chat: ["Chat", "comments"],
  combat: ["Combat", "shield-halved"],
  actors: ["Actors", "users"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  compendium: ["Compendia", "book-atlas"],
  settings: ["Settings", "gears"],
};

/** The tabs that show each kind of document. */
const SHOWN_IN = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "hotbar",
  User: "hotbar",
};

const byId = (id) => document.getElementById(id);

export const sidebar = {
  changeTab(chosen) {
    for (const tab of Object.keys(TABS)) {
      byId(`${tab}-panel`).hidden = tab !== chosen;
      Object.assign(byId(`${tab}-tab`), { ariaSelected: String(tab === chosen), tabIndex: tab === chosen ? 0 : -1 });
    }
    if (chosen === "settings") ui.settings.render({ force: true });
    if (chosen === "chat") ui.chat.scrollBottom();
  },
};

function drawSidebar() {
  const keys = Object.keys(TABS);
  const tabs = Object.entries(TABS).map(([tab, [label, icon]], index) =>
    iconButton(icon, label, () => sidebar.changeTab(tab), {
      id: `${tab}-tab`,
      role: "tab",
      "aria-controls": `${tab}-panel`,
      onkeydown({ key }) {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (!step) return;
        const next = keys.at((index + step) % keys.length);
        sidebar.changeTab(next);
        byId(`${next}-tab`).focus();
      },
    }),
  );
  const panels = keys.map((tab) =>
    h("section", { id: `${tab}-panel`, role: "tabpanel", "aria-labelledby": `${tab}-tab` }),
  );
  byId("sidebar").append(h("div", { role: "tablist", "aria-label": "Sidebar" }, tabs), ...panels);
  sidebar.changeTab("chat");
}

function drawSwitchers() {
  const query = new URLSearchParams(location.search);
  const setTheme = (theme) => {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${theme}`);
  };
  const switcher = (label, name, choices, value) => {
    const onchange = ({ target }) => {
      query.set(name, target.value);
      history.replaceState(null, "", `?${query}`);
      if (name === "theme") setTheme(target.value);
      else location.reload();
    };
    const id = `switch-${name}`;
    return h(
      "span",
      {},
      h("label", { for: id }, label),
      h("select", { id, onchange, html: optionsHTML(choices, value) }),
    );
  };
  const theme = query.get("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  setTheme(theme);
  byId("switchers").append(
    switcher("Seat", "user", Object.fromEntries(session.seats.map((seat) => [seat, SEATS[seat].name])), session.seat),
    switcher("Foundry version", "generation", { 13: "v13", 14: "v14" }, session.generation),
    switcher("Theme", "theme", { light: "Light", dark: "Dark" }, theme),
  );
}

/** The actors whose effects a write has changed. A write to the actor itself redraws no icon. */
function withNewEffects({ documentName, documents, result }) {
  const isRebuilt = (diff) => ["actorId", "actorLink", "delta"].some((key) => diff[key] !== undefined);
  const actors = documents.map((document) => {
    if (documentName === "Token") return document.object && result.some(isRebuilt) && document.actor;
    if (documentName === "Item") return document.effects.size > 0 && document.actor;
    if (documentName !== "ActiveEffect") return null;
    return document.parent.documentName === "Item" ? document.parent.actor : document.parent;
  });
  return [...new Set(actors)].filter((actor) => actor && !actor.pack);
}

/** A directory is drawn again for an update only if that touches one of its `renderUpdateKeys`. */
const LISTED_KEYS = ["name", "img", "ownership", "sort", "sorting", "folder"];

function touches({ action, result }, keys) {
  return action !== "update" || result.some((diff) => keys.some((key) => key in diff || `==${key}` in diff));
}

/** A turn or the clock changes no token, and an actor only its own. */
function drawBoardAfter(detail) {
  const { documentName, documents } = detail;
  if (documentName === "Combat" && !touches(detail, ["active", "scene", "combatants"])) return;
  if (documentName === "Setting" && documents.every(({ key }) => key === "core.time")) return;
  if (documentName !== "Actor" || touches(detail, LISTED_KEYS)) return drawBoard();
  const ids = documents.map(({ id }) => id);
  drawTokens(canvas.tokens?.placeables.filter(({ document }) => ids.includes(document.actorId)) ?? []);
}

function onWrite({ detail }) {
  const { documentName, documents, options } = detail;
  if (documentName === "ChatMessage") return;
  const actors = withNewEffects(detail);
  for (const token of actors.flatMap((actor) => actor.getActiveTokens())) {
    token._icons = null;
    token.initializeSources();
  }
  drawBoardAfter(detail);
  const hud = canvas.hud.token;
  if (hud.element) hud[hud.document.object ? "render" : "close"]();
  const isOfCombat = ["Combat", "Combatant", "Scene"].includes(documentName) && options.render !== false;
  if (isOfCombat || actors.some((actor) => actor.inCombat)) ui.combat.render();
  const isListed = documentName !== "Actor" || (touches(detail, LISTED_KEYS) && options.render !== false);
  if (documentName in SHOWN_IN && !documents[0]?.parent && isListed) ui[SHOWN_IN[documentName]].render();
}

/** Escape closes the window that has the focus, or else the one in front. */
function onKey(event) {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const windows = [...instances.values()]
    .filter((app) => app.hasFrame)
    .sort((a, b) => b.position.zIndex - a.position.zIndex);
  (windows.find(({ element }) => element.contains(event.target)) ?? windows[0])?.close();
}

/** Foundry's key bindings take Tab and Space, unless the focus is where typing is expected. Its own panels opt out. */
function bindKeys(event) {
  const { target, key } = event;
  const isTyping = target.matches("input, select, textarea, form button") || target.isContentEditable;
  const hasFocus = target.dataset.keyboardFocus ? target.dataset.keyboardFocus === "true" : isTyping;
  if (!hasFocus && ["Tab", " "].includes(key) && target.closest(`.${game.system.id}`)) event.preventDefault();
}

export async function drawTable() {
  window.addEventListener("keydown", bindKeys);
  document.title = byId("table-title").textContent = `${game.system.title} preview`;
  drawSwitchers();
  drawSidebar();
  drawBoard();
  ui.hotbar.render();
  ui.chat.mount(byId("chat-panel"));
  changes.addEventListener("write", onWrite);
  document.addEventListener("keydown", onKey);
  document.addEventListener("contextmenu", (event) => event.preventDefault());
  Object.assign(byId("board"), { ondragover: (event) => event.preventDefault(), ondrop: dropOnBoard });
  const tabs = [ui.combat, ui.actors, ui.items, ui.journal, ui.compendium];
  await Promise.all([ui.chat.render(), ...tabs.map((tab) => tab.render({ force: true }))]);
  // Until the tracker is drawn, no token knows that it is in a combat.
  if (game.combat) drawBoard();
}
