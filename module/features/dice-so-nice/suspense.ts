/** Nothing that is stored waits for dice, because each user's land in their own time. Only what is drawn does. */

import { cardOf, type Card } from "../../core/cards/card-model.ts";
import { AWAITING_DICE, isRolling } from "../../core/cards/dice-animation.ts";
import { redraw } from "../../core/cards/drawing.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { isKnackActor } from "../../core/documents/actors.ts";
import { heldIcons, iconsAsDrawn } from "../../core/documents/statuses.ts";
import { idOf } from "../../core/documents/writes.ts";

/** How long after an entry its message may come, in milliseconds. A contest's revision of an entry has none. */
const PATIENCE = 2000;

/** The ids of the messages whose entries have come ahead of them, and of those whose dice are in the air. */
const announced = new Set<string>();
const rolling = new Set<string>();

/** For each card that has come too early, the messages that it waits for and its copies on the page. */
const early = new Map<string, { causes: string[]; copies: HTMLElement[] }>();

function releaseTokens(): void {
  if (announced.size || rolling.size || !heldIcons.size) return;
  const actors = [...heldIcons.keys()];
  heldIcons.clear();
  for (const token of actors.flatMap((actor) => actor.getActiveTokens()))
    token.renderFlags.set({ refreshBars: true, redrawEffects: true });
  void ui.combat?.render();
}

/** A wound is in the ledger before its dice are posted. */
function holdTokens(actor: Actor, changes: object): void {
  if (!isKnackActor(actor)) return;
  const { balance, bookName } = actor.system;
  const written = foundry.utils.getProperty(changes, `system.ledger.${bookName}.entries`);
  const keys = Object.keys(written ?? {}).filter((key) => balance.open.get(key)?.roll);
  if (!keys.length) return;
  if (!heldIcons.has(actor)) heldIcons.set(actor, iconsAsDrawn(actor));
  for (const key of keys) announced.add(key);
  setTimeout(() => {
    for (const key of keys) announced.delete(key);
    releaseTokens();
  }, PATIENCE);
}

/** That a venom or a saving throw is called for tells how the roll before it went. */
function holdCard(card: Card): void {
  const before = card.causes.flatMap((cause) => [cause, ...repliesTo(cause).map(({ id }) => id)]);
  const causes = before.filter((id) => rolling.has(id));
  if (causes.length) early.set(card.id, { causes, copies: [] });
}

function releaseCards(): void {
  for (const [id, { causes, copies }] of early) {
    if (causes.some((cause) => rolling.has(cause))) continue;
    early.delete(id);
    for (const copy of copies) copy.classList.remove(AWAITING_DICE);
    // A screen reader hears it now.
    redraw([id]);
  }
}

function onMessage(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card) return;
  // The module hides a card that has dice of its own, and shows it again.
  if (isRolling(message)) rolling.add(card.id);
  else if (!card.isShownElsewhere) holdCard(card);
  announced.delete(card.id);
  releaseTokens();
}

export function keepSuspense(): void {
  Hooks.on("updateActor", holdTokens);
  // The module listens from before the world loads, so it has had its turn.
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const waiting = early.get(idOf(message));
    waiting?.copies.push(html);
    if (waiting) html.classList.add(AWAITING_DICE);
  });
  Hooks.on("diceSoNiceRollComplete", (id) => {
    rolling.delete(id);
    releaseCards();
    releaseTokens();
  });
}
