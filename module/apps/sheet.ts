/** What the Actor sheets and the Item sheets share. */

import { openSheet, saved, update } from "../foundry/documents.ts";
import { closest } from "../foundry/dom.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { levelFrom } from "../data/checks.ts";
import type { Actions, Change } from "./application.ts";
import { makeEffect } from "./effect-maker.ts";
import { numberIn } from "./fields.ts";

/** Core saves a new portrait by submitting the form, and nothing else is saved that way. */
export async function savePortrait(document: Actor | Item, element: HTMLElement): Promise<void> {
  const image = element.querySelector<HTMLImageElement>("img[data-edit]");
  const shown = image?.getAttribute("src");
  if (!image || !shown || shown === document.img) return;
  await update(document, { img: shown });
}

/** What was typed, as the schema wants it. */
export function storedValue({ name, value, control }: Change): unknown {
  if (name === "name" && !control.value.trim()) throw new Refusal("NoName");
  if (name.endsWith(".level")) return levelFrom(control.value);
  if (control.type !== "number") return value;
  const { min, max } = control.dataset;
  return numberIn(control, Number(min ?? 0), Number(max));
}

export async function editorOf(document: Actor | Item, field: "description" | "notes") {
  const value = String(foundry.utils.getProperty(document._source, `system.${field}`));
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  const html = value && (await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options));
  return { name: `system.${field}`, label: t(`Sheet.${field}`), value, html };
}

function effectsOn(document: Actor | Item): ActiveEffect[] {
  return document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
}

export function effectRows(document: Actor | Item) {
  return effectsOn(document).map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img,
    isOn: !disabled,
    source: parent === document ? "" : parent?.name,
  }));
}

export function sharedActions(document: () => Actor | Item): Actions {
  const effect = ({ key }: DOMStringMap) => effectsOn(document()).find(({ uuid }) => uuid === key);
  return {
    // Core opens its picker for a click on the image itself, which a keyboard cannot reach.
    portrait: (_, event) => closest(event, "button")?.querySelector("img")?.click(),
    addEffect: () => makeEffect(document()),
    editEffect: (data) => openSheet(effect(data)),
    deleteEffect: (data) => saved(Promise.resolve(effect(data)?.deleteDialog())),
    toggleEffect: (data) => {
      const found = effect(data);
      return found && update(found, { disabled: !found.disabled });
    },
  };
}
