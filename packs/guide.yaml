- name: How to play
  pages:
    Your first roll: |
      <p>Open your character's sheet and click the name of a skill. A card in the chat shows the outcome, the die and
      what you needed. Unfold the card to see how that number came about.</p>
      <p>Shift-click or right-click instead to set the difficulty first, and to see your exact chances.</p>
      <p>No character yet? Your GM can give you one from the Ready Characters compendium. Then try this link, which
      rolls for your token or your character: [[/skill Perception]]</p>

    Percentile skills: |
      <p>Roll d100, at or under your rating. Everyone has the standard skills; a professional skill must be gained
      before it can be rolled.</p>
      <ul>
      <li>A tenth of the value or less is a <strong>Critical</strong>.</li>
      <li>01 to 05 always succeeds, and 96 or more always fails.</li>
      <li>99 and 00 are a <strong>Fumble</strong>. Over 100%, only 00 is.</li>
      </ul>
      <p>The GM may set a <strong>grade</strong>, from Very Easy to Herculean. Where several apply, the worst counts.
      Compare [[/skill Athletics easy]] with [[/skill Athletics hard]].</p>
      <p>Another skill can <strong>cap</strong> yours, as Ride does in the saddle. A <strong>passion</strong> that is at
      stake adds a fifth of its rating. After a Failure the GM may allow one more try, one grade harder.</p>

    Contests and requests: |
      <p>In an <strong>opposed</strong> roll the better Level of Success wins, and between equal successes the higher
      die. In a <strong>differential</strong> roll, the better side gains one Special Effect for each level between
      them. If anyone is over 100%, the excess comes off everyone.</p>
      <p>Target a token and try [[/contest Stealth vs Perception]]. Each side answers on the card, which then says who
      won and why. You see another's rating only if the GM allows it.</p>
      <p>When the GM <strong>requests</strong> a roll from the party, click Roll in your row of the card. The GM's
      grade or target binds you, but you may call on a passion if the GM has named none.</p>
      <p>An <strong>extended task</strong>, such as a chase, has one card that keeps the tally. Click one ability in your
      row each round.</p>

    Luck, fatigue and magic: |
      <p>Spend a <strong>Luck Point</strong> from a card to roll again or to swap the digits, turning 75 into 57. You
      may spend one for each action, until the moment passes: at your next refill or award of Experience Rolls, or at
      the end of the combat round.</p>
      <p>Set your <strong>fatigue</strong> on your sheet. It grades every percentile roll until you rest, from Hard when
      Winded to Hopeless when Semi-conscious.</p>
      <p>Click a <strong>spell</strong> to cast it with your Magic skill. It costs 1 Magic Point, none on a Critical and
      1d3 on a Fumble. A target who resists must beat your roll.</p>

    Fighting: |
      <p>Target a foe, open the <strong>Combat</strong> page of your sheet and click a weapon. Shift-click for a charge,
      range, darkness and the like. Or try your fists: [[/attack Unarmed]]</p>
      <ol>
      <li>The defender clicks <strong>Parry</strong>, <strong>Evade</strong> or <strong>No defence</strong> on the card.
      A parry as large as the weapon stops the blow, and one a size smaller stops half. Evading leaves you prone.</li>
      <li>Whoever succeeded by more levels picks a <strong>Special Effect</strong> for each.</li>
      <li>Location, damage, armour and the wound follow by themselves. At 0 Hit Points a location has a Serious Wound,
      and at minus its maximum a Major one, which can kill.</li>
      </ol>
      <p>In a combat each attack, defence or spell costs an <strong>Action Point</strong>. Most fighters have two for
      the round, and turns cycle until they are spent.</p>
      <p>Under <strong>More</strong> on the card, you may spend one Luck Point, even after the wound. The GM can move the
      blow, change its damage or undo it all.</p>

    Building and growing: |
      <p>To build a character, set seven characteristics, then choose a culture and a career. Each gives 100 points and
      up to three professional skills; 150 bonus points and up to three passions follow. The builder can spread the
      points for you.</p>
      <p>The GM awards <strong>Experience Rolls</strong>. Spend one on a skill: if d100 + INT reaches its rating, it
      gains 1d4+1, and otherwise 1. A skill that you fumbled first gains 1 for free. A new professional skill or spell
      costs three rolls.</p>

    For the GM: |
      <p>The system's settings choose the rule sets in use, 1d20 or 2d10, how grades change a rating, and whether
      retries are offered.</p>
      <p>Drag skills, proficiencies and spells from the compendia onto a sheet. To make an NPC, paste a stat block into
      the importer in the Actors sidebar. The party board shows who is best at what.</p>
      <p>Players see the ratings only of actors that they may observe, unless you turn on Show NPC ratings. Cards go by
      a token's name and picture, so a disguise holds.</p>
      <p>Deleting chat messages never changes a character. To take back a cost, an award or an improvement, use the Log
      page of their sheet. A cost can be undone until its moment passes.</p>
      <p>Edit any of these pages to see how its roll links are written. They work in journals, items and chat, and
      without their brackets as chat commands. This one rolls where only you can see:
      [[/skill Perception hard blind]]</p>

- name: How to play with proficiencies
  pages:
    Proficiencies: |
      <p>Roll 1d20, or 2d10 if your table prefers, and add your level and attribute bonus. A total of 10 succeeds; hard
      proficiencies need 15. Try [[/skill Climbing]], or a worse cliff: [[/skill Climbing target=15]].</p>
      <p>Shift-click or right-click instead to set the difficulty first, and to see your exact chances.</p>
      <p>An attribute above 10 adds 1 for each point to a social proficiency, for each two to a technical one, and for
      each three to a mystic one. Climbing V with Agility 16 adds 8, and counts as Climbing VIII where a task requires
      it: [[/skill Climbing requires=VIII]]</p>
      <p>Only attacks have criticals; a defence has none. If you cannot fail, you need not roll. If you do fail, you suffer what follows and
      may try again from the card, at −2 more each time.</p>
      <p>Click an attribute on your sheet for an <strong>attribute check</strong>, or its shield for a
      <strong>saving throw</strong>, which has criticals: [[/save Agility target=12]]</p>

    Fighting with proficiencies: |
      <p>Target a foe, open the <strong>Combat</strong> page of your sheet and click a weapon. The defender clicks
      <strong>Parry</strong>, <strong>Dodge</strong> or <strong>No defence</strong>. You hit if your total meets theirs,
      or 10 with no defence, and a wider margin adds damage. At 0 Health a fighter is down.</p>

    Contests and requests: |
      <p>Target a token and try [[/contest Sneaking vs Listening]]. Each side answers on the card, which then says who
      won and why. You see another's rating only if the GM allows it.
      The higher total wins.</p>
      <p>When the GM <strong>requests</strong> a roll from the party, click Roll in your row of the card.</p>
      <p>An <strong>extended task</strong>, such as a chase, has one card that keeps the tally. Click one ability in your
      row each round.</p>

    Building and growing: |
      <p>Proficiencies are bought with <strong>points</strong>, in the builder and when the GM awards more. Each level
      costs its own number.</p>
