/** The windows in which characters grow: awarding Experience Rolls, spending them, and changing a passion. */

import { nameOf } from "../foundry/documents.ts";
import { wholeNumber } from "../foundry/refusal.ts";
import { byLabel, choices, percent, signed, t } from "../foundry/text.ts";
import type { Skill } from "../data/abilities.ts";
import { party, systemOf } from "../data/actor.ts";
import { award, improve, reversePassion, shiftPassion } from "../chat/growth.ts";
import { largerGainChance, PASSION_SHIFTS } from "../rules/percentile/experience.ts";
import { matchesSearch } from "./ability-rows.ts";
import type { Actions } from "./application.ts";
import { input, select } from "./fields.ts";
import { pickToGain } from "./gaining.ts";
import { ask } from "./prompt.ts";
import { KnackWindow } from "./window.ts";

const MOST_ROLLS = 99;

function skillsOf(actor: Actor): Skill[] {
  return systemOf(actor).abilities.all.filter((ability) => ability.rules === "percentile");
}

export function askAward(): void {
  ask({
    title: t("Growth.award"),
    values: { count: "3" },
    form: ({ count }) => ({
      text: t("Growth.awardText"),
      fields: [input("number", "count", t("Growth.rolls"), count, { autofocus: true })],
      button: t("Growth.give"),
    }),
    submit: ({ count }) => award(party(), wholeNumber(count, t("Growth.rolls"), 1, MOST_ROLLS)),
  });
}

export class ExperienceWindow extends KnackWindow<{ search: string }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 620 },
    window: { icon: "fa-solid fa-seedling", resizable: true },
  };

  protected readonly template = "windows/experience";
  protected values = { search: "" };
  readonly #actor: Actor;

  protected override actions: Actions = {
    improve: ({ key }) => {
      const skill = skillsOf(this.#actor).find(({ id }) => id === key);
      return skill && improve(this.#actor, skill);
    },
    study: ({ type }) => pickToGain(this.#actor, type),
  };

  constructor(actor: Actor) {
    super();
    this.#actor = actor;
  }

  override get title(): string {
    return t("Growth.title", { name: nameOf(this.#actor) });
  }

  protected view() {
    const { growth, log, _source: stored } = systemOf(this.#actor);
    const latest = Object.values(log).filter(
      ({ kind, award, undone }) => kind === "improve" && award === growth.award && !undone,
    );
    const gains = new Map(latest.map(({ ability, gain }) => [ability, signed(gain)]));
    const skills = skillsOf(this.#actor).filter(matchesSearch(this.values.search)).sort(byLabel);
    return {
      rolls: growth.rolls,
      search: this.values.search,
      rows: skills.map(({ id, label, unaided }) => ({
        id,
        label,
        rating: unaided,
        chance: percent(largerGainChance(stored.characteristics.int, unaided)),
        gain: gains.get(id),
        mark: growth.fumbled.has(id) ? t("Growth.fumbled") : growth.rewarded.has(id) && t("Growth.rewarded"),
      })),
    };
  }
}

export function changePassion(actor: Actor, id: string): void {
  const passion = () => skillsOf(actor).find((skill) => skill.id === id);
  const { label, key } = passion() ?? {};
  const sizes = Object.values(PASSION_SHIFTS).map((bonus) => ({
    value: String(bonus),
    label: bonus ? `1d10+${bonus}` : "1d10",
  }));
  ask({
    title: `${nameOf(actor)}: ${label}`,
    values: { change: "deepen", bonus: "0", name: t(key === "hate" ? "Passion.love" : "Passion.hate") },
    form: ({ change, bonus, name }) => ({
      fields: [
        {
          ...select(
            "change",
            t("Passion.changeLabel"),
            change,
            choices("Passion.change", ["deepen", "wane", "reverse"]),
          ),
          autofocus: true,
        },
        change === "reverse"
          ? input("text", "name", t("Passion.becomes"), name)
          : select("bonus", t("Passion.by"), bonus, sizes),
      ],
      button: t(`Passion.change.${change}`),
    }),
    submit: ({ change, bonus, name }) => {
      const skill = passion();
      if (!skill) return undefined;
      return change === "reverse"
        ? reversePassion(actor, skill, name)
        : shiftPassion(actor, skill, change === "deepen" ? 1 : -1, Number(bonus));
    },
  });
}
