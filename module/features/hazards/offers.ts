/** What a proficiency's roll offers: the hazard of its failure, or the effect of its success. */

import { on, type CardAction } from "../../core/cards/card-model.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { loaded } from "../../core/load.ts";
import { inOneGo } from "../../core/pacing.ts";
import { chains, isOpposed, rollAt } from "../../core/rolls/chat.ts";
import { isOfThisMoment } from "../../core/rolls/moments.ts";
import { RollModel } from "../../core/rolls/roll-model.ts";
import type { FollowUp } from "../../core/rolls/seams.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { t, translated } from "../../core/text.ts";
import { effectOf, hazardAfter, needsTarget, type Effect } from "../../rules/proficiencies/sequel.ts";
import { ProficiencyRoll } from "../proficiencies/index.ts";
import { sequelTo } from "./exposure.ts";

const sequels = () => loaded(import("./sequels.ts"));

/** What a roll has yet to lead to. In a contest it has no target to succeed against, and so leads to nothing. */
export function dueAfter(roll: RollModel): { hazard?: string; effect?: Effect } {
  const [dice] = roll.parent.rolls;
  if (!(dice instanceof ProficiencyRoll) || roll.carried || !isOfThisMoment(roll)) return {};
  if (isOpposed(roll) || chains.lastOf(roll) !== roll || sequelTo(chains.firstOf(roll).id)) return {};
  return { hazard: hazardAfter(dice.outcome), effect: effectOf(dice.outcome) };
}

/** A card that followed a blind roll would give away its result, and an answer may be rolled by someone else. */
function actsAtOnce({ card, parent }: RollModel): boolean {
  return !card && !parent.blind;
}

export const sequelButtons: FollowUp = (roll) => {
  const { hazard: name, effect } = mayActFor(roll.subject) ? dueAfter(roll) : {};
  const message = roll.id;
  if (name)
    return [
      {
        action: "suffer",
        icon: "skull-crossbones",
        label: t("Hazard.suffer", { name: translated("hazard", name) }),
        message,
      },
    ];
  if (!effect || (actsAtOnce(roll) && !needsTarget(effect))) return [];
  return [{ action: "affect", icon: "bullseye", label: t(effect.save ? "Hazard.callSave" : "Hazard.affect"), message }];
};

export const SEQUEL_ACTIONS: Record<string, CardAction> = {
  suffer: on(RollModel, async (roll) => (await sequels()).suffer(roll)),
  affect: on(RollModel, async (roll) => (await sequels()).affect(roll)),
};

/** A success takes effect with no further click, where it is plain on whom. */
export async function followAtOnce(message: ChatMessage): Promise<void> {
  const roll = rollAt(message.id ?? "");
  const { effect } = roll && actsAtOnce(roll) && chains.counts(roll) ? dueAfter(roll) : {};
  if (!roll || !effect) return;
  const isAimed = targetedActors().some(({ uuid }) => uuid !== roll.subject.actor);
  if (isAimed || !needsTarget(effect)) await inOneGo(async () => (await sequels()).affect(roll));
}
