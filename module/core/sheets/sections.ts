/** An actor's abilities as the rows of a sheet. */

import { keyOf } from "../../rules/names.ts";
import type { Ability } from "../abilities/ability.ts";
import { abilitiesIn } from "../abilities/lookup.ts";
import { featuresFor, featuresInPlay, ruleSetsInPlay } from "../features.ts";
import { byLabel, t } from "../text.ts";
import { OPTIONS, type Row, type Score, type Section } from "./seams.ts";

/** The class of a number that effects have changed. */
function changeOf(amount = 0) {
  return amount > 0 ? "raised" : amount < 0 && "lowered";
}

export function matchesSearch(search: string): (entry: { label: string }) => boolean {
  const wanted = keyOf(search);
  return ({ label }) => !wanted || keyOf(label).includes(wanted);
}

function rowOf(actor: Actor, ability: Ability): Row {
  const own = ability.ruleSet.abilities.row(ability);
  const added = featuresFor(ability.ruleSet).flatMap(({ sheet }) => sheet?.row?.(actor, ability) ?? []);
  return {
    ...own,
    id: ability.id,
    label: ability.label,
    isItem: !!ability.item,
    total: ability.ruleSet.abilities.text(ability),
    marks: added.flatMap(({ marks = [] }) => marks),
    tools: [...(own.tools ?? []), OPTIONS, ...added.flatMap(({ tools = [] }) => tools)],
  };
}

function scoreOf(actor: Actor, score: Score) {
  const { now, value, rolls } = score;
  const rowAt = (id: string) => actor.system.abilities.filter((own) => own.id === id).map((own) => rowOf(actor, own));
  const [main, beside] = rolls ? [rolls.main, rolls.beside].flatMap(rowAt) : [];
  // There is no room for the options, which Shift and a right click also open.
  return {
    ...score,
    change: changeOf(now - value),
    main,
    beside,
    tools: main?.tools?.filter((tool) => tool !== OPTIONS),
  };
}

/** A row of scores for each rule set in play. */
export function scoresOf(actor: Actor) {
  return ruleSetsInPlay().map(({ abilities }) => abilities.scores(actor).map((score) => scoreOf(actor, score)));
}

/** `showEmpty` keeps the sections that have nothing in them yet. */
export function sectionsOf(actor: Actor, search: string, showEmpty: boolean) {
  const matches = matchesSearch(search);
  const abilities = ruleSetsInPlay().flatMap((rules): Section[] => {
    const found = abilitiesIn(actor, rules).filter(matches);
    return rules.abilities.kinds
      .filter(({ isInHeader }) => search || !isInHeader)
      .map((section) => ({
        ...section,
        rows: found.filter(({ kind }) => kind === section.kind).map((ability) => rowOf(actor, ability)),
      }));
  });
  return [...abilities, ...featuresInPlay().flatMap(({ sheet }) => sheet?.sections?.(actor) ?? [])]
    .map((section) => ({
      ...section,
      title: t(`Section.${section.kind}.title`),
      editHint: !section.isInHeader && t(`Section.${section.kind}.edit`),
      rows: section.rows
        .filter(matches)
        .sort(byLabel)
        .map((row) => ({ ...row, change: changeOf(row.change) })),
    }))
    .filter(({ rows }) => rows.length || (showEmpty && !search));
}
