/** Gear and money: what an actor carries, and how it is bought, given and taken. */

import type { ItemModel } from "../../core/documents/item-model.ts";
import { actorUnder } from "../../core/documents/tokens.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { attempt } from "../../core/refusal.ts";
import { data, integer } from "../../core/schema.ts";
import type { DropPlace } from "../../core/sheets/seams.ts";
import { registerMenu } from "../../core/windows/menus.ts";
import { changedHoldings, NO_HOLDINGS, type Holdings, type HoldingsChange } from "../../rules/goods/holdings.ts";
import type { Account } from "../../rules/ledger.ts";
import type { buy, give } from "./calls.ts";
import { watchHoldings } from "./holdings.ts";
import { areCoins, DEFAULT_COINS, type StoredCoin } from "./mint.ts";
import { GoodsModel, isCarried, isCarriedType, isPile, mayTakeFree } from "./model.ts";
import { enterSetCoins, prepareCoins } from "./purse.ts";

const { ArrayField, TypedObjectField } = foundry.data.fields;

const actorFields = () => ({
  /** What an actor has until its first deal, and so what an NPC's unlinked tokens start with. */
  startingCoins: new TypedObjectField(integer(0, 0)),
  /** What it has now. This is never stored: it is in the schema so that a module or a macro can set it. */
  coins: new TypedObjectField(integer(0, 0)),
});

declare module "../../core/documents/actor-model.ts" {
  interface ActorFields extends ReturnType<typeof actorFields> {}
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    goods: typeof GoodsModel;
  }
}

declare module "../../core/settings.ts" {
  interface Settings {
    coins: StoredCoin[];
    freeGoods: boolean;
  }
}

const ACCOUNT: Account<Holdings, HoldingsChange> = {
  opening: NO_HOLDINGS,
  apply: (holdings, change) => changedHoldings(holdings, change) ?? holdings,
  affords: (holdings, change) => !!changedHoldings(holdings, change),
};

function drop(actor: Actor, model: ItemModel, onto?: string): Promise<undefined> | undefined {
  if (!isCarried(model)) return undefined;
  return loaded(import("./dropping.ts")).then(({ dropOn }) => dropOn(actor, model, onto));
}

/** On another page, a new weapon or armour that need not be paid for is left for the feature that puts it on. */
function dropFirst(actor: Actor, model: ItemModel, { page, key }: DropPlace): Promise<undefined> | undefined {
  if (page === "gear") return drop(actor, model, key ?? "");
  const isHeld = model.parent.actor && !model.parent.pack;
  const isSold = isCarried(model) && model.price && !mayTakeFree();
  return isHeld || isSold ? drop(actor, model) : undefined;
}

async function dropOnToken(actor: Actor, uuid: string): Promise<void> {
  const item = await fromUuid(uuid);
  const model: unknown = item instanceof Item && item.system;
  if (isCarried(model)) await drop(actor, model);
}

/** A drop that we take is no other package's, or the goods would change hands twice. */
function onDrop(_: unknown, dropped: { x: number; y: number; type?: string; uuid?: string }): boolean {
  const { type, uuid = "" } = dropped;
  const actor = type === "Item" && actorUnder(dropped);
  if (!actor || isPile(actor)) return true;
  void attempt(() => dropOnToken(actor, uuid));
  const item: unknown = fromUuidSync(uuid, { strict: false });
  return !isCarriedType(foundry.utils.getProperty(Object(item), "type"));
}

function offerToItemPiles(): void {
  // It is fetched ahead, because the module looks for its settings half a second after its hook.
  const loading = attempt(() => loaded(import("./item-piles.ts")));
  Hooks.once("item-piles-ready", async () => (await loading)?.joinItemPiles());
}

addFeature({
  settings: {
    coins: {
      scope: "world",
      changesActors: true,
      unlisted: { type: new ArrayField(data()), default: DEFAULT_COINS, isValid: areCoins },
    },
    freeGoods: { scope: "world" },
  },
  actorFields,
  prepareFinal: prepareCoins,
  beforeUpdate: enterSetCoins,
  items: { goods: GoodsModel },
  accounts: { goods: ACCOUNT },
  sheet: {
    dropFirst,
    drop,
    pages: [
      { id: "gear", icon: "toolbox", template: "goods/page", load: async () => (await import("./sheet.ts")).PAGE },
    ],
  },
  api: {
    give: async (...given: Parameters<typeof give>) => (await loaded(import("./calls.ts"))).give(...given),
    buy: async (...given: Parameters<typeof buy>) => (await loaded(import("./calls.ts"))).buy(...given),
  },
  init() {
    registerMenu("coins", "coins", async () => (await import("./coin-editor.ts")).CoinEditor);
    Hooks.on("dropCanvasData", onDrop);
    if (game.modules.get("item-piles")?.active) offerToItemPiles();
  },
  ready: () => watchHoldings(() => import("./keeping.ts")),
});
