import { h } from "./dom.js";
import { cleanHTML, escapeHTML } from "./utils.js";

const LIFETIME = 5000;

/** A message is HTML: cleaned, but not escaped. Only the values of `format` are escaped. */
export class Notifications {
  notify(message, type = "info", { localize, format, escape = true, clean = true, permanent } = {}) {
    let text = message instanceof Error ? message.message : String(message);
    if (format) {
      const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
      text = game.i18n.format(text, Object.fromEntries(values));
    } else if (localize) text = game.i18n.localize(text);
    const isTrusted = !clean || (format ? escape : localize);
    const role = type === "info" || type === "success" ? "status" : "alert";
    const element = h("p", { class: `notification ${type}`, role, html: isTrusted ? text : cleanHTML(text) });
    element.addEventListener("click", () => element.remove());
    document.getElementById("notifications").append(element);
    if (!permanent) setTimeout(() => element.remove(), LIFETIME);
    // Foundry logs warnings as well. Here they are advice to the user, so only errors fail a test.
    if (type === "error") console.error(`Error notification: ${element.textContent}`);
    return { message: text, type, element, remove: () => element.remove() };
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
