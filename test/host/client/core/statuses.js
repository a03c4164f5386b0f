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

export const statusEffects = () =>
  STATUSES.map(([id, name, icon]) => ({ id, name: `EFFECT.Status${name}`, img: `icons/svg/${icon}.svg` }));

/** The only language keys of core's that exist here, because both versions have them. */
export const statusNames = () => ({
  EFFECT: Object.fromEntries(STATUSES.map(([, name]) => [`Status${name}`, name.replace(/\B[A-Z]/, " $&")])),
});
