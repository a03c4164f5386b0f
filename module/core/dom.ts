import { onFirstUse } from "./load.ts";

/** What a user has entered in these is not in their markup. */
export const CONTROLS = "input, select, textarea";

/** In a window that v14 has detached, `instanceof` fails: its elements belong to another document. */
export function isElement(target: EventTarget | null): target is HTMLElement {
  return !!target && "closest" in target;
}

/** The element around an event's target that matches a selector. */
export function closest<Found extends HTMLElement>({ target }: Event, selector: string): Found | null {
  return isElement(target) ? target.closest<Found>(selector) : null;
}

/**
 * Outside fields and forms, Foundry takes Tab and Space for its own key bindings, unless the focused element says
 * otherwise. Ours say so when the keyboard brought the focus there, so that a click never costs anyone their hotkeys.
 */
export function registerKeyboard(page: Document): void {
  let reached: HTMLElement | null;
  page.addEventListener("focusin", (event) => (reached = closest(event, ":is(.knack, .knack *):focus-visible")));
  page.addEventListener("keydown", (event) => {
    if (!reached || event.target !== reached || reached.matches(CONTROLS) || reached.isContentEditable) return;
    const presses = ["Enter", " "].includes(event.key);
    reached.dataset.keyboardFocus = String(presses || event.key === "Tab");
    // A link in rich text is no real button, because a sheet that cannot be edited disables those.
    if (!presses || !reached.matches("a[role=button]")) return;
    event.preventDefault();
    reached.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: event.shiftKey }));
  });
}

/** Nothing is morphed until something has been drawn. */
export const morphing = onFirstUse(() => import("./morph.ts"));
