/** A fighter while a blow lands on them: it keeps their state up to date, and records each change and its reason. */

import type { Seat } from "../../contests/opposed.ts";
import type { Phrase, Source } from "../../steps.ts";
import { D20, HEALTH, isHealth, locationAt, woundOf, type Location } from "../body.ts";
import type { Ailing, Condition } from "../conditions.ts";
import { takesHold } from "../exchange.ts";
import { isAtLeast } from "../figures.ts";
import { endOf, type Span } from "../time.ts";
import type { Fighter, Held, Landing, Line, Table } from "./deal.ts";
import { NOTHING } from "./dealing.ts";

export function told(key: string, values?: Phrase["values"]): Phrase {
  return { key: `Landing.${key}`, ...(values && { values }) };
}

/** These are named with their location. Others are only tied to its wound. */
const PLACED = ["useless", "stun", "entangled", "impaled"];

export class Sufferer implements Ailing {
  readonly fighter: Fighter;
  readonly table: Table;
  readonly body: Location[];
  conditions: Condition[];
  held: Held[];
  /** A point of luck spares one Major Wound. */
  wasSpared = false;
  readonly landing: Landing = structuredClone(NOTHING);

  constructor(fighter: Fighter, table: Table) {
    this.fighter = fighter;
    this.table = table;
    this.body = structuredClone([...fighter.body]);
    this.conditions = [...fighter.conditions];
    this.held = fighter.held;
  }

  has(trait: string): boolean {
    return trait in this.fighter.traits;
  }

  location(key: string | undefined): Location | undefined {
    return this.body.find((location) => location.key === key);
  }

  /** What anyone standing there would see. */
  say(key: string, values?: Phrase["values"]): void {
    this.landing.lines.push({ text: told(key, values) });
  }

  /** A step of the working, for those who may know the fighter, or whoever else it `needs`. */
  note(text: Phrase, more: Omit<Line, "text"> = {}): void {
    this.landing.working.push({ text, needs: [this.fighter.actor], ...more });
  }

  /** A gap in the d20 is rolled again, which comes to one die with as many faces as there are locations' faces. */
  async rollLocation(name: string, except: readonly string[] = []): Promise<Location> {
    const [only] = this.body;
    if (only?.kind === HEALTH) return only;
    const all = D20.filter((face) => locationAt(this.body, face));
    const others = all.filter((face) => !except.includes(locationAt(this.body, face)?.key ?? ""));
    const faces = others.length ? others : all;
    const die = faces.length && (faces[(await this.table.dice(name, `1d${faces.length}`)) - 1] ?? 0);
    const location = locationAt(this.body, die);
    if (!location) throw new RangeError("The body has no location.");
    this.note(told("locationRolled", { die, location: location.name }), { needs: [] });
    return location;
  }

  hurt(location: Location, amount: number): void {
    location.value -= amount;
    location.wound = woundOf(location);
    this.landing.body.push({ hurt: location.key, amount, max: location.max });
    if (isAtLeast(location.wound, this.landing.wound)) this.landing.wound = location.wound;
  }

  heal(location: Location, amount: number): void {
    location.value += amount;
    location.wound = woundOf(location);
    this.landing.body.push({ heal: location.key, amount, max: location.max });
  }

  /** Imposes a condition, for so many of a span. */
  impose(condition: Condition, span: Span = "", count = 1): void {
    const until = endOf(span, count, this.table.now);
    const isPlaced = PLACED.includes(condition.id) && !isHealth(this.body);
    const at = this.location(isPlaced ? condition.at?.[0] : undefined);
    const plain = { key: `Condition.${condition.id}.name` };
    const named = condition.id === "enchanted" ? (condition.source ?? plain) : plain;
    const name = at ? told("at", { condition: named, location: at.name }) : told("plain", { condition: named });
    const isCounted = span && span !== "fight" && span !== "scene";
    // How long it lasts may be the damage done, and a spell's name is its caster's secret.
    const text = isCounted ? told(`for.${span}`, { condition: name, count }) : name;
    const guise = condition.id === "enchanted" ? plain : name;
    this.landing.lines.push({ text, needs: [this.fighter.actor], guise });
    if (until === null) return;
    const imposed = { ...condition, ...(until && { until }) };
    this.conditions.push(imposed);
    this.landing.body.push({ impose: imposed });
  }

  lift(ids: readonly string[], only: { at?: string; by?: string; item?: string } = {}): Condition[] {
    const isMeant = ({ id, at, by, item }: Condition) =>
      ids.includes(id) &&
      (!only.at || at?.includes(only.at)) &&
      (!only.by || by === only.by) &&
      (!only.item || item === only.item);
    const lifted = this.conditions.filter(isMeant);
    if (!lifted.length) return lifted;
    this.conditions = this.conditions.filter((condition) => !isMeant(condition));
    this.landing.body.push({ lift: ids, ...only });
    for (const id of new Set(lifted.map((condition) => condition.id)))
      this.say("lifted", { condition: { key: `Condition.${id}.name` } });
    return lifted;
  }

  fall(): void {
    if (!this.conditions.some(({ id }) => id === "prone")) this.impose({ id: "prone" });
  }

  drop(weapon: Held): void {
    this.held = this.held.filter((other) => other !== weapon);
    this.landing.gear.push({ item: weapon.item, set: { hold: "dropped" } });
    this.say("drops", { weapon: weapon.name });
    this.lift(["warding"], { item: weapon.item });
  }

  /** Whether the fighter resists something, by the one rule for resisting. */
  async resists(name: string, what: Source, skill: ReturnType<Fighter["skill"]>, roll: Seat | null): Promise<boolean> {
    if (skill?.value == null) return false;
    const die = await this.table.dice(name, "1d100");
    const isPassed = !takesHold(roll, { value: skill.value, die });
    const values = { what, skill: skill.source, die, value: skill.value, against: roll?.die ?? 0 };
    const words = told(`${isPassed ? "resisted" : "unresisted"}${roll?.die == null ? "" : "Against"}`, values);
    this.note(words, { guise: told(isPassed ? "resistedDie" : "unresistedDie", { what, die }) });
    this.landing.tests.push({ name, skill: skill.source, die, isPassed });
    return isPassed;
  }
}
