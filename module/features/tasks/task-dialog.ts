import { addressOf, type Sought } from "../../core/abilities/ability.ts";
import { askableOf } from "../../core/abilities/lookup.ts";
import { party } from "../../core/documents/actors.ts";
import { shownName } from "../../core/documents/shipped.ts";
import { actorsAtHand, targetedActors } from "../../core/documents/tokens.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import type { Situation } from "../../core/rule-set.ts";
import { nameOf } from "../../core/secrecy.ts";
import { byLabel, choices, t } from "../../core/text.ts";
import type { Actions, Change } from "../../core/windows/application.ts";
import { input, modeField, select, soughtOptions, termFields } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { usualActors } from "../requests/index.ts";
import { USUAL_COUNT } from "./model.ts";
import { oddsOf } from "./odds.ts";
import { standingOf } from "./standing.ts";
import { begin, taskFrom, type Asked, type Plan } from "./starting.ts";

const ROLES = ["team", "rival", "out"] as const;
type Role = (typeof ROLES)[number];

/** The two lists of abilities. */
const LISTS = ["abilities", "rivalAbilities"] as const;
type List = (typeof LISTS)[number];

interface Values extends Record<List, { sought: Sought; terms: Situation }[]> {
  name: string;
  needed: string;
  allowed: string;
  retries: boolean;
  mode: string;
  roles: Role[];
}

export class TaskDialog extends KnackWindow<Values> {
  static override DEFAULT_OPTIONS = {
    position: { width: 480 },
    window: { title: "KNACK.Task.open", icon: "fa-solid fa-bars-progress" },
  };

  protected readonly template = "tasks/dialog";
  protected values: Values;
  readonly #actors = [...new Set([...usualActors(), ...party(), ...targetedActors()])];

  protected override actions: Actions = {
    remove: ({ list, index }) => {
      this.values[list === "abilities" ? list : "rivalAbilities"].splice(Number(index), 1);
      return this.render();
    },
  };

  constructor() {
    super();
    const [team, rivals, count] = [usualActors(), targetedActors(), String(USUAL_COUNT)];
    const roles = this.#actors.map((actor) =>
      rivals.includes(actor) ? "rival" : team.includes(actor) ? "team" : "out",
    );
    const lists = { abilities: [], rivalAbilities: [] };
    this.values = { ...lists, name: "", needed: count, allowed: count, retries: true, mode: "public", roles };
  }

  protected override async changed(change: Change): Promise<void> {
    const { name, value } = change;
    const list = LISTS.find((key) => name === `add.${key}`);
    if (list) {
      const sought = (await askableOf(this.#actors)).find((one) => addressOf(one) === value);
      if (sought) this.values[list].push({ sought, terms: {} });
    } else if (name === "add.actor") {
      const actor = actorsAtHand().find(({ uuid }) => uuid === value);
      if (actor) this.values.roles[this.#actors.push(actor) - 1] = actor.hasPlayerOwner ? "team" : "rival";
    } else super.changed(change);
  }

  #plan(): Plan {
    const { needed, allowed, retries, mode, roles } = this.values;
    const cast = (role: Role) => this.#actors.filter((_, index) => roles[index] === role);
    const asked = (list: List): Asked[] =>
      this.values[list].map(({ sought, terms }) => ({
        sought,
        situation: termsFor(sought.ruleSet, terms, sought.definition),
      }));
    const [actors, rivals] = [cast("team"), cast("rival")];
    const counts = { needed, allowed: rivals.length ? undefined : allowed };
    return {
      ...counts,
      retries,
      mode,
      actors,
      rivals,
      abilities: asked("abilities"),
      rivalAbilities: asked("rivalAbilities"),
    };
  }

  /** A target means nothing in a contest, so there a modifier or a grade takes its place. */
  #list(list: List, known: readonly Sought[], isOpposed: boolean) {
    const chosen = this.values[list];
    const open = known.filter((one) => chosen.every(({ sought }) => addressOf(sought) !== addressOf(one)));
    const rows = chosen.map(({ sought: { ruleSet, label, definition }, terms }, index) => {
      const { seat, request } = ruleSet.forms.usual;
      const taken = (definition && ruleSet.checks.termsOf?.(definition)) ?? ruleSet.checks.terms;
      const usual = (isOpposed ? seat : request).filter((term) => taken.includes(term));
      return { label, fields: termFields(ruleSet, usual, terms, { prefix: `${list}.${index}.terms.` }) };
    });
    const add = select(`add.${list}`, t(`Task.add.${list}`), "", soughtOptions(open), "…");
    return { list, rows, add, title: t(`Task.list.${list}`), empty: t(`Task.empty.${list}`) };
  }

  protected async view() {
    const { values } = this;
    const [known, plan] = [await askableOf(this.#actors), this.#plan()];
    const isOpposed = plan.rivals.length > 0;
    const others = actorsAtHand()
      .filter((actor) => !this.#actors.includes(actor))
      .map((actor) => ({
        value: actor.uuid,
        label: actor.isToken ? t("Contest.token", { name: nameOf(actor) }) : shownName(actor),
      }));
    return {
      // An empty list says what to do, and is no mistake yet.
      ...(plan.abilities.length > 0 && (await preview(() => ({ odds: oddsOf(standingOf(taskFrom(plan))) })))),
      id: this.id,
      name: input("text", "name", t("Sheet.name"), values.name, { autofocus: true, hint: t("Task.nameHint") }),
      counts: isOpposed
        ? [input("number", "needed", t("Task.toWin"), values.needed)]
        : [
            input("number", "needed", t("Task.needed"), values.needed),
            input("number", "allowed", t("Task.allowed"), values.allowed),
            input("checkbox", "retries", t("Task.retries"), values.retries),
          ],
      lists: LISTS.slice(0, isOpposed ? 2 : 1).map((list) => this.#list(list, known, isOpposed)),
      actors: this.#actors.map((actor, index) =>
        select(`roles.${index}`, nameOf(actor), values.roles[index], choices("Task.role", ROLES)),
      ),
      add: others.length > 0 && select("add.actor", t("Task.add.actor"), "", others.sort(byLabel), "…"),
      mode: modeField(values.mode),
    };
  }

  protected override async submitted(): Promise<void> {
    await begin(this.values.name, this.#plan());
    await this.close({ animate: false });
  }
}
