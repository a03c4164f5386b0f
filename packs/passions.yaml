- name: Love
  speciality: Family
  base: { first: pow, second: cha }
  description: You would go far for them. A passion for a person starts from POW + CHA.

- name: Protect
  speciality: A Ward
  base: { first: pow, second: cha }
  description: Someone is safe only while you stand by. A passion for a person starts from POW + CHA.

- name: Loyalty
  speciality: Clan
  base: { first: pow, second: int }
  description: Their cause is yours. A passion for a group starts from POW + INT.

- name: Hate
  speciality: Slavers
  base: { first: pow, second: int }
  description: You cannot leave them be. A passion for a group starts from POW + INT.

- name: Fear
  speciality: Wolves
  base: { first: pow, second: pow }
  description: One howl is enough. A passion about a species starts from POW × 2.

- name: Cherish
  speciality: Homeland
  base: { first: pow, second: int }
  description: Every road leads back there. A passion for a place starts from POW + INT.

- name: Desire
  speciality: Gold
  base: { first: pow, second: pow }
  description: There is never enough. A passion for an object or a substance starts from POW × 2.

- name: Uphold
  speciality: Honesty
  base: { first: pow, second: cha }
  description: Your word is good, whatever it costs. A passion about a trait starts from POW + CHA.

- name: Despise
  speciality: Cowardice
  base: { first: pow, second: cha }
  description: You forgive it in nobody. A passion about a trait starts from POW + CHA.
