/** Draws our messages for the viewer, and draws them again when something that they are derived from changes. */

import { attempt, exclusively } from "../foundry/refusal.ts";
import { morph, render } from "../foundry/templates.ts";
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
import { contestCard, requestCard } from "./group-card.ts";
import { indexMessage, repliesTo } from "./replies.ts";
import { settle } from "./settle.ts";

export type CardAction = (model: AnyMessage, button: HTMLElement, event: MouseEvent) => unknown;

let actions: Record<string, CardAction> = {};

/** A card may be in the log, a pop-out and a notification at once. */
const copies = new Map<string, Set<WeakRef<HTMLElement>>>();

/** For the id of a message or the UUID of an actor, the cards that depend on it. */
const watchers = new Map<string, Set<string>>();

function viewOf(model: AnyMessage): [template: string, context: Record<string, unknown> & { watch?: string[] }] {
  if (!model.parent.isContentVisible) return ["notice", { icon: "eye-slash", text: t("Card.hiddenRoll") }];
  if (model instanceof CheckModel) return ["check", { ...checkCard(model), watch: model.links }];
  if (model instanceof RequestModel) return ["group", requestCard(model)];
  if (model instanceof ContestModel) return ["group", contestCard(model)];
  if (!(model instanceof VerdictModel)) return ["report", { title: model.title, rows: model.rows }];
  const rows = model.effects.map(({ name }) => ({ label: name }));
  return ["report", { title: t(rows.length ? "Contest.effects" : "Contest.setback"), rows }];
}

function htmlOf(model: AnyMessage): Promise<string> {
  try {
    const [template, context] = viewOf(model);
    for (const key of context.watch ?? []) watchers.set(key, (watchers.get(key) ?? new Set<string>()).add(model.id));
    return render(`cards/${template}`, { ...context, message: model.id });
  } catch (error) {
    // One damaged message must not take the rest of the log with it.
    return render("cards/notice", { icon: "triangle-exclamation", text: t("Card.damaged", { cause: String(error) }) });
  }
}

const stale = new Set<string>();

async function redrawStale(): Promise<void> {
  const ids = [...stale];
  stale.clear();
  for (const id of ids) {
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

function redraw(ids: Iterable<string>): void {
  if (!stale.size) queueMicrotask(() => void redrawStale());
  for (const id of ids) stale.add(id);
}

export function redrawWatchers(key: string): void {
  redraw(watchers.get(key) ?? []);
  watchers.delete(key);
}

export function redrawAll(): void {
  redraw(copies.keys());
}

function onClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-knack]") : null;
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
    content.innerHTML = await htmlOf(model);
    const card = content.firstElementChild;
    if (card instanceof HTMLElement) {
      card.addEventListener("click", onClick);
      copies.set(model.id, (copies.get(model.id) ?? new Set<WeakRef<HTMLElement>>()).add(new WeakRef(card)));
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
  redraw([model.id, ...model.links]);
  for (const key of [model.id, ...model.links]) redrawWatchers(key);
  settle([message]);
}

export function registerCards(handlers: Record<string, CardAction>): void {
  actions = handlers;
  Hooks.on("createChatMessage", indexMessage);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, onChange);
  Hooks.on("preDeleteChatMessage", (message) => !isFixed(message));
  // Whatever was left unsettled when a user dropped out.
  Hooks.once("ready", () => settle(game.messages));
  Hooks.on("userConnected", () => settle(game.messages));
}
