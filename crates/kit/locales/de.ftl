### Every word of the kit, in German. Model-translated from en.ftl, whose header explains the marks.

activity = Froschtausch
file-players = { $title }: Spielblätter ({ $kit })
    .text = { $title }: Text für das Team ({ $kit })
file-host = { $title }: Lösungsheft ({ $kit })
    .text = { $title }: Lösungsheft als Text ({ $kit })
file-projector = { $title }: Beamer ({ $kit })
footer-host = Nur für die Spielleitung
footer-sheet = Blatt { $number } von { $count }
footer-page = { $number } von { $count }
footer-one-sided = Einseitig drucken
host-badge = Lösungsheft
continued = { $name } (Fortsetzung)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } Frosch je Gruppe
       *[other] { $count } Frösche je Gruppe
    }
size-unequal =
    { $b ->
        [one] { $a } A- und { $b } B-Frosch
       *[other] { $a } A- und { $b } B-Frösche
    }

# Read aloud for the dot of a row, as in "A, A, empty, B, B". That list is the variable $row.
spoken-empty = leer

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] Blatt { $list }
       *[other] Blätter { $list }
    }
    .text = { $count ->
        [one] Abschnitt { $list }
       *[other] Abschnitte { $list }
    }
list-range = { $first } bis { $last }
list-more = { $most }, { $next }
list-and = { $most } und { $last }

## Rules. Each caption stands under a picture.

rules-name = Regeln
rules-players = 1–6 Spieler, ein Team
    .floor = Ein Team, { $people } Personen als Frösche
rules-bring = Ihr braucht { $cells } Felder, { $count } Frösche und einen Stift
    .text = Ihr braucht { $cells } Felder und { $count } Frösche
    .floor_no-boards = Ihr braucht Markierungen, Buchstaben und einen Stift
    .floor = Ihr braucht Matten, Karten und einen Stift
rules-start = Start
rules-goal = Ziel
rules-way-a = *A* zieht nur zu größeren Zahlen.
    .floor = *A* geht nur zu größeren Zahlen.
rules-way-b = *B* zieht nur zu kleineren Zahlen.
    .floor = *B* geht nur zu kleineren Zahlen.
rules-moves = Zieht einen Frosch auf das leere Feld
    .floor = Immer nur ein Frosch geht zum leeren Platz
rules-slide = *Rutscht* ein Feld vor.
    .floor = *Geht einen Schritt* in Pfeilrichtung, zum nächsten Platz.
rules-jump = *Springt* über einen Frosch der anderen Gruppe.
    .floor = *Geht im Bogen* um einen Frosch der anderen Gruppe.
rules-fair = A und B müssen sich nicht abwechseln und gehören euch allen. Kein Frosch scheidet aus.
    Alle A-Frösche sind gleich, alle B-Frösche auch. Dreht die Reihe nicht um.
    .floor = A und B müssen sich nicht abwechseln. Niemand springt, und niemand scheidet aus. Alle
        A-Frösche sind gleich, alle B-Frösche auch. Lest die Reihe immer so, wie die Zuschauer sie sehen.
rules-routine = Einigt euch, bevor jemand einen Frosch anfasst
    .text = Einigt euch, bevor jemand einen Frosch zieht
    .floor = Einigt euch, bevor jemand losgeht
rules-say = *Sagt,* von wo nach wo der Frosch zieht.
rules-check = Ein Freund *prüft,* wer dazwischen sitzt. Allein? Prüfe selbst.
    .text = Ein Freund prüft durch Tasten, wer dazwischen sitzt. Allein? Prüfe selbst.
    .floor = Ein Zuschauer *prüft* den Frosch dazwischen.
rules-move = *Zieht.* Oder zeigt oder sagt den Zug, und ein Helfer zieht.
    .text = Zieht. Oder sagt den Zug, und ein Helfer zieht.
    .floor = *Geht.* Oder zeigt oder sagt den Zug, und ein Helfer trägt euren Buchstaben.
rules-write = *Schreibt* die ganze Reihe auf. Malt für das leere Feld einen Punkt.
    .text_no-log = Notiert den Zug. Denkt euch selbst aus, wie.
    .text = Diktiert die ganze Reihe oder schreibt sie auf.
    .floor_no-log = *Notiert* den Zug auf eure eigene Art.
    .floor = *Schreibt* die ganze Reihe auf. Malt für den leeren Platz einen Punkt.
    .no-log = *Notiert* den Zug. Denkt euch selbst aus, wie.
rules-blocked = Blockiert? Rutscht nie zurück
    .floor = Blockiert? Geht nie einen Schritt zurück
rules-stuck = *Kein Frosch kann ziehen,* und ihr seid nicht am Ziel.
rules-again = *Fangt noch einmal* ganz von vorn an.
rules-practice = Oder *übt* ab einer früheren Reihe im Protokoll.
    .no-log = Oder *übt* ab einer früheren Reihe in euren Notizen.
rules-compare = *Bei gleichem Start* sind alle gelösten Versuche gleich gut. Sonst gilt: Je mehr
    gültige Züge, desto weiter seid ihr. Übungsrunden und Tempo zählen nicht.

aim-one-size = Die beiden Froschgruppen tauschen die Seiten
    .floor = Ihr seid die Frösche. Tauscht die Seiten!
aim-smallest-first = Die Gruppen tauschen die Seiten. Zuerst: { $frogs }.
    .floor = Tauscht die Seiten! Zuerst: { $frogs }.
time-usual = 10–20 Min.
time-longer = Über 20 Min.

never-backwards = *Nie* rückwärts
never-same = *Nie* über den gleichen Buchstaben
    .floor = *Nie* um den gleichen Buchstaben herum
never-two = *Nie* über zwei Frösche
    .floor = *Nie* um zwei Frösche herum
never-off = *Nie* über den Rand

alt-slide = { $row }. Ein gerader Pfeil führt { $side } auf das leere Feld.
    .floor = { $row }. Ein gerader Pfeil führt { $side } auf den leeren Platz.
alt-jump = { $row }. Ein Pfeil führt { $side } am anderen Buchstaben vorbei auf das leere Feld.
    .floor = { $row }. Ein Pfeil führt { $side } am anderen Buchstaben vorbei auf den leeren Platz.
alt-forbidden = { $row }. Der Pfeil von { $side } ist durchgestrichen.
alt-say = { $row }. Ein Kind sagt, dass A an B vorbeizieht.
alt-check = { $row }. Ein anderes Kind schaut auf das B dazwischen.
alt-move = { $row }. A hat gezogen, und B ist noch da.
alt-write = Ein Stift schreibt: { $row }.
alt-stuck = { $row }. Der Pfeil jedes Frosches stößt an einen Balken, denn keiner kann ziehen.
alt-again = Ein Pfeil führt im Kreis zurück zum Start: { $row }.
alt-practice = Ein Pfeil führt von der zuletzt geschriebenen Zeile zu einer früheren zurück.

## Boards and counters

boards-name = Spielpläne und Figuren
    .text = Ein Spielplan zum Tasten
boards-name-one = Spielplan und Figuren
boards-name-boards = Spielpläne
boards-name-board = Spielplan
boards-name-counters = Figuren
boards-start = Start
boards-goal = Ziel
boards-set-up = Setzt die Frösche so auf die Seerosenblätter. Jeder schaut in seine Richtung.
boards-fold-alt = Eine flache Figur wird zu einem Zelt gefaltet. Beide Laschen liegen darunter.
boards-fold-line = falten
boards-cut-line = schneiden

note-cut = *Schneidet* die Frösche aus. Lasst euch helfen. Keine Schere? Schreibt A und B auf Zettel.
    .tents = *Schneidet* die Frösche aus. Lasst euch helfen. *Faltet* sie an den durchgezogenen Linien
        nach hinten und legt die zwei Laschen als Boden übereinander. Keine Schere? Schreibt A und B
        auf Zettel.
note-more = *Schneidet* für die längere Reihe auch diese Frösche aus.
note-small = Diese Teile sind klein. Sind Kinder dabei, nehmt große Papierfiguren oder geschriebene
    Buchstaben.

pond-only = { $frogs }
pond-first = Zuerst: { $frogs }
pond-next = Danach: { $frogs }
strip-part = Teil { $part } von { $parts }
strip-tab = Unter Feld { $before } kleben
alt-pads = Leere Seerosenblätter, eines für jedes Feld von { $first } bis { $last }
alt-counter = Frosch { $side } auf einem Pfeil, der in seine Richtung zeigt

way-a = Richtung für A
way-b = Richtung für B

ruler-metric = 100 mm
ruler-inches = 4 Zoll
ruler-advice = Für das Format { $paper }. Einseitig mit 100 % drucken, ohne Kopf- und Fußzeilen des
    Browsers.
ruler-alt = Ein Lineal mit zwei Balken, 100 Millimeter und 4 Zoll lang

## The floor game's plan, mats and cards

plan-name = Der Raum von oben
plan-lane = Gasse zum Vorbeigehen
plan-frogs = Die Frösche stehen hinter den Matten
plan-watchers = Die Zuschauer sitzen davor
plan-alt = Der Raum von vorn nach hinten: die Zuschauer, eine Reihe Matten, von den Zuschauern aus
    von links nummeriert, ein Frosch hinter jeder Matte bis auf eine, und eine freie Gasse.
plan-mats = *Legt die Matten* in eine Reihe, alle 70 cm (28 Zoll) eine. Die Zuschauer sehen die 1
    links. Die längste Reihe braucht { $length } m ({ $feet } Fuß) freien Boden.
plan-tape = *Klebt* jede Matte an allen vier Kanten fest, denn auf losem Papier kann man stürzen. Ihr
    braucht { $count } m ({ $yards } Yards) Kreppband.
plan-stand = *Stellt euch* hinter eure Matte, nicht darauf. Schaut zu den Zuschauern und zeigt ihnen
    eure Karte. Dann zeigt der Pfeil, wohin ihr geht.
plan-walk = *Geht im Bogen* durch die Gasse hinter den Fröschen. Haltet sie frei. Sie muss breit genug
    für einen Rollstuhl sein.
plan-two-rows = *Seid ihr viele?* Druckt die Matten und Karten zweimal. Legt die zweite Reihe ein Stück
    weiter an dieselbe Wand, genauso nummeriert und mit eigenen Zuschauern.

mat-name = Matte { $number }
mats-stand = Stell dich hier hinter die Matte und schau zu den Zuschauern.
mats-alt = Ein leeres Seerosenblatt
card-name = Karte für Frosch { $side }
cards-hold = Stell dich hinter deine Matte und zeig den Zuschauern diese Seite. Dann zeigt der Pfeil,
    wohin du gehst.

cell-starts = am Start: { $side }
cell-starts-empty = am Start: leer
cell-ends = am Ziel: { $side }
cell-ends-empty = am Ziel: leer

## Log

log-name = Protokoll: { $frogs }
log-team = Team
log-attempt = Versuch
log-how = *Schreibt* nach jedem Zug *die ganze Reihe* auf.
    .text = Diktiert einem Helfer nach jedem Zug die nächste Zeile: ihre Nummer und die ganze Reihe. Auf
        der Punktschriftmaschine schreibt ihr für jedes Feld ein Zeichen: a, b oder einen Bindestrich
        für das leere Feld.
log-copy = *Keine Zeile mehr frei?* Oder wollt ihr *üben?* Schreibt eure Reihe in dieselbe Zeile eines
    neuen Versuchs.
    .text = Nummeriert jeden Versuch. Notiert am Ende „gelöst“, „blockiert“ oder „Übung“ und die Zahl
        der gültigen Züge. Zum Üben schreibt ihr eine Reihe in dieselbe Zeile eines neuen Versuchs.
log-solved = gelöst
log-blocked = blockiert
log-practice = Übung
log-moves = Gültige Züge
log-alt = Nummerierte Zeilen mit leeren Kästchen für die Reihen. In Zeile 0 steht der Start: { $row }.
    .text = Zeile 0 ist der Start: { $row }.
alt-written = Die Frösche { $row } schreibt man als A, Punkt, B.

## Investigation

investigation-name = Wie viele Züge?
investigation-team = Team
investigation-play = Spielt und zählt
investigation-play-how = Schätzt die Zahl der Züge. Löst dann die Aufgabe und macht für jeden Zug einen
    Strich. 2+2 heißt: zwei A-Frösche und zwei B-Frösche. Kein Spielplan? Zeichnet die Felder.
    .text = Schätzt die Zahl der Züge. Löst dann die Aufgabe und zählt die Rutscher, die Sprünge und
        alle Züge zusammen. 2+2 heißt: zwei A-Frösche, zwei B-Frösche und ein leeres Feld dazwischen.
    .floor = Schätzt die Zahl der Züge. Löst dann die Aufgabe und macht für jeden Zug einen Strich. 2+2
        heißt: zwei A-Frösche und zwei B-Frösche.
investigation-predict = Was vermutet ihr?
investigation-predict-how = Schaut euch jede Spalte an. Was kommt wohl bei diesen Größen heraus?
    .text = Vergleicht eure Zahlen von Größe zu Größe. Was kommt wohl bei diesen Größen heraus?
investigation-unequal = Probiert ungleiche Gruppen aus
investigation-unequal-how = 1+2 heißt: ein A-Frosch und zwei B-Frösche. Schätzt zuerst und spielt dann.
    Wählt die letzte Größe selbst. Stimmt euer Muster noch?
    .text = 1+2 heißt: ein A-Frosch und zwei B-Frösche. Schätzt zuerst und spielt dann. Wählt selbst
        noch eine weitere Größe. Stimmt euer Muster noch?
investigation-explain = Erklärt, warum
investigation-rule = Schreibt eine Regel auf: Wie viele Züge braucht ihr bei beliebig großen Gruppen?
investigation-why = Warum muss das so sein? Folgt einem Frosch: An wem kommt er vorbei, und wie weit
    zieht er?
investigation-alt = Leere Kästchen für Rutscher, Sprünge und Züge bei diesen Größen:
    .floor = Leere Kästchen für Schritte, Bögen und Züge bei diesen Größen:
investigation-played-alt = Leere Kästchen für eine Schätzung, eine Strichliste je Zugart und alle Züge
    zusammen bei diesen Größen:

tally-size = Größe
tally-slides = Rutscher
    .floor = Schritte
tally-jumps = Sprünge
    .floor = Bögen
tally-moves = Züge
tally-guess = Schätzung

answers-name = Forscherblatt: Antworten
answers-lead = Die Gruppen haben a und b Frösche. Jeder Weg hat *a × b Sprünge* und *a + b Rutscher,*
    also *ab + a + b Züge.*
    .floor = Die Gruppen haben a und b Frösche. Jeder Weg hat *a × b Bögen* und *a + b Schritte,*
        also *ab + a + b Züge.*
answers-why = Warum das so ist
answers-why-jumps = *Sprünge.* Jedes A muss an jedem B vorbei, und das geht nur mit einem Sprung. Jedes
    Paar ergibt also genau einen Sprung. Bei { $size } sind das { $each } × { $each } = { $jumps }
    Sprünge.
    .floor = *Bögen.* Jedes A muss an jedem B vorbei, und das geht nur im Bogen. Jedes Paar ergibt also
        genau einen Bogen. Bei { $size } sind das { $each } × { $each } = { $jumps } Bögen.
answers-why-travel = *Strecke.* Frösche einer Gruppe überholen einander nie. Jeder zieht also so viele
    Felder weit, wie die andere Gruppe Frösche hat, plus eins. Bei { $size } sind das je { $trip }
    Felder, zusammen { $travel }.
    .floor = *Strecke.* Frösche einer Gruppe überholen einander nie. Jeder geht also so viele Plätze
        weit, wie die andere Gruppe Frösche hat, plus eins. Bei { $size } sind das je { $trip } Plätze,
        zusammen { $travel }.
answers-why-slides = *Rutscher.* Ein Sprung ist zwei Felder weit, die Sprünge schaffen also { $jumped }
    der { $travel } Felder. Für die übrigen { $slides } braucht es Rutscher: so viele, wie es Frösche
    gibt. { $jumps } + { $slides } = { $moves } Züge.
    .floor = *Schritte.* Ein Bogen führt zwei Plätze weiter, die Bögen schaffen also { $jumped } der
        { $travel } Plätze. Für die übrigen { $slides } braucht es Schritte: so viele, wie es Frösche
        gibt. { $jumps } + { $slides } = { $moves } Züge.
answers-why-any = *Beliebige Gruppen.* Jedes A zieht b + 1 Felder weit, jedes B zieht a + 1. Bei a und b
    Fröschen sind das 2ab + a + b Felder. Die a × b Sprünge schaffen 2ab, es bleiben a + b Rutscher.
    .floor = *Beliebige Gruppen.* Jedes A geht b + 1 Plätze weit, jedes B geht a + 1. Bei a und b
        Fröschen sind das 2ab + a + b Plätze. Die a × b Bögen schaffen 2ab, es bleiben a + b Schritte.
answers-pairs = Ein Punkt steht für ein Paar
answers-pairs-alt = Ein Gitter mit einer Zeile für jedes A und einer Spalte für jedes B. Es hat
    { $jumps } Punkte.
answers-wrong = Typische Denkfehler
answers-wrong-double = *Verdoppeln.* Doppelt so viele Züge wie bei { $half } sind { $doubled }, zu wenige
    für { $whole }. Fragen Sie, welche Spalte sich verdoppelt und welche schneller wächst.
    .text = Verdoppeln. Doppelt so viele Züge wie bei { $half } sind { $doubled }, zu wenige für
        { $whole }. Fragen Sie, welche Anzahl sich verdoppelt und welche schneller wächst.
answers-wrong-count = *Ein Zug zu viel.* Der Start ist eine Reihe, aber kein Zug. Gezählt wird ab
    Zeile 0.
answers-wrong-blocked = *Einen blockierten Versuch mitzählen* oder einen Zug rückwärts. Nur ein
    gelöster, gültiger Versuch liefert die richtigen Zahlen.
answers-wrong-equal = *Eine Regel nur für gleich große Gruppen,* etwa n × (n + 2). Für diese stimmt sie
    auch. Fragen Sie, was sie für 2+3 ergibt.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Knobelaufgaben
challenges-team = Team
challenges-stuck = *Warum stecken manche Reihen fest?* Schreibt einige davon auf. Was haben sie
    gemeinsam? Könnt ihr es schon erkennen, solange es noch Züge gibt?
challenges-method = *Schreibt eine Methode auf,* mit der ein Freund nie stecken bleibt. Lasst ihn die
    Methode an einer längeren Reihe testen.
challenges-routes = *Wie viele Wege?* Ein Weg ist eine Liste von Zügen vom Start zum Ziel. Zählt die
    Wege für 2 und für 3 Frösche je Gruppe. Warum gibt es keine weiteren?
challenges-pattern = *Wer zieht?* Löst die Aufgabe mit gleich großen Gruppen. Notiert bei jedem Zug den
    Buchstaben des Frosches. Welches Muster entdeckt ihr? Warum ist es rückwärts genauso?
challenges-lone = *Ein Frosch gegen viele.* 1+3 heißt: ein A-Frosch und drei B-Frösche. Zählt die Wege
    und sagt die letzte Zahl voraus. Warum stimmt eure Regel?
challenges-size = Größe
challenges-count = Wege
challenges-alt = Leere Kästchen für die Zahl der Wege bei diesen Größen:

challenge-answers-name = Knobelaufgaben: Antworten
challenge-answers-stuck = Warum Reihen feststecken
challenge-answers-stuck-why = „Zwei A stehen nebeneinander, direkt rechts davon ein B, und das leere
    Feld ist irgendwo links. Das B kann nicht über zwei Frösche springen, und die A können nicht
    auseinanderrücken. Die drei ziehen also nie wieder.“ Gespiegelt gilt dasselbe, und in der dritten
    Falle führt jeder Zug zu einer dieser beiden.
    .floor = „Zwei A stehen nebeneinander, direkt rechts davon ein B, und der leere Platz ist irgendwo
        links. Das B kommt nicht an zwei Fröschen vorbei, und die A können nicht auseinanderrücken. Die
        drei gehen also nie weiter.“ Gespiegelt gilt dasselbe, und in der dritten Falle führt jeder Zug
        zu einer dieser beiden.
challenge-answers-stuck-early = Früh erkennt man es an den drei Fallen auf dem ersten Blatt. Von den
    { $rows } möglichen Reihen bei { $size } sind { $blocked } blockiert und { $lost } verloren, obwohl
    es noch Züge gibt. Schon nach { $earliest } Zügen kann eine Reihe verloren sein.
    .text = Früh erkennt man es an den drei Fallen in Abschnitt 1. Von den { $rows } möglichen Reihen
        bei { $size } sind { $blocked } blockiert und { $lost } verloren, obwohl es noch Züge gibt.
        Schon nach { $earliest } Zügen kann eine Reihe verloren sein.
challenge-answers-method = Eine Methode
challenge-answers-method-why = „So stehen A und B immer abwechselnd, wo sich die Gruppen treffen, und
    man muss nur an einem Frosch vorbei.“ Es gilt jede Formulierung, der ein Freund folgen kann.
challenge-answers-pattern = Wer zieht
challenge-answers-pattern-what = Die Gruppen ziehen in Serien, die je um einen Zug wachsen, gleich
    bleiben und wieder schrumpfen.
challenge-answers-pattern-why = „Filmt einen Weg und spielt ihn rückwärts und gespiegelt ab. Auch das
    ist ein Weg, mit umgekehrter Buchstabenfolge. Bei gleich großen Gruppen beginnt und endet unsere
    Liste mit A, und nur ein Weg beginnt mit A. Der Film zeigt also denselben.“ Bei { $unequal } zeigt
    er den anderen.
challenge-answers-runs = Züge in Serie, wenn A beginnt
challenge-answers-routes = Wie viele Wege
challenge-answers-routes-why = Ab zwei Fröschen je Gruppe gibt es zwei Wege. „A oder B kann beginnen.
    Danach haben wir alles probiert: Die falsche Wahl stellt am Ende immer zwei gleiche Buchstaben vor die
    andere Gruppe. Zu jedem Anfang gibt es also nur einen Weg.“
challenge-answers-lone = Ein Frosch gegen viele
challenge-answers-lone-why = Das sind die Fibonacci-Zahlen: Jede ist die Summe der beiden davor.
    „Beginnt A, kommt ein B ans Ziel, und übrig ist der Start mit einem B weniger. Beginnt B, kommen
    zwei ans Ziel, und es ist der Start mit zwei B weniger. Also addiert man die Wege dieser beiden.“
challenge-answers-size = Größe
challenge-answers-count = Wege
lone-smaller = Beginnt { $side }, ist { $size } nach Zug { $moves } wie { $smaller }: { $routes } Wege.

## The lesson plan, which should stay one sheet. Messages that are not named after it are joined into
## its paragraphs.

lesson-name = Stundenentwurf
lesson-practice = *Die Kinder üben,* Regeln einzuhalten, vorauszudenken, aus Fehlern zu lernen und Ideen
    zu erklären.
lesson-prepare = Vorbereiten
lesson-minutes = Minuten
lesson-what = Ablauf
lesson-pages = Beamer
lesson-shorter = *In 20 Minuten:* vorspielen (5), { $size } ohne Schreiben spielen (11), darüber
    sprechen (4).
lesson-act = Das sagen Sie vorn
lesson-act-goal = „Die zwei Gruppen wollen die Seiten tauschen. Niemand geht rückwärts.“
lesson-act-slide = Zum A neben der Lücke: „Setz dich auf den leeren Stuhl. Das ist ein *Rutscher.*“
    .floor = Zum A neben der Lücke: „Geh zum leeren Platz. Das ist ein *Schritt.*“
lesson-act-jump = Zum B neben diesem A: „Geh um das A herum zum leeren Stuhl. Das ist ein *Sprung.*“
    .floor = Zum B neben diesem A: „*Geh im Bogen* um das A zum leeren Platz.“
lesson-act-never = „Ihr dürft nur an einem einzigen Frosch vorbei, und nur an einem der anderen Gruppe.“
lesson-act-team = „A und B müssen sich nicht abwechseln. Kann niemand ziehen, fangt neu an.“
lesson-help = Helfen, ohne vorzusagen
lesson-help-ask = „Welche Züge gibt es jetzt?“ „Was kann jeweils folgen?“ „Wo hattet ihr zuletzt die
    Wahl?“
lesson-help-stuck = *Ein Team steckt fest?* Das gehört dazu. Lassen Sie es die letzte oder vorletzte
    Wahl ändern. Will es mehr Hilfe, nutzen Sie das erste Blatt dieses Hefts.
    .text = Ein Team steckt fest? Das gehört dazu. Lassen Sie es die letzte oder vorletzte Wahl ändern.
        Will es mehr Hilfe, nutzen Sie Abschnitt 1 dieses Hefts.
lesson-closing = Abschlussgespräch
lesson-closing-ask = Stellen Sie die Fragen am Beamer. Ein Team zeigt seinen Weg. Achten Sie auf Sätze
    wie „Zwei gleiche Buchstaben haben alles versperrt“ und „Wir haben einen Zug vorausgedacht“.
    .text = Fragen Sie: „Wann habt ihr gemerkt, dass ihr feststeckt? Was habt ihr beim nächsten Mal
        geändert? Was ratet ihr einem neuen Team?“ Achten Sie auf Sätze wie „Zwei gleiche Buchstaben
        haben alles versperrt“ und „Wir haben einen Zug vorausgedacht“.

ages-play = *Ab 6 Jahren.*
ages-investigation = Forscherblatt ab 9.
ages-challenges = Knobelaufgaben ab 11.
prepare-lesson = *Drucken* Sie die Spielblätter für jeden Tisch mit 4–6 Kindern ({ $sheets }). Legen Sie
    Stifte dazu.
    .text = Geben Sie jedem Tisch den Text für das Team, auf einem Gerät oder in Punktschrift.
    .floor = *Drucken* Sie die Spielblätter für jede Mattenreihe ({ $sheets }). Legen Sie Stifte dazu.
prepare-hold-back = Halten Sie die Fragen zurück ({ $sheets }).
prepare-front = *Vorn* stellen Sie fünf Stühle in eine Reihe, schreiben A, A, B, B auf vier Zettel und
    öffnen die Beamer-Datei.
    .text = Stellen Sie vorn fünf Stühle in eine Reihe. Die Kinder, die vorspielen, sagen ihren
        Buchstaben und wohin sie gehen.
    .floor = *Vorn* markieren Sie fünf Plätze in einer Reihe, schreiben A, A, B, B auf vier Zettel und
        öffnen die Beamer-Datei.
part-act = *Vorspielen.* Vier Kinder halten die Buchstaben: von der Klasse aus A links, B rechts,
    dazwischen eine Lücke. Sagen Sie nur die fünf Zeilen unten.
part-show = *Regeln zeigen.* Daumenprobe zu „Ist das erlaubt?“
    .text = Lesen Sie die Regeln vor. Jedes Team spielt dabei alle Beispiele auf seinem Spielplan nach.
part-play = *{ $size } spielen.* Rollen verteilen: sagen, prüfen, ziehen, schreiben. Kinder unter 8
    spielen erst nur und protokollieren einen späteren Versuch.
    .no-log = *{ $size } spielen.* Rollen verteilen: sagen, prüfen, ziehen, notieren. Kinder unter 8
        spielen erst nur und notieren einen späteren Versuch.
part-long = Diese Größe dauert länger, ein guter Anfang genügt.
part-next = *Weiter mit { $size },* sobald ein Team so weit ist.
part-again = *Noch einmal spielen,* mit neuen Rollen, bis jedes Kind anleiten kann.
part-investigation = Ab 9 Jahren vorher das Forscherblatt austeilen: bei Nr. 1 schätzen und zählen.
part-talk = *Darüber sprechen.*
part-results = Zahlen der Teams an die Tafel schreiben, die übrigen vermuten lassen.
    .text = Zahlen der Teams sammeln, die übrigen vermuten lassen.
longer-play = *In 90 Minuten:* 15 Minuten länger spielen.
longer-questions = Vor dem Gespräch 30 Minuten für die zurückgehaltenen Fragen einplanen.
longer-teach = Vor dem Gespräch 30 Minuten einplanen, in denen die Teams ihre Methoden aufschreiben und
    gegenseitig testen.
early-again = *Früh fertig?* „Schafft ihr es noch einmal ohne Fehler? Kann die andere Gruppe beginnen?“
early-larger = Dann folgt eine längere Reihe.
early-challenges = Ältere lösen die Knobelaufgaben.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Beamer
projector-aim = Start und Ziel
projector-slide = Der Rutscher
    .floor = Der Schritt
projector-jump = Der Sprung
    .floor = Der Bogen
projector-way-a = *A* geht nur nach rechts.
projector-way-b = *B* geht nur nach links.
projector-before = Vorher
projector-after = Nachher
projector-question = Ist das erlaubt?
projector-question-name = Drei Züge
projector-answer = Die Antworten
projector-unknown = ?
projector-yes = Ja
projector-no = Nein
projector-routine = Gemeinsam spielen
projector-writing = Reihen aufschreiben
    .no-log = Züge notieren
projector-blocked = Blockiert
projector-onward = So geht es weiter
projector-begin = Ihr seid dran
projector-closing = Sprechen wir darüber
projector-closing-name = Fragen
projector-closing-stuck = Wann habt ihr gemerkt, dass ihr feststeckt?
projector-closing-again = Was habt ihr beim nächsten Mal geändert?
projector-closing-tip = Was ratet ihr einem neuen Team?
projector-results = Was habt ihr gezählt?
projector-results-name = Unsere Ergebnisse
projector-results-alt = Leere Kästchen für die Zahlen der Klasse bei diesen Größen:
alt-asked = { $row }. Ein Pfeil führt vom { $side } links auf das leere Feld.
    .floor = { $row }. Ein Pfeil führt vom { $side } links auf den leeren Platz.
answer-allowed = Über *einen* Frosch der anderen Gruppe
    .floor = Um *einen* Frosch der anderen Gruppe herum

## The first sheet of the key

help-name = Wenn ein Team feststeckt
help-lead = Tragen Sie dieses Blatt bei sich, ohne es dem Team zu zeigen. Helfen Sie nur auf Wunsch und
    Zug für Zug. Lesen Sie die Reihe so, dass Feld 1 links liegt.
    .text = Halten Sie diesen Abschnitt bereit, ohne ihn dem Team zu geben. Helfen Sie nur auf Wunsch
        und Zug für Zug. Lesen Sie die Reihe ab Feld 1, das links liegt.
    .floor = Tragen Sie dieses Blatt bei sich, ohne es dem Team zu zeigen. Helfen Sie nur auf Wunsch
        und Zug für Zug. Lesen Sie die Reihe aus Sicht der Zuschauer, sodass Platz 1 links liegt.
help-fair = Wurden die Regeln eingehalten?
help-check = Nehmen Sie das Protokoll. Von Zeile zu Zeile tauscht ein Buchstabe mit dem Punkt: A nach
    rechts, B nach links. Er darf nur an einem Frosch der anderen Gruppe vorbei. Kein Protokoll? Fragen
    Sie nach dem letzten Zug.
    .text_no-log = { help-check.no-log }
    .text = Gehen Sie das Protokoll durch. Von Zeile zu Zeile tauscht ein Buchstabe mit dem leeren Feld:
        A nach rechts, B nach links. Er darf nur an einem Frosch der anderen Gruppe vorbei. Kein
        Protokoll? Fragen Sie nach dem letzten Zug.
    .no-log = Nehmen Sie die Notizen. Bei jedem Zug rückt ein Frosch vor: A nach rechts, B nach links.
        Er darf nur an einem Frosch der anderen Gruppe vorbei. Keine Notizen? Fragen Sie nach dem
        letzten Zug.
help-fouls = *Typische Regelverstöße* sind Zurückrutschen und Springen über den gleichen Buchstaben.
    Fragen Sie: „In welche Richtung zieht dieser Frosch? An wem darf er vorbei?“ Lesen Sie bei 4 weiter.
    .floor = *Typische Regelverstöße* sind ein Schritt zurück und ein Bogen um den gleichen Buchstaben.
        Fragen Sie: „In welche Richtung geht dieser Frosch? An wem darf er vorbei?“ Lesen Sie bei 4
        weiter.
help-slips = *Ein Schreibfehler* ist kein Regelverstoß: Ein Punkt oder eine Zeile fehlt, ein Buchstabe
    ist falsch oder zu viel. Die Stellung der Frösche zählt. Lassen Sie den Fehler berichtigen und
    lesen Sie bei 2 weiter.
    .text = Ein Schreibfehler ist kein Regelverstoß: Das leere Feld oder eine Zeile fehlt, ein Buchstabe
        ist falsch oder zu viel. Die Stellung der Frösche zählt. Lassen Sie die Zeile berichtigen und
        lesen Sie bei 2 weiter.
help-traps = Enthält die Reihe eine Falle?
help-traps-how = Dann ist das Ziel unerreichbar, auch wenn es noch Züge gibt. Stellen Sie die Frage zur
    Falle und lesen Sie bei 4 weiter.
help-method = Keine Falle? Dann nennen Sie den nächsten Zug
help-jump = *Springt, wenn es geht.*
    .floor = *Geht im Bogen, wenn ihr könnt.*
help-slide = *Sonst rutscht.* Können beide Gruppen rutschen, nehmt *die, die zuletzt gezogen hat.* Am
    Start habt ihr die Wahl.
    .floor = *Sonst geht einen Schritt.* Können das beide Gruppen, geht *die, die zuletzt dran war.* Am
        Start habt ihr die Wahl.
help-unknown = *Unklar, wer zuletzt gezogen hat?* Rutscht so, dass keine Falle entsteht.
    .floor = *Unklar, wer zuletzt dran war?* Geht den Schritt, bei dem keine Falle entsteht.
help-sure = Diese Methode führt immer zum Ziel. Stößt sie auf eine Falle, gab es vorher einen
    Regelverstoß.
help-back = Nach einer Falle oder einem Regelverstoß: zurück
help-with-log = *Mit Protokoll:* Suchen Sie die letzte Zeile vor der ersten Falle oder dem ersten
    Regelverstoß. Das Team stellt diese Reihe auf, schreibt sie in dieselbe Zeile eines neuen Versuchs
    und übt von dort aus. Will es mehr Hilfe, lesen Sie bei 3 weiter.
    .no-log = *Mit Notizen:* Suchen Sie die letzte Reihe vor der ersten Falle oder dem ersten
        Regelverstoß. Das Team stellt diese Reihe auf und übt von dort aus. Will es mehr Hilfe, lesen
        Sie bei 3 weiter.
help-without-log = *Ohne Protokoll* fängt das Team neu an. Niemand rutscht zurück, um einen Versuch zu
    retten.
    .floor_no-log = *Ohne Notizen* fängt das Team neu an. Niemand geht einen Schritt zurück, um einen
        Versuch zu retten.
    .floor = *Ohne Protokoll* fängt das Team neu an. Niemand geht einen Schritt zurück, um einen
        Versuch zu retten.
    .no-log = *Ohne Notizen* fängt das Team neu an. Niemand rutscht zurück, um einen Versuch zu retten.
help-size = Frösche, A+B
help-moves = Züge vom Start zum Ziel
help-sheet = Blatt { $number }

index-routes = Wege, Zeile für Zeile
index-any-row = Reihen zum Nachschlagen
index-hint-cards = Tippkarten

trap-right-heading = Zwei A, dann ein B, irgendwo rechts vom leeren Feld
    .floor = Zwei A, dann ein B, irgendwo rechts vom leeren Platz
trap-right-ask = „Wie kommt dieses B an den beiden vorbei?“
trap-left-heading = Ein A, dann zwei B, irgendwo links vom leeren Feld
    .floor = Ein A, dann zwei B, irgendwo links vom leeren Platz
trap-left-ask = „Wie kommt dieses A an den beiden vorbei?“
trap-around-heading = A, B, das leere Feld, A, B, direkt nebeneinander
    .floor = A, B, der leere Platz, A, B, direkt nebeneinander
trap-around-ask = „Welche Züge gibt es? Was kommt jeweils danach?“
alt-trap = Zum Beispiel: { $row }.

## Running the activity

running-name = Das Spiel leiten
running-lead = Gespielt wird ohne Computer: Das Team macht jeden Zug selbst, und alle prüfen einander.
    Behalten Sie dieses Heft bei sich, denn es verrät die Lösung.
running-compare = Versuche mit gleichem Start vergleichen
running-compare-how = Alle gelösten Versuche sind gleich gut. Sonst gilt: Je mehr gültige Züge, desto
    weiter ist das Team. Übungsrunden und Tempo zählen nicht.
running-team = Team
running-outcome = Gelöst oder blockiert
running-moves = Gültige Züge
running-last-line = Letzte Zeile auf dem Weg
running-alt = Eine leere Tabelle für acht Teams: gelöst oder blockiert, gültige Züge und letzte Zeile
    auf dem Weg

topic-prepare = Die Spielblätter vorbereiten
prepare-table = *Für einen Tisch* drucken Sie alles einmal, einseitig und mit 100 % ({ $sheets }). Legen
    Sie einen Stift dazu.
    .text = Für einen Tisch geben Sie den Text für das Team aus, auf einem Gerät oder in Punktschrift.
    .floor = *Für ein Team* drucken Sie alles einmal einseitig ({ $sheets }). Legen Sie einen Stift dazu.
prepare-first = Für das erste Spiel genügt ein Teil ({ $sheets }).
prepare-cut = *Schneiden* Sie nur an den gestrichelten Linien ({ $sheets }).
    .tents = *Schneiden* Sie nur an den gestrichelten Linien ({ $sheets }) und falten Sie die Figuren.
prepare-tape = Kleben Sie die Streifen eines langen Spielplans an den Laschen zusammen.
prepare-floor = Sie müssen nichts ausschneiden. Folgen Sie dem Raumplan ({ $sheets }).
prepare-mats = Kleben Sie die Matten ({ $sheets }) mit Kreppband fest.
prepare-cards = Geben Sie jedem Frosch eine Karte ({ $sheets }).
prepare-own = Jeder Tisch braucht eine Reihe nummerierter Felder und Figuren mit A und B.
    .floor = Markieren Sie alle 70 cm (28 Zoll) einen nummerierten Platz: einen je Frosch und einen
        zusätzlich. Geben Sie jedem Frosch ein großes A oder B in die Hand.
prepare-class = *Für eine Klasse* drucken Sie je Tisch einen Satz, also fünf für 30 Kinder.
    .text = In einer Klasse braucht jeder Tisch den Text und einen eigenen Spielplan.
    .floor = *Eine Klasse* wechselt sich an einer Reihe ab. Oder Sie drucken einen zweiten Satz für eine
        zweite Reihe.
prepare-spare = Legen Sie jedem Satz ein Ersatzprotokoll bei ({ $sheets }).
    .text = Für das Protokoll braucht es eine Punktschriftmaschine oder einen Helfer, dem man diktiert.
prepare-paper = Legen Sie Papier für eigene Notizen dazu.

topic-space = Raum schaffen
space-room = Die Frösche stehen hinter ihren Plätzen und schauen zu den Zuschauern. Halten Sie dahinter
    eine Gasse frei, breit genug für einen Rollstuhl. Niemand springt über andere.

topic-open = Einsteigen
open-with-rules = Stellen Sie die Startreihe auf. Gehen Sie das Regelblatt durch und zeigen Sie einen
    Rutscher und einen Sprung.
    .text = Stellen Sie die Startreihe auf und lassen Sie jedes Kind tasten. Gehen Sie die Regeln durch
        und führen Sie bei einem Rutscher und einem Sprung die Hand.
    .floor = Hängen Sie die Blätter des Plakats nebeneinander auf. Stellen Sie die Startreihe auf, gehen
        Sie das Plakat durch und zeigen Sie einen Schritt und einen Bogen.
open-without-rules = Stellen Sie die Startreihe auf und nennen Sie das Ziel: Die Gruppen tauschen die
    Seiten. A zieht nur zu größeren Zahlen, B nur zu kleineren. Man rutscht auf das leere Feld oder
    springt über einen Frosch der anderen Gruppe dorthin.
    .floor = Stellen Sie die Startreihe auf und nennen Sie das Ziel: Die Gruppen tauschen die Seiten.
        A geht nur zu größeren Zahlen, B nur zu kleineren. Zum leeren Platz führt ein Schritt oder ein
        Bogen um einen Frosch der anderen Gruppe.
open-smallest = Beginnen Sie mit { $size } auf { $cells } Feldern.
    .floor = Beginnen Sie mit { $size } auf { $cells } Plätzen.
open-easier = Neulinge können vorher 2+2 probieren. Zeichnen Sie dafür fünf Felder.
    .text = Neulinge können vorher 2+2 auf fünf Feldern probieren.
    .floor = Neulinge können vorher 2+2 auf fünf Plätzen probieren.
open-largest = Erklären Sie, dass dieselben Regeln gelten, bevor Sie zu { $size } übergehen.
open-investigation = Hat ein Team eine Aufgabe gelöst, erhält es das Forscherblatt ({ $sheets }).
open-challenges = Die Knobelaufgaben ({ $sheets }) sind für Kinder ab 11 Jahren.

topic-roles = Die Rollen wechseln
roles-four = Eine Person *sagt* den Zug, eine *prüft,* eine *zieht* und eine *schreibt.* Nach jedem
    Versuch wird gewechselt.
    .floor = Jeder Frosch darf einen Zug *sagen.* Jemand anders *prüft* ihn, bevor der Frosch geht, und
        eine Person *schreibt.* Nach jedem Versuch wird gewechselt.
roles-numbers = Bei 1 bis 3 Personen gibt es Doppelrollen. Bei 5 oder 6 liest eine die Reihe vor, und
    eine sucht andere Züge.
    .floor = Fehlt jemand, kann ein Stuhl den Buchstaben tragen.

topic-support = Einzelne unterstützen
support-helper = Wer möchte, zeigt oder diktiert, während ein Helfer zieht und schreibt.
    .floor = Wer möchte, bleibt sitzen und zeigt oder diktiert, während ein Helfer den Buchstaben trägt.
support-pieces = Nehmen Sie für Kinder statt Kleinteilen große Papierfiguren oder geschriebene
    Buchstaben. Helfen Sie beim Schneiden.
    .text = Nehmen Sie für Kinder große Figuren statt Kleinteilen.
support-text = Für blinde Spieler bietet die Spielwerkstatt dieses Spielset auch als Text, für
    Sprachausgabe oder Punktschrift.

topic-blocked = Wenn ein Team blockiert ist
blocked-ways = Das Team prüft, ob wirklich weder A noch B ziehen kann. Dann fängt es neu an oder übt ab
    einer früheren Reihe.
hints-one = Geben Sie Tipps nur auf Wunsch und Zug für Zug. Wie das geht, steht auf dem ersten Blatt
    dieses Hefts.
    .text = Geben Sie Tipps nur auf Wunsch und Zug für Zug. Wie das geht, steht in Abschnitt 1 dieses
        Hefts.
hints-cards = Schneiden Sie die Tippkarten aus und geben Sie sie einzeln heraus.
    .text = Die letzten Abschnitte dieses Hefts enthalten einen Tipp für jede Reihe, die noch zum Ziel
        führen kann.

topic-watchers = Rollen für die Zuschauer
watchers-jobs = Ein *Ansager* wiederholt jeden Zug laut, ein *Schiedsrichter* prüft den Frosch
    dazwischen, und ein *Schreiber* notiert. Die anderen beraten je einen Frosch und sind die nächsten
    Frösche.

topic-debrief = Darüber sprechen
debrief-stuck = Wann habt ihr gemerkt, dass ihr feststeckt? Welcher Zug hat dazu geführt? Was habt ihr
    beim nächsten Mal anders gemacht?
debrief-team = Wer konnte die ganze Reihe sehen? Wie habt ihr euch auf einen Zug geeinigt? Wessen Idee
    wurde zuerst überhört?

## Routes

routes-name = Wege für { $size }
routes-rescue = *Schnelle Hilfe:* Nehmen Sie das Protokoll, ohne dem Team dieses Blatt zu zeigen. Suchen
    Sie die letzte Zeile, die übereinstimmt. Das Team fängt neu an oder übt von dort aus. Auf Wunsch
    nennen Sie den Zug in dieser Zeile.
    .text = Schnelle Hilfe: Gehen Sie die Reihen des Teams durch und behalten Sie diesen Abschnitt für
        sich. Suchen Sie die letzte Zeile, die übereinstimmt. Das Team fängt neu an oder übt von dort
        aus. Auf Wunsch nennen Sie den Zug in dieser Zeile.
    .no-log = *Schnelle Hilfe:* Nehmen Sie die Notizen, ohne dem Team dieses Blatt zu zeigen. Suchen Sie
        die letzte Zeile, die übereinstimmt. Das Team fängt neu an oder übt von dort aus. Auf Wunsch
        nennen Sie den Zug in dieser Zeile.
routes-verified = Beide wurden vor dem Druck nach den Regeln durchgespielt.
    .text = Beide wurden nach den Regeln durchgespielt.
routes-line = Zeile
routes-row = Reihe
routes-say = Nächster Zug

count-two = Es gibt zwei Wege mit je { $moves } Zügen.
count-more = Es gibt { $routes } Wege mit je { $moves } Zügen. Ein Team kann also auch abseits dieser
    zwei richtig liegen: Seine Reihe ist nur dann verloren, wenn sie eine Falle enthält.
opening-heading = Wenn { $side } beginnt

move-slide = { $side } rutscht von { $from } auf { $to }
    .floor = { $side } geht von { $from } auf { $to }
move-jump = { $side } springt von { $from } auf { $to }
    .floor = { $side } geht im Bogen von { $from } auf { $to }
move-short = { $side } von { $from } auf { $to }

standing-solved = gelöst
standing-lost = verloren
standing-blocked = blockiert

## Any row. Its three column heads have little room.

any-row-name = Jede Reihe bei { $size }
any-row-how = Suchen Sie das leere Feld, dann die Reihe. Die Zeile ist die Zahl der Züge seit dem Start.
    .floor = Suchen Sie den leeren Platz, dann die Reihe. Die Zeile ist die Zahl der Züge seit dem
        Start.
any-row-row = Reihe
any-row-line = Zeile
any-row-next = Zug
gap-heading = Feld { $cell } leer
    .floor = Platz { $cell } leer
alt-entry = { $row }. Zeile { $line }: { $say }.

case-dead = *Verloren* (es gibt noch Züge) oder *blockiert?* Das Ziel ist unerreichbar. Gehen Sie zurück,
    wie es das erste Blatt erklärt.
    .text = Verloren (es gibt noch Züge) oder blockiert? Das Ziel ist unerreichbar. Gehen Sie zurück,
        wie es Abschnitt 1 erklärt.
case-missing = *Nicht dabei?* Die Reihe ist verloren, blockiert oder falsch notiert, oder es gab einen
    Regelverstoß. Das erste Blatt hilft weiter.
    .text = Nicht dabei? Die Reihe ist verloren, blockiert oder falsch notiert, oder es gab einen
        Regelverstoß. Abschnitt 1 hilft weiter.
case-wrong-or-missing = *Zeile falsch oder Reihe nicht dabei?* Es gab einen Schreibfehler oder einen
    Regelverstoß.
case-wrong = *Falsche Zeile?* Es gab einen Schreibfehler oder einen Regelverstoß.

## Hint cards

hint-cards-name = Tippkarten für { $size }
    .text = Tipps für { $size }
hint-cards-how = Schneiden Sie an den gestrichelten Linien. Geben Sie dem Team nur die Karte, die seine
    Reihe zeigt. Passt keine, enthält die Reihe eine Falle, oder es gab einen Regelverstoß. Das erste
    Blatt hilft weiter.
    .text = Suchen Sie die Reihe des Teams und nennen Sie nur deren Zug. Ist sie nicht dabei, enthält
        sie eine Falle, oder es gab einen Regelverstoß. Abschnitt 1 hilft weiter.
hint-label = { $size } · Zeile { $line }

## Only in plain text

text-players = Für das Team.
text-host = Nur für die Spielleitung. Dieses Heft verrät die Lösung.
text-rows = Eine Reihe wird Feld für Feld genannt, ab Feld 1. Jedes Feld ist A, B oder leer.
text-contents = Inhalt
text-part = Abschnitt { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Vorher: { $before }. Nachher: { $after }.
text-sizes = Die Größen sind { $list }.
text-line = Zeile { $line }: { $row }. { $say }.
text-row = Die Reihe ist dann
text-minutes = Minute { $first } bis { $last }. { $what }

feel-row = Nehmt eine Reihe von Fächern: eine Reihe einer Eiswürfelform oder zwei Eierkartons
    hintereinander. Jedes Fach ist ein Feld. Deckt die Fächer ab, die ihr nicht braucht.
feel-pieces = Nehmt als Frösche zwei Sorten Figuren, die sich verschieden anfühlen, etwa glatte
    Bausteine für A und weiche Bälle für B.
feel-mark = Markiert Feld 1 mit einem Knubbel aus Klebeband oder einer Wäscheklammer. Es liegt immer
    links von euch.
feel-small = Sind Kinder dabei, nehmt große Figuren statt Kleinteilen.
feel-cells = Nehmt { $cells } Felder.
prepare-feel = Bauen Sie einen Spielplan zum Tasten, wie es der Text für das Team beschreibt
    ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = es gibt keine Option „{ $value }“
    .page = { page-unknown-setting }
problem-unknown-option-hint = die Optionen sind { $known }
problem-empty = --{ $option } ist leer
    .page = Unter „{ $label }“ ist nichts gewählt. Wählen Sie dort etwas aus.
problem-empty-hint = geben Sie einen Wert an oder lassen Sie die Option weg
problem-twice = --{ $option } ist zweimal angegeben, mit verschiedenen Werten
    .page = Der Link nennt zwei verschiedene Werte für „{ $label }“. Wählen Sie einen.
problem-twice-hint = behalten Sie nur einen davon
problem-unknown = „{ $value }“ ist kein bekannter Wert für --{ $option }
    .page = Der Link verlangt „{ $value }“ unter „{ $label }“, aber das gibt es nicht. Wählen Sie
        etwas anderes.
problem-unknown-hint = wählen Sie aus { $known }
problem-misspelled = „{ $value }“ ist kein bekannter Wert für --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = meinten Sie { $nearest }? Wählen Sie aus { $known }
problem-size = „{ $value }“ ist keine Größe
    .page = „{ $value }“ ist keine Anzahl von Fröschen. Wählen Sie es ab und nehmen Sie eine Zahl von
        1 bis { $most }.
problem-size-hint = verwenden Sie ganze Zahlen von 1 bis { $most }, etwa 3, oder 2+5 für ungleiche
    Gruppen
problem-size-range = die Größe „{ $value }“ liegt außerhalb des erlaubten Bereichs
    .page = Eine Gruppe hat 1 bis { $most } Frösche. Wählen Sie „{ $value }“ ab.
problem-size-range-hint = jede Gruppe hat 1 bis { $most } Figuren
problem-size-spaces = die Größe „{ $value }“ ist mehrdeutig: ein Leerzeichen kann Komma oder Plus
    bedeuten
    .page = „{ $value }“ kann mehrere Größen meinen oder eine mit ungleichen Gruppen. Wählen Sie es ab
        und nehmen Sie, was gemeint war.
problem-size-spaces-hint = schreiben Sie 2,3 für zwei Größen oder 2+3 für eine Größe mit ungleichen
    Gruppen
problem-size-dash = die Größe „{ $value }“ ist mehrdeutig: es können mehrere Größen gemeint sein oder
    eine
    .page = { problem-size-spaces.page }
problem-size-dash-hint = schreiben Sie { $list } für mehrere Größen oder { $size } für eine Größe mit
    ungleichen Gruppen
problem-one-size = „{ $value }“ ist mehr als eine Größe, ein Weg hat aber nur eine
problem-one-size-hint = geben Sie eine einzige Größe an, etwa 3 oder 2+5
problem-many-sizes = { $count } Größen sind zu viele: ein Spielset fasst höchstens { $most }
    .page = Ein Spielset fasst höchstens { $most } Größen, gewählt sind { $count }. Wählen Sie einige
        ab.
problem-many-sizes-hint = lassen Sie einige weg oder erstellen Sie zwei Spielsets
problem-many-sheets = eine Datei dieses Spielsets hätte { $count } Blätter, erlaubt sind { $most }
    .page = Eine Datei hätte { $count } Blätter, erlaubt sind { $most }. Wählen Sie weniger oder
        kleinere Größen oder verzichten Sie auf „{ choice-sheets-hint-cards }“.
problem-many-sheets-hint = wählen Sie weniger oder kleinere Größen oder lassen Sie hint-cards weg
problem-nothing-for-players = --sheets lässt dem Team nichts übrig, denn Tippkarten und Stundenentwurf
    gehören ins Lösungsheft
    .page = Tippkarten und Stundenentwurf kommen ins Lösungsheft, das Team bekäme also nichts. Wählen
        Sie unter „{ $label }“ noch etwas aus.
problem-nothing-for-players-hint = ergänzen Sie rules, boards, log, investigation oder challenges
problem-no-lesson = dieses Spielset hat keine Beamer-Datei, weil --sheets den Stundenentwurf weglässt
    .page = Nur ein Spielset mit Stundenentwurf hat eine Beamer-Datei. Wählen Sie
        „{ choice-sheets-lesson }“ unter „{ $label }“.
problem-no-lesson-hint = ergänzen Sie lesson bei --sheets, etwa rules,boards,log,lesson
problem-text = --{ $option } hat bei reinem Text keine Bedeutung
problem-text-hint = lassen Sie --{ $option } weg oder wählen Sie einen anderen Wert für --format
problem-traditional = „{ $value }“ ist traditionelles Chinesisch, das Spielset gibt es aber nur in
    vereinfachtem Chinesisch
    .page = Der Link verlangt traditionelles Chinesisch, das Spielset gibt es aber nur in vereinfachtem
        Chinesisch. Wählen Sie unter „{ $label }“ eine Sprache.
problem-traditional-hint = geben Sie für vereinfachtes Chinesisch --lang zh an
problem-cell = „{ $value }“ ist keine Länge für --cell
    .page = „{ $value }“ ist keine Länge. Geben Sie unter „{ $label }“ zum Beispiel 40 mm oder 4 cm
        ein.
problem-cell-hint = geben Sie eine Länge von { $least } bis { $most } mm an, etwa 40, 4cm oder 1.5in
problem-cell-range = --cell „{ $value }“ liegt außerhalb des erlaubten Bereichs
    .page = Ein Feld misst { $least } bis { $most } mm, „{ $value }“ geht also nicht. Geben Sie zum
        Beispiel 40 mm oder 4 cm ein.
problem-cell-range-hint = geben Sie eine Länge von { $least } bis { $most } mm an, etwa 40, 4cm oder
    1.5in
problem-floor = { $choice } passt nicht zu --edition floor, wo Matten und Karten ganze Blätter sind
    .page = Das Bodenspiel braucht das nicht: Matten und Karten sind ganze Blätter.
problem-floor-hint = lassen Sie { $choice } weg oder wählen Sie eine andere Ausgabe
problem-no-boards = { $choice } ändert die Spielpläne und Figuren, die --sheets aber weglässt
    .page = Das gilt nur zusammen mit „{ choice-sheets-boards }“.
problem-no-boards-hint = lassen Sie { $choice } weg oder ergänzen Sie boards bei --sheets
problem-large-print-cell = --cell ist zu klein für --edition large-print, wo die Felder { $least }
    mm messen
    .page = Im Großdruck misst ein Feld mindestens { $least } mm. Geben Sie unter „{ $label }“ mehr
        ein oder lassen Sie es leer.
problem-large-print-cell-hint = geben Sie mindestens { $least } mm an oder lassen Sie --cell weg
problem-large-print-size = --edition large-print reicht bis { $most } je Gruppe: eine längere Reihe
    passt bei 18 pt nicht in eine Zeile
    .page = Der Großdruck reicht bis { $most } Frösche je Gruppe, denn eine längere Reihe passt nicht
        in eine Zeile. Wählen Sie die höheren Zahlen ab oder nehmen Sie „{ choice-edition-table }“
        unter „{ option-edition }“.
problem-large-print-size-hint = wählen Sie einen kleineren Wert für --size oder die Ausgabe table mit
    einem größeren Wert für --cell
problem-title-long = --title ist länger als { $most } Zeichen
    .page = Ihr Titel ist länger als { $most } Zeichen. Kürzen Sie ihn.
problem-title-long-hint = kürzen Sie den Titel
problem-title-control = --title enthält das Steuerzeichen { $character }
    .page = Ihr Titel enthält einen Tabulator, einen Zeilenumbruch oder ein anderes unsichtbares
        Zeichen. Tippen Sie ihn neu ein.
problem-title-control-hint = tippen Sie den Titel neu, in einer Zeile, ohne Tabulatoren oder
    unsichtbare Zeichen
problem-title-glyph = --title enthält { $character }, das in keiner mitgelieferten Schrift vorkommt
    .page = „{ $glyph }“ lässt sich nicht drucken. Nehmen Sie es aus Ihrem Titel. Lateinische,
        griechische, kyrillische und arabische Buchstaben gehen, ebenso gängige vereinfachte chinesische
        Zeichen.
problem-title-glyph-hint = lassen Sie es weg; druckbar sind lateinische, griechische, kyrillische und
    arabische Buchstaben sowie gängige vereinfachte chinesische Zeichen
problem-title-accents = --title hat einen Akzent ohne Buchstaben oder mehr als { $most } auf einem
    .page = Ihr Titel hat einen Akzent ohne Buchstaben oder zu viele auf einem Buchstaben. Entfernen
        Sie diese Akzente.
problem-title-accents-hint = lassen Sie diese Akzente weg
problem-title-room = --title hat zu breite oder zu hohe Zeichen für den vorgesehenen Platz
    .page = Ihr Titel passt nicht an seinen Platz. Kürzen Sie ihn.
problem-title-room-hint = kürzen Sie den Titel
problem-title-encoding = --title enthält einen Buchstaben, der unterwegs verloren ging, angezeigt
    als U+FFFD
    .page = Ein Buchstabe Ihres Titels ging unterwegs verloren. Tippen Sie ihn neu ein.
problem-title-encoding-hint = tippen Sie den Titel neu und senden Sie ihn als UTF-8

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = Deutsch
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = German

page-title = Spielwerkstatt
page-lead = Zwei Froschgruppen müssen die Seiten tauschen, und niemand darf zurück. Ein Knobelspiel
    aus Papier für ein Team von 1 bis 6 Personen.
page-starts = Vorlage wählen
page-options = Weitere Optionen
page-update = Diese Blätter zeigen
page-unequal = Ungleiche Gruppen:
page-unequal-typed = Ungleiche Gruppen, etwa 2+5:
page-add-size = Hinzufügen
page-needs-script = Weitere Optionen und Bilder der Blätter brauchen JavaScript.
page-print = Spielblätter drucken
page-print-advice = Ein PDF öffnet sich. Drucken Sie es einseitig mit 100 % („Tatsächliche Größe“),
    ohne Kopf- und Fußzeilen des Browsers.
page-print-key = Lösungsheft drucken
page-save = Speichern
page-save-players = Spielblätter speichern
page-save-key = Lösungsheft speichern
page-key-advice = Es verrät die Lösung und bleibt deshalb verborgen.
page-show-key = Lösungsheft zeigen
page-hide-key = Lösungsheft verbergen
page-players = Für das Team
page-host = Nur für die Spielleitung
page-projector = Für den Beamer
page-present = Im Vollbild zeigen
page-save-projector = Beamer-Datei speichern
page-projector-advice = Die Datei verrät nichts. Blättern Sie per Klick oder mit den Pfeiltasten.
page-pages = { $count } Seiten
page-count =
    { $count ->
        [one] { $count } Blatt
       *[other] { $count } Blätter
    }
page-sheet = Vorschau von Blatt { $number } von { $count }: { $name }. Der Text steht im PDF.
page-previous = Voriges Blatt
page-next = Nächstes Blatt
page-close = Schließen
page-making = Ihre Blätter entstehen …
page-loading = Eigene Spielsets werden gleich möglich …
page-private = Ihre Blätter entstehen auf diesem Gerät, und Ihr Titel wird an niemanden gesendet.
page-licenses = Lizenzen
page-not-for-print = Diese Seite ist nur eine Vorschau und würde in falscher Größe gedruckt. Gehen
    Sie zurück und wählen Sie „Spielblätter drucken“.

page-copies = Wie viele Kopien?
page-people = Personen insgesamt
page-at-a-table = an jedem Tisch
page-at-a-row = an jeder Mattenreihe, mit Publikum
page-copies-players = die Spielblätter
page-copies-key = das Lösungsheft, für Sie

page-text = Für blinde Spieler
page-text-about = Dasselbe Spielset als reiner Text, für Screenreader oder Punktschrift. Darin steht,
    wie man einen Spielplan zum Tasten baut.
page-text-players = Text für das Team speichern
page-text-key = Lösungsheft als Text speichern

page-share = Link kopieren
page-link = Link zu diesem Spielset
page-copied = Der Link ist kopiert. Er öffnet dieses Spielset, mit diesem Papier und in dieser
    Sprache.
page-not-copied = Kopieren Sie den Link aus diesem Feld. Er öffnet dieses Spielset, mit diesem Papier
    und in dieser Sprache.
page-local = Er funktioniert nur auf diesem Computer. Zum Weitergeben speichern Sie die Dateien und
    senden diese.

page-nothing = Nichts zu drucken
page-fix = Sie können erst drucken, wenn dies behoben ist:
page-go-on = Ohne das weitermachen
page-again = Erneut versuchen
page-unknown-setting = Der Link enthält eine Einstellung namens „{ $value }“, die die Spielwerkstatt
    nicht kennt.
page-plus = In einem Link muss ein Plus als %2B geschrieben werden.
page-long-address = Der Link ist zu lang. Wenn Ihr Titel sehr lang ist, kürzen Sie ihn.
page-no-route = Unter dieser Adresse gibt es nichts. Wählen Sie auf dieser Seite ein Spielset.
page-busy = Die Spielwerkstatt ist ausgelastet. Versuchen Sie es gleich noch einmal.
page-failed = Diese Blätter ließen sich nicht erstellen, und das liegt an uns. Versuchen Sie einen
    kürzeren Titel oder andere Optionen.
page-no-answer = Die Spielwerkstatt hat nicht geantwortet, die Vorschau ist daher veraltet. Prüfen
    Sie, ob das Programm noch läuft, und versuchen Sie es erneut.
page-no-download = Ein Teil der Spielwerkstatt ließ sich nicht herunterladen. Prüfen Sie Ihre
    Verbindung und versuchen Sie es erneut.
page-no-webassembly = Dieser Browser kann kein eigenes Spielset erstellen, weil er alt oder
    WebAssembly ausgeschaltet ist. Versuchen Sie einen anderen Browser.
page-crash = Die Spielwerkstatt hat bei diesen Blättern abgebrochen. Vielleicht fehlt dem Gerät
    Speicher: Versuchen Sie weniger oder kleinere Größen.
page-ready-made = Diese Spielsets sind schon fertig und brauchen das nicht:

start-usual = Das übliche Spielset
start-usual-about = Drei Größen, von leicht bis schwer
start-first = Zum ersten Mal
start-first-about = Die zwei leichteren Größen
start-class = Eine Klasse
start-class-about = Mit Stundenentwurf, Beamer-Seiten und Mathe-Forscherblatt
start-large-print = Großdruck
start-large-print-about = Große Schrift und gut greifbare Figuren
start-floor = Bodenspiel
start-floor-about = Menschen sind die Frösche

option-size = Frösche je Gruppe
option-size-about = Wählen Sie bis zu sechs Größen. Jede bekommt ihren eigenen Spielplan.
option-paper = Papier
option-sheets = Blätter
option-sheets-about = Tippkarten und Stundenentwurf kommen ins Lösungsheft.
option-edition = Ausgabe
option-counters = Figuren
option-cell = Größe eines Feldes
option-cell-about = Für eigenes Spielzeug oder Bausteine: von 25 bis 90 mm, etwa 40, 4cm oder 1.5in.
option-ink = Tinte
option-title = Eigener Titel
option-title-about = Er steht oben auf dem Regelblatt. Bis zu 80 Zeichen.
option-lang = Sprache

choice-paper-a4 = A4
choice-paper-letter = US Letter
choice-sheets-rules = Regeln
choice-sheets-boards = Spielpläne und Figuren
choice-sheets-log = Protokoll
choice-sheets-investigation = Forscherblatt
choice-sheets-challenges = Knobelaufgaben
choice-sheets-lesson = Stundenentwurf und Beamer
choice-sheets-hint-cards = Tippkarten
choice-edition-table = Tisch
choice-edition-large-print = Großdruck
choice-edition-floor = Bodenspiel
choice-counters-flat = Flach
choice-counters-standing = Stehend
choice-ink-full = Ausgefüllt
choice-ink-low = Nur Umrisse

## What the kit maker answers to a program, when it has no file to give.

problem-busy = die Spielwerkstatt ist ausgelastet
problem-busy-hint = versuchen Sie es gleich noch einmal
problem-long-address = die Adresse ist länger als { $value } Bytes
problem-long-address-hint = kürzen Sie die Adresse oder beginnen Sie neu auf der Startseite
problem-no-route = unter dieser Adresse gibt es nichts
problem-no-route-hint = beginnen Sie neu auf der Startseite
problem-failed = die Blätter konnten nicht erstellt werden: { $value }
problem-failed-hint = versuchen Sie einen kürzeren Titel oder andere Optionen und melden Sie dies
    als Fehler
plus-hint = in einem Link kommt ein Plus als Leerzeichen an: schreiben Sie es als %2B
