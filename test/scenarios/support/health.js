/** Wounds, fatigue and the clock, on one user's page. An actor is named by its token. */

import { expect } from "@playwright/test";
import { tokenActor } from "./page.js";
import { openSheetAt } from "./shortcuts.js";

/** Runs `work(actors, value)` on a page, with the actors of the active scene by the names of their tokens. */
export function withActors(page, work, value) {
  const actors = "Object.fromEntries(game.scenes.active.tokens.map(({ name, actor }) => [name, actor]))";
  return page.evaluate(`Promise.resolve((${work})(${actors}, ${JSON.stringify(value)})).then((result) =>
    result instanceof ChatMessage ? result.id : result)`);
}

/** The Hit Points that each of an actor's hurt locations has lost. */
export const woundsOf = (page, name) =>
  withActors(
    page,
    (actors, key) => {
      const locations = Object.entries(actors[key].getRollData().locations);
      return Object.fromEntries(locations.flatMap(([at, { value, max }]) => (value < max ? [[at, max - value]] : [])));
    },
    name,
  );

export const statusesOf = (page, name) => withActors(page, (actors, key) => [...actors[key].statuses].sort(), name);

export const hurt = (page, name, location, damage) =>
  withActors(page, (actors, [key, harm]) => game.knack.harm(actors[key], harm), [
    name,
    { location, damage, ignoreArmour: true },
  ]);

export const expose = (page, names, hazard, terms) =>
  withActors(
    page,
    (actors, [keys, ...rest]) =>
      game.knack.hazard(
        keys.map((key) => actors[key]),
        ...rest,
      ),
    [names, hazard, terms ?? {}],
  );

export const hoursNow = (page) => page.evaluate(() => game.time.worldTime / 3600);

export const passHours = (page, hours) =>
  page.evaluate(async (count) => void (await game.time.advance(count * 3600)), hours);

/** Opens an actor's sheet at its Health page. */
export const openHealth = async (page, name) => openSheetAt(page, await tokenActor(page, name), "health");

/** Counts the clicks that `action` makes on a page. */
export async function clicksIn(page, action) {
  await page.evaluate(() => {
    globalThis.clicks = 0;
    globalThis.countClick ??= ({ isTrusted }) => (globalThis.clicks += Number(isTrusted));
    addEventListener("click", globalThis.countClick, true);
  });
  await action();
  return page.evaluate(() => globalThis.clicks);
}

export const expectWounds = (page, name, wounds) => expect.poll(() => woundsOf(page, name)).toEqual(wounds);

export const expectStatuses = (page, name, statuses) => expect.poll(() => statusesOf(page, name)).toEqual(statuses);
