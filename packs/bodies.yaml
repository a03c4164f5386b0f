# `hide` is the natural armour of every location. Each creature's `extra` gives the SRD's Hit Points at its CON and SIZ.

- name: Humanoid
  locations:
    - { name: Right Leg, from: 1, to: 3, kind: leg }
    - { name: Left Leg, from: 4, to: 6, kind: leg }
    - { name: Abdomen, from: 7, to: 9, kind: abdomen }
    - { name: Chest, from: 10, to: 12, kind: chest }
    - { name: Right Arm, from: 13, to: 15, kind: arm }
    - { name: Left Arm, from: 16, to: 18, kind: arm }
    - { name: Head, from: 19, to: 20, kind: head }
  description: Two legs, two arms and a head. An actor without a body of its own has this one.

- name: Quadruped
  locations:
    - { name: Right Rear Leg, from: 1, to: 3, kind: leg }
    - { name: Left Rear Leg, from: 4, to: 6, kind: leg }
    - { name: Hindquarters, from: 7, to: 9, kind: abdomen }
    - { name: Forequarters, from: 10, to: 12, kind: chest }
    - { name: Right Front Leg, from: 13, to: 15, kind: leg }
    - { name: Left Front Leg, from: 16, to: 18, kind: leg }
    - { name: Head, from: 19, to: 20, kind: head }
  description: Any beast on four legs.

- name: Single Location
  locations:
    - { name: Body, from: 1, to: 20, kind: chest }
  description: One mass, such as a slime or a swarm.

- name: Giant Ant
  hide: 4
  locations:
    - { name: Right Rear Leg, from: 1, to: 1, kind: leg, extra: -1 }
    - { name: Left Rear Leg, from: 2, to: 2, kind: leg, extra: -1 }
    - { name: Right Middle Leg, from: 3, to: 3, kind: leg, extra: -1 }
    - { name: Left Middle Leg, from: 4, to: 4, kind: leg, extra: -1 }
    - { name: Abdomen, from: 5, to: 9, kind: abdomen, extra: 1 }
    - { name: Thorax, from: 10, to: 13, kind: chest, extra: -3 }
    - { name: Right Front Leg, from: 14, to: 14, kind: leg, extra: -1 }
    - { name: Left Front Leg, from: 15, to: 15, kind: leg, extra: -1 }
    - { name: Head, from: 16, to: 20, kind: head }
  description: Six legs, and a shell of chitin.

- name: Bear
  hide: 3
  locations:
    - { name: Right Rear Leg, from: 1, to: 3, kind: leg }
    - { name: Left Rear Leg, from: 4, to: 6, kind: leg }
    - { name: Hindquarters, from: 7, to: 9, kind: abdomen }
    - { name: Forequarters, from: 10, to: 12, kind: chest }
    - { name: Right Front Leg, from: 13, to: 15, kind: leg }
    - { name: Left Front Leg, from: 16, to: 18, kind: leg }
    - { name: Head, from: 19, to: 20, kind: head }
  description: Four legs, under thick fur.

- name: Crocodile
  hide: 5
  locations:
    - { name: Tail, from: 1, to: 3, kind: limb }
    - { name: Right Rear Leg, from: 4, to: 5, kind: leg }
    - { name: Left Rear Leg, from: 6, to: 7, kind: leg }
    - { name: Hindquarters, from: 8, to: 10, kind: abdomen }
    - { name: Forequarters, from: 11, to: 14, kind: chest }
    - { name: Right Front Leg, from: 15, to: 16, kind: leg }
    - { name: Left Front Leg, from: 17, to: 18, kind: leg }
    - { name: Head, from: 19, to: 20, kind: head, extra: 1 }
  description: Four short legs and a tail, all scaled.

- name: Dragon
  hide: 8
  locations:
    - { name: Tail, from: 1, to: 2, kind: limb }
    - { name: Right Rear Leg, from: 3, to: 4, kind: leg }
    - { name: Left Rear Leg, from: 5, to: 6, kind: leg }
    - { name: Hindquarters, from: 7, to: 8, kind: abdomen }
    - { name: Right Wing, from: 9, to: 10, kind: limb, extra: -1 }
    - { name: Left Wing, from: 11, to: 12, kind: limb, extra: -1 }
    - { name: Forequarters, from: 13, to: 14, kind: chest }
    - { name: Right Front Leg, from: 15, to: 16, kind: leg }
    - { name: Left Front Leg, from: 17, to: 18, kind: leg }
    - { name: Head, from: 19, to: 20, kind: head }
  description: Four legs, two wings and a tail.

- name: Horse
  hide: 1
  locations:
    - { name: Right Hind Leg, from: 1, to: 3, kind: leg, extra: -1 }
    - { name: Left Hind Leg, from: 4, to: 6, kind: leg, extra: -1 }
    - { name: Hindquarters, from: 7, to: 9, kind: abdomen, extra: -1 }
    - { name: Forequarters, from: 10, to: 12, kind: chest, extra: -1 }
    - { name: Right Front Leg, from: 13, to: 14, kind: leg, extra: -2 }
    - { name: Left Front Leg, from: 15, to: 16, kind: leg, extra: -2 }
    - { name: Head, from: 17, to: 20, kind: head, extra: -1 }
  description: Four legs and a long neck.

- name: Minotaur
  locations:
    - { name: Right Leg, from: 1, to: 3, kind: leg, extra: -1 }
    - { name: Left Leg, from: 4, to: 6, kind: leg, extra: -1 }
    - { name: Abdomen, from: 7, to: 9, kind: abdomen, extra: -1 }
    - { name: Chest, from: 10, to: 12, kind: chest, extra: -1 }
    - { name: Right Arm, from: 13, to: 14, kind: arm, extra: -1 }
    - { name: Left Arm, from: 15, to: 16, kind: arm, extra: -1 }
    - { name: Head, from: 17, to: 20, kind: head, extra: -1, armour: 3 }
  description: A giant's frame, with a horned skull.

- name: Shark
  hide: 2
  locations:
    - { name: Tail, from: 1, to: 3, kind: limb, extra: -1 }
    - { name: Dorsal Fin, from: 4, to: 6, kind: limb, extra: -2 }
    - { name: Hindquarters, from: 7, to: 10, kind: abdomen, extra: -1 }
    - { name: Forequarters, from: 11, to: 14, kind: chest, extra: -1 }
    - { name: Right Fin, from: 15, to: 15, kind: limb, extra: -2 }
    - { name: Left Fin, from: 16, to: 16, kind: limb, extra: -2 }
    - { name: Head, from: 17, to: 20, kind: head, extra: -1 }
  description: "Fins and a tail. The SRD gives 17 and 18 to both the left fin and the head: here the head has them, and the side fins have 15 and 16."

- name: Skeleton
  locations:
    - { name: Right Leg, from: 1, to: 3, kind: leg, extra: -1 }
    - { name: Left Leg, from: 4, to: 6, kind: leg, extra: -1 }
    - { name: Abdomen, from: 7, to: 9, kind: abdomen, extra: -1 }
    - { name: Chest, from: 10, to: 12, kind: chest, extra: -1 }
    - { name: Right Arm, from: 13, to: 15, kind: arm, extra: -1 }
    - { name: Left Arm, from: 16, to: 18, kind: arm, extra: -1 }
    - { name: Head, from: 19, to: 20, kind: head, extra: -1 }
  description: A humanoid with the flesh gone.

- name: Xenomorphic Alien
  hide: 6
  locations:
    - { name: Tail, from: 1, to: 3, kind: limb, extra: -1 }
    - { name: Right Rear Leg, from: 4, to: 5, kind: leg }
    - { name: Left Rear Leg, from: 6, to: 7, kind: leg }
    - { name: Abdomen, from: 8, to: 10, kind: abdomen }
    - { name: Chest, from: 11, to: 14, kind: chest }
    - { name: Right Arm, from: 15, to: 16, kind: arm }
    - { name: Left Arm, from: 17, to: 18, kind: arm }
    - { name: Head, from: 19, to: 20, kind: head, extra: 1 }
  description: A plated biped with a long tail.

- name: Giant Spider
  hide: 1
  locations:
    - { name: Right Rear Leg, from: 1, to: 1, kind: leg, extra: -2 }
    - { name: Left Rear Leg, from: 2, to: 2, kind: leg, extra: -2 }
    - { name: Right Third Leg, from: 3, to: 3, kind: leg, extra: -2 }
    - { name: Left Third Leg, from: 4, to: 4, kind: leg, extra: -2 }
    - { name: Abdomen, from: 5, to: 12, kind: abdomen }
    - { name: Right Second Leg, from: 13, to: 13, kind: leg, extra: -2 }
    - { name: Left Second Leg, from: 14, to: 14, kind: leg, extra: -2 }
    - { name: Right Front Leg, from: 15, to: 15, kind: leg, extra: -2 }
    - { name: Left Front Leg, from: 16, to: 16, kind: leg, extra: -2 }
    - { name: Head, from: 17, to: 20, kind: head }
  description: Eight thin legs round a soft belly. Its figures are ours.
