/** Spells, and the Magic Points that they cost. */

import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { addFeature } from "../../core/features.ts";
import { pool, poolOf } from "../../core/ledger/pools.ts";
import { loaded } from "../../core/load.ts";
import { Refusal } from "../../core/refusal.ts";
import { modeFrom } from "../../core/rolls/path.ts";
import { start } from "../../core/rolls/starting.ts";
import type { RollOptions } from "../../core/rolls/seams.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { OPTIONS, type Row } from "../../core/sheets/seams.ts";
import { phrase, t, translated } from "../../core/text.ts";
import { keyOf } from "../../rules/names.ts";
import { placeOf } from "../body/index.ts";
import { offerAction } from "../combat/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { castingOf, costBeyondPrice, SPELL } from "./casting.ts";
import { MIGRATIONS } from "./migrations.ts";
import { SpellModel } from "./spell.ts";

async function cast(who: Who, name = "", { dialog, mode, ...situation }: RollOptions = {}) {
  const actor = actorFrom(who);
  requireOwner(actor);
  const spells = modelsOf(SpellModel, actor.items);
  const spell =
    spells.find(({ reference }) => reference === name) ??
    spells.find(({ label }) => keyOf(label) === keyOf(name)) ??
    spells.find(({ reference }) => keyOf(reference) === keyOf(name));
  if (!spell) throw new Refusal("Lacks", { name: nameOf(actor), ability: name });
  return start({ ...(await castingOf(actor, spell)), situation, mode: modeFrom(mode) }, dialog);
}

function rowOf({ parent, label, traits, resist }: SpellModel): Row {
  const detail = resist && t("Spell.resistedBy", { skill: t(`Skill.${resist}`) });
  const tools = [OPTIONS, { action: "editItem", icon: "book-open", text: "Sheet.read" }];
  return { id: idOf(parent), label, isItem: true, hint: translated("text", traits), detail, tools };
}

offerAction((actor) => {
  if (!placeOf(actor) || !modelsOf(SpellModel, actor.items).length) return undefined;
  const run = async () => (await loaded(import("./holding.ts"))).holdMagic(actor);
  return { id: "holdMagic", label: t("Action.holdMagic.label"), hint: t("Action.holdMagic.hint"), run };
});

addFeature({
  ...pool("magic", ({ system }) => system.characteristics.pow),
  within: PERCENTILE,
  migrations: MIGRATIONS,
  items: { spell: SpellModel },
  cargo: { spell: SPELL },
  outcomeOf: costBeyondPrice,
  recovers(actor, points) {
    const { value, max } = poolOf(actor, "magic");
    const gain = Math.min(points, max - value);
    const line = phrase("Spell.regained", { from: value, to: value + gain, max });
    // Spent points may lie deeper than the pool now is, where POW has fallen since.
    return gain > 0 ? { changes: { magic: { spent: max - value - gain } }, line } : undefined;
  },
  sheet: {
    sections: ({ items }) => [{ kind: "spell", type: "spell", rows: modelsOf(SpellModel, items).map(rowOf) }],
    intentOf: (actor, item) => modelsOf(SpellModel, [item]).map((spell) => castingOf(actor, spell))[0],
  },
  api: { cast },
});
