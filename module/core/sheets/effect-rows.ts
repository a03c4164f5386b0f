/** The effects on an actor or an Item, and what each does. */

import { changesOf, isAddition, type Change } from "../../foundry/versions.ts";
import { titleOf } from "../../rules/names.ts";
import { addressOf } from "../abilities/ability.ts";
import { squeezed } from "../abilities/lookup.ts";
import { MODIFIER_KINDS, modifierKey } from "../abilities/modifiers.ts";
import { isKnackActor } from "../documents/actors.ts";
import { effectsOn, isOnIdleItem } from "../documents/effect.ts";
import { shownName } from "../documents/shipped.ts";
import { features, inPlay, ruleSets, ruleSetsInPlay, type EffectTarget } from "../features.ts";
import { signed, t } from "../text.ts";

/** Whatever a change can aim at or name. Of two with one name, one that is in use counts. */
function targetsFor(document: Actor | Item): Map<string, EffectTarget> {
  const owner = document instanceof Actor ? document : document.actor;
  const actor = isKnackActor(owner) ? owner : undefined;
  const abilities = (actor?.system.abilities.toReversed() ?? []).flatMap((own) =>
    [own.reference, addressOf(own)].map((value) => ({ value, label: own.label, isHidden: !inPlay(own.ruleSet) })),
  );
  const groups = ruleSets().flatMap((rules) => {
    const { effects } = rules.abilities;
    return [...effects.groups(), ...effects.scores()].map((option) => ({ ...option, isHidden: !inPlay(rules) }));
  });
  const all = [...abilities, ...groups, ...features().flatMap(({ effectTargets }) => effectTargets?.(actor) ?? [])];
  return new Map([...all, ...all.filter(({ isHidden }) => !isHidden)].map((target) => [target.value, target]));
}

function aimOf({ key }: Change) {
  const kind = MODIFIER_KINDS.find((known) => key.startsWith(modifierKey(known, "")));
  return { kind, target: kind ? key.slice(modifierKey(kind, "").length) : key };
}

/** A change that only a hidden rule set would read goes unsaid. */
function isShown(change: Change, targets: ReadonlyMap<string, EffectTarget>): boolean {
  const { kind, target } = aimOf(change);
  const isRead = !kind || ruleSetsInPlay().some(({ abilities }) => abilities.effects.kinds.includes(kind));
  const isForHidden = ruleSets().some((rules) => !inPlay(rules) && target.startsWith(`${rules.key}/`));
  return !!change.key && isRead && !isForHidden && !targets.get(target)?.isHidden;
}

function summaryOf(change: Change, targets: ReadonlyMap<string, EffectTarget>): string {
  const name = (key: string) => targets.get(key)?.label ?? titleOf(key.replace(/^\w+\//, ""));
  const value = String(change.value).trim();
  const amount = Number.isFinite(Number(value)) ? signed(Number(value)) : value;
  const { kind, target: aim } = aimOf(change);
  if (!kind) {
    const target = targets.get(aim)?.label ?? aim;
    return isAddition(change) ? t("Effect.says.bonus", { target, amount }) : t("Effect.says.other", { target, value });
  }
  const grades = ruleSets().flatMap(({ abilities }) => abilities.effects.grades?.() ?? []);
  const grade = grades.find((option) => squeezed(option.value) === squeezed(value))?.label ?? value;
  return t(`Effect.says.${kind}`, { target: name(aim), amount, grade, cap: name(value) });
}

export function effectRows(document: Actor | Item) {
  const targets = targetsFor(document);
  return effectsOn(document).map((effect) => {
    const { uuid, disabled, parent, statuses } = effect;
    const ofStatuses = [...statuses].flatMap((id) => features().flatMap(({ sheet }) => sheet?.statusText?.(id) ?? []));
    const changes = changesOf(effect).filter((change) => isShown(change, targets));
    const idle = isOnIdleItem(effect) ? [t("Effect.idle")] : [];
    return {
      uuid,
      name: shownName(effect),
      isOn: !disabled,
      source: parent && parent !== document ? shownName(parent) : "",
      does: [...ofStatuses, ...changes.map((change) => summaryOf(change, targets)), ...idle],
    };
  });
}
