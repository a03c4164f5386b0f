/** The ways in which a defender can meet an attack. */

import type { Ability } from "../../core/abilities/ability.ts";
import { rulesOf } from "../../core/features.ts";
import type { Guard, Rated, Threat } from "../../core/fight-rules.ts";
import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { checkFor, configure } from "../../core/rolls/path.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { actorOf } from "../../core/rolls/subject.ts";
import type { RuleSet, Situation } from "../../core/rule-set.ts";
import { decline, openSeat, postAnswers, requireDie } from "../../core/seats/answers.ts";
import { nameOf } from "../../core/secrecy.ts";
import { say } from "../../core/text.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { sharePast, sizeGap } from "../../rules/combat/blow.ts";
import { barTo, having, hindranceAt } from "../../rules/combat/conditions.ts";
import { DEFENDER } from "../../rules/combat/exchange.ts";
import type { Strike } from "../../rules/combat/landing/deal.ts";
import { ailingOf, placeOf, tidying, traitsOf } from "../body/index.ts";
import { isUndone, modeOf } from "./affair.ts";
import { armsOf, contenderOf, handsOf, hindranceTo, isBroken, wieldedOf } from "./arms.ts";
import type { ExchangeModel } from "./models.ts";
import { loadMoves, movesOf } from "./moves.ts";
import { listed, priceOfMove } from "./prices.ts";
import type { Defending } from "./reading.ts";
import { stancesEnded } from "./swing.ts";

/** The id of the condition that leaves someone no defence. The surprised have none until their first turn. */
export function barToDefence(actor: Actor): string | undefined {
  const [ailing, place] = [ailingOf(actor), placeOf(actor)];
  const isFlatFooted = having(ailing, "surprised") && (!place || (place.isFirstPass && place.turn === "coming"));
  return barTo(ailing, "defend")?.id ?? (isFlatFooted ? "surprised" : undefined);
}

export interface Way extends Omit<Guard<Ability>, "ability" | "situation">, Rated {
  intent: Intent;
}

/** Only a shield parries a missile, and nothing parries gunfire. A beast needs Formidable Natural Weapons. */
function canParry(actor: Actor, arm: Arm, { weapon: { kinds } }: Strike): boolean {
  const ailing = ailingOf(actor);
  const { kind, key, size } = arm.stats;
  if (arm.hold !== "wielded" || isBroken(arm) || hindranceTo(ailing, arm) || !size || kinds.includes("firearm"))
    return false;
  if (kinds.includes("ranged") || kind === "ranged") return kind === "shield";
  const hasHand = key === "unarmed" && handsOf(actor).some((hand) => !hindranceAt(ailing, hand));
  return kind !== "natural" || hasHand || (actor.items.has(arm.id) && "formidable-natural-weapons" in traitsOf(actor));
}

function wayOf(actor: Actor, { ability, situation: own, ...guard }: Guard<Ability>, given: Situation): Way {
  const { way, verb, weapon } = guard;
  const { siz, str } = actor.system.characteristics;
  const name = say(weapon?.name ?? ability.name);
  const carried: Defending = { kind: "defence", name, resist: "", way, verb, weapon, siz, str };
  const situation = { ...given, ...own };
  const check = unlessRefused(() => checkFor(actor, ability, situation));
  const value = check ? rulesOf(check).checks.value(check) : ability.strength;
  return { ...guard, value, intent: { actor, ability, situation, carried } };
}

/** By the attacker's rule set. Parries come first, the best of them foremost. */
export function waysFor(rules: RuleSet, actor: Actor, threat: Threat, situation: Situation = {}): Way[] {
  const { strike } = threat;
  const parriers = armsOf(actor)
    .filter((arm) => canParry(actor, arm, strike))
    .map((arm) => ({ arm, weapon: wieldedOf(actor, arm) }));
  const ways = movesOf(rules)
    .guards(contenderOf(actor), threat, parriers)
    .map((guard) => wayOf(actor, guard, situation));
  const stopped = ({ value, weapon }: Way) =>
    (value ?? 0) * (1 - sharePast({ size: strike.weapon.size, isLong: strike.isLong, parry: weapon?.size }));
  const parries = ways
    .filter(({ way }) => way === "parry")
    .sort(
      (a, b) => stopped(b) - stopped(a) || (b.value ?? 0) - (a.value ?? 0) || sizeGap(b.weapon?.size, a.weapon?.size),
    );
  return [...parries, ...ways.filter(({ way }) => way !== "parry")];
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
    ...stancesEnded(actor, id, ["aiming"]),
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
