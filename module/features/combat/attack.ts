/** Making an attack: one roll and one card for each target, in one write. */

import { messageData } from "../../core/cards/card-model.ts";
import { actorFrom, type Who } from "../../core/documents/actors.ts";
import { targetedActors } from "../../core/documents/tokens.ts";
import { loaded } from "../../core/load.ts";
import { Refusal } from "../../core/refusal.ts";
import { turnOf } from "../../core/rolls/moments.ts";
import { configure, evaluate } from "../../core/rolls/path.ts";
import { post, type Draft } from "../../core/rolls/posting.ts";
import { requireTerms } from "../../core/rolls/terms.ts";
import { answerAudience } from "../../core/seats/answers.ts";
import { cardAudience, EMPTY_SEAT, groupMode, requireRoom, seatFor } from "../../core/seats/seating.ts";
import type { Seat } from "../../core/seats/seats-model.ts";
import { requireOwner } from "../../core/secrecy.ts";
import { say } from "../../core/text.ts";
import type { Mode } from "../../foundry/versions.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { landedOn } from "./affair.ts";
import { armsOf, findArm, styleFor, type Arm } from "./arms.ts";
import { barToDefence } from "./defence.ts";
import { requireFights } from "./guards.ts";
import { priceOfSwing, swingAt, type AttackTerms, type Swing } from "./swing.ts";

/** Someone who cannot defend at all is not waited for. */
function defenderSeat(target: Actor): Seat[] {
  const fists = armsOf(target).at(-1);
  return fists ? [{ ...seatFor(target, styleFor(target, fists).skill), unable: barToDefence(target) ?? "" }] : [];
}

/** The data of an exchange's card. */
export function exchangeData(
  { strike, setting }: Pick<Swing, "strike" | "setting">,
  [actor, target]: readonly (Actor | undefined)[],
  attacker: Seat,
  more: { mode: Mode; group?: string; aims?: string },
) {
  const seats = [attacker, ...(target ? defenderSeat(target) : [])];
  const since = [actor, target].map((side) => (side ? landedOn(side).count : 0));
  const system = { ...more, rules: PERCENTILE.key, seats, since, strike, setting, turn: turnOf(actor) };
  const data = messageData("exchange", system, cardAudience(more.mode, seats), actor);
  system.group ??= data._id;
  return data;
}

/** One roll sweeps all the targets. Only full-automatic fire, and a shot whose odds differ, rolls for each. */
export async function attackWith(
  actor: Actor,
  arm: Arm,
  targets: readonly Actor[],
  terms: AttackTerms,
): Promise<ChatMessage | null> {
  const price = priceOfSwing(actor, arm, terms);
  if (targets.length > 1 && arm.stats.kind === "ranged" && terms.fire !== "auto")
    throw new Refusal("OneShot", { weapon: say(arm.name) });
  const mode = groupMode(terms.mode);
  const swings = (targets.length ? targets : [undefined]).map((target) => {
    const swing = swingAt(actor, arm, target, terms, targets.length || 1);
    return { ...swing, target, attempt: configure(swing.intent) };
  });

  const drafts: Draft[] = [];
  let [group, shared]: (string | undefined)[] = [];
  for (const { target, attempt, ...swing } of swings) {
    const { check, subject, situation, carried } = attempt;
    const seat = { ...EMPTY_SEAT, subject, situation, carried, check, untrained: null, adopted: shared ?? "" };
    const data = exchangeData(swing, [actor, target], seat, { mode, group });
    drafts.push({ data });
    if (!shared) {
      const die = swing.setting.isHelpless ? null : undefined;
      const placing = {
        audience: answerAudience(mode, subject),
        isOpposed: !!target,
        die,
        links: { card: data._id, seat: 0 },
      };
      const roll = await evaluate({ ...attempt, price: group ? undefined : price }, placing);
      if (!roll) return null;
      drafts.push(roll);
      if (terms.fire !== "auto") shared = roll.data._id;
    }
    group ??= data._id;
  }
  return post(...drafts);
}

/** The actors that a macro names, or else the user's targets. */
export function targetsFrom(given: Who | Iterable<Who>, actor?: Actor): Actor[] {
  if (given === undefined) return targetedActors().filter((target) => target !== actor);
  const all = given && typeof given === "object" && Symbol.iterator in given ? [...given] : [given];
  requireRoom(all.length);
  return [...new Set(all.map((who) => actorFrom(who, "target")))];
}

export async function attack(
  who: Who,
  weapon = "unarmed",
  options: AttackTerms & { targets?: Who | Iterable<Who> } = {},
) {
  const actor = actorFrom(who);
  requireOwner(actor);
  const { targets: given, dialog, ...terms } = options;
  const [arm, targets] = [findArm(actor, String(weapon)), targetsFrom(given, actor)];
  requireFights(say(arm.name));
  requireRoom(targets.length);
  requireTerms({ ruleSet: PERCENTILE, label: say(arm.name) }, terms);
  if (!dialog) return attackWith(actor, arm, targets, terms);
  const { askAttack } = await loaded(import("./dialogs.ts"));
  return askAttack(actor, arm.id, given === undefined ? undefined : targets, terms);
}
