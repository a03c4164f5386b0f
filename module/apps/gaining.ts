/** The questions that gaining an Item may raise: its speciality, its cost, and requirements that are not met. */

import { create, nameOf, openSheet } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { systemOf } from "../data/actor.ts";
import { catalogue } from "../data/catalogue.ts";
import { gain, GAINABLE, needsSpeciality, needsStudy, requireNew, unmetFor } from "../data/gaining.ts";
import { isType, type ItemModel } from "../data/items.ts";
import { STUDY_COST } from "../rules/percentile/experience.ts";
import { input, select } from "./fields.ts";
import { ask } from "./prompt.ts";

function asksSpeciality(model: ItemModel): boolean {
  return needsSpeciality(model) || isType("passion", model);
}

function termsOf(actor: Actor, model: ItemModel, speciality: string) {
  const needs = unmetFor(actor, model);
  const values = {
    name: nameOf(actor),
    ability: model.label,
    needs,
    cost: STUDY_COST,
    rolls: systemOf(actor).growth.rolls,
  };
  const label = t(String(model.parent.type) === "passion" ? "Gain.object" : "Gain.speciality");
  const kind = needsStudy(model.parent.type) ? "study" : needs && game.user.isGM ? "override" : undefined;
  return {
    text: kind && t(`Gain.${kind}.text`, values),
    fields: asksSpeciality(model)
      ? [input("text", "speciality", label, speciality, { autofocus: true, hint: model.speciality })]
      : [],
    button: t(kind ? `Gain.${kind}.button` : "Gain.add"),
  };
}

/** Adds a dropped Item at once, unless there is something to ask first. */
export async function offer(actor: Actor, model: ItemModel): Promise<Item | undefined> {
  const { text, fields } = termsOf(actor, model, "");
  if (!text && (!fields.length || model.speciality)) return gain(actor, model);
  ask({
    title: `${nameOf(actor)}: ${model.label}`,
    values: { speciality: model.speciality },
    form: ({ speciality }) => termsOf(actor, model, speciality),
    submit: ({ speciality }) => gain(actor, model, speciality),
  });
  return undefined;
}

/** Picks an Item from those of the world and its compendia, or makes a new one. */
export async function pickToGain(actor: Actor, wanted: string | undefined): Promise<void> {
  const type = GAINABLE.find((known) => known === wanted);
  if (!type) return;
  const models: ItemModel[] = await catalogue(type);
  const label = game.i18n.localize(`TYPES.Item.${type}`);
  const canInvent = !needsStudy(type);
  const chosen = (reference: string) => models.find((model) => model.reference === reference);

  ask({
    title: t("Gain.title", { type: label }),
    values: { item: models[0]?.reference ?? "", speciality: "", name: "" },
    form: ({ item, speciality, name }) => {
      const model = chosen(item);
      const options = models.map(({ reference, label }) => ({ value: reference, label }));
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
      if (model) return gain(actor, model, (asksSpeciality(model) && speciality) || undefined);
      if (!name.trim() || !canInvent) throw new Refusal("NoName");
      requireNew(actor, type, name);
      const [created] = await create("Item", [{ type, name }], actor);
      return openSheet(created);
    },
  });
}
