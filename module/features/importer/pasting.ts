/** A text that is being read, and the page of it that is shown. */

import { Refusal } from "../../core/refusal.ts";
import type { Correction } from "../../import/correct.ts";
import { IMPORT_LIMITS } from "../../import/errors.ts";
import type { Made, Page } from "../../import/session.ts";
import { list } from "../../core/text.ts";
import { attributes } from "../proficiencies/index.ts";
import { Reader } from "./reader.ts";

/** A browser takes too long to lay out a field with more letters or lines than these. */
const FIELD = { letters: 50_000, lines: 2000 };

export function isLong(text: string): boolean {
  return text.length > FIELD.letters || text.split("\n", FIELD.lines + 1).length > FIELD.lines;
}

export class Pasting {
  text = "";
  /** Once it has been read, one of these two is set. */
  shown?: Page;
  refusal?: Refusal;
  /** While a long text is being read, how far that has got. */
  progress?: number;
  readonly #reader = new Reader((share) => this.#advance(share));
  readonly #onChange: () => void;
  #reading?: Promise<void>;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Fetches the reader ahead of the first paste. */
  prepare(): void {
    this.#reader.start();
  }

  #advance(share: number): void {
    if (this.progress === undefined || share - this.progress < 0.02) return;
    this.progress = share;
    this.#onChange();
  }

  /** A text takes the place of the last, even while that is being read. */
  take(text: string): void {
    if (text === this.text && !this.refusal) return;
    if (this.progress !== undefined) this.#reader.stop();
    this.text = text;
    this.progress = isLong(text) ? 0 : undefined;
    if (this.progress === 0) [this.shown, this.refusal] = [undefined, undefined];
    const reading = (this.#reading = this.#read(text).then((outcome) => {
      if (reading !== this.#reading) return;
      [this.shown, this.refusal] = outcome instanceof Refusal ? [undefined, outcome] : [outcome, undefined];
      this.progress = undefined;
      this.#onChange();
    }));
    if (this.progress === 0) this.#onChange();
  }

  async #read(text: string): Promise<Page | Refusal | undefined> {
    if (!text) return undefined;
    if (text.length > IMPORT_LIMITS.bytes) return new Refusal("Import.tooLarge", { detail: "" });
    try {
      const names = attributes().map(({ label }) => label);
      const [, page] = await Promise.all([this.#reader.call("read", text, names), this.#reader.call("page", 0, 0)]);
      return page;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  stop(): void {
    this.#reader.stop();
  }

  /** Shows other pages, or the same ones afresh. */
  async turnTo(page = this.shown?.page ?? 0, problemPage = this.shown?.problemPage ?? 0): Promise<void> {
    const reading = this.#reading;
    const shown = await this.#reader.call("page", page, problemPage);
    if (reading === this.#reading && this.shown) this.shown = shown;
    this.#onChange();
  }

  async correct(index: number, correction: Correction): Promise<void> {
    const unread = await this.#reader.call("correct", index, correction);
    if (unread.length > 0) throw new Refusal("Import.correction", { texts: list(unread) });
    await this.turnTo();
  }

  async roll(index: number, count: number): Promise<void> {
    await this.#reader.call("roll", index, count);
    await this.turnTo();
  }

  /** How many actors it makes, once it has been read. */
  async count(): Promise<number> {
    const reading = this.#reading;
    await reading;
    if (reading !== this.#reading) throw new Refusal("Import.changed");
    if (!this.shown) throw this.refusal ?? new Refusal("Import.empty");
    return this.shown.count;
  }

  /** What is to be created. It is fetched a page at a time, so that the page stays alive. */
  async *made(): AsyncGenerator<Made> {
    const [reading, pages = 0] = [this.#reading, this.shown?.pages];
    for (let page = 0; page < pages; page++) {
      const made = await this.#reader.call("made", page);
      if (reading !== this.#reading) throw new Refusal("Import.changed");
      yield* made;
    }
  }
}
