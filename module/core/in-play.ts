/** Keeps a hidden rule set out of Foundry's own windows: the settings, and the choice of a token's bars. */

import { features, featuresInPlay, inPlay } from "./features.ts";
import { poolNames } from "./ledger/pools.ts";
import { offerSetting } from "./settings.ts";

export function offerWhatIsInPlay(): void {
  const playing = featuresInPlay();
  for (const feature of features())
    for (const [key, { within }] of Object.entries(feature.settings ?? {}))
      offerSetting(key, within ? inPlay(within) : playing.includes(feature));
  const bars = { bar: [...playing.flatMap(({ bars = [] }) => bars), ...poolNames(playing)], value: [] };
  Object.assign(CONFIG.Actor, { trackableAttributes: { character: bars, npc: bars } });
}
