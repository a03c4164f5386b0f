/* global bench, countExchange */

/** How many times faster `exchangeOdds` is than plain counting, for small and large formulas and bodies. */
export async function exchangeAgainstCounting() {
  const { exchangeOdds } = game.knack.rules;
  const bodyOf = (count) =>
    Array.from({ length: count }, (_, index) => ({
      from: Math.floor((20 * index) / count) + 1,
      to: Math.floor((20 * (index + 1)) / count),
      ...{ armour: index % 4, value: 5, max: 5 },
    }));
  const ratios = [];
  for (const damage of ["1d2", "2d6+1d2"]) {
    for (const locations of [1, 20].map(bodyOf)) {
      for (const kind of ["parry", "evade"]) {
        const attack = { value: 65, damage, size: "large" };
        const question = { attack, defence: { kind, value: 55, size: "medium" }, locations };
        const questions = Array(1000).fill(question);
        const [counting] = await bench.time(() => countExchange(question), { runs: 3 });
        const [odds] = await bench.time(() => questions.map(exchangeOdds), { runs: 3, each: questions.length });
        ratios.push(counting / odds);
      }
    }
  }
  return ratios;
}
