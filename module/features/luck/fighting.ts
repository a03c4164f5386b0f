/** Luck in a fight: one point for each actor in an exchange, before or after the wound has landed. */

import type { Button, CardAction } from "../../core/cards/card-model.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { featuresFor, featuresInPlay, rulesOf } from "../../core/features.ts";
import { poolNames, poolOf, taking } from "../../core/ledger/pools.ts";
import { Refusal } from "../../core/refusal.ts";
import { isReplacement } from "../../core/rolls/chains.ts";
import { actorOf, mayActFor } from "../../core/rolls/subject.ts";
import { nameOn } from "../../core/secrecy.ts";
import { phrase, say, t } from "../../core/text.ts";
import { isEmpty } from "../../rules/combat/landing/dealing.ts";
import { succeeds, swapDigits } from "../../rules/levels.ts";
import {
  affairCardAt,
  amend,
  doDeed,
  ExchangeModel,
  isDamageThrow,
  landingOn,
  openAffair,
  readExchange,
  takingPoints,
  type Affair,
  type AffairCard,
  type Side,
} from "../combat/index.ts";
import { digits } from "../percentile/index.ts";
import { hasSpent, isOutOfPoints } from "./fight-limits.ts";

/** Luck has no say in the dice of another rule set's attack, but it has in the wound that those leave. */
function reachesDice(card: AffairCard): boolean {
  return !(card instanceof ExchangeModel) || poolNames(featuresFor(rulesOf(card))).includes("luck");
}

interface Use {
  label: string;
  /** With none, it buys an Action Point. */
  amendment?: Parameters<typeof amend>[1];
}

/** What the defender of an exchange can do before the blow. */
function defensiveUses(card: ExchangeModel, actor: Actor): Use[] {
  const [attack, defence] = readExchange(card).places;
  if (!attack?.answer?.result || defence?.seat.subject.actor !== actor.uuid) return [];
  const { result } = attack.answer;
  const isHit = attack.die !== null && succeeds(rulesOf(result.check).checks.level(result));
  const uses: Use[] = [];
  if (isHit && !isReplacement(attack.answer))
    uses.push({ label: t("Luck.forceAttack"), amendment: { kind: "reroll", dice: "attack" } });
  if (defence.state === "waiting" && isOutOfPoints(actor)) uses.push({ label: t("Luck.point") });
  return uses;
}

/** What can be done about the landing on one side, by that side or by whoever dealt it. */
function landingUses({ card, dues }: Affair, side: Side, actor: Actor): Use[] {
  const on = side.subject.actor;
  const [landing, deal] = [landingOn(card, side), dues?.get(on)?.deal];
  if (!landing || !deal || isEmpty(deal)) return [];
  const isOwn = on === actor.uuid;
  const uses: Use[] = [];
  const isThrown = landing.dice.some(isDamageThrow) && deal.ruled?.damage === undefined;
  if (isThrown && reachesDice(card) && deal.foe.actor && (isOwn || deal.foe.actor === actor.uuid)) {
    const label = t(isOwn && !deal.isOwnStrike ? "Luck.forceDamage" : "Luck.damage");
    uses.push({ label, amendment: { kind: "reroll", dice: "damage", on } });
  }
  if (!isOwn) return uses;
  if (landing.told.canBeSpared) uses.push({ label: t("Luck.spare"), amendment: { kind: "spare", on } });
  for (const { name: dice, skill, die } of landing.told.tests.filter(({ isPassed }) => !isPassed)) {
    const values = { skill: say(skill), die: digits(swapDigits(die)) };
    uses.push({ label: t("Luck.reroll", values), amendment: { kind: "reroll", dice, on } });
    if (swapDigits(die) !== die) uses.push({ label: t("Luck.swap", values), amendment: { kind: "swap", dice, on } });
  }
  return uses;
}

function usesFor(affair: Affair, { subject }: Side): Use[] {
  const { card, sides } = affair;
  const actor = mayActFor(subject) && actorAt(subject.actor);
  if (!actor || !poolOf(actor, "luck").value || hasSpent(card, actor)) return [];
  const before = card instanceof ExchangeModel && reachesDice(card) ? defensiveUses(card, actor) : [];
  return [...before, ...sides.flatMap((side) => landingUses(affair, side, actor))];
}

function usesOn(affair: Affair) {
  if (!poolNames(featuresInPlay()).includes("luck")) return [];
  return affair.sides.flatMap((side) =>
    usesFor(affair, side).map((use) => ({ ...use, side, value: JSON.stringify([side.subject.actor, use.amendment]) })),
  );
}

export function fightButtons(affair: Affair): Omit<Button, "message">[] {
  return usesOn(affair).map(({ side, label, value }) => ({
    action: "fightLuck",
    icon: "clover",
    value,
    label: t("Fight.by", { name: nameOn(side.subject), label }),
  }));
}

const pointFor = (actor: Actor) => ({ ...taking(actor, "luck", 1), ...takingPoints(actor, -1) });

export const spendOnFight: CardAction = ({ id }, { value }) => {
  const card = affairCardAt(id);
  const use = card && usesOn(openAffair(card)).find((offered) => offered.value === value);
  if (!use) throw new Refusal("Changed");
  const actor = actorOf(use.side.subject);
  const price = use.amendment ? taking(actor, "luck", 1) : pointFor(actor);
  return amend(card, { kind: "point", ...use.amendment, by: actor.uuid }, { actor, price });
};

export function buyActionPoint(actor: Actor) {
  return doDeed({ title: phrase("Luck.point"), doer: actor }, [], pointFor(actor));
}
