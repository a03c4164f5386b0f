# Figures are the SRD's, down to the last group. Traits, families, proficiencies and counts of ammunition are ours.
# A natural weapon's damage leaves out the Damage Modifier. Fists are built in, and trampling and flame come with their
# traits.
# Prices, in the smallest coin, and weights, in kilograms, are our own examples.

- name: Axe
  icon: axe
  proficiency: polearms
  damage: 1d6+1
  size: medium
  armour: 4
  hitPoints: 8
  traits: [cutting, sundering]
  price: 240
  weight: 1.2
  description: A one-handed axe that can hack armour apart.

- name: Broadsword
  proficiency: swordplay
  damage: 1d8
  size: medium
  armour: 6
  hitPoints: 10
  traits: [cutting, impaling]
  family: [sword]
  price: 1500
  weight: 1.3
  description: A straight, two-edged sword for one hand.

- name: Chain
  proficiency: wrestling
  damage: 1d4
  size: medium
  armour: 8
  hitPoints: 6
  traits: [bludgeoning, entangling]
  price: 120
  weight: 2
  description: A length of links, to lash with or to wrap round a limb.

- name: Club
  icon: mace
  proficiency: swordplay
  damage: 1d6
  size: medium
  armour: 4
  hitPoints: 4
  traits: [bludgeoning]
  family: [cudgel]
  price: 20
  weight: 1
  description: A stout piece of wood.

- name: Dagger
  proficiency: knife-fighting
  damage: 1d4+1
  size: small
  armour: 6
  hitPoints: 8
  traits: [cutting, impaling, thrown]
  family: [knife]
  range: { close: 5, effective: 10, long: 20 }
  impaleSize: small
  price: 200
  weight: 0.4
  description: A fighting knife, which can be thrown at need.

- name: Longsword
  proficiency: swordplay
  damage: 1d8
  size: medium
  armour: 6
  hitPoints: 12
  traits: [cutting, impaling]
  family: [sword]
  hands: 2
  price: 2200
  weight: 1.6
  description: A long blade, with a grip for both hands.

- name: Mace
  icon: mace
  proficiency: polearms
  damage: 1d8
  size: medium
  armour: 6
  hitPoints: 6
  traits: [bludgeoning]
  price: 600
  weight: 1.5
  description: A metal head on a short haft.

- name: Net
  proficiency: wrestling
  damage: 1d4
  size: small
  armour: 2
  hitPoints: 20
  traits: [entangling, thrown]
  range: { close: 3, effective: 5, long: 10 }
  price: 150
  weight: 2
  description: A weighted mesh, swung or cast over a foe.

- name: Shortsword
  proficiency: swordplay
  damage: 1d6
  size: medium
  armour: 6
  hitPoints: 8
  traits: [cutting, impaling]
  family: [sword, short sword]
  price: 900
  weight: 0.9
  description: A short blade for close work.

- name: 1H Spear
  icon: spear
  proficiency: polearms
  damage: 1d8+1
  size: medium
  armour: 4
  hitPoints: 5
  traits: [impaling]
  family: [spear]
  price: 180
  weight: 1.5
  description: A spear light enough to use beside a shield.

- name: 2H Spear
  icon: spear
  proficiency: polearms
  damage: 1d10+1
  size: large
  armour: 4
  hitPoints: 10
  traits: [impaling, set]
  family: [spear, polearm]
  hands: 2
  price: 260
  weight: 2.5
  description: A long spear, which can be set against a charge.

- name: War Hammer
  icon: mace
  proficiency: polearms
  damage: 1d8+1
  size: medium
  armour: 3
  hitPoints: 8
  traits: [bludgeoning]
  family: [hammer, warhammer]
  hands: 2
  price: 1100
  weight: 2
  description: A long-hafted hammer for both hands.

- name: Whip
  proficiency: wrestling
  damage: 1d3
  size: medium
  armour: 2
  hitPoints: 8
  traits: [entangling]
  price: 160
  weight: 0.7
  description: Plaited leather that stings and snares.

- name: Buckler
  proficiency: swordplay
  kind: shield
  damage: 1d3
  size: medium
  armour: 6
  hitPoints: 9
  traits: [bludgeoning]
  family: [shield]
  wards: 2
  price: 300
  weight: 1.2
  description: A small shield, held in the fist.

- name: Heater Shield
  proficiency: swordplay
  kind: shield
  damage: 1d4
  size: large
  armour: 6
  hitPoints: 12
  traits: [bludgeoning]
  family: [shield, heater]
  wards: 3
  price: 700
  weight: 3
  description: A flat-topped shield that tapers to a point.

- name: Kite Shield
  proficiency: swordplay
  kind: shield
  damage: 1d4
  size: huge
  armour: 4
  hitPoints: 15
  traits: [bludgeoning]
  family: [shield, kite]
  wards: 4
  price: 1100
  weight: 4.5
  description: A long shield that guards the leg as well.

- name: Scutum
  proficiency: swordplay
  kind: shield
  damage: 1d4
  size: huge
  armour: 4
  hitPoints: 18
  traits: [bludgeoning]
  family: [shield]
  wards: 5
  price: 1400
  weight: 7
  description: A tall, curved shield that hides most of its bearer.

- name: Viking Shield
  proficiency: swordplay
  kind: shield
  damage: 1d4
  size: large
  armour: 4
  hitPoints: 12
  traits: [bludgeoning]
  family: [shield, round shield]
  wards: 4
  price: 800
  weight: 4
  description: A round shield of boards, with an iron boss.

- name: Riot Shield
  proficiency: swordplay
  kind: shield
  damage: 1d4
  size: large
  armour: 4
  hitPoints: 12
  traits: [bludgeoning]
  family: [shield]
  wards: 4
  price: 1600
  weight: 4
  description: A clear shield for holding back a crowd.

- name: Bolas
  proficiency: archery
  kind: ranged
  damage: 1d4
  size: ""
  armour: 2
  hitPoints: 2
  traits: [entangling, thrown]
  range: { close: 10, effective: 25, long: 50 }
  takesModifier: false
  ammunition: 2
  price: 60
  weight: 0.8
  description: Weights on cords, which wrap round what they hit.

- name: Bow
  proficiency: archery
  kind: ranged
  damage: 1d8
  size: large
  armour: 4
  hitPoints: 4
  traits: [impaling]
  family: [longbow]
  range: { close: 15, effective: 100, long: 200 }
  hands: 2
  load: 1
  ammunition: 20
  impaleSize: small
  price: 700
  weight: 1
  description: A hunting bow and a quiver of arrows.

- name: Throwing Dagger
  proficiency: knife-fighting
  kind: ranged
  damage: 1d4
  size: small
  armour: 4
  hitPoints: 8
  traits: [impaling, thrown]
  family: [dagger, knife]
  range: { close: 5, effective: 10, long: 20 }
  ammunition: 3
  impaleSize: small
  price: 160
  weight: 0.3
  description: A set of knives, balanced for throwing.

- name: Javelin
  icon: spear
  proficiency: polearms
  kind: ranged
  damage: 1d8+1
  size: huge
  armour: 3
  hitPoints: 8
  traits: [impaling, thrown]
  range: { close: 10, effective: 20, long: 50 }
  ammunition: 3
  impaleSize: medium
  price: 120
  weight: 0.9
  description: A few light spears for throwing.

- name: Sling
  proficiency: archery
  kind: ranged
  damage: 1d8
  size: large
  armour: 1
  hitPoints: 2
  traits: [bludgeoning]
  range: { close: 10, effective: 150, long: 300 }
  takesModifier: false
  load: 2
  ammunition: 20
  price: 20
  weight: 0.1
  description: A cord, a pouch and a bag of shot.

- name: Stone
  proficiency: archery
  kind: ranged
  damage: 1d3
  size: small
  traits: [bludgeoning, thrown]
  family: [rock]
  range: { close: 5, effective: 10, long: 20 }
  price: 0
  weight: 0.3
  description: There is always another on the ground.

- name: Pistol
  icon: gun
  proficiency: crossbow
  kind: ranged
  damage: 1d6
  size: large
  traits: [firearm, impaling]
  family: [gun, handgun]
  range: { close: 50, effective: 100, long: 200 }
  takesModifier: false
  hands: 1
  load: 2
  magazine: 8
  ammunition: 24
  price: 3000
  weight: 1
  description: A handgun and two spare magazines.

- name: Rifle
  icon: gun
  proficiency: crossbow
  kind: ranged
  damage: 2d6
  size: huge
  traits: [firearm, impaling]
  family: [gun]
  range: { close: 100, effective: 300, long: 2000 }
  takesModifier: false
  hands: 2
  load: 2
  magazine: 5
  ammunition: 30
  price: 5500
  weight: 4
  description: A long gun that reaches as far as you can see.

- name: Shotgun
  icon: gun
  proficiency: crossbow
  kind: ranged
  damage: 3d6
  size: medium
  traits: [firearm]
  family: [gun]
  range: { close: 20, effective: 50, long: 200 }
  takesModifier: false
  hands: 2
  load: 3
  magazine: 2
  ammunition: 20
  price: 4000
  weight: 3.4
  description: Ruinous up close, and little use far off.

- name: Laser Rifle
  icon: gun
  proficiency: crossbow
  kind: ranged
  damage: 1d10+2
  size: ""
  traits: [firearm, high-tech, automatic]
  family: [gun, rifle, laser]
  range: { close: 40, effective: 120, long: 480 }
  takesModifier: false
  hands: 2
  load: 3
  magazine: 30
  ammunition: 90
  price: 12000
  weight: 3
  description: Its beam has no Force, so any shield that is in the way stops it.

- name: Plasma Rifle
  icon: gun
  proficiency: crossbow
  kind: ranged
  damage: 2d6+4
  size: enormous
  traits: [firearm, high-tech]
  family: [gun, rifle]
  range: { close: 30, effective: 100, long: 300 }
  takesModifier: false
  hands: 2
  load: 3
  magazine: 10
  ammunition: 30
  price: 24000
  weight: 5
  description: It throws bolts of burning gas.

- name: Gauss Rifle
  icon: gun
  proficiency: crossbow
  kind: ranged
  damage: 2d8+2
  size: enormous
  traits: [firearm, high-tech, automatic, impaling]
  family: [gun, rifle]
  range: { close: 150, effective: 500, long: 5000 }
  takesModifier: false
  hands: 2
  load: 3
  magazine: 30
  ammunition: 90
  price: 20000
  weight: 5.5
  description: Magnets drive its darts through almost anything.

- name: Ant Bite
  proficiency: boxing
  kind: natural
  damage: 1d6
  size: medium
  traits: [cutting]
  family: [bite, mandibles]
  hands: 0
  location: head
  description: A giant ant's shearing mandibles.

- name: Ant Sting
  proficiency: boxing
  kind: natural
  damage: 1d4
  size: medium
  traits: [impaling]
  family: [sting]
  hands: 0
  location: abdomen
  description: The spike at a giant ant's rear.

- name: Bear Bite
  proficiency: boxing
  kind: natural
  damage: 1d8
  size: large
  traits: [cutting]
  family: [bite]
  hands: 0
  location: head
  description: A bear's jaws.

- name: Bear Claw
  proficiency: boxing
  kind: natural
  damage: 1d8
  size: huge
  traits: [cutting]
  family: [claw]
  hands: 0
  description: A swipe of a bear's forepaw.

- name: Crocodile Bite
  proficiency: boxing
  kind: natural
  damage: 1d10
  size: huge
  traits: [cutting]
  family: [bite, jaws]
  hands: 0
  location: head
  description: A crocodile's long jaws.

- name: Crocodile Tail
  proficiency: boxing
  kind: natural
  damage: 1d8
  size: huge
  traits: [bludgeoning]
  family: [tail]
  hands: 0
  location: tail
  description: It can sweep several foes off their feet.

- name: Dragon Bite
  proficiency: boxing
  kind: natural
  damage: 1d12
  size: enormous
  traits: [cutting, impaling]
  family: [bite, jaws]
  hands: 0
  location: head
  description: Teeth as long as swords.

- name: Dragon Claw
  proficiency: boxing
  kind: natural
  damage: 1d10
  size: enormous
  traits: [cutting]
  family: [claw]
  hands: 0
  description: A dragon's talons.

- name: Dragon Tail
  proficiency: boxing
  kind: natural
  damage: 1d10
  size: enormous
  traits: [bludgeoning]
  family: [tail, tail sweep]
  hands: 0
  location: tail
  description: It can sweep a whole rank aside.

- name: Horse Hoof
  proficiency: boxing
  kind: natural
  damage: 1d6
  size: huge
  traits: [bludgeoning]
  family: [hoof, hooves]
  hands: 0
  description: A kick, or a plunge from the rear.

- name: Minotaur Gore
  proficiency: boxing
  kind: natural
  damage: 1d8
  size: large
  traits: [impaling]
  family: [gore, horn]
  hands: 0
  location: head
  description: A bull's horns.

- name: Shark Bite
  proficiency: boxing
  kind: natural
  damage: 1d10
  size: enormous
  traits: [cutting]
  family: [bite, jaws]
  hands: 0
  location: head
  description: Rows of saw-edged teeth.

- name: Alien Bite
  proficiency: boxing
  kind: natural
  damage: 1d4
  size: huge
  traits: [impaling]
  family: [bite]
  hands: 0
  location: head
  description: A xenomorph's darting jaws.

- name: Alien Claw
  proficiency: boxing
  kind: natural
  damage: 1d4+1
  size: huge
  traits: [cutting]
  family: [claw]
  hands: 0
  description: A xenomorph's hooked fingers.

- name: Alien Tail
  proficiency: boxing
  kind: natural
  damage: 1d6
  size: huge
  traits: [bludgeoning]
  family: [tail]
  hands: 0
  location: tail
  description: It can lash several foes at once.

- name: Minotaur Axe
  icon: axe
  proficiency: polearms
  damage: 2d8+2
  size: enormous
  armour: 6
  hitPoints: 12
  traits: [cutting, sundering]
  family: [axe, two handed axe]
  hands: 2
  price: 1300
  weight: 6
  description: An axe too big for a human to swing.

- name: Minotaur Shield
  proficiency: swordplay
  kind: shield
  damage: 1d4
  size: enormous
  armour: 6
  hitPoints: 15
  traits: [bludgeoning]
  family: [shield, hoplite shield]
  wards: 4
  price: 1200
  weight: 9
  description: A bronze-faced shield as wide as a cartwheel.

# These figures are ours.

- name: Bite
  proficiency: boxing
  kind: natural
  damage: 1d6
  size: medium
  traits: [cutting]
  family: [teeth, jaws]
  hands: 0
  location: head
  description: The jaws of a wolf, a hound or a beast of like size.

- name: Venomous Bite
  proficiency: boxing
  kind: natural
  damage: 1d4
  size: small
  family: [fangs]
  hands: 0
  location: head
  venom: viper-venom
  description: The fangs of a snake or a giant spider. A bite that wounds brings its venom.

- name: Claw
  proficiency: boxing
  kind: natural
  damage: 1d4
  size: medium
  traits: [cutting]
  family: [talon]
  hands: 0
  description: The claws of a beast of middling size.

- name: Baton
  icon: mace
  proficiency: swordplay
  damage: 1d4+1
  size: medium
  armour: 4
  hitPoints: 6
  traits: [bludgeoning]
  family: [club, truncheon]
  price: 60
  weight: 0.6
  description: A short stick, for keeping order.

- name: Cloak
  proficiency: swordplay
  damage: 1d2
  size: small
  armour: 1
  hitPoints: 6
  traits: [entangling]
  family: [cape]
  price: 80
  weight: 1.5
  description: Wound round the forearm, or flung over a blade.

- name: Cutlass
  proficiency: swordplay
  damage: 1d6+1
  size: medium
  armour: 6
  hitPoints: 9
  traits: [cutting]
  family: [sword]
  price: 1000
  weight: 1.2
  description: A sailor's short, heavy blade.

- name: Hatchet
  icon: axe
  proficiency: polearms
  damage: 1d6
  size: small
  armour: 3
  hitPoints: 6
  traits: [cutting, thrown]
  family: [axe, hand axe]
  range: { close: 5, effective: 10, long: 20 }
  price: 140
  weight: 0.7
  description: A small axe, which can be thrown.

- name: Improvised Weapon
  proficiency: boxing
  damage: 1d4
  size: small
  armour: 2
  hitPoints: 4
  traits: [bludgeoning]
  family: [whatever is to hand]
  price: 0
  weight: 1
  description: A stool, a bottle or a pan.

- name: Lance
  icon: spear
  proficiency: polearms
  damage: 1d10+1
  size: large
  armour: 4
  hitPoints: 8
  traits: [impaling]
  price: 500
  weight: 4
  description: A long spear, couched under one arm in the saddle.

- name: Rapier
  proficiency: swordplay
  damage: 1d6+1
  size: medium
  armour: 5
  hitPoints: 7
  traits: [impaling]
  family: [sword]
  price: 1600
  weight: 1.1
  description: A slender sword for the thrust.

- name: Sabre
  proficiency: swordplay
  damage: 1d8
  size: medium
  armour: 5
  hitPoints: 8
  traits: [cutting]
  family: [sword, saber]
  price: 1400
  weight: 1.1
  description: A rider's curved sword.

- name: Short Bow
  proficiency: archery
  kind: ranged
  damage: 1d6
  size: medium
  armour: 3
  hitPoints: 4
  traits: [impaling]
  family: [bow, shortbow]
  range: { close: 15, effective: 75, long: 150 }
  hands: 2
  load: 1
  ammunition: 20
  impaleSize: small
  price: 450
  weight: 0.7
  description: A bow small enough to draw on horseback.
