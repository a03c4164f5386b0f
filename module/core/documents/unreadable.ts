import { notify } from "../refusal.ts";
import { unreadSettings } from "../settings.ts";
import { t } from "../text.ts";

/**
 * Foundry sets aside a document that fails validation, with only a line in the console. The GM is told in words.
 * What is amiss in a token's own Items is said on its sheet.
 */
export function reportUnreadable(): void {
  if (!game.user.isGM) return;
  const collections = [game.actors, game.items, game.messages, ...game.actors.map(({ items }) => items)];
  const count = collections.reduce((total, { invalidDocumentIds }) => total + invalidDocumentIds.size, 0);
  const warn = (text: string) => notify("warn", text, { permanent: true });
  if (count) warn(t("Unreadable.documents", { count }));
  for (const key of unreadSettings()) warn(t("Unreadable.setting", { name: t(`Setting.${key}.name`) }));
}
