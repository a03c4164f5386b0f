/** Doing something other than attacking: at once, or once a roll has taken hold. */

import { best } from "../../core/abilities/ability.ts";
import { cardOf, messageData } from "../../core/cards/card-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { wholeEntry } from "../../core/ledger/fields.ts";
import { comingMoment } from "../../core/ledger/long-moments.ts";
import { chains, rollAt } from "../../core/rolls/chat.ts";
import { turnOf } from "../../core/rolls/moments.ts";
import { configure, modeFrom, roll } from "../../core/rolls/path.ts";
import { post, type Draft } from "../../core/rolls/posting.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { groupMode, requireRoom } from "../../core/seats/seating.ts";
import type { Applied, Deal } from "../../rules/combat/landing/deal.ts";
import type { Part } from "../../rules/combat/parts.ts";
import type { Changes } from "../../rules/ledger.ts";
import type { Phrase, Source } from "../../rules/steps.ts";
import { contest, ContestModel } from "../contests/index.ts";
import { skillsAmong } from "../percentile/index.ts";
import { PAID, participantsIn, sideOf } from "./affair.ts";
import { requireBody } from "./guards.ts";
import type { Due, Side } from "./models.ts";

export interface Deed {
  title: Phrase;
  doer?: Actor;
  parts?: readonly Part[];
  /** What the parts are called on the card, where that is not the title. */
  source?: Source;
  /** The key of the location that they go to. */
  location?: string;
  /** What else befalls the target, and the doer. */
  onTarget?: Due & Pick<Partial<Deal>, "strike" | "ruled">;
  onDoer?: Due;
  mode?: string;
}

/** The cards that a deed belongs with, or waits for. */
interface Links {
  group?: string;
  roll?: string;
  contest?: string;
}

/** The doer's own share is dealt only on the first card of several. */
export function deedData(deed: Deed, target: Actor | undefined, links: Links, isFirst: boolean) {
  const { title, doer, parts = [], source = title, location, onDoer } = deed;
  const { strike, ruled, ...onTarget } = deed.onTarget ?? {};
  const { siz = 0, str = 0 } = doer?.system.characteristics ?? {};
  const dealOf = (on: readonly string[]): Deal => ({
    foe: { actor: doer?.uuid ?? "", siz, str, roll: null },
    parts: parts.filter((part) => on.includes(part.on)).map((part): Applied => ({ part, source, location })),
  });
  const isOwn = target === doer;
  const own = isFirst ? ["self"] : [];
  const toTarget = { ...dealOf(isOwn ? ["target", ...own] : ["target"]), strike, ruled };
  const sides: Record<string, (Side & Due) | null> = {
    doer: doer && !isOwn ? { ...sideOf(doer), ...onDoer, deal: dealOf(own) } : null,
    target: target ? { ...sideOf(target), ...onTarget, deal: toTarget } : null,
  };
  const mode = groupMode(deed.mode);
  const whisper =
    mode === "public" ? [] : [game.user.id, ...participantsIn(Object.values(sides).filter((side) => !!side))];
  const system = { ...links, ...sides, title, mode, turn: turnOf(doer ?? target) };
  const data = messageData("deed", system, { whisper: [...new Set(whisper)], blind: false }, doer ?? target);
  system.group ??= data._id;
  return data;
}

/** A deed that needs no roll, with a card for each target. Its doer pays the `price`. */
export function doDeed(deed: Deed, targets: readonly Actor[] = [], price: Changes = {}): Promise<ChatMessage | null> {
  requireRoom(targets.length);
  targets.forEach(requireBody);
  const { doer: actor, title: label } = deed;
  const drafts: Draft[] = [];
  for (const target of targets.length ? targets : [undefined])
    drafts.push({ data: deedData(deed, target, { group: drafts[0]?.data._id }, !drafts.length) });
  const [first] = drafts;
  if (first && actor && !foundry.utils.isEmpty(price)) {
    const { _id: id } = first.data;
    const entry = wholeEntry({
      action: id + PAID,
      moment: comingMoment(actor.system.balance),
      price,
      label,
      roll: id,
      turn: turnOf(actor),
    });
    first.booking = { actor, entry };
  }
  return post(...drafts);
}

/**
 * Rolls an intent against some targets, each of whom may `resist` in a contest with the best of some skills. Wherever
 * it takes hold, the deed is done.
 */
export async function rollAgainst(intent: Intent, targets: readonly Actor[], resist: readonly string[], deed?: Deed) {
  const { actor, ability } = intent;
  const mode = modeFrom(intent.mode);
  requireRoom(targets.length);
  if (deed) targets.forEach(requireBody);
  const isResisted = resist.length && ability.ruleSet.checks.value(configure(intent).check) !== null;
  const rivals = (isResisted ? targets : []).filter((target) => target !== actor);
  const entryOf = (target: Actor) => ({ actor: target, ability: best(skillsAmong(target, resist)) });

  const [only] = rivals.length === 1 ? rivals : [];
  const message = await (only
    ? contest({ entries: [{ ...intent, rollNow: true }, entryOf(only)], mode })
    : roll(intent));
  const card = cardOf(message ?? undefined);
  const first = card instanceof ContestModel ? chains.answerTo(card.id, 0) : rollAt(card?.id ?? "");
  if (!first || !message) return message;
  const contests = new Map(only ? [[only, idOf(message)]] : []);
  for (const rival of only ? [] : rivals)
    contests.set(rival, (await contest({ entries: [{ adopted: first }, entryOf(rival)], mode }))?.id ?? "");

  const linksFor = (target: Actor) => ({ group: first.id, roll: first.id, contest: contests.get(target) });
  if (deed)
    await post(
      ...targets.map((target, index) => ({ data: deedData({ ...deed, mode }, target, linksFor(target), !index) })),
    );
  return message;
}
