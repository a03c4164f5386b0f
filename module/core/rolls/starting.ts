import { addressOf } from "../abilities/ability.ts";
import { findAbility, isUsable } from "../abilities/lookup.ts";
import { actorFrom, type Who } from "../documents/actors.ts";
import { featuresFor } from "../features.ts";
import { loaded } from "../load.ts";
import type { ListedAbility } from "../public.ts";
import { requireOwner } from "../secrecy.ts";
import { byLabel } from "../text.ts";
import { modeFrom, perform } from "./path.ts";
import type { Answering } from "./roll-dialog.ts";
import type { Intent, RollOptions } from "./seams.ts";
import { requireTerms, termsIn } from "./terms.ts";

export async function dialogFor(intent: Intent, answering?: Answering) {
  const { RollDialog } = await loaded(import("./roll-dialog.ts"));
  return new RollDialog(intent, answering);
}

/** Rolls at once, or through the dialog. */
export async function start(given: Intent, dialog = false): Promise<ChatMessage | null> {
  requireTerms(given.ability, given.situation);
  let intent: Intent | null = given;
  for (const { aim } of featuresFor(given.ability.ruleSet)) if (aim && intent) intent = await aim(intent);
  if (!intent) return null;
  return dialog ? (await dialogFor(intent)).prompt() : perform(intent);
}

/** As a macro rolls. */
export async function rollByName(who: Who, name = "", { dialog, mode, ...situation }: RollOptions = {}) {
  const actor = actorFrom(who);
  requireOwner(actor);
  const ability = await findAbility(actor, String(name), termsIn(situation));
  return start({ actor, ability, situation, mode: modeFrom(mode) }, dialog);
}

/** What a user can roll for an actor, for a module that offers it as buttons. */
export async function listAbilities(who: Who): Promise<ListedAbility[]> {
  const actor = actorFrom(who);
  requireOwner(actor);
  const listed = actor.system.playable.filter(isUsable).map((ability) => {
    const { label, kind, ruleSet } = ability;
    return { address: addressOf(ability), label, rules: ruleSet.key, kind, text: ruleSet.abilities.text(ability) };
  });
  return listed.sort(byLabel);
}
