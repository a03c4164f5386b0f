/** A forecast as the window draws it. */

import { percentage, t } from "../../core/text.ts";
import type { Estimate, Forecast, Risk } from "../../rules/forecast/tally.ts";
import { SIDES } from "./troops.ts";

/** Fights that were counted show nothing to be impossible, or certain. */
function roughly(chance: number): string {
  if (chance < 0.005) return `<${percentage(1)}`;
  return chance >= 0.995 ? `>${percentage(99)}` : percentage(Math.round(100 * chance));
}

/** `full` is the chance that fills a picture. */
function styleOf({ chance, low, high }: Estimate, full = 1): string {
  return `--chance: ${chance / full}; --low: ${low / full}; --high: ${high / full}`;
}

function gauge(estimate: Estimate | undefined) {
  if (!estimate) return { text: "…" };
  const { chance, low, high } = estimate;
  const margin = Math.ceil(100 * Math.max(chance - low, high - chance));
  return { text: roughly(chance), margin: `±${percentage(margin)}`, style: styleOf(estimate) };
}

/** The long tail is left off, and about this many of the bars are numbered. */
const [SHOWN_SHARE, MARKS] = [0.002, 8];

function roundsOf({ chances, median, low, high }: Forecast["rounds"]) {
  const last = Math.max(high, 1 + chances.findLastIndex(({ chance }) => chance >= SHOWN_SHARE));
  const full = Math.max(...chances.map((estimate) => estimate.high));
  const bars = chances.slice(0, last).map((estimate, index) => {
    const count = index + 1;
    return {
      style: styleOf(estimate, full),
      title: t("Forecast.lasts", { count, chance: roughly(estimate.chance) }),
      isUsual: low <= count && count <= high,
      mark: count % Math.ceil(last / MARKS) ? undefined : count,
    };
  });
  const range = low < high ? t("Forecast.range", { low, high }) : "";
  return { bars, median: t("Forecast.median", { count: median }), range };
}

/** Until there is a forecast, the pictures are empty. */
export function outlookOf(forecast: Forecast | undefined) {
  const wins = SIDES.map((side, index) => ({
    kind: `side-${index}`,
    label: t(`Forecast.${side}.title`),
    ...gauge(forecast?.wins[index]),
  }));
  if (!forecast) return { wins };
  const { fights, undecided, rounds } = forecast;
  return {
    wins,
    played: t("Forecast.played", { count: fights, number: fights.toLocaleString(game.i18n.lang) }),
    undecided: undecided.chance ? t("Forecast.undecided", { chance: roughly(undecided.chance) }) : "",
    rounds: roundsOf(rounds),
  };
}

/** Of the risks that are `shown`, a troop may run only some: Health has no wounds. */
export function risksOf(estimates: Record<Risk, Estimate> | undefined, shown: readonly Risk[], run: readonly Risk[]) {
  return shown.map((kind) => ({ kind, ...(run.includes(kind) ? gauge(estimates?.[kind]) : { text: "–" }) }));
}
