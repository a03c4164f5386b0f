import { soughtOf, type Ability, type Sought } from "../../core/abilities/ability.ts";
import { abilityFor, isUsable } from "../../core/abilities/lookup.ts";
import { actorAt } from "../../core/documents/actors.ts";
import { Refusal } from "../../core/refusal.ts";
import { chains } from "../../core/rolls/chat.ts";
import { titleOf } from "../../core/rolls/roll-card.ts";
import type { RollModel } from "../../core/rolls/roll-model.ts";
import { termsFor, termsIn } from "../../core/rolls/terms.ts";
import { valueText } from "../../core/rolls/working.ts";
import { knownChecks } from "../../core/seats/places.ts";
import { groupMode, requireRoom } from "../../core/seats/seating.ts";
import { mayKnow, nameOf, nameOn } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { byLabel, captioned, choices, list, t, type Option } from "../../core/text.ts";
import type { Actions, Change } from "../../core/windows/application.ts";
import { abilityOptions, modeField, select, termFields } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { CONTEST_KINDS } from "../../rules/contests/contest.ts";
import { contest, leadOf, seatsOf, usualAnswer, type Entry } from "./contest.ts";
import { contestBar } from "./odds.ts";
import { actorsToSeat, isMine, openingRows, spareActor, type Opening, type Row } from "./opening.ts";

/** Who is in a seat, and what they would roll as far as the user may know it: an `ability`, or else what is `asked`. */
interface Choice {
  actor?: Actor;
  ability?: Ability;
  asked?: Sought;
}

/** With more seats than this, each is one line until it is opened. */
const MOST_UNFOLDED = 6;

export class ContestDialog extends KnackWindow<{ kind: string; mode: string; rows: Row[] }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 520 },
    window: { title: "KNACK.Contest.open", icon: "fa-solid fa-scale-balanced" },
  };

  protected readonly template = "contests/contest";
  protected values;
  readonly #adopted: RollModel | undefined;
  #unfolded: Row | undefined;

  protected override actions: Actions = {
    add: () => {
      const { rows } = this.values;
      requireRoom(rows.length + 1);
      this.#unfolded = { actor: spareActor(rows.map(({ actor }) => actor)), situation: {} };
      rows.push(this.#unfolded);
      void this.render();
    },
    unfold: async ({ index }) => {
      this.#unfolded = this.values.rows[Number(index)];
      await this.render();
      this.element.querySelector<HTMLElement>(`[name="rows.${index}.actor"]`)?.focus();
    },
    remove: ({ index }) => {
      this.values.rows.splice(Number(index), 1);
      void this.render();
    },
    post: () => this.#send(false),
  };

  constructor(opening: Opening = {}) {
    super();
    this.#adopted = opening.adopted;
    this.values = { kind: opening.kind ?? "", mode: groupMode(opening.mode), rows: openingRows(opening) };
  }

  /** A seat keeps its terms when another actor takes it, and its ability where that actor has the like. */
  protected override changed(change: Change): void {
    const [, index, field] = change.name.split(".");
    const row = this.values.rows[Number(index)];
    if (row && field === "ability") row.sought = undefined;
    if (row?.ability && field === "actor") {
      const chosen = this.#choices()[Number(index)]?.ability;
      Object.assign(row, { ability: undefined, sought: chosen && soughtOf(chosen) });
    }
    super.changed(change);
  }

  /** Two seats are two sides, whatever teams they were in while there were more. */
  #teamOf(index: number): number | undefined {
    const { rows } = this.values;
    return rows.length > 2 ? Number(rows[index]?.team) || undefined : undefined;
  }

  #isAlly(index: number): boolean {
    return !index || (!!this.#teamOf(0) && this.#teamOf(index) === this.#teamOf(0));
  }

  #choices(): Choice[] {
    let lead = this.#adopted && leadOf([{ adopted: this.#adopted }]);
    return this.values.rows.map(({ actor: uuid, ability: id, sought }, index) => {
      const actor = actorAt(uuid);
      if (!actor || (this.#adopted && !index)) return { asked: lead };
      const isKnown = mayKnow(actor);
      const listed = actor.system.playable.filter(({ isCommon }) => isKnown || isCommon);
      const wanted = id ?? this.#adopted?.carried?.resist;
      const found = sought ? abilityFor(actor, sought) : undefined;
      const usual = !sought && lead ? usualAnswer(actor, lead, this.#isAlly(index)) : undefined;
      const ability =
        listed.find((own) => own.id === wanted) ??
        (isKnown || usual?.isCommon ? (found ?? usual?.ability) : listed.find((own) => own.id === sought?.wanted)) ??
        (sought || lead ? undefined : listed[0]);
      const asked = ability ? soughtOf(ability) : (sought ?? lead);
      lead ??= asked;
      return { actor, ability, asked };
    });
  }

  #contest(chosen: readonly Choice[], rollsMine: boolean) {
    const { rows, kind, mode } = this.values;
    const entries = rows.map(({ situation, sought }, index): Entry => {
      const { actor, ability, asked } = chosen[index] ?? {};
      const team = this.#teamOf(index);
      if (this.#adopted && !index) return { adopted: this.#adopted, team };
      if (!actor) throw new Refusal("NoActor");
      // What was set for another kind of ability stays in the form, and out of the contest.
      const terms = asked && termsFor(asked.ruleSet, situation, asked.definition);
      // An actor that the user may not know answers with its best that fits, of which the list shows only the name.
      const named = sought && !mayKnow(actor) ? undefined : ability;
      return { actor, ability: named, sought, situation: terms, team, rollNow: rollsMine && isMine(actor) };
    });
    const asked = chosen.flatMap((choice) => choice.asked ?? []);
    const usual = this.#adopted?.carried ? undefined : asked[0]?.ruleSet.contests.usualKind?.(asked);
    return { kind: kind || usual || "opposed", mode, entries };
  }

  #abilityField(name: string, { sought }: Row, { actor, ability }: Choice) {
    const isKnown = !!actor && mayKnow(actor);
    const listed = actor?.system.playable.filter((own) => (isKnown ? isUsable(own) : own.isCommon)) ?? [];
    const options = abilityOptions(ability && !ability.id ? [ability, ...listed] : listed, { numbers: isKnown });
    const unchosen = isKnown ? "…" : (sought?.label ?? t("Guise.answer"));
    return select(name, t("Roll.ability"), ability?.id || ability?.reference, options, ability ? undefined : unchosen);
  }

  #foldedView({ situation, sought }: Row, index: number, { actor, ability, asked }: Choice) {
    const team = this.#teamOf(index);
    const details = [
      ability?.label ?? sought?.label ?? t("Guise.answer"),
      ...(asked?.ruleSet.texts.terms(termsFor(asked.ruleSet, situation)) ?? []),
      ...(team ? [t("Contest.team", { team })] : []),
    ];
    return { folded: { name: actor ? nameOf(actor) : "…", details: list(details, "unit") } };
  }

  #rowView(row: Row, index: number, choice: Choice, lists: { actors: Option[]; teams: Option[] }) {
    const prefix = `rows.${index}.`;
    const canRemove = this.values.rows.length > 2;
    const team = canRemove
      ? [select(`${prefix}team`, t("Contest.side"), row.team, lists.teams, t("Contest.alone"))]
      : [];
    if (this.#adopted && !index)
      return { fixed: captioned(nameOn(this.#adopted.subject), titleOf(this.#adopted)), fields: team };
    if (this.values.rows.length > MOST_UNFOLDED && row !== this.#unfolded) return this.#foldedView(row, index, choice);

    const { actor, ability, asked } = choice;
    const isListed = !actor || lists.actors.some(({ value }) => value === row.actor);
    const actors = isListed ? lists.actors : [{ value: row.actor, label: nameOf(actor) }, ...lists.actors];
    // A seat that is not the user's to set terms for shows only those that have to be cleared.
    const isOwn = !!actor?.isOwner;
    const answerTerms = isOwn && !this.#isAlly(index) && asked?.ruleSet.contests.answerTerms;
    const situation = {
      ...(isOwn && row.situation),
      ...answerTerms,
      ...(asked && termsFor(asked.ruleSet, row.situation)),
    };
    const context = { ...(isOwn && { ability, actor }), prefix: `${prefix}situation.` };
    const usual = isOwn ? asked?.ruleSet.forms.usual.seat : termsIn(situation);
    return {
      canRemove,
      main: [
        select(`${prefix}actor`, t("Contest.actor"), row.actor, actors),
        this.#abilityField(`${prefix}ability`, row, choice),
      ],
      fields: [...(asked ? termFields(asked.ruleSet, usual ?? [], situation, context) : []), ...team],
    };
  }

  #forecast(chosen: readonly Choice[]) {
    const { kind, rules, seats } = seatsOf(this.#contest(chosen, false));
    const rolled = this.#adopted && chains.lastOf(this.#adopted);
    const die = rolled && mayKnow(rolled.parent) ? (rolled.result?.die ?? null) : null;
    const known = knownChecks(seats.map((seat) => ({ seat, check: seat.check })));
    const values = rules.contests.values(known);
    const options = { onlySuccessWins: setting("onlySuccessWins"), teams: seats.map(({ team }) => team) };
    const entrants = known.map((check, index) => ({ check, die: index ? null : die }));
    return {
      chosenKind: kind,
      odds: known.every(Boolean) && contestBar({ rules, kind, options, seats }, entrants),
      values: known.map((check, index) => check && valueText(check, values[index])),
    };
  }

  protected async view() {
    const { rows, kind, mode } = this.values;
    const chosen = this.#choices();
    const live = await preview(() => this.#forecast(chosen));
    const shown = "values" in live ? live : undefined;
    const labelOf = (actor: Actor) => (actor.isToken ? t("Contest.token", { name: nameOf(actor) }) : nameOf(actor));
    // A seat keeps its team when another is removed.
    const length = Math.max(rows.length, ...rows.map(({ team = 0 }) => Number(team)));
    const lists = {
      actors: actorsToSeat()
        .map((actor) => ({ value: actor.uuid, label: labelOf(actor) }))
        .sort(byLabel),
      teams: Array.from({ length }, (_, team) => ({
        value: String(team + 1),
        label: t("Contest.team", { team: team + 1 }),
      })),
    };
    return {
      ...live,
      id: this.id,
      kind: select("kind", t("Contest.kindLabel"), shown?.chosenKind ?? kind, choices("Contest.kind", CONTEST_KINDS)),
      mode: modeField(mode),
      rows: rows.map((row, index) => ({
        ...this.#rowView(row, index, chosen[index] ?? {}, lists),
        index,
        legend: t("Contest.seat", { seat: index + 1 }),
        value: shown?.values[index],
      })),
      canRoll: chosen.some(({ actor }) => actor && isMine(actor)),
    };
  }

  async #send(rollsMine: boolean): Promise<void> {
    await contest(this.#contest(this.#choices(), rollsMine));
    await this.close({ animate: false });
  }

  protected override submitted(): Promise<void> {
    return this.#send(true);
  }
}
