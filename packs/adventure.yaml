# It is built once for each rule set: `{{ percentile || proficiencies }}` marks where they differ.
# `@pack[Name]{label}` links to an entry of another pack.

- name: The Silent Bell
  editions: [percentile skills, proficiencies]
  pages:
    Before you play: |
      <p><em>One evening, for three or four new characters. If you mean to play in it, stop reading here.</em></p>
      <p>Every dusk for two hundred years, the bell of Harrow Tower has rung travellers down through the fog to Cold
      Ford. For two nights it has been silent, and the salt wagons have not come.</p>
      <h3>What is going on</h3>
      <p><strong>Captain Merrow</strong> and four bandits have seized the tower. They took the silver clapper out of
      the bell, hung a false lamp over the quarry, and wrecked the wagons. The survivors are in the cellar, and a
      slaver comes for them at dawn.</p>
      <p>Merrow thinks that the bell is for travellers. It is not. The tower's last garrison swore to hold the pass
      <em>until the bell rings us off watch</em>, and starved at their posts. Each dusk it rings them off again.
      <strong>On the third silent night they get up, and that is tonight.</strong></p>
      <p>A goblin named <strong>Nib</strong> knows this, and last night he stole the clapper back. He got as far as the
      belfry, where a spider has moved in now that it is quiet. The clapper is still in its web.</p>
      <h3>Set up</h3>
      <ol>
      <li>Give each player a character. @characters[Ash] hates slavers. @characters[Corin] has friends among the
      drovers. @characters[Bryn] once copied the tower's inscription, and has lost the copy. @characters[Dara] has a
      brother, Wick, who rode on the last wagon.</li>
      <li>Make a scene from the map under <em>The tower</em>, or describe the rooms and use any empty scene.</li>
      <li>Drag a name onto the scene to place that person or creature, and click it to read how it fights.</li>
      </ol>
      <p>A link to a roll rolls for the selected tokens; the horn beside it asks the players to roll. A link to a
      hazard befalls the selected tokens. <strong>A failure never stops the story</strong>: it costs time, noise or
      blood. With three characters, leave out one foe from each group.</p>

    Cold Ford: |
      <blockquote><p>The inn is full, and nobody is talking. It is dusk. Everyone has turned a little towards the
      window, waiting for a sound that does not come. Out in the yard, children are skipping:</p>
      <p><em>One night dumb, they turn in bed.<br>Two nights dumb, they lift their head.<br>Three nights dumb, they beat
      the drum.<br>Bar the door, for here they come.</em></p></blockquote>
      <p>@cast[Hob Tarry], the innkeeper, shouts at them to stop. He offers 3 gold a head to
      whoever brings back the drovers and Mother Oda, who keeps the bell. {{ [[/skill Influence]] ||
      [[/skill Bargaining target=13]] }} makes it 5. He lends a @goods[Lantern], a @goods[Rope] and
      @goods[Bandages]; drag them onto a sheet.</p>
      <p>Ask each player why their character goes. Then give each one rumour, and another for
      {{ [[/skill Locale easy]] || [[/skill Charm]] }}:</p>
      <ul>
      <li>Last night there was a light on the pass, well to the left of where the tower is.</li>
      <li>Five strangers bought ten pairs of manacles from the smith. They said that they were for goats.</li>
      <li>Oda is seventy, and the bell weighs half a tonne. Somebody must be helping her.</li>
      <li>The old soldiers are buried under the tower, in their boots. Nobody remembers why.</li>
      <li>The drain behind the tower is wide enough for a child. The speaker was once that child.</li>
      </ul>
      <p>{{ [[/skill Insight]] || [[/skill Awareness target=12]] }} shows that Hob's own cart stands packed. If
      pressed, he says that his grandmother never called it a skipping rhyme. She called it <em>the instructions</em>.</p>

    The false lamp: |
      <blockquote><p>An hour up the pass, the fog closes like a door. Ahead and to the left hangs one kind, yellow
      light. The ruts of wagons turn towards it.</p></blockquote>
      <p>The lamp hangs from a pole beyond the edge of a quarry. Whoever leads rolls {{ [[/skill Perception]] ||
      [[/skill Listening target=12]] }} to notice that their steps have begun to echo. If they fail, the edge gives way:
      {{ [[/skill Evade easy]] || [[/save Agility target=10]] }}, or [[/hazard Fall 2 m]]{a fall of 2 m} onto the
      spoil heap. A cart track leads safely down.</p>
      <blockquote><p>Two wagons lie on their sides in a drift of salt. Two wolves are digging under one of them, and
      something under it is swearing.</p></blockquote>
      <p>@characters[Wolf]{The two wolves} are hungry, and not brave. Food draws them off, and so does fire with
      {{ [[/skill Willpower]] || [[/skill Intimidation target=12]] }}. Otherwise they attack, and each flees once it is
      badly hurt. This is the fight to learn on: add everyone to a combat, target a wolf, and click a weapon on the
      Combat page.</p>
      <p>{{ [[/skill Track easy]] or [[/skill Perception]] || [[/skill Searching]] }} reads the ground: five pairs of boots came down, and led
      three people away uphill. Nobody died here.</p>
      <h3>Nib</h3>
      <p>Under the wagon is @cast[Nib], with a swollen arm and web in his ears. He has rung the bell for
      Oda these nine years, for soup, and expects to be blamed for everything. He blurts out that <strong>the bell must
      ring by midnight</strong>, and with its own silver clapper.</p>
      <p>For kindness, or for {{ [[/skill First Aid]] || [[/skill Bandaging]] }} on his arm, he tells the rest: how many
      bandits there are, where the drain is, and that the clapper is “up top, quite safe, nobody will touch it”. He
      leaves out the spider unless someone asks what bit him. He will come along, well at the back.</p>

    The tower: |
      <p><img src="systems/knack/assets/maps/harrow-tower.svg" alt="A plan of Harrow Tower: the yard and the hall, the cellar and the crypt below them, and the belfry above."></p>
      <p>The map is <code>systems/knack/assets/maps/harrow-tower.svg</code>. At 100 pixels to a square, each square is
      a metre. The floors above and below are on its right-hand side.</p>
      <p>Let the players choose their way in. As they go, give three omens, one at a time: <em>frost creeps up the
      cellar steps; every flame leans towards the crypt; a drum, far down, tries a single beat.</em> Midnight comes
      after the third. Bring it on when they free the prisoners, reach the belfry or stall.</p>
      <h3>1. The yard</h3>
      <p>@people[Bandit (Competent)]{One bandit} watches the gate, beside two stolen @creatures[Horse]{horses}.</p>
      <ul>
      <li><strong>Creep past.</strong> Select who tries, target him, and click {{ [[/contest Stealth easy vs
      Perception]] || [[/contest Sneaking modifier=2 vs Listening]] }}. Whoever first goes through the gate unasked
      meets [[/hazard Snare Net]]{a net hung with pans}, unless they look up.</li>
      <li><strong>Knock.</strong> He expects the slaver's people. {{ [[/skill Deceit]] || [[/skill Bluffing target=11]] }}
      gets everyone shown in to supper.</li>
      <li><strong>Climb</strong> the outside of the tower to the belfry: {{ [[/skill Athletics hard]] ||
      [[/skill Climbing target=15]] }}, or [[/hazard Fall 4 m]]{a fall of 4 m}. The first up can lower a rope.</li>
      <li><strong>Crawl</strong> up the drain behind the tower into the cellar, with shields left outside.</li>
      </ul>
      <h3>2. The hall</h3>
      <blockquote><p>A fire, a pot of stew, and three men pretending not to be cold. A woman in a dead officer's coat
      has turned out all their packs on the table, and is asking quietly which of them has her silver.</p></blockquote>
      <p>@cast[Captain Merrow] thinks that one of her @people[Bandit (Competent)]{three men}
      stole the clapper, and a word in the right ear starts a brawl. She has the key to the cellar's cage. She wants to
      be paid and gone, would take 20 gold for the prisoners, and does not believe in ghosts. Her men are beginning to.</p>
      <p>On the mantel is the flask that keeps the prisoners quiet. {{ [[/skill Conceal]] || [[/skill Sneaking target=13]] }}
      tips it into the stew: select those who eat, and click [[/hazard Poppy Draught]]. All four at once are a hard
      fight, but the men yield when two of them are down, or she is. Anyone who is shoved into the hearth meets
      [[/hazard Campfire]]{the fire}.</p>
      <h3>3. The cellar</h3>
      <p>In the cage are @cast[Mother Oda], @cast[Ysolde Penn], who owns
      the salt, an old drover called @cast[Garrick], and @cast[Wick], who is fourteen. The lock gives
      to the key, to {{ [[/skill Lockpicking]] || [[/skill Tinkering target=13]] }} or, loudly, to
      {{ [[/skill Brawn hard]] || [[/skill Strength target=14]] }}. Oda tells them the whole truth in four sentences,
      tends anyone who is hurt, and asks what time it is.</p>
      <h3>4. The crypt</h3>
      <p>The door is barred from this side. Over it is a line of old script, which {{ [[/skill Literacy (Old Script)
      easy]] || [[/skill Intellect target=10]] }} or Oda can read: <em>WE HOLD THE PASS UNTIL THE BELL RINGS US OFF
      WATCH.</em> Inside, twelve soldiers lie in their niches, and all twelve have lifted their heads. Their pay chest
      holds 15 gold. Whoever takes any risks [[/hazard Grave Rot]], and is the one whom the dead come for first.</p>
      <h3>5. The belfry</h3>
      <blockquote><p>Forty steps up, the bell hangs in a grey fog that is not fog. Something as long as your forearm
      shines in the thick of it, out over the drop.</p></blockquote>
      <p>@creatures[Giant Spider]{The spider} is inside the bell. {{ [[/skill Perception hard]] ||
      [[/skill Awareness target=14]] }} spots a leg; otherwise it drops on whoever touches the web. A flame keeps it
      off, but burns the web in a round, and the clapper falls down the rope hole to the hall.</p>

    Midnight: |
      <blockquote><p>The drum finds its beat. Under your feet, twelve pairs of boots come down on the stone together,
      and a voice with no breath in it calls the roll. Everyone answers.</p></blockquote>
      <p>The bar of the crypt holds for three rounds, and for one more each time that someone leans on it with
      {{ [[/skill Brawn]] || [[/skill Strength target=12]] }}. Then two @creatures[Skeleton]{skeletons} come through,
      and another every second round. They take everyone living for the enemy: first in the cellar, then the hall, then
      up the stair, where one defender can hold them to one at a time.</p>
      <p><strong>The characters cannot beat all twelve. Say so.</strong> They need only hold until the bell rings. All
      four together {{ only just beat || can beat }} two skeletons, and four skeletons will overrun them. Spears and
      arrows do little, so leave a club in sight.</p>
      <h3>Ring the bell</h3>
      <p>It takes three steps, each one character's work for a round. A failure loses the round, and anyone may try
      again.</p>
      <ol>
      <li><strong>Reach the clapper</strong> along the beam, with {{ [[/skill Athletics]] || [[/skill Balancing target=12]] }}.
      Whoever fails twice running [[/hazard Fall 3 m]]{falls 3 m} to the landing.</li>
      <li><strong>Hang it</strong>, with {{ [[/skill Mechanisms easy]] or [[/skill Athletics hard]] ||
      [[/skill Tinkering target=11]] }}. Nib can do it with no roll, if someone gets him past the spider.</li>
      <li><strong>Swing the bell</strong>, with {{ [[/skill Brawn]] || [[/skill Hauling]] }}. Its rope hangs down to
      the hall, so someone there can do it.</li>
      </ol>
      <h3>If they think of something else</h3>
      <ul>
      <li><strong>Striking the bell with iron</strong> gives a sour note, and the dead halt for one round. It works twice.</li>
      <li><strong>Other silver</strong>, such as a sock full of Ysolde's coins, does as well as the clapper, for tonight.</li>
      <li><strong>Giving the dead an order</strong> in the officer's coat, with {{ [[/skill Influence hard]] ||
      [[/skill Leadership target=13]] }}, holds them at attention for a round with each success.</li>
      <li><strong>Asking the bandits for help</strong> needs no roll once they have seen a skeleton. Merrow holds the
      stair beside the characters, and her price is a day's start.</li>
      <li><strong>Running</strong> works. The dead do not chase anyone; they form up, and march on Cold Ford.</li>
      </ul>

    Dawn: |
      <blockquote><p>The note goes through you like warm water. On the stair, a soldier stops with his sword raised. He
      lowers it, rolls his shoulders like a man at the end of a long night, and goes back down to bed.</p></blockquote>
      <p><strong>If the bell rang,</strong> Hob pays, and never again charges them for a room. Ysolde adds 2 gold a
      head, and a @creatures[Horse]{horse} if her salt is dug out. Oda would like it to be known who really rings the
      bell, and the village will take that better from the characters.</p>
      <p><strong>If it did not,</strong> the dead reach Cold Ford in two hours and hold it against all comers. The
      villagers are camped in the fields, the tower stands empty, and the bell will still work tomorrow at dusk.</p>
      <p>Either way, open the party board and award {{ three Experience Rolls || five points }} each. Then click Rest.</p>
      <h3>Loose ends</h3>
      <ul>
      <li>At sunrise @cast[Slaver]{the slaver} rides up with @people[Raider (Competent)]{two guards},
      30 gold, and a list of the other places where he buys. He has never met Merrow, and knows her only by the coat.
      The three are close to a match for a rested party.</li>
      <li>The roll that was called at midnight had thirteen names, and thirteen voices answered. The crypt has twelve
      niches.</li>
      <li>The clapper is stamped <em>III of VII</em>.</li>
      </ul>
