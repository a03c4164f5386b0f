import { Refusal } from "./refusal.ts";

/** Waits for a part of the script that is fetched on first use. */
export function loaded<T>(chunk: Promise<T>): Promise<T> {
  return chunk.catch(() => {
    throw new Refusal("NotLoaded");
  });
}
