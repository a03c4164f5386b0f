import { saved } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { changeSetting, setting } from "../../core/settings.ts";
import { t } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { input } from "../../core/windows/fields.ts";
import { KnackWindow } from "../../core/windows/window.ts";
import { freeKey, keyOf } from "../../rules/names.ts";
import { attributes, DEFAULT_ATTRIBUTES, labelled, type Attribute, type StoredAttribute } from "./attributes.ts";

function stored({ key, label }: Attribute): StoredAttribute {
  const isDefault = DEFAULT_ATTRIBUTES.includes(key) && label === t(`Attribute.${key}`);
  return { key, label: isDefault ? "" : label };
}

/** One that is added takes the key of the one that was removed under its name, and with it everyone's score. */
function listFrom(rows: readonly Attribute[], dropped: readonly Attribute[]): StoredAttribute[] {
  const removed = new Map([...setting("attributes"), ...dropped.map(stored)].map((row) => [row.key, row]));
  for (const { key } of rows) removed.delete(key);
  const formerly = (label: string) => [...removed.values()].find((row) => keyOf(labelled(row).label) === keyOf(label));
  const taken = new Set(["none", ...rows.map(({ key, label }) => key || formerly(label)?.key)]);
  const names = new Set<string>();

  const listed = rows.map(({ key: old, label }) => {
    const name = keyOf(label);
    if (!name) throw new Refusal("NoName");
    if (names.has(name)) throw new Refusal("AttributeTwice", { name: label });
    names.add(name);
    const key = old || formerly(label)?.key || freeKey(name, (free) => taken.has(free));
    taken.add(key);
    removed.delete(key);
    return stored({ key, label });
  });
  return [...listed, ...[...removed.values()].map((row) => ({ ...row, removed: true }))];
}

/** An attribute keeps its key when it is renamed, so scores, proficiencies and effects follow it. */
export class AttributeEditor extends KnackWindow<{ rows: Attribute[] }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 380 },
    window: { title: "KNACK.Setting.attributes.name", icon: "fa-solid fa-list" },
  };

  protected readonly template = "proficiencies/attributes";
  protected values = { rows: attributes() };
  /** Removed since the window opened, under the names that they had by then. */
  readonly #dropped: Attribute[] = [];

  protected override actions: Actions = {
    add: async () => {
      const index = this.values.rows.push({ key: "", label: "" }) - 1;
      await this.render();
      this.element.querySelector<HTMLElement>(`[name="rows.${index}.label"]`)?.focus();
    },
    remove: ({ index }) => {
      this.#dropped.push(...this.values.rows.splice(Number(index), 1).filter(({ key, label }) => key && label.trim()));
      return this.render();
    },
  };

  protected view() {
    const field = (label: string, index: number) =>
      input("text", `rows.${index}.label`, t("Setting.attributes.row", { number: index + 1 }), label);
    return { rows: this.values.rows.map(({ label }, index) => ({ label, field: field(label, index) })) };
  }

  protected override async submitted(): Promise<void> {
    const rows = this.values.rows.filter(({ key, label }) => key || label.trim());
    await saved(changeSetting("attributes", listFrom(rows, this.#dropped)));
    await this.close({ animate: false });
  }
}
