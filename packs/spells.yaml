- name: Alarm
  traits: Special Duration
  description: Ward a place or an object. You know at once, however far away, when a creature enters the one or disturbs the other.

- name: Avert
  traits: Instant, Ranged
  parts:
    - { does: lift, what: [enchanted, befuddled, tireless] }
  description: End another spell. You may cast it as a reaction, to stop one aimed at you.

- name: Befuddle
  traits: Ranged
  resist: willpower
  parts:
    - { does: condition, what: [befuddled], lasts: scene }
  description: The target loses the thread of what it was doing, and can only defend itself. Any attack or threat breaks the spell.

- name: Bladesharp
  traits: Touch
  parts:
    - { does: sharpen, what: [cutting, impaling], lasts: scene }
  description: An edged or pointed weapon deals damage one die step higher, and keeps a keen edge afterwards.

- name: Bludgeon
  traits: Touch
  parts:
    - { does: sharpen, what: [bludgeoning], lasts: scene }
  description: A blunt weapon or tool deals damage one die step higher.

- name: Breath
  traits: Touch
  description: The target needs no air for minutes equal to half your POW, or until they speak.

- name: Calm
  traits: Ranged
  resist: willpower
  description: Fear, rage or ardour drains out of the target, who still thinks clearly and can still fight.

- name: Chill
  traits: Instant, Touch
  description: Something that fits in your hand turns as cold as ice water, unharmed.

- name: Darkness
  traits: Concentration, Ranged
  description: Ordinary light, even the sun's, sinks to a glimmer over square metres equal to your POW.

- name: Disruption
  traits: Instant, Ranged
  resist: endurance
  parts:
    - { does: damage, what: [ignore-armour], amount: 1d3 }
  description: Deal 1d3 damage to an object, or to a random part of a creature. Armour does not help.

- name: Extinguish
  traits: Instant, Ranged
  description: Put out an ordinary flame no bigger than a cooking fire.

- name: Find
  traits: Concentration, Ranged
  description: "Sense one kind of thing nearby, unless metal or a metre of earth hides it. Each kind is a spell of its own, named in the speciality: Arrows, Flaw, Livestock, Loot, Object or Sickness, for example. Where it seeks a creature, set it to be resisted by Willpower."

- name: Firearrow
  traits: Touch
  parts:
    - { does: addDamage, what: [ranged], amount: 1d3, lasts: scene }
  description: The target's missiles catch fire in flight, for 1d3 more damage. They may set alight what they hit, and wooden ones burn away.

- name: Fireblade
  traits: Touch
  parts:
    - { does: addDamage, what: [melee], amount: 1d3, lasts: scene }
  description: Flame wraps a hand weapon or tool, for light and 1d3 more damage. A wooden haft burns away.

- name: Glue
  traits: Touch
  description: Two objects hold together, with a Brawn of five times your POW against anyone who pulls at them.

- name: Heal
  traits: Instant, Touch
  parts:
    - { does: heal }
  description: Cure a small ailment or a minor wound outright. A worse wound stops bleeding and will not kill, but does not mend.

- name: Ignite
  traits: Instant, Ranged
  description: Set fire to a hand's breadth of lifeless fuel, even in wind or damp.

- name: Ironhide
  traits: Touch
  parts:
    - { does: addArmour, amount: "1", lasts: scene }
  description: The target's skin hardens, for 1 more point of armour on every location.

- name: Knock
  traits: Instant, Touch
  description: Undo one lock or bar, unless magic holds it.

- name: Light
  traits: Concentration, Ranged
  description: An object shines like a lantern. Cast against Darkness, both spells end.

- name: Lock
  traits: Special Duration, Touch
  description: A lock or bar opens for you alone, though the door can still be broken. The Magic Point stays spent for as long as it holds.

- name: Phantasm
  traits: Concentration, Ranged
  description: Draw mist, smoke or leaves into a shape of your choosing. It can startle, but not harm.

- name: Sleep
  traits: Touch
  resist: endurance
  description: After 1d3 rounds, a creature whose SIZ is at most your POW sleeps for hours equal to half your POW. It never works in a fight.

- name: Vigor
  traits: Touch
  parts:
    - { does: condition, what: [tireless], lasts: scene }
  description: The target ignores fatigue from hard work. It all comes back when the spell ends.

- name: Witchsight
  traits: Ranged
  resist: willpower
  description: See active magic, unseen beings, and what lies behind an illusion or a borrowed shape. Only those who hide from you resist.
