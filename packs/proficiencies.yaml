# The rules give no figures for requirements, perks, margin effects, saves or durations. These are examples, for a GM to
# change. A perk or a margin effect with no `does`, and a consequence with no `hazard`, is for the table to judge.

- name: Animal Handling
  category: social
  attribute: presence
  description: Calm, lead or train a beast.
  consequence: The animal balks, bolts or bites.
  hazard: Bite or Kick

- name: Bargaining
  category: social
  attribute: presence
  description: Talk a price up or down.
  consequence: The price hardens.
  marginEffects: [{ over: 5, every: true, text: The price moves a further tenth your way. }]

- name: Bluffing
  category: social
  attribute: presence
  retry: false
  description: Sell a lie with a straight face.
  consequence: They see through you, and remember it.

- name: Charm
  category: social
  attribute: presence
  description: Make a stranger glad to have met you.
  consequence: You come across as trying too hard.

- name: Etiquette
  category: social
  attribute: intellect
  retry: false
  description: Do the proper thing among the great and the touchy.
  consequence: You give offence.

- name: Glare
  category: social
  attribute: presence
  description: Silence or stop someone with a look. It wears thin with use.
  consequence: They stare right back.
  save: { attribute: spirit, target: 10 }
  results:
    - { does: condition, what: [shaken], amount: "1", lasts: turns }

- name: Interrogation
  category: social
  attribute: awareness
  description: Ask the questions that a story cannot survive.
  consequence: They clam up, or tell you what you want to hear.
  requirements: [{ name: Intimidation, level: 3 }]
  marginEffects: [{ over: 5, every: true, text: They let slip one more thing. }]

- name: Intimidation
  category: social
  attribute: presence
  description: Get your way by threat, spoken or not.
  consequence: They call your bluff, or call for help.
  marginEffects: [{ over: 5, every: false, does: duration, amount: 59, text: They stay cowed after you have gone. }]
  save: { attribute: spirit, target: 10 }
  results:
    - { does: condition, what: [shaken], amount: "1", lasts: minutes }

- name: Leadership
  category: social
  attribute: presence
  description: Get frightened people to act together.
  consequence: They hesitate, and the moment passes.
  results:
    - { does: lift, what: [shaken] }

- name: Storytelling
  category: social
  attribute: presence
  description: Hold a room with a tale.
  consequence: The room drifts back to its drinks.

- name: Teaching
  category: social
  attribute: intellect
  target: 15
  description: "Bring a pupil to understand what you know. It is hard: the target is 15."
  consequence: The lesson's time is wasted.

- name: Appraising
  category: technical
  attribute: intellect
  retry: false
  description: Tell what a thing is worth, and whether it is real.
  consequence: You are confident, and wrong.

- name: Balancing
  category: technical
  attribute: agility
  description: Keep your feet on a beam, a ledge or ice. A wide margin adds only style.
  consequence: You fall.
  hazard: Fall

- name: Bandaging
  category: technical
  attribute: intellect
  description: Stop bleeding and splint a limb.
  consequence: The dressing is spoilt, and the bleeding goes on.
  results:
    - { does: aid, amount: 1d3 }

- name: Climbing
  category: technical
  attribute: agility
  description: Scale a cliff, a tree or a wall. A sheer wooden wall needs Climbing VIII even to try.
  consequence: You fall back to the ground.
  hazard: Fall

- name: Escaping
  category: technical
  attribute: agility
  description: Slip out of ropes, shackles or a tight gap.
  consequence: The bonds draw tighter.
  results:
    - { does: lift, on: self, what: [gripped, entangled] }

- name: Foraging
  category: technical
  attribute: awareness
  description: Gather a day's food and water.
  consequence: Hours pass, with nothing to show.
  marginEffects: [{ over: 3, every: true, text: You feed one more person. }]

- name: Hauling
  category: technical
  attribute: strength
  description: Lift, drag or carry a heavy load safely.
  consequence: You drop it, perhaps on yourself.
  hazard: Dropped Load

- name: Jumping
  category: technical
  attribute: strength
  description: Clear a gap or a hurdle.
  consequence: You land short.
  hazard: Fall

- name: Listening
  category: technical
  attribute: awareness
  description: Catch a footfall, or words through a door.
  consequence: You hear nothing, and lose time.

- name: Running
  category: technical
  attribute: stamina
  description: Outpace or outlast a pursuer.
  consequence: You are winded and lose ground.
  hazard: Hard Running

- name: Searching
  category: technical
  attribute: awareness
  description: Turn up what is hidden in a room or on a person.
  consequence: You waste time and leave a mess.

- name: Sneaking
  category: technical
  attribute: agility
  description: Move without being seen or heard.
  consequence: Someone looks your way.

- name: Tinkering
  category: technical
  attribute: intellect
  description: Coax a lock, a trap or a broken device.
  consequence: It jams, or goes off.
  hazard: Sprung Device

- name: Tumbling
  category: technical
  attribute: agility
  description: Roll with a fall, or dive past a foe.
  consequence: You end up flat on the ground.
  requirements: [{ name: Balancing, level: 3 }]
  hazard: Sprawl

- name: Walking
  category: technical
  attribute: stamina
  description: Keep up a steady pace all day, over bad ground.
  consequence: You fall behind, footsore.
  hazard: Effort

- name: Aura Reading
  category: mystic
  attribute: awareness
  trainedOnly: true
  description: See a creature's mood and health as colours round it.
  consequence: The colours blur, and your head aches.

- name: Dowsing
  category: mystic
  attribute: awareness
  trainedOnly: true
  description: Feel the pull of water or metal underground.
  consequence: The rod leads you astray.

- name: Hypnosis
  category: mystic
  attribute: presence
  trainedOnly: true
  description: Lead an attentive subject into a trance.
  consequence: The subject comes to, wary of you.
  marginEffects: [{ over: 5, every: true, does: save }]
  save: { attribute: spirit, target: 10 }
  results:
    - { does: condition, what: [befuddled], amount: "10", lasts: minutes }

- name: Levitation
  category: mystic
  attribute: spirit
  target: 15
  trainedOnly: true
  description: "Rise from the ground and hang in the air. It is hard: the target is 15."
  consequence: You drop from whatever height you had reached.
  requirements: [{ name: Telekinesis, level: 5 }]
  hazard: Fall
  results:
    - { does: condition, on: self, what: [fly], amount: "5", lasts: minutes }

- name: Meditation
  category: mystic
  attribute: spirit
  trainedOnly: true
  description: Still your mind against pain, fear or noise.
  consequence: Your thoughts will not settle.
  results:
    - { does: lift, on: self, what: [agony, shaken] }

- name: Telekinesis
  category: mystic
  attribute: spirit
  target: 15
  trainedOnly: true
  description: "Move a small object by thought alone. It is hard: the target is 15."
  consequence: The object drops or flies wide.
  marginEffects: [{ over: 5, every: true, text: Double the weight that you move. }]

- name: Telepathy
  category: mystic
  attribute: intellect
  target: 15
  trainedOnly: true
  description: "Send a few words to a mind in sight, or hear its surface thoughts. It is hard: the target is 15."
  consequence: They sense the intrusion.
  requirements: [{ name: Meditation, level: 3 }]
  save: { attribute: spirit, target: 10 }

- name: Warding
  category: mystic
  attribute: spirit
  trainedOnly: true
  description: Draw a line that spirits are loath to cross.
  consequence: The line has a gap that you cannot see.
  save: { attribute: spirit, target: 15 }

- name: Archery
  category: martial
  description: Shoot a bow.
  consequence: The arrow is lost.
  perks:
    - { level: 5, text: Shoot from the saddle without penalty. }
  marginEffects: [{ over: 2, every: true, does: damage }]

- name: Boxing
  category: martial
  description: Strike and guard with your fists.
  perks:
    - { level: 5, does: damage, amount: 2, text: Your bare hands count as weapons. }
  marginEffects: [{ over: 3, every: true, does: damage }]

- name: Crossbow
  category: martial
  description: Span, aim and loose a crossbow.
  consequence: The bolt is lost, and you must reload.
  perks:
    - { level: 5, text: Reload while you walk. }
  marginEffects: [{ over: 2, every: true, does: damage }]

- name: Dodging
  stance: defence
  category: martial
  description: Be somewhere else when the blow lands.
  consequence: The attack hits.
  marginEffects: [{ over: 5, every: false, text: Step to a place of your choice nearby. }]

- name: Knife Fighting
  category: martial
  description: Cut and thrust at arm's length.
  perks:
    - { level: 3, text: Draw and strike in one move. }
  marginEffects: [{ over: 3, every: true, does: damage }]

- name: Polearms
  category: martial
  description: Fight with a spear, a staff or a halberd.
  perks:
    - { level: 3, text: Strike first against a charge. }
  marginEffects: [{ over: 2, every: true, does: damage }]

- name: Swordplay
  category: martial
  description: Attack and parry with a sword.
  perks:
    - { level: 5, text: Disarm a foe that you hit by 5 or more. }
  marginEffects: [{ over: 2, every: true, does: damage }]
  results:
    - { does: disarm, level: 5, over: 5 }

- name: Wrestling
  category: martial
  description: Seize, throw and hold an opponent. Its perks come with the level itself, not with bonuses.
  consequence: You lose your grip.
  perks:
    - { level: 3, text: Throw a foe that you hold. }
    - { level: 5, text: Pin a foe that you have thrown. }
    - { level: 7, text: Turn a hold on you into one of your own. }
  marginEffects: [{ over: 5, every: false, does: duration, text: Your hold lasts into the next round unrolled. }]
  results:
    - { does: condition, what: [gripped], amount: "1", lasts: turns }
    - { does: condition, what: [prone], level: 3, over: 3 }
    - { does: condition, what: [out-of-action], amount: "1", lasts: turns, level: 5, over: 8 }
    - { does: lift, on: self, what: [gripped], level: 7 }
