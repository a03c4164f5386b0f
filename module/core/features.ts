/** What a feature can add to the system. The core asks here, and so never names one. */

import type { Account, Changes } from "../rules/ledger.ts";
import type { Level } from "../rules/levels.ts";
import type { Phrase } from "../rules/steps.ts";
import type { CardAction, CardType } from "./cards/card-model.ts";
import type { Migrations } from "./documents/migrating.ts";
import type { ItemModelClass } from "./documents/item-model.ts";
import type { Statuses } from "./documents/statuses.ts";
import type { Calls } from "./public.ts";
import type { Cargo, FollowUp, HandOver, Intent, Use, Venue } from "./rolls/seams.ts";
import type { RuleSet } from "./rule-set.ts";
import type { SettingConfigs } from "./settings.ts";
import type { SheetParts } from "./sheets/seams.ts";
import { setting } from "./settings.ts";
import type { Option } from "./text.ts";

export interface Tool {
  icon: string;
  /** The key of its label. */
  text: string;
  isForGM: boolean;
  open(): unknown;
}

interface Status {
  text: string;
  isBad?: boolean;
}

export interface EffectTarget extends Option {
  /** It means nothing by the rule sets in use. */
  isHidden?: boolean;
}

export interface Feature {
  /** The rule set that it brings. */
  ruleSet?: RuleSet;
  /** The rule set that it belongs to. It touches no other's rolls, and is hidden along with that one. */
  within?: RuleSet;

  settings?: SettingConfigs;
  actorFields?(): foundry.data.fields.DataSchema;
  items?: Record<string, ItemModelClass>;
  migrations?: Migrations;
  /** Runs before an actor's effects are applied. */
  prepareBase?(actor: Actor): void;
  /** Runs after them. */
  prepareFinal?(actor: Actor): void;
  /** Looks over a change to an actor before it is written. */
  beforeUpdate?(actor: Actor, changes: object): void;
  statuses?: Statuses;
  /** The paths under `system` that a token's bar can show, beside its pools. */
  bars?: readonly string[];
  /** What an effect's bonus can aim at, beside abilities. */
  effectTargets?(actor: Actor | undefined): EffectTarget[];
  /** Adds to what inline rolls can read. */
  rollData?(actor: Actor): object;

  /** What it keeps in the ledger. */
  accounts?: Record<string, Account>;
  /** The accounts that are pools of points, which sheets and token bars show. */
  pools?: readonly string[];
  /** What a roll that ends at a level does to its actor. */
  outcomeOf?(use: Use, level: Level): Changes | undefined;

  /** Gives a roll that is about to be made its purpose, as a patient is First Aid's. `null` calls it off. */
  aim?(intent: Intent): Promise<Intent | null>;
  /** What an actor regains by rest, given its whole hours times their Healing Rate. */
  recovers?(actor: Actor, points: number): { changes: Changes; line: Phrase } | undefined;
  cargo?: Record<string, Cargo>;
  /** Its buttons on rolls, and what they do. */
  followUp?: FollowUp;
  rollActions?: Record<string, CardAction>;
  handOver?: HandOver;
  /** What a roll answers, where its `card` is the id of no message. */
  venueAt?(id: string): Venue | undefined;
  cards?: Record<string, CardType>;
  /** The templates that it draws without waiting, and those that others include as `knack-NAME`. */
  templates?: readonly string[];
  partials?: Record<string, string>;

  sheet?: SheetParts;
  /** Its lines under an actor's name on a board of the party, and its buttons there. */
  party?: { status?(actor: Actor): Status | Status[] | undefined; tools?: Tool[] };
  /** Buttons in the Actors sidebar. */
  tools?: Tool[];
  /** Calls of `game.knack`, each of which is declared in `public.ts`. */
  api?: Partial<Calls>;

  init?(): void;
  ready?(): unknown;
}

const added: Feature[] = [];

export function addFeature(feature: Feature): void {
  added.push(feature);
}

export function features(): readonly Feature[] {
  return added;
}

/** What all features have put under one name, as one record. */
export function gathered<T>(pick: (feature: Feature) => Record<string, T> | undefined): Record<string, T> {
  return Object.assign({}, ...added.map(pick));
}

export function ruleSets(): RuleSet[] {
  return added.flatMap(({ ruleSet }) => ruleSet ?? []);
}

export function inPlay({ key }: { key: string }): boolean {
  return setting("ruleSets") === "both" || setting("ruleSets") === key;
}

export function ruleSetsInPlay(): RuleSet[] {
  return ruleSets().filter(inPlay);
}

export function featuresInPlay(): Feature[] {
  return added.filter(({ ruleSet, within = ruleSet }) => !within || inPlay(within));
}

/** The features that have a say in a rule set's rolls. */
export function featuresFor(rules: RuleSet): Feature[] {
  return added.filter(({ ruleSet, within = ruleSet }) => !within || within === rules);
}

/** The rule set that stored data names. */
export function rulesOf({ rules }: { rules: string }): RuleSet {
  const found = added.find(({ ruleSet }) => ruleSet?.key === rules)?.ruleSet;
  if (!found) throw new Error(`There is no rule set "${rules}".`);
  return found;
}
