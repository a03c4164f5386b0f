import { actorAt, openSheet } from "../foundry/documents.ts";
import { notify } from "../foundry/refusal.ts";
import { inPlay, setting } from "../foundry/settings.ts";
import { byLabel, t } from "../foundry/text.ts";
import type { Ability } from "../data/abilities.ts";
import { party, systemOf } from "../data/actor.ts";
import { fatigueOf } from "../data/fatigue.ts";
import { abilityFor, seek, strength } from "../data/lookup.ts";
import { refillLuck } from "../chat/growth.ts";
import { request } from "../chat/request.ts";
import { readLevel } from "../rules/numerals.ts";
import { matchesSearch, proficiencyText } from "./ability-rows.ts";
import type { Actions } from "./application.ts";
import { askAward } from "./growth.ts";
import { RequestDialog } from "./request-dialog.ts";
import { start } from "./roll-dialog.ts";
import { KnackWindow } from "./window.ts";

/** `Climbing VIII` asks who can attempt a task that needs that effective level, and `Track 60` who has that rating. */
function queryOf(search: string): { name: string; needed?: number } {
  const words = search.trim().split(/\s+/);
  const last = words.pop() ?? "";
  // L, C, D and M are far more often the start of a word than a level.
  const needed = words.length && /^([ivx]+|\d+)%?$/i.test(last) ? readLevel(last.replace("%", "")) : undefined;
  return needed === undefined ? { name: search } : { name: words.join(" "), needed };
}

function rowsOf(actors: readonly Actor[], search: string) {
  const table = new Map<string, { label: string; sample: Ability; held: (Ability | undefined)[] }>();
  actors.forEach((actor, column) => {
    for (const ability of systemOf(actor).playable) {
      const key = `${ability.rules} ${ability.reference}`;
      const row = table.get(key) ?? { label: ability.label, sample: ability, held: [] };
      table.set(key, row);
      row.held[column] = ability;
    }
  });
  const whole = [...table.values()].filter(matchesSearch(search));
  const { name, needed } = whole.length ? { name: search, needed: undefined } : queryOf(search);

  return [...table.values()]
    .filter(matchesSearch(name))
    .sort(byLabel)
    .map(({ label, sample, held }) => {
      const definition = sample.rules === "proficiency" && !sample.definition.trainedOnly && sample.definition;
      const abilities = actors.map(
        (actor, column) => held[column] ?? (definition && systemOf(actor).abilities.proficiency(definition)),
      );
      const top = Math.max(...abilities.map((ability) => (ability ? strength(ability) : -1)));
      const cells = abilities.map((ability, column) => {
        if (!ability) return {};
        const text = ability.rules === "percentile" ? `${ability.rating}%` : proficiencyText(ability);
        const fit = needed === undefined ? "" : strength(ability) >= needed ? "able" : "unable";
        const isBest = strength(ability) === top;
        const remarks = [isBest && t("Board.best"), fit && t(`Board.${fit}`)].filter(Boolean);
        return {
          text,
          isBest,
          fit,
          actor: actors[column]?.uuid,
          name: [`${actors[column]?.name}: ${label} ${text}`, ...remarks].join(", "),
        };
      });
      return {
        label,
        kind: sample.kind,
        // A reference could mean a skill and a proficiency alike; an id means one of them.
        id: sample.id,
        reference: sample.reference,
        requires: sample.rules === "proficiency" ? needed : undefined,
        cells,
      };
    });
}

export class PartyBoard extends KnackWindow<{ search: string }> {
  static override DEFAULT_OPTIONS = {
    id: "knack-party-board",
    position: { width: 720, height: 680 },
    window: { title: "KNACK.Board.title", icon: "fa-solid fa-users", resizable: true },
  };

  protected readonly template = "windows/board";
  protected values = { search: "" };

  protected override actions: Actions = {
    roll: async ({ actor: uuid = "", ability: id = "" }, { shiftKey }) => {
      const actor = actorAt(uuid);
      const ability = actor && abilityFor(actor, await seek(party(), id));
      if (ability) await start({ actor, ability }, shiftKey !== setting("clickOpensDialog"));
    },
    request: ({ ability = "", reference, requires }, { shiftKey }) =>
      shiftKey
        ? new RequestDialog({ ability: reference, requires }).open()
        : request({ actors: party(), ability, mode: "public", situation: { requires } }),
    secret: ({ ability = "", requires }) =>
      request({ actors: party(), ability, secret: true, situation: { requires } }),
    sheet: ({ actor = "" }) => openSheet(actorAt(actor)),
    award: askAward,
    refill: async () => {
      await refillLuck(party());
      notify("info", t("Board.refilled"));
    },
  };

  protected view() {
    const actors = party();
    const rows = rowsOf(actors, this.values.search);
    const kinds = ["standard", "professional", "combatStyle", "passion", "proficiency"];
    return {
      search: this.values.search,
      isPercentile: inPlay("percentile"),
      span: actors.length + 1,
      actors: actors.map((actor) => {
        const { value, max } = systemOf(actor).luck;
        const fatigue = fatigueOf(actor);
        return {
          uuid: actor.uuid,
          name: actor.name,
          img: actor.img,
          luck: t("Board.luck", { value, max }),
          fatigue: fatigue && t(`Fatigue.${fatigue.key}`),
        };
      }),
      sections: kinds
        .map((kind) => ({ title: t(`Section.${kind}`), rows: rows.filter((row) => row.kind === kind) }))
        .filter((section) => section.rows.length),
    };
  }
}
