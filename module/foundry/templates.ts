import morphdom from "morphdom";
import { t } from "./text.ts";

export function templatePath(name: string): string {
  return `systems/knack/templates/${name}.hbs`;
}

const PARTIALS = ["abilities", "buttons", "editor", "effects", "field", "icon-button", "odds", "portrait", "working"];

let partials: Promise<unknown> | undefined;

/** Resolves once templates can use our partials, as `knack-odds` and so on. */
export function partialsReady(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`knack-${name}`, templatePath(`parts/${name}`)]);
  return (partials ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

export function registerHelpers(): void {
  Handlebars.registerHelper("knack", (key: unknown, { hash }: Handlebars.HelperOptions) => t(String(key), hash));
}

export async function render(name: string, context: object): Promise<string> {
  await partialsReady();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** In a window that v14 has detached, `instanceof` fails: its elements belong to another document. */
export function isElement(target: EventTarget | null): target is HTMLElement {
  return !!target && "closest" in target;
}

/** What a user has entered in these is not in their markup. */
const CONTROLS = "input, select, textarea";

/** Changes what differs and no more, so that focus, scrolling, folds and half-typed text survive a redraw. */
export function morph(element: Element, fresh: string): void {
  morphdom(element, fresh, {
    getNodeKey: (node) => (isElement(node) ? node.getAttribute("data-key") : undefined),
    onBeforeElUpdated(old, next) {
      if (old.matches("[data-keep], [data-typing]")) return false;
      // An editor builds its own insides, so it is replaced whole, and never while it is in use.
      if (old.localName === "prose-mirror") {
        const isStale = !Reflect.get(old, "open") && old.dataset.html !== next.dataset.html;
        if (isStale) queueMicrotask(() => old.replaceWith(next));
        return false;
      }
      // The user unfolds things, and Foundry makes rows draggable.
      if (old.matches("details[open]")) next.toggleAttribute("open", true);
      if (old.hasAttribute("draggable")) next.draggable = old.draggable;
      return !old.isEqualNode(next) || old.matches(`${CONTROLS}, :has(${CONTROLS})`);
    },
  });
}
