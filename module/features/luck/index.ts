/** Luck Points: one re-rolls a d100, or swaps its digits. */

import { on } from "../../core/cards/card-model.ts";
import { requireParty } from "../../core/documents/actors.ts";
import { updateActors } from "../../core/documents/writes.ts";
import { addFeature } from "../../core/features.ts";
import { leaving, pool, poolOf } from "../../core/ledger/pools.ts";
import { onFirstUse } from "../../core/load.ts";
import { notify, requireGM } from "../../core/refusal.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import { t } from "../../core/text.ts";
import { luckPoints } from "../../rules/percentile/characteristics.ts";
import { offerAction, offerOnFights } from "../combat/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { isOutOfPoints } from "./fight-limits.ts";
import { luckButtons, spendLuck } from "./spending.ts";

async function refill(): Promise<void> {
  requireGM();
  await updateActors(requireParty(), (actor) => leaving(actor, "luck", poolOf(actor, "luck").max));
  notify("info", t("Board.refilled"));
}

const fighting = onFirstUse(() => import("./fighting.ts"));

/** On the sheet, for an action on one's own turn. */
function pointAction(actor: Actor) {
  const run = async () => (await fighting()).buyActionPoint(actor);
  return isOutOfPoints(actor) && poolOf(actor, "luck").value ? { id: "luck", label: t("Luck.point"), run } : undefined;
}

offerOnFights(async () => (await fighting()).fightButtons);
offerAction(pointAction);

addFeature({
  ...pool("luck", ({ system }) => luckPoints(system.characteristics.pow)),
  within: PERCENTILE,
  followUp: luckButtons,
  rollActions: {
    fightLuck: async (...given) => (await fighting()).spendOnFight(...given),
    reroll: on(RollModel, (roll) => spendLuck(roll, "reroll")),
    swap: on(RollModel, (roll) => spendLuck(roll, "swap")),
  },
  party: {
    status: (actor) => ({ text: t("Board.luck", { ...poolOf(actor, "luck") }) }),
    tools: [{ icon: "clover", text: "Board.refill", isForGM: true, open: refill }],
  },
});
