# The most typical professional skills come first: a suggested character takes the first three that need no speciality
# from the player. The proficiencies are ours, and only quick NPCs use them. The gear is ours too, and
# its first weapons are the ones in hand.

- name: Agent
  description: You learn secrets, or bury them, for someone who will deny knowing you.
  proficiencies: [Bluffing, Sneaking, Listening, Knife Fighting]
  standard: [conceal, deceit, evade, insight, perception, stealth]
  combatStyles: 1
  professional: [Disguise, Streetwise, Sleight, Culture, Language, Survival, Track]
  gear: [Dagger]

- name: Beast Handler
  description: You breed, break and doctor animals. Your Healing, Lore and Teach concern one species.
  proficiencies: [Animal Handling, Bandaging, Hauling]
  standard: [drive, endurance, first-aid, influence, locale, ride, willpower]
  professional: [Craft (Animal Husbandry), Teach, Healing, Commerce, Lore, Survival, Track]
  gear: [Whip, Hides]

- name: Bounty Hunter
  description: You find people who have run, and bring them back for a fee.
  proficiencies: [Searching, Intimidation, Running, Crossbow]
  standard: [athletics, endurance, evade, insight, perception, stealth]
  combatStyles: 1
  professional: [Track, Streetwise, Bureaucracy, Commerce, Culture, Language, Survival]
  gear: [Shortsword, Net, Gambeson]

- name: Courtesan
  description: Your company is your living, and the powerful talk freely in it.
  proficiencies: [Charm, Etiquette, Bluffing]
  standard: [customs, dance, deceit, influence, insight, perception, sing]
  professional: [Seduction, Courtesy, Gambling, Art, Culture, Language, Musicianship]
  gear: [Dagger]

- name: Crafter
  description: You make things by hand and sell them. Take woodwork, or name a trade or two of your own.
  proficiencies: [Tinkering, Appraising, Bargaining]
  standard: [brawn, drive, influence, insight, locale, perception, willpower]
  professional: [Craft (Woodwork), Commerce, Mechanisms, Craft, Craft, Art, Engineering, Streetwise]
  gear: [Hatchet]

- name: Detective
  description: You work out who did it, with or without a badge.
  proficiencies: [Searching, Interrogation, Listening]
  standard: [customs, evade, influence, insight, perception, stealth]
  combatStyles: 1
  professional: [Research, Streetwise, Bureaucracy, Culture, Disguise, Language, Lore, Sleight]
  gear: [Baton]

- name: Entertainer
  description: You sing, tumble or act for whoever will stop and watch.
  proficiencies: [Storytelling, Charm, Tumbling, Balancing]
  standard: [athletics, brawn, dance, deceit, influence, insight, sing]
  professional: [Acting, Acrobatics, Oratory, Musicianship, Seduction, Sleight, Streetwise]
  gear: [Throwing Dagger]

- name: Farmer
  description: You get a living out of the soil, your own or a landlord's.
  proficiencies: [Hauling, Animal Handling, Foraging]
  standard: [athletics, brawn, drive, endurance, locale, perception, ride]
  professional: [Lore (Agriculture), Lore (Animal Husbandry), Commerce, Craft, Navigation, Survival, Track]
  gear: [Club]

- name: Fisher
  description: You work nets, lines or harpoons. Each Lore concerns one kind of catch.
  proficiencies: [Balancing, Hauling, Foraging]
  standard: [athletics, boating, endurance, locale, perception, stealth, swim]
  professional: [Seamanship, Survival, Commerce, Craft, Lore, Lore, Navigation]
  gear: [Dagger, Net]

- name: Gambler
  description: You live on other people's poor grasp of the odds.
  proficiencies: [Bluffing, Appraising, Charm]
  standard: [athletics, brawn, endurance, locale, perception, willpower]
  choices: [{ count: 1, keys: [ride, drive] }]
  professional: [Gambling, Sleight, Streetwise, Acting, Bureaucracy, Commerce, Courtesy, Research]
  gear: [Dagger]

- name: Herder
  description: You keep a flock fed, whole and together. Your Healing concerns its species.
  proficiencies: [Animal Handling, Walking, Listening]
  standard: [endurance, first-aid, insight, locale, perception, ride]
  combatStyles: 1
  professional: [Craft (Animal Husbandry), Survival, Track, Commerce, Healing, Musicianship, Navigation]
  gear: [Sling, Club, Furs]

- name: Hunter
  description: You stalk and trap for meat and hides. Your Craft and Lore serve the hunt.
  proficiencies: [Sneaking, Foraging, Walking, Archery]
  standard: [athletics, endurance, locale, perception, ride, stealth]
  combatStyles: 1
  professional: [Track, Survival, Mechanisms, Commerce, Craft, Lore, Navigation]
  gear: [Bow, Dagger, Furs]

- name: Journalist
  description: You find out what happened and tell everyone.
  proficiencies: [Interrogation, Storytelling, Searching]
  standard: [customs, deceit, influence, insight, locale, native-tongue, perception]
  professional: [Streetwise, Politics, Bureaucracy, Culture, Language, Lore, Oratory]
  gear: [Improvised Weapon]

- name: Magician
  description: You know a little magic, and people come to you for it.
  proficiencies: [Meditation, Warding, Aura Reading]
  standard: [customs, deceit, influence, insight, locale, perception, willpower]
  professional: [Magic, Oratory, Sleight, Culture, Literacy, Lore, Lore]
  gear: [Dagger]

- name: Mechanic
  description: You keep engines running long after they should have stopped.
  proficiencies: [Tinkering, Hauling, Appraising]
  standard: [brawn, customs, drive, endurance, influence, locale, willpower]
  professional: [Mechanisms, Electronics, Commerce, Craft, Craft, Gambling, Streetwise]
  gear: [Improvised Weapon]

- name: Merchant
  description: You buy where it is cheap and carry it to where it is dear.
  proficiencies: [Bargaining, Appraising, Charm]
  standard: [boating, deceit, drive, influence, insight, locale, ride]
  professional: [Commerce, Courtesy, Streetwise, Culture, Language, Navigation, Seamanship]
  gear: [Dagger]

- name: Miner
  description: You dig for ore, stone or water, and know the sound of a bad roof.
  proficiencies: [Hauling, Climbing, Appraising]
  standard: [athletics, brawn, endurance, locale, perception, sing, willpower]
  professional: [Craft (Mining), Lore (Minerals), Navigation (Underground), Commerce, Engineering, Mechanisms, Survival]
  gear: [War Hammer, Leather Cap]

- name: Official
  description: You collect the dues and keep the books for someone in power.
  proficiencies: [Etiquette, Leadership, Interrogation]
  standard: [customs, deceit, influence, insight, locale, perception, willpower]
  professional: [Bureaucracy, Courtesy, Commerce, Language, Literacy, Lore, Oratory]
  gear: [Baton]

- name: Physician
  description: You treat the sick and the hurt. Your Craft is a branch of medicine, such as Surgery.
  proficiencies: [Bandaging, Foraging, Teaching]
  standard: [dance, first-aid, influence, insight, locale, sing, willpower]
  professional: [Healing, Commerce, Streetwise, Craft, Language, Literacy, Lore]
  gear: [Dagger]

- name: Pilot
  description: You fly for a living. Take light aircraft, or name another class of craft.
  proficiencies: [Tinkering, Balancing, Searching]
  standard: [brawn, drive, endurance, evade, locale, perception, willpower]
  professional: [Pilot (Light Aircraft), Sensors, Mechanisms, Pilot, Culture, Electronics, Navigation, Streetwise]
  gear: [Pistol]

- name: Politician
  description: You trade in favours and votes.
  proficiencies: [Leadership, Bluffing, Etiquette]
  standard: [customs, deceit, influence, insight, locale, native-tongue, perception]
  professional: [Politics, Oratory, Courtesy, Bureaucracy, Culture, Language, Lore]
  gear: [Dagger]

- name: Priest
  description: You lead the rites, and speak for your gods to those who keep them.
  proficiencies: [Meditation, Storytelling, Teaching]
  standard: [customs, dance, deceit, influence, insight, locale, willpower]
  professional: [Oratory, Courtesy, Politics, Bureaucracy, Culture, Literacy, Lore]
  gear: [Club]

- name: Sailor
  description: You crew a ship, for trade, war or plunder. Your Craft is one that a ship needs.
  proficiencies: [Climbing, Balancing, Hauling, Boxing]
  standard: [athletics, boating, brawn, endurance, locale, swim]
  combatStyles: 1
  professional: [Seamanship, Survival, Craft, Culture, Language, Lore, Navigation]
  gear: [Cutlass, Dagger]

- name: Scholar
  description: You read, copy and argue. Take history, or name a field or two of your own.
  proficiencies: [Teaching, Searching, Appraising]
  standard: [customs, influence, insight, locale, native-tongue, perception, willpower]
  professional: [Lore (History), Literacy (Native Tongue), Teach, Lore, Lore, Literacy, Culture, Language, Oratory]
  gear: [Dagger]

- name: Scientist
  description: You put questions to nature and check the answers. Take physics, or name another discipline.
  proficiencies: [Searching, Tinkering, Teaching]
  standard: [customs, influence, insight, locale, native-tongue, perception, willpower]
  professional: [Science (Physics), Research, Teach, Science, Culture, Engineering, Language, Oratory]
  gear: [Improvised Weapon]

- name: Scout
  description: You go ahead of the others, and come back to say what is there.
  proficiencies: [Walking, Sneaking, Climbing, Archery]
  standard: [athletics, endurance, first-aid, perception, stealth, swim]
  combatStyles: 1
  professional: [Track, Survival, Healing, Culture, Language, Lore, Navigation]
  gear: [1H Spear, Bow, Dagger, Furs]

- name: Servant
  description: You run someone else's household and overhear all of it. Your Craft is a domestic one.
  proficiencies: [Etiquette, Listening, Hauling]
  standard: [customs, deceit, drive, influence, insight, locale, perception]
  professional: [Courtesy, Streetwise, Bureaucracy, Craft, Culture, Language, Politics]
  gear: [Club]

- name: Smuggler
  description: You move goods past those who would tax or seize them. Take Seamanship or Astrogation, as the setting suits, but not both.
  proficiencies: [Bluffing, Sneaking, Bargaining]
  standard: [conceal, customs, deceit, drive, influence, insight, locale]
  professional: [Streetwise, Commerce, Bureaucracy, Culture, Language, Navigation, Seamanship, Astrogation]
  gear: [Shortsword, Dagger]

- name: Technician
  description: You install, tune and mend the instruments that others rely on.
  proficiencies: [Tinkering, Searching, Appraising]
  standard: [brawn, drive, endurance, influence, locale, perception, willpower]
  professional: [Electronics, Sensors, Comms, Craft, Gambling, Mechanisms, Science]
  gear: [Improvised Weapon]

- name: Thief
  description: You take what is not yours, by the window or by a good story.
  proficiencies: [Sneaking, Climbing, Escaping, Knife Fighting]
  standard: [athletics, deceit, evade, insight, perception, stealth]
  combatStyles: 1
  professional: [Lockpicking, Sleight, Streetwise, Acting, Commerce, Disguise, Mechanisms]
  gear: [Dagger, Club]

- name: Warrior
  description: You fight for pay, an oath or a crowd. One combat style is your people's, and one your unit's.
  proficiencies: [Swordplay, Dodging, Wrestling, Intimidation]
  standard: [athletics, brawn, endurance, evade, unarmed]
  combatStyles: 2
  professional: [Survival, Lore (Strategy and Tactics), Gambling, Craft, Engineering, Lore (Military History), Oratory]
  gear: [Broadsword, Heater Shield, Dagger, Gambeson, Helmet]
