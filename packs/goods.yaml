# Prices, in the smallest coin, and weights, in kilograms, are our own examples.

# Containers

- name: Backpack
  isContainer: true
  price: 40
  weight: 1
  description: A canvas pack with two straps and a flap.

- name: Barrel
  isContainer: true
  price: 35
  weight: 15
  description: Oak staves and iron hoops, for a cart or a hold.

- name: Basket
  isContainer: true
  price: 6
  weight: 0.5
  description: Woven willow, carried on the arm.

- name: Belt Pouch
  isContainer: true
  price: 10
  weight: 0.1
  description: Soft leather, closed with a drawstring.

- name: Chest
  isContainer: true
  price: 150
  weight: 12
  description: A banded wooden box, with a hasp for a lock.

- name: Quiver
  isContainer: true
  price: 25
  weight: 0.4
  description: A stiff tube that keeps shafts dry.

- name: Sack
  isContainer: true
  price: 3
  weight: 0.2
  description: Coarse cloth, tied at the neck.

- name: Saddlebags
  isContainer: true
  price: 70
  weight: 3
  description: A pair of bags that hang across a mount.

- name: Satchel
  isContainer: true
  price: 25
  weight: 0.5
  description: A flat bag on a shoulder strap.

- name: Scroll Case
  isContainer: true
  price: 20
  weight: 0.2
  description: A capped tube for maps and letters.

# Light and fire

- name: Candle
  price: 1
  weight: 0.1
  description: It lights a table for about four hours.

- name: Firewood
  price: 2
  weight: 8
  description: Enough dry wood for one night.

- name: Lamp Oil
  price: 6
  weight: 0.5
  description: A flask that fills a lantern for six hours.

- name: Lantern
  price: 80
  weight: 1
  description: A shuttered flame that the wind cannot reach.

- name: Tinderbox
  price: 12
  weight: 0.2
  description: Flint, steel and charred cloth.

- name: Torch
  price: 2
  weight: 0.5
  description: A pitch-soaked stick that burns for an hour.

# Food and drink

- name: Ale
  price: 2
  weight: 1.2
  description: A stoppered jug.

- name: Bread
  price: 1
  weight: 0.5
  description: A round loaf, good for three days.

- name: Cheese
  price: 5
  weight: 0.5
  description: A hard wedge in a waxed rind.

- name: Fodder
  price: 2
  weight: 4
  description: A day of oats for one mount.

- name: Rations
  price: 5
  weight: 0.7
  description: A day of biscuit, dried meat and fruit.

- name: Salt
  price: 4
  weight: 0.25
  description: A twist of it, for the pot or for curing.

- name: Waterskin
  price: 10
  weight: 2
  description: It holds a day of water, and is weighed full.

- name: Wine
  price: 12
  weight: 1.2
  description: A bottle of something drinkable.

# Camp and road

- name: Bedroll
  price: 20
  weight: 2.5
  description: A padded mat that rolls up tight.

- name: Blanket
  price: 12
  weight: 1.5
  description: Thick, scratchy wool.

- name: Cooking Pot
  price: 25
  weight: 2
  description: Iron, with a handle to hang it by.

- name: Fishing Tackle
  price: 8
  weight: 0.2
  description: Line, hooks and a few floats.

- name: Saddle and Bridle
  price: 300
  weight: 12
  description: All that a riding animal wears.

- name: Snare Wire
  price: 5
  weight: 0.1
  description: Enough to set three snares for small game.

- name: Tent
  price: 120
  weight: 8
  description: Oiled canvas and poles, with room for two.

- name: Walking Staff
  price: 3
  weight: 1.2
  description: Ash, shod with iron.

# Clothing

- name: Boots
  price: 50
  weight: 1.5
  description: Stout leather, made for long roads.

- name: Fine Clothes
  price: 400
  weight: 2
  description: Good enough to be let in at the front door.

- name: Gloves
  price: 12
  weight: 0.2
  description: Leather, thick in the palm.

- name: Plain Clothes
  price: 30
  weight: 1.5
  description: What most people wear to work.

- name: Soft Shoes
  price: 60
  weight: 0.4
  effect:
    name: Soft Shoes
    isOn: true
    bonuses: { percentile/stealth: 5, proficiency/sneaking: 1 }
  description: Felt soles that quieten your steps while they are in use.

- name: Winter Coat
  price: 110
  weight: 3
  description: Lined with fleece, and hooded.

# Tools

- name: Chalk
  price: 1
  weight: 0.05
  description: A stick of it, to mark a wall or a way.

- name: Climbing Kit
  price: 140
  weight: 4
  effect:
    name: Climbing Kit
    isOn: true
    bonuses: { percentile/athletics: 10, proficiency/climbing: 2 }
  description: Spikes, a harness and a mallet, which ease a climb while they are in use.

- name: Crowbar
  price: 35
  weight: 2.5
  description: An iron lever for lids and doors.

- name: Grappling Hook
  price: 45
  weight: 1.5
  description: Three prongs, and an eye for a rope.

- name: Hammer
  price: 18
  weight: 0.8
  description: For nails and tent pegs.

- name: Iron Spike
  price: 2
  weight: 0.2
  description: It wedges a door or anchors a line.

- name: Lockpicks
  price: 160
  weight: 0.1
  description: Fine hooks and wrenches in a cloth roll.

- name: Manacles
  price: 90
  weight: 1.5
  description: A pair of iron cuffs, with their key.

- name: Padlock
  price: 70
  weight: 0.5
  description: It comes with two keys.

- name: Rope
  price: 15
  weight: 2
  description: Ten metres of hemp.

- name: Sewing Kit
  price: 8
  weight: 0.1
  description: Needles, thread and patches.

- name: Shovel
  price: 25
  weight: 2
  description: A wooden haft and an iron blade.

- name: Whetstone
  price: 4
  weight: 0.3
  description: It keeps an edge keen.

# Care

- name: Bandages
  price: 3
  weight: 0.1
  description: Clean linen, enough for one wound.

- name: Healing Kit
  price: 180
  weight: 1.5
  description: Salves, splints, needles and a small, sharp knife.

- name: Soap
  price: 2
  weight: 0.1
  description: A cake of tallow and ash.

# Learning and leisure

- name: Blank Book
  price: 200
  weight: 0.8
  description: A hundred bound pages.

- name: Dice
  price: 4
  weight: 0.05
  description: A pair, carved from bone.

- name: Flute
  price: 45
  weight: 0.2
  description: Boxwood, with six holes.

- name: Ink and Quill
  price: 30
  weight: 0.1
  description: A small pot, and a feather cut to a nib.

- name: Mirror
  price: 60
  weight: 0.2
  description: Polished steel, the size of a palm.

- name: Parchment
  price: 5
  weight: 0.02
  description: One scraped sheet.

- name: Spyglass
  price: 1200
  weight: 0.6
  description: A brass tube that brings far things near.

- name: Whistle
  price: 3
  weight: 0.02
  description: It can be heard across a valley.
