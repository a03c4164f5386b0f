import { nameOf } from "../foundry/documents.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { audienceOf } from "../foundry/versions.ts";
import { isCombatStyle, type Ability } from "../data/abilities.ts";
import { systemOf } from "../data/actor.ts";
import { refusalOf } from "../data/checks.ts";
import { best, matching } from "../data/lookup.ts";
import type { CheckModel, ContestModel, Seat } from "../data/messages.ts";
import { resultIn } from "../dice/rolls.ts";
import { CONTEST_KINDS, usualAnswer } from "../rules/contests/contest.ts";
import { messageData, post, type Intent } from "./roll.ts";
import { cardAudience, groupMode, postAnswers, requireDie, requireRoom, seatFor } from "./seats.ts";
import { basisOf, outcomeOf, placesOf, sequelTo } from "./standing.ts";

/** One seat of a contest to be: an intent, or a roll already in chat. */
export type Entry = (Intent | { adopted: CheckModel }) & { team?: number; rollNow?: boolean };

export interface Contest {
  kind?: string;
  entries: readonly Entry[];
  mode?: string;
}

/** What usually meets an ability: Perception for Stealth, a defence for an attack, and otherwise like for like. */
export function usualAbility(actor: Actor, against: Ability): Ability | undefined {
  const { abilities } = systemOf(actor);
  const own = abilities.all.filter(({ rules }) => rules === against.rules);
  if (against.rules === "proficiency") {
    const { definition, reference } = against;
    const martial = own.filter(
      (ability) => ability.rules === "proficiency" && ability.definition.category === "martial",
    );
    const known = matching(own, reference)[0] ?? (definition.category === "martial" ? best(martial) : undefined);
    return known ?? (definition.trainedOnly ? best(own) : abilities.proficiency(definition));
  }
  if (isCombatStyle(against)) return best(own.filter(isCombatStyle));
  const like = against.kind === "passion" ? [] : matching(own, usualAnswer(against.key) ?? against.reference);
  return best(like) ?? matching(own, "willpower")[0];
}

function seatOf(entry: Entry): Seat {
  if ("adopted" in entry) {
    const { subject, situation, untrained, id, parent } = entry.adopted;
    const check = resultIn(parent)?.check ?? null;
    return { subject, check, adopted: id, situation, untrained, spell: null, team: 0, unable: "", die: null };
  }
  const { actor, ability, situation, spell = null } = entry;
  const seat = seatFor(actor, ability, situation);
  if (seat.check) requireDie(actor, seat.check);
  // A Hopeless seat fails without a die, but an unmet requirement keeps an actor out altogether.
  const refusal = seat.unable === "requires" && seat.check && refusalOf(actor, ability.label, seat.check);
  if (refusal) throw refusal;
  return { ...seat, spell };
}

/** The seats of a contest, if the rules allow it. */
export function seatsOf({ kind = "opposed", entries }: Contest): Seat[] {
  if (!CONTEST_KINDS.some((known) => known === kind)) {
    throw new Refusal("UnknownOption", { option: kind, choices: CONTEST_KINDS.join(", ") });
  }
  if (entries.length < 2) throw new Refusal("OneSeat");
  requireRoom(entries.length);
  const sides = entries.map(({ team }, index) => team ?? `alone ${index}`);
  const teams = [...new Set(sides)];
  const seats = entries.map((entry, index) => ({ ...seatOf(entry), team: teams.indexOf(sides[index] ?? 0) }));
  if (teams.length < 2) throw new Refusal("OneTeam");
  if (new Set(seats.map(({ check }) => check?.rules)).size > 1) throw new Refusal("MixedRules");
  if (kind === "differential" && seats.length > 2) throw new Refusal("DifferentialSeats");
  if (kind === "differential" && seats[0]?.check?.rules === "proficiency") throw new Refusal("DifferentialRules");
  return seats;
}

/** Posts the card, and with it the answers of the seats that roll at once. */
export async function contest(asked: Contest): Promise<ChatMessage | null> {
  const seats = seatsOf(asked);
  const mode = groupMode(asked.mode);
  const system = {
    kind: asked.kind,
    rules: seats[0]?.check?.rules,
    mode,
    seats,
    onlySuccessWins: setting("onlySuccessWins"),
  };
  const card = messageData("contest", system, cardAudience(mode, seats));
  const answers = seats.flatMap((seat, index) => {
    const intent = asked.entries[index];
    return intent?.rollNow && "actor" in intent && !seat.unable ? { index, seat, intent } : [];
  });
  return postAnswers({ id: card._id, mode }, answers, card);
}

/** Rolling again is a new card that points to the old one, with what each seat chose the first time. */
export async function repeat(card: ContestModel): Promise<void> {
  requireGM();
  if (sequelTo(card)) throw new Refusal("Decided");
  const seats = placesOf(card).map(({ seat, answer, check }) => {
    if (!answer || !check) return { ...seat, adopted: "" };
    const {
      situation,
      untrained,
      subject: { ability, label },
    } = answer;
    return { ...seat, situation, untrained, check, subject: { ...seat.subject, ability, label }, adopted: "" };
  });
  const { kind, rules, mode, onlySuccessWins, id } = card;
  await post(
    messageData("contest", { kind, rules, mode, onlySuccessWins, seats, repeats: id }, cardAudience(mode, seats)),
  );
}

/** Records the winner's Special Effects, or with none, the GM's mutual setback. */
export async function decide(card: ContestModel, basis: string, effects: Item[] = []): Promise<ChatMessage | null> {
  const places = placesOf(card);
  if (!outcomeOf(card, places) || basisOf(places) !== basis) throw new Refusal("Changed");
  if (sequelTo(card)) throw new Refusal("Decided");
  const system = { card: card.id, basis, effects: effects.map(({ name, uuid }) => ({ name, uuid })) };
  return post(messageData("verdict", system, audienceOf(card.mode === "public" ? "public" : "gm")));
}

export function requireAnswer(actor: Actor, against: Ability): Ability {
  const ability = usualAbility(actor, against);
  if (!ability) throw new Refusal("Lacks", { name: nameOf(actor), ability: against.label });
  return ability;
}
