import { choices, percent, signed, t } from "../foundry/text.ts";
import { GRADES, gradeSkill, isGrade, METHODS } from "../rules/percentile/grades.ts";
import { D100, levelOfSuccess, succeeds } from "../rules/levels.ts";
import { DEFAULT_TARGET, DICE, proficiencyChance } from "../rules/proficiencies/proficiencies.ts";
import { select } from "./fields.ts";
import { KnackWindow } from "./window.ts";

/** The drawing's own units. */
const [WIDTH, HEIGHT] = [400, 120];

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Curves of the chance of success, with the figures at every `step` for a table beneath them. */
function chart(
  xs: number[],
  step: number,
  label: (x: number) => string,
  series: { name: string; chance: (x: number) => number }[],
) {
  const marks = xs.filter((_, index) => index % step === 0);
  return {
    marks: marks.map(label),
    series: series.map(({ name, chance }) => ({
      name,
      points: xs.map((x, index) => `${(index * WIDTH) / (xs.length - 1)},${HEIGHT * (1 - chance(x))}`).join(" "),
      figures: marks.map((x) => percent(chance(x))),
    })),
  };
}

export class OddsPage extends KnackWindow<{ target: string; grade: string }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 560 },
    window: { title: "KNACK.Odds.title", icon: "fa-solid fa-chart-line" },
  };

  protected readonly template = "windows/odds";
  protected values = { target: String(DEFAULT_TARGET), grade: "hard" };

  protected view() {
    const { target, grade } = this.values;
    const dice = DICE.map((name) => ({
      name,
      chance: (modifier: number) => proficiencyChance({ modifier, target: Number(target), dice: name }),
    }));
    const methods = METHODS.map((method) => ({
      name: t(`Odds.${method}`),
      chance: (rating: number) => {
        const { value } = gradeSkill({ rating, method, grades: isGrade(grade) ? [grade] : [] });
        return D100.filter((die) => succeeds(levelOfSuccess(die, value ?? 0))).length / D100.length;
      },
    }));
    const targets = ["10", "15", "20"].map((value) => ({ value, label: value }));
    return {
      charts: [
        {
          ...chart(range(-6, 15), 3, signed, dice),
          title: t("Odds.dice"),
          axis: t("Roll.modifier"),
          field: select("target", t("Roll.target"), target, targets),
        },
        {
          ...chart(range(0, 140), 20, String, methods),
          title: t("Odds.methods"),
          axis: t("Odds.rating"),
          field: select("grade", t("Roll.grade"), grade, choices("Grade", GRADES.slice(1, -1))),
        },
      ],
    };
  }
}
