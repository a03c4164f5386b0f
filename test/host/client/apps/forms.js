import { h, iconButton } from "../core/dom.js";
import { isV14 } from "../core/strict.js";

function readField(field) {
  if (field.type === "checkbox")
    return field.hasAttribute("value") ? (field.checked ? field.value : null) : field.checked;
  if (field.type === "select-multiple") return [...field.selectedOptions].map(({ value }) => value);
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  if (type === "Boolean") return field.value === "true";
  return type === "JSON" ? JSON.parse(field.value) : field.value;
}

export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const isRead = (field) =>
      field.name &&
      field.localName !== "button" &&
      (disabled || !field.matches(":disabled")) &&
      (readonly || !field.readOnly);
    const fields = [...form.elements].filter(isRead);
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const values = group.filter((field) => field.type !== "radio" || field.checked).map(readField);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.object[image.dataset.edit] = image.getAttribute("src");
    for (const [name, value] of Object.entries(this.object)) this.set(name, value);
  }
}

/**
 * A plain rich-text box. It shows its enriched children, and `value` is raw HTML with whatever has been typed so far.
 * Only saving reports a change, so text that is unsaved when it leaves the page is lost.
 */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #value;
  #editor;
  #enriched = [];
  #home;

  get name() {
    return this.getAttribute("name");
  }
  get form() {
    return this.#internals.form;
  }
  get value() {
    return this.#editor?.innerHTML ?? this.#value;
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }
  get open() {
    return Boolean(this.#editor);
  }
  set open(open) {
    if (open === this.open || !this.hasAttribute("toggled")) return;
    if (open) this.#edit();
    else this.#save();
  }
  get save() {
    return isV14() ? this.#save : undefined;
  }
  get isDirty() {
    return isV14() ? () => this.value !== this.#value : undefined;
  }

  connectedCallback() {
    // Foundry's editor is destroyed when it leaves the page, and doubles its menu when it returns.
    if (this.open && this.#home === this.ownerDocument)
      console.error("Stand-in: an open editor was moved in the page.");
    this.#home = this.ownerDocument;
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.classList.add("editor", "prosemirror");
    if (this.hasAttribute("toggled")) this.#show([...this.childNodes]);
    else this.#edit();
  }

  #show(content) {
    this.#editor = undefined;
    this.#enriched = content;
    this.classList.add("inactive");
    const toggle = iconButton("pen-to-square", "Edit text", () => this.#edit().focus(), { class: "icon toggle" });
    this.replaceChildren(h("div", { class: "editor-content" }, content), toggle);
  }

  #edit() {
    this.classList.remove("inactive");
    const attributes = {
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": "Rich text",
      contenteditable: "true",
    };
    this.#editor = h("div", { ...attributes, class: "editor-content", html: this.#value });
    this.replaceChildren(
      this.#editor,
      iconButton("floppy-disk", "Save text", () => this.#save(), { class: "icon toggle" }),
    );
    this.dispatchEvent(new Event("open", { bubbles: true }));
    return this.#editor;
  }

  #save() {
    if (!this.open || !this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const isChanged = this.value !== this.#value;
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#show(isChanged ? [...this.#editor.childNodes] : this.#enriched);
    if (isChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("prose-mirror", ProseMirror);
