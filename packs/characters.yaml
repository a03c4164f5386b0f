# `skills` holds the training in each standard skill. `items` names entries of the other packs, with what differs.
# A character is one that the builder could make, in either rule set. The Wolf is written as a creature is.

- name: Ash
  type: character
  description: A hill-country scout who would rather go over a wall than ask for the gate to be opened.
  notes: Slavers took her sister nine years ago. She still looks at the faces in every line of prisoners.
  culture: Barbarian
  career: Scout
  characteristics: { str: 11, con: 12, siz: 10, dex: 16, int: 12, pow: 10, cha: 9 }
  attributes: { strength: 11, agility: 16, stamina: 14, intellect: 11, awareness: 13, presence: 9, spirit: 10 }
  skills:
    athletics: 38
    brawn: 10
    endurance: 26
    evade: 15
    first-aid: 12
    locale: 16
    perception: 38
    ride: 29
    stealth: 32
    swim: 10
    willpower: 15
  items:
    combat-styles:
      - { name: Woodland Hunter, training: 45 }
    skills:
      - { name: Lore, speciality: Herbs, training: 26, gained: culture }
      - { name: Track, training: 38, gained: career }
    passions:
      - { name: Love, speciality: Family, training: 40 }
      - { name: Hate, speciality: Slavers, training: 30 }
    proficiencies:
      - { name: Balancing, level: 2 }
      - { name: Climbing, level: 5 }
      - { name: Crossbow, level: 1 }
      - { name: Walking, level: 3 }
      - { name: Wrestling, level: 3 }
      - { name: Polearms, level: 3 }
      - { name: Archery, level: 3 }
      - { name: Dodging, level: 2 }
      - { name: Sneaking, level: 2 }
      - { name: Searching, level: 1 }
    weapons:
      - name: 1H Spear
      - { name: Bow, isStowed: true }
      - { name: Dagger, isStowed: true }
    armour:
      - name: Furs

- name: Bryn
  type: character
  description: A schoolteacher turned hedge magician, who explains each spell whether or not anyone asked.
  notes: Has never told a lie that worked, and has stopped trying. Afraid of wolves, for reasons that she will explain at length.
  culture: Civilized
  career: Magician
  characteristics: { str: 7, con: 9, siz: 9, dex: 10, int: 16, pow: 16, cha: 13 }
  attributes: { strength: 8, agility: 10, stamina: 9, intellect: 14, awareness: 12, presence: 13, spirit: 16 }
  skills:
    conceal: 10
    deceit: 20
    endurance: 15
    evade: 15
    first-aid: 15
    influence: 30
    insight: 35
    locale: 15
    perception: 23
    willpower: 36
  items:
    combat-styles:
      - { name: Town Militia, training: 18 }
    skills:
      - { name: Courtesy, training: 16, gained: culture }
      - { name: Literacy, speciality: Old Script, training: 28, gained: career }
      - { name: Lore, speciality: History, training: 28, gained: culture }
      - { name: Magic, training: 46, gained: career }
    passions:
      - { name: Uphold, speciality: Honesty, training: 40 }
      - { name: Fear, speciality: Wolves, training: 30 }
    spells:
      - name: Befuddle
      - name: Disruption
      - name: Heal
      - name: Light
    proficiencies:
      - { name: Glare, level: 2 }
      - { name: Hypnosis, level: 2 }
      - { name: Teaching, level: 5 }
      - { name: Telekinesis, level: 3 }
      - { name: Bandaging, level: 4 }
      - { name: Etiquette, level: 3 }
      - { name: Swordplay, level: 2 }
      - { name: Dodging, level: 2 }
      - { name: Meditation, level: 1 }
    weapons:
      - name: Club

- name: Corin
  type: character
  description: A caravan guard, slow to draw and hard to move, who is saving up for an inn.
  notes: Has never lost a wagon or a drover. He has already chosen the name of the inn, and tells nobody.
  culture: Nomadic
  career: Warrior
  characteristics: { str: 15, con: 13, siz: 14, dex: 12, int: 9, pow: 8, cha: 9 }
  attributes: { strength: 16, agility: 11, stamina: 14, intellect: 9, awareness: 11, presence: 12, spirit: 8 }
  skills:
    athletics: 28
    brawn: 36
    drive: 20
    endurance: 39
    evade: 26
    first-aid: 15
    perception: 28
    ride: 25
    unarmed: 28
    willpower: 15
  items:
    combat-styles:
      - { name: Sword and Shield, training: 50 }
    skills:
      - { name: Gambling, training: 15, gained: career }
      - { name: Survival, training: 25, gained: culture }
    passions:
      - { name: Loyalty, speciality: Caravan, training: 40 }
      - { name: Desire, speciality: Gold, training: 30 }
    proficiencies:
      - { name: Dodging, level: 3 }
      - { name: Hauling, level: 3 }
      - { name: Intimidation, level: 4 }
      - { name: Swordplay, level: 5 }
      - { name: Boxing, level: 3 }
      - { name: Leadership, level: 3 }
      - { name: Bargaining, level: 1 }
    weapons:
      - name: Broadsword
      - name: Heater Shield
    armour:
      - name: Gambeson

- name: Dara
  type: character
  description: A locksmith's daughter who took up the other side of the trade, and can talk her way out of most rooms.
  notes: Everything that she steals goes on her little brother Wick, who thinks that she is a courier.
  culture: Civilized
  career: Thief
  characteristics: { str: 9, con: 10, siz: 9, dex: 17, int: 13, pow: 10, cha: 12 }
  attributes: { strength: 9, agility: 17, stamina: 11, intellect: 14, awareness: 12, presence: 13, spirit: 9 }
  skills:
    athletics: 29
    conceal: 15
    deceit: 20
    endurance: 20
    evade: 26
    influence: 25
    perception: 27
    stealth: 40
    willpower: 20
  items:
    combat-styles:
      - { name: Duellist, training: 38 }
    skills:
      - { name: Lockpicking, training: 31, gained: career }
      - { name: Mechanisms, training: 23, gained: career }
      - { name: Sleight, training: 16, gained: career }
      - { name: Streetwise, training: 20, gained: culture }
    passions:
      - { name: Protect, speciality: Wick, training: 40 }
      - { name: Despise, speciality: Bullies, training: 30 }
    proficiencies:
      - { name: Bluffing, level: 3 }
      - { name: Climbing, level: 1 }
      - { name: Dodging, level: 3 }
      - { name: Knife Fighting, level: 2 }
      - { name: Listening, level: 2 }
      - { name: Sneaking, level: 4 }
      - { name: Swordplay, level: 3 }
      - { name: Tinkering, level: 5 }
    weapons: [Rapier, Dagger]
    armour: [Hides]
    goods: [Lockpicks]

- name: Gate Guard
  type: npc
  description: Bored, cold, and sharper than travellers expect.
  characteristics: { str: 13, con: 12, siz: 13, dex: 11, int: 10, pow: 10, cha: 9 }
  attributes: { strength: 13, agility: 10, stamina: 12, intellect: 10, awareness: 12, presence: 11, spirit: 10 }
  skills:
    { athletics: 16, brawn: 19, endurance: 21, evade: 13, insight: 20, perception: 30, unarmed: 21, willpower: 20 }
  items:
    combat-styles:
      - { name: Town Militia, training: 36 }
    skills:
      - { name: Streetwise, training: 21, gained: career }
    passions:
      - { name: Loyalty, speciality: Town Watch, training: 30 }
    proficiencies:
      - { name: Dodging, level: 2 }
      - { name: Intimidation, level: 3 }
      - { name: Listening, level: 3 }
      - { name: Polearms, level: 4 }
      - { name: Wrestling, level: 2 }
    weapons:
      - name: 1H Spear
      - name: Viking Shield
    armour:
      - name: Gambeson

- name: Wolf
  type: npc
  description: Lean and patient. Where you see one, the rest have already seen you.
  notes: Wolves circle, test whoever lags, and leave as soon as a meal costs too much.
  characteristics: { str: 8, con: 14, siz: 8, dex: 15, int: 6, pow: 9, cha: 5 }
  ratings:
    Athletics: 65
    Endurance: 55
    Evade: 50
    Perception: 65
    Stealth: 60
    Swim: 35
    Willpower: 40
    Tooth and Claw: 60
    Survival: 60
    Track: 70
  items:
    combat-styles:
      - { name: Tooth and Claw, weapons: Bite }
    bodies:
      - { name: Quadruped, hide: 1 }
    weapons:
      - name: Bite
