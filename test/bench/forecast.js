/* global bench, plain */

import { buildSync } from "esbuild";
import { inProject } from "../../tools/project.js";

/** Gives the page the forecast's plain version, as `plain`. */
function plainScript() {
  const options = {
    bundle: true,
    write: false,
    format: "iife",
    globalName: "plain",
    footer: { js: "globalThis.plain = plain;" },
  };
  return buildSync({ ...options, entryPoints: [inProject("test/unit/forecast/plain.js")] }).outputFiles[0].text;
}

/** The ready characters against as many orcs, in the page. Each forecast starts with empty tables. */
async function fightsEachSecond([each, fights]) {
  const named = (pack, name) => fromUuid(game.packs.get(`knack.${pack}`).index.getName(name).uuid);
  const ready = await Promise.all(["Ash", "Bryn", "Corin", "Dara"].map((name) => named("characters", name)));
  const party = Array.from({ length: each }, (_, index) => ready[index % ready.length]);
  const orcs = Array(each).fill(await named("creatures", "Orc"));
  const { lineUp } = await game.knack.forecast(party, orcs, { fights: 500 });

  let [longest, last] = [0, performance.now()];
  const watch = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const times = [];
  for (let run = 0; run < 7; run++) {
    const start = performance.now();
    await game.knack.forecast(party, orcs, { fights });
    times.push(performance.now() - start);
  }
  clearInterval(watch);

  const dice = { face: (faces) => 1 + bench.random(faces), lot: bench.random };
  const start = performance.now();
  let played = 0;
  for (; performance.now() - start < 500; played++) plain.playPlainly(lineUp, dice);
  const plainRate = (1000 * played) / (performance.now() - start);
  // As in every case, the first two runs are not counted. The browser is still compiling then.
  const median = times.slice(2).sort((a, b) => a - b)[2];
  return { rate: (1000 * fights) / median, firstRate: (1000 * fights) / times[0], plainRate, longest };
}

/** The fighters on each side, and the fights that are timed. */
export const FORECASTS = [
  { rules: "percentile", each: 4, fights: 10_000 },
  { rules: "percentile", each: 16, fights: 4000 },
  { rules: "percentile", each: 48, fights: 1500 },
  { rules: "proficiency", each: 4, fights: 10_000 },
];

export async function measureForecast(page, { rules, each, fights }) {
  await page.evaluate(plainScript());
  await page.evaluate(async (value) => void (await game.settings.set("knack", "ruleSets", value)), rules);
  return page.evaluate(fightsEachSecond, [each, fights]);
}
