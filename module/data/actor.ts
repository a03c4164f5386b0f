import { each, flag, integer, oneOf, text } from "../foundry/fields.ts";
import { nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { inPlay, setting } from "../foundry/settings.ts";
import { CHARACTERISTICS, luckPoints } from "../rules/percentile/characteristics.ts";
import { ENTRY_KINDS, growthOf, type Entry, type Growth } from "../rules/percentile/experience.ts";
import { LIMITS } from "../rules/limits.ts";
import { AVERAGE_SCORE } from "../rules/proficiencies/proficiencies.ts";
import { STANDARD_KEYS } from "../rules/percentile/skills.ts";
import { Abilities, type Ability } from "./abilities.ts";
import { formatSchema, VersionedModel } from "./format.ts";
import { training } from "./items.ts";
import { adjustmentFor, balanceOf, poolField, POOLS, type Pool } from "./pools.ts";

const { fields } = foundry.data;

const score = () => integer(AVERAGE_SCORE, 0, LIMITS.score);

const logEntry = () =>
  new fields.SchemaField({
    kind: oneOf(ENTRY_KINDS),
    award: integer(0, 0),
    ability: text(),
    gain: integer(0),
    rolls: integer(0),
    undone: flag(),
    time: integer(0),
    /** The ability's name at the time. */
    label: text(),
    /** For a reversed passion, the name to go back to. */
    before: text(),
  });

export type LogEntry = Entry & { time: number; label: string; before: string };

const actorSchema = () => ({
  ...formatSchema(),
  characteristics: new fields.SchemaField(each(CHARACTERISTICS, score)),
  attributes: new fields.TypedObjectField(score()),
  skills: new fields.SchemaField(each(STANDARD_KEYS, () => new fields.SchemaField({ training: training() }))),
  luck: poolField(),
  magic: poolField(),
  log: new fields.TypedObjectField(logEntry()),
  culture: text(),
  career: text(),
  /** An unfinished build, as JSON text so that each save replaces it whole. */
  draft: text(),
  description: new fields.HTMLField(),
  notes: new fields.HTMLField(),
});

/** Characters and NPCs store the same things, and differ only in their sheets and tokens. */
export class ActorModel extends VersionedModel<ReturnType<typeof actorSchema>, Actor> {
  declare luck: Pool;
  declare magic: Pool;
  declare growth: Growth;
  declare private worked: Abilities | undefined;

  static override defineSchema = actorSchema;

  /** Effects can only change a score that is there. */
  override prepareBaseData(): void {
    this.attributes = {
      ...Object.fromEntries(setting("attributes").map(({ key }) => [key, AVERAGE_SCORE])),
      ...this.attributes,
    };
    this.growth = growthOf(this.entries().map(([, entry]) => entry));
  }

  /** Runs last of all, because v14 applies some effects after derived data. */
  prepareFinalData(): void {
    const scores: Record<string, number>[] = [this.characteristics, this.attributes];
    for (const group of scores) {
      for (const [key, value] of Object.entries(group))
        group[key] = Math.clamp(Math.round(value) || 0, 0, LIMITS.score);
    }
    this.luck.max = luckPoints(this.characteristics.pow);
    this.magic.max = this.characteristics.pow;
    for (const pool of POOLS) this[pool].value = Math.max(0, balanceOf(this[pool]));
    this.worked = undefined;
  }

  /** Worked out on first use: most actors in a world are never rolled. */
  get abilities(): Abilities {
    return (this.worked ??= new Abilities(this.parent, this, this._source, this.growth.gains));
  }

  /** The abilities of the rule sets that the world uses. */
  get playable(): Ability[] {
    return this.abilities.all.filter(({ rules }) => inPlay(rules));
  }

  /** The log, by key. A study that still waits for its item has been interrupted, and has cost nothing. */
  entries(): [key: string, entry: LogEntry][] {
    const { items } = this.parent;
    return Object.entries(this.log).filter(
      ([, { kind, undone, ability }]) => kind !== "study" || undone || !ability || items.has(ability),
    );
  }

  /** Turns a new `value` for a pool into the adjustment that gives it. */
  adjustPools(changes: object): void {
    for (const pool of POOLS) {
      const value = foundry.utils.getProperty(changes, `system.${pool}.value`);
      if (typeof value !== "number") continue;
      foundry.utils.setProperty(changes, `system.${pool}.value`, null);
      foundry.utils.setProperty(changes, `system.${pool}.adjustment`, adjustmentFor(this[pool], value));
    }
  }
}

export function isKnackActor(actor: unknown): actor is Actor {
  return actor instanceof Actor && actor.system instanceof ActorModel;
}

export function systemOf(actor: Actor): ActorModel {
  const system: unknown = actor.system;
  if (system instanceof ActorModel) return system;
  throw new Refusal("NoActor");
}

export function requireOwner(actor: Actor): void {
  if (!actor.isOwner) throw new Refusal("NotOwner", { name: nameOf(actor) });
}

export function isCharacter(actor: Actor): boolean {
  return String(actor.type) === "character";
}

/** The characters that players own. */
export function party(): Actor[] {
  return game.actors
    .filter((actor) => isCharacter(actor) && actor.hasPlayerOwner)
    .sort((a, b) => a.name.localeCompare(b.name));
}
