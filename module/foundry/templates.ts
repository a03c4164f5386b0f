import { t } from "./text.ts";

function templatePath(name: string): string {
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
