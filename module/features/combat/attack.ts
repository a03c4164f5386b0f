/** Making an attack: one roll and one card for each target, in one write. */

import { readAddress } from "../../core/abilities/lookup.ts";
import { messageData } from "../../core/cards/card-model.ts";
import { actorAt, actorFrom, actorsFrom, listOf, type Who } from "../../core/documents/actors.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { rulesOf } from "../../core/features.ts";
import type { AttackTerms, Threat } from "../../core/fight-rules.ts";
import { loaded } from "../../core/load.ts";
import type { ListedWeapon } from "../../core/public.ts";
import { Refusal } from "../../core/refusal.ts";
import { turnOf } from "../../core/rolls/moments.ts";
import { configure, evaluate } from "../../core/rolls/path.ts";
import { post, type Draft } from "../../core/rolls/posting.ts";
import { isGiven, requireTerms } from "../../core/rolls/terms.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { answerAudience } from "../../core/seats/answers.ts";
import { cardAudience, EMPTY_SEAT, groupMode, requireRoom, seatFor } from "../../core/seats/seating.ts";
import type { Seat } from "../../core/seats/seats-model.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { list, say } from "../../core/text.ts";
import type { Mode } from "../../foundry/versions.ts";
import type { Arm } from "../../rules/combat/arms.ts";
import { ATTACKER } from "../../rules/combat/exchange.ts";
import { landedOn } from "./affair.ts";
import { armsOf, findArm } from "./arms.ts";
import { barToDefenceOf } from "./defence.ts";
import { ownTargets } from "./guards.ts";
import { loadMoves, movesOf, rulesFor, styleFor } from "./moves.ts";
import { foreignTerms, isShot, priceOfSwing, swingAt } from "./swing.ts";

/** Someone who cannot defend at all is not waited for. */
function defenderSeat(rules: RuleSet, target: Actor): Seat[] {
  const fists = armsOf(target).at(-1);
  if (!fists) return [];
  return [{ ...seatFor(target, styleFor(rules, target, fists).ability), unable: barToDefenceOf(target) ?? "" }];
}

/** The data of an exchange's card. */
export function exchangeData(
  { rules, strike, setting }: Threat & { rules: string },
  [actor, target]: readonly (Actor | undefined)[],
  attacker: Seat,
  more: { mode: Mode; group?: string; aims?: string },
) {
  const seats = [attacker, ...(target ? defenderSeat(rulesOf({ rules }), target) : [])];
  const since = [actor, target].map((side) => (side ? landedOn(side).count : 0));
  const system = { ...more, rules, seats, since, strike, setting, turn: turnOf(actor) };
  const data = messageData("exchange", system, cardAudience(more.mode, seats), actor);
  system.group ??= data._id;
  return data;
}

/** One roll sweeps all the targets. Only full-automatic fire rolls for each. */
export async function attackWith(
  actor: Actor,
  arm: Arm,
  targets: readonly Actor[],
  terms: AttackTerms,
): Promise<ChatMessage | null> {
  if (!actorAt(actor.uuid) && !actor.pack) throw new Refusal("ActorGone", { name: nameOf(actor) });
  const price = priceOfSwing(actor, arm, terms);
  if (targets.length > 1 && isShot(arm, terms) && terms.fire !== "auto")
    throw new Refusal("OneShot", { weapon: say(arm.name) });
  const mode = groupMode(terms.mode);
  const swings = (targets.length ? targets : [undefined]).map((target) => {
    const swing = swingAt(actor, arm, target, terms, targets.length || 1);
    return { ...swing, target, attempt: configure(swing.intent) };
  });

  const drafts: Draft[] = [];
  let group: string | undefined;
  let adopted = "";
  for (const { target, attempt, ...swing } of swings) {
    const { check, subject, situation, carried } = attempt;
    const seat = { ...EMPTY_SEAT, subject, situation, carried, check, untrained: null, adopted };
    const data = exchangeData({ ...swing, rules: check.rules }, [actor, target], seat, { mode, group });
    const isFirst = !group;
    group ??= data._id;
    drafts.push({ data });
    if (adopted) continue;

    const roll = await evaluate(isFirst ? { ...attempt, price } : attempt, {
      audience: answerAudience(mode, subject),
      isOpposed: !!target,
      die: swing.setting.isHelpless ? null : undefined,
      links: { card: data._id, seat: ATTACKER },
    });
    if (!roll) return null;
    drafts.push(roll);
    if (terms.fire !== "auto") adopted = roll.data._id;
  }
  return post(...drafts);
}

/** The actors that a macro names, or else the user's targets. */
export function targetsFrom(given: Who | Iterable<Who>, actor?: Actor): Actor[] {
  if (given === undefined) return targetedActors().filter((target) => target !== actor);
  const all = listOf(given);
  requireRoom(all.length);
  return actorsFrom(all, "target");
}

/** Dropping a term that its rule set does not read would make an attack that nobody asked for. */
function requireAttackTerms(actor: Actor, arm: Arm, terms: AttackTerms): void {
  const rules = rulesFor(actor, arm, terms);
  const label = say(arm.name);
  requireTerms({ ...styleFor(rules, actor, arm).ability, label }, terms);
  const option = foreignTerms(rules).find((term) => isGiven(terms[term]));
  const choices = list([...rules.forms.usual.fight, ...movesOf(rules).terms], "unit");
  if (option) throw new Refusal("OtherRules", { option, ability: label, choices });
}

export async function attack(
  who: Who,
  weapon = "unarmed",
  options: AttackTerms & { targets?: Who | Iterable<Who> } = {},
) {
  const actor = actorFrom(who);
  requireOwner(actor);
  await loadMoves();
  const { named, name } = readAddress(String(weapon));
  const { targets: given, dialog, ...terms } = { rules: named?.key, ...options };
  const arm = findArm(actor, name);
  const targets = given === undefined ? ownTargets(actor) : targetsFrom(given);
  requireRoom(targets.length);
  requireAttackTerms(actor, arm, terms);
  if (!dialog) return attackWith(actor, arm, targets, terms);
  const { askAttack } = await loaded(import("./dialogs.ts"));
  return askAttack(actor, arm.id, given === undefined ? undefined : targets, terms);
}

/** What a user can attack with, for a module that offers it as buttons. */
export function listWeapons(who: Who): ListedWeapon[] {
  const actor = actorFrom(who);
  requireOwner(actor);
  return armsOf(actor).map(({ id, name, img, hold }) => ({ id, label: say(name), img, hold }));
}
