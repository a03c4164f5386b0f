# The compendia in German, model-translated. Keys are the English of packs/, and stay as they are.

packs:
  Professional Skills: Berufsfertigkeiten
  Proficiencies: Talente
  Combat Styles: Kampfstile
  Passions: Leidenschaften
  Spells: Zauber
  Special Effects: Spezialeffekte
  Weapons: Waffen
  Armour: Rüstungen
  Goods: Gegenstände
  Bodies: Körper
  Traits: Merkmale
  Hazards: Gefahren
  Cultures: Kulturen
  Careers: Berufe
  Ready Characters: Fertige Charaktere
  Creatures: Kreaturen
  People: Leute
  Adventure Cast: Figuren des Abenteuers
  How to Play: Spielanleitung
  A First Adventure: Ein erstes Abenteuer
  Macros: Makros

skills:
  Acrobatics:
    name: Akrobatik
    description: Rollen, balancieren und jonglieren. Kann den Schaden eines Sturzes halbieren, oder Ausweichen ersetzen und dich auf den Beinen lassen.
  Acting:
    name: Schauspiel
    description: Spiele überzeugend jemand anderen, auf der Bühne oder abseits davon.
  Art:
    name: Kunst
    description: Bewege ein Publikum mit einer Kunst, etwa Malerei oder Dichtung.
  Astrogation:
    name: Astrogation
    description: Berechne den Kurs eines Raumschiffs zwischen den Welten.
  Bureaucracy:
    name: Bürokratie
    description: Finde das richtige Amt, die richtige Akte und den Weg um eine Vorschrift herum.
  Commerce:
    name: Handel
    description: Schätze Waren und feilsche darum, gegen Handel oder Willenskraft.
  Comms:
    name: Kommunikation
    description: Empfange, verbirg, störe oder entschlüssle eine Übertragung.
  Computers:
    name: Computer
    description: Programmiere, repariere oder knacke einen Computer. Alltägliches braucht keinen Wurf.
  Courtesy:
    name: Höflichkeit
    description: Triff Titel, Verbeugungen und Tischsitten in feiner Gesellschaft.
  Craft:
    name: Handwerk
    description: Fertige und flicke die Waren eines Gewerbes, etwa Schmieden oder Weben.
  Culture:
    name: Kultur
    description: Bräuche, für ein anderes Volk als dein eigenes.
  Demolitions:
    name: Sprengen
    description: Leg eine Ladung, oder entschärfe sie.
  Disguise:
    name: Verkleiden
    description: Verändere jemandes Aussehen. Schlechtes Material oder Eile erschweren es.
  Electronics:
    name: Elektronik
    description: Flicke, verdrahte oder überbrücke einen Schaltkreis.
  Engineering:
    name: Ingenieurwesen
    description: Plane eine Brücke, eine Mauer oder ein Belagerungsgerät, oder finde die Schwachstelle.
  Forgery:
    name: Fälschen
    description: Fertige Papiere und Siegel, die als echt durchgehen.
  Gambling:
    name: Glücksspiel
    description: Lies die Chancen, hol den Pott und ertappe Falschspieler.
  Healing:
    name: Heilkunde
    description: Richte Knochen, nähe Wunden und behandle, was über Erste Hilfe hinausgeht.
  Language:
    name: Sprache
    description: Sprich eine Fremdsprache. Über 25 reicht für einfache Sätze, über 50 für flüssige Rede und über 75 für Beredsamkeit. Sie kann eine soziale Fertigkeit begrenzen.
  Literacy:
    name: Lesen und Schreiben
    description: Lies und schreibe eine Sprache.
  Lockpicking:
    name: Schlösser öffnen
    description: Öffne oder schließe Schloss, Riegel oder Balken ohne Schlüssel und ohne Schaden.
  Lore:
    name: Wissen
    description: Erinnere dich an ein Wissensgebiet und wende es an, etwa Kräuter oder Heraldik.
  Magic:
    name: Magie
    description: Wirke die Zauber, die du kennst. Ohne sie wirkt keiner.
  Mechanisms:
    name: Mechanik
    description: Baue, entschärfe und repariere Fallen und Uhrwerke. Schlösser brauchen Schlösser öffnen.
  Musicianship:
    name: Musizieren
    description: Spiele eine Familie von Instrumenten, etwa Flöten oder Saiten.
  Navigation:
    name: Navigation
    description: Halte den Kurs in einer Art von Gelände, etwa Wald oder Hohe See.
  Oratory:
    name: Redekunst
    description: Reiß eine Menge mit oder sammle Truppen. Für einen einzelnen Zuhörer nimm Einfluss.
  Pilot:
    name: Pilot
    description: Fliege eine Klasse von Fluggeräten, etwa Segler oder Jets.
  Politics:
    name: Politik
    description: Wisse, wer die Macht hat und was ihn bewegt.
  Research:
    name: Nachforschen
    description: Grab eine Antwort aus einer Bibliothek, einem Archiv oder einem Netz.
  Science:
    name: Wissenschaft
    description: Arbeite in einer Disziplin, etwa Chemie. Sie ist das Wissen späterer Zeitalter.
  Seamanship:
    name: Seefahrt
    description: Führe und warte ein Schiff. Kleine Boote brauchen Bootfahren.
  Seduction:
    name: Verführung
    description: Gewinne mit der Zeit jemandes Herz, gegen dessen Willenskraft.
  Sensors:
    name: Sensoren
    description: Bediene einen Scanner und deute seine Anzeigen.
  Sleight:
    name: Fingerfertigkeit
    description: Lass eine Münze verschwinden oder stiehl einen Beutel, gegen Wahrnehmung.
  Streetwise:
    name: Gassenwissen
    description: Finde in der Stadt ein Bett, einen Hehler oder ein Gerücht, und wisse, welche Straßen man meidet.
  Survival:
    name: Überleben
    description: Finde Nahrung, Feuer und Unterschlupf in der Wildnis. Würfle einmal für jeden harten Tag.
  Teach:
    name: Lehren
    description: Gib dein Wissen so weiter, dass es haften bleibt.
  Track:
    name: Spurenlesen
    description: Folge einer Fährte. Würfle neu, wenn Boden oder Wetter wechseln.
  Fly:
    name: Fliegen

proficiencies:
  Animal Handling:
    name: Tierführung
    description: Beruhige, führe oder dressiere ein Tier.
    consequence: Das Tier bockt, geht durch oder beißt.
  Bargaining:
    name: Feilschen
    description: Rede einen Preis hinauf oder hinunter.
    consequence: Der Preis verhärtet sich.
  Bluffing:
    name: Bluffen
    description: Verkaufe eine Lüge, ohne eine Miene zu verziehen.
    consequence: Man durchschaut dich und merkt es sich.
  Charm:
    name: Charme
    description: Mach einen Fremden froh, dich getroffen zu haben.
    consequence: Du wirkst allzu bemüht.
  Etiquette:
    name: Etikette
    description: Tu das Schickliche unter Großen und Empfindlichen.
    consequence: Du erregst Anstoß.
  Glare:
    name: Böser Blick
    description: Bring jemanden mit einem Blick zum Schweigen oder Stehen. Er nutzt sich ab.
    consequence: Man starrt einfach zurück.
  Interrogation:
    name: Verhör
    description: Stell die Fragen, die keine Geschichte übersteht.
    consequence: Man macht dicht oder sagt, was du hören willst.
  Intimidation:
    name: Einschüchterung
    description: Setz dich mit Drohungen durch, ausgesprochen oder nicht.
    consequence: Man lässt es darauf ankommen oder ruft um Hilfe.
  Leadership:
    name: Führung
    description: Bring verängstigte Leute dazu, gemeinsam zu handeln.
    consequence: Sie zögern, und der Moment verstreicht.
  Storytelling:
    name: Erzählen
    description: Fessle einen Saal mit einer Geschichte.
    consequence: Der Saal wendet sich wieder den Krügen zu.
  Teaching:
    name: Unterrichten
    description: "Bring einen Schüler dazu, zu verstehen, was du weißt. Es ist schwer: Der Zielwert ist 15."
    consequence: Die Stunde ist vertan.
  Appraising:
    name: Schätzen
    description: Sag, was etwas wert ist und ob es echt ist.
    consequence: Du bist dir sicher und liegst falsch.
  Balancing:
    name: Balancieren
    description: Halte dich auf einem Balken, einem Sims oder Eis. Eine große Differenz bringt nur Stil.
    consequence: Du fällst.
  Bandaging:
    name: Verbinden
    description: Stille eine Blutung und schiene ein Glied.
    consequence: Der Verband ist verdorben, und es blutet weiter.
  Climbing:
    name: Klettern
    description: Erklimme eine Klippe, einen Baum oder eine Mauer. Eine glatte Holzwand erfordert schon für den Versuch Klettern VIII.
    consequence: Du fällst zurück auf den Boden.
  Escaping:
    name: Entfesseln
    description: Schlüpfe aus Seilen, Ketten oder einem engen Spalt.
    consequence: Die Fesseln ziehen sich enger.
  Foraging:
    name: Sammeln
    description: Sammle Nahrung und Wasser für einen Tag.
    consequence: Stunden vergehen ohne Ertrag.
  Hauling:
    name: Schleppen
    description: Hebe, zieh oder trage sicher eine schwere Last.
    consequence: Du lässt sie fallen, vielleicht auf dich selbst.
  Jumping:
    name: Springen
    description: Überwinde eine Lücke oder eine Hürde.
    consequence: Du springst zu kurz.
  Listening:
    name: Lauschen
    description: Höre einen Schritt, oder Worte durch eine Tür.
    consequence: Du hörst nichts und verlierst Zeit.
  Running:
    name: Laufen
    description: Sei schneller oder zäher als ein Verfolger.
    consequence: Dir geht die Luft aus, und du verlierst Boden.
  Searching:
    name: Durchsuchen
    description: Finde, was in einem Raum oder an einer Person versteckt ist.
    consequence: Du vertust Zeit und hinterlässt Unordnung.
  Sneaking:
    name: Schleichen
    description: Bewege dich ungesehen und ungehört.
    consequence: Jemand schaut in deine Richtung.
  Tinkering:
    name: Tüfteln
    description: Überliste ein Schloss, eine Falle oder ein kaputtes Gerät.
    consequence: Es klemmt oder geht los.
  Tumbling:
    name: Abrollen
    description: Fang einen Sturz ab, oder hechte an einem Gegner vorbei.
    consequence: Du landest flach auf dem Boden.
  Walking:
    name: Wandern
    description: Halte den ganzen Tag ein stetes Tempo, auf schlechtem Grund.
    consequence: Du fällst mit wunden Füßen zurück.
  Aura Reading:
    name: Auralesen
    description: Sieh Stimmung und Befinden eines Wesens als Farben um es herum.
    consequence: Die Farben verschwimmen, und dein Kopf schmerzt.
  Dowsing:
    name: Rutengehen
    description: Spüre den Zug von Wasser oder Metall unter der Erde.
    consequence: Die Rute führt dich in die Irre.
  Hypnosis:
    name: Hypnose
    description: Führe ein aufmerksames Gegenüber in Trance.
    consequence: Es kommt zu sich und misstraut dir.
  Levitation:
    name: Levitation
    description: "Heb vom Boden ab und schwebe. Es ist schwer: Der Zielwert ist 15."
    consequence: Du fällst aus der erreichten Höhe.
  Meditation:
    name: Meditation
    description: Beruhige deinen Geist gegen Schmerz, Angst oder Lärm.
    consequence: Deine Gedanken kommen nicht zur Ruhe.
  Telekinesis:
    name: Telekinese
    description: "Bewege ein kleines Ding allein mit Gedanken. Es ist schwer: Der Zielwert ist 15."
    consequence: Das Ding fällt oder fliegt daneben.
  Telepathy:
    name: Telepathie
    description: "Sende ein paar Worte an einen Geist in Sichtweite, oder höre seine obersten Gedanken. Es ist schwer: Der Zielwert ist 15."
    consequence: Das Eindringen wird bemerkt.
  Warding:
    name: Bannen
    description: Zieh eine Linie, die Geister ungern überschreiten.
    consequence: Die Linie hat eine Lücke, die du nicht siehst.
  Archery:
    name: Bogenschießen
    description: Schieß mit dem Bogen.
    consequence: Der Pfeil ist verloren.
  Boxing:
    name: Boxen
    description: Schlag und decke mit den Fäusten.
  Crossbow:
    name: Armbrust
    description: Spanne, ziele und schieß mit der Armbrust.
    consequence: Der Bolzen ist verloren, und du musst nachladen.
  Dodging:
    name: Wegducken
    description: Sei woanders, wenn der Hieb ankommt.
    consequence: Der Angriff trifft.
  Knife Fighting:
    name: Messerkampf
    description: Schneide und stich auf Armlänge.
  Polearms:
    name: Stangenwaffen
    description: Kämpfe mit Speer, Stab oder Hellebarde.
  Swordplay:
    name: Schwertkampf
    description: Greif mit dem Schwert an und pariere.
  Wrestling:
    name: Ringen
    description: Packe, wirf und halte einen Gegner. Die Vorzüge kommen mit der Stufe selbst, nicht mit Boni.
    consequence: Du verlierst den Griff.

combat-styles:
  Woodland Hunter:
    name: Waldjäger
    description: Schieß aus der Deckung, und beende es aus der Nähe.
  Town Militia:
    name: Stadtmiliz
    description: Drill, um Schulter an Schulter ein Tor oder eine Straße zu halten.
  Horse Raider:
    name: Reiterkrieger
    description: Schlag zu und reite weiter. Im Sattel begrenzt Reiten den Wert.
  Sword and Shield:
    name: Schwert und Schild
    description: Das schlichte Handwerk des Gefolgsmanns.
  Duellist:
    name: Duellant
    description: Timing und Beinarbeit gegen einen einzelnen Gegner.
  Street Brawler:
    name: Straßenschläger
    description: Kurz, nah und unfair.
  Boarding Party:
    name: Entermannschaft
    description: Kampf auf einem vollen, schwankenden Deck.
  Hill Skirmisher:
    name: Hügelplänkler
    description: Bedränge den Feind, und warte nie den Ansturm ab.
  Side Arms:
    name: Dienstwaffen
    description: Was ein Gesetzeshüter jeden Tag trägt.
  Tooth and Claw:
    name: Zahn und Klaue
    description: Die eigenen Waffen eines Tiers.
  Lurking Death:
    name: Lauernder Tod
  Death and Destruction:
    name: Tod und Verderben
  Flame Breath:
    name: Flammenatem
  Ant Attack:
    name: Ameisenangriff
  Warrior:
    name: Krieger
  Ursine Fury:
    name: Bärenwut
  Rear and Plunge:
    name: Steigen und Stampfen
  Minotaur Warrior:
    name: Minotaurenkrieger
  Jaws:
    name: Kiefer
  Skeletal Warrior:
    name: Skelettkrieger
  Parasitic Alien Horror:
    name: Parasitischer Schrecken
  Highway Robber:
    name: Wegelagerer
  Knightly Arms:
    name: Ritterwaffen
  Axe and Shield:
    name: Axt und Schild

passions:
  Love:
    name: Liebe
    description: Für sie würdest du weit gehen. Eine Leidenschaft für eine Person beginnt bei MA + CH.
  Protect:
    name: Beschützen
    description: Jemand ist nur sicher, solange du da bist. Eine Leidenschaft für eine Person beginnt bei MA + CH.
  Loyalty:
    name: Loyalität
    description: Ihre Sache ist deine. Eine Leidenschaft für eine Gruppe beginnt bei MA + IN.
  Hate:
    name: Hass
    description: Du kannst sie nicht in Ruhe lassen. Eine Leidenschaft für eine Gruppe beginnt bei MA + IN.
  Fear:
    name: Furcht
    description: Ein Heulen genügt. Eine Leidenschaft für eine Art beginnt bei MA × 2.
  Cherish:
    name: Verbundenheit
    description: Jeder Weg führt dorthin zurück. Eine Leidenschaft für einen Ort beginnt bei MA + IN.
  Desire:
    name: Verlangen
    description: Es ist nie genug. Eine Leidenschaft für ein Ding oder einen Stoff beginnt bei MA × 2.
  Uphold:
    name: Hochhalten
    description: Dein Wort gilt, was es auch kostet. Eine Leidenschaft für einen Wesenszug beginnt bei MA + CH.
  Despise:
    name: Verachtung
    description: Du verzeihst es niemandem. Eine Leidenschaft für einen Wesenszug beginnt bei MA + CH.

spells:
  Alarm:
    name: Alarm
    description: Sichere einen Ort oder ein Ding. Du weißt sofort und auf jede Entfernung, wenn ein Wesen den einen betritt oder das andere anrührt.
  Avert:
    name: Abwenden
    description: Beende einen anderen Zauber. Du darfst ihn als Reaktion wirken, gegen einen Zauber, der dir gilt.
  Befuddle:
    name: Verwirren
    description: Das Ziel verliert den Faden und kann sich nur noch verteidigen. Jeder Angriff und jede Drohung bricht den Zauber.
  Bladesharp:
    name: Klingenschärfe
    description: Eine Hieb- oder Stichwaffe macht eine Würfelstufe mehr Schaden und bleibt danach scharf.
  Bludgeon:
    name: Wucht
    description: Eine stumpfe Waffe oder ein Werkzeug macht eine Würfelstufe mehr Schaden.
  Breath:
    name: Atem
    description: Das Ziel braucht so viele Minuten keine Luft, wie deine halbe MA beträgt, oder bis es spricht.
  Calm:
    name: Beruhigen
    description: Furcht, Wut oder Glut weichen aus dem Ziel, das weiter klar denkt und kämpfen kann.
  Chill:
    name: Kühlen
    description: Etwas, das in deine Hand passt, wird kalt wie Eiswasser, ohne Schaden zu nehmen.
  Darkness:
    name: Dunkelheit
    description: Gewöhnliches Licht, selbst das der Sonne, sinkt auf so vielen Quadratmetern zu einem Schimmer, wie deine MA beträgt.
  Disruption:
    name: Zerrüttung
    description: Füge einem Ding oder einem zufälligen Körperteil 1d3 Schaden zu. Rüstung hilft nicht.
  Extinguish:
    name: Löschen
    description: Lösche eine gewöhnliche Flamme, höchstens so groß wie ein Kochfeuer.
  Find:
    name: Finden
    description: "Spüre eine Art von Dingen in der Nähe, sofern nicht Metall oder ein Meter Erde sie verbirgt. Jede Art ist ein eigener Zauber, benannt im Fachgebiet: etwa Pfeile, Makel, Vieh, Beute, Gegenstand oder Krankheit. Sucht er ein Wesen, stelle Willenskraft als Widerstand ein."
  Firearrow:
    name: Feuerpfeil
    description: Die Geschosse des Ziels entflammen im Flug, für 1d3 mehr Schaden. Sie können entzünden, was sie treffen, und hölzerne verbrennen.
  Fireblade:
    name: Feuerklinge
    description: Flammen umhüllen eine Handwaffe oder ein Werkzeug, für Licht und 1d3 mehr Schaden. Ein Holzschaft verbrennt.
  Glue:
    name: Leim
    description: Zwei Dinge haften aneinander, mit einer Muskelkraft vom Fünffachen deiner MA gegen jeden, der daran zieht.
  Heal:
    name: Heilen
    description: Heile ein kleines Leiden oder eine leichte Wunde ganz. Eine schlimmere Wunde hört auf zu bluten und tötet nicht, heilt aber nicht.
  Ignite:
    name: Entzünden
    description: Setz eine Handbreit toten Brennstoff in Brand, selbst bei Wind oder Nässe.
  Ironhide:
    name: Eisenhaut
    description: Die Haut des Ziels verhärtet sich, für 1 Punkt mehr Rüstung an jeder Trefferzone.
  Knock:
    name: Klopfen
    description: Öffne ein Schloss oder einen Riegel, sofern keine Magie sie hält.
  Light:
    name: Licht
    description: Ein Ding leuchtet wie eine Laterne. Gegen Dunkelheit gewirkt, enden beide Zauber.
  Lock:
    name: Verschließen
    description: Ein Schloss oder Riegel öffnet sich nur dir, doch die Tür lässt sich noch aufbrechen. Der Magiepunkt bleibt ausgegeben, solange es hält.
  Phantasm:
    name: Trugbild
    description: Forme Nebel, Rauch oder Laub zu einer Gestalt deiner Wahl. Sie kann erschrecken, aber nicht schaden.
  Sleep:
    name: Schlaf
    description: Nach 1d3 Runden schläft ein Wesen, dessen GR höchstens deine MA beträgt, so viele Stunden, wie deine halbe MA beträgt. Im Kampf wirkt er nie.
  Vigor:
    name: Tatkraft
    description: Das Ziel ignoriert Erschöpfung durch harte Arbeit. Sie kehrt ganz zurück, wenn der Zauber endet.
  Witchsight:
    name: Hexensicht
    description: Sieh wirkende Magie, unsichtbare Wesen und was hinter einer Illusion oder geliehenen Gestalt steckt. Nur wer sich vor dir verbirgt, widersteht.

special-effects:
  Accidental Injury:
    name: Selbstverletzung
    description: Der Hieb des Angreifers trifft ihn selbst, mit dem üblichen Schaden.
  Arise:
    name: Aufspringen
    description: Komm sofort wieder auf die Beine.
  Bash:
    name: Wegstoßen
    description: "Stoße einen Gegner bis zur doppelten eigenen GR zurück: einen Meter je 2 gewürfelten Schaden mit einem Schild, oder je 3 mit einer stumpfen Waffe."
  Bleed:
    name: Blutung
    description: Ein verwundeter Gegner muss deinen Wurf mit Ausdauer übertreffen, oder er verliert jede Runde eine Erschöpfungsstufe, bis Erste Hilfe das Blut stillt.
  Blind Opponent:
    name: Gegner blenden
    description: Dein Gegner muss deinen Wurf mit Ausweichen übertreffen, oder er kämpft 1d3 Züge lang mit Schwer.
  Bypass Armor:
    name: Rüstung umgehen
    description: Ignoriere die dickere von getragener und natürlicher Rüstung. Wähle es zweimal, um beide zu ignorieren.
  Choose Location:
    name: Trefferzone wählen
    description: Triff den Körperteil deiner Wahl, wenn du ihn erreichst.
  Circumvent Cover:
    name: Deckung umgehen
    description: Dein Schuss findet an der Deckung des Ziels vorbei.
  Circumvent Parry:
    name: Parade umgehen
    description: Dein Hieb trifft, als wäre er nicht pariert worden.
  Damage Weapon:
    name: Waffe beschädigen
    description: Füge deinen Schaden der Waffe des Gegners zu statt ihm selbst. Das befreit dich, wenn du verstrickt bist.
  Disarm Opponent:
    name: Gegner entwaffnen
    description: Dein Gegner muss deinen Wurf mit seinem Kampfstil übertreffen, oder er verliert seine Waffe. Das befreit dich, wenn du verstrickt bist.
  Drop Foe:
    name: Niederstrecken
    description: Ein verwundeter Gegner muss deinen Wurf mit Ausdauer übertreffen, oder er bricht unter Schock zusammen.
  Duck Back:
    name: Abtauchen
    description: Geh sofort wieder hinter die Deckung neben dir.
  Enhance Parry:
    name: Parade verstärken
    description: Halte den ganzen Hieb auf, wie klein deine Waffe auch ist.
  Entangle:
    name: Verstricken
    description: Umschlinge den getroffenen Körperteil. Der Gegner kann einen Zug darauf verwenden, sich mit Muskelkraft loszureißen.
  Force Failure:
    name: Fehlschlag erzwingen
    description: Dem Gegner misslingt ohne Wurf der Widerstand gegen einen anderen Effekt deiner Wahl.
  Grip:
    name: Packen
    description: Greif mit einer freien Hand zu. Der Gegner kommt nicht fort, bis er dich in Muskelkraft oder Waffenlos schlägt.
  Impale:
    name: Aufspießen
    description: Würfle den Schaden zweimal und behalte den besseren. Eine Waffe in der Wunde erschwert die Würfe des Opfers.
  Marksman:
    name: Meisterschuss
    description: Verschiebe den Treffer auf einen benachbarten Körperteil.
  Maximize Damage:
    name: Schaden maximieren
    description: Einer der Schadenswürfel der Waffe zeigt seine höchste Seite, für jedes Mal, das du dies wählst.
  Overpenetration:
    name: Durchschuss
    description: Der Schuss geht hindurch und trifft jemanden dahinter mit halbem Schaden.
  Pin Down:
    name: Niederhalten
    description: Verletzt oder nicht, der Gegner muss deinen Wurf mit Willenskraft übertreffen, oder er duckt sich und schießt im nächsten Zug nicht zurück.
  Prepare Counter:
    name: Konter vorbereiten
    description: Nenne geheim einen Spezialeffekt. Versucht dieser Gegner ihn gegen dich, tritt stattdessen einer von deinen ein, ohne Widerstand.
  Rapid Reload:
    name: Schnellladen
    description: Dein nächstes Nachladen geht einen Schritt schneller, für jedes Mal, das du dies wählst.
  Scar Foe:
    name: Gegner zeichnen
    description: Hinterlass ein Mal, das dein Gegner sein Leben lang trägt.
  Select Target:
    name: Ziel bestimmen
    description: Lenke den Angriff auf einen Dritten in Reichweite oder Flugbahn, der ihm nicht entgehen kann.
  Slip Free:
    name: Entschlüpfen
    description: Entkomme einem Griff, einer Umklammerung oder einer Schlinge.
  Stun Location:
    name: Trefferzone betäuben
    description: Ein verwundeter Gegner muss deinen Wurf mit Ausdauer übertreffen, oder der Körperteil ist je Schadenspunkt einen Zug lang unbrauchbar.
  Sunder:
    name: Zerschmettern
    description: Schaden, der die Rüstung überwindet, nutzt zuerst sie ab und trifft erst dann den Träger.
  Trip Opponent:
    name: Zu Fall bringen
    description: Dein Gegner muss deinen Wurf mit Muskelkraft, Ausweichen oder Akrobatik übertreffen, oder er stürzt.
  Weapon Malfunction:
    name: Ladehemmung
    description: Die Schusswaffe ist nutzlos, bis sie zerlegt und gereinigt wurde.
  Withdraw:
    name: Rückzug
    description: Tritt aus der Reichweite dieses Gegners und aus dem Kampf mit ihm.

weapons:
  Axe:
    name: Axt
    description: Eine einhändige Axt, die Rüstung zerhacken kann.
  Broadsword:
    name: Breitschwert
    description: Ein gerades, zweischneidiges Schwert für eine Hand.
  Chain:
    name: Kette
    description: Ein Stück Kette, zum Schlagen oder zum Umschlingen eines Glieds.
  Club:
    name: Keule
    description: Ein kräftiges Stück Holz.
  Dagger:
    name: Dolch
    description: Ein Kampfmesser, das sich notfalls werfen lässt.
  Longsword:
    name: Langschwert
    description: Eine lange Klinge, mit einem Griff für beide Hände.
  Mace:
    name: Streitkolben
    description: Ein Metallkopf an kurzem Schaft.
  Net:
    name: Netz
    description: Ein beschwertes Geflecht, geschwungen oder über den Gegner geworfen.
  Shortsword:
    name: Kurzschwert
    description: Eine kurze Klinge für den Nahkampf.
  1H Spear:
    name: Einhandspeer
    description: Ein Speer, leicht genug für den Kampf mit Schild.
  2H Spear:
    name: Zweihandspeer
    description: Ein langer Speer, der sich gegen einen Ansturm stemmen lässt.
  War Hammer:
    name: Kriegshammer
    description: Ein langstieliger Hammer für beide Hände.
  Whip:
    name: Peitsche
    description: Geflochtenes Leder, das brennt und umschlingt.
  Buckler:
    name: Faustschild
    description: Ein kleiner Schild, in der Faust gehalten.
  Heater Shield:
    name: Dreieckschild
    description: Ein oben gerader Schild, der spitz zuläuft.
  Kite Shield:
    name: Normannenschild
    description: Ein langer Schild, der auch das Bein schützt.
  Scutum:
    name: Scutum
    description: Ein hoher, gewölbter Schild, der seinen Träger fast ganz verbirgt.
  Viking Shield:
    name: Wikingerschild
    description: Ein runder Bretterschild mit eisernem Buckel.
  Riot Shield:
    name: Einsatzschild
    description: Ein durchsichtiger Schild, um eine Menge zurückzuhalten.
  Bolas:
    name: Bolas
    description: Gewichte an Schnüren, die sich um ihr Ziel wickeln.
  Bow:
    name: Bogen
    description: Ein Jagdbogen und ein Köcher voll Pfeile.
  Throwing Dagger:
    name: Wurfdolch
    description: Ein Satz Messer, zum Werfen ausgewogen.
  Javelin:
    name: Wurfspeer
    description: Ein paar leichte Speere zum Werfen.
  Sling:
    name: Schleuder
    description: Eine Schnur, eine Lasche und ein Beutel Kugeln.
  Stone:
    name: Stein
    description: Es liegt immer noch einer am Boden.
  Pistol:
    name: Pistole
    description: Eine Handfeuerwaffe und zwei Ersatzmagazine.
  Rifle:
    name: Gewehr
    description: Eine Langwaffe, die so weit reicht, wie du siehst.
  Shotgun:
    name: Schrotflinte
    description: Verheerend aus der Nähe, kaum nützlich in der Ferne.
  Laser Rifle:
    name: Lasergewehr
    description: Sein Strahl hat keine Wucht, also hält ihn jeder Schild im Weg auf.
  Plasma Rifle:
    name: Plasmagewehr
    description: Es schleudert Ladungen brennenden Gases.
  Gauss Rifle:
    name: Gaußgewehr
    description: Magnete treiben seine Pfeile durch fast alles.
  Ant Bite:
    name: Ameisenbiss
    description: Die scherenden Kiefer einer Riesenameise.
  Ant Sting:
    name: Ameisenstachel
    description: Der Dorn am Hinterleib einer Riesenameise.
  Bear Bite:
    name: Bärenbiss
    description: Die Kiefer eines Bären.
  Bear Claw:
    name: Bärenpranke
    description: Ein Hieb mit der Vordertatze.
  Crocodile Bite:
    name: Krokodilbiss
    description: Die langen Kiefer eines Krokodils.
  Crocodile Tail:
    name: Krokodilschwanz
    description: Er kann mehrere Gegner von den Beinen fegen.
  Dragon Bite:
    name: Drachenbiss
    description: Zähne, lang wie Schwerter.
  Dragon Claw:
    name: Drachenklaue
    description: Die Krallen eines Drachen.
  Dragon Tail:
    name: Drachenschwanz
    description: Er kann eine ganze Reihe beiseitefegen.
  Horse Hoof:
    name: Pferdehuf
    description: Ein Tritt, oder ein Stampfen aus dem Steigen.
  Minotaur Gore:
    name: Minotaurenhörner
    description: Die Hörner eines Stiers.
  Shark Bite:
    name: Haibiss
    description: Reihen gesägter Zähne.
  Alien Bite:
    name: Alienbiss
    description: Die vorschnellenden Kiefer eines Xenomorphs.
  Alien Claw:
    name: Alienklaue
    description: Die Hakenfinger eines Xenomorphs.
  Alien Tail:
    name: Alienschwanz
    description: Er kann mehrere Gegner zugleich peitschen.
  Minotaur Axe:
    name: Minotaurenaxt
    description: Eine Axt, zu groß für einen Menschen.
  Minotaur Shield:
    name: Minotaurenschild
    description: Ein bronzebeschlagener Schild, breit wie ein Wagenrad.
  Bite:
    name: Biss
    description: Die Kiefer eines Wolfs, eines Hunds oder eines ähnlich großen Tiers.
  Venomous Bite:
    name: Giftbiss
    description: Die Giftzähne einer Schlange oder Riesenspinne. Ein Biss, der verwundet, bringt ihr Gift.
  Claw:
    name: Klaue
    description: Die Krallen eines mittelgroßen Tiers.
  Baton:
    name: Schlagstock
    description: Ein kurzer Stock, um Ordnung zu halten.
  Cloak:
    name: Umhang
    description: Um den Unterarm gewickelt oder über eine Klinge geworfen.
  Cutlass:
    name: Entermesser
    description: Die kurze, schwere Klinge eines Seemanns.
  Hatchet:
    name: Beil
    description: Eine kleine Axt, die sich werfen lässt.
  Improvised Weapon:
    name: Improvisierte Waffe
    description: Ein Schemel, eine Flasche oder eine Pfanne.
  Lance:
    name: Reiterlanze
    description: Ein langer Speer, im Sattel unter den Arm geklemmt.
  Rapier:
    name: Rapier
    description: Ein schlankes Schwert für den Stoß.
  Sabre:
    name: Säbel
    description: Das gekrümmte Schwert eines Reiters.
  Short Bow:
    name: Kurzbogen
    description: Ein Bogen, klein genug für den Pferderücken.
  Round Shield:
    name: Rundschild
  Minotaur Spear:
    name: Minotaurenspeer
  Peltast Shield:
    name: Peltastenschild

armour:
  Furs:
    name: Pelze
    description: Dicke Felle, mitsamt dem Haar.
  Hides:
    name: Häute
    description: Steife, gegerbte Häute.
  Bike Leathers:
    name: Motorradkluft
    description: Gemacht, um über die Straße zu rutschen.
  Aketon:
    name: Steppwams
    description: Ein gesteppter Rock, oft unter der Kette getragen.
  Gambeson:
    name: Gambeson
    description: Viele Lagen vernähten Tuchs.
  Sports Gear:
    name: Sportausrüstung
    description: Polster und Helm, für ein raues Spiel.
  Linothorax:
    name: Leinenpanzer
    description: Leinen, geschichtet, bis es steif ist.
  Ballistic Cloth:
    name: Ballistisches Gewebe
    description: Ein zähes Gewebe, das als Kleidung durchgeht.
  Brigandine:
    name: Brigantine
    description: Kleine Platten, in Stoff genietet.
  Flak Jacket:
    name: Splitterschutzweste
    description: Schwere Polsterung gegen Splitter.
  Liquid Body Armour:
    name: Flüssigpanzer
    description: Er bleibt weich, bis er getroffen wird.
  Hoplite Plate:
    name: Hoplitenpanzer
    description: Getriebene Bronze.
  Riot Gear:
    name: Einsatzmontur
    description: Harte Schalen über Polstern.
  Mail:
    name: Kettenpanzer
    description: Verflochtene Eisenringe.
  Type I Bulletproof Vest:
    name: Schutzweste Typ I
    description: Die leichteste Klasse ballistischer Rüstung.
  Adaptive Mesh:
    name: Adaptives Geflecht
    description: Ein Gewebe, das sich gegen einen Schlag versteift.
  Plated Mail:
    name: Plattenkette
    description: Kette mit eingesetzten Platten.
  Type II Bulletproof Vest:
    name: Schutzweste Typ II
    description: Ballistische Rüstung gegen Handfeuerwaffen.
  Type III Bulletproof Vest:
    name: Schutzweste Typ III
    description: Ballistische Rüstung mit harten Einlagen.
  Light Assault Armour:
    name: Leichte Sturmrüstung
    description: Die Verbundschale eines Soldaten.
  Type IV Bulletproof Vest:
    name: Schutzweste Typ IV
    description: Die schwerste Klasse ballistischer Rüstung.
  Full Assault Armour:
    name: Volle Sturmrüstung
    description: Ein versiegelter Anzug für die Front.
  Leather Cap:
    name: Lederkappe
    description: Gekochtes Leder für den Schädel.
  Helmet:
    name: Helm
    description: Ein Metallhelm über gepolstertem Futter.
  Breastplate:
    name: Brustplatte
    description: Eine geformte Platte, angeschnallt.
  Mail Shirt:
    name: Kettenhemd
    description: Ärmellose Kette, bis zur Hüfte.
  Bracers:
    name: Armschienen
    description: Hartes Leder für beide Arme.
  Greaves:
    name: Beinschienen
    description: Platten für beide Beine.

goods:
  Backpack:
    name: Rucksack
    description: Ein Segeltuchsack mit zwei Riemen und einer Klappe.
  Barrel:
    name: Fass
    description: Eichendauben und Eisenreifen, für Karren oder Laderaum.
  Basket:
    name: Korb
    description: Geflochtene Weide, am Arm getragen.
  Belt Pouch:
    name: Gürteltasche
    description: Weiches Leder, mit Zugband verschlossen.
  Chest:
    name: Truhe
    description: Eine beschlagene Holzkiste, mit Haspe für ein Schloss.
  Quiver:
    name: Köcher
    description: Eine steife Röhre, die Pfeile trocken hält.
  Sack:
    name: Sack
    description: Grobes Tuch, oben zugebunden.
  Saddlebags:
    name: Satteltaschen
    description: Zwei Taschen, die über einem Reittier hängen.
  Satchel:
    name: Umhängetasche
    description: Eine flache Tasche am Schulterriemen.
  Scroll Case:
    name: Schriftrollenhülse
    description: Eine Röhre mit Deckel, für Karten und Briefe.
  Candle:
    name: Kerze
    description: Sie erhellt einen Tisch etwa vier Stunden lang.
  Firewood:
    name: Feuerholz
    description: Genug trockenes Holz für eine Nacht.
  Lamp Oil:
    name: Lampenöl
    description: Eine Flasche, die eine Laterne sechs Stunden speist.
  Lantern:
    name: Laterne
    description: Eine geschützte Flamme, die der Wind nicht erreicht.
  Tinderbox:
    name: Zunderbüchse
    description: Feuerstein, Stahl und verkohltes Tuch.
  Torch:
    name: Fackel
    description: Ein pechgetränkter Stock, der eine Stunde brennt.
  Ale:
    name: Bier
    description: Ein verkorkter Krug.
  Bread:
    name: Brot
    description: Ein runder Laib, drei Tage haltbar.
  Cheese:
    name: Käse
    description: Ein hartes Stück in Wachsrinde.
  Fodder:
    name: Futter
    description: Hafer für ein Reittier und einen Tag.
  Rations:
    name: Rationen
    description: Zwieback, Dörrfleisch und Obst für einen Tag.
  Salt:
    name: Salz
    description: Ein Tütchen, für den Topf oder zum Pökeln.
  Waterskin:
    name: Wasserschlauch
    description: Er fasst Wasser für einen Tag und ist voll gewogen.
  Wine:
    name: Wein
    description: Eine Flasche von etwas Trinkbarem.
  Bedroll:
    name: Schlafmatte
    description: Eine gepolsterte Matte, die sich eng rollen lässt.
  Blanket:
    name: Decke
    description: Dicke, kratzige Wolle.
  Cooking Pot:
    name: Kochtopf
    description: Aus Eisen, mit einem Henkel zum Aufhängen.
  Fishing Tackle:
    name: Angelzeug
    description: Schnur, Haken und ein paar Schwimmer.
  Saddle and Bridle:
    name: Sattel und Zaum
    description: Alles, was ein Reittier trägt.
  Snare Wire:
    name: Schlingendraht
    description: Genug für drei Schlingen auf Kleinwild.
  Tent:
    name: Zelt
    description: Geöltes Segeltuch und Stangen, mit Platz für zwei.
  Walking Staff:
    name: Wanderstab
    description: Esche, mit Eisen beschlagen.
  Boots:
    name: Stiefel
    description: Festes Leder, für lange Wege gemacht.
  Fine Clothes:
    name: Feine Kleidung
    description: Gut genug, um zur Vordertür eingelassen zu werden.
  Gloves:
    name: Handschuhe
    description: Leder, dick in der Handfläche.
  Plain Clothes:
    name: Schlichte Kleidung
    description: Was die meisten zur Arbeit tragen.
  Soft Shoes:
    name: Weiche Schuhe
    description: Filzsohlen, die bei Gebrauch deine Schritte dämpfen.
  Winter Coat:
    name: Wintermantel
    description: Mit Vlies gefüttert, mit Kapuze.
  Chalk:
    name: Kreide
    description: Ein Stück, um eine Wand oder einen Weg zu markieren.
  Climbing Kit:
    name: Kletterausrüstung
    description: Haken, Gurt und Hammer, die bei Gebrauch das Klettern erleichtern.
  Crowbar:
    name: Brecheisen
    description: Ein eiserner Hebel für Deckel und Türen.
  Grappling Hook:
    name: Wurfhaken
    description: Drei Zinken und eine Öse für ein Seil.
  Hammer:
    name: Hammer
    description: Für Nägel und Zeltpflöcke.
  Iron Spike:
    name: Eisennagel
    description: Er verkeilt eine Tür oder verankert ein Seil.
  Lockpicks:
    name: Dietriche
    description: Feine Haken und Spanner in einer Stoffrolle.
  Manacles:
    name: Handschellen
    description: Ein Paar eiserne Schellen, mit Schlüssel.
  Padlock:
    name: Vorhängeschloss
    description: Es kommt mit zwei Schlüsseln.
  Rope:
    name: Seil
    description: Zehn Meter Hanf.
  Sewing Kit:
    name: Nähzeug
    description: Nadeln, Faden und Flicken.
  Shovel:
    name: Schaufel
    description: Ein Holzstiel und ein Eisenblatt.
  Whetstone:
    name: Wetzstein
    description: Er hält die Schneide scharf.
  Bandages:
    name: Verbände
    description: Sauberes Leinen, genug für eine Wunde.
  Healing Kit:
    name: Heilertasche
    description: Salben, Schienen, Nadeln und ein kleines, scharfes Messer.
  Soap:
    name: Seife
    description: Ein Stück aus Talg und Asche.
  Blank Book:
    name: Leeres Buch
    description: Hundert gebundene Seiten.
  Dice:
    name: Würfel
    description: Ein Paar, aus Knochen geschnitzt.
  Flute:
    name: Flöte
    description: Buchsbaum, mit sechs Löchern.
  Ink and Quill:
    name: Tinte und Feder
    description: Ein Fässchen und ein zugeschnittener Kiel.
  Mirror:
    name: Spiegel
    description: Polierter Stahl, handtellergroß.
  Parchment:
    name: Pergament
    description: Ein geschabter Bogen.
  Spyglass:
    name: Fernrohr
    description: Ein Messingrohr, das Fernes nahe bringt.
  Whistle:
    name: Trillerpfeife
    description: Man hört sie über ein ganzes Tal.

bodies:
  Humanoid:
    name: Humanoid
    description: Zwei Beine, zwei Arme und ein Kopf. Ein Akteur ohne eigenen Körper hat diesen.
  Quadruped:
    name: Vierbeiner
    description: Jedes Tier auf vier Beinen.
  Single Location:
    name: Einzelne Trefferzone
    description: Eine Masse, etwa ein Schleim oder ein Schwarm.
  Giant Ant:
    name: Riesenameise
    description: Sechs Beine und ein Panzer aus Chitin.
  Bear:
    name: Bär
    description: Vier Beine, unter dickem Fell.
  Crocodile:
    name: Krokodil
    description: Vier kurze Beine und ein Schwanz, alles geschuppt.
  Dragon:
    name: Drache
    description: Vier Beine, zwei Flügel und ein Schwanz.
  Horse:
    name: Pferd
    description: Vier Beine und ein langer Hals.
  Minotaur:
    name: Minotaurus
    description: Die Gestalt eines Riesen, mit gehörntem Schädel.
  Shark:
    name: Hai
    description: "Flossen und ein Schwanz. Das SRD gibt 17 und 18 sowohl der linken Flosse als auch dem Kopf: Hier hat sie der Kopf, und die Seitenflossen haben 15 und 16."
  Skeleton:
    name: Skelett
    description: Ein Humanoid ohne Fleisch.
  Xenomorphic Alien:
    name: Xenomorphes Alien
    description: Ein gepanzerter Zweibeiner mit langem Schwanz.
  Giant Spider:
    name: Riesenspinne
    description: Acht dünne Beine um einen weichen Leib. Die Werte sind unsere.

traits:
  Acid Blood:
    name: Säureblut
    description: Eine Wunde bespritzt den, der sie im Nahkampf schlug. Die SL wendet die Gefahr Säurespritzer an.
  Adhering:
    name: Haftend
    description: Es läuft mit halber Bewegung an Wänden und Decken. Die SL entscheidet.
  Aquatic:
    name: Wasserlebend
    description: Es atmet Wasser und beginnt an Land nach so vielen Minuten zu ersticken, wie seine KO beträgt, bei Anstrengung nach der Hälfte. Die SL entscheidet.
  Blood Sense:
    name: Blutsinn
    description: Es wittert Blut auf bis zu 1d6+6 km. Die SL entscheidet.
  Breathe Flame:
    name: Feueratem
    description: Es speit einen Feuerkegel, so viele Meter lang wie seine KO, der jede Trefferzone verbrennt. Der Wert ist der Schaden. Knack fügt den Angriff hinzu; die SL entscheidet, wen es erfasst und wie oft es speien kann.
  Burrower:
    name: Gräber
    description: Es gräbt mit voller Bewegung. Die SL entscheidet.
  Camouflaged:
    name: Getarnt
    description: Wahrnehmung, um es zu entdecken, ist zwei Grade schwerer. Die SL entscheidet.
  Characteristic Drain:
    name: Eigenschaftsentzug
    description: Sein Angriff schwächt für eine Weile eine Eigenschaft des Opfers. Die SL entscheidet.
  Cold-Blooded:
    name: Kaltblütig
    description: Es frisst selten, wird unter 15 °C träge und erstarrt unter 5 °C. Die SL beurteilt die Kälte und schaltet den Effekt dieses Merkmals ein, für −6 Initiative und einen Aktionspunkt weniger.
  Dark Sight:
    name: Dunkelsicht
    description: Es sieht ganz ohne Licht. Knack ignoriert Dunkelheit, wenn es kämpft.
  Death Sense:
    name: Todessinn
    description: Es spürt Tod und totes Fleisch auf so viele Kilometer, wie seine halbe IN beträgt. Die SL entscheidet.
  Disease Immunity:
    name: Krankheitsimmunität
    description: Keine Krankheit befällt es. Knack verlangt dagegen keinen Wurf.
  Diving Strike:
    name: Sturzangriff
    description: Es stürmt einmal pro Runde aus der Luft oder durchs Wasser an. Knack erhöht Größe des Angriffs und Schadensbonus um eine Stufe; die SL entscheidet, ob der Platz reicht.
  Earth Sense:
    name: Erdsinn
    description: Es spürt durch den Boden, was sich in der Nähe bewegt. Knack ignoriert Dunkelheit und Blindheit, wenn es kämpft; die SL entscheidet über die Reichweite.
  Echolocation:
    name: Echoortung
    description: Es findet seinen Weg durch Echos. Knack ignoriert Dunkelheit und Blindheit, wenn es kämpft; die SL erschwert Heimlichkeit dagegen um zwei Grade.
  Engulfing:
    name: Verschlingen
    description: Es beißt zu und schluckt dann ein Opfer bis zu seiner halben GR am Stück, das erstickt. Die SL entscheidet.
  Flying:
    name: Flieger
    description: Gewöhnliches Fliegen braucht keinen Wurf. Solange es den Zustand Fliegend hat, lässt Knack es mit Fliegen ausweichen.
  Formidable Natural Weapons:
    name: Gewaltige natürliche Waffen
    description: Sein Horn, Knochen oder Chitin kann eine Klinge ablenken. Knack lässt es mit seinen natürlichen Waffen parieren.
  Frenzy:
    name: Raserei
    description: "Verwundet muss es Willenskraft bestehen, oder es rast so viele Runden, wie seine KO beträgt: Es kann weder abwehren noch zaubern und ignoriert Ernste Wunden. Danach ist es Erschöpft. Knack wendet das im Kampf an; über andere Auslöser entscheidet die SL."
  Gaze Attack:
    name: Blickangriff
    description: Sein Blick schadet, als Aktion oder allen, die ihm begegnen. Die SL entscheidet.
  Grappler:
    name: Packer
    description: Es ergreift, was es trifft. Knack packt das Opfer seines Treffers.
  Hold Breath:
    name: Atem anhalten
    description: Es hält so viele Minuten den Atem an, wie seine KO beträgt, bei Anstrengung die Hälfte. Die SL entscheidet.
  Immunity:
    name: Immunität
    description: Manche Schadensarten tun ihm nichts. Der Wert nennt sie auf Englisch, mit Kommas, etwa „fire, cutting“. Knack hält allen Schaden dieser Arten ab.
  Intimidate:
    name: Einschüchtern
    description: Es droht, und Gegner, denen Willenskraft misslingt, weichen eine Runde zurück. Knack würfelt es als Aktion; die SL entscheidet, wie weit sie gehen.
  Leaper:
    name: Springer
    description: Es springt einen Gegner an und schlägt im selben Zug zu. Knack verursacht den Schaden einer natürlichen Waffe, wenn der Sprung gewinnt.
  Life Sense:
    name: Lebenssinn
    description: Es spürt Leben auf so viele Meter, wie seine Willenskraft beträgt, und erkennt das Befinden durch Berührung. Die SL entscheidet.
  Magic Sense:
    name: Magiesinn
    description: Es spürt Magie auf so viele Meter, wie seine Willenskraft beträgt, und liest sie durch Berührung. Die SL entscheidet.
  Multi-Headed:
    name: Mehrköpfig
    description: Knack gibt ihm einen Aktionspunkt für jeden heilen Kopf nach dem ersten. Die SL entscheidet, wie jeder Kopf Geisteszaubern widersteht.
  Multi-Limbed:
    name: Mehrarmig
    description: Knack gibt ihm einen Aktionspunkt für jedes heile Armpaar nach dem ersten. Die SL entscheidet, wofür sie taugen.
  Night Sight:
    name: Nachtsicht
    description: Es braucht wenig Licht. Knack wertet Dunkelheit eine Stufe heller, wenn es kämpft.
  Poison Immunity:
    name: Giftimmunität
    description: Kein Gift schadet ihm. Knack verlangt dagegen keinen Wurf.
  Regeneration:
    name: Regeneration
    description: Seine Wunden schließen sich zusehends. Der Wert sind die Trefferpunkte, die Knack jeder Trefferzone in jeder Kampfrunde zurückgibt. Über verlorene Glieder entscheidet die SL.
  Skeletal:
    name: Knöchern
    description: Es ist nur Knochen. Knack erhöht die Würfel einer stumpfen Waffe dagegen um eine Stufe, und senkt die einer schneidenden um eine und die einer nur stechenden um zwei.
  Swimmer:
    name: Schwimmer
    description: Gewöhnliches Schwimmen braucht keinen Wurf. Solange es den Zustand Schwimmend hat, lässt Knack es mit Schwimmen ausweichen.
  Terrifying:
    name: Entsetzlich
    description: "Wer es sieht, würfelt einmal pro Kampf auf Willenskraft: Ein Erfolg ist eine Runde erschüttert, ein Fehlschlag flieht. Knack würfelt es als Aktion; die SL bewegt die Fliehenden und entscheidet bei Kritisch, das ungerührt bleibt, und bei einem Patzer, der ohnmächtig wird."
  Trample:
    name: Trampeln
    description: Es zertrampelt Gegner bis zu seiner halben GR, mit Athletik, für seinen doppelten Schadensbonus. Knack fügt den Angriff hinzu; die SL entscheidet, wer unter die Füße gerät.
  Undead:
    name: Untot
    description: Es fühlt keinen Schmerz. Knack erspart ihm Erschöpfung, Blutung und die Folgen einer Ernsten Wunde. Eine Schwere an Kopf oder Brust vernichtet es, und keine andere macht es kampfunfähig. Die SL entscheidet, welches von beiden es zusammenhält.
  Vampiric:
    name: Vampirisch
    description: Es trinkt Blut. Knack lässt das Opfer eines verwundenden Bisses bluten.
  Venomous:
    name: Giftig
    description: Sein Biss oder Stich trägt Gift. Knack wendet die Gefahr an, die die Waffe als ihr Gift nennt.
  Wing Buffet:
    name: Flügelschlag
    description: Seine Flügel treffen alle im Umkreis von 3 m mit seinem Schadensbonus. Knack fügt den Angriff hinzu; die SL entscheidet, wer in Reichweite ist.
  Beast-back Lancer:
    name: Lanzenreiter
    description: Ein Merkmal eines Kampfstils. Ein berittener Sturmangriff ist nicht schwerer als jeder andere Angriff.
  Blind Fighting:
    name: Blindkampf
    description: Ein Merkmal eines Kampfstils. Schlechtes Licht und vorübergehende Blindheit erschweren das Kämpfen nicht.
  Daredevil:
    name: Draufgänger
    description: Ein Merkmal eines Kampfstils. Weich im Nahkampf einem Hieb aus und bleib auf den Beinen.
  Defensive Minded:
    name: Defensiv
    description: Ein Merkmal eines Kampfstils. In einer Runde, in der du nicht angegriffen hast, pariert deine Waffe, als wäre sie eine Größe größer.
  Formation Fighting:
    name: Formationskampf
    description: Ein Merkmal eines Kampfstils. Drei oder mehr in geschlossener, unflankierter Ordnung kosten jeden Gegner, der sie angeht, einen Aktionspunkt. Knack fügt die Aktion Formation bilden hinzu; die SL entscheidet, wann sie hält.
  Knockout Blow:
    name: K.-o.-Schlag
    description: Ein Merkmal eines Kampfstils. Bei Überraschung dauert Trefferzone betäuben Minuten statt Züge.
  Mounted Combat:
    name: Berittener Kampf
    description: Ein Merkmal eines Kampfstils. Reiten begrenzt deinen Stil im Sattel nicht.
  Ranged Marksman:
    name: Scharfschütze
    description: Ein Merkmal eines Kampfstils. Verschiebe die zufällige Trefferzone eines Schusses auf eine benachbarte.
  Skirmishing:
    name: Plänkeln
    description: Ein Merkmal eines Kampfstils. Schieß oder wirf im Gehen oder Laufen.
  Throw Weapons:
    name: Waffen werfen
    description: Ein Merkmal eines Kampfstils. Wirf jede Nahkampfwaffe des Stils ohne Abzug, für halben Schaden.
  Unarmed Prowess:
    name: Waffenlose Meisterschaft
    description: Ein Merkmal eines Kampfstils. Deine bloßen Hände parieren als Mittel.

hazards:
  Fall:
    name: Sturz
    description: Er schadet ab 2 m, und um einen Würfel mehr bei 6 m und je weiteren 5 m. Rüstung zählt nicht.
  Candle Flame:
    name: Kerzenflamme
    description: Feuer der Intensität 1, für eine Runde. Es entzündet Dinge in 1d4 Runden.
  Torch Flame:
    name: Fackelflamme
    description: Feuer der Intensität 2, für eine Runde. Es entzündet Dinge in 1d3 Runden.
  Campfire:
    name: Lagerfeuer
    description: Feuer der Intensität 3, für eine Runde. Es entzündet Dinge in 1d2 Runden.
  Conflagration:
    name: Feuersbrunst
    description: Feuer der Intensität 4, etwa ein brennender Raum, für eine Runde. Es entzündet Dinge in 1d2 Runden.
  Lava:
    name: Lava
    description: Feuer der Intensität 5, für eine Runde. Es entzündet Dinge sofort.
  Drowning:
    name: Ertrinken
    description: Eine Runde unter Wasser, nachdem die Luft ausgegangen ist. Ein voller Atemzug reicht etwa eine Minute, ein gewöhnlicher die Hälfte und einer im Gerangel ein Fünftel.
  Suffocation:
    name: Ersticken
    description: Eine Runde in Rauch, schlechter Luft oder einem Würgegriff, nachdem die Luft ausgegangen ist.
  Effort:
    name: Anstrengung
    description: Ein Gewaltmarsch, eine Nachtwache oder ein langer Kampf. Wer scheitert, wird zermürbt.
  Hard Running:
    name: Harter Lauf
    description: Eine lange Hetzjagd oder Kletterei. Wer scheitert, wird zermürbt.
  Heavy Labour:
    name: Schwerarbeit
    description: Stundenlanges Graben, Schleppen oder Rudern. Wer scheitert, wird zermürbt.
  Red Pox:
    name: Rote Pocken
    description: Ein Ausschlag, der durch Berührung übergeht und 1d3 Tage an Dingen haftet. Nach einem Tag kommen Fieber und nässende Wunden, die das Opfer Tag für Tag schwächen.
  Marsh Ague:
    name: Sumpffieber
    description: Man holt es sich im Schlaf an stehendem Wasser. Der Schüttelfrost kommt in Schüben, und jeder lässt das Opfer schwächer zurück.
  Grave Rot:
    name: Grabfäule
    description: Man holt sie sich von lange Toten. Sie frisst sich Tag für Tag ins Fleisch und hört erst auf, wenn sie geheilt wird.
  Viper Venom:
    name: Viperngift
    description: Es brennt fast sofort, und Übelkeit folgt. Es tötet selten.
  Spider Venom:
    name: Spinnengift
    description: Der Biss schwillt an, und Krämpfe breiten sich von ihm aus. Die Spinne kann warten.
  Poppy Draught:
    name: Mohntrunk
    description: Ein bitterer Sirup, den starker Wein verbergen kann. Wer ihn trinkt, verschläft fast alles.
  Widowroot:
    name: Witwenwurz
    description: Die Wurzel eines Giftmischers, ins Essen gerieben. Auf Übelkeit folgt Lähmung, und einem Heiler bleibt eine Stunde.
  Bite or Kick:
    name: Biss oder Tritt
    description: Ein verängstigtes Tier geht auf den los, der es führt.
  Dropped Load:
    name: Fallende Last
    description: Etwas Schweres kommt auf den herab, der es trug.
  Sprawl:
    name: Bauchlandung
    description: Ein Ausrutscher oder eine verpatzte Rolle, die flach am Boden endet.
  Sprung Device:
    name: Ausgelöste Mechanik
    description: Eine Feder, eine Nadel oder eine Klinge geht unter achtlosen Fingern los.
  Spiked Pit:
    name: Pfahlgrube
    description: Eine abgedeckte Grube, etwas mehr als mannstief, mit Pfählen am Grund.
  Snare Net:
    name: Fangnetz
    description: Ein beschwertes Netz, das von oben fällt. Heb die Zustände auf, sobald der Fang losgeschnitten ist.
  Acid Spray:
    name: Säurespritzer
    description: Säureblut, für eine der 1d3 Runden, die es brennt. Es frisst sich zuerst durch die Rüstung, also senke sie um das, was sie abhält.

cultures:
  Barbarian:
    name: Barbarisch
    description: Du bist in einer Sippe aufgewachsen, die ihr Stück raues Land bestellt, bejagt und verteidigt.
  Civilized:
    name: Zivilisiert
    description: Du bist zwischen Straßen, Märkten, geschriebenen Gesetzen und sehr vielen Fremden aufgewachsen.
  Nomadic:
    name: Nomadisch
    description: Du bist unterwegs aufgewachsen, den Herden oder den Jahreszeiten nach. Wähle die zwei Fertigkeiten, mit denen dein Volk reist.
  Primitive:
    name: Urtümlich
    description: Du bist in einer kleinen Schar aufgewachsen, die jagt und sammelt und ihr Wissen in Geschichten bewahrt.

careers:
  Agent:
    name: Agent
    description: Du erfährst Geheimnisse oder begräbst sie, für jemanden, der leugnen wird, dich zu kennen.
  Beast Handler:
    name: Tierbändiger
    description: Du züchtest, zähmst und verarztest Tiere. Deine Heilkunde, dein Wissen und dein Lehren gelten einer Art.
  Bounty Hunter:
    name: Kopfgeldjäger
    description: Du findest Geflohene und bringst sie gegen Lohn zurück.
  Courtesan:
    name: Kurtisane
    description: Du lebst von deiner Gesellschaft, und die Mächtigen reden darin frei.
  Crafter:
    name: Handwerker
    description: Du fertigst Dinge von Hand und verkaufst sie. Nimm Holzarbeit, oder nenne ein oder zwei eigene Gewerbe.
  Detective:
    name: Ermittler
    description: Du findest heraus, wer es war, mit oder ohne Dienstmarke.
  Entertainer:
    name: Gaukler
    description: Du singst, turnst oder spielst für jeden, der stehen bleibt.
  Farmer:
    name: Bauer
    description: Du ringst dem Boden ein Auskommen ab, dem eigenen oder dem eines Grundherrn.
  Fisher:
    name: Fischer
    description: Du arbeitest mit Netzen, Leinen oder Harpunen. Jedes Wissen gilt einer Art von Fang.
  Gambler:
    name: Spieler
    description: Du lebst davon, dass andere die Chancen schlecht begreifen.
  Herder:
    name: Hirte
    description: Du hältst eine Herde satt, heil und beisammen. Deine Heilkunde gilt ihrer Art.
  Hunter:
    name: Jäger
    description: Du pirschst und stellst Fallen, für Fleisch und Häute. Dein Handwerk und dein Wissen dienen der Jagd.
  Journalist:
    name: Journalist
    description: Du findest heraus, was geschah, und erzählst es allen.
  Magician:
    name: Magier
    description: Du kennst ein wenig Magie, und die Leute kommen deswegen zu dir.
  Mechanic:
    name: Mechaniker
    description: Du hältst Maschinen am Laufen, lange nachdem sie hätten stehen bleiben sollen.
  Merchant:
    name: Händler
    description: Du kaufst, wo es billig ist, und bringst es dorthin, wo es teuer ist.
  Miner:
    name: Bergmann
    description: Du gräbst nach Erz, Stein oder Wasser, und kennst den Klang einer schlechten Decke.
  Official:
    name: Beamter
    description: Du treibst die Abgaben ein und führst die Bücher für jemanden mit Macht.
  Physician:
    name: Arzt
    description: Du behandelst Kranke und Verletzte. Dein Handwerk ist ein Zweig der Medizin, etwa Chirurgie.
  Pilot:
    name: Pilot
    description: Du lebst vom Fliegen. Nimm Leichtflugzeuge, oder nenne eine andere Klasse.
  Politician:
    name: Politiker
    description: Du handelst mit Gefälligkeiten und Stimmen.
  Priest:
    name: Priester
    description: Du leitest die Riten und sprichst für deine Götter zu ihren Gläubigen.
  Sailor:
    name: Seemann
    description: Du fährst zur See, für Handel, Krieg oder Beute. Dein Handwerk ist eines, das ein Schiff braucht.
  Scholar:
    name: Gelehrter
    description: Du liest, kopierst und streitest. Nimm Geschichte, oder nenne ein oder zwei eigene Fächer.
  Scientist:
    name: Wissenschaftler
    description: Du stellst der Natur Fragen und prüfst die Antworten. Nimm Physik, oder nenne eine andere Disziplin.
  Scout:
    name: Kundschafter
    description: Du gehst den anderen voraus und kommst zurück, um zu sagen, was dort ist.
  Servant:
    name: Diener
    description: Du führst den Haushalt eines anderen und hörst alles mit. Dein Handwerk ist ein häusliches.
  Smuggler:
    name: Schmuggler
    description: Du bringst Waren an denen vorbei, die sie besteuern oder beschlagnahmen würden. Nimm Seefahrt oder Astrogation, je nach Welt, aber nicht beides.
  Technician:
    name: Techniker
    description: Du installierst, justierst und reparierst die Geräte, auf die sich andere verlassen.
  Thief:
    name: Dieb
    description: Du nimmst, was dir nicht gehört, durchs Fenster oder mit einer guten Geschichte.
  Warrior:
    name: Krieger
    description: Du kämpfst für Sold, einen Eid oder ein Publikum. Ein Kampfstil ist der deines Volkes, einer der deiner Einheit.

characters:
  Ash:
    name: Ash
    description: Eine Kundschafterin aus dem Hügelland, die lieber über eine Mauer steigt, als um Einlass zu bitten.
    notes: Sklavenhändler holten vor neun Jahren ihre Schwester. Noch immer mustert sie die Gesichter in jedem Gefangenenzug.
  Bryn:
    name: Bryn
    description: Eine Lehrerin, aus der eine Dorfzauberin wurde, und die jeden Zauber erklärt, ob jemand fragt oder nicht.
    notes: Hat nie erfolgreich gelogen und versucht es nicht mehr. Fürchtet Wölfe, aus Gründen, die sie ausführlich darlegt.
  Corin:
    name: Corin
    description: Ein Karawanenwächter, der spät zieht und schwer wankt, und auf ein Wirtshaus spart.
    notes: Hat nie einen Wagen oder Fuhrmann verloren. Den Namen des Wirtshauses hat er schon, und verrät ihn niemandem.
  Dara:
    name: Dara
    description: Eine Schlosserstochter, die zur anderen Seite des Gewerbes wechselte und sich aus fast jedem Raum herausredet.
    notes: Alles, was sie stiehlt, geht an ihren kleinen Bruder Wick, der sie für eine Botin hält.
  Gate Guard:
    name: Torwache
    description: Gelangweilt, durchgefroren und wacher, als Reisende erwarten.
  Wolf:
    name: Wolf
    description: Mager und geduldig. Wo du einen siehst, haben dich die anderen längst gesehen.
    notes: Wölfe kreisen, prüfen die Nachzügler und ziehen ab, sobald die Mahlzeit zu teuer wird.

creatures:
  Crocodile:
    name: Krokodil
    description: Ein Baumstamm mit Augen, bis das Ufer nur einen Satz entfernt ist. Diese Werte taugen auch für einen Alligator.
    notes: Es lauert unter der Oberfläche, beißt zu und zieht sich ins Tiefe zurück. Sein Schwanz kann mehrere Gegner zugleich umfegen. An Land folgt es selten weit.
  Dragon:
    name: Drache
    description: Älter als das Königreich, und besser unterrichtet. Er redet lieber, als zu kämpfen, denn er hat bei beidem nie verloren.
    notes: |-
      Er verbreitet erst Entsetzen, verbrennt, wer beisammensteht, und steigt auf, sobald er verletzt ist. Keine neue Gruppe sollte ihm mit blanken Schwertern begegnen.
      Seine Flamme ist ein Kegel, 35 m lang und am Ende 9 m breit, der Dinge entzündet und einfaches Metall schmilzt. Er kann einen Menschen am Stück verschlingen.
  Giant Ant:
    name: Riesenameise
    description: So lang, wie ein Mann groß ist, und nie die einzige. Sie ist dir nicht böse; du bist im Weg, oder du bist Futter.
    notes: Nahe dem Nest kämpft sie bis zum Tod. Eine, die entkommt, legt eine Spur für die anderen.
  Goblin:
    name: Goblin
    description: Drahtig, hellhörig und immer am Zählen. Ein Goblin weiß, wie viele ihr seid, was ihr tragt und wo der Hinterausgang ist.
    notes: Goblins beginnen mit Schleudern aus dem Dunkel, rücken nur in Überzahl vor und verhandeln, sobald der Kampf kippt.
  Grizzly Bear:
    name: Grizzlybär
    description: Er will dein Abendessen, oder dich fern von seinen Jungen. Er wirkt langsam, bis er sich entschieden hat.
    notes: Er richtet sich erst auf und brüllt, und lässt ziehen, wer zurückweicht. Ein Hieb kann verstümmeln, und nur ein großer Schild hält viel davon ab.
  Horse:
    name: Pferd
    description: Eine halbe Tonne Nerven und guter Wille. Es trägt dich überallhin, wo es nicht falsch riecht.
    notes: Es flieht, wenn es kann, und tritt, wenn nicht. Es geht weder an Feuer noch an Tote heran.
  Minotaur:
    name: Minotaurus
    description: Ein Hirte der Hochweiden, höflich zu Gästen und schrecklich zu Viehdieben. Was du bist, entscheidet er.
    notes: Er brüllt, stürmt mit den Hörnern an und hält dann hinter Speer und Schild stand. Zur Axt greift er, wenn ihm Treffer gleichgültig geworden sind.
  Orc:
    name: Ork
    description: Soldat für jeden, der zahlt, mit langem Gedächtnis für die, die es nicht taten.
    notes: Orks marschieren bei Nacht, halten die Schilde beisammen und weichen geordnet zurück.
  Shark:
    name: Hai
    description: Ein grauer Schatten, der zweimal kreist. Beim dritten Mal ist es kein Kreis.
    notes: Er kommt zum Blut, beißt einmal und wartet, bis die Beute schwach wird. Verwundet kann er in Raserei geraten.
  Skeleton:
    name: Skelett
    description: Ein Soldat, den niemand wegtreten ließ. Er hat seinen Drill behalten, und sonst nichts.
    notes: Skelette rücken in Linie vor und fliehen nie. Spitzen gleiten zwischen ihre Rippen, und Keulen zerschlagen sie, also lass die Spieler das herausfinden.
  Xenomorphic Alien:
    name: Xenomorphes Alien
    description: Gepanzert, augenlos und geduldig. Es ist schon eine Weile in den Schächten.
    notes: Es holt Nachzügler einzeln, von oben. Wird es im Nahkampf verwundet, markiere den Angreifer und klicke auf [[/hazard Acid Spray]].
  Giant Spider:
    name: Riesenspinne
    description: Groß wie ein Kalb und leiser als der Staub. Ihre Speisekammer hängt im Gebälk.
    notes: Sie fällt auf jeden, der ihr Netz berührt, beißt und klettert außer Reichweite, während das Gift wirkt. Feuer vertreibt sie.
  Viper:
    name: Viper
    description: Eine Armlänge gemusterter Schatten, genau dort, wo du die Hand hinlegen wolltest.
    notes: Sie stößt einmal nach dem, der zu nahe tritt, und ist fort. Ihre Zähne dringen selten durch Rüstung.

people:
  Archer:
    name: Bogenschütze
    description: Still, breit im Kreuz, und schätzt schon die Entfernung.
    notes: Schießt aus der Deckung auf jeden ohne Schild, und weicht zurück, bevor jemand nahe kommt.
  Assassin:
    name: Meuchler
    description: Du hast dieses Gesicht heute dreimal gesehen und könntest es nicht beschreiben.
    notes: Schlägt einmal zu, überraschend, und verschwindet auf vorbereitetem Weg. Der Dolch eines Experten ist mit Viperngift bestrichen.
  Bandit:
    name: Bandit
    description: War Knecht oder Soldat, bis der Lohn ausblieb. Will deinen Beutel, und möchte ungern dafür bluten.
    notes: Droht zuerst, und flieht oder ergibt sich bei der ersten schlimmen Wunde, oder wenn der Anführer fällt.
  Guard:
    name: Wache
    description: Wird bezahlt, um hier zu stehen und sich zu merken, wer vorbeikam.
    notes: Ruft vor allem anderen um Hilfe. Steht Schulter an Schulter mit den anderen und verhaftet lieber, als zu töten.
  Knight:
    name: Ritter
    description: Ausgebildet, seit er sieben war, und trägt den Preis eines Bauernhofs am Leib.
    notes: Stürmt mit der Lanze an, wenn es ein Pferd gibt. Nimmt eine Kapitulation an und erwartet Lösegeld.
  Magician:
    name: Magier
    description: Tinte an den Ärmeln, Ruß in den Brauen, und eine Antwort, länger als gewünscht.
    notes: Bleibt hinter jemand Größerem, verwirrt den gefährlichsten Gegner und behält immer einen Trick für die Flucht.
  Merchant:
    name: Händler
    description: Hocherfreut, dich zu sehen, und hat deine Stiefel schon taxiert.
    notes: Bietet Geld, dann mehr Geld, und kämpft nur, wenn er in die Enge getrieben wird.
  Noble:
    name: Adliger
    description: Hat nie eine Tür geöffnet und vier Duelle ausgetragen.
    notes: Kämpft gegen einen Gegner nach dem anderen, um zu entwaffnen oder zu zeichnen, und merkt sich eine Kränkung ein Leben lang.
  Pirate:
    name: Pirat
    description: Barfuß, sonnenverbrannt, und man schuldet ihm einen Anteil.
    notes: Wirft ein Beil und kommt dahinter über die Reling. Trägt wenig, denn Rüstung sinkt.
  Priest:
    name: Priester
    description: Hat im Umkreis von zehn Meilen jeden getauft, getraut oder begraben, und weiß, was jeder getan hat.
    notes: Redet, solange jemand zuhört, und versorgt dann die Verwundeten beider Seiten.
  Raider:
    name: Plünderer
    description: Drei Jahreszeiten lang Bauer. Dies ist die vierte.
    notes: Stürmt an, hackt auf Schilde und Rüstung ein und ist wieder am Boot, bevor Hilfe kommt.
  Villager:
    name: Dorfbewohner
    description: Seit vor Tagesanbruch auf, und von Schwertern wenig beeindruckt.
    notes: Kennt jeden Pfad und jedes Gerücht. Allein läuft er zu den Nachbarn; mit den Nachbarn läuft er nicht.

cast:
  Captain Merrow:
    name: Hauptfrau Merrow
  Garrick:
    name: Garrick
  Hob Tarry:
    name: Hob Tarry
  Mother Oda:
    name: Mutter Oda
  Nib:
    name: Nib
  Slaver:
    name: Sklavenhändler
  Wick:
    name: Wick
  Ysolde Penn:
    name: Ysolde Penn

locations:
  Right Leg: Rechtes Bein
  Left Leg: Linkes Bein
  Abdomen: Bauch
  Chest: Brust
  Right Arm: Rechter Arm
  Left Arm: Linker Arm
  Head: Kopf
  Right Rear Leg: Rechtes Hinterbein
  Left Rear Leg: Linkes Hinterbein
  Hindquarters: Hinterleib
  Forequarters: Vorderleib
  Right Front Leg: Rechtes Vorderbein
  Left Front Leg: Linkes Vorderbein
  Body: Körper
  Right Middle Leg: Rechtes Mittelbein
  Left Middle Leg: Linkes Mittelbein
  Thorax: Thorax
  Tail: Schwanz
  Right Wing: Rechter Flügel
  Left Wing: Linker Flügel
  Right Hind Leg: Rechter Hinterlauf
  Left Hind Leg: Linker Hinterlauf
  Dorsal Fin: Rückenflosse
  Right Fin: Rechte Flosse
  Left Fin: Linke Flosse
  Right Third Leg: Rechtes drittes Bein
  Left Third Leg: Linkes drittes Bein
  Right Second Leg: Rechtes zweites Bein
  Left Second Leg: Linkes zweites Bein

specialities:
  Family: Familie
  A Ward: Ein Schützling
  Clan: Sippe
  Slavers: Sklavenhändler
  Wolves: Wölfe
  Homeland: Heimat
  Gold: Gold
  Honesty: Ehrlichkeit
  Cowardice: Feigheit
  Herbs: Kräuter
  Old Script: Alte Schrift
  History: Geschichte
  Caravan: Karawane
  Wick: Wick
  Bullies: Tyrannen
  Town Watch: Stadtwache
  Treasure: Schätze
  Dragon: Drache
  Herding: Hüten
  Spirits: Geister
  Rites: Riten
  Farming: Ackerbau
  Competent: Fähig
  Proficient: Erfahren
  Expert: Experte
  percentile skills: Prozentfertigkeiten
  proficiencies: Talente
  Animal Husbandry: Viehzucht
  Woodwork: Holzarbeit
  Agriculture: Landwirtschaft
  Mining: Bergbau
  Minerals: Minerale
  Underground: Untertage
  Light Aircraft: Leichtflugzeuge
  Native Tongue: Muttersprache
  Physics: Physik
  Strategy and Tactics: Strategie und Taktik
  Military History: Militärgeschichte

effects:
  Soft Shoes: Weiche Schuhe
  Climbing Kit: Kletterausrüstung
  Chilled: Ausgekühlt
  Slow to fight: Zögert im Kampf

phrases:
  The price moves a further tenth your way.: Der Preis bewegt sich ein weiteres Zehntel zu deinen Gunsten.
  They let slip one more thing.: Ihnen rutscht noch etwas heraus.
  They stay cowed after you have gone.: Sie bleiben eingeschüchtert, wenn du fort bist.
  You feed one more person.: Du ernährst eine Person mehr.
  Double the weight that you move.: Verdopple das Gewicht, das du bewegst.
  Shoot from the saddle without penalty.: Schieß ohne Abzug aus dem Sattel.
  Your bare hands count as weapons.: Deine bloßen Hände gelten als Waffen.
  Reload while you walk.: Lade im Gehen nach.
  Step to a place of your choice nearby.: Tritt an eine nahe Stelle deiner Wahl.
  Draw and strike in one move.: Zieh und schlag in einer Bewegung.
  Strike first against a charge.: Schlag gegen einen Ansturm zuerst zu.
  Disarm a foe that you hit by 5 or more.: Entwaffne einen Gegner, den du um 5 oder mehr triffst.
  Throw a foe that you hold.: Wirf einen Gegner, den du hältst.
  Pin a foe that you have thrown.: Fixiere einen Gegner, den du geworfen hast.
  Turn a hold on you into one of your own.: Wende einen Griff gegen dich in einen eigenen.
  Your hold lasts into the next round unrolled.: Dein Griff hält ohne Wurf bis in die nächste Runde.
  Shields or bludgeons: Schilde oder stumpfe Waffen
  Cutting weapons, or firearms on a critical: Schneidende Waffen, oder Schusswaffen bei Kritisch
  Melee weapons; ranged ones on a critical, or against a near and still or unwary target: Nahkampfwaffen; Fernwaffen bei Kritisch, oder gegen ein nahes Ziel, das reglos oder arglos ist
  High-tech firearms: Hightech-Schusswaffen
  Firearms: Schusswaffen
  Entangling weapons: Verstrickende Waffen
  Unarmed: Waffenlos
  Impaling weapons: Stechende Waffen
  Ranged weapons: Fernwaffen
  Bludgeons: Stumpfe Waffen
  Two-handed weapons: Zweihandwaffen
  The attacker's firearm: Die Schusswaffe des Angreifers
  Roll it where the flame must be aimed, as at one foe in a crowd.: Würfle darauf, wenn die Flamme gezielt werden muss, etwa auf einen Gegner in einer Menge.
  Hard flying, and evading in the air, where its Move is 18.: Schwieriges Fliegen und Ausweichen in der Luft, wo seine Bewegung 18 beträgt.
  It also knows Cleanse, Coordination, Mindspeech and Spiritshield, which the SRD names and does not describe.: Er kennt auch Reinigen, Koordination, Gedankenrede und Geisterschild, die das SRD nennt, aber nicht beschreibt.
  What every child of the warren learns.: Was jedes Kind im Bau lernt.
  Reach and weight, with the horns in reserve.: Reichweite und Gewicht, mit den Hörnern in Reserve.

words:
  special duration: besondere Dauer
  instant: sofort
  touch: Berührung
  cutting: schneidend
  impaling: stechend
  bludgeoning: stumpf
  concentration: Konzentration
  ignore-armour: ignoriert Rüstung
  firearm: Schusswaffe
  aimed: gezielt
  high-tech: Hightech
  entangling: verstrickend
  two-handed: zweihändig
  sundering: zerschmetternd
  acrobatics: Akrobatik
  sword: Schwert
  cudgel: Knüppel
  thrown: werfbar
  knife: Messer
  short sword: Kurzschwert
  spear: Speer
  set: stemmbar
  polearm: Stangenwaffe
  hammer: Hammer
  warhammer: Kriegshammer
  heater: Dreieckschild
  kite: Normannenschild
  longbow: Langbogen
  rock: Felsbrocken
  gun: Feuerwaffe
  handgun: Handfeuerwaffe
  automatic: automatisch
  laser: Laser
  mandibles: Mandibeln
  sting: Stachel
  jaws: Kiefer
  tail: Schwanz
  tail sweep: Schwanzhieb
  hoof: Huf
  hooves: Hufe
  gore: Hornstoß
  horn: Horn
  two handed axe: Zweihandaxt
  hoplite shield: Hoplitenschild
  teeth: Zähne
  fangs: Fänge
  talon: Kralle
  truncheon: Gummiknüppel
  cape: Cape
  hand axe: Handaxt
  whatever is to hand: was gerade zur Hand ist
  saber: Säbel
  shortbow: Kurzbogen
  1d6+6 hours: 1d6+6 Stunden
  1d6+3 days: 1d6+3 Tage
  1 day: 1 Tag
  1d4+1 days: 1d4+1 Tage
  1d6+4 days: 1d6+4 Tage
  3 days: 3 Tage
  1d3 days: 1d3 Tage
  1d3 rounds: 1d3 Runden
  1d6+2 hours: 1d6+2 Stunden
  10 minutes: 10 Minuten
  1d4 minutes: 1d4 Minuten
  1d4+2 hours: 1d4+2 Stunden
  2d6 minutes: 2d6 Minuten
  1 hour: 1 Stunde
  body: Körper
  claws: Klauen

guide:
  How to play:
    name: Spielanleitung
    pages:
      Your first roll:
        name: Dein erster Wurf
        text: |
          <p>Öffne den Bogen deines Charakters und klicke auf den Namen einer Fertigkeit. Eine Karte im Chat zeigt das Ergebnis, den Würfel und was du gebraucht hast. Klapp die Karte auf, um zu sehen, wie diese Zahl zustande kam.</p>
          <p>Mit Umschalt-Klick oder Rechtsklick legst du zuerst die Schwierigkeit fest und siehst deine genauen Chancen.</p>
          <p>Noch kein Charakter? Deine SL kann dir einen aus dem Kompendium Fertige Charaktere geben. Probiere dann diesen Link, der für deine Figur oder deinen Charakter würfelt: [[/skill Perception]]</p>
      Percentile skills:
        name: Prozentfertigkeiten
        text: |
          <p>Würfle mit d100 höchstens deinen Wert. Die Grundfertigkeiten hat jeder; eine Berufsfertigkeit muss man erwerben, bevor man darauf würfeln kann.</p>
          <ul>
          <li>Ein Zehntel des Werts oder weniger ist <strong>Kritisch</strong>.</li>
          <li>01 bis 05 gelingt immer, und 96 oder mehr misslingt immer.</li>
          <li>99 und 00 sind ein <strong>Patzer</strong>. Über 100 % ist es nur 00.</li>
          </ul>
          <p>Die SL kann einen <strong>Grad</strong> festlegen, von Sehr Leicht bis Herkulisch. Gelten mehrere, zählt der schlimmste. Vergleiche [[/skill Athletics easy]] mit [[/skill Athletics hard]].</p>
          <p>Eine andere Fertigkeit kann deine <strong>begrenzen</strong>, wie Reiten im Sattel. Eine <strong>Leidenschaft</strong>, um die es geht, gibt ein Fünftel ihres Werts dazu. Nach einem Fehlschlag kann die SL einen weiteren Versuch erlauben, einen Grad schwerer.</p>
      Contests and requests:
        name: Wettstreite und Anforderungen
        text: |
          <p>Bei einem <strong>vergleichenden</strong> Wurf gewinnt die bessere Erfolgsstufe, und bei gleichen Erfolgen der höhere Würfel. Bei einem <strong>Differenzwurf</strong> erhält die bessere Seite einen Spezialeffekt für jede Stufe Abstand. Liegt jemand über 100 %, wird der Überschuss allen abgezogen.</p>
          <p>Markiere eine Figur und probiere [[/contest Stealth vs Perception]]. Jede Seite antwortet auf der Karte, die dann sagt, wer gewonnen hat und warum. Den Wert eines anderen siehst du nur, wenn die SL es erlaubt.</p>
          <p>Wenn die SL von der Gruppe einen Wurf <strong>anfordert</strong>, klicke in deiner Zeile der Karte auf Würfeln. Grad oder Zielwert der SL binden dich, aber du darfst eine Leidenschaft einsetzen, wenn sie keine genannt hat.</p>
          <p>Eine <strong>längere Aufgabe</strong>, etwa eine Verfolgung, hat eine Karte, die mitzählt. Klicke jede Runde auf eine Fähigkeit in deiner Zeile.</p>
      Luck, fatigue and magic:
        name: Glück, Erschöpfung und Magie
        text: |
          <p>Gib auf einer Karte einen <strong>Glückspunkt</strong> aus, um neu zu würfeln oder die Ziffern zu drehen, sodass aus 75 eine 57 wird. Du darfst einen je Aktion ausgeben, bis der Moment vorbei ist: beim nächsten Auffüllen, bei der nächsten Vergabe von Erfahrungswürfen oder am Ende der Kampfrunde.</p>
          <p>Stell deine <strong>Erschöpfung</strong> auf dem Bogen ein. Sie gibt bis zur Rast jedem Prozentwurf einen Grad, von Schwer bei Außer Atem bis Aussichtslos bei Halb bewusstlos.</p>
          <p>Klicke auf einen <strong>Zauber</strong>, um ihn mit deiner Fertigkeit Magie zu wirken. Er kostet 1 Magiepunkt, keinen bei Kritisch und 1d3 bei einem Patzer. Ein Ziel, das widersteht, muss deinen Wurf übertreffen.</p>
      Fighting:
        name: Kämpfen
        text: |
          <p>Markiere einen Gegner, öffne die Seite <strong>Kampf</strong> deines Bogens und klicke auf eine Waffe. Umschalt-Klick bietet Sturmangriff, Distanz, Dunkelheit und dergleichen. Oder probiere deine Fäuste: [[/attack Unarmed]]</p>
          <ol>
          <li>Der Verteidiger klickt auf der Karte auf <strong>Parieren</strong>, <strong>Ausweichen</strong> oder <strong>Keine Abwehr</strong>. Eine Parade, so groß wie die Waffe, hält den Hieb auf, und eine um eine Größe kleinere die Hälfte. Nach dem Ausweichen liegst du.</li>
          <li>Wer um mehr Stufen Erfolg hatte, wählt für jede einen <strong>Spezialeffekt</strong>.</li>
          <li>Trefferzone, Schaden, Rüstung und Wunde folgen von selbst. Bei 0 Trefferpunkten hat eine Zone eine Ernste Wunde, und bei minus ihrem Höchstwert eine Schwere, die töten kann.</li>
          </ol>
          <p>Im Kampf kostet jeder Angriff, jede Abwehr und jeder Zauber einen <strong>Aktionspunkt</strong>. Die meisten haben zwei pro Runde, und die Züge gehen reihum, bis sie verbraucht sind.</p>
          <p>Unter <strong>Mehr</strong> auf der Karte darfst du einen Glückspunkt ausgeben, sogar nach der Wunde. Die SL kann den Treffer verschieben, seinen Schaden ändern oder alles zurücknehmen.</p>
      Building and growing:
        name: Erschaffen und wachsen
        text: |
          <p>Um einen Charakter zu erschaffen, leg sieben Eigenschaften fest und wähle dann eine Kultur und einen Beruf. Beide geben je 100 Punkte und bis zu drei Berufsfertigkeiten; es folgen 150 Bonuspunkte und bis zu drei Leidenschaften. Der Assistent kann die Punkte für dich verteilen.</p>
          <p>Die SL vergibt <strong>Erfahrungswürfe</strong>. Gib einen für eine Fertigkeit aus: Erreicht d100 + IN ihren Wert, gewinnt sie 1d4+1, sonst 1. Eine Fertigkeit, bei der du gepatzt hast, gewinnt vorher 1 umsonst. Eine neue Berufsfertigkeit oder ein Zauber kostet drei Würfe.</p>
      For the GM:
        name: Für die SL
        text: |
          <p>Die Einstellungen des Systems bestimmen die genutzten Regelwerke, 1d20 oder 2d10, wie Grade einen Wert verändern, und ob neue Versuche angeboten werden.</p>
          <p>Zieh Fertigkeiten, Talente und Zauber aus den Kompendien auf einen Bogen. Für einen NSC füge einen Werteblock in den Import in der Seitenleiste der Akteure ein. Die Gruppentafel zeigt, wer was am besten kann.</p>
          <p>Spieler sehen nur die Werte von Akteuren, die sie beobachten dürfen, sofern du nicht NSC-Werte zeigen einschaltest. Karten nutzen Namen und Bild der Figur, also hält eine Verkleidung.</p>
          <p>Chatnachrichten zu löschen verändert nie einen Charakter. Um Kosten, eine Vergabe oder eine Steigerung zurückzunehmen, nutze die Seite Verlauf seines Bogens. Kosten lassen sich zurücknehmen, bis ihr Moment vorbei ist.</p>
          <p>Bearbeite eine dieser Seiten, um zu sehen, wie ihre Würfellinks geschrieben sind. Sie funktionieren in Journalen, Gegenständen und im Chat, und ohne Klammern als Chatbefehle. Dieser würfelt so, dass nur du es siehst: [[/skill Perception hard blind]]</p>
  How to play with proficiencies:
    name: Spielen mit Talenten
    pages:
      Proficiencies:
        name: Talente
        text: |
          <p>Würfle 1d20, oder 2d10, wenn eure Runde das vorzieht, und addiere deine Stufe und deinen Attributsbonus. Eine Summe von 10 gelingt; schwere Talente brauchen 15. Probiere [[/skill Climbing]], oder eine schlimmere Klippe: [[/skill Climbing target=15]].</p>
          <p>Mit Umschalt-Klick oder Rechtsklick legst du zuerst die Schwierigkeit fest und siehst deine genauen Chancen.</p>
          <p>Ein Attribut über 10 gibt 1 je Punkt auf ein soziales Talent, je zwei Punkte auf ein technisches und je drei auf ein mystisches. Klettern V mit Agilität 16 gibt 8, und zählt als Klettern VIII, wo eine Aufgabe das erfordert: [[/skill Climbing requires=VIII]]</p>
          <p>Nur Angriffe können kritisch sein; eine Abwehr nicht. Wenn du nicht scheitern kannst, musst du nicht würfeln. Scheiterst du, trägst du die Folgen und darfst es von der Karte aus erneut versuchen, jedes Mal mit weiteren −2.</p>
          <p>Klicke auf deinem Bogen auf ein Attribut für eine <strong>Attributsprobe</strong>, oder auf seinen Schild für einen <strong>Rettungswurf</strong>, der kritisch sein kann: [[/save Agility target=12]]</p>
      Fighting with proficiencies:
        name: Kämpfen mit Talenten
        text: |
          <p>Markiere einen Gegner, öffne die Seite <strong>Kampf</strong> deines Bogens und klicke auf eine Waffe. Der Verteidiger klickt auf <strong>Parieren</strong>, <strong>Wegducken</strong> oder <strong>Keine Abwehr</strong>. Du triffst, wenn deine Summe seine erreicht, oder 10 ohne Abwehr, und eine größere Differenz macht mehr Schaden. Bei Gesundheit 0 ist ein Kämpfer am Boden.</p>
      Contests and requests:
        name: Wettstreite und Anforderungen
        text: |
          <p>Markiere eine Figur und probiere [[/contest Sneaking vs Listening]]. Jede Seite antwortet auf der Karte, die dann sagt, wer gewonnen hat und warum. Den Wert eines anderen siehst du nur, wenn die SL es erlaubt. Die höhere Summe gewinnt.</p>
          <p>Wenn die SL von der Gruppe einen Wurf <strong>anfordert</strong>, klicke in deiner Zeile der Karte auf Würfeln.</p>
          <p>Eine <strong>längere Aufgabe</strong>, etwa eine Verfolgung, hat eine Karte, die mitzählt. Klicke jede Runde auf eine Fähigkeit in deiner Zeile.</p>
      Building and growing:
        name: Erschaffen und wachsen
        text: |
          <p>Talente kauft man mit <strong>Punkten</strong>, bei der Erschaffung und wenn die SL weitere vergibt. Jede Stufe kostet ihre eigene Zahl.</p>

adventure:
  The Silent Bell:
    name: Die stumme Glocke
    pages:
      Before you play:
        name: Vor dem Spiel
        text: |
          <p><em>Ein Abend, für drei oder vier neue Charaktere. Wenn du mitspielen willst, lies hier nicht weiter.</em></p>
          <p>Zweihundert Jahre lang hat die Glocke des Harrowturms jeden Abend die Reisenden durch den Nebel hinab nach Kaltenfurt geläutet. Seit zwei Nächten schweigt sie, und die Salzwagen sind nicht gekommen.</p>
          <h3>Was vor sich geht</h3>
          <p><strong>Hauptfrau Merrow</strong> und vier Banditen haben den Turm besetzt. Sie nahmen den silbernen Klöppel aus der Glocke, hängten eine falsche Laterne über den Steinbruch und ließen die Wagen abstürzen. Die Überlebenden sind im Keller, und im Morgengrauen holt sie ein Sklavenhändler.</p>
          <p>Merrow glaubt, die Glocke sei für Reisende. Das ist sie nicht. Die letzte Besatzung des Turms schwor, den Pass zu halten, <em>bis die Glocke uns von der Wache ruft</em>, und verhungerte auf ihren Posten. Jeden Abend ruft sie sie aufs Neue ab. <strong>In der dritten stillen Nacht stehen sie auf, und das ist heute.</strong></p>
          <p>Ein Goblin namens <strong>Nib</strong> weiß das und hat letzte Nacht den Klöppel zurückgestohlen. Er kam bis zum Glockenstuhl, wo eine Spinne eingezogen ist, seit es dort still ist. Der Klöppel hängt noch in ihrem Netz.</p>
          <h3>Vorbereitung</h3>
          <ol>
          <li>Gib jedem Spieler einen Charakter. @characters[Ash] hasst Sklavenhändler. @characters[Corin] hat Freunde unter den Fuhrleuten. @characters[Bryn] hat einst die Inschrift des Turms abgeschrieben und die Abschrift verloren. @characters[Dara] hat einen Bruder, Wick, der auf dem letzten Wagen fuhr.</li>
          <li>Erstelle eine Szene aus dem Plan unter <em>Der Turm</em>, oder beschreibe die Räume und nimm irgendeine leere Szene.</li>
          <li>Zieh einen Namen auf die Szene, um die Person oder Kreatur zu platzieren, und klicke darauf, um zu lesen, wie sie kämpft.</li>
          </ol>
          <p>Ein Würfellink würfelt für die ausgewählten Figuren; das Horn daneben fordert die Spieler zum Wurf auf. Ein Gefahrenlink trifft die ausgewählten Figuren. <strong>Ein Fehlschlag hält die Geschichte nie auf</strong>: Er kostet Zeit, Lärm oder Blut. Bei drei Charakteren lass aus jeder Gruppe einen Gegner weg.</p>
      Cold Ford:
        name: Kaltenfurt
        text: |
          <blockquote><p>Das Wirtshaus ist voll, und niemand redet. Es dämmert. Alle haben sich ein wenig zum Fenster gedreht und warten auf einen Klang, der nicht kommt. Draußen im Hof springen Kinder Seil:</p>
          <p><em>Eine Nacht stumm, sie drehn sich herum.<br>Zwei Nächte stumm, sie schauen sich um.<br>Drei Nächte stumm, die Trommel macht bumm.<br>Riegel die Tür, denn nun gehn sie um.</em></p></blockquote>
          <p>@cast[Hob Tarry], der Wirt, brüllt, sie sollen aufhören. Er bietet 3 Gold pro Kopf jedem, der die Fuhrleute und Mutter Oda zurückbringt, die Hüterin der Glocke. {{ [[/skill Influence]] || [[/skill Bargaining target=13]] }} macht 5 daraus. Er leiht eine @goods[Lantern], ein @goods[Rope] und @goods[Bandages]; zieh sie auf einen Bogen.</p>
          <p>Frag jeden Spieler, warum sein Charakter mitgeht. Gib dann jedem ein Gerücht, und ein weiteres für {{ [[/skill Locale easy]] || [[/skill Charm]] }}:</p>
          <ul>
          <li>Letzte Nacht war ein Licht auf dem Pass, weit links von da, wo der Turm steht.</li>
          <li>Fünf Fremde kauften beim Schmied zehn Paar Handschellen. Sie sagten, die seien für Ziegen.</li>
          <li>Oda ist siebzig, und die Glocke wiegt eine halbe Tonne. Irgendwer muss ihr helfen.</li>
          <li>Die alten Soldaten liegen unter dem Turm begraben, in ihren Stiefeln. Niemand weiß mehr, warum.</li>
          <li>Der Abfluss hinter dem Turm ist breit genug für ein Kind. Wer das erzählt, war einmal dieses Kind.</li>
          </ul>
          <p>{{ [[/skill Insight]] || [[/skill Awareness target=12]] }} zeigt, dass Hobs eigener Karren gepackt dasteht. Bedrängt man ihn, sagt er, seine Großmutter habe es nie einen Abzählreim genannt. Sie nannte es <em>die Anweisung</em>.</p>
      The false lamp:
        name: Die falsche Laterne
        text: |
          <blockquote><p>Eine Stunde den Pass hinauf schließt sich der Nebel wie eine Tür. Vorn links hängt ein freundliches, gelbes Licht. Die Wagenspuren biegen darauf zu.</p></blockquote>
          <p>Die Laterne hängt an einer Stange jenseits der Kante eines Steinbruchs. Wer vorangeht, würfelt {{ [[/skill Perception]] || [[/skill Listening target=12]] }}, um zu merken, dass die Schritte zu hallen beginnen. Misslingt das, bricht die Kante: {{ [[/skill Evade easy]] || [[/save Agility target=10]] }}, oder [[/hazard Fall 2 m]]{ein Sturz von 2 m} auf die Halde. Ein Karrenweg führt sicher hinab.</p>
          <blockquote><p>Zwei Wagen liegen auf der Seite in einer Wehe aus Salz. Zwei Wölfe graben unter einem davon, und etwas darunter flucht.</p></blockquote>
          <p>@characters[Wolf]{Die zwei Wölfe} sind hungrig, und nicht tapfer. Futter lockt sie fort, und Feuer vertreibt sie mit {{ [[/skill Willpower]] || [[/skill Intimidation target=12]] }}. Sonst greifen sie an, und jeder flieht, sobald er schwer verletzt ist. An diesem Kampf lernt man: Füge alle einem Kampf hinzu, markiere einen Wolf und klicke auf der Seite Kampf auf eine Waffe.</p>
          <p>{{ [[/skill Track easy]] oder [[/skill Perception]] || [[/skill Searching]] }} liest den Boden: Fünf Paar Stiefel kamen herab und führten drei Leute bergauf davon. Hier ist niemand gestorben.</p>
          <h3>Nib</h3>
          <p>Unter dem Wagen liegt @cast[Nib], mit geschwollenem Arm und Spinnweben in den Ohren. Seit neun Jahren läutet er für Oda die Glocke, gegen Suppe, und rechnet damit, an allem schuld zu sein. Er platzt heraus, dass <strong>die Glocke bis Mitternacht läuten muss</strong>, und zwar mit ihrem eigenen silbernen Klöppel.</p>
          <p>Für Freundlichkeit, oder für {{ [[/skill First Aid]] || [[/skill Bandaging]] }} an seinem Arm, erzählt er den Rest: wie viele Banditen es sind, wo der Abfluss ist, und dass der Klöppel „ganz oben ist, ganz sicher, da geht keiner dran“. Die Spinne lässt er aus, sofern niemand fragt, was ihn gebissen hat. Er kommt mit, weit hinten.</p>
      The tower:
        name: Der Turm
        text: |
          <p><img src="systems/knack/assets/maps/harrow-tower.svg" alt="Ein Plan des Harrowturms: der Hof und die Halle, darunter Keller und Gruft, darüber der Glockenstuhl."></p>
          <p>Der Plan ist <code>systems/knack/assets/maps/harrow-tower.svg</code>. Bei 100 Pixeln pro Feld ist jedes Feld ein Meter. Die Stockwerke darüber und darunter liegen auf seiner rechten Seite.</p>
          <p>Lass die Spieler ihren Weg hinein wählen. Gib unterwegs drei Omen, eines nach dem anderen: <em>Reif kriecht die Kellertreppe herauf; jede Flamme neigt sich zur Gruft; eine Trommel, tief unten, versucht einen einzelnen Schlag.</em> Nach dem dritten ist Mitternacht. Lass sie kommen, wenn sie die Gefangenen befreien, den Glockenstuhl erreichen oder trödeln.</p>
          <h3>1. Der Hof</h3>
          <p>@people[Bandit (Competent)]{Ein Bandit} bewacht das Tor, neben zwei gestohlenen @creatures[Horse]{Pferden}.</p>
          <ul>
          <li><strong>Vorbeischleichen.</strong> Wähle aus, wer es versucht, markiere ihn und klicke auf {{ [[/contest Stealth easy vs Perception]] || [[/contest Sneaking modifier=2 vs Listening]] }}. Wer zuerst ungebeten durchs Tor geht, gerät in [[/hazard Snare Net]]{ein Netz voller Pfannen}, wenn er nicht nach oben sieht.</li>
          <li><strong>Klopfen.</strong> Er erwartet die Leute des Sklavenhändlers. {{ [[/skill Deceit]] || [[/skill Bluffing target=11]] }} bringt alle zum Abendessen hinein.</li>
          <li><strong>Klettern</strong>, außen am Turm hinauf zum Glockenstuhl: {{ [[/skill Athletics hard]] || [[/skill Climbing target=15]] }}, oder [[/hazard Fall 4 m]]{ein Sturz von 4 m}. Wer zuerst oben ist, kann ein Seil herablassen.</li>
          <li><strong>Kriechen</strong>, durch den Abfluss hinter dem Turm in den Keller; Schilde bleiben draußen.</li>
          </ul>
          <h3>2. Die Halle</h3>
          <blockquote><p>Ein Feuer, ein Topf Eintopf und drei Männer, die tun, als frören sie nicht. Eine Frau im Mantel eines toten Offiziers hat all ihre Bündel auf den Tisch geleert und fragt leise, wer von ihnen ihr Silber hat.</p></blockquote>
          <p>@cast[Captain Merrow]{Hauptfrau Merrow} glaubt, einer ihrer @people[Bandit (Competent)]{drei Männer} habe den Klöppel gestohlen, und ein Wort ins richtige Ohr löst eine Schlägerei aus. Sie hat den Schlüssel zum Käfig im Keller. Sie will ihr Geld und fort, nähme 20 Gold für die Gefangenen und glaubt nicht an Geister. Ihre Männer fangen damit an.</p>
          <p>Auf dem Kaminsims steht die Flasche, die die Gefangenen ruhig hält. {{ [[/skill Conceal]] || [[/skill Sneaking target=13]] }} kippt sie in den Eintopf: Wähle aus, wer isst, und klicke auf [[/hazard Poppy Draught]]. Alle vier zugleich sind ein harter Kampf, aber die Männer ergeben sich, wenn zwei von ihnen am Boden sind, oder sie selbst. Wer in den Kamin gestoßen wird, gerät in [[/hazard Campfire]]{das Feuer}.</p>
          <h3>3. Der Keller</h3>
          <p>Im Käfig sitzen @cast[Mother Oda]{Mutter Oda}, @cast[Ysolde Penn], der das Salz gehört, ein alter Fuhrmann namens @cast[Garrick] und @cast[Wick], der vierzehn ist. Das Schloss weicht dem Schlüssel, {{ [[/skill Lockpicking]] || [[/skill Tinkering target=13]] }} oder, mit Lärm, {{ [[/skill Brawn hard]] || [[/skill Strength target=14]] }}. Oda sagt ihnen in vier Sätzen die ganze Wahrheit, versorgt die Verletzten und fragt, wie spät es ist.</p>
          <h3>4. Die Gruft</h3>
          <p>Die Tür ist von dieser Seite verriegelt. Darüber steht eine Zeile in alter Schrift, die {{ [[/skill Literacy (Old Script) easy]] || [[/skill Intellect target=10]] }} oder Oda lesen kann: <em>WIR HALTEN DEN PASS, BIS DIE GLOCKE UNS VON DER WACHE RUFT.</em> Drinnen liegen zwölf Soldaten in ihren Nischen, und alle zwölf haben den Kopf gehoben. Ihre Soldtruhe enthält 15 Gold. Wer davon nimmt, riskiert [[/hazard Grave Rot]], und ihn holen die Toten zuerst.</p>
          <h3>5. Der Glockenstuhl</h3>
          <blockquote><p>Vierzig Stufen höher hängt die Glocke in einem grauen Nebel, der keiner ist. Etwas, so lang wie dein Unterarm, glänzt mittendrin, draußen über dem Abgrund.</p></blockquote>
          <p>@creatures[Giant Spider]{Die Spinne} sitzt in der Glocke. {{ [[/skill Perception hard]] || [[/skill Awareness target=14]] }} entdeckt ein Bein; sonst fällt sie auf den, der das Netz berührt. Eine Flamme hält sie fern, verbrennt aber in einer Runde das Netz, und der Klöppel fällt durch das Seilloch in die Halle.</p>
      Midnight:
        name: Mitternacht
        text: |
          <blockquote><p>Die Trommel findet ihren Takt. Unter euren Füßen treten zwölf Paar Stiefel zugleich auf den Stein, und eine Stimme ohne Atem ruft die Namen auf. Alle antworten.</p></blockquote>
          <p>Der Riegel der Gruft hält drei Runden, und eine mehr für jedes Mal, das sich jemand mit {{ [[/skill Brawn]] || [[/skill Strength target=12]] }} dagegenstemmt. Dann kommen zwei @creatures[Skeleton]{Skelette} hindurch, und jede zweite Runde ein weiteres. Sie halten jeden Lebenden für den Feind: erst im Keller, dann in der Halle, dann die Treppe hinauf, wo ein Verteidiger sie einzeln aufhalten kann.</p>
          <p><strong>Die Charaktere können nicht alle zwölf besiegen. Sag ihnen das.</strong> Sie müssen nur aushalten, bis die Glocke läutet. Zu viert {{ besiegen sie nur knapp zwei Skelette || können sie zwei Skelette besiegen }}, und vier Skelette überrennen sie. Speere und Pfeile richten wenig aus, also lass eine Keule in Sichtweite liegen.</p>
          <h3>Die Glocke läuten</h3>
          <p>Es braucht drei Schritte, jeder die Arbeit eines Charakters für eine Runde. Ein Fehlschlag kostet die Runde, und jeder darf es erneut versuchen.</p>
          <ol>
          <li><strong>Den Klöppel erreichen</strong>, über den Balken, mit {{ [[/skill Athletics]] || [[/skill Balancing target=12]] }}. Wer zweimal hintereinander scheitert, [[/hazard Fall 3 m]]{stürzt 3 m} auf den Absatz.</li>
          <li><strong>Ihn einhängen</strong>, mit {{ [[/skill Mechanisms easy]] oder [[/skill Athletics hard]] || [[/skill Tinkering target=11]] }}. Nib schafft es ohne Wurf, wenn ihn jemand an der Spinne vorbeibringt.</li>
          <li><strong>Die Glocke schwingen</strong>, mit {{ [[/skill Brawn]] || [[/skill Hauling]] }}. Ihr Seil hängt bis in die Halle, also kann es jemand von dort tun.</li>
          </ol>
          <h3>Wenn ihnen etwas anderes einfällt</h3>
          <ul>
          <li><strong>Die Glocke mit Eisen zu schlagen</strong> gibt einen schiefen Ton, und die Toten halten eine Runde inne. Das wirkt zweimal.</li>
          <li><strong>Anderes Silber</strong>, etwa ein Strumpf voll von Ysoldes Münzen, taugt für heute Nacht so gut wie der Klöppel.</li>
          <li><strong>Den Toten einen Befehl zu geben</strong>, im Offiziersmantel und mit {{ [[/skill Influence hard]] || [[/skill Leadership target=13]] }}, lässt sie je Erfolg eine Runde strammstehen.</li>
          <li><strong>Die Banditen um Hilfe zu bitten</strong> braucht keinen Wurf, sobald sie ein Skelett gesehen haben. Merrow hält neben den Charakteren die Treppe, und ihr Preis ist ein Tag Vorsprung.</li>
          <li><strong>Weglaufen</strong> geht. Die Toten verfolgen niemanden; sie treten an und marschieren auf Kaltenfurt.</li>
          </ul>
      Dawn:
        name: Morgengrauen
        text: |
          <blockquote><p>Der Ton geht durch euch hindurch wie warmes Wasser. Auf der Treppe hält ein Soldat mit erhobenem Schwert inne. Er senkt es, rollt die Schultern wie ein Mann am Ende einer langen Nacht und geht wieder hinunter ins Bett.</p></blockquote>
          <p><strong>Hat die Glocke geläutet,</strong> zahlt Hob und berechnet ihnen nie wieder ein Zimmer. Ysolde legt 2 Gold pro Kopf dazu, und ein @creatures[Horse]{Pferd}, wenn ihr Salz ausgegraben wird. Oda möchte, dass bekannt wird, wer die Glocke wirklich läutet, und das Dorf nimmt es von den Charakteren besser auf.</p>
          <p><strong>Wenn nicht,</strong> erreichen die Toten Kaltenfurt in zwei Stunden und halten es gegen jeden. Die Dörfler lagern auf den Feldern, der Turm steht leer, und die Glocke wirkt auch morgen Abend noch.</p>
          <p>Öffne in jedem Fall die Gruppentafel und vergib je {{ drei Erfahrungswürfe || fünf Punkte }}. Klicke dann auf Rast.</p>
          <h3>Lose Enden</h3>
          <ul>
          <li>Bei Sonnenaufgang reitet @cast[Slaver]{der Sklavenhändler} herauf, mit @people[Raider (Competent)]{zwei Wachen}, 30 Gold und einer Liste der anderen Orte, an denen er kauft. Er ist Merrow nie begegnet und kennt sie nur am Mantel. Die drei sind einer ausgeruhten Gruppe fast ebenbürtig.</li>
          <li>Der Appell um Mitternacht hatte dreizehn Namen, und dreizehn Stimmen antworteten. Die Gruft hat zwölf Nischen.</li>
          <li>Der Klöppel trägt den Stempel <em>III von VII</em>.</li>
          </ul>
