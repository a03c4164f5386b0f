import { requireParty } from "../../core/documents/actors.ts";
import { updateActors } from "../../core/documents/writes.ts";
import { closing } from "../../core/ledger/ledger.ts";
import { Refusal, requireGM, wholeNumber } from "../../core/refusal.ts";
import { faceOf } from "../../core/secrecy.ts";
import { phrase, t } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { experienceModifier } from "../../rules/percentile/characteristics.ts";
import { announce } from "./announcing.ts";
import { lineChange } from "./log.ts";

const MOST_ROLLS = 99;

/** Each award has a `key` of its own, so two at once are both kept, and one that is sent twice is kept once. */
async function award(key: string, count: number): Promise<void> {
  requireGM();
  const actors = requireParty();
  const unpaid = actors.filter(({ system }) => !(key in system.log));
  await updateActors(unpaid, (actor) => {
    const { log, _source: stored } = actor.system;
    const number = Math.max(0, ...Object.values(log).map((line) => line.award)) + 1;
    const rolls = Math.max(0, count + experienceModifier(stored.characteristics.cha));
    return { ...lineChange(actor, key, { kind: "award", award: number, rolls }), ...closing(actor) };
  });
  const paid = actors.filter(({ system }) => key in system.log);
  if (!paid.length) throw new Refusal("Vetoed");
  const rows = paid.map((actor) => ({
    label: { text: faceOf(actor).name },
    value: String(actor.system.log[key]?.rolls ?? 0),
    actor: actor.uuid,
    line: key,
  }));
  await announce({ title: phrase("Growth.awarded"), rows });
}

export function askAward(): void {
  const key = `award-${foundry.utils.randomID()}`;
  ask({
    title: t("Growth.award"),
    values: { count: "3" },
    form: ({ count }) => ({
      text: t("Growth.awardText"),
      fields: [input("number", "count", t("Growth.rolls"), count, { autofocus: true })],
      button: t("Growth.give"),
    }),
    submit: ({ count }) => award(key, wholeNumber(count, t("Growth.rolls"), 1, MOST_ROLLS)),
  });
}
