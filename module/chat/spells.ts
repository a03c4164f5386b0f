import { nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { inPlay } from "../foundry/settings.ts";
import { targetedActors } from "../foundry/tokens.ts";
import { isKnackActor, requireOwner, systemOf } from "../data/actor.ts";
import type { SpellModel } from "../data/items.ts";
import { best, findAbility } from "../data/lookup.ts";
import { rollDice } from "../dice/rolls.ts";
import { valueOf } from "../rules/check.ts";
import { contest } from "./contest.ts";
import { checkAt } from "./replies.ts";
import { configure, roll, type Intent } from "./roll.ts";
import { settle } from "./settle.ts";

function requirePoints(actor: Actor, spell: string): void {
  if (systemOf(actor).magic.value < 1) throw new Refusal("NoMagicPoints", { name: nameOf(actor), spell });
}

/** The roll that would cast a spell: the actor's best Magic. */
export async function castingOf(actor: Actor, { label, resist }: SpellModel): Promise<Intent> {
  requireOwner(actor);
  if (!inPlay("percentile")) throw new Refusal("RuleSetOff", { name: label });
  const ability = best(
    systemOf(actor).abilities.all.filter(({ key, kind }) => key === "magic" && kind === "professional"),
  );
  if (!ability) throw new Refusal("NoMagic", { name: nameOf(actor), spell: label });
  requirePoints(actor, label);
  return { actor, ability, spell: { name: label, resist, d3: (await rollDice("1d3")).total } };
}

/** Rolls an intent. A resisted spell opens a contest with each targeted token. */
export async function perform(intent: Intent): Promise<ChatMessage | null> {
  const { actor, spell, mode } = intent;
  if (!spell) return roll(intent);
  // The last cast may not have been paid for yet.
  await settle([]);
  requirePoints(actor, spell.name);
  const isResisted = spell.resist && valueOf(configure(intent)) !== null;
  const targets = isResisted ? targetedActors().filter((target) => target !== actor && isKnackActor(target)) : [];
  const defenders = await Promise.all(
    targets.map(async (target) => ({ actor: target, ability: await findAbility(target, spell.resist) })),
  );
  if (defenders.length === 1) return contest({ entries: [{ ...intent, rollNow: true }, ...defenders], mode });

  const message = await roll(intent);
  const adopted = checkAt(message?.id ?? "");
  if (adopted) for (const defender of defenders) await contest({ entries: [{ adopted }, defender], mode });
  return message;
}
