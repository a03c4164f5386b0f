import { closest } from "../../core/dom.ts";
import { notify, Refusal } from "../../core/refusal.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { t, typeLabel } from "../../core/text.ts";
import type { Actions, Change } from "../../core/windows/application.ts";
import { numberIn, select } from "../../core/windows/fields.ts";
import { KnackWindow } from "../../core/windows/window.ts";
import { LARGEST_BAND } from "../../import/band.ts";
import type { Correction } from "../../import/correct.ts";
import { IMPORT_LIMITS } from "../../import/errors.ts";
import type { Page } from "../../import/session.ts";
import { loadCompendia, type Compendia } from "./compendia.ts";
import { actorData, exportedData } from "./converting.ts";
import { countLeftovers, Creation, keepLeftovers, removeLeftovers } from "./creation.ts";
import { isLong, Pasting } from "./pasting.ts";
import { previewOf } from "./preview.ts";

function actorTypes() {
  return ["npc", "character"].map((value) => ({ value, label: typeLabel("Actor", value) }));
}

function pager(action: string, page: number, pages: number) {
  const label = t("Import.page", { page: page + 1, pages });
  return pages > 1 && { action, label, previous: page - 1, next: page + 1, isFirst: !page, isLast: page + 1 === pages };
}

export class ImportWindow extends KnackWindow<{ type: string }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 860, height: 720 },
    window: { title: "KNACK.Import.title", icon: "fa-solid fa-file-import", resizable: true },
  };

  protected readonly template = "importer/import";
  protected values = { type: "npc" };
  readonly #pasting = new Pasting(() => void this.render());
  /** The cell that is being typed over, and why what was typed there was refused. */
  #editing?: { id: string; refusal?: Refusal };
  /** The cell that the focus goes to after the next drawing. */
  #focus?: string;
  #creation?: Creation;
  /** What is created is made with the same compendia as what was shown. */
  #previewedWith?: Compendia;

  protected override actions: Actions = {
    edit: ({ key = "" }) => this.#edit(key),
    suggest: ({ cell = "", text = "" }) => this.inTurn(() => this.#correct(cell, text)),
    reroll: ({ index, count }) => this.inTurn(() => this.#pasting.roll(Number(index), Number(count))),
    turnPage: ({ page }) => this.#pasting.turnTo(Number(page)),
    turnProblems: ({ page }) => this.#pasting.turnTo(undefined, Number(page)),
    clear: () => this.#take(""),
    cancel: () => this.#creation?.cancel(),
    keep: () => this.inTurn(keepLeftovers).finally(() => void this.render()),
    remove: () => this.inTurn(removeLeftovers).finally(() => void this.render()),
  };

  /** A long text stays out of the field, which would hold the page while it was laid out. */
  #take(text: string): void {
    const area = this.element.querySelector("textarea");
    const shown = isLong(text) ? "" : text;
    if (area && area.value !== shown) area.value = shown;
    if (text !== this.#pasting.text) this.#editing = undefined;
    this.#pasting.take(text);
  }

  /** Takes a long text that is pasted or dropped, before it reaches the field. */
  #divert(event: Event, text?: string | null): void {
    const area = closest<HTMLTextAreaElement>(event, "textarea");
    if (!area || !text || !isLong(text)) return;
    event.preventDefault();
    this.#take(area.value.slice(0, area.selectionStart) + text + area.value.slice(area.selectionEnd));
  }

  #edit(id: string | undefined): void {
    this.#focus = id ?? this.#editing?.id;
    this.#editing = id ? { id } : undefined;
    void this.render();
  }

  async #correct(id: string, text: string): Promise<void> {
    const [index, group, ...key] = id.split(" ");
    const editing = this.#editing?.id === id ? this.#editing : undefined;
    try {
      await this.#pasting.correct(Number(index), { group: group as Correction["group"], key: key.join(" "), text });
      if (editing && this.#editing === editing) this.#edit(undefined);
    } catch (error) {
      if (editing && error instanceof Refusal) editing.refusal = error;
      throw error;
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("paste", (event) => this.#divert(event, event.clipboardData?.getData("text/plain")));
    this.element.addEventListener("beforeinput", (event) => this.#divert(event, event.data));
    // In the preview, Enter settles a field and Escape leaves it. Neither is meant for the window.
    this.element.addEventListener("keydown", (event) => {
      const field = closest<HTMLInputElement>(event, ".kn-creature input");
      if (!field || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      const isKept = event.key === "Enter" && field.value !== field.defaultValue;
      if (!isKept) field.value = field.defaultValue;
      field.blur();
      if (field.name !== "cell") field.focus();
      else if (!isKept) this.#edit(undefined);
    });
  }

  protected override typed(name: string, text: string): void {
    if (name === "text") this.#take(text);
  }

  protected override async changed(change: Change): Promise<void> {
    const { name, value, control } = change;
    const { cell = "", index } = control.dataset;
    const [file] = "files" in control ? (control.files ?? []) : [];
    if (file && file.size > IMPORT_LIMITS.bytes) throw new Refusal("Import.tooLarge", { detail: "" });
    if (file) this.#take(await foundry.utils.readTextFromFile(file));
    // The field is empty while a long text is held.
    else if (name === "text" && value) this.#take(String(value));
    else if (name === "cell") await this.#correct(cell, String(value));
    else if (name === "band") await this.#pasting.roll(Number(index), value ? numberIn(control, 0, LARGEST_BAND) : 0);
    else if (name === "type") super.changed(change);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#pasting.prepare();
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const { activeElement, body } = this.element.ownerDocument;
    // Cancel takes the place of Create, and so takes its focus.
    if (activeElement === body) this.element.querySelector<HTMLElement>("[data-action=cancel]")?.focus();
    const id = this.#focus;
    const cell = [...this.element.querySelectorAll<HTMLElement>(".kn-cell")].find(({ dataset }) => dataset.key === id);
    const control = cell?.querySelector<HTMLElement>(this.#editing ? "input" : "button");
    if (!control) return;
    this.#focus = undefined;
    if (this.#editing || activeElement === body) control.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    // A creation needs the reader until it has stopped.
    if (this.#creation) this.#creation.cancel();
    else this.#pasting.stop();
  }

  async #pageView(shown: Page) {
    const compendia = (this.#previewedWith = await loadCompendia());
    return {
      found: t("Import.found", { count: shown.count }),
      creatures: shown.creatures.map((creature) => previewOf(creature, compendia)),
      creaturePager: pager("turnPage", shown.page, shown.pages),
      problemCount: shown.problemCount,
      problems: shown.problems.map(({ text, line }) => ({ text, line: t("Import.line", { line }) })),
      problemPager: pager("turnProblems", shown.problemPage, shown.problemPages),
    };
  }

  protected async view() {
    const { text, shown, refusal, progress } = this.#pasting;
    // The compendia are fetched while the GM finds something to paste.
    const [page] = await Promise.all([shown && this.#pageView(shown), !shown && loadCompendia()]);
    const [creation, leftovers] = [this.#creation, countLeftovers()];
    const size = new Intl.NumberFormat(game.i18n.lang).format(text.length);
    return {
      ...page,
      problem: refusal?.message,
      editing: this.#editing?.id,
      held: isLong(text) && t("Import.held", { size }),
      reading: progress !== undefined && { progress },
      creating: creation?.isUnderWay && { done: creation.done, count: creation.count },
      leftovers: leftovers > 0 && t("Import.leftovers", { count: leftovers }),
      type: select("type", t("Import.as"), this.values.type, actorTypes()),
    };
  }

  /** Each write asks for a drawing, and the preview would take as long as the write. So only the bar moves. */
  protected override async _renderHTML(): Promise<string | null> {
    const creation = this.#creation;
    const bar = creation && this.element.querySelector<HTMLProgressElement>("footer progress");
    if (bar) bar.value = creation.done;
    const needsBar = !bar && !!creation?.isUnderWay;
    return !creation || needsBar ? super._renderHTML() : null;
  }

  async *#actors(compendia: Compendia): AsyncGenerator<object> {
    const { type } = this.values;
    for await (const made of this.#pasting.made())
      yield "exported" in made ? exportedData(made.exported) : actorData(made.character, type, compendia);
  }

  async #create(): Promise<Actor | undefined> {
    const compendia = this.#previewedWith ?? (await loadCompendia());
    const creation = (this.#creation = new Creation(
      await this.#pasting.count(),
      () => this.rendered && void this.render(),
    ));
    try {
      const first = await creation.run(this.#actors(compendia));
      if (first) notify("info", t("Import.created", { count: creation.done }));
      return first;
    } catch (error) {
      this.#creation = undefined;
      if (this.rendered) void this.render();
      else this.#pasting.stop();
      throw error;
    }
  }

  protected override async submitted(): Promise<void> {
    if (this.#editing?.refusal) throw this.#editing.refusal;
    const first = await this.#create();
    this.#creation = undefined;
    if (!first) return;
    const [previewed] = this.#pasting.shown?.creatures ?? [];
    const isArmed = !previewed?.isExport && first.items.some(({ type }) => type === "weapon");
    if (isArmed && first.sheet instanceof foundry.applications.api.ApplicationV2)
      first.sheet.tabGroups.pages = "combat";
    openSheet(first);
    await this.close({ animate: false });
  }
}
