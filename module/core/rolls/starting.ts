import { loaded } from "../load.ts";
import { perform } from "./path.ts";
import type { Answering } from "./roll-dialog.ts";
import type { Intent } from "./seams.ts";
import { requireTerms } from "./terms.ts";

export async function dialogFor(intent: Intent, answering?: Answering) {
  const { RollDialog } = await loaded(import("./roll-dialog.ts"));
  return new RollDialog(intent, answering);
}

/** Rolls at once, or through the dialog. */
export async function start(intent: Intent, dialog = false): Promise<ChatMessage | null> {
  requireTerms(intent.ability, intent.situation);
  return dialog ? (await dialogFor(intent)).prompt() : perform(intent);
}
