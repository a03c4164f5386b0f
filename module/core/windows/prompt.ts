import type { Field } from "./fields.ts";
import { KnackWindow } from "./window.ts";

interface Form {
  text?: string;
  fields: Field[];
  button: string;
}

export interface Question<Values> {
  title: string;
  values: Values;
  /** The form, for the values so far. */
  form(values: Values): Form | Promise<Form>;
  /** If this is refused, the window stays open with everything in it. */
  submit(values: Values): unknown;
  closed?(): void;
}

class Prompt<Values extends object> extends KnackWindow<Values> {
  static override DEFAULT_OPTIONS = { position: { width: 400 } };

  protected readonly template = "core/windows/prompt";
  protected values: Values;
  readonly #question: Question<Values>;

  constructor(question: Question<Values>) {
    super();
    this.#question = question;
    this.values = question.values;
  }

  override get title(): string {
    return this.#question.title;
  }

  protected view() {
    return this.#question.form(this.values);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#question.closed?.();
  }

  protected override async submitted(): Promise<void> {
    await this.#question.submit(this.values);
    await this.close({ animate: false });
  }
}

/** Opens a small form with one button. */
export function ask<Values extends object>(question: Question<Values>): void {
  new Prompt(question).open();
}
