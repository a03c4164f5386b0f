/** Everything that differs between Foundry v13 and v14. */

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

type Application = foundry.applications.api.ApplicationV2.Any;

/** The v13 typings, the only ones published, lack these members of v14. */
interface V14 {
  ChatMessage: { applyMode(data: object, mode: Mode): void };
  globals: { _del: unknown; _replace(value: unknown): unknown };
  effect: { system: { changes: Change[] } };
  application: {
    window: { windowId?: string };
    parent: V14["application"] | null;
    renderChild(child: Application, options: object): Promise<unknown>;
  };
}

export interface Change {
  key: string;
  /** v14 parses a value as JSON, so that "10" is read back as a number. */
  value: unknown;
  /** What it does: by number on v13, and by name on v14. */
  mode?: number | null;
  type?: string;
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** On v14, the same object has v14's shape. */
function inV14<Name extends keyof V14>(_name: Name, value: object): value is V14[Name] {
  return isV14() && !!value;
}

/** The visibility that the user has chosen in the chat. v14's "in character" is public for rolls. */
export function chosenMode(): Mode {
  const chosen: unknown = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  return MODES.find((mode) => chosen === mode || chosen === V13_MODES[mode]) ?? "public";
}

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** `ChatMessage.create` ignores the user's mode, so the mode is applied to the data. */
export function audienceOf(mode: Mode): Audience {
  const data: Audience = { whisper: [], blind: false };
  const messages: object = ChatMessage;
  if (inV14("ChatMessage", messages)) messages.applyMode(data, mode);
  else ChatMessage.applyRollMode(data, V13_MODES[mode]);
  return { whisper: data.whisper, blind: data.blind };
}

/** Whether a change adds to what it aims at, rather than multiplying or replacing it. */
export function isAddition(change: Change): boolean {
  return isV14() ? change.type === "add" : change.mode === CONST.ACTIVE_EFFECT_MODES.ADD;
}

export function changesOf(effect: ActiveEffect): readonly Change[] {
  const document: object = effect;
  return inV14("effect", document) ? document.system.changes : effect.changes;
}

/** The data of an effect with one change. Foundry applies an `add`, and leaves a `custom` change for us to read. */
export function changeData(key: string, type: "add" | "custom", value: string): object {
  if (isV14()) return { system: { changes: [{ key, type, value }] } };
  return { changes: [{ key, value, mode: CONST.ACTIVE_EFFECT_MODES[type === "add" ? "ADD" : "CUSTOM"] }] };
}

/** The change that deletes the key at the end of a dotted path. */
export function deletion(path: string): object {
  const globals: object = globalThis;
  return inV14("globals", globals) ? { [path]: globals._del } : { [path.replace(/[^.]+$/, "-=$&")]: null };
}

/** The change that replaces the object at the end of a dotted path, where a plain one would be merged into it. */
export function replacement(path: string, value: unknown): object {
  const globals: object = globalThis;
  return inV14("globals", globals) ? { [path]: globals._replace(value) } : { [path.replace(/[^.]+$/, "==$&")]: value };
}

/** v14's chat input sends HTML where v13's sends text. */
export function typedText(message: string): string {
  const isHTML = isV14() && message.startsWith("<");
  return (isHTML ? new DOMParser().parseFromString(message, "text/html").body.textContent : message).trim();
}

/** An item's effects stay on the item, as they always do in v14. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** The effects of an actor that a token's icons are drawn from. */
export function effectsDrawn(): "temporary" | "applied" {
  return isV14() ? "applied" : "temporary";
}

/** v14 draws the icon of an effect that has no duration only when told to. v13 does so for any status. */
export function alwaysShown(): object {
  return isV14() ? { showIcon: foundry.utils.getProperty(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") } : {};
}

/** Calls back with the page's document, and with that of each window that v14 detaches. */
export function forEachDocument(callback: (document: Document) => void): void {
  callback(document);
  if (isV14()) Hooks.on("openDetachedWindow", (_, detached) => callback(detached.document));
}

/** Shows an application in the same browser window as `opener`, which v14 may have detached. */
export function renderBeside(app: Application, opener: object | undefined): Promise<unknown> {
  const options = { force: true };
  if (!opener || !inV14("application", opener) || !opener.window.windowId) return app.render(options);
  let root = opener;
  while (root.parent) root = root.parent;
  // A child closes with its parent. So only a sheet has children: a dialog may close as it opens the next.
  if (!Object.is(root, app) && root instanceof foundry.applications.api.DocumentSheetV2)
    return root.renderChild(app, options);
  const where: object = { window: { windowId: opener.window.windowId } };
  return app.render({ ...options, ...where });
}
