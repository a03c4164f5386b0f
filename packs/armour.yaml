# The SRD's armours are suits, which cover every location. The single pieces are ours.

- name: Furs
  points: 1
  description: Thick pelts, with the hair left on.

- name: Hides
  points: 1
  description: Stiff, cured skins.

- name: Bike Leathers
  points: 1
  description: Made for sliding along a road.

- name: Aketon
  points: 2
  description: A quilted coat, often worn under mail.

- name: Gambeson
  points: 2
  description: Many layers of stitched cloth.

- name: Sports Gear
  points: 2
  description: Pads and a helmet, for a rough game.

- name: Linothorax
  points: 3
  description: Linen, layered until it is stiff.

- name: Ballistic Cloth
  points: 3
  description: A tough weave that passes for clothing.

- name: Brigandine
  points: 4
  description: Small plates riveted inside cloth.

- name: Flak Jacket
  points: 4
  description: Heavy padding against splinters.

- name: Liquid Body Armour
  points: 4
  description: It stays soft until it is struck.

- name: Hoplite Plate
  points: 5
  description: Shaped bronze.

- name: Riot Gear
  points: 5
  description: Hard shells over padding.

- name: Mail
  points: 6
  description: Linked iron rings.

- name: Type I Bulletproof Vest
  points: 6
  description: The lightest grade of ballistic armour.

- name: Adaptive Mesh
  points: 6
  description: A weave that stiffens to meet a blow.

- name: Plated Mail
  points: 7
  description: Mail with plates set into it.

- name: Type II Bulletproof Vest
  points: 7
  description: Ballistic armour made against handguns.

- name: Type III Bulletproof Vest
  points: 8
  description: Ballistic armour with hard inserts.

- name: Light Assault Armour
  points: 8
  description: A trooper's composite shell.

- name: Type IV Bulletproof Vest
  points: 10
  description: The heaviest grade of ballistic armour.

- name: Full Assault Armour
  points: 12
  description: A sealed suit for the front line.

- name: Leather Cap
  points: 1
  covers: [head]
  description: Boiled leather for the skull.

- name: Helmet
  points: 5
  covers: [head]
  description: A metal helm over a padded lining.

- name: Breastplate
  points: 5
  covers: [chest]
  description: One shaped plate, strapped on.

- name: Mail Shirt
  points: 6
  covers: [chest, abdomen]
  description: Sleeveless mail, down to the hips.

- name: Bracers
  points: 2
  covers: [arm]
  description: Hard leather for both arms.

- name: Greaves
  points: 4
  covers: [leg]
  description: Plates for both legs.
