/** What the sheet's combat page shows. */

import { modelsOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { checkFor } from "../../core/rolls/path.ts";
import { valueText } from "../../core/rolls/working.ts";
import { nameOf } from "../../core/secrecy.ts";
import { byLabel, list, say, signed, t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import type { Location } from "../../rules/combat/body.ts";
import { CONDITION_IDS, CONDITIONS, hindranceAt, type Condition } from "../../rules/combat/conditions.ts";
import { turnsLeft } from "../../rules/combat/time.ts";
import { LIMITS } from "../../rules/limits.ts";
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
import { HANDLINGS } from "./handling.ts";
import { forecast } from "./odds.ts";
import { shotsLeft, swingAt } from "./swing.ts";

function armourHint({ natural, worn, magic }: Location): string {
  const layers = [
    ...(natural ? [{ source: t("Landing.natural"), value: natural }] : []),
    ...(worn ? [worn] : []),
    ...magic,
  ];
  return layers.map(({ source, value }) => `${say(source)} ${signed(value)}`).join(", ");
}

const ORDER = ["head", "limb", "arm", "chest", "abdomen", "leg"];

/** Any plan is drawn as three columns, facing the reader: the head and the trunk, with the limbs on either side. */
function figureOf(actor: Actor) {
  const ailing = ailingOf(actor);
  const columns: object[][] = [[], [], []];
  const sorted = ailing.body.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || b.from - a.from);
  const isLimb = ({ kind }: Location) => ["limb", "arm", "leg"].includes(kind);
  const sideOf = (location: Location) =>
    isLimb(location) ? [/right/, /^$/, /left/].findIndex((side) => side.test(location.key)) : 1;
  let unplaced = 0;
  for (const location of [...sorted.filter((one) => sideOf(one) >= 0), ...sorted.filter((one) => sideOf(one) < 0)]) {
    const { key, kind, from, to, value, max, armour, wound } = location;
    const column = sideOf(location) >= 0 ? sideOf(location) : kind === "limb" ? 1 : 2 * (unplaced++ % 2);
    columns[column]?.push({
      ...{ key, kind, value, max, armour, wound },
      name: say(location.name),
      range: from === to ? from : `${from}–${to}`,
      armourHint: armourHint(location),
      woundName: wound !== "none" && t(`Wound.${wound}`),
      isHindered: !!hindranceAt(ailing, key),
    });
  }
  return columns;
}

function stateOf(arm: Arm): string {
  const { hold, wear, stats } = arm;
  if (isBroken(arm) || wear.isJammed) return t(wear.isJammed ? "Hold.jammed" : "Hold.broken");
  const { all, loaded } = shotsLeft(arm);
  if (hold !== "wielded") return t(`Hold.${hold}`);
  return stats.kind === "ranged" && all && !loaded
    ? t("Hold.unloaded", { count: stats.load - (wear.loading ?? 0) })
    : "";
}

function weaponRow(actor: Actor, arm: Arm, target: Actor | undefined) {
  const { id, stats, wear, hold } = arm;
  const { damage, modifier, magic, size } = wieldedOf(actor, arm);
  const swing =
    unlessRefused(() => swingAt(actor, arm, target, {})) ?? unlessRefused(() => swingAt(actor, arm, undefined, {}));
  const check = swing && unlessRefused(() => checkFor(actor, swing.intent.ability));
  const isInReach = target && hold === "wielded" && unlessRefused(() => swingAt(actor, arm, target, {}));
  const extras = [modifier === "+0" ? "" : modifier, ...magic.map(({ formula }) => formula.replace(/^(?![-+])/, "+"))];
  const { skill, isUnfamiliar } = styleFor(actor, arm);
  return {
    ...{ id, isItem: actor.items.has(id), isReady: hold === "wielded", label: say(arm.name), state: stateOf(arm) },
    damage: [damage, ...extras].join("").replaceAll("-", "−"),
    details: [isUnfamiliar ? t("Fight.because.unfamiliar") : skill.label, size && t(`Size.${size}`)]
      .filter(Boolean)
      .join(" · "),
    total: check ? valueText(check) : "–",
    ammunition: stats.kind === "ranged" && stats.ammunition > 0 && { value: shotsLeft(arm).all, max: stats.ammunition },
    hitPoints: stats.hitPoints > 0 &&
      !!wear.damage && { value: Math.max(0, stats.hitPoints - wear.damage), max: stats.hitPoints },
    handlings: Object.entries(HANDLINGS).flatMap(([value, { icon, isOffered }]) =>
      isOffered(arm) ? { value, icon, label: t(`Handling.${value}.label`, { name: say(arm.name) }) } : [],
    ),
    forecast: isInReach && forecast(isInReach, target),
  };
}

function timeLeft(actor: Actor, { until, deadline }: Condition): string {
  const { time, place } = nowFor(actor);
  if (deadline !== undefined && deadline <= time) return t("Fight.left.none");
  if (until?.pass !== undefined && place) return t("Fight.left.turns", { count: turnsLeft(until.pass, place) });
  if (until?.round !== undefined && place) return t("Fight.left.rounds", { count: until.round - place.round + 1 });
  const seconds = (deadline ?? until?.time ?? time) - time;
  return seconds > 0
    ? seconds < 60
      ? t("Fight.left.seconds", { count: seconds })
      : t("Fight.left.minutes", { count: Math.ceil(seconds / 60) })
    : "";
}

function conditionRows(actor: Actor) {
  const { body, conditions } = ailingOf(actor);
  const rows = conditions.map((condition) => {
    const { id, at = [], source } = condition;
    const where = list(body.flatMap(({ key, name }) => (at.includes(key) ? say(name) : [])));
    return {
      ...{ id, at: at.length === 1 ? at[0] : "", isStance: CONDITIONS[id].isStance },
      label: t(`Condition.${id}.name`),
      hint: t(`Condition.${id}.does`),
      details: [source && say(source), where, timeLeft(actor, condition)].filter(Boolean).join(" · "),
    };
  });
  return [
    ...new Map(rows.map((row) => [`${row.id} ${row.at} ${row.id === "enchanted" && row.details}`, row])).values(),
  ];
}

function armourRows(actor: Actor) {
  const { body } = ailingOf(actor);
  return modelsOf(ArmourModel, actor.items).map((piece) => {
    const [id, { label, points, isWorn, covers }] = [idOf(piece.parent), piece];
    const where = covers.length
      ? list(body.flatMap((location) => (piece.fits(location) ? say(location.name) : [])))
      : t("Fight.suit");
    return { id, label, points, isWorn, where, isTorn: Object.values(gearOf(actor)[id]?.sundered ?? {}).some(Boolean) };
  });
}

export function pageOf(actor: Actor): object {
  const [figures, { stated }, plan] = [figuresOf(actor), actor.system._source, planOf(actor)];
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
    limit: LIMITS.rating,
    plan: { label: plan?.label ?? t("Body.humanoid"), id: plan && idOf(plan.parent), problems: plan?.problems },
    isHideTorn: Object.values(injuriesOf(actor).sundered).some(Boolean),
    columns: figureOf(actor),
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
