import { h, iconButton } from "../core/dom.js";
import { Panel } from "./directories.js";

function barInput({ document, actor }, name) {
  const bar = document.getBarAttribute(name);
  if (!bar) return null;
  // A sign makes a change, and `=` a value that may be negative.
  const onchange = ({ target: { value: text } }) => {
    const value = Number(text.replace(/^=/, ""));
    if (Number.isFinite(value))
      actor.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar");
  };
  const attributes = { type: "text", name, value: bar.value, disabled: !bar.editable, "aria-label": bar.attribute };
  return h("div", { class: `attribute ${name}` }, h("input", { ...attributes, onchange }));
}

/** A status is lit by an effect stored on the actor, whatever `actor.statuses` holds. */
function statusControl(actor, { id, _id, name, img }) {
  const isIt = ({ statuses, id: own }) => statuses.has(id) && (_id ? own === _id : statuses.size === 1);
  const isActive = actor.effects.some(isIt);
  const toggle = (overlay) => actor.toggleStatusEffect(id, { active: !isActive, overlay });
  const label = game.i18n.localize(name);
  return h("img", {
    class: `effect-control${isActive ? " active" : ""}`,
    src: img,
    alt: label,
    title: label,
    role: "button",
    tabindex: 0,
    "aria-pressed": String(isActive),
    "data-status-id": id,
    onclick: () => toggle(false),
    oncontextmenu: () => toggle(true),
    onkeydown: ({ key, target }) => key === "Enter" && target.click(),
  });
}

export class TokenHUD extends Panel {
  static DEFAULT_OPTIONS = { id: "token-hud", window: { frame: false } };

  object = undefined;

  get document() {
    return this.object?.document;
  }
  get actor() {
    return this.object?.actor;
  }
  async bind(token) {
    this.object = token;
    await this.render({ force: true });
  }
  _insertElement(element) {
    Object.assign(element, { role: "group", ariaLabel: "Token HUD" });
    document.getElementById("board").after(element);
  }

  async _renderHTML() {
    const { object, actor } = this;
    const isOffered = ({ hud }) => hud !== false && (hud?.actorTypes?.includes(actor.type) ?? true);
    const statuses = actor ? CONFIG.statusEffects.filter(isOffered) : [];
    return [
      h("strong", {}, object.name),
      h("div", { class: "col middle" }, barInput(object, "bar1"), barInput(object, "bar2")),
      iconButton("xmark", "Close HUD", () => this.close()),
      h("div", { class: "palette status-effects" }, ...statuses.map((status) => statusControl(actor, status))),
    ];
  }
}
