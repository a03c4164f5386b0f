/** The sheet's page of what ails an actor for longer than a fight: what each thing needs, and how long it will take. */

import { best, type Ability } from "../../core/abilities/ability.ts";
import { isUsable } from "../../core/abilities/lookup.ts";
import { Refusal, requireGM } from "../../core/refusal.ts";
import { start } from "../../core/rolls/starting.ts";
import type { Page } from "../../core/sheets/seams.ts";
import { say, t } from "../../core/text.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { timeToHeal } from "../../rules/recovery/healing.ts";
import { refreshed } from "../../rules/recovery/tiredness.ts";
import { ailingOf, changeBody, injuriesOf, isHealthUsual } from "../body/index.ts";
import { caring, treatmentsFor } from "./care.ts";
import { afflictionsKnown, dyingText, hitPointsText, patientOf, timeText } from "./patient.ts";

/** An actor's best of each ability that gives care. */
function caresOf(actor: Actor): Ability[] {
  const all = actor.system.playable.filter((ability) => isUsable(ability) && ability.ruleSet.fights.care(ability));
  return [...Map.groupBy(all, ({ key }) => key).values()].flatMap((alike) => best(alike) ?? []);
}

/** What an actor could try on themselves, for the wound or the illness with a key. */
function selfCare(actor: Actor, key: string, name: string) {
  return caresOf(actor)
    .filter((ability) => treatmentsFor(actor, ability).some(({ value }) => value === key))
    .map(({ id, label }) => ({ skill: id, label, name: t("Care.on", { ability: label, name }) }));
}

function woundRows(actor: Actor) {
  const [patient, { body, conditions }] = [patientOf(actor), ailingOf(actor)];
  const [{ daily } = {}] = patient.wounds;
  return body
    .filter(({ wound }) => wound !== "none")
    .map(({ key, name, value, max, wound, care }) => {
      const rest = timeToHeal({ value, max, daily, ...care }, patient);
      const aid = daily ? care?.isAided && t("Care.tended") : t(care?.isAided ? "Care.aided" : "Care.unaided");
      const deadline = conditions.find((one) => one.deadline !== undefined && one.at?.includes(key))?.deadline;
      const needs = [
        deadline !== undefined && dyingText(deadline),
        rest === undefined ? t("Care.needsHealing") : t("Care.needsRest", { time: timeText(rest) }),
        daily && t("Care.daily", { amount: daily }),
        aid,
      ];
      const label = say(name);
      return {
        key,
        label,
        wound,
        tag: !daily && t(`Wound.${wound}`),
        total: hitPointsText({ value, max }),
        needs: needs.filter(Boolean),
        care: selfCare(actor, key, label),
      };
    });
}

function fatigueRow(actor: Actor) {
  const { tiredness, rate } = patientOf(actor);
  const level = FATIGUE[tiredness.levels.length - 1];
  const isHeld =
    tiredness.levels.includes("illness") && afflictionsKnown(actor).some(({ onset }) => onset <= game.time.worldTime);
  const rest = t("Care.needsRest", { time: timeText(refreshed(tiredness, { rate }, Infinity).used) });
  return (
    level && {
      key: "fatigue",
      label: t(`Fatigue.${level.key}`),
      needs: [rest, ...(isHeld ? [t("Care.afterIllness")] : [])],
    }
  );
}

/** Only the GM knows that a poison will kill. */
function deathBy(actor: Actor, affliction: string): string[] {
  const { from } = injuriesOf(actor).conditions.find(({ id, item }) => id === "dead" && item === affliction) ?? {};
  return game.user.isGM && from !== undefined && from > game.time.worldTime ? [dyingText(from)] : [];
}

function afflictionRows(actor: Actor) {
  const { worldTime } = game.time;
  return afflictionsKnown(actor).map(({ id, name, onset, end, cure }) => ({
    key: id,
    label: say(name),
    tag: onset > worldTime && t("Care.hidden"),
    needs: [
      ...(onset > worldTime ? [t("Care.showsIn", { time: timeText(onset - worldTime) })] : []),
      ...deathBy(actor, id),
      end === null ? t("Care.untilCured") : t("Care.endsIn", { time: timeText(end - worldTime) }),
      t(`Care.cure.${cure ? (isHealthUsual() ? "any" : cure) : "none"}`),
    ],
    care: selfCare(actor, id, say(name)),
    isCurable: game.user.isGM,
  }));
}

export const HEALTH_PAGE: Page = {
  context: (actor) => ({ rows: [...woundRows(actor), fatigueRow(actor) ?? [], ...afflictionRows(actor)].flat() }),
  actions: {
    treat(actor, { key, skill = "" }, { shiftKey }) {
      const ability = caresOf(actor).find(({ id }) => id === skill);
      const treatment = ability && treatmentsFor(actor, ability).find(({ value }) => value === key);
      if (!ability || !treatment) throw new Refusal("Changed");
      return start(caring({ actor, ability }, actor, treatment), shiftKey);
    },
    cure(actor, { key = "" }) {
      requireGM();
      return changeBody(actor, { cure: key, time: game.time.worldTime });
    },
  },
};
