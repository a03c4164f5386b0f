/** The module Item Piles moves Items and sets coins by itself. This tells it where they are, and follows up its moves. */

import { isKnackActor } from "../../core/documents/actors.ts";
import { keeperOf } from "../../core/documents/users.ts";
import { idOf, saved, update } from "../../core/documents/writes.ts";
import { gathered } from "../../core/features.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { attempt } from "../../core/refusal.ts";
import { assetPath } from "../../core/templates.ts";
import { t } from "../../core/text.ts";
import { deletion } from "../../foundry/versions.ts";
import type { Wear } from "../../rules/combat/gear.ts";
import { CarriedModel, gearOf } from "../equipment/index.ts";
import { holdingsOf } from "./holdings.ts";
import { isCarried, isCarriedType, isPile } from "./model.ts";
import { allCoins } from "./money.ts";
import { wearOf } from "./stock.ts";

/** Raise it when the settings below change. The module then puts them in place of the GM's. */
const VERSION = "1.0.0";

/** Wear is in the holder's ledger, and only the Item is moved. So the Item carries a copy, as JSON. */
const WEAR = "flags.knack.wear";

/** What a ledger remembers of an Item that has come back gives way to this. */
const UNWORN: Wear = {
  hold: "stowed",
  arms: [],
  damage: 0,
  spent: 0,
  fired: 0,
  loading: 0,
  isJammed: false,
  sundered: {},
};

/** A price is in the coin that is worth 1. */
function currencies() {
  const coins = allCoins();
  const smallest = coins.find(({ value, removed }) => value === 1 && !removed);
  return coins.map((coin) => ({
    type: "attribute",
    name: coin.label,
    img: assetPath("goods"),
    abbreviation: t("Goods.coins", { number: "{#}", coin: coin.label }),
    data: { path: `system.coins.${coin.key}` },
    primary: coin === smallest,
    exchangeRate: coin.value,
  }));
}

/** What changes hands arrives loose, and not in use. The module tries this on an empty object first. */
function putAway(data: Item.CreateData): object {
  const model: unknown = isCarriedType(data.type) && new Item.implementation(foundry.utils.deepClone(data)).system;
  if (!(model instanceof CarriedModel)) return data;
  return { ...data, system: { ...data.system, ...model.putAway, container: "", counted: null } };
}

function settings() {
  const others = Object.keys(gathered(({ items }) => items)).filter((type) => !isCarriedType(type));
  return {
    VERSION,
    ACTOR_CLASS_TYPE: "npc",
    ITEM_CLASS_LOOT_TYPE: "goods",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armour",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [
      { path: "type", filters: others.join() },
      { path: "system.kind", filters: "natural" },
    ],
    ITEM_SIMILARITIES: ["name", "type", WEAR],
    ITEM_TRANSFORMER: putAway,
    CURRENCIES: currencies(),
  };
}

function wearCarriedBy(item: Item): string {
  return String(foundry.utils.getProperty(item, WEAR) ?? "");
}

/** A pile's Items keep what they came with. */
async function copyWear(actor: Actor): Promise<void> {
  if (!isKnackActor(actor) || actor.pack || keeperOf(actor) !== game.user || isPile(actor)) return;
  const changes = actor.items.contents.flatMap((item) => {
    const wear = isCarried(item.system) && wearOf(actor, idOf(item));
    const copy = wear ? JSON.stringify(wear) : "";
    if (copy === wearCarriedBy(item)) return [];
    return { _id: item.id, ...(copy ? { [WEAR]: copy } : deletion(WEAR)) };
  });
  if (changes.length) await saved(actor.updateEmbeddedDocuments("Item", changes));
}

/** The module keeps an Item's id, so one may come back to a ledger that has a tally for it. That is all in the past. */
function countAsNew(item: Item): void {
  const counted = isKnackActor(item.actor) && holdingsOf(item.actor).tallies[idOf(item)];
  const changes: object = { system: { counted } };
  if (counted) item.updateSource({ ...changes });
}

/** One of our own deals has brought its wear already. */
async function enterWear(item: Item): Promise<void> {
  const [{ actor }, id, wear] = [item, idOf(item), wearCarriedBy(item)];
  if (!isKnackActor(actor) || holdingsOf(actor).arriving.some((thing) => thing.id === id)) return;
  if (!wear && !gearOf(actor)[id]) return;
  const set: Wear = { ...UNWORN, ...JSON.parse(wear || "{}") };
  await update(actor, entryChange(actor, { price: { gear: [{ item: id, set }] } }));
}

export function joinItemPiles(): void {
  game.itempiles?.API.addSystemIntegration(settings());
  Hooks.on("updateActor", (actor) => void attempt(() => copyWear(actor)));
  Hooks.on("preCreateItem", countAsNew);
  Hooks.on("createItem", (item, _, userId) => void (userId === game.userId && attempt(() => enterWear(item))));
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: Setting) => {
      if (key === "knack.coins" && game.user.isActiveGM) void game.itempiles?.API.setCurrencies(currencies());
    });
}
