/** Landing a card on one actor: the dice are thrown, the ledger is written, and then the record is posted. */

import { messageData } from "../../core/cards/card-model.ts";
import { update } from "../../core/documents/writes.ts";
import { wholeEntry } from "../../core/ledger/fields.ts";
import { entryChange, statesWithout, stepsOf } from "../../core/ledger/ledger.ts";
import { loaded } from "../../core/load.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { turnOf } from "../../core/rolls/moments.ts";
import { post } from "../../core/rolls/posting.ts";
import { phrase } from "../../core/text.ts";
import { D20, locationAt } from "../../rules/combat/body.ts";
import { hasLanded } from "../../rules/combat/landed.ts";
import type { Deal, Fighter, Landing, Table } from "../../rules/combat/landing/deal.ts";
import { isEmpty } from "../../rules/combat/landing/dealing.ts";
import { swapDigits } from "../../rules/levels.ts";
import { LIMITS } from "../../rules/limits.ts";
import { actionPointsOf, adopt, adoptFatigue, nowFor, tidying } from "../body/index.ts";
import {
  amendmentsTo,
  isCurrent,
  isSpent,
  landedOn,
  landingOn,
  replyAudience,
  stepsFor,
  type Affair,
} from "./affair.ts";
import { fighterOf } from "./fighter.ts";
import { DeedModel, type Due, type LandingModel, type Side, type Throw } from "./models.ts";
import { listed, takingPoints } from "./prices.ts";
import { dueTo } from "./reading.ts";

const NOTHING: Landing = {
  body: [],
  gear: [],
  points: 0,
  lines: [],
  working: [],
  wound: "none",
  isImpaled: false,
  tests: [],
};

function isNothing({ deal, body, gear }: Due): boolean {
  return (!deal || isEmpty(deal)) && !body?.length && !gear?.length;
}

/** Whether the chat shows a side as owed a landing, or the withdrawal of one. It asks for no actor. */
export function isOwed(affair: Affair, side: Side): boolean {
  const [due, last] = [dueTo(affair, side), landingOn(affair.card, side)];
  return !isCurrent(last, due.decisions) && (!isNothing(due) || (!!last && !last.isBlank));
}

/** The ledger has the last word: it knows what has landed, whatever messages have been deleted or brought back. */
export function canLand(affair: Affair, side: Side, actor: Actor): boolean {
  const seen = stepsOf(actor, affair.card.id).flatMap(([, { roll }]) => roll.split(" "));
  return !isSpent(affair.card, actor, side) && dueTo(affair, side).decisions.some((id) => !seen.includes(id));
}

/** The throws of an earlier landing stand, less those that luck has changed since. */
function keptThrows(affair: Affair, actor: Actor, last: LandingModel | undefined): Throw[] {
  const fresh = amendmentsTo(affair.card, affair.sides).filter(
    ({ id, on }) => on === actor.uuid && !last?.decisions.includes(id),
  );
  return (last?.dice ?? []).flatMap((thrown) => {
    const luck = fresh.find(
      ({ dice }) => dice === thrown.name || (dice === "damage" && /^\w+ 0 damage/.test(thrown.name)),
    );
    return luck ? (luck.kind === "swap" ? { ...thrown, total: swapDigits(thrown.total) } : []) : thrown;
  });
}

function tableFor(actor: Actor, throws: Throw[], rolls: Roll[]): Table {
  return {
    now: nowFor(actor),
    async dice(name, formula) {
      const kept = throws.find((thrown) => thrown.name === name && thrown.formula === formula);
      if (kept) return kept.total;
      const roll = await rollDice(formula);
      rolls.push(roll);
      throws.push({ name, formula, total: roll.total });
      return roll.total;
    },
  };
}

/** The first wound, as modules are told of it. */
function harmIn({ body, wound }: Landing) {
  const hurt = body.find((change) => "hurt" in change);
  return hurt && { damage: hurt.amount, location: hurt.hurt, wound };
}

/** A module may call the harm off, or change its damage or its location. */
async function workOut(
  deal: Deal,
  fighter: Fighter,
  table: Table,
  actor: Actor,
  message: ChatMessage,
): Promise<Landing> {
  if (!D20.some((die) => locationAt(fighter.body, die))) return { ...NOTHING, lines: [{ text: phrase("Body.empty") }] };
  const { land } = await loaded(import("../../rules/combat/landing/land.ts"));
  const landing = await land(deal, fighter, table);
  const [harm, offered] = [harmIn(landing), harmIn(landing)];
  if (!harm || !offered) return landing;
  if (!Hooks.call("knack.preHarm", actor, offered, message))
    return { ...NOTHING, lines: [{ text: phrase("Fight.prevented") }] };
  if (offered.damage === harm.damage && offered.location === harm.location) return landing;
  const damage = Math.clamp(Math.ceil(offered.damage) || 0, 0, LIMITS.damage);
  return land({ ...deal, ruled: { damage, location: offered.location } }, fighter, table);
}

export async function landOn(affair: Affair, side: Side, actor: Actor): Promise<void> {
  const { card } = affair;
  const { decisions, ...due } = dueTo(affair, side);
  const lifted = [
    ...(due.deal?.parts ?? []).flatMap(({ part }) =>
      part.does === "lift" ? part.what : part.does === "heal" ? "bleeding" : [],
    ),
  ];
  await adopt(actor, lifted);
  if (due.deal?.parts.some(({ part }) => part.does === "tire")) await adoptFatigue(actor);

  const [dice, rolls] = [keptThrows(affair, actor, landingOn(card, side)), []] as [Throw[], Roll[]];
  const fighter = fighterOf(actor, statesWithout(actor, card.id));
  const isDealt = due.deal && !isEmpty(due.deal);
  const landing =
    due.deal && isDealt ? await workOut(due.deal, fighter, tableFor(actor, dice, rolls), actor, card.parent) : NOTHING;
  const { body, gear, points, ...seen } = landing;
  // Luck cannot take a location back out of a Major Wound that it had already.
  const wasMajor = (key: string) => fighter.body.some((location) => location.key === key && location.wound === "major");
  const told = {
    ...seen,
    canBeSpared: seen.wound === "major" && body.some((change) => "hurt" in change && !wasMajor(change.hurt)),
  };
  const changes = [...body, ...(due.body ?? [])];
  const outcome = {
    ...listed({
      body: changes.length ? [...tidying(actor, fighter), ...changes] : [],
      gear: [...gear, ...(due.gear ?? [])],
    }),
    ...(points ? takingPoints(actor, 0, { take: Math.min(points, actionPointsOf(actor).max) }) : {}),
  };

  const turn = turnOf(actor);
  const system = { card: card.id, actor: actor.uuid, decisions, turn, dice, told, isBlank: isNothing(due) };
  const data = {
    ...messageData("landing", system, replyAudience(affair), actor),
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
  };
  // A first landing counts whenever it arrives. Only within its moment can another take its place.
  const step = stepsOf(actor, card.id).length
    ? { moment: actor.system.balance.moment }
    : { price: { landed: card.id } };
  const label = card instanceof DeedModel ? card.title : phrase("Fight.blow");
  await post({
    data,
    booking: {
      actor,
      entry: wholeEntry({ ...step, action: card.id, outcome, label, roll: decisions.join(" "), turn }),
    },
  });
  const harm = harmIn(landing);
  if (harm) Hooks.callAll("knack.harm", actor, harm, card.parent);
}

/** Takes back all that a card did to an actor, and sees that it never lands again. */
export async function undoOn({ card }: Affair, side: Side, actor: Actor): Promise<void> {
  const undoes = stepsFor(card, actor).map(([key]) => key);
  if (!undoes.length && hasLanded(landedOn(actor), card.id, side.since)) return;
  await update(actor, entryChange(actor, { undoes, price: { landed: card.id }, moment: actor.system.balance.moment }));
}
