/* global bench */

/** Rolls on an attribute, and what a proficiency's roll leads to. Every die shows the same face. */
export const SAVES = {
  unit: "victims of a saving throw",
  sizes: [1, 4],
  async run(count) {
    const { time, toCard, answer, until, lastCard } = bench;
    await game.settings.set("knack", "ruleSets", "proficiency");
    const [{ actor }, ...others] = canvas.tokens.placeables;
    const targets = others.slice(0, count);
    const victims = targets.map((token) => token.actor);
    const show = (face) => (CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 20);
    const save = { attribute: "spirit", target: 10 };
    const results = [{ does: "condition", what: ["shaken"], amount: "1", lasts: "minutes" }];
    const system = { hazard: "Effort", save, results, marginEffects: [{ over: 5, every: true, does: "save" }] };
    await Item.create({ type: "proficiency", name: "Stare", system }, { parent: actor });
    const stare = () => game.knack.roll(actor, "Stare");
    const untilSaves = (action) => {
      const last = lastCard();
      return Promise.all([until(() => lastCard() !== last && lastCard().querySelector(".kn-seats")), action()]);
    };

    const timings = {
      "Attribute check": await time(() => toCard(() => game.knack.roll(actor, "Agility", { target: 20 }))),
      "Saving throw": await time(() => toCard(() => game.knack.save(actor, "Agility"))),
      "Post a hazard with its saves": await time(() => toCard(() => game.knack.hazard(victims, "Spiked Pit"))),
    };
    show(1);
    timings["Fail a save against a hazard"] = await time(() => answer(lastCard(), "answer"), {
      before: () => toCard(() => game.knack.hazard(victims, "Candle Flame")),
    });
    const suffer = () => lastCard().querySelector("[data-knack=suffer]").click();
    timings["Suffer a failure's hazard"] = await time(() => untilSaves(suffer), { before: () => toCard(stare) });
    show(20);
    for (const token of targets) token.setTarget(true, { releaseOthers: false });
    timings["Roll a proficiency and post its saves"] = await time(() => untilSaves(stare));
    return timings;
  },
};
