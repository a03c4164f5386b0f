/** The ways in which a defender can meet an attack. */

import type { Ability } from "../../core/abilities/ability.ts";
import { rulesOf } from "../../core/features.ts";
import type { Guard, Threat } from "../../core/fight-rules.ts";
import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { checkFor, configure } from "../../core/rolls/path.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { actorOf } from "../../core/rolls/subject.ts";
import type { RuleSet, Situation } from "../../core/rule-set.ts";
import { decline, openSeat, postAnswers, requireDie } from "../../core/seats/answers.ts";
import { nameOf } from "../../core/secrecy.ts";
import { having } from "../../rules/combat/conditions.ts";
import { barToDefence, byMerit, canParry, type RatedWay } from "../../rules/combat/defences.ts";
import { DEFENDER } from "../../rules/combat/exchange.ts";
import { stancesEnded } from "../../rules/combat/wielding.ts";
import { ailingOf, placeOf, tidying } from "../body/index.ts";
import { isUndone, modeOf } from "./affair.ts";
import { contenderOf, wieldedOf, wielderOf } from "./arms.ts";
import type { ExchangeModel } from "./models.ts";
import { loadMoves, movesOf } from "./moves.ts";
import { listed, priceOfMove } from "./prices.ts";
import type { Defending } from "./reading.ts";

/** The id of the condition that leaves someone no defence. */
export function barToDefenceOf(actor: Actor): string | undefined {
  return barToDefence(ailingOf(actor), placeOf(actor));
}

export interface Way extends Omit<Guard<Ability>, "ability" | "situation">, RatedWay {
  intent: Intent;
}

function wayOf(actor: Actor, { ability, situation: own, ...guard }: Guard<Ability>, given: Situation): Way {
  const { way, verb, weapon } = guard;
  const { siz, str } = actor.system.characteristics;
  const name = weapon?.name ?? ability.name;
  const carried: Defending = { kind: "defence", name, resist: "", way, verb, weapon, siz, str };
  const situation = { ...given, ...own };
  const check = unlessRefused(() => checkFor(actor, ability, situation));
  const value = check ? rulesOf(check).checks.value(check) : ability.strength;
  return { ...guard, value, intent: { actor, ability, situation, carried } };
}

/** By the attacker's rule set. Parries come first, the best of them foremost. */
export function waysFor(rules: RuleSet, actor: Actor, threat: Threat, situation: Situation = {}): Way[] {
  const [fighter, wielder] = [contenderOf(actor), wielderOf(actor)];
  const parriers = wielder.arms
    .filter((arm) => canParry(wielder, fighter.traits, arm, threat.strike))
    .map((arm) => ({ arm, weapon: wieldedOf(actor, arm) }));
  const guards = movesOf(rules).guards(fighter, threat, parriers);
  const ways = guards.map((guard) => wayOf(actor, guard, situation));
  return byMerit(ways, threat.strike);
}

export function wayAt(card: ExchangeModel, id: string, situation?: Situation): Way {
  const actor = actorOf(openSeat(card, DEFENDER).subject);
  if (isUndone(card)) throw new Refusal("Undone");
  const way = waysFor(rulesOf(card), actor, card, situation).find((one) => one.id === id);
  if (!way) throw new Refusal("NoSuchDefence", { name: nameOf(actor) });
  return way;
}

export function priceOfDefence({ intent: { actor, ability }, id, falls }: Way) {
  const isFelled = falls && !having(ailingOf(actor), "prone");
  const body = [
    ...stancesEnded(ailingOf(actor), id, ["aiming"]),
    ...(isFelled ? [...tidying(actor), { impose: { id: "prone" } }] : []),
  ];
  return { ...priceOfMove(ability.ruleSet, actor, "defend"), ...listed({ body }) };
}

/** `id` names a way, or is `none`. */
export async function defend(card: ExchangeModel, id: string, situation?: Situation): Promise<ChatMessage | null> {
  if (isUndone(card)) throw new Refusal("Undone");
  if (id === "none") return decline(card, DEFENDER).then(() => null);
  await loadMoves();
  const way = wayAt(card, id, situation);
  const [seat, price] = [openSeat(card, DEFENDER), priceOfDefence(way)];
  const attempt = { ...configure(way.intent), price };
  requireDie(seat.subject, attempt.check);
  return postAnswers({ id: card.id, mode: modeOf(card), isOpposed: true }, [{ index: DEFENDER, seat, attempt }]);
}
