/** What the sheet's combat page shows. */

import { modelsOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import { valueText } from "../../core/rolls/working.ts";
import { nameOf } from "../../core/secrecy.ts";
import { byLabel, list, say, signed, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { CONDITION_IDS, CONDITIONS, type Condition } from "../../rules/combat/conditions.ts";
import { turnsLeft } from "../../rules/combat/time.ts";
import {
  actionPointsOf,
  ailingOf,
  figuresOf,
  injuriesOf,
  NOT_BY_HAND,
  nowFor,
  placeOf,
  planOf,
  TraitModel,
} from "../body/index.ts";
import { ArmourModel, gearOf } from "../equipment/index.ts";
import { actionsFor } from "./actions.ts";
import { armsOf, isBroken, styleFor, wieldedOf, type Arm } from "./arms.ts";
import { targetsFrom } from "./attack.ts";
import { figureOf } from "./figure.ts";
import { HANDLINGS } from "./handling.ts";
import { forecast } from "./odds.ts";
import { shotsLeft, swingAt } from "./swing.ts";

function stateOf(arm: Arm): string {
  const { hold, wear, stats } = arm;
  if (isBroken(arm) || wear.isJammed) return t(wear.isJammed ? "Hold.jammed" : "Hold.broken");
  const { all, loaded } = shotsLeft(arm);
  if (hold !== "wielded") return t(`Hold.${hold}`);
  return stats.kind === "ranged" && all && !loaded
    ? t("Hold.unloaded", { count: stats.load - (wear.loading ?? 0) })
    : "";
}

function damageOf(actor: Actor, arm: Arm): string {
  const { damage, modifier, magic } = wieldedOf(actor, arm);
  const extras = magic.map(({ formula }) => formula.replace(/^(?![-+])/, "+"));
  return [damage, modifier === "+0" ? "" : modifier, ...extras].join("").replaceAll("-", "−");
}

function weaponRow(actor: Actor, arm: Arm, target: Actor | undefined) {
  const { id, stats, wear, hold } = arm;
  const label = say(arm.name);
  const aimed = target && unlessRefused(() => swingAt(actor, arm, target, {}));
  const swing = aimed ?? unlessRefused(() => swingAt(actor, arm, undefined, {}));
  const check = swing && unlessRefused(() => checkFor(actor, swing.intent.ability));
  const { skill, isUnfamiliar } = styleFor(actor, arm);
  const details = [isUnfamiliar ? t("Fight.because.unfamiliar") : skill.label, stats.size && t(`Size.${stats.size}`)];
  const isCounted = stats.kind === "ranged" && stats.ammunition > 0;
  const lost = Math.min(wear.damage ?? 0, stats.hitPoints);
  const handlings = Object.entries(HANDLINGS).filter(([, { isOffered }]) => isOffered(arm));
  return {
    id,
    label,
    isItem: actor.items.has(id),
    isReady: hold === "wielded",
    state: stateOf(arm),
    damage: damageOf(actor, arm),
    details: details.filter(Boolean).join(" · "),
    total: check ? valueText(check) : "–",
    ammunition: isCounted && { value: shotsLeft(arm).all, max: stats.ammunition },
    hitPoints: lost > 0 && { value: stats.hitPoints - lost, max: stats.hitPoints },
    handlings: handlings.map(([value, { icon }]) => ({
      value,
      icon,
      label: t(`Handling.${value}.label`, { name: label }),
    })),
    forecast: aimed && hold === "wielded" && forecast(aimed, target),
  };
}

function timeLeft(actor: Actor, { until, deadline }: Condition): string {
  const { time, place } = nowFor(actor);
  if (deadline !== undefined && deadline <= time) return t("Fight.left.none");
  if (until?.pass !== undefined && place) return t("Fight.left.turns", { count: turnsLeft(until.pass, place) });
  if (until?.round !== undefined && place) return t("Fight.left.rounds", { count: until.round - place.round + 1 });
  const seconds = (deadline ?? until?.time ?? time) - time;
  if (seconds >= 60) return t("Fight.left.minutes", { count: Math.ceil(seconds / 60) });
  return seconds > 0 ? t("Fight.left.seconds", { count: seconds }) : "";
}

/** One row for all that one click would end. */
function conditionRows(actor: Actor) {
  const { body, conditions } = ailingOf(actor);
  const rows = conditions.map((condition) => {
    const { id, at = [], item = "", source } = condition;
    const where = list(body.flatMap(({ key, name }) => (at.includes(key) ? say(name) : [])));
    return {
      id,
      item,
      at: at.length === 1 ? at[0] : "",
      isStance: CONDITIONS[id].isStance,
      label: t(`Condition.${id}.name`),
      hint: t(`Condition.${id}.does`),
      details: [source && say(source), where, timeLeft(actor, condition)].filter(Boolean).join(" · "),
    };
  });
  return [...new Map(rows.map((row) => [`${row.id} ${row.at} ${row.item}`, row])).values()];
}

function armourRows(actor: Actor) {
  const { body } = ailingOf(actor);
  return modelsOf(ArmourModel, actor.items).map((piece) => {
    const { label, points, isWorn, covers } = piece;
    const id = idOf(piece.parent);
    const where = covers.length
      ? list(body.flatMap((location) => (piece.fits(location) ? say(location.name) : [])))
      : t("Fight.suit");
    return { id, label, points, isWorn, where, isTorn: Object.values(gearOf(actor)[id]?.sundered ?? {}).some(Boolean) };
  });
}

export function pageOf(actor: Actor): object {
  const figures = figuresOf(actor);
  const { stated } = actor.system._source;
  const plan = planOf(actor);
  const [target] = targetsFrom(undefined, actor);
  const addable = CONDITION_IDS.filter((id) => !NOT_BY_HAND.includes(id) && !actor.statuses.has(id));
  return {
    points: {
      ...actionPointsOf(actor),
      isCounted: !!placeOf(actor),
      isOpen: game.user.isGM,
      stated: stated.actionPoints,
    },
    figures: (["damageModifier", "move", "healingRate"] as const).map((key) => ({
      label: t(`Fight.figure.${key}`),
      name: `stated.${key}`,
      value: String(figures[key]).replace("-", "−"),
      stated: stated[key],
    })),
    initiative: signed(figures.initiative),
    plan: { label: plan?.label ?? t("Body.humanoid"), id: plan && idOf(plan.parent), problems: plan?.problems },
    isHideTorn: Object.values(injuriesOf(actor).sundered).some(Boolean),
    columns: figureOf(ailingOf(actor)),
    target: target && nameOf(target),
    weapons: armsOf(actor).map((arm) => weaponRow(actor, arm, target)),
    armour: armourRows(actor),
    conditions: conditionRows(actor),
    addCondition: select(
      "condition",
      t("Fight.addCondition"),
      "",
      addable.map((value) => ({ value, label: t(`Condition.${value}.name`) })).sort(byLabel),
      "…",
    ),
    actions: actionsFor(actor),
    traits: modelsOf(TraitModel, actor.items).map(({ parent, label, value }) => ({ id: idOf(parent), label, value })),
  };
}
