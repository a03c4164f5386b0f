import { isWriteBack } from "../documents/migration.ts";
import { isShipped } from "../documents/shipped.ts";
import { lull } from "../pacing.ts";
import { notify } from "../refusal.ts";
import { mayKnow } from "../secrecy.ts";
import { templatesReady } from "../templates.ts";
import { linesOf, t, translated } from "../text.ts";
import { cardOf, type Card } from "./card-model.ts";
import { registerDiceAnimation } from "./dice-animation.ts";
import { draw, htmlOf, redraw, redrawAll, redrawWatchers } from "./drawing.ts";
import { loadFace } from "./faces.ts";
import { registerHerald } from "./herald.ts";
import { indexMessage, repliesTo } from "./replies.ts";

/** Deleting an answer would be a free re-roll, so only a GM may delete what is part of a larger whole. */
function isFixed(card: Card | undefined): boolean {
  return !!card && !game.user.isGM && (card.links.length > 0 || repliesTo(card.id).length > 0);
}

export class KnackMessage extends ChatMessage {
  override get visible(): boolean {
    return !cardOf(this)?.isShownElsewhere && super.visible;
  }

  override get alias(): string {
    return isShipped(this.speakerActor) ? translated("Actor", super.alias) : super.alias;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(isFixed(cardOf(this)) ? { ...options, canDelete: false } : options);
    await Promise.all([templatesReady(), loadFace(cardOf(this), redrawAll), cardOf(this) && lull()]);
    const [card, content] = [cardOf(this), html.querySelector(".message-content")];
    if (card && content) draw(card, content);
    return html;
  }

  /** A migration changes no card, and Foundry would add to the log each one that it has not drawn yet. */
  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if (!isWriteBack(options)) super._onUpdate(changed, options, userId);
  }

  /** Foundry would give the stored content, which is empty, and the dice of hidden rolls. */
  override export(): string {
    const card = cardOf(this);
    if (!card) return super.export();
    if (!super.visible) return "";
    const time = new Date(this.timestamp).toLocaleString(game.i18n.lang);
    const speaker = this.isRoll && !this.isContentVisible ? this.author?.name : this.alias;
    return [`[${time}] ${speaker}`, ...linesOf(htmlOf(card), "button, summary")].join("\n");
  }
}

function onChange(message: ChatMessage): void {
  const card = cardOf(message);
  if (!card) return;
  const ids = [card.id, ...card.links];
  redraw(ids);
  for (const id of ids) redrawWatchers(id);
}

let isSounding = false;

/**
 * Foundry plays no sound for a message that it does not show. Many answers in one write sound once. Dice that follow a
 * hidden roll would give away its result, so only those who may see them hear them.
 */
function soundOut(message: ChatMessage): void {
  if (isSounding || !message.sound || !cardOf(message)?.isShownElsewhere || !mayKnow(message)) return;
  isSounding = true;
  queueMicrotask(() => (isSounding = false));
  void foundry.audio.AudioHelper.play({ src: message.sound }, false);
}

export function registerCards(): void {
  // An export of the chat cannot wait, and takes in the messages that the log has not drawn.
  Hooks.once("ready", () => {
    for (const message of game.messages) void loadFace(cardOf(message), redrawAll);
  });
  Hooks.on("createChatMessage", (message) => {
    indexMessage(message);
    void loadFace(cardOf(message), redrawAll);
    // By then Dice So Nice has taken the sound away, if it plays its own.
    queueMicrotask(() => soundOut(message));
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, onChange);
  Hooks.on("preDeleteChatMessage", (message) => {
    const isRefused = isFixed(cardOf(message));
    if (isRefused) notify("warn", t("Refusal.OnlyGM"));
    return !isRefused;
  });
  registerDiceAnimation(onChange);
  registerHerald();
}
