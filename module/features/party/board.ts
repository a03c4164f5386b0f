import { addressOf } from "../../core/abilities/ability.ts";
import { abilityFor } from "../../core/abilities/lookup.ts";
import { actorAt, party } from "../../core/documents/actors.ts";
import { shownName } from "../../core/documents/shipped.ts";
import { featuresInPlay, ruleSets } from "../../core/features.ts";
import { start } from "../../core/rolls/starting.ts";
import { setting } from "../../core/settings.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { captioned, t } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { LongWindow } from "../../core/windows/long-window.ts";
import { askRequest, request } from "../requests/index.ts";
import { taskListing } from "../tasks/index.ts";
import { rolledBy, rowsOf, type BoardRow } from "./rows.ts";

function tools() {
  return featuresInPlay()
    .flatMap((feature) => feature.party?.tools ?? [])
    .reverse();
}

/** Cells compare what would be rolled now, fatigue and all. */
function cellsOf(actors: readonly Actor[], { sought, held, needed }: BoardRow) {
  const { present, text: plain } = sought.ruleSet.abilities;
  const numbers = actors.map((actor, column) => {
    const ability = rolledBy(actor, sought, held[column]);
    return ability && { actor, ...(present?.(actor, ability) ?? { text: plain(ability), strength: ability.strength }) };
  });
  const top = Math.max(0, ...numbers.map((cell) => cell?.strength ?? 0));
  return numbers.map((cell) => {
    if (!cell) return {};
    const { actor, text, strength } = cell;
    const fit = needed === undefined ? "" : strength >= needed ? "able" : "unable";
    const isBest = strength === top;
    const remarks = [isBest && t("Board.best"), fit && t(`Board.${fit}`)].filter(Boolean);
    return {
      text,
      isBest,
      fit,
      actor: actor.uuid,
      name: [captioned(shownName(actor), `${sought.label} ${text}`), ...remarks].join(", "),
    };
  });
}

export class PartyBoard extends LongWindow<{ search: string }> {
  static override DEFAULT_OPTIONS = {
    id: "knack-party-board",
    position: { width: 720, height: 680 },
    window: { title: "KNACK.Board.title", icon: "fa-solid fa-users", resizable: true },
  };

  protected readonly template = "party/board";
  protected values = { search: "" };
  /** The rows that are drawn, by key. */
  #rows = new Map<string | undefined, BoardRow>();

  protected override actions: Actions = {
    roll: async ({ actor: uuid = "", key }, { shiftKey }) => {
      const [actor, row] = [actorAt(uuid), this.#rows.get(key)];
      const ability = actor && row && abilityFor(actor, row.sought);
      if (ability) await start({ actor, ability, situation: row.situation }, shiftKey !== setting("clickOpensDialog"));
    },
    request: ({ key }, { shiftKey }) => {
      const row = this.#rows.get(key);
      return row && (shiftKey ? askRequest(row) : request({ ...row, actors: party(), mode: "public" }));
    },
    secret: ({ key }) => {
      const row = this.#rows.get(key);
      return row && request({ ...row, actors: party(), secret: true });
    },
    sheet: ({ actor = "" }) => openSheet(actorAt(actor)),
    tool: ({ index }) => tools()[Number(index)]?.open(),
  };

  protected async wholeView() {
    const actors = party();
    const tasks = await taskListing();
    Object.assign(this.actions, tasks?.TASK_ACTIONS);
    const rows = await rowsOf(actors, this.values.search);
    this.#rows = new Map(rows.map((row) => [addressOf(row.sought), row]));
    const drawn = (row: BoardRow) => ({
      key: addressOf(row.sought),
      view: () => ({ label: row.sought.label, cells: cellsOf(actors, row) }),
    });
    return {
      search: this.values.search,
      tools: tools(),
      tasks: tasks?.taskRows(),
      span: actors.length + 1,
      actors: actors.map((actor) => ({
        uuid: actor.uuid,
        name: shownName(actor),
        img: actor.img,
        statuses: featuresInPlay().flatMap((feature) => feature.party?.status?.(actor) ?? []),
      })),
      groups: ruleSets()
        .flatMap(({ abilities }) => abilities.kinds)
        .map(({ kind }) => ({
          title: t(`Section.${kind}.title`),
          rows: rows.filter(({ sought }) => sought.kind === kind).map(drawn),
        })),
    };
  }
}
