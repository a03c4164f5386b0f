# Damage and fatigue come at once. A stage counts from the onset, and comes again `every` so often until the end.
# A skill in `resist` meets it by the percentile rules, and its `save` by those of proficiencies. Every save is ours.

- name: Fall
  kind: fall
  save: { attribute: agility, target: 15, halves: true }
  description: It hurts from 2 m, and by a die more at 6 m and at each further 5 m. Armour does not count.

- name: Candle Flame
  kind: fire
  damage: 1d2
  save: { attribute: agility, target: 10 }
  description: Fire of Intensity 1, for one round. It sets things alight in 1d4 rounds.

- name: Torch Flame
  kind: fire
  damage: 1d4
  save: { attribute: agility, target: 10 }
  description: Fire of Intensity 2, for one round. It sets things alight in 1d3 rounds.

- name: Campfire
  kind: fire
  damage: 1d6
  locations: 1d4+1
  save: { attribute: agility, target: 10, halves: true }
  description: Fire of Intensity 3, for one round. It sets things alight in 1d2 rounds.

- name: Conflagration
  kind: fire
  damage: 2d6
  locations: 1d4+1
  save: { attribute: agility, target: 12, halves: true }
  description: Fire of Intensity 4, such as a burning room, for one round. It sets things alight in 1d2 rounds.

- name: Lava
  kind: fire
  damage: 3d6
  locations: all
  save: { attribute: agility, target: 15, halves: true }
  description: Fire of Intensity 5, for one round. It sets things alight at once.

- name: Drowning
  kind: suffocation
  resist: [endurance]
  save: { attribute: stamina, target: 10 }
  description: One round under water once the breath has run out. A full breath lasts about a minute, an ordinary one half of that, and one taken in a struggle a fifth.

- name: Suffocation
  kind: suffocation
  resist: [endurance]
  save: { attribute: stamina, target: 10 }
  description: One round in smoke, in bad air or in a stranglehold, once the breath has run out.

- name: Effort
  kind: effort
  resist: [endurance]
  fatigue: "1"
  save: { attribute: stamina, target: 10 }
  description: A forced march, a night on watch or a long fight. Whoever fails is worn down.

- name: Hard Running
  kind: effort
  resist: [athletics]
  fatigue: "1"
  save: { attribute: stamina, target: 10 }
  description: A long chase or climb. Whoever fails is worn down.

- name: Heavy Labour
  kind: effort
  resist: [brawn]
  fatigue: "1"
  save: { attribute: strength, target: 10 }
  description: Hours of digging, hauling or rowing. Whoever fails is worn down.

- name: Red Pox
  kind: disease
  resist: [endurance]
  potency: 50
  onset: 1d6+6 hours
  duration: 1d6+3 days
  cure: healing
  stages:
    - { conditions: [contagious] }
    - { after: 1 day, conditions: [fever], fatigue: 1, every: 1 day }
  save: { attribute: stamina, target: 12 }
  description: A rash that passes by touch, and lingers on things for 1d3 days. After a day come fever and weeping sores, which weaken their victim day by day.

- name: Marsh Ague
  kind: disease
  resist: [endurance]
  potency: 40
  onset: 1d4+1 days
  duration: 1d6+4 days
  cure: healing
  stages:
    - { conditions: [fever], fatigue: 1, every: 3 days }
  save: { attribute: stamina, target: 10 }
  description: Caught by sleeping near still water. The shivering comes in bouts, and each leaves its victim weaker.

- name: Grave Rot
  kind: disease
  resist: [endurance]
  potency: 60
  onset: 1d3 days
  cure: healing
  stages:
    - { damage: "1", every: 1 day }
    - { after: 3 days, conditions: [fever] }
  save: { attribute: stamina, target: 14 }
  description: Caught from the long dead. It eats into the flesh day by day, and does not stop until it is cured.

- name: Viper Venom
  kind: poison
  resist: [endurance]
  potency: 55
  onset: 1d3 rounds
  duration: 1d6+2 hours
  cure: healing
  stages:
    - { conditions: [agony] }
    - { after: 10 minutes, conditions: [nausea], fatigue: 1 }
  save: { attribute: stamina, target: 13 }
  description: It burns almost at once, and sickness follows. It seldom kills.

- name: Spider Venom
  kind: poison
  resist: [endurance]
  potency: 55
  onset: 1d3 rounds
  duration: 1d6+2 hours
  cure: healing
  stages:
    - { conditions: [agony] }
    - { after: 10 minutes, conditions: [nausea], fatigue: 1 }
  save: { attribute: stamina, target: 13 }
  description: The bite swells, and cramps spread from it. The spider can wait.

- name: Poppy Draught
  kind: poison
  resist: [endurance, willpower]
  potency: 65
  onset: 1d4 minutes
  duration: 1d4+2 hours
  cure: first-aid
  stages:
    - { conditions: [sleep] }
  save: { attribute: stamina, target: 15 }
  description: A bitter syrup that strong wine can hide. Whoever drinks it sleeps through almost anything.

- name: Widowroot
  kind: poison
  resist: [endurance]
  potency: 75
  onset: 2d6 minutes
  cure: healing
  stages:
    - { conditions: [nausea] }
    - { after: 10 minutes, conditions: [paralysis] }
    - { after: 1 hour, conditions: [dead] }
  save: { attribute: stamina, target: 17 }
  description: A poisoner's root, grated into food. Sickness gives way to paralysis, and a healer has an hour.

- name: Bite or Kick
  kind: trap
  resist: [evade]
  damage: 1d4
  save: { attribute: agility, target: 10 }
  description: A frightened beast lashes out at whoever is handling it.

- name: Dropped Load
  kind: trap
  resist: [evade, brawn]
  damage: 1d6
  save: { attribute: agility, target: 10 }
  description: Something heavy comes down on whoever was carrying it.

- name: Sprawl
  kind: trap
  resist: [acrobatics, athletics]
  stages:
    - { conditions: [prone] }
  save: { attribute: agility, target: 15 }
  description: A slip or a botched roll, which ends flat on the ground.

- name: Sprung Device
  kind: trap
  resist: [evade]
  damage: 1d4
  save: { attribute: agility, target: 12 }
  description: A spring, a needle or a blade goes off under careless fingers.

- name: Spiked Pit
  kind: trap
  resist: [evade, athletics]
  potency: 60
  damage: 1d6+1
  locations: "2"
  save: { attribute: agility, target: 14 }
  description: A covered pit, a little deeper than a man is tall, with stakes at the bottom.

- name: Snare Net
  kind: trap
  resist: [evade]
  potency: 50
  stages:
    - { conditions: [entangled, prone] }
  save: { attribute: agility, target: 12 }
  description: A weighted net that drops from above. Lift the conditions once its catch is cut free.

- name: Acid Spray
  kind: trap
  damage: 1d3
  save: { attribute: agility, target: 15 }
  description: Acid blood, for one round of the 1d3 that it burns. It eats through armour first, so lower the armour by whatever that stops.
