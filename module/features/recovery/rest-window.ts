/** Who rests, and for how long. It shows what each would regain before anything is written. */

import { actorAt, party } from "../../core/documents/actors.ts";
import { selectedActors } from "../../core/documents/tokens.ts";
import { nameOf } from "../../core/secrecy.ts";
import { say, t } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { input } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { linesWithoutRest, recoveryOf, rest, secondsIn } from "./resting.ts";

const PRESETS = {
  hour: { days: "", hours: "1" },
  night: { days: "", hours: "8" },
  day: { days: "1", hours: "" },
  week: { days: "7", hours: "" },
  month: { days: "30", hours: "" },
};

export class RestWindow extends KnackWindow<{ days: string; hours: string; rests: boolean[] }> {
  static override DEFAULT_OPTIONS = {
    id: "knack-rest",
    position: { width: 460 },
    window: { title: "KNACK.Rest.title", icon: "fa-solid fa-bed" },
  };

  protected readonly template = "recovery/rest";
  /** The party, and whoever else was selected when it opened. */
  readonly #actors = [...new Set([...party(), ...selectedActors()])];
  protected values = { ...PRESETS.night, rests: this.#actors.map(() => true) };

  protected override actions: Actions = {
    preset: ({ days = "", hours = "" }) => {
      Object.assign(this.values, { days, hours });
      return this.render();
    },
  };

  #resting(): Actor[] {
    return this.#actors.filter(({ uuid }, index) => this.values.rests[index] && actorAt(uuid));
  }

  protected async view() {
    const { days, hours, rests } = this.values;
    const length = await preview(() => ({ seconds: secondsIn(this.values) }));
    const linesFor = (actor: Actor) => {
      if (!("seconds" in length)) return [];
      const stretch = [game.time.worldTime, game.time.worldTime + length.seconds] as const;
      if (!this.#resting().includes(actor)) return linesWithoutRest(actor, stretch).map(say);
      const { lines } = recoveryOf(actor, stretch);
      return lines.length ? lines.map(say) : [t("Rest.nothing")];
    };
    return {
      ...length,
      presets: Object.entries(PRESETS).map(([key, preset]) => ({
        ...preset,
        label: t(`Rest.preset.${key}`),
        isChosen: preset.days === days && preset.hours === hours,
      })),
      fields: [input("number", "days", t("Rest.days"), days), input("number", "hours", t("Rest.hours"), hours)],
      rows: this.#actors.map((actor, index) => ({
        field: input("checkbox", `rests.${index}`, nameOf(actor), rests[index]),
        lines: linesFor(actor),
      })),
    };
  }

  protected override async submitted(): Promise<void> {
    await rest(this.#resting(), this.values);
    await this.close({ animate: false });
  }
}
