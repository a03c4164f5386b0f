import { phrase } from "../../core/text.ts";
import { doDeed, priceOf } from "../combat/index.ts";

export function holdMagic(actor: Actor): Promise<ChatMessage | null> {
  return doDeed({ title: phrase("Action.holdMagic.label"), doer: actor }, [], priceOf(actor, "cast"));
}
