import { notify } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { everyActor } from "../foundry/documents.ts";

/** Foundry sets aside a document that fails validation, with only a line in the console. The GM is told in words. */
export function reportDamage(): void {
  const collections = [game.actors, game.items, game.messages, ...everyActor().map(({ items }) => items)];
  const count = collections.reduce((total, { invalidDocumentIds }) => total + invalidDocumentIds.size, 0);
  if (count && game.user.isGM) notify("warn", t("Damage.setAside", { count }), { permanent: true });
}
