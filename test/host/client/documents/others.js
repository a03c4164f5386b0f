import { PERMISSIONS, ROLES } from "../../shared/constants.js";
import { refuse } from "../core/strict.js";
import * as fields from "../data/fields.js";
import { Document } from "./document.js";
import { directoryEntry, flag, id, image, integer, name, text } from "./schema.js";

export class User extends Document {
  static documentName = "User";
  active = false;
  targets = new Set();

  static defineSchema() {
    const hotbar = new fields.ObjectField();
    return { ...super.defineSchema(), name: name(), role: integer(1), color: text(), character: id(), hotbar };
  }
  _initialize(options) {
    super._initialize(options);
    const get = () => game.actors.get(this._source.character) ?? null;
    Object.defineProperty(this, "character", { get, set() {}, configurable: true });
  }

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  isDesignated(condition) {
    return game.users.getDesignatedUser(condition) === this;
  }
  hasRole(role) {
    return this.role >= (ROLES[role] ?? role);
  }
  hasPermission(permission) {
    return this.role >= (PERMISSIONS[permission] ?? refuse(`the permission "${permission}" is unknown.`));
  }
  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro, slot) {
    if (macro !== null && !(macro instanceof Macro)) throw new Error("Invalid Macro provided");
    slot ??= Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !this.hotbar[free]);
    const hotbar = { ...this.hotbar, [slot]: macro?.id };
    return this.update({ hotbar }, { diff: false, recursive: false });
  }
}

export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { ...super.defineSchema(), key: name(), value: text(), user: id() };
  }
  _onCreate(_data, options, userId) {
    const setting = game.settings.settings.get(this.key);
    if (setting && [null, game.userId].includes(this.user))
      setting.onChange?.(game.settings.get(setting.namespace, setting.key), options, userId);
  }
  _onUpdate(...args) {
    this._onCreate(...args);
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...directoryEntry(),
      type: new fields.StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new fields.DocumentIdField({ initial: () => game.userId }),
      img: image("dice-target"),
      scope: text("global"),
      command: text(),
    };
  }
  prepareBaseData() {
    this.author = game.users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this.author === game.user;
  }
  get canExecute() {
    return this.visible && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }
  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You may not run this macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.getSpeaker(scope);
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const { character } = game.user;
    const names = { speaker, actor: token?.actor ?? game.actors.get(speaker.actor), token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...super.defineSchema(), ...directoryEntry() };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: name(),
      type: text("text"),
      sort: integer(0),
      title: new fields.SchemaField({ show: flag(true), level: integer(1) }),
      text: new fields.SchemaField({ content: new fields.HTMLField(), format: integer(1) }),
    };
  }
  get sheet() {
    return this.parent.sheet;
  }
}
