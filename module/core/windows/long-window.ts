import { KnackWindow } from "./window.ts";

export interface LongRow {
  key: string;
  /** What the template is given, as plain data. It is worked out when the row's turn comes. */
  view(): object;
}

export interface LongView {
  /** How many cells a row has. */
  span: number;
  groups: { title?: string; rows: LongRow[] }[];
}

/** About a screenful of rows, and fewer where they are wide. */
const SLICE = { rows: 22, cells: 180 };

/**
 * A window with a long table. It draws a slice of the rows in each frame, and only those that have changed. The others
 * are given to the template as `isLater`, and it marks them `data-later`, so that they stay as they are.
 */
export abstract class LongWindow<Values extends object> extends KnackWindow<Values> {
  /** A view with rows still to draw, and the same once it is time for the next of them. */
  #unfinished?: LongView;
  #resumed?: LongView;
  /** The rows that have been looked at. */
  readonly #seen = new WeakSet<LongRow>();
  /** What each row shows, as JSON. */
  #drawn = new Map<string, string | undefined>();

  protected abstract wholeView(): LongView | Promise<LongView>;

  protected async view(): Promise<object> {
    const resumed = this.#resumed;
    this.#resumed = this.#unfinished = undefined;
    const whole = resumed ?? (await this.wholeView());
    const before = this.#drawn;
    let room = Math.min(SLICE.rows, Math.ceil(SLICE.cells / whole.span));
    this.#drawn = new Map();

    const slice = (row: LongRow, place: string) => {
      const isDue = !this.#seen.has(row);
      const view = isDue && room ? row.view() : undefined;
      const json = view ? JSON.stringify(view) : before.get(place);
      this.#drawn.set(place, json);
      if (view) this.#seen.add(row);
      else if (isDue) this.#unfinished = whole;
      if (json === before.get(place)) return { key: row.key, isLater: true };
      room--;
      return { key: row.key, ...view };
    };
    const groups = whole.groups
      .filter(({ rows }) => rows.length)
      .map(({ title, rows }) => ({ title, rows: rows.map((row) => slice(row, `${title} ${row.key}`)) }));
    return { ...whole, groups };
  }

  protected override _replaceHTML(html: string | null, content: HTMLElement): void {
    super._replaceHTML(html, content);
    // The timer lets the frame be painted first.
    if (this.#unfinished)
      content.ownerDocument.defaultView?.requestAnimationFrame(() => setTimeout(() => this.#resume()));
  }

  /** Should a drawing that was asked for meanwhile take up the old view, this one works out the new. */
  #resume(): void {
    if (!this.#unfinished || this.#resumed) return;
    this.#resumed = this.#unfinished;
    void this.render();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#resumed = this.#unfinished = undefined;
    this.#drawn.clear();
  }
}
