import { gathered } from "../../core/features.ts";
import { flag } from "../../core/schema.ts";
import { setting } from "../../core/settings.ts";
import { CarriedModel, carriedSchema } from "../equipment/index.ts";

const schema = () => ({ ...carriedSchema(), isContainer: flag(), isInUse: flag() });

export class GoodsModel extends CarriedModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get isIdle(): boolean {
    return !this.isInUse || !this.quantity;
  }

  override get putAway(): object {
    return { isInUse: false };
  }
}

/** Goods, armour, or a weapon that is no part of a body. */
export function isCarried(model: unknown): model is CarriedModel {
  return model instanceof CarriedModel && model.isPortable;
}

export function isCarriedType(type: unknown): boolean {
  return gathered(({ items }) => items)[String(type)]?.prototype instanceof CarriedModel;
}

/** Whether the module Item Piles has made an actor a pile, a chest or a merchant. */
export function isPile(actor: Actor): boolean {
  return !!game.itempiles?.API.isValidItemPile(actor);
}

export function mayTakeFree(): boolean {
  return game.user.isGM || setting("freeGoods");
}
