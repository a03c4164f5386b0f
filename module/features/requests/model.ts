import { data, flag } from "../../core/schema.ts";
import { SeatsModel, seatsSchema } from "../../core/seats/seats-model.ts";
import type { Phrase } from "../../rules/steps.ts";

const schema = () => ({ ...seatsSchema(), label: data<Phrase>(), secret: flag() });

export class RequestModel extends SeatsModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get isSecret(): boolean {
    return this.secret;
  }
}
