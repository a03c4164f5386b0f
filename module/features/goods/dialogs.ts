/** The questions that a deal needs answered. Each makes its deal's id as it opens, so a second click does nothing. */

import { actorFrom, isPattern, party } from "../../core/documents/actors.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { actorsAtHand, targetedActors } from "../../core/documents/tokens.ts";
import { create } from "../../core/documents/writes.ts";
import { Refusal, wholeNumber } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { t, typeLabel, type Option } from "../../core/text.ts";
import { input, select, type Field } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import type { Purse } from "../../rules/goods/coins.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { CarriedModel } from "../equipment/index.ts";
import { acquire, claim, hand, move, spend, split } from "./dealing.ts";
import { isCarried, mayTakeFree } from "./model.ts";
import { allCoins, coinsFor, priceText, wealthText } from "./money.ts";
import { placeOf, stockOf, type Stock } from "./stock.ts";

const { randomID } = foundry.utils;

function quantityField(value: string, autofocus = true): Field {
  return input("number", "quantity", t("Goods.howMany"), value, { autofocus });
}

export function quantityIn(typed: unknown, max: number = LIMITS.quantity): number {
  return wholeNumber(typed, t("Goods.howMany"), 1, max);
}

/** Whoever is targeted comes first, then the party, then the user's other actors. */
function receiversFor(actor: Actor): Option[] {
  const actors = new Set([...targetedActors(), ...party(), ...actorsAtHand().filter(({ isOwner }) => isOwner)]);
  actors.delete(actor);
  if (!actors.size) throw new Refusal("NoReceiver");
  return [...actors].map((other) => ({
    value: other.uuid,
    label: isPattern(other) ? t("Goods.inSidebar", { name: nameOf(other) }) : nameOf(other),
  }));
}

/** With a `receiver`, only how many is asked. */
export function askToGive(actor: Actor, stock: Stock, receiver?: Actor): void {
  const id = randomID();
  const receivers = receiver ? [{ value: receiver.uuid, label: nameOf(receiver) }] : receiversFor(actor);
  ask({
    title: t("Goods.giveThis", { name: stock.label }),
    values: { to: receivers[0]?.value ?? "", quantity: String(stock.quantity) },
    form: ({ to, quantity }) => ({
      fields: [
        { ...select("to", t("Goods.to"), to, receivers), autofocus: !receiver },
        ...(stock.quantity > 1 ? [quantityField(quantity, !!receiver)] : []),
      ],
      button: t("Goods.give"),
    }),
    submit: ({ to, quantity }) =>
      hand(actor, actorFrom(to, "target"), { item: stock.id, quantity: quantityIn(quantity) }, id),
  });
}

/** Some coins by key, each typed or blank. */
export function coinsIn(typed: Record<string, unknown>): Purse {
  const coins: Purse = {};
  for (const { key, label } of allCoins()) {
    const count = wholeNumber(typed[key] || 0, label, 0, LIMITS.money);
    if (count) coins[key] = count;
  }
  if (!Object.keys(coins).length) throw new Refusal("NoCoins");
  return coins;
}

function coinFields(actor: Actor, typed: Record<string, string>): Field[] {
  return coinsFor(actor).map(({ key, label }, index) =>
    input("number", `coins.${key}`, label, typed[key] ?? "", { hint: "0", autofocus: !index }),
  );
}

const wealthLine = (actor: Actor) => t("Goods.has", { name: nameOf(actor), purse: wealthText(actor) });

export function askToGiveCoins(actor: Actor): void {
  const [id, receivers] = [randomID(), receiversFor(actor)];
  ask({
    title: t("Goods.giveCoins"),
    values: { to: receivers[0]?.value ?? "", coins: {} },
    form: ({ to, coins }) => ({
      text: wealthLine(actor),
      fields: [select("to", t("Goods.to"), to, receivers), ...coinFields(actor, coins)],
      button: t("Goods.give"),
    }),
    submit: ({ to, coins }) => hand(actor, actorFrom(to, "target"), { coins: coinsIn(coins) }, id),
  });
}

export function askToPay(actor: Actor): void {
  const id = randomID();
  ask({
    title: t("Goods.pay"),
    values: { coins: {} },
    form: ({ coins }) => ({ text: wealthLine(actor), fields: coinFields(actor, coins), button: t("Goods.pay") }),
    submit: ({ coins }) => spend(actor, coinsIn(coins), id),
  });
}

interface Order {
  quantity: string;
  isFree: boolean;
}

function orderForm(actor: Actor, model: CarriedModel, { quantity, isFree }: Order, autofocus: boolean) {
  const count = Number(quantity);
  const price = isFree ? "" : priceText((Number.isSafeInteger(count) && count > 0 ? count : 1) * model.price);
  const free = mayTakeFree() && model.price ? [input("checkbox", "isFree", t("Goods.free"), isFree)] : [];
  return {
    text: wealthLine(actor),
    fields: [quantityField(quantity, autofocus), ...free],
    button: price ? t("Goods.buyFor", { price }) : t("Goods.add"),
  };
}

export function askToBuy(actor: Actor, model: CarriedModel, container: string): void {
  const id = randomID();
  ask({
    title: t("Goods.buyThis", { name: model.label }),
    values: { quantity: String(model.quantity || 1), isFree: false },
    form: (order) => orderForm(actor, model, order, true),
    submit: ({ quantity, isFree }) => acquire(actor, model, { quantity: quantityIn(quantity), isFree, container, id }),
  });
}

/** All the gear that this user can find in the world and its compendia. */
export async function wares(): Promise<CarriedModel[]> {
  const models: unknown[] = (await Promise.all(["goods", "weapon", "armour"].map((type) => catalogue(type)))).flat();
  return models.filter(isCarried);
}

/** Offers the wares, or a blank Item to write. */
export async function askToAdd(actor: Actor): Promise<void> {
  const [id, models, coins] = [randomID(), await wares(), allCoins()];
  const options = models.map(({ label, price, parent }) => ({
    value: parent.uuid,
    label: price ? t("Goods.priced", { name: label, price: priceText(price, coins) }) : label,
  }));
  const chosen = (uuid: string) => models.find(({ parent }) => parent.uuid === uuid);
  ask({
    title: t("Goods.addGear"),
    values: { choice: "", quantity: "1", isFree: game.user.isGM },
    form({ choice, ...order }) {
      const model = chosen(choice);
      const field = { ...select("choice", t("Goods.what"), choice, options, t("Goods.blank")), autofocus: true };
      const form = model ? orderForm(actor, model, order, false) : { fields: [], button: t("Goods.add") };
      return { ...form, text: wealthLine(actor), fields: [field, ...form.fields] };
    },
    async submit({ choice, quantity, isFree }) {
      const model = chosen(choice);
      if (model) return acquire(actor, model, { quantity: quantityIn(quantity), isFree, id });
      const [item] = await create("Item", [{ name: typeLabel("Item", "goods"), type: "goods" }], actor);
      openSheet(item);
    },
  });
}

export function askToSplit(actor: Actor, stock: Stock): void {
  const id = randomID();
  ask({
    title: t("Goods.splitThis", { name: stock.label }),
    values: { quantity: String(Math.floor(stock.quantity / 2)) },
    form: ({ quantity }) => ({ fields: [quantityField(quantity)], button: t("Goods.split") }),
    submit: ({ quantity }) => split(actor, stock.id, quantityIn(quantity, stock.quantity - 1), id),
  });
}

export function askToMove(actor: Actor, stock: Stock): void {
  const containers = stockOf(actor).filter(({ id, isContainer }) => isContainer && id !== stock.id);
  const options = containers.map(({ id, label }) => ({ value: id, label }));
  ask({
    title: t("Goods.moveThis", { name: stock.label }),
    values: { container: placeOf(actor, stock) ? "" : (options[0]?.value ?? "") },
    form: ({ container }) => ({
      fields: [{ ...select("container", t("Goods.into"), container, options, t("Goods.loose")), autofocus: true }],
      button: t("Goods.move"),
    }),
    submit: ({ container }) => move(actor, stock.id, container),
  });
}

export function askToTake(actor: Actor, from: Actor, stock: Stock): void {
  ask({
    title: t("Goods.takeThis", { name: stock.label }),
    values: { quantity: String(stock.quantity) },
    form: ({ quantity }) => ({ fields: [quantityField(quantity)], button: t("Goods.take") }),
    submit: ({ quantity }) => claim(actor, from, stock, quantityIn(quantity, stock.quantity)),
  });
}
