### Every word of the kit, in Spanish. Model-translated from en.ftl, whose header explains the marks.
###
### The reader is "tú", and a team is "nosotros", since Spain and Latin America differ on the plural of you.
### A lily pad is "nenúfar", since "hoja" is a sheet. A slide is "paso", so a numbered step is "apartado".
### A team falls into a trap and never makes one: "hacer trampa" is to cheat.
### A class set is "las copias para la clase", since "juego" is the game, and a pack is "paquete".

activity = Intercambio de ranas
file-players = { $title }: hojas de los jugadores ({ $kit })
    .text = { $title }: texto para los jugadores ({ $kit })
file-class-set = { $title }: copias para la clase ({ $kit })
file-host = { $title }: guía docente ({ $kit })
    .text = { $title }: guía docente en texto ({ $kit })
file-projector = { $title }: proyector ({ $kit })
count-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
count-teams =
    { $count ->
        [one] { $count } equipo
       *[other] { $count } equipos
    }
footer-host = Solo para quien dirige
footer-sheet = Hoja { $number } de { $count }
footer-copy = Hoja { $number }
footer-team = Equipo { $team }
footer-page = { $number } de { $count }
footer-one-sided = Imprime a una cara
host-badge = Guía docente
continued = { $name } (continuación)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } rana por lado
       *[other] { $count } ranas por lado
    }
size-unequal =
    { $a ->
        [one] { $a } rana A y { $b } B
       *[other] { $a } ranas A y { $b } B
    }
size-first = Empieza con { $frogs }
size-next = Después prueba con { $frogs }

# A row is read aloud cell by cell, as in "A, A, empty, B, B". That list is the variable $row. In plain
# text the letters are small, or braille would put signs for capitals between them. A language that runs
# from right to left needs a word of its own before each letter, or the letters would run the other way.
spoken-a = A
    .text = a
spoken-b = B
    .text = b
spoken-empty = vacío

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
# It brings its own article, since no sentence knows whether it is singular or plural.
list-sheets =
    { $count ->
        [one] la hoja { $list }
       *[other] las hojas { $list }
    }
    .text = { $count ->
        [one] la parte { $list }
       *[other] las partes { $list }
    }
list-range = { $first } a { $last }
list-more = { $most }, { $next }
list-and = { $most } y { $last }

## How to play, for a child of five with a grown-up. In the floor game it is the poster, in large type.
## Each caption stands under a picture.

rules-name = Cómo se juega
rules-story = Las ranas quieren cambiar de lado. ¿Las ayudas?
    .floor = ¿Podemos cambiar de lado, de uno en uno?
rules-start = Inicio
rules-goal = Meta
rules-way-a = *Las ranas A* solo van hacia allá.
    .text = Las ranas A solo van a la derecha, hacia los números mayores.
    .floor = *A* solo va hacia los números mayores.
rules-way-b = *Las ranas B* solo van hacia allá.
    .text = Las ranas B solo van a la izquierda, hacia los números menores.
    .floor = *B* solo va hacia los números menores.
rules-one = En cada jugada, mueve una sola rana al nenúfar vacío.
rules-turns = A y B no necesitan turnarse.
rules-moves = Dos tipos de jugada
rules-slide = *Da un paso* al nenúfar de al lado.
    .floor = *Da un paso de lado* hasta el lugar vacío.
rules-jump = *Salta* por encima de una rana de la otra letra.
    .floor = *Rodea* a una rana de la otra letra.
rules-stays = Esa rana no se mueve.
rules-after = Después
rules-never = No se puede
rules-limits = Nunca retrocedas ni salgas del estanque.
    .floor = *Nunca* retrocedas ni te pases del final de la fila.
# Only on the poster, in place of the pictures.
rules-passing = *Nunca* rodees a dos ranas a la vez, ni a una de tu letra.
rules-stuck = ¿Te atascas? Es parte del juego
rules-again = Si ninguna rana puede moverse, ponlas como al inicio y prueba otra vez.
    .floor = *¿Nos atascamos?* Empezamos de nuevo.

never-backwards = Nunca vayas hacia atrás.
    .floor = Nunca vayas en sentido contrario.
never-same = Nunca saltes por encima de una rana de la misma letra.
    .floor = Nunca rodees a una rana de tu letra.
never-two = Nunca saltes por encima de dos ranas.
    .floor = Nunca rodees a dos ranas a la vez.
never-off = Nunca salgas del estanque.
    .floor = Nunca te pases del final de la fila.

# These are read aloud in place of a picture, and are the examples of the plain text.
example-backwards = Por ejemplo, piensa en estos nenúfares: { $row }. La rana { $side } no puede ir a la
    izquierda, al nenúfar vacío.
example-same = Por ejemplo, piensa en estos nenúfares: { $row }. La última rana { $side } no puede
    saltar por encima de la otra.
example-two = Por ejemplo, piensa en estos nenúfares: { $row }. La rana { $side } no puede saltar por
    encima de las otras dos.
example-off = Por ejemplo, una rana { $side } que está en el último nenúfar ya no puede ir más allá.
example-stuck = Por ejemplo, en esta fila ninguna rana puede moverse: { $row }.
alt-slide = { $row }. Una flecha recta lleva la rana { $side } al nenúfar vacío.
    .floor = { $row }. Una flecha recta lleva la rana { $side } al lugar vacío.
alt-jump = { $row }. Una flecha lleva la rana { $side } más allá de la otra letra, hasta el nenúfar vacío.
    .floor = { $row }. Una flecha lleva la rana { $side } más allá de la otra letra, hasta el lugar vacío.

## Playing as a team, for a child of seven

team-name = Jugar en equipo
basics-players = Se juega en un solo equipo de 1 a 6 jugadores.
    .floor = Somos un solo equipo, y un grupo de { $people } personas hace de ranas.
basics-time = El juego dura de 10 a 20 minutos.
basics-time-longer = El juego dura más de 20 minutos.
basics-bring = Empieza con { $frogs } en { $cells } nenúfares y ten un lápiz a mano.
    .text = Empieza con { $frogs } en { $cells } nenúfares.
    .floor_no-boards = Empieza con { $frogs }. Necesitas lugares numerados, una letra para cada rana y un lápiz.
    .floor = Empieza con { $frogs }. Necesitas los tapetes, las tarjetas y un lápiz.
basics-alike = Todos pueden mover cualquier rana. Las ranas de la misma letra son iguales.
    .floor = A y B no necesitan turnarse. Las ranas de la misma letra son iguales.
basics-facing = No gires el estanque.
    .floor = Lee la fila desde el lado del público.

team-routine = Decidimos juntos antes de tocar una rana
    .text = Decidimos juntos antes de mover una rana
    .floor = Decidimos juntos antes de caminar
team-say = *Di* la jugada: «A salta de 1 a 3».
    .floor = *Di* la jugada: «A camina de 1 a 3».
team-check = Antes de un salto, un compañero *revisa* que las letras sean distintas.
    .floor = Antes de un rodeo, alguien del público *revisa* que las letras sean distintas.
team-move = *Mueve* la rana. O pide con señas o palabras que alguien la mueva.
    .floor = *Camina.* O pide con señas o palabras que alguien lleve tu letra.
team-write = *Escribe* toda la fila, con un punto para el nenúfar vacío. Los más pequeños pueden jugar sin escribir.
    .text_no-log = Anota la jugada a tu manera. Los más pequeños pueden jugar sin anotar.
    .text = Escribe o dicta toda la fila. Los más pequeños pueden jugar sin escribir.
    .floor_no-log = *Anota* la jugada a tu manera. Los más pequeños pueden jugar sin escribir.
    .floor = *Escribe* toda la fila, con un punto para el lugar vacío. Los más pequeños pueden jugar sin escribir.
    .no-log = *Anota* la jugada a tu manera. Los más pequeños pueden jugar sin escribir.
team-blocked = ¿Ninguna rana puede moverse?
team-stuck = Este intento está *bloqueado.* Nunca muevas una rana hacia atrás.
    .floor = Este intento está *bloqueado.* Nadie puede deshacer una jugada.
team-again = *Empieza de nuevo.*
team-practice = O *practica:* copia una fila anterior en la misma línea de una tabla nueva y sigue jugando desde ahí.
    .text = O practica: pon las ranas como en una fila anterior y sigue jugando desde ahí.
    .no-log = O *practica:* pon las ranas como en una fila anterior y sigue jugando desde ahí.
team-solved = ¿Llegamos a la meta? ¡Ganamos todos!
team-compare = No es una carrera. Para comparar intentos con el mismo inicio, cuenta las jugadas que cumplen las reglas.

team-again-alt = Una flecha da una vuelta completa alrededor de una rana.
team-practice-alt = Una fila de la mitad de un intento bloqueado se copia en un registro nuevo.
alt-say = { $row }. La rana A dice: de 1 a 3.
alt-check = { $row }. Hay una lupa sobre la rana B del medio.
alt-move = { $row }. La rana A se ha movido y la B sigue ahí.
alt-write = Un lápiz escribe: { $row }.

## Boards and counters

boards-name = Estanques y ranas
    .text = Un estanque para tocar
boards-name-one = Estanque y ranas
boards-name-boards = Estanques
boards-name-board = Estanque
boards-name-counters = Ranas
boards-start = Inicio
boards-goal = Meta
boards-fold-alt = Una rana plana se dobla en forma de tejado, con sus dos solapas por debajo.
boards-fold-line = dobla
boards-cut-line = corta

note-cut = Pide ayuda para *recortar* las ranas. ¿No hay tijeras? Escribe A y B en papelitos.
    .tents = Pide ayuda para *recortar* las ranas. *Dobla* cada una hacia atrás por las líneas continuas. Pon
        una solapa sobre la otra y *pégalas* con cinta.
note-more = *Recorta* también estas ranas. Las necesitas para el estanque más largo.
note-small = Estas fichas son pequeñas. Con niños, usa fichas grandes de papel o letras escritas.

# These stand above the size of a pond.
pond-first = Empieza aquí
pond-next = Sigue aquí
strip-part = parte { $part } de { $parts }
strip-tab = Pega esto bajo el nenúfar { $before }.
alt-pads = Nenúfares vacíos, numerados del { $first } al { $last }
alt-counter = Rana { $side }, sobre una flecha que señala hacia dónde va

way-a = A va hacia allá
way-b = B va hacia allá

ruler-metric = 100 mm
ruler-inches = 4 pulg.
ruler-advice = Para papel { $paper }. Imprime a una cara, al 100%, sin encabezados ni pies de página.
ruler-alt = Una regla con dos barras, de 100 milímetros y de 4 pulgadas

## The floor game's plan, mats and cards

plan-name = La sala vista desde arriba
plan-lane = Pasillo para rodear
plan-frogs = Las ranas se ponen detrás de los tapetes
plan-watchers = El público se sienta delante
plan-poster = Cartel
plan-alt = Del frente al fondo de la sala: el público, una fila de tapetes numerados desde la izquierda
    del público, una rana detrás de cada tapete menos uno, y un pasillo libre.
plan-mats = *Pon los tapetes del 1 al { $last }* en fila, uno cada 70 cm (28 pulg.), de modo que el público vea el 1 a
    su izquierda. La fila más larga ocupa { $length } m ({ $feet } pies) de suelo.
    .a4 = *Pon los tapetes del 1 al { $last }* en fila, uno cada 70 cm, de modo que el público vea el 1 a su
        izquierda. La fila más larga ocupa { $length } m de suelo.
later-mats = Añade más tapetes solo cuando añadas más ranas.
plan-tape = *Pega* al suelo los cuatro bordes de cada tapete, porque el papel suelto resbala. Necesitas
    { $count } m ({ $yards } yardas) de cinta de pintor.
    .a4 = *Pega* al suelo los cuatro bordes de cada tapete, porque el papel suelto resbala. Necesitas
        { $count } m de cinta de pintor.
plan-put-up = *Coloca el cartel* junto al tapete 1, donde lo vean las ranas y el público.
plan-stand = *Ponte* detrás de tu tapete, no encima, y mira al público. Muéstrale la rana grande de tu
    tarjeta. La flecha del reverso señala hacia dónde vas.
plan-walk = *Da un paso de lado* para ir al lugar siguiente. Para cruzarte con una rana, *rodéala* por
    el pasillo. El pasillo debe quedar libre, con espacio para una silla de ruedas.
plan-two-rows = *Si hay varias filas,* ponlas una a continuación de otra, bien separadas, y numéralas en el mismo
    sentido. Cada fila tiene su público.

mat-name = Tapete { $number }
mats-stand = Ponte detrás de este borde del tapete, mirando al público.
mats-alt = Una hoja grande con un punto, que marca el sitio
card-name = Tarjeta de la rana { $side }
card-you = Eres una rana { $side }
card-way-a = Solo puedes ir hacia allá, hacia los números mayores.
card-way-b = Solo puedes ir hacia allá, hacia los números menores.
cards-fold = Dobla hacia atrás por esta línea. Sujeta la tarjeta de modo que el público vea esta rana.
cards-arrow-alt = Una flecha larga que señala hacia dónde vas

cell-starts = { $side } empieza aquí
cell-starts-empty = Vacío al inicio
cell-ends = { $side } termina aquí
cell-ends-empty = Vacío al final

## Log. A grid is the place for one try.

log-name = Registro: { $frogs }
    .text = Registro
log-team = Equipo
log-attempt = Intento
log-how = Tras cada jugada, *escribe toda la fila.*
    .text = Después de cada jugada, dicta a alguien la línea siguiente: primero su número y luego toda
        la fila.
log-dot = Marca el nenúfar vacío con un punto.
    .text = Con una máquina braille, escribe un signo por cada nenúfar: a, b o un guion para el nenúfar
        vacío.
    .floor = Marca el lugar vacío con un punto.
log-grids = Usa una tabla nueva en cada intento.
    .text = Ponle un número a cada intento. Al terminar, anota si quedó resuelto o bloqueado, o si fue
        de práctica, y cuenta sus jugadas válidas.
log-long = Todas estas tablas son un solo intento.
grid-onward = Sigue en la línea { $line }.
log-solved = resuelto
log-blocked = bloqueado
log-practice = práctica
log-moves = Jugadas
log-alt = Líneas numeradas de cuadros vacíos para escribir las filas. La línea 0 tiene el inicio: { $row }.
    .text = Con { $frogs }, la línea 0 es el inicio: { $row }.
alt-goal = La meta: { $row }.
alt-written = La fila { $row } se escribe así: A, punto, B.

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = Juego para llevar a casa
take-home-allowed = Mueve una rana al nenúfar vacío
take-home-stays = No la muevas.
take-home-blocked = ¿Te atascas?
take-home-again = Si no quedan jugadas, empieza otra vez.
take-home-see-tip = La pista te ayudará.
take-home-solved = ¿Lo lograste?
take-home-question = Juega otra vez y cuenta tus jugadas. Luego alarga el estanque y añade una rana por lado.
take-home-cut = *Recorta* las ranas con ayuda.

# The three steps. A game of more than two frogs a side begins with a warm-up, and a smaller one is set up at once.
home-warm-up = *Ensaya* del nenúfar { $first } al { $last }, con 2 ranas A a la izquierda y 2 B a la derecha.
home-set-up = Pon las ranas como en *Inicio.*
home-change-sides = Ayúdalas a *cambiar de lado.* A y B no necesitan turnarse.
    .text = Ayuda a las ranas a cambiar de lado.
home-all-frogs = Ahora juega con todas las ranas, del *Inicio* a la *Meta.* ¡Se puede lograr!
home-goal = Juega hasta llegar a la *Meta.* ¡Se puede lograr!

# These are printed upside down, in a small place.
take-home-tip = *Pista:* Salta siempre que puedas.
home-three-counts = Jugadas: { $warmup } en el ensayo, { $game } en el juego y { $longer } en el estanque más largo.
home-two-counts = Jugadas: { $game } en el juego y { $longer } en el estanque más largo.
# Two headings of the plain text.
text-steps = Qué hay que hacer
text-spoiler = No sigas leyendo, a menos que quieras una pista y el número de jugadas

## The exit ticket, of which two share a sheet, and the host's answers to it

ticket-name = Ticket de salida
ticket-student = Nombre
ticket-allowed = ¿Se pueden hacer estas jugadas? Encierra tu respuesta en un círculo.
    .text = ¿Se puede hacer cada una de estas tres jugadas? Responde sí o no.
ticket-yes = Sí
ticket-no = No
ticket-stuck = En esta fila, ninguna rana puede moverse. ¿Por qué?
ticket-tip = ¿Qué consejo le darías a alguien que juega por primera vez?
ticket-count = ¿Cuántas jugadas harán falta con { $frogs }? ¿Cómo lo sabes?
marking-name = Ticket de salida: respuestas
marking-lead = Las preguntas 1 a 3 valen un punto cada una. Valora la idea, no la ortografía. Si una respuesta falta o
    no se entiende, pregunta al alumno y puntúa lo que diga.
marking-allowed = ¿Se pueden hacer estas jugadas?
marking-allowed-point = *Da el punto* si las tres respuestas son correctas.
marking-stuck = ¿Por qué ninguna rana puede moverse?
marking-stuck-point = *Da el punto* por cualquiera de las dos razones, se diga como se diga: por ejemplo, «Las dos A estorban» o «No
    pueden volver». *No lo des* si no hay ninguna, como en «Se equivocaron».
marking-tip = Un consejo para quien empieza
marking-tip-point = *Da el punto* por un consejo o patrón correcto que ayude a elegir la jugada, como «Salta siempre que
    puedas», «Piensa qué pasará después» o «Haz que queden A, B, A, B».
    .floor = *Da el punto* por un consejo o patrón correcto que ayude a elegir la jugada, como «Rodea siempre que
        puedas», «Piensa qué pasará después» o «Haz que queden A, B, A, B».
marking-tip-none = *No lo des* por una regla del juego, por «Sigue intentándolo» ni por un consejo falso, como «A y B deben
    turnarse». «Nunca juntes dos iguales» también es falso, porque las ranas empiezan y terminan así. Solo vale si el
    alumno añade que esa pareja puede bloquear al otro grupo.
marking-count = Predecir el número de jugadas (no puntúa)
marking-count-answer = Con { $each } ranas por lado hacen falta *{ $moves } jugadas:* { $each } × { $each } = { $jumps }
    saltos y { $slides } pasos. Busca una razón, como «Se suma el siguiente número impar». Quien escribe { $linear } ha
    sumado { $step } cada vez.
    .floor = Con { $each } ranas por lado hacen falta *{ $moves } jugadas:* { $each } × { $each } = { $jumps } rodeos
        y { $slides } pasos. Busca una razón, como «Se suma el siguiente número impar». Quien escribe { $linear } ha
        sumado { $step } cada vez.
marking-levels = Suma los puntos
marking-points = Puntos
marking-level = Nivel
marking-next = Qué preguntar después
held-backwards =
    { $count ->
        [one] La rana que está en el número { $list } tendría que ir hacia atrás.
       *[other] Las ranas que están en los números { $list } tendrían que ir hacia atrás.
    }
held-by-two =
    { $count ->
        [one] La rana que está en el número { $list } tendría que pasar a dos ranas a la vez.
       *[other] Las ranas que están en los números { $list } tendrían que pasar a dos ranas a la vez.
    }

# Each level, its points, and what to ask a student at that level.
secure-name = Logrado
secure-points = 3
secure-next = «¿Serviría tu consejo con 10 ranas por lado? ¿Cómo podrías asegurarte?»
nearing-name = En proceso
nearing-points = 2
nearing-next = «¿Cuál fue tu última jugada antes de atascarte? ¿Qué otra cosa podías hacer?»
beginning-name = Inicial
beginning-points = 0 o 1
beginning-next = «Señala una rana. ¿Hacia dónde va? ¿Qué le impide avanzar?»

## Investigation

investigation-name = Investigación
investigation-title = ¿Cuántas jugadas?
investigation-team = Equipo
investigation-start = Inicio
investigation-goal = Meta
investigation-play = Juega y cuenta
investigation-play-how = 2+2 significa dos ranas A y dos ranas B. Primero estima cuántas jugadas harán falta y
    resuelve el juego. Luego repite tu solución y marca cada jugada en su columna.
    .text = 2+2 significa dos ranas A y dos ranas B, con un nenúfar vacío en medio. Primero estima cuántas
        jugadas harán falta y resuelve el juego. Luego repite tu solución y cuenta los pasos, los saltos y el
        total de jugadas.
investigation-predict = Haz una predicción
investigation-predict-how = Observa cómo cambia cada columna de tu tabla. ¿Qué números saldrán con estos tamaños?
    .text = Compara tus resultados de un tamaño a otro. ¿Qué números saldrán con estos tamaños?
investigation-graph = Haz una gráfica
    .text = Observa cómo crece
investigation-graph-how = Marca un punto por cada tamaño, hasta 5+5.
    .text = Calcula cuántas jugadas se añaden de un tamaño al siguiente, hasta 5+5. ¿El número aumenta siempre lo
        mismo?
investigation-graph-ask = ¿Tus puntos quedan en línea recta? ¿Qué observas?
investigation-graph-frogs = Ranas por lado
investigation-graph-alt = Una cuadrícula vacía para una gráfica, con las ranas por lado en el eje horizontal y
    las jugadas en el vertical
investigation-unequal = Prueba con grupos desiguales
investigation-unequal-how = Ahora el nenúfar vacío termina en otro sitio. Primero estima y luego juega. Elige tú el último
    tamaño, con las ranas que tengas. ¿Se sigue cumpliendo tu patrón?
    .text = 1+2 significa una rana A y dos ranas B. Ahora el nenúfar vacío termina en otro sitio. Primero estima y
        luego juega. Elige tú un tamaño más. ¿Se sigue cumpliendo tu patrón?
    .floor = Ahora el hueco termina en otro lugar. Primero estima y luego juega. Elige tú el último tamaño, con las
        ranas que tengas. ¿Se sigue cumpliendo tu patrón?
investigation-explain = Explica por qué
investigation-rule = Escribe una regla que dé el número de jugadas para dos grupos cualesquiera.
investigation-why = ¿Por qué tiene que ser así? Fíjate en una rana: ¿con qué ranas se cruza y qué
    distancia recorre?
investigation-alt = Cuadros vacíos para pasos, saltos y jugadas, con estos tamaños:
    .floor = Cuadros vacíos para pasos, rodeos y jugadas, con estos tamaños:
investigation-played-alt = Cuadros vacíos para tu estimación, las marcas de cada tipo de jugada y el
    total de jugadas, con estos tamaños:
ponds-fewer = Con menos ranas, usa solo los primeros nenúfares de tu estanque.
    .floor = Con menos ranas, usa solo los primeros lugares de la fila.
ponds-more = Con más ranas, dibuja más nenúfares y escribe A y B en papelitos.
    .text = Con más ranas, alarga tu estanque.
    .floor = Con más ranas, marca más lugares y escribe A y B en papeles.

tally-size = Tamaño
tally-slides = Pasos
    .floor = Pasos
tally-jumps = Saltos
    .floor = Rodeos
tally-moves = Jugadas
tally-guess = Estimación

answers-name = Investigación: respuestas
answers-lead = Un grupo tiene *a* ranas, y el otro, *b.* Toda ruta tiene *a × b saltos* y *a
    + b pasos,* es decir, *ab + a + b jugadas.*
    .floor = Un grupo tiene *a* ranas, y el otro, *b.* Toda ruta tiene *a × b rodeos* y *a +
        b pasos,* es decir, *ab + a + b jugadas.*
answers-why = Por qué es así
answers-graph = *La gráfica* no es una línea recta. Se curva hacia arriba, porque cada aumento supera al anterior
    en dos jugadas.
    .text = El número de jugadas no aumenta siempre lo mismo. Cada aumento supera al anterior en dos jugadas.
answers-why-jumps = *Saltos.* Cada A debe cruzarse con cada B, y eso solo se logra con un salto. Como ninguna rana
    retrocede, hay exactamente un salto por cada pareja de una A y una B. En { $size } son { $each } × { $each } =
    { $jumps } saltos.
    .floor = *Rodeos.* Cada A debe cruzarse con cada B, y eso solo se logra con un rodeo. Como ninguna rana
        retrocede, hay exactamente un rodeo por cada pareja de una A y una B. En { $size } son { $each } ×
        { $each } = { $jumps } rodeos.
answers-why-travel = *Distancia.* Las ranas de la misma letra no cambian de orden, así que cada una
    recorre tantos nenúfares como ranas tiene el otro grupo, más uno. En { $size } cada rana recorre
    { $trip } nenúfares, y entre todas recorren { $travel }.
    .floor = *Distancia.* Las ranas de la misma letra no cambian de orden, así que cada una recorre
        tantos lugares como ranas tiene el otro grupo, más uno. En { $size } cada rana recorre { $trip }
        lugares, y entre todas recorren { $travel }.
answers-why-slides = *Pasos.* Un salto cubre dos nenúfares, así que los saltos cubren { $jumped } de los
    { $travel } nenúfares. Los otros { $slides } tienen que ser pasos, tantos como ranas hay. En total
    son { $jumps } + { $slides } = { $moves } jugadas.
    .floor = *Pasos.* Un rodeo cubre dos lugares, así que los rodeos cubren { $jumped } de los
        { $travel } lugares. Los otros { $slides } tienen que ser pasos, tantos como ranas hay. En total
        son { $jumps } + { $slides } = { $moves } jugadas.
answers-why-any = *Dos grupos cualesquiera.* Cada rana A recorre b + 1 nenúfares, y cada rana B recorre
    a + 1. En total son a × (b + 1) + b × (a + 1) = 2ab + a + b nenúfares. Los saltos cubren 2ab, así
    que quedan a + b pasos.
    .floor = *Dos grupos cualesquiera.* Cada rana A recorre b + 1 lugares, y cada rana B recorre a + 1.
        En total son a × (b + 1) + b × (a + 1) = 2ab + a + b lugares. Los rodeos cubren 2ab, así que
        quedan a + b pasos.
answers-pairs = Cada punto es una pareja
answers-pairs-alt = Una tabla con una línea por cada A y una columna por cada B. Tiene { $jumps } puntos.
answers-wrong = Errores frecuentes
answers-wrong-double = *Duplicar.* El doble de las jugadas de { $half } es { $doubled }, y no basta para
    { $whole }. Pregunta qué columna se duplica y cuál crece más rápido.
    .text = Duplicar. El doble de las jugadas de { $half } es { $doubled }, y no basta para { $whole }.
        Pregunta qué cantidad se duplica y cuál crece más rápido.
answers-wrong-count = *Contar una jugada de más.* El inicio es una fila, pero no es una jugada.
answers-wrong-blocked = *Contar un intento bloqueado* o una jugada hacia atrás. Solo un intento resuelto
    según las reglas da los números correctos.
answers-wrong-equal = *Una regla solo para grupos iguales,* como n × (n + 2). Con ellos sí funciona.
    Pregunta qué resultado da para 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Retos
challenges-team = Equipo
challenges-stuck = *¿Por qué se atascan las filas?* Copia algunas filas atascadas de tus partidas. ¿Qué tienen en
    común? ¿Puedes darte cuenta antes, cuando aún quedan jugadas?
    .text = ¿Por qué se atascan las filas? Reúne algunas filas atascadas de tus partidas. ¿Qué tienen en común?
        ¿Puedes darte cuenta antes, cuando aún quedan jugadas?
challenges-method = *Escribe un método* que un compañero pueda seguir sin atascarse nunca. Pídele que lo
    pruebe con una fila más larga.
challenges-routes = *¿Cuántas rutas hay?* Una ruta es una lista de jugadas desde el inicio hasta la meta. Busca
    todas las rutas con 2 ranas por lado, y con 3. Para cada una, escribe las letras de las ranas en el orden en
    que se mueven.
challenges-proof = *Demuéstralo.* ¿Cómo sabes que no hay otras rutas? Fíjate en cada momento en que
    puedes elegir.
challenges-pattern = *¿Quién se mueve?* Mira las letras de tus rutas. ¿Qué patrones ves? Elige uno y explica por qué
    tiene que ser así.
challenges-lone = *Una rana frente a muchas.* 1+3 significa una rana A y tres ranas B. Cuenta las rutas. Si te
    faltan ranas, usa papelitos. Predice el último número de la tabla. ¿Por qué funciona tu regla?
    .text = Una rana frente a muchas. 1+3 significa una rana A y tres ranas B. Cuenta las rutas y predice
        cuántas habrá con el último tamaño. ¿Por qué funciona tu regla?
challenges-size = Tamaño
challenges-count = Rutas
challenges-alt = Cuadros vacíos para el número de rutas, con estos tamaños:
challenges-rows-alt = Cuadros vacíos para copiar filas
challenges-routes-alt = Líneas de cuadros vacíos, una por cada ruta

challenge-answers-name = Retos: respuestas
challenge-answers-order = Un plan para 90 minutos
circle-minutes = *Minutos { $first } a { $last }:* { $what }
circle-play = Los equipos leen las reglas y juegan con { $list }.
circle-investigation = Hacen los ejercicios 1, 2 y 5 de la investigación.
circle-method = Hacen los retos 1 y 2. Cada equipo prueba el método de otro.
circle-proof = Hacen los retos 3 y 4.
circle-patterns = Cada equipo elige el reto 5 o el 6.
circle-share = Cada equipo presenta un descubrimiento. Lo que falte puede hacerse en casa.
challenge-answers-stuck = Por qué se atascan las filas
challenge-answers-stuck-nudge = *Pista:* «¿Qué ranas ya no podrán moverse nunca? ¿Cuándo se juntaron?»
challenge-answers-stuck-why = «Hay dos ranas B juntas, con una A justo a su izquierda y el nenúfar vacío en
    cualquier parte a su derecha. Esa A no puede saltar por encima de dos ranas, y las B no tienen espacio para
    separarse. Así que esas tres ya no se mueven más». Lo mismo ocurre al cambiar A por B e izquierda por derecha.
    Las dos jugadas posibles en la tercera trampa llevan a uno de estos dos casos.
    .floor = «Hay dos ranas B juntas, con una A justo a su izquierda y el lugar vacío en cualquier parte a su
        derecha. Esa A no puede rodear a dos ranas, y las B no tienen espacio para separarse. Así que esas tres
        ya no se mueven más». Lo mismo ocurre al cambiar A por B e izquierda por derecha. Las dos jugadas
        posibles en la tercera trampa llevan a uno de estos dos casos.
challenge-answers-stuck-early = Para saberlo antes, busca las tres trampas de «{ help-name }». De las
    { $rows } filas a las que se puede llegar en { $size }, { $blocked } están bloqueadas y { $lost } son filas sin
    salida en las que aún quedan jugadas. Bastan { $earliest } jugadas para llegar a una fila sin salida.
challenge-answers-method = Un método
challenge-answers-method-nudge = *Pista:* «Cuando podías elegir, ¿qué jugada funcionó? ¿Pasa siempre lo mismo?»
challenge-answers-method-how = Empieza con cualquier letra. Después, *salta siempre que puedas.* Si no puedes, da
    un paso. Si tanto A como B pueden dar un paso, elige la última letra que se movió.
    .floor = Empieza con cualquier letra. Después, *rodea siempre que puedas.* Si no puedes, da un paso. Si
        tanto A como B pueden dar un paso, elige la última letra que se movió.
challenge-answers-method-why = Quizá los alumnos noten que, donde se juntan los grupos, las ranas quedan A, B, A, B,
    y así siempre se cruzan de una en una. Acepta cualquier explicación que un compañero pueda seguir. La
    respuesta 4 muestra que todo método que funcione lleva a estas mismas jugadas.
challenge-answers-pattern = Quién se mueve
challenge-answers-pattern-nudge = *Pista:* «Cuenta cuántas veces seguidas sale cada letra. Luego lee tu lista desde el final».
challenge-answers-pattern-what = Los grupos se mueven por rachas, como muestra la tabla de la respuesta 3. Con
    grupos iguales, cada racha tiene una jugada más, hasta que se mueve un grupo entero. Eso pasa tres veces, y
    luego cada racha tiene una menos. Con grupos desiguales, como { $unequal }, el patrón es distinto.
challenge-answers-pattern-ends = *Una ruta que empieza con A termina con A,* si los grupos son iguales. «Juégala
    hacia atrás con las letras intercambiadas, y sale también una ruta. Si la nuestra terminara con B, la nueva
    empezaría con A. Solo una ruta empieza así, de modo que sería la nuestra. Pero entonces su fila o jugada
    central quedaría igual al intercambiar A y B, y eso es imposible».
challenge-answers-pattern-why = *Por eso la lista se lee igual al revés.* «Juega la ruta hacia atrás y en espejo.
    Sale también una ruta, con las letras en orden inverso. Empieza con A, y solo una ruta empieza así, de modo
    que es la nuestra». En { $unequal } la lista termina con B, y al leerla al revés sale la otra ruta.
challenge-answers-runs = Quién se mueve, si empieza A
challenge-answers-routes = Cuántas rutas hay
challenge-answers-routes-nudge = *Pista:* «¿En qué jugadas pudiste elegir?»
challenge-answers-routes-count = Con dos o más ranas en cada lado *hay dos rutas,* una por cada letra que puede
    empezar. La tabla muestra la que empieza con A. Con grupos iguales, intercambia las letras para obtener la
    otra.
challenge-answers-proof = Por qué no hay otras rutas
challenge-answers-proof-nudge = *Pista:* «Cada vez que puedas elegir, haz la otra jugada. ¿Qué ves entonces en la fila?»
challenge-answers-proof-choice = Con dos o más ranas por lado, tras la primera jugada nunca hay más de una opción
    buena, así que hay como mucho dos rutas. Las trampas se numeran en el orden en que aparecen en
    «{ help-name }».
challenge-answers-proof-jump = «Cada grupo tiene como mucho una jugada. Si los dos pueden saltar, la fila contiene
    la tercera trampa. Si uno puede saltar y el otro dar un paso, el paso lleva a una de las dos primeras
    trampas, así que hay que saltar».
    .floor = «Cada grupo tiene como mucho una jugada. Si los dos pueden rodear, la fila contiene la tercera
        trampa. Si uno puede rodear y el otro dar un paso, el paso lleva a una de las dos primeras trampas, así
        que hay que rodear».
challenge-answers-proof-slides = «Si los dos pueden dar un paso, un grupo acaba de saltar. Digamos que saltó una A.
    Como aún hay una A que puede dar un paso, antes del salto esas dos A estaban juntas. Ninguna B se había cruzado
    antes con ellas, porque solo habrían podido volver a juntarse cayendo en la primera trampa. Así que la B sobre
    la que saltó la A encabeza su grupo, y otra B espera más a la derecha. Si la B que va en cabeza da ahora un
    paso, mira la rana que hay a la derecha de la A que saltó. Si es una B, tenemos la tercera trampa, y si es una
    A, la primera. Por eso el paso debe darlo A».
    .floor = «Si los dos pueden dar un paso, un grupo acaba de hacer un rodeo. Digamos que lo hizo una A. Como aún
        hay una A que puede dar un paso, antes del rodeo esas dos A estaban juntas. Ninguna B se había cruzado antes
        con ellas, porque solo habrían podido volver a juntarse cayendo en la primera trampa. Así que la B a la que
        rodeó la A encabeza su grupo, y otra B espera más a la derecha. Si la B que va en cabeza da ahora un paso,
        mira la rana que hay a la derecha de la A que la rodeó. Si es una B, tenemos la tercera trampa, y si es una
        A, la primera. Por eso el paso debe darlo A».
challenge-answers-proof-checked = Esto no demuestra que las dos rutas lleguen a la meta. Los alumnos pueden comprobarlo
    jugando, tamaño por tamaño. Nuestro programa lo ha comprobado con todos los tamaños hasta { $most }+{ $most }.
challenge-answers-proof-trap = Esta jugada lleva a una trampa:
challenge-answers-lone = Una rana frente a muchas
challenge-answers-lone-nudge = *Pista:* «Haz las primeras jugadas. ¿Dónde has visto antes esa fila?»
challenge-answers-lone-why = Son los números de Fibonacci: cada uno es la suma de los dos anteriores. «Empiece
    quien empiece, al principio solo hay una forma buena de seguir. Si empieza A, una B llega a su sitio y
    queda el inicio con una B menos. Si empieza B, llegan dos y queda el inicio con dos menos. Así que se suman
    las rutas de ambos casos».
challenge-answers-size = Tamaño
challenge-answers-count = Rutas
lone-smaller = Si empieza { $side }, tras la jugada { $moves } el juego de { $size } queda como el de { $smaller },
    que tiene { $routes } rutas.

## The lesson plan, which should fit one page. The messages named stage-… are joined into the lines of its timetable.
## The lesson for older students is the one with the investigation.

lesson-name = Plan de clase
lesson-minutes = Minutos
stage-minutes = Minutos { $span }
lesson-what = Qué se hace
lesson-pages = Proyector

lead-younger = Esta clase es para alumnos de *6 años en adelante* y dura { $minutes } minutos.
lead-older = Esta clase es para alumnos de *9 años en adelante* y dura { $minutes } minutos.

stage-act = *Representa el juego.* Dos niños con una A se sientan en las sillas 1 y 2, y dos con una B, en la 4 y la 5.
    Di solo esto:
    .floor = *Representa el juego.* Dos niños con una A se ponen en los lugares 1 y 2, y dos con una B, en el 4 y el 5.
        Di solo esto:
act-goal = «Las ranas quieren cambiar de lado. A solo va hacia la silla 5, y B solo hacia la silla 1».
    .floor = «Las ranas quieren cambiar de lado. A solo va hacia el lugar 5, y B solo hacia el lugar 1».
act-slide = A la rana A de la silla 2: «Ve a la silla vacía. Eso es un *paso*».
    .floor = A la rana A del lugar 2: «Ve de lado hasta el lugar vacío. Eso es un *paso*».
act-jump = A la rana B de la silla 4: «Rodea a la A y ve a la silla vacía. Eso es un *salto*».
    .floor = A la rana B del lugar 4: «*Rodea* a la A y ve al lugar vacío».
act-never = «Solo puedes rodear a una rana a la vez, y debe ser de la otra letra».
act-team = «A y B no necesitan turnarse. Si nadie puede moverse, empezamos de nuevo».
stage-show = *Muestra las reglas.* La clase vota sobre cada jugada de «¿Se puede?».
    .text = Lee las reglas en voz alta y deja que la clase pruebe cada ejemplo.
stage-roles = *Reparte las tareas.* Uno dice la jugada y la hace, otro la revisa y otro la escribe. Si son dos, se las
    reparten.
    .floor = *Elige* a las primeras ranas. En el público, uno dice cada jugada, otro la revisa y otro la escribe.
stage-roles-younger = *Reparte las tareas.* Uno dice la jugada, otro la revisa y otro mueve la rana. Si son dos, se las
    reparten.
    .floor = { stage-roles.floor }
stage-others = Los demás buscan jugadas mejores.
stage-guess = Pide a la clase que estime cuántas jugadas harán falta.
stage-investigation = Empieza con ellos la investigación ({ $sheets }), con una rana por lado. Los equipos completan el
    ejercicio 1 a medida que resuelven cada tamaño.
stage-play = *Juegan con { $size }.* Cambian de tarea tras cada intento.
    .floor = *Juegan con { $size }.*
stage-play-unwritten = *Juegan con { $size }* sin escribir. Cambian de tarea tras cada intento.
stage-warm-up = Para calentar, juegan una partida de { $size }, donde es imposible atascarse.
stage-long = Este tamaño lleva mucho tiempo, así que no hace falta terminarlo.
stage-write = *Ahora escriben.* Muestra en la pizarra cómo se escriben dos jugadas. Los equipos juegan otra vez, y quien
    revisa lleva también el registro.
    .text_no-log = { stage-write.no-log }
    .text = Ahora anotan. Los equipos juegan otra vez, y quien revisa lleva también el registro.
    .no-log = *Ahora cuentan las jugadas.* Los equipos juegan otra vez, y quien revisa también cuenta.
stage-extension = El equipo que termine puede probar con { $size }.
stage-next = *Cada equipo sigue con { $size }* cuando está listo. Harán falta varios intentos.
    .floor = *Siguen con { $size }.*
stage-again = *Juegan otra vez* cambiando las tareas, hasta que todos sepan guiar al equipo.
    .floor = *Juegan otra vez.* Los grupos que quedaron bloqueados vuelven a hacer de ranas.
stage-grow = *Añade una rana* a cada lado, porque con { $size } es imposible atascarse.
turns-groups =
    { $minutes ->
        [one] Con { $people } personas por fila, { $groups } grupos de { $frogs } hacen de ranas, { $minutes } minuto cada uno.
       *[other] Con { $people } personas por fila, { $groups } grupos de { $frogs } hacen de ranas, { $minutes } minutos cada uno.
    }
turns-twice = Algunos repiten.
stage-talk = *Conversa con la clase* sobre las preguntas del proyector. Fíjate en ideas como «Esa rana no podía pasar a
    las otras dos».
    .text = Conversa con la clase. Pregunta: «¿Cuándo notaste que no podías seguir? ¿Qué cambiaste la vez siguiente?».
        Fíjate en ideas como «Esa rana no podía pasar a las otras dos».
stage-guesses = Luego comprueba sus estimaciones.
stage-results = Luego anota los resultados en la pizarra y pregunta cómo crecen.
    .text = Luego recoge los resultados y pregunta cómo crecen.
stage-moves = { $size } se resuelve en *{ $moves } jugadas.*
stage-counts = { $size } lleva *{ $moves } jugadas* ({ $slides } pasos y { $jumps ->
        [one] { $jumps } salto
       *[other] { $jumps } saltos
    }).
    .floor = { $size } lleva *{ $moves } jugadas* ({ $slides } pasos y { $jumps ->
        [one] { $jumps } rodeo
       *[other] { $jumps } rodeos
    }).
stage-tidy = *Recoge.* Elige para el final un equipo que tenga una solución. Retira las hojas y las ranas de los demás.
    .text = Recoge. Elige para el final un equipo que tenga una solución. Retira los estanques y las ranas de los demás.
    .floor = *Recoge* las hojas, pero deja a mano una solución.
stage-ticket = *Ticket de salida.* Cada alumno responde por su cuenta.
stage-ticket-aloud = *Ticket de salida.* Lee cada pregunta en voz alta. Los niños pueden dibujar en el reverso o decirte
    sus respuestas.
    .text = Ticket de salida. Lee cada pregunta en voz alta. Los niños pueden decirte sus respuestas.
stage-finale = *Representa una solución.* El equipo elegido dicta su solución de { $size }, y unos niños hacen las jugadas en
    { $cells } sillas. Si nadie la tiene, léela en «{ routes-name }».
    .floor = *Representa una solución.* Alguien del público dicta las jugadas de { $size }, y las ranas las hacen. Si
        nadie lo ha resuelto, léelas en «{ routes-name }».
stage-take-home = Da a todos el juego para llevar a casa ({ $sheets }).

lengths-younger = *Si solo tienes 20 minutos,* representa el juego, deja que jueguen con { $size } sin escribir y conversa
    con la clase.
lengths-older = Los ejercicios 2 a 5 de la investigación ocupan otra clase. *Si solo tienes 45 minutos,* detente antes de la
    conversación y empieza con ella la segunda clase.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Proyector
projector-aim = Inicio y meta
projector-slide = El paso
    .floor = El paso
projector-jump = El salto
    .floor = El rodeo
projector-before = Antes
projector-way-a = *Las ranas A* solo van hacia allá.
projector-way-b = *Las ranas B* solo van hacia allá.
projector-question = ¿Se puede?
projector-question-name = Dos jugadas
projector-answer = Las respuestas
projector-unknown = ¿?
projector-yes = Sí
projector-no = No
projector-routine = Decir y revisar
projector-writing = Mover y escribir
    .no-log = Mover y anotar
projector-say = *Di* qué rana se mueve y adónde va.
projector-check = Antes de saltar, *revisa* que las letras sean distintas.
    .floor = Antes de rodear, *revisa* que las letras sean distintas.
projector-move = *Mueve* la rana.
    .floor = *Camina* hasta el lugar vacío.
projector-write = *Escribe* toda la fila.
    .no-log = *Anota* la jugada.
projector-again = *Empieza de nuevo* con otro intento.
projector-practice = O *practica* desde una fila anterior.
projector-blocked = Intento bloqueado
projector-onward = Dos formas de seguir
projector-remind-slide = *Da un paso*
    .floor = *Da un paso*
projector-remind-jump = *Salta* sobre la otra letra
    .floor = *Rodea* a la otra letra
projector-remind-back = *Nunca* retrocedas
projector-closing = Conversemos
projector-closing-name = Preguntas
projector-closing-stuck = ¿Cuándo notaste que no podías seguir?
projector-closing-again = ¿Qué cambiaste la vez siguiente?
projector-closing-choice = ¿Qué jugada te costó más elegir?
projector-results = ¿Cuántas jugadas contaste?
projector-results-name = Nuestros resultados
projector-results-alt = Cuadros vacíos para los resultados de la clase, con estos tamaños:
alt-asked = { $row }. La rana { $side } quiere ir del nenúfar { $from } al nenúfar { $to }.
    .floor = { $row }. La rana { $side } quiere ir del lugar { $from } al lugar { $to }.
answer-allowed = Salta por encima de una rana de la otra letra.
    .floor = Rodea a una rana de la otra letra.

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = Si un equipo se atasca
help-lead = Ayuda solo si te lo piden y no muestres esta guía. Lee la fila con el nenúfar 1 a tu izquierda.
    .text = Ayuda solo si te lo piden y no compartas esta guía. Lee la fila con el nenúfar 1 a tu izquierda.
    .floor = Ayuda solo si te lo piden y no muestres esta guía. Lee la fila desde donde está el público.
help-traps = Mira si han caído en una trampa
help-traps-how = Desde una trampa no se llega a la meta. Si ves una, haz la pregunta indicada y ve al apartado 4.
help-hint = ¿No hay ninguna trampa? Da una pista
help-hint-how = «¿Puedes hacer que las ranas queden A, B, A, B donde se juntan los dos grupos?»
help-method = ¿Siguen atascados? Di la próxima jugada
help-jump = Si una rana puede *saltar,* que salte.
    .floor = Si una rana puede *rodear* a otra, que lo haga.
help-say = Di, por ejemplo: «A salta de 1 a 3».
    .floor = Di, por ejemplo: «A camina de 1 a 3».
help-slide = Si ninguna puede saltar, hay que *dar un paso.*
    .floor = Si ninguna puede, hay que *dar un paso.*
help-both = Si A y B pueden dar un paso, elige *la última letra que se movió.* Si nadie lo sabe, prueba
    cualquiera.
    .floor = Si A y B pueden dar un paso, elige *la última letra que se movió.* Si nadie lo sabe, prueba
        cualquiera.
help-no-move = *Nunca digas una jugada que lleve a una trampa.* Si todas llevan a una, ve al apartado 4.
foul-unseen = Si se incumplió una regla sin que nadie lo viera, la pista puede no servir.
foul-look-up = Para { $list }, compruébalo en «Busca una fila».
help-back = Vuelve a una fila anterior al problema
help-with-log = *Si hay registro,* busca la primera trampa o regla incumplida. El equipo practica desde la fila anterior.
    .no-log = *Si hay notas,* busca la primera trampa o regla incumplida. El equipo practica desde la fila anterior.
help-without-log = *Si no hay registro,* el equipo empieza de nuevo.
    .no-log = *Si no hay notas,* el equipo empieza de nuevo.
help-fouls = *Se incumple una regla* si una rana retrocede o pasa a otra de su letra o a dos a la vez. Pregunta: «¿Hacia
    dónde va esta rana? ¿A qué ranas puede pasar?».
help-slips = *Un error al copiar* no incumple ninguna regla. Fíjate en cómo están las ranas y pide al
    equipo que corrija lo escrito.
win-fair = *Para ganar según las reglas* hacen falta { $list }.
win-moves = *{ $moves } jugadas* en { $size }
win-again = Pide al equipo que repita su solución.

trap-right-heading = *A, A, B* seguidas, en cualquier parte a la *derecha* del nenúfar vacío
    .floor = *A, A, B* seguidas, en cualquier parte a la *derecha* del lugar vacío
trap-right-ask = «¿Cómo podrá esta B pasar a esas dos ranas?»
trap-left-heading = *A, B, B* seguidas, en cualquier parte a la *izquierda* del nenúfar vacío
    .floor = *A, B, B* seguidas, en cualquier parte a la *izquierda* del lugar vacío
trap-left-ask = «¿Cómo podrá esta A pasar a esas dos ranas?»
trap-around-heading = *A, B, vacío, A, B,* todo seguido
trap-around-ask = «¿Qué jugadas hay? ¿Qué pasa después de cada una?»
alt-trap = Por ejemplo: { $row }.
alt-choice = { $row }. De cada rana sale una flecha hacia el centro.

## Running the activity. Each message under a topic is one item of a checklist.

running-name = Cómo dirigir la actividad
running-lead = Los jugadores hacen cada jugada por sí mismos y la revisan entre todos. No muestres esta
    guía.
running-index = Hojas de esta guía

topic-prepare = Preparación
prepare-print = *Imprime* { $sheets } del archivo de los jugadores, a una cara y al 100%.
    .text = Entrega { $sheets } del texto para los jugadores, en un dispositivo o en braille.
prepare-first = Para la primera partida basta con { $sheets }.
prepare-class = Cada equipo necesita sus propias hojas. Indica al generador de kits cuántos jugadores hay, y reunirá
    todas las copias en un archivo.
    .text = Cada equipo necesita el texto y su propio estanque.
prepare-class-set = *Imprime las copias para la clase* una sola vez, a una cara y al 100%. Son { $count } hojas, para
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }.
prepare-packs = Pon un paquete de hojas en cada mesa. Cada hoja indica su equipo en el pie de página.
    .floor = Cada fila recibe un paquete de hojas. Cada hoja indica su equipo en el pie de página.
prepare-logs = *Imprime registros de sobra,* porque suelen hacer falta varios intentos.
    .text = Para el registro, hace falta una máquina braille o alguien que escriba al dictado.
prepare-log = Para { $size }, cada equipo necesita { $count } copias de { $sheets }.
prepare-paper = Reparte *papel* para que los jugadores anoten sus jugadas.
    .text = Ofrece a los jugadores una forma de anotar sus jugadas.
prepare-half-tickets = *Tickets de salida:* imprime una copia de { $sheets } por cada dos alumnos y córtala por la
    mitad.
    .class = *Tickets de salida:* saca del final del montón las copias de { $sheets } y córtalas por la mitad.
prepare-tickets = *Tickets de salida:* cada alumno necesita una copia de { $sheets }.
    .class = *Tickets de salida:* saca del final del montón las copias de { $sheets }.
prepare-take-home = *Para llevar a casa:* cada jugador necesita una copia de { $sheets }.
    .class = *Para llevar a casa:* saca del final del montón las copias de { $sheets }.
prepare-cut = *Recorta* por las líneas discontinuas { $sheets } del archivo de los jugadores.
    .class = *Recorta* por las líneas discontinuas { $sheets } de cada paquete, varias a la vez. Si tienes poco tiempo,
        da tijeras a cada equipo.
prepare-frogs = Las ranas se sujetan mejor si las imprimes o las pegas en cartulina.
    .tents = Dobla cada rana y une sus solapas con cinta adhesiva.
prepare-tape = *Pega* por las pestañas las partes de cada estanque largo.
prepare-floor = *Prepara la sala* como se muestra en { $sheets } del archivo de los jugadores.
    .class = *Prepara la sala* como se muestra en { $sheets } de cada paquete.
prepare-mats = *Pega* los tapetes ({ $sheets }) al suelo con cinta de pintor.
prepare-later-mats = Guarda { $sheets } hasta que añadas más ranas.
prepare-cards = *Dobla* las tarjetas ({ $sheets }) y da una a cada rana.
prepare-own = Da a cada equipo una fila de nenúfares numerados y ranas marcadas con A y B.
    .floor_a4 = Marca y numera un lugar por rana y uno más, cada 70 cm. Da a cada rana una A o
        una B grande para que la sostenga.
    .floor = Marca y numera un lugar por rana y uno más, cada 70 cm (28 pulg.). Da a cada rana una A o
        una B grande para que la sostenga.
prepare-room = Deja un pasillo libre detrás de las ranas, donde quepa una silla de ruedas. Nadie pasa
    por encima de nadie.
prepare-pencil = Ten *lápices* a mano.
seat-usual = *Forma equipos de tres.*
    .floor = *Forma equipos* de unas 15 personas, cada uno con su fila.
seat-teams = *Forma { $list }.*
seat-teams-of =
    { $count ->
        [one] { $count } equipo de { $size }
       *[other] { $count } equipos de { $size }
    }
seat-side = Sienta a los jugadores *a un mismo lado de la mesa,* porque desde enfrente el estanque se ve al revés.
prepare-front = *Al frente,* numera cinco sillas de izquierda a derecha, según las ve la clase, y escribe A, A, B, B en
    cuatro papeles. Abre el archivo del proyector.
    .text = Al frente, numera cinco sillas de izquierda a derecha, según las ve la clase. Los niños que hacen de ranas
        dicen su letra y adónde van.
    .floor = *Para representar el juego,* necesitas cinco lugares numerados y cuatro papeles con A, A, B, B. Abre el
        archivo del proyector.

topic-open = Presenta el juego
open-smallest = *Forma* la fila de inicio de { $size }, es decir, { $frogs }.
open-easier = Los principiantes pueden probar antes 2+2, en cinco nenúfares que tú dibujes.
    .text = Los principiantes pueden probar antes 2+2, en cinco nenúfares.
    .floor = Los principiantes pueden probar antes 2+2, en cinco lugares.
open-with-rules = *Lee las reglas* con los jugadores ({ $sheets }). Muestra un paso y un salto.
    .text = Lee las reglas con los jugadores ({ $sheets }). Deja que cada uno toque la fila, y guía su
        mano en un paso y en un salto.
    .floor = *Coloca el cartel* ({ $sheets }) en un extremo de la fila y léelo en voz alta. Muestra un paso y
        un rodeo.
open-without-rules = *Explica las reglas.* Las ranas deben cambiar de lado. A solo va hacia los números
    mayores, y B solo hacia los menores. Una rana llega al nenúfar vacío dando un paso o saltando por
    encima de una rana de la otra letra.
    .floor = *Explica las reglas.* Las ranas deben cambiar de lado. A solo va hacia los números mayores,
        y B solo hacia los menores. Una rana llega al lugar vacío dando un paso de lado o rodeando a una
        rana de la otra letra.
open-roles = *Reparte tres tareas* y cámbialas tras cada intento. Un jugador dice la jugada y la hace, otro la revisa y
    otro la escribe.
    .floor = *Da tareas al público.* Uno dice cada jugada, otro la revisa y otro la escribe. Los demás
        aconsejan a una rana cada uno, y serán las ranas en el próximo intento.
open-numbers = Si son menos, se reparten las tareas. Si son más, los demás buscan jugadas mejores.
    .floor = Si falta gente, pon una letra en una silla y pide a alguien que la mueva.

topic-play = Mientras juegan
play-blocked = *Atascarse* es parte del juego. Pregunta: «¿Cuándo pudiste elegir? ¿Qué otra cosa podías hacer?».
play-hints = *Da pistas solo si te las piden,* jugada a jugada. Consulta «{ help-name }».
play-early = *Si un equipo termina pronto,* pregunta: «¿Puedes repetirlo? ¿Puede empezar la otra letra?».
play-cards = Recorta las tarjetas de pistas y entrégalas de una en una.
    .text = Las últimas partes de esta guía tienen una pista para cada fila que aún puede llegar a la meta.
play-largest = Antes de llegar a { $size }, explica que las reglas no cambian.
play-investigation = Entrega la investigación ({ $sheets }) a los jugadores de 9 años o más. Pídeles que estimen
    antes de jugar.
play-challenges = Ofrece los retos ({ $sheets }) a los jugadores de 11 años o más.
play-tickets = Reserva los últimos cinco minutos para el ticket de salida, que cada jugador responde por su cuenta.

topic-support = Apoya a un jugador
support-helper = Un jugador puede señalar o dictar mientras alguien mueve y escribe por él.
    .floor = Un jugador puede señalar o dictar desde su asiento mientras alguien lleva su letra.
support-pieces = Con niños, usa fichas grandes de papel o letras escritas, no objetos pequeños. Ayúdalos
    a recortar.
    .text = Con niños, usa fichas grandes, no objetos pequeños.
support-text = Para un jugador ciego, el generador de kits también puede guardar este kit en texto, para lector de
    pantalla o braille.

topic-debrief = Para conversar
debrief-stuck = «¿Cuándo notaste que no podías seguir? ¿Qué cambiaste la vez siguiente?»
debrief-team = «¿Quién veía toda la fila? ¿Cómo decidía el equipo cada jugada?»

## A drop-in table. Its steps stand in place of the checklist, in the key of the take-home sheet.

drop-in-name = En un puesto de feria
visit-print = *Imprime* una copia de { $sheets } por cada visitante que esperes, y algunas de más.
visit-sign = *Coloca* «{ rules-name }» ({ $sheets }) de pie, como cartel. Si puedes, amplíalo en la fotocopiadora.
visit-tape = *Recorta* las ranas de unas cuantas copias y pega esos estanques a la mesa con cinta adhesiva.
visit-show = *Muestra* a cada visitante un paso y un salto, y deja que pruebe.
visit-leave = *Da* a cada visitante una hoja sin recortar cuando se vaya, haya resuelto el juego o no.

## Routes. A move stands on one line beside its row, so keep it as short as the English.

routes-name = Rutas de { $size }
routes-how = Un equipo va por una ruta si coincide con ella en la fila y en la línea del registro.
    .no-log = Un equipo va por una ruta si coincide con ella en la fila y en las jugadas que lleva.
routes-verified = Se ha comprobado que estas rutas cumplen las reglas.
routes-line = Línea
routes-row = Su fila
routes-say = Qué decir

count-two = Hay dos rutas, de { $moves } jugadas cada una.
count-more = Hay { $routes } rutas, de { $moves } jugadas cada una. Un equipo puede ir bien sin seguir
    ninguna de estas dos, siempre que no haya caído en una trampa.
opening-heading = Si empieza { $side }

move-slide = { $side } pasa de { $from } a { $to }
    .floor = { $side } pasa de { $from } a { $to }
move-jump = { $side } salta de { $from } a { $to }
    .floor = { $side } camina de { $from } a { $to }
move-short = { $side } de { $from } a { $to }

standing-solved = resuelta
    .text = Esa es la meta
standing-lost = sin salida
standing-blocked = bloqueada

## Look up a row. Its three column heads have little room, and so have the short move and the standings.

any-row-name = Busca una fila: { $size }
any-row-how = Busca el nenúfar vacío y luego la fila. «Línea» indica con cuántas jugadas se llega a ella.
    .floor = Busca el lugar vacío y luego la fila. «Línea» indica con cuántas jugadas se llega a ella.
any-row-dead = Una fila *sin salida* no puede llegar a la meta, y en una *bloqueada* no quedan jugadas.
any-row-wrong = Si la fila *no aparece* o el equipo la tiene en *otra línea,* se incumplió una regla o hubo un error al copiar.
    En todos estos casos, ve al apartado 4 de «{ help-name }».
any-row-row = Fila
any-row-line = Línea
any-row-next = Jugada
gap-heading = Nenúfar { $cell } vacío
    .floor = Lugar { $cell } vacío
alt-entry = { $row }. Línea { $line }: { $say }.

## Hint cards

hint-cards-name = Tarjetas de pistas para { $size }
    .text = Pistas para { $size }
hint-cards-how = Recorta por las líneas discontinuas. Entrega solo la tarjeta que muestra la fila del
    equipo. Si ninguna la muestra, consulta «{ help-name }».
    .text = Busca la fila del equipo y di solo su jugada. Si la fila no está aquí, consulta «{ help-name }».
hint-label = { $size } · línea { $line }

## Only in plain text. A line that does not end as a sentence gets a full stop.

text-players = Este texto es para los jugadores.
text-host = Este texto es solo para quien dirige el juego, porque revela la solución.
text-rows = Las ranas están en una fila de nenúfares. La fila se lee nenúfar por nenúfar, empezando por
    el 1. De cada nenúfar se dice A, B o vacío.
text-contents = Índice
text-part = Parte { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Por ejemplo, piensa en estos nenúfares: { $before }. Después de la jugada quedan así:
    { $after }.
text-sizes = Los tamaños son { $list }.
text-line = Línea { $line }: { $row }. { $say }.
text-row = La fila queda así
text-pads = Los nenúfares están así
text-minutes = Minutos { $first } a { $last }. { $what }

feel-row = Usa una fila de compartimentos, como dos cajas de huevos, una a continuación de otra, o una hilera de
    vasos. Cada compartimento es un nenúfar. Tapa los que no necesites.
feel-pieces = Para las ranas, usa dos tipos de fichas que se distingan al tacto y que no puedan rodar ni girar en su
    compartimento. Funcionan bien las piezas de construcción para A y los cubos de esponja para B.
feel-way = Ponle a cada rana una nariz que se note al tacto, como una bolita de plastilina. Coloca las
    ranas A con la nariz hacia la derecha y las B con la nariz hacia la izquierda. Cada rana va siempre
    hacia donde apunta su nariz.
feel-mark = Numera cada nenúfar en el borde más cercano a ti, con una etiqueta en braille o con puntos de pegamento en
    relieve: un punto para el nenúfar 1, dos para el 2, y así sucesivamente. Ten siempre el nenúfar 1 a tu izquierda.
feel-small = Con niños, usa fichas grandes, no objetos pequeños.
feel-cells = Usa { $cells } nenúfares.
prepare-feel = Prepara un estanque para tocar, como se explica en { $sheets } del texto para los jugadores.

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = no existe la opción «{ $value }»
    .page = { page-unknown-setting }
problem-unknown-option-hint = las opciones son { $known }
problem-empty = --{ $option } no tiene valor
    .page = No has elegido nada en «{ $label }». Elige una opción.
problem-empty-hint = dale un valor o quita la opción
problem-twice = --{ $option } aparece dos veces, con valores distintos
    .page = El enlace da dos valores distintos para «{ $label }». Elige uno.
problem-twice-hint = deja solo uno
problem-unknown = «{ $value }» no es un valor conocido de --{ $option }
    .page = El enlace pide «{ $value }» en «{ $label }», y esa opción no existe. Elige otra.
problem-unknown-hint = elige entre { $known }
problem-misspelled = «{ $value }» no es un valor conocido de --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = ¿quisiste decir { $nearest }? Elige entre { $known }
problem-paper = no hay ningún kit para el papel «{ $value }»
    .page = No hay ningún kit para el papel «{ $value }». Elige A4 o Carta. Para un juego más grande, elige
        nenúfares más grandes o amplía las hojas en la fotocopiadora.
problem-paper-hint = elige a4 o letter; para un juego más grande, indica un --cell mayor o amplía las hojas
    en la fotocopiadora
problem-size = «{ $value }» no es un tamaño
    .page = «{ $value }» no es un número de ranas. Desmárcalo y elige un número del 1 al { $most }.
problem-size-hint = usa números enteros de 1 a { $most }, como 3, o 2+5 para grupos desiguales
problem-size-range = el tamaño «{ $value }» está fuera de los límites
    .page = Cada lado tiene de 1 a { $most } ranas. Desmarca «{ $value }».
problem-size-range-hint = cada lado tiene de 1 a { $most } ranas
problem-size-spaces = el tamaño «{ $value }» es ambiguo: un espacio puede ser una coma o un signo más
    .page = «{ $value }» puede indicar varios tamaños, o uno con grupos desiguales. Desmárcalo y elige
        lo que querías.
problem-size-spaces-hint = escribe 2,3 para dos tamaños, o 2+3 para uno con grupos desiguales
problem-size-dash = el tamaño «{ $value }» es ambiguo: puede indicar varios tamaños o uno solo
    .page = { problem-size-spaces.page }
problem-size-dash-hint = escribe { $list } para varios tamaños, o { $size } para uno solo con grupos desiguales
problem-one-size = «{ $value }» es más de un tamaño, y una ruta solo tiene uno
problem-one-size-hint = indica un solo tamaño, como 3 o 2+5
problem-many-sizes = { $count } tamaños son demasiados: un kit admite hasta { $most }
    .page = Un kit admite hasta { $most } tamaños, y hay { $count } marcados. Desmarca algunos.
problem-many-sizes-hint = quita algunos o haz dos kits
problem-many-sheets = un archivo de este kit tendría { $count } hojas, y el límite es { $most }
    .page = Un archivo tendría { $count } hojas, y el límite es { $most }. Elige menos tamaños o
        tamaños menores, o desmarca «{ choice-sheets-hint-cards }».
problem-many-sheets-hint = elige menos tamaños o tamaños menores, o quita hint-cards
problem-nothing-for-players = --sheets no deja nada a los jugadores, porque las tarjetas de pistas y el
    plan de clase van en la guía docente
    .page = Las tarjetas de pistas y el plan de clase van en la guía docente, así que los jugadores
        no recibirían nada. Marca algo más en «{ $label }».
problem-nothing-for-players-hint = añade rules, boards, log, investigation, challenges o take-home
problem-ticket-alone = el ticket de salida pregunta por una partida, y --sheets no incluye nada con que jugarla
    .page = El ticket de salida pregunta por una partida, y los jugadores no tendrían con qué jugarla. Marca
        algo más en «{ $label }».
problem-ticket-alone-hint = añade otras hojas, como en rules,boards,log,exit-ticket
problem-take-home-floor = take-home es un juego de mesa y no sirve con --edition floor
    .page = El «{ choice-sheets-take-home }» es de mesa y no se puede combinar con el juego en el suelo.
        Desmárcalo o elige «{ choice-edition-table }» en «{ option-edition }».
problem-take-home-floor-hint = quita take-home de --sheets y créalo como un kit aparte
problem-take-home-size = en take-home caben { $most } ranas en total, y todos los tamaños de --size tienen más
    .page = En el «{ choice-sheets-take-home }» caben { $most } ranas en total, y todos los tamaños marcados
        tienen más. Desmárcalo, o marca también { $each } ranas por lado.
problem-take-home-size-hint = añade un tamaño que quepa, como { $each }
notice-one-size = este kit solo tiene { $size }, porque el único estanque es el de take-home
    .page = Este kit solo tiene { $size }, porque el único estanque es el del «{ choice-sheets-take-home }». Para los demás
        tamaños, marca «{ choice-sheets-boards }».
notice-one-size-hint = para los demás tamaños, añade boards a --sheets
problem-no-lesson = este kit no tiene archivo del proyector, porque --sheets deja fuera el plan de clase
    .page = Solo un kit con plan de clase tiene archivo del proyector. Marca «{ choice-sheets-lesson }»
        en «{ $label }».
problem-no-lesson-hint = añade lesson a --sheets, como en rules,boards,log,lesson
problem-count = «{ $value }» no es un número de jugadores para --{ $option }
    .page = «{ $value }» no es un número de jugadores. Escribe un número entero, de 1 en adelante.
problem-count-hint = indica un número entero, de 1 en adelante
problem-many-players = --players es mayor que { $most }
    .page = Las copias para la clase son para { $most } jugadores como máximo. Escribe un número menor.
problem-many-players-hint = indica el número de jugadores de una sola clase
problem-large-team = --team-size es mayor que { $most }, el máximo de jugadores por equipo en esta edición
    .page = Aquí un equipo puede tener { $most } jugadores como máximo. Escribe un número menor en «{ $label }».
problem-large-team-hint = indica un número de 1 a { $most } o quita la opción
problem-long-class-set = las copias para la clase ocuparían { $count } hojas, y el límite es { $most }
    .page = Las copias para la clase ocuparían { $count } hojas, y el límite es { $most }. Con estas hojas y estos equipos,
        un archivo alcanza para { $players } jugadores como máximo. Forma equipos más grandes o imprime varias veces
        un archivo para menos jugadores.
problem-long-class-set-hint = un archivo alcanza hasta --players { $players }; imprímelo varias veces, indica un --team-size
    mayor o elige menos tamaños u hojas
problem-no-players = las copias para la clase necesitan el número de jugadores, y falta --players
    .page = Para esto hace falta el número de jugadores. Escríbelo en «{ option-players }».
problem-no-players-hint = añade el número de jugadores, como en --players 28
problem-no-teams = --team-size no cambia nada, porque cada jugador recibe la hoja de take-home
    .page = Cada jugador recibe el juego para llevar a casa, así que no hay equipos.
problem-no-teams-hint = quita --team-size o añade boards a --sheets
problem-class-format = --{ $option } sirve para las copias para la clase, que siempre van en PDF
problem-class-format-hint = quita --format o quita --{ $option }
problem-text = --{ $option } no tiene sentido en texto sin formato
problem-text-hint = quita --{ $option } o elige otro --format
problem-traditional = «{ $value }» es chino tradicional, y el kit solo tiene el simplificado
    .page = El enlace pide chino tradicional, y el kit solo tiene el simplificado. Elige un idioma en
        «{ $label }».
problem-traditional-hint = para el chino simplificado, indica --lang zh
problem-cell = «{ $value }» no es una medida para --cell
    .page = «{ $value }» no es una medida. En «{ $label }», escribe por ejemplo 40 mm o 4 cm.
problem-cell-hint = indica una medida de { $least } a { $most } mm, como 40, 4cm o 1.5in
problem-cell-fraction = --cell «{ $value }» es ambiguo: puede faltar un espacio antes de la fracción
    .page = En «{ $value }» puede faltar un espacio antes de la fracción. Escribe una medida como 1 1/4
        pulg. o 1,25 pulg.
problem-cell-fraction-hint = escríbelo como 1 1/4in o 1.25in
problem-cell-range = --cell «{ $value }» está fuera de los límites
    .page = Un nenúfar mide de { $least } a { $most } mm, así que «{ $value }» no sirve. Escribe por
        ejemplo 40 mm o 4 cm.
problem-cell-range-hint = indica una medida de { $least } a { $most } mm, como 40, 4cm o 1.5in
problem-floor = { $choice } no sirve con --edition floor, cuyos tapetes y tarjetas son hojas enteras
    .page = El juego en el suelo no usa esta opción, porque sus tapetes y tarjetas ocupan hojas enteras.
problem-floor-hint = quita { $choice } o elige otra edición
problem-no-boards = { $choice } cambia los estanques y las ranas, que --sheets deja fuera
    .page = Esto solo se usa con «{ choice-sheets-boards }».
problem-no-boards-hint = quita { $choice } o añade boards a --sheets
problem-large-print-cell = el valor de --cell es demasiado pequeño para --edition large-print, cuyos
    nenúfares miden { $least } mm
    .page = En letra grande, un nenúfar mide { $least } mm o más. Escribe una medida mayor en
        «{ $label }» o deja ese campo vacío.
problem-large-print-cell-hint = indica { $least } mm o más, o quita --cell
problem-large-print-size = --edition large-print admite hasta { $most } ranas por lado: una fila más larga
    no cabe en una línea a 18 pt
    .page = La letra grande admite hasta { $most } ranas por lado, porque una fila más larga no cabe
        en una línea. Desmarca los tamaños mayores, o elige «{ choice-edition-table }» en
        «{ option-edition }».
problem-large-print-size-hint = elige un --size menor, o la edición table con un --cell mayor
problem-title-long = --title tiene más de { $most } caracteres
    .page = Tu título tiene más de { $most } caracteres. Acórtalo.
problem-title-long-hint = acórtalo
problem-title-control = --title contiene el carácter de control { $character }
    .page = Tu título contiene una tabulación, un salto de línea u otro carácter invisible. Vuelve a
        escribirlo con el teclado.
problem-title-control-hint = escríbelo de nuevo en una línea, sin tabulaciones ni marcas invisibles
problem-title-glyph = --title contiene { $character }, que no está en ninguna fuente incluida
    .page = No se puede imprimir «{ $glyph }». Escribe tu título con letras latinas, griegas, cirílicas o
        árabes, en devanagari o en chino simplificado.
problem-title-glyph-hint = escríbelo sin emojis, con letras latinas, griegas, cirílicas o árabes, en
    devanagari o en chino simplificado
problem-title-accents = --title tiene un acento sin letra, o más de { $most } en la misma letra
    .page = Tu título tiene un acento sin letra, o demasiados en la misma letra. Quita esos acentos.
problem-title-accents-hint = quita esos acentos
problem-title-room = --title es demasiado largo para { $document ->
        [projector] el proyector
       *[players] la hoja «{ $sheet }»
    }
    .page = Tu título es demasiado largo para { $document ->
            [projector] el proyector
           *[players] la hoja «{ $sheet }»
        }. Quítale { $count ->
            [one] { $count } carácter
           *[other] { $count } caracteres
        }.
problem-title-room-hint = quítale { $count ->
        [one] { $count } carácter
       *[other] { $count } caracteres
    }
problem-title-encoding = --title contiene una letra que se perdió por el camino y aparece como U+FFFD
    .page = Una letra de tu título se perdió por el camino. Escríbela de nuevo.
problem-title-encoding-hint = escríbelo de nuevo y envíalo en UTF-8

## What people type into an option. Each is a list, with a comma and a space between its words. Letter case
## and accents do not matter, and every language's words are read whatever the language of the sheets.

# As in "2, 3 and 4", "3 against 3" and "2 to 4".
typed-and = y
typed-against = contra
typed-to = a, hasta
typed-mm = milímetro, milímetros
typed-cm = centímetro, centímetros
typed-inch = pulg, pulgada, pulgadas
typed-a4 = DIN A4
typed-letter = Carta
# Words that may stand beside the name of a paper.
typed-paper = papel, tamaño, hoja

## What the tests look for, as regular expressions. The first three must be in the key, and on no sheet of
## the players'. No sheet names a color.

never-say-trap = trampa
never-say-routes = dos rutas
never-say-moves = (8|15|24|ocho|quince) (jugadas|movimientos)
never-say-color = color(es)?|(verde|amarill[oa]|roj[oa]|azul(e)?|negr[oa]|blanc[oa]|oscur[oa]|clar[oa])s?

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = Español
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = Spanish

page-title = Generador de kits
page-lead = Dos grupos de ranas deben cambiar de lado, y ninguna rana puede retroceder. Es un juego de
    ingenio en papel para un equipo de 1 a 6 jugadores.
page-starts = Elige un modelo
page-options = Más opciones
page-update = Mostrar estas hojas
page-unequal = Grupos desiguales:
page-unequal-typed = Grupos desiguales, como 2+5:
page-add-size = Añadir
page-needs-script = Las demás opciones y las imágenes de las hojas necesitan JavaScript.
page-print = Imprimir las hojas de los jugadores
page-print-class = Imprimir las copias para la clase
page-print-master = Imprimir solo una copia de cada hoja
page-print-advice = Elige el papel de tu impresora. El botón abre un PDF. Imprímelo a una cara, al 100%
    («tamaño real»), sin encabezados ni pies de página del navegador.
page-print-key = Imprimir la guía docente
page-save = Guardar
page-save-players = Guardar las hojas de los jugadores
page-save-class = Guardar las copias para la clase
page-save-master = Guardar una copia de cada hoja
page-class-preview = El archivo para la clase contiene todas las copias. Las imágenes de abajo muestran cada hoja una sola vez.
page-save-key = Guardar la guía docente
page-key-advice = Revela la solución. Se abre en esta pantalla al imprimirla, y quizá también al guardarla, así
    que apaga antes el proyector.
page-show-key = Mostrar la guía
page-hide-key = Ocultar la guía
page-players = Para los jugadores
page-host = Solo para quien dirige
page-projector = Para el proyector
page-present = Mostrar a pantalla completa
page-save-projector = Guardar el archivo del proyector
page-projector-advice = No revela la solución. Haz clic o usa las teclas de flecha para pasar de página.
page-lesson-plan = El plan de clase está en la guía docente.
page-pages = { $count } páginas
page-count =
    { $count ->
        [one] { $count } hoja
       *[other] { $count } hojas
    }
page-sheet = Vista previa de la hoja { $number } de { $count }: { $name }. Su texto está en el PDF.
page-previous = Hoja anterior
page-next = Hoja siguiente
page-close = Cerrar
page-making = Preparando tus hojas…
page-loading = Preparando todo para que crees tus propios kits…
page-private = Tus hojas se crean en este dispositivo, y tu título no se envía a nadie.
page-licenses = Licencias
page-not-for-print = La página del generador de kits es solo una vista previa y no se imprimiría con el tamaño
    correcto. Vuelve al generador y elige «Imprimir las hojas de los jugadores».

page-text = Para un jugador ciego
page-text-about = El mismo kit en texto sin formato, para lector de pantalla o braille. Explica cómo hacer
    un estanque para tocar.
page-text-floor = El juego en el suelo no tiene texto propio, así que este texto describe el juego de mesa.
page-text-players = Guardar el texto para los jugadores
page-text-key = Guardar la guía docente en texto

page-share = Copiar enlace
page-link = Enlace a este kit
page-copied = Enlace copiado. Abre este kit, con este papel y en este idioma.
page-not-copied = Copia el enlace de este recuadro. Abre este kit, con este papel y en este idioma.
page-local = Solo funciona en este dispositivo. Para compartir el kit, guarda los archivos y envíalos.

page-nothing = Nada que imprimir
page-fix = No hay nada que imprimir hasta que se corrija esto:
page-go-on = Continuar sin esto
page-again = Probar de nuevo
page-unknown-setting = El enlace trae un ajuste llamado «{ $value }», que el generador de kits no
    conoce.
page-plus = En un enlace, el signo más se escribe %2B.
page-long-address = El enlace es demasiado largo. Si tu título es muy largo, acórtalo.
page-no-route = No hay nada en esta dirección. Elige un kit en esta página.
page-busy = El generador de kits está ocupado. Prueba de nuevo en un momento.
page-failed = No se pudieron crear estas hojas, y el fallo es nuestro. Prueba con un título más corto
    u otras opciones.
page-no-answer = El generador de kits no respondió, así que la vista previa no está al día. Comprueba
    que sigue en marcha y prueba de nuevo.
page-no-download = No se pudo descargar una parte del generador de kits. Comprueba tu conexión y
    prueba de nuevo.
page-not-loaded = No se pudo descargar una parte de esta página, así que la vista previa no refleja tus cambios.
    Comprueba tu conexión y vuelve a cargar la página. Aun así, puedes imprimir el kit elegido aquí.
page-old-browser = Este navegador es demasiado antiguo para que la vista previa refleje tus cambios. Aun así,
    puedes imprimir el kit elegido aquí.
page-no-webassembly = Este navegador no puede crear un kit personalizado, porque es antiguo o tiene
    WebAssembly desactivado. Prueba con otro navegador.
page-crash = El generador de kits se detuvo al crear estas hojas. Puede que falte memoria en este
    dispositivo: prueba con menos tamaños o tamaños menores.
page-ready-made = Estos kits ya están hechos y no necesitan nada de eso:

start-usual = El kit habitual
start-usual-about = Tres tamaños, de fácil a difícil
start-first = Primera vez
start-first-about = Los dos tamaños más fáciles
start-one-sheet = Una sola hoja
start-one-sheet-about = Todo el juego en una página, para llevar a casa o para un puesto de feria
start-young-class = Una clase de 6 a 8 años
start-young-class-about = Con plan de clase, páginas para proyectar y tickets de salida
start-class = Una clase de 9 años o más
start-class-about = Una clase más larga, con una investigación
start-circle = Un club de matemáticas
start-circle-about = Patrones y demostraciones para 90 minutos, desde los 11 años
start-large-print = Letra grande
start-large-print-about = Letra grande y fichas fáciles de sujetar
start-floor = Juego en el suelo
start-floor-about = Las personas son las ranas

option-size = Ranas por lado
option-size-about = Marca hasta seis tamaños. Cada uno tiene su estanque.
option-paper = Papel
option-sheets = Hojas
option-edition = Edición
option-counters = Fichas
option-cell = Medida del nenúfar
option-cell-about = Para tus propios juguetes o bloques: de 25 a 90 mm, como 40 mm o 4 cm.
option-ink = Tinta
option-players = ¿Cuántos jugadores hay?
option-players-about = Escribe el número y tendrás todas las copias en un solo archivo.
option-team-size = Jugadores por equipo
option-team-size-floor = Jugadores por fila de tapetes
option-title = Tu propio título
option-title-about = Encabeza las reglas y el juego para llevar a casa. Puede tener hasta 80 caracteres.
option-title-unused = El título solo aparece en «{ choice-sheets-rules }», «{ choice-sheets-take-home }» y
    «{ choice-sheets-lesson }».
option-lang = Idioma

choice-paper-a4 = A4
choice-paper-letter = Carta
choice-sheets-rules = Reglas
choice-sheets-rules-about = Cómo se juega, con dibujos, y cómo jugar en equipo.
choice-sheets-boards = Estanques y ranas
choice-sheets-boards-about = Un estanque para cada tamaño y ranas para recortar. El juego en el suelo lleva tapetes y tarjetas.
choice-sheets-log = Registro
choice-sheets-log-about = Tablas en las que el equipo escribe sus jugadas.
choice-sheets-investigation = Investigación
choice-sheets-investigation-about = Los equipos cuentan las jugadas y buscan una regla para calcularlas. Desde los 9 años.
choice-sheets-challenges = Retos
choice-sheets-challenges-about = Seis preguntas más difíciles, con demostraciones. Desde los 11 años.
choice-sheets-exit-ticket = Ticket de salida
choice-sheets-exit-ticket-about = Unas preguntas finales para cada alumno. La guía explica cómo puntuarlas.
choice-sheets-take-home = Juego para llevar a casa
choice-sheets-take-home-about = Las reglas, un estanque y las ranas en una sola hoja, para cada jugador.
choice-sheets-lesson = Plan de clase y proyector
choice-sheets-lesson-about = Un plan con los tiempos, en tu guía, y páginas para mostrar a la clase.
choice-sheets-hint-cards = Tarjetas de pistas
choice-sheets-hint-cards-about = Cada tarjeta trae una jugada, para dársela a un equipo atascado. Van en la guía.
choice-edition-table = Mesa
choice-edition-large-print = Letra grande
choice-edition-floor = Juego en el suelo
choice-counters-flat = Planas
choice-counters-standing = De pie
choice-ink-full = Normal
choice-ink-low = Solo contornos

## What the kit maker answers to a program, when it has no file to give.

problem-busy = el generador de kits está ocupado
problem-busy-hint = prueba de nuevo en un momento
problem-long-address = la dirección tiene más de { $value } bytes
problem-long-address-hint = acórtala o empieza de nuevo desde la página principal
problem-no-route = no hay nada en esta dirección
problem-no-route-hint = empieza de nuevo desde la página principal
problem-failed = no se pudieron crear las hojas: { $value }
problem-failed-hint = prueba con un título más corto u otras opciones, e informa de este error
plus-hint = en un enlace, el signo más llega como un espacio: escríbelo como %2B
