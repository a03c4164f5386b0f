import { button, h, optionsHTML } from "../core/dom.js";
import { isV14 } from "../core/strict.js";
import { CHANGE_TYPES } from "../documents/effect.js";
import { DocumentSheetV2 } from "./sheets.js";
import { TextEditor } from "./text-editor.js";

class CoreSheet extends DocumentSheetV2 {
  _replaceHTML(children, content) {
    content.replaceChildren(...children.flat());
  }
}

export class JournalEntrySheet extends CoreSheet {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    position: { width: 640, height: 620 },
    window: { resizable: true },
  };

  async _renderHTML() {
    const render = async ({ name, text }) => {
      const html = await TextEditor.enrichHTML(text.content, { secrets: this.document.isOwner });
      return h(
        "article",
        { class: "journal-entry-page" },
        h("h2", {}, name),
        h("div", { class: "journal-page-content", html }),
      );
    };
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    return [h("div", { class: "scrollable", tabindex: 0 }, await Promise.all(pages.map(render)))];
  }
  _toggleDisabled() {}
}

export class ActiveEffectConfig extends CoreSheet {
  static DEFAULT_OPTIONS = {
    position: { width: 560 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  async _renderHTML({ source }) {
    const path = isV14() ? "system.changes" : "changes";
    const row = (change, index) => {
      const types = Object.fromEntries(CHANGE_TYPES.map((type, mode) => [isV14() ? type : mode, type]));
      const named = (key, label) => ({ name: `${path}.${index}.${key}`, "aria-label": `${label} ${index + 1}` });
      const kind = isV14() ? "type" : "mode";
      return h(
        "div",
        { class: "form-fields" },
        h("input", { ...named("key", "Attribute key"), type: "text", value: change.key }),
        h("select", { ...named(kind, "Change mode"), html: optionsHTML(types, change[kind] ?? (isV14() ? "add" : 2)) }),
        h("input", { ...named("value", "Effect value"), type: "text", value: change.value }),
      );
    };
    const rows = h("div", { class: "standard-form" }, (source.changes ?? source.system.changes).map(row));
    return [
      h("label", {}, "Name", h("input", { type: "text", name: "name", value: source.name })),
      h("label", {}, h("input", { type: "checkbox", name: "disabled", checked: source.disabled }), " Effect suspended"),
      rows,
      button("Add change", () => rows.append(row({}, rows.childElementCount))),
      h("button", { type: "submit" }, "Submit Changes"),
    ];
  }
}
