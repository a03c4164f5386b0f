/** Opposed and differential rolls. */

import { soughtOf } from "../../core/abilities/ability.ts";
import { seek } from "../../core/abilities/lookup.ts";
import { on } from "../../core/cards/card-model.ts";
import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import { chains } from "../../core/rolls/chat.ts";
import { standingResult } from "../../core/rolls/follow-ups.ts";
import { isOpen } from "../../core/rolls/moments.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import { termsIn } from "../../core/rolls/terms.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Situation } from "../../core/rule-set.ts";
import { requireRoom } from "../../core/seats/seating.ts";
import { t } from "../../core/text.ts";
import { CONTEST_CARD, VERDICT_CARD } from "./card.ts";
import { contest } from "./contest.ts";
import { ContestDialog } from "./contest-dialog.ts";

export { contest } from "./contest.ts";
export { ContestModel } from "./models.ts";
export { ContestDialog } from "./contest-dialog.ts";

declare module "../../core/settings.ts" {
  interface Settings {
    onlySuccessWins: boolean;
  }
}

type SeatOptions = Situation & { actor: Who; ability?: string; team?: number };

async function contestByMacro({
  kind,
  seats = [],
  mode,
  ...shared
}: Situation & { kind?: string; seats?: SeatOptions[]; mode?: string } = {}) {
  requireRoom(seats.length);
  const entries = [];
  for (const { actor: who, ability, team, ...own } of seats) {
    const [actor, situation] = [actorFrom(who), { ...shared, ...own }];
    entries.push({
      actor,
      team,
      situation,
      sought: ability ? await seek([actor], ability, termsIn(situation)) : undefined,
    });
  }
  return contest({ kind, mode, entries });
}

function mayOppose(roll: RollModel): boolean {
  return !roll.card && standingResult(roll)?.die != null && isOpen(roll);
}

function oppose(roll: RollModel): void {
  if (!mayOppose(roll)) throw new Refusal("Followed");
  const { whisper, blind } = roll.parent;
  new ContestDialog({ adopted: chains.firstOf(roll), mode: blind ? "blind" : whisper.length ? "gm" : "public" }).open();
}

addFeature({
  settings: { onlySuccessWins: { scope: "world" } },
  cards: { contest: CONTEST_CARD, verdict: VERDICT_CARD },
  followUp: (roll) =>
    mayOppose(roll)
      ? [{ action: "oppose", icon: "scale-balanced", label: t("Card.oppose"), message: roll.id, quiet: true }]
      : [],
  rollActions: { oppose: on(RollModel, oppose) },
  sheet: {
    row: () => ({ tools: [{ action: "contest", icon: "scale-balanced", text: "Sheet.contest" }] }),
    actions: {
      contest(actor, { key }) {
        const ability = actor.system.playable.find(({ id }) => id === key);
        if (ability)
          new ContestDialog({ rows: [{ actor: actor.uuid, ability: key, sought: soughtOf(ability) }] }).open();
      },
    },
  },
  tools: [{ icon: "scale-balanced", text: "Contest.open", isForGM: false, open: () => new ContestDialog().open() }],
  api: { contest: contestByMacro },
});
