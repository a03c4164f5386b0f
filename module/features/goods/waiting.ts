/** What is on its way to or from an actor, and whom it waits for. */

import { actorAt } from "../../core/documents/actors.ts";
import { keeperOf, usersWith } from "../../core/documents/users.ts";
import { nameOf } from "../../core/secrecy.ts";
import { list, say, t } from "../../core/text.ts";
import type { Claim, Parcel } from "../../rules/goods/holdings.ts";
import type { Source } from "../../rules/steps.ts";
import { hasDealt } from "./booking.ts";
import { busyActors, holdingsOf } from "./holdings.ts";
import { purseText } from "./money.ts";

export function amountText({ name: stored, quantity }: { name: Source; quantity: number }): string {
  const name = say(stored);
  return quantity === 1 ? name : t("Goods.several", { name, number: quantity });
}

/** A container stands for its contents. */
export function parcelText({ things, coins }: Parcel): string {
  return list([...things.slice(0, 1).map(amountText), purseText(coins)].filter(Boolean));
}

export function claimText(claim: Claim): string {
  return claim.item ? amountText(claim) : t("Goods.theCoins");
}

/** Who has to come online before an actor can be written to. */
function waitFor(actor: Actor | undefined): string {
  if (!actor || keeperOf(actor)) return t("Goods.onItsWay");
  const players = usersWith("OWNER", actor).filter(({ isGM }) => !isGM);
  return t("Goods.waitsFor", { users: list([...players.map(({ name }) => name), t("Goods.aGM")], "disjunction") });
}

function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? nameOf(actor) : t("Guise.actor");
}

export function waitingRows(actor: Actor): { text: string; wait: string }[] {
  const { parcels, claims, arriving } = holdingsOf(actor);
  const isUndelivered = ({ id, to }: Parcel) => {
    const receiver = actorAt(to);
    return !receiver || !hasDealt(receiver, id);
  };
  const coming = busyActors()
    .flatMap((giver) => holdingsOf(giver).parcels.filter(({ from }) => from === giver.uuid))
    .filter((parcel) => parcel.to === actor.uuid && isUndelivered(parcel));
  const unanswered = claims.filter((claim) => !coming.some(({ id }) => id === claim.id));
  return [
    ...parcels.filter(isUndelivered).map((parcel) => ({
      text: t("Goods.going", { what: parcelText(parcel), name: nameAt(parcel.to) }),
      wait: waitFor(actorAt(parcel.to)),
    })),
    ...coming.map((parcel) => ({
      text: t("Goods.coming", { what: parcelText(parcel), name: nameAt(parcel.from) }),
      wait: waitFor(actor),
    })),
    ...unanswered.map((claim) => ({
      text: t("Goods.coming", { what: claimText(claim), name: nameAt(claim.from) }),
      wait: waitFor(actorAt(claim.from)),
    })),
    ...arriving
      .filter(({ id }) => !actor.items.has(id))
      .map((thing) => ({ text: amountText(thing), wait: waitFor(actor) })),
  ];
}
