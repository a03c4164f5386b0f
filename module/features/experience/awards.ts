/** The GM's awards to the party: Experience Rolls, or points of advancement. */

import { requireParty } from "../../core/documents/actors.ts";
import { updateActors } from "../../core/documents/writes.ts";
import { closing } from "../../core/ledger/ledger.ts";
import { inOneGo } from "../../core/pacing.ts";
import { Refusal, requireGM, wholeNumber } from "../../core/refusal.ts";
import { faceName, faceOf } from "../../core/secrecy.ts";
import { phrase, t } from "../../core/text.ts";
import { input } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { experienceModifier } from "../../rules/percentile/characteristics.ts";
import { announce } from "./announcing.ts";
import { lineChange, type Line } from "./log.ts";

interface Award {
  /** The keys of its texts. */
  texts: Record<"title" | "hint" | "label" | "news", string>;
  usual: number;
  most: number;
  lineFor(actor: Actor, count: number): Partial<Line>;
}

const EXPERIENCE_ROLLS: Award = {
  texts: { title: "Growth.award", hint: "Growth.awardText", label: "Growth.rolls", news: "Growth.awarded" },
  usual: 3,
  most: 99,
  lineFor({ system: { log, _source: stored } }, count) {
    const award = Math.max(0, ...Object.values(log).map((line) => line.award)) + 1;
    return { kind: "award", award, rolls: Math.max(0, count + experienceModifier(stored.characteristics.cha)) };
  },
};

const POINTS: Award = {
  texts: { title: "Advance.award", hint: "Advance.awardText", label: "Advance.points", news: "Advance.awarded" },
  usual: 5,
  most: 999,
  lineFor: (_, points) => ({ kind: "grant", points }),
};

/** Each award has a `key` of its own, so two at once are both kept, and one that is sent twice is kept once. */
async function give({ texts, lineFor }: Award, key: string, count: number): Promise<void> {
  requireGM();
  const actors = requireParty();
  const unpaid = actors.filter(({ system }) => !(key in system.log));
  await updateActors(unpaid, (actor) => ({ ...lineChange(actor, key, lineFor(actor, count)), ...closing(actor) }));
  const rows = actors.flatMap((actor) => {
    const line = actor.system.log[key];
    const label = faceName(faceOf(actor));
    return line ? { label, value: String(line.rolls || line.points), actor: actor.uuid, line: key } : [];
  });
  if (!rows.length) throw new Refusal("Vetoed");
  await announce({ title: phrase(texts.news), rows });
}

function askAward(award: Award): void {
  const { texts, usual, most } = award;
  const key = `award-${foundry.utils.randomID()}`;
  ask({
    title: t(texts.title),
    values: { count: String(usual) },
    form: ({ count }) => ({
      text: t(texts.hint),
      fields: [input("number", "count", t(texts.label), count, { autofocus: true })],
      button: t("Growth.give"),
    }),
    submit: ({ count }) => inOneGo(() => give(award, key, wholeNumber(count, t(texts.label), 1, most))),
  });
}

export const awardRolls = () => askAward(EXPERIENCE_ROLLS);
export const awardPoints = () => askAward(POINTS);
