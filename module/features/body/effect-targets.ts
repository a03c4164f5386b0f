import type { EffectTarget } from "../../core/features.ts";
import { say, t } from "../../core/text.ts";
import { countsPoints } from "./figures.ts";
import { hasHealth, isHealthUsual } from "./health.ts";
import { locationsOf } from "./locations.ts";

const WITH_POINTS = ["action-points", "move", "healing-rate", "damage-modifier", "initiative"];

/** What an effect can aim at. Armour and Hit Points can also be followed by a location's key. */
export function effectTargets(actor: Actor | undefined): EffectTarget[] {
  const isHealth = actor ? hasHealth(actor) : isHealthUsual();
  const labelOf = (figure: string) => (isHealth && figure === "hit-points" ? t("Body.health") : t(`Figure.${figure}`));
  const targetFor = (figure: string) => ({ value: `body/${figure}`, label: labelOf(figure) });
  return [
    ...WITH_POINTS.map((figure) => ({ ...targetFor(figure), isHidden: !countsPoints() })),
    ...["armour", "hit-points", "damage"].map(targetFor),
    ...(actor && !isHealth ? locationsOf(actor) : []).flatMap(({ key, name }) =>
      ["armour", "hit-points"].map((figure) => ({
        value: `body/${figure}-${key}`,
        label: t("Figure.at", { figure: labelOf(figure), location: say(name) }),
      })),
    ),
  ];
}
