import { saved } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { attributes, DEFAULT_ATTRIBUTES, type Attribute } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { keyOf } from "../rules/names.ts";
import type { Actions } from "./application.ts";
import { input } from "./fields.ts";
import { KnackWindow } from "./window.ts";

/** An attribute keeps its key when it is renamed, so scores, proficiencies and effects follow it. */
export class AttributeEditor extends KnackWindow<{ rows: Attribute[] }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 380 },
    window: { title: "KNACK.Setting.attributes.name", icon: "fa-solid fa-list" },
  };

  protected readonly template = "windows/attributes";
  protected values = { rows: attributes() };

  protected override actions: Actions = {
    add: async () => {
      const index = this.values.rows.push({ key: "", label: "" }) - 1;
      await this.render();
      this.element.querySelector<HTMLElement>(`[name="rows.${index}.label"]`)?.focus();
    },
    remove: ({ index }) => {
      this.values.rows.splice(Number(index), 1);
      return this.render();
    },
  };

  protected view() {
    const field = (label: string, index: number) =>
      input("text", `rows.${index}.label`, t("Setting.attributes.row", { number: index + 1 }), label);
    return { rows: this.values.rows.map(({ label }, index) => ({ label, field: field(label, index) })) };
  }

  protected override async submitted(): Promise<void> {
    const seen = new Set<string>();
    const rows = this.values.rows
      .filter(({ key, label }) => key || label.trim())
      .map(({ key: old, label }) => {
        const name = keyOf(label);
        const key = old || name;
        if (!name || name === "none") throw new Refusal("NoName");
        if (seen.has(key) || seen.has(name)) throw new Refusal("AttributeTwice", { name: label });
        seen.add(key).add(name);
        const isDefault = DEFAULT_ATTRIBUTES.includes(key) && label === t(`Attribute.${key}`);
        return { key, label: isDefault ? "" : label };
      });
    await saved(game.settings.set("knack", "attributes", rows));
    await this.close({ animate: false });
  }
}
