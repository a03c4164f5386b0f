/** What an ability has gained is in its holder's log. An Item is given a copy, which goes wherever the Item is copied to. */

import type { Identity } from "../../core/abilities/ability.ts";
import { isKnackActor } from "../../core/documents/actors.ts";
import { modelOf, modelsOf } from "../../core/documents/item-model.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { idOf, saved } from "../../core/documents/writes.ts";
import { afterCards } from "../../core/pacing.ts";
import { attempt } from "../../core/refusal.ts";
import { sum } from "../../rules/steps.ts";
import { ProficiencyModel } from "../proficiencies/index.ts";

/** What an Item has gained, by line. Of a line that its holder's log has, the log's word is the last. */
function gainsOf({ system: { lines, growth } }: Actor, item: Item): Record<string, number> {
  const gains = { ...modelOf(item)?.gains };
  for (const { key, ability } of lines) {
    const gain = growth.lessons.get(key) ?? 0;
    if (key in gains || (ability === item.id && gain)) gains[key] = gain;
  }
  return gains;
}

export function gainOf(actor: Actor, { id, item }: Pick<Identity, "id" | "item">): number {
  const hasCopies = item && !foundry.utils.isEmpty(modelOf(item)?.gains);
  return hasCopies ? sum(Object.values(gainsOf(actor, item))) : (actor.system.growth.gains.get(id) ?? 0);
}

/** A proficiency's level is the stored one, and those that were bought. */
export function prepareLevels(actor: Actor): void {
  for (const model of modelsOf(ProficiencyModel, actor.items))
    model.level = model._source.level + gainOf(actor, { id: idOf(model.parent), item: model.parent });
}

async function copyGains(actor: Actor): Promise<void> {
  const changes = actor.items.contents.flatMap((item): object => {
    const stored = modelOf(item)?.gains;
    const stale = stored ? Object.entries(gainsOf(actor, item)).filter(([key, gain]) => stored[key] !== gain) : [];
    return stale.length ? { _id: idOf(item), system: { gains: Object.fromEntries(stale) } } : [];
  });
  if (changes.length) await saved(actor.updateEmbeddedDocuments("Item", changes));
}

export function registerGains(): void {
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    const isNews = userId === game.userId && foundry.utils.hasProperty(changes, "system.log");
    // Nothing reads the copy while the Item stays where it is, so the card goes first.
    if (isNews && isKnackActor(actor)) void attempt(() => afterCards().then(() => copyGains(actor)));
  });
  // Whatever was interrupted.
  Hooks.once("ready", () => {
    for (const actor of game.actors.filter(isKnackActor))
      if (actor.system.lines.length && keeperOf(actor) === game.user) void attempt(() => copyGains(actor));
  });
}
