### Every word of the kit, in Spanish. Model-translated from en.ftl, whose header explains the marks.

activity = Cambio de ranas
file-players = { $title }
file-host = { $title }: guía del monitor
footer-host = Solo para el monitor
footer-sheet = Hoja { $number } de { $count }
host-badge = Guía
continued = { $name } (continuación)

## Rules

rules-name = Reglas
rules-players = 1 a 6 jugadores, un equipo
    .floor = Un equipo. Personas: { $people }
rules-time = 10 a 20 min
rules-bring = Trae { $cells } casillas, { $frogs } ranas y un lápiz
    .floor_no-boards = Trae marcas, letras y un lápiz
    .floor = Trae tapetes, tarjetas y lápiz
rules-aim = Cambia de lado los dos grupos
    .floor = Eres una rana. ¡Cambia de lado!
rules-start = Inicio
rules-goal = Meta
rules-way-a = *A* solo va hacia números mayores.
    .floor = *A* solo va hacia números mayores.
rules-way-b = *B* solo va hacia números menores.
    .floor = *B* solo va hacia números menores.
rules-moves = Mueve una rana cada vez
    .floor = Se mueve una rana cada vez
rules-slide = *Avanza* una casilla, hasta la que está vacía.
    .floor = *Da un paso* adelante, al lugar vacío.
rules-jump = *Salta* sobre una rana de la otra letra, a la casilla vacía.
    .floor = *Rodea* a una rana de la otra letra, hasta el lugar vacío.
rules-fair = No hay turnos y ningún grupo tiene dueño. No se capturan ranas. Las ranas con la misma
    letra son iguales.
    .floor = No hay turnos. Nadie salta y nadie queda fuera. Las ranas con la misma letra son
        iguales.
rules-routine = Decide con tu equipo
rules-say = *Di* de qué casilla a cuál.
    .floor = *Di* de dónde a dónde.
rules-check = *Revisa* cada salto: otra persona mira la rana del medio.
    .floor = *Revisa:* otra persona mira la rana del medio.
rules-move = *Mueve* la rana. Puedes señalar o hablar, y que alguien la mueva.
    .floor = *Camina,* o señala desde tu asiento y que alguien lleve tu letra.
rules-write = *Anota* a lápiz toda la fila en el registro, con un punto en la casilla vacía.
    .floor_no-log = *Anota* la jugada a tu manera.
    .floor = *Anota* toda la fila en el registro, con un punto en el lugar vacío.
    .no-log = *Anota* la jugada a lápiz, como se te ocurra.
rules-facing = No gires la fila.
    .floor = Lee la fila siempre del mismo lado.
rules-blocked = ¿Fila bloqueada?
rules-blocked-means = Ninguna rana puede moverse y no es la meta. *Empieza de nuevo,* o vuelve a una
    fila del registro y *practica* desde ahí. Nunca muevas una rana atrás.
    .floor = Nadie puede moverse y no es la meta. *Empieza de nuevo* o *practica* desde una fila
        anterior. Nunca retrocedas.
    .no-log = Ninguna rana puede moverse y no es la meta. *Empieza de nuevo,* o vuelve a una fila de
        tus notas y *practica* desde ahí. Nunca muevas una rana atrás.
rules-compare = ¿Hasta dónde llegamos?
rules-compare-how = Los intentos resueltos empatan. Si no, gana el de más jugadas válidas, no el más
    rápido.
    .floor = Los intentos resueltos empatan. Si no, gana el de más jugadas válidas. ¡Sin prisa!

never-backwards = *Nunca* hacia atrás
never-same = *Nunca* sobre la misma letra
    .floor = *Nunca* rodees tu misma letra
never-two = *Nunca* sobre dos ranas
    .floor = *Nunca* rodees a dos ranas
never-off = *Nunca* fuera de la fila

people-for-size = { $people } para { $size }

alt-slide = Las casillas { $cells }. Una flecha recta lleva la rana { $side } a la casilla vacía.
alt-jump = Las casillas { $cells }. Una flecha lleva la rana { $side } más allá de la otra letra,
    hasta la casilla vacía.
alt-forbidden = Las casillas { $cells }. La flecha que sale de la rana { $side } está tachada.

## Boards and counters

boards-name =
    { $count ->
        [one] Tablero y fichas
       *[other] Tableros y fichas
    }
boards-cut = *Recorta* por las rayitas, con ayuda.
boards-scraps = ¿Sin tijeras? Escribe A y B en papelitos.
boards-small-pieces = Estas fichas son pequeñas. Si hay niños, usa fichas grandes de papel o letras
    escritas.
boards-set-up = Pon cada rana en una casilla de inicio de su letra, mirando hacia donde va.
boards-fold = *Dobla* hacia atrás por cada línea continua, con las ranas por fuera. Junta las dos
    solapas como base. Con cinta queda más firme.
boards-fold-alt = Una ficha plana se dobla en forma de tejado, con sus dos solapas por debajo.
boards-fold-line = dobla
boards-cut-line = corta

strip-whole = Tablero { $size }
strip-part = Tablero { $size }, parte { $part } de { $parts }
strip-tab = Pega bajo la casilla { $before }
alt-strip = Casillas { $first } a { $last } del tablero de { $size }, que empieza así: { $row }
alt-counter = Rana { $side }, sobre una flecha que señala hacia dónde va

way-a = A va hacia allá
way-b = B va hacia allá

cell-starts = inicio: { $side }
cell-starts-empty = inicio: vacía
cell-ends = meta: { $side }
cell-ends-empty = meta: vacía

ruler-metric = 100 mm
ruler-inches = 4 pulg.
ruler-advice = Imprime al 100%, sin encabezados ni pies del navegador.
ruler-alt = Una regla con dos barras, de 100 milímetros y de 4 pulgadas

## The floor game's mats and cards

mat-name = Tapete { $number }
card-name = Tarjeta de la rana { $side }
cards-hold = Ponte detrás de tu lugar y sujeta esta tarjeta con la flecha hacia donde caminas.

## Log

log-name = Registro de { $size }
log-team = Equipo
log-attempt = Intento
log-how = Anota cada fila nueva. Para practicar, copia una fila en la misma línea de otra columna.
log-solved = resuelto
log-blocked = bloqueado
log-practice = práctica
log-moves = Jugadas válidas
log-alt = Líneas numeradas de cuadros vacíos, uno por casilla. La línea 0 tiene el inicio, { $row }

## Investigation

investigation-name = ¿Cuántas jugadas?
investigation-team = Equipo
investigation-play = Juega y cuenta
investigation-play-how = Resuelve cada tamaño y cuenta cada tipo de jugada. 2+2 son dos ranas A y
    dos ranas B, con una casilla vacía en medio. ¿Sin tablero? Dibuja las casillas.
investigation-predict = Predice
investigation-predict-how = Mira cada columna. ¿Qué números saldrán con estos tamaños?
investigation-unequal = Prueba con grupos desiguales
investigation-unequal-how = 1+2 empieza como A.BB, en cuatro casillas. Primero adivina y luego
    juega. Elige tú el último tamaño. ¿Se sigue cumpliendo tu patrón?
investigation-explain = Explica por qué
investigation-rule = Escribe una regla que dé el número de jugadas para dos grupos cualesquiera.
investigation-why = ¿Por qué tiene que ser así? Sigue a una rana: ¿con quién se cruza y cuánto
    recorre?
investigation-alt = Cuadros vacíos para avances, saltos y jugadas, con estos tamaños:

tally-size = Tamaño
tally-slides = Avances
    .floor = Pasos
tally-jumps = Saltos
    .floor = Rodeos
tally-moves = Jugadas

answers-name = Investigación: respuestas
answers-lead = Si los grupos tienen a y b ranas, toda ruta tiene *a × b saltos* y *a + b avances,*
    es decir, *ab + a + b jugadas.*
    .floor = Si los grupos tienen a y b ranas, toda ruta tiene *a × b rodeos* (saltos)
        y *a + b pasos* (avances), es decir, *ab + a + b jugadas.*
answers-why = Por qué es así
answers-why-jumps = *Saltos.* Cada A debe cruzarse con cada B, y eso solo se logra con un salto. Así
    que hay justo un salto por pareja. En { $size } son { $each } × { $each } = { $jumps } saltos.
answers-why-travel = *Distancia.* Las ranas de la misma letra no cambian de orden, así que cada una
    recorre tantas casillas como ranas tiene el otro grupo, más una. En { $size } cada una recorre
    { $trip } casillas: { $travel } en total.
answers-why-slides = *Avances.* Un salto cubre dos casillas, así que los saltos cubren { $jumped }
    de las { $travel }. Las otras { $slides } son avances: tantos como ranas.
    { $jumps } + { $slides } = { $moves } jugadas.
answers-pairs = Un punto por pareja
answers-pairs-alt = Una cuadrícula con una línea por cada A y una columna por cada B. Tiene
    { $jumps } puntos.
answers-wrong = Errores frecuentes
answers-wrong-double = *Duplicar.* El doble de las jugadas de { $half } es { $doubled }, muy poco
    para { $whole }. Pregunta qué columna se duplica y cuál crece más rápido.
answers-wrong-count = *Una de más.* El inicio es una fila, pero no una jugada. Cuenta desde la
    línea 0.
answers-wrong-blocked = *Contar un intento bloqueado* o una jugada hacia atrás. Solo un intento
    válido y resuelto da los números correctos.
answers-wrong-equal = *Una regla solo para grupos iguales,* como n × (n + 2). En ese caso es
    correcta. Pregunta qué da para 2+3.

## Running the activity

running-name = Cómo dirigir la actividad
running-lead = Es una actividad manual: los jugadores hacen cada jugada y se revisan entre sí. No
    muestres esta guía, porque revela la solución.
running-compare = Compara intentos con el mismo inicio
running-compare-how = Los resueltos empatan. Si no, gana el de más jugadas válidas. No cuentan la
    práctica ni la rapidez.
running-team = Equipo
running-outcome = Resuelto o bloqueado
running-moves = Jugadas válidas
running-last-line = Última línea en la ruta
running-alt = Tabla vacía para ocho equipos: resuelto o bloqueado, jugadas válidas y última línea en
    la ruta

topic-prepare = Prepara
prepare-table = *Para una mesa,* imprime las hojas de juego a una cara, al 100%. Añade un lápiz.
    .floor = *Para un grupo,* imprime las hojas de juego a una cara. Añade un lápiz.
prepare-pieces = Recorta tableros y fichas, y pega las pestañas que haya.
    .floor_no-boards = Marca un lugar numerado por casilla y da a cada rana una A o una B grande.
    .floor = No hay que recortar. Pon los tapetes en orden y da una tarjeta a cada rana.
    .no-boards = Cada mesa necesita una fila de casillas numeradas y fichas con A y B.
    .tents = Recorta tableros y fichas, pega las pestañas que haya y dobla las fichas.
prepare-class = *Para una clase,* imprime una copia por mesa (cinco para 30 jugadores) y dos
    registros más por copia.
    .floor_no-log = *Para una clase,* organiza turnos en una fila y lleva papel para anotar.
    .floor = *Para una clase,* organiza turnos en una fila e imprime otro registro por equipo.
    .no-log = *Para una clase,* imprime una copia por mesa (cinco para 30 jugadores). Añade papel para
        sus notas.

topic-space = Haz espacio
space-room = Deja unos 70 cm (28 pulg.) por lugar y, junto a la fila, un pasillo libre donde quepa
    una silla de ruedas. Nadie salta sobre nadie: cada salto es un rodeo.
space-fix = El papel suelto resbala. Pega con cinta los cuatro bordes de cada tapete y pide que se
    pongan detrás, no encima.

topic-open = Empieza
open-with-rules = Pon el inicio. Repasa la hoja de reglas y muestra un avance y un salto.
    .floor = Cuelga las hojas del cartel una junto a otra. Forma la fila de inicio, repasa el cartel
        y muestra un paso y un rodeo.
open-without-rules = Pon el inicio y di la meta: los grupos cambian de lado. La rana A solo va hacia
    números mayores; la B, hacia menores. Se avanza a la casilla vacía, o se salta a ella sobre una
    rana del otro grupo.
    .floor = Forma la fila de inicio y di la meta: los grupos cambian de lado. La rana A solo va
        hacia números mayores; la B, hacia menores. Al lugar vacío se llega con un paso o rodeando a
        una rana del otro grupo.
open-smallest = Empieza con { $size }, en { $cells } casillas.
    .floor = Empieza con { $size }, en { $cells } lugares.
open-easier = Los principiantes pueden probar antes 2+2, en cinco casillas dibujadas.
    .floor = Los principiantes pueden probar antes 2+2, en cinco lugares.
open-largest = Avanza hasta { $size } solo tras explicar que las reglas no cambian.
open-investigation = Da la investigación al equipo que resuelva un tamaño.

topic-roles = Rota las tareas
roles-four = Uno *dice* la jugada, otro la *revisa,* otro *mueve* y otro *anota.* Cambian tras cada
    intento.
    .floor = Cualquier rana *dice* una jugada. Alguien la *revisa* antes de que camine, y otra
        persona *anota.* Cambian tras cada intento.
roles-numbers = Si son de 1 a 3, se juntan tareas. Si son 5 o 6, uno relee la fila y otro busca más
    jugadas.
    .floor = Si falta gente, pon una letra en una silla.

topic-support = Apoya a un jugador
support-helper = Puede señalar o dictar mientras alguien mueve y anota.
    .floor = Puede señalar o dictar desde su asiento mientras alguien lleva su letra.
support-pieces = Con niños, usa fichas grandes de papel o letras escritas, no objetos pequeños. Ayuda
    a recortar.

topic-blocked = Si un equipo se bloquea
blocked-ways = Que revisen que ningún grupo puede moverse. Vuelven al inicio exacto para otro
    intento, o a una fila del registro para practicar. Nadie retrocede para salvar un intento.
    .floor = Que revisen que ningún grupo puede moverse. Forman el inicio exacto para otro intento,
        o una fila anterior para practicar. Nadie retrocede para salvar un intento.
    .no-log = Que revisen que ningún grupo puede moverse. Vuelven al inicio exacto para otro
        intento, o a una fila anterior para practicar. Nadie retrocede para salvar un intento.

topic-hints = Da pistas
hints-one = Solo si las piden, y de una en una. Busca su fila en esta guía. O busca una de las tres
    trampas y haz su pregunta.
hints-cards = Recorta las tarjetas de pistas y dalas de una en una.

topic-watchers = Tareas para quienes miran
watchers-jobs = Un *locutor* repite cada jugada, un *árbitro* revisa la rana del medio y
    un *secretario* anota. Los demás aconsejan cada uno a una rana, y serán las próximas ranas.

topic-debrief = Para conversar
debrief-stuck = ¿Cuándo notaste que no había salida? ¿Qué jugada te llevó ahí? ¿Qué cambiaste la vez
    siguiente?
debrief-team = ¿Quién veía toda la fila? ¿Cómo se acordaba cada jugada? ¿A quién no se escuchó al
    principio?

## Routes

routes-name = Rutas de { $size }
routes-rescue = *Ayuda rápida:* pon su registro junto a la ruta. Busca la última línea que coincida.
    Empiezan de nuevo o practican desde ahí. Si lo piden, di la jugada de esa línea.
    .no-log = *Ayuda rápida:* compara sus notas con la ruta. Busca la última línea que coincida.
        Empiezan de nuevo o practican desde ahí. Si lo piden, di la jugada de esa línea.
routes-verified = Ambas se comprobaron con las reglas antes de imprimir.
routes-line = Línea
routes-row = Su fila
routes-say = Di ahora

count-two = Hay dos rutas, de { $moves } jugadas cada una.
count-more = Hay { $routes } rutas, de { $moves } jugadas cada una, así que un equipo puede ir bien
    fuera de estas dos: su fila solo está perdida si tiene una de las tres trampas.
opening-heading = Si empieza { $side }

move-slide = { $side } avanza de { $from } a { $to }
    .floor = { $side } pasa de { $from } a { $to }
move-jump = { $side } salta de { $from } a { $to }
    .floor = { $side } rodea de { $from } a { $to }
move-short = { $side }: { $from } a { $to }

standing-solved = resuelta
standing-lost = perdida
standing-blocked = bloqueada

## Any row

any-row-name = Cualquier fila de { $size }
any-row-how = Busca la casilla vacía y luego la fila. El número es la línea del registro en la que
    debe estar.
    .no-log = Busca la casilla vacía y luego la fila. El número es su línea: las jugadas desde el
        inicio.
gap-heading = Casilla { $cell } vacía

case-move = *¿Hay una jugada?* Aún se puede llegar a la meta. Dila si la piden.
case-dead = *¿Perdida o bloqueada?* Ya no se llega a la meta, queden jugadas (perdida) o no
    (bloqueada). Vuelve en el registro a la última fila que tenga aquí una jugada.
    .no-log = *¿Perdida o bloqueada?* Ya no se llega a la meta, queden jugadas (perdida) o no
        (bloqueada). Vuelve en sus notas a la última fila que tenga aquí una jugada.
case-missing = *¿No aparece?* La fila está perdida o bloqueada, o se rompió una regla. Vuelve en el
    registro a la última fila que aparezca.
    .no-log = *¿No aparece?* La fila está perdida o bloqueada, o se rompió una regla. Vuelve en sus
        notas a la última fila que aparezca.
case-broken-or-missing = *¿Está en otra línea o no aparece?* Se rompió una regla. Busca el error con
    ellos.
case-broken = *¿Está en otra línea?* Se rompió una regla. Busca el error con ellos.

## Traps

traps-name = Las tres trampas
traps-lead = En cualquier tamaño, una fila lograda con jugadas válidas está perdida o bloqueada si
    tiene una de estas trampas. Si no tiene ninguna, aún se puede llegar a la meta. Lee desde la
    casilla 1, con los números creciendo hacia la derecha.
traps-shape = Busca
traps-example = Por ejemplo
traps-any = Una casilla con … representa cualquier número de ranas, o ninguna.
traps-then = Si piden más ayuda, vuelve a la última fila sin trampa y deja que busquen otra jugada.

trap-right-heading = AAB a la derecha de la casilla vacía
trap-right-why = Puede estar lejos de la casilla vacía. Esa B nunca podrá pasar a las dos A.
trap-right-ask = *Pregunta:* «¿Cómo va a pasar esta B a esas dos?»
trap-right-alt = La casilla vacía, luego cualquier número de ranas o ninguna, y luego AAB
trap-left-heading = ABB a la izquierda de la casilla vacía
trap-left-why = Puede estar lejos de la casilla vacía. Esa A nunca podrá pasar a las dos B.
trap-left-ask = *Pregunta:* «¿Cómo va a pasar esta A a esas dos?»
trap-left-alt = ABB, luego cualquier número de ranas o ninguna, y luego la casilla vacía
trap-around-heading = AB.AB en torno a la casilla vacía
trap-around-why = Parece inofensiva, pero ambos saltos crean una de las otras dos trampas.
trap-around-ask = *Pregunta:* «¿Qué jugadas hay? ¿Cómo queda la fila con cada una?»
trap-around-alt = AB.AB

## Hint cards

hint-cards-name = Tarjetas de pistas de { $size }
hint-cards-how = Recorta por las rayitas. Busca la tarjeta que muestra la fila del equipo y entrega
    solo esa. Si no hay ninguna, vuelve a su última fila que tenga tarjeta.
hint-label = { $size } · empieza { $side } · pista { $number }

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = no existe la opción «{ $value }»
problem-unknown-option-hint = las opciones son { $known }
problem-empty = --{ $option } no tiene valor
problem-empty-hint = dale un valor o quita la opción
problem-twice = --{ $option } aparece dos veces, con valores distintos
problem-twice-hint = deja solo uno
problem-unknown = «{ $value }» no es un valor conocido de --{ $option }
problem-unknown-hint = elige entre { $known }
problem-misspelled = «{ $value }» no es un valor conocido de --{ $option }
problem-misspelled-hint = quizá quisiste decir { $nearest }; elige entre { $known }
problem-size = «{ $value }» no es un tamaño
problem-size-hint = usa números enteros de 1 a { $most }, como 3, o 2+5 para grupos desiguales
problem-size-range = el tamaño «{ $value }» está fuera de los límites
problem-size-range-hint = cada grupo tiene de 1 a { $most } fichas
problem-size-spaces = el tamaño «{ $value }» es ambiguo: un espacio puede ser una coma o un signo más
problem-size-spaces-hint = escribe 2,3 para dos tamaños, o 2+3 para uno con grupos desiguales
problem-size-dash = el tamaño «{ $value }» es ambiguo: puede indicar varios tamaños o uno solo
problem-size-dash-hint = escribe { $list } para varios tamaños, o { $size } para uno solo con grupos desiguales
problem-one-size = «{ $value }» es más de un tamaño, y una ruta solo tiene uno
problem-one-size-hint = indica un solo tamaño, como 3 o 2+5
problem-many-sizes = { $count } tamaños son demasiados: un kit admite hasta { $most }
problem-many-sizes-hint = quita algunos o haz dos kits
problem-many-sheets = un archivo de este kit tendría { $count } hojas, y el límite es { $most }
problem-many-sheets-hint = elige menos tamaños o tamaños menores, o quita hint-cards
problem-nothing-for-players = --sheets no deja nada a los jugadores, porque las tarjetas de pistas
    van en la guía del monitor
problem-nothing-for-players-hint = añade rules, boards, log o investigation
problem-cell = «{ $value }» no es una medida para --cell
problem-cell-hint = indica una medida de { $least } a { $most } mm, como 40, 4cm o 1.5in
problem-cell-range = --cell «{ $value }» está fuera de los límites
problem-cell-range-hint = indica una medida de { $least } a { $most } mm, como 40, 4cm o 1.5in
problem-floor = { $choice } no sirve con --edition floor, cuyos tapetes y tarjetas son hojas enteras
problem-floor-hint = quita { $choice } o elige otra edición
problem-no-boards = { $choice } cambia los tableros y las fichas, que --sheets deja fuera
problem-no-boards-hint = quita { $choice } o añade boards a --sheets
problem-large-print-cell = el valor de --cell es muy pequeño para --edition large-print, cuyas
    casillas miden { $least } mm
problem-large-print-cell-hint = indica { $least } mm o más, o quita --cell
problem-large-print-size = --edition large-print admite hasta { $most } por grupo: una fila más larga
    no cabe en una línea a 18 pt
problem-large-print-size-hint = elige un --size menor, o la edición table con un --cell mayor
problem-title-long = --title tiene más de { $most } caracteres
problem-title-long-hint = acórtalo
problem-title-control = --title contiene el carácter de control { $character }
problem-title-control-hint = escríbelo de nuevo en una línea, sin tabulaciones ni marcas invisibles
problem-title-glyph = --title contiene { $character }, que no está en ninguna fuente incluida
problem-title-glyph-hint = quítalo; las letras latinas, griegas y cirílicas sí se imprimen
problem-title-accents = --title tiene un acento sin letra, o más de { $most } en una
problem-title-accents-hint = quita esos acentos
problem-title-room = --title tiene letras demasiado anchas o altas para su lugar en las reglas
problem-title-room-hint = acórtalo
problem-title-encoding = --title contiene una letra que se perdió por el camino y aparece como U+FFFD
problem-title-encoding-hint = escríbelo de nuevo y envíalo en UTF-8

## The kit maker's page. Stars do nothing here.

language-name = Español
language-in-english = Spanish

page-title = Creador de kits
page-lead = Dos grupos de ranas deben cambiar de lado, y nadie retrocede. Un juego de ingenio en
    papel para un equipo de 1 a 6 jugadores.
page-starts = Punto de partida
page-options = Más opciones
page-update = Mostrar estas hojas
page-print = Imprimir las hojas de juego
page-print-advice = Se abre un PDF. Imprímelo a una cara, al 100% («tamaño real»), sin encabezados ni
    pies de página del navegador.
page-print-key = Imprimir la guía del monitor
page-key-advice = La guía revela la solución, así que queda oculta hasta que la pidas.
page-show-key = Mostrar la guía
page-hide-key = Ocultar la guía
page-players = Para los jugadores
page-host = Solo para el monitor
page-count =
    { $count ->
        [one] { $count } hoja
       *[other] { $count } hojas
    }
page-sheet = Vista previa de la hoja { $number } de { $count }: { $name }. Su texto está en el PDF.
page-fix = No hay nada que imprimir hasta que se corrija esto:
page-not-for-print = Esta página es solo una vista previa y no saldría al tamaño correcto. Vuelve a
    ella y elige «Imprimir las hojas de juego».
page-no-answer = El creador de kits no respondió, así que la vista previa no está al día. Comprueba
    que sigue en marcha y prueba de nuevo.
page-plus-hint = en un enlace, el signo más llega como un espacio: escríbelo como %2B

start-usual = El kit habitual
start-usual-about = Tres tamaños, de fácil a difícil
start-first = Primera vez
start-first-about = Los dos tamaños más fáciles
start-class = Una clase
start-class-about = Con investigación matemática y tarjetas de pistas
start-large-print = Letra grande
start-large-print-about = Letra grande y fichas fáciles de sujetar
start-floor = Juego de suelo
start-floor-about = Las personas son las ranas

option-size = Ranas en cada grupo
option-size-about = De 1 a 12. Escribe 2,3 para dos tamaños, o 2+5 para grupos desiguales.
option-paper = Papel
option-sheets = Hojas
option-sheets-about = Las tarjetas de pistas van en la guía del monitor.
option-edition = Edición
option-counters = Fichas
option-cell = Medida de la casilla
option-cell-about = Para tus propios juguetes o bloques: de 25 a 90 mm, como 40, 4cm o 1.5in.
option-ink = Tinta
option-title = Tu propio título
option-title-about = Encabeza la hoja de reglas. Hasta 80 caracteres.
option-lang = Idioma

choice-paper-a4 = A4
choice-paper-letter = Carta
choice-sheets-rules = Reglas
choice-sheets-boards = Tableros y fichas
choice-sheets-log = Registro
choice-sheets-investigation = Investigación
choice-sheets-hint-cards = Tarjetas de pistas
choice-edition-table = Mesa
choice-edition-large-print = Letra grande
choice-edition-floor = Juego de suelo
choice-counters-flat = Planas
choice-counters-standing = De pie
choice-ink-full = Completa
choice-ink-low = Solo contornos

## What the kit maker answers when it has no page or file to give.

problem-busy = el creador de kits está ocupado
problem-busy-hint = prueba de nuevo en un momento
problem-long-address = la dirección tiene más de { $most } bytes
problem-long-address-hint = acórtala o empieza de nuevo desde la página principal
problem-no-route = no hay nada en esta dirección
problem-no-route-hint = empieza de nuevo desde la página principal
problem-failed = no se pudieron crear las hojas: { $cause }
problem-failed-hint = prueba con un título más corto u otras opciones, e informa de este error
