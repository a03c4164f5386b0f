- name: Woodland Hunter
  weapons: Bow, spear, knife
  description: Shoot from cover, and finish the work up close.

- name: Town Militia
  weapons: Spear, shield, club
  description: Drill for holding a gate or a street, shoulder to shoulder.

- name: Horse Raider
  weapons: Lance, sabre, short bow
  description: Strike and ride on. In the saddle, Ride caps the rating.

- name: Sword and Shield
  weapons: Sword, shield
  description: The plain trade of the household warrior.

- name: Duellist
  weapons: Rapier, dagger, cloak
  description: Timing and footwork against a single foe.

- name: Street Brawler
  weapons: Knife, cudgel, whatever is to hand
  description: Short, close and unfair.

- name: Boarding Party
  weapons: Cutlass, hatchet, pistol
  description: Fighting on a crowded, heaving deck.

- name: Hill Skirmisher
  weapons: Sling, javelin, buckler
  description: Harry the enemy, and never stand to be charged.

- name: Side Arms
  weapons: Pistol, baton
  description: What an officer of the law carries every day.

- name: Tooth and Claw
  weapons: Bite, claws
  description: A beast's own weapons.
