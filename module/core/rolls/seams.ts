/** How a feature takes part in rolls. */

import type { Mode } from "../../foundry/versions.ts";
import type { Changes } from "../../rules/ledger.ts";
import type { Level } from "../../rules/levels.ts";
import type { Source } from "../../rules/steps.ts";
import type { Ability } from "../abilities/ability.ts";
import type { Button } from "../cards/card-model.ts";
import type { Result, Situation } from "../rule-set.ts";
import type { RollModel } from "./roll-model.ts";
import type { Subject } from "./subject.ts";

/** An actor means to use an ability. */
export interface Intent {
  actor: Actor;
  ability: Ability;
  situation?: Situation;
  mode?: Mode;
  carried?: Carried | null;
}

/** What a macro may say of a roll. */
export type RollOptions = Situation & { dialog?: boolean; mode?: string };

/** What a check is rolled for, such as a spell, as its message stores it. */
export interface Carried {
  /** The key of its `Cargo`. */
  kind: string;
  name: Source;
  /** The key of the ability that resists it, if any does. */
  resist: string;
}

/** One use of an ability. */
export interface Use {
  actor: Actor;
  subject: Subject;
  carried: Carried | null;
}

/** A kind of thing that a check can carry. Such a roll is never tried again: it is made anew, at its price. */
export interface Cargo<C extends Carried = Carried> {
  /** The key of the name that it goes by for those who may not know its actor. */
  guise?: string;
  /** What it costs to try. Refuses an actor who cannot. */
  price(actor: Actor, carried: C): Changes;
  perform(intent: Intent & { carried: C }): Promise<ChatMessage | null>;
  /** What came of it, under the `name` that the viewer knows. In a contest, `isResisted` says how that went. */
  fate?(carried: C, how: { name: string; level: Level; isResisted?: boolean }): string;
  cost?(carried: C, level: Level): string;
}

/** The buttons that a feature offers on a roll. `levelAt` gives the level of another die, where that may be known. */
export type FollowUp = (roll: RollModel, levelAt: (die: number) => Level | undefined) => Button[];

/** A button in the roll dialog, which takes what has been set there somewhere else. */
export interface HandOver {
  /** The key of its label. */
  text: string;
  isOffered(intent: Intent): boolean;
  open(intent: Intent): Promise<void>;
}

/** Something outside the chat that rolls answer, as they do a card. What it keeps of them goes into the ledger. */
export interface Venue {
  /** Its rolls meet each other. */
  isOpposed: boolean;
  /** What a roll adds to its entry. `id` is that of its message, and `because` says why it follows another. */
  entryFor(use: Use, result: Result, roll: { id: string; because: string }): { price?: Changes; outcome?: Changes };
}
