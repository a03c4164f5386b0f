import { addressOf, type Sought } from "../../core/abilities/ability.ts";
import { askableOf } from "../../core/abilities/lookup.ts";
import { isKnackActor, party } from "../../core/documents/actors.ts";
import { shownName } from "../../core/documents/shipped.ts";
import { Refusal } from "../../core/refusal.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import { successChance } from "../../core/rolls/working.ts";
import type { Situation } from "../../core/rule-set.ts";
import { seatAskedFor } from "../../core/seats/seating.ts";
import { nameOf } from "../../core/secrecy.ts";
import { byLabel, t } from "../../core/text.ts";
import type { Actions, Change } from "../../core/windows/application.ts";
import { input, modeField, select, soughtOptions, termFields } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { request, usualActors } from "./request.ts";

type Values = Situation & { ability: string; mode: string; asked: boolean[]; add: string };

/** What the dialog starts with. */
export interface Opening {
  sought?: Sought;
  situation?: Situation;
  mode?: string;
}

/** What a GM asks for most often, where the world has it. */
const USUAL = "perception";

export class RequestDialog extends KnackWindow<Values> {
  static override DEFAULT_OPTIONS = {
    position: { width: 440 },
    window: { title: "KNACK.Request.open", icon: "fa-solid fa-bullhorn" },
  };

  protected readonly template = "requests/request";
  protected values: Values;
  readonly #actors = [...new Set([...usualActors(), ...party()])];
  readonly #given: Sought[];

  protected override actions: Actions = { secret: () => this.#send(true) };

  constructor({ sought, situation, mode = "public" }: Opening = {}) {
    super();
    const usual = usualActors();
    const asked = this.#actors.map((actor) => usual.includes(actor));
    this.#given = sought ? [sought] : [];
    this.values = { ...situation, ability: sought ? addressOf(sought) : "", mode, asked, add: "" };
  }

  protected override changed(change: Change): void {
    const { name, value } = change;
    const added = name === "add" && game.actors.get(String(value));
    if (added) this.values.asked[this.#actors.push(added) - 1] = true;
    else super.changed(change);
  }

  async #abilities(): Promise<{ all: Sought[]; sought: Sought | undefined }> {
    const all = await askableOf(this.#actors, this.#given);
    const chosen = all.find((one) => addressOf(one) === this.values.ability);
    return { all, sought: chosen ?? all.find(({ reference }) => reference === USUAL) ?? all[0] };
  }

  protected async view() {
    const { values } = this;
    const { all, sought } = await this.#abilities();
    const live = await preview(() => ({
      chances: this.#actors.map((actor) => {
        if (!sought) throw new Refusal("NoAbility");
        const { unable, check } = seatAskedFor(actor, sought, termsFor(sought.ruleSet, values));
        return check && !unable ? successChance(check) : t(`Card.unable.${unable}`);
      }),
    }));
    const others = game.actors
      .filter((actor) => isKnackActor(actor) && !this.#actors.includes(actor))
      .map((actor) => ({ value: actor.id, label: shownName(actor) }));
    return {
      ...live,
      fields: [
        select("ability", t("Roll.ability"), sought && addressOf(sought), soughtOptions(all)),
        ...(sought ? termFields(sought.ruleSet, sought.ruleSet.forms.usual.request, values) : []),
      ],
      actors: this.#actors.map((actor, index) => ({
        field: input("checkbox", `asked.${index}`, nameOf(actor), values.asked[index]),
        chance: "chances" in live ? live.chances[index] : "",
      })),
      add: others.length > 0 && select("add", t("Request.add"), "", others.sort(byLabel), "…"),
      mode: modeField(values.mode),
    };
  }

  async #send(secret: boolean): Promise<void> {
    const { mode, asked } = this.values;
    const { sought } = await this.#abilities();
    if (!sought) throw new Refusal("NoAbility");
    const actors = this.#actors.filter((_, index) => asked[index]);
    // What was set for an ability of another rule set stays in the form, and out of the request.
    await request({ actors, sought, mode, secret, situation: termsFor(sought.ruleSet, this.values) });
    await this.close({ animate: false });
  }

  protected override submitted(): Promise<void> {
    return this.#send(false);
  }
}
