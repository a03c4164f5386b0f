import { isV14, refuse } from "./strict.js";

/** Core's statuses, as `id:name:icon`. */
const STATUSES = `dead:Dead:skull unconscious:Unconscious:unconscious sleep:Asleep:sleep stun:Stunned:daze
  prone:Prone:falling restrain:Restrained:net paralysis:Paralysis:paralysis fly:Flying:wing blind:Blind:blind
  deaf:Deaf:deaf silence:Silenced:silenced fear:Fear:terror burning:Burning:fire frozen:Frozen:frozen
  shock:Shocked:lightning corrode:Corrode:acid bleeding:Bleeding:blood disease:Disease:biohazard poison:Poison:poison
  curse:Cursed:sun regen:Regen:regen degen:Degen:degen hover:Hover:wingfoot burrow:Burrow:mole upgrade:Upgrade:upgrade
  downgrade:Downgrade:downgrade invisible:Invisible:invisible target:Target:target eye:Marked:eye bless:Blessed:angel
  fireShield:FireShield:fire-shield coldShield:IceShield:ice-shield magicShield:MagicShield:mage-shield
  holyShield:HolyShield:holy-shield`
  .split(/\s+/)
  .map((entry) => entry.split(":"));

/** v14 keys the list by id too. An id that comes twice stops a scene from loading, and moving entries loses some. */
const KEYED = {
  set(list, index, status) {
    if (status?.id && list.some(({ id }, at) => id === status.id && String(at) !== index))
      refuse(`the status "${status.id}" is in CONFIG.statusEffects already.`);
    return Reflect.set(list, index, status);
  },
};

export function statusEffects() {
  const list = STATUSES.map(([id, name, icon]) => ({ id, name: `EFFECT.Status${name}`, img: `icons/svg/${icon}.svg` }));
  return isV14() ? new Proxy(list, KEYED) : list;
}

/** The only language keys of core's that exist here, because both versions have them. */
export const statusNames = () => ({
  EFFECT: Object.fromEntries(STATUSES.map(([, name]) => [`Status${name}`, name.replace(/\B[A-Z]/, " $&")])),
});
