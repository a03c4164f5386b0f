/* global bench */

/** A tenth of the Items are containers, which hold half of the rest. */
export const GEAR = {
  unit: "Items of gear",
  sizes: [30, 100, 300],
  async run(count) {
    const { time, closeAll, name, random } = bench;
    const ids = Array.from({ length: count }, () => foundry.utils.randomID());
    const items = ids.map((_id, index) => {
      const isContainer = index < count / 10;
      const container = !isContainer && index % 2 ? ids[random(count / 10)] : "";
      const system = { isContainer, container, quantity: 1 + random(5), price: random(500), weight: 0.5 };
      return { _id, name: name(), type: "goods", system };
    });
    const actor = await Actor.create({ name: "Pedlar", type: "character", items });
    actor.sheet.tabGroups.pages = "gear";
    const open = () => actor.sheet.render({ force: true });
    return {
      "Open a sheet at its Gear page": await time(open, { before: () => closeAll().then(() => actor.reset()) }),
      "Redraw the Gear page": await time(() => actor.sheet.render()),
    };
  },
};
