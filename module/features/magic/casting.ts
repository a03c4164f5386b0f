import { best } from "../../core/abilities/ability.ts";
import { isInParty } from "../../core/documents/actors.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { inPlay } from "../../core/features.ts";
import { poolOf, taking } from "../../core/ledger/pools.ts";
import { Refusal } from "../../core/refusal.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import type { Cargo, Carried, Intent, Use } from "../../core/rolls/seams.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { asPhrase, phrase, say, t } from "../../core/text.ts";
import type { Part } from "../../rules/combat/parts.ts";
import type { Changes } from "../../rules/ledger.ts";
import { succeeds, type Level } from "../../rules/levels.ts";
import { fingerprintOf } from "../../rules/names.ts";
import { castingCost, spellOutcome } from "../../rules/percentile/casting.ts";
import { priceOf, problemsWith, rollAgainst } from "../combat/index.ts";
import { PERCENTILE, skillsOf } from "../percentile/index.ts";
import type { SpellModel } from "./spell.ts";

interface Casting extends Carried {
  /** Rolled with the cast, so that a Fumble costs the same whenever it comes to be one. */
  d3: number;
  /** What it does to its targets. */
  parts?: Part[];
  /** The key of the location that it is aimed at. */
  location?: string;
}

/** Every cast is paid for with one point. Its level then gives that back, or takes more. */
const PRICE = 1;

function isCasting(carried: Carried | null): carried is Casting {
  return carried?.kind === "spell";
}

export function costBeyondPrice({ actor, carried }: Use, level: Level): Changes | undefined {
  const more = isCasting(carried) ? castingCost(level, carried.d3) - PRICE : 0;
  return more ? taking(actor, "magic", more) : undefined;
}

function price(actor: Actor, { name }: Pick<Carried, "name">): Changes {
  if (poolOf(actor, "magic").value < PRICE)
    throw new Refusal("NoMagicPoints", { name: nameOf(actor), spell: say(name) });
  return { ...priceOf(actor, "cast"), ...taking(actor, "magic", PRICE) };
}

/** The roll that would cast a spell: the actor's best Magic. */
export async function castingOf(actor: Actor, spell: SpellModel): Promise<Intent> {
  const [{ label: name, storedName, resist }, { parts }] = [spell, spell.toObject()];
  requireOwner(actor);
  if (!inPlay(PERCENTILE)) throw new Refusal("RuleSetOff", { name });
  const ability = best(skillsOf(actor).filter(({ key, kind }) => key === "magic" && kind === "professional"));
  if (!ability) throw new Refusal("NoMagic", { name: nameOf(actor), spell: name });
  const [problem] = problemsWith(parts);
  if (problem) throw new Refusal("BadFormula", { source: name, problem });
  price(actor, { name: storedName });
  const carried: Casting = { kind: "spell", name: storedName, resist, parts, d3: (await rollDice("1d3")).total };
  return { actor, ability, carried };
}

/** A resisted spell opens a contest with each targeted token. One that nobody resists, with no target, is the caster's own. */
function perform(intent: Intent & { carried: Casting }): Promise<ChatMessage | null> {
  const { actor, carried } = intent;
  const { name, resist, parts = [], location } = carried;
  const targeted = targetedActors().filter((target) => !resist || target !== actor);
  const isHarmless = !resist && parts.every(({ does }) => does !== "damage");
  const targets = targeted.length || !isHarmless ? targeted : [actor];
  // The card and the target's log tell of it, so it names no NPC's spell. A mark keeps two of those apart.
  const named = asPhrase(name);
  const title = isInParty(actor) ? named : phrase("Guise.spell", { mark: fingerprintOf("spell", named.text ?? "") });
  const deed = parts.length ? { title, doer: actor, parts, location } : undefined;
  return rollAgainst(intent, targets, resist ? [resist] : [], deed);
}

export const SPELL: Cargo<Casting> = {
  guise: "Guise.spell",
  price,
  perform,
  /** Whether a spell that can be resisted takes effect is for each target's contest to say. */
  fate({ resist }, { name: spell, level, isResisted }) {
    const fate = resist && succeeds(level) && isResisted === undefined ? "resistWith" : spellOutcome(level, isResisted);
    return t(`Spell.${fate}`, { spell, skill: resist && t(`Skill.${resist}`) });
  },
  cost: ({ d3 }, level) => t("Spell.cost", { cost: castingCost(level, d3) }),
};
