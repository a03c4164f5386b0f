import { inOneGo } from "../../core/pacing.ts";
import { Refusal } from "../../core/refusal.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { nameOf, requireOwner } from "../../core/secrecy.ts";
import { matchesSearch } from "../../core/sheets/sections.ts";
import { byLabel, percent, phrase, signed, t } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { LongWindow } from "../../core/windows/long-window.ts";
import { experienceGain, largerGainChance } from "../../rules/percentile/experience.ts";
import { skillsOf, type Skill } from "../percentile/index.ts";
import { announceFor } from "./announcing.ts";
import { studiedTypes } from "./gaining.ts";
import { pickToGain } from "./gaining-prompts.ts";
import { labelled, writeLine } from "./log.ts";

function refusalOf(actor: Actor, { id, label }: Skill): Refusal | undefined {
  const { growth } = actor.system;
  if (growth.rolls < 1) return new Refusal("NoRolls", { name: nameOf(actor) });
  return growth.improved.has(id) ? new Refusal("Improved", { ability: label }) : undefined;
}

async function improve(actor: Actor, skill: Skill): Promise<void> {
  requireOwner(actor);
  const refusal = refusalOf(actor, skill);
  if (refusal) throw refusal;
  const { id, name, unaided: rating } = skill;
  const { int } = actor.system._source.characteristics;
  const [d100, d4] = [await rollDice("1d100"), await rollDice("1d4")];
  const gain = experienceGain({ d100: d100.total, d4: d4.total, int, rating });
  const line = foundry.utils.randomID();
  if (!(await writeLine(actor, line, { kind: "improve", ability: id, ...labelled(name), gain, rolls: -1 })))
    throw refusalOf(actor, skill) ?? new Refusal("Vetoed");

  const gained = gain > 1 ? phrase("Growth.larger", { die: d4.total }) : phrase("Growth.smaller");
  const rows = [
    { label: phrase("Growth.test", { die: d100.total, int, rating }), value: String(d100.total + int), secret: true },
    { label: gained, value: signed(gain), actor: actor.uuid, line },
    { label: name, value: `${rating + gain}%`, secret: true },
  ];
  await announceFor(actor, skill, "Growth.improves", { rows, rolls: gain > 1 ? [d100, d4] : [d100] });
}

export class ExperienceWindow extends LongWindow<{ search: string }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 620 },
    window: { icon: "fa-solid fa-seedling", resizable: true },
  };

  protected readonly template = "experience/experience";
  protected values = { search: "" };
  readonly #actor: Actor;

  protected override actions: Actions = {
    improve: ({ key }) => {
      const skill = skillsOf(this.#actor).find(({ id }) => id === key);
      return skill && inOneGo(() => improve(this.#actor, skill));
    },
    study: ({ type = "" }) => pickToGain(this.#actor, type),
  };

  constructor(actor: Actor) {
    super();
    this.#actor = actor;
  }

  override get title(): string {
    return t("Growth.title", { name: nameOf(this.#actor) });
  }

  protected wholeView() {
    const { growth, lines, _source: stored } = this.#actor.system;
    const latest = lines.filter(({ kind, award, undone }) => kind === "improve" && award === growth.award && !undone);
    const gains = new Map(latest.map(({ ability, gain }) => [ability, signed(gain)]));
    const skills = skillsOf(this.#actor).filter(matchesSearch(this.values.search)).sort(byLabel);
    const rowOf = ({ id, label, unaided }: Skill) => ({
      label,
      rating: unaided,
      chance: percent(largerGainChance(stored.characteristics.int, unaided)),
      gain: gains.get(id),
      mark: growth.fumbled.has(id) ? t("Growth.fumbled") : growth.rewarded.has(id) && t("Growth.rewarded"),
    });
    return {
      rolls: growth.rolls,
      search: this.values.search,
      studies: studiedTypes().map((type) => ({ type, label: t(`Growth.study.${type}`) })),
      span: 4,
      groups: [{ rows: skills.map((skill) => ({ key: skill.id, view: () => rowOf(skill) })) }],
    };
  }
}
