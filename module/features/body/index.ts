/** Bodies: hit locations or Health, wounds, conditions, and the figures that a fight needs. */

import { offeredWhile } from "../../core/documents/statuses.ts";
import { addFeature, ruleSetsInPlay } from "../../core/features.ts";
import { listAccount } from "../../core/ledger/list-account.ts";
import { attempt } from "../../core/refusal.ts";
import { oneOf, text } from "../../core/schema.ts";
import { assetPath } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { CONDITION_IDS, conditionName, having, isCondition } from "../../rules/combat/conditions.ts";
import { WOUNDS } from "../../rules/combat/figures.ts";
import { changedBody, UNHURT } from "../../rules/combat/injuries.ts";
import { conditionGrades, ignoresFatigue } from "../../rules/combat/strain.ts";
import { ROUND_SECONDS } from "../../rules/combat/time.ts";
import { affordsPoints, changedSpending } from "../../rules/combat/turns.ts";
import { LIMITS } from "../../rules/limits.ts";
import { FRESH } from "../../rules/recovery/tiredness.ts";
import { sum } from "../../rules/steps.ts";
import { enterFatigueWith, ignoreFatigueWhen } from "../fatigue/index.ts";
import { extendSkills } from "../percentile/index.ts";
import { ailingOf, changeBody, statusesOf, toggle } from "./ailments.ts";
import { effectTargets } from "./effect-targets.ts";
import { actionPointsOf, figuresOf } from "./figures.ts";
import { BODY_KINDS, hasHealth } from "./health.ts";
import { BodyModel, TraitModel } from "./items.ts";
import { locationsOf, traitsOf } from "./locations.ts";
import { watchTime } from "./passing-time.ts";
import { enteredTiredness } from "./tiredness.ts";

export * from "./ailments.ts";
export * from "./clock.ts";
export * from "./figures.ts";
export * from "./health.ts";
export * from "./items.ts";
export * from "./locations.ts";
export * from "./tiredness.ts";
export { fightersIn } from "./passing-time.ts";

const { NumberField, SchemaField } = foundry.data.fields;

const optional = (min?: number, max: number = LIMITS.score) =>
  new NumberField({
    required: true,
    nullable: true,
    integer: true,
    initial: null,
    min,
    max: min === undefined ? undefined : max,
  });

const actorFields = () => ({
  /** A creature's own figures, in place of those that its characteristics give. */
  stated: new SchemaField({
    actionPoints: optional(0),
    move: optional(0),
    healingRate: optional(1),
    damageModifier: text(),
    /** The most Health, and the natural armour over it. */
    health: optional(1, LIMITS.rating),
    hide: optional(0),
  }),
  body: oneOf(BODY_KINDS),
  /** All locations together. The value is never stored: it is in the schema so that a token's bar can set it. */
  hitPoints: new SchemaField({ value: optional() }),
});

declare module "../../core/documents/actor-model.ts" {
  interface ActorFields extends ReturnType<typeof actorFields> {}
}

export function hitPointsOf(actor: Actor): { value: number; max: number } {
  const body = locationsOf(actor);
  return { value: sum(body.map(({ value }) => value)), max: sum(body.map(({ max }) => max)) };
}

/** These need more than a click to say: where, how much, or against whom. */
const NOT_BY_HAND = ["down", "dying", "useless", "outmanoeuvred", "enchanted", "covered", "warding"];

export function isSetByHand(id: string): boolean {
  const isKnown = isCondition(id) && ruleSetsInPlay().some(({ fights }) => fights.conditions.includes(id));
  return isKnown && !NOT_BY_HAND.includes(id);
}

/** Those that Foundry has already keep its name and picture. */
function registerStatuses(): void {
  const wounds = WOUNDS.slice(1).map((wound) => ({ id: `wound-${wound}`, name: `KNACK.Wound.${wound}` }));
  const conditions = CONDITION_IDS.map((id) => ({ id, name: `KNACK.Condition.${id}.name` }));
  for (const { id, name } of [...wounds, ...conditions]) {
    if (CONFIG.statusEffects.some((known) => known.id === id)) continue;
    CONFIG.statusEffects.push(offeredWhile({ id, name, img: assetPath(`conditions/${id}`) }, () => isSetByHand(id)));
  }
}

function prepareBar(actor: Actor): void {
  Object.assign(actor.system.hitPoints, hitPointsOf(actor));
}

function healthVital(actor: Actor) {
  const { value, max } = hitPointsOf(actor);
  return hasHealth(actor) ? [{ field: input("number", "system.hitPoints.value", t("Body.health"), value), max }] : [];
}

extendSkills({
  standing: (actor, key) => conditionGrades(ailingOf(actor), key),
  /** In agony, a roll must also be within Willpower. */
  caps: (actor) =>
    having(ailingOf(actor), "agony")
      ? [{ id: "agony", source: conditionName({ id: "agony" }), value: "willpower" }]
      : [],
});
enterFatigueWith({
  levelsOf: (actor) => enteredTiredness(actor).levels.length,
  clear: (actor) => changeBody(actor, { tiredness: FRESH }),
});
ignoreFatigueWhen((actor) => ignoresFatigue(ailingOf(actor), traitsOf(actor)));

addFeature({
  actorFields,
  items: { body: BodyModel, trait: TraitModel },
  accounts: {
    body: listAccount(UNHURT, changedBody),
    actionPoints: { opening: [], apply: changedSpending, affords: affordsPoints },
  },
  bars: ["hitPoints"],
  prepareFinal: prepareBar,
  statuses: {
    of: statusesOf,
    toggle: (actor, id, active) =>
      isCondition(id) ? attempt(() => toggle(actor, id, active)).then(Boolean) : undefined,
  },
  effectTargets,
  sheet: { vitals: healthVital },
  rollData: (actor) => ({
    get locations() {
      return Object.fromEntries(locationsOf(actor).map(({ key, value, max, armour }) => [key, { value, max, armour }]));
    },
    get health() {
      return hitPointsOf(actor);
    },
    get actionPoints() {
      return actionPointsOf(actor);
    },
    get initiative() {
      return figuresOf(actor).initiative;
    },
    get move() {
      return figuresOf(actor).move;
    },
    get healingRate() {
      return figuresOf(actor).healingRate;
    },
  }),
  init() {
    CONFIG.time.roundTime = ROUND_SECONDS;
    registerStatuses();
  },
  ready: watchTime,
});
