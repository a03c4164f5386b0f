- name: Accidental Injury
  defensive: true
  requires: fumble
  parts:
    - { does: turnBlow }
  description: The attacker's blow goes into their own body, for its usual damage.

- name: Arise
  defensive: true
  parts:
    - { does: lift, on: self, what: [prone] }
  description: Get back on your feet at once.

- name: Bash
  offensive: true
  weapons: Shields or bludgeons
  kinds: [shield, bludgeoning]
  parts:
    - { does: knockBack }
  description: "Drive back a foe of up to twice your SIZ: a metre for every 2 damage rolled with a shield, or every 3 with a bludgeon."

- name: Bleed
  offensive: true
  weapons: Cutting weapons, or firearms on a critical
  kinds: [cutting]
  criticalKinds: [firearm]
  parts:
    - { does: condition, what: [bleeding], when: wound, resist: [endurance] }
  description: A wounded foe must beat your roll with Endurance, or lose a level of fatigue each round until First Aid stops the blood.

- name: Blind Opponent
  defensive: true
  requires: critical
  parts:
    - { does: condition, what: [dazzled], amount: 1d3, lasts: turns, resist: [evade] }
  description: Your foe must beat your roll with Evade, or fight at Hard for 1d3 turns.

- name: Bypass Armor
  offensive: true
  requires: critical
  stackable: true
  parts:
    - { does: bypassArmour }
  description: Ignore the thicker of worn and natural armour. Take it twice to ignore both.

- name: Choose Location
  offensive: true
  weapons: Melee weapons; ranged ones on a critical, or against a near and still or unwary target
  kinds: [melee, shield, natural, unarmed, aimed]
  criticalKinds: [ranged]
  parts:
    - { does: chooseLocation }
  description: Strike the part of the body that you choose, if you can reach it.

- name: Circumvent Cover
  offensive: true
  weapons: High-tech firearms
  kinds: [high-tech]
  description: Your shot finds its way past the target's cover.

- name: Circumvent Parry
  offensive: true
  requires: critical
  parts:
    - { does: ignoreParry }
  description: Your blow lands as though it had not been parried.

- name: Damage Weapon
  offensive: true
  defensive: true
  parts:
    - { does: damageWeapon }
    - { does: lift, on: self, what: [entangled] }
  description: Deal your damage to the foe's weapon instead of the foe. It frees you if you are entangled.

- name: Disarm Opponent
  offensive: true
  defensive: true
  parts:
    - { does: disarm, resist: [combat-style] }
    - { does: lift, on: self, what: [entangled] }
  description: Your foe must beat your roll with their Combat Style, or lose hold of their weapon. It frees you if you are entangled.

- name: Drop Foe
  offensive: true
  weapons: Firearms
  kinds: [firearm]
  parts:
    - { does: condition, what: [out-of-action], when: wound, amount: recovery, lasts: minutes, resist: [endurance] }
  description: A wounded foe must beat your roll with Endurance, or collapse from shock.

- name: Duck Back
  offensive: true
  weapons: Firearms
  kinds: [firearm]
  description: Get straight back behind the cover next to you.

- name: Enhance Parry
  defensive: true
  requires: critical
  parts:
    - { does: fullParry }
  description: Stop the whole blow, however small your weapon.

- name: Entangle
  offensive: true
  defensive: true
  weapons: Entangling weapons
  kinds: [entangling]
  parts:
    - { does: condition, what: [entangled] }
  description: Snare the part that you struck. The foe can spend a turn trying to pull free with Brawn.

- name: Force Failure
  offensive: true
  defensive: true
  requires: fumble
  parts:
    - { does: forceFailure }
  description: The foe fails, without a roll, to resist another effect that you choose.

- name: Grip
  offensive: true
  weapons: Unarmed
  kinds: [unarmed]
  parts:
    - { does: condition, what: [gripped] }
  description: Take hold with a free hand. The foe cannot leave until they beat you at Brawn or Unarmed.

- name: Impale
  offensive: true
  weapons: Impaling weapons
  kinds: [impaling]
  parts:
    - { does: rollTwice }
    - { does: impale, when: wound }
  description: Roll damage twice and keep the better. A weapon left in the wound makes the victim's rolls harder.

- name: Marksman
  offensive: true
  weapons: Ranged weapons
  kinds: [ranged]
  parts:
    - { does: shiftLocation }
  description: Shift the hit to a neighbouring part of the body.

- name: Maximize Damage
  offensive: true
  requires: critical
  stackable: true
  parts:
    - { does: maximise }
  description: One of the weapon's damage dice shows its highest face, for each time that you take this.

- name: Overpenetration
  offensive: true
  requires: critical
  weapons: Firearms
  kinds: [firearm]
  description: The shot passes through, and hits someone behind for half damage.

- name: Pin Down
  offensive: true
  stackable: true
  weapons: Firearms
  kinds: [firearm]
  parts:
    - { does: condition, what: [pinned], when: always, amount: "1", lasts: turns, resist: [willpower] }
  description: Hurt or not, the foe must beat your roll with Willpower, or cower and not shoot back next turn.

- name: Prepare Counter
  defensive: true
  stackable: true
  description: Secretly name a Special Effect. If this foe tries it on you, one of yours happens instead and cannot be resisted.

- name: Rapid Reload
  offensive: true
  stackable: true
  weapons: Ranged weapons
  kinds: [ranged]
  parts:
    - { does: reload, on: self, when: always }
  description: Your next reload is one step quicker, for each time that you take this.

- name: Scar Foe
  offensive: true
  defensive: true
  description: Leave a mark that your foe will carry for life.

- name: Select Target
  defensive: true
  requires: fumble
  parts:
    - { does: divertBlow }
  description: Turn the attack onto a bystander in its reach or its path, who cannot avoid it.

- name: Slip Free
  defensive: true
  requires: critical
  parts:
    - { does: lift, on: self, what: [entangled, gripped, pinned] }
  description: Escape a grip, a pin or a snare.

- name: Stun Location
  offensive: true
  weapons: Bludgeons
  kinds: [bludgeoning]
  parts:
    - { does: condition, what: [stun], when: wound, amount: damage, lasts: turns, resist: [endurance] }
  description: A wounded foe must beat your roll with Endurance, or lose the use of that part for a turn per point of damage.

- name: Sunder
  offensive: true
  weapons: Two-handed weapons
  kinds: [two-handed, sundering]
  parts:
    - { does: sunder }
  description: Damage that gets past the armour wears the armour down first, and only then the wearer.

- name: Trip Opponent
  offensive: true
  defensive: true
  parts:
    - { does: condition, what: [prone], resist: [brawn, evade, acrobatics] }
  description: Your foe must beat your roll with Brawn, Evade or Acrobatics, or fall.

- name: Weapon Malfunction
  defensive: true
  requires: fumble
  weapons: The attacker's firearm
  parts:
    - { does: jam }
  description: The gun is useless until it has been stripped and cleaned.

- name: Withdraw
  defensive: true
  description: Step out of this foe's reach, and out of the fight with them.
