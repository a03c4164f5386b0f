/** What is done about a contest's result: Special Effects, a mutual setback, or rolling again. */

import { cardAt, messageData } from "../../core/cards/card-model.ts";
import { repliesTo } from "../../core/cards/replies.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { authorId, isGM } from "../../core/documents/users.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import { post } from "../../core/rolls/posting.ts";
import { mayActFor } from "../../core/rolls/subject.ts";
import { EVERYTHING, outcomeOf, placesOf, prospectOf, type Place } from "../../core/seats/places.ts";
import { cardAudience } from "../../core/seats/seating.ts";
import { linesOf, t, translated } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { audienceOf } from "../../foundry/versions.ts";
import { ContestModel, VerdictModel } from "./models.ts";

/** Names the answers behind an outcome. */
function basisOf(places: readonly Place[]): string {
  return places.map(({ answer }) => answer?.id).join();
}

/** The sequel that counts: the earliest. */
export function sequelTo(card: ContestModel): VerdictModel | ContestModel | undefined {
  const sequels = repliesTo(card.id).filter((reply) => reply instanceof VerdictModel || reply instanceof ContestModel);
  if (!sequels.length) return undefined;
  const places = placesOf(card, EVERYTHING);
  const outcome = outcomeOf(card, places);
  const winner = outcome?.specialEffects && card.seats[outcome.winners[0] ?? 0];
  return sequels.find((reply) => {
    const author = authorId(reply.parent);
    if (reply instanceof ContestModel) return isGM(author);
    return reply.basis === basisOf(places) && (winner ? mayActFor(winner.subject, author) : isGM(author));
  });
}

/** True for a sequel that came second, or whose result has changed since. */
export function isOverruled(sequel: VerdictModel | ContestModel): boolean {
  const card = cardAt(sequel instanceof VerdictModel ? sequel.card : sequel.repeats, ContestModel);
  return !!card && sequelTo(card) !== sequel;
}

/** Rolling again is a new card that points to the old one, with what each seat chose the first time. */
export async function repeat(card: ContestModel): Promise<void> {
  requireGM();
  if (sequelTo(card)) throw new Refusal("Decided");
  const seats = placesOf(card, EVERYTHING).map(({ seat, answer, check }) => {
    // A seat that could not roll stays out for as long as that is so.
    if (!answer || !check) return { ...seat, adopted: "", unable: seat.unable && prospectOf(card, seat).unable };
    const { situation, untrained, subject } = answer;
    const chosen = { ...seat.subject, ability: subject.ability, label: subject.label, guise: subject.guise };
    return { ...seat, situation, untrained, check, subject: chosen, wanted: "", adopted: "" };
  });
  const { kind, rules, mode, onlySuccessWins, id } = card;
  const system = { kind, rules, mode, onlySuccessWins, seats, repeats: id };
  await post({ data: messageData("contest", system, cardAudience(mode, seats)) });
}

/** Records the winner's Special Effects, or with none, the GM's mutual setback. */
export async function decide(card: ContestModel, effects: Item[] = [], basis = basisOf(placesOf(card))): Promise<void> {
  const places = placesOf(card);
  if (!outcomeOf(card, places) || basisOf(places) !== basis) throw new Refusal("Changed");
  if (sequelTo(card)) throw new Refusal("Decided");
  const system = { card: card.id, basis, effects: effects.map(({ name, uuid }) => ({ name, uuid })) };
  await post({ data: messageData("verdict", system, audienceOf(card.parent.whisper.length ? "gm" : "public")) });
}

/** The first seat attacks and the second defends. Some effects need the winner's Critical, or the loser's Fumble. */
export async function pickEffects(card: ContestModel): Promise<void> {
  const places = placesOf(card);
  const outcome = outcomeOf(card, places);
  if (!outcome?.specialEffects) throw new Refusal("Changed");
  const [winner = 0] = outcome.winners;
  const { levels } = outcome;
  const met = ["", levels[winner] === "critical" && "critical", levels[1 - winner] === "fumble" && "fumble"];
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
        const note =
          effect &&
          [...linesOf(effect.prose, ".secret:not(.revealed)"), translated("text", effect.weapons)].join(" ").trim();
        return { ...select(`picks.${index}`, t("Contest.effect", { number: index + 1 }), pick, options, "…"), note };
      }),
      button: t("Contest.confirm"),
    }),
    submit: ({ picks }) => {
      const picked = pickedIn(picks);
      if (picked.length < picks.length) throw new Refusal("PickEffects", { count: picks.length });
      const doubled = picked.find((effect, index) => !effect.stackable && picked.indexOf(effect) < index);
      if (doubled) throw new Refusal("NotStackable", { name: doubled.label });
      const items = picked.map(({ parent }) => parent);
      return decide(card, items, basisOf(places));
    },
  });
}
