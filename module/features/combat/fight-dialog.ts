/** The window in which the terms of an attack or a defence are chosen, over its chance and its odds. */

import { actorAt } from "../../core/documents/actors.ts";
import type { AttackTerms } from "../../core/fight-rules.ts";
import { Refusal } from "../../core/refusal.ts";
import { checkFor, refusalOf } from "../../core/rolls/path.ts";
import type { Intent } from "../../core/rolls/seams.ts";
import {
  oddsBar as levelsBar,
  remarksOn,
  successChance,
  valueText,
  workingOf,
  type Share,
} from "../../core/rolls/working.ts";
import type { RuleSet } from "../../core/rule-set.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { input, termFields, type Field } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";

export type Values = AttackTerms & { choice: string; in: Record<string, boolean>; waived: Record<string, boolean> };

interface Question {
  title: string;
  actor: Actor;
  values: Partial<Values>;
  /** Its own fields, which stay even while the roll is refused. */
  form(values: Values): { rules: RuleSet; fields: Field[]; circumstances?: Field[]; mode?: Field };
  plan(values: Values): { intent: Intent; wounds?: Share[]; against?: string; isOpposed: boolean; mayWaive: boolean };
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
    const { intent, isOpposed, mayWaive, ...odds } = this.#question.plan(values);
    const check = checkFor(actor, intent.ability, intent.situation);
    const { forms, contests } = intent.ability.ruleSet;
    // A circumstance has its own box already.
    const standing = ((mayWaive && forms.standing?.(intent.ability)) || []).filter(({ id }) => !values.in[id]);
    // A total that has to meet another has no chance of its own.
    const hasChance = !isOpposed || contests.showsLevel("success");
    return {
      ...odds,
      value: valueText(check),
      chance: hasChance && t("Card.chance", { chance: successChance(check) }),
      caption: intent.ability.label,
      odds: hasChance && levelsBar(check),
      working: workingOf(check),
      remarks: remarksOn(check),
      standing: standing.map(({ id, name }) =>
        input("checkbox", `waived.${id}`, t("Fight.waive", { name }), !!values.waived[id]),
      ),
      problem: refusalOf(intent, check)?.message,
      ...(await preview(() => ({ price: this.#question.price(values) }))),
    };
  }

  protected async view() {
    const values = this.#current();
    const { rules, fields, ...form } = this.#question.form(values);
    const terms = termFields(rules, rules.forms.usual.fight, values, { actor: this.#question.actor });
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

export function askFighter(question: Question): Promise<ChatMessage | null> {
  const dialog = new FightDialog(question);
  dialog.open();
  return dialog.answer.promise;
}
