/** What the Gear page shows. */

import { actorsAtHand, tokenOf } from "../../core/documents/tokens.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { flattened, nested, weightOf } from "../../rules/goods/nesting.ts";
import { ArmourModel, WeaponModel } from "../equipment/index.ts";
import { holdingsOf } from "./holdings.ts";
import { allCoins, coinsFor, priceText, purseText } from "./money.ts";
import { purseOf } from "./purse.ts";
import { stockOf, type Stock } from "./stock.ts";
import { amountText, waitingRows } from "./waiting.ts";

/** Rows deeper than this are indented no further. */
const DEEPEST = 4;

/** Taking up a weapon needs a hand and may cost a point, which is the Combat page's affair. */
export function isSwitchable({ model }: Stock): boolean {
  return !(model instanceof WeaponModel);
}

function useOf({ model }: Stock): string {
  if (model instanceof WeaponModel) return t("Goods.use.weapon");
  return t(model instanceof ArmourModel ? "Goods.use.armour" : "Goods.use.goods");
}

function carriedBy(actor: Actor) {
  const [nests, coins] = [nested(stockOf(actor)), allCoins()];
  const numbers = new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2 });
  const weightText = (weight: number) => t("Goods.kilograms", { weight: numbers.format(weight) });
  const rows = flattened(nests).map(({ thing: stock, weight, depth }) => {
    const { id, label, model, quantity, isContainer } = stock;
    return {
      id,
      label,
      quantity,
      isContainer,
      img: model.parent.img,
      depth: Math.min(depth, DEEPEST),
      price: priceText(model.price, coins),
      weight: weight ? weightText(weight) : "",
      use: useOf(stock),
      isInUse: !model.isIdle,
      isSwitchable: isSwitchable(stock),
    };
  });
  return { rows, weight: weightText(weightOf(nests)) };
}

/** The actors that a GM has opened, but for those whose token is hidden. */
function openTo(actor: Actor): Actor[] {
  if (!actor.isOwner || !actor.hasPlayerOwner) return [];
  return actorsAtHand().filter((other) => other !== actor && holdingsOf(other).isOpen && !tokenOf(other)?.hidden);
}

/** Only what a search would turn up: names and numbers of things, and nothing of what they do. */
function lootOf(source: Actor, taker: Actor) {
  const claims = holdingsOf(taker).claims.filter(({ from }) => from === source.uuid);
  const claimed = new Set(claims.map(({ item }) => item));
  const found = flattened(nested(stockOf(source))).filter(({ thing }) => thing.quantity);
  const rows = found.map(({ thing: { id, label, quantity }, depth }) => ({
    item: id,
    label: amountText({ name: label, quantity }),
    depth: Math.min(depth, DEEPEST),
    isClaimed: claimed.has(id),
  }));
  const coins = purseText(purseOf(source));
  if (coins) rows.unshift({ item: "", label: coins, depth: 0, isClaimed: claimed.has("") });
  return { uuid: source.uuid, name: nameOf(source), rows };
}

export function pageOf(actor: Actor): object {
  const purse = purseOf(actor);
  const { isOpen } = holdingsOf(actor);
  return {
    ...carriedBy(actor),
    coins: coinsFor(actor).map(({ key, label }) => ({ key, label, count: purse[key] ?? 0 })),
    waiting: waitingRows(actor),
    loot: openTo(actor).map((source) => lootOf(source, actor)),
    isOpen,
    mayOpen: game.user.isGM && !actor.pack && (isOpen || !actor.hasPlayerOwner),
  };
}
