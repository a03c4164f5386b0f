/* global bench */

/** Stat blocks with a body and two weapons each. */
export const IMPORTS = {
  unit: "creatures",
  sizes: [1, 100, 1000],
  async run(count) {
    const { time, name, random, toWindow, tool, until, paste, longestHold } = bench;
    const rated = (names) => names.map((skill) => `${skill} ${20 + random(80)}%`).join(", ");
    const block = () =>
      [
        `${name()} ${name()}`,
        ["STR", "CON", "SIZ", "DEX", "INT", "POW", "CHA"].map((key) => `${key} ${3 + random(16)}`).join(" "),
        `Skills: ${rated(["Athletics", "Brawn", "Evade", "Perception", "Stealth", "Track", `Lore (${name()})`])}`,
        `Combat Style: ${rated([`${name()} (Spear, Shield)`])}`,
        "Weapons: Spear 1d8+1, Shield 1d4",
        "Armour: 2",
      ].join("\n");
    let window;
    const open = async () => {
      await bench.closeAll();
      window = await toWindow(async () => (await tool("Import")).click());
      // Its worker starts while the GM finds something to paste.
      await new Promise((resolve) => setTimeout(resolve, 300));
      return Array.from({ length: count }, block).join("\n\n");
    };
    const preview = (text) =>
      Promise.all([
        until(() => window.element.querySelector("[role=status]")),
        paste(window.element.querySelector("textarea"), text),
      ]);
    const correct = () => {
      const field = Object.assign(window.element.querySelector("[name=cell]"), { value: `STR ${20 + random(900)}` });
      field.dispatchEvent(new Event("change", { bubbles: true }));
      return until(() => !window.element.querySelector("[name=cell]"));
    };
    const edit = () => {
      window.element.querySelector("dd [data-action=edit]").click();
      return until(() => window.element.querySelector("[name=cell]"));
    };
    const create = () => toWindow(() => window.element.querySelector("[type=submit]").click());
    const clear = () => Actor.deleteDocuments(game.actors.map(({ id }) => id));
    const ready = () => clear().then(open).then(preview);
    const runs = count > 1 ? 3 : 5;
    return {
      "Preview an import": await time(preview, { before: open, runs }),
      "Correct a cell of the preview": await time(correct, { before: edit, runs }),
      "Create the imported actors, and open the first": await time(create, { before: ready, runs: count > 1 ? 1 : 5 }),
      "Longest hold of the page while they are created": await ready().then(() => longestHold(create)),
    };
  },
};

/** How long the page goes without answering, at worst, from the paste until its preview has been drawn. */
export const LONG_PASTES = {
  unit: "kB pasted",
  sizes: [40, 5000],
  async run(kilobytes) {
    const { toWindow, tool, until, paste, closeAll, longestHold } = bench;
    const holdOf = async (lead, unit) => {
      await closeAll();
      const { element } = await toWindow(async () => (await tool("Import")).click());
      const text = lead + unit.repeat((kilobytes * 1000) / unit.length);
      await new Promise((resolve) => setTimeout(resolve, 300));
      const isShown = () => element.querySelector("[role=status], [role=alert]");
      return longestHold(() => Promise.all([until(isShown), paste(element.querySelector("textarea"), text)]));
    };
    const block = `Rat\nSTR 2, CON 6\nSkills: Evade 40%, Swim 50%, Sing 4-6%\nNotes: ${"It bites. ".repeat(260)}\n\n`;
    return {
      "Longest hold of the page: short lines": await holdOf("Rat\nSTR 2\n", "a short line of twenty\n"),
      "Longest hold of the page: one list": await holdOf("Rat\nSTR 2\nSkills: ", "Swim 4-6%, "),
      "Longest hold of the page: stat blocks": await holdOf("", block),
    };
  },
};
