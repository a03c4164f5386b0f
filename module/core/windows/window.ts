import { isElement } from "../dom.ts";
import { morph } from "../morph.ts";
import { attempt, Refusal } from "../refusal.ts";
import { render } from "../templates.ts";
import { KnackApplication, type Change } from "./application.ts";
import { focusedElement, handedOver } from "./opening.ts";

/** A window whose fields are bound, by name, to its `values`. Its one template is morphed into place. */
export abstract class KnackWindow<Values extends object> extends KnackApplication(
  foundry.applications.api.ApplicationV2,
) {
  protected abstract readonly template: string;
  protected abstract values: Values;
  readonly #opener = focusedElement();

  /** What the template is given. */
  protected abstract view(): object | Promise<object>;

  protected override _renderHTML(): Promise<string | null> {
    return attempt(async () => render(this.template, await this.view()));
  }

  /** Where the view is refused, as when a compendium cannot be loaded, the window stays as it was or does not open. */
  protected override _replaceHTML(html: string | null, content: HTMLElement): void {
    const shown = content.firstElementChild;
    if (html && shown) morph(shown, html);
    else if (html) content.innerHTML = html;
    else if (!shown) void this.close({ animate: false });
  }

  protected changed({ name, value }: Change): unknown {
    return foundry.utils.setProperty(this.values, name, value);
  }

  protected override typed(name: string, value: string): void {
    foundry.utils.setProperty(this.values, name, value);
    void this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  /** A detached browser window closes with the last application in it. */
  protected override async _preClose(options: object): Promise<void> {
    await Promise.all([super._preClose(options), handedOver(this)]);
  }

  /** A keyboard user carries on from where they were, unless the focus has already moved on. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    const opener = this.#opener;
    if (isElement(opener) && opener.ownerDocument.activeElement === opener.ownerDocument.body) opener.focus();
  }
}

/** For a live preview: the result, or the reason why there is none. */
export async function preview<T extends object>(compute: () => T | Promise<T>): Promise<T | { problem: string }> {
  try {
    return await compute();
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
