import { percentage, t } from "./text.ts";

export function templatePath(name: string): string {
  return `systems/knack/templates/${name}.hbs`;
}

export function assetPath(name: string): string {
  return `systems/knack/assets/${name}.svg`;
}

const PARTIALS = [
  "abilities",
  "button",
  "buttons",
  "card-head",
  "editor",
  "effects",
  "field",
  "follow-ups",
  "form-group",
  "icon-button",
  "odds",
  "portrait",
  "seat",
  "working",
];

const atHand = new Map<string, Handlebars.TemplateDelegate>();
let loading: Promise<unknown> | undefined;

/** Loads our partials, as `knack-odds` and so on, and the templates that `renderNow` is to have at hand. */
export function registerTemplates(needed: readonly string[], partials: Record<string, string>): void {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  Handlebars.registerHelper("knack", (key: unknown, { hash }: Handlebars.HelperOptions) => t(String(key), hash));
  Handlebars.registerHelper("knack-percentage", percentage);
  const parts = [...PARTIALS.map((name) => [name, `core/parts/${name}`] as const), ...Object.entries(partials)];
  loading = Promise.all([
    loadTemplates(Object.fromEntries(parts.map(([name, path]) => [`knack-${name}`, templatePath(path)]))),
    ...[...new Set(needed)].map(async (name) => atHand.set(name, await getTemplate(templatePath(name)))),
  ]);
}

export async function templatesReady(): Promise<void> {
  await loading;
}

export async function render(name: string, context: object): Promise<string> {
  await loading;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** For cards, which Foundry's export of the chat log asks for without waiting. */
export function renderNow(name: string, context: object): string {
  const template = atHand.get(name);
  if (!template) throw new Error(`The template "${name}" has not been loaded.`);
  return template(context);
}
