import type { Ability } from "../abilities/ability.ts";
import { abilitiesIn, isUsable } from "../abilities/lookup.ts";
import { actorAt } from "../documents/actors.ts";
import { closest } from "../dom.ts";
import { features, inPlay } from "../features.ts";
import { Refusal, unlessRefused } from "../refusal.ts";
import type { Check, Situation } from "../rule-set.ts";
import { nameOf } from "../secrecy.ts";
import { render } from "../templates.ts";
import { captioned, say, t } from "../text.ts";
import type { Actions, Change } from "../windows/application.ts";
import { abilityOptions, input, modeField, select, termFields, type Field } from "../windows/fields.ts";
import { KnackWindow, preview } from "../windows/window.ts";
import { checkFor, modeFrom, perform, refusalOf } from "./path.ts";
import type { Intent } from "./seams.ts";
import { termsFor } from "./terms.ts";
import { oddsBar, remarksOn, successChance, valueText, workingOf, type Share } from "./working.ts";

/** What differs when the roll answers a card. */
export interface Answering {
  send(intent: Intent): Promise<ChatMessage | null>;
  /** The GM's terms, where they bind this user. */
  terms?: Situation;
  contest?: {
    /** The other seats' checks, as far as the user may know them. */
    rivals(): (Check | null)[];
    /** The odds of the contest, where the user may know them. */
    odds(check: Check): Share[] | undefined;
    /** No other ability may be chosen. */
    keepsAbility?: boolean;
  };
}

export class RollDialog extends KnackWindow<Situation & { ability: string; mode: string }> {
  static override DEFAULT_OPTIONS = { position: { width: 420 }, window: { icon: "fa-solid fa-dice" } };

  protected readonly template = "core/windows/roll";
  protected values;
  /** The `data-terms` of the button under the pointer or in focus. The dialog shows them, and Enter rolls with them. */
  #previewed: string | undefined;
  #resolve?: (message: ChatMessage | null) => void;
  readonly #intent: Intent;
  readonly #answering: Answering | undefined;

  protected override actions: Actions = {
    rollWith: ({ terms }, { detail }) => this.#send(detail ? terms : (this.#previewed ?? terms)),
    handOver: async ({ index }) => {
      await this.#handOvers()[Number(index)]?.open(this.#current());
      return this.close({ animate: false });
    },
  };

  constructor(intent: Intent, answering?: Answering) {
    super();
    this.#intent = intent;
    this.#answering = answering;
    this.values = { ...intent.situation, ability: intent.ability.id, mode: modeFrom(intent.mode) };
  }

  /** Resolves to the message, or `null` if the dialog is closed first. */
  prompt(): Promise<ChatMessage | null> {
    this.open();
    return new Promise((resolve) => (this.#resolve = resolve));
  }

  override get title(): string {
    const { actor, ability, carried } = this.#intent;
    return captioned(nameOf(actor), say(carried?.name ?? ability.name));
  }

  #handOvers() {
    const offered = features().flatMap(({ handOver }) => handOver ?? []);
    return this.#answering ? [] : offered.filter((handOver) => handOver.isOffered(this.#intent));
  }

  #abilities(): Ability[] {
    const { actor, ability } = this.#intent;
    const { ruleSet, id, definition } = ability;
    const untrained = !id && definition && ruleSet.abilities.untrained?.(actor, definition);
    return [...new Set([...(untrained ? [untrained] : []), ...abilitiesIn(actor, ruleSet)])];
  }

  #ability(): Ability {
    const [abilities, chosen] = [this.#abilities(), this.values.ability];
    const found = abilities.find(({ id, reference }) => (id || reference) === chosen);
    return found ?? (chosen ? undefined : abilities[0]) ?? this.#intent.ability;
  }

  #current(more: Situation = {}): Intent {
    const ability = this.#ability();
    const wanted = termsFor(ability.ruleSet, { ...this.values, ...more });
    const terms = this.#answering?.terms;
    const situation = terms ? ability.ruleSet.checks.bind(terms, wanted) : wanted;
    return { ...this.#intent, ability, situation, mode: modeFrom(this.values.mode) };
  }

  /** The dialog may have outlived its actor, its ability or its rule set. */
  #check(more?: Situation): Check {
    const { actor, ability, situation } = this.#current(more);
    const values = { name: nameOf(actor), ability: ability.label };
    if (!actor.pack && !actorAt(actor.uuid)) throw new Refusal("ActorGone", values);
    if (ability.id && !this.#abilities().includes(ability)) throw new Refusal("AbilityGone", values);
    if (!inPlay(ability.ruleSet)) throw new Refusal("RuleSetOff", { name: ability.label });
    return checkFor(actor, ability, situation);
  }

  /** In a contest, what the other seats leave of the check's value. */
  #value(check: Check): number | null | undefined {
    const rivals = this.#answering?.contest?.rivals();
    return rivals && this.#intent.ability.ruleSet.contests.values([check, ...rivals])[0];
  }

  #standing() {
    const ability = this.#ability();
    const { waive = [] } = this.values;
    const standing = ability.ruleSet.forms.standing?.(ability) ?? [];
    return standing.map((entry) => ({ ...entry, applies: ![entry.id, entry.name].some((key) => waive.includes(key)) }));
  }

  protected override changed(change: Change): unknown {
    if (!change.name.startsWith("applies.")) return super.changed(change);
    const isWaived = ({ id, applies }: { id: string; applies: boolean }) =>
      change.name === `applies.${id}` ? !change.value : !applies;
    return (this.values.waive = this.#standing()
      .filter(isWaived)
      .map(({ id }) => id));
  }

  /** A list offers only what the GM's terms allow. */
  #termFields(): Field[] {
    const [ability, { actor }] = [this.#ability(), this.#intent];
    const { checks, forms } = ability.ruleSet;
    const { terms, contest } = this.#answering ?? {};
    const fixed: string[] = terms ? checks.fixed(terms) : [];
    const usual = forms.usual.dialog.filter((term) => !contest || !forms.usual.request.includes(term));
    const isAllowed = (name: string, value: string) =>
      !terms || unlessRefused(() => checks.bind(terms, { ...terms, [name]: value }));
    return termFields(ability.ruleSet, usual, this.values, { ability, actor })
      .filter(({ name }) => !fixed.includes(name) && forms.usual.dialog.some((term) => term === name))
      .map((field) => ({ ...field, options: field.options?.filter(({ value }) => isAllowed(field.name, value)) }));
  }

  async #forecast() {
    const more: Situation = JSON.parse(this.#previewed ?? "{}");
    const [intent, check] = [this.#current(more), this.#check(more)];
    const { ability } = intent;
    const { checks, forms } = ability.ruleSet;
    const contest = this.#answering?.contest;
    const value = this.#value(check);
    const valueWith = (terms: Situation) =>
      unlessRefused(() => {
        const other = this.#check(terms);
        return valueText(other, this.#value(other));
      });
    const pictures = await forms.pictures();
    const own = pictures.dialog({ ability, situation: this.values, check, isOpposed: !!contest, valueWith });
    return {
      value: valueText(check, value),
      caption: own.caption,
      chance:
        !contest && t(checks.cannotFail?.(check) ? "Card.noNeed" : "Card.chance", { chance: successChance(check) }),
      odds: contest?.odds(check) ?? (own.showsOdds && oddsBar(check, value)),
      working: workingOf(check, value),
      remarks: remarksOn(check),
      picture: own.picture && (await render(pictures.template, own.picture)),
      problem: refusalOf(intent, check)?.message,
    };
  }

  protected async view() {
    const ability = this.#ability();
    const { contest, terms } = this.#answering ?? {};
    const mayChoose = contest && !contest.keepsAbility && !this.#intent.carried;
    const options = mayChoose && abilityOptions(this.#abilities().filter(isUsable));
    return {
      ...(await preview(() => this.#forecast())),
      id: this.id,
      fields: [
        ...(options ? [select("ability", t("Roll.ability"), ability.id || ability.reference, options)] : []),
        ...this.#termFields(),
      ],
      standing: (terms ? [] : this.#standing()).map(({ id, label, applies }) =>
        input("checkbox", `applies.${id}`, label, applies),
      ),
      mode: !this.#answering && modeField(this.values.mode),
      handOvers: this.#handOvers().map(({ text }) => t(text)),
    };
  }

  /** A dialog that opens under a resting pointer previews nothing until that moves. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    for (const type of ["pointermove", "pointerleave", "focusin"]) {
      this.element.addEventListener(type, (event) => {
        const button = closest(event, "[data-terms]") ?? this.element.querySelector<HTMLElement>("[data-terms]:focus");
        const terms = button?.dataset.terms;
        if (terms === this.#previewed) return;
        this.#previewed = terms;
        void this.render();
      });
    }
  }

  async #send(terms = "{}"): Promise<void> {
    const more: Situation = JSON.parse(terms);
    this.#check(more);
    const message = await (this.#answering?.send ?? perform)(this.#current(more));
    this.#resolve?.(message);
    await this.close({ animate: false });
  }

  /** Every way to roll shares one key, so that two quick clicks on different grades roll once. */
  protected override run(_: string, action: () => unknown): void {
    super.run("roll", action);
  }

  protected override submitted(): Promise<void> {
    return this.#send(this.#previewed);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#resolve?.(null);
  }
}
