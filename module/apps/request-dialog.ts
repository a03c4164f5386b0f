import { nameOf } from "../foundry/documents.ts";
import { inPlay } from "../foundry/settings.ts";
import { byLabel, t } from "../foundry/text.ts";
import { selectedActors } from "../foundry/tokens.ts";
import { isKnackActor, party, systemOf } from "../data/actor.ts";
import { catalogue } from "../data/catalogue.ts";
import { TERMS, type Situation } from "../data/checks.ts";
import { abilityFor, seek, type Sought } from "../data/lookup.ts";
import { request } from "../chat/request.ts";
import { seatFor } from "../chat/seats.ts";
import { successChance } from "../chat/working.ts";
import type { Actions, Change } from "./application.ts";
import { modeField, select, situationFields, type Option } from "./fields.ts";
import { KnackWindow, preview } from "./window.ts";

/** Who a request goes to unless the GM says otherwise: the selected tokens, or else the party. */
export function usualActors(): Actor[] {
  const selected = selectedActors().filter(isKnackActor);
  return selected.length ? selected : party();
}

async function abilitiesToAsk(actors: readonly Actor[]): Promise<Option[]> {
  const known = [
    ...(inPlay("percentile") ? await catalogue("professionalSkill") : []),
    ...(inPlay("proficiency") ? await catalogue("proficiency") : []),
    ...actors.flatMap((actor) => systemOf(actor).playable),
  ];
  return [...new Map(known.map(({ reference, label }) => [reference, { value: reference, label }])).values()].sort(
    byLabel,
  );
}

/** The other terms are shown only when a link or a command brought them. */
const USUAL_TERMS = ["grade", "target", "requires"];

type Values = Situation & { ability: string; mode: string; asked: boolean[]; add: string };

export class RequestDialog extends KnackWindow<Values> {
  static override DEFAULT_OPTIONS = {
    position: { width: 440 },
    window: { title: "KNACK.Request.open", icon: "fa-solid fa-bullhorn" },
  };

  protected readonly template = "windows/request";
  protected values: Values;
  readonly #actors = [...new Set([...usualActors(), ...party()])];

  protected override actions: Actions = { secret: () => this.#send(true) };

  constructor(values: Partial<Values> = {}) {
    super();
    const usual = usualActors();
    const ability = inPlay("percentile") ? "perception" : "";
    this.values = {
      ability,
      mode: "public",
      ...values,
      asked: this.#actors.map((actor) => usual.includes(actor)),
      add: "",
    };
  }

  protected override changed(change: Change): void {
    const { name, value } = change;
    const added = name === "add" && game.actors.get(String(value));
    if (added) this.values.asked[this.#actors.push(added) - 1] = true;
    else super.changed(change);
  }

  /** What was set for an ability of the other rule set stays in the form, and out of the request. */
  #situation({ rules }: Sought): Situation {
    return Object.fromEntries(TERMS[rules].map((term) => [term, this.values[term]]));
  }

  protected async view() {
    const { values } = this;
    const options = await abilitiesToAsk(this.#actors);
    values.ability ||= options[0]?.value ?? "";
    if (!options.some(({ value }) => value === values.ability))
      options.unshift({ value: values.ability, label: values.ability });
    const sought = await preview(() => seek(this.#actors, values.ability));
    const live = await preview(() => ({
      chances: this.#actors.map((actor) => {
        if ("problem" in sought) return "";
        const { unable, check } = seatFor(actor, abilityFor(actor, sought), this.#situation(sought));
        return check && !unable ? successChance(check) : t(`Card.unable.${unable}`);
      }),
    }));
    const rules = "rules" in sought ? sought.rules : "percentile";
    const terms = TERMS[rules].filter((term) => USUAL_TERMS.includes(term) || term in values);
    const others = game.actors.filter((actor) => isKnackActor(actor) && !this.#actors.includes(actor));
    return {
      problem: "problem" in sought ? sought.problem : "problem" in live && live.problem,
      fields: [
        select("ability", t("Roll.ability"), values.ability, options),
        ...situationFields(terms, values, { rules }),
      ],
      actors: this.#actors.map((actor, index) => ({
        field: { type: "checkbox", name: `asked.${index}`, label: nameOf(actor), value: values.asked[index] },
        chance: "chances" in live ? live.chances[index] : "",
      })),
      add:
        others.length > 0 &&
        select(
          "add",
          t("Request.add"),
          "",
          others.map(({ id, name }) => ({ value: id, label: name })).sort(byLabel),
          "…",
        ),
      mode: modeField(values.mode),
    };
  }

  async #send(secret: boolean): Promise<void> {
    const { ability, mode, asked } = this.values;
    await request({
      actors: this.#actors.filter((_, index) => asked[index]),
      ability,
      mode,
      secret,
      situation: this.#situation(await seek(this.#actors, ability)),
    });
    await this.close({ animate: false });
  }

  protected override submitted(): Promise<void> {
    return this.#send(false);
  }
}
