# The compendia in Italian, model-translated. Keys are the English of packs/, and stay as they are.

packs:
  Professional Skills: Abilità professionali
  Proficiencies: Competenze
  Combat Styles: Stili di Combattimento
  Passions: Passioni
  Spells: Incantesimi
  Special Effects: Effetti Speciali
  Weapons: Armi
  Armour: Armature
  Goods: Oggetti
  Bodies: Corpi
  Traits: Tratti
  Hazards: Pericoli
  Cultures: Culture
  Careers: Carriere
  Ready Characters: Personaggi pronti
  Creatures: Creature
  People: Persone
  Adventure Cast: Personaggi dell’avventura
  How to Play: Come si gioca
  A First Adventure: Una prima avventura
  Macros: Macro

skills:
  Acrobatics:
    name: Acrobazia
    description: Capriole, equilibrio e giocoleria. Può dimezzare il danno di una caduta, o sostituire Evadere lasciandoti in piedi.
  Acting:
    name: Recitazione
    description: Interpreta qualcun altro in modo convincente, sul palco o fuori.
  Art:
    name: Arte
    description: Commuovi un pubblico con un’arte, come Pittura o Poesia.
  Astrogation:
    name: Astrogazione
    description: Traccia la rotta di un’astronave tra i mondi.
  Bureaucracy:
    name: Burocrazia
    description: Trova l’ufficio giusto, il registro giusto e il modo di aggirare una regola.
  Commerce:
    name: Commercio
    description: Stima le merci e contratta, contro Commercio o Volontà.
  Comms:
    name: Comunicazioni
    description: Capta, nascondi, disturba o decifra una trasmissione.
  Computers:
    name: Computer
    description: Programma, ripara o viola un computer. L’uso quotidiano non richiede tiri.
  Courtesy:
    name: Cortesia
    description: Azzecca titoli, inchini e buone maniere in compagnia formale.
  Craft:
    name: Artigianato
    description: Fabbrica e ripara i prodotti di un mestiere, come Forgiatura o Tessitura.
  Culture:
    name: Cultura
    description: Le Usanze di un popolo che non è il tuo.
  Demolitions:
    name: Demolizioni
    description: Piazza una carica, o disinnescala.
  Disguise:
    name: Travestimento
    description: Cambia l’aspetto di qualcuno. Materiali scadenti o fretta lo rendono più difficile.
  Electronics:
    name: Elettronica
    description: Rattoppa, ricabla o aggira un circuito.
  Engineering:
    name: Ingegneria
    description: Progetta un ponte, un muro o una macchina d’assedio, o trovane il punto debole.
  Forgery:
    name: Falsificazione
    description: Produci carte e sigilli che passino per veri.
  Gambling:
    name: Gioco d’Azzardo
    description: Leggi le probabilità, vinci il piatto e smaschera un baro.
  Healing:
    name: Guarigione
    description: Sistema ossa, ricuci ferite e cura ciò che va oltre il Pronto Soccorso.
  Language:
    name: Linguaggio
    description: Parla una lingua straniera. Oltre 25 dà frasi semplici, oltre 50 scioltezza e oltre 75 eloquenza. Può limitare un’abilità sociale.
  Literacy:
    name: Alfabetizzazione
    description: Leggi e scrivi una lingua.
  Lockpicking:
    name: Scassinare
    description: Apri o chiudi una serratura, un chiavistello o una spranga senza chiave e senza danni.
  Lore:
    name: Conoscenza
    description: Ricorda e applica un campo del sapere, come Erbe o Araldica.
  Magic:
    name: Magia
    description: Lancia gli incantesimi che conosci. Senza, nessuno funziona.
  Mechanisms:
    name: Meccanismi
    description: Costruisci, disarma e ripara trappole e ingranaggi. Le serrature richiedono Scassinare.
  Musicianship:
    name: Musicista
    description: Suona una famiglia di strumenti, come Fiati o Corde.
  Navigation:
    name: Navigazione
    description: Mantieni la rotta in un tipo di ambiente, come Foresta o Mare Aperto.
  Oratory:
    name: Oratoria
    description: Trascina una folla o rianima le truppe. Per un solo ascoltatore, usa Influenza.
  Pilot:
    name: Pilota
    description: Pilota una classe di velivoli, come Alianti o Jet.
  Politics:
    name: Politica
    description: Sappi chi ha il potere, e che cosa serve per smuoverlo.
  Research:
    name: Ricerca
    description: Scova una risposta in una biblioteca, un archivio o una rete.
  Science:
    name: Scienza
    description: Lavora in una disciplina, come Chimica. È la Conoscenza delle epoche più tarde.
  Seamanship:
    name: Marinaio
    description: Governa e mantieni una nave. Le barche richiedono Nautica.
  Seduction:
    name: Seduzione
    description: Conquista col tempo il cuore di qualcuno, contro la sua Volontà.
  Sensors:
    name: Sensori
    description: Usa uno scanner e interpretane le letture.
  Sleight:
    name: Rapidità di Mano
    description: Fai sparire una moneta o sfila una borsa, contro Percezione.
  Streetwise:
    name: Strada
    description: Trova in città un letto, un ricettatore o una diceria, e sappi quali vie evitare.
  Survival:
    name: Sopravvivenza
    description: Trova cibo, fuoco e riparo nelle terre selvagge. Tira una volta per ogni giorno duro.
  Teach:
    name: Insegnare
    description: Trasmetti ciò che sai in modo che resti.
  Track:
    name: Seguire Tracce
    description: Segui una pista. Ritira quando cambia il terreno o il tempo.
  Fly:
    name: Volare

proficiencies:
  Animal Handling:
    name: Gestire Animali
    description: Calma, conduci o addestra una bestia.
    consequence: L’animale si impunta, scappa o morde.
  Bargaining:
    name: Contrattare
    description: Fai salire o scendere un prezzo a parole.
    consequence: Il prezzo si irrigidisce.
  Bluffing:
    name: Bluffare
    description: Vendi una bugia senza battere ciglio.
    consequence: Ti scoprono, e se lo ricordano.
  Charm:
    name: Fascino
    description: Rendi uno sconosciuto lieto di averti incontrato.
    consequence: Si vede che ti sforzi troppo.
  Etiquette:
    name: Galateo
    description: Fai la cosa giusta tra potenti e permalosi.
    consequence: Offendi qualcuno.
  Glare:
    name: Occhiataccia
    description: Zittisci o ferma qualcuno con uno sguardo. Con l’uso si logora.
    consequence: Ti fissano di rimando.
  Interrogation:
    name: Interrogare
    description: Fai le domande a cui una storia non sopravvive.
    consequence: Si chiudono a riccio, o ti dicono ciò che vuoi sentire.
  Intimidation:
    name: Intimidazione
    description: Ottieni ciò che vuoi con minacce, dette o no.
    consequence: Vedono il tuo bluff, o chiamano aiuto.
  Leadership:
    name: Comando
    description: Fai agire insieme gente spaventata.
    consequence: Esitano, e il momento passa.
  Storytelling:
    name: Narrare
    description: Tieni una sala col fiato sospeso con un racconto.
    consequence: La sala torna ai suoi boccali.
  Teaching:
    name: Didattica
    description: "Porta un allievo a capire ciò che sai. È difficile: la soglia è 15."
    consequence: Il tempo della lezione è sprecato.
  Appraising:
    name: Stimare
    description: Di’ quanto vale una cosa, e se è autentica.
    consequence: Sei sicuro di te, e hai torto.
  Balancing:
    name: Equilibrio
    description: Resta in piedi su una trave, un cornicione o il ghiaccio. Un ampio margine aggiunge solo stile.
    consequence: Cadi.
  Bandaging:
    name: Fasciare
    description: Ferma un’emorragia e stecca un arto.
    consequence: La medicazione è rovinata, e il sangue scorre ancora.
  Climbing:
    name: Scalare
    description: Sali su una rupe, un albero o un muro. Una parete di legno liscia richiede Scalare VIII solo per provarci.
    consequence: Ricadi a terra.
  Escaping:
    name: Liberarsi
    description: Sguscia via da corde, ceppi o una fessura stretta.
    consequence: I legacci si stringono.
  Foraging:
    name: Foraggiare
    description: Raccogli cibo e acqua per un giorno.
    consequence: Le ore passano, senza frutto.
  Hauling:
    name: Trasportare
    description: Solleva, trascina o porta senza rischi un carico pesante.
    consequence: Ti cade, forse addosso.
  Jumping:
    name: Saltare
    description: Supera un vuoto o un ostacolo.
    consequence: Atterri corto.
  Listening:
    name: Ascoltare
    description: Cogli un passo, o parole dietro una porta.
    consequence: Non senti nulla, e perdi tempo.
  Running:
    name: Correre
    description: Supera un inseguitore in velocità o in fiato.
    consequence: Ti manca il fiato e perdi terreno.
  Searching:
    name: Perquisire
    description: Trova ciò che è nascosto in una stanza o addosso a qualcuno.
    consequence: Perdi tempo e lasci tutto in disordine.
  Sneaking:
    name: Sgattaiolare
    description: Muoviti senza farti vedere né sentire.
    consequence: Qualcuno guarda dalla tua parte.
  Tinkering:
    name: Armeggiare
    description: Vieni a capo di una serratura, una trappola o un congegno rotto.
    consequence: Si inceppa, o scatta.
  Tumbling:
    name: Capriole
    description: Attutisci una caduta, o tuffati oltre un nemico.
    consequence: Finisci lungo disteso.
  Walking:
    name: Camminare
    description: Tieni un passo costante tutto il giorno, su terreno cattivo.
    consequence: Resti indietro, con i piedi doloranti.
  Aura Reading:
    name: Leggere l’Aura
    description: Vedi l’umore e la salute di una creatura come colori attorno a essa.
    consequence: I colori si confondono, e ti duole la testa.
  Dowsing:
    name: Rabdomanzia
    description: Senti il richiamo dell’acqua o del metallo sottoterra.
    consequence: La bacchetta ti porta fuori strada.
  Hypnosis:
    name: Ipnosi
    description: Porta in trance un soggetto attento.
    consequence: Il soggetto torna in sé, diffidente.
  Levitation:
    name: Levitazione
    description: "Alzati da terra e resta sospeso. È difficile: la soglia è 15."
    consequence: Cadi dall’altezza che avevi raggiunto.
  Meditation:
    name: Meditazione
    description: Placa la mente contro dolore, paura o rumore.
    consequence: I tuoi pensieri non si quietano.
  Telekinesis:
    name: Telecinesi
    description: "Muovi un piccolo oggetto col solo pensiero. È difficile: la soglia è 15."
    consequence: L’oggetto cade o vola via storto.
  Telepathy:
    name: Telepatia
    description: "Invia qualche parola a una mente in vista, o ascoltane i pensieri superficiali. È difficile: la soglia è 15."
    consequence: L’intrusione viene avvertita.
  Warding:
    name: Interdizione
    description: Traccia una linea che gli spiriti esitano a varcare.
    consequence: La linea ha un varco che non vedi.
  Archery:
    name: Tiro con l’Arco
    description: Tira con un arco.
    consequence: La freccia è persa.
  Boxing:
    name: Pugilato
    description: Colpisci e copriti con i pugni.
  Crossbow:
    name: Balestra
    description: Carica, mira e scocca con una balestra.
    consequence: Il quadrello è perso, e devi ricaricare.
  Dodging:
    name: Schivare
    description: Sii altrove quando arriva il colpo.
    consequence: L’attacco colpisce.
  Knife Fighting:
    name: Lotta col Coltello
    description: Taglia e affonda a portata di braccio.
  Polearms:
    name: Armi in Asta
    description: Combatti con lancia, bastone o alabarda.
  Swordplay:
    name: Scherma
    description: Attacca e para con una spada.
  Wrestling:
    name: Lotta
    description: Afferra, proietta e trattieni un avversario. I suoi vantaggi vengono dal livello in sé, non dai bonus.
    consequence: Perdi la presa.

combat-styles:
  Woodland Hunter:
    name: Cacciatore dei Boschi
    description: Tira dal riparo, e finisci il lavoro da vicino.
  Town Militia:
    name: Milizia Cittadina
    description: L’addestramento per tenere una porta o una via, spalla a spalla.
  Horse Raider:
    name: Razziatore a Cavallo
    description: Colpisci e prosegui. In sella, Cavalcare limita il punteggio.
  Sword and Shield:
    name: Spada e Scudo
    description: Il semplice mestiere dell’uomo d’arme.
  Duellist:
    name: Duellante
    description: Tempo e gioco di gambe contro un solo nemico.
  Street Brawler:
    name: Rissaiolo di Strada
    description: Breve, ravvicinato e sleale.
  Boarding Party:
    name: Squadra d’Arrembaggio
    description: Combattere su un ponte affollato che beccheggia.
  Hill Skirmisher:
    name: Schermagliatore delle Colline
    description: Tormenta il nemico, e non aspettare mai la carica.
  Side Arms:
    name: Armi d’Ordinanza
    description: Ciò che un tutore della legge porta ogni giorno.
  Tooth and Claw:
    name: Zanne e Artigli
    description: Le armi proprie di una bestia.
  Lurking Death:
    name: Morte in Agguato
  Death and Destruction:
    name: Morte e Distruzione
  Flame Breath:
    name: Soffio di Fiamme
  Ant Attack:
    name: Attacco di Formica
  Warrior:
    name: Guerriero
  Ursine Fury:
    name: Furia d’Orso
  Rear and Plunge:
    name: Impennata e Pestone
  Minotaur Warrior:
    name: Guerriero Minotauro
  Jaws:
    name: Fauci
  Skeletal Warrior:
    name: Guerriero Scheletro
  Parasitic Alien Horror:
    name: Orrore Parassita Alieno
  Highway Robber:
    name: Brigante di Strada
  Knightly Arms:
    name: Armi Cavalleresche
  Axe and Shield:
    name: Ascia e Scudo

passions:
  Love:
    name: Amore
    description: Per loro faresti molta strada. Una passione per una persona parte da POT + CAR.
  Protect:
    name: Proteggere
    description: Qualcuno è al sicuro solo finché ci sei tu. Una passione per una persona parte da POT + CAR.
  Loyalty:
    name: Lealtà
    description: La loro causa è la tua. Una passione per un gruppo parte da POT + INT.
  Hate:
    name: Odio
    description: Non riesci a lasciarli in pace. Una passione per un gruppo parte da POT + INT.
  Fear:
    name: Paura
    description: Basta un ululato. Una passione per una specie parte da POT × 2.
  Cherish:
    name: Attaccamento
    description: Ogni strada riporta lì. Una passione per un luogo parte da POT + INT.
  Desire:
    name: Desiderio
    description: Non ce n’è mai abbastanza. Una passione per un oggetto o una sostanza parte da POT × 2.
  Uphold:
    name: Onorare
    description: La tua parola vale, costi quel che costi. Una passione per un tratto parte da POT + CAR.
  Despise:
    name: Disprezzo
    description: Non lo perdoni a nessuno. Una passione per un tratto parte da POT + CAR.

spells:
  Alarm:
    name: Allarme
    description: Proteggi un luogo o un oggetto. Sai subito, per quanto lontano, quando una creatura entra nell’uno o tocca l’altro.
  Avert:
    name: Scongiuro
    description: Poni fine a un altro incantesimo. Puoi lanciarlo come reazione, per fermarne uno diretto a te.
  Befuddle:
    name: Confondere
    description: Il bersaglio perde il filo di ciò che faceva, e può solo difendersi. Qualsiasi attacco o minaccia spezza l’incantesimo.
  Bladesharp:
    name: Affilalama
    description: Un’arma da taglio o da punta infligge un gradino di dado in più, e dopo resta ben affilata.
  Bludgeon:
    name: Mazza
    description: Un’arma o un attrezzo contundente infligge un gradino di dado in più.
  Breath:
    name: Respiro
    description: Il bersaglio non ha bisogno d’aria per tanti minuti quanto metà del tuo POT, o finché non parla.
  Calm:
    name: Calma
    description: Paura, rabbia o ardore abbandonano il bersaglio, che resta lucido e può ancora combattere.
  Chill:
    name: Freddo
    description: Qualcosa che ti sta in mano diventa freddo come acqua ghiacciata, senza danni.
  Darkness:
    name: Oscurità
    description: La luce comune, anche quella del sole, si riduce a un barlume su tanti metri quadrati quanto il tuo POT.
  Disruption:
    name: Disgregazione
    description: Infliggi 1d3 danni a un oggetto, o a una parte a caso di una creatura. L’armatura non serve.
  Extinguish:
    name: Estinguere
    description: Spegni una fiamma comune non più grande di un fuoco da cucina.
  Find:
    name: Trova
    description: "Percepisci un tipo di cosa nelle vicinanze, se non la nascondono metallo o un metro di terra. Ogni tipo è un incantesimo a sé, indicato nella specialità: Frecce, Difetto, Bestiame, Bottino, Oggetto o Malattia, per esempio. Se cerca una creatura, fai che vi si resista con Volontà."
  Firearrow:
    name: Freccia Infuocata
    description: I proiettili del bersaglio prendono fuoco in volo, per 1d3 danni in più. Possono incendiare ciò che colpiscono, e quelli di legno si consumano.
  Fireblade:
    name: Lama Infuocata
    description: Le fiamme avvolgono un’arma o un attrezzo, che fa luce e infligge 1d3 danni in più. Un manico di legno si consuma.
  Glue:
    name: Colla
    description: Due oggetti restano uniti, con una Prestanza pari a cinque volte il tuo POT contro chi li tira.
  Heal:
    name: Cura
    description: Guarisci del tutto un piccolo malanno o una ferita lieve. Una ferita peggiore smette di sanguinare e non ucciderà, ma non si rimargina.
  Ignite:
    name: Accendere
    description: Dai fuoco a un palmo di combustibile inerte, anche con vento o umidità.
  Ironhide:
    name: Pelle di Ferro
    description: La pelle del bersaglio si indurisce, per 1 punto di armatura in più su ogni locazione.
  Knock:
    name: Bussare
    description: Apri una serratura o una spranga, se non la trattiene la magia.
  Light:
    name: Luce
    description: Un oggetto brilla come una lanterna. Lanciato contro Oscurità, entrambi gli incantesimi finiscono.
  Lock:
    name: Serratura
    description: Una serratura o una spranga si apre solo per te, ma la porta si può ancora sfondare. Il Punto Magia resta speso finché dura.
  Phantasm:
    name: Fantasma
    description: Dai a nebbia, fumo o foglie la forma che vuoi. Può spaventare, ma non ferire.
  Sleep:
    name: Sonno
    description: Dopo 1d3 round, una creatura con TAG non superiore al tuo POT dorme per tante ore quanto metà del tuo POT. Non funziona mai in combattimento.
  Vigor:
    name: Vigore
    description: Il bersaglio ignora la fatica del lavoro duro. Torna tutta quando l’incantesimo finisce.
  Witchsight:
    name: Vista Stregata
    description: Vedi la magia attiva, gli esseri invisibili e ciò che sta dietro un’illusione o una forma presa in prestito. Resiste solo chi si nasconde da te.

special-effects:
  Accidental Injury:
    name: Ferita Accidentale
    description: Il colpo dell’attaccante finisce sul suo stesso corpo, con i danni consueti.
  Arise:
    name: Rialzarsi
    description: Rimettiti subito in piedi.
  Bash:
    name: Sbalzo
    description: "Respingi un nemico fino al doppio della tua TAG: un metro ogni 2 danni tirati con uno scudo, o ogni 3 con un’arma contundente."
  Bleed:
    name: Sanguinamento
    description: Un nemico ferito deve battere il tuo tiro con Resistenza, o perdere un livello di fatica a ogni round finché Pronto Soccorso non ferma il sangue.
  Blind Opponent:
    name: Accecare Avversario
    description: Il nemico deve battere il tuo tiro con Evadere, o combattere a Difficile per 1d3 turni.
  Bypass Armor:
    name: Bypassare Armatura
    description: Ignora la più spessa tra l’armatura indossata e quella naturale. Sceglilo due volte per ignorarle entrambe.
  Choose Location:
    name: Scegliere Locazione
    description: Colpisci la parte del corpo che vuoi, se la raggiungi.
  Circumvent Cover:
    name: Aggirare Copertura
    description: Il tuo colpo si fa strada oltre la copertura del bersaglio.
  Circumvent Parry:
    name: Aggirare Parata
    description: Il tuo colpo arriva come se non fosse stato parato.
  Damage Weapon:
    name: Danneggiare Arma
    description: Infliggi i danni all’arma del nemico anziché a lui. Ti libera se sei imbrigliato.
  Disarm Opponent:
    name: Disarmare Avversario
    description: Il nemico deve battere il tuo tiro con il suo Stile di Combattimento, o perdere l’arma. Ti libera se sei imbrigliato.
  Drop Foe:
    name: Atterrare Nemico
    description: Un nemico ferito deve battere il tuo tiro con Resistenza, o crollare per lo shock.
  Duck Back:
    name: Ripararsi
    description: Torna subito dietro la copertura che hai accanto.
  Enhance Parry:
    name: Migliorare Parata
    description: Ferma tutto il colpo, per quanto piccola sia la tua arma.
  Entangle:
    name: Imbrigliare
    description: Avvolgi la parte colpita. Il nemico può spendere un turno per liberarsi con Prestanza.
  Force Failure:
    name: Forzare Fallimento
    description: Il nemico fallisce, senza tiro, nel resistere a un altro effetto a tua scelta.
  Grip:
    name: Afferrare
    description: Agguanta con una mano libera. Il nemico non può andarsene finché non ti batte in Prestanza o Disarmato.
  Impale:
    name: Impalare
    description: Tira due volte i danni e tieni il migliore. Un’arma lasciata nella ferita rende più difficili i tiri della vittima.
  Marksman:
    name: Tiratore Scelto
    description: Sposta il colpo su una parte vicina del corpo.
  Maximize Damage:
    name: Massimizzare Danno
    description: Uno dei dadi di danno dell’arma mostra la faccia più alta, per ogni volta che lo scegli.
  Overpenetration:
    name: Sovrapenetrazione
    description: Il colpo passa oltre, e raggiunge qualcuno dietro con metà dei danni.
  Pin Down:
    name: Bloccare
    description: Ferito o no, il nemico deve battere il tuo tiro con Volontà, o rannicchiarsi e non rispondere al fuoco il prossimo turno.
  Prepare Counter:
    name: Preparare Contromossa
    description: Nomina in segreto un Effetto Speciale. Se questo nemico lo tenta su di te, avviene invece uno dei tuoi, a cui non si può resistere.
  Rapid Reload:
    name: Ricarica Rapida
    description: La tua prossima ricarica è più rapida di un passo, per ogni volta che lo scegli.
  Scar Foe:
    name: Sfigurare Nemico
    description: Lascia un segno che il nemico porterà per tutta la vita.
  Select Target:
    name: Selezionare Bersaglio
    description: Devia l’attacco su un terzo a portata o sulla traiettoria, che non può evitarlo.
  Slip Free:
    name: Sganciarsi
    description: Sfuggi a una presa, un blocco o un laccio.
  Stun Location:
    name: Stordire Locazione
    description: Un nemico ferito deve battere il tuo tiro con Resistenza, o perdere l’uso di quella parte per un turno ogni punto di danno.
  Sunder:
    name: Spezzare
    description: I danni che superano l’armatura logorano prima quella, e solo poi chi la indossa.
  Trip Opponent:
    name: Far Inciampare
    description: Il nemico deve battere il tuo tiro con Prestanza, Evadere o Acrobazia, o cadere.
  Weapon Malfunction:
    name: Malfunzionamento Arma
    description: L’arma da fuoco è inservibile finché non viene smontata e pulita.
  Withdraw:
    name: Ritirarsi
    description: Esci dalla portata di questo nemico, e dallo scontro con lui.

weapons:
  Axe:
    name: Ascia
    description: Un’ascia a una mano, capace di fare a pezzi un’armatura.
  Broadsword:
    name: Spada Larga
    description: Una spada dritta a doppio taglio, per una mano.
  Chain:
    name: Catena
    description: Un tratto di anelli, per sferzare o avvolgere un arto.
  Club:
    name: Randello
    description: Un robusto pezzo di legno.
  Dagger:
    name: Pugnale
    description: Un coltello da combattimento, che all’occorrenza si può lanciare.
  Longsword:
    name: Spada Lunga
    description: Una lama lunga, con impugnatura per entrambe le mani.
  Mace:
    name: Mazza
    description: Una testa di metallo su un manico corto.
  Net:
    name: Rete
    description: Una maglia zavorrata, da roteare o gettare sul nemico.
  Shortsword:
    name: Spada Corta
    description: Una lama corta per il corpo a corpo.
  1H Spear:
    name: Lancia a una Mano
    description: Una lancia abbastanza leggera da usarla con lo scudo.
  2H Spear:
    name: Lancia a due Mani
    description: Una lancia lunga, che si può piantare contro una carica.
  War Hammer:
    name: Martello da Guerra
    description: Un martello dal manico lungo, per entrambe le mani.
  Whip:
    name: Frusta
    description: Cuoio intrecciato che brucia e avvinghia.
  Buckler:
    name: Brocchiero
    description: Un piccolo scudo, tenuto in pugno.
  Heater Shield:
    name: Scudo Triangolare
    description: Uno scudo dal bordo dritto che termina a punta.
  Kite Shield:
    name: Scudo a Mandorla
    description: Uno scudo lungo che protegge anche la gamba.
  Scutum:
    name: Scutum
    description: Uno scudo alto e curvo che nasconde quasi tutto chi lo porta.
  Viking Shield:
    name: Scudo Vichingo
    description: Uno scudo tondo di assi, con umbone di ferro.
  Riot Shield:
    name: Scudo Antisommossa
    description: Uno scudo trasparente per trattenere una folla.
  Bolas:
    name: Bolas
    description: Pesi legati a corde, che si avvolgono su ciò che colpiscono.
  Bow:
    name: Arco
    description: Un arco da caccia e una faretra di frecce.
  Throwing Dagger:
    name: Pugnale da Lancio
    description: Una serie di coltelli bilanciati per il lancio.
  Javelin:
    name: Giavellotto
    description: Alcune lance leggere da scagliare.
  Sling:
    name: Fionda
    description: Una corda, una tasca e un sacchetto di proiettili.
  Stone:
    name: Sasso
    description: Ce n’è sempre un altro per terra.
  Pistol:
    name: Pistola
    description: Un’arma corta e due caricatori di scorta.
  Rifle:
    name: Fucile
    description: Un’arma lunga che arriva fin dove vedi.
  Shotgun:
    name: Fucile a Pallettoni
    description: Devastante da vicino, e poco utile da lontano.
  Laser Rifle:
    name: Fucile Laser
    description: Il suo raggio non ha Forza, quindi qualsiasi scudo sulla via lo ferma.
  Plasma Rifle:
    name: Fucile al Plasma
    description: Scaglia scariche di gas ardente.
  Gauss Rifle:
    name: Fucile Gauss
    description: Dei magneti spingono i suoi dardi attraverso quasi tutto.
  Ant Bite:
    name: Morso di Formica
    description: Le mandibole taglienti di una formica gigante.
  Ant Sting:
    name: Pungiglione di Formica
    description: L’aculeo posteriore di una formica gigante.
  Bear Bite:
    name: Morso d’Orso
    description: Le fauci di un orso.
  Bear Claw:
    name: Artiglio d’Orso
    description: La zampata di un orso.
  Crocodile Bite:
    name: Morso di Coccodrillo
    description: Le lunghe fauci di un coccodrillo.
  Crocodile Tail:
    name: Coda di Coccodrillo
    description: Può falciare le gambe a più nemici.
  Dragon Bite:
    name: Morso di Drago
    description: Denti lunghi come spade.
  Dragon Claw:
    name: Artiglio di Drago
    description: Le grinfie di un drago.
  Dragon Tail:
    name: Coda di Drago
    description: Può spazzare via un’intera fila.
  Horse Hoof:
    name: Zoccolo di Cavallo
    description: Un calcio, o un pestone dopo l’impennata.
  Minotaur Gore:
    name: Cornata di Minotauro
    description: Le corna di un toro.
  Shark Bite:
    name: Morso di Squalo
    description: File di denti seghettati.
  Alien Bite:
    name: Morso di Alieno
    description: Le fauci guizzanti di uno xenomorfo.
  Alien Claw:
    name: Artiglio di Alieno
    description: Le dita adunche di uno xenomorfo.
  Alien Tail:
    name: Coda di Alieno
    description: Può sferzare più nemici insieme.
  Minotaur Axe:
    name: Ascia di Minotauro
    description: Un’ascia troppo grande per un umano.
  Minotaur Shield:
    name: Scudo di Minotauro
    description: Uno scudo rivestito di bronzo, largo come una ruota di carro.
  Bite:
    name: Morso
    description: Le fauci di un lupo, un segugio o una bestia di taglia simile.
  Venomous Bite:
    name: Morso Velenoso
    description: Le zanne di un serpente o di un ragno gigante. Un morso che ferisce inocula il suo veleno.
  Claw:
    name: Artiglio
    description: Gli artigli di una bestia di taglia media.
  Baton:
    name: Manganello
    description: Un bastone corto, per mantenere l’ordine.
  Cloak:
    name: Mantello
    description: Avvolto sull’avambraccio, o gettato su una lama.
  Cutlass:
    name: Sciabola d’Abbordaggio
    description: La lama corta e pesante di un marinaio.
  Hatchet:
    name: Accetta
    description: Una piccola ascia, che si può lanciare.
  Improvised Weapon:
    name: Arma Improvvisata
    description: Uno sgabello, una bottiglia o una padella.
  Lance:
    name: Lancia da Cavaliere
    description: Una lancia lunga, tenuta in resta in sella.
  Rapier:
    name: Stocco
    description: Una spada sottile per l’affondo.
  Sabre:
    name: Sciabola
    description: La spada ricurva di un cavaliere.
  Short Bow:
    name: Arco Corto
    description: Un arco abbastanza piccolo da tenderlo a cavallo.
  Round Shield:
    name: Scudo Rotondo
  Minotaur Spear:
    name: Lancia di Minotauro
  Peltast Shield:
    name: Scudo da Peltasta

armour:
  Furs:
    name: Pellicce
    description: Pelli spesse, con il pelo.
  Hides:
    name: Pelli
    description: Pelli rigide e conciate.
  Bike Leathers:
    name: Tuta da Motociclista
    description: Fatta per scivolare sull’asfalto.
  Aketon:
    name: Farsetto Imbottito
    description: Una giubba trapuntata, spesso portata sotto la maglia.
  Gambeson:
    name: Gambesone
    description: Molti strati di tessuto cucito.
  Sports Gear:
    name: Tenuta Sportiva
    description: Protezioni e casco, per un gioco duro.
  Linothorax:
    name: Linothorax
    description: Lino, stratificato fino a diventare rigido.
  Ballistic Cloth:
    name: Tessuto Balistico
    description: Una trama robusta che passa per un abito.
  Brigandine:
    name: Brigantina
    description: Piccole piastre rivettate nel tessuto.
  Flak Jacket:
    name: Giubbotto Antischegge
    description: Una pesante imbottitura contro le schegge.
  Liquid Body Armour:
    name: Armatura Liquida
    description: Resta morbida finché non viene colpita.
  Hoplite Plate:
    name: Corazza Oplitica
    description: Bronzo modellato.
  Riot Gear:
    name: Tenuta Antisommossa
    description: Gusci rigidi sopra l’imbottitura.
  Mail:
    name: Cotta di Maglia
    description: Anelli di ferro intrecciati.
  Type I Bulletproof Vest:
    name: Giubbotto Antiproiettile Tipo I
    description: Il grado più leggero di armatura balistica.
  Adaptive Mesh:
    name: Maglia Adattiva
    description: Una trama che si irrigidisce sotto il colpo.
  Plated Mail:
    name: Maglia e Piastre
    description: Maglia con piastre inserite.
  Type II Bulletproof Vest:
    name: Giubbotto Antiproiettile Tipo II
    description: Armatura balistica contro le armi corte.
  Type III Bulletproof Vest:
    name: Giubbotto Antiproiettile Tipo III
    description: Armatura balistica con inserti rigidi.
  Light Assault Armour:
    name: Armatura d’Assalto Leggera
    description: Il guscio composito di un soldato.
  Type IV Bulletproof Vest:
    name: Giubbotto Antiproiettile Tipo IV
    description: Il grado più pesante di armatura balistica.
  Full Assault Armour:
    name: Armatura d’Assalto Completa
    description: Una tuta sigillata per la prima linea.
  Leather Cap:
    name: Calotta di Cuoio
    description: Cuoio bollito per il cranio.
  Helmet:
    name: Elmo
    description: Un elmo di metallo su una fodera imbottita.
  Breastplate:
    name: Pettorale
    description: Una piastra modellata, fissata con cinghie.
  Mail Shirt:
    name: Giaco di Maglia
    description: Maglia senza maniche, fino ai fianchi.
  Bracers:
    name: Bracciali
    description: Cuoio duro per entrambe le braccia.
  Greaves:
    name: Schinieri
    description: Piastre per entrambe le gambe.

goods:
  Backpack:
    name: Zaino
    description: Una sacca di tela con due spallacci e una patta.
  Barrel:
    name: Barile
    description: Doghe di quercia e cerchi di ferro, per un carro o una stiva.
  Basket:
    name: Cesto
    description: Vimini intrecciato, da portare al braccio.
  Belt Pouch:
    name: Borsello
    description: Cuoio morbido, chiuso da un laccio.
  Chest:
    name: Forziere
    description: Una cassa di legno ferrata, con un fermaglio per il lucchetto.
  Quiver:
    name: Faretra
    description: Un tubo rigido che tiene asciutte le frecce.
  Sack:
    name: Sacco
    description: Tela grezza, legata al collo.
  Saddlebags:
    name: Bisacce
    description: Un paio di borse a cavallo di una cavalcatura.
  Satchel:
    name: Tracolla
    description: Una borsa piatta con una cinghia.
  Scroll Case:
    name: Custodia per Pergamene
    description: Un tubo con tappo, per mappe e lettere.
  Candle:
    name: Candela
    description: Illumina un tavolo per circa quattro ore.
  Firewood:
    name: Legna
    description: Abbastanza legna secca per una notte.
  Lamp Oil:
    name: Olio per Lampade
    description: Una fiasca che alimenta una lanterna per sei ore.
  Lantern:
    name: Lanterna
    description: Una fiamma schermata, che il vento non raggiunge.
  Tinderbox:
    name: Acciarino
    description: Selce, acciaio e stoffa carbonizzata.
  Torch:
    name: Torcia
    description: Un bastone impeciato che brucia per un’ora.
  Ale:
    name: Birra
    description: Una brocca tappata.
  Bread:
    name: Pane
    description: Una pagnotta, buona per tre giorni.
  Cheese:
    name: Formaggio
    description: Uno spicchio duro in crosta cerata.
  Fodder:
    name: Biada
    description: Un giorno di avena per una cavalcatura.
  Rations:
    name: Razioni
    description: Un giorno di gallette, carne e frutta secca.
  Salt:
    name: Sale
    description: Un cartoccio, per la pentola o la salatura.
  Waterskin:
    name: Otre
    description: Contiene acqua per un giorno, ed è pesato pieno.
  Wine:
    name: Vino
    description: Una bottiglia di qualcosa di bevibile.
  Bedroll:
    name: Giaciglio
    description: Una stuoia imbottita che si arrotola stretta.
  Blanket:
    name: Coperta
    description: Lana spessa e ruvida.
  Cooking Pot:
    name: Pentola
    description: Di ferro, con un manico per appenderla.
  Fishing Tackle:
    name: Attrezzi da Pesca
    description: Lenza, ami e qualche galleggiante.
  Saddle and Bridle:
    name: Sella e Briglie
    description: Tutto ciò che porta un animale da sella.
  Snare Wire:
    name: Filo per Lacci
    description: Quanto basta per tre lacci da piccola selvaggina.
  Tent:
    name: Tenda
    description: Tela oliata e pali, con posto per due.
  Walking Staff:
    name: Bastone da Viaggio
    description: Di frassino, ferrato.
  Boots:
    name: Stivali
    description: Cuoio robusto, fatto per strade lunghe.
  Fine Clothes:
    name: Abiti Eleganti
    description: Abbastanza buoni da entrare dalla porta principale.
  Gloves:
    name: Guanti
    description: Di cuoio, spessi sul palmo.
  Plain Clothes:
    name: Abiti Comuni
    description: Ciò che quasi tutti indossano al lavoro.
  Soft Shoes:
    name: Scarpe Morbide
    description: Suole di feltro che attutiscono i tuoi passi mentre sono in uso.
  Winter Coat:
    name: Cappotto Invernale
    description: Foderato di vello, con cappuccio.
  Chalk:
    name: Gesso
    description: Un bastoncino, per segnare un muro o una via.
  Climbing Kit:
    name: Attrezzi da Scalata
    description: Chiodi, imbracatura e mazzuolo, che facilitano una scalata mentre sono in uso.
  Crowbar:
    name: Piede di Porco
    description: Una leva di ferro per coperchi e porte.
  Grappling Hook:
    name: Rampino
    description: Tre punte, e un occhiello per la corda.
  Hammer:
    name: Martello
    description: Per chiodi e picchetti.
  Iron Spike:
    name: Chiodo di Ferro
    description: Blocca una porta o ancora una corda.
  Lockpicks:
    name: Grimaldelli
    description: Ganci e tensori sottili in un rotolo di stoffa.
  Manacles:
    name: Manette
    description: Un paio di ferri, con la loro chiave.
  Padlock:
    name: Lucchetto
    description: Ha due chiavi.
  Rope:
    name: Corda
    description: Dieci metri di canapa.
  Sewing Kit:
    name: Corredo da Cucito
    description: Aghi, filo e toppe.
  Shovel:
    name: Pala
    description: Un manico di legno e una lama di ferro.
  Whetstone:
    name: Cote
    description: Mantiene il filo tagliente.
  Bandages:
    name: Bende
    description: Lino pulito, quanto basta per una ferita.
  Healing Kit:
    name: Borsa del Guaritore
    description: Unguenti, stecche, aghi e un coltellino affilato.
  Soap:
    name: Sapone
    description: Un pezzo di sego e cenere.
  Blank Book:
    name: Libro Bianco
    description: Cento pagine rilegate.
  Dice:
    name: Dadi
    description: Un paio, intagliati nell’osso.
  Flute:
    name: Flauto
    description: Di bosso, con sei fori.
  Ink and Quill:
    name: Penna e Inchiostro
    description: Un piccolo calamaio, e una penna temperata.
  Mirror:
    name: Specchio
    description: Acciaio lucidato, grande come un palmo.
  Parchment:
    name: Pergamena
    description: Un foglio raschiato.
  Spyglass:
    name: Cannocchiale
    description: Un tubo d’ottone che avvicina le cose lontane.
  Whistle:
    name: Fischietto
    description: Si sente da un capo all’altro di una valle.

bodies:
  Humanoid:
    name: Umanoide
    description: Due gambe, due braccia e una testa. Un attore senza un corpo proprio ha questo.
  Quadruped:
    name: Quadrupede
    description: Qualsiasi bestia a quattro zampe.
  Single Location:
    name: Locazione Unica
    description: Una sola massa, come una melma o uno sciame.
  Giant Ant:
    name: Formica Gigante
    description: Sei zampe, e un guscio di chitina.
  Bear:
    name: Orso
    description: Quattro zampe, sotto una folta pelliccia.
  Crocodile:
    name: Coccodrillo
    description: Quattro zampe corte e una coda, tutte squamose.
  Dragon:
    name: Drago
    description: Quattro zampe, due ali e una coda.
  Horse:
    name: Cavallo
    description: Quattro zampe e un lungo collo.
  Minotaur:
    name: Minotauro
    description: La stazza di un gigante, con un cranio cornuto.
  Shark:
    name: Squalo
    description: "Pinne e una coda. L’SRD dà 17 e 18 sia alla pinna sinistra sia alla testa: qui li ha la testa, e le pinne laterali hanno 15 e 16."
  Skeleton:
    name: Scheletro
    description: Un umanoide senza più la carne.
  Xenomorphic Alien:
    name: Alieno Xenomorfo
    description: Un bipede corazzato dalla lunga coda.
  Giant Spider:
    name: Ragno Gigante
    description: Otto zampe sottili attorno a un ventre molle. I valori sono nostri.

traits:
  Acid Blood:
    name: Sangue Acido
    description: Una ferita schizza chi l’ha inflitta in mischia. Il GM applica il pericolo Schizzo d’Acido.
  Adhering:
    name: Aderenza
    description: Cammina su pareti e soffitti a metà del suo Movimento. Decide il GM.
  Aquatic:
    name: Acquatico
    description: Respira acqua, e comincia a soffocare dopo tanti minuti fuori quanto la sua COS, o la metà se è attivo. Decide il GM.
  Blood Sense:
    name: Senso del Sangue
    description: Fiuta il sangue fino a 1d6+6 km. Decide il GM.
  Breathe Flame:
    name: Soffio Infuocato
    description: Soffia un cono di fuoco lungo tanti metri quanto la sua COS, che brucia ogni locazione. Il valore è il danno. Knack aggiunge l’attacco; il GM decide chi è investito, e quanto spesso può soffiare.
  Burrower:
    name: Scavatore
    description: Scava a pieno Movimento. Decide il GM.
  Camouflaged:
    name: Camuffamento
    description: La Percezione per scorgerlo è più difficile di due gradi. Decide il GM.
  Characteristic Drain:
    name: Drenaggio di Caratteristiche
    description: Il suo attacco fiacca per un po’ una caratteristica della vittima. Decide il GM.
  Cold-Blooded:
    name: A Sangue Freddo
    description: Mangia di rado, rallenta sotto i 15 °C e cade in torpore sotto i 5 °C. Il GM valuta il freddo, e attiva l’effetto di questo tratto, per −6 all’iniziativa e un Punto Azione in meno.
  Dark Sight:
    name: Vista Oscura
    description: Vede senza alcuna luce. Knack ignora l’oscurità quando combatte.
  Death Sense:
    name: Senso di Morte
    description: Percepisce la morte e la carne morta entro tanti chilometri quanto metà della sua INT. Decide il GM.
  Disease Immunity:
    name: Immunità alle Malattie
    description: Nessuna malattia lo tocca. Knack non gli chiede tiri contro di esse.
  Diving Strike:
    name: Attacco in Picchiata
    description: Carica dall’aria o nell’acqua, una volta per round. Knack alza di un gradino la dimensione dell’attacco e il Modificatore ai Danni; il GM decide se ha spazio.
  Earth Sense:
    name: Senso della Terra
    description: Sente attraverso il suolo ciò che si muove vicino. Knack ignora oscurità e cecità quando combatte; il GM decide la portata.
  Echolocation:
    name: Ecolocalizzazione
    description: Si orienta con gli echi. Knack ignora oscurità e cecità quando combatte; il GM rende la Furtività contro di lui più difficile di due gradi.
  Engulfing:
    name: Ingurgitare
    description: Morde, e poi inghiotte intera una vittima fino a metà della sua TAG, che soffoca. Decide il GM.
  Flying:
    name: Volo
    description: Non tira per il volo ordinario. Finché ha lo stato In volo, Knack gli permette di evadere con Volare.
  Formidable Natural Weapons:
    name: Armi Naturali Formidabili
    description: Il suo corno, osso o chitina può deviare una lama. Knack gli permette di parare con le armi naturali.
  Frenzy:
    name: Furia
    description: "Se ferito deve superare Volontà, o infuriarsi per tanti round quanto la sua COS: non può difendersi né lanciare incantesimi, e ignora le Ferite Serie. Dopo è Esausto. Knack lo applica in combattimento; il GM decide le altre cause."
  Gaze Attack:
    name: Attacco con lo Sguardo
    description: Il suo sguardo fa danno, come azione o a chiunque lo incroci. Decide il GM.
  Grappler:
    name: Afferratore
    description: Agguanta ciò che colpisce. Knack afferra la vittima del suo colpo.
  Hold Breath:
    name: Trattenere il Respiro
    description: Trattiene il respiro per tanti minuti quanto la sua COS, o la metà se è attivo. Decide il GM.
  Immunity:
    name: Immunità
    description: Alcuni tipi di danno non gli fanno nulla. Il valore li elenca in inglese, con virgole, come «fire, cutting». Knack ferma tutti i danni di quei tipi.
  Intimidate:
    name: Intimidazione
    description: Minaccia, e i nemici che falliscono Volontà arretrano per un round. Knack lo tira come azione; il GM decide di quanto.
  Leaper:
    name: Saltatore
    description: Balza su un nemico e colpisce in una sola mossa. Knack infligge i danni di un’arma naturale quando il balzo vince.
  Life Sense:
    name: Senso della Vita
    description: Percepisce la vita entro tanti metri quanto la sua Volontà, e legge la salute al tatto. Decide il GM.
  Magic Sense:
    name: Senso della Magia
    description: Percepisce la magia entro tanti metri quanto la sua Volontà, e la legge al tatto. Decide il GM.
  Multi-Headed:
    name: Multicefalo
    description: Knack gli dà un Punto Azione per ogni testa sana oltre la prima. Il GM decide come ogni testa resiste agli incantesimi mentali.
  Multi-Limbed:
    name: Arti Multipli
    description: Knack gli dà un Punto Azione per ogni paio di braccia sano oltre il primo. Il GM decide come si possono spendere.
  Night Sight:
    name: Vista Notturna
    description: Gli basta poca luce. Knack conta l’oscurità come più chiara di un gradino quando combatte.
  Poison Immunity:
    name: Immunità ai Veleni
    description: Nessun veleno lo tocca. Knack non gli chiede tiri contro di essi.
  Regeneration:
    name: Rigenerazione
    description: Le sue ferite si chiudono a vista d’occhio. Il valore sono i Punti Ferita che Knack restituisce a ogni locazione in ogni round di combattimento. Sugli arti perduti decide il GM.
  Skeletal:
    name: Scheletrico
    description: È tutto ossa. Knack alza di un gradino i dadi di un’arma contundente contro di lui, e abbassa di uno quelli di un’arma da taglio, e di due quelli di una che impala soltanto.
  Swimmer:
    name: Nuotatore
    description: Non tira per il nuoto ordinario. Finché ha lo stato A nuoto, Knack gli permette di evadere con Nuotare.
  Terrifying:
    name: Terrificante
    description: "Chi lo vede tira Volontà una volta per scontro: con un Successo è scosso per un round, e con un Fallimento fugge. Knack lo tira come azione; il GM muove chi fugge, e decide su un Critico, che resta impassibile, e su un Fumble, che sviene."
  Trample:
    name: Calpestare
    description: Calpesta nemici fino a metà della sua TAG, con Atletica, per il doppio del suo Modificatore ai Danni. Knack aggiunge l’attacco; il GM decide chi finisce sotto.
  Undead:
    name: Non Morto
    description: Non sente dolore. Knack gli risparmia fatica, sanguinamento e le conseguenze di una Ferita Seria. Una Grave alla testa o al petto lo distrugge, e nessun’altra lo incapacita. Il GM decide quale dei due lo tiene insieme.
  Vampiric:
    name: Vampirico
    description: Beve sangue. Knack fa sanguinare la vittima di un morso che ferisce.
  Venomous:
    name: Velenoso
    description: Il suo morso o pungiglione porta un veleno. Knack applica il pericolo che l’arma indica come Veleno.
  Wing Buffet:
    name: Colpo d’Ala
    description: Le sue ali colpiscono chi è entro 3 m con il suo Modificatore ai Danni. Knack aggiunge l’attacco; il GM decide chi è a portata.
  Beast-back Lancer:
    name: Lanciere a Cavallo
    description: Un tratto di Stile di Combattimento. Una carica in sella non è più difficile di ogni altro attacco.
  Blind Fighting:
    name: Combattere alla Cieca
    description: Un tratto di Stile di Combattimento. La poca luce e la cecità passeggera non ostacolano il combattimento.
  Daredevil:
    name: Temerario
    description: Un tratto di Stile di Combattimento. Evita un colpo in mischia e resta in piedi.
  Defensive Minded:
    name: Mentalità Difensiva
    description: Un tratto di Stile di Combattimento. In un round in cui non hai attaccato, la tua arma para come se fosse più grande di una dimensione.
  Formation Fighting:
    name: Combattere in Formazione
    description: Un tratto di Stile di Combattimento. Tre o più in ordine serrato e non aggirati costano un Punto Azione a ogni nemico che li ingaggia. Knack aggiunge l’azione Schierarsi; il GM decide quando la formazione tiene.
  Knockout Blow:
    name: Colpo da KO
    description: Un tratto di Stile di Combattimento. Con la sorpresa, Stordire Locazione dura minuti anziché turni.
  Mounted Combat:
    name: Combattere in Sella
    description: Un tratto di Stile di Combattimento. Cavalcare non limita il tuo stile in sella.
  Ranged Marksman:
    name: Tiratore Preciso
    description: Un tratto di Stile di Combattimento. Sposta la locazione casuale di un colpo su una adiacente.
  Skirmishing:
    name: Schermaglia
    description: Un tratto di Stile di Combattimento. Tira o lancia mentre cammini o corri.
  Throw Weapons:
    name: Lanciare Armi
    description: Un tratto di Stile di Combattimento. Lancia senza penalità qualsiasi arma da mischia dello stile, per metà dei danni.
  Unarmed Prowess:
    name: Maestria a Mani Nude
    description: Un tratto di Stile di Combattimento. Le tue mani nude parano come un’arma Media.

hazards:
  Fall:
    name: Caduta
    description: Fa male da 2 m, e un dado in più a 6 m e ogni altri 5 m. L’armatura non conta.
  Candle Flame:
    name: Fiamma di Candela
    description: Fuoco di Intensità 1, per un round. Incendia in 1d4 round.
  Torch Flame:
    name: Fiamma di Torcia
    description: Fuoco di Intensità 2, per un round. Incendia in 1d3 round.
  Campfire:
    name: Falò
    description: Fuoco di Intensità 3, per un round. Incendia in 1d2 round.
  Conflagration:
    name: Incendio
    description: Fuoco di Intensità 4, come una stanza in fiamme, per un round. Incendia in 1d2 round.
  Lava:
    name: Lava
    description: Fuoco di Intensità 5, per un round. Incendia all’istante.
  Drowning:
    name: Annegamento
    description: Un round sott’acqua, una volta finito il fiato. Un respiro pieno dura circa un minuto, uno normale la metà, e uno preso lottando un quinto.
  Suffocation:
    name: Soffocamento
    description: Un round nel fumo, nell’aria viziata o in una stretta alla gola, una volta finito il fiato.
  Effort:
    name: Sforzo
    description: Una marcia forzata, una notte di guardia o un lungo scontro. Chi fallisce si logora.
  Hard Running:
    name: Corsa Sfiancante
    description: Un lungo inseguimento o una lunga salita. Chi fallisce si logora.
  Heavy Labour:
    name: Lavoro Pesante
    description: Ore passate a scavare, trasportare o remare. Chi fallisce si logora.
  Red Pox:
    name: Vaiolo Rosso
    description: Uno sfogo che passa per contatto, e resta sulle cose per 1d3 giorni. Dopo un giorno arrivano febbre e piaghe, che indeboliscono la vittima giorno dopo giorno.
  Marsh Ague:
    name: Febbre Palustre
    description: Si prende dormendo presso acque ferme. I brividi arrivano ad accessi, e ognuno lascia la vittima più debole.
  Grave Rot:
    name: Putredine Tombale
    description: Si prende dai morti antichi. Divora la carne giorno dopo giorno, e non si ferma finché non è curata.
  Viper Venom:
    name: Veleno di Vipera
    description: Brucia quasi subito, e segue la nausea. Uccide di rado.
  Spider Venom:
    name: Veleno di Ragno
    description: Il morso si gonfia, e da lì si diffondono i crampi. Il ragno può aspettare.
  Poppy Draught:
    name: Pozione di Papavero
    description: Uno sciroppo amaro che un vino forte può coprire. Chi lo beve dorme quasi qualunque cosa accada.
  Widowroot:
    name: Radice della Vedova
    description: Una radice da avvelenatori, grattugiata nel cibo. La nausea cede alla paralisi, e un guaritore ha un’ora.
  Bite or Kick:
    name: Morso o Calcio
    description: Una bestia spaventata si avventa su chi la conduce.
  Dropped Load:
    name: Carico Caduto
    description: Qualcosa di pesante piomba su chi lo portava.
  Sprawl:
    name: Ruzzolone
    description: Uno scivolone o una capriola mal riuscita, che finisce a terra.
  Sprung Device:
    name: Congegno Scattato
    description: Una molla, un ago o una lama scatta sotto dita incaute.
  Spiked Pit:
    name: Fossa con Pali
    description: Una fossa coperta, poco più profonda di un uomo, con pali sul fondo.
  Snare Net:
    name: Rete a Trappola
    description: Una rete zavorrata che cade dall’alto. Rimuovi le condizioni quando la preda è liberata.
  Acid Spray:
    name: Schizzo d’Acido
    description: Sangue acido, per uno degli 1d3 round in cui brucia. Corrode prima l’armatura, quindi riducila di quanto ferma.

cultures:
  Barbarian:
    name: Barbarica
    description: Sei cresciuto in un clan che coltiva, caccia e difende il proprio lembo di terra aspra.
  Civilized:
    name: Civilizzata
    description: Sei cresciuto tra strade, mercati, leggi scritte e moltissimi sconosciuti.
  Nomadic:
    name: Nomade
    description: Sei cresciuto in viaggio, dietro le mandrie o le stagioni. Scegli le due abilità con cui viaggia il tuo popolo.
  Primitive:
    name: Primitiva
    description: Sei cresciuto in una piccola banda di cacciatori e raccoglitori, che conserva il sapere nelle storie.

careers:
  Agent:
    name: Agente
    description: Scopri segreti, o li seppellisci, per qualcuno che negherà di conoscerti.
  Beast Handler:
    name: Addestratore
    description: Allevi, domi e curi animali. Le tue Guarigione, Conoscenza e Insegnare riguardano una specie.
  Bounty Hunter:
    name: Cacciatore di Taglie
    description: Trovi chi è fuggito, e lo riporti indietro dietro compenso.
  Courtesan:
    name: Cortigiana
    description: Vivi della tua compagnia, e i potenti vi parlano liberamente.
  Crafter:
    name: Artigiano
    description: Fai cose a mano e le vendi. Prendi falegnameria, o indica uno o due mestieri tuoi.
  Detective:
    name: Investigatore
    description: Scopri chi è stato, con o senza distintivo.
  Entertainer:
    name: Intrattenitore
    description: Canti, fai capriole o reciti per chi si ferma a guardare.
  Farmer:
    name: Contadino
    description: Ricavi da vivere dalla terra, tua o di un padrone.
  Fisher:
    name: Pescatore
    description: Lavori con reti, lenze o arpioni. Ogni Conoscenza riguarda un tipo di preda.
  Gambler:
    name: Giocatore
    description: Vivi di quanto poco gli altri capiscono le probabilità.
  Herder:
    name: Pastore
    description: Tieni un gregge nutrito, sano e unito. La tua Guarigione riguarda la sua specie.
  Hunter:
    name: Cacciatore
    description: Insegui e tendi trappole per carne e pelli. I tuoi Artigianato e Conoscenza servono alla caccia.
  Journalist:
    name: Giornalista
    description: Scopri che cosa è successo e lo racconti a tutti.
  Magician:
    name: Mago
    description: Conosci un po’ di magia, e la gente viene da te per quella.
  Mechanic:
    name: Meccanico
    description: Tieni in moto i motori ben oltre il giorno in cui avrebbero dovuto fermarsi.
  Merchant:
    name: Mercante
    description: Compri dove costa poco e porti dove costa caro.
  Miner:
    name: Minatore
    description: Scavi per minerale, pietra o acqua, e conosci il suono di una volta malferma.
  Official:
    name: Funzionario
    description: Riscuoti i tributi e tieni i conti per un potente.
  Physician:
    name: Medico
    description: Curi malati e feriti. Il tuo Artigianato è una branca della medicina, come Chirurgia.
  Pilot:
    name: Pilota
    description: Voli per mestiere. Prendi aerei leggeri, o indica un’altra classe di velivoli.
  Politician:
    name: Politico
    description: Commerci in favori e voti.
  Priest:
    name: Sacerdote
    description: Guidi i riti, e parli per i tuoi dèi a chi li onora.
  Sailor:
    name: Marinaio
    description: Servi su una nave, per commercio, guerra o saccheggio. Il tuo Artigianato è di quelli che servono a bordo.
  Scholar:
    name: Studioso
    description: Leggi, copi e discuti. Prendi storia, o indica uno o due campi tuoi.
  Scientist:
    name: Scienziato
    description: Interroghi la natura e ne verifichi le risposte. Prendi fisica, o indica un’altra disciplina.
  Scout:
    name: Esploratore
    description: Precedi gli altri, e torni a dire che cosa c’è.
  Servant:
    name: Servitore
    description: Mandi avanti la casa di un altro, e senti tutto. Il tuo Artigianato è domestico.
  Smuggler:
    name: Contrabbandiere
    description: Fai passare merci sotto il naso di chi le tasserebbe o sequestrerebbe. Prendi Marinaio o Astrogazione, secondo l’ambientazione, ma non entrambe.
  Technician:
    name: Tecnico
    description: Installi, regoli e ripari gli strumenti su cui altri contano.
  Thief:
    name: Ladro
    description: Prendi ciò che non è tuo, dalla finestra o con una bella storia.
  Warrior:
    name: Guerriero
    description: Combatti per una paga, un giuramento o una folla. Uno stile di combattimento è del tuo popolo, e uno della tua unità.

characters:
  Ash:
    name: Ash
    description: Un’esploratrice delle colline, che preferisce scavalcare un muro piuttosto che farsi aprire la porta.
    notes: Gli schiavisti presero sua sorella nove anni fa. Scruta ancora i volti di ogni fila di prigionieri.
  Bryn:
    name: Bryn
    description: Una maestra diventata maga di campagna, che spiega ogni incantesimo, glielo si chieda o no.
    notes: Non le è mai riuscita una bugia, e ha smesso di provarci. Teme i lupi, per ragioni che spiegherà a lungo.
  Corin:
    name: Corin
    description: Una guardia di carovana, lento a sguainare e duro da smuovere, che risparmia per una locanda.
    notes: Non ha mai perso un carro né un carrettiere. Ha già scelto il nome della locanda, e non lo dice a nessuno.
  Dara:
    name: Dara
    description: La figlia di un fabbro di serrature, passata all’altro lato del mestiere, che a parole esce da quasi ogni stanza.
    notes: Tutto ciò che ruba va al fratellino Wick, che la crede una corriera.
  Gate Guard:
    name: Guardia della Porta
    description: Annoiata, infreddolita e più sveglia di quanto credano i viaggiatori.
  Wolf:
    name: Lupo
    description: Magro e paziente. Quando ne vedi uno, gli altri ti hanno già visto.
    notes: I lupi girano attorno, saggiano chi resta indietro, e se ne vanno appena il pasto costa troppo.

creatures:
  Crocodile:
    name: Coccodrillo
    description: Un tronco con gli occhi, finché la riva non è a un guizzo. Questi valori servono anche per un alligatore.
    notes: Aspetta sotto la superficie per sorprendere, morde, e arretra in acque profonde. La coda può falciare più nemici insieme. Di rado insegue a lungo sulla terraferma.
  Dragon:
    name: Drago
    description: Più vecchio del regno, e meglio informato. Preferisce parlare che combattere, perché non ha mai perso in nessuna delle due cose.
    notes: |-
      Prima terrorizza, brucia chi sta in gruppo, e prende il volo appena ferito. Nessun gruppo alle prime armi dovrebbe affrontarlo a spade sguainate.
      La sua fiamma è un cono lungo 35 m e largo 9 m in fondo, che incendia e fonde il metallo comune. Può inghiottire una persona intera.
  Giant Ant:
    name: Formica Gigante
    description: Lunga quanto un uomo è alto, e mai la sola. Non ce l’ha con te; sei d’intralcio, o sei cibo.
    notes: Combatte fino alla morte vicino al nido. Quella che scappa lascia una traccia per le altre.
  Goblin:
    name: Goblin
    description: Nervoso, dall’orecchio fino e sempre a contare. Un goblin sa quanti siete, che cosa portate e dov’è l’uscita sul retro.
    notes: I goblin cominciano con le fionde dal buio, si avvicinano solo se sono di più, e trattano appena lo scontro gira.
  Grizzly Bear:
    name: Orso Grizzly
    description: Vuole la tua cena, o ti vuole lontano dai cuccioli. Sembra lento finché non si è deciso.
    notes: Prima si alza e ruggisce, e lascia andare chi arretra. Una zampata può mutilare, e solo un grande scudo ne ferma buona parte.
  Horse:
    name: Cavallo
    description: Mezza tonnellata di nervi e buona volontà. Ti porterà ovunque l’odore non sia sbagliato.
    notes: Scappa se può e scalcia se non può. Non si avvicina al fuoco, né ai morti.
  Minotaur:
    name: Minotauro
    description: Un mandriano degli alti pascoli, cortese con gli ospiti e terribile con i ladri di bestiame. Decide lui che cosa sei.
    notes: Muggisce, carica con le corna, e poi tiene la posizione dietro lancia e scudo. Prende l’ascia quando non gli importa più di essere colpito.
  Orc:
    name: Orco
    description: Soldato di chi paga, con lunga memoria per chi non l’ha fatto.
    notes: Gli orchi marciano di notte, tengono uniti gli scudi e ripiegano in buon ordine.
  Shark:
    name: Squalo
    description: Una sagoma grigia che fa due giri. Il terzo passaggio non è un giro.
    notes: Accorre al sangue, morde una volta e aspetta che la preda si indebolisca. Ferito, può andare in furia.
  Skeleton:
    name: Scheletro
    description: Un soldato a cui nessuno ha dato il riposo. Conserva l’addestramento, e nient’altro.
    notes: Gli scheletri avanzano in linea e non fuggono mai. Le punte scivolano tra le costole e i randelli li frantumano, quindi lascia che i giocatori lo scoprano.
  Xenomorphic Alien:
    name: Alieno Xenomorfo
    description: Corazzato, senza occhi e paziente. È nei condotti da un po’.
    notes: Prende i ritardatari uno alla volta, dall’alto. Quando è ferito in mischia, bersaglia chi l’ha colpito e clicca [[/hazard Acid Spray]].
  Giant Spider:
    name: Ragno Gigante
    description: Grande come un vitello, e più silenzioso della polvere. La sua dispensa pende dalle travi.
    notes: Piomba su chi tocca la tela, morde, e si arrampica fuori portata mentre il veleno agisce. Il fuoco lo scaccia.
  Viper:
    name: Vipera
    description: Un braccio d’ombra screziata, proprio dove stavi per mettere la mano.
    notes: Colpisce una volta chi le cammina vicino, e sparisce. I suoi denti di rado passano un’armatura.

people:
  Archer:
    name: Arciere
    description: Silenzioso, largo di schiena, e sta già valutando la distanza.
    notes: Tira dal riparo su chi non ha scudo, e cede terreno prima che qualcuno si avvicini.
  Assassin:
    name: Assassino
    description: Hai visto quella faccia tre volte oggi, e non sapresti descriverla.
    notes: Colpisce una volta, di sorpresa, e se ne va per una via preparata. Il pugnale di un Esperto è unto di Veleno di Vipera.
  Bandit:
    name: Bandito
    description: Era bracciante o soldato finché la paga non è finita. Vuole la tua borsa, e preferirebbe non sanguinare per averla.
    notes: Prima minaccia, e fugge o si arrende alla prima brutta ferita, o quando cade il capo.
  Guard:
    name: Guardia
    description: Pagata per stare qui, e ricordare chi è passato.
    notes: Prima di tutto chiama aiuto. Sta spalla a spalla con gli altri, e preferisce arrestare che uccidere.
  Knight:
    name: Cavaliere
    description: Addestrato dai sette anni, e vestito del prezzo di una fattoria.
    notes: Carica con la lancia se c’è un cavallo. Accetta una resa, e si aspetta un riscatto.
  Magician:
    name: Mago
    description: Inchiostro sui polsini, fuliggine nelle sopracciglia, e una risposta più lunga di quanto volevi.
    notes: Resta dietro a qualcuno più grosso, confonde il nemico più pericoloso, e tiene sempre un trucco per la fuga.
  Merchant:
    name: Mercante
    description: Lietissimo di vederti, e ha già stimato i tuoi stivali.
    notes: Offre denaro, poi altro denaro, e combatte solo con le spalle al muro.
  Noble:
    name: Nobile
    description: Non ha mai aperto una porta, e ha combattuto quattro duelli.
    notes: Affronta un nemico alla volta, per disarmare o sfregiare, e ricorda un insulto per tutta la vita.
  Pirate:
    name: Pirata
    description: Scalzo, bruciato dal sole, e gli devono una parte.
    notes: Lancia un’accetta, e scavalca la murata subito dietro. Indossa poco, perché l’armatura affonda.
  Priest:
    name: Sacerdote
    description: Ha battezzato, sposato o sepolto chiunque nel raggio di dieci miglia, e sa che cosa ha fatto ciascuno.
    notes: Parla finché qualcuno ascolta, e poi cura i feriti di entrambe le parti.
  Raider:
    name: Razziatore
    description: Contadino per tre stagioni all’anno. Questa è la quarta.
    notes: Carica, fa a pezzi scudi e armature, ed è di nuovo alla barca prima che arrivino aiuti.
  Villager:
    name: Popolano
    description: In piedi da prima dell’alba, e poco impressionato dalle spade.
    notes: Conosce ogni sentiero e ogni diceria. Da solo corre dai vicini; con i vicini, non corre.

cast:
  Captain Merrow:
    name: Capitana Merrow
  Garrick:
    name: Garrick
  Hob Tarry:
    name: Hob Tarry
  Mother Oda:
    name: Madre Oda
  Nib:
    name: Nib
  Slaver:
    name: Schiavista
  Wick:
    name: Wick
  Ysolde Penn:
    name: Ysolde Penn

locations:
  Right Leg: Gamba Destra
  Left Leg: Gamba Sinistra
  Abdomen: Addome
  Chest: Petto
  Right Arm: Braccio Destro
  Left Arm: Braccio Sinistro
  Head: Testa
  Right Rear Leg: Zampa Posteriore Destra
  Left Rear Leg: Zampa Posteriore Sinistra
  Hindquarters: Quarti Posteriori
  Forequarters: Quarti Anteriori
  Right Front Leg: Zampa Anteriore Destra
  Left Front Leg: Zampa Anteriore Sinistra
  Body: Corpo
  Right Middle Leg: Zampa Mediana Destra
  Left Middle Leg: Zampa Mediana Sinistra
  Thorax: Torace
  Tail: Coda
  Right Wing: Ala Destra
  Left Wing: Ala Sinistra
  Right Hind Leg: Arto Posteriore Destro
  Left Hind Leg: Arto Posteriore Sinistro
  Dorsal Fin: Pinna Dorsale
  Right Fin: Pinna Destra
  Left Fin: Pinna Sinistra
  Right Third Leg: Terza Zampa Destra
  Left Third Leg: Terza Zampa Sinistra
  Right Second Leg: Seconda Zampa Destra
  Left Second Leg: Seconda Zampa Sinistra

specialities:
  Family: Famiglia
  A Ward: Un Protetto
  Clan: Clan
  Slavers: Schiavisti
  Wolves: Lupi
  Homeland: Patria
  Gold: Oro
  Honesty: Onestà
  Cowardice: Codardia
  Herbs: Erbe
  Old Script: Scrittura Antica
  History: Storia
  Caravan: Carovana
  Wick: Wick
  Bullies: Prepotenti
  Town Watch: Guardia Cittadina
  Treasure: Tesoro
  Dragon: Drago
  Herding: Pastorizia
  Spirits: Spiriti
  Rites: Riti
  Farming: Coltivazione
  Competent: Competente
  Proficient: Provetto
  Expert: Esperto
  percentile skills: abilità percentuali
  proficiencies: competenze
  Animal Husbandry: Allevamento
  Woodwork: Falegnameria
  Agriculture: Agricoltura
  Mining: Estrazione
  Minerals: Minerali
  Underground: Sottosuolo
  Light Aircraft: Aerei Leggeri
  Native Tongue: Lingua Nativa
  Physics: Fisica
  Strategy and Tactics: Strategia e Tattica
  Military History: Storia Militare

effects:
  Soft Shoes: Scarpe Morbide
  Climbing Kit: Attrezzi da Scalata
  Chilled: Intirizzito
  Slow to fight: Lento a combattere

phrases:
  The price moves a further tenth your way.: Il prezzo si sposta di un altro decimo a tuo favore.
  They let slip one more thing.: Si lasciano sfuggire un’altra cosa.
  They stay cowed after you have gone.: Restano intimoriti dopo che te ne sei andato.
  You feed one more person.: Sfami una persona in più.
  Double the weight that you move.: Raddoppia il peso che sposti.
  Shoot from the saddle without penalty.: Tira dalla sella senza penalità.
  Your bare hands count as weapons.: Le tue mani nude contano come armi.
  Reload while you walk.: Ricarica mentre cammini.
  Step to a place of your choice nearby.: Fai un passo verso un punto vicino a tua scelta.
  Draw and strike in one move.: Sguaina e colpisci in una sola mossa.
  Strike first against a charge.: Colpisci per primo contro una carica.
  Disarm a foe that you hit by 5 or more.: Disarma un nemico che colpisci di 5 o più.
  Throw a foe that you hold.: Proietta un nemico che trattieni.
  Pin a foe that you have thrown.: Immobilizza un nemico che hai proiettato.
  Turn a hold on you into one of your own.: Trasforma una presa su di te in una tua.
  Your hold lasts into the next round unrolled.: La tua presa dura fino al round successivo senza tirare.
  Shields or bludgeons: Scudi o armi contundenti
  Cutting weapons, or firearms on a critical: Armi da taglio, o da fuoco con un critico
  Melee weapons; ranged ones on a critical, or against a near and still or unwary target: Armi da mischia; a distanza con un critico, o contro un bersaglio vicino e fermo o ignaro
  High-tech firearms: Armi da fuoco ad alta tecnologia
  Firearms: Armi da fuoco
  Entangling weapons: Armi che imbrigliano
  Unarmed: Disarmato
  Impaling weapons: Armi che impalano
  Ranged weapons: Armi a distanza
  Bludgeons: Armi contundenti
  Two-handed weapons: Armi a due mani
  The attacker's firearm: L’arma da fuoco dell’attaccante
  Roll it where the flame must be aimed, as at one foe in a crowd.: Tiralo quando la fiamma va mirata, come su un nemico in una folla.
  Hard flying, and evading in the air, where its Move is 18.: Il volo difficile, ed evadere in aria, dove il suo Movimento è 18.
  It also knows Cleanse, Coordination, Mindspeech and Spiritshield, which the SRD names and does not describe.: Conosce anche Purificare, Coordinazione, Parola Mentale e Scudo Spirituale, che l’SRD nomina senza descrivere.
  What every child of the warren learns.: Ciò che impara ogni piccolo della tana.
  Reach and weight, with the horns in reserve.: Allungo e peso, con le corna di riserva.

words:
  special duration: durata speciale
  instant: istantaneo
  touch: contatto
  cutting: da taglio
  impaling: impalante
  bludgeoning: contundente
  concentration: concentrazione
  ignore-armour: ignora l’armatura
  firearm: arma da fuoco
  aimed: mirata
  high-tech: alta tecnologia
  entangling: imbrigliante
  two-handed: a due mani
  sundering: spezzante
  acrobatics: acrobazia
  sword: spada
  cudgel: clava
  thrown: da lancio
  knife: coltello
  short sword: spada corta
  spear: lancia
  set: piantabile
  polearm: arma in asta
  hammer: martello
  warhammer: martello da guerra
  heater: triangolare
  kite: a mandorla
  longbow: arco lungo
  rock: pietra
  gun: arma da fuoco
  handgun: arma corta
  automatic: automatica
  laser: laser
  mandibles: mandibole
  sting: pungiglione
  jaws: fauci
  tail: coda
  tail sweep: colpo di coda
  hoof: zoccolo
  hooves: zoccoli
  gore: cornata
  horn: corno
  two handed axe: ascia a due mani
  hoplite shield: scudo oplitico
  teeth: denti
  fangs: zanne
  talon: grinfia
  truncheon: sfollagente
  cape: cappa
  hand axe: ascia a mano
  whatever is to hand: ciò che capita a tiro
  saber: sciabola
  shortbow: arco corto
  1d6+6 hours: 1d6+6 ore
  1d6+3 days: 1d6+3 giorni
  1 day: 1 giorno
  1d4+1 days: 1d4+1 giorni
  1d6+4 days: 1d6+4 giorni
  3 days: 3 giorni
  1d3 days: 1d3 giorni
  1d3 rounds: 1d3 round
  1d6+2 hours: 1d6+2 ore
  10 minutes: 10 minuti
  1d4 minutes: 1d4 minuti
  1d4+2 hours: 1d4+2 ore
  2d6 minutes: 2d6 minuti
  1 hour: 1 ora
  body: corpo
  claws: artigli

guide:
  How to play:
    name: Come si gioca
    pages:
      Your first roll:
        name: Il tuo primo tiro
        text: |
          <p>Apri la scheda del tuo personaggio e clicca il nome di un’abilità. Una carta in chat mostra l’esito, il dado e quanto ti serviva. Aprila per vedere da dove viene quel numero.</p>
          <p>Usa invece Maiusc+clic o il clic destro per fissare prima la difficoltà, e vedere le tue probabilità esatte.</p>
          <p>Non hai ancora un personaggio? Il GM può dartene uno dal compendio Personaggi pronti. Poi prova questo collegamento, che tira per la tua pedina o il tuo personaggio: [[/skill Perception]]</p>
      Percentile skills:
        name: Abilità percentuali
        text: |
          <p>Tira d100 e fai il tuo punteggio o meno. Tutti hanno le abilità standard; un’abilità professionale va ottenuta prima di poterla tirare.</p>
          <ul>
          <li>Un decimo del valore o meno è un <strong>Critico</strong>.</li>
          <li>Da 01 a 05 riesce sempre, e 96 o più fallisce sempre.</li>
          <li>99 e 00 sono un <strong>Fumble</strong>. Oltre il 100%, lo è solo 00.</li>
          </ul>
          <p>Il GM può fissare un <strong>grado</strong>, da Molto Facile a Erculeo. Se ne valgono diversi, conta il peggiore. Confronta [[/skill Athletics easy]] con [[/skill Athletics hard]].</p>
          <p>Un’altra abilità può <strong>limitare</strong> la tua, come fa Cavalcare in sella. Una <strong>passione</strong> in gioco aggiunge un quinto del suo punteggio. Dopo un Fallimento il GM può concedere un altro tentativo, più difficile di un grado.</p>
      Contests and requests:
        name: Confronti e richieste
        text: |
          <p>In un tiro <strong>opposto</strong> vince il Livello di Successo migliore, e a pari successo il dado più alto. In un tiro <strong>differenziale</strong>, la parte migliore ottiene un Effetto Speciale per ogni livello di scarto. Se qualcuno supera il 100%, l’eccesso si toglie a tutti.</p>
          <p>Bersaglia una pedina e prova [[/contest Stealth vs Perception]]. Ogni parte risponde sulla carta, che poi dice chi ha vinto e perché. Vedi il punteggio di un altro solo se il GM lo consente.</p>
          <p>Quando il GM <strong>richiede</strong> un tiro al gruppo, clicca Tira nella tua riga della carta. Il grado o la soglia del GM ti vincolano, ma puoi invocare una passione se non ne ha indicata una.</p>
          <p>Un <strong>compito prolungato</strong>, come un inseguimento, ha una carta che tiene il conto. Clicca una capacità nella tua riga a ogni round.</p>
      Luck, fatigue and magic:
        name: Fortuna, fatica e magia
        text: |
          <p>Spendi un <strong>Punto Fortuna</strong> da una carta per ritirare o invertire le cifre, trasformando 75 in 57. Puoi spenderne uno per azione, finché il momento non passa: al prossimo ripristino o assegnazione di Tiri Esperienza, o alla fine del round di combattimento.</p>
          <p>Imposta la tua <strong>fatica</strong> sulla scheda. Impone un grado a ogni tiro percentuale finché non riposi, da Difficile se Affannato a Disperato se Semicosciente.</p>
          <p>Clicca un <strong>incantesimo</strong> per lanciarlo con la tua abilità Magia. Costa 1 Punto Magia, nessuno con un Critico e 1d3 con un Fumble. Un bersaglio che resiste deve battere il tuo tiro.</p>
      Fighting:
        name: Combattere
        text: |
          <p>Bersaglia un nemico, apri la pagina <strong>Scontro</strong> della scheda e clicca un’arma. Usa Maiusc+clic per carica, gittata, oscurità e simili. Oppure prova i pugni: [[/attack Unarmed]]</p>
          <ol>
          <li>Il difensore clicca <strong>Para</strong>, <strong>Evadi</strong> o <strong>Nessuna difesa</strong> sulla carta. Una parata grande quanto l’arma ferma il colpo, e una più piccola di una dimensione ne ferma metà. Evadere ti lascia prono.</li>
          <li>Chi è riuscito di più livelli sceglie un <strong>Effetto Speciale</strong> per ciascuno.</li>
          <li>Locazione, danni, armatura e ferita seguono da soli. A 0 Punti Ferita una locazione ha una Ferita Seria, e a meno il suo massimo una Grave, che può uccidere.</li>
          </ol>
          <p>In combattimento ogni attacco, difesa o incantesimo costa un <strong>Punto Azione</strong>. Quasi tutti ne hanno due per round, e i turni si ripetono finché non sono spesi.</p>
          <p>Sotto <strong>Altro</strong>, sulla carta, puoi spendere un Punto Fortuna, anche dopo la ferita. Il GM può spostare il colpo, cambiarne i danni o annullare tutto.</p>
      Building and growing:
        name: Creare e crescere
        text: |
          <p>Per creare un personaggio, fissa sette caratteristiche, poi scegli una cultura e una carriera. Ciascuna dà 100 punti e fino a tre abilità professionali; seguono 150 punti bonus e fino a tre passioni. La creazione guidata può distribuire i punti per te.</p>
          <p>Il GM assegna <strong>Tiri Esperienza</strong>. Spendine uno su un’abilità: se d100 + INT ne raggiunge il punteggio, ottiene 1d4+1, altrimenti 1. Un’abilità in cui hai fatto fumble ottiene prima 1 gratis. Una nuova abilità professionale o un incantesimo costano tre tiri.</p>
      For the GM:
        name: Per il GM
        text: |
          <p>Le impostazioni del sistema scelgono i regolamenti in uso, 1d20 o 2d10, come i gradi cambiano un punteggio, e se si offrono nuovi tentativi.</p>
          <p>Trascina abilità, competenze e incantesimi dai compendi su una scheda. Per creare un PNG, incolla un blocco di statistiche nell’importatore, nella barra laterale degli attori. Il tabellone del gruppo mostra chi è il migliore in che cosa.</p>
          <p>I giocatori vedono solo i punteggi degli attori che possono osservare, a meno che tu non attivi Mostra i punteggi dei PNG. Le carte usano nome e immagine della pedina, quindi un travestimento regge.</p>
          <p>Eliminare messaggi della chat non cambia mai un personaggio. Per revocare un costo, un’assegnazione o un miglioramento, usa la pagina Registro della sua scheda. Un costo si può annullare finché il suo momento non passa.</p>
          <p>Modifica una di queste pagine per vedere come sono scritti i collegamenti ai tiri. Funzionano in diari, oggetti e chat, e senza parentesi come comandi di chat. Questo tira dove solo tu puoi vedere: [[/skill Perception hard blind]]</p>
  How to play with proficiencies:
    name: Come si gioca con le competenze
    pages:
      Proficiencies:
        name: Competenze
        text: |
          <p>Tira 1d20, o 2d10 se il tuo tavolo preferisce, e somma il livello e il bonus di attributo. Un totale di 10 riesce; le competenze difficili richiedono 15. Prova [[/skill Climbing]], o una rupe peggiore: [[/skill Climbing target=15]].</p>
          <p>Usa invece Maiusc+clic o il clic destro per fissare prima la difficoltà, e vedere le tue probabilità esatte.</p>
          <p>Un attributo sopra 10 aggiunge 1 per ogni punto a una competenza sociale, ogni due a una tecnica e ogni tre a una mistica. Scalare V con Agilità 16 aggiunge 8, e conta come Scalare VIII dove un compito lo richiede: [[/skill Climbing requires=VIII]]</p>
          <p>Solo gli attacchi hanno critici; una difesa no. Se non puoi fallire, non serve tirare. Se fallisci, ne subisci le conseguenze e puoi ritentare dalla carta, con un altro −2 ogni volta.</p>
          <p>Clicca un attributo sulla scheda per una <strong>prova di attributo</strong>, o il suo scudo per un <strong>tiro salvezza</strong>, che ha i critici: [[/save Agility target=12]]</p>
      Fighting with proficiencies:
        name: Combattere con le competenze
        text: |
          <p>Bersaglia un nemico, apri la pagina <strong>Scontro</strong> della scheda e clicca un’arma. Il difensore clicca <strong>Para</strong>, <strong>Schiva</strong> o <strong>Nessuna difesa</strong>. Colpisci se il tuo totale raggiunge il suo, o 10 senza difesa, e un margine più ampio aggiunge danni. A 0 Salute un combattente è a terra.</p>
      Contests and requests:
        name: Confronti e richieste
        text: |
          <p>Bersaglia una pedina e prova [[/contest Sneaking vs Listening]]. Ogni parte risponde sulla carta, che poi dice chi ha vinto e perché. Vedi il punteggio di un altro solo se il GM lo consente. Vince il totale più alto.</p>
          <p>Quando il GM <strong>richiede</strong> un tiro al gruppo, clicca Tira nella tua riga della carta.</p>
          <p>Un <strong>compito prolungato</strong>, come un inseguimento, ha una carta che tiene il conto. Clicca una capacità nella tua riga a ogni round.</p>
      Building and growing:
        name: Creare e crescere
        text: |
          <p>Le competenze si comprano con i <strong>punti</strong>, alla creazione e quando il GM ne assegna altri. Ogni livello costa il proprio numero.</p>

adventure:
  The Silent Bell:
    name: La Campana Muta
    pages:
      Before you play:
        name: Prima di giocare
        text: |
          <p><em>Una serata, per tre o quattro nuovi personaggi. Se intendi giocarla, smetti di leggere qui.</em></p>
          <p>Ogni sera, per duecento anni, la campana della Torre di Harrow ha guidato i viaggiatori giù nella nebbia fino a Guadofreddo. Da due notti tace, e i carri del sale non sono arrivati.</p>
          <h3>Che cosa succede</h3>
          <p>La <strong>capitana Merrow</strong> e quattro banditi hanno preso la torre. Hanno tolto il batacchio d’argento dalla campana, appeso una falsa lanterna sopra la cava e fatto precipitare i carri. I superstiti sono in cantina, e all’alba verrà a prenderli uno schiavista.</p>
          <p>Merrow crede che la campana sia per i viaggiatori. Non è così. L’ultima guarnigione della torre giurò di tenere il passo <em>finché la campana non ci smonti di guardia</em>, e morì di fame ai propri posti. Ogni sera la campana li smonta di nuovo. <strong>La terza notte di silenzio si alzano, ed è stanotte.</strong></p>
          <p>Un goblin di nome <strong>Nib</strong> lo sa, e la notte scorsa si è ripreso il batacchio. È arrivato fino alla cella campanaria, dove si è stabilito un ragno ora che c’è quiete. Il batacchio è ancora nella sua tela.</p>
          <h3>Preparazione</h3>
          <ol>
          <li>Dai un personaggio a ogni giocatore. @characters[Ash] odia gli schiavisti. @characters[Corin] ha amici tra i carrettieri. @characters[Bryn] una volta copiò l’iscrizione della torre, e ha perso la copia. @characters[Dara] ha un fratello, Wick, che viaggiava sull’ultimo carro.</li>
          <li>Crea una scena con la mappa in <em>La torre</em>, oppure descrivi le stanze e usa una qualsiasi scena vuota.</li>
          <li>Trascina un nome sulla scena per collocare quella persona o creatura, e cliccalo per leggere come combatte.</li>
          </ol>
          <p>Un collegamento a un tiro tira per le pedine selezionate; il corno accanto chiede il tiro ai giocatori. Un collegamento a un pericolo colpisce le pedine selezionate. <strong>Un fallimento non ferma mai la storia</strong>: costa tempo, rumore o sangue. Con tre personaggi, togli un nemico da ogni gruppo.</p>
      Cold Ford:
        name: Guadofreddo
        text: |
          <blockquote><p>La locanda è piena, e nessuno parla. È il crepuscolo. Tutti si sono voltati un poco verso la finestra, in attesa di un suono che non arriva. In cortile, dei bambini saltano la corda:</p>
          <p><em>Una notte muta, si girano nel letto.<br>Due notti muta, alzano il petto.<br>Tre notti muta, il tamburo è già stretto.<br>Spranga la porta, sono sotto il tuo tetto.</em></p></blockquote>
          <p>@cast[Hob Tarry], il locandiere, grida loro di smettere. Offre 3 monete d’oro a testa a chi riporterà i carrettieri e madre Oda, custode della campana. {{ [[/skill Influence]] || [[/skill Bargaining target=13]] }} le porta a 5. Presta una @goods[Lantern], una @goods[Rope] e delle @goods[Bandages]; trascinale su una scheda.</p>
          <p>Chiedi a ogni giocatore perché il suo personaggio parte. Poi dai a ciascuno una diceria, e un’altra per {{ [[/skill Locale easy]] || [[/skill Charm]] }}:</p>
          <ul>
          <li>La notte scorsa c’era una luce sul passo, molto a sinistra di dove sta la torre.</li>
          <li>Cinque forestieri hanno comprato dieci paia di manette dal fabbro. Hanno detto che erano per le capre.</li>
          <li>Oda ha settant’anni, e la campana pesa mezza tonnellata. Qualcuno deve aiutarla.</li>
          <li>I vecchi soldati sono sepolti sotto la torre, con gli stivali ai piedi. Nessuno ricorda perché.</li>
          <li>Nello scolo dietro la torre passa un bambino. Chi lo racconta è stato quel bambino.</li>
          </ul>
          <p>{{ [[/skill Insight]] || [[/skill Awareness target=12]] }} rivela che il carretto di Hob è già carico. Se incalzato, dice che sua nonna non la chiamava mai filastrocca. La chiamava <em>le istruzioni</em>.</p>
      The false lamp:
        name: La falsa lanterna
        text: |
          <blockquote><p>Dopo un’ora di salita, la nebbia si chiude come una porta. Davanti, a sinistra, pende una luce gialla e gentile. I solchi dei carri piegano verso di essa.</p></blockquote>
          <p>La lanterna pende da un palo oltre l’orlo di una cava. Chi apre la fila tira {{ [[/skill Perception]] || [[/skill Listening target=12]] }} per accorgersi che i suoi passi hanno cominciato a echeggiare. Se fallisce, l’orlo cede: {{ [[/skill Evade easy]] || [[/save Agility target=10]] }}, oppure [[/hazard Fall 2 m]]{una caduta di 2 m} sul mucchio di detriti. Una carrareccia scende senza rischi.</p>
          <blockquote><p>Due carri giacciono su un fianco in un cumulo di sale. Due lupi scavano sotto uno di essi, e qualcosa là sotto impreca.</p></blockquote>
          <p>@characters[Wolf]{I due lupi} sono affamati, e non coraggiosi. Il cibo li allontana, e così il fuoco con {{ [[/skill Willpower]] || [[/skill Intimidation target=12]] }}. Altrimenti attaccano, e ciascuno fugge appena è ferito gravemente. È lo scontro su cui imparare: aggiungi tutti a un combattimento, bersaglia un lupo e clicca un’arma nella pagina Scontro.</p>
          <p>{{ [[/skill Track easy]] o [[/skill Perception]] || [[/skill Searching]] }} legge il terreno: cinque paia di stivali sono scese, e hanno portato via tre persone verso l’alto. Qui non è morto nessuno.</p>
          <h3>Nib</h3>
          <p>Sotto il carro c’è @cast[Nib], con un braccio gonfio e ragnatele nelle orecchie. Da nove anni suona la campana per Oda, in cambio di zuppa, e si aspetta di prendersi la colpa di tutto. Sbotta che <strong>la campana deve suonare entro mezzanotte</strong>, e con il suo batacchio d’argento.</p>
          <p>In cambio di gentilezza, o di {{ [[/skill First Aid]] || [[/skill Bandaging]] }} sul suo braccio, racconta il resto: quanti sono i banditi, dov’è lo scolo, e che il batacchio è «su in cima, al sicuro, non lo toccherà nessuno». Tace del ragno, a meno che qualcuno non chieda che cosa l’ha morso. Verrà con loro, ben in fondo.</p>
      The tower:
        name: La torre
        text: |
          <p><img src="systems/knack/assets/maps/harrow-tower.svg" alt="Una pianta della Torre di Harrow: il cortile e la sala, sotto la cantina e la cripta, e sopra la cella campanaria."></p>
          <p>La mappa è <code>systems/knack/assets/maps/harrow-tower.svg</code>. A 100 pixel per casella, ogni casella è un metro. I piani di sopra e di sotto sono sul lato destro.</p>
          <p>Lascia che i giocatori scelgano come entrare. Strada facendo, dai tre presagi, uno alla volta: <em>la brina risale i gradini della cantina; ogni fiamma si piega verso la cripta; un tamburo, laggiù, prova un solo colpo.</em> La mezzanotte arriva dopo il terzo. Falla scoccare quando liberano i prigionieri, raggiungono la cella campanaria o si arenano.</p>
          <h3>1. Il cortile</h3>
          <p>@people[Bandit (Competent)]{Un bandito} sorveglia il portone, accanto a due @creatures[Horse]{cavalli} rubati.</p>
          <ul>
          <li><strong>Passare di soppiatto.</strong> Seleziona chi ci prova, bersaglia lui e clicca {{ [[/contest Stealth easy vs Perception]] || [[/contest Sneaking modifier=2 vs Listening]] }}. Il primo che varca il portone senza invito incappa in [[/hazard Snare Net]]{una rete carica di padelle}, a meno che non guardi in alto.</li>
          <li><strong>Bussare.</strong> Aspetta gli uomini dello schiavista. {{ [[/skill Deceit]] || [[/skill Bluffing target=11]] }} fa accomodare tutti a cena.</li>
          <li><strong>Scalare</strong> l’esterno della torre fino alla cella campanaria: {{ [[/skill Athletics hard]] || [[/skill Climbing target=15]] }}, oppure [[/hazard Fall 4 m]]{una caduta di 4 m}. Il primo a salire può calare una corda.</li>
          <li><strong>Strisciare</strong> nello scolo dietro la torre fino alla cantina, lasciando fuori gli scudi.</li>
          </ul>
          <h3>2. La sala</h3>
          <blockquote><p>Un fuoco, una pentola di stufato e tre uomini che fingono di non avere freddo. Una donna con il cappotto di un ufficiale morto ha vuotato tutte le loro sacche sul tavolo, e chiede a bassa voce chi di loro ha il suo argento.</p></blockquote>
          <p>@cast[Captain Merrow]{La capitana Merrow} crede che uno dei suoi @people[Bandit (Competent)]{tre uomini} abbia rubato il batacchio, e una parola all’orecchio giusto scatena una rissa. Ha la chiave della gabbia in cantina. Vuole essere pagata e andarsene, accetterebbe 20 monete d’oro per i prigionieri, e non crede ai fantasmi. I suoi uomini cominciano a crederci.</p>
          <p>Sulla mensola c’è la fiasca che tiene buoni i prigionieri. {{ [[/skill Conceal]] || [[/skill Sneaking target=13]] }} la versa nello stufato: seleziona chi mangia, e clicca [[/hazard Poppy Draught]]. Tutti e quattro insieme sono uno scontro duro, ma gli uomini si arrendono quando due di loro sono a terra, o lo è lei. Chi viene spinto nel focolare incontra [[/hazard Campfire]]{il fuoco}.</p>
          <h3>3. La cantina</h3>
          <p>Nella gabbia ci sono @cast[Mother Oda]{madre Oda}, @cast[Ysolde Penn], padrona del sale, un vecchio carrettiere di nome @cast[Garrick], e @cast[Wick], che ha quattordici anni. La serratura cede alla chiave, a {{ [[/skill Lockpicking]] || [[/skill Tinkering target=13]] }} o, rumorosamente, a {{ [[/skill Brawn hard]] || [[/skill Strength target=14]] }}. Oda dice loro tutta la verità in quattro frasi, cura chi è ferito, e chiede che ore sono.</p>
          <h3>4. La cripta</h3>
          <p>La porta è sprangata da questo lato. Sopra c’è una riga in scrittura antica, che {{ [[/skill Literacy (Old Script) easy]] || [[/skill Intellect target=10]] }} oppure Oda può leggere: <em>TENIAMO IL PASSO FINCHÉ LA CAMPANA NON CI SMONTI DI GUARDIA.</em> Dentro, dodici soldati giacciono nelle loro nicchie, e tutti e dodici hanno alzato la testa. La cassa delle paghe contiene 15 monete d’oro. Chi ne prende rischia [[/hazard Grave Rot]], ed è il primo che i morti vengono a cercare.</p>
          <h3>5. La cella campanaria</h3>
          <blockquote><p>Quaranta gradini più su, la campana pende in una nebbia grigia che non è nebbia. Qualcosa lungo quanto il tuo avambraccio brilla nel fitto, sopra il vuoto.</p></blockquote>
          <p>@creatures[Giant Spider]{Il ragno} è dentro la campana. {{ [[/skill Perception hard]] || [[/skill Awareness target=14]] }} ne scorge una zampa; altrimenti piomba su chi tocca la tela. Una fiamma lo tiene lontano, ma brucia la tela in un round, e il batacchio cade per il foro della corda fino alla sala.</p>
      Midnight:
        name: Mezzanotte
        text: |
          <blockquote><p>Il tamburo trova il ritmo. Sotto i vostri piedi, dodici paia di stivali calano insieme sulla pietra, e una voce senza fiato fa l’appello. Rispondono tutti.</p></blockquote>
          <p>La spranga della cripta regge tre round, e uno in più ogni volta che qualcuno vi si appoggia con {{ [[/skill Brawn]] || [[/skill Strength target=12]] }}. Poi escono due @creatures[Skeleton]{scheletri}, e un altro ogni due round. Scambiano ogni vivente per il nemico: prima in cantina, poi nella sala, poi su per la scala, dove un solo difensore può trattenerli uno alla volta.</p>
          <p><strong>I personaggi non possono battere tutti e dodici. Dillo.</strong> Devono solo resistere finché la campana non suona. Tutti e quattro insieme {{ battono a stento || possono battere }} due scheletri, e quattro scheletri li travolgeranno. Lance e frecce fanno poco, quindi lascia un randello in vista.</p>
          <h3>Suonare la campana</h3>
          <p>Servono tre passi, ciascuno il lavoro di un personaggio per un round. Un fallimento fa perdere il round, e chiunque può ritentare.</p>
          <ol>
          <li><strong>Raggiungere il batacchio</strong> lungo la trave, con {{ [[/skill Athletics]] || [[/skill Balancing target=12]] }}. Chi fallisce due volte di fila [[/hazard Fall 3 m]]{cade per 3 m} sul pianerottolo.</li>
          <li><strong>Appenderlo</strong>, con {{ [[/skill Mechanisms easy]] o [[/skill Athletics hard]] || [[/skill Tinkering target=11]] }}. Nib ci riesce senza tiro, se qualcuno lo fa passare oltre il ragno.</li>
          <li><strong>Far oscillare la campana</strong>, con {{ [[/skill Brawn]] || [[/skill Hauling]] }}. La corda scende fino alla sala, quindi può farlo qualcuno da lì.</li>
          </ol>
          <h3>Se pensano ad altro</h3>
          <ul>
          <li><strong>Colpire la campana col ferro</strong> dà una nota aspra, e i morti si fermano per un round. Funziona due volte.</li>
          <li><strong>Altro argento</strong>, come un calzino pieno di monete di Ysolde, vale quanto il batacchio, per stanotte.</li>
          <li><strong>Dare un ordine ai morti</strong> con il cappotto dell’ufficiale, con {{ [[/skill Influence hard]] || [[/skill Leadership target=13]] }}, li tiene sull’attenti un round per ogni successo.</li>
          <li><strong>Chiedere aiuto ai banditi</strong> non richiede tiri, appena hanno visto uno scheletro. Merrow tiene la scala accanto ai personaggi, e il suo prezzo è un giorno di vantaggio.</li>
          <li><strong>Fuggire</strong> funziona. I morti non inseguono nessuno; si schierano, e marciano su Guadofreddo.</li>
          </ul>
      Dawn:
        name: L’alba
        text: |
          <blockquote><p>La nota vi attraversa come acqua tiepida. Sulla scala, un soldato si ferma con la spada alzata. La abbassa, scioglie le spalle come un uomo alla fine di una lunga notte, e torna giù a letto.</p></blockquote>
          <p><strong>Se la campana ha suonato,</strong> Hob paga, e non farà mai più pagare loro una stanza. Ysolde aggiunge 2 monete d’oro a testa, e un @creatures[Horse]{cavallo} se il suo sale viene recuperato. Oda vorrebbe che si sapesse chi suona davvero la campana, e il villaggio lo accetterà meglio dai personaggi.</p>
          <p><strong>Se non ha suonato,</strong> i morti raggiungono Guadofreddo in due ore e lo tengono contro chiunque. Gli abitanti sono accampati nei campi, la torre è vuota, e la campana funzionerà ancora domani al crepuscolo.</p>
          <p>In ogni caso, apri il tabellone del gruppo e assegna {{ tre Tiri Esperienza || cinque punti }} a testa. Poi clicca Riposo.</p>
          <h3>Fili sciolti</h3>
          <ul>
          <li>Al sorgere del sole arriva @cast[Slaver]{lo schiavista} con @people[Raider (Competent)]{due guardie}, 30 monete d’oro e un elenco degli altri luoghi in cui compra. Non ha mai visto Merrow, e la conosce solo dal cappotto. I tre sono quasi alla pari con un gruppo riposato.</li>
          <li>L’appello di mezzanotte aveva tredici nomi, e hanno risposto tredici voci. La cripta ha dodici nicchie.</li>
          <li>Sul batacchio è impresso <em>III di VII</em>.</li>
          </ul>
