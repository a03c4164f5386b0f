/** What the Actor sheets and the Item sheets share. */

import { closest, morphing } from "../dom.ts";
import { effectsOn } from "../documents/effect.ts";
import { shownName } from "../documents/shipped.ts";
import { update } from "../documents/writes.ts";
import { loaded } from "../load.ts";
import type { morph } from "../morph.ts";
import { afterCards } from "../pacing.ts";
import { templatesReady } from "../templates.ts";
import { KnackApplication, type Actions, type Control } from "../windows/application.ts";
import { openWindow } from "../windows/opening.ts";

export function openSheet(document: { sheet: unknown } | undefined): void {
  if (document?.sheet instanceof foundry.applications.api.ApplicationV2) openWindow(document.sheet);
}

function openEditors(within: HTMLElement): Control[] {
  return [...within.querySelectorAll<Control>("prose-mirror")].filter((editor) => Reflect.get(editor, "open"));
}

type Sheet = foundry.applications.api.ApplicationV2 & { document: Actor | Item; isEditable: boolean };

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript accepts no other signature for a mixin.
export function KnackSheet<Base extends abstract new (...args: any[]) => Sheet>(base: Base) {
  abstract class KnackDocumentSheet extends KnackApplication(base) {
    static override DEFAULT_OPTIONS: object = {
      window: { resizable: true, contentClasses: ["kn-body"] },
      form: { submitOnChange: true },
    };

    protected isEditing = false;
    #morph?: typeof morph;

    override get title(): string {
      return super.title.replace(this.document.name, () => shownName(this.document));
    }

    protected sharedActions(): Actions {
      return {
        mode: () => {
          this.isEditing = !this.isEditing;
          return this.render();
        },
        // Core opens its picker for a click on the image itself, which a keyboard cannot reach.
        portrait: (_, event) => closest(event, "button")?.querySelector("img")?.click(),
        addEffect: async () => (await loaded(import("./effect-maker.ts"))).makeEffect(this.document),
        editEffect: ({ key }) => openSheet(this.#effect(key)),
        deleteEffect: ({ key }) => this.askToDelete(this.#effect(key)),
        toggleEffect: ({ key }) => {
          const effect = this.#effect(key);
          return effect && update(effect, { disabled: !effect.disabled });
        },
      };
    }

    protected async askToDelete(document: Item | ActiveEffect | undefined): Promise<void> {
      (await loaded(import("./editing.ts"))).askToDelete(document);
    }

    #effect(key: string | undefined): ActiveEffect | undefined {
      return effectsOn(this.document).find(({ uuid }) => uuid === key);
    }

    /** What every part's template is given, beside Foundry's own context. */
    protected abstract context(): object | Promise<object>;

    protected override async _prepareContext(options: { isFirstRender: boolean }) {
      await afterCards();
      const own = { editing: this.isEditable && this.isEditing, ...(await this.context()) };
      return Object.assign(await super._prepareContext(options), own);
    }

    protected override async _preRender(context: object, options: object): Promise<void> {
      const [chunk] = await Promise.all([morphing(), super._preRender(context, options), templatesReady()]);
      this.#morph = chunk.morph;
    }

    /**
     * Foundry replaces each part whole, which would lose what is being typed and a click that is under way, and has
     * the page laid out anew to keep each part's scrolling. So a part that is there is brought up to date in place.
     */
    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const missing: Record<string, HTMLElement> = {};
      for (const [id, fresh] of Object.entries(parts)) {
        const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (old) this.#morph?.(old, fresh);
        else missing[id] = fresh;
      }
      super._replaceHTML(missing, content, options);
    }

    /** Closing a sheet keeps what was being typed in it. */
    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      const typing = this.element.querySelectorAll<Control>("[data-typing]");
      // An editor that was only opened must not put back the text that someone else has since changed.
      const edited = openEditors(this.element).filter(({ value, dataset }) => value !== dataset.stored);
      const isThere = this.document.pack || fromUuidSync(this.document.uuid, { strict: false });
      if (isThere) for (const control of [...edited, ...typing]) void this.save(control);
    }

    /** Core saves a new portrait by submitting the form, and nothing else is saved that way. */
    protected override async submitted(): Promise<void> {
      const shown = this.element.querySelector("img[data-edit]")?.getAttribute("src");
      if (shown && shown !== this.document.img) await update(this.document, { img: shown });
    }
  }
  return KnackDocumentSheet;
}
