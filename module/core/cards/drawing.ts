/** Draws our messages for the viewer, and draws them again when something that they are derived from changes. */

import { closest, isElement, morphing } from "../dom.ts";
import { gathered } from "../features.ts";
import type { morph as Morph } from "../morph.ts";
import { lull } from "../pacing.ts";
import { attempt, exclusively } from "../refusal.ts";
import { mayKnow } from "../secrecy.ts";
import { renderNow } from "../templates.ts";
import { t } from "../text.ts";
import { cardOf, type Card, type CardView } from "./card-model.ts";
import { faceOfCard, loadedFaces, typeOf } from "./faces.ts";
import { tell } from "./herald.ts";

export const NOTICE = "core/cards/notice";

/** A card may be in the log, a pop-out and a notification at once. */
const copies = new Map<string, Set<WeakRef<HTMLElement>>>();
const drawnFrom = new WeakMap<HTMLElement, string>();

/** For each thing that cards watch, those cards. */
const watchers = new Map<string, Set<string>>();

function viewOf(card: Card): { template: string; view: CardView } {
  const [type, face] = [typeOf(card), faceOfCard(card)];
  if (!type) throw new Error("Its type is unknown.");
  if (!face)
    return { template: NOTICE, view: { notice: { icon: "triangle-exclamation", text: t("Refusal.NotLoaded") } } };
  if (mayKnow(card.parent)) {
    const [view, addenda] = [face.view(card), loadedFaces().flatMap((one) => one.addenda?.(card) ?? [])];
    const watch = [...(view.watch ?? []), ...addenda.flatMap((addendum) => addendum.watch)];
    return { template: type.template, view: { ...view, addenda, watch } };
  }
  const notice = { icon: "eye-slash", text: t("Card.hiddenRoll"), buttons: face.hiddenButtons?.(card) };
  return { template: NOTICE, view: { notice } };
}

export function htmlOf(card: Card): string {
  try {
    const { template, view } = viewOf(card);
    for (const key of [...card.links, ...(view.watch ?? [])])
      watchers.set(key, (watchers.get(key) ?? new Set<string>()).add(card.id));
    return view.notice ? renderNow(NOTICE, view.notice) : renderNow(template, { ...view, message: card.id });
  } catch (error) {
    // One damaged message must not take the rest of the log with it.
    return renderNow(NOTICE, { icon: "triangle-exclamation", text: t("Card.damaged", { cause: String(error) }) });
  }
}

function onClick(event: MouseEvent): void {
  const button = closest(event, "[data-knack]");
  const { knack = "", message = "", seat = "" } = button?.dataset ?? {};
  const card = cardOf(game.messages.get(message));
  // The second click of a double click would land on whatever has taken the button's place.
  if (!button || !card || event.detail > 1) return;
  const action = faceOfCard(card)?.actions?.[knack] ?? gathered(({ rollActions }) => rollActions)[knack];
  void exclusively(`${message} ${seat}`, () => attempt(() => action?.(card, button.dataset, event)));
}

/** Draws a card into its message's content. What a module has put beside our placeholder stays. */
export function draw(card: Card, content: Element): void {
  const html = htmlOf(card);
  const placeholder = content.querySelector(":scope > .knack");
  if (placeholder) placeholder.outerHTML = html;
  else content.innerHTML = html;
  const element = content.querySelector(":scope > .knack");
  if (!isElement(element)) return;
  element.addEventListener("click", onClick);
  copies.set(card.id, (copies.get(card.id) ?? new Set<WeakRef<HTMLElement>>()).add(new WeakRef(element)));
  drawnFrom.set(element, html);
  tell(card, element);
  Hooks.callAll("knack.renderCard", card.parent, element);
}

function drawAgain(id: string, morph: typeof Morph): void {
  const card = cardOf(game.messages.get(id));
  const elements = [...(copies.get(id) ?? [])].flatMap((copy) => copy.deref() ?? []);
  const [first] = elements;
  if (!card || !first) return void copies.delete(id);
  const html = htmlOf(card);
  for (const element of elements.filter((copy) => drawnFrom.get(copy) !== html)) {
    const hadFocus = element.matches(":focus-within");
    morph(element, html);
    drawnFrom.set(element, html);
    // The button that was pressed has turned into its result.
    if (hadFocus && !element.matches(":focus-within")) element.focus({ preventScroll: true });
    Hooks.callAll("knack.renderCard", card.parent, element);
  }
  tell(card, first);
}

const stale = new Set<string>();

async function drawStale(): Promise<void> {
  if (!copies.size) return stale.clear();
  const { morph } = await morphing();
  await lull();
  for (const id of stale) {
    stale.delete(id);
    drawAgain(id, morph);
  }
}

/** One action may touch a card many times, so drawing waits until that has been dealt with. */
export function redraw(ids: Iterable<string>): void {
  for (const id of ids) stale.add(id);
  void attempt(drawStale);
}

export function redrawWatchers(key: string): void {
  redraw(watchers.get(key) ?? []);
  watchers.delete(key);
}

export function redrawAll(): void {
  redraw(copies.keys());
}
