/** What is dealt to one fighter, and what is needed to work out how it lands. */

import type { Seat } from "../../contests/opposed.ts";
import type { Hazard } from "../../recovery/hazard.ts";
import type { Phrase, Source } from "../../steps.ts";
import type { MaybeSize } from "../blow.ts";
import type { Ailing } from "../conditions.ts";
import type { Damage } from "../damage.ts";
import type { Force } from "../exchange.ts";
import type { Wound } from "../figures.ts";
import type { GearChange } from "../gear.ts";
import type { BodyChange } from "../injuries.ts";
import type { Part } from "../parts.ts";
import type { Traits } from "../strain.ts";
import type { Now } from "../time.ts";

/** A weapon as a card remembers it. */
export interface Wielded {
  item: string;
  name: Source;
  kinds: string[];
  size: MaybeSize;
  /** Its own dice, and the wielder's Damage Modifier where it takes that. */
  damage: string;
  modifier: string;
  magic: { source: Source; formula: string }[];
  impaleSize: MaybeSize;
  isBreakable: boolean;
  load: number;
}

/** A blow on its way. */
export interface Strike {
  weapon: Wielded;
  isLong?: boolean;
  isHalved?: boolean;
  /** The rounds of a burst. */
  rounds?: number;
  /** A parry that succeeded. */
  parry?: Pick<Wielded, "name" | "size">;
  /** It falls on this Item, and not on the body. */
  breaks?: string;
  ignoresArmour?: boolean;
  /** A blow that goes by a margin has no size: no ward stops it, and it drives nobody back. */
  force?: Force;
}

/** A part, as somebody has used it. */
export interface Applied {
  part: Part;
  source: Source;
  /** The key of a location, where one was chosen. */
  location?: string;
  /** It cannot be resisted. */
  isForced?: boolean;
  /** How often it was picked. */
  times?: number;
}

/** Whoever deals it. */
export interface Foe {
  actor: string;
  siz: number;
  str: number;
  weapon?: Wielded;
  /** The roll that whoever resists has to meet, at its value before any reduction. */
  roll: Seat | null;
  /** A stun lasts minutes, not turns. */
  isKnockout?: boolean;
}

export interface Deal {
  foe: Foe;
  strike?: Strike;
  /** The strike is the fighter's own, gone astray. */
  isOwnStrike?: boolean;
  /** The foe's parry, as it falls on the fighter's weapon. */
  counter?: Strike;
  parts: Applied[];
  /** The fighter's own weapon in this exchange. */
  weapon?: Wielded;
  /** A poison, a disease or a snare that takes hold. */
  affliction?: { id: string; name: Source; hazard: Hazard };
  /** The GM's word on what reaches the body, and where. */
  ruled?: { damage?: number; location?: string };
  /** Luck has turned a Major Wound into a Serious one. */
  isSpared?: boolean;
}

/** Something in a fighter's hands. */
export interface Held extends Pick<Wielded, "item" | "name" | "size" | "kinds"> {
  arms: string[];
  armour: number;
  hitPoints: number;
}

/** A skill as it would be rolled. Its value is `null` where it is Hopeless. */
export interface Rated {
  source: Source;
  value: number | null;
}

/** A fighter as the blow finds them. */
export interface Fighter extends Ailing {
  actor: string;
  siz: number;
  str: number;
  con: number;
  healingRate: number;
  traits: Traits;
  held: readonly Held[];
  /** The best of some skills, at some grades harder. */
  skill(keys: readonly string[], harder?: number): Rated | undefined;
}

export interface Table {
  now: Now;
  /** Each throw has a name, so that working a blow out again keeps the dice that nobody has changed. */
  dice(name: string, formula: string): Promise<number>;
}

/** Dice that fall at once. A throw belongs to a `subject`, such as a blow, and may have a `purpose` in that. */
export interface Thrower {
  readonly now: Now;
  roll(formula: Damage, subject: string, purpose?: string): number;
}

/** Something that the card says. Those who may not know all the actors that it `needs` read its `guise`, if any. */
export interface Line {
  text: Phrase;
  needs?: string[];
  guise?: Phrase;
  wound?: Wound;
}

/** What a deal has done. */
export interface Aftermath {
  body: BodyChange[];
  gear: GearChange[];
  /** Action Points lost. */
  points: number;
  /** The worst wound that it left, and whether the weapon stayed in it. */
  wound: Wound;
  isImpaled: boolean;
}

/** What its card says of it. */
export interface Words {
  lines: Line[];
  working: Line[];
  /** The d100 that the fighter rolled to resist, by the name of each throw. */
  tests: { name: string; skill: Source; die: number; isPassed: boolean }[];
}

export interface Landing extends Aftermath, Words {}
