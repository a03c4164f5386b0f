/** The GM's forecast of how a fight will go. */

import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";

async function open(): Promise<void> {
  const { openForecast } = await loaded(import("./forecast.ts"));
  openForecast();
}

addFeature({ tools: [{ icon: "scale-balanced", text: "Forecast.title", isForGM: true, open }] });
