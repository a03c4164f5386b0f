import { Hooks } from "./hooks.js";
import { refuse, strict } from "./strict.js";
import { getProperty, setProperty } from "./utils.js";

const TEXTS = ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"];
const OPTIONAL = ["LOOT", "WEAPON", "EQUIPMENT"].map((kind) => `ITEM_CLASS_${kind}_TYPE`);
const OTHERS = ["ITEM_FILTERS", "ITEM_SIMILARITIES", "ITEM_TRANSFORMER", "CURRENCIES"];

function requireTypes(what, object, types) {
  for (const [path, type] of Object.entries(types))
    if (typeof getProperty(object, path) !== type) refuse(`Item Piles needs a ${type} for ${what}${path}.`);
}

async function setCurrencies(currencies) {
  const types = { primary: "boolean", name: "string", abbreviation: "string", exchangeRate: "number" };
  for (const currency of currencies) requireTypes("a currency's ", currency, { ...types, "data.path": "string" });
  if (currencies.filter(({ primary }) => primary).length !== 1) refuse("Item Piles needs one primary currency.");
  itemPiles.settings.CURRENCIES = currencies;
}

function addSystemIntegration(settings) {
  for (const key of Object.keys(settings))
    if (![...TEXTS, ...OPTIONAL, ...OTHERS].includes(key)) refuse(`the Item Piles setting ${key} is unknown.`);
  requireTypes("", settings, Object.fromEntries(TEXTS.map((key) => [key, "string"])));
  for (const filter of settings.ITEM_FILTERS)
    requireTypes("a filter's ", filter, { path: "string", filters: "string" });
  if (typeof settings.ITEM_TRANSFORMER({}) !== "object") refuse("Item Piles' transformer must give an object.");
  itemPiles.settings = { ...settings };
  setCurrencies(settings.CURRENCIES);
}

const isValidItemPile = (actor) => getProperty(actor, "flags.item-piles.data.enabled");

/** The module Item Piles, as far as a system meets it, and a test's controls for it. */
export const itemPiles = {
  settings: undefined,
  /** The drops on the canvas that have reached it. */
  drops: [],

  enable() {
    game.modules.set("item-piles", { id: "item-piles", active: true });
    const API = strict("game.itempiles.API", { addSystemIntegration, setCurrencies, isValidItemPile });
    Hooks.once("init", () => (game.itempiles = strict("game.itempiles", { API })));
    Hooks.once("ready", () => {
      Hooks.on("dropCanvasData", (_, data) => void this.drops.push(data.uuid));
      Hooks.callAll("item-piles-ready");
    });
  },

  /** The Items of an actor that it would offer. */
  loot(actor) {
    const isLeftOut = (item) => (filter) => filter.filters.split(",").includes(getProperty(item, filter.path));
    return actor.items.filter((item) => !this.settings.ITEM_FILTERS.some(isLeftOut(item.toObject())));
  },

  /** Moves some of a stack. It joins one that is alike, or else arrives under the id that it had. */
  async transfer(item, receiver, count) {
    const { ITEM_QUANTITY_ATTRIBUTE: path, ITEM_SIMILARITIES, ITEM_TRANSFORMER } = this.settings;
    const data = ITEM_TRANSFORMER(item.toObject());
    const add = (stack, more) => stack.update({ [path]: getProperty(stack.toObject(), path) + more });
    await (getProperty(data, path) > count ? add(item, -count) : item.delete());
    const isLike = (other) => ITEM_SIMILARITIES.every((key) => getProperty(other, key) === getProperty(data, key));
    const stack = receiver.items.get(data._id) ?? receiver.items.find(isLike);
    setProperty(data, path, count);
    await (stack ? add(stack, count) : receiver.createEmbeddedDocuments("Item", [data], { keepId: true }));
  },
};
