import { h } from "../core/dom.js";
import { refuse } from "../core/strict.js";
import { cleanHTML, mergeObject } from "../core/utils.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./forms.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    const { content = "", buttons } = options;
    if (!buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    if (typeof content !== "string" && (content.localName !== "div" || content.attributes.length)) {
      throw new Error("config.content must be a string, or a div element with no attributes");
    }
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    if (/<form[\s>]/i.test(options.content)) refuse("a dialog's content puts a form inside a form.");
    return { ...options, buttons: Object.fromEntries(buttons.map((button) => [button.action, button])) };
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const usual = buttons.find((button) => button.default) ?? buttons[0];
    const render = (button) => {
      const { action, label, icon, type = "submit", disabled } = button;
      const attributes = { type, disabled, class: button.class, "data-action": action, autofocus: button === usual };
      return h(
        "button",
        attributes,
        icon ? h("i", { class: icon, "aria-hidden": "true" }) : null,
        game.i18n.localize(label),
      );
    };
    return h(
      "form",
      { class: "dialog-form standard-form", onsubmit: (event) => this._onSubmit(event.submitter, event) },
      h("div", { class: "dialog-content standard-form", html: this.options.content }),
      h("footer", { class: "form-footer" }, buttons.map(render)),
    );
  }
  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }
  _insertElement(element) {
    super._insertElement(element);
    element.show();
  }
  async _onFirstRender() {
    this.element.querySelector("[autofocus]")?.focus();
  }

  /** A click is handled before the browser would submit, so `required` and the like do not stop it. */
  _onClickAction(event, target) {
    if (event.button === 0 && target.dataset.action in this.options.buttons) this._onSubmit(target, event);
  }
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(close?.(event, dialog) ?? null);
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.render({ force: true });
    });
  }
  static prompt({ ok, buttons = [], ...config } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...mergeObject({ position: { width: 400 } }, config), buttons: [confirm, ...buttons] });
  }
  static input({ ok, ...config } = {}) {
    return this.prompt({ ...config, ok: { callback: (_, button) => new FormDataExtended(button.form).object, ...ok } });
  }
  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...mergeObject({ position: { width: 400 } }, config), buttons: [...answers, ...buttons] });
  }
}
