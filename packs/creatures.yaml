# `ratings` are whole ratings, as printed. `stated` holds only what the characteristics would not give. `items` names
# entries of the other packs, with what differs; a natural weapon's damage leaves out the Damage Modifier.
# Figures are the SRD's, down to the last group. Attributes and proficiencies follow from them by our own rule.

- name: Crocodile
  description: A log with eyes, until the bank is within one lunge. These figures also serve for an alligator.
  notes: It waits under the surface for a surprise, bites, and backs into deep water. Its tail can sweep several foes at once. It seldom follows anyone far over land.
  token: { metres: 3 }
  characteristics: { str: 31, con: 19, siz: 37, dex: 14, int: 12, pow: 6, cha: 0 }
  ratings:
    { Athletics: 47, Brawn: 99, Endurance: 78, Evade: 32, Perception: 49, Swim: 80, Willpower: 44, Lurking Death: 67 }
  items:
    combat-styles: [{ name: Tooth and Claw, as: Lurking Death, weapons: "Bite, tail" }]
    bodies: [Crocodile]
    traits: [Camouflaged, Cold-Blooded, Swimmer]
    weapons: [Crocodile Bite, Crocodile Tail]

- name: Dragon
  description: Older than the kingdom, and better informed. It would sooner talk than fight, because it has never lost at either.
  notes: |
    It terrifies first, burns whoever stands together, and takes to the air once it is hurt. No new party should meet it with swords drawn.
    Its flame is a cone 35 m long and 9 m across at the end, which sets things alight and melts plain metal. It can swallow a person whole.
  token: { metres: 5 }
  characteristics: { str: 33, con: 35, siz: 50, dex: 18, int: 20, pow: 19, cha: 17 }
  stated: { actionPoints: 4, move: 12 }
  ratings:
    Athletics: 80
    Brawn: 120
    Deceit: 78
    Endurance: 92
    Evade: 68
    Fly: 90
    Insight: 78
    Locale: 68
    Lore (Dragon): 68
    Magic: 78
    Perception: 78
    Teach: 58
    Willpower: 78
    Death and Destruction: 90
    Flame Breath: 80
  items:
    combat-styles:
      - { name: Tooth and Claw, as: Death and Destruction, weapons: "Bite, claws, tail" }
      - { name: Flame Breath, description: "Roll it where the flame must be aimed, as at one foe in a crowd." }
    skills:
      - {
          name: Fly,
          base: { first: str, second: dex },
          description: "Hard flying, and evading in the air, where its Move is 18.",
        }
      - name: Magic
        base: { first: pow, second: cha }
        description: It also knows Cleanse, Coordination, Mindspeech and Spiritshield, which the SRD names and does not describe.
    spells: [Befuddle, { name: Find, speciality: Treasure }, Vigor, Witchsight]
    bodies: [Dragon]
    traits:
      - Breathe Flame
      - Cold-Blooded
      - Dark Sight
      - Diving Strike
      - Engulfing
      - Flying
      - Formidable Natural Weapons
      - Immunity
      - Terrifying
      - Trample
    weapons: [Dragon Bite, Dragon Claw, Dragon Tail]
    proficiencies: [{ name: Intimidation, level: 8 }]

- name: Giant Ant
  description: As long as a man is tall, and never the only one. It is not angry with you; you are in the way, or you are food.
  notes: It fights to the death near the nest. One that gets away lays a trail for the others.
  token: { metres: 1 }
  characteristics: { str: 16, con: 19, siz: 14, dex: 15, int: 7, pow: 4, cha: 0 }
  stated: { move: 12 }
  ratings:
    { Athletics: 67, Brawn: 68, Endurance: 74, Evade: 56, Perception: 53, Track: 66, Willpower: 48, Ant Attack: 67 }
  items:
    combat-styles: [{ name: Tooth and Claw, as: Ant Attack, weapons: "Mandibles, sting" }]
    bodies: [Giant Ant]
    traits: [Formidable Natural Weapons]
    weapons: [Ant Bite, Ant Sting]

# The SRD takes nothing off its initiative for its 1 point of armour, so that point is hide.
- &goblin
  name: Goblin
  description: Wiry, sharp-eared and always counting. A goblin knows how many you are, what you carry, and where the back way is.
  notes: Goblins open with slings from the dark, close in only with the numbers, and bargain as soon as the fight turns.
  token: { metres: 1 }
  characteristics: { str: 11, con: 14, siz: 11, dex: 11, int: 11, pow: 11, cha: 7 }
  ratings:
    Athletics: 52
    Brawn: 42
    Deceit: 57
    Endurance: 48
    Evade: 62
    Perception: 61
    Unarmed: 52
    Willpower: 42
    Warrior: 62
  items:
    combat-styles:
      - {
          name: Warrior,
          weapons: "Shortsword, shield, spear, sling",
          description: What every child of the warren learns.,
        }
    bodies: [{ name: Humanoid, hide: 1 }]
    traits: [Night Sight]
    weapons: [Shortsword, { name: Viking Shield, as: Round Shield, hitPoints: 9, wards: 3 }, 1H Spear, Sling]

- name: Grizzly Bear
  description: It wants your supper, or wants you away from its cubs. It looks slow until it has made up its mind.
  notes: It rears and roars first, and lets those who back away go. One swipe can maim, and only a great shield stops much of it.
  token: { metres: 2 }
  characteristics: { str: 26, con: 16, siz: 34, dex: 16, int: 10, pow: 6, cha: 0 }
  stated: { actionPoints: 3, move: 8 }
  ratings:
    Athletics: 68
    Brawn: 79
    Endurance: 66
    Evade: 46
    Perception: 60
    Stealth: 66
    Survival: 60
    Swim: 68
    Track: 66
    Willpower: 44
    Ursine Fury: 78
  items:
    combat-styles: [{ name: Tooth and Claw, as: Ursine Fury }]
    bodies: [Bear]
    traits: [Intimidate, Night Sight]
    weapons: [Bear Claw, Bear Bite]
    proficiencies: [{ name: Intimidation, level: 6 }]

# Its DEX and INT give an initiative of +13, and the SRD prints +11.
- name: Horse
  description: Half a tonne of nerves and good will. It will carry you anywhere that does not smell wrong.
  notes: It bolts if it can and kicks if it cannot. It will not go near fire, or the dead.
  token: { metres: 2, disposition: neutral }
  characteristics: { str: 26, con: 16, siz: 31, dex: 16, int: 10, pow: 6, cha: 0 }
  stated: { move: 12 }
  effect: { name: Slow to fight, isOn: true, bonuses: { body/initiative: -2 } }
  ratings: { Athletics: 52, Brawn: 83, Endurance: 66, Evade: 40, Perception: 48, Willpower: 34, Rear and Plunge: 62 }
  items:
    combat-styles: [{ name: Tooth and Claw, as: Rear and Plunge, weapons: Hooves }]
    bodies: [Horse]
    traits: [Trample]
    weapons: [Horse Hoof]

- name: Minotaur
  description: A herder of the high pastures, courteous to guests and terrible to cattle thieves. It decides which you are.
  notes: It bellows, charges with its horns, and then holds its ground behind spear and shield. It takes up the axe when it no longer cares about being hit.
  token: { metres: 2 }
  characteristics: { str: 15, con: 14, siz: 22, dex: 11, int: 13, pow: 11, cha: 7 }
  stated: { move: 8 }
  ratings:
    Athletics: 57
    Brawn: 79
    Customs: 66
    Endurance: 66
    Evade: 40
    Insight: 44
    Locale: 56
    Lore (Herding): 66
    Perception: 54
    Unarmed: 57
    Willpower: 42
    Minotaur Warrior: 67
  items:
    combat-styles:
      - {
          name: Minotaur Warrior,
          weapons: "Axe, spear, shield, gore",
          description: "Reach and weight, with the horns in reserve.",
        }
    bodies: [Minotaur]
    traits: [Intimidate]
    weapons:
      - { name: 2H Spear, as: Minotaur Spear, size: huge, hands: 1 }
      - Minotaur Shield
      - Minotaur Axe
      - Minotaur Gore
    proficiencies: [{ name: Intimidation, level: 5 }]

# The SRD gives orcs and goblins the same figures.
- <<: *goblin
  name: Orc
  description: A soldier for whoever pays, with a long memory for those who did not.
  notes: Orcs march by night, keep their shields together and fall back in good order.

- name: Shark
  description: A grey shape that circles twice. The third pass is not a circle.
  notes: It comes to blood, bites once and waits for its prey to weaken. Wounded, it may go into a frenzy.
  token: { metres: 3 }
  characteristics: { str: 22, con: 19, siz: 42, dex: 20, int: 6, pow: 6, cha: 0 }
  stated: { actionPoints: 3, move: 12 }
  ratings: { Athletics: 87, Brawn: 87, Endurance: 66, Evade: 55, Perception: 57, Swim: 91, Willpower: 34, Jaws: 81 }
  items:
    combat-styles: [{ name: Tooth and Claw, as: Jaws, weapons: Bite }]
    bodies: [Shark]
    traits: [Blood Sense, Frenzy, Swimmer]
    weapons: [Shark Bite]

- name: Skeleton
  description: A soldier whom nobody told to stand down. It keeps its drill, and nothing else.
  notes: Skeletons advance in line and never flee. Points slip between their ribs and clubs shatter them, so let the players find that out.
  token: { metres: 1 }
  characteristics: { str: 11, con: 14, siz: 13, dex: 11, int: 11, pow: 16, cha: 7 }
  ratings:
    {
      Athletics: 68,
      Brawn: 45,
      Endurance: 44,
      Evade: 72,
      Perception: 57,
      Unarmed: 68,
      Willpower: 72,
      Skeletal Warrior: 68,
    }
  items:
    combat-styles: [{ name: Town Militia, as: Skeletal Warrior, weapons: "Sword, spear, shield" }]
    bodies: [Skeleton]
    traits: [Undead, Skeletal]
    weapons: [Shortsword, { name: Viking Shield, as: Peltast Shield, wards: 3 }, 1H Spear]

- name: Xenomorphic Alien
  description: Plated, eyeless and patient. It has been in the ducts for some time.
  notes: "It takes stragglers one at a time, from above. When it is wounded in close combat, target whoever did it and click [[/hazard Acid Spray]]."
  token: { metres: 1 }
  characteristics: { str: 23, con: 11, siz: 16, dex: 24, int: 12, pow: 12, cha: 13 }
  stated: { actionPoints: 3, move: 8 }
  ratings:
    Athletics: 77
    Brawn: 68
    Endurance: 56
    Evade: 80
    Perception: 62
    Stealth: 76
    Track: 64
    Willpower: 52
    Parasitic Alien Horror: 77
  items:
    combat-styles: [{ name: Tooth and Claw, as: Parasitic Alien Horror, weapons: "Bite, claws, tail" }]
    bodies: [Xenomorphic Alien]
    traits: [Acid Blood, Camouflaged, Frenzy]
    weapons: [Alien Claw, Alien Bite, Alien Tail]

# These figures are ours.

- name: Giant Spider
  description: The size of a calf, and quieter than the dust. Its larder hangs in the rafters.
  notes: It drops on whoever touches its web, bites, and climbs out of reach while the venom works. Fire drives it off.
  token: { metres: 1 }
  characteristics: { str: 11, con: 11, siz: 11, dex: 16, int: 4, pow: 7, cha: 0 }
  stated: { move: 8 }
  ratings:
    {
      Athletics: 70,
      Brawn: 40,
      Endurance: 42,
      Evade: 45,
      Perception: 50,
      Stealth: 70,
      Willpower: 34,
      Tooth and Claw: 55,
    }
  items:
    bodies: [Giant Spider]
    traits: [Adhering, Dark Sight, Venomous]
    weapons: [{ name: Venomous Bite, damage: 1d6, size: medium, venom: spider-venom }]

- name: Viper
  description: An arm's length of patterned shadow, in the place where you were about to put your hand.
  notes: It strikes once at whoever treads near, and is gone. Its fangs seldom get through armour.
  token: { metres: 0.5 }
  characteristics: { str: 3, con: 7, siz: 2, dex: 17, int: 3, pow: 5, cha: 0 }
  stated: { move: 3 }
  ratings: { Endurance: 30, Evade: 55, Perception: 45, Stealth: 75, Willpower: 25, Tooth and Claw: 60 }
  items:
    bodies: [Single Location]
    traits: [Camouflaged, Cold-Blooded, Venomous]
    weapons: [{ name: Venomous Bite, takesModifier: false, location: body }]
