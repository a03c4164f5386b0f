# The SRD's armours are suits, which cover every location. The single pieces are ours.
# Prices, in the smallest coin, and weights, in kilograms, are our own examples.

- name: Furs
  points: 1
  price: 300
  weight: 5
  description: Thick pelts, with the hair left on.

- name: Hides
  points: 1
  price: 250
  weight: 6
  description: Stiff, cured skins.

- name: Bike Leathers
  points: 1
  price: 900
  weight: 4
  description: Made for sliding along a road.

- name: Aketon
  points: 2
  price: 600
  weight: 4
  description: A quilted coat, often worn under mail.

- name: Gambeson
  points: 2
  price: 700
  weight: 4.5
  description: Many layers of stitched cloth.

- name: Sports Gear
  points: 2
  price: 700
  weight: 4
  description: Pads and a helmet, for a rough game.

- name: Linothorax
  points: 3
  price: 1400
  weight: 6
  description: Linen, layered until it is stiff.

- name: Ballistic Cloth
  points: 3
  price: 3000
  weight: 3
  description: A tough weave that passes for clothing.

- name: Brigandine
  points: 4
  price: 3200
  weight: 10
  description: Small plates riveted inside cloth.

- name: Flak Jacket
  points: 4
  price: 3500
  weight: 7
  description: Heavy padding against splinters.

- name: Liquid Body Armour
  points: 4
  price: 9000
  weight: 4
  description: It stays soft until it is struck.

- name: Hoplite Plate
  points: 5
  price: 5200
  weight: 18
  description: Shaped bronze.

- name: Riot Gear
  points: 5
  price: 5000
  weight: 9
  description: Hard shells over padding.

- name: Mail
  points: 6
  price: 8000
  weight: 18
  description: Linked iron rings.

- name: Type I Bulletproof Vest
  points: 6
  price: 5500
  weight: 3
  description: The lightest grade of ballistic armour.

- name: Adaptive Mesh
  points: 6
  price: 16000
  weight: 4
  description: A weave that stiffens to meet a blow.

- name: Plated Mail
  points: 7
  price: 12500
  weight: 23
  description: Mail with plates set into it.

- name: Type II Bulletproof Vest
  points: 7
  price: 7500
  weight: 4
  description: Ballistic armour made against handguns.

- name: Type III Bulletproof Vest
  points: 8
  price: 11000
  weight: 8
  description: Ballistic armour with hard inserts.

- name: Light Assault Armour
  points: 8
  price: 26000
  weight: 12
  description: A trooper's composite shell.

- name: Type IV Bulletproof Vest
  points: 10
  price: 15000
  weight: 11
  description: The heaviest grade of ballistic armour.

- name: Full Assault Armour
  points: 12
  price: 48000
  weight: 22
  description: A sealed suit for the front line.

- name: Leather Cap
  points: 1
  covers: [head]
  price: 60
  weight: 0.4
  description: Boiled leather for the skull.

- name: Helmet
  points: 5
  covers: [head]
  price: 800
  weight: 2
  description: A metal helm over a padded lining.

- name: Breastplate
  points: 5
  covers: [chest]
  price: 2400
  weight: 6
  description: One shaped plate, strapped on.

- name: Mail Shirt
  points: 6
  covers: [chest, abdomen]
  price: 4200
  weight: 10
  description: Sleeveless mail, down to the hips.

- name: Bracers
  points: 2
  covers: [arm]
  price: 350
  weight: 1
  description: Hard leather for both arms.

- name: Greaves
  points: 4
  covers: [leg]
  price: 550
  weight: 2
  description: Plates for both legs.
