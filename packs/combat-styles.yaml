- name: Woodland Hunter
  weapons: Bow, spear, knife
  trait: skirmishing
  description: Shoot from cover, and finish the work up close.

- name: Town Militia
  weapons: Spear, shield, club
  trait: formation-fighting
  description: Drill for holding a gate or a street, shoulder to shoulder.

- name: Horse Raider
  weapons: Lance, sabre, short bow
  trait: beast-back-lancer
  description: Strike and ride on. In the saddle, Ride caps the rating.

- name: Sword and Shield
  weapons: Sword, shield
  trait: defensive-minded
  description: The plain trade of the household warrior.

- name: Duellist
  weapons: Rapier, dagger, cloak
  trait: daredevil
  description: Timing and footwork against a single foe.

- name: Street Brawler
  weapons: Knife, cudgel, whatever is to hand
  trait: knockout-blow
  description: Short, close and unfair.

- name: Boarding Party
  weapons: Cutlass, hatchet, pistol
  trait: throw-weapons
  description: Fighting on a crowded, heaving deck.

- name: Hill Skirmisher
  weapons: Sling, javelin, buckler
  trait: skirmishing
  description: Harry the enemy, and never stand to be charged.

- name: Side Arms
  weapons: Pistol, baton
  trait: ranged-marksman
  description: What an officer of the law carries every day.

- name: Tooth and Claw
  weapons: Bite, claws
  description: A beast's own weapons.
