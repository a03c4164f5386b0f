/** Things to do with extended tasks. An actor is given by name, or by UUID. */

import { cards } from "./page.js";

/** Calls `game.knack.task`, and gives the id of the card. */
export const beginTask = (page, options) =>
  page.evaluate(async ({ actors, rivals, ...rest }) => {
    const found = (names) => names?.map((who) => game.actors.getName(who) ?? who);
    return (await game.knack.task({ ...rest, actors: found(actors), rivals: found(rivals) }))?.id;
  }, options);

/** The latest card of a task. */
export const taskCard = (page, name) =>
  cards(page)
    .filter({ has: page.locator(".kn-task .kn-title", { hasText: name }) })
    .last();

/** The two figures of a track, such as `2 of 4`. */
export const tally = (within) => within.locator(".kn-track b");

export const clearChat = (gm) =>
  gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
