/** The dialogs of an attack and of a defence, for whoever asks for one. */

import { actorAt } from "../../core/documents/actors.ts";
import { Refusal, unlessRefused } from "../../core/refusal.ts";
import { checkFor, modeFrom, refusalOf } from "../../core/rolls/path.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import { termsFor } from "../../core/rolls/terms.ts";
import {
  oddsBar as levelsBar,
  remarksOn,
  successChance,
  valueText,
  workingOf,
  type Share,
} from "../../core/rolls/working.ts";
import type { Situation } from "../../core/rule-set.ts";
import { placesOf } from "../../core/seats/places.ts";
import { nameOf } from "../../core/secrecy.ts";
import { choices, say, t } from "../../core/text.ts";
import { input, modeField, select, termFields, type Field } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { CIRCUMSTANCE_IDS, CIRCUMSTANCES, RANGES } from "../../rules/combat/circumstances.ts";
import { locationsOf } from "../body/index.ts";
import { PERCENTILE, type Skill } from "../percentile/index.ts";
import { actorOptions } from "./amending.ts";
import { findArm, styleFor } from "./arms.ts";
import { attackWith, ownTargets, targetsFrom } from "./attack.ts";
import { defend, priceOfDefence, wayAt, waysFor } from "./defence.ts";
import type { ExchangeModel } from "./models.ts";
import { forecast, mayKnowOdds, oddsBar, oddsOf } from "./odds.ts";
import { seatOf } from "./reading.ts";
import { approachesFor, FIRE_MODES, isShot, priceOfSwing, swingAt, type AttackTerms } from "./swing.ts";

type Values = AttackTerms & { choice: string; in: Record<string, boolean>; waived: Record<string, boolean> };

interface Question {
  title: string;
  actor: Actor;
  values: Partial<Values>;
  /** Its own fields, which stay even while the roll is refused. */
  form(values: Values): { fields: Field[]; circumstances?: Field[]; mode?: Field };
  plan(values: Values): { intent: Intent; wounds?: Share[]; against?: string; mayWaive: boolean };
  /** Refuses what cannot be paid for. */
  price(values: Values): unknown;
  send(values: Values): Promise<ChatMessage | null>;
}

class FightDialog extends KnackWindow<Values> {
  static override DEFAULT_OPTIONS = { position: { width: 460 }, window: { icon: "fa-solid fa-khanda" } };

  protected readonly template = "combat/dialog";
  protected values: Values;
  readonly #question: Question;
  readonly answer = Promise.withResolvers<ChatMessage | null>();

  constructor(question: Question) {
    super();
    this.#question = question;
    const ticked = (ids: readonly string[] = []) => Object.fromEntries(ids.map((id) => [id, true]));
    this.values = {
      choice: "",
      in: ticked(question.values.circumstances),
      waived: ticked(question.values.waive),
      ...question.values,
    };
  }

  override get title(): string {
    return this.#question.title;
  }

  #current(): Values {
    const ticked = (boxes: Values["in"]) => Object.keys(boxes).filter((id) => boxes[id]);
    return { ...this.values, circumstances: ticked(this.values.in), waive: ticked(this.values.waived) };
  }

  async #forecast(values: Values) {
    const { actor } = this.#question;
    if (!actorAt(actor.uuid)) throw new Refusal("ActorGone", { name: nameOf(actor) });
    const { intent, mayWaive, ...odds } = this.#question.plan(values);
    const check = checkFor(actor, intent.ability, intent.situation);
    const standing = mayWaive ? (intent.ability as Skill).standing : [];
    return {
      ...odds,
      value: valueText(check),
      chance: t("Card.chance", { chance: successChance(check) }),
      caption: intent.ability.label,
      odds: levelsBar(check),
      working: workingOf(check),
      remarks: remarksOn(check),
      standing: standing.map(({ id, source }) =>
        input("checkbox", `waived.${id}`, t("Fight.waive", { name: say(source) }), !!values.waived[id]),
      ),
      problem: refusalOf(intent, check)?.message,
      ...(await preview(() => ({ price: this.#question.price(values) }))),
    };
  }

  protected async view() {
    const values = this.#current();
    const { fields, ...form } = this.#question.form(values);
    const terms = termFields(PERCENTILE, ["grade", "passion", "cap", "harder"], values, {
      actor: this.#question.actor,
    });
    return { ...(await preview(() => this.#forecast(values))), ...form, id: this.id, fields: [...fields, ...terms] };
  }

  protected override async submitted(): Promise<void> {
    this.answer.resolve(await this.#question.send(this.#current()));
    await this.close({ animate: false });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.answer.resolve(null);
  }
}

function open(question: Question): Promise<ChatMessage | null> {
  const dialog = new FightDialog(question);
  dialog.open();
  return dialog.answer.promise;
}

/** Without `given` targets it follows the user's, and offers a list where they have none. */
export function askAttack(actor: Actor, weapon: string, given: Actor[] | undefined, terms: AttackTerms) {
  const targetsIn = ({ choice }: Values) => given ?? (choice ? targetsFrom(choice) : ownTargets(actor));
  const first = findArm(actor, weapon);
  const armNow = () => findArm(actor, weapon);
  return open({
    title: `${nameOf(actor)}: ${say(first.name)}`,
    actor,
    values: { ...terms, mode: modeFrom(terms.mode) },
    form(values) {
      const style = styleFor(actor, first);
      const [approaches, role] = [approachesFor(first, style), isShot(first, values) ? "ranged" : "melee"] as const;
      const [target] = unlessRefused(() => targetsIn(values)) ?? [];
      const aims = target && role === "ranged" && style.traits.includes("ranged-marksman") ? locationsOf(target) : [];
      const fields = [
        !given &&
          select(
            "choice",
            t("Fight.target"),
            values.choice,
            actorOptions([actor.uuid]),
            t(game.user.targets.size ? "Fight.targeted" : "Roll.none"),
          ),
        approaches.length > 0 &&
          select(
            "approach",
            t("Fight.approachLabel"),
            values.approach,
            choices("Fight.approach", approaches),
            t("Roll.none"),
          ),
        role === "ranged" &&
          select("range", t("Fight.rangeLabel"), values.range, choices("Fight.range", RANGES), t("Fight.measured")),
        role === "ranged" && input("checkbox", "still", t("Fight.still"), values.still),
        aims.length > 0 &&
          select(
            "aim",
            t("Fight.aimAt"),
            values.aim ?? "head",
            aims.map(({ key, name }) => ({ value: key, label: say(name) })),
          ),
        first.stats.traits.includes("automatic") &&
          select("fire", t("Fight.fireLabel"), values.fire, choices("Fight.because", FIRE_MODES)),
        (values.fire ?? "single") !== "single" &&
          input("number", "rounds", t("Fight.rounds"), values.rounds, { hint: values.fire === "burst" ? "3" : "10" }),
      ];
      const applies = CIRCUMSTANCE_IDS.filter(
        (id) => CIRCUMSTANCES[id][role] ?? (role === "melee" && CIRCUMSTANCES[id].defence),
      );
      return {
        fields: fields.filter((field) => !!field),
        circumstances: applies.map((id) => input("checkbox", `in.${id}`, t(`Circumstance.${id}`), values.in[id])),
        mode: modeField(values.mode ?? ""),
      };
    },
    plan(values) {
      const targets = targetsIn(values);
      const [target] = targets;
      const swing = swingAt(actor, armNow(), target, values, targets.length || 1);
      const { odds, against } = (target && forecast(swing, target)) ?? {};
      return {
        intent: swing.intent,
        wounds: odds,
        against: target && against && `${nameOf(target)}: ${against}`,
        mayWaive: true,
      };
    },
    price: (values) => priceOfSwing(actor, armNow(), values),
    send: (values) => attackWith(actor, armNow(), targetsIn(values), values),
  });
}

/** A player may make their defence harder, and only the GM easier. */
export function askDefence(card: ExchangeModel, choice?: string): void {
  const { actor } = wayAt(card, choice ?? "evade").intent;
  const situationIn = (values: Values): Situation => {
    const wanted = termsFor(PERCENTILE, values);
    return game.user.isGM ? wanted : PERCENTILE.checks.bind({}, wanted);
  };
  const wayIn = (values: Values) => wayAt(card, values.choice, situationIn(values));
  const ways = waysFor(actor, card).map(({ id, way, weapon, intent }) => ({
    value: id,
    label: weapon ? t(`Fight.defence.${way}`, { weapon: say(weapon.name) }) : intent.ability.label,
  }));
  void open({
    title: t("Fight.defends", { name: nameOf(actor) }),
    actor,
    values: { choice: choice ?? ways[0]?.value },
    form: (values) => ({ fields: [select("choice", t("Fight.defenceLabel"), values.choice, ways)] }),
    plan(values) {
      const [way, [attack]] = [wayIn(values), placesOf(card)];
      const isKnown = attack?.state === "rolled" && mayKnowOdds(attack.seat.subject);
      const wounds = isKnown ? oddsBar(oddsOf(card.strike, seatOf(attack), actor, way)) : undefined;
      return { intent: way.intent, wounds, against: nameOf(actor), mayWaive: game.user.isGM };
    },
    price: (values) => priceOfDefence(wayIn(values)),
    send: (values) => defend(card, values.choice, situationIn(values)),
  });
}
