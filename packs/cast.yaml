# Those whom the adventure names. Each is `like` an entry of another pack, and differs only in what is given here.

- name: Captain Merrow
  like: { people: Bandit (Proficient) }

- name: Garrick
  like: { people: Villager (Competent) }

# He can pay four characters 5 gold a head.
- name: Hob Tarry
  like: { people: Villager (Proficient) }
  startingCoins: { gold: 20, copper: 15 }

- name: Mother Oda
  like: { people: Priest (Competent) }

- name: Nib
  like: { creatures: Goblin }
  token: { disposition: neutral }

- name: Slaver
  like: { people: Raider (Proficient) }
  startingCoins: { gold: 30, silver: 14 }

- name: Wick
  like: { people: Villager (Competent) }

- name: Ysolde Penn
  like: { people: Merchant (Competent) }
