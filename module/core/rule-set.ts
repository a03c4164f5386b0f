/** All that the rest of the system asks of a rule set. */

import type { ContestKind, Outcome } from "../rules/contests/contest.ts";
import type { ContestOptions, OpposedOdds } from "../rules/contests/ranking.ts";
import type { Chances, Level } from "../rules/levels.ts";
import type { Step } from "../rules/steps.ts";
import type { Ability, Sought } from "./abilities/ability.ts";
import type { FightRules } from "./fight-rules.ts";
import type { Refusal } from "./refusal.ts";
import type { CheckRoll } from "./rolls/check-roll.ts";
import type { Row, Score, Section } from "./sheets/seams.ts";
import type { Option } from "./text.ts";
import type { Field } from "./windows/fields.ts";

/** Everything that decides one roll, as JSON. A card keeps it, so later changes never rewrite history. */
export interface Check {
  /** The key of its rule set. */
  rules: string;
  attempt: number;
}

/** A check and what its dice showed. There is no die where nothing was rolled. */
export interface Result<C = Check> {
  check: C;
  die: number | null;
}

/** A seat in a contest. It has no check if it does not resist. */
export type Entrant<C = Check> = Result<C | null>;

/** The circumstances of one roll, to which each rule set adds its terms. A blank counts as not given. */
export interface Situation {
  /** What usually applies and this time does not, by id or by name. */
  waive?: string[];
}

export type Term = Exclude<keyof Situation, "waive">;

export interface AbilityRules<A> {
  /** Its kinds of ability, in the order of a sheet, each with the type of Item that gives one. */
  kinds: readonly Omit<Section, "rows">[];
  of: (actor: Actor) => A[];
  /** What can be asked for, whether or not anybody holds it. */
  known(): Promise<Sought[]>;
  /** What an actor rolls for something that they lack, if anyone may try it. */
  untrained?(actor: Actor, definition: object): A | undefined;
  /** False for one that is on the sheet, and still cannot be rolled. */
  isUsable?(ability: A): boolean;
  /** Whether an ability will do when a group is asked for another. */
  standsIn?(ability: A, wanted: string): boolean;
  /** `60%` or `V (8)`. */
  text(ability: A): string;
  /** The same, as it would be rolled now, and a number to compare it by. */
  present?(actor: Actor, ability: A): { text: string; strength: number };
  row(ability: A): Partial<Row>;
  scores(actor: Actor): Score[];
  /** The kinds of effect that apply to it, and the groups of abilities that they can aim at. */
  effects: { kinds: readonly string[]; groups(): Option[]; scores(): Option[]; grades?(): Option[] };
}

export interface Retry {
  /** The player needs the GM's leave. */
  needsLeave?: boolean;
  /** The GM may take it away. */
  mayBeWithdrawn?: boolean;
  /** In a combat it waits for a later round, where others lapse with the round. */
  waitsForRound?: boolean;
}

export interface CheckRules<A, C> {
  Roll: new (formula: string, data: Record<string, never>, options: CheckRoll["options"]) => CheckRoll;
  terms: readonly Term[];
  /** Those of them that mean anything to one ability, where they differ from ability to ability. */
  termsOf?(definition: object): readonly Term[];
  build(actor: Actor, ability: A, situation: Situation): C;
  /** What a player may make of the GM's terms. Anything easier is refused. */
  bind(terms: Situation, wanted: Situation): Situation;
  /** The terms that the GM's leave a player no say in. */
  fixed(terms: Situation): Term[];
  /** Why it cannot be attempted: the key under `Card.unable`, and the refusal. */
  obstacle(check: C): string | undefined;
  refusal(check: C, names: { name: string; ability: string }): Refusal | undefined;
  /** The value to roll under, or the modifier to add. `null` where nothing is rolled. */
  value(check: C): number | null;
  formula(check: C): string;
  /** In a contest, `value` is what the contest leaves of the check's own. */
  level(result: Result<C>, value?: number | null): Level;
  odds(check: C, value?: number | null): Chances;
  steps(check: C, value?: number | null): Step[];
  cannotFail?(check: C): boolean;
  /** The terms of another attempt, where there is one. */
  retry(result: Result<C>): Retry | undefined;
  afterRoll?(ability: A, check: C): Promise<void>;
}

export interface CheckTexts<C> {
  die(die: number): string;
  value(value: number): string;
  level(level: Level): string;
  /** What stands in place of a level where nothing was rolled. */
  unrolled(): string;
  tags(check: C): string[];
  target(result: Result<C>): string;
  margin?(result: Result<C>): string;
  /** What follows from a result. */
  effects?(result: Result<C>): string[];
  /** How much harder a retry is. */
  retry(check: C): string;
  /** The terms that a request or a link shows. */
  terms(situation: Situation, check?: C): string[];
}

export interface ContestRules<A, C> {
  kinds: readonly ContestKind[];
  usualKind?(abilities: readonly Sought[]): ContestKind;
  /** The key of what answers an ability for every actor alike, where there is such a thing. */
  commonAnswer?(against: Sought): string | undefined;
  /** What else an actor would answer it with. */
  answer(actor: Actor, against: Sought): A | undefined;
  /** The terms that a seat starts with when it answers another. */
  answerTerms?: Situation;
  /** What each seat's value comes to when they meet. */
  values(checks: readonly (C | null)[]): (number | null)[];
  resolve(kind: ContestKind, entrants: readonly Entrant<C>[], options: ContestOptions): Outcome;
  odds(entrants: readonly Entrant<C>[], options: ContestOptions): OpposedOdds;
  showsLevel(level: Level): boolean;
  total?(result: Result<C>): string;
}

/** What a roll dialog knows, for the parts of it that a rule set draws. */
export interface DialogState<A, C> {
  ability: A;
  situation: Situation;
  check: C;
  isOpposed: boolean;
  /** The value that some other terms would give, or nothing where the user may not choose them. */
  valueWith(terms: Situation): string | undefined;
}

export type TermFields = Partial<Record<Term, Partial<Field> | false>>;

export interface CheckForms<A, C> {
  /** The terms that a contest's seat, a request and the dialogs of a roll and a fight show before any is set. */
  usual: { seat: readonly Term[]; request: readonly Term[]; dialog: readonly Term[]; fight: readonly Term[] };
  /** The field of each term that applies. `ability` and `actor` are absent where a whole group is asked. */
  fields(context: { ability?: A; actor?: Actor }): TermFields;
  /** What may be waived. */
  standing?(ability: A): { id: string; name: string; label: string }[];
  pictures(): Promise<CheckPictures<A, C>>;
}

/** How a rule set draws its odds. They are loaded with the first window that shows them. */
export interface CheckPictures<A, C> {
  /** Its template draws the `picture`, whose buttons roll with the JSON of their `data-terms`. */
  dialog(state: DialogState<A, C>): { caption: string; showsOdds: boolean; picture?: object };
  template: string;
  /** Its chart on the page that compares the odds. */
  chart(choice: string | undefined): Chart;
}

export interface Chart {
  title: string;
  axis: string;
  field: Omit<Field, "name">;
  xs: number[];
  /** The table beneath it gives every so many figures. */
  step: number;
  label(x: number): string;
  series: { name: string; chance(x: number): number }[];
}

export interface RuleSet<A extends Ability = Ability, C extends Check = Check> {
  key: string;
  abilities: AbilityRules<A>;
  checks: CheckRules<A, C>;
  texts: CheckTexts<C>;
  contests: ContestRules<A, C>;
  forms: CheckForms<A, C>;
  fights: FightRules<A, C>;
  initiative(actor: Actor | undefined): string;
}
