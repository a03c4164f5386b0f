import { h } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { refuse } from "../core/strict.js";
import { randomID } from "../core/utils.js";

/** v14's detached windows, as real pop-ups. Each is `{ window, applications }`, by its id. */
const windows = new Map();
const parents = new Map();
const formerParents = new WeakMap();

const childrenOf = (app) => [...parents.keys()].filter((child) => parents.get(child) === app);
const whereIs = ({ window: { windowId } }) => ({ detached: Boolean(windowId), windowId });
const renderIn = (app, where, options = {}) => app.render({ ...options, window: { ...options.window, ...where } });

function open() {
  const id = randomID();
  const popup = window.open("", id, `popup,width=${innerWidth},height=${innerHeight}`);
  if (!popup) throw new Error("The browser blocked the detached window.");
  popup.document.write("<!doctype html>");
  popup.document.close();
  const styles = [...document.head.querySelectorAll("style, link[rel=stylesheet]")].map((node) => node.cloneNode(true));
  popup.document.head.append(h("base", { href: document.baseURI }), ...styles);
  popup.document.documentElement.lang = document.documentElement.lang;
  popup.document.body.className = document.body.className;
  popup.document.body.append(h("div", { id: "windows" }));
  const applications = new Set();
  windows.set(id, { window: popup, applications });
  popup.addEventListener("pagehide", () => {
    windows.delete(id);
    for (const app of applications) app.close();
    Hooks.callAll("closeDetachedWindow", id, popup);
  });
  Hooks.callAll("openDetachedWindow", id, popup);
  return id;
}

/** A window closes with its last application. */
function leave(app) {
  const host = windows.get(app.window.windowId);
  app.window.windowId = undefined;
  host?.applications.delete(app);
  if (host && !host.applications.size) host.window.close();
}

/** Moves an application to where a render asks for it. Its children follow. */
export function relocate(app, { detached, windowId, alone } = {}) {
  if (detached === undefined && !windowId) return;
  if (windowId && !windows.has(windowId)) refuse(`the detached window "${windowId}" is not open.`);
  const id = detached === false ? undefined : windowId || (!alone && app.window.windowId) || open();
  if (id === app.window.windowId) return;
  const [from, to] = [app.element.ownerDocument, windows.get(id)?.window.document ?? document];
  to.getElementById("windows").append(app.element.closest(".window-shell") ?? app.element);
  const followers = childrenOf(app).filter((child) => child.element);
  leave(app);
  app.window.windowId = id;
  windows.get(id)?.applications.add(app);
  app[id ? "_onDetach" : "_onAttach"](from, to);
  for (const child of followers) relocate(child, whereIs(app));
  app.setPosition();
}

/** Closes a closing application's children, and lets go of its parent and its window. */
export function release(app) {
  for (const child of childrenOf(app)) child.close();
  parents.delete(app);
  leave(app);
}

/** The members that ApplicationV2 has only in v14. */
export const DETACHING = {
  get parent() {
    return parents.get(this) ?? null;
  },
  get children() {
    return new Map(childrenOf(this).map((child) => [child.id, child]));
  },
  renderChild(app, options) {
    parents.set(app, this);
    return renderIn(app, whereIs(this), { force: true, ...options });
  },
  detachWindow(options) {
    const parent = parents.get(this);
    if (parent) formerParents.set(this, parent);
    parents.delete(this);
    return renderIn(this, { detached: true, alone: Boolean(parent) }, options);
  },
  attachWindow(options) {
    const parent = formerParents.get(this);
    formerParents.delete(this);
    return parent?.rendered ? parent.renderChild(this, options) : renderIn(this, { detached: false }, options);
  },
  _onDetach() {},
  _onAttach() {},
};
