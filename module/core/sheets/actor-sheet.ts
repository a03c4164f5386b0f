import { LIMITS } from "../../rules/limits.ts";
import { addressOf } from "../abilities/ability.ts";
import { isCharacter } from "../documents/actors.ts";
import { modelOf, type ItemModel } from "../documents/item-model.ts";
import { update } from "../documents/writes.ts";
import { closest } from "../dom.ts";
import { features, featuresInPlay, gathered, type Feature } from "../features.ts";
import { poolNames, poolOf } from "../ledger/pools.ts";
import { loaded } from "../load.ts";
import { attempt, requireGM } from "../refusal.ts";
import { start } from "../rolls/starting.ts";
import { faceOf, requireOwner } from "../secrecy.ts";
import { setting } from "../settings.ts";
import { templatePath } from "../templates.ts";
import { t } from "../text.ts";
import type { Actions, Change } from "../windows/application.ts";
import { effectRows } from "./effect-rows.ts";
import type { Dragged } from "./hotbar.ts";
import { readField } from "./item-form.ts";
import { hasLog, logOf } from "./log.ts";
import type { DropPlace, Page, SheetParts } from "./seams.ts";
import { scoresOf, sectionsOf } from "./sections.ts";
import { askToDelete, editorOf, KnackSheet, openSheet, storedValue } from "./sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const part = (name: string, scrollable: string[] = []) => ({
  template: templatePath(`core/sheets/${name}`),
  scrollable,
});

function sheetParts(): SheetParts[] {
  return featuresInPlay().flatMap(({ sheet }) => sheet ?? []);
}

/** A feature's page is hidden along with its rule set. */
function hasPage(id = ""): boolean {
  const isOwn = ({ sheet }: Feature) => sheet?.pages?.some((page) => page.id === id);
  return id === "log" ? hasLog() : !features().some(isOwn) || featuresInPlay().some(isOwn);
}

export class CharacterSheet extends KnackSheet(HandlebarsApplicationMixin(ActorSheetV2)) {
  static override DEFAULT_OPTIONS = { classes: ["actor"], position: { width: 760, height: 760 } };

  static override PARTS: Record<string, ReturnType<typeof part>> = {
    header: part("actor-header"),
    toolbar: part("actor-toolbar"),
    skills: part("actor-skills", [""]),
    effects: part("actor-effects", [""]),
    log: part("actor-log", [""]),
    notes: part("actor-notes", [""]),
  };

  static override TABS = {
    pages: {
      tabs: [
        { id: "skills", icon: "dice" },
        { id: "effects", icon: "wand-sparkles" },
        { id: "log", icon: "scroll" },
        { id: "notes", icon: "feather" },
      ],
      initial: "skills",
      labelPrefix: "KNACK.Sheet.tab",
    },
  };

  /** Call once, when all features have been added. */
  static addPages(): void {
    for (const { id, icon, template } of features()
      .flatMap(({ sheet }) => sheet?.pages ?? [])
      .reverse()) {
      CharacterSheet.PARTS[id] = { template: templatePath(template), scrollable: [""] };
      CharacterSheet.TABS.pages.tabs.splice(1, 0, { id, icon });
    }
  }

  #search = "";
  readonly #fields = gathered(({ sheet }) => sheet?.fields);

  protected override actions: Actions = {
    ...this.sharedActions(),
    ...this.#bound(gathered(({ sheet }) => sheet?.actions)),
    roll: ({ key }, { shiftKey }) => this.#roll(key, shiftKey !== setting("clickOpensDialog")),
    options: ({ key }) => this.#roll(key, true),
    editItem: ({ key = "" }) => openSheet(this.actor.items.get(key)),
    deleteItem: ({ key = "" }) => askToDelete(this.actor.items.get(key)),
    undo: ({ key }) => {
      requireGM();
      return logOf(this.actor)
        .find((line) => line.key === key && !line.undone)
        ?.undo();
    },
  };

  /** The user sees only the portrait and the description, and those as the token shows the actor. */
  get #isLimited(): boolean {
    return !this.actor.testUserPermission(game.user, "OBSERVER");
  }

  override get title(): string {
    return this.#isLimited ? faceOf(this.actor).name : super.title;
  }

  #ability(id: string | undefined) {
    return this.actor.system.playable.find((ability) => ability.id === id);
  }

  async #roll(id = "", dialog: boolean): Promise<void> {
    const { actor } = this;
    requireOwner(actor);
    const [ability, item] = [this.#ability(id), actor.items.get(id)];
    const [used] = !ability && item ? sheetParts().flatMap(({ intentOf }) => intentOf?.(actor, item) ?? []) : [];
    const intent = ability ? { actor, ability } : await used;
    if (!intent) return;
    const started = attempt(() => start(intent, dialog));
    // An open dialog must not hold up further clicks on its row.
    if (!dialog) await started;
  }

  protected context() {
    const isLimited = this.#isLimited;
    if (isLimited) this.tabGroups.pages = "notes";
    else if (!hasPage(this.tabGroups.pages ?? "")) this.tabGroups.pages = "skills";
    return { isLimited, isCompact: !isCharacter(this.actor), isGM: game.user.isGM };
  }

  #header() {
    const { actor } = this;
    if (this.#isLimited) return faceOf(actor);
    const details = sheetParts().flatMap((parts) => parts.details?.(actor) ?? []);
    return {
      name: actor.name,
      img: actor.img,
      details,
      background: details.flatMap(({ value }) => value || []).join(" · "),
      limit: LIMITS.score,
      pools: poolNames(featuresInPlay()).map((name) => ({
        ...poolOf(actor, name),
        name: `system.${name}.value`,
        label: t(`Pool.${name}.label`),
      })),
      vitals: sheetParts().flatMap(({ vitals }) => vitals?.(actor) ?? []),
      scores: scoresOf(actor),
    };
  }

  #toolbar() {
    const { actor, isEditable } = this;
    return {
      pages: Object.values(this._prepareTabs("pages")).filter(({ id }) => hasPage(id)),
      search: this.#search,
      tools: sheetParts().flatMap(({ toolbar = [] }) => toolbar),
      unreadable: actor.items.invalidDocumentIds.size,
      callouts: isEditable ? sheetParts().flatMap(({ callout }) => callout?.(actor) ?? []) : [],
    };
  }

  #bound(actions: Page["actions"] = {}): Actions {
    const bound = Object.entries(actions).map(([name, action]) => [
      name,
      (data: DOMStringMap, event: MouseEvent) => action(this.actor, data, event),
    ]);
    return Object.fromEntries(bound);
  }

  #open(page: Page | null): object | undefined {
    Object.assign(this.actions, this.#bound(page?.actions));
    Object.assign(this.#fields, page?.fields);
    return page?.context(this.actor);
  }

  async #page(id: string) {
    const { actor, isEditable } = this;
    if (id === "notes") {
      const fields = this.#isLimited ? (["description"] as const) : (["description", "notes"] as const);
      return { editors: await Promise.all(fields.map((field) => editorOf(actor, field))) };
    }
    // A page is filled when it is turned to. Only the editors stay, so that turning the page loses no unsaved text.
    if (this.tabGroups.pages !== id) return undefined;
    const own = sheetParts()
      .flatMap(({ pages = [] }) => pages)
      .find((page) => page.id === id);
    if (own) return this.#open(await attempt(() => loaded(own.load())));
    if (id === "effects") return { rows: effectRows(actor) };
    if (id === "skills")
      return { sections: sectionsOf(actor, this.#search, isEditable && (this.isEditing || isCharacter(actor))) };
    const dateOf = (time?: number) => (time ? new Date(time).toLocaleDateString(game.i18n.lang) : "");
    return { rows: logOf(actor).map((line) => ({ ...line, date: dateOf(line.time) })) };
  }

  protected override async _preparePartContext(id: string, shared: never, options: object) {
    const context = await super._preparePartContext(id, shared, options);
    if (id === "header") return { ...context, ...this.#header() };
    if (id === "toolbar") return { ...context, ...(!this.#isLimited && this.#toolbar()) };
    return { ...context, tab: this._prepareTabs("pages")[id], page: await this.#page(id) };
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    void this.render();
  }

  protected override typed(name: string, value: string): void {
    if (name !== "search") return;
    [this.#search, this.tabGroups.pages] = [value, "skills"];
    void this.render();
  }

  protected async changed(change: Change): Promise<unknown> {
    const { actor } = this;
    const { name, value } = change;
    if (name === "search") return undefined;
    requireOwner(actor);
    const save = this.#fields[name.split(".")[0] ?? ""];
    if (save) return save(actor, String(value), change);
    const [, id, path = ""] = /^items\.(\w+)\.(.+)/.exec(name) ?? [];
    if (!id) return update(actor, { [name]: storedValue(change) });
    const item = actor.items.get(id);
    return item && update(item, { [path]: readField(item, { ...change, name: path }) });
  }

  /** An observer may still search and turn the pages. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const control of this.element.querySelectorAll("[data-always]")) control.removeAttribute("disabled");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("contextmenu", (event) => {
      const button = closest(event, "[data-action=roll]");
      if (!button) return;
      event.preventDefault();
      void attempt(() => this.#roll(closest(event, "[data-key]")?.dataset.key, !setting("clickOpensDialog")));
    });
  }

  /** A standard skill is no document, so every row also says what a hotbar macro would roll. */
  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { key = "", ...row } = closest(event, "[data-key]")?.dataset ?? {};
    const [ability, item] = [row.call ? undefined : this.#ability(key), this.actor.items.get(key)];
    const model = modelOf(item);
    const { reference = key, label = "" } = ability ?? model ?? row;
    const isShared = this.actor.system.abilities.some((other) => other !== ability && other.reference === reference);
    const knack: Dragged = {
      actor: this.actor.uuid,
      reference: ability && isShared ? addressOf(ability) : reference,
      label,
      img: item?.img,
      call: model?.call ?? row.call ?? "roll",
    };
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "KnackAbility", ...item?.toDragData(), knack }));
  }

  /** Anyone who can see a sheet can give its actor something. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  #dropped(model: ItemModel, place: DropPlace): Promise<Item | undefined> | undefined {
    const { actor } = this;
    let taken: Promise<Item | undefined> | undefined;
    for (const { dropFirst } of sheetParts()) taken ??= dropFirst?.(actor, model, place);
    if (!this.isEditable || model.parent.parent === actor) return taken;
    for (const { drop } of sheetParts()) taken ??= drop?.(actor, model);
    return taken;
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const model = modelOf(item);
    const place = { page: this.tabGroups.pages ?? "", key: closest(event, "[data-key]")?.dataset.key };
    return (model && (await attempt(() => this.#dropped(model, place)))) ?? null;
  }
}

export class NPCSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { ...CharacterSheet.DEFAULT_OPTIONS, position: { width: 660, height: 640 } };
}
