/** Changing a card after the dice: the GM's Undo, move and ruling, and whatever another feature offers. */

import { messageData, type Button } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { actorsAtHand, targetedActors } from "../../core/documents/tokens.ts";
import { wholeEntry } from "../../core/ledger/fields.ts";
import { Refusal, requireGM, wholeNumber } from "../../core/refusal.ts";
import { turnOf } from "../../core/rolls/moments.ts";
import { post } from "../../core/rolls/posting.ts";
import { mayKnow, nameOf } from "../../core/secrecy.ts";
import { byLabel, phrase, say, t, type Option } from "../../core/text.ts";
import { input, select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import type { Changes } from "../../rules/ledger.ts";
import { LIMITS } from "../../rules/limits.ts";
import { hasHealth, locationsOf } from "../body/index.ts";
import {
  AMENDED,
  affairCardAt,
  isOpen,
  isRevisable,
  isUndone,
  replyAudience,
  sideOf,
  type Affair,
  type AffairCard,
} from "./affair.ts";
import { requireBody } from "./guards.ts";
import type { AmendmentModel, Side } from "./models.ts";
import { offeredOn } from "./offers.ts";
import { affairOf } from "./reading.ts";

type Amendment = Partial<Pick<AmendmentModel, "card" | "kind" | "by" | "on" | "dice" | "ruled"> & { victim: Side }>;

export function openAffair(card: AffairCard): Affair {
  const affair = affairCardAt(card.id) && affairOf(card);
  if (!affair || !isOpen(affair)) throw new Refusal(isUndone(card) ? "Undone" : "Closed");
  return affair;
}

/** With a `payer`, it is made only once they have paid. */
export async function amend(
  card: AffairCard,
  amendment: Amendment,
  payer?: { actor: Actor; price: Changes },
): Promise<void> {
  const data = messageData("amendment", { card: card.id, ...amendment }, replyAudience(openAffair(card)));
  const entryOf = ({ actor, price }: NonNullable<typeof payer>) =>
    wholeEntry({
      action: card.id + AMENDED,
      price,
      moment: actor.system.balance.moment,
      label: phrase("Fight.blow"),
      roll: card.id,
      turn: turnOf(actor),
    });
  await post({ data, booking: payer && { actor: payer.actor, entry: entryOf(payer) } });
}

export function undo(card: AffairCard): Promise<void> {
  requireGM();
  return amend(card, { kind: "undo", card: card.group });
}

/** Whom this user could point at: anyone with a token that they can see, or whose sheet they may. */
export function actorOptions(leaveOut: readonly (string | undefined)[]): Option[] {
  const tokens =
    game.scenes.current?.tokens.filter(
      (token) => game.user.isGM || (!token.hidden && token.object?.isVisible !== false),
    ) ?? [];
  const onScene = new Set<unknown>(tokens.map(({ actor }) => actor));
  const isOffered = (actor: Actor) => (onScene.size ? onScene.has(actor) : mayKnow(actor) || actor.visible);
  const actors = actorsAtHand().filter((actor) => !leaveOut.includes(actor.uuid) && isOffered(actor));
  return actors.map((actor) => ({ value: actor.uuid, label: nameOf(actor) })).sort(byLabel);
}

/** Takes the user's target if they have one that will do, and otherwise asks. */
export function withActor(
  title: string,
  leaveOut: readonly (string | undefined)[],
  then: (actor: Actor) => Promise<unknown>,
) {
  const [targeted, ...others] = targetedActors().filter(({ uuid }) => !leaveOut.includes(uuid));
  if (targeted && !others.length) return then(targeted);
  const options = actorOptions(leaveOut);
  if (!options.length) throw new Refusal("NoTarget");
  return ask({
    title,
    values: { actor: options[0]?.value ?? "" },
    form: ({ actor }) => ({
      fields: [{ ...select("actor", t("Fight.target"), actor, options), autofocus: true }],
      button: title,
    }),
    submit({ actor: uuid }) {
      const actor = actorAt(uuid);
      if (!actor) throw new Refusal("NoTarget");
      return then(actor);
    },
  });
}

export function moveBlow(card: AffairCard) {
  requireGM();
  const { victim, dues } = openAffair(card);
  const from = victim?.subject.actor;
  return withActor(t("Fight.move"), [from, dues?.get(from ?? "")?.deal?.foe.actor], (actor) => {
    requireBody(actor);
    return amend(card, { kind: "move", victim: sideOf(actor) });
  });
}

export function ruleOnBlow(card: AffairCard): void {
  requireGM();
  const actor = actorAt(openAffair(card).victim?.subject.actor ?? "");
  const body = actor && !hasHealth(actor) ? locationsOf(actor) : [];
  const locations = body.map(({ key, name }) => ({ value: key, label: say(name) }));
  ask({
    title: t("Fight.rule"),
    values: { damage: "", location: "" },
    form: ({ damage, location }) => ({
      fields: [
        input("number", "damage", t("Fight.ruledDamage"), damage, { autofocus: true, hint: t("Fight.asRolled") }),
        ...(body.length ? [select("location", t("Fight.location"), location, locations, t("Fight.asRolled"))] : []),
      ],
      button: t("Fight.rule"),
    }),
    submit({ damage, location }) {
      const ruled = damage.trim() ? { damage: wholeNumber(damage, t("Fight.ruledDamage"), 0, LIMITS.damage) } : {};
      return amend(card, { kind: "rule", ruled: { ...ruled, ...(location && { location }) } });
    },
  });
}

/** The buttons that change a card, for this user. */
export function amendButtons(affair: Affair): Button[] {
  if (!isRevisable(affair)) return [];
  const { card, victim, dues } = affair;
  const deal = dues?.get(victim?.subject.actor ?? "")?.deal;
  const isBlow = deal && (deal.strike ?? deal.parts.some(({ part }) => part.does === "damage"));
  const rulings = [
    { action: "moveBlow", icon: "bullseye", label: t("Fight.move") },
    { action: "ruleOnBlow", icon: "gavel", label: t("Fight.rule") },
  ];
  const buttons = [...offeredOn(affair), ...(game.user.isGM && isBlow ? rulings : [])];
  return buttons.map((button) => ({ ...button, message: card.id, quiet: true }));
}
