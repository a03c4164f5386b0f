# The compendia in French, model-translated. Keys are the English of packs/, and stay as they are.

packs:
  Professional Skills: Compétences professionnelles
  Proficiencies: Maîtrises
  Combat Styles: Styles de Combat
  Passions: Passions
  Spells: Sorts
  Special Effects: Effets Spéciaux
  Weapons: Armes
  Armour: Armures
  Goods: Objets
  Bodies: Corps
  Traits: Traits
  Hazards: Dangers
  Cultures: Cultures
  Careers: Carrières
  Ready Characters: Personnages prêts à jouer
  Creatures: Créatures
  People: Gens
  Adventure Cast: Personnages de l’aventure
  How to Play: Comment jouer
  A First Adventure: Une première aventure
  Macros: Macros

skills:
  Acrobatics:
    name: Acrobaties
    description: Roulades, équilibre et jonglerie. Peut réduire de moitié les dégâts d’une chute, ou remplacer Éviter en vous laissant debout.
  Acting:
    name: Jeu d’Acteur
    description: Incarnez quelqu’un d’autre de façon convaincante, sur scène ou ailleurs.
  Art:
    name: Art
    description: Émouvez un public par un art, comme la Peinture ou la Poésie.
  Astrogation:
    name: Astrogation
    description: Tracez la route d’un vaisseau entre les mondes.
  Bureaucracy:
    name: Bureaucratie
    description: Trouvez le bon bureau, le bon registre et le moyen de contourner une règle.
  Commerce:
    name: Commerce
    description: Estimez des marchandises et marchandez, contre Commerce ou Volonté.
  Comms:
    name: Communications
    description: Captez, masquez, brouillez ou décodez une transmission.
  Computers:
    name: Informatique
    description: Programmez, réparez ou piratez un ordinateur. L’usage courant se passe de jet.
  Courtesy:
    name: Courtoisie
    description: Ne vous trompez ni de titre, ni de révérence, ni de fourchette en bonne compagnie.
  Craft:
    name: Artisanat
    description: Fabriquez et réparez les produits d’un métier, comme la Forge ou le Tissage.
  Culture:
    name: Culture
    description: Les Coutumes d’un peuple autre que le vôtre.
  Demolitions:
    name: Démolitions
    description: Posez une charge, ou désamorcez-la.
  Disguise:
    name: Déguisement
    description: Changez l’apparence de quelqu’un. De mauvais matériaux ou la hâte compliquent la tâche.
  Electronics:
    name: Électronique
    description: Rafistolez, recâblez ou court-circuitez un appareil.
  Engineering:
    name: Ingénierie
    description: Concevez un pont, un mur ou un engin de siège, ou trouvez-en le point faible.
  Forgery:
    name: Falsification
    description: Fabriquez des papiers et des sceaux qui passent pour vrais.
  Gambling:
    name: Jeu
    description: Lisez les probabilités, raflez la mise et démasquez un tricheur.
  Healing:
    name: Guérison
    description: Réduisez les fractures, recousez les plaies et traitez ce qui dépasse les Premiers Secours.
  Language:
    name: Langue
    description: Parlez une langue étrangère. Plus de 25 donne des phrases simples, plus de 50 l’aisance et plus de 75 l’éloquence. Elle peut plafonner une compétence sociale.
  Literacy:
    name: Alphabétisation
    description: Lisez et écrivez une langue.
  Lockpicking:
    name: Crochetage
    description: Ouvrez ou fermez une serrure, un verrou ou une barre, sans clé ni dégât.
  Lore:
    name: Connaissance
    description: Rappelez-vous et appliquez un domaine du savoir, comme les Herbes ou l’Héraldique.
  Magic:
    name: Magie
    description: Lancez les sorts que vous connaissez. Sans elle, aucun ne fonctionne.
  Mechanisms:
    name: Mécanismes
    description: Construisez, désarmez et réparez pièges et rouages. Les serrures relèvent du Crochetage.
  Musicianship:
    name: Musique
    description: Jouez d’une famille d’instruments, comme les Vents ou les Cordes.
  Navigation:
    name: Navigation
    description: Gardez le cap dans un type de milieu, comme la Forêt ou la Haute Mer.
  Oratory:
    name: Oratoire
    description: Retournez une foule ou ralliez des troupes. Pour un seul auditeur, utilisez Influence.
  Pilot:
    name: Pilotage
    description: Pilotez une classe d’appareils, comme les Planeurs ou les Jets.
  Politics:
    name: Politique
    description: Sachez qui détient le pouvoir, et ce qu’il faut pour le faire bouger.
  Research:
    name: Recherche
    description: Exhumez une réponse d’une bibliothèque, d’archives ou d’un réseau.
  Science:
    name: Science
    description: Travaillez dans une discipline, comme la Chimie. C’est la Connaissance des époques récentes.
  Seamanship:
    name: Matelotage
    description: Manœuvrez et entretenez un navire. Les petites embarcations relèvent du Canotage.
  Seduction:
    name: Séduction
    description: Gagnez avec le temps le cœur de quelqu’un, contre sa Volonté.
  Sensors:
    name: Capteurs
    description: Faites fonctionner un scanner et interprétez ses relevés.
  Sleight:
    name: Prestidigitation
    description: Escamotez une pièce ou subtilisez une bourse, contre Perception.
  Streetwise:
    name: Débrouillardise
    description: Trouvez en ville un lit, un receleur ou une rumeur, et sachez quelles rues éviter.
  Survival:
    name: Survie
    description: Trouvez nourriture, feu et abri en pleine nature. Un jet par journée difficile.
  Teach:
    name: Enseignement
    description: Transmettez ce que vous savez pour que cela reste.
  Track:
    name: Pistage
    description: Suivez une piste. Relancez quand le terrain ou le temps change.
  Fly:
    name: Vol

proficiencies:
  Animal Handling:
    name: Dressage
    description: Calmez, menez ou dressez une bête.
    consequence: L’animal renâcle, s’emballe ou mord.
  Bargaining:
    name: Marchandage
    description: Faites monter ou baisser un prix.
    consequence: Le prix se durcit.
  Bluffing:
    name: Bluff
    description: Faites passer un mensonge sans ciller.
    consequence: On vous perce à jour, et on s’en souvient.
  Charm:
    name: Charme
    description: Rendez un inconnu heureux de vous avoir rencontré.
    consequence: Vous en faites visiblement trop.
  Etiquette:
    name: Étiquette
    description: Faites ce qu’il convient parmi les grands et les susceptibles.
    consequence: Vous offensez.
  Glare:
    name: Regard Noir
    description: Faites taire ou arrêtez quelqu’un d’un regard. Il s’émousse à l’usage.
    consequence: On soutient votre regard.
  Interrogation:
    name: Interrogatoire
    description: Posez les questions auxquelles une histoire ne survit pas.
    consequence: On se mure dans le silence, ou on vous dit ce que vous voulez entendre.
  Intimidation:
    name: Intimidation
    description: Obtenez gain de cause par la menace, dite ou non.
    consequence: On vous prend au mot, ou on appelle à l’aide.
  Leadership:
    name: Commandement
    description: Faites agir ensemble des gens effrayés.
    consequence: Ils hésitent, et le moment passe.
  Storytelling:
    name: Conte
    description: Tenez une salle en haleine avec une histoire.
    consequence: La salle retourne à ses verres.
  Teaching:
    name: Pédagogie
    description: "Amenez un élève à comprendre ce que vous savez. C’est difficile : le seuil est 15."
    consequence: Le temps de la leçon est perdu.
  Appraising:
    name: Estimation
    description: Dites ce que vaut une chose, et si elle est authentique.
    consequence: Vous êtes sûr de vous, et vous avez tort.
  Balancing:
    name: Équilibre
    description: Tenez debout sur une poutre, une corniche ou la glace. Une large marge n’ajoute que du style.
    consequence: Vous tombez.
  Bandaging:
    name: Pansement
    description: Arrêtez un saignement et posez une attelle.
    consequence: Le bandage est gâché, et le sang coule toujours.
  Climbing:
    name: Escalade
    description: Gravissez une falaise, un arbre ou un mur. Une paroi de bois lisse exige Escalade VIII rien que pour essayer.
    consequence: Vous retombez au sol.
  Escaping:
    name: Évasion
    description: Glissez hors de cordes, de fers ou d’un passage étroit.
    consequence: Les liens se resserrent.
  Foraging:
    name: Cueillette
    description: Rassemblez l’eau et la nourriture d’une journée.
    consequence: Les heures passent, sans résultat.
  Hauling:
    name: Portage
    description: Soulevez, traînez ou portez sans risque une lourde charge.
    consequence: Vous la lâchez, peut-être sur vous.
  Jumping:
    name: Saut
    description: Franchissez un vide ou un obstacle.
    consequence: Vous retombez trop court.
  Listening:
    name: Écoute
    description: Surprenez un pas, ou des mots à travers une porte.
    consequence: Vous n’entendez rien, et perdez du temps.
  Running:
    name: Course
    description: Distancez ou épuisez un poursuivant.
    consequence: Le souffle vous manque, et vous perdez du terrain.
  Searching:
    name: Fouille
    description: Dénichez ce qui est caché dans une pièce ou sur quelqu’un.
    consequence: Vous perdez du temps et laissez du désordre.
  Sneaking:
    name: Furtivité
    description: Déplacez-vous sans être vu ni entendu.
    consequence: Quelqu’un regarde de votre côté.
  Tinkering:
    name: Bricolage
    description: Venez à bout d’une serrure, d’un piège ou d’un appareil cassé.
    consequence: Il se bloque, ou se déclenche.
  Tumbling:
    name: Roulade
    description: Amortissez une chute, ou plongez au-delà d’un ennemi.
    consequence: Vous finissez à plat sur le sol.
  Walking:
    name: Marche
    description: Gardez un pas régulier toute la journée, en mauvais terrain.
    consequence: Vous traînez, les pieds meurtris.
  Aura Reading:
    name: Lecture d’Aura
    description: Voyez l’humeur et la santé d’une créature comme des couleurs autour d’elle.
    consequence: Les couleurs se brouillent, et la tête vous lance.
  Dowsing:
    name: Radiesthésie
    description: Sentez l’appel de l’eau ou du métal sous terre.
    consequence: La baguette vous égare.
  Hypnosis:
    name: Hypnose
    description: Plongez en transe un sujet attentif.
    consequence: Le sujet revient à lui, méfiant.
  Levitation:
    name: Lévitation
    description: "Quittez le sol et flottez dans les airs. C’est difficile : le seuil est 15."
    consequence: Vous tombez de la hauteur atteinte.
  Meditation:
    name: Méditation
    description: Apaisez votre esprit contre la douleur, la peur ou le bruit.
    consequence: Vos pensées ne se posent pas.
  Telekinesis:
    name: Télékinésie
    description: "Déplacez un petit objet par la seule pensée. C’est difficile : le seuil est 15."
    consequence: L’objet tombe ou part de travers.
  Telepathy:
    name: Télépathie
    description: "Envoyez quelques mots à un esprit en vue, ou entendez ses pensées de surface. C’est difficile : le seuil est 15."
    consequence: L’intrusion est perçue.
  Warding:
    name: Conjuration
    description: Tracez une ligne que les esprits répugnent à franchir.
    consequence: La ligne a une brèche que vous ne voyez pas.
  Archery:
    name: Tir à l’Arc
    description: Tirez à l’arc.
    consequence: La flèche est perdue.
  Boxing:
    name: Boxe
    description: Frappez et gardez-vous avec les poings.
  Crossbow:
    name: Arbalète
    description: Armez, visez et tirez à l’arbalète.
    consequence: Le carreau est perdu, et il faut recharger.
  Dodging:
    name: Esquive
    description: Soyez ailleurs quand le coup tombe.
    consequence: L’attaque touche.
  Knife Fighting:
    name: Combat au Couteau
    description: Taillez et piquez à bout de bras.
  Polearms:
    name: Armes d’Hast
    description: Combattez à la lance, au bâton ou à la hallebarde.
  Swordplay:
    name: Escrime
    description: Attaquez et parez à l’épée.
  Wrestling:
    name: Lutte
    description: Saisissez, projetez et maintenez un adversaire. Ses atouts viennent du niveau lui-même, pas des bonus.
    consequence: Vous lâchez prise.

combat-styles:
  Woodland Hunter:
    name: Chasseur des Bois
    description: Tirez à couvert, et finissez le travail de près.
  Town Militia:
    name: Milice Urbaine
    description: L’exercice pour tenir une porte ou une rue, épaule contre épaule.
  Horse Raider:
    name: Pillard à Cheval
    description: Frappez et passez. En selle, Équitation plafonne la valeur.
  Sword and Shield:
    name: Épée et Bouclier
    description: Le simple métier de l’homme d’armes.
  Duellist:
    name: Duelliste
    description: Rythme et jeu de jambes contre un seul ennemi.
  Street Brawler:
    name: Bagarreur des Rues
    description: Court, serré et déloyal.
  Boarding Party:
    name: Équipe d’Abordage
    description: Le combat sur un pont bondé qui tangue.
  Hill Skirmisher:
    name: Tirailleur des Collines
    description: Harcelez l’ennemi, et n’attendez jamais la charge.
  Side Arms:
    name: Armes de Service
    description: Ce qu’un représentant de la loi porte chaque jour.
  Tooth and Claw:
    name: Crocs et Griffes
    description: Les armes propres d’une bête.
  Lurking Death:
    name: Mort à l’Affût
  Death and Destruction:
    name: Mort et Destruction
  Flame Breath:
    name: Souffle Ardent
  Ant Attack:
    name: Attaque de Fourmi
  Warrior:
    name: Guerrier
  Ursine Fury:
    name: Fureur d’Ours
  Rear and Plunge:
    name: Cabrer et Piétiner
  Minotaur Warrior:
    name: Guerrier Minotaure
  Jaws:
    name: Mâchoires
  Skeletal Warrior:
    name: Guerrier Squelette
  Parasitic Alien Horror:
    name: Horreur Parasite
  Highway Robber:
    name: Bandit de Grand Chemin
  Knightly Arms:
    name: Armes de Chevalier
  Axe and Shield:
    name: Hache et Bouclier

passions:
  Love:
    name: Amour
    description: Vous iriez loin pour eux. Une passion pour une personne part de POU + CHA.
  Protect:
    name: Protéger
    description: Quelqu’un n’est en sûreté que près de vous. Une passion pour une personne part de POU + CHA.
  Loyalty:
    name: Loyauté
    description: Leur cause est la vôtre. Une passion pour un groupe part de POU + INT.
  Hate:
    name: Haine
    description: Vous ne pouvez pas les laisser en paix. Une passion pour un groupe part de POU + INT.
  Fear:
    name: Peur
    description: Un hurlement suffit. Une passion envers une espèce part de POU × 2.
  Cherish:
    name: Chérir
    description: Tous les chemins y ramènent. Une passion pour un lieu part de POU + INT.
  Desire:
    name: Désir
    description: Il n’y en a jamais assez. Une passion pour un objet ou une matière part de POU × 2.
  Uphold:
    name: Honorer
    description: Votre parole tient, quoi qu’il en coûte. Une passion envers un trait part de POU + CHA.
  Despise:
    name: Mépriser
    description: Vous ne le pardonnez à personne. Une passion envers un trait part de POU + CHA.

spells:
  Alarm:
    name: Alarme
    description: Protégez un lieu ou un objet. Vous savez aussitôt, si loin que vous soyez, quand une créature entre dans l’un ou dérange l’autre.
  Avert:
    name: Détourner
    description: Mettez fin à un autre sort. Vous pouvez le lancer en réaction, contre un sort qui vous vise.
  Befuddle:
    name: Embrouiller
    description: La cible perd le fil de ce qu’elle faisait, et ne peut que se défendre. Toute attaque ou menace rompt le sort.
  Bladesharp:
    name: Tranchant
    description: Une arme de taille ou d’estoc inflige un cran de dé en plus, et reste ensuite bien affûtée.
  Bludgeon:
    name: Matraquer
    description: Une arme ou un outil contondant inflige un cran de dé en plus.
  Breath:
    name: Souffle
    description: La cible se passe d’air pendant autant de minutes que la moitié de votre POU, ou jusqu’à ce qu’elle parle.
  Calm:
    name: Calmer
    description: La peur, la rage ou l’ardeur quitte la cible, qui garde les idées claires et peut encore se battre.
  Chill:
    name: Refroidir
    description: Une chose qui tient dans votre main devient froide comme l’eau glacée, sans dommage.
  Darkness:
    name: Ténèbres
    description: La lumière ordinaire, même celle du soleil, se réduit à une lueur sur autant de mètres carrés que votre POU.
  Disruption:
    name: Rupture
    description: Infligez 1d3 dégâts à un objet, ou à une partie au hasard d’une créature. L’armure n’y fait rien.
  Extinguish:
    name: Éteindre
    description: Éteignez une flamme ordinaire pas plus grande qu’un feu de cuisine.
  Find:
    name: Trouver
    description: "Percevez une sorte de chose proche, sauf si du métal ou un mètre de terre la cache. Chaque sorte est un sort à part, nommé dans la spécialité : Flèches, Défaut, Bétail, Butin, Objet ou Maladie, par exemple. S’il cherche une créature, faites-y résister par Volonté."
  Firearrow:
    name: Flèche Ardente
    description: Les projectiles de la cible s’enflamment en vol, pour 1d3 dégâts de plus. Ils peuvent embraser ce qu’ils touchent, et ceux en bois se consument.
  Fireblade:
    name: Lame Ardente
    description: Des flammes enveloppent une arme ou un outil, qui éclaire et inflige 1d3 dégâts de plus. Un manche en bois se consume.
  Glue:
    name: Colle
    description: Deux objets tiennent ensemble, avec une Vigueur de cinq fois votre POU contre qui tire dessus.
  Heal:
    name: Guérison
    description: Guérissez net un petit mal ou une blessure mineure. Une blessure pire cesse de saigner et ne tuera pas, mais ne se referme pas.
  Ignite:
    name: Enflammer
    description: Mettez le feu à une main de combustible inerte, même par vent ou humidité.
  Ironhide:
    name: Peau de Fer
    description: La peau de la cible durcit, pour 1 point d’armure de plus sur chaque localisation.
  Knock:
    name: Frapper
    description: Ouvrez une serrure ou une barre, sauf si la magie la retient.
  Light:
    name: Lumière
    description: Un objet brille comme une lanterne. Lancé contre Ténèbres, les deux sorts prennent fin.
  Lock:
    name: Verrouiller
    description: Une serrure ou une barre ne s’ouvre que pour vous, mais la porte peut encore être enfoncée. Le Point de Magie reste dépensé tant que le sort tient.
  Phantasm:
    name: Fantasme
    description: Donnez à la brume, à la fumée ou aux feuilles la forme de votre choix. Elle peut effrayer, pas blesser.
  Sleep:
    name: Sommeil
    description: Après 1d3 rounds, une créature dont la TAI ne dépasse pas votre POU dort autant d’heures que la moitié de votre POU. Il ne fonctionne jamais en combat.
  Vigor:
    name: Vigueur
    description: La cible ignore la fatigue d’un dur labeur. Tout revient à la fin du sort.
  Witchsight:
    name: Vue de Sorcière
    description: Voyez la magie active, les êtres invisibles, et ce que cache une illusion ou une forme d’emprunt. Seuls résistent ceux qui se cachent de vous.

special-effects:
  Accidental Injury:
    name: Blessure Accidentelle
    description: Le coup de l’attaquant l’atteint lui-même, avec ses dégâts habituels.
  Arise:
    name: Se Relever
    description: Remettez-vous aussitôt debout.
  Bash:
    name: Percuter
    description: "Repoussez un ennemi d’au plus deux fois votre TAI : un mètre par 2 dégâts obtenus avec un bouclier, ou par 3 avec une arme contondante."
  Bleed:
    name: Saignement
    description: Un ennemi blessé doit battre votre jet avec Endurance, ou perdre un niveau de fatigue par round jusqu’à ce que des Premiers Secours arrêtent le sang.
  Blind Opponent:
    name: Aveugler l’Adversaire
    description: Votre ennemi doit battre votre jet avec Éviter, ou combattre à Difficile pendant 1d3 tours.
  Bypass Armor:
    name: Contourner l’Armure
    description: Ignorez la plus épaisse de l’armure portée et de l’armure naturelle. Prenez-le deux fois pour ignorer les deux.
  Choose Location:
    name: Choisir la Localisation
    description: Frappez la partie du corps de votre choix, si vous pouvez l’atteindre.
  Circumvent Cover:
    name: Contourner le Couvert
    description: Votre tir se fraie un chemin au-delà du couvert de la cible.
  Circumvent Parry:
    name: Contourner la Parade
    description: Votre coup porte comme s’il n’avait pas été paré.
  Damage Weapon:
    name: Endommager l’Arme
    description: Infligez vos dégâts à l’arme de l’ennemi plutôt qu’à lui. Cela vous libère si vous êtes entravé.
  Disarm Opponent:
    name: Désarmer l’Adversaire
    description: Votre ennemi doit battre votre jet avec son Style de Combat, ou lâcher son arme. Cela vous libère si vous êtes entravé.
  Drop Foe:
    name: Mettre à Terre
    description: Un ennemi blessé doit battre votre jet avec Endurance, ou s’effondrer sous le choc.
  Duck Back:
    name: Se Cacher
    description: Retournez aussitôt derrière le couvert voisin.
  Enhance Parry:
    name: Améliorer la Parade
    description: Arrêtez tout le coup, si petite que soit votre arme.
  Entangle:
    name: Emmêler
    description: Entravez la partie touchée. L’ennemi peut passer un tour à se dégager avec Vigueur.
  Force Failure:
    name: Forcer l’Échec
    description: L’ennemi échoue, sans jet, à résister à un autre effet de votre choix.
  Grip:
    name: Saisir
    description: Agrippez d’une main libre. L’ennemi ne peut pas partir avant de vous battre en Vigueur ou en Corps à Corps.
  Impale:
    name: Empaler
    description: Lancez deux fois les dégâts et gardez le meilleur. Une arme laissée dans la plaie durcit les jets de la victime.
  Marksman:
    name: Tireur d’Élite
    description: Décalez le coup vers une partie voisine du corps.
  Maximize Damage:
    name: Maximiser les Dégâts
    description: Un des dés de dégâts de l’arme montre sa plus haute face, pour chaque fois que vous le prenez.
  Overpenetration:
    name: Surpénétration
    description: Le tir traverse, et touche quelqu’un derrière pour la moitié des dégâts.
  Pin Down:
    name: Clouer au Sol
    description: Blessé ou non, l’ennemi doit battre votre jet avec Volonté, ou se terrer sans riposter au prochain tour.
  Prepare Counter:
    name: Préparer une Contre-attaque
    description: Nommez en secret un Effet Spécial. Si cet ennemi le tente sur vous, un des vôtres se produit à la place, sans résistance possible.
  Rapid Reload:
    name: Rechargement Rapide
    description: Votre prochain rechargement prend une étape de moins, pour chaque fois que vous le prenez.
  Scar Foe:
    name: Balafrer l’Ennemi
    description: Laissez une marque que votre ennemi portera toute sa vie.
  Select Target:
    name: Sélectionner la Cible
    description: Détournez l’attaque sur un tiers à sa portée ou sur sa trajectoire, qui ne peut pas l’éviter.
  Slip Free:
    name: Se Libérer
    description: Échappez à une prise, une immobilisation ou une entrave.
  Stun Location:
    name: Étourdir la Localisation
    description: Un ennemi blessé doit battre votre jet avec Endurance, ou perdre l’usage de cette partie un tour par point de dégâts.
  Sunder:
    name: Brise-Armure
    description: Les dégâts qui passent l’armure l’usent d’abord, et ne touchent qu’ensuite son porteur.
  Trip Opponent:
    name: Faire Trébucher
    description: Votre ennemi doit battre votre jet avec Vigueur, Éviter ou Acrobaties, ou tomber.
  Weapon Malfunction:
    name: Dysfonctionnement d’Arme
    description: L’arme à feu est inutilisable tant qu’elle n’est pas démontée et nettoyée.
  Withdraw:
    name: Se Désengager
    description: Sortez de l’allonge de cet ennemi, et du combat avec lui.

weapons:
  Axe:
    name: Hache
    description: Une hache à une main, capable de mettre une armure en pièces.
  Broadsword:
    name: Épée Large
    description: Une épée droite à deux tranchants, pour une main.
  Chain:
    name: Chaîne
    description: Une longueur de maillons, pour fouetter ou enserrer un membre.
  Club:
    name: Gourdin
    description: Un solide morceau de bois.
  Dagger:
    name: Dague
    description: Un couteau de combat, qui se lance au besoin.
  Longsword:
    name: Épée Longue
    description: Une longue lame, avec une poignée pour les deux mains.
  Mace:
    name: Masse
    description: Une tête de métal sur un manche court.
  Net:
    name: Filet
    description: Des mailles lestées, que l’on fait tournoyer ou que l’on jette sur l’ennemi.
  Shortsword:
    name: Épée Courte
    description: Une lame courte pour le combat rapproché.
  1H Spear:
    name: Lance à une Main
    description: Une lance assez légère pour servir avec un bouclier.
  2H Spear:
    name: Lance à deux Mains
    description: Une longue lance, que l’on peut caler contre une charge.
  War Hammer:
    name: Marteau de Guerre
    description: Un marteau à long manche, pour les deux mains.
  Whip:
    name: Fouet
    description: Du cuir tressé qui cingle et entrave.
  Buckler:
    name: Bocle
    description: Un petit bouclier, tenu au poing.
  Heater Shield:
    name: Écu
    description: Un bouclier au sommet plat, qui finit en pointe.
  Kite Shield:
    name: Bouclier Normand
    description: Un long bouclier qui protège aussi la jambe.
  Scutum:
    name: Scutum
    description: Un haut bouclier cintré qui cache presque tout son porteur.
  Viking Shield:
    name: Bouclier Viking
    description: Un bouclier rond en planches, avec un umbo de fer.
  Riot Shield:
    name: Bouclier Antiémeute
    description: Un bouclier transparent pour contenir une foule.
  Bolas:
    name: Bolas
    description: Des poids au bout de cordes, qui s’enroulent autour de ce qu’ils touchent.
  Bow:
    name: Arc
    description: Un arc de chasse et un carquois de flèches.
  Throwing Dagger:
    name: Dague de Lancer
    description: Un jeu de couteaux équilibrés pour le lancer.
  Javelin:
    name: Javelot
    description: Quelques lances légères à lancer.
  Sling:
    name: Fronde
    description: Une corde, une poche et un sac de billes.
  Stone:
    name: Pierre
    description: Il y en a toujours une autre par terre.
  Pistol:
    name: Pistolet
    description: Une arme de poing et deux chargeurs de rechange.
  Rifle:
    name: Fusil
    description: Une arme longue qui porte aussi loin que la vue.
  Shotgun:
    name: Fusil à Pompe
    description: Dévastateur de près, et peu utile de loin.
  Laser Rifle:
    name: Fusil Laser
    description: "Son rayon n’a pas de Force : tout bouclier sur son chemin l’arrête."
  Plasma Rifle:
    name: Fusil à Plasma
    description: Il projette des décharges de gaz brûlant.
  Gauss Rifle:
    name: Fusil Gauss
    description: Des aimants font passer ses fléchettes à travers presque tout.
  Ant Bite:
    name: Morsure de Fourmi
    description: Les mandibules tranchantes d’une fourmi géante.
  Ant Sting:
    name: Dard de Fourmi
    description: La pointe à l’arrière d’une fourmi géante.
  Bear Bite:
    name: Morsure d’Ours
    description: Les mâchoires d’un ours.
  Bear Claw:
    name: Griffe d’Ours
    description: Un coup de patte d’ours.
  Crocodile Bite:
    name: Morsure de Crocodile
    description: Les longues mâchoires d’un crocodile.
  Crocodile Tail:
    name: Queue de Crocodile
    description: Elle peut faucher plusieurs ennemis.
  Dragon Bite:
    name: Morsure de Dragon
    description: Des dents longues comme des épées.
  Dragon Claw:
    name: Griffe de Dragon
    description: Les serres d’un dragon.
  Dragon Tail:
    name: Queue de Dragon
    description: Elle peut balayer tout un rang.
  Horse Hoof:
    name: Sabot de Cheval
    description: Une ruade, ou un coup en retombant d’un cabré.
  Minotaur Gore:
    name: Cornes de Minotaure
    description: Les cornes d’un taureau.
  Shark Bite:
    name: Morsure de Requin
    description: Des rangées de dents en scie.
  Alien Bite:
    name: Morsure d’Alien
    description: Les mâchoires jaillissantes d’un xénomorphe.
  Alien Claw:
    name: Griffe d’Alien
    description: Les doigts crochus d’un xénomorphe.
  Alien Tail:
    name: Queue d’Alien
    description: Elle peut cingler plusieurs ennemis à la fois.
  Minotaur Axe:
    name: Hache de Minotaure
    description: Une hache trop grande pour un humain.
  Minotaur Shield:
    name: Bouclier de Minotaure
    description: Un bouclier plaqué de bronze, large comme une roue de charrette.
  Bite:
    name: Morsure
    description: Les mâchoires d’un loup, d’un chien ou d’une bête de même taille.
  Venomous Bite:
    name: Morsure Venimeuse
    description: Les crochets d’un serpent ou d’une araignée géante. Une morsure qui blesse inocule son venin.
  Claw:
    name: Griffe
    description: Les griffes d’une bête de taille moyenne.
  Baton:
    name: Matraque
    description: Un bâton court, pour maintenir l’ordre.
  Cloak:
    name: Cape
    description: Enroulée sur l’avant-bras, ou jetée sur une lame.
  Cutlass:
    name: Sabre d’Abordage
    description: La lame courte et lourde d’un marin.
  Hatchet:
    name: Hachette
    description: Une petite hache, qui peut se lancer.
  Improvised Weapon:
    name: Arme Improvisée
    description: Un tabouret, une bouteille ou une poêle.
  Lance:
    name: Lance de Cavalerie
    description: Une longue lance, calée sous le bras en selle.
  Rapier:
    name: Rapière
    description: Une épée fine pour l’estoc.
  Sabre:
    name: Sabre
    description: L’épée courbe d’un cavalier.
  Short Bow:
    name: Arc Court
    description: Un arc assez petit pour se bander à cheval.
  Round Shield:
    name: Bouclier Rond
  Minotaur Spear:
    name: Lance de Minotaure
  Peltast Shield:
    name: Bouclier de Peltaste

armour:
  Furs:
    name: Fourrures
    description: Des peaux épaisses, avec leur poil.
  Hides:
    name: Peaux
    description: Des cuirs raides et tannés.
  Bike Leathers:
    name: Cuir de Motard
    description: Fait pour glisser sur la route.
  Aketon:
    name: Hoqueton
    description: Une veste matelassée, souvent portée sous les mailles.
  Gambeson:
    name: Gambison
    description: De nombreuses couches de tissu piqué.
  Sports Gear:
    name: Tenue de Sport
    description: Des protections et un casque, pour un jeu rude.
  Linothorax:
    name: Linothorax
    description: Du lin, superposé jusqu’à être rigide.
  Ballistic Cloth:
    name: Tissu Balistique
    description: Une trame solide qui passe pour un vêtement.
  Brigandine:
    name: Brigandine
    description: De petites plaques rivetées dans le tissu.
  Flak Jacket:
    name: Gilet Pare-éclats
    description: Un épais rembourrage contre les éclats.
  Liquid Body Armour:
    name: Armure Liquide
    description: Elle reste souple jusqu’au choc.
  Hoplite Plate:
    name: Cuirasse d’Hoplite
    description: Du bronze mis en forme.
  Riot Gear:
    name: Tenue Antiémeute
    description: Des coques dures sur un rembourrage.
  Mail:
    name: Cotte de Mailles
    description: Des anneaux de fer entrelacés.
  Type I Bulletproof Vest:
    name: Gilet Pare-balles Type I
    description: Le plus léger des blindages balistiques.
  Adaptive Mesh:
    name: Maille Adaptative
    description: Une trame qui se raidit sous le coup.
  Plated Mail:
    name: Mailles et Plates
    description: Des mailles où sont serties des plaques.
  Type II Bulletproof Vest:
    name: Gilet Pare-balles Type II
    description: Un blindage balistique contre les armes de poing.
  Type III Bulletproof Vest:
    name: Gilet Pare-balles Type III
    description: Un blindage balistique à plaques dures.
  Light Assault Armour:
    name: Armure d’Assaut Légère
    description: La coque composite d’un soldat.
  Type IV Bulletproof Vest:
    name: Gilet Pare-balles Type IV
    description: Le plus lourd des blindages balistiques.
  Full Assault Armour:
    name: Armure d’Assaut Complète
    description: Une combinaison étanche pour la première ligne.
  Leather Cap:
    name: Calotte de Cuir
    description: Du cuir bouilli pour le crâne.
  Helmet:
    name: Casque
    description: Un heaume de métal sur une doublure rembourrée.
  Breastplate:
    name: Plastron
    description: Une seule plaque mise en forme, sanglée.
  Mail Shirt:
    name: Haubergeon
    description: Des mailles sans manches, jusqu’aux hanches.
  Bracers:
    name: Brassards
    description: Du cuir dur pour les deux bras.
  Greaves:
    name: Jambières
    description: Des plaques pour les deux jambes.

goods:
  Backpack:
    name: Sac à Dos
    description: Un sac de toile à deux bretelles et un rabat.
  Barrel:
    name: Tonneau
    description: Des douves de chêne cerclées de fer, pour une charrette ou une cale.
  Basket:
    name: Panier
    description: De l’osier tressé, porté au bras.
  Belt Pouch:
    name: Bourse
    description: Du cuir souple, fermé par un cordon.
  Chest:
    name: Coffre
    description: Une caisse de bois ferrée, avec un moraillon pour un cadenas.
  Quiver:
    name: Carquois
    description: Un tube rigide qui garde les flèches au sec.
  Sack:
    name: Sac
    description: De la grosse toile, nouée au col.
  Saddlebags:
    name: Fontes
    description: Une paire de sacoches en travers d’une monture.
  Satchel:
    name: Besace
    description: Un sac plat en bandoulière.
  Scroll Case:
    name: Étui à Parchemins
    description: Un tube fermé, pour les cartes et les lettres.
  Candle:
    name: Chandelle
    description: Elle éclaire une table environ quatre heures.
  Firewood:
    name: Bois de Chauffe
    description: Assez de bois sec pour une nuit.
  Lamp Oil:
    name: Huile de Lampe
    description: Une flasque qui nourrit une lanterne six heures.
  Lantern:
    name: Lanterne
    description: Une flamme à volets, hors d’atteinte du vent.
  Tinderbox:
    name: Briquet à Amadou
    description: Silex, acier et tissu carbonisé.
  Torch:
    name: Torche
    description: Un bâton enduit de poix, qui brûle une heure.
  Ale:
    name: Bière
    description: Une cruche bouchée.
  Bread:
    name: Pain
    description: Une miche, bonne trois jours.
  Cheese:
    name: Fromage
    description: Un morceau dur sous sa croûte de cire.
  Fodder:
    name: Fourrage
    description: Un jour d’avoine pour une monture.
  Rations:
    name: Rations
    description: Un jour de biscuit, de viande et de fruits séchés.
  Salt:
    name: Sel
    description: Un cornet, pour la marmite ou la salaison.
  Waterskin:
    name: Outre
    description: Elle contient un jour d’eau, et se pèse pleine.
  Wine:
    name: Vin
    description: Une bouteille de quelque chose de buvable.
  Bedroll:
    name: Couchage
    description: Une natte rembourrée qui se roule serré.
  Blanket:
    name: Couverture
    description: De la laine épaisse et rêche.
  Cooking Pot:
    name: Marmite
    description: En fer, avec une anse pour la suspendre.
  Fishing Tackle:
    name: Matériel de Pêche
    description: Du fil, des hameçons et quelques flotteurs.
  Saddle and Bridle:
    name: Selle et Bride
    description: Tout ce que porte une monture.
  Snare Wire:
    name: Fil à Collets
    description: De quoi tendre trois collets à petit gibier.
  Tent:
    name: Tente
    description: De la toile huilée et des piquets, pour deux.
  Walking Staff:
    name: Bâton de Marche
    description: En frêne, ferré.
  Boots:
    name: Bottes
    description: Du cuir solide, fait pour les longues routes.
  Fine Clothes:
    name: Beaux Habits
    description: Assez bien pour entrer par la grande porte.
  Gloves:
    name: Gants
    description: En cuir, épais à la paume.
  Plain Clothes:
    name: Habits Simples
    description: Ce que la plupart des gens portent au travail.
  Soft Shoes:
    name: Chaussons Souples
    description: Des semelles de feutre qui étouffent vos pas quand on s’en sert.
  Winter Coat:
    name: Manteau d’Hiver
    description: Doublé de toison, avec capuche.
  Chalk:
    name: Craie
    description: Un bâton, pour marquer un mur ou un chemin.
  Climbing Kit:
    name: Matériel d’Escalade
    description: Pitons, harnais et maillet, qui facilitent une escalade quand on s’en sert.
  Crowbar:
    name: Pied-de-biche
    description: Un levier de fer pour couvercles et portes.
  Grappling Hook:
    name: Grappin
    description: Trois crocs, et un œil pour une corde.
  Hammer:
    name: Marteau
    description: Pour les clous et les piquets de tente.
  Iron Spike:
    name: Piton de Fer
    description: Il cale une porte ou ancre une corde.
  Lockpicks:
    name: Crochets
    description: De fins crochets et entraîneurs dans un rouleau de toile.
  Manacles:
    name: Menottes
    description: Une paire de fers, avec leur clé.
  Padlock:
    name: Cadenas
    description: Il est fourni avec deux clés.
  Rope:
    name: Corde
    description: Dix mètres de chanvre.
  Sewing Kit:
    name: Nécessaire de Couture
    description: Aiguilles, fil et pièces.
  Shovel:
    name: Pelle
    description: Un manche de bois et une lame de fer.
  Whetstone:
    name: Pierre à Aiguiser
    description: Elle garde le tranchant vif.
  Bandages:
    name: Bandages
    description: Du lin propre, assez pour une blessure.
  Healing Kit:
    name: Trousse de Soins
    description: Onguents, attelles, aiguilles et un petit couteau affûté.
  Soap:
    name: Savon
    description: Un pain de suif et de cendre.
  Blank Book:
    name: Livre Vierge
    description: Cent pages reliées.
  Dice:
    name: Dés
    description: Une paire, taillée dans l’os.
  Flute:
    name: Flûte
    description: En buis, à six trous.
  Ink and Quill:
    name: Encre et Plume
    description: Un petit pot, et une plume taillée.
  Mirror:
    name: Miroir
    description: De l’acier poli, grand comme la paume.
  Parchment:
    name: Parchemin
    description: Une feuille grattée.
  Spyglass:
    name: Longue-vue
    description: Un tube de laiton qui rapproche le lointain.
  Whistle:
    name: Sifflet
    description: Il s’entend d’un bout à l’autre d’une vallée.

bodies:
  Humanoid:
    name: Humanoïde
    description: Deux jambes, deux bras et une tête. Un acteur sans corps propre a celui-ci.
  Quadruped:
    name: Quadrupède
    description: Toute bête à quatre pattes.
  Single Location:
    name: Localisation Unique
    description: Une seule masse, comme un limon ou un essaim.
  Giant Ant:
    name: Fourmi Géante
    description: Six pattes, et une carapace de chitine.
  Bear:
    name: Ours
    description: Quatre pattes, sous une épaisse fourrure.
  Crocodile:
    name: Crocodile
    description: Quatre pattes courtes et une queue, toutes écailleuses.
  Dragon:
    name: Dragon
    description: Quatre pattes, deux ailes et une queue.
  Horse:
    name: Cheval
    description: Quatre jambes et une longue encolure.
  Minotaur:
    name: Minotaure
    description: Une carrure de géant, avec un crâne cornu.
  Shark:
    name: Requin
    description: "Des nageoires et une queue. Le SRD donne 17 et 18 à la fois à la nageoire gauche et à la tête : ici la tête les a, et les nageoires latérales ont 15 et 16."
  Skeleton:
    name: Squelette
    description: Un humanoïde sans sa chair.
  Xenomorphic Alien:
    name: Alien Xénomorphe
    description: Un bipède cuirassé à longue queue.
  Giant Spider:
    name: Araignée Géante
    description: Huit pattes fines autour d’un ventre mou. Ses chiffres sont les nôtres.

traits:
  Acid Blood:
    name: Sang Acide
    description: Une blessure asperge qui l’a infligée en mêlée. Le MJ applique le danger Giclée d’Acide.
  Adhering:
    name: Adhérence
    description: La créature marche aux murs et aux plafonds à la moitié de son Mouvement. Le MJ en juge.
  Aquatic:
    name: Aquatique
    description: Elle respire l’eau, et suffoque après autant de minutes hors de l’eau que sa CON, ou la moitié si elle s’agite. Le MJ en juge.
  Blood Sense:
    name: Sens du Sang
    description: Elle flaire le sang jusqu’à 1d6+6 km. Le MJ en juge.
  Breathe Flame:
    name: Souffle de Flammes
    description: Elle crache un cône de feu long de sa CON en mètres, qui brûle toutes les localisations. La valeur donne les dégâts. Knack ajoute l’attaque ; le MJ juge qui est pris, et à quelle fréquence elle peut souffler.
  Burrower:
    name: Fouisseur
    description: Elle creuse à son plein Mouvement. Le MJ en juge.
  Camouflaged:
    name: Camouflé
    description: La Perception pour la repérer est plus difficile de deux degrés. Le MJ en juge.
  Characteristic Drain:
    name: Drain de Caractéristique
    description: Son attaque sape pour un temps une caractéristique de la victime. Le MJ en juge.
  Cold-Blooded:
    name: Sang-froid
    description: Elle mange rarement, ralentit sous 15 °C et s’engourdit sous 5 °C. Le MJ juge du froid, et active l’effet de ce trait, soit −6 à l’initiative et un Point d’Action de moins.
  Dark Sight:
    name: Vision dans le Noir
    description: Elle voit sans aucune lumière. Knack ignore l’obscurité quand elle combat.
  Death Sense:
    name: Sens de la Mort
    description: Elle perçoit la mort et la chair morte à autant de kilomètres que la moitié de son INT. Le MJ en juge.
  Disease Immunity:
    name: Immunité aux Maladies
    description: Aucune maladie ne l’atteint. Knack ne lui demande aucun jet contre elles.
  Diving Strike:
    name: Attaque Plongeante
    description: Elle charge depuis les airs ou dans l’eau, une fois par round. Knack monte d’un cran la taille de l’attaque et le Modificateur de Dégâts ; le MJ juge si elle a la place.
  Earth Sense:
    name: Sens de la Terre
    description: Elle sent par le sol ce qui bouge près d’elle. Knack ignore l’obscurité et la cécité quand elle combat ; le MJ juge de la portée.
  Echolocation:
    name: Écholocation
    description: Elle se guide aux échos. Knack ignore l’obscurité et la cécité quand elle combat ; le MJ durcit de deux degrés la Discrétion contre elle.
  Engulfing:
    name: Engloutissement
    description: Elle mord, puis avale tout entière une victime d’au plus la moitié de sa TAI, qui suffoque. Le MJ en juge.
  Flying:
    name: Volant
    description: Le vol ordinaire ne lui demande aucun jet. Tant qu’elle a l’état En vol, Knack la laisse éviter avec Vol.
  Formidable Natural Weapons:
    name: Armes Naturelles Redoutables
    description: Sa corne, son os ou sa chitine peut détourner une lame. Knack la laisse parer avec ses armes naturelles.
  Frenzy:
    name: Frénésie
    description: "Blessée, elle doit réussir Volonté, ou enrager autant de rounds que sa CON : elle ne peut ni se défendre ni lancer de sort, et ignore les Blessures Sérieuses. Elle est ensuite Exténuée. Knack l’applique en combat ; le MJ juge des autres déclencheurs."
  Gaze Attack:
    name: Attaque de Regard
    description: Son regard fait du mal, par une action ou à tous ceux qui le croisent. Le MJ en juge.
  Grappler:
    name: Agrippeur
    description: Elle saisit tout ce qu’elle frappe. Knack agrippe la victime de son coup.
  Hold Breath:
    name: Retenir son Souffle
    description: Elle retient son souffle autant de minutes que sa CON, ou la moitié si elle s’agite. Le MJ en juge.
  Immunity:
    name: Immunité
    description: Certains types de dégâts ne lui font rien. La valeur les énumère en anglais, avec des virgules, comme « fire, cutting ». Knack arrête tous les dégâts de ces types.
  Intimidate:
    name: Intimidation
    description: Elle menace, et les ennemis qui ratent Volonté reculent un round. Knack en fait une action ; le MJ juge jusqu’où ils vont.
  Leaper:
    name: Sauteur
    description: Elle bondit sur un ennemi et frappe d’un même mouvement. Knack inflige les dégâts d’une arme naturelle quand son bond l’emporte.
  Life Sense:
    name: Sens de la Vie
    description: Elle perçoit la vie à autant de mètres que sa Volonté, et lit la santé au toucher. Le MJ en juge.
  Magic Sense:
    name: Sens de la Magie
    description: Elle perçoit la magie à autant de mètres que sa Volonté, et la lit au toucher. Le MJ en juge.
  Multi-Headed:
    name: Multi-Têtes
    description: Knack lui donne un Point d’Action par tête valide après la première. Le MJ juge comment chaque tête résiste aux sorts mentaux.
  Multi-Limbed:
    name: Multi-Membres
    description: Knack lui donne un Point d’Action par paire de bras valide après la première. Le MJ juge à quoi ils peuvent servir.
  Night Sight:
    name: Vision Nocturne
    description: Il lui faut peu de lumière. Knack compte l’obscurité comme plus claire d’un cran quand elle combat.
  Poison Immunity:
    name: Immunité aux Poisons
    description: Aucun poison ne l’atteint. Knack ne lui demande aucun jet contre eux.
  Regeneration:
    name: Régénération
    description: Ses plaies se ferment à vue d’œil. La valeur donne les Points de Vie que Knack rend à chaque localisation à chaque round d’un combat. Le MJ juge des membres perdus.
  Skeletal:
    name: Squelettique
    description: Elle n’est qu’os. Knack monte d’un cran les dés d’une arme contondante contre elle, et baisse d’un cran ceux d’une arme tranchante, et de deux ceux d’une arme qui ne fait qu’empaler.
  Swimmer:
    name: Nageur
    description: La nage ordinaire ne lui demande aucun jet. Tant qu’elle a l’état À la nage, Knack la laisse éviter avec Nager.
  Terrifying:
    name: Terrifiant
    description: "Ceux qui la voient lancent Volonté une fois par combat : sur une Réussite ils sont ébranlés un round, et sur un Échec ils fuient. Knack en fait une action ; le MJ déplace les fuyards, et juge d’un Critique, qui reste de marbre, et d’une Maladresse, qui s’évanouit."
  Trample:
    name: Piétinement
    description: Elle piétine les ennemis d’au plus la moitié de sa TAI, avec Athlétisme, pour le double de son Modificateur de Dégâts. Knack ajoute l’attaque ; le MJ juge qui est dessous.
  Undead:
    name: Mort-Vivant
    description: Elle ne sent pas la douleur. Knack lui épargne la fatigue, le saignement et les suites d’une Blessure Sérieuse. Une Majeure à la tête ou à la poitrine la détruit, et aucune autre ne la met hors de combat. Le MJ juge laquelle des deux la tient debout.
  Vampiric:
    name: Vampirique
    description: Elle boit le sang. Knack fait saigner la victime d’une morsure qui blesse.
  Venomous:
    name: Venimeux
    description: Sa morsure ou son dard porte un poison. Knack applique le danger que l’arme nomme comme Venin.
  Wing Buffet:
    name: Coup d’Ailes
    description: Ses ailes frappent à 3 m pour son Modificateur de Dégâts. Knack ajoute l’attaque ; le MJ juge qui est à portée.
  Beast-back Lancer:
    name: Lancier Monté
    description: Un trait de Style de Combat. Une charge montée n’est pas plus difficile qu’une autre attaque.
  Blind Fighting:
    name: Combat en Aveugle
    description: Un trait de Style de Combat. La pénombre et une cécité passagère ne gênent pas le combat.
  Daredevil:
    name: Casse-cou
    description: Un trait de Style de Combat. Évitez un coup en mêlée et restez debout.
  Defensive Minded:
    name: Esprit Défensif
    description: Un trait de Style de Combat. Dans un round où vous n’avez pas attaqué, votre arme pare comme si elle avait une taille de plus.
  Formation Fighting:
    name: Combat en Formation
    description: Un trait de Style de Combat. À trois ou plus, en ordre serré et sans être débordés, vous coûtez un Point d’Action à chaque ennemi qui vous engage. Knack ajoute l’action Se mettre en formation ; le MJ juge quand elle tient.
  Knockout Blow:
    name: Coup Assommant
    description: Un trait de Style de Combat. Par surprise, Étourdir la Localisation dure des minutes au lieu de tours.
  Mounted Combat:
    name: Combat Monté
    description: Un trait de Style de Combat. Équitation ne plafonne pas votre style en selle.
  Ranged Marksman:
    name: Tireur Précis
    description: Un trait de Style de Combat. Déplacez la localisation tirée au hasard vers une voisine.
  Skirmishing:
    name: Escarmouche
    description: Un trait de Style de Combat. Tirez ou lancez en marchant ou en courant.
  Throw Weapons:
    name: Lancer d’Armes
    description: Un trait de Style de Combat. Lancez sans pénalité toute arme de mêlée du style, pour la moitié des dégâts.
  Unarmed Prowess:
    name: Prouesse à Mains Nues
    description: Un trait de Style de Combat. Vos mains nues parent comme une arme Moyenne.

hazards:
  Fall:
    name: Chute
    description: Elle blesse dès 2 m, et d’un dé de plus à 6 m puis tous les 5 m. L’armure ne compte pas.
  Candle Flame:
    name: Flamme de Chandelle
    description: Un feu d’Intensité 1, pendant un round. Il embrase en 1d4 rounds.
  Torch Flame:
    name: Flamme de Torche
    description: Un feu d’Intensité 2, pendant un round. Il embrase en 1d3 rounds.
  Campfire:
    name: Feu de Camp
    description: Un feu d’Intensité 3, pendant un round. Il embrase en 1d2 rounds.
  Conflagration:
    name: Incendie
    description: Un feu d’Intensité 4, comme une pièce en flammes, pendant un round. Il embrase en 1d2 rounds.
  Lava:
    name: Lave
    description: Un feu d’Intensité 5, pendant un round. Il embrase aussitôt.
  Drowning:
    name: Noyade
    description: Un round sous l’eau, une fois le souffle épuisé. Une pleine inspiration dure environ une minute, une ordinaire la moitié, et une prise en se débattant le cinquième.
  Suffocation:
    name: Asphyxie
    description: Un round dans la fumée, un air vicié ou un étranglement, une fois le souffle épuisé.
  Effort:
    name: Effort
    description: Une marche forcée, une nuit de garde ou un long combat. Qui échoue s’épuise.
  Hard Running:
    name: Course Éprouvante
    description: Une longue poursuite ou ascension. Qui échoue s’épuise.
  Heavy Labour:
    name: Dur Labeur
    description: Des heures à creuser, porter ou ramer. Qui échoue s’épuise.
  Red Pox:
    name: Vérole Rouge
    description: Une éruption qui passe par contact, et reste 1d3 jours sur les objets. Après un jour viennent la fièvre et des plaies suintantes, qui affaiblissent la victime de jour en jour.
  Marsh Ague:
    name: Fièvre des Marais
    description: On l’attrape en dormant près des eaux stagnantes. Les frissons viennent par accès, et chacun laisse la victime plus faible.
  Grave Rot:
    name: Pourriture des Tombes
    description: On l’attrape des morts anciens. Elle ronge la chair de jour en jour, et ne s’arrête qu’une fois guérie.
  Viper Venom:
    name: Venin de Vipère
    description: Il brûle presque aussitôt, et la nausée suit. Il tue rarement.
  Spider Venom:
    name: Venin d’Araignée
    description: La morsure enfle, et les crampes gagnent le corps. L’araignée peut attendre.
  Poppy Draught:
    name: Potion de Pavot
    description: Un sirop amer qu’un vin fort peut masquer. Qui le boit dort quoi qu’il arrive, ou presque.
  Widowroot:
    name: Racine de Veuve
    description: Une racine d’empoisonneur, râpée dans un plat. La nausée cède à la paralysie, et un guérisseur a une heure.
  Bite or Kick:
    name: Morsure ou Ruade
    description: Une bête effrayée s’en prend à qui la mène.
  Dropped Load:
    name: Charge Lâchée
    description: Quelque chose de lourd retombe sur qui le portait.
  Sprawl:
    name: Culbute
    description: Une glissade ou une roulade ratée, qui finit à plat sur le sol.
  Sprung Device:
    name: Mécanisme Déclenché
    description: Un ressort, une aiguille ou une lame part sous des doigts imprudents.
  Spiked Pit:
    name: Fosse à Pieux
    description: Une fosse couverte, un peu plus profonde qu’un homme, avec des pieux au fond.
  Snare Net:
    name: Filet Piégé
    description: Un filet lesté qui tombe d’en haut. Levez les états une fois la prise libérée.
  Acid Spray:
    name: Giclée d’Acide
    description: "Du sang acide, pour un des 1d3 rounds où il brûle. Il ronge d’abord l’armure : réduisez-la de ce qu’elle arrête."

cultures:
  Barbarian:
    name: Barbare
    description: Vous avez grandi dans un clan qui cultive, chasse et défend son coin de pays rude.
  Civilized:
    name: Civilisée
    description: Vous avez grandi parmi les rues, les marchés, les lois écrites et quantité d’inconnus.
  Nomadic:
    name: Nomade
    description: Vous avez grandi en route, derrière les troupeaux ou les saisons. Choisissez les deux compétences par lesquelles votre peuple voyage.
  Primitive:
    name: Primitive
    description: Vous avez grandi dans une petite bande de chasseurs-cueilleurs, qui garde son savoir dans des récits.

careers:
  Agent:
    name: Agent
    description: Vous apprenez des secrets, ou les enterrez, pour quelqu’un qui niera vous connaître.
  Beast Handler:
    name: Dresseur
    description: Vous élevez, dressez et soignez des animaux. Vos Guérison, Connaissance et Enseignement portent sur une espèce.
  Bounty Hunter:
    name: Chasseur de Primes
    description: Vous retrouvez les fuyards, et les ramenez contre paiement.
  Courtesan:
    name: Courtisane
    description: Votre compagnie vous fait vivre, et les puissants y parlent librement.
  Crafter:
    name: Artisan
    description: Vous fabriquez des objets à la main et les vendez. Prenez la menuiserie, ou nommez un ou deux métiers à vous.
  Detective:
    name: Détective
    description: Vous trouvez le coupable, avec ou sans insigne.
  Entertainer:
    name: Saltimbanque
    description: Vous chantez, cabriolez ou jouez pour qui veut bien s’arrêter.
  Farmer:
    name: Fermier
    description: Vous tirez votre vie de la terre, la vôtre ou celle d’un seigneur.
  Fisher:
    name: Pêcheur
    description: Vous maniez filets, lignes ou harpons. Chaque Connaissance porte sur une sorte de prise.
  Gambler:
    name: Joueur
    description: Vous vivez de ce que les autres comprennent mal les probabilités.
  Herder:
    name: Berger
    description: Vous gardez un troupeau nourri, entier et groupé. Votre Guérison porte sur son espèce.
  Hunter:
    name: Chasseur
    description: Vous traquez et piégez pour la viande et les peaux. Vos Artisanat et Connaissance servent la chasse.
  Journalist:
    name: Journaliste
    description: Vous découvrez ce qui s’est passé, et le dites à tout le monde.
  Magician:
    name: Magicien
    description: Vous connaissez un peu de magie, et l’on vient vous voir pour elle.
  Mechanic:
    name: Mécanicien
    description: Vous faites tourner des moteurs bien après qu’ils auraient dû s’arrêter.
  Merchant:
    name: Marchand
    description: Vous achetez où c’est bon marché, et portez où c’est cher.
  Miner:
    name: Mineur
    description: Vous creusez pour le minerai, la pierre ou l’eau, et connaissez le bruit d’une mauvaise voûte.
  Official:
    name: Fonctionnaire
    description: Vous levez les taxes et tenez les comptes d’un puissant.
  Physician:
    name: Médecin
    description: Vous soignez malades et blessés. Votre Artisanat est une branche de la médecine, comme la Chirurgie.
  Pilot:
    name: Pilote
    description: Vous volez pour vivre. Prenez les avions légers, ou nommez une autre classe d’appareils.
  Politician:
    name: Politicien
    description: Vous faites commerce de faveurs et de voix.
  Priest:
    name: Prêtre
    description: Vous menez les rites, et parlez pour vos dieux à leurs fidèles.
  Sailor:
    name: Marin
    description: Vous servez sur un navire, pour le commerce, la guerre ou le pillage. Votre Artisanat est de ceux qu’il faut à bord.
  Scholar:
    name: Érudit
    description: Vous lisez, copiez et débattez. Prenez l’histoire, ou nommez un ou deux domaines à vous.
  Scientist:
    name: Scientifique
    description: Vous questionnez la nature et vérifiez ses réponses. Prenez la physique, ou nommez une autre discipline.
  Scout:
    name: Éclaireur
    description: Vous partez devant les autres, et revenez dire ce qu’il y a.
  Servant:
    name: Serviteur
    description: Vous tenez la maison d’un autre, et y entendez tout. Votre Artisanat est domestique.
  Smuggler:
    name: Contrebandier
    description: Vous passez des marchandises sous le nez de qui les taxerait ou les saisirait. Prenez Matelotage ou Astrogation, selon l’univers, mais pas les deux.
  Technician:
    name: Technicien
    description: Vous installez, réglez et réparez les instruments dont d’autres dépendent.
  Thief:
    name: Voleur
    description: Vous prenez ce qui n’est pas à vous, par la fenêtre ou par une belle histoire.
  Warrior:
    name: Guerrier
    description: Vous combattez pour une solde, un serment ou une foule. Un style de combat est celui de votre peuple, et l’autre celui de votre unité.

characters:
  Ash:
    name: Ash
    description: Une éclaireuse des collines, qui préfère sauter un mur que demander qu’on ouvre la porte.
    notes: Des esclavagistes ont pris sa sœur il y a neuf ans. Elle scrute encore les visages de chaque file de prisonniers.
  Bryn:
    name: Bryn
    description: Une institutrice devenue magicienne de campagne, qui explique chaque sort, qu’on le lui demande ou non.
    notes: N’a jamais réussi un mensonge, et a cessé d’essayer. A peur des loups, pour des raisons qu’elle exposera en détail.
  Corin:
    name: Corin
    description: Un garde de caravane, lent à dégainer et dur à bouger, qui économise pour une auberge.
    notes: N’a jamais perdu ni chariot ni charretier. Il a déjà choisi le nom de l’auberge, et ne le dit à personne.
  Dara:
    name: Dara
    description: Une fille de serrurier passée de l’autre côté du métier, qui se tire de presque tout en parlant.
    notes: Tout ce qu’elle vole va à son petit frère Wick, qui la croit coursière.
  Gate Guard:
    name: Garde de la Porte
    description: Il s’ennuie, il a froid, et il est plus vif que les voyageurs ne le croient.
  Wolf:
    name: Loup
    description: Maigre et patient. Quand vous en voyez un, les autres vous ont déjà vu.
    notes: Les loups tournent, éprouvent qui traîne, et partent dès que le repas coûte trop cher.

creatures:
  Crocodile:
    name: Crocodile
    description: Un tronc avec des yeux, jusqu’à ce que la berge soit à un bond. Ces chiffres valent aussi pour un alligator.
    notes: Il guette sous la surface, mord, et recule en eau profonde. Sa queue peut faucher plusieurs ennemis à la fois. Il poursuit rarement loin sur la terre ferme.
  Dragon:
    name: Dragon
    description: Plus vieux que le royaume, et mieux renseigné. Il préfère parler que se battre, car il n’a jamais perdu à l’un ni à l’autre.
    notes: |-
      Il terrifie d’abord, brûle ceux qui restent groupés, et s’envole une fois blessé. Aucun groupe débutant ne devrait l’aborder l’épée à la main.
      Sa flamme est un cône de 35 m de long et 9 m de large au bout, qui embrase et fait fondre le métal ordinaire. Il peut avaler une personne entière.
  Giant Ant:
    name: Fourmi Géante
    description: Longue comme un homme est haut, et jamais seule. Elle ne vous en veut pas ; vous gênez, ou vous êtes à manger.
    notes: Elle se bat à mort près du nid. Celle qui s’échappe trace une piste pour les autres.
  Goblin:
    name: Gobelin
    description: Sec, l’oreille fine, toujours à compter. Un gobelin sait combien vous êtes, ce que vous portez, et où est la sortie de derrière.
    notes: Les gobelins commencent à la fronde depuis l’ombre, n’approchent qu’en nombre, et négocient dès que le combat tourne.
  Grizzly Bear:
    name: Grizzly
    description: Il veut votre souper, ou vous voir loin de ses petits. Il paraît lent jusqu’à ce qu’il se décide.
    notes: Il se dresse et rugit d’abord, et laisse partir ceux qui reculent. Un coup de patte peut estropier, et seul un grand bouclier en arrête une bonne part.
  Horse:
    name: Cheval
    description: Une demi-tonne de nerfs et de bonne volonté. Il vous portera partout où cela ne sent pas mauvais.
    notes: Il fuit s’il peut et rue sinon. Il n’approche ni du feu ni des morts.
  Minotaur:
    name: Minotaure
    description: Un berger des hauts pâturages, courtois avec les hôtes et terrible avec les voleurs de bétail. C’est lui qui décide ce que vous êtes.
    notes: Il mugit, charge de ses cornes, puis tient bon derrière lance et bouclier. Il prend la hache quand il se moque d’être touché.
  Orc:
    name: Orque
    description: Soldat de qui le paie, avec une longue mémoire pour ceux qui ne l’ont pas fait.
    notes: Les orques marchent de nuit, gardent leurs boucliers serrés et se replient en bon ordre.
  Shark:
    name: Requin
    description: Une forme grise qui fait deux tours. Le troisième passage n’est pas un tour.
    notes: Il vient au sang, mord une fois et attend que sa proie faiblisse. Blessé, il peut entrer en frénésie.
  Skeleton:
    name: Squelette
    description: Un soldat à qui personne n’a dit de rompre. Il garde l’exercice, et rien d’autre.
    notes: "Les squelettes avancent en ligne et ne fuient jamais. Les pointes glissent entre leurs côtes et les gourdins les fracassent : laissez les joueurs le découvrir."
  Xenomorphic Alien:
    name: Alien Xénomorphe
    description: Cuirassé, sans yeux et patient. Il est dans les conduits depuis un moment.
    notes: Il prend les traînards un par un, d’en haut. Quand il est blessé en mêlée, ciblez le responsable et cliquez sur [[/hazard Acid Spray]].
  Giant Spider:
    name: Araignée Géante
    description: Grosse comme un veau, et plus silencieuse que la poussière. Son garde-manger pend aux chevrons.
    notes: Elle tombe sur qui touche sa toile, mord, et grimpe hors d’atteinte pendant que le venin agit. Le feu la chasse.
  Viper:
    name: Vipère
    description: Une longueur de bras d’ombre mouchetée, là où vous alliez poser la main.
    notes: Elle frappe une fois qui marche trop près, et disparaît. Ses crochets percent rarement une armure.

people:
  Archer:
    name: Archer
    description: Silencieux, large de dos, et déjà en train d’estimer la distance.
    notes: Tire à couvert sur qui n’a pas de bouclier, et recule avant qu’on l’approche.
  Assassin:
    name: Assassin
    description: Vous avez vu ce visage trois fois aujourd’hui, et ne sauriez le décrire.
    notes: Frappe une fois, par surprise, et part par une issue préparée. La dague d’un Expert est enduite de Venin de Vipère.
  Bandit:
    name: Bandit
    description: Fut valet de ferme ou soldat jusqu’à ce que la paie s’arrête. Veut votre bourse, et préférerait ne pas saigner pour elle.
    notes: Menace d’abord, et fuit ou se rend à la première vilaine blessure, ou quand le chef tombe.
  Guard:
    name: Garde
    description: Payé pour se tenir ici, et se rappeler qui est passé.
    notes: Appelle à l’aide avant tout. Se tient épaule contre épaule avec les autres, et préfère arrêter que tuer.
  Knight:
    name: Chevalier
    description: Formé depuis ses sept ans, et vêtu du prix d’une ferme.
    notes: Charge à la lance s’il y a un cheval. Accepte une reddition, et attend une rançon.
  Magician:
    name: Magicien
    description: De l’encre aux manches, de la suie aux sourcils, et une réponse plus longue que vous ne vouliez.
    notes: Reste derrière plus grand que lui, embrouille l’ennemi le plus dangereux, et garde toujours un tour pour s’enfuir.
  Merchant:
    name: Marchand
    description: Ravi de vous voir, et il a déjà estimé vos bottes.
    notes: Offre de l’argent, puis davantage, et ne se bat qu’acculé.
  Noble:
    name: Noble
    description: N’a jamais ouvert une porte, et s’est battu quatre fois en duel.
    notes: Combat un ennemi à la fois, pour désarmer ou balafrer, et se souvient d’un affront toute sa vie.
  Pirate:
    name: Pirate
    description: Pieds nus, brûlé de soleil, et on lui doit une part.
    notes: Lance une hachette, et saute le bastingage à sa suite. Porte peu, car l’armure coule.
  Priest:
    name: Prêtre
    description: A nommé, marié ou enterré tout le monde à quatre lieues à la ronde, et sait ce que chacun a fait.
    notes: Parle tant qu’on l’écoute, puis soigne les blessés des deux camps.
  Raider:
    name: Pillard
    description: Fermier trois saisons par an. Voici la quatrième.
    notes: Charge, taille boucliers et armures, et regagne le bateau avant les secours.
  Villager:
    name: Villageois
    description: Debout avant l’aube, et guère impressionné par les épées.
    notes: Connaît chaque sentier et chaque rumeur. Seul, il court chercher les voisins ; avec les voisins, il ne court pas.

cast:
  Captain Merrow:
    name: Capitaine Merrow
  Garrick:
    name: Garrick
  Hob Tarry:
    name: Hob Tarry
  Mother Oda:
    name: Mère Oda
  Nib:
    name: Nib
  Slaver:
    name: Esclavagiste
  Wick:
    name: Wick
  Ysolde Penn:
    name: Ysolde Penn

locations:
  Right Leg: Jambe Droite
  Left Leg: Jambe Gauche
  Abdomen: Abdomen
  Chest: Poitrine
  Right Arm: Bras Droit
  Left Arm: Bras Gauche
  Head: Tête
  Right Rear Leg: Patte Arrière Droite
  Left Rear Leg: Patte Arrière Gauche
  Hindquarters: Arrière-train
  Forequarters: Avant-train
  Right Front Leg: Patte Avant Droite
  Left Front Leg: Patte Avant Gauche
  Body: Corps
  Right Middle Leg: Patte Médiane Droite
  Left Middle Leg: Patte Médiane Gauche
  Thorax: Thorax
  Tail: Queue
  Right Wing: Aile Droite
  Left Wing: Aile Gauche
  Right Hind Leg: Patte Postérieure Droite
  Left Hind Leg: Patte Postérieure Gauche
  Dorsal Fin: Nageoire Dorsale
  Right Fin: Nageoire Droite
  Left Fin: Nageoire Gauche
  Right Third Leg: Troisième Patte Droite
  Left Third Leg: Troisième Patte Gauche
  Right Second Leg: Deuxième Patte Droite
  Left Second Leg: Deuxième Patte Gauche

specialities:
  Family: Famille
  A Ward: Un Protégé
  Clan: Clan
  Slavers: Esclavagistes
  Wolves: Loups
  Homeland: Patrie
  Gold: Or
  Honesty: Honnêteté
  Cowardice: Lâcheté
  Herbs: Herbes
  Old Script: Écriture Ancienne
  History: Histoire
  Caravan: Caravane
  Wick: Wick
  Bullies: Brutes
  Town Watch: Guet
  Treasure: Trésor
  Dragon: Dragon
  Herding: Pastoralisme
  Spirits: Esprits
  Rites: Rites
  Farming: Culture des Champs
  Competent: Compétent
  Proficient: Confirmé
  Expert: Expert
  percentile skills: compétences en pourcentage
  proficiencies: maîtrises
  Animal Husbandry: Élevage
  Woodwork: Menuiserie
  Agriculture: Agriculture
  Mining: Mine
  Minerals: Minéraux
  Underground: Souterrains
  Light Aircraft: Avions Légers
  Native Tongue: Langue Maternelle
  Physics: Physique
  Strategy and Tactics: Stratégie et Tactique
  Military History: Histoire Militaire

effects:
  Soft Shoes: Chaussons Souples
  Climbing Kit: Matériel d’Escalade
  Chilled: Transi
  Slow to fight: Lent à se battre

phrases:
  The price moves a further tenth your way.: Le prix bouge encore d’un dixième en votre faveur.
  They let slip one more thing.: On laisse échapper une chose de plus.
  They stay cowed after you have gone.: On reste intimidé après votre départ.
  You feed one more person.: Vous nourrissez une personne de plus.
  Double the weight that you move.: Doublez le poids que vous déplacez.
  Shoot from the saddle without penalty.: Tirez en selle sans pénalité.
  Your bare hands count as weapons.: Vos mains nues comptent comme des armes.
  Reload while you walk.: Rechargez en marchant.
  Step to a place of your choice nearby.: Faites un pas vers un endroit proche de votre choix.
  Draw and strike in one move.: Dégainez et frappez d’un même geste.
  Strike first against a charge.: Frappez le premier contre une charge.
  Disarm a foe that you hit by 5 or more.: Désarmez un ennemi que vous touchez de 5 ou plus.
  Throw a foe that you hold.: Projetez un ennemi que vous tenez.
  Pin a foe that you have thrown.: Immobilisez un ennemi que vous avez projeté.
  Turn a hold on you into one of your own.: Retournez une prise subie à votre avantage.
  Your hold lasts into the next round unrolled.: Votre prise tient au round suivant sans jet.
  Shields or bludgeons: Boucliers ou armes contondantes
  Cutting weapons, or firearms on a critical: Armes tranchantes, ou armes à feu sur un critique
  Melee weapons; ranged ones on a critical, or against a near and still or unwary target: Armes de mêlée ; à distance sur un critique, ou contre une cible proche, immobile ou sans méfiance
  High-tech firearms: Armes à feu de haute technologie
  Firearms: Armes à feu
  Entangling weapons: Armes entravantes
  Unarmed: Mains nues
  Impaling weapons: Armes empalantes
  Ranged weapons: Armes à distance
  Bludgeons: Armes contondantes
  Two-handed weapons: Armes à deux mains
  The attacker's firearm: L’arme à feu de l’attaquant
  Roll it where the flame must be aimed, as at one foe in a crowd.: À lancer quand la flamme doit être visée, comme sur un ennemi dans une foule.
  Hard flying, and evading in the air, where its Move is 18.: Le vol difficile, et l’évitement dans les airs, où son Mouvement est de 18.
  It also knows Cleanse, Coordination, Mindspeech and Spiritshield, which the SRD names and does not describe.: Il connaît aussi Purification, Coordination, Parole Mentale et Bouclier Spirituel, que le SRD nomme sans les décrire.
  What every child of the warren learns.: Ce qu’apprend tout enfant du terrier.
  Reach and weight, with the horns in reserve.: Allonge et poids, avec les cornes en réserve.

words:
  special duration: durée spéciale
  instant: instantané
  touch: contact
  cutting: tranchante
  impaling: empalante
  bludgeoning: contondante
  concentration: concentration
  ignore-armour: ignore l’armure
  firearm: arme à feu
  aimed: visée
  high-tech: haute technologie
  entangling: entravante
  two-handed: à deux mains
  sundering: brise-armure
  acrobatics: acrobaties
  sword: épée
  cudgel: trique
  thrown: de jet
  knife: couteau
  short sword: épée courte
  spear: lance
  set: calable
  polearm: arme d’hast
  hammer: marteau
  warhammer: marteau de guerre
  heater: écu
  kite: normand
  longbow: arc long
  rock: caillou
  gun: arme à feu
  handgun: arme de poing
  automatic: automatique
  laser: laser
  mandibles: mandibules
  sting: dard
  jaws: mâchoires
  tail: queue
  tail sweep: coup de queue
  hoof: sabot
  hooves: sabots
  gore: coup de corne
  horn: corne
  two handed axe: hache à deux mains
  hoplite shield: bouclier d’hoplite
  teeth: dents
  fangs: crocs
  talon: serre
  truncheon: bâton
  cape: mantelet
  hand axe: hache à main
  whatever is to hand: ce qui tombe sous la main
  saber: sabre
  shortbow: arc court
  1d6+6 hours: 1d6+6 heures
  1d6+3 days: 1d6+3 jours
  1 day: 1 jour
  1d4+1 days: 1d4+1 jours
  1d6+4 days: 1d6+4 jours
  3 days: 3 jours
  1d3 days: 1d3 jours
  1d3 rounds: 1d3 rounds
  1d6+2 hours: 1d6+2 heures
  10 minutes: 10 minutes
  1d4 minutes: 1d4 minutes
  1d4+2 hours: 1d4+2 heures
  2d6 minutes: 2d6 minutes
  1 hour: 1 heure
  body: corps
  claws: griffes

guide:
  How to play:
    name: Comment jouer
    pages:
      Your first roll:
        name: Votre premier jet
        text: |
          <p>Ouvrez la fiche de votre personnage et cliquez sur le nom d’une compétence. Une carte dans le chat montre le résultat, le dé et ce qu’il fallait faire. Dépliez-la pour voir d’où vient ce nombre.</p>
          <p>Faites plutôt Maj+clic ou un clic droit pour fixer d’abord la difficulté, et voir vos chances exactes.</p>
          <p>Pas encore de personnage ? Votre MJ peut vous en donner un du compendium Personnages prêts à jouer. Essayez ensuite ce lien, qui lance pour votre pion ou votre personnage : [[/skill Perception]]</p>
      Percentile skills:
        name: Compétences en pourcentage
        text: |
          <p>Lancez d100, et faites votre valeur ou moins. Tout le monde a les compétences standard ; une compétence professionnelle doit être acquise avant de servir.</p>
          <ul>
          <li>Un dixième de la valeur ou moins est un <strong>Critique</strong>.</li>
          <li>De 01 à 05, c’est toujours réussi, et à 96 ou plus, toujours raté.</li>
          <li>99 et 00 sont une <strong>Maladresse</strong>. Au-delà de 100 %, seul 00 en est une.</li>
          </ul>
          <p>Le MJ peut fixer un <strong>degré</strong>, de Très Facile à Herculéen. Si plusieurs s’appliquent, le pire compte. Comparez [[/skill Athletics easy]] et [[/skill Athletics hard]].</p>
          <p>Une autre compétence peut <strong>plafonner</strong> la vôtre, comme Équitation en selle. Une <strong>passion</strong> en jeu ajoute un cinquième de sa valeur. Après un Échec, le MJ peut permettre un nouvel essai, plus difficile d’un degré.</p>
      Contests and requests:
        name: Oppositions et demandes
        text: |
          <p>Dans un jet <strong>opposé</strong>, le meilleur Niveau de Réussite l’emporte, et entre réussites égales, le dé le plus haut. Dans un jet <strong>différentiel</strong>, le meilleur camp gagne un Effet Spécial par niveau d’écart. Si quelqu’un dépasse 100 %, l’excédent est retiré à tous.</p>
          <p>Ciblez un pion et essayez [[/contest Stealth vs Perception]]. Chaque camp répond sur la carte, qui dit ensuite qui a gagné et pourquoi. Vous ne voyez la valeur d’un autre que si le MJ le permet.</p>
          <p>Quand le MJ <strong>demande</strong> un jet au groupe, cliquez sur Lancer dans votre ligne de la carte. Le degré ou le seuil du MJ s’impose à vous, mais vous pouvez invoquer une passion s’il n’en a nommé aucune.</p>
          <p>Une <strong>tâche prolongée</strong>, comme une poursuite, a une carte qui tient le compte. Cliquez sur une aptitude de votre ligne à chaque manche.</p>
      Luck, fatigue and magic:
        name: Chance, fatigue et magie
        text: |
          <p>Dépensez un <strong>Point de Chance</strong> depuis une carte pour relancer ou inverser les chiffres, 75 devenant 57. Vous pouvez en dépenser un par action, jusqu’à ce que le moment passe : à votre prochain plein ou attribution de Jets d’Expérience, ou à la fin du round de combat.</p>
          <p>Fixez votre <strong>fatigue</strong> sur votre fiche. Elle impose un degré à tout jet en pourcentage jusqu’au repos, de Difficile pour Essoufflé à Désespéré pour Semi-conscient.</p>
          <p>Cliquez sur un <strong>sort</strong> pour le lancer avec votre compétence Magie. Il coûte 1 Point de Magie, aucun sur un Critique et 1d3 sur une Maladresse. Une cible qui résiste doit battre votre jet.</p>
      Fighting:
        name: Le combat
        text: |
          <p>Ciblez un ennemi, ouvrez la page <strong>Combat</strong> de votre fiche et cliquez sur une arme. Faites Maj+clic pour une charge, la portée, l’obscurité, etc. Ou essayez vos poings : [[/attack Unarmed]]</p>
          <ol>
          <li>Le défenseur clique sur <strong>Parer</strong>, <strong>Éviter</strong> ou <strong>Aucune défense</strong> sur la carte. Une parade aussi grande que l’arme arrête le coup, et une d’une taille de moins en arrête la moitié. Éviter vous laisse à terre.</li>
          <li>Celui qui a réussi de plus de niveaux choisit un <strong>Effet Spécial</strong> pour chacun.</li>
          <li>Localisation, dégâts, armure et blessure suivent d’eux-mêmes. À 0 Point de Vie, une localisation a une Blessure Sérieuse, et à moins son maximum une Majeure, qui peut tuer.</li>
          </ol>
          <p>En combat, chaque attaque, défense ou sort coûte un <strong>Point d’Action</strong>. La plupart des combattants en ont deux par round, et les tours se succèdent jusqu’à leur épuisement.</p>
          <p>Sous <strong>Plus</strong>, sur la carte, vous pouvez dépenser un Point de Chance, même après la blessure. Le MJ peut déplacer le coup, changer ses dégâts ou tout annuler.</p>
      Building and growing:
        name: Créer et progresser
        text: |
          <p>Pour créer un personnage, fixez sept caractéristiques, puis choisissez une culture et une carrière. Chacune donne 100 points et jusqu’à trois compétences professionnelles ; suivent 150 points de bonus et jusqu’à trois passions. L’assistant peut répartir les points pour vous.</p>
          <p>Le MJ attribue des <strong>Jets d’Expérience</strong>. Dépensez-en un sur une compétence : si d100 + INT atteint sa valeur, elle gagne 1d4+1, et sinon 1. Une compétence où vous avez fait une maladresse gagne d’abord 1 gratuitement. Une nouvelle compétence professionnelle ou un sort coûte trois jets.</p>
      For the GM:
        name: Pour le MJ
        text: |
          <p>Les réglages du système choisissent les règles en usage, 1d20 ou 2d10, comment les degrés changent une valeur, et si de nouveaux essais sont proposés.</p>
          <p>Glissez compétences, maîtrises et sorts des compendiums sur une fiche. Pour créer un PNJ, collez un profil dans l’importateur de la barre latérale des acteurs. Le tableau du groupe montre qui excelle en quoi.</p>
          <p>Les joueurs ne voient que les valeurs des acteurs qu’ils peuvent observer, sauf si vous activez Montrer les valeurs des PNJ. Les cartes utilisent le nom et l’image du pion : un déguisement tient donc.</p>
          <p>Supprimer des messages du chat ne change jamais un personnage. Pour reprendre un coût, une attribution ou une amélioration, utilisez la page Historique de sa fiche. Un coût peut s’annuler jusqu’à ce que son moment passe.</p>
          <p>Modifiez une de ces pages pour voir comment ses liens de jet sont écrits. Ils fonctionnent dans les journaux, les objets et le chat, et sans leurs crochets comme commandes de chat. Celui-ci lance là où vous seul pouvez voir : [[/skill Perception hard blind]]</p>
  How to play with proficiencies:
    name: Comment jouer avec les maîtrises
    pages:
      Proficiencies:
        name: Maîtrises
        text: |
          <p>Lancez 1d20, ou 2d10 si votre table préfère, et ajoutez votre niveau et votre bonus d’attribut. Un total de 10 réussit ; les maîtrises difficiles demandent 15. Essayez [[/skill Climbing]], ou une pire falaise : [[/skill Climbing target=15]].</p>
          <p>Faites plutôt Maj+clic ou un clic droit pour fixer d’abord la difficulté, et voir vos chances exactes.</p>
          <p>Un attribut au-dessus de 10 ajoute 1 par point à une maîtrise sociale, par deux points à une technique, et par trois à une mystique. Escalade V avec Agilité 16 ajoute 8, et compte comme Escalade VIII quand une tâche l’exige : [[/skill Climbing requires=VIII]]</p>
          <p>Seules les attaques ont des critiques ; une défense n’en a pas. Si vous ne pouvez pas échouer, inutile de lancer. Si vous échouez, vous en subissez les suites et pouvez retenter depuis la carte, avec −2 de plus à chaque fois.</p>
          <p>Cliquez sur un attribut de votre fiche pour un <strong>test d’attribut</strong>, ou sur son bouclier pour un <strong>jet de sauvegarde</strong>, qui a des critiques : [[/save Agility target=12]]</p>
      Fighting with proficiencies:
        name: Le combat avec les maîtrises
        text: |
          <p>Ciblez un ennemi, ouvrez la page <strong>Combat</strong> de votre fiche et cliquez sur une arme. Le défenseur clique sur <strong>Parer</strong>, <strong>Esquiver</strong> ou <strong>Aucune défense</strong>. Vous touchez si votre total atteint le sien, ou 10 sans défense, et une marge plus large ajoute des dégâts. À 0 Santé, un combattant est terrassé.</p>
      Contests and requests:
        name: Oppositions et demandes
        text: |
          <p>Ciblez un pion et essayez [[/contest Sneaking vs Listening]]. Chaque camp répond sur la carte, qui dit ensuite qui a gagné et pourquoi. Vous ne voyez la valeur d’un autre que si le MJ le permet. Le total le plus haut l’emporte.</p>
          <p>Quand le MJ <strong>demande</strong> un jet au groupe, cliquez sur Lancer dans votre ligne de la carte.</p>
          <p>Une <strong>tâche prolongée</strong>, comme une poursuite, a une carte qui tient le compte. Cliquez sur une aptitude de votre ligne à chaque manche.</p>
      Building and growing:
        name: Créer et progresser
        text: |
          <p>Les maîtrises s’achètent avec des <strong>points</strong>, à la création et quand le MJ en attribue. Chaque niveau coûte son propre chiffre.</p>

adventure:
  The Silent Bell:
    name: La Cloche Muette
    pages:
      Before you play:
        name: Avant de jouer
        text: |
          <p><em>Une soirée, pour trois ou quatre nouveaux personnages. Si vous comptez y jouer, arrêtez de lire ici.</em></p>
          <p>Chaque soir depuis deux cents ans, la cloche de la Tour de Harrow guide les voyageurs à travers le brouillard jusqu’à Froidgué. Voilà deux nuits qu’elle se tait, et les chariots de sel ne sont pas arrivés.</p>
          <h3>Ce qui se passe</h3>
          <p>La <strong>capitaine Merrow</strong> et quatre bandits ont pris la tour. Ils ont ôté le battant d’argent de la cloche, pendu une fausse lanterne au-dessus de la carrière, et fait verser les chariots. Les survivants sont à la cave, et un esclavagiste vient les chercher à l’aube.</p>
          <p>Merrow croit que la cloche sonne pour les voyageurs. Il n’en est rien. La dernière garnison de la tour a juré de tenir le col <em>jusqu’à ce que la cloche nous relève</em>, et elle est morte de faim à son poste. Chaque soir, la cloche la relève à nouveau. <strong>La troisième nuit de silence, ils se lèvent, et c’est cette nuit.</strong></p>
          <p>Un gobelin nommé <strong>Nib</strong> le sait, et la nuit dernière il a repris le battant. Il est monté jusqu’au beffroi, où une araignée s’est installée depuis qu’il y fait calme. Le battant est toujours dans sa toile.</p>
          <h3>Mise en place</h3>
          <ol>
          <li>Donnez un personnage à chaque joueur. @characters[Ash] hait les esclavagistes. @characters[Corin] a des amis parmi les charretiers. @characters[Bryn] a copié jadis l’inscription de la tour, et a perdu la copie. @characters[Dara] a un frère, Wick, qui était sur le dernier chariot.</li>
          <li>Créez une scène avec le plan donné dans <em>La tour</em>, ou décrivez les salles et prenez n’importe quelle scène vide.</li>
          <li>Glissez un nom sur la scène pour y placer cette personne ou créature, et cliquez dessus pour lire comment elle se bat.</li>
          </ol>
          <p>Un lien de jet lance pour les pions sélectionnés ; le porte-voix à côté demande le jet aux joueurs. Un lien de danger frappe les pions sélectionnés. <strong>Un échec n’arrête jamais l’histoire</strong> : il coûte du temps, du bruit ou du sang. À trois personnages, retirez un ennemi de chaque groupe.</p>
      Cold Ford:
        name: Froidgué
        text: |
          <blockquote><p>L’auberge est pleine, et personne ne parle. Le soir tombe. Chacun s’est un peu tourné vers la fenêtre, guettant un son qui ne vient pas. Dans la cour, des enfants sautent à la corde :</p>
          <p><em>Une nuit muette, ils remuent sous la couette.<br>Deux nuits muette, ils relèvent la tête.<br>Trois nuits muette, le tambour s’apprête.<br>Barre ta porte, rien ne les arrête.</em></p></blockquote>
          <p>@cast[Hob Tarry], l’aubergiste, leur crie de se taire. Il offre 3 pièces d’or par tête à qui ramènera les charretiers et la mère Oda, gardienne de la cloche. {{ [[/skill Influence]] || [[/skill Bargaining target=13]] }} fait monter à 5. Il prête une @goods[Lantern], une @goods[Rope] et des @goods[Bandages] ; glissez-les sur une fiche.</p>
          <p>Demandez à chaque joueur pourquoi son personnage y va. Donnez ensuite une rumeur à chacun, et une autre pour {{ [[/skill Locale easy]] || [[/skill Charm]] }} :</p>
          <ul>
          <li>La nuit dernière, il y avait une lumière au col, bien à gauche de la tour.</li>
          <li>Cinq étrangers ont acheté dix paires de menottes au forgeron. Pour des chèvres, ont-ils dit.</li>
          <li>Oda a soixante-dix ans, et la cloche pèse une demi-tonne. Quelqu’un doit l’aider.</li>
          <li>Les vieux soldats sont enterrés sous la tour, bottes aux pieds. Nul ne se rappelle pourquoi.</li>
          <li>L’égout derrière la tour est assez large pour un enfant. Celui qui parle fut cet enfant.</li>
          </ul>
          <p>{{ [[/skill Insight]] || [[/skill Awareness target=12]] }} révèle que la charrette de Hob est déjà chargée. Si l’on insiste, il dit que sa grand-mère n’appelait jamais cela une comptine. Elle disait <em>les consignes</em>.</p>
      The false lamp:
        name: La fausse lanterne
        text: |
          <blockquote><p>À une heure de montée, le brouillard se ferme comme une porte. Devant, sur la gauche, pend une bonne lumière jaune. Les ornières des chariots tournent vers elle.</p></blockquote>
          <p>La lanterne pend à une perche, au-delà du bord d’une carrière. Celui qui mène lance {{ [[/skill Perception]] || [[/skill Listening target=12]] }} pour remarquer que ses pas se sont mis à résonner. S’il échoue, le bord cède : {{ [[/skill Evade easy]] || [[/save Agility target=10]] }}, ou [[/hazard Fall 2 m]]{une chute de 2 m} sur les déblais. Un chemin charretier descend sans danger.</p>
          <blockquote><p>Deux chariots gisent sur le flanc dans une congère de sel. Deux loups creusent sous l’un d’eux, et quelque chose, dessous, jure.</p></blockquote>
          <p>@characters[Wolf]{Les deux loups} ont faim, et peu de courage. La nourriture les éloigne, de même que le feu avec {{ [[/skill Willpower]] || [[/skill Intimidation target=12]] }}. Sinon ils attaquent, et chacun fuit une fois gravement blessé. C’est le combat pour apprendre : ajoutez tout le monde à un combat, ciblez un loup, et cliquez sur une arme de la page Combat.</p>
          <p>{{ [[/skill Track easy]] ou [[/skill Perception]] || [[/skill Searching]] }} lit le sol : cinq paires de bottes sont descendues, et ont emmené trois personnes vers le haut. Personne n’est mort ici.</p>
          <h3>Nib</h3>
          <p>Sous le chariot se trouve @cast[Nib], un bras enflé et de la toile dans les oreilles. Il sonne la cloche pour Oda depuis neuf ans, contre de la soupe, et s’attend à être accusé de tout. Il lâche que <strong>la cloche doit sonner avant minuit</strong>, et avec son propre battant d’argent.</p>
          <p>Pour un peu de bonté, ou pour {{ [[/skill First Aid]] || [[/skill Bandaging]] }} sur son bras, il dit le reste : combien il y a de bandits, où est l’égout, et que le battant est « tout en haut, bien à l’abri, personne n’y touchera ». Il omet l’araignée, sauf si on lui demande ce qui l’a mordu. Il suivra le groupe, loin derrière.</p>
      The tower:
        name: La tour
        text: |
          <p><img src="systems/knack/assets/maps/harrow-tower.svg" alt="Un plan de la Tour de Harrow, avec la cour et la salle, la cave et la crypte en dessous, et le beffroi au-dessus."></p>
          <p>Le plan est <code>systems/knack/assets/maps/harrow-tower.svg</code>. À 100 pixels par case, chaque case fait un mètre. Les étages du dessus et du dessous sont sur sa droite.</p>
          <p>Laissez les joueurs choisir leur entrée. En chemin, donnez trois présages, un à la fois : <em>le givre grimpe les marches de la cave ; toutes les flammes penchent vers la crypte ; un tambour, tout en bas, essaie un seul coup.</em> Minuit vient après le troisième. Faites-le sonner quand ils libèrent les prisonniers, atteignent le beffroi ou piétinent.</p>
          <h3>1. La cour</h3>
          <p>@people[Bandit (Competent)]{Un bandit} surveille la porte, près de deux @creatures[Horse]{chevaux} volés.</p>
          <ul>
          <li><strong>Se faufiler.</strong> Sélectionnez qui essaie, ciblez le bandit, et cliquez sur {{ [[/contest Stealth easy vs Perception]] || [[/contest Sneaking modifier=2 vs Listening]] }}. Le premier à franchir la porte sans y être invité rencontre [[/hazard Snare Net]]{un filet garni de casseroles}, à moins de lever les yeux.</li>
          <li><strong>Frapper.</strong> Il attend les gens de l’esclavagiste. {{ [[/skill Deceit]] || [[/skill Bluffing target=11]] }} fait inviter tout le monde à souper.</li>
          <li><strong>Escalader</strong> la tour par l’extérieur jusqu’au beffroi : {{ [[/skill Athletics hard]] || [[/skill Climbing target=15]] }}, ou [[/hazard Fall 4 m]]{une chute de 4 m}. Le premier en haut peut descendre une corde.</li>
          <li><strong>Ramper</strong> dans l’égout derrière la tour jusqu’à la cave, en laissant les boucliers dehors.</li>
          </ul>
          <h3>2. La salle</h3>
          <blockquote><p>Un feu, une marmite de ragoût, et trois hommes qui feignent de ne pas avoir froid. Une femme en manteau d’officier mort a vidé tous leurs sacs sur la table, et demande doucement lequel d’entre eux a son argent.</p></blockquote>
          <p>@cast[Captain Merrow]{La capitaine Merrow} pense qu’un de ses @people[Bandit (Competent)]{trois hommes} a volé le battant, et un mot à la bonne oreille déclenche une rixe. Elle a la clé de la cage de la cave. Elle veut être payée et partir, prendrait 20 pièces d’or pour les prisonniers, et ne croit pas aux fantômes. Ses hommes commencent à y croire.</p>
          <p>Sur la cheminée est la fiole qui fait taire les prisonniers. {{ [[/skill Conceal]] || [[/skill Sneaking target=13]] }} la verse dans le ragoût : sélectionnez ceux qui mangent, et cliquez sur [[/hazard Poppy Draught]]. Les quatre à la fois font un rude combat, mais les hommes se rendent quand deux d’entre eux sont à terre, ou elle. Quiconque est poussé dans l’âtre rencontre [[/hazard Campfire]]{le feu}.</p>
          <h3>3. La cave</h3>
          <p>Dans la cage se trouvent @cast[Mother Oda]{la mère Oda}, @cast[Ysolde Penn], à qui appartient le sel, un vieux charretier nommé @cast[Garrick], et @cast[Wick], quatorze ans. La serrure cède à la clé, à {{ [[/skill Lockpicking]] || [[/skill Tinkering target=13]] }} ou, bruyamment, à {{ [[/skill Brawn hard]] || [[/skill Strength target=14]] }}. Oda leur dit toute la vérité en quatre phrases, soigne les blessés, et demande l’heure.</p>
          <h3>4. La crypte</h3>
          <p>La porte est barrée de ce côté. Au-dessus court une ligne d’écriture ancienne, que {{ [[/skill Literacy (Old Script) easy]] || [[/skill Intellect target=10]] }} ou Oda peut lire : <em>NOUS TENONS LE COL JUSQU’À CE QUE LA CLOCHE NOUS RELÈVE.</em> À l’intérieur, douze soldats gisent dans leurs niches, et tous les douze ont relevé la tête. Leur coffre de solde contient 15 pièces d’or. Qui en prend risque [[/hazard Grave Rot]], et c’est lui que les morts viennent chercher en premier.</p>
          <h3>5. Le beffroi</h3>
          <blockquote><p>Quarante marches plus haut, la cloche pend dans un brouillard gris qui n’en est pas un. Une chose longue comme votre avant-bras brille au plus épais, au-dessus du vide.</p></blockquote>
          <p>@creatures[Giant Spider]{L’araignée} est dans la cloche. {{ [[/skill Perception hard]] || [[/skill Awareness target=14]] }} repère une patte ; sinon elle tombe sur qui touche la toile. Une flamme la tient à distance, mais brûle la toile en un round, et le battant tombe par le trou de la corde jusque dans la salle.</p>
      Midnight:
        name: Minuit
        text: |
          <blockquote><p>Le tambour trouve sa cadence. Sous vos pieds, douze paires de bottes frappent ensemble la pierre, et une voix sans souffle fait l’appel. Tout le monde répond.</p></blockquote>
          <p>La barre de la crypte tient trois rounds, et un de plus chaque fois que quelqu’un pèse dessus avec {{ [[/skill Brawn]] || [[/skill Strength target=12]] }}. Puis deux @creatures[Skeleton]{squelettes} passent, et un autre tous les deux rounds. Ils prennent tout vivant pour l’ennemi : d’abord à la cave, puis dans la salle, puis dans l’escalier, où un seul défenseur peut les contenir un par un.</p>
          <p><strong>Les personnages ne peuvent pas vaincre les douze. Dites-le.</strong> Il leur suffit de tenir jusqu’à ce que la cloche sonne. À quatre, ils {{ battent de justesse || peuvent battre }} deux squelettes, et quatre squelettes les submergeront. Lances et flèches font peu d’effet : laissez un gourdin en vue.</p>
          <h3>Sonner la cloche</h3>
          <p>Il y faut trois étapes, chacune occupant un personnage pendant un round. Un échec fait perdre le round, et n’importe qui peut retenter.</p>
          <ol>
          <li><strong>Atteindre le battant</strong> par la poutre, avec {{ [[/skill Athletics]] || [[/skill Balancing target=12]] }}. Qui échoue deux fois de suite [[/hazard Fall 3 m]]{tombe de 3 m} sur le palier.</li>
          <li><strong>L’accrocher</strong>, avec {{ [[/skill Mechanisms easy]] ou [[/skill Athletics hard]] || [[/skill Tinkering target=11]] }}. Nib y arrive sans jet, si quelqu’un lui fait passer l’araignée.</li>
          <li><strong>Mettre la cloche en branle</strong>, avec {{ [[/skill Brawn]] || [[/skill Hauling]] }}. Sa corde descend jusqu’à la salle : quelqu’un peut le faire de là.</li>
          </ol>
          <h3>S’ils ont une autre idée</h3>
          <ul>
          <li><strong>Frapper la cloche avec du fer</strong> donne une note aigre, et les morts s’arrêtent un round. Cela marche deux fois.</li>
          <li><strong>Un autre argent</strong>, comme une chaussette pleine des pièces d’Ysolde, vaut le battant, pour cette nuit.</li>
          <li><strong>Donner un ordre aux morts</strong> dans le manteau de l’officier, avec {{ [[/skill Influence hard]] || [[/skill Leadership target=13]] }}, les tient au garde-à-vous un round par réussite.</li>
          <li><strong>Demander l’aide des bandits</strong> se passe de jet dès qu’ils ont vu un squelette. Merrow tient l’escalier aux côtés des personnages, et son prix est un jour d’avance.</li>
          <li><strong>Fuir</strong> fonctionne. Les morts ne poursuivent personne ; ils se mettent en rang, et marchent sur Froidgué.</li>
          </ul>
      Dawn:
        name: L’aube
        text: |
          <blockquote><p>La note vous traverse comme une eau tiède. Dans l’escalier, un soldat s’arrête, l’épée levée. Il la baisse, roule des épaules comme un homme au bout d’une longue nuit, et redescend se coucher.</p></blockquote>
          <p><strong>Si la cloche a sonné,</strong> Hob paie, et ne leur fera plus jamais payer une chambre. Ysolde ajoute 2 pièces d’or par tête, et un @creatures[Horse]{cheval} si l’on déterre son sel. Oda aimerait qu’on sache qui sonne vraiment la cloche, et le village le prendra mieux venant des personnages.</p>
          <p><strong>Sinon,</strong> les morts atteignent Froidgué en deux heures et le tiennent contre tous. Les villageois campent dans les champs, la tour est vide, et la cloche fera encore effet demain au crépuscule.</p>
          <p>Dans les deux cas, ouvrez le tableau du groupe et attribuez {{ trois Jets d’Expérience || cinq points }} à chacun. Cliquez ensuite sur Repos.</p>
          <h3>Fils à suivre</h3>
          <ul>
          <li>Au lever du soleil arrive @cast[Slaver]{l’esclavagiste} avec @people[Raider (Competent)]{deux gardes}, 30 pièces d’or, et la liste des autres endroits où il achète. Il n’a jamais vu Merrow, et ne la connaît qu’à son manteau. À eux trois, ils valent presque un groupe reposé.</li>
          <li>L’appel de minuit comptait treize noms, et treize voix ont répondu. La crypte a douze niches.</li>
          <li>Le battant est frappé de la marque <em>III sur VII</em>.</li>
          </ul>
