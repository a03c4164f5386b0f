# The most typical professional skills come first: a suggested character takes the first three that need no speciality
# from the player.

- name: Barbarian
  description: You grew up in a clan that farms, hunts and defends its own stretch of rough country.
  standard: [athletics, brawn, endurance, first-aid, locale, perception]
  choices: [{ count: 1, keys: [ride, boating] }]
  combatStyles: 1
  professional: [Survival, Track, Healing, Craft, Lore, Musicianship, Navigation, Seamanship]

- name: Civilized
  description: You grew up among streets, markets, written laws and a great many strangers.
  standard: [conceal, deceit, drive, influence, insight, locale, willpower]
  combatStyles: 1
  professional: [Streetwise, Commerce, Courtesy, Art, Craft, Language, Lore, Musicianship]

- name: Nomadic
  description: You grew up on the move, after the herds or the seasons. Choose the two skills by which your people travel.
  standard: [endurance, first-aid, locale, perception, stealth]
  choices: [{ count: 2, keys: [ride, athletics, boating, swim, drive] }]
  combatStyles: 1
  professional: [Survival, Track, Craft, Culture, Language, Lore, Musicianship, Navigation]

- name: Primitive
  description: You grew up in a small band that hunts and gathers, and keeps what it knows in stories.
  standard: [brawn, endurance, evade, locale, perception, stealth]
  choices: [{ count: 1, keys: [athletics, boating, swim] }]
  combatStyles: 1
  professional: [Survival, Track, Healing, Craft, Lore, Musicianship, Navigation]
