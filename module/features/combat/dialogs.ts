/** The dialogs of an attack and of a defence, for whoever asks for one. */

import { unlessRefused } from "../../core/refusal.ts";
import { modeFrom } from "../../core/rolls/path.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { placesOf } from "../../core/seats/places.ts";
import { nameOf } from "../../core/secrecy.ts";
import { choices, say, t } from "../../core/text.ts";
import { input, modeField, select, type Field } from "../../core/windows/fields.ts";
import { CIRCUMSTANCE_IDS, CIRCUMSTANCES, RANGES } from "../../rules/combat/circumstances.ts";
import { locationsOf } from "../body/index.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { actorOptions } from "./amending.ts";
import { findArm, styleFor, type Arm } from "./arms.ts";
import { attackWith, targetsFrom } from "./attack.ts";
import { defend, priceOfDefence, wayAt, waysFor } from "./defence.ts";
import { askFighter, type Values } from "./fight-dialog.ts";
import { ownTargets } from "./guards.ts";
import type { ExchangeModel } from "./models.ts";
import { forecast, mayKnowOdds, oddsBar, oddsOf } from "./odds.ts";
import { seatOf } from "./reading.ts";
import { approachesFor, FIRE_MODES, isShot, priceOfSwing, swingAt, usualRounds, type AttackTerms } from "./swing.ts";

function targetField(actor: Actor, { choice }: Values): Field {
  const blank = t(game.user.targets.size ? "Fight.targeted" : "Roll.none");
  return select("choice", t("Fight.target"), choice, actorOptions([actor.uuid]), blank);
}

function approachFields(actor: Actor, arm: Arm, { approach }: Values): Field[] {
  const options = choices("Fight.approach", approachesFor(arm, styleFor(actor, arm)));
  return options.length ? [select("approach", t("Fight.approachLabel"), approach, options, t("Roll.none"))] : [];
}

function shotFields(actor: Actor, arm: Arm, target: Actor | undefined, values: Values): Field[] {
  const { range, still, aim = "head", fire, rounds } = values;
  const fields = [
    select("range", t("Fight.rangeLabel"), range, choices("Fight.range", RANGES), t("Fight.measured")),
    input("checkbox", "still", t("Fight.still"), still),
  ];
  if (target && styleFor(actor, arm).traits.includes("ranged-marksman")) {
    const locations = locationsOf(target).map(({ key, name }) => ({ value: key, label: say(name) }));
    fields.push(select("aim", t("Fight.aimAt"), aim, locations));
  }
  if (arm.stats.traits.includes("automatic"))
    fields.push(select("fire", t("Fight.fireLabel"), fire, choices("Fight.because", FIRE_MODES)));
  if (fire && fire !== "single")
    fields.push(input("number", "rounds", t("Fight.rounds"), rounds, { hint: String(usualRounds(fire)) }));
  return fields;
}

/** In melee the attacker also names what hinders the defence. */
function circumstanceFields(isRanged: boolean, values: Values): Field[] {
  const applying = CIRCUMSTANCE_IDS.filter((id) => {
    const { ranged, melee, defence } = CIRCUMSTANCES[id];
    return isRanged ? ranged : (melee ?? defence);
  });
  return applying.map((id) => input("checkbox", `in.${id}`, t(`Circumstance.${id}`), values.in[id]));
}

/** Without `given` targets it follows the user's, and offers a list where they have none. */
export function askAttack(actor: Actor, weapon: string, given: Actor[] | undefined, terms: AttackTerms) {
  const targetsIn = ({ choice }: Values) => given ?? (choice ? targetsFrom(choice) : ownTargets(actor));
  const first = findArm(actor, weapon);
  const armNow = () => findArm(actor, weapon);
  return askFighter({
    title: `${nameOf(actor)}: ${say(first.name)}`,
    actor,
    values: { ...terms, mode: modeFrom(terms.mode) },
    form(values) {
      const [target] = unlessRefused(() => targetsIn(values)) ?? [];
      const isRanged = isShot(first, values);
      const fields = [
        ...(given ? [] : [targetField(actor, values)]),
        ...approachFields(actor, first, values),
        ...(isRanged ? shotFields(actor, first, target, values) : []),
      ];
      return { fields, circumstances: circumstanceFields(isRanged, values), mode: modeField(values.mode ?? "") };
    },
    plan(values) {
      const targets = targetsIn(values);
      const [target] = targets;
      const swing = swingAt(actor, armNow(), target, values, targets.length || 1);
      const { odds, against } = (target && forecast(swing, target)) ?? {};
      return {
        intent: swing.intent,
        wounds: odds,
        against: target && against && `${nameOf(target)}: ${against}`,
        mayWaive: true,
      };
    },
    price: (values) => priceOfSwing(actor, armNow(), values),
    send: (values) => attackWith(actor, armNow(), targetsIn(values), values),
  });
}

/** A player may make their defence harder, and only the GM easier. */
export function askDefence(card: ExchangeModel, choice?: string): void {
  const { actor } = wayAt(card, choice ?? "evade").intent;
  const situationIn = (values: Values): Situation => {
    const wanted = termsFor(PERCENTILE, values);
    return game.user.isGM ? wanted : PERCENTILE.checks.bind({}, wanted);
  };
  const wayIn = (values: Values) => wayAt(card, values.choice, situationIn(values));
  const ways = waysFor(actor, card).map(({ id, way, weapon, intent }) => ({
    value: id,
    label: weapon ? t(`Fight.defence.${way}`, { weapon: say(weapon.name) }) : intent.ability.label,
  }));
  void askFighter({
    title: t("Fight.defends", { name: nameOf(actor) }),
    actor,
    values: { choice: choice ?? ways[0]?.value },
    form: (values) => ({ fields: [select("choice", t("Fight.defenceLabel"), values.choice, ways)] }),
    plan(values) {
      const [way, [attack]] = [wayIn(values), placesOf(card)];
      const isKnown = attack?.state === "rolled" && mayKnowOdds(attack.seat.subject);
      const wounds = isKnown ? oddsBar(oddsOf(card.strike, seatOf(attack), actor, way)) : undefined;
      return { intent: way.intent, wounds, against: nameOf(actor), mayWaive: game.user.isGM };
    },
    price: (values) => priceOfDefence(wayIn(values)),
    send: (values) => defend(card, values.choice, situationIn(values)),
  });
}
