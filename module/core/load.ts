import { Refusal } from "./refusal.ts";

/** Waits for a part of the script that is fetched on first use. */
export function loaded<T>(chunk: Promise<T>): Promise<T> {
  return chunk.catch(() => {
    throw new Refusal("NotLoaded");
  });
}

/** The same for what is used at every turn: asking the browser for it again would take a task each time. */
export function onFirstUse<T>(fetch: () => Promise<T>): () => Promise<T> {
  let chunk: T | undefined;
  return async () => (chunk ??= await loaded(fetch()));
}
