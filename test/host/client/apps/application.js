import { isPlain } from "../../shared/objects.js";
import { track } from "../core/connection.js";
import { h } from "../core/dom.js";
import { Hooks } from "../core/hooks.js";
import { isV14, refuse, strictInstances } from "../core/strict.js";
import { deepClone, escapeHTML } from "../core/utils.js";
import { DETACHING, release, relocate } from "./detached.js";
import { FormDataExtended } from "./forms.js";
import { buildFrame, controlEntry, mount, place } from "./frame.js";

export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const OLD_CLASSES = ["Application", "FormApplication", "DocumentSheet", "ActorSheet", "ItemSheet", "Dialog"];
let lastId = 0;
let topmost = 100;

function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlain(value) && isPlain(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #id;
  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial ?? null]),
  );

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let cls = this; cls !== EventTarget; cls = Object.getPrototypeOf(cls)) yield cls;
  }

  _initializeApplicationOptions(options) {
    const classes = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...classes.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return Object.assign(merged, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.#id;
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get classList() {
    return this.#element?.classList;
  }
  get window() {
    return this.#window;
  }
  get form() {
    return [this.#element, this.#window.content].find((element) => element?.localName === "form") ?? null;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get minimized() {
    return false;
  }

  /** Renders and closes take turns, so one that awaits another from inside waits for ever, as in Foundry. */
  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return track(done);
  }

  render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = this.#state <= STATES.NONE);
    if (isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn(escapeHTML(error.message));
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    } catch (error) {
      this.#state = isFirstRender ? STATES.ERROR : before;
      throw error;
    }
    if (isFirstRender) {
      // A second window with the same id takes the place of the first.
      const rival = instances.get(this.id);
      if (rival) rival._removeElement(rival.element);
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    if (isV14()) relocate(this, options.window);
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #announce(event, ...args) {
    const clash = [...this.constructor.inheritanceChain()].find(({ name }) => OLD_CLASSES.includes(name));
    if (clash) refuse(`a class named ${clash.name} fires the hooks of Foundry's old windows, which expect jQuery.`);
    this.dispatchEvent(new Event(event));
    for (const { name } of this.constructor.inheritanceChain())
      if (/^[A-Z_]/.test(name)) Hooks.callAll(event + name, this, ...args);
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this._tearDown(options);
      if (isV14()) release(this);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  _canRender() {}
  /** The title is read on the first render only, unless a render is given a new one. */
  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame)
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
  }
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}

  async _renderFrame() {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.options.tag === "form") element.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }
  _getHeaderControls() {
    return [...this.options.window.controls];
  }
  _updateFrame({ window = {}, isFirstRender }) {
    if ("title" in window) this.#window.title.textContent = window.title;
    if ("icon" in window) this.#window.icon.className = `window-icon ${window.icon || "hidden"}`;
    if (!isFirstRender && !window.controls) return;
    const isShown = ({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible);
    const entries = this._getHeaderControls().filter(isShown).map(controlEntry);
    this.#window.controlsDropdown.replaceChildren(...entries);
    this.#window.controls.hidden = !entries.length;
  }
  _insertElement(element) {
    mount(element);
  }
  _removeElement(element) {
    (element.closest(".window-shell") ?? element).remove();
  }
  _tearDown() {
    this._removeElement(this.#element);
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#element = null;
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.hasFrame && this.#element?.isConnected) place(this.#element, this.position);
    return this.position;
  }
  bringToFront() {
    if (!this.hasFrame) return;
    this.#element.parentElement.style.zIndex = this.position.zIndex = ++topmost;
    ui.activeWindow = this;
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }
  _prepareTabs(group) {
    const { tabs, initial = null, labelPrefix } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    const prepare = ({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      if (labelPrefix) tab.label ??= `${labelPrefix}.${id}`;
      return [id, { ...tab, id, group, active, cssClass: [cssClass, active && "active"].filter(Boolean).join(" ") }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }
  changeTab(tab, group, { force = false } = {}) {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    const all = (selector) => [...this.#element.querySelectorAll(`${selector}[data-group="${group}"]`)];
    const links = all(".tabs > ");
    if (!links.some((link) => link.dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of [...links, ...all(".tab")]) element.classList.toggle("active", element.dataset.tab === tab);
    // Foundry marks a tab button as pressed, whatever role it has been given.
    for (const link of links) if (link.localName === "button") link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }
  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    if (event.button === 0) this.changeTab(tab, group, { event });
  }

  _attachFrameListeners() {
    this.#element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }
  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    const { controlsDropdown } = this.#window;
    if (controlsDropdown) controlsDropdown.hidden = action !== "toggleControls" || !controlsDropdown.hidden;
    if (action === "close") return this.close();
    if (action === "tab") return this._onClickTab(event);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }
  _onClickAction() {}

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(escapeHTML(error.message));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(options) {
    return this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }
}

strictInstances(ApplicationV2, Object.keys(DETACHING));
