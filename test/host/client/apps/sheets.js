import { OWNERSHIP } from "../../shared/constants.js";
import { track } from "../core/connection.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/strict.js";
import { escapeHTML, expandObject, mergeObject } from "../core/utils.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { TextEditor } from "./text-editor.js";

export function typeLabel(documentName, type) {
  const key = "typeLabels" in CONFIG[documentName] && CONFIG[documentName].typeLabels[type];
  return key && game.i18n.has(key) ? game.i18n.localize(key) : documentName.replace(/\B[A-Z]/g, " $&");
}

export class DocumentSheetConfig {
  static registerSheet({ documentName }, scope, cls, options = {}) {
    if (!(cls.prototype instanceof DocumentSheetV2)) throw new Error(`${scope} registered a sheet that is not one.`);
    CONFIG[documentName].sheetClasses.push({ cls, ...options });
  }
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#submit },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, name, _source } = this.document;
    return `${typeLabel(documentName, _source.type)}: ${name}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return (
      !game.packs.get(this.document.pack)?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender() {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }
  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return Object.assign(await super._prepareContext(options), own);
  }
  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  _onClose() {
    delete this.document.apps[this.id];
  }
  _toggleDisabled(disabled) {
    const controls = this.element.querySelectorAll(".window-content :is(button, input, select, textarea)");
    for (const control of controls) control.disabled = disabled;
  }

  static async #submit(event, form, formData, { updateData, ...options } = {}) {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }
  _processFormData(_, __, formData) {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event, form, formData, updateData) {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes, clean: true });
    return changes;
  }
  async _processSubmitData(_, __, changes, options) {
    await this.document.update(changes, options);
  }

  static async #editImage(_, image) {
    if (image.localName !== "img") throw new Error("The editImage action is available only for IMG elements.");
    const content = `<label>Image path <input type="text" name="path" value="${escapeHTML(image.getAttribute("src"))}"></label>`;
    const answer = await DialogV2.input({ window: { title: "Image Browser" }, content });
    if (!answer) return;
    image.src = answer.path;
    if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}

/** Core binds these as properties, so they are replaced, not doubled, on each render. */
function bindDragAndDrop(sheet) {
  for (const element of sheet.element.querySelectorAll(".draggable")) {
    element.draggable = sheet._canDragStart(".draggable");
    element.ondragstart = element.draggable
      ? (event) => (event.stopPropagation(), void sheet._onDragStart(event))
      : null;
  }
  const canDrop = sheet._canDragDrop();
  sheet.element.ondragover = canDrop ? (event) => (event.preventDefault(), sheet._onDragOver(event)) : null;
  sheet.element.ondrop = canDrop ? (event) => (event.preventDefault(), void sheet._onDrop(event)) : null;
}

async function dropped({ type, ...data }) {
  return type in CONFIG && "documentClass" in CONFIG[type]
    ? track(CONFIG[type].documentClass.fromDropData(data))
    : null;
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }
  async _onRender(context, options) {
    await super._onRender(context, options);
    bindDragAndDrop(this);
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  async _onDragStart(event) {
    const { itemId, effectId } = event.currentTarget.dataset;
    const data = (this.actor.effects.get(effectId) ?? this.actor.items.get(itemId))?.toDragData();
    if (data) event.dataTransfer.setData("text/plain", JSON.stringify(data));
  }
  _onDragOver() {}
  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const document = await dropped(data);
    if (document) await this._onDropDocument(event, document);
  }
  async _onDropDocument(event, document) {
    const handler = `_onDrop${document.documentName}`;
    return handler in this ? this[handler](event, document) : null;
  }
  async _onDropActor() {
    return null;
  }
  async _onDropActiveEffect(_, effect) {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return (await ActiveEffect.create(effect.toObject(), { parent: this.actor })) ?? null;
  }
  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const data = item.inCompendium ? game.items.fromCompendium(item, { keepId }) : item.toObject();
    return (await Item.create(data, { parent: this.actor, keepId })) ?? null;
  }
  _onSortItem(event, item) {
    const target = this.actor.items.get(event.target.closest("[data-item-id]")?.dataset.itemId);
    if (!target || target === item) return undefined;
    return this.actor.updateEmbeddedDocuments("Item", [
      { _id: item.id, sort: target.sort + (item.sort > target.sort ? -1 : 1) },
    ]);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!isV14() || !this.isEditable) return;
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = async (event) => {
      const effect = await dropped(TextEditor.getDragEventData(event));
      if (effect?.documentName !== "ActiveEffect" || effect.parent === this.item) return;
      await ActiveEffect.create(effect.toObject(), { parent: this.item });
    };
  }
}
