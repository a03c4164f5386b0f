/**
 * Quick ways to the state that a scenario is about. They spare the work of moving a pointer, so they do not show that a
 * control can be reached: use them only for steps that another scenario takes with a real click.
 */

import { button } from "./controls.js";
import { openSheet, rig } from "./page.js";

/** Sets off a button that is on show. */
export const trigger = (within, name) => button(within, name).dispatchEvent("click");

export const showTab = (page, name) =>
  page.locator("#sidebar").getByRole("tab", { name, exact: true }).dispatchEvent("click");

/** Sets off a button with the dice rigged, and waits until everyone has seen what came of it. */
export async function step(table, within, name, ...dice) {
  if (dice.length) await rig(within.page(), ...dice);
  await trigger(within, name);
  await table.settle();
}

/** Like `step`, for the one button whose name holds `text`, folded away or not. */
export async function shortcut(table, within, text, ...dice) {
  if (dice.length) await rig(within.page(), ...dice);
  await within.getByRole("button", { name: text, includeHidden: true }).dispatchEvent("click");
  await table.settle();
}

/** Rolls for one seat of a contest or a request. */
export const rollSeat = (table, card, name, ...dice) => step(table, card, `Roll for ${name}`, ...dice);

export const rollRest = (table, card, ...dice) => rollSeat(table, card, "all that remain", ...dice);

/** Gives a world actor, or any document by UUID, an effect such as the effect maker would make. */
export const addEffect = (page, owner, name, key, value) =>
  page.evaluate(
    async ([owner, name, change]) => {
      const type = change.key.startsWith("flags.") ? "custom" : "add";
      const effect =
        game.release.generation >= 14
          ? { system: { changes: [{ ...change, type }] } }
          : { changes: [{ ...change, mode: CONST.ACTIVE_EFFECT_MODES[type.toUpperCase()] }] };
      const parent = game.actors.getName(owner) ?? fromUuidSync(owner);
      await parent.createEmbeddedDocuments("ActiveEffect", [{ name, ...effect }]);
    },
    [owner, name, { key, value: String(value) }],
  );

/** Opens an actor's sheet straight at one of its pages. The actor is given by name in the world, or by UUID. */
export const openSheetAt = (page, who, pageId) => openSheet(page, who, { pages: pageId });

/** Sends a line as the chat box does once it is typed, for scenarios that send many. */
export const send = (page, text) =>
  page.evaluate(async (line) => {
    const paragraph = Object.assign(document.createElement("p"), { textContent: line });
    await ui.chat.processMessage(game.release.generation < 14 ? line : paragraph.outerHTML);
  }, text);
