import { addressOf } from "../abilities/ability.ts";
import { isCharacter } from "../documents/actors.ts";
import { modelOf } from "../documents/item-model.ts";
import { closest } from "../dom.ts";
import { features, gathered } from "../features.ts";
import { loaded, onFirstUse } from "../load.ts";
import { attempt, requireGM } from "../refusal.ts";
import { faceOf, nameOn, requireOwner } from "../secrecy.ts";
import { setting } from "../settings.ts";
import { templatePath } from "../templates.ts";
import type { Actions, Change } from "../windows/application.ts";
import type { Dragged } from "./hotbar.ts";
import { logOf } from "./log.ts";
import { abilityAt, hasPage, sheetParts } from "./pages.ts";
import type { Page } from "./seams.ts";
import { KnackSheet, openSheet } from "./sheet.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const part = (name: string, scrollable: string[] = []) => ({
  template: templatePath(`core/sheets/${name}`),
  scrollable,
});

const insides = onFirstUse(() => import("./actor-parts.ts"));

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
    deleteItem: ({ key = "" }) => this.askToDelete(this.actor.items.get(key)),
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
    return this.#isLimited ? nameOn(faceOf(this.actor)) : super.title;
  }

  async #roll(id = "", dialog: boolean): Promise<void> {
    await (await insides()).rollRow(this.actor, id, dialog);
  }

  protected context() {
    const isLimited = this.#isLimited;
    if (isLimited) this.tabGroups.pages = "notes";
    else if (!hasPage(this.tabGroups.pages ?? "")) this.tabGroups.pages = "skills";
    return { isLimited, isCompact: !isCharacter(this.actor), isGM: game.user.isGM };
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
      const { editorOf } = await insides();
      return { editors: await Promise.all(fields.map((field) => editorOf(actor, field))) };
    }
    // A page is filled when it is turned to. Only the editors stay, so that turning the page loses no unsaved text.
    if (this.tabGroups.pages !== id) return undefined;
    const own = sheetParts()
      .flatMap(({ pages = [] }) => pages)
      .find((page) => page.id === id);
    if (own) return this.#open(await attempt(() => loaded(own.load())));
    const { effectRows, logRows, sectionsOf } = await insides();
    if (id !== "skills") return { rows: id === "log" ? logRows(actor) : effectRows(actor) };
    return { sections: sectionsOf(actor, this.#search, isEditable && (this.isEditing || isCharacter(actor))) };
  }

  protected override async _preparePartContext(id: string, shared: never, options: object) {
    const context = await super._preparePartContext(id, shared, options);
    const { actor, isEditable } = this;
    const { headerOf, toolbarOf } = await insides();
    if (id === "header" && this.#isLimited) return { ...context, img: faceOf(actor).img, shownName: this.title };
    if (id === "header") return { ...context, ...headerOf(actor) };
    if (id === "toolbar") {
      const pages = Object.values(this._prepareTabs("pages")).filter(({ id }) => hasPage(id));
      return { ...context, ...(!this.#isLimited && { pages, search: this.#search, ...toolbarOf(actor, isEditable) }) };
    }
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
    return save ? save(actor, String(value), change) : (await insides()).saveField(actor, change);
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
    const [ability, item] = [row.call ? undefined : abilityAt(this.actor, key), this.actor.items.get(key)];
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

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const model = modelOf(item);
    const place = { page: this.tabGroups.pages ?? "", key: closest(event, "[data-key]")?.dataset.key };
    const take = async () => model && (await insides()).takeDrop(this.actor, model, place, this.isEditable);
    return (await attempt(take)) ?? null;
  }
}

export class NPCSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { ...CharacterSheet.DEFAULT_OPTIONS, position: { width: 660, height: 640 } };
}
