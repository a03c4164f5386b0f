/* global bench */

/** A fight in a world of proficiencies alone. Every die shows a high face, and an equal total hits. */
export const BLOWS = {
  unit: "dice in a blow with proficiencies",
  sizes: [1, 2],
  async run(dice) {
    const { time, toCard, until, lastCard } = bench;
    await game.settings.set("knack", "ruleSets", "proficiency");
    await game.settings.set("knack", "dice", dice > 1 ? "2d10" : "1d20");
    const [ash, guard, bryn] = ["Ash", "Gate Guard", "Bryn"].map((name) => game.scenes.active.tokens.getName(name));
    const { sheet } = ash.actor;
    await guard.actor.update({ "system.stated.health": 999 });
    guard.object.setTarget(true);
    CONFIG.Dice.randomUniform = () => 0.25;
    const shows = (selector) => lastCard().querySelector(selector);
    const press = (control, selector) => Promise.all([until(() => shows(selector)), control.click()]);
    const attack = () => toCard(() => game.knack.attack(ash.actor, "1H Spear"));
    const dodge = () => press(shows("[data-value=dodging]"), ".kn-landing");
    const harm = () => toCard(() => game.knack.harm(guard.actor, { damage: 5 }));

    const timings = { "Attack by the API": await time(attack) };
    // A card that waits for a defence follows its fighters, and no table leaves a dozen of those.
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    Object.assign(timings, {
      "Dodge from the card, and land": await time(dodge, { before: attack }),
      "Undo from the card": await time(() => press(shows("[data-knack=undo]"), ".kn-undone"), {
        before: () => attack().then(dodge),
      }),
      "Harm Health": await time(harm),
      "Bandage a patient": await time(() => toCard(() => game.knack.roll(bryn.actor, "Bandaging")), { before: harm }),
      "Rest for a day": await time(() => toCard(() => game.knack.rest(guard.actor, { days: 1 })), { before: harm }),
    });
    sheet.tabGroups.pages = "combat";
    await sheet.render({ force: true });
    timings["Redraw the Combat page, with a target"] = await time(() => sheet.render());
    const spear = () => sheet.element.querySelector("[data-label='1H Spear'] [data-action=attack]");
    timings["Attack from the sheet"] = await time(() => toCard(() => spear().click()));
    return timings;
  },
};
