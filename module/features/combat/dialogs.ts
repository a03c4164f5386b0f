/** The dialogs of an attack and of a defence, for whoever asks for one. */

import { rulesOf } from "../../core/features.ts";
import type { AttackTerms } from "../../core/fight-rules.ts";
import { unlessRefused } from "../../core/refusal.ts";
import { modeFrom } from "../../core/rolls/path.ts";
import { actorOf } from "../../core/rolls/subject.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { RuleSet, Situation } from "../../core/rule-set.ts";
import { openSeat } from "../../core/seats/answers.ts";
import { placesOf } from "../../core/seats/places.ts";
import { nameOf } from "../../core/secrecy.ts";
import { captioned, choices, say, t } from "../../core/text.ts";
import { input, modeField, select, type Field } from "../../core/windows/fields.ts";
import { FIRE_MODES, type Arm } from "../../rules/combat/arms.ts";
import { CIRCUMSTANCE_IDS, CIRCUMSTANCES, RANGES } from "../../rules/combat/circumstances.ts";
import { DEFENDER } from "../../rules/combat/exchange.ts";
import { locationsOf } from "../body/index.ts";
import { actorOptions } from "./amending.ts";
import { findArm } from "./arms.ts";
import { attackWith, targetsFrom } from "./attack.ts";
import { defend, priceOfDefence, wayAt, waysFor } from "./defence.ts";
import { askFighter, type Values } from "./fight-dialog.ts";
import { ownTargets } from "./guards.ts";
import type { ExchangeModel } from "./models.ts";
import { ruleSetsFor, rulesFor, styleFor } from "./moves.ts";
import { forecast, mayKnowOdds, oddsBar, prospectOn } from "./odds.ts";
import { approachesFor, foreignTerms, isShot, priceOfSwing, swingAt, usualRounds } from "./swing.ts";

function targetField(actor: Actor, { choice }: Values): Field {
  const blank = t(game.user.targets.size ? "Fight.targeted" : "Roll.none");
  return select("choice", t("Fight.target"), choice, actorOptions([actor.uuid]), blank);
}

/** Where the world has several rule sets, each is offered by what it would roll. */
function rulesFields(actor: Actor, arm: Arm, { rules }: Values): Field[] {
  const options = ruleSetsFor(arm).map((one) => ({
    value: one.key,
    label: t(`RuleSet.${one.key}`, { name: styleFor(one, actor, arm).ability.label }),
  }));
  return options.length > 1 ? [select("rules", t("Fight.rules"), rules, options)] : [];
}

function approachFields(rules: RuleSet, actor: Actor, arm: Arm, { approach }: Values): Field[] {
  const options = choices("Fight.approach", approachesFor(rules, actor, arm));
  return options.length ? [select("approach", t("Fight.approachLabel"), approach, options, t("Roll.none"))] : [];
}

function shotFields(rules: RuleSet, actor: Actor, arm: Arm, target: Actor | undefined, values: Values): Field[] {
  const { range, still, aim = "head", fire, rounds } = values;
  const fields = [
    select("range", t("Fight.rangeLabel"), range, choices("Fight.range", RANGES), t("Fight.measured")),
    input("checkbox", "still", t("Fight.still"), still),
  ];
  if (target && styleFor(rules, actor, arm).traits.includes("ranged-marksman")) {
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
  const rulesIn = ({ rules = "" }: Values) => rulesOf({ rules });
  /** What was set for another rule set stays in the form, and counts for nothing. */
  function termsIn(values: Values): Values {
    const rules = rulesIn(values);
    const approach = approachesFor(rules, actor, first).find((offered) => offered === values.approach);
    return { ...values, ...Object.fromEntries(foreignTerms(rules).map((term) => [term, undefined])), approach };
  }
  return askFighter({
    title: captioned(nameOf(actor), say(first.name)),
    actor,
    values: { ...terms, rules: rulesFor(actor, first, terms).key, mode: modeFrom(terms.mode) },
    form(values) {
      const [target] = unlessRefused(() => targetsIn(values)) ?? [];
      const [rules, isRanged] = [rulesIn(values), isShot(first, termsIn(values))];
      const reads = (term: keyof AttackTerms) => !foreignTerms(rules).includes(term);
      const fields = [
        ...(given ? [] : [targetField(actor, values)]),
        ...rulesFields(actor, first, values),
        ...approachFields(rules, actor, first, values),
        ...(isRanged && reads("range") ? shotFields(rules, actor, first, target, values) : []),
      ];
      const circumstances = reads("circumstances") ? circumstanceFields(isRanged, values) : [];
      return { rules, fields, circumstances, mode: modeField(values.mode ?? "") };
    },
    plan(values) {
      const targets = targetsIn(values);
      const [target] = targets;
      const swing = swingAt(actor, armNow(), target, termsIn(values), targets.length || 1);
      const { odds, against } = (target && forecast(swing, target)) ?? {};
      return {
        intent: swing.intent,
        wounds: odds,
        against: target && against && captioned(nameOf(target), against),
        isOpposed: !!target,
        mayWaive: true,
      };
    },
    price: (values) => priceOfSwing(actor, armNow(), termsIn(values)),
    send: (values) => attackWith(actor, armNow(), targetsIn(values), termsIn(values)),
  });
}

/** A player may make their defence harder, and only the GM easier. */
export function askDefence(card: ExchangeModel, choice?: string): void {
  const [rules, actor] = [rulesOf(card), actorOf(openSeat(card, DEFENDER).subject)];
  const situationIn = (values: Values): Situation => {
    const wanted = termsFor(rules, values);
    return game.user.isGM ? wanted : rules.checks.bind({}, wanted);
  };
  const wayIn = (values: Values) => wayAt(card, values.choice, situationIn(values));
  const ways = waysFor(rules, actor, card).map(({ id, way, weapon, intent }) => ({
    value: id,
    label: weapon ? t(`Fight.defence.${way}`, { weapon: say(weapon.name) }) : intent.ability.label,
  }));
  void askFighter({
    title: t("Fight.defends", { name: nameOf(actor) }),
    actor,
    values: { choice: choice ?? ways[0]?.value },
    form: (values) => ({ rules, fields: [select("choice", t("Fight.defenceLabel"), values.choice, ways)] }),
    plan(values) {
      const [way, [attack]] = [wayIn(values), placesOf(card)];
      const isKnown = attack?.state === "rolled" && mayKnowOdds(attack.seat.subject);
      const wounds = isKnown ? oddsBar(prospectOn(card, attack, actor), way) : undefined;
      return { intent: way.intent, wounds, against: nameOf(actor), isOpposed: true, mayWaive: game.user.isGM };
    },
    price: (values) => priceOfDefence(wayIn(values)),
    send: (values) => defend(card, values.choice, situationIn(values)),
  });
}
