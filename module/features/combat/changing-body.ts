/** Giving an actor another body. The wounds of the last are kept for its return. */

import { catalogue, copyOf } from "../../core/documents/catalogue.ts";
import { create } from "../../core/documents/writes.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { t, typeLabel } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { HUMANOID } from "../../rules/combat/body.ts";
import { hasHealth, healthFor, planOf, setHealth } from "../body/index.ts";
import { take } from "./taking.ts";

/** A humanoid has no Item for its body until someone wants to change it. */
export async function editBody(actor: Actor): Promise<void> {
  const shipped = (await catalogue("body")).find(({ key }) => key === "humanoid");
  const data = shipped
    ? copyOf(shipped.parent)
    : { name: t("Body.humanoid"), type: "body", system: { locations: HUMANOID } };
  const item = planOf(actor)?.parent ?? (await create("Item", [data], actor))[0];
  await setHealth(actor, false);
  openSheet(item);
}

/** No reference of an Item has a space in it. */
const OTHER_KIND = "other kind";

/** Offers the other kind of body, which keeps the actor's own plan, and then the plans of the compendia. */
export async function changeBodyOf(actor: Actor): Promise<void> {
  const known = await catalogue("body");
  const isHealth = hasHealth(actor);
  const other = isHealth ? t("Body.ownPlan", { name: planOf(actor)?.label ?? t("Body.humanoid") }) : t("Body.health");
  const options = [
    ...(healthFor(actor) ? [{ value: OTHER_KIND, label: other }] : []),
    ...known.map(({ reference, label }) => ({ value: reference, label })),
  ];
  const name = typeLabel("Item", "body");
  ask({
    title: t("Fight.changeBody"),
    values: { choice: "" },
    form: ({ choice }) => ({
      fields: [{ ...select("choice", name, choice, options, t("Fight.blank")), autofocus: true }],
      button: t("Fight.changeBody"),
    }),
    submit({ choice }) {
      if (choice === OTHER_KIND) return setHealth(actor, !isHealth);
      const model = known.find(({ reference }) => reference === choice);
      return model ? take(actor, model) : editBody(actor);
    },
  });
}
