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

/** Changes what differs and no more, so that focus, scrolling, folds and half-typed text survive a redraw. */
export function morph(element: Element, fresh: Element | string): void {
  morphdom(element, fresh, {
    getNodeKey: (node) => (node instanceof HTMLElement ? node.dataset.key : undefined),
    onBeforeElUpdated(old, next) {
      if (old instanceof HTMLDetailsElement) next.toggleAttribute("open", old.open);
      // An editor builds its own insides, so it is replaced whole, and never while it is in use.
      if (old.localName === "prose-mirror") {
        if (!Reflect.get(old, "open") && old.dataset.html !== next.dataset.html)
          queueMicrotask(() => old.replaceWith(next));
        return false;
      }
      if ("keep" in old.dataset) return false;
      if ((old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement) && "typing" in old.dataset)
        return false;
      return true;
    },
  });
}
