/** Draws our messages for the viewer, and draws them again when something that they are derived from changes. */

import { closest, isElement, morph } from "../foundry/dom.ts";
import { attempt, exclusively, notify } from "../foundry/refusal.ts";
import { render } from "../foundry/templates.ts";
import { t } from "../foundry/text.ts";
import {
  CheckModel,
  ContestModel,
  messageAt,
  modelOf,
  RequestModel,
  VerdictModel,
  type AnyMessage,
} from "../data/messages.ts";
import { checkCard } from "./check-card.ts";
import { contestCard, requestCard, sentencesOf } from "./group-card.ts";
import { indexMessage, repliesTo } from "./replies.ts";
import { registerSettling, settle } from "./settle.ts";
import { groupAt, isOverruled, outcomeOf, placesOf } from "./standing.ts";

export type CardAction = (model: AnyMessage, button: HTMLElement, event: MouseEvent) => unknown;

let actions: Record<string, CardAction> = {};

/** A card may be in the log, a pop-out and a notification at once. */
const copies = new Map<string, Set<WeakRef<HTMLElement>>>();

/** For the id of a message or the UUID of an actor, the cards that depend on it. */
const watchers = new Map<string, Set<string>>();

/** A contest may have scrolled out of sight, so its last answer says how it ended. */
function endingOn(roll: CheckModel) {
  const card = groupAt(roll.card);
  if (!(card instanceof ContestModel) || repliesTo(card.id).at(-1) !== roll) return undefined;
  const places = placesOf(card);
  const outcome = !isOverruled(card) && outcomeOf(card, places);
  return { sentences: outcome && sentencesOf(card, places, outcome), watch: card.links };
}

function viewOf(model: AnyMessage): [template: string, context: Record<string, unknown> & { watch?: string[] }] {
  if (!model.parent.isContentVisible) return ["notice", { icon: "eye-slash", text: t("Card.hiddenRoll") }];
  if (model instanceof CheckModel) return ["check", { ...checkCard(model), ...endingOn(model) }];
  if (model instanceof RequestModel) return ["group", requestCard(model)];
  if (!(model instanceof ContestModel || model instanceof VerdictModel))
    return ["report", { title: model.title, rows: model.rows }];
  if (isOverruled(model)) return ["notice", { icon: "ban", text: t("Card.void") }];
  if (model instanceof ContestModel) return ["group", contestCard(model)];
  const rows = model.effects.map(({ name }) => ({ label: name }));
  if (!rows.length) return ["notice", { icon: "person-falling", text: t("Contest.setback") }];
  return ["report", { title: t("Contest.effects"), rows }];
}

function htmlOf(model: AnyMessage): Promise<string> {
  try {
    const [template, context] = viewOf(model);
    for (const key of [...model.links, ...(context.watch ?? [])])
      watchers.set(key, (watchers.get(key) ?? new Set<string>()).add(model.id));
    return render(`cards/${template}`, { ...context, message: model.id });
  } catch (error) {
    // One damaged message must not take the rest of the log with it.
    return render("cards/notice", { icon: "triangle-exclamation", text: t("Card.damaged", { cause: String(error) }) });
  }
}

const stale = new Set<string>();
let drawing = Promise.resolve();
/** Counts the calls to `redraw`, so that a card can tell that it fell behind while it was first being drawn. */
let revision = 0;

async function redrawStale(): Promise<void> {
  for (const id of stale) {
    stale.delete(id);
    const model = messageAt(id);
    const cards = [...(copies.get(id) ?? [])].flatMap((copy) => copy.deref() ?? []);
    if (!model || !cards.length) {
      copies.delete(id);
      continue;
    }
    const html = await htmlOf(model);
    for (const card of cards) {
      const hadFocus = card.matches(":focus-within");
      morph(card, html);
      // The button that was pressed has turned into its result.
      if (hadFocus && !card.matches(":focus-within")) card.focus({ preventScroll: true });
    }
  }
}

/** One card at a time, so that a slow drawing never lands on top of a newer one. */
function redraw(ids: Iterable<string>): void {
  revision++;
  for (const id of ids) stale.add(id);
  drawing = drawing.then(redrawStale).catch(console.error);
}

export function redrawWatchers(key: string): void {
  redraw(watchers.get(key) ?? []);
  watchers.delete(key);
}

export function redrawAll(): void {
  redraw(copies.keys());
}

function onClick(event: MouseEvent): void {
  const button = closest(event, "[data-knack]");
  const { knack = "", message = "", seat = "" } = button?.dataset ?? {};
  const model = messageAt(message);
  // The second click of a double click would land on whatever has taken the button's place.
  if (!button || !model || event.detail > 1) return;
  void exclusively(`${message} ${seat}`, () => attempt(() => actions[knack]?.(model, button, event)));
}

export class KnackMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const model = modelOf(this);
    const html = await super.renderHTML(isFixed(this) ? { ...options, canDelete: false } : options);
    const content = html.querySelector(".message-content");
    if (!model || !content) return html;
    const drawnAt = revision;
    content.innerHTML = await htmlOf(model);
    const card = content.firstElementChild;
    if (isElement(card)) {
      card.addEventListener("click", onClick);
      copies.set(model.id, (copies.get(model.id) ?? new Set<WeakRef<HTMLElement>>()).add(new WeakRef(card)));
      if (revision !== drawnAt) redraw([model.id]);
    }
    return html;
  }
}

/** Deleting an answer would be a free re-roll, so only a GM may delete what is part of a larger whole. */
function isFixed(message: ChatMessage): boolean {
  const model = modelOf(message);
  return !!model && !game.user.isGM && (model.links.length > 0 || repliesTo(model.id).length > 0);
}

function onChange(message: ChatMessage): void {
  const model = modelOf(message);
  if (!model) return;
  const ids = [model.id, ...model.links];
  redraw(ids);
  for (const id of ids) redrawWatchers(id);
  void settle(ids);
}

export function registerCards(handlers: Record<string, CardAction>): void {
  actions = handlers;
  Hooks.on("createChatMessage", indexMessage);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, onChange);
  Hooks.on("preDeleteChatMessage", (message) => {
    if (isFixed(message)) notify("warn", t("Refusal.OnlyGM"));
    return !isFixed(message);
  });
  registerSettling();
}
