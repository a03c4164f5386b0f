import type { Gear } from "../../rules/combat/gear.ts";

export function gearOf(actor: Actor, states = actor.system.balance.states): Gear {
  return (states.gear ?? {}) as Gear;
}
