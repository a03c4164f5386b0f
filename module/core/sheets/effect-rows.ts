/** The effects on an actor or an Item, and what each does. */

import { changesOf, isAddition, type Change } from "../../foundry/versions.ts";
import { keyOf, titleOf } from "../../rules/names.ts";
import { addressOf } from "../abilities/ability.ts";
import { MODIFIER_KINDS, modifierKey } from "../abilities/modifiers.ts";
import { isKnackActor } from "../documents/actors.ts";
import { effectsOn, isOnIdleItem } from "../documents/effect.ts";
import { shownName } from "../documents/shipped.ts";
import { features, ruleSets } from "../features.ts";
import { signed, t } from "../text.ts";

/** The names of whatever a change can aim at or name. */
function labelsFor(document: Actor | Item): Map<string, string> {
  const actor = document instanceof Actor ? document : document.actor;
  const abilities = isKnackActor(actor) ? actor.system.abilities.toReversed() : [];
  const options = ruleSets().flatMap(({ abilities: { effects } }) => [...effects.groups(), ...effects.scores()]);
  options.push(
    ...features().flatMap(({ effectTargets }) => effectTargets?.(isKnackActor(actor) ? actor : undefined) ?? []),
  );
  return new Map([
    ...abilities.flatMap((own) => [own.reference, addressOf(own)].map((name) => [name, own.label] as const)),
    ...options.map(({ value, label }) => [value, label] as const),
  ]);
}

function summaryOf(change: Change, labels: ReadonlyMap<string, string>): string {
  const name = (key: string) => labels.get(key) ?? titleOf(key.replace(/^\w+\//, ""));
  const value = String(change.value).trim();
  const amount = Number.isFinite(Number(value)) ? signed(Number(value)) : value;
  const kind = MODIFIER_KINDS.find((known) => change.key.startsWith(modifierKey(known, "")));
  if (!kind) {
    const target = labels.get(change.key) ?? change.key;
    return isAddition(change) ? t("Effect.says.bonus", { target, amount }) : t("Effect.says.other", { target, value });
  }
  const squeezed = (text: string) => keyOf(text).replaceAll("-", "");
  const grades = ruleSets().flatMap(({ abilities }) => abilities.effects.grades?.() ?? []);
  const grade = grades.find((option) => squeezed(option.value) === squeezed(value))?.label ?? value;
  const target = name(change.key.slice(modifierKey(kind, "").length));
  return t(`Effect.says.${kind}`, { target, amount, grade, cap: name(value) });
}

export function effectRows(document: Actor | Item) {
  const labels = labelsFor(document);
  return effectsOn(document).map((effect) => {
    const { uuid, disabled, parent, statuses } = effect;
    const ofStatuses = [...statuses].flatMap((id) => features().flatMap(({ sheet }) => sheet?.statusText?.(id) ?? []));
    const changes = changesOf(effect).filter(({ key }) => key);
    const idle = isOnIdleItem(effect) ? [t("Effect.idle")] : [];
    return {
      uuid,
      name: shownName(effect),
      isOn: !disabled,
      source: parent && parent !== document ? shownName(parent) : "",
      does: [...ofStatuses, ...changes.map((change) => summaryOf(change, labels)), ...idle],
    };
  });
}
