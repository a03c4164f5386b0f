import { h } from "../core/dom.js";
import { refuse } from "../core/strict.js";
import { deepClone } from "../core/utils.js";
import { loadTemplates, renderTemplate } from "./handlebars.js";

const within = (root, selector) => (selector === "" ? root : root.querySelector(selector));

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors;
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }
    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }
    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id] ?? refuse(`the part "${id}" is unknown.`));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }
    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const { template, classes = [], root } = this.#descriptors[id];
        const html = await renderTemplate(template, await this._preparePartContext(id, context, options));
        if (this.form && /<form[\s>]/i.test(html)) refuse(`the part "${id}" puts a form inside a form.`);
        const holder = h("div", { html });
        if (!root && holder.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = (rendered[id] = root ? holder : holder.firstElementChild);
        element.dataset.applicationPart = id;
        element.classList.add(...classes);
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = this.#parts[id];
        const element = root ? content : fresh;
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus is found again only by `id` or `name`. The caret, and anything typed but not yet saved, are lost. */
    _preSyncPartState(partId, _, prior, state) {
      const focus = prior.querySelector(":focus");
      if (focus?.id) state.focus = `#${CSS.escape(focus.id)}`;
      else if (focus?.name) state.focus = `${focus.localName}[name="${focus.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const element = within(prior, selector);
        return element ? [[selector, element.scrollTop, element.scrollLeft]] : [];
      });
    }
    _syncPartState(_, element, __, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions) within(element, selector)?.scrollTo(left, top);
    }
    _attachPartListeners() {}

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
