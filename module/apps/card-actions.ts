/** What the buttons on cards do. */

import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { catalogue } from "../data/catalogue.ts";
import { CheckModel, ContestModel, RequestModel, type AnyMessage, type GroupModel } from "../data/messages.ts";
import type { CardAction } from "../chat/cards.ts";
import { decide, repeat } from "../chat/contest.ts";
import { retry, rollAnyway, ruleOnRetry, spendLuck } from "../chat/follow-ups.ts";
import { sidesOf } from "../chat/group-card.ts";
import { firstOf } from "../chat/replies.ts";
import { answer, answerAll, decline, intentOf } from "../chat/seats.ts";
import { basisOf, optionsOf, outcomeOf, placesOf, seesRating } from "../chat/standing.ts";
import { contestBar } from "../chat/working.ts";
import { entrantValues } from "../rules/contests/contest.ts";
import { ContestDialog } from "./contest-dialog.ts";
import { select } from "./fields.ts";
import { ask } from "./prompt.ts";
import { RollDialog, type Answering } from "./roll-dialog.ts";

function answerWithOptions(card: GroupModel, index: number): void {
  const intent = intentOf(card, index, card instanceof ContestModel);
  const answering: Answering = { send: (chosen) => answer(card, index, chosen), fixed: ["target", "requires"] };
  if (card instanceof ContestModel) {
    const places = placesOf(card);
    const isKnown = places.every(({ seat, state }) => state !== "hidden" && seesRating(seat.subject));
    const rivals = entrantValues(places.toSpliced(index, 1));
    const entrants = places.map(({ check, die }) => ({ check, die }));
    answering.contest = {
      rivals,
      odds: isKnown
        ? (check) =>
            contestBar(card.kind, entrants.with(index, { check, die: null }), sidesOf(card.seats), optionsOf(card))
        : undefined,
    };
  } else if (intent.situation?.grade) answering.fixed?.push("grade");
  new RollDialog(intent, answering).open();
}

/** The first seat attacks and the second defends. Some effects need the winner's Critical, or the loser's Fumble. */
async function pickEffects(card: ContestModel): Promise<void> {
  const places = placesOf(card);
  const outcome = outcomeOf(card, places);
  if (!outcome?.specialEffects) throw new Refusal("Changed");
  const [winner = 0] = outcome.winners;
  const met = [
    "",
    outcome.levels[winner] === "critical" && "critical",
    outcome.levels[1 - winner] === "fumble" && "fumble",
  ];
  const effects = (await catalogue("specialEffect")).filter(
    (effect) => (winner ? effect.defensive : effect.offensive) && met.includes(effect.requires),
  );
  const options = effects.map(({ reference, label }) => ({ value: reference, label }));
  const pickedIn = (picks: string[]) =>
    picks.flatMap((pick) => effects.find(({ reference }) => reference === pick) ?? []);

  ask({
    title: t("Contest.effects"),
    values: { picks: Array.from({ length: outcome.specialEffects }, () => "") },
    form: ({ picks }) => ({
      fields: picks.map((pick, index) => {
        const [effect] = pickedIn([pick]);
        const text = effect && new DOMParser().parseFromString(effect.description, "text/html").body.textContent;
        const note = [text, effect?.weapons].filter(Boolean).join(" ");
        return { ...select(`picks.${index}`, t("Contest.effect", { number: index + 1 }), pick, options, "…"), note };
      }),
      button: t("Contest.confirm"),
    }),
    submit: ({ picks }) => {
      const picked = pickedIn(picks);
      if (picked.length < picks.length) throw new Refusal("PickEffects", { count: picks.length });
      const doubled = picked.find((effect, index) => !effect.stackable && picked.indexOf(effect) < index);
      if (doubled) throw new Refusal("NotStackable", { name: doubled.label });
      return decide(
        card,
        basisOf(places),
        picked.map(({ parent }) => parent),
      );
    },
  });
}

function oppose(roll: CheckModel): void {
  const { whisper, blind } = roll.parent;
  new ContestDialog({ adopted: firstOf(roll), mode: blind ? "blind" : whisper.length ? "gm" : "public" }).open();
}

/** An action for one kind of card. */
function on<Model extends AnyMessage>(
  types: (abstract new (...args: never[]) => Model)[],
  action: (model: Model, data: DOMStringMap, event: MouseEvent) => unknown,
): CardAction {
  const fits = (model: AnyMessage): model is Model => types.some((type) => model instanceof type);
  return (model, button, event) => fits(model) && action(model, button.dataset, event);
}

const GROUPS = [RequestModel, ContestModel];

export const CARD_ACTIONS: Record<string, CardAction> = {
  retry: on([CheckModel], retry),
  rule: on([CheckModel], (roll, { value = "" }) => ruleOnRetry(roll, value)),
  anyway: on([CheckModel], rollAnyway),
  reroll: on([CheckModel], (roll) => spendLuck(roll, "reroll")),
  swap: on([CheckModel], (roll) => spendLuck(roll, "swap")),
  oppose: on([CheckModel], oppose),
  answer: on<GroupModel>(GROUPS, (card, { seat }, { shiftKey }) =>
    shiftKey ? answerWithOptions(card, Number(seat)) : answer(card, Number(seat)),
  ),
  options: on<GroupModel>(GROUPS, (card, { seat }) => answerWithOptions(card, Number(seat))),
  rollAll: on<GroupModel>(GROUPS, answerAll),
  decline: on([ContestModel], (card, { seat }) => decline(card, Number(seat))),
  repeat: on([ContestModel], repeat),
  setback: on([ContestModel], (card) => decide(card, basisOf(placesOf(card)))),
  pickEffects: on([ContestModel], pickEffects),
};
