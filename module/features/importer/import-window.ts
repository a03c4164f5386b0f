import { create } from "../../core/documents/writes.ts";
import { notify, Refusal } from "../../core/refusal.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { list, t, typeLabel } from "../../core/text.ts";
import type { Change } from "../../core/windows/application.ts";
import { select } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { IMPORT_LIMITS, ImportError, readCharacters, type Character, type ImportResult } from "../../import/index.ts";
import { labelOf } from "../../rules/names.ts";
import { toRoman } from "../../rules/numerals.ts";
import { attributes } from "../proficiencies/index.ts";
import { converter } from "./characters.ts";

/** The preview shows this many characters and unread lines, and counts the rest. */
const SHOWN = 30;
const LONG_TEXT = 20_000;

function actorTypes() {
  return ["npc", "character"].map((value) => ({ value, label: typeLabel("Actor", value) }));
}

function summaryOf({ characteristics, attributes: scores, skills, proficiencies, spells }: Character): string[] {
  return [
    [
      ...Object.entries(characteristics).map(([key, score]) => `${t(`Characteristic.${key}`)} ${score}`),
      ...Object.entries(scores).map((entry) => entry.join(" ")),
    ],
    skills.map(({ name, speciality, rating }) => `${labelOf(name, speciality)} ${rating}%`),
    proficiencies.map(({ name, level }) => `${name} ${toRoman(level)}`),
    spells,
  ]
    .map((entries) => entries.join(", "))
    .filter(Boolean);
}

export class ImportWindow extends KnackWindow<{ text: string; type: string }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 560, height: 640 },
    window: { title: "KNACK.Import.title", icon: "fa-solid fa-file-import", resizable: true },
  };

  protected readonly template = "importer/import";
  protected values = { text: "", type: "npc" };
  #last: { text: string; result: ImportResult } | undefined;

  readonly #renderSoon = foundry.utils.debounce(() => void this.render(), 250);

  #read(): ImportResult {
    const { text } = this.values;
    try {
      if (this.#last?.text !== text)
        this.#last = { text, result: readCharacters(text, { attributes: attributes().map(({ label }) => label) }) };
      return this.#last.result;
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      throw new Refusal(`Import.${error.reason}`, { detail: error.detail && ` (${error.detail})` });
    }
  }

  /** A long text is read again only once the typing pauses. */
  protected override typed(name: string, text: string): void {
    if (text.length < LONG_TEXT) return super.typed(name, text);
    this.values.text = text;
    this.#renderSoon();
  }

  protected override async changed(change: Change): Promise<void> {
    const { name, control } = change;
    const [file] = "files" in control ? (control.files ?? []) : [];
    if (name !== "file") super.changed(change);
    if (!file) return;
    if (file.size > IMPORT_LIMITS.bytes) throw new Refusal("Import.tooLarge", { detail: "" });
    this.values.text = await foundry.utils.readTextFromFile(file);
  }

  /** The text stays out of the template, where megabytes of it would be escaped and parsed on every key. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const area = this.element.querySelector("textarea");
    if (area && area.value !== this.values.text) area.value = this.values.text;
  }

  protected async view() {
    const convert = await converter();
    const live = await preview(() => {
      const { characters, unread } = this.values.text ? this.#read() : { characters: [], unread: [] };
      const more = (count: number) => count > SHOWN && t("Import.more", { count: count - SHOWN });
      return {
        found: characters.length > 0 && t("Import.found", { count: characters.length }),
        characters: characters.slice(0, SHOWN).map((character) => {
          const { unknown } = convert(character);
          return {
            name: character.name,
            lines: summaryOf(character),
            unknown: unknown.length > 0 && t("Import.unknown", { names: list(unknown) }),
          };
        }),
        moreCharacters: more(characters.length),
        unread: unread.slice(0, SHOWN).map((line) => line.slice(0, 200)),
        moreUnread: more(unread.length),
      };
    });
    return { ...live, type: select("type", t("Import.as"), this.values.type, actorTypes()) };
  }

  protected override async submitted(): Promise<void> {
    const { characters } = this.#read();
    const convert = await converter();
    const actors = await create(
      "Actor",
      characters.map((character) => convert(character).data(this.values.type)),
    );
    if (!actors.length) return;
    notify("info", t("Import.created", { count: actors.length }));
    await this.close({ animate: false });
    if (actors.length === 1) openSheet(actors[0]);
  }
}
