import { saved } from "../../core/documents/writes.ts";
import { Refusal, wholeNumber } from "../../core/refusal.ts";
import { changeSetting } from "../../core/settings.ts";
import { t } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { input } from "../../core/windows/fields.ts";
import { KnackWindow } from "../../core/windows/window.ts";
import { LIMITS } from "../../rules/limits.ts";
import { freeKey, keyOf } from "../../rules/names.ts";
import { areCoins, DEFAULT_COINS, type StoredCoin } from "./mint.ts";
import { allCoins } from "./money.ts";

interface Row {
  /** Blank for a new coin. */
  key: string;
  label: string;
  value: string | number;
}

function stored(coin: StoredCoin): StoredCoin {
  const isDefault = DEFAULT_COINS.some(({ key }) => key === coin.key) && coin.label === t(`Coin.${coin.key}`);
  return isDefault ? { ...coin, label: "" } : coin;
}

/** A coin that is left out stays, marked as removed. One that is added under its name takes its place. */
function coinsFrom(rows: readonly Row[]): StoredCoin[] {
  const known = allCoins();
  const coins: StoredCoin[] = [];
  const leftOut = () => known.filter(({ key }) => ![...rows, ...coins].some((other) => other.key === key));
  const isTaken = (key: string) => [...known, ...coins].some((coin) => coin.key === key);
  for (const row of rows) {
    const [label, name] = [row.label.trim(), keyOf(row.label)];
    if (!label) throw new Refusal("NoName");
    if (coins.some((coin) => coin.label.toLowerCase() === label.toLowerCase()))
      throw new Refusal("CoinTwice", { name: label });
    const value = wholeNumber(row.value, t("Setting.coins.worthOf", { name: label }), 1, LIMITS.coin);
    const former = leftOut().find((coin) => keyOf(coin.label) === name);
    coins.push({ key: row.key || former?.key || freeKey(name || "coin", isTaken), label, value });
  }
  if (!areCoins(coins)) throw new Refusal("NoSmallCoin");
  return [...coins, ...leftOut().map((coin) => ({ ...coin, removed: true }))].map(stored);
}

/** A coin keeps its key through a new name or value, so every purse keeps its coins. */
export class CoinEditor extends KnackWindow<{ rows: Row[] }> {
  static override DEFAULT_OPTIONS = {
    id: "knack-coins",
    position: { width: 400 },
    window: { title: "KNACK.Setting.coins.name", icon: "fa-solid fa-coins" },
  };

  protected readonly template = "goods/coins";
  protected values: { rows: Row[] } = { rows: allCoins().filter(({ removed }) => !removed) };

  protected override actions: Actions = {
    add: async () => {
      const index = this.values.rows.push({ key: "", label: "", value: "" }) - 1;
      await this.render();
      this.element.querySelector<HTMLElement>(`[name="rows.${index}.label"]`)?.focus();
    },
    remove: ({ index }) => {
      this.values.rows.splice(Number(index), 1);
      return this.render();
    },
  };

  protected view() {
    const rows = this.values.rows.map(({ label, value }, index) => ({
      label,
      fields: [
        input("text", `rows.${index}.label`, t("Setting.coins.row", { number: index + 1 }), label),
        input("number", `rows.${index}.value`, t("Setting.coins.worth", { number: index + 1 }), value),
      ],
    }));
    return { rows };
  }

  protected override async submitted(): Promise<void> {
    const rows = this.values.rows.filter(({ key, label, value }) => key || label.trim() || value);
    await saved(changeSetting("coins", coinsFrom(rows)));
    await this.close({ animate: false });
  }
}
