### Every word of the kit, in Spanish. Model-translated from en.ftl, whose header explains the marks.

activity = Intercambio de ranas
file-players = { $title }: hojas de los jugadores ({ $kit })
    .text = { $title }: texto para los jugadores ({ $kit })
file-host = { $title }: guía del monitor ({ $kit })
    .text = { $title }: guía del monitor en texto ({ $kit })
file-projector = { $title }: proyector ({ $kit })
footer-host = Solo para el monitor
footer-sheet = Hoja { $number } de { $count }
footer-page = { $number } de { $count }
footer-one-sided = Imprime a una cara
host-badge = Guía
continued = { $name } (continuación)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } rana por grupo
       *[other] { $count } ranas por grupo
    }
size-unequal =
    { $a ->
        [one] { $a } rana A y { $b } B
       *[other] { $a } ranas A y { $b } B
    }

# Read aloud for the dot of a row, as in "A, A, empty, B, B". That list is the variable $row.
spoken-empty = vacío

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] hoja { $list }
       *[other] hojas { $list }
    }
    .text = { $count ->
        [one] parte { $list }
       *[other] partes { $list }
    }
list-range = { $first } a { $last }
list-more = { $most }, { $next }
list-and = { $most } y { $last }

## Rules. Each caption stands under a picture.

rules-name = Reglas
rules-players = 1 a 6 jugadores, un equipo
    .floor = Un equipo, con { $people } personas como ranas
rules-bring = Necesitas { $cells } casillas, { $count } ranas y un lápiz
    .text = Necesitas { $cells } casillas y { $count } ranas
    .floor_no-boards = Necesitas marcas, letras y un lápiz
    .floor = Necesitas tapetes, tarjetas y un lápiz
rules-start = Inicio
rules-goal = Meta
rules-way-a = *A* solo va hacia números mayores.
    .floor = *A* solo camina hacia números mayores.
rules-way-b = *B* solo va hacia números menores.
    .floor = *B* solo camina hacia números menores.
rules-moves = Mueve una sola rana a la casilla vacía
    .floor = Las ranas van al lugar vacío de una en una
rules-slide = *Avanza* una casilla.
    .floor = *Da un paso* al lugar siguiente.
rules-jump = *Salta* por encima de una rana de la otra letra.
    .floor = *Pasa por detrás* de una rana de la otra letra.
rules-fair = No hace falta alternar A y B, y los dos grupos son de todos. No se captura ninguna rana. Las
    de la misma letra son iguales. No le des la vuelta a la fila.
    .floor = No hace falta alternar A y B. Nadie salta y nadie queda eliminado. Las ranas de la misma
        letra son iguales. Lee siempre la fila de frente.
rules-routine = Antes de tocar una rana, hay que ponerse de acuerdo
    .text = Antes de mover una rana, hay que ponerse de acuerdo
    .floor = Antes de caminar, hay que ponerse de acuerdo
rules-say = *Di* de dónde sale la rana y adónde va.
rules-check = Un amigo *mira* qué rana se salta. ¿Estás solo? Míralo tú.
    .text = Un amigo comprueba con el tacto qué rana se salta. ¿Estás solo? Compruébalo tú.
    .floor = Alguien del público *revisa* la rana del medio.
rules-move = *Mueve.* O pide con voz o gestos que muevan por ti.
    .text = Mueve. O pide que muevan por ti.
    .floor = *Camina.* O pide con voz o gestos que lleven tu letra.
rules-write = *Escribe* toda la fila. Pon un punto en la casilla vacía.
    .text_no-log = Anota la jugada como se te ocurra.
    .text = Dicta o escribe toda la fila.
    .floor_no-log = *Anota* la jugada a tu manera.
    .floor = *Escribe* toda la fila. Pon un punto en el lugar vacío.
    .no-log = *Anota* la jugada como se te ocurra.
rules-blocked = ¿La fila está bloqueada? Nunca retrocedas
    .floor = ¿La fila está bloqueada? Nunca des un paso atrás
rules-stuck = *Ninguna rana puede moverse* y no has llegado a la meta.
rules-again = *Empieza de nuevo* desde el inicio.
rules-practice = O *practica* desde una fila anterior de tu registro.
    .no-log = O *practica* desde una fila anterior de tus notas.
rules-compare = *Con el mismo inicio,* los intentos resueltos empatan. Entre los demás, llega más lejos el de
    más jugadas válidas. La práctica y la rapidez no cuentan.

aim-one-size = Pasa cada grupo de ranas al otro lado
    .floor = Eres una rana. ¡Los grupos cambian de lado!
aim-smallest-first = Pasa cada grupo al otro lado. Empieza con { $frogs }.
    .floor = ¡A cambiar de lado! Empieza con { $frogs }.
time-usual = 10 a 20 minutos
time-longer = Más de 20 minutos

never-backwards = *Nunca* hacia atrás
never-same = *Nunca* por encima de la misma letra
    .floor = *Nunca* rodees a una rana de tu letra
never-two = *Nunca* por encima de dos ranas
    .floor = *Nunca* rodees a dos ranas
never-off = *Nunca* fuera de la fila

alt-slide = { $row }. Una flecha recta lleva la rana { $side } a la casilla vacía.
    .floor = { $row }. Una flecha recta lleva la rana { $side } al lugar vacío.
alt-jump = { $row }. Una flecha lleva la rana { $side } más allá de la otra letra, hasta la casilla vacía.
    .floor = { $row }. Una flecha lleva la rana { $side } más allá de la otra letra, hasta el lugar vacío.
alt-forbidden = { $row }. La flecha que sale de la rana { $side } está tachada.
alt-say = { $row }. Un jugador dice que la rana A pasa al otro lado de la B.
alt-check = { $row }. Otro jugador mira la rana B del medio.
alt-move = { $row }. La rana A se ha movido y la B sigue ahí.
alt-write = Un lápiz escribe: { $row }.
alt-stuck = { $row }. La flecha de cada rana choca con una barra, porque ninguna puede moverse.
alt-again = Una flecha da la vuelta hasta el inicio: { $row }.
alt-practice = Una flecha vuelve de la última línea escrita a una anterior.

## Boards and counters

boards-name = Tableros y fichas
    .text = Un tablero para tocar
boards-name-one = Tablero y fichas
boards-name-boards = Tableros
boards-name-board = Tablero
boards-name-counters = Fichas
boards-start = Inicio
boards-goal = Meta
boards-set-up = Pon así las ranas en los nenúfares, cada una mirando hacia donde va.
boards-fold-alt = Una ficha plana se dobla en forma de tejado, con sus dos solapas por debajo.
boards-fold-line = dobla
boards-cut-line = corta

note-cut = Pide ayuda y *recorta* las ranas. ¿No tienes tijeras? Escribe A y B en papelitos.
    .tents = Pide ayuda y *recorta* las ranas. *Dobla* hacia atrás por las líneas continuas y pon una solapa
        sobre la otra como base. ¿No tienes tijeras? Escribe A y B en papelitos.
note-more = *Recorta* también estas ranas, para la fila más larga.
note-small = Estas fichas son pequeñas. Con niños, usa fichas grandes de papel o letras escritas.

pond-only = { $frogs }
pond-first = Empieza aquí: { $frogs }
pond-next = Después: { $frogs }
strip-part = parte { $part } de { $parts }
strip-tab = Pega bajo la casilla { $before }
alt-pads = Nenúfares vacíos, uno por cada casilla de la { $first } a la { $last }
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
plan-alt = Del frente al fondo de la sala: el público, una fila de tapetes numerados desde la izquierda
    del público, una rana detrás de cada tapete menos uno, y un pasillo libre.
plan-mats = *Pon los tapetes* en fila, uno cada 70 cm (28 pulg.), de modo que el público vea el 1 a su
    izquierda. La fila más larga ocupa { $length } m ({ $feet } pies) de suelo.
plan-tape = *Pega* al suelo los cuatro bordes de cada tapete, porque el papel suelto resbala. Necesitas
    { $count } m ({ $yards } yardas) de cinta de pintor.
plan-stand = *Ponte* detrás de tu tapete, no encima. Mira al público y muéstrale tu tarjeta. Así, la
    flecha señala hacia dónde vas.
plan-walk = *Rodea* por el pasillo que hay detrás de las ranas. Debe quedar libre y tener ancho suficiente
    para una silla de ruedas.
plan-two-rows = *¿Hay mucha gente?* Imprime dos veces los tapetes y las tarjetas. Pon la segunda fila más
    allá, junto a la misma pared, numerada en el mismo sentido y con su propio público.

mat-name = Tapete { $number }
mats-stand = Ponte detrás de este borde del tapete, mirando al público.
mats-alt = Un nenúfar vacío
card-name = Tarjeta de la rana { $side }
cards-hold = Ponte detrás de tu tapete y muestra esta cara al público. Así, la flecha señala hacia dónde vas.

cell-starts = { $side } empieza aquí
cell-starts-empty = empieza vacío
cell-ends = { $side } termina aquí
cell-ends-empty = termina vacío

## Log

log-name = Registro: { $frogs }
log-team = Equipo
log-attempt = Intento
log-how = *Escribe toda la fila* tras cada jugada.
    .text = Tras cada jugada, dicta a alguien la línea siguiente: su número y toda la fila. Con una
        máquina braille, escribe un signo por casilla: a, b o un guion para la casilla vacía.
log-copy = *¿No quedan líneas* o quieres *practicar?* Copia tu fila en otro intento, en la línea del
    mismo número.
    .text = Numera cada intento. Al final, pon «resuelto», «bloqueado» o «práctica», y su número de
        jugadas válidas. Para practicar, copia una fila en otro intento, en la línea del mismo número.
log-solved = resuelto
log-blocked = bloqueado
log-practice = práctica
log-moves = Jugadas válidas
log-alt = Líneas numeradas de cuadros vacíos para escribir las filas. La línea 0 tiene el inicio: { $row }.
    .text = La línea 0 es el inicio: { $row }.
alt-written = Las ranas { $row } se escriben así: A, punto, B.

## Investigation

investigation-name = ¿Cuántas jugadas?
investigation-team = Equipo
investigation-play = Juega y cuenta
investigation-play-how = Adivina cuántas jugadas harán falta. Luego resuelve el juego y haz una marca por
    jugada. 2+2 significa dos ranas A y dos ranas B. ¿No tienes tablero? Dibuja las casillas.
    .text = Adivina cuántas jugadas harán falta. Luego resuelve el juego y cuenta los avances, los
        saltos y el total de jugadas. 2+2 significa dos ranas A y dos ranas B, con una casilla vacía en
        medio.
    .floor = Adivina cuántas jugadas harán falta. Luego resuelve el juego y haz una marca por jugada.
        2+2 significa dos ranas A y dos ranas B.
investigation-predict = Haz una predicción
investigation-predict-how = Mira cada columna. ¿Qué números saldrán con estos tamaños?
    .text = Compara tus resultados de un tamaño a otro. ¿Qué números saldrán con estos tamaños?
investigation-unequal = Prueba con grupos desiguales
investigation-unequal-how = 1+2 significa una rana A y dos ranas B. Primero adivina y luego juega. Elige tú
    el último tamaño. ¿Se sigue cumpliendo tu patrón?
    .text = 1+2 significa una rana A y dos ranas B. Primero adivina y luego juega. Elige tú un tamaño
        más. ¿Se sigue cumpliendo tu patrón?
investigation-explain = Explica por qué
investigation-rule = Escribe una regla que dé el número de jugadas para dos grupos cualesquiera.
investigation-why = ¿Por qué tiene que ser así? Sigue a una rana: ¿con quién se cruza y qué distancia
    recorre?
investigation-alt = Cuadros vacíos para avances, saltos y jugadas, con estos tamaños:
    .floor = Cuadros vacíos para pasos, rodeos y jugadas, con estos tamaños:
investigation-played-alt = Cuadros vacíos para lo que adivines, las marcas de cada tipo de jugada y el
    total de jugadas, con estos tamaños:

tally-size = Tamaño
tally-slides = Avances
    .floor = Pasos
tally-jumps = Saltos
    .floor = Rodeos
tally-moves = Jugadas
tally-guess = Adivina

answers-name = Investigación: respuestas
answers-lead = Si los grupos tienen a y b ranas, toda ruta tiene *a × b saltos* y *a + b avances,*
    es decir, *ab + a + b jugadas.*
    .floor = Si los grupos tienen a y b ranas, toda ruta tiene *a × b rodeos* y *a + b pasos,*
        es decir, *ab + a + b jugadas.*
answers-why = Por qué es así
answers-why-jumps = *Saltos.* Cada A debe cruzarse con cada B, y eso solo se logra con un salto. Así que
    hay exactamente un salto por pareja. En { $size } son { $each } × { $each } = { $jumps } saltos.
    .floor = *Rodeos.* Cada A debe cruzarse con cada B, y eso solo se logra con un rodeo. Así que hay
        exactamente un rodeo por pareja. En { $size } son { $each } × { $each } = { $jumps } rodeos.
answers-why-travel = *Distancia.* Las ranas de la misma letra no cambian de orden, así que cada una
    recorre tantas casillas como ranas tiene el otro grupo, más una. En { $size } cada una recorre
    { $trip } casillas: { $travel } en total.
    .floor = *Distancia.* Las ranas de la misma letra no cambian de orden, así que cada una recorre
        tantos lugares como ranas tiene el otro grupo, más uno. En { $size } cada una recorre { $trip }
        lugares: { $travel } en total.
answers-why-slides = *Avances.* Un salto cubre dos casillas, así que los saltos cubren { $jumped } de las
    { $travel }. Las otras { $slides } son avances: tantos como ranas. { $jumps } + { $slides } =
    { $moves } jugadas.
    .floor = *Pasos.* Un rodeo cubre dos lugares, así que los rodeos cubren { $jumped } de los
        { $travel }. Los otros { $slides } son pasos: tantos como ranas. { $jumps } + { $slides } =
        { $moves } jugadas.
answers-why-any = *Dos grupos cualesquiera.* Hay a ranas A, y cada una recorre b + 1 casillas; hay b ranas
    B, y cada una recorre a + 1. Son 2ab + a + b casillas. Los ab saltos cubren 2ab, y quedan a + b
    avances.
    .floor = *Dos grupos cualesquiera.* Hay a ranas A, y cada una recorre b + 1 lugares; hay b ranas B,
        y cada una recorre a + 1. Son 2ab + a + b lugares. Los ab rodeos cubren 2ab, y quedan a + b
        pasos.
answers-pairs = Cada punto es una pareja
answers-pairs-alt = Una cuadrícula con una línea por cada A y una columna por cada B. Tiene { $jumps } puntos.
answers-wrong = Errores frecuentes
answers-wrong-double = *Duplicar.* El doble de las jugadas de { $half } es { $doubled }, y no basta para
    { $whole }. Pregunta qué columna se duplica y cuál crece más rápido.
    .text = Duplicar. El doble de las jugadas de { $half } es { $doubled }, y no basta para { $whole }.
        Pregunta qué cantidad se duplica y cuál crece más rápido.
answers-wrong-count = *Una jugada de más.* El inicio es una fila, pero no una jugada. Cuenta desde la
    línea 0.
answers-wrong-blocked = *Contar un intento bloqueado* o una jugada hacia atrás. Solo un intento válido y
    resuelto da los números correctos.
answers-wrong-equal = *Una regla solo para grupos iguales,* como n × (n + 2). En ese caso es correcta.
    Pregunta qué resultado da para 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Retos
challenges-team = Equipo
challenges-stuck = *¿Por qué se atascan las filas?* Copia algunas que se hayan atascado. ¿Qué tienen en
    común? ¿Puedes darte cuenta antes, cuando aún quedan jugadas?
challenges-method = *Escribe un método* que un amigo pueda seguir sin atascarse nunca. Pídele que lo pruebe
    con una fila más larga.
challenges-routes = *¿Cuántas rutas hay?* Una ruta es una lista de jugadas desde el inicio hasta la meta.
    Cuenta las rutas con 2 ranas por grupo, y con 3. ¿Por qué no hay más?
challenges-pattern = *¿Quién se mueve?* Resuelve el juego con grupos iguales y escribe la letra de cada
    rana que se mueve. ¿Qué patrón encuentras? ¿Por qué se lee igual al revés?
challenges-lone = *Una rana frente a muchas.* 1+3 significa una rana A y tres ranas B. Cuenta las rutas y
    predice el último número. ¿Por qué funciona tu regla?
challenges-size = Tamaño
challenges-count = Rutas
challenges-alt = Cuadros vacíos para el número de rutas, con estos tamaños:

challenge-answers-name = Retos: respuestas
challenge-answers-stuck = Por qué se atascan las filas
challenge-answers-stuck-why = «Hay dos A juntas, con una B justo a su derecha y la casilla vacía en
    cualquier parte a su izquierda. La B no puede saltar por encima de dos ranas, y las A no tienen
    sitio para separarse. Las tres ya no se mueven más». En espejo pasa lo mismo, y las dos jugadas de
    la tercera trampa llevan a uno de estos casos.
    .floor = «Hay dos A juntas, con una B justo a su derecha y el lugar vacío en cualquier parte a su
        izquierda. La B no puede rodear a dos ranas, y las A no tienen sitio para separarse. Las tres ya
        no se mueven más». En espejo pasa lo mismo, y las dos jugadas de la tercera trampa llevan a uno
        de estos casos.
challenge-answers-stuck-early = Para saberlo antes, busca las tres trampas de la primera hoja. De las
    { $rows } filas posibles en { $size }, { $blocked } están bloqueadas y { $lost } perdidas, aunque
    queden jugadas. Una fila puede estar perdida tras { $earliest } jugadas.
    .text = Para saberlo antes, busca las tres trampas de la parte 1. De las { $rows } filas posibles en
        { $size }, { $blocked } están bloqueadas y { $lost } perdidas, aunque queden jugadas. Una fila
        puede estar perdida tras { $earliest } jugadas.
challenge-answers-method = Un método
challenge-answers-method-why = «Así las letras quedan alternadas donde se juntan los grupos, y las ranas se
    cruzan de una en una». Acepta cualquier redacción que un amigo pueda seguir.
challenge-answers-pattern = Quién se mueve
challenge-answers-pattern-what = Los grupos se mueven en rachas que crecen de uno en uno, se mantienen y
    decrecen.
challenge-answers-pattern-why = «Graba una ruta y reprodúcela hacia atrás y en espejo. Sale también una
    ruta, con las letras en orden inverso. Con grupos iguales, nuestra lista empieza y acaba con A, y
    solo una ruta empieza con A. Así que sale la misma». En { $unequal } sale la otra.
challenge-answers-runs = Jugadas seguidas, si empieza A
challenge-answers-routes = Cuántas rutas hay
challenge-answers-routes-why = Hay dos rutas si cada grupo tiene dos ranas o más. «Puede empezar cualquier
    grupo. Después probamos todas las opciones, y la equivocada acaba dejando dos ranas de la misma letra
    frente al otro grupo. Así que cada comienzo tiene una sola ruta».
challenge-answers-lone = Una rana frente a muchas
challenge-answers-lone-why = Son los números de Fibonacci: cada uno es la suma de los dos anteriores. «Si
    empieza A, una B llega a su sitio y queda el inicio con una B menos. Si empieza B, llegan dos y
    queda el inicio con dos menos. Así que se suman las rutas de ambos casos».
challenge-answers-size = Tamaño
challenge-answers-count = Rutas
lone-smaller = Si empieza { $side }, { $size } tras la jugada { $moves } es como { $smaller }:
    { $routes } rutas.

## The lesson plan, which should stay one sheet. Messages that are not named after it are joined into
## its paragraphs.

lesson-name = Plan de clase
lesson-practice = *Los alumnos aprenden* a seguir reglas, anticipar, aprovechar sus errores y explicar una
    idea.
lesson-prepare = Preparación
lesson-minutes = Minutos
lesson-what = Qué se hace
lesson-pages = Proyector
lesson-shorter = *En 20 minutos:* representar (5), jugar a { $size } sin escribir (11) y conversar (4).
lesson-act = Di esto ante la clase
lesson-act-goal = «Los dos grupos quieren cambiar de lado. Nadie retrocede nunca».
lesson-act-slide = A la A que está junto al hueco: «Ve a la silla vacía. Eso es un *avance*».
    .floor = A la A que está junto al hueco: «Ve al lugar vacío. Eso es un *paso*».
lesson-act-jump = A la B que está junto a esa A: «Rodea a la A y ve a la silla vacía. Eso es un *salto*».
    .floor = A la B que está junto a esa A: «*Rodea* a la A y ve al lugar vacío».
lesson-act-never = «Solo puedes cruzarte con una rana a la vez, y debe ser de la otra letra».
lesson-act-team = «No hace falta alternar A y B. Si nadie puede moverse, se empieza de nuevo».
lesson-help = Ayuda sin dar la solución
lesson-help-ask = «¿Qué jugadas hay ahora?» «¿Qué pasaría tras cada una?» «¿Dónde pudiste elegir por
    última vez?»
lesson-help-stuck = *¿Se atascan?* Es normal. Que cambien su última elección, o la anterior. Si piden más
    ayuda, usa la primera hoja de esta guía.
    .text = ¿Se atascan? Es normal. Que cambien su última elección, o la anterior. Si piden más ayuda,
        usa la parte 1 de esta guía.
lesson-closing = Conversación final
lesson-closing-ask = Haz las preguntas del proyector, y que un equipo muestre su ruta. Espera ideas como
    «Estorbaban dos ranas de la misma letra» y «Pensamos en la jugada siguiente».
    .text = Pregunta: «¿Cuándo notaste que no había salida? ¿Qué cambiaste la vez siguiente? ¿Qué le
        dirías a un equipo nuevo?». Espera ideas como «Estorbaban dos ranas de la misma letra» y
        «Pensamos en la jugada siguiente».

ages-play = *Edad:* desde los 6 años.
ages-investigation = La investigación, desde los 9.
ages-challenges = Los retos, desde los 11.
prepare-lesson = *Imprime* el archivo de los jugadores ({ $sheets }) para cada mesa de 4 a 6, y añade
    lápices.
    .text = Da a cada mesa el texto para los jugadores, en un dispositivo o en braille.
    .floor = *Imprime* el archivo de los jugadores ({ $sheets }) para cada fila de tapetes, y añade
        lápices.
prepare-hold-back = Reserva las preguntas ({ $sheets }).
prepare-front = *Ante la clase,* pon cinco sillas en fila, escribe A, A, B, B en cuatro papeles y abre el
    archivo del proyector.
    .text = Ante la clase, pon cinco sillas en fila. Los niños que actúen dicen su letra y adónde van.
    .floor = *Ante la clase,* marca cinco lugares en fila, escribe A, A, B, B en cuatro papeles y abre
        el archivo del proyector.
part-act = *Representar.* Cuatro niños llevan las letras: las A a la izquierda de la clase, las B a su
    derecha y un hueco en medio. Di solo las cinco frases de abajo.
part-show = *Mostrar las reglas.* En «¿Se puede?», votan con el pulgar.
    .text = Lee las reglas en voz alta, mientras cada equipo hace todos los ejemplos en su tablero.
part-play = *Jugar a { $size }.* Reparte las tareas: decir, revisar, mover y escribir. Los menores de 8 años
    solo juegan, y registran un intento posterior.
    .no-log = *Jugar a { $size }.* Reparte las tareas: decir, revisar, mover y anotar. Los menores de 8
        años solo juegan, y anotan un intento posterior.
part-long = Este tamaño lleva más tiempo: basta con empezar bien.
part-next = *Pasar a { $size }* cuando cada equipo esté listo.
part-again = *Jugar otra vez* cambiando las tareas, hasta que todos sepan dirigir.
part-investigation = Desde los 9 años, entrega antes la investigación, para adivinar y contar en el
    ejercicio 1.
part-talk = *Conversar.*
part-results = Anota los resultados en la pizarra y pide que predigan los que faltan.
    .text = Recoge los resultados de los equipos y pide que predigan los que faltan.
longer-play = *En 90,* juegan 15 minutos más.
longer-questions = Antes de conversar, dedica 30 a las preguntas que reservaste.
longer-teach = Antes de conversar, dedica 30 a que cada equipo escriba su método y pruebe el de otro.
early-again = *¿Terminan pronto?* «¿Puedes repetirlo sin fallos? ¿Puede empezar el otro grupo?»
early-larger = Luego dales una fila más larga.
early-challenges = Los mayores hacen los retos.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Proyector
projector-aim = Inicio y meta
projector-slide = El avance
    .floor = El paso
projector-jump = El salto
    .floor = El rodeo
projector-way-a = *A* solo va a la derecha.
projector-way-b = *B* solo va a la izquierda.
projector-before = Antes
projector-after = Después
projector-question = ¿Se puede?
projector-question-name = Tres jugadas
projector-answer = Las respuestas
projector-unknown = ¿?
projector-yes = Sí
projector-no = No
projector-routine = Jugar en equipo
projector-writing = Escribir una fila
    .no-log = Anotar
projector-blocked = Fila bloqueada
projector-onward = Dos formas de seguir
projector-begin = ¡A jugar!
projector-closing = Conversemos
projector-closing-name = Preguntas
projector-closing-stuck = ¿Cuándo notaste que no había salida?
projector-closing-again = ¿Qué cambiaste la vez siguiente?
projector-closing-tip = ¿Qué le dirías a un equipo nuevo?
projector-results = ¿Cuántas jugadas contaste?
projector-results-name = Nuestros resultados
projector-results-alt = Cuadros vacíos para los resultados de la clase, con estos tamaños:
alt-asked = { $row }. Una flecha va desde la rana { $side } de la izquierda hasta la casilla vacía.
    .floor = { $row }. Una flecha va desde la rana { $side } de la izquierda hasta el lugar vacío.
answer-allowed = Por encima de *una* rana de la otra letra
    .floor = Por detrás de *una* rana de la otra letra

## The first sheet of the key

help-name = Si un equipo se atasca
help-lead = Lleva esta hoja contigo, sin que la vean los jugadores. Ayuda solo si lo piden, jugada a
    jugada. Lee su fila con la casilla 1 a tu izquierda.
    .text = Ten esta parte a mano, lejos de los jugadores. Ayuda solo si lo piden, jugada a jugada. Lee
        su fila desde la casilla 1, que está a la izquierda.
    .floor = Lleva esta hoja contigo, sin que la vean los jugadores. Ayuda solo si lo piden, jugada a
        jugada. Lee su fila de frente, con el lugar 1 a tu izquierda.
help-fair = ¿Se respetaron las reglas?
help-check = Toma su registro. De una línea a otra, una letra se intercambia con el punto: A hacia la
    derecha, B hacia la izquierda. Solo puede cruzarse con una rana de la otra letra. ¿No hay registro?
    Pregunta por su última jugada.
    .text_no-log = { help-check.no-log }
    .text = Repasa su registro. De una línea a otra, una letra se intercambia con la casilla vacía: A
        hacia la derecha, B hacia la izquierda. Solo puede cruzarse con una rana de la otra letra. ¿No
        hay registro? Pregunta por su última jugada.
    .no-log = Toma sus notas. En cada jugada, una rana va hacia delante: A hacia la derecha, B hacia la
        izquierda. Solo puede cruzarse con una rana de la otra letra. ¿No hay notas? Pregunta por su
        última jugada.
help-fouls = *Las faltas habituales* son retroceder y saltar por encima de la misma letra. Pregunta:
    «¿Hacia dónde va esta rana? ¿Con quién puede cruzarse?». Luego ve al 4.
    .floor = *Las faltas habituales* son dar un paso atrás y rodear a una rana de la misma letra.
        Pregunta: «¿Hacia dónde va esta rana? ¿Con quién puede cruzarse?». Luego ve al 4.
help-slips = *Un error al copiar* no es una falta: olvidar el punto o una línea, cambiar o añadir una
    letra. Guíate por las ranas, pide que corrijan lo escrito y ve al 2.
    .text = Un error al copiar no es una falta: olvidar la casilla vacía o una línea, cambiar o añadir
        una letra. Guíate por las ranas, pide que corrijan su línea y ve al 2.
help-traps = ¿Su fila ha caído en una trampa?
help-traps-how = Si es así, ya no se llega a la meta, aunque queden jugadas. Haz la pregunta de esa trampa
    y ve al 4.
help-method = ¿No hay ninguna trampa? Di la jugada siguiente
help-jump = *Salta si se puede.*
    .floor = *Rodea si se puede.*
help-slide = *Si no, avanza.* Si pueden los dos grupos, avanza *el último que se movió.* Al inicio, vale
    cualquiera.
    .floor = *Si no, da un paso.* Si pueden los dos grupos, lo da *el último que se movió.* Al inicio,
        vale cualquiera.
help-unknown = *¿Nadie sabe cuál fue el último?* Elige el avance que no lleve a una trampa.
    .floor = *¿Nadie sabe cuál fue el último?* Elige el paso que no lleve a una trampa.
help-sure = Este método siempre llega a la meta. Si acaban en una trampa, es que antes hubo una falta.
help-back = Tras una trampa o una falta, vuelve a una fila anterior
help-with-log = *Con registro,* busca la última línea antes de la primera trampa o falta. Forman esa
    fila, la copian en la misma línea de un intento nuevo y practican desde ahí. Si piden más ayuda, ve
    al 3.
    .no-log = *Con notas,* busca la última fila antes de la primera trampa o falta. Forman esa fila y
        practican desde ahí. Si piden más ayuda, ve al 3.
help-without-log = *Sin registro,* empiezan de nuevo. Nadie retrocede para salvar un intento.
    .floor_no-log = *Sin notas,* empiezan de nuevo. Nadie da un paso atrás para salvar un intento.
    .floor = *Sin registro,* empiezan de nuevo. Nadie da un paso atrás para salvar un intento.
    .no-log = *Sin notas,* empiezan de nuevo. Nadie retrocede para salvar un intento.
help-size = Ranas, A+B
help-moves = Jugadas del inicio a la meta
help-sheet = hoja { $number }

index-routes = Rutas, línea por línea
index-any-row = Todas las filas
index-hint-cards = Tarjetas de pistas

trap-right-heading = Dos A y luego una B, en cualquier parte a la derecha de la casilla vacía
    .floor = Dos A y luego una B, en cualquier parte a la derecha del lugar vacío
trap-right-ask = «¿Cómo va a cruzarse esta B con esas dos?»
trap-left-heading = Una A y luego dos B, en cualquier parte a la izquierda de la casilla vacía
    .floor = Una A y luego dos B, en cualquier parte a la izquierda del lugar vacío
trap-left-ask = «¿Cómo va a cruzarse esta A con esas dos?»
trap-around-heading = A, B, la casilla vacía, A, B, todo seguido
    .floor = A, B, el lugar vacío, A, B, todo seguido
trap-around-ask = «¿Qué jugadas hay? ¿Qué pasa después de cada una?»
alt-trap = Por ejemplo: { $row }.

## Running the activity

running-name = Cómo dirigir la actividad
running-lead = Todo se hace a mano: los jugadores hacen cada jugada y revisan las de los demás. No
    muestres esta guía, porque revela la solución.
running-compare = Compara intentos con el mismo inicio
running-compare-how = Los intentos resueltos empatan. Entre los demás, llega más lejos el de más jugadas
    válidas. La práctica y la rapidez no cuentan.
running-team = Equipo
running-outcome = Resuelto o bloqueado
running-moves = Jugadas válidas
running-last-line = Última línea en la ruta
running-alt = Tabla vacía para ocho equipos: resuelto o bloqueado, jugadas válidas y última línea en
    la ruta

topic-prepare = Prepara el archivo de los jugadores
prepare-table = *Para una mesa,* imprímelo una vez, a una cara y al 100% ({ $sheets }). Añade un lápiz.
    .text = Para una mesa, entrega el texto para los jugadores, en un dispositivo o en braille.
    .floor = *Para un equipo,* imprímelo una vez, a una cara ({ $sheets }). Añade un lápiz.
prepare-first = Para la primera partida basta con el principio ({ $sheets }).
prepare-cut = *Recorta* solo por las líneas discontinuas ({ $sheets }).
    .tents = *Recorta* solo por las líneas discontinuas ({ $sheets }) y dobla las fichas.
prepare-tape = Pega por las pestañas las tiras de los tableros largos.
prepare-floor = No hay nada que recortar. Sigue el plano de la sala ({ $sheets }).
prepare-mats = Pega los tapetes ({ $sheets }) al suelo con cinta de pintor.
prepare-cards = Da una tarjeta a cada rana ({ $sheets }).
prepare-own = Cada mesa necesita una fila de casillas numeradas y fichas marcadas con A y B.
    .floor = Marca un lugar numerado por rana y uno más, cada 70 cm (28 pulg.). Da a cada rana una A o
        una B grande para que la sostenga.
prepare-class = *Para una clase,* imprime una copia por mesa: cinco para 30 jugadores.
    .text = Para una clase, cada mesa necesita el texto y su propio tablero.
    .floor = *Para una clase,* organiza turnos en una sola fila, o imprime otra copia y forma dos filas.
prepare-spare = Añade a cada copia un registro de repuesto ({ $sheets }).
    .text = Para el registro, hace falta una máquina braille o alguien que escriba al dictado.
prepare-paper = Añade papel para sus notas.

topic-space = Haz espacio
space-room = Las ranas se ponen detrás de sus lugares, mirando al público. Deja detrás de ellas un pasillo
    libre donde quepa una silla de ruedas. Nadie salta por encima de nadie.

topic-open = Presenta el juego
open-with-rules = Forma la fila de inicio. Repasa la hoja de reglas y muestra un avance y un salto.
    .text = Forma la fila de inicio y deja que cada jugador la toque. Repasa las reglas y guía su mano
        en un avance y en un salto.
    .floor = Cuelga las hojas del cartel una junto a otra. Forma la fila de inicio, repasa el cartel y
        muestra un paso y un rodeo.
open-without-rules = Forma la fila de inicio y explica la meta: los grupos cambian de lado. A solo va hacia
    números mayores, y B hacia números menores. A la casilla vacía se llega avanzando desde la de al lado
    o saltando por encima de una rana del otro grupo.
    .floor = Forma la fila de inicio y explica la meta: los grupos cambian de lado. A solo va hacia
        números mayores, y B hacia números menores. Al lugar vacío se llega dando un paso o rodeando a
        una rana del otro grupo.
open-smallest = Empieza con { $size }, en { $cells } casillas.
    .floor = Empieza con { $size }, en { $cells } lugares.
open-easier = Los principiantes pueden probar antes 2+2, en cinco casillas que tú dibujes.
    .text = Los principiantes pueden probar antes 2+2, en cinco casillas.
    .floor = Los principiantes pueden probar antes 2+2, en cinco lugares.
open-largest = Antes de llegar a { $size }, explica que las reglas no cambian.
open-investigation = Entrega la investigación ({ $sheets }) cuando un equipo haya resuelto el juego una vez.
open-challenges = Los retos ({ $sheets }) son para alumnos de 11 años o más.

topic-roles = Reparte las tareas por turnos
roles-four = Un jugador *dice* la jugada, otro la *revisa,* otro *mueve* y otro *escribe.* Cambian de tarea
    tras cada intento.
    .floor = Cualquier rana puede *decir* una jugada. Otra persona la *revisa* antes de que la rana
        camine, y alguien *escribe.* Cambian de tarea tras cada intento.
roles-numbers = Con 1 a 3 jugadores, cada uno hace más de una tarea. Si son 5 o 6, uno relee la fila y otro
    busca más jugadas.
    .floor = Si hay poca gente, pon una letra en una silla.

topic-support = Apoya a un jugador
support-helper = Un jugador puede señalar o dictar mientras alguien mueve y escribe por él.
    .floor = Un jugador puede señalar o dictar desde su asiento mientras alguien lleva su letra.
support-pieces = Con niños, usa fichas grandes de papel o letras escritas, no objetos pequeños.
    Ayuda a recortar.
    .text = Con niños, usa fichas grandes, no objetos pequeños.
support-text = Para un jugador ciego, el generador de kits también da este kit en texto, para voz o braille.

topic-blocked = Si un equipo queda bloqueado
blocked-ways = Deja que comprueben que ningún grupo puede moverse. Empiezan de nuevo o practican desde una
    fila anterior.
hints-one = Da pistas solo si las piden, jugada a jugada. La primera hoja de esta guía explica cómo.
    .text = Da pistas solo si las piden, jugada a jugada. La parte 1 de esta guía explica cómo.
hints-cards = Recorta las tarjetas de pistas y entrégalas de una en una.
    .text = Las últimas partes de esta guía tienen una pista para cada fila que aún puede llegar a la
        meta.

topic-watchers = Tareas para el público
watchers-jobs = Un *locutor* repite cada jugada en voz alta, un *árbitro* revisa la rana del medio y
    un *secretario* toma las notas. Los demás aconsejan cada uno a una rana, y serán las próximas ranas.

topic-debrief = Para conversar
debrief-stuck = ¿Cuándo notaste que no había salida? ¿Qué jugada te llevó ahí? ¿Qué cambiaste la vez
    siguiente?
debrief-team = ¿Quién veía toda la fila? ¿Cómo se decidía cada jugada? ¿Qué idea no se escuchó al principio?

## Routes

routes-name = Rutas de { $size }
routes-rescue = *Ayuda rápida:* toma su registro, sin que vean esta página. Busca la última línea que
    coincida. Empiezan de nuevo o practican desde ahí. Si lo piden, di la jugada de esa línea.
    .text = Ayuda rápida: repasa sus filas, sin compartir esta parte. Busca la última línea que
        coincida. Empiezan de nuevo o practican desde ahí. Si lo piden, di la jugada de esa línea.
    .no-log = *Ayuda rápida:* toma sus notas, sin que vean esta página. Busca la última línea que
        coincida. Empiezan de nuevo o practican desde ahí. Si lo piden, di la jugada de esa línea.
routes-verified = Ambas se comprobaron con las reglas antes de imprimir.
    .text = Ambas se comprobaron con las reglas.
routes-line = Línea
routes-row = Su fila
routes-say = Qué decir

count-two = Hay dos rutas, cada una de { $moves } jugadas.
count-more = Hay { $routes } rutas, cada una de { $moves } jugadas, así que un equipo puede ir bien sin
    seguir estas dos: su fila solo está perdida si ha caído en una trampa.
opening-heading = Si empieza { $side }

move-slide = { $side } avanza de { $from } a { $to }
    .floor = { $side } da un paso de { $from } a { $to }
move-jump = { $side } salta de { $from } a { $to }
    .floor = { $side } rodea, de { $from } a { $to }
move-short = { $side }: { $from } a { $to }

standing-solved = resuelta
standing-lost = perdida
standing-blocked = bloqueada

## Any row. Its three column heads have little room.

any-row-name = Todas las filas de { $size }
any-row-how = Busca la casilla vacía y luego la fila. Su línea es el número de jugadas desde el inicio.
    .floor = Busca el lugar vacío y luego la fila. Su línea es el número de jugadas desde el inicio.
any-row-row = Fila
any-row-line = Línea
any-row-next = Jugada
gap-heading = Casilla { $cell } vacía
    .floor = Lugar { $cell } vacío
alt-entry = { $row }. Línea { $line }: { $say }.

case-dead = *¿Perdida* (quedan jugadas) o *bloqueada?* Ya no se llega a la meta: sigue la primera hoja.
    .text = ¿Perdida (quedan jugadas) o bloqueada? Ya no se llega a la meta: vuelve a una fila anterior,
        como dice la parte 1.
case-missing = *¿No aparece?* Está perdida, bloqueada o mal copiada, o viene de una falta: mira la primera
    hoja.
    .text = ¿No aparece? Está perdida, bloqueada o mal copiada, o viene de una falta: ve a la parte 1.
case-wrong-or-missing = *¿Está en otra línea o no aparece?* La fila se copió mal o hubo una falta.
case-wrong = *¿Está en otra línea?* La fila se copió mal o hubo una falta.

## Hint cards

hint-cards-name = Tarjetas de pistas de { $size }
    .text = Pistas de { $size }
hint-cards-how = Recorta por las líneas discontinuas. Entrega solo la tarjeta que muestra la fila del
    equipo. Si no hay ninguna, la fila ha caído en una trampa o viene de una falta: mira la primera hoja.
    .text = Busca la fila del equipo y di solo su jugada. Si no está aquí, la fila ha caído en una
        trampa o viene de una falta: ve a la parte 1.
hint-label = { $size } · línea { $line }

## Only in plain text

text-players = Para los jugadores.
text-host = Solo para el monitor. Esta guía revela la solución.
text-rows = Una fila se dice casilla por casilla, desde la 1. En cada casilla se dice A, B o vacío.
text-contents = Índice
text-part = Parte { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Antes: { $before }. Después: { $after }.
text-sizes = Los tamaños son { $list }.
text-line = Línea { $line }: { $row }. { $say }.
text-row = La fila queda así
text-minutes = Minutos { $first } a { $last }. { $what }

feel-row = Usa una fila de compartimentos: una hilera de una bandeja de hielo, o dos cajas de huevos, una a
    continuación de otra. Cada compartimento es una casilla. Tapa los que no necesites.
feel-pieces = Para las ranas, usa dos tipos de fichas que se distingan al tacto, como bloques lisos para A
    y pelotas blandas para B.
feel-mark = Marca la casilla 1 con un bultito de cinta adhesiva o una pinza de la ropa, y tenla siempre a
    tu izquierda.
feel-small = Con niños, usa fichas grandes, no objetos pequeños.
feel-cells = Usa { $cells } casillas.
prepare-feel = Prepara un tablero para tocar, como explica el texto para los jugadores ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = no existe la opción «{ $value }»
    .page = { page-unknown-setting }
problem-unknown-option-hint = las opciones son { $known }
problem-empty = --{ $option } no tiene valor
    .page = No hay nada elegido en «{ $label }». Elige algo ahí.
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
problem-size = «{ $value }» no es un tamaño
    .page = «{ $value }» no es un número de ranas. Desmárcalo y elige de 1 a { $most }.
problem-size-hint = usa números enteros de 1 a { $most }, como 3, o 2+5 para grupos desiguales
problem-size-range = el tamaño «{ $value }» está fuera de los límites
    .page = Cada grupo tiene de 1 a { $most } ranas. Desmarca «{ $value }».
problem-size-range-hint = cada grupo tiene de 1 a { $most } fichas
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
    plan de clase van en la guía del monitor
    .page = Las tarjetas de pistas y el plan de clase van en la guía del monitor, así que los jugadores
        no recibirían nada. Marca algo más en «{ $label }».
problem-nothing-for-players-hint = añade rules, boards, log, investigation o challenges
problem-no-lesson = este kit no tiene archivo del proyector, porque --sheets deja fuera el plan de clase
    .page = Solo un kit con plan de clase tiene archivo del proyector. Marca «{ choice-sheets-lesson }»
        en «{ $label }».
problem-no-lesson-hint = añade lesson a --sheets, como en rules,boards,log,lesson
problem-text = --{ $option } no tiene sentido en texto sin formato
problem-text-hint = quita --{ $option } o elige otro --format
problem-traditional = «{ $value }» es chino tradicional, y el kit solo tiene el simplificado
    .page = El enlace pide chino tradicional, y el kit solo tiene el simplificado. Elige un idioma en
        «{ $label }».
problem-traditional-hint = para el chino simplificado, indica --lang zh
problem-cell = «{ $value }» no es una medida para --cell
    .page = «{ $value }» no es una medida. En «{ $label }», escribe por ejemplo 40 mm o 4 cm.
problem-cell-hint = indica una medida de { $least } a { $most } mm, como 40, 4cm o 1.5in
problem-cell-range = --cell «{ $value }» está fuera de los límites
    .page = Una casilla mide de { $least } a { $most } mm, así que «{ $value }» no sirve. Escribe por
        ejemplo 40 mm o 4 cm.
problem-cell-range-hint = indica una medida de { $least } a { $most } mm, como 40, 4cm o 1.5in
problem-floor = { $choice } no sirve con --edition floor, cuyos tapetes y tarjetas son hojas enteras
    .page = El juego en el suelo no usa esto: sus tapetes y tarjetas son hojas enteras.
problem-floor-hint = quita { $choice } o elige otra edición
problem-no-boards = { $choice } cambia los tableros y las fichas, que --sheets deja fuera
    .page = Esto solo se usa con «{ choice-sheets-boards }».
problem-no-boards-hint = quita { $choice } o añade boards a --sheets
problem-large-print-cell = el valor de --cell es demasiado pequeño para --edition large-print, cuyas
    casillas miden { $least } mm
    .page = En letra grande, una casilla mide { $least } mm o más. Escribe una medida mayor en
        «{ $label }», o déjalo vacío.
problem-large-print-cell-hint = indica { $least } mm o más, o quita --cell
problem-large-print-size = --edition large-print admite hasta { $most } por grupo: una fila más larga
    no cabe en una línea a 18 pt
    .page = La letra grande admite hasta { $most } ranas por grupo, porque una fila más larga no cabe
        en una línea. Desmarca los tamaños mayores, o elige «{ choice-edition-table }» en
        «{ option-edition }».
problem-large-print-size-hint = elige un --size menor, o la edición table con un --cell mayor
problem-title-long = --title tiene más de { $most } caracteres
    .page = Tu título tiene más de { $most } caracteres. Acórtalo.
problem-title-long-hint = acórtalo
problem-title-control = --title contiene el carácter de control { $character }
    .page = Tu título contiene una tabulación, un salto de línea u otra marca invisible. Escríbelo de
        nuevo a mano.
problem-title-control-hint = escríbelo de nuevo en una línea, sin tabulaciones ni marcas invisibles
problem-title-glyph = --title contiene { $character }, que no está en ninguna fuente incluida
    .page = Las hojas no pueden imprimir «{ $glyph }». Quítalo de tu título. Sí se imprimen las letras
        latinas, griegas, cirílicas y árabes, y el chino simplificado de uso común.
problem-title-glyph-hint = quítalo; sí se imprimen las letras latinas, griegas, cirílicas y árabes, y el
    chino simplificado de uso común
problem-title-accents = --title tiene un acento sin letra, o más de { $most } en la misma letra
    .page = Tu título tiene un acento sin letra, o demasiados en la misma letra. Quita esos acentos.
problem-title-accents-hint = quita esos acentos
problem-title-room = --title tiene letras demasiado anchas o altas para su espacio
    .page = Tu título no cabe en su espacio. Acórtalo.
problem-title-room-hint = acórtalo
problem-title-encoding = --title contiene una letra que se perdió por el camino y aparece como U+FFFD
    .page = Una letra de tu título se perdió por el camino. Escríbela de nuevo.
problem-title-encoding-hint = escríbelo de nuevo y envíalo en UTF-8

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = Español
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = Spanish

page-title = Generador de kits
page-lead = Dos grupos de ranas deben cambiar de lado, y nadie retrocede. Un juego de ingenio en
    papel para un equipo de 1 a 6 jugadores.
page-starts = Elige un modelo
page-options = Más opciones
page-update = Mostrar estas hojas
page-unequal = Grupos desiguales:
page-unequal-typed = Grupos desiguales, como 2+5:
page-add-size = Añadir
page-needs-script = Las demás opciones y las imágenes de las hojas necesitan JavaScript.
page-print = Imprimir las hojas de los jugadores
page-print-advice = Se abre un PDF. Imprímelo a una cara, al 100% («tamaño real»), sin encabezados ni
    pies de página del navegador.
page-print-key = Imprimir la guía del monitor
page-save = Guardar
page-save-players = Guardar las hojas de los jugadores
page-save-key = Guardar la guía del monitor
page-key-advice = Revela la solución, así que queda oculta.
page-show-key = Mostrar la guía
page-hide-key = Ocultar la guía
page-players = Para los jugadores
page-host = Solo para el monitor
page-projector = Para el proyector
page-present = Mostrar a pantalla completa
page-save-projector = Guardar el archivo del proyector
page-projector-advice = No revela la solución. Haz clic o usa las teclas de flecha para pasar de página.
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
page-loading = Preparando todo para tus propios kits…
page-private = Tus hojas se crean en este dispositivo, y tu título no se envía a nadie.
page-licenses = Licencias
page-not-for-print = Esta página es solo una vista previa y no saldría con el tamaño correcto. Vuelve a
    ella y elige «Imprimir las hojas de los jugadores».

page-copies = ¿Cuántas copias?
page-people = jugadores en total
page-at-a-table = en cada mesa
page-at-a-row = en cada fila de tapetes, contando a quienes miran
page-copies-players = las hojas de los jugadores
page-copies-key = la guía del monitor, para ti

page-text = Para un jugador ciego
page-text-about = El mismo kit en texto sin formato, para lector de pantalla o braille. Explica cómo hacer
    un tablero para tocar.
page-text-players = Guardar el texto para los jugadores
page-text-key = Guardar la guía del monitor en texto

page-share = Copiar enlace
page-link = Enlace a este kit
page-copied = Enlace copiado. Abre este kit, con este papel y en este idioma.
page-not-copied = Copia el enlace de este recuadro. Abre este kit, con este papel y en este idioma.
page-local = Solo funciona en este equipo. Para compartir el kit, guarda los archivos y envíalos.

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
page-no-webassembly = Este navegador no puede crear un kit propio, porque es antiguo o tiene
    WebAssembly desactivado. Prueba con otro navegador.
page-crash = El generador de kits se detuvo al crear estas hojas. Puede que falte memoria en este
    dispositivo: prueba con menos tamaños o tamaños menores.
page-ready-made = Estos kits ya están hechos y no necesitan nada de eso:

start-usual = El kit habitual
start-usual-about = Tres tamaños, de fácil a difícil
start-first = Primera vez
start-first-about = Los dos tamaños más fáciles
start-class = Para una clase
start-class-about = Con plan de clase, páginas para proyectar y una investigación matemática
start-large-print = Letra grande
start-large-print-about = Letra grande y fichas fáciles de sujetar
start-floor = Juego en el suelo
start-floor-about = Las personas son las ranas

option-size = Ranas en cada grupo
option-size-about = Marca hasta seis tamaños. Cada uno tiene su tablero.
option-paper = Papel
option-sheets = Hojas
option-sheets-about = Las tarjetas de pistas y el plan de clase van en la guía del monitor.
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
choice-sheets-challenges = Retos
choice-sheets-lesson = Plan de clase y proyector
choice-sheets-hint-cards = Tarjetas de pistas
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
