/** Puts a landing into words for its card. A landing that nobody will read has no scribe. */

import type { Seat } from "../../contests/opposed.ts";
import type { Phrase, Source } from "../../steps.ts";
import type { BlowStep } from "../blow.ts";
import { HEALTH, isDown, type Location } from "../body.ts";
import { conditionName, type Condition } from "../conditions.ts";
import type { Span } from "../time.ts";
import type { Foe, Line, Rated, Words } from "./deal.ts";

export function told(key: string, values?: Phrase["values"]): Phrase {
  return { key: `Landing.${key}`, ...(values && { values }) };
}

/** These are named with their location. Others are only tied to its wound. */
const PLACED = ["useless", "stun", "entangled", "impaled"];

function woundLine({ name, value, max, wound: left }: Location, damage: number): Line {
  const wound = damage ? left : "none";
  const values = { location: name, wound: { key: `Wound.${wound}` } };
  const text = told(damage ? "wound" : "noWound", { ...values, damage, value, max });
  return { text, guise: told(damage ? "woundSeen" : "noWound", values), wound };
}

function healthLine(health: Location, damage: number): Line {
  if (!damage) return { text: told("unharmed"), guise: told("unharmed"), wound: "none" };
  const { value, max } = health;
  const wound = isDown(health) ? "major" : "minor";
  return { text: told("health", { damage, value, max }), guise: told("healthSeen"), wound };
}

export class Scribe {
  readonly words: Words = { lines: [], working: [], tests: [] };
  /** The UUID of whoever it lands on. */
  readonly #victim: string;

  constructor(victim: string) {
    this.#victim = victim;
  }

  /** What anyone standing there would see. */
  say(key: string, values?: Phrase["values"]): void {
    this.words.lines.push({ text: told(key, values) });
  }

  /** What only those who may know the victim read. */
  confide(line: Line): void {
    this.words.lines.push({ ...line, needs: [this.#victim] });
  }

  /** A step of the working, for those who may know the victim, or whoever else it `needs`. */
  note(text: Phrase, more: Omit<Line, "text"> = {}): void {
    this.words.working.push({ text, needs: [this.#victim], ...more });
  }

  /** A step of the working that would give away the foe's numbers, and those of any `others`. */
  noteOf({ actor }: Foe, text: Phrase, ...others: string[]): void {
    this.note(text, { needs: actor ? [actor, ...others] : others });
  }

  /** `guard` is what parried or warded. */
  blowStep({ rule, source, amount, value }: BlowStep, foe: Foe, guard: Source = ""): void {
    if (rule === "rolled") return;
    const values = { source: source ?? guard, size: Math.abs(amount), amount, value };
    const key = rule === "armour" && amount > 0 ? "weakened" : rule;
    const needs = rule === "armour" ? [this.#victim] : rule === "magic" ? [foe.actor] : [];
    this.note(told(`step.${key}`, values), { needs });
  }

  struck(location: Location, damage: number): void {
    this.confide(location.kind === HEALTH ? healthLine(location, damage) : woundLine(location, damage));
  }

  regained({ value, max }: Location, amount: number): void {
    this.confide({ text: told("regained", { amount, value, max }), guise: told("regainedSeen") });
  }

  /** How long it lasts may be the damage done, and a spell's name is its caster's secret. */
  imposed({ id, source }: Condition, at: Location | undefined, span: Span, count: number): void {
    const plain = conditionName({ id });
    const condition = id === "enchanted" ? (source ?? plain) : plain;
    const isPlaced = at && at.kind !== HEALTH && PLACED.includes(id);
    const name = isPlaced ? told("at", { condition, location: at.name }) : told("plain", { condition });
    const isCounted = span && span !== "fight" && span !== "scene";
    const text = isCounted ? told(`for.${span}`, { condition: name, count }) : name;
    this.confide({ text, guise: id === "enchanted" ? plain : name });
  }

  lifted(conditions: readonly Condition[]): void {
    for (const id of new Set(conditions.map((condition) => condition.id)))
      this.say("lifted", { condition: conditionName({ id }) });
  }

  /** A roll to resist `what`, which is known by the `name` of its throw. */
  tested(what: Source, skill: Rated, roll: Seat | null, test: { name: string; die: number; isPassed: boolean }): void {
    const { die, isPassed } = test;
    const values = { what, skill: skill.source, die, value: skill.value ?? 0, against: roll?.die ?? 0 };
    const text = told(`${isPassed ? "resisted" : "unresisted"}${roll?.die == null ? "" : "Against"}`, values);
    this.note(text, { guise: told(isPassed ? "resistedDie" : "unresistedDie", { what, die }) });
    this.words.tests.push({ ...test, skill: skill.source });
  }
}
