/** What can ail or aid a fighter. */

import type { Grade } from "../percentile/grades.ts";
import type { Phrase, Source } from "../steps.ts";
import { sizeGap, SIZES, type MaybeSize, type Size } from "./blow.ts";
import { isDown, isVital, type Location } from "./body.ts";
import { isAtLeast, type Wound } from "./figures.ts";
import { hasEnded, type Now, type Until } from "./time.ts";

/** What a condition may rule out. Whoever cannot `act` can do none of them. */
export type Activity = "act" | "attack" | "shoot" | "defend" | "cast" | "move";

interface Rule {
  bars?: readonly Activity[];
  /** In melee they are hit without a roll, and they roll nothing but to resist. */
  isHelpless?: boolean;
  /** It is cleared when the combat ends. */
  endsWithFight?: boolean;
  /** It is a stance that was taken, and no ailment. */
  isStance?: boolean;
}

const stance = { endsWithFight: true, isStance: true };
const helpless = { bars: ["act"], isHelpless: true } as const;

/** The ids are those of token statuses, and Foundry's own where it has one. */
const RULES = {
  dead: helpless,
  down: helpless,
  unconscious: helpless,
  sleep: helpless,
  paralysis: helpless,
  "out-of-action": { bars: ["act"] },
  dying: {},
  useless: {},
  reeling: { bars: ["attack", "cast"], endsWithFight: true },
  stun: { endsWithFight: true },
  bleeding: {},
  poison: {},
  disease: {},
  fever: {},
  agony: {},
  nausea: {},
  mania: {},
  contagious: {},
  prone: { endsWithFight: true },
  gripped: { bars: ["move"], endsWithFight: true },
  entangled: { endsWithFight: true },
  impaled: {},
  blind: {},
  dazzled: { endsWithFight: true },
  pinned: { bars: ["shoot"], endsWithFight: true },
  surprised: { bars: ["attack", "cast"], endsWithFight: true },
  shaken: { bars: ["attack"], endsWithFight: true },
  befuddled: { bars: ["attack", "cast"] },
  outmanoeuvred: { endsWithFight: true },
  crowded: { endsWithFight: true },
  frenzied: { bars: ["defend", "cast"], endsWithFight: true },
  enchanted: { isStance: true },
  tireless: { isStance: true },
  mounted: { isStance: true },
  fly: { isStance: true },
  swimming: { isStance: true },
  braced: stance,
  aiming: stance,
  steadied: stance,
  covered: stance,
  warding: stance,
} satisfies Record<string, Rule>;

export type ConditionId = keyof typeof RULES;
export const CONDITIONS: Record<ConditionId, Rule> = RULES;

export function isCondition(id: string): id is ConditionId {
  return Object.hasOwn(RULES, id);
}

export const CONDITION_IDS = Object.keys(RULES).filter(isCondition);

export function conditionName({ id }: { id: string }): Phrase {
  return { key: `Condition.${id}.name` };
}

/** What a spell does for as long as it lasts. */
export interface Boon {
  does: "sharpen" | "addDamage" | "addArmour";
  amount: string;
  /** The kinds of weapon that it helps. With none, all. */
  kinds: string[];
}

export interface Condition {
  id: ConditionId;
  /** The locations that it holds or guards. */
  at?: string[];
  /** It lasts only while its location's wound is this bad. */
  wound?: Wound;
  /** When it begins, by the world's clock, if that is later than it was imposed. */
  from?: number;
  until?: Until;
  /** The UUID of the actor behind it, and the id of the Item or the kind of boon. */
  by?: string;
  item?: string;
  source?: Source;
  grade?: Grade;
  /** The Armour Points of cover. */
  amount?: number;
  /** When an untreated wound kills, by the world's clock. */
  deadline?: number;
  boon?: Boon;
}

/** Conditions that have the same fields, in the same order, are read several times faster. */
export function newCondition(id: ConditionId, at?: string[], wound?: Wound): Condition {
  const none = undefined;
  return { id, at, wound, from: none, until: none, by: none, item: none, source: none, grade: none, deadline: none };
}

export interface Ailing {
  body: readonly Location[];
  conditions: readonly Condition[];
}

/** What a location's Hit Points mean by themselves, however they came about. The undead lose only the use of a limb. */
function broughtBy(location: Location, isUndead: boolean): Condition[] {
  if (isDown(location)) return [newCondition("down")];
  const [at, wound] = [[location.key], "major" as const];
  if (isUndead) return isVital(location) ? [] : [newCondition("useless", at, wound)];
  return [
    newCondition("out-of-action", at, wound),
    newCondition(isVital(location) ? "unconscious" : "useless", at, wound),
  ];
}

function holds({ at, wound, from, until }: Condition, body: readonly Location[], now: Now): boolean {
  if (now.time < (from ?? -Infinity) || hasEnded(until, now)) return false;
  return !wound || isAtLeast(body.find(({ key }) => key === at?.[0])?.wound ?? "none", wound);
}

/** The conditions that hold now, of those that were imposed and those that wounds bring. */
export function conditionsNow({ body, conditions }: Ailing, now: Now, isUndead = false): Condition[] {
  const brought: Condition[] = [];
  for (const location of body)
    if (location.wound === "major" || isDown(location)) brought.push(...broughtBy(location, isUndead));
  const isBrought = ({ id, at, wound }: Condition) =>
    wound && brought.some((one) => one.id === id && one.at?.[0] === at?.[0]);
  const imposed = conditions.filter((one) => holds(one, body, now) && !isBrought(one));
  return brought.length ? brought.concat(imposed) : imposed;
}

export function having({ conditions }: Pick<Ailing, "conditions">, id: ConditionId): Condition | undefined {
  return conditions.find((condition) => condition.id === id);
}

/** It takes hold of one location, and keeps that from being used. */
export function isAtLocation({ id }: Pick<Condition, "id">): boolean {
  return id === "useless" || id === "stun" || id === "entangled";
}

function locationsOf({ body }: Ailing, { at = [] }: Condition): Location[] {
  return body.filter(({ key }) => at.includes(key));
}

/** A stunned head leaves its owner senseless, and a stunned trunk able only to defend. A snared leg roots them. */
function barsOf(fighter: Ailing, condition: Condition): readonly Activity[] {
  if (!isAtLocation(condition)) return CONDITIONS[condition.id].bars ?? [];
  const [location] = locationsOf(fighter, condition);
  if (condition.id !== "stun") return condition.id === "entangled" && location?.kind === "leg" ? ["move"] : [];
  if (!location || location.kind === "head") return ["act"];
  return isVital(location) ? ["attack", "cast", "move"] : [];
}

/** The condition that rules an activity out, if one does. Of several, it is the gravest. */
export function barTo(fighter: Ailing, activity: Activity): Condition | undefined {
  const isBarring = (bar: Activity) => bar === "act" || bar === activity || (bar === "attack" && activity === "shoot");
  const bars = fighter.conditions.filter((one) => barsOf(fighter, one).some(isBarring));
  return bars.length > 1 ? bars.sort((a, b) => CONDITION_IDS.indexOf(a.id) - CONDITION_IDS.indexOf(b.id))[0] : bars[0];
}

export function isHelpless({ conditions }: Pick<Ailing, "conditions">): boolean {
  return conditions.some(({ id }) => CONDITIONS[id].isHelpless);
}

/** The condition that keeps a location from being used, if one does. */
export function hindranceAt({ conditions }: Pick<Ailing, "conditions">, key: string): Condition | undefined {
  return conditions.find((condition) => isAtLocation(condition) && condition.at?.includes(key));
}

/** The largest thing that wards a location from a weapon of some kinds. Only a shield wards off a missile. */
export function wardAt<H extends { item: string; size: MaybeSize; kinds: readonly string[]; arms: readonly string[] }>(
  fighter: Pick<Ailing, "conditions">,
  held: readonly H[],
  key: string,
  against: readonly string[],
): H | undefined {
  if (!having(fighter, "warding")) return undefined;
  const wards = held.filter(
    ({ item, kinds, arms }) =>
      fighter.conditions.some((one) => one.id === "warding" && one.item === item && one.at?.includes(key)) &&
      (kinds.includes("shield") || !against.includes("ranged")) &&
      !arms.some((arm) => hindranceAt(fighter, arm)),
  );
  return isHelpless(fighter) ? undefined : wards.sort((a, b) => sizeGap(b.size, a.size))[0];
}

/** A body falls when half its legs are useless. */
export function cannotStand({ body, conditions }: Ailing): boolean {
  let legs = 0;
  let lame = 0;
  for (const { key, kind } of body) {
    if (kind !== "leg") continue;
    legs++;
    if (conditions.some(({ id, at }) => (id === "useless" || id === "stun") && at?.includes(key))) lame++;
  }
  return lame > 0 && lame * 2 >= legs;
}

/** The skills with which someone engaged wins their way back to their feet, and with which a foe keeps them down. */
export const RISING = ["brawn", "athletics"];

/** A snared head or trunk makes every roll a grade harder. */
export function isEnmeshed(fighter: Ailing): boolean {
  return fighter.conditions.some((one) => one.id === "entangled" && locationsOf(fighter, one).every(isVital));
}

const IMPALED = ["standard", "hard", "formidable", "herculean", "hopeless"] as const;

/** How much a weapon left in the wound hinders: a step worse for each size, and a step better for each 10 of SIZ. */
export function impaleGrade(size: Size, siz: number): (typeof IMPALED)[number] {
  return IMPALED[Math.max(0, SIZES.indexOf(size) + 3 - Math.max(1, Math.ceil(siz / 10)))] ?? "hopeless";
}
