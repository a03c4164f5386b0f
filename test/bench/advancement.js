/* global bench */

/** Building and advancing, in a world of proficiencies alone. */
export const ADVANCEMENT = {
  unit: "proficiencies",
  sizes: [15, 150],
  async run(count) {
    const { time, toCard, toWindow, until, closeAll, tool, name } = bench;
    await game.settings.set("knack", "ruleSets", "proficiency");
    const settle = () => new Promise((resolve) => setTimeout(resolve, 50));
    const find = (app, selector) => app.element.querySelector(selector);
    const change = (app, selector) => {
      const before = app.element.textContent;
      return Promise.all([until(() => app.element.textContent !== before), find(app, selector).click()]);
    };
    const openFrom = async (actor, action) => {
      await actor.sheet.render({ force: true });
      return toWindow(() => find(actor.sheet, `[data-action=${action}]`).click());
    };
    const times = {};

    const newcomer = await Actor.create({ name: name(), type: "character" });
    const builder = await openFrom(newcomer, "build");
    await newcomer.sheet.close();
    const draft = JSON.stringify({ proficiencies: [{ key: "Tumbling", level: 1 }] });
    times["Spend a new character's points"] = await time(() => change(builder, "[data-action=suggestProficiencies]"), {
      before: () => newcomer.update({ "system.draft": draft }).then(settle),
    });
    await closeAll();

    const items = Array.from({ length: count }, () => ({ type: "proficiency", name: `${name()} ${name()}` }));
    const actor = await Actor.create({ name: name(), type: "character", items, ownership: { default: 3 } });
    const askAward = async () => {
      const board = await toWindow(async () => (await tool("Party board")).click());
      const buttons = [...board.element.querySelectorAll("[data-action=tool]")];
      const prompt = await toWindow(() => buttons.find(({ textContent }) => textContent === "Award points").click());
      await board.close();
      return prompt;
    };
    times["Award points"] = await time((prompt) => toCard(() => find(prompt, "[type=submit]").click()), {
      before: () => closeAll().then(askAward),
    });
    await closeAll();

    let window = await openFrom(actor, "advance");
    times["Open the advancement window"] = await time(
      async () => (window = await toWindow(() => find(actor.sheet, "[data-action=advance]").click())),
      { before: () => window.close() },
    );
    await actor.sheet.close();
    const raise = () => find(window, "[data-action=raise][data-level='2']").click();
    times["Raise a proficiency"] = await time(() => toCard(raise), { before: settle });
    const learn = () => {
      const rows = () => window.element.querySelectorAll("[data-action=raise]").length;
      const before = rows();
      return Promise.all([until(() => rows() > before), find(window, "[data-action=learn]:not(.kn-quiet)").click()]);
    };
    times["Learn a proficiency"] = await time(learn, { before: settle });
    return times;
  },
};
