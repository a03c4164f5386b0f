/** Things to do with contests and requests. An actor is given by name, or by UUID. */

import { setTimeout as sleep } from "node:timers/promises";
import { button } from "./controls.js";
import { cards, rig } from "./page.js";

export { button };
export const field = (within, name) => within.getByRole("combobox", { name, exact: true });

/** The card of one message in the sidebar's log. */
export const cardOf = (page, id) => cards(page).and(page.locator(`[data-message-id="${id}"]`));
export const rowOf = (card, name) =>
  card.locator(".kn-seat").filter({ has: card.page().getByText(name, { exact: true }) });
export const lastMessage = (page) => page.evaluate(() => game.messages.contents.at(-1).id);

/** Calls `game.knack.roll` or `cast`, and gives the id of the message. */
export const act = (page, call, who, ...rest) =>
  page.evaluate(
    async ([call, who, rest]) => (await game.knack[call](game.actors.getName(who) ?? who, ...rest))?.id,
    [call, who, rest],
  );

/** Posts a contest, and gives its id. A seat is `[actor, ability, more]`. */
export const postContest = (page, seats, options = {}) =>
  page.evaluate(
    async ([given, options]) => {
      const seats = given.map(([who, ability, more]) => ({ actor: game.actors.getName(who) ?? who, ability, ...more }));
      return (await game.knack.contest({ seats, ...options }))?.id;
    },
    [seats, options],
  );

export const postRequest = (page, names, ability, options = {}) =>
  page.evaluate(
    async ([names, options]) => {
      const actors = names.map((who) => game.actors.getName(who) ?? who);
      return (await game.knack.request({ actors, ...options }))?.id;
    },
    [names, { ability, ...options }],
  );

/** Presses a button with the dice rigged, and waits until everyone has seen what came of it. */
export async function press(table, within, name, ...dice) {
  if (dice.length) await rig(within.page(), ...dice);
  await button(within, name).click();
  await table.settle();
}

/** Presses buttons on several pages, none of which hears of the others first. Each is `[user, locator, ...dice]`. */
export async function pressTogether(table, ...presses) {
  const holds = presses.map(([user]) => table.faults.hold({ user }));
  for (const [, target, ...dice] of presses) {
    await rig(target.page(), ...dice);
    await target.click();
  }
  await Promise.all(holds.map(({ arrived }) => arrived));
  for (const { release } of holds) {
    release();
    // Of two messages that the server takes in one millisecond, either may count as the first.
    await sleep(2);
  }
  await table.settle();
}

export const changeActor = (page, who, changes) =>
  page.evaluate(
    async ([who, changes]) => void (await (game.actors.getName(who) ?? fromUuidSync(who)).update(changes)),
    [who, changes],
  );

export const deleteItem = (page, who, name) =>
  page.evaluate(async ([who, name]) => void (await game.actors.getName(who).items.getName(name).delete()), [who, name]);

export const deleteMessage = (page, id) => page.evaluate(async (id) => void (await game.messages.get(id).delete()), id);

/** An actor's Luck Points and Magic Points, and the skills marked as fumbled. */
export const pointsOf = (page, who) =>
  page.evaluate((who) => {
    const { luck, magic, growth } = (game.actors.getName(who) ?? fromUuidSync(who)).system;
    return { luck: luck.value, magic: magic.value, fumbled: [...growth.fumbled] };
  }, who);

export const target = (page, ...names) =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables) token.setTarget(names.includes(token.name), { releaseOthers: false });
  }, names);

/** Makes a user an owner of an actor. Call it before `join`. */
export function share(table, name, userName) {
  table.edit(({ actors, users }) => {
    actors.find((actor) => actor.name === name).ownership[users.find((user) => user.name === userName)._id] = 3;
  });
}

/** Counts every click that a user makes on these pages from now on. The returned function gives the counts. */
export async function countClicks(...pages) {
  const count = () => {
    const counted = { clicks: 0 };
    addEventListener("click", () => counted.clicks++, { capture: true });
    return counted;
  };
  const counters = await Promise.all(pages.map((page) => page.evaluateHandle(count)));
  return () => Promise.all(counters.map((counter) => counter.evaluate(({ clicks }) => clicks)));
}

/** Markup without its ids, for comparing what a viewer is given in two cases that they must not tell apart. */
export async function markupOf(locator) {
  const markup = await locator.evaluateAll((elements) => elements.map(({ outerHTML }) => outerHTML).join("\n"));
  return markup.replace(/(data-(?:message|message-id|key)="[a-z ]*?)\w{16}"/gi, '$1"');
}

/** A repeatable stream of numbers from 0 up to 1. */
export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Opens a page for each user, side by side. */
export const joinAll = (table, ...users) => Promise.all(users.map((user) => table.join(user)));
