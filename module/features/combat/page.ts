/** What the sheet's combat page shows. */

import { modelsOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { ruleSetsInPlay } from "../../core/features.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import { valueText } from "../../core/rolls/working.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { nameOf } from "../../core/secrecy.ts";
import { byLabel, list, say, signed, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { CONDITION_IDS, CONDITIONS, type Condition } from "../../rules/combat/conditions.ts";
import type { Wielded } from "../../rules/combat/landing/deal.ts";
import { turnsLeft } from "../../rules/combat/time.ts";
import { isBroken, shotsLeft } from "../../rules/combat/wielding.ts";
import {
  actionPointsOf,
  ailingOf,
  countsPoints,
  figuresOf,
  hasHealth,
  injuriesOf,
  isSetByHand,
  nowFor,
  placeOf,
  planOf,
  TraitModel,
} from "../body/index.ts";
import { ArmourModel, gearOf } from "../equipment/index.ts";
import { actionsFor } from "./actions.ts";
import { armsOf, wieldedOf } from "./arms.ts";
import { targetsFrom } from "./attack.ts";
import { figureOf, healthOf } from "./figure.ts";
import { HANDLINGS } from "./handling.ts";
import { movesOf, ruleSetsFor, rulesFor, styleFor } from "./moves.ts";
import { forecast } from "./odds.ts";
import { swingAt } from "./swing.ts";

function stateOf({ fights }: RuleSet, arm: Arm): string {
  const { hold, wear, stats } = arm;
  if (isBroken(arm) || wear.isJammed) return t(wear.isJammed ? "Hold.jammed" : "Hold.broken");
  const { all, loaded } = shotsLeft(arm);
  if (hold !== "wielded") return t(`Hold.${hold}`);
  return fights.hasActionPoints && stats.kind === "ranged" && all && !loaded
    ? t("Hold.unloaded", { count: stats.load - (wear.loading ?? 0) })
    : "";
}

function damageOf({ damage, modifier, magic }: Wielded): string {
  const extras = magic.map(({ formula }) => formula.replace(/^(?![-+])/, "+"));
  return [damage, modifier === "+0" ? "" : modifier, ...extras].join("").replaceAll("-", "−");
}

/** The attacks with a weapon that its owner is also trained in, by other rule sets. */
function otherAttacks(usual: RuleSet, actor: Actor, arm: Arm) {
  return ruleSetsFor(arm).flatMap((rules) => {
    const style = rules !== usual && styleFor(rules, actor, arm);
    if (!style || !style.isTrained) return [];
    const { label } = style.ability;
    const name = t("Fight.attackBy", { weapon: say(arm.name), ability: label });
    return { key: `${rules.key}/${arm.id}`, name, label: `${label} ${rules.abilities.text(style.ability)}` };
  });
}

function weaponRow(actor: Actor, arm: Arm, target: Actor | undefined) {
  const { id, stats, wear, hold } = arm;
  const label = say(arm.name);
  const aimed = target && unlessRefused(() => swingAt(actor, arm, target, {}));
  const swing = aimed ?? unlessRefused(() => swingAt(actor, arm, undefined, {}));
  const check = swing && unlessRefused(() => checkFor(actor, swing.intent.ability, swing.intent.situation));
  const rules = rulesFor(actor, arm);
  // Where drawing costs nothing, a stowed weapon is as good as one in hand.
  const isAtHand = hold === "wielded" || (hold === "stowed" && !rules.fights.hasActionPoints);
  const isCounted = stats.kind === "ranged" && stats.ammunition > 0;
  const lost = Math.min(wear.damage ?? 0, stats.hitPoints);
  const handlings = Object.entries(HANDLINGS).filter(([, { isOffered }]) => isOffered(arm));
  return {
    id,
    label,
    img: arm.img,
    isItem: actor.items.has(id),
    isReady: hold === "wielded",
    state: stateOf(rules, arm),
    damage: damageOf(swing?.strike.weapon ?? wieldedOf(actor, arm)),
    details: styleFor(rules, actor, arm).details.join(" · "),
    others: otherAttacks(rules, actor, arm),
    total: check ? valueText(check) : "–",
    ammunition: isCounted && { value: shotsLeft(arm).all, max: stats.ammunition },
    hitPoints: lost > 0 && { value: stats.hitPoints - lost, max: stats.hitPoints },
    handlings: handlings.map(([value, { icon }]) => ({
      value,
      icon,
      label: t(`Handling.${value}.label`, { name: label }),
    })),
    forecast: aimed && isAtHand && forecast(aimed, target),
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
  const [rules] = ruleSetsInPlay();
  const rows = conditions.map((condition) => {
    const { id, at = [], item = "", source } = condition;
    const where = hasHealth(actor) ? "" : list(body.flatMap(({ key, name }) => (at.includes(key) ? say(name) : [])));
    return {
      id,
      item,
      at: at.length === 1 ? at[0] : "",
      isStance: CONDITIONS[id].isStance,
      label: t(`Condition.${id}.name`),
      hint: rules && movesOf(rules).conditionText(id),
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
    const isTorn = Object.values(gearOf(actor)[id]?.sundered ?? {}).some(Boolean);
    return { id, label, points, isWorn, isTorn, where: hasHealth(actor) ? "" : where };
  });
}

/** Action Points, and the figures that go with them. */
function statisticsOf(actor: Actor) {
  const figures = figuresOf(actor);
  const { stated } = actor.system._source;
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
  };
}

function bodyOf(actor: Actor) {
  if (hasHealth(actor)) return { label: t("Body.health"), health: healthOf(actor) };
  const plan = planOf(actor);
  return { label: plan?.label ?? t("Body.humanoid"), problems: plan?.problems, ...figureOf(ailingOf(actor)) };
}

export function pageOf(actor: Actor): object {
  const [target] = targetsFrom(undefined, actor);
  const addable = CONDITION_IDS.filter((id) => isSetByHand(id) && !actor.statuses.has(id));
  return {
    statistics: countsPoints() && statisticsOf(actor),
    body: bodyOf(actor),
    isHideTorn: Object.values(injuriesOf(actor).sundered).some(Boolean),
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
