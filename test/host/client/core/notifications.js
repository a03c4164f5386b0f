import { h } from "./dom.js";
import { refuse } from "./strict.js";
import { cleanHTML, escapeHTML } from "./utils.js";

const LIFETIME = 5000;

/** A message is HTML: cleaned, but not escaped. Only the values of `format` are escaped. */
function toHTML(message, { localize, format, escape = true, clean = true }) {
  let text = message instanceof Error ? message.message : String(message);
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    text = game.i18n.format(text, Object.fromEntries(values));
  } else if (localize) text = game.i18n.localize(text);
  const isTrusted = !clean || (format ? escape : localize);
  return isTrusted ? text : cleanHTML(text);
}

export class Notifications {
  /** One that shows progress stays until `pct` reaches 1. */
  notify(message, type = "info", { permanent = false, progress = false, ...options } = {}) {
    const role = type === "info" || type === "success" ? "status" : "alert";
    const html = toHTML(message, options);
    const text = h("span", { html });
    const bar = progress && h("progress", { value: 0, "aria-label": "Progress" });
    const remove = () => element.remove();
    const element = h("p", { class: `notification ${type}`, role, onclick: remove }, text, bar);
    const expire = () => permanent || setTimeout(remove, LIFETIME);
    const update = ({ message, pct, ...options } = {}) => {
      if (message) text.innerHTML = notification.message = toHTML(message, options);
      if (!progress || pct === undefined) return;
      if (!(pct >= 0 && pct <= 1)) refuse(`progress runs from 0 to 1, and ${pct} is outside that.`);
      bar.value = notification.pct = pct;
      if (pct === 1) expire();
    };
    const notification = { message: html, type, permanent, progress, pct: 0, element, remove, update };
    document.getElementById("notifications").append(element);
    if (!progress) expire();
    // Foundry logs warnings as well. Here they are advice to the user, so only errors fail a test.
    if (type === "error") console.error(`Error notification: ${element.textContent}`);
    return notification;
  }
  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
}
