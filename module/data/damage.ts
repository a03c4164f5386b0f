import { notify } from "../foundry/refusal.ts";
import { unreadSettings } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { everyActor } from "../foundry/documents.ts";

/** Foundry sets aside a document that fails validation, with only a line in the console. The GM is told in words. */
export function reportDamage(): void {
  if (!game.user.isGM) return;
  const collections = [game.actors, game.items, game.messages, ...everyActor().map(({ items }) => items)];
  // An NPC's tokens share its items' ids.
  const count = new Set(collections.flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds])).size;
  const warn = (text: string) => notify("warn", text, { permanent: true });
  if (count) warn(t("Damage.setAside", { count }));
  for (const key of unreadSettings()) warn(t("Damage.setting", { name: t(`Setting.${key}.name`) }));
}
