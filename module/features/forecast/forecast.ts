/** The two ways to a forecast: its window, and a macro's call. Both are the GM's alone. */

import { actorFrom, listOf, type Who } from "../../core/documents/actors.ts";
import { requireGM, wholeNumber } from "../../core/refusal.ts";
import { t } from "../../core/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { lineUpOf } from "./line-up.ts";
import { play, USUAL_FIGHTS } from "./playing.ts";
import { requireRoom, troopOf } from "./troops.ts";
import { ForecastWindow } from "./window.ts";

export function open(): void {
  requireGM();
  new ForecastWindow().open();
}

type Side = Who | Iterable<Who>;

/** Whoever is named twice fights twice. */
export async function forecast(party: Side, foes: Side, { fights = USUAL_FIGHTS } = {}) {
  requireGM();
  const count = wholeNumber(fights, t("Forecast.fights"), 1, LIMITS.fights);
  const troops = [party, foes].flatMap((given, side) => listOf(given).map((who) => troopOf(actorFrom(who), side)));
  const lineUp = await lineUpOf(requireRoom(troops));
  return { ...(await play(lineUp, { fights: count })), lineUp };
}
