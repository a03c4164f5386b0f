/** What a drop of gear on an actor means: it goes by where the Item comes from. */

import { idOf } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import type { CarriedModel } from "../equipment/index.ts";
import { acquire, hand, move } from "./dealing.ts";
import { askToBuy, askToGive } from "./dialogs.ts";
import { findStock, placeOf, requireStock } from "./stock.ts";

/** A drop on a container goes into it, and one on anything else goes beside that. */
function containerAt(actor: Actor, onto = ""): string {
  const stock = findStock(actor, onto);
  if (!stock) return "";
  return stock.isContainer ? stock.id : placeOf(actor, stock);
}

async function give(from: Actor, item: string, to: Actor): Promise<void> {
  requireOwner(from);
  const stock = requireStock(from, item);
  if (!stock.quantity) throw new Refusal("GoodsGone", { name: nameOf(from) });
  if (stock.quantity > 1) askToGive(from, stock, to);
  else await hand(from, to, { item });
}

async function obtain(actor: Actor, model: CarriedModel, container: string): Promise<void> {
  requireOwner(actor);
  if (model.price && !game.user.isGM) askToBuy(actor, model, container);
  else await acquire(actor, model, { quantity: model.quantity || 1, isFree: true, container });
}

/** `onto` is given for a drop on the Gear page: the key of the row, or blank. */
export async function dropOn(actor: Actor, model: CarriedModel, onto?: string): Promise<undefined> {
  const { actor: holder, pack } = model.parent;
  const item = idOf(model.parent);
  if (holder?.uuid === actor.uuid) {
    // A row that is let go where it was picked up has not been moved.
    const isMoved = onto !== undefined && (onto !== item || findStock(actor, item)?.isContainer);
    if (isMoved) await move(actor, item, containerAt(actor, onto), onto);
  } else if (holder && !pack) await give(holder, item, actor);
  else await obtain(actor, model, containerAt(actor, onto));
}
