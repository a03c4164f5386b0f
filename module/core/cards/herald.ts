/**
 * Tells a screen reader what is new on a card. A card may be on the page three times, and is drawn again at each step,
 * so none is a live region itself. Its template marks each line that is worth hearing with `data-told`.
 */

import type { Card } from "./card-model.ts";
import { AWAITING_DICE, isRolling } from "./dice-animation.ts";

/** Long enough to be read out. After that, it would only be met a second time by someone who reads down the page. */
const LINGERS_MS = 10_000;

const herald = Object.assign(document.createElement("div"), { className: "knack kn-herald", ariaLive: "polite" });
const heard = new WeakMap<ChatMessage, Set<string>>();

export function tell({ parent: message }: Card, element: Element): void {
  if (isRolling(message) || element.closest(`.${AWAITING_DICE}`)) return;
  const lines = [...element.querySelectorAll("[data-told]")].map((line) =>
    line.textContent.replace(/\s+/g, " ").trim(),
  );
  const before = heard.get(message);
  heard.set(message, new Set([...(before ?? []), ...lines]));
  // A card from before the user joined is no news.
  const news = before ? lines.filter((line) => !before.has(line)) : [];
  if (!news.length) return;
  const speaker = message.isRoll && !before?.size ? [message.alias] : [];
  for (const textContent of [...speaker, ...news]) {
    const line = herald.appendChild(Object.assign(document.createElement("p"), { textContent }));
    setTimeout(() => line.remove(), LINGERS_MS);
  }
}

export function registerHerald(): void {
  Hooks.once("ready", () => document.body.append(herald));
  Hooks.on("createChatMessage", (message) => void heard.set(message, new Set()));
}
