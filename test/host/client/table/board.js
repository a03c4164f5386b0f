import { TextEditor } from "../apps/text-editor.js";
import { track } from "../core/connection.js";
import { button, h, iconButton, redraw } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { refuse, strict, strictInstances } from "../core/strict.js";
import { fromUuid } from "../documents/collections.js";
import { shownEffects } from "../documents/effect.js";

/** The scene is this many pixels each way, and is scaled to fit the board. */
const SIZE = { x: 1000, y: 800 };

const RENDER_FLAGS = ["redraw", "redrawEffects", "refresh", "refreshBars", "refreshEffects"];

const placeables = new Map();
const heading = h("h2");

/** A token on the canvas, which is not its document. */
export class Token {
  controlled = false;
  /** The icons as they were last drawn. `refresh` and `refreshEffects` only lay these out again. */
  _icons = null;
  /** The same for its bars. */
  _bars = [];
  /** Whether it was blind when its sight was last worked out. */
  _isBlind = false;
  /** Its element on the board. */
  _element = h("div", { role: "group" });
  /** What that element shows. */
  _drawn = "";
  renderFlags = strict("renderFlags", {
    set: (flags) => {
      for (const name of Object.keys(flags))
        if (!RENDER_FLAGS.includes(name)) refuse(`the render flag "${name}" is unknown.`);
      if (flags.redraw || flags.redrawEffects) this.drawEffects();
      else if (flags.refreshBars) track(Promise.resolve().then(() => drawTokens([this])));
    },
  });

  constructor(document) {
    this.document = document;
    this.initializeSources();
  }
  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isVisible() {
    return game.user.isGM || !this.document.hidden;
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }
  get bounds() {
    const { x, y, width, height, parent } = this.document;
    const spans = (point, start, squares) => point >= start && point < start + squares * parent.grid.size;
    return strict("bounds", { contains: (left, top) => spans(left, x, width) && spans(top, y, height) });
  }

  initializeSources() {
    this._isBlind = Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.BLIND));
  }
  drawBars() {
    this._bars = ["bar1", "bar2"].map((name) => [name, this.document.getBarAttribute(name)]);
  }
  drawEffects() {
    const draw = () => {
      this._icons = null;
      drawTokens([this]);
      return this;
    };
    return track(Promise.resolve().then(draw));
  }
  /** The board has no hovering: what a user could see by hovering is always shown. */
  _canViewMode(mode) {
    const { ALWAYS, CONTROL, HOVER, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
    if (mode === CONTROL) return this.controlled;
    return [ALWAYS, HOVER].includes(mode) || ([OWNER, OWNER_HOVER].includes(mode) && this.isOwner);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }
  release() {
    this.#setControlled(false);
    return true;
  }
  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    drawBoard();
  }
  setTarget(targeted = true, { releaseOthers = true } = {}) {
    for (const other of releaseOthers ? [...game.user.targets] : [])
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
    drawBoard();
  }
}

strictInstances(Token);

const tokens = strict("canvas.tokens", {
  get: (id) => placeables.get(id),
  get placeables() {
    return [...placeables.values()];
  },
  get controlled() {
    return this.placeables.filter((token) => token.controlled);
  },
  releaseAll() {
    for (const token of this.controlled) token.release();
  },
});

export const canvas = strict("canvas", { ready: false, scene: null, tokens: undefined });

/** All that is drawn of a token, as plain data. */
function lookOf(token) {
  const { name, actor, document, controlled, isTargeted, isOwner } = token;
  token._icons ??= shownEffects(actor).map((effect) => ({ src: effect.img, alt: effect.name, title: effect.name }));
  const hasBars = token._canViewMode(document.displayBars);
  if (hasBars) token.drawBars();
  return {
    name,
    controlled,
    isTargeted,
    isOwner,
    src: document.texture.src,
    icons: token._icons,
    bars: hasBars ? token._bars.filter(([, data]) => data?.type === "bar") : [],
    style: `left: ${(100 * document.x) / SIZE.x}%; top: ${(100 * document.y) / SIZE.y}%`,
    hasSheet: Boolean(actor?.visible),
    isGM: game.user.isGM,
    inCombat: game.user.isGM && document.inCombat,
  };
}

function partsOf(token, { name, controlled, isTargeted, isOwner, src, icons, bars, hasSheet, isGM, inCombat }) {
  const open = () => token.actor?.sheet.render({ force: true });
  const select = ({ shiftKey }) =>
    shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey });
  const target = ({ shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  const face = button(h("img", { src, alt: "" }), (event) => (event.detail === 2 ? open() : select(event)), {
    class: "face",
    "aria-label": `Select ${name}`,
    "aria-pressed": String(controlled),
  });
  const statuses = icons.map((attributes) => h("img", attributes));
  const meters = bars.map(([bar, { attribute, value, max }]) => {
    const label = `${name}: ${attribute} ${value} of ${max}`;
    return h("meter", { class: bar, value, max, "aria-label": label, title: label });
  });
  return [
    face,
    h("span", { class: "statuses" }, statuses),
    ...meters,
    h("span", { class: "nameplate" }, name),
    h(
      "span",
      { class: "token-tools" },
      iconButton("crosshairs", `Target ${name}`, target, { "aria-pressed": String(isTargeted) }),
      hasSheet && iconButton("address-card", `Open sheet of ${name}`, open),
      isOwner && iconButton("sliders", `Open HUD of ${name}`, () => canvas.hud.token.bind(token)),
      isGM &&
        iconButton("shield-halved", `Toggle combat for ${name}`, () => token.document.toggleCombatant(), {
          "aria-pressed": String(inCombat),
        }),
    ),
  ];
}

/** Returns a token's element, which is filled again only if the token looks different. */
function drawToken(token) {
  const look = lookOf(token);
  const [element, drawn] = [token._element, JSON.stringify(look)];
  if (drawn === token._drawn) return element;
  token._drawn = drawn;
  element.className = look.isTargeted ? "token targeted" : "token";
  element.setAttribute("aria-label", `${look.name} token`);
  element.setAttribute("style", look.style);
  redraw(element, partsOf(token, look));
  return element;
}

/** Draws only some tokens again, as Foundry does when their actors change. */
export function drawTokens(changed) {
  for (const token of changed) if (token._element.isConnected) drawToken(token);
}

export function drawBoard() {
  const scene = (!game.settings.get("core", "noCanvas") && game.scenes.active) || null;
  Object.assign(canvas, { scene, ready: Boolean(scene), tokens: scene ? tokens : undefined });
  for (const [id, token] of placeables) {
    if (scene?.tokens.get(id) === token.document) continue;
    placeables.delete(id);
    game.user.targets.delete(token);
  }
  for (const token of scene?.tokens ?? [])
    if (!placeables.has(token.id)) placeables.set(token.id, new CONFIG.Token.objectClass(token));
  const shown = tokens.placeables.filter(({ document }) => game.user.isGM || !document.hidden);
  const name = scene?.name ?? "No scene";
  if (heading.textContent !== name) heading.textContent = name;
  const [board, children] = [document.getElementById("board"), [heading, ...shown.map(drawToken)]];
  const isSame =
    board.children.length === children.length && children.every((child, at) => child === board.children[at]);
  if (!isSame) redraw(board, children);
}

/** Any drop calls `dropCanvasData` with its place on the scene. A GM places an actor's token by dropping the actor. */
export async function dropOnBoard(event) {
  const data = TextEditor.getDragEventData(event);
  if (!data.type || !canvas.ready) return;
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const place = { x: ((event.clientX - left) / width) * SIZE.x, y: ((event.clientY - top) / height) * SIZE.y };
  if (!Hooks.call("dropCanvasData", canvas, { ...data, ...place }, event)) return;
  if (data.type !== "Actor" || !game.user.can("TOKEN_CREATE")) return;
  let actor = await fromUuid(data.uuid);
  if (actor.pack) actor = await Actor.create(game.actors.fromCompendium(actor));
  await canvas.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(place)]);
}
