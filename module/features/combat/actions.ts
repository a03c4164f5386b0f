/** The combat actions that need no weapon, each one click on the sheet. */

import { actorAt } from "../../core/documents/actors.ts";
import { formulaProblem } from "../../core/documents/editors.ts";
import { Refusal, wholeNumber } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, t } from "../../core/text.ts";
import { legsOf } from "../../rules/combat/body.ts";
import { barTo, cannotStand, having, RISING, type Activity, type Condition } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import type { BodyChange } from "../../rules/combat/injuries.ts";
import { part, type Part } from "../../rules/combat/parts.ts";
import type { Changes } from "../../rules/ledger.ts";
import { LIMITS } from "../../rules/limits.ts";
import {
  actionPointsOf,
  adopt,
  ailingOf,
  countsPoints,
  locationsOf,
  placeOf,
  tidying,
  traitsOf,
} from "../body/index.ts";
import { armsOf, wieldedOf } from "./arms.ts";
import { targetsFrom } from "./attack.ts";
import { doDeed } from "./deeds.ts";
import { askLocations } from "./location-prompt.ts";
import { manoeuvre } from "./manoeuvres.ts";
import { rulesFor, styleFor } from "./moves.ts";
import { offeredTo, type Offered } from "./offers.ts";
import { listed, priceOfAction, takingPoints } from "./prices.ts";

interface Action {
  isOffered?(actor: Actor): unknown;
  run(actor: Actor, id: string): unknown;
}

interface Simple {
  activity?: Activity;
  points?: number;
  impose?: Condition;
  lift?: string[];
  parts?: Part[];
  more?: Changes;
}

const has = (id: Condition["id"]) => (actor: Actor) => having(ailingOf(actor), id);
const hasTrait = (key: string) => (actor: Actor) => key in traitsOf(actor);
const hasGun = (actor: Actor) =>
  armsOf(actor).some(({ hold, stats }) => hold === "wielded" && stats.traits.includes("firearm"));

function requireTargets(actor: Actor): Actor[] {
  const targets = targetsFrom(undefined, actor);
  if (!targets.length) throw new Refusal("NoTarget");
  return targets;
}

/** An action that needs no roll. With `parts` it befalls the user's targets. */
async function act(actor: Actor, id: string, how: Simple = {}) {
  const { activity = "act", points = 1, impose, lift = [], parts, more } = how;
  const price = priceOfAction(actor, activity, points);
  const targets = parts ? requireTargets(actor) : [];
  await adopt(actor, lift);
  const changes: BodyChange[] = [...(lift.length ? [{ lift }] : []), ...(impose ? [{ impose }] : [])];
  const body = changes.length ? [...tidying(actor), ...changes] : [];
  const deed = { title: phrase(`Action.${id}.label`), doer: actor, parts };
  return doDeed(deed, targets, { ...price, ...more, ...listed({ body }) });
}

const simply = (how: Simple = {}, isOffered?: Action["isOffered"]): Action => ({
  isOffered,
  run: (actor, id) => act(actor, id, how),
});

const FOOTING = ["braced", "steadied", "covered", "aiming"];

/** Someone engaged has to win their way up. They say so by targeting the foe. */
function regainFooting(actor: Actor, id: string) {
  if (cannotStand(ailingOf(actor))) throw new Refusal("CannotStand", { name: nameOf(actor) });
  const targets = targetsFrom(undefined, actor).slice(0, 1);
  if (!targets.length) return act(actor, id, { lift: ["prone"] });
  return manoeuvre(actor, id, {
    skills: RISING,
    resist: RISING,
    targets,
    parts: [part("lift", { on: "self", what: ["prone"] })],
  });
}

const holdOn = (actor: Actor) => has("gripped")(actor) ?? has("entangled")(actor);

/** A hold that was set by hand is the targeted foe's. One that nobody keeps up is slipped: a snare still takes a roll. */
function struggle(actor: Actor, id: string) {
  const hold = holdOn(actor);
  if (!hold) return undefined;
  const holder = hold.by ? actorAt(hold.by) : targetsFrom(undefined, actor)[0];
  const foe = holder && !barTo(ailingOf(holder), "act") ? holder : undefined;
  if (hold.id === "gripped" && hold.by && !foe) return act(actor, id, { lift: ["gripped"] });
  const skills = hold.id === "gripped" ? ["brawn", "unarmed"] : ["brawn"];
  return manoeuvre(actor, id, {
    skills,
    resist: foe && hasTrait("grappler")(foe) ? ["brawn"] : skills,
    targets: [foe ?? actor],
    parts: [part("lift", { on: "self", what: [hold.id] })],
  });
}

/** A leaper lands with a natural weapon too. Four legs are harder to bowl over, and twice one's SIZ cannot be. */
function leap(actor: Actor, id: string) {
  const [target = actor] = requireTargets(actor);
  const braced = has("braced")(target) ? 1.5 : 1;
  if (target.system.characteristics.siz * braced > 2 * actor.system.characteristics.siz)
    throw new Refusal("TooBig", { name: nameOf(target) });
  const claw =
    hasTrait("leaper")(actor) &&
    armsOf(actor).find(({ stats }) => stats.kind === "natural" && readDamage(stats.damage));
  return manoeuvre(actor, id, {
    skills: ["athletics"],
    resist: ["brawn", "evade"],
    targets: [target],
    activity: "attack",
    harder: Number(legsOf(locationsOf(target)).length >= 4),
    parts: [part("condition", { what: ["prone"] })],
    onTarget: claw ? { strike: { weapon: wieldedOf(actor, claw) } } : undefined,
  });
}

function snaredBy(actor: Actor): Actor[] {
  return targetsFrom(undefined, actor).filter((target) =>
    ailingOf(target).conditions.some(({ id, by }) => id === "entangled" && by === actor.uuid),
  );
}

function takeCover(actor: Actor, id: string): void {
  const low = locationsOf(actor).flatMap(({ key, kind }) => (kind === "leg" || kind === "abdomen" ? key : []));
  askLocations(actor, {
    title: t(`Action.${id}.label`),
    ticked: low,
    amount: { label: t("Fight.coverPoints"), value: "4" },
    submit(at, typed) {
      const amount = wholeNumber(typed, t("Fight.coverPoints"), 0, LIMITS.score);
      return act(actor, id, { impose: { id: "covered", at, amount } });
    },
  });
}

function breatheFlame(actor: Actor, id: string) {
  const amount = traitsOf(actor)["breathe-flame"] ?? "";
  if (!readDamage(amount))
    throw new Refusal("BadFormula", { source: t(`Action.${id}.label`), problem: formulaProblem(amount) });
  return act(actor, id, {
    activity: "attack",
    parts: [part("damage", { amount, what: ["fire", "everywhere", "half-if-resisted"], resist: ["evade"] })],
  });
}

const shaking = (lasts: Part["lasts"], resist: string[]) =>
  part("condition", { what: ["shaken"], amount: "2", lasts, resist });

export const ACTIONS: Record<string, Action> = {
  regainFooting: { isOffered: has("prone"), run: regainFooting },
  struggle: { isOffered: holdOn, run: struggle },
  move: simply({ activity: "move", lift: FOOTING }),
  changeRange: simply({ activity: "move", lift: FOOTING }),
  brace: simply({ impose: { id: "braced" } }),
  /** It takes the whole round. */
  aim: {
    isOffered: (actor) => armsOf(actor).some(({ stats }) => stats.kind === "ranged"),
    run: (actor, id) =>
      act(actor, id, { activity: "shoot", points: Math.max(1, actionPointsOf(actor).value), impose: { id: "aiming" } }),
  },
  takeCover: { run: takeCover },
  delay: {
    isOffered: placeOf,
    run: (actor, id) => act(actor, id, { points: 0, more: takingPoints(actor, 0, { isHolding: true }) }),
  },
  dither: simply({}, placeOf),
  outmanoeuvre: {
    run: (actor, id) =>
      manoeuvre(actor, id, {
        skills: ["evade"],
        resist: ["evade"],
        targets: requireTargets(actor),
        activity: "move",
        parts: [
          part("actionPoint", { when: "always" }),
          part("condition", { what: ["outmanoeuvred"], lasts: "rounds" }),
        ],
      }),
  },
  leap: { run: leap },
  /** The targeted token is the mount. */
  mount: {
    isOffered: (actor) => !has("mounted")(actor),
    run: (actor, id) =>
      act(actor, id, {
        activity: "move",
        lift: FOOTING,
        impose: { id: "mounted", by: targetsFrom(undefined, actor)[0]?.uuid },
      }),
  },
  dismount: simply({ lift: ["mounted"] }, has("mounted")),
  assess: { run: (actor, id) => manoeuvre(actor, id, { skills: ["perception"], points: 0 }) },
  sneakPeek: { isOffered: has("covered"), run: (actor, id) => manoeuvre(actor, id, { skills: ["perception"] }) },
  steady: simply({ impose: { id: "steadied" } }, hasGun),
  switchFire: simply({}, (actor) => armsOf(actor).some(({ stats }) => stats.traits.includes("automatic"))),
  tripSnared: {
    isOffered: (actor) => snaredBy(actor).length,
    run: (actor, id) =>
      manoeuvre(actor, id, {
        skills: ["combat-style"],
        resist: ["brawn", "evade", "acrobatics"],
        targets: snaredBy(actor),
        parts: [part("condition", { what: ["prone"] })],
      }),
  },
  formation: simply({ points: 0, parts: [part("condition", { what: ["crowded"] })] }, (actor) =>
    armsOf(actor).some((arm) => styleFor(rulesFor(actor, arm), actor, arm).traits.includes("formation-fighting")),
  ),
  intimidate: simply({ points: 0, parts: [shaking("rounds", ["willpower"])] }, hasTrait("intimidate")),
  terrify: simply(
    { points: 0, parts: [shaking("rounds", []), shaking("fight", ["willpower"])] },
    hasTrait("terrifying"),
  ),
  breatheFlame: { isOffered: hasTrait("breathe-flame"), run: breatheFlame },
};

/** They are ways to spend Action Points, so a world without those has none. */
export function actionsFor(actor: Actor): Offered[] {
  if (!countsPoints()) return [];
  const canAct = !barTo(ailingOf(actor), "act");
  const own = Object.entries(ACTIONS).filter(([, { isOffered }]) => canAct && (!isOffered || isOffered(actor)));
  return [
    ...own.map(([id, { run }]) => ({
      id,
      label: t(`Action.${id}.label`),
      hint: t(`Action.${id}.hint`),
      run: () => run(actor, id),
    })),
    ...offeredTo(actor),
  ];
}
