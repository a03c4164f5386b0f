import { LIMITS } from "../../rules/limits.ts";
import type { Goods } from "../character.ts";
import type { Draft } from "../draft.ts";
import { reveal } from "../quoting.ts";
import { count, readFields, type Codec, type Codecs } from "./values.ts";

const KILOGRAMS: Codec<number> = {
  read: (text) => (/^\d+(?:\.\d+)?$/.test(text) && Number(text) <= LIMITS.weight ? Number(text) : undefined),
  write: String,
};

export const GOODS_FIELDS: Codecs<Omit<Goods, "name">> = {
  quantity: count(LIMITS.quantity),
  price: count(LIMITS.money),
  weight: KILOGRAMS,
};

export function addGoods(fields: ReadonlyMap<string, string>, draft: Draft): boolean {
  const { thing, unread } = readFields(GOODS_FIELDS, fields, "en");
  const name = reveal(fields.get("name") ?? "");
  return !!name && !unread.length && draft.addGoods({ name, quantity: 1, ...thing });
}
