/** What the Gear page's buttons and fields do. */

import { report } from "../../core/cards/report.ts";
import { actorFrom, isKnackActor } from "../../core/documents/actors.ts";
import { tokenOf } from "../../core/documents/tokens.ts";
import { update } from "../../core/documents/writes.ts";
import { requireGM } from "../../core/refusal.ts";
import { faceName, faceOf } from "../../core/secrecy.ts";
import type { Page } from "../../core/sheets/seams.ts";
import { phrase } from "../../core/text.ts";
import type { Change } from "../../core/windows/application.ts";
import { numberIn } from "../../core/windows/fields.ts";
import { NO_HOLDINGS } from "../../rules/goods/holdings.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ArmourModel } from "../equipment/index.ts";
import { book, deal } from "./booking.ts";
import { claim } from "./dealing.ts";
import { askToAdd, askToGive, askToGiveCoins, askToMove, askToPay, askToSplit, askToTake } from "./dialogs.ts";
import { holdingsOf } from "./holdings.ts";
import { isSwitchable, pageOf } from "./page.ts";
import { requireStock, type Stock } from "./stock.ts";

async function switchUse(stock: Stock): Promise<void> {
  const { model } = stock;
  if (!isSwitchable(stock)) return;
  await update(model.parent, { system: { [model instanceof ArmourModel ? "isWorn" : "isInUse"]: model.isIdle } });
}

async function switchOpen(actor: Actor): Promise<void> {
  requireGM();
  const isOpen = !holdingsOf(actor).isOpen;
  await book(actor, { isOpen });
  if (!isOpen || tokenOf(actor)?.hidden) return;
  const title = phrase("Goods.opened", { name: faceName(faceOf(actor)) });
  await report({ title, rows: [{ label: phrase("Goods.openedHint"), value: "" }] });
}

async function take(actor: Actor, { from, item }: DOMStringMap): Promise<void> {
  const source = actorFrom(from, "target");
  const stock = item ? requireStock(source, item) : undefined;
  if (stock && stock.quantity > 1) askToTake(actor, source, stock);
  else await claim(actor, source, stock, 1);
}

const keyIn = ({ name }: Change) => name.slice(name.indexOf(".") + 1);

function setCoins(actor: Actor, _: string, change: Change): Promise<void> {
  const sets = { [keyIn(change)]: numberIn(change.control, 0, LIMITS.money) };
  return deal(actor, { id: foundry.utils.randomID(), sets });
}

function setQuantity(actor: Actor, _: string, change: Change): Promise<void> {
  const { id, model } = requireStock(actor, keyIn(change));
  const quantity = numberIn(change.control, 0, LIMITS.quantity);
  return update(model.parent, { system: { quantity, counted: holdingsOf(actor).tallies[id] ?? null } });
}

let isRedrawDue = false;

/** The page also shows other actors' gear, and who is online. Foundry redraws a sheet only for its own actor. */
function redrawPages(): void {
  if (isRedrawDue) return;
  isRedrawDue = true;
  queueMicrotask(() => {
    isRedrawDue = false;
    for (const app of foundry.applications.instances.values()) if (app.tabGroups.pages === "gear") void app.render();
  });
}

function redrawFor(actor: unknown): void {
  if (isKnackActor(actor) && holdingsOf(actor) !== NO_HOLDINGS) redrawPages();
}

for (const hook of ["userConnected", "canvasReady", "deleteActor", "deleteToken"] as const) Hooks.on(hook, redrawPages);
for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
  Hooks.on(hook, ({ actor }: Item) => redrawFor(actor));
Hooks.on("updateActor", redrawFor);
Hooks.on("updateToken", (_, changes) => {
  if ("hidden" in changes || "name" in changes) redrawPages();
});

export const PAGE: Page = {
  context: pageOf,
  actions: {
    addGoods: askToAdd,
    pay: askToPay,
    giveCoins: askToGiveCoins,
    giveGoods: (actor, { key = "" }) => askToGive(actor, requireStock(actor, key)),
    moveGoods: (actor, { key = "" }) => askToMove(actor, requireStock(actor, key)),
    splitGoods: (actor, { key = "" }) => askToSplit(actor, requireStock(actor, key)),
    useGoods: (actor, { key = "" }) => switchUse(requireStock(actor, key)),
    takeGoods: take,
    openGoods: switchOpen,
  },
  fields: { coins: setCoins, quantity: setQuantity },
};
