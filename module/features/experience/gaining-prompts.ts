/** The questions that gaining an Item may raise: its speciality, its cost, and requirements that are not met. */

import { catalogue } from "../../core/documents/catalogue.ts";
import type { ItemModel } from "../../core/documents/item-model.ts";
import { create } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { captioned, t, typeLabel } from "../../core/text.ts";
import { input, select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { gain, gainingOf, identityFor, purseFor, STUDIES } from "./gaining.ts";

function termsOf(actor: Actor, model: ItemModel, speciality: string) {
  const { asks, unmet } = model.gaining ?? {};
  const needs = unmet?.(actor) ?? "";
  const purse = purseFor(model.parent.type);
  const study = purse && STUDIES[purse];
  const { rolls, points } = actor.system.growth;
  const values = { name: nameOf(actor), ability: model.label, needs, cost: study?.cost ?? 0, rolls, points };
  const kind = needs ? game.user.isGM && "override" : study?.kind;
  return {
    text: kind ? t(`Gain.${kind}.text`, values) : "",
    fields: asks ? [input("text", "speciality", t(asks), speciality, { autofocus: true, hint: model.speciality })] : [],
    button: t(kind ? `Gain.${kind}.button` : "Gain.add"),
  };
}

/** Adds a dropped Item at once, unless there is something to ask first. */
export async function offer(actor: Actor, model: ItemModel): Promise<Item | undefined> {
  requireOwner(actor);
  const { text, fields } = termsOf(actor, model, "");
  if (!text && (!fields.length || model.speciality)) return gain(actor, model);
  ask({
    title: captioned(nameOf(actor), model.label),
    values: { speciality: model.speciality },
    form: ({ speciality }) => termsOf(actor, model, speciality),
    submit: ({ speciality }) => gain(actor, model, speciality),
  });
  return undefined;
}

/** Picks an Item from those of the world and its compendia, or makes a new one. */
export async function pickToGain(actor: Actor, type: string): Promise<void> {
  if (!gainingOf(type)) return;
  const models = await catalogue(type);
  const label = typeLabel("Item", type);
  const canInvent = !purseFor(type);
  const options = models.map((model) => ({ value: model.reference, label: model.label }));
  const chosen = (reference: string) => models.find((model) => model.reference === reference);

  ask({
    title: t("Gain.title", { type: label }),
    values: { item: models[0]?.reference ?? "", speciality: "", name: "" },
    form: ({ item, speciality, name }) => {
      const model = chosen(item);
      const picker = {
        ...select("item", label, item, options, canInvent ? t("Gain.own") : undefined),
        autofocus: true,
      };
      const terms = model
        ? termsOf(actor, model, speciality)
        : { fields: [input("text", "name", t("Sheet.name"), name)], button: t("Gain.add") };
      return { ...terms, fields: [picker, ...terms.fields] };
    },
    submit: async ({ item, speciality, name }) => {
      const model = chosen(item);
      if (model) return gain(actor, model, (model.gaining?.asks && speciality) || undefined);
      if (!name.trim() || !canInvent) throw new Refusal("NoName");
      const [created] = await create("Item", [{ type, name, system: identityFor(actor, type, { name }) }], actor);
      return openSheet(created);
    },
  });
}
