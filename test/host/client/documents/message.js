import { TextEditor } from "../apps/text-editor.js";
import { h, iconButton } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { Roll } from "../core/roll.js";
import { OLD_MODES } from "../core/settings.js";
import { deprecated, isV14, refuse } from "../core/strict.js";
import { escapeHTML } from "../core/utils.js";
import * as fields from "../data/fields.js";
import { Document } from "./document.js";
import { flag, id, integer } from "./schema.js";

class RollField extends fields.StringField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  _validateType(value) {
    if (!JSON.parse(value).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }
}

const modeFromOld = (old) => Object.keys(OLD_MODES).find((mode) => OLD_MODES[mode] === old);

function applyMode(data, mode, given) {
  if (!["public", "gm", "blind", "self", "ic"].includes(mode)) refuse(`"${given}" is not a mode of this version.`);
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.user.id];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  return Object.assign(data, { blind: mode === "blind" });
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  logged = false;

  static defineSchema() {
    return {
      ...super.defineSchema(),
      author: new fields.DocumentIdField({ initial: () => game.userId }),
      timestamp: integer(() => Date.now()),
      style: integer(0),
      title: new fields.StringField(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      whisper: new fields.ArrayField(id()),
      blind: flag(),
      rolls: new fields.ArrayField(new RollField()),
      sound: new fields.FilePathField({ categories: ["AUDIO"] }),
    };
  }
  _initialize(options) {
    super._initialize({ prepare: false });
    this.author = game.users.get(this._source.author) ?? null;
    if (options?.prepare !== false) this._safePrepareData();
  }
  /** Until this runs, and so while the subtype prepares, `rolls` holds JSON text. */
  prepareDerivedData() {
    this.rolls = this._source.rolls.flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }
  get isContentVisible() {
    if (!this.isRoll && !isV14()) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  getUserLevel(user = game.user) {
    return user === this.author ? 3 : 0;
  }
  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  /** Nothing is rendered and nothing is hidden. */
  export() {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent.trim();
    const lines = [text, ...this.rolls.map(({ formula, total }) => `${formula} = ${total}`)];
    return [`[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`, ...lines.filter(Boolean)].join("\n");
  }

  static applyRollMode(data, mode) {
    if (isV14()) deprecated("ChatMessage.applyRollMode", "applyMode");
    return applyMode(data, modeFromOld(mode === "roll" ? game.settings.get("core", "rollMode") : mode), mode);
  }
  static get applyMode() {
    if (!isV14()) return undefined;
    return (data, mode = game.settings.get("core", "messageMode")) => applyMode(data, mode, mode);
  }
  static getWhisperRecipients(name) {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter((user) => user.isGM);
    return name === "players" ? game.users.players : game.users.filter((user) => user.name === name);
  }

  /** An actor is given the first of its tokens on the scene; with no actor, the controlled token speaks. */
  static getSpeaker({ actor, token, alias } = {}) {
    if (token && "document" in token) token = token.document;
    token ??= actor ? (actor.token ?? actor.getActiveTokens(true, true)[0]) : canvas.tokens?.controlled[0]?.document;
    actor = token?.actor ?? actor ?? game.user.character;
    const scene = token?.parent ?? canvas.scene;
    alias ??= token?.name ?? actor?.name ?? game.user.name;
    return { scene: scene?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }
  static getSpeakerActor(speaker) {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    if (isV14() && options.rollMode) deprecated("the rollMode option", "messageMode");
    const mode = isV14() ? options.messageMode : this.isRoll && options.rollMode;
    if (mode) this.updateSource(ChatMessage[isV14() ? "applyMode" : "applyRollMode"]({ whisper: this.whisper }, mode));
  }
  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat.postOne(this, { notify: true });
  }
  _onUpdate(...args) {
    super._onUpdate(...args);
    ui.chat.updateMessage(this);
  }
  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat.deleteMessage(this.id);
  }

  async renderHTML({ canDelete = this.isOwner, ...options } = {}) {
    if (this.system.renderHTML) {
      const html = await this.system.renderHTML({ canDelete, ...options });
      Hooks.callAll("renderChatMessageHTML", this, html, undefined);
      return html;
    }
    const context = { message: this.toObject(), user: game.user, author: this.author, alias: this.alias, canDelete };
    await this.#prepareContent(context);
    const html = this.#frame(context);
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  async #prepareContent(context) {
    const { message } = context;
    const rolls = async (isPrivate) =>
      (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate, message: this })))).join("");
    if (this.isContentVisible) {
      const rollData = this.content.includes("[[") ? this.getRollData() : {};
      message.content = await TextEditor.enrichHTML(this.content, { rollData });
      if (this.isRoll && !h("div", { html: message.content }).childElementCount) message.content = await rolls(false);
    } else {
      context.alias = this.author?.name;
      message.flavor = `${escapeHTML(context.alias)} privately rolled some dice`;
      message.content = (isV14() && (await this.system._getHiddenContent?.())) || (await rolls(true));
    }
  }

  #frame({ message, alias, canDelete }) {
    const isWhisper = this.whisper.length > 0;
    const classes = ["chat-message message flexcol", isWhisper && "whisper", this.blind && "blind"];
    const recipients = this.whisper.map((key) => game.users.get(key)?.name).join(", ");
    const reveal = () => this.update({ whisper: [], blind: false });
    const header = h(
      "header",
      { class: "message-header flexrow" },
      h("strong", { class: "message-sender" }, alias),
      h(
        "span",
        { class: "message-metadata" },
        isWhisper && game.user.isGM && this.isContentVisible && iconButton("eye", "Reveal to everyone", reveal),
        canDelete && iconButton("trash", "Delete message", () => this.delete(), { class: "icon message-delete" }),
      ),
      isWhisper && !this.isRoll && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      message.flavor ? h("span", { class: "flavor-text", html: message.flavor }) : null,
    );
    const content = h("div", { class: "message-content", html: message.content });
    return h("li", { class: classes.filter(Boolean).join(" "), "data-message-id": this.id }, header, content);
  }
}
