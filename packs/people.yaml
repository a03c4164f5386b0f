# Each is built as a Competent, a Proficient and an Expert. `best` and `fair` name skills and Combat Styles, and `kits`
# holds what each of the three has besides `items`. `proficiencies` are those that no skill or weapon of theirs brings.

- name: Archer
  description: Quiet, broad in the back, and already judging the distance.
  notes: Shoots from cover at whoever has no shield, and gives ground before anyone gets close.
  token: { disposition: neutral }
  characteristics: { str: 13, con: 11, siz: 12, dex: 15, int: 11, pow: 10, cha: 9 }
  best: [Woodland Hunter, Perception, Stealth]
  fair: [Athletics, Endurance, Evade, Willpower, Survival, Track]
  startingCoins: { silver: 6 }
  items: { weapons: [Bow, Dagger] }
  kits: [{ armour: [Hides] }, { armour: [Aketon] }, { armour: [Linothorax] }]

- name: Assassin
  description: You have seen that face three times today, and could not describe it.
  notes: Strikes once, from surprise, and leaves by a way prepared. An Expert's dagger is smeared with Viper Venom.
  token: { disposition: hostile }
  characteristics: { str: 11, con: 11, siz: 11, dex: 17, int: 14, pow: 11, cha: 10 }
  best: [Duellist, Stealth, Evade, Deceit, Athletics]
  fair: [Endurance, Perception, Willpower, Disguise]
  proficiencies: [Climbing]
  startingCoins: { gold: 3 }
  kits:
    - { weapons: [Dagger, Throwing Dagger] }
    - { weapons: [Dagger, Throwing Dagger], armour: [Hides] }
    - { weapons: [{ name: Dagger, venom: viper-venom }, Throwing Dagger], armour: [Aketon] }

- name: Bandit
  description: Was a farmhand or a soldier until the pay stopped. Wants your purse, and would rather not bleed for it.
  notes: Threatens first, and runs or yields at the first bad wound, or when the leader falls.
  token: { disposition: hostile }
  characteristics: { str: 12, con: 11, siz: 12, dex: 12, int: 10, pow: 9, cha: 9 }
  best: [Highway Robber, Stealth, Athletics]
  fair: [Brawn, Deceit, Endurance, Evade, Perception, Unarmed, Willpower]
  proficiencies: [Intimidation]
  startingCoins: { silver: 4, copper: 12 }
  items:
    combat-styles:
      - { name: Street Brawler, as: Highway Robber, weapons: "Club, sword, knife, buckler, short bow" }
  kits:
    - { weapons: [Club, Short Bow], armour: [Hides] }
    - { weapons: [Shortsword, Buckler, Short Bow], armour: [Aketon] }
    - { weapons: [Broadsword, Buckler, Short Bow], armour: [Aketon, Mail Shirt] }

- name: Guard
  description: Paid to stand here, and to remember who went past.
  notes: Shouts for help before anything else. Stands shoulder to shoulder with the others, and would sooner arrest than kill.
  token: { disposition: neutral }
  characteristics: { str: 13, con: 12, siz: 13, dex: 11, int: 10, pow: 10, cha: 9 }
  best: [Town Militia, Perception, Endurance]
  fair: [Athletics, Brawn, Evade, Insight, Unarmed, Willpower, Streetwise]
  proficiencies: [Intimidation, Searching]
  startingCoins: { silver: 5 }
  items: { weapons: [1H Spear, Viking Shield, Club] }
  kits: [{ armour: [Gambeson] }, { armour: [Gambeson, Helmet] }, { armour: [Brigandine, Helmet] }]

- name: Knight
  description: Trained from the age of seven, and wearing the price of a farm.
  notes: Charges with the lance if there is a horse. Accepts a surrender, and expects a ransom.
  token: { disposition: neutral }
  characteristics: { str: 15, con: 14, siz: 14, dex: 12, int: 11, pow: 10, cha: 12 }
  best: [Knightly Arms, Ride, Endurance, Brawn]
  fair: [Athletics, Evade, Influence, Perception, Unarmed, Willpower, Courtesy]
  proficiencies: [Leadership]
  startingCoins: { gold: 6 }
  items:
    combat-styles:
      [{ name: Sword and Shield, as: Knightly Arms, weapons: "Sword, shield, lance", trait: mounted-combat }]
    weapons: [Broadsword, Heater Shield, Lance]
  kits: [{ armour: [Brigandine, Helmet] }, { armour: [Mail] }, { armour: [Plated Mail] }]

- name: Magician
  description: Ink on the cuffs, soot in the eyebrows, and an answer that is longer than you wanted.
  notes: Stays behind someone larger, confuses the most dangerous foe, and always keeps one trick for getting away.
  token: { disposition: neutral }
  characteristics: { str: 8, con: 10, siz: 10, dex: 11, int: 16, pow: 16, cha: 12 }
  best: [Magic, Willpower, Insight, Perception, Lore (Spirits)]
  fair: [Street Brawler, Deceit, Endurance, Evade]
  proficiencies: [Hypnosis, Telekinesis, Aura Reading]
  startingCoins: { gold: 1, silver: 8 }
  items: { weapons: [Dagger] }
  kits:
    - { spells: [Befuddle, Disruption, Light] }
    - { spells: [Befuddle, Darkness, Disruption, Ironhide, Light] }
    - { spells: [Avert, Befuddle, Darkness, Disruption, Fireblade, Ironhide, Light, Sleep] }

- name: Merchant
  description: Delighted to see you, and has already priced your boots.
  notes: Offers money, then more money, and fights only when cornered.
  token: { disposition: neutral }
  characteristics: { str: 9, con: 10, siz: 13, dex: 10, int: 14, pow: 11, cha: 14 }
  best: [Commerce, Influence, Insight, Deceit]
  fair: [Street Brawler, Drive, Endurance, Evade, Locale, Perception, Willpower]
  proficiencies: [Appraising]
  startingCoins: { gold: 12, silver: 30 }
  items: { weapons: [Dagger] }
  kits: [{}, { armour: [Furs] }, { armour: [Furs] }]

- name: Noble
  description: Has never opened a door, and has fought four duels.
  notes: Fights one foe at a time, to disarm or to scar, and remembers an insult for life.
  token: { disposition: neutral }
  characteristics: { str: 11, con: 10, siz: 11, dex: 14, int: 13, pow: 11, cha: 15 }
  best: [Duellist, Courtesy, Influence, Evade]
  fair: [Athletics, Dance, Deceit, Endurance, Insight, Perception, Ride, Willpower, Oratory]
  proficiencies: [Glare]
  startingCoins: { gold: 20 }
  items: { weapons: [Rapier, Dagger] }
  kits: [{}, { armour: [Aketon] }, { armour: [Aketon, Breastplate] }]

- name: Pirate
  description: Barefoot, sunburnt, and owed a share.
  notes: Throws a hatchet, and comes over the rail behind it. Wears little, since armour sinks.
  token: { disposition: hostile }
  characteristics: { str: 13, con: 13, siz: 12, dex: 14, int: 10, pow: 9, cha: 10 }
  best: [Boarding Party, Athletics, Boating, Seamanship]
  fair: [Brawn, Endurance, Evade, Perception, Swim, Unarmed, Willpower]
  proficiencies: [Balancing, Climbing]
  startingCoins: { gold: 1, silver: 3 }
  items: { weapons: [Cutlass, Hatchet] }
  kits: [{}, { armour: [Leather Cap] }, { armour: [Hides, Bracers] }]

- name: Priest
  description: Has named, married or buried everyone for ten miles round, and knows what each of them did.
  notes: Talks for as long as anyone will listen, and then tends the wounded of both sides.
  token: { disposition: neutral }
  characteristics: { str: 10, con: 11, siz: 11, dex: 10, int: 13, pow: 15, cha: 14 }
  best: [Magic, Willpower, Insight, First Aid, Oratory]
  fair: [Town Militia, Endurance, Evade, Influence, Perception, Healing, Lore (Rites)]
  proficiencies: [Meditation, Warding]
  startingCoins: { silver: 9 }
  items: { weapons: [Club] }
  kits:
    - { spells: [Calm, Heal, Light] }
    - { spells: [Avert, Bludgeon, Calm, Heal, Light] }
    - { spells: [Avert, Bludgeon, Calm, Heal, Ironhide, Light, Vigor, Witchsight] }

- name: Raider
  description: A farmer for three seasons of the year. This is the fourth.
  notes: Charges, hacks at shields and armour, and is back at the boat before help can come.
  token: { disposition: hostile }
  characteristics: { str: 15, con: 14, siz: 14, dex: 11, int: 9, pow: 10, cha: 9 }
  best: [Axe and Shield, Brawn, Endurance, Athletics]
  fair: [Boating, Evade, Perception, Unarmed, Willpower, Survival]
  proficiencies: [Intimidation]
  startingCoins: { silver: 14 }
  items:
    combat-styles: [{ name: Boarding Party, as: Axe and Shield, weapons: "Axe, shield, javelin" }]
    weapons: [Axe, Viking Shield, Javelin]
  kits: [{ armour: [Furs] }, { armour: [Furs, Helmet] }, { armour: [Gambeson, Mail Shirt, Helmet] }]

- name: Villager
  description: Up since before dawn, and not much impressed by swords.
  notes: Knows every path and every rumour. Alone, runs for the neighbours; with the neighbours, does not run.
  token: { disposition: neutral }
  characteristics: { str: 12, con: 12, siz: 11, dex: 10, int: 11, pow: 10, cha: 10 }
  best: [Locale, Brawn, Endurance, Craft (Farming)]
  fair: [Hill Skirmisher, Athletics, Drive, Evade, First Aid, Perception, Willpower]
  proficiencies: [Animal Handling, Foraging]
  startingCoins: { copper: 15 }
  items:
    combat-styles: [{ name: Hill Skirmisher, weapons: "Sling, club" }]
    weapons: [Club, Sling]
  kits: [{}, {}, { armour: [Hides] }]
