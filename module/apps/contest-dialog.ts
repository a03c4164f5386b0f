import { actorAt, everyActor, nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { byLabel, choices, t } from "../foundry/text.ts";
import { selectedActors, targetedActors } from "../foundry/tokens.ts";
import { isCombatStyle, type Ability } from "../data/abilities.ts";
import { isKnackActor, party, systemOf } from "../data/actor.ts";
import type { Situation } from "../data/checks.ts";
import { abilityFor, soughtOf, type Sought } from "../data/lookup.ts";
import { subjectOf, type CheckModel } from "../data/messages.ts";
import { resultIn } from "../dice/rolls.ts";
import { contest, seatsOf, usualAbility, type Entry } from "../chat/contest.ts";
import { sidesOf } from "../chat/group-card.ts";
import { lastOf } from "../chat/replies.ts";
import { groupMode } from "../chat/seats.ts";
import { abilityOf, seesRating } from "../chat/standing.ts";
import { contestBar, valueText } from "../chat/working.ts";
import { CONTEST_KINDS } from "../rules/contests/contest.ts";
import type { Actions, Change } from "./application.ts";
import { abilityOptions, modeField, select, situationFields } from "./fields.ts";
import { KnackWindow, preview } from "./window.ts";

/** A seat as the form holds it. Without an `ability` it takes what was `sought`, or else the usual answer. */
export interface Row {
  actor: string;
  ability?: string;
  sought?: Sought;
  situation: Situation;
  team?: string;
}

interface Values {
  kind: string;
  mode: string;
  rows: Row[];
}

export interface Opening {
  kind?: string;
  mode?: string;
  rows?: Partial<Row>[];
  /** A roll in chat, which takes the first seat. */
  adopted?: CheckModel;
}

/** The seats that the user would roll for: a player's own actors, and for a GM, those that no player owns. */
function isMine(actor: Actor): boolean {
  return game.user.isGM ? !actor.hasPlayerOwner : actor.isOwner;
}

function knownActors(): Actor[] {
  const known = game.user.isGM ? everyActor() : [...party(), ...game.actors.filter((actor) => actor.visible)];
  return [...new Set([...selectedActors(), ...targetedActors(), ...known])].filter(isKnackActor);
}

/** A seat's likeliest holder, of those not `taken`: from the other side of the table, and on the scene if any is. */
function spareActor(taken: readonly (string | undefined)[]): string {
  const isPlayers = actorAt(taken[0] ?? "")?.hasPlayerOwner ?? false;
  const rank = (actor: Actor) =>
    4 * Number(taken.includes(actor.uuid)) +
    2 * Number(actor.hasPlayerOwner === isPlayers) +
    Number(!actor.getActiveTokens(!actor.isToken).length);
  return knownActors().sort((a, b) => rank(a) - rank(b))[0]?.uuid ?? "";
}

function isOpen(actor: Actor): boolean {
  return seesRating(subjectOf(actor, { id: "", label: "" }));
}

export class ContestDialog extends KnackWindow<Values> {
  static override DEFAULT_OPTIONS = {
    position: { width: 520 },
    window: { title: "KNACK.Contest.open", icon: "fa-solid fa-scale-balanced" },
  };

  protected readonly template = "windows/contest";
  protected values: Values;
  readonly #adopted: CheckModel | undefined;

  protected override actions: Actions = {
    add: () => {
      const { rows } = this.values;
      this.#edit(() => rows.push({ actor: spareActor(rows.map(({ actor }) => actor)), situation: {} }));
    },
    remove: ({ index }) => this.#edit(() => this.values.rows.splice(Number(index), 1)),
    post: () => this.#send(false),
  };

  constructor({ kind, mode, rows: given = [], adopted }: Opening = {}) {
    super();
    this.#adopted = adopted;
    const { isGM, character } = game.user;
    const [selected = [], targeted = [], own = []] = [
      selectedActors(),
      targetedActors(),
      isGM ? [] : [character ?? knownActors().find(isMine)],
    ].map((actors) => actors.filter(isKnackActor).map(({ uuid }) => uuid));
    const first = adopted?.subject.actor ?? given[0]?.actor ?? selected[0] ?? own[0] ?? spareActor(targeted);
    // Whoever opposes a card does so with their own; otherwise the targets are the rivals.
    const rivals = (adopted ? [selected, own, targeted] : [targeted, isGM ? selected : []])
      .map((uuids) => uuids.filter((uuid) => uuid !== first))
      .find(({ length }) => length);
    const actors = [first, ...(rivals ?? [])];
    while (actors.length < Math.max(2, given.length)) actors.push(spareActor(actors));

    const rows = actors.map((actor, index) => {
      const row = given[index] ?? (index > 1 ? given[1] : undefined);
      return { ...row, situation: { ...row?.situation }, actor };
    });
    this.values = { kind: kind ?? "", mode: groupMode(mode), rows };
  }

  #edit(change: () => unknown): void {
    change();
    void this.render();
  }

  protected override changed(change: Change): void {
    const { name } = change;
    const [, index, field] = name.split(".");
    const row = this.values.rows[Number(index)];
    // Ids and passions belong to the actor that had the seat before.
    if (row && field === "actor") Object.assign(row, { ability: undefined, situation: { grade: row.situation.grade } });
    super.changed(change);
  }

  /** Each seat's actor and ability, where it has them. */
  #seats(): { actor?: Actor; ability?: Ability }[] {
    let leading: Ability | undefined;
    return this.values.rows.map((row, index) => {
      const actor = actorAt(row.actor);
      if (!actor) return {};
      const { playable } = systemOf(actor);
      const wanted = row.ability ?? this.#adopted?.spell?.resist;
      const chosen =
        this.#adopted && !index ? abilityOf(actor, this.#adopted) : playable.find(({ id }) => id === wanted);
      const usual = row.sought
        ? abilityFor(actor, row.sought)
        : leading
          ? usualAbility(actor, leading)
          : index
            ? undefined
            : playable[0];
      leading ??= chosen ?? usual;
      return { actor, ability: chosen ?? usual };
    });
  }

  #contest(rollsMine: boolean) {
    const seats = this.#seats();
    const entries = this.values.rows.map(({ situation, team: typed, sought }, index): Entry => {
      const { actor, ability } = seats[index] ?? {};
      const team = typed ? Number(typed) : undefined;
      if (this.#adopted && !index) return { adopted: this.#adopted, team };
      if (!actor) throw new Refusal("NoActor");
      if (!ability)
        throw sought ? new Refusal("Lacks", { name: nameOf(actor), ability: sought.label }) : new Refusal("NoAbility");
      // Of two attacks, the second is taken for the defence.
      return {
        actor,
        ability,
        situation: { stance: index ? "defence" : "attack", ...situation },
        team,
        rollNow: rollsMine && isMine(actor),
      };
    });
    const isFight =
      entries.length === 2 && !this.#adopted?.spell && seats.every(({ ability }) => isCombatStyle(ability));
    return { kind: this.values.kind || (isFight ? "differential" : "opposed"), mode: this.values.mode, entries };
  }

  #rowView(row: Row, index: number, { actor, ability }: { actor?: Actor; ability?: Ability }, actors: Actor[]) {
    const prefix = `rows.${index}.`;
    const { rows } = this.values;
    const teams = rows.map((_, team) => ({ value: String(team + 1), label: t("Contest.team", { team: team + 1 }) }));
    const team =
      rows.length > 2 ? [select(`${prefix}team`, t("Contest.side"), row.team, teams, t("Contest.alone"))] : [];
    const adopted = index ? undefined : this.#adopted?.subject;
    if (adopted) return { index, fixed: `${adopted.name}: ${adopted.label}`, fields: team };

    const open = !!actor && isOpen(actor);
    // What an NPC knows is no more the players' to see than how well it knows it.
    const listed = actor
      ? systemOf(actor).playable.filter((own) => open || own.kind === "standard" || own === ability)
      : [];
    const abilities = ability && !ability.id ? [ability, ...listed] : listed;
    const options = [...new Set([...actors, actor ?? []].flat())].map((known) => ({
      value: known.uuid,
      label: known.isToken ? t("Contest.token", { name: nameOf(known) }) : known.name,
    }));
    const keys = open ? (["grade", "cap", "passion", "stance", "modifier"] as const) : (["grade", "modifier"] as const);
    const situation: Situation = { stance: index ? "defence" : "attack", ...row.situation };
    return {
      index,
      canRemove: rows.length > 2,
      main: [
        select(`${prefix}actor`, t("Contest.actor"), row.actor, options.sort(byLabel)),
        select(
          `${prefix}ability`,
          t("Roll.ability"),
          ability?.id || ability?.reference,
          abilityOptions(abilities, { numbers: open }),
          ability ? undefined : "…",
        ),
      ],
      fields: [
        ...(ability
          ? situationFields(keys, situation, { rules: ability.rules, ability, actor, prefix: `${prefix}situation.` })
          : []),
        ...team,
      ],
    };
  }

  protected async view() {
    const seats = this.#seats();
    const actors = knownActors();
    const live = await preview(() => {
      const asked = this.#contest(false);
      const places = seatsOf(asked);
      const rolled = this.#adopted && lastOf(this.#adopted).parent;
      const known = rolled?.isContentVisible ? resultIn(rolled) : undefined;
      const entrants = places.map(({ check }, index) => ({ check, die: index ? null : (known?.die ?? null) }));
      const options = { onlySuccessWins: setting("onlySuccessWins"), teams: places.map(({ team }) => team) };
      const isKnown = places.every(({ subject }) => seesRating(subject));
      return {
        kind: asked.kind,
        odds: isKnown && contestBar(asked.kind, entrants, sidesOf(places), options),
        values: places.map(({ subject, check }) => check && seesRating(subject) && valueText(check)),
      };
    });
    const shown = "values" in live ? live : undefined;
    return {
      ...live,
      id: this.id,
      kind: select(
        "kind",
        t("Contest.kindLabel"),
        shown?.kind ?? this.values.kind,
        choices("Contest.kind", CONTEST_KINDS),
      ),
      mode: modeField(this.values.mode),
      rows: this.values.rows.map((row, index) => ({
        ...this.#rowView(row, index, seats[index] ?? {}, actors),
        legend: t("Contest.seat", { seat: index + 1 }),
        value: shown?.values[index],
      })),
      canRoll: seats.some(({ actor }, index) => actor && isMine(actor) && (index || !this.#adopted)),
    };
  }

  async #send(rollsMine: boolean): Promise<void> {
    await contest(this.#contest(rollsMine));
    await this.close({ animate: false });
  }

  protected override submitted(): Promise<void> {
    return this.#send(true);
  }
}

export function contestWith(actor: Actor, ability: Ability): void {
  new ContestDialog({ rows: [{ actor: actor.uuid, ability: ability.id, sought: soughtOf(ability) }] }).open();
}
