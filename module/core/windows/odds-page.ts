import { ruleSetsInPlay } from "../features.ts";
import type { Chart } from "../rule-set.ts";
import { percent } from "../text.ts";
import { KnackWindow } from "./window.ts";

/** The drawing's own units. */
const [WIDTH, HEIGHT] = [400, 120];

/** Curves of the chance of success, and a table of some of their figures. */
function drawing({ xs, step, label, series }: Chart) {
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

/** Shows what each rule set's settings do to the odds. */
export class OddsPage extends KnackWindow<Record<string, string>> {
  static override DEFAULT_OPTIONS = {
    position: { width: 560 },
    window: { title: "KNACK.Odds.title", icon: "fa-solid fa-chart-line" },
  };

  protected readonly template = "core/windows/odds";
  protected values: Record<string, string> = {};

  protected async view() {
    const charts = ruleSetsInPlay().map(async ({ key, forms }) => {
      const chart = (await forms.pictures()).chart(this.values[key]);
      return { ...chart, ...drawing(chart), field: { ...chart.field, name: key } };
    });
    return { charts: await Promise.all(charts) };
  }
}
