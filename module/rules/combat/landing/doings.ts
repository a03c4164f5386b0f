/** What each part does to whoever it befalls, where that is not to change the blow. */

import { memoised } from "../../memo.ts";
import { FATIGUE } from "../../percentile/fatigue.ts";
import { CAUSES } from "../../recovery/tiredness.ts";
import { sizeGap } from "../blow.ts";
import { HEALTH, isDown, legsOf } from "../body.ts";
import {
  cannotStand,
  having,
  impaleGrade,
  isAtLocation,
  isCondition,
  newCondition,
  type Boon,
  type ConditionId,
} from "../conditions.ts";
import { formulaOf } from "../damage.ts";
import { AMOUNT_WORDS, type Doing } from "../parts.ts";
import type { Applied, Deal } from "./deal.ts";
import { strikeEverywhere, strikeOnce, type Hit } from "./strike.ts";
import { told } from "./scribe.ts";
import type { Sufferer } from "./sufferer.ts";
import { disable } from "./wounds.ts";

interface Use extends Applied {
  victim: Sufferer;
  deal: Deal;
  /** The name of its throws. */
  name: string;
  /** The blows so far, to which it may add. */
  hits: Hit[];
  /** It was resisted, and is of a kind that still does half. */
  isResisted: boolean;
}

function amountOf({ part, victim, hits, name, times = 1 }: Use): number {
  if (part.amount === "damage") return hits[0]?.damage ?? 0;
  if (part.amount === "recovery") return Math.ceil(60 / victim.fighter.healingRate);
  return times * Math.max(0, victim.roll(formulaOf(part.amount || "1"), name));
}

const PERSONAL: readonly ConditionId[] = ["gripped", "entangled", "outmanoeuvred", "mounted"];

function condition(use: Use): void {
  const { part, victim, deal, hits, name, location: chosen } = use;
  const count = amountOf(use);
  for (const id of part.what) {
    if (!isCondition(id)) continue;
    const imposed = newCondition(id);
    if (PERSONAL.includes(id) && deal.foe.actor) imposed.by = deal.foe.actor;
    const lasts = id === "stun" && deal.foe.isKnockout && part.lasts === "turns" ? "minutes" : part.lasts;
    if (id === "prone" && !lasts) victim.fall();
    else if (!isAtLocation(imposed)) victim.impose(imposed, lasts, count);
    else {
      // What takes hold of a location takes the one that was struck.
      const location = hits[0]?.location ?? victim.location(chosen) ?? victim.rollLocation(name);
      disable(victim, location, imposed, lasts, count);
    }
  }
}

/** Nobody stands up on legs that will not carry them. */
function lift({ part, victim }: Use): void {
  victim.lift(part.what.filter((id) => id !== "prone" || !cannotStand(victim)));
}

/** With no amount, as the Heal spell: it mends a Minor Wound whole, and keeps a worse one from killing. */
function heal(use: Use): void {
  const { victim, part, location: chosen } = use;
  const hurt = victim.body.filter(({ wound }) => wound !== "none").sort((a, b) => a.value / a.max - b.value / b.max);
  const urgent = having(victim, "dying")?.at?.[0];
  const mendable = part.amount ? hurt[0] : hurt.find(({ wound }) => wound === "minor");
  const location = victim.location(chosen) ?? victim.location(urgent) ?? mendable ?? hurt[0];
  const isStanched = victim.lift(["bleeding"]);
  const isSaved = !!location && victim.lift(["dying"], { at: location.key });
  const lost = location ? location.max - location.value : 0;
  const isMinor = location?.wound === "minor" && !isDown(location);
  const amount = Math.min(lost, part.amount ? amountOf(use) : isMinor ? lost : 0);
  const isTreated = location?.wound === "major" && !location.care?.isTreated;
  if (isTreated) treat({ ...use, location: location.key });
  if (!location || !amount) return void (isStanched || isSaved || isTreated || victim.scribe?.say("nothingHealed"));
  victim.heal(location, amount);
  if (location.kind === HEALTH) victim.scribe?.regained(location, amount);
  else victim.scribe?.say("healed", { location: location.name });
}

/** First Aid also stops the clock of the untreated. A location has it once, until it is hurt again. */
function aid(use: Use): void {
  const { victim } = use;
  const location = victim.location(use.location);
  if (!location || location.wound === "none" || location.care?.isAided) return victim.scribe?.say("nothingHealed");
  const amount = Math.min(location.max - location.value, amountOf(use));
  victim.lift(["dying"], { at: location.key });
  victim.aftermath.body.push({ care: location.key, set: { isAided: true } });
  victim.heal(location, amount);
  if (location.kind === HEALTH) return victim.scribe?.regained(location, amount);
  const values = { location: location.name, amount, value: location.value, max: location.max };
  const guise = told("aidedSeen", { location: location.name });
  victim.scribe?.confide({ text: told("aided", values), guise });
}

/** A Major Wound that has been treated no longer kills, and begins to heal. */
function treat({ victim, location: chosen }: Use): void {
  const location =
    victim.location(chosen) ?? victim.body.find(({ wound, care }) => wound === "major" && !care?.isTreated);
  if (!location) return victim.scribe?.say("nothingHealed");
  victim.lift(["dying"], { at: location.key });
  victim.aftermath.body.push({ care: location.key, set: { isTreated: true } });
  victim.scribe?.say("treated", { location: location.name });
}

function cure({ victim, part }: Use): void {
  victim.aftermath.body.push(...part.what.map((id) => ({ cure: id, time: victim.thrower.now.time })));
  victim.scribe?.say("cured");
}

function tire(use: Use): void {
  const count = Math.min(amountOf(use), FATIGUE.length + 1);
  const cause = CAUSES.find((known) => use.part.what.includes(known)) ?? "effort";
  if (!count) return;
  use.victim.aftermath.body.push({ tire: Array(count).fill(cause) });
  use.victim.scribe?.say("tired", { count });
}

function damage(use: Use): void {
  const { part, source, victim, deal, hits, name, location: at } = use;
  const formula = AMOUNT_WORDS.includes(part.amount) ? String(amountOf(use)) : part.amount || "0";
  const dealt = { item: "", name: source, kinds: part.what, size: "", damage: formula } as const;
  const weapon = { ...dealt, modifier: "", magic: [], impaleSize: "" as const, isBreakable: false, load: 0 };
  const isHalved = use.isResisted || part.what.includes("halved");
  const strike = { weapon, isHalved, ignoresArmour: part.what.includes("ignore-armour") };
  const own = { ...deal, parts: [] };
  if (part.what.includes("everywhere")) return void hits.push(...strikeEverywhere(victim, own, strike, name));
  const struck = hits.map(({ location }) => location.key);
  const isElsewhere = part.what.includes("elsewhere") && struck.length > 0;
  const where = isElsewhere ? victim.rollLocation(name, struck).key : (at ?? struck[0]);
  const hit = strikeOnce(victim, own, strike, { name, isFirst: !hits.length, at: where });
  if (hit) hits.push(hit);
}

const boon = (does: Boon["does"]) =>
  function enchant({ part, source, victim }: Use): void {
    const { amount, what: kinds, lasts } = part;
    // A spell takes the place of one that does the same, and joins any other.
    const item = [does, ...kinds].join(" ");
    victim.impose({ id: "enchanted", source, item, boon: { does, amount, kinds } }, lasts || "scene");
  };

/** A shield drives back a metre for every 2 points rolled, and anything else for every 3. */
function bash({ victim, deal: { foe }, hits: [hit] }: Use): void {
  if (victim.fighter.siz * (having(victim, "braced") ? 2 : 1) > 2 * foe.siz) return victim.scribe?.say("tooBig");
  const metres = Math.floor((hit?.rolled ?? 0) / (foe.weapon?.kinds.includes("shield") ? 2 : 3));
  if (metres) victim.scribe?.say("knockedBack", { metres });
  else victim.scribe?.say("unmoved");
}

/** Bullets are too small to hinder. */
function impale({ victim, deal: { foe }, hits: [hit] }: Use): void {
  const { weapon, actor: by } = foe;
  if (!hit || !weapon?.impaleSize) return;
  const impaled = newCondition("impaled", [hit.location.key]);
  impaled.by = by;
  impaled.item = weapon.item;
  impaled.source = weapon.name;
  impaled.grade = impaleGrade(weapon.impaleSize, victim.fighter.siz);
  victim.impose(impaled);
  victim.aftermath.isImpaled = true;
}

function weaponToLose({ victim, deal }: Pick<Use, "victim" | "deal">) {
  const loose = victim.held.filter(({ arms, kinds }) => arms.length && !kinds.includes("natural"));
  return (
    loose.find(({ item }) => item === deal.weapon?.item) ??
    loose.find(({ kinds }) => !kinds.includes("shield")) ??
    loose[0]
  );
}

function disarm(use: Use): void {
  const weapon = weaponToLose(use);
  if (weapon) use.victim.drop(weapon);
}

const DOINGS: Partial<Record<Doing, (use: Use) => unknown>> = {
  condition,
  lift,
  damage,
  heal,
  aid,
  treat,
  cure,
  tire,
  sharpen: boon("sharpen"),
  addDamage: boon("addDamage"),
  addArmour: boon("addArmour"),
  knockBack: bash,
  impale,
  disarm,
  jam({ victim, deal: { weapon } }) {
    if (!weapon) return;
    victim.aftermath.gear.push({ item: weapon.item, set: { isJammed: true } });
    victim.scribe?.say("jammed", { weapon: weapon.name });
  },
  reload({ victim, deal: { weapon }, times = 1 }) {
    if (weapon?.load) victim.aftermath.gear.push(...Array(times).fill({ item: weapon.item, load: weapon.load }));
  },
  actionPoint(use) {
    use.victim.aftermath.points += amountOf(use);
  },
};

/** The skill that resists: four legs are harder to trip, and a smaller weapon is easier to lose. */
function resistanceTo(use: Use) {
  const { part, victim, deal } = use;
  const isSureFooted = part.what.includes("prone") && legsOf(victim.body).length >= 4;
  const isShielded = part.what.includes("dazzled") && victim.held.some(({ kinds }) => kinds.includes("shield"));
  const also = isSureFooted ? "athletics" : isShielded && "combat-style";
  const gap =
    part.does === "disarm" ? sizeGap(deal.foe.weapon?.size || "small", weaponToLose(use)?.size || "small") : 0;
  return victim.fighter.skill(also ? [...part.resist, also] : part.resist, isSureFooted ? -1 : Math.max(-2, gap));
}

/** The names of the throws of a deal's first part, its second, and so on. */
const nameOfPart = memoised((index: number) => `part ${index}`);

export function apply(victim: Sufferer, deal: Deal, applied: Applied, index: number, hits: Hit[]): void {
  const { part, source, location, times, isForced } = applied;
  const doing = DOINGS[part.does];
  if (!doing) return;
  if (part.when === "wound" && part.on === "target" && !hits[0]?.damage) return;
  // STR counts only where there is a skill to resist with, so never against a proficiency.
  if (part.does === "disarm" && part.resist.length && deal.foe.actor && victim.fighter.str > 2 * deal.foe.str)
    return victim.scribe?.say("tooStrong");
  const use: Use = { part, source, location, times, victim, deal, hits, name: nameOfPart(index), isResisted: false };
  if (part.resist.length && !isForced)
    use.isResisted = victim.resists(source, resistanceTo(use), deal.foe.roll, use.name, "resist");
  if (use.isResisted && !part.what.includes("half-if-resisted")) victim.scribe?.say("shrugsOff", { source });
  else doing(use);
}
