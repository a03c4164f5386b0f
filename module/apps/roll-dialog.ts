import { actorAt, nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { inPlay } from "../foundry/settings.ts";
import { closest } from "../foundry/dom.ts";
import { percent, t } from "../foundry/text.ts";
import type { Ability } from "../data/abilities.ts";
import { systemOf } from "../data/actor.ts";
import { checkFor, refusalOf, requireTerms, TERMS, type Situation } from "../data/checks.ts";
import { modeFrom, type Intent } from "../chat/roll.ts";
import { perform } from "../chat/spells.ts";
import { oddsBar, remarksOn, successChance, valueText, workingOf, type Share } from "../chat/working.ts";
import { cannotFail, valueOf, type Check } from "../rules/check.ts";
import { GRADES, isGrade, type Grade } from "../rules/percentile/grades.ts";
import { reduced as reducedValues } from "../rules/contests/opposed.ts";
import { proficiencyOutcome, RESULTS } from "../rules/proficiencies/proficiencies.ts";
import { taskOf, type ProficiencyCheck } from "../rules/proficiencies/check.ts";
import type { Actions } from "./application.ts";
import { abilityOptions, modeField, select, situationFields } from "./fields.ts";
import { RequestDialog } from "./request-dialog.ts";
import { KnackWindow, preview } from "./window.ts";

/** What differs when the roll answers a card. */
export interface Answering {
  send(intent: Intent): Promise<ChatMessage | null>;
  /** What the GM has settled. */
  fixed?: (keyof Situation)[];
  contest?: {
    /** The other seats' values, for the reduction over 100%. */
    rivals: (number | null)[];
    /** The odds of the contest, where the user may know them. */
    odds?: (check: Check) => Share[];
  };
}

/** How often the dice show each result, and what it would mean. */
function curveOf(check: ProficiencyCheck) {
  const task = taskOf(check);
  const results = RESULTS[task.dice];
  const needed = task.target - task.modifier;
  const bars = [...new Set(results)].map((die) => {
    const chance = results.filter((result) => result === die).length / results.length;
    const level = proficiencyOutcome(die, task);
    return {
      die,
      level,
      height: chance * 1000,
      title: `${die}: ${percent(chance)}`,
      isTarget: die === needed,
    };
  });
  return { bars, label: t("Roll.curve", { dice: task.dice, needed }) };
}

export class RollDialog extends KnackWindow<
  Situation & { ability: string; mode: string; applies: Record<number, boolean> }
> {
  static override DEFAULT_OPTIONS = { position: { width: 420 }, window: { icon: "fa-solid fa-dice" } };

  protected readonly template = "windows/roll";
  protected values;
  /** The grade under the pointer, which the dialog previews. */
  #hovered: Grade | undefined;
  #resolve?: (message: ChatMessage | null) => void;
  readonly #intent: Intent;
  readonly #answering: Answering | undefined;

  protected override actions: Actions = {
    grade: ({ grade }) => isGrade(grade) && this.#send(grade),
    request: () => {
      const { ability, situation = {} } = this.#current();
      new RequestDialog({
        ability: ability.reference,
        grade: situation.grade,
        target: situation.target,
        requires: situation.requires,
      }).open();
      return this.close({ animate: false });
    },
  };

  constructor(intent: Intent, answering?: Answering) {
    super();
    this.#intent = intent;
    this.#answering = answering;
    this.values = { ...intent.situation, ability: intent.ability.id, mode: modeFrom(intent.mode), applies: {} };
  }

  /** Resolves to the message, or `null` if the dialog is closed first. */
  prompt(): Promise<ChatMessage | null> {
    this.open();
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  override get title(): string {
    const { actor, ability, spell } = this.#intent;
    return `${nameOf(actor)}: ${spell?.name ?? ability.label}`;
  }

  #abilities(): Ability[] {
    const { actor, ability } = this.#intent;
    const own = systemOf(actor).abilities.all.filter(({ rules }) => rules === ability.rules);
    return ability.id ? own : [ability, ...own];
  }

  #current(grade?: Grade): Intent {
    const { ability: id, mode, applies, ...situation } = this.values;
    const ability = this.#abilities().find((own) => own.id === id) ?? this.#intent.ability;
    const standing = ability.rules === "percentile" ? ability.standing : [];
    const isWaived = (source: string, index: number) =>
      !(Reflect.get(applies, index) ?? !situation.waive?.includes(source));
    const waive = standing.map(({ source }) => source).filter(isWaived);
    return {
      ...this.#intent,
      ability,
      mode: modeFrom(mode),
      situation: { ...situation, waive, grade: grade ?? situation.grade },
    };
  }

  /** The dialog may have outlived its actor, its ability or its rule set. */
  #check(grade?: Grade): Check {
    const { actor, ability, situation } = this.#current(grade);
    const values = { name: nameOf(actor), ability: ability.label };
    if (!actor.pack && !actorAt(actor.uuid)) throw new Refusal("ActorGone", values);
    if (!this.#abilities().includes(ability)) throw new Refusal("AbilityGone", values);
    if (!inPlay(ability.rules)) throw new Refusal("RuleSetOff", { name: ability.label });
    return checkFor(actor, ability, situation);
  }

  /** The value once the reduction over 100% is taken, in a percentile contest. */
  #reduced(check: Check): number | undefined {
    const rivals = this.#answering?.contest?.rivals;
    if (!rivals || check.rules !== "percentile") return undefined;
    return reducedValues([valueOf(check), ...rivals])[0] ?? undefined;
  }

  #ladder() {
    const contest = this.#answering?.contest;
    return GRADES.filter((grade) => !contest || grade !== "automatic").map((grade) => {
      const check = this.#check(grade);
      const value = valueText(check, this.#reduced(check));
      return { grade, label: t(`Grade.${grade}`), value, isChosen: grade === this.values.grade };
    });
  }

  protected async view() {
    const { actor, ability, situation = {} } = this.#current();
    const { fixed = [], contest } = this.#answering ?? {};
    const isPercentile = ability.rules === "percentile";
    const keys = TERMS[ability.rules].filter((key) => key !== "grade" && !fixed.includes(key));
    const live = await preview(() => {
      const check = this.#check(this.#hovered);
      const reduced = this.#reduced(check);
      const hasTarget = check.rules === "proficiency" && !contest;
      return {
        value: valueText(check, reduced),
        caption: hasTarget
          ? t("Roll.against", { dice: check.dice, target: check.target })
          : t(isPercentile ? "Roll.under" : "Roll.highest"),
        chance: !contest && t(cannotFail(check) ? "Card.noNeed" : "Card.chance", { chance: successChance(check) }),
        odds: contest?.odds?.(check) ?? ((isPercentile || hasTarget) && oddsBar(check, reduced)),
        working: workingOf(check, reduced),
        remarks: remarksOn(check),
        curve: hasTarget && curveOf(check),
        ladder: isPercentile && !fixed.includes("grade") && this.#ladder(),
        problem: refusalOf(actor, ability.label, check)?.message,
      };
    });
    return {
      ...live,
      id: this.id,
      fields: [
        ...(contest && !this.#intent.spell
          ? [select("ability", t("Roll.ability"), ability.id || ability.reference, abilityOptions(this.#abilities()))]
          : []),
        ...situationFields(keys, situation, { rules: ability.rules, ability, actor }),
      ],
      standing: (isPercentile ? ability.standing : []).map(({ source, grade }, index) => ({
        type: "checkbox",
        name: `applies.${index}`,
        label: t("Step.standing", { source, grade: t(`Grade.${grade}`) }),
        value: !situation.waive?.includes(source),
      })),
      mode: !this.#answering && modeField(this.values.mode),
      canRequest: game.user.isGM && !this.#answering && !this.#intent.spell,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    for (const type of ["pointerover", "focusin"]) {
      this.element.addEventListener(type, (event) => {
        const grade = closest(event, "[data-grade]")?.dataset.grade;
        if (grade === this.#hovered) return;
        this.#hovered = isGrade(grade) ? grade : undefined;
        void this.render();
      });
    }
  }

  async #send(grade?: Grade): Promise<void> {
    this.#check(grade);
    const message = await (this.#answering?.send ?? perform)(this.#current(grade));
    this.#resolve?.(message);
    await this.close({ animate: false });
  }

  /** Every way to roll shares one key, so that two quick clicks on different grades roll once. */
  protected override run(_: string, action: () => unknown): void {
    super.run("roll", action);
  }

  protected override submitted(): Promise<void> {
    return this.#send();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#resolve?.(null);
  }
}

/** Rolls at once, or through the dialog. */
export function start(intent: Intent, dialog = false): Promise<ChatMessage | null> {
  requireTerms(intent.ability, intent.situation);
  return dialog ? new RollDialog(intent).prompt() : perform(intent);
}
