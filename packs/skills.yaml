- name: Acrobatics
  base: { first: str, second: dex }
  description: Tumble, balance and juggle. It can halve the harm of a fall, or stand in for Evade and leave you on your feet.

- name: Acting
  base: { first: cha, second: cha }
  description: Play someone else convincingly, on a stage or off it.

- name: Art
  base: { first: pow, second: cha }
  specialised: true
  description: Move an audience through one art, such as Painting or Poetry.

- name: Astrogation
  base: { first: int, second: int }
  description: Plot a starship's course between worlds.

- name: Bureaucracy
  base: { first: int, second: int }
  description: Find the right office, the right record and the way round a rule.

- name: Commerce
  base: { first: int, second: cha }
  description: Price goods and haggle over them, against Commerce or Willpower.

- name: Comms
  base: { first: int, second: int }
  description: Pick up, hide, jam or decode a transmission.

- name: Computers
  base: { first: int, second: int }
  description: Program, repair or break into a computer. Everyday use needs no roll.

- name: Courtesy
  base: { first: int, second: cha }
  description: Get titles, bows and table manners right in formal company.

- name: Craft
  base: { first: dex, second: int }
  specialised: true
  description: Make and mend the goods of one trade, such as Smithing or Weaving.

- name: Culture
  base: { first: int, second: int }
  specialised: true
  description: Customs, for one people other than your own.

- name: Demolitions
  base: { first: int, second: pow }
  description: Set a charge, or make one safe.

- name: Disguise
  base: { first: int, second: cha }
  description: Change how someone looks. Poor materials or haste make it harder.

- name: Electronics
  base: { first: dex, second: int }
  description: Patch, rewire or bypass a circuit.

- name: Engineering
  base: { first: int, second: int }
  description: Plan a bridge, a wall or a siege engine, or find where one is weak.

- name: Forgery
  base: { first: dex, second: int }
  description: Make papers and seals that pass for real.

- name: Gambling
  base: { first: int, second: pow }
  description: Read the odds, win the pot and catch a cheat.

- name: Healing
  base: { first: int, second: pow }
  description: Set bones, stitch wounds and treat whatever is beyond First Aid.

- name: Language
  base: { first: int, second: cha }
  specialised: true
  description: Speak one foreign tongue. Over 25 gives simple sentences, over 50 fluency and over 75 eloquence. It can cap a social skill.

- name: Literacy
  base: { first: int, second: int }
  specialised: true
  description: Read and write one language.

- name: Lockpicking
  base: { first: dex, second: dex }
  description: Open or close a lock, bolt or bar with no key and no damage.

- name: Lore
  base: { first: int, second: int }
  specialised: true
  description: Recall and apply one field of learning, such as Herbs or Heraldry.

- name: Magic
  base: { first: pow, second: cha }
  description: Cast the spells that you know. Without it, none of them works.

- name: Mechanisms
  base: { first: dex, second: int }
  description: Build, disarm and repair traps and clockwork. Locks take Lockpicking.

- name: Musicianship
  base: { first: dex, second: cha }
  specialised: true
  description: Play one family of instruments, such as Pipes or Strings.

- name: Navigation
  base: { first: int, second: pow }
  specialised: true
  description: Hold a course through one kind of country, such as Forest or Open Sea.

- name: Oratory
  base: { first: pow, second: cha }
  description: Sway a crowd or rally troops. For one listener, use Influence.

- name: Pilot
  base: { first: dex, second: int }
  specialised: true
  description: Fly one class of craft, such as Gliders or Jets.

- name: Politics
  base: { first: int, second: cha }
  description: Know who holds power, and what it takes to move them.

- name: Research
  base: { first: int, second: pow }
  description: Dig an answer out of a library, an archive or a network.

- name: Science
  base: { first: int, second: int }
  specialised: true
  description: Work in one discipline, such as Chemistry. It is the Lore of later ages.

- name: Seamanship
  base: { first: int, second: con }
  description: Handle and maintain a ship. Small craft take Boating.

- name: Seduction
  base: { first: int, second: cha }
  description: Win someone's romantic interest over time, against their Willpower.

- name: Sensors
  base: { first: int, second: pow }
  description: Run a scanner and make sense of its readings.

- name: Sleight
  base: { first: dex, second: cha }
  description: Palm a coin or lift a purse, against Perception.

- name: Streetwise
  base: { first: pow, second: cha }
  description: Find a bed, a fence or a rumour in town, and know which streets to avoid.

- name: Survival
  base: { first: con, second: pow }
  description: Find food, fire and shelter in the wild. Roll once for each hard day.

- name: Teach
  base: { first: int, second: cha }
  description: Pass on what you know so that it sticks.

- name: Track
  base: { first: int, second: con }
  description: Follow a trail. Roll again when the ground or the weather changes.
