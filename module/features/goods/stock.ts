/** What an actor carries, and how it is packed for the way. */

import { copyOf } from "../../core/documents/catalogue.ts";
import { idOf } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { byLabel, say } from "../../core/text.ts";
import type { Wear } from "../../rules/combat/gear.ts";
import { baseOf, quantityOf, type Deal, type Thing } from "../../rules/goods/holdings.ts";
import { withContents, type Packed } from "../../rules/goods/nesting.ts";
import { gearOf, type CarriedModel } from "../equipment/index.ts";
import { holdingsOf } from "./holdings.ts";
import { GoodsModel, isCarried } from "./model.ts";

export interface Stock extends Packed {
  label: string;
  model: CarriedModel;
}

function readStock(actor: Actor): Stock[] {
  const { tallies } = holdingsOf(actor);
  const stock = actor.items.contents.flatMap((item): Stock[] => {
    const [id, model]: [string, unknown] = [idOf(item), item.system];
    if (!isCarried(model) || tallies[id]?.isGone) return [];
    const { label, container, weight } = model;
    const isContainer = model instanceof GoodsModel && model.isContainer;
    return [{ id, label, model, container, isContainer, weight, quantity: quantityOf(model, tallies[id]) }];
  });
  return stock.sort(byLabel);
}

export function stockOf(actor: Actor): Stock[] {
  return actor.system.derived(readStock);
}

export function findStock(actor: Actor, id: string): Stock | undefined {
  return stockOf(actor).find((stock) => stock.id === id);
}

export function requireStock(actor: Actor, id: string): Stock {
  const stock = findStock(actor, id);
  if (!stock) throw new Refusal("GoodsGone", { name: nameOf(actor) });
  return stock;
}

/** The container that a stack is in, or blank. */
export function placeOf(actor: Actor, { container }: Pick<Stock, "container">): string {
  return container && findStock(actor, container)?.isContainer ? container : "";
}

/** What use has done to a thing, if anything. How it was held stays behind. */
export function wearOf(actor: Actor, id: string): Wear | undefined {
  const { hold, arms, stuckIn, ...wear } = gearOf(actor)[id] ?? {};
  const { sundered = {}, ...counts } = wear;
  return [...Object.values(sundered), ...Object.values(counts)].some(Boolean) ? wear : undefined;
}

/** Some of an Item as they will arrive: loose or in a `container`, and not in use. */
export function thingOf(model: CarriedModel, quantity: number, container = ""): Thing {
  const data = copyOf(model.parent, { ...model.putAway, quantity, container, counted: null });
  return { id: data._id, name: model.storedName, quantity, data: JSON.stringify(data) };
}

/**
 * The part of a deal that takes from a stack, and what it takes. Contents and wear go with the last of a stack, so
 * that splitting one copies neither.
 */
export function packed(actor: Actor, stock: Stock, quantity: number, container = "") {
  if (quantity > stock.quantity)
    throw new Refusal("TooFew", { name: nameOf(actor), item: stock.label, number: stock.quantity });
  const isWhole = quantity === stock.quantity;
  const leaving = isWhole ? withContents(stockOf(actor), stock.id) : [{ ...stock, quantity }];
  const { tallies } = holdingsOf(actor);
  const newIds = new Map<string, string>();
  const things = leaving.map((one) => {
    const thing = thingOf(one.model, one.quantity, newIds.get(one.container) ?? container);
    newIds.set(one.id, thing.id);
    const wear = isWhole && wearOf(actor, one.id);
    return wear ? { ...thing, wear } : thing;
  });
  const takes: Deal["takes"] = leaving.map((one) => ({
    item: one.id,
    quantity: one.quantity,
    base: baseOf(one.model, tallies[one.id]),
  }));
  return { takes, things };
}

/** The fields that two like things need not share. */
const INCIDENTAL = ["key", "quantity", "counted", "container", "isInUse", "isWorn", "isStowed", "migratedFrom"];

interface ItemData {
  type: string;
  name: string;
  system: object;
  effects: object[];
}

function likenessOf({ type, name, system, effects }: ItemData): string {
  const sorted = (data: object, leftOut: string[]) =>
    Object.entries(data)
      .filter(([key]) => !leftOut.includes(key))
      .sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify([type, name, sorted(system, INCIDENTAL), effects.map((one) => sorted(one, ["_id", "_stats"]))]);
}

/** The stacks that a thing could join. Containers, and what is damaged or in use, stay apart. */
export function stacksLike(actor: Actor, { name, data, wear }: Thing): Stock[] {
  if (wear) return [];
  const likeness = likenessOf(JSON.parse(data));
  const isPlain = ({ id, model, isContainer }: Stock) => !isContainer && model.isIdle && !wearOf(actor, id);
  return stockOf(actor).filter(
    (stock) => stock.label === say(name) && isPlain(stock) && likenessOf(stock.model.parent.toObject()) === likeness,
  );
}

export function joining(thing: Thing, stack: Stock | undefined): Thing {
  return stack ? { ...thing, onto: stack.id } : thing;
}
