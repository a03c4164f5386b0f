/** The Gear page. An actor is given by name, or by UUID. */

import { drop, windowTitled } from "./page.js";
import { openSheetAt } from "./shortcuts.js";

export async function openGear(page, who) {
  const sheet = await openSheetAt(page, who, "gear");
  await sheet.getByRole("heading", { name: "Carried" }).waitFor();
  return sheet;
}

/** The drag data of a compendium's Item. */
export const ware = (page, pack, name) =>
  page.evaluate(
    ([pack, name]) => ({ type: "Item", uuid: game.packs.get(`knack.${pack}`).index.getName(name).uuid }),
    [pack, name],
  );

/** The drag data of an actor's Item. */
export const held = (page, who, name) =>
  page.evaluate(
    ([who, name]) => (game.actors.getName(who) ?? fromUuidSync(who)).items.getName(name).toDragData(),
    [who, name],
  );

/** Gives an actor goods, as `{ name: system }`. A `container` is given by name. */
export const stock = (page, who, goods) =>
  page.evaluate(
    async ([who, goods]) => {
      const idOf = (name) => name.padEnd(16, "0");
      const items = Object.entries(goods).map(([name, { container, ...system }]) => ({
        _id: idOf(name),
        name,
        type: "goods",
        system: { ...system, container: container ? idOf(container) : "" },
      }));
      await game.actors.getName(who).createEmbeddedDocuments("Item", items, { keepId: true });
    },
    [who, goods],
  );

/** An actor's Items of the type `goods`, as "2 Torch in Sack". */
export const goodsOf = (page, who) =>
  page.evaluate((who) => {
    const { items } = game.actors.getName(who) ?? fromUuidSync(who);
    const lineOf = ({ name, system }) => [`${system.quantity} ${name}`, items.get(system.container)?.name];
    const goods = items.filter(({ type }) => type === "goods");
    return goods.map((item) => lineOf(item).filter(Boolean).join(" in ")).sort();
  }, who);

/** The numbers of coins that a Gear page shows. */
export const purse = (sheet) =>
  sheet
    .getByRole("group", { name: "Money" })
    .getByRole("spinbutton")
    .evaluateAll((inputs) => inputs.map(({ ariaLabel, value }) => `${value} ${ariaLabel}`).join(", "));

/** Fills in the prompt of this title, by the labels of its fields, and double-clicks its button. */
export async function answer(page, title, values = {}) {
  const prompt = windowTitled(page, title);
  for (const [label, value] of Object.entries(values)) {
    const control = prompt.getByLabel(label, { exact: true });
    if (value === true) await control.check();
    else if (typeof value === "string") await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
  await prompt.locator("[type=submit]").evaluate((button) => [button.click(), button.click()]);
  return prompt;
}

export const dropOnGear = (sheet, data) => drop(sheet.getByRole("heading", { name: "Carried" }), data);

/** Drops drag data on the middle of a token. The board shows a scene of 1000 by 800. */
export function dropOnToken(page, name, data) {
  return page.evaluate(
    ([name, text]) => {
      const { x, y } = game.scenes.active.tokens.getName(name).getCenterPoint();
      const board = document.getElementById("board");
      const { left, top, width, height } = board.getBoundingClientRect();
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      const place = { clientX: left + (x / 1000) * width, clientY: top + (y / 800) * height };
      board.dispatchEvent(new DragEvent("drop", { dataTransfer, ...place }));
    },
    [name, JSON.stringify(data)],
  );
}
