import { CardModel } from "../../core/cards/card-model.ts";
import { formatSchema } from "../../core/documents/format.ts";
import type { Subject } from "../../core/rolls/subject.ts";
import { flag, jsonList, texts } from "../../core/schema.ts";
import type { Phrase } from "../../rules/steps.ts";

const time = () => new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 0 });

const schema = () => ({
  ...formatSchema(),
  from: time(),
  to: time(),
  rows: jsonList<{ subject: Subject; lines: Phrase[] }>(),
  /** The UUIDs of those who did not rest, and whom the time touched. */
  others: texts(),
  undone: flag(),
});

export class RestModel extends CardModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;
}
