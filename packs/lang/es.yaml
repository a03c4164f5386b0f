# The compendia in Spanish, model-translated. Keys are the English of packs/, and stay as they are.

packs:
  Professional Skills: Habilidades profesionales
  Proficiencies: Competencias
  Combat Styles: Estilos de Combate
  Passions: Pasiones
  Spells: Hechizos
  Special Effects: Efectos Especiales
  Weapons: Armas
  Armour: Armaduras
  Goods: Objetos
  Bodies: Cuerpos
  Traits: Rasgos
  Hazards: Peligros
  Cultures: Culturas
  Careers: Profesiones
  Ready Characters: Personajes listos para jugar
  Creatures: Criaturas
  People: Gente
  Adventure Cast: Reparto de la aventura
  How to Play: Cómo jugar
  A First Adventure: Una primera aventura
  Macros: Macros

skills:
  Acrobatics:
    name: Acrobacias
    description: Volteretas, equilibrios y malabares. Puede reducir a la mitad el daño de una caída, o sustituir a Esquivar y dejarte en pie.
  Acting:
    name: Actuación
    description: Hazte pasar por otro de forma convincente, en un escenario o fuera de él.
  Art:
    name: Arte
    description: Conmueve a un público con un arte, como Pintura o Poesía.
  Astrogation:
    name: Astronavegación
    description: Traza el rumbo de una nave entre mundos.
  Bureaucracy:
    name: Burocracia
    description: Encuentra la oficina adecuada, el registro adecuado y la forma de saltarte una norma.
  Commerce:
    name: Comercio
    description: Tasa mercancías y regatea por ellas, contra Comercio o Voluntad.
  Comms:
    name: Comunicaciones
    description: Capta, oculta, interfiere o descifra una transmisión.
  Computers:
    name: Informática
    description: Programa, repara o piratea un ordenador. El uso cotidiano no requiere tirada.
  Courtesy:
    name: Etiqueta
    description: Acierta con los títulos, las reverencias y los modales en compañía formal.
  Craft:
    name: Artesanía
    description: Fabrica y repara los productos de un oficio, como Herrería o Tejido.
  Culture:
    name: Cultura
    description: Costumbres, para un pueblo que no es el tuyo.
  Demolitions:
    name: Demoliciones
    description: Coloca una carga, o desactívala.
  Disguise:
    name: Disfraz
    description: Cambia el aspecto de alguien. Los malos materiales o las prisas lo dificultan.
  Electronics:
    name: Electrónica
    description: Remienda, recablea o puentea un circuito.
  Engineering:
    name: Ingeniería
    description: Proyecta un puente, una muralla o una máquina de asedio, o encuentra su punto débil.
  Forgery:
    name: Falsificación
    description: Haz papeles y sellos que pasen por auténticos.
  Gambling:
    name: Juego
    description: Calcula las probabilidades, llévate el bote y pilla al tramposo.
  Healing:
    name: Sanación
    description: Encaja huesos, cose heridas y trata lo que escapa a Primeros Auxilios.
  Language:
    name: Idioma
    description: Habla una lengua extranjera. Más de 25 da frases sencillas; más de 50, fluidez, y más de 75, elocuencia. Puede limitar una habilidad social.
  Literacy:
    name: Alfabetización
    description: Lee y escribe un idioma.
  Lockpicking:
    name: Abrir Cerraduras
    description: Abre o cierra una cerradura, un cerrojo o una tranca sin llave y sin dañarlos.
  Lore:
    name: Saber
    description: Recuerda y aplica un campo del conocimiento, como Hierbas o Heráldica.
  Magic:
    name: Magia
    description: Lanza los hechizos que conoces. Sin ella, ninguno funciona.
  Mechanisms:
    name: Mecanismos
    description: Construye, desarma y repara trampas y relojería. Las cerraduras requieren Abrir Cerraduras.
  Musicianship:
    name: Música
    description: Toca una familia de instrumentos, como Viento o Cuerda.
  Navigation:
    name: Navegación
    description: Mantén el rumbo en un tipo de terreno, como Bosque o Alta Mar.
  Oratory:
    name: Oratoria
    description: Arrastra a una multitud o arenga a las tropas. Para un solo oyente, usa Influencia.
  Pilot:
    name: Pilotaje
    description: Pilota una clase de aeronave, como Planeadores o Reactores.
  Politics:
    name: Política
    description: Sabe quién tiene el poder y qué hace falta para moverlo.
  Research:
    name: Investigación
    description: Desentierra una respuesta de una biblioteca, un archivo o una red.
  Science:
    name: Ciencia
    description: Trabaja en una disciplina, como Química. Es el Saber de épocas posteriores.
  Seamanship:
    name: Marinería
    description: Gobierna y mantén un barco. Las barcas requieren Navegación Menor.
  Seduction:
    name: Seducción
    description: Gánate con el tiempo el interés romántico de alguien, contra su Voluntad.
  Sensors:
    name: Sensores
    description: Maneja un escáner e interpreta sus lecturas.
  Sleight:
    name: Juego de Manos
    description: Escamotea una moneda o birla una bolsa, contra Percepción.
  Streetwise:
    name: Calle
    description: Encuentra una cama, un perista o un rumor en la ciudad, y sabe qué calles evitar.
  Survival:
    name: Supervivencia
    description: Encuentra comida, fuego y refugio en la naturaleza. Tira una vez por cada día duro.
  Teach:
    name: Enseñar
    description: Transmite lo que sabes de modo que cale.
  Track:
    name: Rastrear
    description: Sigue un rastro. Tira de nuevo cuando cambie el terreno o el tiempo.
  Fly:
    name: Volar

proficiencies:
  Animal Handling:
    name: Trato con Animales
    description: Calma, guía o adiestra a una bestia.
    consequence: El animal se planta, huye o muerde.
  Bargaining:
    name: Regateo
    description: Sube o baja un precio hablando.
    consequence: El precio se endurece.
  Bluffing:
    name: Farol
    description: Cuela una mentira sin pestañear.
    consequence: Te calan, y no lo olvidan.
  Charm:
    name: Encanto
    description: Haz que un desconocido se alegre de haberte conocido.
    consequence: Se nota que te esfuerzas demasiado.
  Etiquette:
    name: Protocolo
    description: Haz lo correcto entre poderosos y susceptibles.
    consequence: Ofendes.
  Glare:
    name: Mirada Fulminante
    description: Acalla o detén a alguien con la mirada. Pierde fuerza con el uso.
    consequence: Te sostienen la mirada.
  Interrogation:
    name: Interrogatorio
    description: Haz las preguntas a las que una historia no sobrevive.
    consequence: Se cierran en banda, o te dicen lo que quieres oír.
  Intimidation:
    name: Intimidación
    description: Consigue lo que quieres con amenazas, dichas o no.
    consequence: Te ven el farol, o piden ayuda.
  Leadership:
    name: Liderazgo
    description: Haz que la gente asustada actúe unida.
    consequence: Dudan, y el momento pasa.
  Storytelling:
    name: Narración
    description: Mantén a una sala en vilo con un relato.
    consequence: La sala vuelve a sus jarras.
  Teaching:
    name: Docencia
    description: "Haz que un alumno entienda lo que sabes. Es difícil: el objetivo es 15."
    consequence: El tiempo de la lección se pierde.
  Appraising:
    name: Tasación
    description: Di cuánto vale algo, y si es auténtico.
    consequence: Estás seguro, y te equivocas.
  Balancing:
    name: Equilibrio
    description: Mantente en pie sobre una viga, una cornisa o el hielo. Un margen amplio solo añade estilo.
    consequence: Te caes.
  Bandaging:
    name: Vendaje
    description: Corta una hemorragia y entablilla un miembro.
    consequence: El apósito se estropea, y la hemorragia sigue.
  Climbing:
    name: Trepar
    description: Escala un risco, un árbol o un muro. Una pared lisa de madera exige Trepar VIII solo para intentarlo.
    consequence: Caes de nuevo al suelo.
  Escaping:
    name: Escapismo
    description: Escúrrete de cuerdas, grilletes o un hueco estrecho.
    consequence: Las ataduras se aprietan.
  Foraging:
    name: Forrajeo
    description: Reúne comida y agua para un día.
    consequence: Pasan las horas, sin resultado.
  Hauling:
    name: Acarreo
    description: Levanta, arrastra o lleva una carga pesada sin peligro.
    consequence: Se te cae, quizá encima.
  Jumping:
    name: Saltar
    description: Salva un hueco o un obstáculo.
    consequence: Te quedas corto.
  Listening:
    name: Escuchar
    description: Capta una pisada, o palabras tras una puerta.
    consequence: No oyes nada, y pierdes tiempo.
  Running:
    name: Correr
    description: Supera a un perseguidor en velocidad o en aguante.
    consequence: Te falta el aliento y pierdes terreno.
  Searching:
    name: Registrar
    description: Encuentra lo que hay oculto en una sala o en una persona.
    consequence: Pierdes el tiempo y lo dejas todo revuelto.
  Sneaking:
    name: Escabullirse
    description: Muévete sin que te vean ni te oigan.
    consequence: Alguien mira hacia ti.
  Tinkering:
    name: Trastear
    description: Apáñate con una cerradura, una trampa o un aparato roto.
    consequence: Se atasca, o se dispara.
  Tumbling:
    name: Volteretas
    description: Rueda al caer, o pasa de un salto junto a un enemigo.
    consequence: Acabas tendido en el suelo.
  Walking:
    name: Caminar
    description: Mantén un paso firme todo el día, por mal terreno.
    consequence: Te rezagas, con los pies doloridos.
  Aura Reading:
    name: Leer Auras
    description: Ve el ánimo y la salud de una criatura como colores a su alrededor.
    consequence: Los colores se emborronan, y te duele la cabeza.
  Dowsing:
    name: Zahorí
    description: Siente el tirón del agua o el metal bajo tierra.
    consequence: La vara te lleva por mal camino.
  Hypnosis:
    name: Hipnosis
    description: Lleva al trance a un sujeto atento.
    consequence: El sujeto vuelve en sí, receloso de ti.
  Levitation:
    name: Levitación
    description: "Elévate del suelo y flota en el aire. Es difícil: el objetivo es 15."
    consequence: Caes desde la altura que hubieras alcanzado.
  Meditation:
    name: Meditación
    description: Aquieta la mente ante el dolor, el miedo o el ruido.
    consequence: Tus pensamientos no se calman.
  Telekinesis:
    name: Telequinesis
    description: "Mueve un objeto pequeño solo con el pensamiento. Es difícil: el objetivo es 15."
    consequence: El objeto cae o sale desviado.
  Telepathy:
    name: Telepatía
    description: "Envía unas palabras a una mente a la vista, u oye sus pensamientos superficiales. Es difícil: el objetivo es 15."
    consequence: Notan la intrusión.
  Warding:
    name: Salvaguarda
    description: Traza una línea que los espíritus se resisten a cruzar.
    consequence: La línea tiene un hueco que no ves.
  Archery:
    name: Tiro con Arco
    description: Dispara un arco.
    consequence: La flecha se pierde.
  Boxing:
    name: Boxeo
    description: Golpea y cúbrete con los puños.
  Crossbow:
    name: Ballesta
    description: Tensa, apunta y dispara una ballesta.
    consequence: El virote se pierde, y debes recargar.
  Dodging:
    name: Eludir
    description: Estate en otra parte cuando llegue el golpe.
    consequence: El ataque acierta.
  Knife Fighting:
    name: Lucha con Cuchillo
    description: Corta y apuñala a un brazo de distancia.
  Polearms:
    name: Armas de Asta
    description: Lucha con lanza, bastón o alabarda.
  Swordplay:
    name: Esgrima
    description: Ataca y para con una espada.
  Wrestling:
    name: Lucha Libre
    description: Agarra, proyecta y sujeta a un rival. Sus ventajas dependen del nivel en sí, no de las bonificaciones.
    consequence: Pierdes el agarre.

combat-styles:
  Woodland Hunter:
    name: Cazador del Bosque
    description: Dispara a cubierto y remata de cerca.
  Town Militia:
    name: Milicia Urbana
    description: Instrucción para defender una puerta o una calle, hombro con hombro.
  Horse Raider:
    name: Jinete Incursor
    description: Golpea y sigue cabalgando. En la silla, Montar limita la puntuación.
  Sword and Shield:
    name: Espada y Escudo
    description: El oficio llano del guerrero de la casa.
  Duellist:
    name: Duelista
    description: Ritmo y juego de pies contra un solo enemigo.
  Street Brawler:
    name: Camorrista
    description: Breve, de cerca y sucio.
  Boarding Party:
    name: Trozo de Abordaje
    description: Lucha en una cubierta atestada y movediza.
  Hill Skirmisher:
    name: Hostigador de las Colinas
    description: Acosa al enemigo y nunca esperes la carga.
  Side Arms:
    name: Armas de Servicio
    description: Lo que un agente de la ley lleva a diario.
  Tooth and Claw:
    name: Uñas y Dientes
    description: Las armas propias de una bestia.
  Lurking Death:
    name: Muerte al Acecho
  Death and Destruction:
    name: Muerte y Destrucción
  Flame Breath:
    name: Aliento de Fuego
  Ant Attack:
    name: Ataque de Hormiga
  Warrior:
    name: Guerrero
  Ursine Fury:
    name: Furia Osuna
  Rear and Plunge:
    name: Encabritarse y Pisotear
  Minotaur Warrior:
    name: Guerrero Minotauro
  Jaws:
    name: Fauces
  Skeletal Warrior:
    name: Guerrero Esqueleto
  Parasitic Alien Horror:
    name: Horror Parásito Alienígena
  Highway Robber:
    name: Salteador de Caminos
  Knightly Arms:
    name: Armas de Caballero
  Axe and Shield:
    name: Hacha y Escudo

passions:
  Love:
    name: Amor
    description: Irías muy lejos por ellos. Una pasión por una persona parte de POD + CAR.
  Protect:
    name: Proteger
    description: Alguien solo está a salvo mientras tú estés cerca. Una pasión por una persona parte de POD + CAR.
  Loyalty:
    name: Lealtad
    description: Su causa es la tuya. Una pasión por un grupo parte de POD + INT.
  Hate:
    name: Odio
    description: No puedes dejarlos en paz. Una pasión por un grupo parte de POD + INT.
  Fear:
    name: Miedo
    description: Basta un aullido. Una pasión por una especie parte de POD × 2.
  Cherish:
    name: Añorar
    description: Todos los caminos llevan de vuelta allí. Una pasión por un lugar parte de POD + INT.
  Desire:
    name: Deseo
    description: Nunca hay bastante. Una pasión por un objeto o una sustancia parte de POD × 2.
  Uphold:
    name: Honrar
    description: Tu palabra vale, cueste lo que cueste. Una pasión por un rasgo parte de POD + CAR.
  Despise:
    name: Despreciar
    description: No se lo perdonas a nadie. Una pasión por un rasgo parte de POD + CAR.

spells:
  Alarm:
    name: Alarma
    description: Protege un lugar o un objeto. Sabes al instante, por lejos que estés, cuándo una criatura entra en el uno o toca el otro.
  Avert:
    name: Desviar
    description: Pon fin a otro hechizo. Puedes lanzarlo como reacción, para detener uno dirigido a ti.
  Befuddle:
    name: Aturdir
    description: El objetivo pierde el hilo de lo que hacía y solo puede defenderse. Cualquier ataque o amenaza rompe el hechizo.
  Bladesharp:
    name: Filo Agudo
    description: Un arma con filo o punta causa un paso de dado más de daño, y queda bien afilada después.
  Bludgeon:
    name: Aporrear
    description: Un arma o herramienta contundente causa un paso de dado más de daño.
  Breath:
    name: Aliento
    description: El objetivo no necesita aire durante tantos minutos como la mitad de tu POD, o hasta que hable.
  Calm:
    name: Calmar
    description: El miedo, la ira o el ardor abandonan al objetivo, que sigue pensando con claridad y aún puede luchar.
  Chill:
    name: Enfriar
    description: Algo que quepa en tu mano se vuelve frío como el agua helada, sin dañarse.
  Darkness:
    name: Oscuridad
    description: La luz corriente, incluso la del sol, se reduce a un destello en tantos metros cuadrados como tu POD.
  Disruption:
    name: Disrupción
    description: Causa 1d3 de daño a un objeto o a una parte al azar de una criatura. La armadura no protege.
  Extinguish:
    name: Extinguir
    description: Apaga una llama corriente no mayor que un fuego de cocina.
  Find:
    name: Encontrar
    description: "Percibe un tipo de cosa cercana, salvo que la oculten metal o un metro de tierra. Cada tipo es un hechizo aparte, indicado en la especialidad: Flechas, Defecto, Ganado, Botín, Objeto o Enfermedad, por ejemplo. Si busca a una criatura, haz que se resista con Voluntad."
  Firearrow:
    name: Flecha de Fuego
    description: Los proyectiles del objetivo arden en vuelo y causan 1d3 más de daño. Pueden prender lo que alcancen, y los de madera se consumen.
  Fireblade:
    name: Hoja de Fuego
    description: Las llamas envuelven un arma o herramienta de mano, que da luz y causa 1d3 más de daño. Un mango de madera se consume.
  Glue:
    name: Pegamento
    description: Dos objetos quedan unidos, con una Fortaleza de cinco veces tu POD contra quien tire de ellos.
  Heal:
    name: Curar
    description: Cura del todo una dolencia menor o una herida leve. Una herida peor deja de sangrar y no matará, pero no sana.
  Ignite:
    name: Encender
    description: Prende un palmo de combustible inerte, incluso con viento o humedad.
  Ironhide:
    name: Piel de Hierro
    description: La piel del objetivo se endurece y da 1 punto más de armadura en cada localización.
  Knock:
    name: Golpe
    description: Abre una cerradura o una tranca, salvo que la sujete la magia.
  Light:
    name: Luz
    description: Un objeto brilla como un farol. Si se lanza contra Oscuridad, ambos hechizos terminan.
  Lock:
    name: Bloquear
    description: Una cerradura o una tranca solo se abren para ti, aunque la puerta aún puede romperse. El Punto de Magia sigue gastado mientras dure.
  Phantasm:
    name: Fantasma
    description: Da a la niebla, el humo o las hojas la forma que quieras. Puede asustar, pero no dañar.
  Sleep:
    name: Dormir
    description: Tras 1d3 asaltos, una criatura cuyo TAM no supere tu POD duerme tantas horas como la mitad de tu POD. Nunca funciona en combate.
  Vigor:
    name: Vigor
    description: El objetivo ignora la fatiga del trabajo duro. Toda vuelve cuando termina el hechizo.
  Witchsight:
    name: Visión de Bruja
    description: Ve la magia activa, los seres invisibles y lo que hay tras una ilusión o una forma prestada. Solo se resisten quienes se ocultan de ti.

special-effects:
  Accidental Injury:
    name: Lesión Accidental
    description: El golpe del atacante da en su propio cuerpo, con su daño habitual.
  Arise:
    name: Levantarse
    description: Ponte en pie al instante.
  Bash:
    name: Impacto
    description: "Haz retroceder a un enemigo de hasta el doble de tu TAM: un metro por cada 2 de daño con un escudo, o por cada 3 con un arma contundente."
  Bleed:
    name: Sangrado
    description: Un enemigo herido debe superar tu tirada con Aguante, o perder un nivel de fatiga cada asalto hasta que Primeros Auxilios corte la sangre.
  Blind Opponent:
    name: Cegar Oponente
    description: Tu enemigo debe superar tu tirada con Esquivar, o luchar a Difícil durante 1d3 turnos.
  Bypass Armor:
    name: Ignorar Armadura
    description: Ignora la más gruesa entre la armadura puesta y la natural. Elígelo dos veces para ignorar ambas.
  Choose Location:
    name: Elegir Localización
    description: Golpea la parte del cuerpo que elijas, si la alcanzas.
  Circumvent Cover:
    name: Sortear Cobertura
    description: Tu disparo se cuela más allá de la cobertura del objetivo.
  Circumvent Parry:
    name: Circunvalar Parada
    description: Tu golpe llega como si no lo hubieran parado.
  Damage Weapon:
    name: Dañar Arma
    description: Causa tu daño al arma del enemigo en vez de a él. Te libera si estás enredado.
  Disarm Opponent:
    name: Desarmar Oponente
    description: Tu enemigo debe superar tu tirada con su Estilo de Combate, o soltar el arma. Te libera si estás enredado.
  Drop Foe:
    name: Derribar Enemigo
    description: Un enemigo herido debe superar tu tirada con Aguante, o desplomarse por la conmoción.
  Duck Back:
    name: Agacharse
    description: Vuelve de inmediato tras la cobertura que tienes al lado.
  Enhance Parry:
    name: Mejorar Parada
    description: Detén todo el golpe, por pequeña que sea tu arma.
  Entangle:
    name: Enredar
    description: Atrapa la parte que has golpeado. El enemigo puede dedicar un turno a soltarse con Fortaleza.
  Force Failure:
    name: Forzar Fallo
    description: El enemigo falla, sin tirar, al resistir otro efecto que elijas.
  Grip:
    name: Agarrar
    description: Sujétalo con una mano libre. El enemigo no puede irse hasta que te gane en Fortaleza o Desarmado.
  Impale:
    name: Empalar
    description: Tira el daño dos veces y quédate con el mejor. Un arma que queda clavada dificulta las tiradas de la víctima.
  Marksman:
    name: Tirador
    description: Desplaza el impacto a una parte vecina del cuerpo.
  Maximize Damage:
    name: Maximizar Daño
    description: Uno de los dados de daño del arma muestra su cara más alta, por cada vez que lo elijas.
  Overpenetration:
    name: Sobrepenetración
    description: El disparo atraviesa y alcanza a alguien detrás con la mitad del daño.
  Pin Down:
    name: Inmovilizar
    description: Herido o no, el enemigo debe superar tu tirada con Voluntad, o agazaparse y no devolver el fuego el próximo turno.
  Prepare Counter:
    name: Preparar Contraataque
    description: Nombra en secreto un Efecto Especial. Si este enemigo lo intenta contigo, ocurre en su lugar uno tuyo, que no se puede resistir.
  Rapid Reload:
    name: Recarga Rápida
    description: Tu próxima recarga es un paso más rápida, por cada vez que lo elijas.
  Scar Foe:
    name: Cicatrizar Enemigo
    description: Deja una marca que tu enemigo llevará de por vida.
  Select Target:
    name: Seleccionar Objetivo
    description: Desvía el ataque a un tercero que esté a su alcance o en su camino, y que no puede evitarlo.
  Slip Free:
    name: Liberarse
    description: Escapa de un agarre, una inmovilización o un enredo.
  Stun Location:
    name: Aturdir Localización
    description: Un enemigo herido debe superar tu tirada con Aguante, o perder el uso de esa parte un turno por cada punto de daño.
  Sunder:
    name: Despedazar
    description: El daño que supera la armadura la desgasta primero, y solo después daña a quien la lleva.
  Trip Opponent:
    name: Derribar Oponente
    description: Tu enemigo debe superar tu tirada con Fortaleza, Esquivar o Acrobacias, o caer.
  Weapon Malfunction:
    name: Fallo de Arma
    description: El arma de fuego es inútil hasta que se desmonte y se limpie.
  Withdraw:
    name: Retirarse
    description: Sal del alcance de este enemigo, y de la lucha con él.

weapons:
  Axe:
    name: Hacha
    description: Un hacha de una mano capaz de destrozar armaduras.
  Broadsword:
    name: Espada Ancha
    description: Una espada recta de doble filo, para una mano.
  Chain:
    name: Cadena
    description: Un tramo de eslabones, para azotar o enrollar en un miembro.
  Club:
    name: Garrote
    description: Un buen trozo de madera.
  Dagger:
    name: Daga
    description: Un cuchillo de combate, que se puede arrojar si hace falta.
  Longsword:
    name: Espada Larga
    description: Una hoja larga, con empuñadura para ambas manos.
  Mace:
    name: Maza
    description: Una cabeza de metal en un mango corto.
  Net:
    name: Red
    description: Una malla con pesos, que se blande o se echa sobre un enemigo.
  Shortsword:
    name: Espada Corta
    description: Una hoja corta para las distancias cortas.
  1H Spear:
    name: Lanza a una Mano
    description: Una lanza lo bastante ligera para usarla con escudo.
  2H Spear:
    name: Lanza a dos Manos
    description: Una lanza larga, que se puede afianzar contra una carga.
  War Hammer:
    name: Martillo de Guerra
    description: Un martillo de mango largo, para ambas manos.
  Whip:
    name: Látigo
    description: Cuero trenzado que escuece y atrapa.
  Buckler:
    name: Broquel
    description: Un escudo pequeño, que se sujeta con el puño.
  Heater Shield:
    name: Escudo Triangular
    description: Un escudo de borde superior recto que acaba en punta.
  Kite Shield:
    name: Escudo de Cometa
    description: Un escudo largo que protege también la pierna.
  Scutum:
    name: Scutum
    description: Un escudo alto y curvo que oculta casi por completo a su portador.
  Viking Shield:
    name: Escudo Vikingo
    description: Un escudo redondo de tablas, con umbo de hierro.
  Riot Shield:
    name: Escudo Antidisturbios
    description: Un escudo transparente para contener a una multitud.
  Bolas:
    name: Boleadoras
    description: Pesos con cuerdas, que se enrollan en lo que alcanzan.
  Bow:
    name: Arco
    description: Un arco de caza y un carcaj de flechas.
  Throwing Dagger:
    name: Daga Arrojadiza
    description: Un juego de cuchillos equilibrados para lanzarlos.
  Javelin:
    name: Jabalina
    description: Unas cuantas lanzas ligeras para arrojar.
  Sling:
    name: Honda
    description: Una cuerda, una badana y una bolsa de proyectiles.
  Stone:
    name: Piedra
    description: Siempre hay otra en el suelo.
  Pistol:
    name: Pistola
    description: Un arma corta y dos cargadores de repuesto.
  Rifle:
    name: Rifle
    description: Un arma larga que llega hasta donde alcanza la vista.
  Shotgun:
    name: Escopeta
    description: Devastadora de cerca, y poco útil de lejos.
  Laser Rifle:
    name: Rifle Láser
    description: Su haz no tiene Fuerza, así que cualquier escudo que se interponga lo detiene.
  Plasma Rifle:
    name: Rifle de Plasma
    description: Lanza descargas de gas ardiente.
  Gauss Rifle:
    name: Rifle Gauss
    description: Unos imanes impulsan sus dardos a través de casi cualquier cosa.
  Ant Bite:
    name: Mordisco de Hormiga
    description: Las mandíbulas cortantes de una hormiga gigante.
  Ant Sting:
    name: Aguijón de Hormiga
    description: La púa trasera de una hormiga gigante.
  Bear Bite:
    name: Mordisco de Oso
    description: Las fauces de un oso.
  Bear Claw:
    name: Zarpa de Oso
    description: El zarpazo de un oso.
  Crocodile Bite:
    name: Mordisco de Cocodrilo
    description: Las largas fauces de un cocodrilo.
  Crocodile Tail:
    name: Cola de Cocodrilo
    description: Puede barrer los pies de varios enemigos.
  Dragon Bite:
    name: Mordisco de Dragón
    description: Dientes largos como espadas.
  Dragon Claw:
    name: Garra de Dragón
    description: Las uñas de un dragón.
  Dragon Tail:
    name: Cola de Dragón
    description: Puede barrer una fila entera.
  Horse Hoof:
    name: Casco de Caballo
    description: Una coz, o un pisotón al encabritarse.
  Minotaur Gore:
    name: Cornada de Minotauro
    description: Los cuernos de un toro.
  Shark Bite:
    name: Mordisco de Tiburón
    description: Hileras de dientes aserrados.
  Alien Bite:
    name: Mordisco de Alien
    description: Las mandíbulas retráctiles de un xenomorfo.
  Alien Claw:
    name: Garra de Alien
    description: Los dedos ganchudos de un xenomorfo.
  Alien Tail:
    name: Cola de Alien
    description: Puede azotar a varios enemigos a la vez.
  Minotaur Axe:
    name: Hacha de Minotauro
    description: Un hacha demasiado grande para que la blanda un humano.
  Minotaur Shield:
    name: Escudo de Minotauro
    description: Un escudo forrado de bronce, ancho como una rueda de carro.
  Bite:
    name: Mordisco
    description: Las fauces de un lobo, un sabueso o una bestia de tamaño parecido.
  Venomous Bite:
    name: Mordisco Venenoso
    description: Los colmillos de una serpiente o una araña gigante. Un mordisco que hiere inocula su veneno.
  Claw:
    name: Garra
    description: Las garras de una bestia mediana.
  Baton:
    name: Porra
    description: Un palo corto, para mantener el orden.
  Cloak:
    name: Capa
    description: Enrollada en el antebrazo, o echada sobre una hoja.
  Cutlass:
    name: Alfanje
    description: La hoja corta y pesada de un marinero.
  Hatchet:
    name: Hachuela
    description: Un hacha pequeña, que se puede arrojar.
  Improvised Weapon:
    name: Arma Improvisada
    description: Un taburete, una botella o una sartén.
  Lance:
    name: Lanza de Caballería
    description: Una lanza larga, que se enristra bajo el brazo en la silla.
  Rapier:
    name: Ropera
    description: Una espada esbelta para la estocada.
  Sabre:
    name: Sable
    description: La espada curva de un jinete.
  Short Bow:
    name: Arco Corto
    description: Un arco lo bastante pequeño para tensarlo a caballo.
  Round Shield:
    name: Escudo Redondo
  Minotaur Spear:
    name: Lanza de Minotauro
  Peltast Shield:
    name: Escudo de Peltasta

armour:
  Furs:
    name: Pieles
    description: Pellejos gruesos, con su pelo.
  Hides:
    name: Cueros
    description: Pieles rígidas y curtidas.
  Bike Leathers:
    name: Mono de Motorista
    description: Hecho para deslizarse por el asfalto.
  Aketon:
    name: Jubón Acolchado
    description: Una prenda guateada, que suele llevarse bajo la malla.
  Gambeson:
    name: Gambesón
    description: Muchas capas de tela cosida.
  Sports Gear:
    name: Equipo Deportivo
    description: Protecciones y un casco, para un juego rudo.
  Linothorax:
    name: Linotórax
    description: Lino, en capas hasta quedar rígido.
  Ballistic Cloth:
    name: Tejido Balístico
    description: Una trama resistente que pasa por ropa.
  Brigandine:
    name: Brigantina
    description: Placas pequeñas remachadas dentro de la tela.
  Flak Jacket:
    name: Chaleco Antifragmentos
    description: Un acolchado grueso contra las esquirlas.
  Liquid Body Armour:
    name: Armadura Líquida
    description: Es blanda hasta que recibe un golpe.
  Hoplite Plate:
    name: Coraza de Hoplita
    description: Bronce moldeado.
  Riot Gear:
    name: Equipo Antidisturbios
    description: Placas duras sobre acolchado.
  Mail:
    name: Cota de Malla
    description: Anillas de hierro entrelazadas.
  Type I Bulletproof Vest:
    name: Chaleco Antibalas Tipo I
    description: El grado más ligero de armadura balística.
  Adaptive Mesh:
    name: Malla Adaptativa
    description: Una trama que se endurece ante un golpe.
  Plated Mail:
    name: Malla con Placas
    description: Malla con placas incrustadas.
  Type II Bulletproof Vest:
    name: Chaleco Antibalas Tipo II
    description: Armadura balística contra armas cortas.
  Type III Bulletproof Vest:
    name: Chaleco Antibalas Tipo III
    description: Armadura balística con placas duras.
  Light Assault Armour:
    name: Armadura de Asalto Ligera
    description: El caparazón compuesto de un soldado.
  Type IV Bulletproof Vest:
    name: Chaleco Antibalas Tipo IV
    description: El grado más pesado de armadura balística.
  Full Assault Armour:
    name: Armadura de Asalto Completa
    description: Un traje sellado para la primera línea.
  Leather Cap:
    name: Capacete de Cuero
    description: Cuero hervido para el cráneo.
  Helmet:
    name: Yelmo
    description: Un casco de metal sobre un forro acolchado.
  Breastplate:
    name: Peto
    description: Una placa moldeada, sujeta con correas.
  Mail Shirt:
    name: Camisote
    description: Malla sin mangas, hasta las caderas.
  Bracers:
    name: Brazales
    description: Cuero duro para ambos brazos.
  Greaves:
    name: Grebas
    description: Placas para ambas piernas.

goods:
  Backpack:
    name: Mochila
    description: Un macuto de lona con dos correas y una solapa.
  Barrel:
    name: Barril
    description: Duelas de roble y aros de hierro, para un carro o una bodega.
  Basket:
    name: Cesta
    description: Mimbre trenzado, para llevar al brazo.
  Belt Pouch:
    name: Bolsa de Cinto
    description: Cuero blando, que se cierra con un cordón.
  Chest:
    name: Cofre
    description: Una caja de madera con flejes y una aldabilla para un candado.
  Quiver:
    name: Carcaj
    description: Un tubo rígido que mantiene secas las flechas.
  Sack:
    name: Saco
    description: Tela basta, atada por el cuello.
  Saddlebags:
    name: Alforjas
    description: Un par de bolsas que cuelgan de una montura.
  Satchel:
    name: Zurrón
    description: Una bolsa plana en bandolera.
  Scroll Case:
    name: Portapergaminos
    description: Un tubo con tapa para mapas y cartas.
  Candle:
    name: Vela
    description: Ilumina una mesa unas cuatro horas.
  Firewood:
    name: Leña
    description: Madera seca suficiente para una noche.
  Lamp Oil:
    name: Aceite de Lámpara
    description: Un frasco que alimenta un farol seis horas.
  Lantern:
    name: Farol
    description: Una llama protegida, a la que no llega el viento.
  Tinderbox:
    name: Yesquero
    description: Pedernal, eslabón y tela carbonizada.
  Torch:
    name: Antorcha
    description: Un palo embreado que arde una hora.
  Ale:
    name: Cerveza
    description: Una jarra con tapón.
  Bread:
    name: Pan
    description: Una hogaza, que aguanta tres días.
  Cheese:
    name: Queso
    description: Una cuña dura con corteza encerada.
  Fodder:
    name: Forraje
    description: Un día de avena para una montura.
  Rations:
    name: Raciones
    description: Un día de galleta, cecina y fruta seca.
  Salt:
    name: Sal
    description: Un cucurucho, para la olla o para salar.
  Waterskin:
    name: Odre
    description: Lleva agua para un día, y se pesa lleno.
  Wine:
    name: Vino
    description: Una botella de algo bebible.
  Bedroll:
    name: Petate
    description: Una estera acolchada que se enrolla bien prieta.
  Blanket:
    name: Manta
    description: Lana gruesa y áspera.
  Cooking Pot:
    name: Olla
    description: De hierro, con un asa para colgarla.
  Fishing Tackle:
    name: Aparejo de Pesca
    description: Sedal, anzuelos y unos flotadores.
  Saddle and Bridle:
    name: Silla y Brida
    description: Todo lo que lleva un animal de monta.
  Snare Wire:
    name: Alambre para Lazos
    description: Suficiente para tres lazos de caza menor.
  Tent:
    name: Tienda
    description: Lona engrasada y varas, con sitio para dos.
  Walking Staff:
    name: Bordón
    description: De fresno, con contera de hierro.
  Boots:
    name: Botas
    description: Cuero recio, hecho para caminos largos.
  Fine Clothes:
    name: Ropa Fina
    description: Lo bastante buena para entrar por la puerta principal.
  Gloves:
    name: Guantes
    description: De cuero, gruesos en la palma.
  Plain Clothes:
    name: Ropa Corriente
    description: Lo que casi todo el mundo lleva para trabajar.
  Soft Shoes:
    name: Zapatos Blandos
    description: Suelas de fieltro que amortiguan tus pasos mientras se usan.
  Winter Coat:
    name: Abrigo
    description: Forrado de vellón y con capucha.
  Chalk:
    name: Tiza
    description: Una barrita, para marcar un muro o un camino.
  Climbing Kit:
    name: Equipo de Escalada
    description: Clavos, un arnés y un mazo, que facilitan una escalada mientras se usan.
  Crowbar:
    name: Palanca
    description: Una barra de hierro para tapas y puertas.
  Grappling Hook:
    name: Garfio
    description: Tres puntas y un ojo para una cuerda.
  Hammer:
    name: Martillo
    description: Para clavos y estacas.
  Iron Spike:
    name: Clavo de Hierro
    description: Atranca una puerta o ancla una cuerda.
  Lockpicks:
    name: Ganzúas
    description: Ganchos y tensores finos en un rollo de tela.
  Manacles:
    name: Grilletes
    description: Un par de esposas de hierro, con su llave.
  Padlock:
    name: Candado
    description: Viene con dos llaves.
  Rope:
    name: Cuerda
    description: Diez metros de cáñamo.
  Sewing Kit:
    name: Costurero
    description: Agujas, hilo y parches.
  Shovel:
    name: Pala
    description: Mango de madera y hoja de hierro.
  Whetstone:
    name: Piedra de Afilar
    description: Mantiene el filo a punto.
  Bandages:
    name: Vendas
    description: Lino limpio, suficiente para una herida.
  Healing Kit:
    name: Botiquín
    description: Ungüentos, tablillas, agujas y un cuchillo pequeño y afilado.
  Soap:
    name: Jabón
    description: Una pastilla de sebo y ceniza.
  Blank Book:
    name: Libro en Blanco
    description: Cien páginas encuadernadas.
  Dice:
    name: Dados
    description: Un par, tallados en hueso.
  Flute:
    name: Flauta
    description: De boj, con seis agujeros.
  Ink and Quill:
    name: Tinta y Pluma
    description: Un tintero pequeño y una pluma cortada.
  Mirror:
    name: Espejo
    description: Acero pulido, del tamaño de una palma.
  Parchment:
    name: Pergamino
    description: Una hoja raspada.
  Spyglass:
    name: Catalejo
    description: Un tubo de latón que acerca lo lejano.
  Whistle:
    name: Silbato
    description: Se oye al otro lado de un valle.

bodies:
  Humanoid:
    name: Humanoide
    description: Dos piernas, dos brazos y una cabeza. Un actor sin cuerpo propio tiene este.
  Quadruped:
    name: Cuadrúpedo
    description: Cualquier bestia de cuatro patas.
  Single Location:
    name: Localización Única
    description: Una sola masa, como un limo o un enjambre.
  Giant Ant:
    name: Hormiga Gigante
    description: Seis patas y un caparazón de quitina.
  Bear:
    name: Oso
    description: Cuatro patas, bajo un pelaje espeso.
  Crocodile:
    name: Cocodrilo
    description: Cuatro patas cortas y una cola, todo con escamas.
  Dragon:
    name: Dragón
    description: Cuatro patas, dos alas y una cola.
  Horse:
    name: Caballo
    description: Cuatro patas y un cuello largo.
  Minotaur:
    name: Minotauro
    description: El cuerpo de un gigante, con un cráneo astado.
  Shark:
    name: Tiburón
    description: "Aletas y una cola. El SRD da el 17 y el 18 tanto a la aleta izquierda como a la cabeza: aquí los tiene la cabeza, y las aletas laterales tienen el 15 y el 16."
  Skeleton:
    name: Esqueleto
    description: Un humanoide sin la carne.
  Xenomorphic Alien:
    name: Alien Xenomorfo
    description: Un bípedo acorazado de cola larga.
  Giant Spider:
    name: Araña Gigante
    description: Ocho patas finas en torno a un vientre blando. Sus cifras son nuestras.

traits:
  Acid Blood:
    name: Sangre Ácida
    description: Una herida salpica a quien la causó cuerpo a cuerpo. El DJ aplica el peligro Salpicadura de Ácido.
  Adhering:
    name: Adherencia
    description: Camina por paredes y techos a la mitad de su Movimiento. Lo decide el DJ.
  Aquatic:
    name: Acuático
    description: Respira agua, y empieza a asfixiarse tras tantos minutos fuera de ella como su CON, o la mitad si está activo. Lo decide el DJ.
  Blood Sense:
    name: Sentido de Sangre
    description: Huele la sangre hasta a 1d6+6 km. Lo decide el DJ.
  Breathe Flame:
    name: Aliento Flamígero
    description: Exhala un cono de fuego de tantos metros como su CON, que quema todas las localizaciones. El valor es el daño. Knack añade el ataque; el DJ decide a quién alcanza y cada cuánto puede usarlo.
  Burrower:
    name: Excavador
    description: Excava a todo su Movimiento. Lo decide el DJ.
  Camouflaged:
    name: Camuflado
    description: La Percepción para verlo es dos grados más difícil. Lo decide el DJ.
  Characteristic Drain:
    name: Drenaje de Característica
    description: Su ataque merma por un tiempo una característica de la víctima. Lo decide el DJ.
  Cold-Blooded:
    name: Sangre Fría
    description: Come poco, se ralentiza por debajo de 15 °C y se aletarga por debajo de 5 °C. El DJ juzga el frío y activa el efecto de este rasgo, que da −6 a la iniciativa y un Punto de Acción menos.
  Dark Sight:
    name: Visión Oscura
    description: Ve sin luz alguna. Knack ignora la oscuridad cuando lucha.
  Death Sense:
    name: Sentido de Muerte
    description: Percibe la muerte y la carne muerta a tantos kilómetros como la mitad de su INT. Lo decide el DJ.
  Disease Immunity:
    name: Inmunidad a Enfermedades
    description: Ninguna enfermedad le afecta. Knack no le pide tiradas contra ellas.
  Diving Strike:
    name: Golpe en Picado
    description: Carga desde el aire o por el agua, una vez por asalto. Knack sube un paso el tamaño del ataque y el Modificador de Daño; el DJ decide si tiene espacio.
  Earth Sense:
    name: Sentido Terrestre
    description: Siente a través del suelo lo que se mueve cerca. Knack ignora la oscuridad y la ceguera cuando lucha; el DJ decide el alcance.
  Echolocation:
    name: Ecolocalización
    description: Se orienta por los ecos. Knack ignora la oscuridad y la ceguera cuando lucha; el DJ hace el Sigilo en su contra dos grados más difícil.
  Engulfing:
    name: Engullir
    description: Muerde y luego se traga entera a una víctima de hasta la mitad de su TAM, que se asfixia. Lo decide el DJ.
  Flying:
    name: Volador
    description: No necesita tirar para el vuelo normal. Mientras tenga el estado Volando, Knack le deja esquivar con Volar.
  Formidable Natural Weapons:
    name: Armas Naturales Formidables
    description: Su cuerno, hueso o quitina pueden desviar una hoja. Knack le deja parar con sus armas naturales.
  Frenzy:
    name: Frenesí
    description: "Al ser herido debe superar Voluntad, o enfurecerse tantos asaltos como su CON: no puede defenderse ni lanzar hechizos, e ignora las Heridas Serias. Después queda Exhausto. Knack lo aplica en combate; el DJ decide otros detonantes."
  Gaze Attack:
    name: Ataque de Mirada
    description: Su mirada daña, como acción o a todo el que la cruce. Lo decide el DJ.
  Grappler:
    name: Agarre
    description: Sujeta lo que golpea. Knack agarra a la víctima de su impacto.
  Hold Breath:
    name: Aguantar la Respiración
    description: Aguanta la respiración tantos minutos como su CON, o la mitad si está activo. Lo decide el DJ.
  Immunity:
    name: Inmunidad
    description: Algunos tipos de daño no le afectan. El valor los enumera en inglés, con comas, como «fire, cutting». Knack detiene todo el daño de esos tipos.
  Intimidate:
    name: Intimidar
    description: Amenaza, y los enemigos que fallan Voluntad ceden terreno un asalto. Knack lo tira como acción; el DJ decide cuánto se alejan.
  Leaper:
    name: Saltador
    description: Salta sobre un enemigo y golpea en un solo movimiento. Knack causa el daño de un arma natural cuando gana el salto.
  Life Sense:
    name: Sentido Vital
    description: Percibe la vida a tantos metros como su Voluntad, y lee la salud por el tacto. Lo decide el DJ.
  Magic Sense:
    name: Sentido Mágico
    description: Percibe la magia a tantos metros como su Voluntad, y la lee por el tacto. Lo decide el DJ.
  Multi-Headed:
    name: Multicéfalo
    description: Knack le da un Punto de Acción por cada cabeza útil además de la primera. El DJ decide cómo resiste cada cabeza los hechizos mentales.
  Multi-Limbed:
    name: Multimiembro
    description: Knack le da un Punto de Acción por cada par de brazos útil además del primero. El DJ decide en qué se pueden gastar.
  Night Sight:
    name: Visión Nocturna
    description: Necesita poca luz. Knack cuenta la oscuridad como un paso más clara cuando lucha.
  Poison Immunity:
    name: Inmunidad a Venenos
    description: Ningún veneno le afecta. Knack no le pide tiradas contra ellos.
  Regeneration:
    name: Regeneración
    description: Sus heridas se cierran a ojos vistas. El valor son los Puntos de Golpe que Knack devuelve a cada localización en cada asalto de combate. El DJ decide sobre los miembros perdidos.
  Skeletal:
    name: Esquelético
    description: Es todo hueso. Knack sube un paso los dados de un arma contundente en su contra, y baja un paso los de una cortante y dos los de una que solo empala.
  Swimmer:
    name: Nadador
    description: No necesita tirar para nadar con normalidad. Mientras tenga el estado Nadando, Knack le deja esquivar con Nadar.
  Terrifying:
    name: Terrorífico
    description: "Quienes lo ven tiran Voluntad una vez por combate: con un Éxito quedan amedrentados un asalto, y con un Fallo huyen. Knack lo tira como acción; el DJ mueve a los que huyen y decide sobre un Crítico, que ni se inmuta, y una Pifia, que se desmaya."
  Trample:
    name: Atropellar
    description: Pisotea a enemigos de hasta la mitad de su TAM, con Atletismo, por el doble de su Modificador de Daño. Knack añade el ataque; el DJ decide quién queda debajo.
  Undead:
    name: No Muerto
    description: No siente dolor. Knack le ahorra la fatiga, el sangrado y las consecuencias de una Herida Seria. Una Grave en la cabeza o el pecho lo destruye, y ninguna otra lo incapacita. El DJ decide cuál de las dos partes lo mantiene unido.
  Vampiric:
    name: Vampírico
    description: Bebe sangre. Knack hace sangrar a la víctima de un mordisco que hiere.
  Venomous:
    name: Venenoso
    description: Su mordisco o aguijón lleva un veneno. Knack aplica el peligro que el arma indica como Veneno.
  Wing Buffet:
    name: Ráfaga de Alas
    description: Sus alas golpean a quienes estén a 3 m con su Modificador de Daño. Knack añade el ataque; el DJ decide quién está a su alcance.
  Beast-back Lancer:
    name: Lancero Montado
    description: Un rasgo de Estilo de Combate. Una carga montada no es más difícil que cualquier otro ataque.
  Blind Fighting:
    name: Lucha a Ciegas
    description: Un rasgo de Estilo de Combate. La poca luz y la ceguera pasajera no dificultan el combate.
  Daredevil:
    name: Temerario
    description: Un rasgo de Estilo de Combate. Esquiva un golpe cuerpo a cuerpo y sigue en pie.
  Defensive Minded:
    name: Mentalidad Defensiva
    description: Un rasgo de Estilo de Combate. En un asalto en que no hayas atacado, tu arma para como si fuera un tamaño mayor.
  Formation Fighting:
    name: Combate en Formación
    description: Un rasgo de Estilo de Combate. Tres o más en orden cerrado y sin flanquear cuestan un Punto de Acción a cada enemigo que se trabe con ellos. Knack añade la acción Formar; el DJ decide cuándo aguanta la formación.
  Knockout Blow:
    name: Golpe Noqueador
    description: Un rasgo de Estilo de Combate. Con sorpresa, Aturdir Localización dura minutos en vez de turnos.
  Mounted Combat:
    name: Combate Montado
    description: Un rasgo de Estilo de Combate. Montar no limita tu estilo en la silla.
  Ranged Marksman:
    name: Tirador Certero
    description: Un rasgo de Estilo de Combate. Mueve la localización al azar de un disparo a una contigua.
  Skirmishing:
    name: Escaramuza
    description: Un rasgo de Estilo de Combate. Dispara o arroja mientras andas o corres.
  Throw Weapons:
    name: Arrojar Armas
    description: Un rasgo de Estilo de Combate. Arroja sin penalización cualquier arma cuerpo a cuerpo del estilo, con la mitad del daño.
  Unarmed Prowess:
    name: Maestría sin Armas
    description: Un rasgo de Estilo de Combate. Tus manos desnudas paran como Medianas.

hazards:
  Fall:
    name: Caída
    description: Hace daño desde 2 m, y un dado más a 6 m y por cada 5 m adicionales. La armadura no cuenta.
  Candle Flame:
    name: Llama de Vela
    description: Fuego de Intensidad 1, durante un asalto. Prende las cosas en 1d4 asaltos.
  Torch Flame:
    name: Llama de Antorcha
    description: Fuego de Intensidad 2, durante un asalto. Prende las cosas en 1d3 asaltos.
  Campfire:
    name: Hoguera
    description: Fuego de Intensidad 3, durante un asalto. Prende las cosas en 1d2 asaltos.
  Conflagration:
    name: Incendio
    description: Fuego de Intensidad 4, como una sala en llamas, durante un asalto. Prende las cosas en 1d2 asaltos.
  Lava:
    name: Lava
    description: Fuego de Intensidad 5, durante un asalto. Prende las cosas al instante.
  Drowning:
    name: Ahogamiento
    description: Un asalto bajo el agua cuando se ha acabado el aire. Una bocanada llena dura cerca de un minuto; una normal, la mitad, y una tomada en un forcejeo, la quinta parte.
  Suffocation:
    name: Asfixia
    description: Un asalto entre humo, con aire viciado o bajo un estrangulamiento, cuando se ha acabado el aire.
  Effort:
    name: Esfuerzo
    description: Una marcha forzada, una noche de guardia o un combate largo. Quien falla se desgasta.
  Hard Running:
    name: Carrera Dura
    description: Una persecución o una subida largas. Quien falla se desgasta.
  Heavy Labour:
    name: Trabajo Pesado
    description: Horas de cavar, acarrear o remar. Quien falla se desgasta.
  Red Pox:
    name: Viruela Roja
    description: Un sarpullido que se pega por contacto y perdura en los objetos 1d3 días. Al cabo de un día llegan la fiebre y las llagas, que debilitan a la víctima día a día.
  Marsh Ague:
    name: Fiebre de los Pantanos
    description: Se contrae al dormir junto a aguas quietas. Los escalofríos llegan por accesos, y cada uno deja más débil a la víctima.
  Grave Rot:
    name: Podredumbre Sepulcral
    description: Se contrae de los muertos antiguos. Corroe la carne día a día, y no para hasta que se cura.
  Viper Venom:
    name: Veneno de Víbora
    description: Quema casi al instante, y luego vienen las náuseas. Rara vez mata.
  Spider Venom:
    name: Veneno de Araña
    description: La picadura se hincha, y de ella se extienden los calambres. La araña puede esperar.
  Poppy Draught:
    name: Jarabe de Adormidera
    description: Un jarabe amargo que un vino fuerte puede disimular. Quien lo bebe duerme pase lo que pase, o casi.
  Widowroot:
    name: Raíz de Viuda
    description: La raíz de un envenenador, rallada en la comida. Las náuseas dan paso a la parálisis, y un sanador tiene una hora.
  Bite or Kick:
    name: Mordisco o Coz
    description: Una bestia asustada arremete contra quien la maneja.
  Dropped Load:
    name: Carga Desplomada
    description: Algo pesado cae sobre quien lo llevaba.
  Sprawl:
    name: Batacazo
    description: Un resbalón o una voltereta fallida, que acaba en el suelo.
  Sprung Device:
    name: Mecanismo Disparado
    description: Un resorte, una aguja o una cuchilla saltan bajo unos dedos descuidados.
  Spiked Pit:
    name: Foso con Estacas
    description: Un foso tapado, algo más hondo que la altura de un hombre, con estacas en el fondo.
  Snare Net:
    name: Red Trampa
    description: Una red con pesos que cae desde arriba. Quita los estados cuando liberen a la presa.
  Acid Spray:
    name: Salpicadura de Ácido
    description: Sangre ácida, durante uno de los 1d3 asaltos que quema. Corroe primero la armadura, así que réstale lo que detenga.

cultures:
  Barbarian:
    name: Bárbara
    description: Creciste en un clan que cultiva, caza y defiende su propio trecho de tierra agreste.
  Civilized:
    name: Civilizada
    description: Creciste entre calles, mercados, leyes escritas y muchísimos desconocidos.
  Nomadic:
    name: Nómada
    description: Creciste en marcha, tras los rebaños o las estaciones. Elige las dos habilidades con las que viaja tu pueblo.
  Primitive:
    name: Primitiva
    description: Creciste en una pequeña banda que caza y recolecta, y guarda lo que sabe en relatos.

careers:
  Agent:
    name: Agente
    description: Averiguas secretos, o los entierras, para alguien que negará conocerte.
  Beast Handler:
    name: Cuidador de Bestias
    description: Crías, domas y curas animales. Tus habilidades Sanación, Saber y Enseñar se refieren a una especie.
  Bounty Hunter:
    name: Cazarrecompensas
    description: Encuentras a los que han huido y los traes de vuelta por un precio.
  Courtesan:
    name: Cortesana
    description: Vives de tu compañía, y en ella los poderosos hablan sin reservas.
  Crafter:
    name: Artesano
    description: Haces cosas a mano y las vendes. Elige carpintería, o nombra uno o dos oficios propios.
  Detective:
    name: Detective
    description: Averiguas quién lo hizo, con placa o sin ella.
  Entertainer:
    name: Artista
    description: Cantas, haces piruetas o actúas para quien se pare a mirar.
  Farmer:
    name: Granjero
    description: Sacas el sustento de la tierra, tuya o de un señor.
  Fisher:
    name: Pescador
    description: Trabajas con redes, sedales o arpones. Cada Saber se refiere a un tipo de captura.
  Gambler:
    name: Tahúr
    description: Vives de lo mal que los demás entienden las probabilidades.
  Herder:
    name: Pastor
    description: Mantienes un rebaño alimentado, sano y unido. Tu Sanación se refiere a su especie.
  Hunter:
    name: Cazador
    description: Acechas y pones trampas por carne y pieles. Tu Artesanía y tu Saber sirven a la caza.
  Journalist:
    name: Periodista
    description: Averiguas qué pasó y se lo cuentas a todos.
  Magician:
    name: Mago
    description: Sabes algo de magia, y la gente acude a ti por ella.
  Mechanic:
    name: Mecánico
    description: Mantienes los motores en marcha mucho después de que debieran haberse parado.
  Merchant:
    name: Mercader
    description: Compras donde es barato y lo llevas adonde es caro.
  Miner:
    name: Minero
    description: Cavas en busca de mineral, piedra o agua, y sabes cómo suena un techo en mal estado.
  Official:
    name: Funcionario
    description: Cobras los tributos y llevas los libros de alguien con poder.
  Physician:
    name: Médico
    description: Tratas a enfermos y heridos. Tu Artesanía es una rama de la medicina, como Cirugía.
  Pilot:
    name: Piloto
    description: Vives de volar. Elige avionetas, o nombra otra clase de aeronave.
  Politician:
    name: Político
    description: Comercias con favores y votos.
  Priest:
    name: Sacerdote
    description: Diriges los ritos y hablas por tus dioses a quienes los honran.
  Sailor:
    name: Marinero
    description: Tripulas un barco, para el comercio, la guerra o el saqueo. Tu Artesanía es una que un barco necesita.
  Scholar:
    name: Erudito
    description: Lees, copias y discutes. Elige historia, o nombra uno o dos campos propios.
  Scientist:
    name: Científico
    description: Haces preguntas a la naturaleza y compruebas las respuestas. Elige física, o nombra otra disciplina.
  Scout:
    name: Explorador
    description: Te adelantas a los demás y vuelves para contar qué hay.
  Servant:
    name: Sirviente
    description: Llevas la casa de otro y lo oyes todo. Tu Artesanía es doméstica.
  Smuggler:
    name: Contrabandista
    description: Pasas mercancías ante quienes las gravarían o confiscarían. Elige Marinería o Astronavegación, según la ambientación, pero no ambas.
  Technician:
    name: Técnico
    description: Instalas, ajustas y reparas los instrumentos de los que otros dependen.
  Thief:
    name: Ladrón
    description: Te llevas lo que no es tuyo, por la ventana o con un buen cuento.
  Warrior:
    name: Guerrero
    description: Luchas por una paga, un juramento o un público. Un estilo de combate es el de tu pueblo, y otro, el de tu unidad.

characters:
  Ash:
    name: Ash
    description: Una exploradora de las colinas que prefiere saltar un muro a pedir que le abran la puerta.
    notes: Unos esclavistas se llevaron a su hermana hace nueve años. Aún mira las caras de cada cuerda de presos.
  Bryn:
    name: Bryn
    description: Una maestra metida a maga de aldea, que explica cada hechizo se lo pidan o no.
    notes: Nunca ha dicho una mentira que funcionara, y ha dejado de intentarlo. Teme a los lobos, por razones que explicará largo y tendido.
  Corin:
    name: Corin
    description: Un guardia de caravanas, lento para desenvainar y difícil de mover, que ahorra para una posada.
    notes: Nunca ha perdido un carro ni un arriero. Ya ha elegido el nombre de la posada, y no se lo dice a nadie.
  Dara:
    name: Dara
    description: La hija de un cerrajero, que se pasó al otro lado del oficio y sale de casi cualquier sitio a base de labia.
    notes: Todo lo que roba es para su hermano pequeño Wick, que la cree mensajera.
  Gate Guard:
    name: Guardia de la Puerta
    description: Aburrido, helado y más listo de lo que esperan los viajeros.
  Wolf:
    name: Lobo
    description: Flaco y paciente. Cuando ves uno, los demás ya te han visto a ti.
    notes: Los lobos rodean, tantean al rezagado y se van en cuanto la comida cuesta demasiado.

creatures:
  Crocodile:
    name: Cocodrilo
    description: Un tronco con ojos, hasta que la orilla queda a una embestida. Estas cifras sirven también para un caimán.
    notes: Espera bajo la superficie para sorprender, muerde y retrocede a aguas profundas. Su cola puede barrer a varios enemigos a la vez. Rara vez persigue a nadie por tierra.
  Dragon:
    name: Dragón
    description: Más viejo que el reino, y mejor informado. Prefiere hablar a luchar, porque nunca ha perdido en ninguna de las dos cosas.
    notes: |-
      Primero aterroriza, quema a quienes estén juntos y alza el vuelo en cuanto lo hieren. Ningún grupo novato debería recibirlo con la espada en la mano.
      Su llama es un cono de 35 m de largo y 9 m de ancho al final, que prende las cosas y funde el metal corriente. Puede tragarse a una persona entera.
  Giant Ant:
    name: Hormiga Gigante
    description: "Larga como alto es un hombre, y nunca la única. No está enfadada contigo: o estorbas, o eres comida."
    notes: Lucha hasta morir cerca del nido. La que escapa deja un rastro para las demás.
  Goblin:
    name: Goblin
    description: Enjuto, de oído fino y siempre contando. Un goblin sabe cuántos sois, qué lleváis y dónde está la salida de atrás.
    notes: Los goblins empiezan con hondas desde la oscuridad, solo se acercan si son más y negocian en cuanto cambia el combate.
  Grizzly Bear:
    name: Oso Pardo
    description: Quiere tu cena, o te quiere lejos de sus crías. Parece lento hasta que se decide.
    notes: Primero se yergue y ruge, y deja ir a quien retrocede. Un zarpazo puede mutilar, y solo un gran escudo detiene buena parte.
  Horse:
    name: Caballo
    description: Media tonelada de nervios y buena voluntad. Te llevará a cualquier sitio que no huela mal.
    notes: Huye si puede y cocea si no. No se acerca al fuego ni a los muertos.
  Minotaur:
    name: Minotauro
    description: Un pastor de los pastos altos, cortés con los huéspedes y terrible con los cuatreros. Él decide cuál eres.
    notes: Brama, embiste con los cuernos y luego aguanta tras la lanza y el escudo. Empuña el hacha cuando ya no le importa que lo golpeen.
  Orc:
    name: Orco
    description: Un soldado de quien pague, con buena memoria para los que no pagaron.
    notes: Los orcos marchan de noche, mantienen juntos los escudos y se repliegan en orden.
  Shark:
    name: Tiburón
    description: Una forma gris que da dos vueltas. La tercera pasada no es una vuelta.
    notes: Acude a la sangre, muerde una vez y espera a que la presa se debilite. Herido, puede entrar en frenesí.
  Skeleton:
    name: Esqueleto
    description: Un soldado al que nadie mandó descansar. Conserva la instrucción, y nada más.
    notes: Los esqueletos avanzan en línea y nunca huyen. Las puntas se cuelan entre sus costillas y los garrotes los destrozan, así que deja que los jugadores lo descubran.
  Xenomorphic Alien:
    name: Alien Xenomorfo
    description: Acorazado, sin ojos y paciente. Lleva ya un tiempo en los conductos.
    notes: Caza a los rezagados de uno en uno, desde arriba. Cuando lo hieran cuerpo a cuerpo, marca a quien lo hizo y pulsa [[/hazard Acid Spray]].
  Giant Spider:
    name: Araña Gigante
    description: Del tamaño de un ternero, y más callada que el polvo. Su despensa cuelga de las vigas.
    notes: Cae sobre quien toca su tela, muerde y trepa fuera de alcance mientras actúa el veneno. El fuego la ahuyenta.
  Viper:
    name: Víbora
    description: Un brazo de sombra moteada, justo donde ibas a poner la mano.
    notes: Ataca una vez a quien pise cerca, y desaparece. Sus colmillos rara vez atraviesan una armadura.

people:
  Archer:
    name: Arquero
    description: Callado, de espaldas anchas, y ya calculando la distancia.
    notes: Dispara a cubierto contra quien no lleve escudo, y cede terreno antes de que nadie se acerque.
  Assassin:
    name: Asesino
    description: Has visto esa cara tres veces hoy, y no sabrías describirla.
    notes: Golpea una vez, por sorpresa, y se va por una ruta preparada. La daga de un Experto está untada con Veneno de Víbora.
  Bandit:
    name: Bandido
    description: Fue jornalero o soldado hasta que dejaron de pagarle. Quiere tu bolsa, y preferiría no sangrar por ella.
    notes: Primero amenaza, y huye o se rinde con la primera herida fea, o cuando cae el jefe.
  Guard:
    name: Guardia
    description: Le pagan por estar aquí y recordar quién pasó.
    notes: Antes que nada pide ayuda a gritos. Se planta hombro con hombro con los demás, y prefiere detener a matar.
  Knight:
    name: Caballero
    description: Entrenado desde los siete años, y vestido con el precio de una granja.
    notes: Carga con la lanza si hay caballo. Acepta una rendición, y espera un rescate.
  Magician:
    name: Mago
    description: Tinta en los puños, hollín en las cejas y una respuesta más larga de lo que querías.
    notes: Se queda tras alguien más grande, confunde al enemigo más peligroso y siempre guarda un truco para escapar.
  Merchant:
    name: Mercader
    description: Encantado de verte, y ya ha tasado tus botas.
    notes: Ofrece dinero, luego más dinero, y solo lucha acorralado.
  Noble:
    name: Noble
    description: Nunca ha abierto una puerta, y se ha batido en cuatro duelos.
    notes: Lucha con un enemigo cada vez, para desarmarlo o marcarlo, y recuerda un insulto toda la vida.
  Pirate:
    name: Pirata
    description: Descalzo, quemado por el sol, y le deben una parte.
    notes: Arroja una hachuela y salta la borda tras ella. Lleva poco encima, porque la armadura se hunde.
  Priest:
    name: Sacerdote
    description: Ha bautizado, casado o enterrado a todos en diez millas a la redonda, y sabe lo que hizo cada uno.
    notes: Habla mientras alguien escuche, y luego atiende a los heridos de ambos bandos.
  Raider:
    name: Saqueador
    description: Granjero durante tres estaciones del año. Esta es la cuarta.
    notes: Carga, destroza escudos y armaduras, y está de vuelta en el barco antes de que llegue ayuda.
  Villager:
    name: Aldeano
    description: En pie desde antes del alba, y poco impresionado por las espadas.
    notes: Conoce cada senda y cada rumor. Solo, corre a buscar a los vecinos; con los vecinos, no corre.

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
    name: Esclavista
  Wick:
    name: Wick
  Ysolde Penn:
    name: Ysolde Penn

locations:
  Right Leg: Pierna Derecha
  Left Leg: Pierna Izquierda
  Abdomen: Abdomen
  Chest: Pecho
  Right Arm: Brazo Derecho
  Left Arm: Brazo Izquierdo
  Head: Cabeza
  Right Rear Leg: Pata Trasera Derecha
  Left Rear Leg: Pata Trasera Izquierda
  Hindquarters: Cuartos Traseros
  Forequarters: Cuartos Delanteros
  Right Front Leg: Pata Delantera Derecha
  Left Front Leg: Pata Delantera Izquierda
  Body: Cuerpo
  Right Middle Leg: Pata Media Derecha
  Left Middle Leg: Pata Media Izquierda
  Thorax: Tórax
  Tail: Cola
  Right Wing: Ala Derecha
  Left Wing: Ala Izquierda
  Right Hind Leg: Pata Posterior Derecha
  Left Hind Leg: Pata Posterior Izquierda
  Dorsal Fin: Aleta Dorsal
  Right Fin: Aleta Derecha
  Left Fin: Aleta Izquierda
  Right Third Leg: Tercera Pata Derecha
  Left Third Leg: Tercera Pata Izquierda
  Right Second Leg: Segunda Pata Derecha
  Left Second Leg: Segunda Pata Izquierda

specialities:
  Family: Familia
  A Ward: Un Protegido
  Clan: Clan
  Slavers: Esclavistas
  Wolves: Lobos
  Homeland: Patria
  Gold: Oro
  Honesty: Honradez
  Cowardice: Cobardía
  Herbs: Hierbas
  Old Script: Escritura Antigua
  History: Historia
  Caravan: Caravana
  Wick: Wick
  Bullies: Matones
  Town Watch: Guardia de la Ciudad
  Treasure: Tesoro
  Dragon: Dragón
  Herding: Pastoreo
  Spirits: Espíritus
  Rites: Ritos
  Farming: Labranza
  Competent: Competente
  Proficient: Diestro
  Expert: Experto
  percentile skills: habilidades porcentuales
  proficiencies: competencias
  Animal Husbandry: Ganadería
  Woodwork: Carpintería
  Agriculture: Agricultura
  Mining: Minería
  Minerals: Minerales
  Underground: Subsuelo
  Light Aircraft: Avionetas
  Native Tongue: Lengua Materna
  Physics: Física
  Strategy and Tactics: Estrategia y Táctica
  Military History: Historia Militar

effects:
  Soft Shoes: Zapatos Blandos
  Climbing Kit: Equipo de Escalada
  Chilled: Aterido
  Slow to fight: Reacio a luchar

phrases:
  The price moves a further tenth your way.: El precio se mueve otra décima parte a tu favor.
  They let slip one more thing.: Se les escapa una cosa más.
  They stay cowed after you have gone.: Siguen acobardados cuando te has ido.
  You feed one more person.: Alimentas a una persona más.
  Double the weight that you move.: Duplica el peso que mueves.
  Shoot from the saddle without penalty.: Dispara desde la silla sin penalización.
  Your bare hands count as weapons.: Tus manos desnudas cuentan como armas.
  Reload while you walk.: Recarga mientras caminas.
  Step to a place of your choice nearby.: Da un paso a un lugar cercano que elijas.
  Draw and strike in one move.: Desenvaina y golpea en un solo movimiento.
  Strike first against a charge.: Golpea primero contra una carga.
  Disarm a foe that you hit by 5 or more.: Desarma a un enemigo al que aciertes por 5 o más.
  Throw a foe that you hold.: Proyecta a un enemigo al que sujetes.
  Pin a foe that you have thrown.: Inmoviliza a un enemigo al que hayas proyectado.
  Turn a hold on you into one of your own.: Convierte una presa sobre ti en una tuya.
  Your hold lasts into the next round unrolled.: Tu presa dura hasta el asalto siguiente sin tirar.
  Shields or bludgeons: Escudos o armas contundentes
  Cutting weapons, or firearms on a critical: Armas cortantes, o de fuego con un crítico
  Melee weapons; ranged ones on a critical, or against a near and still or unwary target: Armas cuerpo a cuerpo; a distancia con un crítico, o contra un objetivo cercano que esté quieto o desprevenido
  High-tech firearms: Armas de fuego de alta tecnología
  Firearms: Armas de fuego
  Entangling weapons: Armas que enredan
  Unarmed: Desarmado
  Impaling weapons: Armas que empalan
  Ranged weapons: Armas a distancia
  Bludgeons: Armas contundentes
  Two-handed weapons: Armas a dos manos
  The attacker's firearm: El arma de fuego del atacante
  Roll it where the flame must be aimed, as at one foe in a crowd.: Tíralo cuando haya que apuntar la llama, como contra un enemigo en una multitud.
  Hard flying, and evading in the air, where its Move is 18.: Vuelo difícil, y esquivar en el aire, donde su Movimiento es 18.
  It also knows Cleanse, Coordination, Mindspeech and Spiritshield, which the SRD names and does not describe.: También conoce Limpiar, Coordinación, Habla Mental y Escudo Espiritual, que el SRD nombra y no describe.
  What every child of the warren learns.: Lo que aprende toda cría de la madriguera.
  Reach and weight, with the horns in reserve.: Alcance y peso, con los cuernos en reserva.

words:
  special duration: duración especial
  instant: instantáneo
  touch: toque
  cutting: cortante
  impaling: empalante
  bludgeoning: contundente
  concentration: concentración
  ignore-armour: ignora la armadura
  firearm: arma de fuego
  aimed: apuntada
  high-tech: alta tecnología
  entangling: enredadora
  two-handed: a dos manos
  sundering: despedazadora
  acrobatics: acrobacias
  sword: espada
  cudgel: cachiporra
  thrown: arrojadiza
  knife: cuchillo
  short sword: espada corta
  spear: lanza
  set: afianzable
  polearm: arma de asta
  hammer: martillo
  warhammer: martillo de guerra
  heater: triangular
  kite: cometa
  longbow: arco largo
  rock: roca
  gun: arma de fuego
  handgun: arma corta
  automatic: automática
  laser: láser
  mandibles: mandíbulas
  sting: aguijón
  jaws: fauces
  tail: cola
  tail sweep: coletazo
  hoof: casco
  hooves: cascos
  gore: cornada
  horn: cuerno
  two handed axe: hacha a dos manos
  hoplite shield: escudo de hoplita
  teeth: dientes
  fangs: colmillos
  talon: uña
  truncheon: tolete
  cape: capote
  hand axe: hacha de mano
  whatever is to hand: lo que haya a mano
  saber: sable
  shortbow: arco corto
  1d6+6 hours: 1d6+6 horas
  1d6+3 days: 1d6+3 días
  1 day: 1 día
  1d4+1 days: 1d4+1 días
  1d6+4 days: 1d6+4 días
  3 days: 3 días
  1d3 days: 1d3 días
  1d3 rounds: 1d3 asaltos
  1d6+2 hours: 1d6+2 horas
  10 minutes: 10 minutos
  1d4 minutes: 1d4 minutos
  1d4+2 hours: 1d4+2 horas
  2d6 minutes: 2d6 minutos
  1 hour: 1 hora
  body: cuerpo
  claws: garras

guide:
  How to play:
    name: Cómo jugar
    pages:
      Your first roll:
        name: Tu primera tirada
        text: |
          <p>Abre la hoja de tu personaje y pulsa el nombre de una habilidad. Una tarjeta en el chat muestra el resultado, el dado y lo que necesitabas. Despliégala para ver de dónde sale ese número.</p>
          <p>Usa Mayús+clic o el clic derecho para fijar antes la dificultad y ver tus probabilidades exactas.</p>
          <p>¿Aún no tienes personaje? Tu DJ puede darte uno del compendio Personajes listos para jugar. Prueba luego este enlace, que tira por tu ficha o tu personaje: [[/skill Perception]]</p>
      Percentile skills:
        name: Habilidades porcentuales
        text: |
          <p>Tira d100 y saca tu puntuación o menos. Todos tienen las habilidades estándar; una habilidad profesional hay que obtenerla antes de poder tirarla.</p>
          <ul>
          <li>Una décima parte del valor o menos es un <strong>Crítico</strong>.</li>
          <li>De 01 a 05 siempre es un éxito, y 96 o más siempre falla.</li>
          <li>99 y 00 son una <strong>Pifia</strong>. Por encima de 100 %, solo lo es 00.</li>
          </ul>
          <p>El DJ puede fijar un <strong>grado</strong>, de Muy Fácil a Hercúleo. Si se aplican varios, cuenta el peor. Compara [[/skill Athletics easy]] con [[/skill Athletics hard]].</p>
          <p>Otra habilidad puede <strong>limitar</strong> la tuya, como hace Montar en la silla. Una <strong>pasión</strong> que esté en juego suma una quinta parte de su puntuación. Tras un Fallo, el DJ puede permitir otro intento, un grado más difícil.</p>
      Contests and requests:
        name: Enfrentamientos y peticiones
        text: |
          <p>En una tirada <strong>enfrentada</strong> gana el mejor Nivel de Éxito y, entre éxitos iguales, el dado más alto. En una tirada <strong>diferencial</strong>, el mejor bando obtiene un Efecto Especial por cada nivel de diferencia. Si alguien pasa de 100 %, el exceso se resta a todos.</p>
          <p>Marca una ficha y prueba [[/contest Stealth vs Perception]]. Cada bando responde en la tarjeta, que dice entonces quién ganó y por qué. Solo ves la puntuación de otro si el DJ lo permite.</p>
          <p>Cuando el DJ <strong>pide</strong> una tirada al grupo, pulsa Tirar en tu fila de la tarjeta. El grado o el objetivo del DJ te obligan, pero puedes recurrir a una pasión si el DJ no ha indicado ninguna.</p>
          <p>Una <strong>tarea prolongada</strong>, como una persecución, tiene una tarjeta que lleva la cuenta. Pulsa una aptitud de tu fila en cada ronda.</p>
      Luck, fatigue and magic:
        name: Suerte, fatiga y magia
        text: |
          <p>Gasta un <strong>Punto de Suerte</strong> desde una tarjeta para repetir la tirada o invertir los dígitos, convirtiendo 75 en 57. Puedes gastar uno por acción, hasta que pase el momento: en tu próxima reposición o concesión de Tiradas de Experiencia, o al final del asalto.</p>
          <p>Fija tu <strong>fatiga</strong> en la hoja. Impone un grado a toda tirada porcentual hasta que descanses, desde Difícil con Sin aliento hasta Imposible con Semiinconsciente.</p>
          <p>Pulsa un <strong>hechizo</strong> para lanzarlo con tu habilidad Magia. Cuesta 1 Punto de Magia, ninguno con un Crítico y 1d3 con una Pifia. Un objetivo que se resista debe superar tu tirada.</p>
      Fighting:
        name: El combate
        text: |
          <p>Marca a un enemigo, abre la página <strong>Combate</strong> de tu hoja y pulsa un arma. Usa Mayús+clic para una carga, el alcance, la oscuridad y demás. O prueba con los puños: [[/attack Unarmed]]</p>
          <ol>
          <li>El defensor pulsa <strong>Parar</strong>, <strong>Esquivar</strong> o <strong>Sin defensa</strong> en la tarjeta. Una parada tan grande como el arma detiene el golpe, y una de un tamaño menos detiene la mitad. Esquivar te deja derribado.</li>
          <li>Quien haya logrado más niveles de éxito elige un <strong>Efecto Especial</strong> por cada uno.</li>
          <li>La localización, el daño, la armadura y la herida se resuelven solos. Con 0 Puntos de Golpe una localización tiene una Herida Seria, y con su máximo en negativo, una Grave, que puede matar.</li>
          </ol>
          <p>En combate, cada ataque, defensa o hechizo cuesta un <strong>Punto de Acción</strong>. Casi todos tienen dos por asalto, y los turnos se repiten hasta gastarlos.</p>
          <p>En <strong>Más</strong>, en la tarjeta, puedes gastar un Punto de Suerte, incluso después de la herida. El DJ puede mover el golpe, cambiar su daño o deshacerlo todo.</p>
      Building and growing:
        name: Crear y mejorar
        text: |
          <p>Para crear un personaje, fija siete características y elige una cultura y una profesión. Cada una da 100 puntos y hasta tres habilidades profesionales; siguen 150 puntos adicionales y hasta tres pasiones. El creador puede repartir los puntos por ti.</p>
          <p>El DJ concede <strong>Tiradas de Experiencia</strong>. Gasta una en una habilidad: si d100 + INT alcanza su puntuación, gana 1d4+1, y si no, 1. Una habilidad que hayas pifiado gana antes 1 gratis. Una habilidad profesional o un hechizo nuevos cuestan tres tiradas.</p>
      For the GM:
        name: Para el DJ
        text: |
          <p>Los ajustes del sistema eligen los reglamentos en uso, 1d20 o 2d10, cómo cambian los grados una puntuación y si se ofrecen reintentos.</p>
          <p>Arrastra habilidades, competencias y hechizos de los compendios a una hoja. Para crear un PNJ, pega un bloque de estadísticas en el importador de la barra lateral de actores. El tablero del grupo muestra quién es mejor en qué.</p>
          <p>Los jugadores solo ven las puntuaciones de los actores que pueden observar, salvo que actives Mostrar las puntuaciones de los PNJ. Las tarjetas usan el nombre y la imagen de la ficha, así que un disfraz se mantiene.</p>
          <p>Borrar mensajes del chat nunca cambia a un personaje. Para anular un coste, una concesión o una mejora, usa la página Registro de su hoja. Un coste se puede deshacer hasta que pasa su momento.</p>
          <p>Edita cualquiera de estas páginas para ver cómo se escriben sus enlaces de tirada. Funcionan en diarios, objetos y el chat, y sin corchetes, como comandos de chat. Este tira donde solo tú puedes verlo: [[/skill Perception hard blind]]</p>
  How to play with proficiencies:
    name: Cómo jugar con competencias
    pages:
      Proficiencies:
        name: Competencias
        text: |
          <p>Tira 1d20, o 2d10 si tu mesa lo prefiere, y suma tu nivel y tu bonificación de atributo. Un total de 10 es un éxito; las competencias difíciles piden 15. Prueba [[/skill Climbing]], o un risco peor: [[/skill Climbing target=15]].</p>
          <p>Usa Mayús+clic o el clic derecho para fijar antes la dificultad y ver tus probabilidades exactas.</p>
          <p>Un atributo por encima de 10 suma 1 por cada punto a una competencia social, por cada dos a una técnica y por cada tres a una mística. Trepar V con Agilidad 16 suma 8, y cuenta como Trepar VIII cuando una tarea lo exige: [[/skill Climbing requires=VIII]]</p>
          <p>Solo los ataques tienen críticos; una defensa, no. Si no puedes fallar, no hace falta tirar. Si fallas, sufres las consecuencias y puedes reintentarlo desde la tarjeta, con −2 más cada vez.</p>
          <p>Pulsa un atributo de tu hoja para una <strong>prueba de atributo</strong>, o su escudo para una <strong>tirada de salvación</strong>, que tiene críticos: [[/save Agility target=12]]</p>
      Fighting with proficiencies:
        name: El combate con competencias
        text: |
          <p>Marca a un enemigo, abre la página <strong>Combate</strong> de tu hoja y pulsa un arma. El defensor pulsa <strong>Parar</strong>, <strong>Eludir</strong> o <strong>Sin defensa</strong>. Aciertas si tu total iguala el suyo, o 10 sin defensa, y un margen mayor añade daño. Con Salud 0, un combatiente cae.</p>
      Contests and requests:
        name: Enfrentamientos y peticiones
        text: |
          <p>Marca una ficha y prueba [[/contest Sneaking vs Listening]]. Cada bando responde en la tarjeta, que dice entonces quién ganó y por qué. Solo ves la puntuación de otro si el DJ lo permite. Gana el total más alto.</p>
          <p>Cuando el DJ <strong>pide</strong> una tirada al grupo, pulsa Tirar en tu fila de la tarjeta.</p>
          <p>Una <strong>tarea prolongada</strong>, como una persecución, tiene una tarjeta que lleva la cuenta. Pulsa una aptitud de tu fila en cada ronda.</p>
      Building and growing:
        name: Crear y mejorar
        text: |
          <p>Las competencias se compran con <strong>puntos</strong>, al crear el personaje y cuando el DJ concede más. Cada nivel cuesta su propio número.</p>

adventure:
  The Silent Bell:
    name: La Campana Muda
    pages:
      Before you play:
        name: Antes de jugar
        text: |
          <p><em>Una velada, para tres o cuatro personajes nuevos. Si piensas jugarla, deja de leer aquí.</em></p>
          <p>Cada anochecer, durante doscientos años, la campana de la Torre de Harrow ha guiado a los viajeros entre la niebla hasta Vado Frío. Lleva dos noches callada, y los carros de sal no han llegado.</p>
          <h3>Qué está pasando</h3>
          <p>La <strong>capitana Merrow</strong> y cuatro bandidos han tomado la torre. Quitaron el badajo de plata de la campana, colgaron un farol falso sobre la cantera y despeñaron los carros. Los supervivientes están en la bodega, y un esclavista vendrá por ellos al alba.</p>
          <p>Merrow cree que la campana es para los viajeros. No lo es. La última guarnición de la torre juró defender el paso <em>hasta que la campana nos releve de la guardia</em>, y murió de hambre en sus puestos. Cada anochecer los releva de nuevo. <strong>A la tercera noche de silencio se levantan, y es esta noche.</strong></p>
          <p>Un goblin llamado <strong>Nib</strong> lo sabe, y anoche recuperó el badajo. Llegó hasta el campanario, donde se ha instalado una araña ahora que hay calma. El badajo sigue en su tela.</p>
          <h3>Preparación</h3>
          <ol>
          <li>Da un personaje a cada jugador. @characters[Ash] odia a los esclavistas. @characters[Corin] tiene amigos entre los arrieros. @characters[Bryn] copió una vez la inscripción de la torre, y ha perdido la copia. @characters[Dara] tiene un hermano, Wick, que iba en el último carro.</li>
          <li>Crea una escena con el mapa de <em>La torre</em>, o describe las salas y usa cualquier escena vacía.</li>
          <li>Arrastra un nombre a la escena para colocar a esa persona o criatura, y púlsalo para leer cómo lucha.</li>
          </ol>
          <p>Un enlace de tirada tira por las fichas seleccionadas; la bocina de al lado pide la tirada a los jugadores. Un enlace de peligro afecta a las fichas seleccionadas. <strong>Un fallo nunca detiene la historia</strong>: cuesta tiempo, ruido o sangre. Con tres personajes, quita un enemigo de cada grupo.</p>
      Cold Ford:
        name: Vado Frío
        text: |
          <blockquote><p>La posada está llena, y nadie habla. Anochece. Todos se han vuelto un poco hacia la ventana, esperando un sonido que no llega. En el patio, unos niños saltan a la comba:</p>
          <p><em>Una noche muda, se remueven en la cama.<br>Dos noches muda, la cabeza ya levantan.<br>Tres noches muda, al tambor ya llaman.<br>Atranca la puerta, que ya bajan.</em></p></blockquote>
          <p>@cast[Hob Tarry], el posadero, les grita que paren. Ofrece 3 de oro por cabeza a quien traiga de vuelta a los arrieros y a la madre Oda, que cuida de la campana. {{ [[/skill Influence]] || [[/skill Bargaining target=13]] }} lo sube a 5. Presta un @goods[Lantern], una @goods[Rope] y @goods[Bandages]; arrástralos a una hoja.</p>
          <p>Pregunta a cada jugador por qué va su personaje. Luego da un rumor a cada uno, y otro por {{ [[/skill Locale easy]] || [[/skill Charm]] }}:</p>
          <ul>
          <li>Anoche había una luz en el paso, muy a la izquierda de donde está la torre.</li>
          <li>Cinco forasteros compraron diez pares de grilletes al herrero. Dijeron que eran para cabras.</li>
          <li>Oda tiene setenta años, y la campana pesa media tonelada. Alguien debe de ayudarla.</li>
          <li>Los viejos soldados están enterrados bajo la torre, con las botas puestas. Nadie recuerda por qué.</li>
          <li>Por el desagüe de detrás de la torre cabe un niño. Quien lo cuenta fue ese niño.</li>
          </ul>
          <p>{{ [[/skill Insight]] || [[/skill Awareness target=12]] }} revela que Hob tiene su propio carro cargado. Si se le presiona, dice que su abuela nunca la llamó canción de comba. La llamaba <em>las instrucciones</em>.</p>
      The false lamp:
        name: El farol falso
        text: |
          <blockquote><p>A una hora de subida, la niebla se cierra como una puerta. Delante, a la izquierda, cuelga una luz amarilla y amable. Las rodadas de los carros giran hacia ella.</p></blockquote>
          <p>El farol cuelga de un poste más allá del borde de una cantera. Quien vaya delante tira {{ [[/skill Perception]] || [[/skill Listening target=12]] }} para notar que sus pasos han empezado a hacer eco. Si falla, el borde cede: {{ [[/skill Evade easy]] || [[/save Agility target=10]] }}, o [[/hazard Fall 2 m]]{una caída de 2 m} sobre la escombrera. Un camino de carros baja sin peligro.</p>
          <blockquote><p>Dos carros yacen de costado en un ventisquero de sal. Dos lobos escarban bajo uno de ellos, y algo que hay debajo suelta juramentos.</p></blockquote>
          <p>@characters[Wolf]{Los dos lobos} tienen hambre, y poco valor. La comida los aleja, y también el fuego con {{ [[/skill Willpower]] || [[/skill Intimidation target=12]] }}. Si no, atacan, y cada uno huye en cuanto queda malherido. Este es el combate para aprender: añade a todos a un combate, marca un lobo y pulsa un arma en la página Combate.</p>
          <p>{{ [[/skill Track easy]] o [[/skill Perception]] || [[/skill Searching]] }} lee el suelo: bajaron cinco pares de botas y se llevaron a tres personas cuesta arriba. Aquí no murió nadie.</p>
          <h3>Nib</h3>
          <p>Bajo el carro está @cast[Nib], con un brazo hinchado y telaraña en las orejas. Lleva nueve años tocando la campana por Oda, a cambio de sopa, y espera que le echen la culpa de todo. Suelta de golpe que <strong>la campana debe sonar antes de medianoche</strong>, y con su propio badajo de plata.</p>
          <p>A cambio de amabilidad, o de {{ [[/skill First Aid]] || [[/skill Bandaging]] }} en su brazo, cuenta el resto: cuántos bandidos hay, dónde está el desagüe y que el badajo está «arriba del todo, bien a salvo, nadie lo va a tocar». Se calla lo de la araña, salvo que le pregunten qué le mordió. Los acompañará, bien atrás.</p>
      The tower:
        name: La torre
        text: |
          <p><img src="systems/knack/assets/maps/harrow-tower.svg" alt="Un plano de la Torre de Harrow: el patio y la sala, la bodega y la cripta debajo, y el campanario encima."></p>
          <p>El mapa es <code>systems/knack/assets/maps/harrow-tower.svg</code>. A 100 píxeles por casilla, cada casilla es un metro. Los pisos de arriba y de abajo están a su derecha.</p>
          <p>Deja que los jugadores elijan por dónde entrar. Por el camino, da tres presagios, de uno en uno: <em>la escarcha sube por los escalones de la bodega; todas las llamas se inclinan hacia la cripta; un tambor, muy abajo, ensaya un solo golpe.</em> La medianoche llega tras el tercero. Hazla llegar cuando liberen a los presos, alcancen el campanario o se atasquen.</p>
          <h3>1. El patio</h3>
          <p>@people[Bandit (Competent)]{Un bandido} vigila la puerta, junto a dos @creatures[Horse]{caballos} robados.</p>
          <ul>
          <li><strong>Colarse.</strong> Selecciona a quien lo intente, márcalo a él y pulsa {{ [[/contest Stealth easy vs Perception]] || [[/contest Sneaking modifier=2 vs Listening]] }}. El primero que cruce la puerta sin permiso se topa con [[/hazard Snare Net]]{una red cargada de cacerolas}, salvo que mire arriba.</li>
          <li><strong>Llamar.</strong> Espera a la gente del esclavista. {{ [[/skill Deceit]] || [[/skill Bluffing target=11]] }} hace que los pasen a todos a cenar.</li>
          <li><strong>Trepar</strong> por fuera de la torre hasta el campanario: {{ [[/skill Athletics hard]] || [[/skill Climbing target=15]] }}, o [[/hazard Fall 4 m]]{una caída de 4 m}. El primero en subir puede echar una cuerda.</li>
          <li><strong>Arrastrarse</strong> por el desagüe de detrás de la torre hasta la bodega, dejando fuera los escudos.</li>
          </ul>
          <h3>2. La sala</h3>
          <blockquote><p>Un fuego, una olla de estofado y tres hombres que fingen no tener frío. Una mujer con la casaca de un oficial muerto ha vaciado todos sus petates sobre la mesa, y pregunta en voz baja cuál de ellos tiene su plata.</p></blockquote>
          <p>@cast[Captain Merrow]{La capitana Merrow} cree que uno de sus @people[Bandit (Competent)]{tres hombres} robó el badajo, y una palabra en el oído adecuado desata una pelea. Tiene la llave de la jaula de la bodega. Quiere cobrar e irse, aceptaría 20 de oro por los presos y no cree en fantasmas. Sus hombres empiezan a creer.</p>
          <p>En la repisa está el frasco que mantiene callados a los presos. {{ [[/skill Conceal]] || [[/skill Sneaking target=13]] }} lo vierte en el estofado: selecciona a quienes coman y pulsa [[/hazard Poppy Draught]]. Los cuatro a la vez son un combate duro, pero los hombres se rinden cuando caen dos de ellos, o ella. Quien acabe empujado al hogar se topa con [[/hazard Campfire]]{el fuego}.</p>
          <h3>3. La bodega</h3>
          <p>En la jaula están @cast[Mother Oda]{la madre Oda}, @cast[Ysolde Penn], dueña de la sal, un viejo arriero llamado @cast[Garrick], y @cast[Wick], de catorce años. La cerradura cede a la llave, a {{ [[/skill Lockpicking]] || [[/skill Tinkering target=13]] }} o, con estruendo, a {{ [[/skill Brawn hard]] || [[/skill Strength target=14]] }}. Oda les cuenta toda la verdad en cuatro frases, atiende a los heridos y pregunta qué hora es.</p>
          <h3>4. La cripta</h3>
          <p>La puerta está atrancada por este lado. Sobre ella hay una línea en escritura antigua, que {{ [[/skill Literacy (Old Script) easy]] || [[/skill Intellect target=10]] }} u Oda pueden leer: <em>DEFENDEMOS EL PASO HASTA QUE LA CAMPANA NOS RELEVE DE LA GUARDIA.</em> Dentro, doce soldados yacen en sus nichos, y los doce han levantado la cabeza. Su arca de pagas guarda 15 de oro. Quien tome algo se arriesga a [[/hazard Grave Rot]], y es el primero al que buscan los muertos.</p>
          <h3>5. El campanario</h3>
          <blockquote><p>Cuarenta escalones más arriba, la campana cuelga en una niebla gris que no es niebla. Algo tan largo como tu antebrazo brilla en lo más espeso, sobre el vacío.</p></blockquote>
          <p>@creatures[Giant Spider]{La araña} está dentro de la campana. {{ [[/skill Perception hard]] || [[/skill Awareness target=14]] }} descubre una pata; si no, cae sobre quien toque la tela. Una llama la mantiene a raya, pero quema la tela en un asalto, y el badajo cae por el hueco de la cuerda hasta la sala.</p>
      Midnight:
        name: Medianoche
        text: |
          <blockquote><p>El tambor encuentra su compás. Bajo tus pies, doce pares de botas caen a la vez sobre la piedra, y una voz sin aliento pasa lista. Todos responden.</p></blockquote>
          <p>La tranca de la cripta aguanta tres asaltos, y uno más cada vez que alguien se apoya en ella con {{ [[/skill Brawn]] || [[/skill Strength target=12]] }}. Entonces salen dos @creatures[Skeleton]{esqueletos}, y otro cada dos asaltos. Toman por enemigo a todo ser vivo: primero en la bodega, luego en la sala y después escalera arriba, donde un solo defensor puede hacer que pasen de uno en uno.</p>
          <p><strong>Los personajes no pueden vencer a los doce. Díselo.</strong> Solo tienen que aguantar hasta que suene la campana. Los cuatro juntos {{ vencen por poco || pueden vencer }} a dos esqueletos, y cuatro esqueletos los arrollarán. Las lanzas y las flechas hacen poco, así que deja un garrote a la vista.</p>
          <h3>Tocar la campana</h3>
          <p>Son tres pasos, y cada uno ocupa a un personaje un asalto. Un fallo pierde el asalto, y cualquiera puede reintentarlo.</p>
          <ol>
          <li><strong>Alcanzar el badajo</strong> por la viga, con {{ [[/skill Athletics]] || [[/skill Balancing target=12]] }}. Quien falle dos veces seguidas [[/hazard Fall 3 m]]{cae 3 m} hasta el rellano.</li>
          <li><strong>Colgarlo</strong>, con {{ [[/skill Mechanisms easy]] o [[/skill Athletics hard]] || [[/skill Tinkering target=11]] }}. Nib puede hacerlo sin tirar, si alguien lo ayuda a pasar junto a la araña.</li>
          <li><strong>Voltear la campana</strong>, con {{ [[/skill Brawn]] || [[/skill Hauling]] }}. Su cuerda baja hasta la sala, así que puede hacerlo alguien desde allí.</li>
          </ol>
          <h3>Si se les ocurre otra cosa</h3>
          <ul>
          <li><strong>Golpear la campana con hierro</strong> da una nota agria, y los muertos se detienen un asalto. Funciona dos veces.</li>
          <li><strong>Otra plata</strong>, como un calcetín lleno de monedas de Ysolde, sirve tan bien como el badajo, por esta noche.</li>
          <li><strong>Dar una orden a los muertos</strong> con la casaca del oficial, con {{ [[/skill Influence hard]] || [[/skill Leadership target=13]] }}, los mantiene firmes un asalto por cada éxito.</li>
          <li><strong>Pedir ayuda a los bandidos</strong> no requiere tirada en cuanto han visto un esqueleto. Merrow defiende la escalera junto a los personajes, y su precio es un día de ventaja.</li>
          <li><strong>Huir</strong> funciona. Los muertos no persiguen a nadie; forman y marchan sobre Vado Frío.</li>
          </ul>
      Dawn:
        name: El alba
        text: |
          <blockquote><p>La nota te atraviesa como agua tibia. En la escalera, un soldado se detiene con la espada en alto. La baja, mueve los hombros como un hombre al final de una larga noche y vuelve abajo, a la cama.</p></blockquote>
          <p><strong>Si la campana sonó,</strong> Hob paga, y nunca vuelve a cobrarles una habitación. Ysolde añade 2 de oro por cabeza, y un @creatures[Horse]{caballo} si desentierran su sal. A Oda le gustaría que se supiera quién toca de verdad la campana, y la aldea lo aceptará mejor de boca de los personajes.</p>
          <p><strong>Si no sonó,</strong> los muertos llegan a Vado Frío en dos horas y lo defienden contra cualquiera. Los aldeanos acampan en los campos, la torre queda vacía y la campana aún servirá mañana al anochecer.</p>
          <p>En cualquier caso, abre el tablero del grupo y concede {{ tres Tiradas de Experiencia || cinco puntos }} a cada uno. Luego pulsa Descanso.</p>
          <h3>Cabos sueltos</h3>
          <ul>
          <li>Al salir el sol llega @cast[Slaver]{el esclavista} con @people[Raider (Competent)]{dos guardias}, 30 de oro y una lista de los otros sitios donde compra. Nunca ha visto a Merrow, y solo la conoce por la casaca. Los tres están casi a la altura de un grupo descansado.</li>
          <li>La lista que se pasó a medianoche tenía trece nombres, y respondieron trece voces. La cripta tiene doce nichos.</li>
          <li>El badajo lleva grabado <em>III de VII</em>.</li>
          </ul>
