### Every word of the kit, in German. Model-translated from en.ftl, whose header explains the marks.

activity = Froschtausch
file-players = { $title }
file-host = { $title }: Lösungsheft
footer-host = Nur Spielleitung
footer-sheet = Blatt { $number } von { $count }
host-badge = Lösungsheft
continued = { $name } (Fortsetzung)

## Rules

rules-name = Regeln
rules-players = 1 bis 6 Personen im Team
    .floor = Team. Personen: { $people }
rules-time = 10 bis 20 Minuten
rules-bring = { $cells } Felder, { $frogs } Frösche, Bleistift
    .floor_no-boards = Markierungen, Buchstaben, Stift
    .floor = Matten, Karten, Bleistift
rules-aim = Tauscht die Froschgruppen
    .floor = Ihr seid Frösche. Tauscht Seiten!
rules-start = Start
rules-goal = Ziel
rules-way-a = *A* zieht nur zu größeren Zahlen.
    .floor = *A* geht nur zu größeren Zahlen.
rules-way-b = *B* zieht nur zu kleineren Zahlen.
    .floor = *B* geht nur zu kleineren Zahlen.
rules-moves = Zieht immer nur einen Frosch
    .floor = Immer nur ein Frosch geht
rules-slide = *Rutscht* ein Feld vor, auf das leere Feld.
    .floor = *Geht einen Schritt* vor, auf den leeren Platz.
rules-jump = *Springt* über einen Frosch der anderen Gruppe auf das leere Feld.
    .floor = *Geht im Bogen* um einen Frosch der anderen Gruppe auf den leeren Platz.
rules-fair = A und B müssen sich nicht abwechseln und gehören euch allen. Kein Frosch fliegt raus.
    Alle A sind gleich, alle B auch.
    .floor = A und B müssen sich nicht abwechseln. Niemand springt oder fliegt raus. Alle A sind gleich,
        alle B auch.
rules-routine = Erst einigen, dann ziehen
rules-say = *Sagt,* von welchem Feld auf welches.
    .floor = *Sagt,* von wo nach wo.
rules-check = *Prüft* jeden Sprung: Jemand anders schaut auf den Frosch dazwischen.
    .floor = *Prüft:* Jemand anders schaut auf den Frosch dazwischen.
rules-move = *Zieht* den Frosch. Oder zeigt oder sagt den Zug, und jemand hilft.
    .floor = *Geht,* oder zeigt im Sitzen, und jemand trägt euren Buchstaben.
rules-write = *Schreibt* die ganze Reihe mit Bleistift ins Protokoll (leeres Feld: Punkt).
    .floor_no-log = *Notiert* den Zug auf eure Art.
    .floor = *Schreibt* die ganze Reihe ins Protokoll (leerer Platz: Punkt).
    .no-log = *Notiert* den Zug mit Bleistift, auf eure eigene Art.
rules-facing = Dreht die Reihe nicht um.
    .floor = Lest die Reihe stets von einer Seite.
rules-blocked = Blockiert?
rules-blocked-means = Kein Frosch kann ziehen, aber ihr seid nicht am Ziel. *Fangt neu an*
    oder *übt* ab einer früheren Reihe im Protokoll. Rutscht nie zurück.
    .floor = Niemand kann gehen, doch ihr seid nicht am Ziel. *Fangt neu an* oder *übt* ab einer
        früheren Reihe. Geht nie zurück.
    .no-log = Kein Frosch kann ziehen, aber ihr seid nicht am Ziel. *Fangt neu an* oder *übt* ab
        einer früheren Reihe in euren Notizen. Rutscht nie zurück.
rules-compare = Wie weit sind wir?
rules-compare-how = Gelöst ist gelöst. Sonst ist weiter, wer mehr gültige Züge hat. Tempo zählt
    nicht.
    .floor = Gelöst ist gelöst. Sonst ist weiter, wer mehr gültige Züge hat. Keine Eile!

never-backwards = *Nie* rückwärts
never-same = *Nie* über die eigene Gruppe
    .floor = *Nie* um die eigene Gruppe
never-two = *Nie* über zwei Frösche
    .floor = *Nie* um zwei Frösche
never-off = *Nie* aus der Reihe

people-for-size = { $people } bei { $size }

alt-slide = Die Felder { $cells }. Ein gerader Pfeil führt { $side } auf das leere Feld.
alt-jump = Die Felder { $cells }. Ein Pfeil führt { $side } am anderen Buchstaben vorbei auf das
    leere Feld.
alt-forbidden = Die Felder { $cells }. Der Pfeil von { $side } ist durchgestrichen.

## Boards and counters

boards-name =
    { $count ->
        [one] Spielplan und Figuren
       *[other] Spielpläne und Figuren
    }
boards-cut = *Schneidet* mit Hilfe entlang der Striche.
boards-scraps = Keine Schere? Schreibt A und B auf Zettel.
boards-small-pieces = Diese Teile sind klein. Wo Kinder sind, besser große Papierfiguren oder
    geschriebene Buchstaben nehmen.
boards-set-up = Setzt jeden Frosch in Zugrichtung auf ein Startfeld seines Buchstabens.
boards-fold = *Faltet* an jeder durchgezogenen Linie nach hinten, Frösche außen. Legt die leeren
    Laschen übereinander. Klebeband gibt Halt.
boards-fold-alt = Eine flache Figur wird zu einem Zelt gefaltet, beide Laschen liegen darunter.
boards-fold-line = falten
boards-cut-line = schneiden

strip-whole = Plan { $size }
strip-part = Plan { $size }, Teil { $part } von { $parts }
strip-tab = Unter Feld { $before } kleben
alt-strip = Felder { $first } bis { $last } des Plans für { $size }, mit der Startreihe { $row }
alt-counter = Frosch { $side } auf einem Pfeil, der in seine Richtung zeigt

way-a = Richtung für A
way-b = Richtung für B

cell-starts = Start { $side }
cell-starts-empty = Start leer
cell-ends = Ziel { $side }
cell-ends-empty = Ziel leer

ruler-metric = 100 mm
ruler-inches = 4 Zoll
ruler-advice = Mit 100 % drucken, ohne Browser-Kopf- und Fußzeilen.
ruler-alt = Ein Lineal mit zwei Balken, 100 Millimeter und 4 Zoll lang

## The floor game's mats and cards

mat-name = Matte { $number }
card-name = Karte für Frosch { $side }
cards-hold = Stellt euch hinter euren Platz. Haltet die Karte so, dass der Pfeil in eure Gehrichtung
    zeigt.

## Log

log-name = Protokoll für { $size }
log-team = Team
log-attempt = Versuch
log-how = Notiert jede Reihe. Zum Üben: Reihe in dieselbe Zeile einer neuen Spalte übertragen.
log-solved = gelöst
log-blocked = blockiert
log-practice = Übung
log-moves = Gültige Züge
log-alt = Nummerierte Zeilen mit leeren Kästchen, eines für jedes Feld. In Zeile 0 steht der Start,
    { $row }

## Investigation

investigation-name = Wie viele Züge?
investigation-team = Team
investigation-play = Spielt und zählt
investigation-play-how = Löst jede Größe und zählt jede Zugart mit. 2+2 heißt: zwei Frösche A, zwei
    Frösche B und ein leeres Feld dazwischen. Kein Plan? Zeichnet die Felder.
investigation-predict = Vermutet
investigation-predict-how = Schaut euch jede Spalte an. Was kommt wohl bei diesen Größen heraus?
investigation-unequal = Probiert ungleiche Gruppen
investigation-unequal-how = 1+2 beginnt als A.BB auf vier Feldern. Erst schätzen, dann spielen.
    Wählt die letzte Größe selbst. Stimmt euer Muster noch?
investigation-explain = Erklärt, warum
investigation-rule = Schreibt eine Regel auf: Wie viele Züge brauchen zwei beliebige Gruppen?
investigation-why = Warum muss das so sein? Folgt einem Frosch: An wem kommt er vorbei, wie weit
    zieht er?
investigation-alt = Leere Kästchen für Rutscher, Sprünge und Züge, für diese Größen:

tally-size = Größe
tally-slides = Rutscher
    .floor = Schritte
tally-jumps = Sprünge
    .floor = Bögen
tally-moves = Züge

answers-name = Forscherblatt: Antworten
answers-lead = Die Gruppen haben a und b Frösche. Jeder Weg hat *a × b Sprünge* und *a + b
    Rutscher,* also *ab + a + b Züge.*
    .floor = Die Gruppen haben a und b Frösche. Jeder Weg hat *a × b Bögen* (Sprünge) und *a + b
        Schritte* (Rutscher), also *ab + a + b Züge.*
answers-why = Warum das so ist
answers-why-jumps = *Sprünge.* Jedes A muss an jedem B vorbei, und das geht nur mit einem Sprung.
    Jedes Paar ergibt also genau einen Sprung. Bei { $size } sind das { $each } × { $each } =
    { $jumps } Sprünge.
answers-why-travel = *Strecke.* Frösche einer Gruppe überholen sich nie. Jeder zieht also so viele
    Felder, wie die andere Gruppe Frösche hat, plus eins. Bei { $size } zieht jeder { $trip }
    Felder, zusammen sind das { $travel }.
answers-why-slides = *Rutscher.* Ein Sprung ist zwei Felder weit, die Sprünge schaffen also
    { $jumped } der { $travel } Felder. Die übrigen { $slides } sind Rutscher: so viele wie Frösche.
    { $jumps } + { $slides } = { $moves } Züge.
answers-pairs = Ein Punkt für jedes Paar
answers-pairs-alt = Ein Gitter mit einer Zeile für jedes A und einer Spalte für jedes B. Es hat
    { $jumps } Punkte.
answers-wrong = Typische Denkfehler
answers-wrong-double = *Verdoppeln.* Zweimal die Züge von { $half } ergibt { $doubled }, zu wenig
    für { $whole }. Fragen Sie, welche Spalte sich verdoppelt und welche schneller wächst.
answers-wrong-count = *Einer zu viel.* Der Start ist eine Reihe, aber kein Zug. Gezählt wird ab
    Zeile 0.
answers-wrong-blocked = *Blockierte Versuche zählen* oder Züge rückwärts. Nur ein gelöster, gültiger
    Versuch liefert die richtigen Zahlen.
answers-wrong-equal = *Eine Regel nur für gleiche Gruppen,* etwa n × (n + 2). Dafür stimmt sie auch.
    Fragen Sie, was sie für 2+3 sagt.

## Running the activity

running-name = Das Spiel leiten
running-lead = Gespielt wird von Hand: Das Team macht jeden Zug selbst, alle prüfen einander.
    Behalten Sie dieses Heft bei sich, es verrät die Lösung.
running-compare = Versuche mit gleichem Start vergleichen
running-compare-how = Alle Lösungen sind gleich gut. Sonst zählen die gültigen Züge. Übung und Tempo
    zählen nicht.
running-team = Team
running-outcome = Gelöst oder blockiert
running-moves = Gültige Züge
running-last-line = Letzte Zeile auf dem Weg
running-alt = Eine leere Tabelle für acht Teams: gelöst oder blockiert, gültige Züge, letzte Zeile
    auf dem Weg

topic-prepare = Vorbereiten
prepare-table = *Für einen Tisch* drucken Sie die Spielblätter einmal, einseitig, mit 100 %. Dazu
    ein Bleistift.
    .floor = *Für ein Team* drucken Sie die Spielblätter einmal, einseitig. Dazu ein Bleistift.
prepare-pieces = Schneiden Sie Pläne und Figuren aus, kleben Sie Laschen an.
    .floor_no-boards = Markieren Sie je Feld einen Platz mit Nummer. Jeder Frosch hält ein großes A
        oder B.
    .floor = Kein Schneiden nötig. Legen Sie die Matten geordnet aus. Jeder Frosch erhält eine Karte.
    .no-boards = Jeder Tisch braucht eine Reihe nummerierter Felder und Figuren mit A und B.
    .tents = Pläne und Figuren ausschneiden, Laschen ankleben, Figuren falten.
prepare-class = *Für eine Klasse* drucken Sie je Tisch einen Satz (fünf für 30 Kinder) und zwei
    Protokolle extra.
    .floor_no-log = *Eine Klasse* wechselt sich an einer Reihe ab. Dazu Papier für Notizen.
    .floor = *Eine Klasse* wechselt sich an einer Reihe ab. Dazu je Team ein Protokoll extra.
    .no-log = *Für eine Klasse* drucken Sie je Tisch einen Satz (fünf für 30 Kinder). Dazu Papier für
        eigene Notizen.

topic-space = Platz schaffen
space-room = Planen Sie je Platz etwa 70 cm ein und neben der Reihe eine freie Gasse, breit genug
    für einen Rollstuhl. Niemand springt über andere: Man geht im Bogen herum.
space-fix = Loses Papier rutscht. Kleben Sie jede Matte an allen vier Kanten fest. Alle stehen
    hinter der Matte, nicht darauf.

topic-open = Einsteigen
open-with-rules = Bauen Sie den Start auf. Erklären Sie das Regelblatt, zeigen Sie Rutscher und
    Sprung.
    .floor = Hängen Sie die Plakatblätter nebeneinander. Stellen Sie den Start auf, erklären Sie das
        Plakat, zeigen Sie einen Schritt und einen Bogen.
open-without-rules = Bauen Sie den Start auf. Das Ziel: Die Gruppen tauschen die Seiten. A zieht nur
    zu größeren Zahlen, B nur zu kleineren. Man rutscht aufs leere Feld oder springt über einen
    Frosch der anderen Gruppe dorthin.
    .floor = Stellen Sie den Start auf. Das Ziel: Die Gruppen tauschen die Seiten. A geht nur zu
        größeren Zahlen, B nur zu kleineren. Zum leeren Platz führt ein Schritt oder ein Bogen um
        einen Frosch der anderen Gruppe.
open-smallest = Beginnen Sie mit { $size } auf { $cells } Feldern.
    .floor = Beginnen Sie mit { $size } auf { $cells } Plätzen.
open-easier = Neulinge probieren vorher 2+2 auf fünf gezeichneten Feldern.
    .floor = Neulinge probieren vorher 2+2 auf fünf Plätzen.
open-largest = Steigern Sie bis { $size }, und erklären Sie vorher, dass dieselben Regeln gelten.
open-investigation = Hat ein Team eine Größe gelöst, erhält es das Forscherblatt.

topic-roles = Rollen wechseln
roles-four = Eine Person *sagt* den Zug, eine *prüft,* eine *zieht,* eine *schreibt.* Nach jedem
    Versuch wird gewechselt.
    .floor = Jeder Frosch darf einen Zug *sagen.* Jemand anders *prüft,* bevor der Frosch geht, und
        jemand *schreibt.* Wechsel nach jedem Versuch.
roles-numbers = Bei 1 bis 3 Personen: Doppelrollen. Bei 5 oder 6 liest eine die Reihe vor, eine sucht
    andere Züge.
    .floor = Fehlt jemand, trägt ein Stuhl den Buchstaben.

topic-support = Unterstützen
support-helper = Wer möchte, zeigt oder diktiert. Jemand zieht und schreibt dann.
    .floor = Wer möchte, zeigt oder diktiert im Sitzen, während jemand den Buchstaben trägt.
support-pieces = Geben Sie Kindern große Papierfiguren oder geschriebene Buchstaben, keine
    Kleinteile. Helfen Sie beim Schneiden.

topic-blocked = Ist ein Team blockiert
blocked-ways = Das Team prüft, ob weder A noch B ziehen kann. Es beginnt einen neuen Versuch genau
    vom Start oder übt ab einer Reihe im Protokoll. Niemand rutscht zurück, um einen Versuch zu
    retten.
    .floor = Das Team prüft, ob weder A noch B gehen kann. Es beginnt einen neuen Versuch genau vom
        Start oder übt ab einer früheren Reihe. Niemand geht zurück, um einen Versuch zu retten.
    .no-log = Das Team prüft, ob weder A noch B ziehen kann. Es beginnt einen neuen Versuch genau
        vom Start oder übt ab einer früheren Reihe. Niemand rutscht zurück, um einen Versuch zu
        retten.

topic-hints = Tipps geben
hints-one = Nur auf Wunsch und Zug für Zug. Suchen Sie die Reihe in diesem Heft. Oder suchen Sie
    eine der drei Fallen und stellen Sie die Frage dazu.
hints-cards = Schneiden Sie die Tippkarten aus, geben Sie sie einzeln.

topic-watchers = Rollen für alle, die zuschauen
watchers-jobs = Ein *Ansager* wiederholt jeden Zug laut, ein *Schiri* prüft den Frosch dazwischen,
    ein *Schreiber* notiert. Die anderen beraten je einen Frosch und sind die nächsten Frösche.

topic-debrief = Nachbesprechen
debrief-stuck = Wann habt ihr gemerkt, dass ihr feststeckt? Welcher Zug führte dahin? Was habt ihr
    danach anders gemacht?
debrief-team = Wer sah die ganze Reihe? Wie habt ihr euch auf einen Zug geeinigt? Wessen Idee wurde
    erst überhört?

## Routes

routes-name = Wege für { $size }
routes-rescue = *Schnelle Hilfe:* Legen Sie das Protokoll neben den Weg. Suchen Sie die letzte
    gleiche Zeile. Das Team beginnt neu oder übt ab dort. Auf Wunsch nennen Sie den Zug dieser
    Zeile.
    .no-log = *Schnelle Hilfe:* Vergleichen Sie die Notizen mit dem Weg. Suchen Sie die letzte
        gleiche Zeile. Das Team beginnt neu oder übt ab dort. Auf Wunsch nennen Sie den Zug dieser
        Zeile.
routes-verified = Beide wurden vor dem Druck nach den Regeln durchgespielt.
routes-line = Zeile
routes-row = Reihe
routes-say = Ansage

count-two = Es gibt zwei Wege mit je { $moves } Zügen.
count-more = Es gibt { $routes } Wege mit je { $moves } Zügen. Ein Team kann also auch abseits
    dieser zwei richtig liegen: Verloren ist seine Reihe nur mit einer der drei Fallen.
opening-heading = Wenn { $side } beginnt

move-slide = { $side } rutscht { $from } auf { $to }
    .floor = { $side } geht { $from } auf { $to }
move-jump = { $side } springt { $from } auf { $to }
    .floor = { $side } geht im Bogen { $from } auf { $to }
move-short = { $side } { $from } auf { $to }

standing-solved = gelöst
standing-lost = verloren
standing-blocked = blockiert

## Any row

any-row-name = Jede Reihe bei { $size }
any-row-how = Suchen Sie das leere Feld, dann die Reihe. Die Zahl nennt ihre Zeile im Protokoll.
    .no-log = Suchen Sie das leere Feld, dann die Reihe. Die Zahl ist ihre Zeile: die Züge seit dem
        Start.
gap-heading = Feld { $cell } leer

case-move = *Ein Zug?* Das Ziel ist noch erreichbar. Nennen Sie den Zug auf Wunsch.
case-dead = *Verloren oder blockiert?* Das Ziel ist unerreichbar, mit Zügen (verloren) oder ohne
    (blockiert). Gehen Sie im Protokoll zur letzten Reihe zurück, die hier einen Zug hat.
    .no-log = *Verloren oder blockiert?* Das Ziel ist unerreichbar, mit Zügen (verloren) oder ohne
        (blockiert). Gehen Sie in den Notizen zur letzten Reihe zurück, die hier einen Zug hat.
case-missing = *Nicht dabei?* Die Reihe ist verloren oder blockiert, oder eine Regel wurde verletzt.
    Gehen Sie im Protokoll zur letzten Reihe zurück, die hier steht.
    .no-log = *Nicht dabei?* Die Reihe ist verloren oder blockiert, oder eine Regel wurde verletzt.
        Gehen Sie in den Notizen zur letzten Reihe zurück, die hier steht.
case-broken-or-missing = *Falsche Zeile oder nicht dabei?* Eine Regel wurde verletzt. Suchen Sie
    gemeinsam.
case-broken = *Falsche Zeile?* Eine Regel wurde verletzt. Suchen Sie gemeinsam.

## Traps

traps-name = Die drei Fallen
traps-lead = Bei jeder Größe ist eine gültig erreichte Reihe genau dann verloren oder blockiert,
    wenn sie eine dieser Fallen enthält. Sonst ist das Ziel noch erreichbar. Lesen Sie ab Feld 1,
    die Zahlen steigen nach rechts.
traps-shape = Muster
traps-example = Beispiel
traps-any = Ein Feld mit … steht für beliebig viele Frösche oder keinen.
traps-then = Will das Team mehr Hilfe, gehen Sie zur letzten Reihe ohne Falle zurück. Dort sucht es
    einen anderen Zug.

trap-right-heading = AAB irgendwo rechts vom leeren Feld
trap-right-why = Auch mit Abstand zum leeren Feld. Dieses B kommt nie an den zwei A vorbei.
trap-right-ask = *Fragen Sie:* „Wie kommt dieses B an den beiden vorbei?“
trap-right-alt = Das leere Feld, dann beliebige Frösche oder keine, dann AAB
trap-left-heading = ABB irgendwo links vom leeren Feld
trap-left-why = Auch mit Abstand zum leeren Feld. Dieses A kommt nie an den zwei B vorbei.
trap-left-ask = *Fragen Sie:* „Wie kommt dieses A an den beiden vorbei?“
trap-left-alt = ABB, dann beliebige Frösche oder keine, dann das leere Feld
trap-around-heading = AB.AB um das leere Feld
trap-around-why = Sieht harmlos aus, doch beide Sprünge führen in eine der anderen Fallen.
trap-around-ask = *Fragen Sie:* „Welche Züge gibt es? Wie sieht es danach aus?“
trap-around-alt = AB.AB

## Hint cards

hint-cards-name = Tippkarten für { $size }
hint-cards-how = Schneiden Sie an den gestrichelten Linien. Geben Sie dem Team nur die Karte, die
    seine Reihe zeigt. Passt keine, gehen Sie zur letzten Reihe zurück, die eine Karte hat.
hint-label = { $size } · { $side } zuerst · Tipp { $number }

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = es gibt keine Option „{ $value }“
problem-unknown-option-hint = die Optionen sind { $known }
problem-empty = --{ $option } ist leer
problem-empty-hint = geben Sie einen Wert an oder lassen Sie die Option weg
problem-twice = --{ $option } ist zweimal angegeben, mit verschiedenen Werten
problem-twice-hint = behalten Sie nur einen davon
problem-unknown = „{ $value }“ ist kein bekannter Wert für --{ $option }
problem-unknown-hint = wählen Sie aus { $known }
problem-misspelled = „{ $value }“ ist kein bekannter Wert für --{ $option }
problem-misspelled-hint = meinten Sie { $nearest }? Wählen Sie aus { $known }
problem-size = „{ $value }“ ist keine Größe
problem-size-hint = verwenden Sie ganze Zahlen von 1 bis { $most }, etwa 3, oder 2+5 für ungleiche
    Gruppen
problem-size-range = die Größe „{ $value }“ liegt außerhalb des erlaubten Bereichs
problem-size-range-hint = jede Gruppe hat 1 bis { $most } Figuren
problem-size-spaces = die Größe „{ $value }“ ist mehrdeutig: ein Leerzeichen kann Komma oder Plus
    bedeuten
problem-size-spaces-hint = schreiben Sie 2,3 für zwei Größen oder 2+3 für eine Größe mit ungleichen
    Gruppen
problem-size-dash = Größe „{ $value }“ ist mehrdeutig: Es können mehrere Größen gemeint sein oder eine
problem-size-dash-hint = schreiben Sie { $list } für mehrere Größen oder { $size } für eine Größe mit ungleichen Gruppen
problem-one-size = „{ $value }“ ist mehr als eine Größe, ein Weg hat aber nur eine
problem-one-size-hint = geben Sie eine einzige Größe an, etwa 3 oder 2+5
problem-many-sizes = { $count } Größen sind zu viele: ein Spielset fasst höchstens { $most }
problem-many-sizes-hint = lassen Sie einige weg oder erstellen Sie zwei Spielsets
problem-many-sheets = eine Datei dieses Spielsets hätte { $count } Blätter, erlaubt sind { $most }
problem-many-sheets-hint = wählen Sie weniger oder kleinere Größen oder lassen Sie hint-cards weg
problem-nothing-for-players = --sheets lässt dem Team nichts übrig, denn Tippkarten gehören ins
    Lösungsheft
problem-nothing-for-players-hint = ergänzen Sie rules, boards, log oder investigation
problem-cell = „{ $value }“ ist keine Länge für --cell
problem-cell-hint = geben Sie eine Länge von { $least } bis { $most } mm an, etwa 40, 4cm oder 1.5in
problem-cell-range = --cell „{ $value }“ liegt außerhalb des erlaubten Bereichs
problem-cell-range-hint = geben Sie eine Länge von { $least } bis { $most } mm an, etwa 40, 4cm oder
    1.5in
problem-floor = { $choice } passt nicht zu --edition floor, wo Matten und Karten ganze Blätter sind
problem-floor-hint = lassen Sie { $choice } weg oder wählen Sie eine andere Ausgabe
problem-no-boards = { $choice } ändert die Pläne und Figuren, die --sheets aber weglässt
problem-no-boards-hint = lassen Sie { $choice } weg oder ergänzen Sie boards bei --sheets
problem-large-print-cell = --cell ist zu klein für --edition large-print, wo die Felder { $least }
    mm messen
problem-large-print-cell-hint = geben Sie mindestens { $least } mm an oder lassen Sie --cell weg
problem-large-print-size = --edition large-print reicht bis { $most } je Gruppe: eine längere Reihe
    passt bei 18 pt nicht in eine Zeile
problem-large-print-size-hint = wählen Sie --size kleiner oder die Ausgabe table mit größerem Wert
    für --cell
problem-title-long = --title ist länger als { $most } Zeichen
problem-title-long-hint = kürzen Sie den Titel
problem-title-control = --title enthält das Steuerzeichen { $character }
problem-title-control-hint = tippen Sie den Titel neu, in einer Zeile, ohne Tabulatoren oder
    unsichtbare Zeichen
problem-title-glyph = --title enthält { $character }, das in keiner mitgelieferten Schrift vorkommt
problem-title-glyph-hint = lassen Sie es weg; lateinische, griechische und kyrillische Buchstaben
    sind druckbar
problem-title-accents = --title hat einen Akzent ohne Buchstaben oder mehr als { $most } auf einem
problem-title-accents-hint = lassen Sie diese Akzente weg
problem-title-room = --title hat zu breite oder zu hohe Zeichen für den Platz auf dem Regelblatt
problem-title-room-hint = kürzen Sie ihn
problem-title-encoding = --title enthält einen Buchstaben, der unterwegs verloren ging, angezeigt
    als U+FFFD
problem-title-encoding-hint = tippen Sie den Titel neu und senden Sie ihn als UTF-8

## The kit maker's page. Stars do nothing here.

language-name = Deutsch
language-in-english = German

page-title = Spielwerkstatt
page-lead = Zwei Froschgruppen müssen die Seiten tauschen, und niemand darf zurück. Ein Knobelspiel
    aus Papier für ein Team von 1 bis 6 Personen.
page-starts = Vorlage wählen
page-options = Weitere Optionen
page-update = Diese Blätter zeigen
page-print = Spielblätter drucken
page-print-advice = Ein PDF öffnet sich. Drucken Sie es einseitig mit 100 % („Tatsächliche Größe“),
    ohne Kopf- und Fußzeilen des Browsers.
page-print-key = Lösungsheft drucken
page-key-advice = Das Lösungsheft verrät alles und bleibt deshalb verborgen, bis Sie es öffnen.
page-show-key = Lösungsheft zeigen
page-hide-key = Lösungsheft verbergen
page-players = Für das Team
page-host = Nur für die Spielleitung
page-count =
    { $count ->
        [one] { $count } Blatt
       *[other] { $count } Blätter
    }
page-sheet = Vorschau von Blatt { $number } von { $count }: { $name }. Der Text steht im PDF.
page-fix = Drucken geht erst, wenn dies behoben ist:
page-not-for-print = Diese Seite ist nur eine Vorschau und würde in falscher Größe gedruckt. Gehen
    Sie zurück und wählen Sie „Spielblätter drucken“.
page-no-answer = Die Spielwerkstatt hat nicht geantwortet, die Vorschau ist daher veraltet. Prüfen
    Sie, ob das Programm noch läuft, und versuchen Sie es erneut.
page-plus-hint = in einem Link kommt ein Plus als Leerzeichen an: schreiben Sie es als %2B

start-usual = Das übliche Spielset
start-usual-about = Drei Größen, von leicht bis schwer
start-first = Zum ersten Mal
start-first-about = Die zwei leichteren Größen
start-class = Eine Klasse
start-class-about = Mit Mathe-Forscherblatt und Tippkarten
start-large-print = Großdruck
start-large-print-about = Große Schrift und gut greifbare Figuren
start-floor = Bodenspiel
start-floor-about = Menschen sind die Frösche

option-size = Frösche je Gruppe
option-size-about = Von 1 bis 12. Schreiben Sie 2,3 für zwei Größen oder 2+5 für ungleiche Gruppen.
option-paper = Papier
option-sheets = Blätter
option-sheets-about = Tippkarten kommen ins Lösungsheft.
option-edition = Ausgabe
option-counters = Figuren
option-cell = Größe eines Feldes
option-cell-about = Für eigenes Spielzeug oder Bausteine: 25 bis 90 mm, etwa 40, 4cm oder 1.5in.
option-ink = Tinte
option-title = Eigener Titel
option-title-about = Er steht oben auf dem Regelblatt. Bis zu 80 Zeichen.
option-lang = Sprache

choice-paper-a4 = A4
choice-paper-letter = US Letter
choice-sheets-rules = Regeln
choice-sheets-boards = Pläne und Figuren
choice-sheets-log = Protokoll
choice-sheets-investigation = Forscherblatt
choice-sheets-hint-cards = Tippkarten
choice-edition-table = Tisch
choice-edition-large-print = Großdruck
choice-edition-floor = Bodenspiel
choice-counters-flat = Flach
choice-counters-standing = Stehend
choice-ink-full = Voll
choice-ink-low = Nur Umrisse

## What the kit maker answers when it has no page or file to give.

problem-busy = die Spielwerkstatt ist ausgelastet
problem-busy-hint = versuchen Sie es gleich noch einmal
problem-long-address = die Adresse ist länger als { $most } Bytes
problem-long-address-hint = kürzen Sie die Adresse oder beginnen Sie neu auf der Startseite
problem-no-route = unter dieser Adresse gibt es nichts
problem-no-route-hint = beginnen Sie neu auf der Startseite
problem-failed = die Blätter konnten nicht erstellt werden: { $cause }
problem-failed-hint = versuchen Sie einen kürzeren Titel oder andere Optionen und melden Sie dies
    als Fehler
