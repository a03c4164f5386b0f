/** Opposed and differential rolls. */

import { soughtOf } from "../../core/abilities/ability.ts";
import { seek } from "../../core/abilities/lookup.ts";
import { on } from "../../core/cards/card-model.ts";
import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import { chains } from "../../core/rolls/chat.ts";
import { standingResult } from "../../core/rolls/follow-ups.ts";
import { isOpen } from "../../core/rolls/moments.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import { termsIn } from "../../core/rolls/terms.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Situation } from "../../core/rule-set.ts";
import { requireRoom } from "../../core/seats/seating.ts";
import { SEATS_TEMPLATE } from "../../core/seats/seats-model.ts";
import { t } from "../../core/text.ts";
import { PERCENTILE } from "../percentile/index.ts";
import type { Contest } from "./contest.ts";
import { ContestModel, VerdictModel } from "./models.ts";
import type { Opening } from "./opening.ts";

export { ContestModel } from "./models.ts";

declare module "../../core/settings.ts" {
  interface Settings {
    onlySuccessWins: boolean;
  }
}

type SeatOptions = Situation & { actor: Who; ability?: string; team?: number };

export async function contest(asked: Contest): Promise<ChatMessage | null> {
  return (await loaded(import("./contest.ts"))).contest(asked);
}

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

export async function askContest(opening?: Opening): Promise<void> {
  const { ContestDialog } = await loaded(import("./contest-dialog.ts"));
  new ContestDialog(opening).open();
}

function mayOppose(roll: RollModel): boolean {
  return !roll.card && standingResult(roll)?.die != null && isOpen(roll);
}

function oppose(roll: RollModel): Promise<void> {
  if (!mayOppose(roll)) throw new Refusal("Followed");
  const { whisper, blind } = roll.parent;
  return askContest({ adopted: chains.firstOf(roll), mode: blind ? "blind" : whisper.length ? "gm" : "public" });
}

addFeature({
  settings: { onlySuccessWins: { scope: "world", within: PERCENTILE } },
  cards: {
    contest: {
      model: ContestModel,
      template: SEATS_TEMPLATE,
      load: async () => (await import("./card.ts")).CONTEST_CARD,
    },
    verdict: {
      model: VerdictModel,
      template: SEATS_TEMPLATE,
      load: async () => (await import("./card.ts")).VERDICT_CARD,
    },
  },
  followUp: (roll) =>
    mayOppose(roll)
      ? [
          {
            action: "oppose",
            icon: "scale-balanced",
            label: t("Card.oppose"),
            message: roll.id,
            quiet: true,
            brief: {},
          },
        ]
      : [],
  rollActions: { oppose: on(RollModel, oppose) },
  sheet: {
    row: () => ({ tools: [{ action: "contest", icon: "scale-balanced", text: "Sheet.contest" }] }),
    actions: {
      contest(actor, { key }) {
        const ability = actor.system.playable.find(({ id }) => id === key);
        return ability && askContest({ rows: [{ actor: actor.uuid, ability: key, sought: soughtOf(ability) }] });
      },
    },
  },
  tools: [{ icon: "scale-balanced", text: "Contest.open", isForGM: false, open: () => askContest() }],
  api: { contest: contestByMacro },
});
