# The rules know a trait by the key of its name. An `effect` starts switched off.

- name: Acid Blood
  description: A wound sprays whoever dealt it in close combat. The GM applies the hazard Acid Spray.

- name: Adhering
  description: It walks on walls and ceilings at half its Move. The GM judges it.

- name: Aquatic
  description: It breathes water, and starts to suffocate after its CON in minutes out of it, or half that if active. The GM judges it.

- name: Blood Sense
  description: It smells blood up to 1d6+6 km away. The GM judges it.

- name: Breathe Flame
  value: "4d6"
  description: It breathes a cone of fire as long as its CON in metres, which burns every location. The value is the damage. Knack adds the attack; the GM judges who is caught, and how often it can breathe.

- name: Burrower
  description: It tunnels at its full Move. The GM judges it.

- name: Camouflaged
  description: Perception to spot it is two grades harder. The GM judges it.

- name: Characteristic Drain
  description: Its attack saps one of the victim's characteristics for a time. The GM judges it.

- name: Cold-Blooded
  effect:
    name: Chilled
    bonuses: { body/initiative: -6, body/action-points: -1 }
  description: It eats seldom, slows below 15 °C and lies torpid below 5 °C. The GM judges the cold, and switches on this trait's effect for −6 initiative and one Action Point less.

- name: Dark Sight
  description: It sees with no light at all. Knack ignores darkness when it fights.

- name: Death Sense
  description: It senses death and dead flesh within half its INT in kilometres. The GM judges it.

- name: Disease Immunity
  description: No disease touches it. Knack asks it for no roll against one.

- name: Diving Strike
  description: It charges from the air or through water, once a round. Knack raises the attack's size and Damage Modifier a step; the GM judges whether it has the room.

- name: Earth Sense
  description: It feels what moves nearby through the ground. Knack ignores darkness and blindness when it fights; the GM judges the range.

- name: Echolocation
  description: It finds its way by echoes. Knack ignores darkness and blindness when it fights; the GM makes Stealth against it two grades harder.

- name: Engulfing
  description: It bites, and then swallows whole a victim of up to half its SIZ, who suffocates. The GM judges it.

- name: Flying
  description: It needs no roll for ordinary flight. While it has the Flying status, Knack lets it evade with Fly.

- name: Formidable Natural Weapons
  description: Its horn, bone or chitin can turn a blade. Knack lets it parry with its natural weapons.

- name: Frenzy
  description: "When wounded it must pass Willpower, or rage for its CON in rounds: it cannot defend or cast, and ignores Serious Wounds. It is Exhausted afterwards. Knack applies this in a combat; the GM judges other triggers."

- name: Gaze Attack
  description: Its look does harm, either as an action or to all who meet it. The GM judges it.

- name: Grappler
  description: It seizes whatever it strikes. Knack grips the victim of its hit.

- name: Hold Breath
  description: It holds its breath for its CON in minutes, or half that if active. The GM judges it.

- name: Immunity
  value: "fire"
  description: Some kinds of damage do it no harm. The value lists them, with commas, such as "fire, cutting". Knack stops all damage of those kinds.

- name: Intimidate
  description: It threatens, and foes who fail Willpower give ground for a round. Knack rolls it as an action; the GM judges how far they go.

- name: Leaper
  description: It springs on a foe and strikes in one move. Knack deals the damage of a natural weapon when its leap wins.

- name: Life Sense
  description: It senses life within its Willpower in metres, and reads health by touch. The GM judges it.

- name: Magic Sense
  description: It senses magic within its Willpower in metres, and reads it by touch. The GM judges it.

- name: Multi-Headed
  description: Knack gives it an Action Point for each working head after the first. The GM judges how each head resists spells on the mind.

- name: Multi-Limbed
  description: Knack gives it an Action Point for each working pair of arms after the first. The GM judges what those can be spent on.

- name: Night Sight
  description: It needs little light. Knack counts darkness as one step lighter when it fights.

- name: Poison Immunity
  description: No poison touches it. Knack asks it for no roll against one.

- name: Regeneration
  value: "1"
  description: Its wounds close as you watch. The value is the Hit Points that Knack gives back to each location in each round of a combat. The GM judges lost limbs.

- name: Skeletal
  description: It is all bone. Knack raises the dice of a bludgeoning weapon a step against it, and lowers those of a cutting one a step, and of one that only impales two.

- name: Swimmer
  description: It needs no roll for ordinary swimming. While it has the Swimming status, Knack lets it evade with Swim.

- name: Terrifying
  description: "Those who see it roll Willpower once a fight: a Success is shaken for a round, and a Failure flees. Knack rolls it as an action; the GM moves those who flee, and judges a Critical, which is unshaken, and a Fumble, which faints."

- name: Trample
  description: It treads on foes of up to half its SIZ, with Athletics, for twice its Damage Modifier. Knack adds the attack; the GM judges who is underfoot.

- name: Undead
  description: It feels no pain. Knack spares it fatigue, bleeding and what follows from a Serious Wound. A Major one to the head or chest destroys it, and no other incapacitates it. The GM judges which of the two holds it together.

- name: Vampiric
  description: It drinks blood. Knack makes the victim of a wounding bite bleed.

- name: Venomous
  description: Its bite or sting carries a poison. Knack applies the hazard that the weapon names as its Venom.

- name: Wing Buffet
  description: Its wings strike those within 3 m for its Damage Modifier. Knack adds the attack; the GM judges who is in reach.

- name: Beast-back Lancer
  description: A Combat Style's trait. A mounted charge is no harder than any other attack.

- name: Blind Fighting
  description: A Combat Style's trait. Poor light and passing blindness make fighting no harder.

- name: Daredevil
  description: A Combat Style's trait. Evade a blow in melee and stay on your feet.

- name: Defensive Minded
  description: A Combat Style's trait. In a round in which you have not attacked, your weapon parries as one size larger.

- name: Formation Fighting
  description: A Combat Style's trait. Three or more in close, unflanked order cost each foe who engages them an Action Point. Knack adds the action Form up; the GM judges when the formation holds.

- name: Knockout Blow
  description: A Combat Style's trait. With surprise, Stun Location lasts minutes instead of turns.

- name: Mounted Combat
  description: A Combat Style's trait. Ride does not cap your style in the saddle.

- name: Ranged Marksman
  description: A Combat Style's trait. Move the random location of a shot to one next to it.

- name: Skirmishing
  description: A Combat Style's trait. Shoot or throw while walking or running.

- name: Throw Weapons
  description: A Combat Style's trait. Throw any of the style's melee weapons at no penalty, for half damage.

- name: Unarmed Prowess
  description: A Combat Style's trait. Your bare hands parry as Medium.
