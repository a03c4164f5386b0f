/** An actor's armour, wounds and conditions, for the party board. */

import { say, t } from "../../core/text.ts";
import { isHealth } from "../../rules/combat/body.ts";
import { CONDITIONS } from "../../rules/combat/conditions.ts";
import { ailingOf } from "../body/index.ts";
import { afflictionsKnown, dyingText, hitPointsText } from "./patient.ts";

export function healthOf(actor: Actor): { text: string; isBad?: boolean }[] {
  const { body, conditions } = ailingOf(actor);
  const armours = body.map(({ armour }) => armour);
  const range = [...new Set([Math.min(...armours), Math.max(...armours)])].join("–");
  // Health is worth a line even when it is whole.
  const wounds = body.filter(({ wound }) => wound !== "none" || isHealth(body));
  const ailments = conditions.map(({ id, until, deadline = until?.time }) => ({
    text: id === "dying" && deadline !== undefined ? dyingText(deadline) : t(`Condition.${id}.name`),
    isBad: !CONDITIONS[id].isStance,
  }));
  const hidden = afflictionsKnown(actor).filter(({ onset }) => onset > game.time.worldTime);
  return [
    ...(body.length ? [{ text: t("Care.armour", { range }) }] : []),
    ...wounds.map((wound) => ({ text: `${say(wound.name)} ${hitPointsText(wound)}`, isBad: wound.wound !== "none" })),
    ...new Map(ailments.map((line) => [line.text, line])).values(),
    ...hidden.map(({ name }) => ({ text: t("Care.brewing", { name: say(name) }), isBad: true })),
  ];
}
