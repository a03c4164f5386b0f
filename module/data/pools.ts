import { update } from "../foundry/documents.ts";
import { integer } from "../foundry/fields.ts";
import { sum } from "../rules/steps.ts";

const { fields } = foundry.data;

export const POOLS = ["luck", "magic"] as const;
export type PoolName = (typeof POOLS)[number];

/**
 * Luck Points or Magic Points. Each cost is stored under the id of the message that it pays for, and the points left
 * are derived. Paying twice is then harmless, and two payments at once cannot overwrite each other.
 */
export function poolField() {
  return new fields.SchemaField({
    /** Never stored. It is in the schema so that a token bar or a macro can set it. */
    value: new fields.NumberField({ required: true, nullable: true, integer: true, initial: null }),
    /** Points given or taken by hand, refills included. */
    adjustment: integer(0),
    spent: new fields.TypedObjectField(integer(0, 0)),
  });
}

export interface Pool {
  value: number;
  max: number;
  adjustment: number;
  spent: Record<string, number>;
}

/** Below 0 when more was spent than there was. */
export function balanceOf({ max, adjustment, spent }: Pool): number {
  return max + adjustment - sum(Object.values(spent));
}

/** The adjustment that leaves `value` points in the pool. */
export function adjustmentFor(pool: Pool, value: number): number {
  return pool.adjustment + Math.max(0, Math.round(value)) - balanceOf(pool);
}

export function recordCost(actor: Actor, pool: PoolName, messageId: string, cost: number): Promise<void> {
  return update(actor, { [`system.${pool}.spent.${messageId}`]: cost });
}
