import { closest } from "../dom.ts";
import { attempt, exclusively } from "../refusal.ts";
import { openWindow } from "./opening.ts";

type ApplicationV2 = foundry.applications.api.ApplicationV2;

type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** What each `data-action` does. `data` holds the `data-*` of the button and of the row that it is in. */
export type Actions = Record<string, (data: DOMStringMap, event: MouseEvent) => unknown>;

export interface Change {
  name: string;
  value: string | boolean;
  control: Control;
}

function changeIn(control: Control): Change {
  const value = control.type === "checkbox" ? control.matches(":checked") : control.value;
  return { name: control.getAttribute("name") ?? "", value, control };
}

function controlAt(event: Event): Control | undefined {
  const control = closest<Control>(event, "[name]");
  return control && control === event.target ? control : undefined;
}

/**
 * What our sheets and windows share: handlers whose refusals are shown to the user. Only the field that changed is
 * ever saved, so one user's edit cannot undo another's.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript accepts no other signature for a mixin.
export function KnackApplication<Base extends abstract new (...args: any[]) => ApplicationV2>(base: Base) {
  // Foundry names render hooks after each class. `renderApplication` and `renderActorSheet` belong to its old windows.
  abstract class KnackBase extends base {
    static DEFAULT_OPTIONS: object = { classes: ["knack"], tag: "form" };

    protected actions: Actions = {};
    /** Changes take turns, so that each sees what the last one saved. */
    #saving: Promise<unknown> = Promise.resolve();
    readonly #latest = new WeakMap<Control, Change>();

    /** A field has been changed. */
    protected abstract changed(change: Change): unknown;

    /** A key has been pressed in a field. */
    protected typed?(name: string, value: string): void;

    /** Enter has been pressed, or the main button. */
    protected submitted?(): unknown;

    /** Where a window with its id is open already, that one is shown, with all that is in it. */
    open(): void {
      openWindow(foundry.applications.instances.get(this.id) ?? this);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("input", (event) => {
        const control = controlAt(event);
        if (!control?.matches("textarea, [type=text], [type=number], [type=search]")) return;
        control.dataset.typing = "";
        if ("typed" in this) this.typed?.(control.name, control.value);
      });
      this.element.addEventListener("focusout", (event) => delete controlAt(event)?.dataset.typing);
    }

    /** Runs what a user asked for once, however often they click. */
    protected run(key: string, action: () => unknown): void {
      void exclusively(`${this.id} ${key}`, () => attempt(action));
    }

    protected inTurn<T>(save: () => T | Promise<T>): Promise<T> {
      const saved = this.#saving.then(save, save);
      this.#saving = saved;
      return saved;
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      const data = { ...target.closest<HTMLElement>("[data-key]")?.dataset, ...target.dataset };
      const action = this.actions[data.action ?? ""];
      // The second click of a double click is no second wish.
      if (action && event.button === 0 && event.detail < 2) this.run(JSON.stringify(data), () => action(data, event));
    }

    /** Until it is saved, a control keeps what the user put in it, whatever is drawn meanwhile. */
    protected async save(control: Control): Promise<void> {
      const change = changeIn(control);
      this.#latest.set(control, change);
      delete control.dataset.typing;
      control.dataset.saving = "";
      await this.inTurn(() => attempt(() => this.changed(change)));
      if (this.#latest.get(control) !== change) return;
      delete control.dataset.saving;
      // Drawing again puts a refused or corrected value right.
      void this.render();
    }

    protected override _onChangeForm(config: FormConfiguration, event: Event): void {
      const control = controlAt(event);
      // Revealing a secret in rich text is a change too, and Foundry's to save.
      if (control) void this.save(control);
      else super._onChangeForm(config, event);
    }

    protected override async _onSubmitForm(_: unknown, event: Event): Promise<void> {
      event.preventDefault();
      this.run("submit", () => this.inTurn(() => this.submitted?.()));
    }
  }
  return KnackBase;
}
