/**
 * An action is often several writes in a row: a price, a roll, a wound and its record. What lies between them would
 * only flicker, and drawing it would hold up the next write. So drawing waits for the last of them.
 */

/** On a slow connection, this is how often an action shows how far it has got. In milliseconds. */
const LONGEST_WAIT = 100;

let running = 0;
let awaited: PromiseWithResolvers<void> | undefined;

function release(lull = awaited): void {
  lull?.resolve();
  if (lull === awaited) awaited = undefined;
}

/** Holds back drawing until some writes, and any that they set off meanwhile, are done. */
export async function inOneGo<T>(writes: () => Promise<T>): Promise<T> {
  running++;
  try {
    return await writes();
  } finally {
    if (!--running) release();
  }
}

/** Resolves when a card should be drawn. */
export async function lull(): Promise<void> {
  // Whoever else hears of the same write may yet follow it up.
  await Promise.resolve();
  if (!running) return;
  if (!awaited) setTimeout(release, LONGEST_WAIT, (awaited = Promise.withResolvers()));
  await awaited.promise;
}

/** Resolves when anything else should be drawn. A card is what the table is waiting for, so that goes first. */
export async function afterCards(): Promise<void> {
  if (!running) return;
  await lull();
  await new Promise((resolve) => setTimeout(resolve));
}
