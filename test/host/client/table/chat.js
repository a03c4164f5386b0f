import { ApplicationV2 } from "../apps/application.js";
import { sounds } from "../core/audio.js";
import { track } from "../core/connection.js";
import { button, h, iconButton, optionsHTML } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { Roll } from "../core/roll.js";
import { OLD_MODES } from "../core/settings.js";
import { isV14, strictInstances } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";

const NOTICE_LIFETIME = 5000;
const MODE_LABELS = { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Self only" };

const cardOf = (list, id) => list.querySelector(`:scope > [data-message-id="${id}"]`);
const newList = (label) => h("ol", { class: "chat-log plain themed theme-light", "aria-label": label });

class ChatPopout extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "chat-popout",
    window: { title: "Chat pop-out" },
    position: { width: 320, height: 560 },
  };

  async _renderHTML() {
    return new ChatLog("Popped-out chat log");
  }
  _replaceHTML(log, content) {
    this.log = log;
    content.replaceChildren(log.scroller);
  }
  async _onRender() {
    ui.chat.popout = this.log;
    await this.log.render();
  }
  _onClose() {
    ui.chat.popout = null;
  }
}

/** A log draws the latest messages only, one at a time and in order; older ones come on scrolling back. */
export class ChatLog {
  popout = null;
  #queue = Promise.resolve();
  #willScroll = false;
  #notices = newList("Chat notifications");
  #earlier = button("Show earlier messages", () => this.renderBatch(), { hidden: true });

  constructor(label = "Chat log") {
    this.list = newList(label);
    this.scroller = h("div", { class: "chat-scroll", tabindex: 0 }, this.#earlier, this.list);
  }

  /** Builds the sidebar's tab around the log. */
  mount(panel) {
    const key = isV14() ? "messageMode" : "rollMode";
    const modes = Object.entries(MODE_LABELS).map(([mode, label]) => [isV14() ? mode : OLD_MODES[mode], label]);
    if (isV14()) modes.push(["ic", "In character"]);
    const html = optionsHTML(Object.fromEntries(modes), game.settings.get("core", key));
    const mode = h("select", {
      "aria-label": "Roll mode",
      html,
      onchange: () => game.settings.set("core", key, mode.value),
    });
    Hooks.on("clientSettingChanged", () => (mode.value = game.settings.get("core", key)));
    const input = h("textarea", { "aria-label": "Chat message", placeholder: "Enter a message", rows: 2 });
    input.addEventListener("keydown", (event) => this.#onKey(event));
    const popOut = iconButton("up-right-from-square", "Pop out chat", () => this.renderPopout());
    const tools = game.user.isGM && [
      iconButton("floppy-disk", "Export chat log", () => game.messages.export()),
      iconButton("trash", "Clear chat log", () => game.messages.flush()),
    ];
    panel.append(this.scroller, h("div", { class: "chat-controls" }, mode, tools, popOut), input);
    document.getElementById("chat-notifications").append(this.#notices);
    this.element = panel;
  }

  async #onKey(event) {
    const input = event.target;
    if (event.key !== "Enter" || event.shiftKey || !input.value.trim()) return;
    event.preventDefault();
    const text = input.value;
    input.value = "";
    try {
      await this.processMessage(isV14() ? `<p>${h("p", {}, text).innerHTML}</p>` : text);
    } catch (error) {
      input.value = text;
      ui.notifications.error(escapeHTML(error.message));
    }
  }

  async processMessage(message) {
    const data = { speaker: ChatMessage.getSpeaker() };
    if (!Hooks.call("chatMessage", this, message, data)) return undefined;
    const [, command, rest] = h("div", { html: message }).textContent.match(/^(\/\S+)\s*(.*)/s) ?? [];
    if (!command) return ChatMessage.create({ ...data, content: message });
    if (!["/r", "/roll"].includes(command)) throw new Error(`${command} is not a valid chat message command.`);
    return Roll.create(rest, ChatMessage.getSpeakerActor(data.speaker)?.getRollData()).toMessage(data);
  }

  #enqueue(task) {
    this.#queue = this.#queue.then(task).catch((error) => console.error("Failed to render a chat message:", error));
    return track(this.#queue);
  }

  render() {
    this.#enqueue(() => this.list.replaceChildren());
    return this.renderBatch().then(() => this.scrollBottom());
  }
  renderPopout() {
    return (foundry.applications.instances.get("chat-popout") ?? new ChatPopout()).render({ force: true });
  }
  renderBatch(size = CONFIG.ChatMessage.batchSize) {
    return this.#enqueue(async () => {
      const messages = game.messages.filter((message) => message.visible);
      const first = messages.findIndex(({ id }) => id === this.list.firstElementChild?.dataset.messageId);
      const older = first < 0 ? messages : messages.slice(0, first);
      const cards = [];
      for (const message of older.slice(-size)) cards.push(await Object.assign(message, { logged: true }).renderHTML());
      this.list.prepend(...cards);
      this.#earlier.hidden = older.length <= size;
    });
  }
  /** With `?flat` it waits for the next frame, to lay out once for many cards. A benchmark must pay for each. */
  scrollBottom() {
    const scroll = () => {
      this.#willScroll = false;
      this.scroller.scrollTop = this.scroller.scrollHeight;
    };
    if (!document.documentElement.hasAttribute("data-flat")) return scroll();
    if (!this.#willScroll) requestAnimationFrame(scroll);
    this.#willScroll = true;
  }
  get #isAtBottom() {
    const { scroller } = this;
    return this.#willScroll || scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 8;
  }

  postOne(message, { notify = false } = {}) {
    if (!message.visible) return Promise.resolve();
    this.popout?.postOne(message);
    return this.#enqueue(async () => {
      if (notify && message.sound) sounds.push(message.sound);
      message.logged = true;
      this.list.append(await message.renderHTML());
      this.scrollBottom();
      if (!notify || !this.element.hidden) return;
      this.#notices.append(await message.renderHTML({ canDelete: false }));
      setTimeout(() => cardOf(this.#notices, message.id)?.remove(), NOTICE_LIFETIME);
    });
  }

  /** A message that is not in the log yet is added to it. */
  updateMessage(message) {
    this.popout?.updateMessage(message);
    return this.#enqueue(async () => {
      if (!message.visible) return this.#remove(message.id);
      const wasAtBottom = this.#isAtBottom;
      const html = await message.renderHTML();
      const card = cardOf(this.list, message.id);
      const later = () =>
        [...this.list.children].find(
          ({ dataset }) => game.messages.get(dataset.messageId)?.timestamp > message.timestamp,
        );
      if (card) card.replaceWith(html);
      else this.list.insertBefore(html, later() ?? null);
      message.logged = true;
      cardOf(this.#notices, message.id)?.replaceWith(await message.renderHTML({ canDelete: false }));
      if (wasAtBottom) this.scrollBottom();
    });
  }

  deleteMessage(id) {
    this.popout?.deleteMessage(id);
    return this.#enqueue(() => this.#remove(id));
  }
  #remove(id) {
    for (const list of [this.list, this.#notices]) cardOf(list, id)?.remove();
  }
}

strictInstances(ChatLog);
