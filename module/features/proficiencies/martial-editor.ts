import { matching, nearestTo } from "../../core/abilities/lookup.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { modelsOf, type FieldEditor } from "../../core/documents/item-model.ts";
import { storedNameOf } from "../../core/documents/typed-names.ts";
import { t, translated } from "../../core/text.ts";
import { keyOf, titleOf } from "../../rules/names.ts";
import { ProficiencyModel } from "./item.ts";

export function knownMartial(): Promise<ProficiencyModel[]> {
  return catalogue("proficiency", ({ category }) => category === "martial");
}

/** For the field in which a weapon names its martial proficiency. One that its holder alone has will do. */
export function martialEditor(holder: Actor | null): FieldEditor {
  return {
    hint: t("Item.hint.proficiency"),
    show: (value) => translated("proficiency", titleOf(String(value))),
    read: (typed) => keyOf(storedNameOf("proficiency", typed)),
    async problem(value) {
      const own = modelsOf(ProficiencyModel, holder?.items ?? []).filter(({ category }) => category === "martial");
      const [name, known] = [titleOf(String(value)), [...own, ...(await knownMartial())]];
      if (!name || matching(known, name).length) return "";
      const nearest = nearestTo(
        name,
        known.map(({ label }) => label),
      );
      return nearest ? t("Refusal.DidYouMean", { name, nearest }) : t("Item.notMartial", { name });
    },
  };
}
