import { featuresInPlay, type Feature } from "../features.ts";
import type { LedgerEntry } from "../ledger/fields.ts";
import { stepsOf, takeBack } from "../ledger/ledger.ts";
import { poolNames } from "../ledger/pools.ts";
import { list, say, t } from "../text.ts";
import type { LogLine } from "./seams.ts";

function pointsIn({ price }: LedgerEntry): string[] {
  return Object.keys(price).filter((name) => poolNames().includes(name));
}

/** What the present moment's actions have cost, which is for the GM to undo. */
function paidLines(actor: Actor): LogLine[] {
  const paid = [...actor.system.balance.open.values()].filter((entry) => entry.action && pointsIn(entry).length);
  const actions = new Map<string, LedgerEntry[]>();
  for (const step of paid.reverse()) actions.set(step.action, [step, ...(actions.get(step.action) ?? [])]);
  return [...actions].map(([action, steps]) => {
    const label = steps.some(({ sealed }) => sealed) ? t("Log.hiddenRoll") : say(steps[0]?.label ?? "");
    const pools = [...new Set(steps.flatMap(pointsIn))].map((name) => t(`Pool.${name}.points`));
    const keys = () => stepsOf(actor, action).map(([key]) => key);
    const text = t("Log.paid", { label, points: list(pools) });
    return { key: `paid-${action}`, text, undone: false, undo: () => takeBack(actor, keys()) };
  });
}

export function hasLog(): boolean {
  return featuresInPlay().some(({ sheet }) => sheet?.log);
}

/** What has happened to an actor, the latest first. */
export function logOf(actor: Actor, among: readonly Feature[] = featuresInPlay()): LogLine[] {
  const lines = among.flatMap(({ sheet }) => sheet?.log?.(actor) ?? []);
  return [...(game.user.isGM ? paidLines(actor) : []), ...lines.sort((a, b) => (b.time ?? 0) - (a.time ?? 0))];
}
