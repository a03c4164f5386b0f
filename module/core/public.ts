/**
 * The types of `game.knack` and of our hooks, which the package ships as its typings. Every feature's `api` is checked
 * against them. They need Foundry's own types beside them, and import nothing but rules.
 */

import type { FIRE_MODES } from "../rules/combat/arms.ts";
import type { CircumstanceId, Range } from "../rules/combat/circumstances.ts";
import type { Wound } from "../rules/combat/figures.ts";
import type { Hold } from "../rules/combat/gear.ts";
import type { ContestKind } from "../rules/contests/contest.ts";
import type { Forecast } from "../rules/forecast/tally.ts";
import type * as rules from "../rules/index.ts";
import type { Grade } from "../rules/percentile/grades.ts";
import type { Stance } from "../rules/proficiencies/check.ts";

/** An actor, a token, or the UUID of an actor. */
export type Who = Actor | { actor: Actor | null } | string | null | undefined;

export type Whom = Who | Iterable<Who>;

/** The terms of a roll. One that its ability does not take is refused. */
export interface Terms {
  grade?: Grade;
  /** Stacked grades; negative for easier. */
  harder?: number;
  /** A skill's key or name, or a number. */
  cap?: number | string;
  passion?: string;
  target?: number;
  /** The effective level needed, as `8` or `VIII`. */
  requires?: number | string;
  modifier?: number;
  /** Another attribute's key or name, or `none`. */
  attribute?: string;
  stance?: Stance;
  /** The standing grades to ignore, by the names of their sources. */
  waive?: string[];
}

export interface Visibility {
  mode?: "public" | "gm" | "blind" | "self";
}

export interface RollOptions extends Terms, Visibility {
  dialog?: boolean;
}

export interface RequestOptions extends Terms, Visibility {
  actors?: Iterable<Who>;
  ability: string;
  /** The GM rolls for everyone, and the players see nothing. */
  secret?: boolean;
}

export interface ContestOptions extends Terms, Visibility {
  kind?: ContestKind;
  seats: (Terms & { actor: Who; ability?: string; team?: number })[];
}

export interface AttackOptions extends RollOptions {
  /** By default, the user's targets. */
  targets?: Whom;
  /** The key of a rule set, in a world that uses several. */
  rules?: string;
  approach?: "charge" | "throw" | "set" | "dive";
  range?: Range;
  fire?: (typeof FIRE_MODES)[number];
  rounds?: number;
  circumstances?: readonly CircumstanceId[];
  /** The target is still or unaware. */
  still?: boolean;
  /** The key of the location towards which a Ranged Marksman shifts the shot. */
  aim?: string;
}

export interface HarmOptions extends Visibility {
  /** A number or a formula. */
  damage: number | string;
  /** A key or a name. By default it is rolled. */
  location?: string;
  ignoreArmour?: boolean;
  /** What an immunity would know it by, such as `fire`. */
  kind?: string;
}

export interface RestOptions extends Visibility {
  hours?: number;
  days?: number;
}

export interface HazardOptions extends Terms, Visibility {
  metres?: number;
}

type Approach = string | (Terms & { ability: string });

export interface TaskOptions extends Terms, Visibility {
  name?: string;
  actors?: Whom;
  abilities: Approach | Approach[];
  /** How many successes win it, and how many failures lose it. */
  needed?: number;
  allowed?: number;
  retries?: boolean;
  rivals?: Whom;
  rivalAbilities?: Approach | Approach[];
}

export interface BuyOptions {
  quantity?: number;
  free?: boolean;
}

export interface GiveOptions {
  /** An id, a key or a name. */
  item?: string;
  quantity?: number;
  /** How many of each coin, by its key. */
  coins?: Record<string, number>;
}

export interface ListedAbility {
  /** What `roll` takes for it. */
  address: string;
  label: string;
  /** The key of its rule set, and what it is within that. */
  rules: string;
  kind: string;
  /** Its rating or its level, as the sheet writes it. */
  text: string;
}

export interface ListedWeapon {
  /** What `attack` takes for it. */
  id: string;
  label: string;
  img: string;
  hold: Hold;
}

/** A call that is cancelled or refused resolves to `null`, and the user is told of a refusal. */
type Result<T = ChatMessage> = Promise<T | null>;

/** These are properties, because the parameters of a method are checked less strictly. */
export interface Calls {
  abilities: (actor: Who) => Result<ListedAbility[]>;
  weapons: (actor: Who) => Result<ListedWeapon[]>;
  roll: (actor: Who, ability: string, options?: RollOptions) => Result;
  save: (actor: Who, attribute: string, options?: RollOptions) => Result;
  cast: (actor: Who, spell: string, options?: RollOptions) => Result;
  request: (options: RequestOptions) => Result;
  contest: (options: ContestOptions) => Result;
  task: (options: TaskOptions) => Result;
  attack: (actor: Who, weapon?: string, options?: AttackOptions) => Result;
  harm: (actor: Who, options: HarmOptions) => Result;
  rest: (actors: Whom, options: RestOptions) => Result;
  hazard: (actors: Whom, hazard: Item | string, options?: HazardOptions) => Result;
  buy: (actor: Who, item: string, options?: BuyOptions) => Result<true>;
  give: (from: Who, to: Who, options: GiveOptions) => Result<true>;
  /** Whoever is named twice fights twice. */
  forecast: (party: Whom, foes: Whom, options?: { fights?: number }) => Result<Forecast>;
  migrate: () => Result<true>;
}

export interface Knack extends Calls {
  rules: typeof rules;
}

/** Its other fields are its rule set's. */
export interface Check {
  rules: string;
  attempt: number;
}

export interface Harm {
  /** What has come through armour. */
  damage: number;
  /** The key of a location. */
  location: string;
  wound: Wound;
}

export interface KnackHooks {
  "knack.preRoll": (actor: Actor | undefined, check: Check, label: string) => unknown;
  "knack.roll": (message: ChatMessage, roll: Roll | undefined) => void;
  "knack.renderCard": (message: ChatMessage, card: HTMLElement) => void;
  "knack.preHarm": (actor: Actor, harm: Harm, message: ChatMessage) => unknown;
  "knack.harm": (actor: Actor, harm: Harm, message: ChatMessage) => void;
}

declare global {
  interface ReadyGame {
    knack: Knack;
  }
}
