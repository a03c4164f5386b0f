import { fieldGroup } from "../apps/inputs.js";
import { button, h } from "../core/dom.js";
import { BooleanField, DataField, NumberField, StringField } from "../data/fields.js";
import { SidebarTab } from "./directories.js";

const say = (key) => game.i18n.localize(key ?? "");

function settingGroup({ id, namespace, key, name, hint, type, choices, requiresReload }) {
  const Field = { Boolean: BooleanField, Number: NumberField }[type?.name] ?? StringField;
  const field = type instanceof DataField ? type : new Field({ required: true, choices });
  const value = game.settings.get(namespace, key);
  const config = {
    name: id,
    rootId: "setting",
    label: name ?? field.label,
    hint: hint ?? field.hint,
    value,
    localize: true,
  };
  const group = fieldGroup(field, config);
  group.addEventListener("change", async ({ target }) => {
    await game.settings.set(namespace, key, field.clean(target.type === "checkbox" ? target.checked : target.value));
    if (requiresReload) ui.notifications.info("Reload the page to apply this setting.");
  });
  return group;
}

function menuGroup({ name, label, hint, type }) {
  const open = button(say(label), () => new type().render({ force: true }));
  return h("div", { class: "form-group" }, h("strong", {}, say(name)), open, h("p", { class: "hint" }, say(hint)));
}

/** Each setting is saved as it is changed. */
export class Settings extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "settings", classes: ["standard-form"] };

  async _renderHTML() {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (mayModify || scope !== "world"),
    );
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => mayModify || !restricted);
    return [menus.map(menuGroup), settings.map(settingGroup)];
  }
}
