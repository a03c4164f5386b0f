import { nameOf, openSheet, saved, update } from "../foundry/documents.ts";
import { closest } from "../foundry/dom.ts";
import { attempt, notify, requireGM } from "../foundry/refusal.ts";
import { attributes, inPlay, setting } from "../foundry/settings.ts";
import { choices, signed, t } from "../foundry/text.ts";
import { isCharacter, requireOwner, systemOf } from "../data/actor.ts";
import { canBuild } from "../data/building.ts";
import { characterOf } from "../data/characters.ts";
import { fatigueOf, setFatigue } from "../data/fatigue.ts";
import { isType, ItemModel } from "../data/items.ts";
import { undo } from "../data/log.ts";
import { POOLS } from "../data/pools.ts";
import { castingOf } from "../chat/spells.ts";
import { writeStatBlock } from "../import/index.ts";
import { CHARACTERISTICS } from "../rules/percentile/characteristics.ts";
import { FATIGUE } from "../rules/percentile/fatigue.ts";
import { LIMITS } from "../rules/limits.ts";
import { AVERAGE_SCORE } from "../rules/proficiencies/proficiencies.ts";
import { changeOf, sectionsOf } from "./ability-rows.ts";
import { KnackApplication, type Actions, type Change } from "./application.ts";
import { Builder } from "./builder.ts";
import { contestWith } from "./contest-dialog.ts";
import { select } from "./fields.ts";
import { offer, pickToGain } from "./gaining.ts";
import { changePassion, ExperienceWindow } from "./growth.ts";
import { start } from "./roll-dialog.ts";
import { editorOf, sharedActions, effectRows, savePortrait, storedValue } from "./sheet.ts";

export class CharacterSheet extends KnackApplication(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["actor"],
    position: { width: 760, height: 760 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  protected readonly template = "sheets/actor";
  #tab = "skills";
  #search = "";
  #isEditing = false;
  /** Once drawn, the editors are only hidden, so that turning the page loses no unsaved text. */
  #hasNotes = false;

  protected override actions: Actions = {
    ...sharedActions(() => this.actor),
    show: ({ panel = "" }) => {
      this.#tab = panel;
      return this.render();
    },
    mode: () => {
      this.#isEditing = !this.#isEditing;
      return this.render();
    },
    roll: ({ key }, { shiftKey }) => this.#roll(key, shiftKey !== setting("clickOpensDialog")),
    options: ({ key }) => this.#roll(key, true),
    contest: ({ key }) => {
      const ability = this.#ability(key);
      if (ability) contestWith(this.actor, ability);
    },
    passion: ({ key = "" }) => changePassion(this.actor, key),
    effort: ({ key = "" }) => {
      requireGM();
      const ability = this.#ability(key);
      return (
        ability?.rules === "proficiency" &&
        ability.item &&
        update(ability.item, { "system.effort": ability.effort ? 0 : 1 })
      );
    },
    add: ({ type }) => pickToGain(this.actor, type),
    editItem: ({ key = "" }) => openSheet(this.actor.items.get(key)),
    deleteItem: ({ key = "" }) => saved(Promise.resolve(this.actor.items.get(key)?.deleteDialog())),
    build: () => new Builder(this.actor).open(),
    improve: () => new ExperienceWindow(this.actor).open(),
    undo: ({ key = "" }) => undo(this.actor, key),
    copy: async () => {
      await game.clipboard.copyPlainText(writeStatBlock(characterOf(this.actor)));
      notify("info", t("Sheet.copied", { name: nameOf(this.actor) }));
    },
  };

  #ability(id: string | undefined) {
    return systemOf(this.actor).playable.find((ability) => ability.id === id);
  }

  async #roll(id: string | undefined, dialog: boolean): Promise<void> {
    const { actor } = this;
    requireOwner(actor);
    const model: unknown = actor.items.get(id ?? "")?.system;
    const ability = this.#ability(id);
    const intent = isType("spell", model) ? await castingOf(actor, model) : ability && { actor, ability };
    if (!intent) return;
    const started = start(intent, dialog);
    // An open dialog must not hold up further clicks on its row.
    if (!dialog) await started;
  }

  #scores() {
    const system = systemOf(this.actor);
    const stored: Record<string, Record<string, number>> = {
      characteristics: system._source.characteristics,
      attributes: system._source.attributes,
    };
    const score = (group: string, key: string, label: string, now = AVERAGE_SCORE) => {
      const value = stored[group]?.[key] ?? AVERAGE_SCORE;
      return {
        name: `system.${group}.${key}`,
        label,
        now,
        value,
        change: changeOf(now - value),
      };
    };
    return [
      inPlay("percentile") &&
        CHARACTERISTICS.map((key) =>
          score("characteristics", key, t(`Characteristic.${key}`), system.characteristics[key]),
        ),
      inPlay("proficiency") &&
        attributes().map(({ key, label }) => score("attributes", key, label, system.attributes[key])),
    ].filter(Boolean);
  }

  #log() {
    const entries = systemOf(this.actor)
      .entries()
      .sort(([, a], [, b]) => b.time - a.time);
    return entries.map(([key, { kind, label, gain, rolls, undone, time }]) => ({
      key,
      undone,
      text: t(`Log.${kind}`, { label, gain: signed(gain), rolls: Math.abs(rolls) }),
      date: new Date(time).toLocaleDateString(game.i18n.lang),
    }));
  }

  protected async view() {
    const { actor, isEditable: editable } = this;
    const head = { name: actor.name, img: actor.img, editable };
    if (!actor.testUserPermission(game.user, "OBSERVER"))
      return { ...head, limited: await editorOf(actor, "description") };

    const system = systemOf(actor);
    const editing = editable && this.#isEditing;
    const tabs = ["skills", "effects", "log", "notes"].filter((id) => id !== "log" || inPlay("percentile"));
    const tab = tabs.includes(this.#tab) ? this.#tab : "skills";
    const damaged = actor.items.invalidDocumentIds.size;
    this.#hasNotes ||= tab === "notes";
    const levels = choices("Fatigue", ["fresh", ...FATIGUE.map(({ key }) => key)]);
    return {
      ...head,
      editing,
      damaged,
      limits: LIMITS,
      isGM: game.user.isGM,
      isCompact: !isCharacter(actor),
      culture: system.culture,
      career: system.career,
      background: [system.culture, system.career].filter(Boolean).join(" · "),
      scores: this.#scores(),
      pools:
        inPlay("percentile") &&
        POOLS.map((pool) => ({ ...system[pool], name: `system.${pool}.value`, label: t(`Sheet.${pool}`) })),
      fatigue: inPlay("percentile") && select("fatigue", t("Sheet.fatigue"), fatigueOf(actor)?.key ?? "fresh", levels),
      grade: fatigueOf(actor)?.grade,
      build: editable && canBuild(actor) && t(system.draft ? "Build.resume" : "Build.open"),
      rolls: editable && inPlay("percentile") && system.growth.rolls,
      tabs: tabs.map((id) => ({ id, label: t(`Sheet.tab.${id}`), isActive: id === tab })),
      search: this.#search,
      skills: tab === "skills" && {
        sections: sectionsOf(actor, this.#search, editable && (editing || isCharacter(actor))),
      },
      effects: tab === "effects" && { rows: effectRows(actor) },
      log: tab === "log" && { rows: this.#log() },
      notes: tab === "notes",
      editors: this.#hasNotes && [await editorOf(actor, "description"), await editorOf(actor, "notes")],
    };
  }

  protected override typed(name: string, value: string): void {
    if (name !== "search") return;
    [this.#search, this.#tab] = [value, "skills"];
    void this.render();
  }

  protected async changed(change: Change): Promise<void> {
    const { name, value } = change;
    if (name === "search") return;
    requireOwner(this.actor);
    if (name === "fatigue") return setFatigue(this.actor, String(value));
    const [, id = "", path = name] = /^items\.(\w+)\.(.+)/.exec(name) ?? [];
    const document = id ? this.actor.items.get(id) : this.actor;
    if (document) await update(document, { [path]: storedValue(change) });
  }

  protected override submitted(): Promise<void> {
    return savePortrait(this.actor, this.element);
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
    const { key = "" } = closest(event, "[data-key]")?.dataset ?? {};
    const item = this.actor.items.get(key);
    const { reference, label } = item?.system instanceof ItemModel ? item.system : (this.#ability(key) ?? {});
    const knack = { actor: this.actor.uuid, reference, label, img: item?.img, isSpell: String(item?.type) === "spell" };
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "KnackAbility", ...item?.toDragData(), knack }));
  }

  protected override async _onDropItem(_: DragEvent, item: Item): Promise<Item | null> {
    const model: unknown = item.system;
    if (item.parent === this.actor || !(model instanceof ItemModel)) return null;
    return (await attempt(() => offer(this.actor, model))) ?? null;
  }
}

export class NPCSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { ...CharacterSheet.DEFAULT_OPTIONS, position: { width: 660, height: 640 } };
}
