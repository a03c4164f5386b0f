/** Creates the actors of an import a few at a time, so that the page goes on answering, and either all of them or none. */

import { create, saved, update } from "../../core/documents/writes.ts";
import { Refusal } from "../../core/refusal.ts";
import { Pace } from "../../core/slices.ts";

/** How many documents go into one write: each actor, and each of its Items. A larger actor has a write to itself. */
const BATCH = 60;

/** While an import takes several writes, its GM's user has the ids of its actors, and so they outlast a reload. */
const UNFINISHED = "flags.knack.importing";

const sizeOf = (actor: object) => 1 + ("items" in actor && Array.isArray(actor.items) ? actor.items.length : 0);

async function* batchesOf(actors: AsyncIterable<object>): AsyncGenerator<object[]> {
  let [batch, size] = [[] as object[], 0];
  for await (const actor of actors) {
    if (batch.length > 0 && size + sizeOf(actor) > BATCH) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(actor);
    size += sizeOf(actor);
  }
  yield batch;
}

/** While this page is creating, the ids are not those of an import that was interrupted. */
let isRunning = false;

function unfinishedIds(): string[] {
  const ids = foundry.utils.getProperty(game.user, UNFINISHED);
  return Array.isArray(ids) ? (ids as string[]).filter((id) => game.actors.has(id)) : [];
}

/** How many actors remain of an import that was neither finished nor taken back. */
export function countLeftovers(): number {
  return isRunning ? 0 : unfinishedIds().length;
}

export function keepLeftovers(): Promise<void> {
  return update(game.user, { [UNFINISHED]: [] });
}

export async function removeLeftovers(): Promise<void> {
  const ids = unfinishedIds();
  while (ids.length > 0)
    await saved(Actor.implementation.deleteDocuments(ids.splice(0, BATCH), { render: !ids.length }));
  await keepLeftovers();
}

export class Creation {
  readonly count: number;
  /** How many have been created so far. */
  done = 0;
  #isCancelled = false;
  readonly #pace = new Pace();
  readonly #onProgress: () => void;

  constructor(count: number, onProgress: () => void) {
    this.count = count;
    this.#onProgress = onProgress;
  }

  /** Some of its writes are done, and some are not. */
  get isUnderWay(): boolean {
    return this.done > 0 && this.done < this.count;
  }

  /** It stops after the write that is under way. */
  cancel(): void {
    this.#isCancelled = true;
  }

  /** Making the data, sending it and taking in the answer each take a while, so the page has a turn between them. */
  async #goOn(): Promise<void> {
    await this.#pace.pause();
    if (this.#isCancelled) throw new Refusal("Import.stopped");
  }

  async #inBatches(batches: AsyncIterable<object[]>, first: object[]): Promise<Actor | undefined> {
    const ids = Array.from({ length: this.count }, () => foundry.utils.randomID());
    const write = async (batch: object[]) => {
      await this.#goOn();
      const data = batch.map((actor, at) => ({ ...actor, _id: ids[this.done + at] }));
      // The sidebar is drawn once, by the last write.
      const created = await create("Actor", data, undefined, { render: this.done + batch.length === this.count });
      if (created.length < batch.length) throw new Refusal("Import.vetoed");
      this.done += batch.length;
      this.#onProgress();
      await this.#goOn();
    };
    await update(game.user, { [UNFINISHED]: ids });
    await write(first);
    for await (const batch of batches) await write(batch);
    await keepLeftovers();
    return game.actors.get(ids[0] ?? "");
  }

  /** Gives the first actor. Whatever stops it, the actors that it has made are deleted. */
  async run(actors: AsyncIterable<object>): Promise<Actor | undefined> {
    const batches = batchesOf(actors);
    const first: object[] = await batches.next().then(({ done, value }) => (done ? [] : value));
    if (first.length === this.count) {
      const isLarge = first.some((actor) => sizeOf(actor) > BATCH);
      if (isLarge) await this.#pace.pause();
      const created = await create("Actor", first);
      if (isLarge) await this.#pace.pause();
      this.done = created.length;
      return created[0];
    }
    if (isRunning || countLeftovers() > 0) throw new Refusal("Import.unfinished");
    isRunning = true;
    try {
      return await this.#inBatches(batches, first);
    } catch (error) {
      await removeLeftovers();
      throw error;
    } finally {
      isRunning = false;
    }
  }
}
