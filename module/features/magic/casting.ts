import { best } from "../../core/abilities/ability.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { inPlay } from "../../core/features.ts";
import { poolOf, taking } from "../../core/ledger/pools.ts";
import type { Changes } from "../../core/ledger/replay.ts";
import { Refusal } from "../../core/refusal.ts";
import { rollAt } from "../../core/rolls/chat.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { configure, roll } from "../../core/rolls/path.ts";
import type { Cargo, Carried, Intent, Use } from "../../core/rolls/seams.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { succeeds, type Level } from "../../rules/levels.ts";
import { castingCost, spellOutcome } from "../../rules/percentile/casting.ts";
import { contest } from "../contests/index.ts";
import { PERCENTILE, skillsOf } from "../percentile/index.ts";
import type { SpellModel } from "./spell.ts";

interface Casting extends Carried {
  /** Rolled with the cast, so that a Fumble costs the same whenever it comes to be one. */
  d3: number;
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

function price(actor: Actor, { name: spell }: Pick<Carried, "name">): Changes {
  if (poolOf(actor, "magic").value < PRICE) throw new Refusal("NoMagicPoints", { name: nameOf(actor), spell });
  return taking(actor, "magic", PRICE);
}

/** The roll that would cast a spell: the actor's best Magic. */
export async function castingOf(actor: Actor, { label: name, resist }: SpellModel): Promise<Intent> {
  requireOwner(actor);
  if (!inPlay(PERCENTILE)) throw new Refusal("RuleSetOff", { name });
  const ability = best(skillsOf(actor).filter(({ key, kind }) => key === "magic" && kind === "professional"));
  if (!ability) throw new Refusal("NoMagic", { name: nameOf(actor), spell: name });
  price(actor, { name });
  const carried: Casting = { kind: "spell", name, resist, d3: (await rollDice("1d3")).total };
  return { actor, ability, carried };
}

/** A resisted spell opens a contest with each targeted token. */
async function perform(intent: Intent & { carried: Casting }): Promise<ChatMessage | null> {
  const { actor, carried, mode } = intent;
  const isResisted = carried.resist && intent.ability.ruleSet.checks.value(configure(intent).check) !== null;
  const defenders = (isResisted ? targetedActors() : [])
    .filter((target) => target !== actor)
    .map((target) => ({ actor: target, ability: skillsOf(target).find(({ id }) => id === carried.resist) }));
  if (defenders.length === 1) return contest({ entries: [{ ...intent, rollNow: true }, ...defenders], mode });

  const message = await roll(intent);
  const adopted = rollAt(message?.id ?? "");
  if (adopted) for (const defender of defenders) await contest({ entries: [{ adopted }, defender], mode });
  return message;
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
