/** What use and blows have done to the weapons and armour that an actor has. */

/** A stuck weapon is in somebody's wound. */
export const HOLDS = ["wielded", "stowed", "dropped", "stuck"] as const;
export type Hold = (typeof HOLDS)[number];

export interface Wear {
  /** Absent while it is as its Item says. */
  hold?: Hold;
  /** The locations that hold it. */
  arms?: string[];
  /** The UUID of the actor that it is stuck in. */
  stuckIn?: string;
  /** Hit Points lost. */
  damage?: number;
  /** Ammunition spent: in all, and since it was last loaded. */
  spent?: number;
  fired?: number;
  /** The steps that have gone into its next loading, however many shots come first. */
  loading?: number;
  isJammed?: boolean;
  /** Armour Points lost, by location. */
  sundered?: Record<string, number>;
}

/** By the id of each Item. */
export type Gear = Record<string, Wear>;

export type GearChange = { item: string } & (
  | { set: Wear }
  | { damage: number }
  | { shoot: number; ammunition: number }
  | { load: number }
  | { sunder: string; amount: number }
);

function worn(wear: Wear, change: GearChange): Wear {
  const { damage = 0, spent = 0, fired = 0, loading = 0, sundered = {} } = wear;
  if ("set" in change) return change.set;
  if ("damage" in change) return { damage: Math.max(0, damage + change.damage) };
  if ("shoot" in change) return { spent: spent + (change.ammunition && change.shoot), fired: fired + change.shoot };
  if ("load" in change) return loading + 1 < change.load ? { loading: loading + 1 } : { loading: 0, fired: 0 };
  return { sundered: { ...sundered, [change.sunder]: Math.max(0, (sundered[change.sunder] ?? 0) + change.amount) } };
}

export function changedGear(gear: Gear, change: GearChange): Gear {
  const wear = gear[change.item] ?? {};
  return { ...gear, [change.item]: { ...wear, ...worn(wear, change) } };
}

/** Nobody shoots more than they have. An `ammunition` of 0 is not counted. */
export function affordsGear(gear: Gear, change: GearChange): boolean {
  return (
    !("shoot" in change) || !change.ammunition || (gear[change.item]?.spent ?? 0) + change.shoot <= change.ammunition
  );
}
