/** The GM's forecast of how a fight will go. */

import { addFeature } from "../../core/features.ts";
import { loaded } from "../../core/load.ts";
import type { forecast as makeForecast } from "./forecast.ts";

const load = () => loaded(import("./forecast.ts"));

const forecast: typeof makeForecast = async (...given) => (await load()).forecast(...given);

addFeature({
  tools: [{ icon: "scale-balanced", text: "Forecast.title", isForGM: true, open: async () => (await load()).open() }],
  api: { forecast },
});
