import { replay, type Balance } from "../../rules/ledger.ts";
import type { Ability } from "../abilities/ability.ts";
import { Modifiers } from "../abilities/modifiers.ts";
import { features, gathered, inPlay, ruleSets } from "../features.ts";
import { ledgerField, type LedgerEntry } from "../ledger/fields.ts";
import type { FormerPool } from "../migrations.ts";
import { json } from "../schema.ts";
import { formatSchema, tokenFormatField, VersionedModel } from "./format.ts";
import { deriveStatuses, iconOf } from "./statuses.ts";

const { fields } = foundry.data;

const coreFields = () => ({
  ...formatSchema(),
  tokenFormat: tokenFormatField(),
  ledger: ledgerField(),
  /** Its pools as format 1 left them. A token's changes of that time count from these, whenever they arrive. */
  formerPools: json<Record<string, FormerPool>>(),
  description: new fields.HTMLField(),
  notes: new fields.HTMLField(),
});

/** Each feature that has `actorFields` declares them here too. */
export interface ActorFields extends ReturnType<typeof coreFields> {}

type ActorSchema = { [Key in keyof ActorFields]: ActorFields[Key] };

/** Characters and NPCs store the same things, and differ only in their sheets and tokens. */
export class ActorModel extends VersionedModel<ActorSchema, Actor> {
  static override STORED_IN = "Actor" as const;

  /** What the ledger comes to. */
  declare balance: Balance<LedgerEntry>;
  declare private worked: { abilities?: Ability[]; modifiers?: Modifiers; others?: Map<unknown, unknown> };
  declare private derivedStatuses: string[];

  static override defineSchema() {
    return { ...coreFields(), ...gathered(({ actorFields }) => actorFields?.()) } as ActorSchema;
  }

  /** An unlinked token inherits whatever its base actor stores, so it keeps a book of its own. */
  get bookName(): "actor" | "token" {
    return this.parent.isToken ? "token" : "actor";
  }

  override prepareBaseData(): void {
    [this.worked, this.derivedStatuses] = [{}, []];
    this.balance = replay(
      this.ledger[this.bookName],
      gathered(({ accounts }) => accounts),
    );
    for (const feature of features()) feature.prepareBase?.(this.parent);
  }

  /** Runs last of all, because v14 applies some effects after derived data. */
  prepareFinalData(): void {
    for (const feature of features()) feature.prepareFinal?.(this.parent);
    this.worked = {};
    this.derivedStatuses = deriveStatuses(this.parent);
  }

  /** What a function makes of the actor, worked out on first use and kept until the actor changes. */
  derived<T>(workOut: (actor: Actor) => T): T {
    const known = (this.worked.others ??= new Map());
    if (!known.has(workOut)) known.set(workOut, workOut(this.parent));
    return known.get(workOut);
  }

  get statusIcons(): ActiveEffect[] {
    return this.derived(ActorModel.#icons);
  }

  static #icons(actor: Actor): ActiveEffect[] {
    return actor.system.derivedStatuses.flatMap((id) => iconOf(actor, id));
  }

  get modifiers(): Modifiers {
    return (this.worked.modifiers ??= new Modifiers(this.parent));
  }

  /** Worked out on first use: most actors in a world are never rolled. */
  get abilities(): Ability[] {
    return (this.worked.abilities ??= ruleSets().flatMap(({ abilities }) => this.derived(abilities.of)));
  }

  /** The abilities of the rule sets that the world uses. */
  get playable(): Ability[] {
    return this.abilities.filter(({ ruleSet }) => inPlay(ruleSet));
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof ActorModel; npc: typeof ActorModel };
  }
}
