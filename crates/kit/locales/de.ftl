### Every word of the kit, in German. Model-translated from en.ftl, whose header explains the marks.
###
### A lily pad is a "Seerose", since "Blatt" is a sheet, but the rules introduce it as "Seerosenblatt".
### A pack is a "Paket". A numbered step of the key is "Nr.", since "Schritt" is a move of the floor
### game. The players are "ihr", and the host is "Sie". One child alone, as on the exit ticket, is "du".
### The routes say "rückt" and "hüpft", since with "rutscht von" or "springt von" those of 4+4 take two sheets.

activity = Froschtausch
file-players = { $title }: Spielblätter ({ $kit })
    .text = { $title }: Text für das Team ({ $kit })
file-class-set = { $title }: Klassensatz ({ $kit })
file-host = { $title }: Lösungsheft ({ $kit })
    .text = { $title }: Lösungsheft als Text ({ $kit })
file-projector = { $title }: Beamer ({ $kit })
count-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
count-teams =
    { $count ->
        [one] { $count } Team
       *[other] { $count } Teams
    }
footer-host = Nur für die Spielleitung
footer-sheet = Blatt { $number } von { $count }
footer-copy = Blatt { $number }
footer-team = Team { $team }
footer-page = { $number } von { $count }
footer-one-sided = Einseitig drucken
host-badge = Lösungsheft
continued = { $name } (Fortsetzung)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
# It is nominative or accusative, so it may not follow "mit" or "bei".
size-equal =
    { $count ->
        [one] { $count } Frosch pro Seite
       *[other] { $count } Frösche pro Seite
    }
size-unequal =
    { $a ->
        [one] { $a } A-Frosch
       *[other] { $a } A-Frösche
    } und { $b ->
        [one] { $b } B-Frosch
       *[other] { $b } B-Frösche
    }
size-first = Nehmt zuerst { $frogs }
size-next = Nehmt danach { $frogs }
spoken-a = A
    .text = a
spoken-b = B
    .text = b

# Read aloud for the dot of a row, as in "A, A, empty, B, B". That list is the variable $row.
spoken-empty = leer

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
# The noun stays singular, as in "Blatt 3 und 6", which fits every case without an article.
list-sheets =
    { $count ->
        [one] Blatt { $list }
       *[other] Blatt { $list }
    }
    .text = { $count ->
        [one] Abschnitt { $list }
       *[other] Abschnitt { $list }
    }
list-range = { $first } bis { $last }
list-more = { $most }, { $next }
list-and = { $most } und { $last }

## How to play, for a child of five with a grown-up. In the floor game it is the poster, in large type.
## Each caption stands under a picture.

rules-name = So wird gespielt
rules-story = Die Frösche wollen die Seiten tauschen. Könnt ihr ihnen helfen?
    .floor = Könnt ihr Frosch für Frosch die Seiten tauschen?
rules-start = Start
rules-goal = Ziel
# These stand under an arrow. In print they name no left or right, since a child may sit opposite.
rules-way-a = *A-Frösche* ziehen nur in diese Richtung.
    .text = A-Frösche ziehen nur nach rechts, zu den größeren Zahlen.
    .floor = *A* geht nur zu größeren Zahlen.
rules-way-b = *B-Frösche* ziehen nur in diese Richtung.
    .text = B-Frösche ziehen nur nach links, zu den kleineren Zahlen.
    .floor = *B* geht nur zu kleineren Zahlen.
rules-one = Zieht immer nur einen Frosch auf das leere Seerosenblatt.
rules-turns = A und B müssen sich nicht abwechseln.
rules-moves = So dürft ihr ziehen
rules-slide = *Rutscht* auf die nächste Seerose.
    .floor = *Macht einen Schritt* zur Seite auf den leeren Platz.
rules-jump = *Springt* über einen Frosch mit dem anderen Buchstaben.
    .floor = *Geht im Bogen* um einen Frosch mit dem anderen Buchstaben.
rules-stays = Dieser Frosch bleibt, wo er ist.
rules-after = Nachher
rules-never = Das ist verboten
rules-limits = Zieht nie zurück oder aus dem Teich hinaus.
    .floor = Geht *nie* zurück oder über das Ende der Reihe hinaus.
# Only on the poster, in place of the pictures.
rules-passing = Geht *nie* um zwei Frösche auf einmal oder um einen mit eurem Buchstaben herum.
rules-stuck = Ihr steckt fest? Das gehört dazu
rules-again = Wenn kein Frosch mehr ziehen kann, stellt alle wie am Start auf und beginnt von vorn.
    .floor = *Ihr steckt fest?* Stellt euch wie am Start auf und versucht es noch einmal.

never-backwards = Zieht niemals zurück.
    .floor = Geht nie in die falsche Richtung.
never-same = Springt nie über einen Frosch mit dem gleichen Buchstaben.
    .floor = Geht nie um einen Frosch mit eurem Buchstaben herum.
never-two = Springt nie über zwei Frösche.
    .floor = Geht nie um zwei Frösche auf einmal herum.
never-off = Verlasst nie den Teich.
    .floor = Geht nie über das Ende der Reihe hinaus.

# These are read aloud in place of a picture, and are the examples of the plain text.
example-backwards = Ein Beispiel: { $row }. Das { $side } darf nicht nach links auf die leere Seerose
    ziehen.
example-same = Ein Beispiel: { $row }. Das letzte { $side } darf nicht über das andere springen.
example-two = Ein Beispiel: { $row }. Das { $side } darf nicht über die beiden anderen Frösche springen.
example-off = Zum Beispiel darf ein { $side } auf der letzten Seerose nicht mehr weiterziehen.
example-stuck = In dieser Reihe kann zum Beispiel kein Frosch ziehen: { $row }.
alt-slide = { $row }. Ein gerader Pfeil führt { $side } auf die leere Seerose.
    .floor = { $row }. Ein gerader Pfeil führt { $side } auf den leeren Platz.
alt-jump = { $row }. Ein Pfeil führt { $side } am anderen Buchstaben vorbei auf die leere Seerose.
    .floor = { $row }. Ein Pfeil führt { $side } am anderen Buchstaben vorbei auf den leeren Platz.

## Playing as a team, for a child of seven

team-name = Im Team spielen
basics-players = Ihr seid ein Team aus 1 bis 6 Personen.
    .floor = Ihr seid ein Team, und { $people } von euch sind die Frösche.
basics-time = Plant 10 bis 20 Minuten ein.
basics-time-longer = Plant mehr als 20 Minuten ein.
basics-bring = Setzt zuerst { $frogs } auf { $cells } Seerosen und holt einen Stift.
    .text = Setzt zuerst { $frogs } auf { $cells } Seerosen.
    .floor_no-boards = Nehmt zuerst { $frogs }. Ihr braucht Plätze mit Nummern, einen Stift und für jeden
        Frosch einen Buchstaben.
    .floor = Nehmt zuerst { $frogs }. Ihr braucht die Matten, die Karten und einen Stift.
basics-alike = Jedes Kind darf jeden Frosch ziehen. Frösche mit demselben Buchstaben sind alle gleich.
    .floor = A und B müssen sich nicht abwechseln. Frösche mit demselben Buchstaben sind alle gleich.
basics-facing = Dreht den Teich nicht.
    .floor = Lest die Reihe so, wie die Zuschauer sie sehen.

team-routine = Einigt euch vor jedem Zug
    .text = Einigt euch, bevor ihr einen Frosch zieht
    .floor = Einigt euch, bevor jemand losgeht
team-say = *Sagt* den Zug an: „A springt von 1 auf 3.“
    .floor = *Sagt* den Zug an: „A geht von 1 auf 3.“
team-check = Vor einem Sprung *prüft* ein anderes Kind, ob die Buchstaben verschieden sind.
    .floor = Vor einem Bogen *prüft* ein Zuschauer, ob die Buchstaben verschieden sind.
team-move = *Zieht* den Frosch. Oder lasst jemanden ziehen und sagt oder zeigt, wohin.
    .floor = *Geht los.* Oder zeigt oder sagt den Zug, und jemand trägt euren Buchstaben.
team-write = *Schreibt* die ganze Reihe auf. Der Punkt ist die leere Seerose. Jüngere müssen nicht schreiben.
    .text_no-log = Notiert den Zug auf eure eigene Art. Jüngere dürfen das weglassen.
    .text = Schreibt die ganze Reihe auf oder diktiert sie. Jüngere dürfen das weglassen.
    .floor_no-log = *Notiert* den Zug auf eure eigene Art. Jüngere dürfen das weglassen.
    .floor = *Schreibt* die ganze Reihe auf. Der Punkt ist der leere Platz. Jüngere müssen nicht schreiben.
    .no-log = *Notiert* den Zug auf eure eigene Art. Jüngere dürfen das weglassen.
team-blocked = Kein Frosch kann mehr ziehen?
team-stuck = Dieser Versuch ist *blockiert.* Schiebt nie einen Frosch zurück.
    .floor = Dieser Versuch ist *blockiert.* Niemand darf einen Zug zurücknehmen.
team-again = *Beginnt von vorn.*
team-practice = Oder *übt:* Schreibt eine frühere Reihe in dieselbe Zeile einer neuen Tabelle. Spielt von dort aus
    weiter.
    .text = Oder übt: Stellt eine frühere Reihe auf und spielt von dort aus weiter.
    .no-log = Oder *übt:* Stellt eine frühere Reihe auf und spielt von dort aus weiter.
team-solved = Ihr seid am Ziel? Dann habt ihr alle gewonnen!
team-compare = Es ist kein Wettrennen. Wollt ihr Versuche mit gleichem Start vergleichen? Dann zählt eure gültigen Züge.

team-again-alt = Ein Pfeil führt einmal im Kreis um einen Frosch herum.
team-practice-alt = Eine Reihe aus der Mitte eines blockierten Versuchs wird auf ein neues Blatt übertragen.
alt-say = { $row }. Das A sagt: von 1 auf 3.
alt-check = { $row }. Über dem B in der Mitte liegt eine Lupe.
alt-move = { $row }. Das A hat seinen Zug gemacht, und das B ist noch da.
alt-write = Ein Stift schreibt: { $row }.

## Boards and counters

boards-name = Teiche und Frösche
    .text = Ein Teich zum Tasten
boards-name-one = Teich und Frösche
boards-name-boards = Teiche
boards-name-board = Teich
boards-name-counters = Frösche
boards-start = Start
boards-goal = Ziel
boards-fold-alt = Ein flacher Frosch wird zu einem Zelt gefaltet. Seine beiden Laschen liegen darunter.
boards-fold-line = falten
boards-cut-line = schneiden

note-cut = *Schneidet* die Frösche aus. Lasst euch helfen. Keine Schere? Schreibt A und B auf Zettel.
    .tents = *Schneidet* die Frösche aus. Lasst euch helfen. *Faltet* sie an den durchgezogenen Linien
        nach hinten. *Klebt* die zwei Laschen übereinander.
note-more = *Schneidet* auch diese Frösche aus. Ihr braucht sie für den längeren Teich.
note-small = Diese Teile sind klein. Wenn Kinder dabei sind, nehmt große Papierfiguren oder geschriebene
    Buchstaben.

# These stand above the size of a pond.
pond-first = Spielt zuerst hier
pond-next = Spielt dann hier
strip-part = Teil { $part } von { $parts }
strip-tab = Klebt das unter Seerose { $before }.
alt-pads = Leere Seerosen mit den Nummern { $first } bis { $last }
alt-counter = Frosch { $side } auf einem Pfeil, der in seine Richtung zeigt

way-a = A geht in diese Richtung
way-b = B geht in diese Richtung

ruler-metric = 100 mm
ruler-inches = 4 Zoll
ruler-advice = Für das Format { $paper }. Bitte einseitig mit 100 % drucken, ohne Kopf- und Fußzeilen des
    Browsers.
ruler-alt = Ein Lineal mit zwei Balken, 100 Millimeter und 4 Zoll lang

## The floor game's plan, mats and cards

plan-name = Der Raum von oben
plan-lane = Gasse für den Bogen
plan-frogs = Die Frösche stehen hinter den Matten
plan-watchers = Die Zuschauer sitzen davor
plan-poster = Plakat
plan-alt = Der Raum von vorn nach hinten: die Zuschauer, eine Reihe Matten, die aus ihrer Sicht von
    links nummeriert sind, ein Frosch hinter jeder Matte bis auf eine und eine freie Gasse.
plan-mats = *Legt die Matten 1 bis { $last }* in eine Reihe, alle 70 cm (28 Zoll) eine. Aus Sicht der Zuschauer
    liegt Matte 1 links. Für die längste Reihe braucht ihr { $length } m ({ $feet } Fuß) Platz.
    .a4 = *Legt die Matten 1 bis { $last }* in eine Reihe, alle 70 cm eine. Aus Sicht der Zuschauer liegt
        Matte 1 links. Für die längste Reihe braucht ihr { $length } m Platz.
later-mats = Legt weitere Matten erst aus, wenn mehr Frösche mitspielen.
plan-tape = *Klebt* jede Matte an allen vier Kanten fest, denn auf losem Papier kann man stürzen. Ihr
    braucht { $count } m ({ $yards } Yards) Kreppband.
    .a4 = *Klebt* jede Matte an allen vier Kanten fest, denn auf losem Papier kann man stürzen. Ihr
        braucht { $count } m Kreppband.
plan-put-up = *Hängt das Plakat* neben Matte 1 so auf, dass die Frösche und die Zuschauer es sehen.
plan-stand = *Stellt euch* hinter eure Matte, nicht darauf, und schaut zu den Zuschauern. Zeigt ihnen
    den großen Frosch auf eurer Karte. Der Pfeil auf eurer Seite der Karte zeigt, wohin ihr geht.
plan-walk = *Macht einen Schritt zur Seite,* um zum nächsten Platz zu kommen. Wollt ihr an einem Frosch
    vorbei, *geht im Bogen* durch die Gasse. Haltet sie frei. Sie muss breit genug für einen Rollstuhl
    sein.
plan-two-rows = *Habt ihr mehrere Reihen,* legt sie mit viel Abstand in einer Linie aus und nummeriert sie
    gleich. Jede Reihe hat eigene Zuschauer.

mat-name = Matte { $number }
mats-stand = Stell dich hinter diese Kante der Matte und schau zu den Zuschauern.
mats-alt = Ein großes Blatt mit einem Punkt, das den Platz markiert
card-name = Karte für Frosch { $side }
card-you = Du bist ein { $side }-Frosch
card-way-a = Geh nur in diese Richtung, zu den größeren Zahlen.
card-way-b = Geh nur in diese Richtung, zu den kleineren Zahlen.
cards-fold = Falte die Karte hier nach hinten. Halte sie so, dass die Zuschauer diesen Frosch sehen.
cards-arrow-alt = Ein langer Pfeil, der in deine Richtung zeigt

cell-starts = Hier startet { $side }
cell-starts-empty = Am Start leer
cell-ends = Hier kommt { $side } an
cell-ends-empty = Am Ende leer

## Log. A grid is the place for one try.

log-name = Protokoll: { $frogs }
    .text = Protokoll
log-team = Team
log-attempt = Versuch
log-how = *Schreibt* nach jedem Zug *die ganze Reihe* auf.
    .text = Diktiert nach jedem Zug jemandem die nächste Zeile: zuerst ihre Nummer, dann die ganze
        Reihe.
log-dot = Malt für die leere Seerose einen Punkt.
    .text = Auf der Punktschriftmaschine schreibt ihr für jede Seerose ein Zeichen: a, b oder einen
        Bindestrich für die leere Seerose.
    .floor = Malt für den leeren Platz einen Punkt.
log-grids = Nehmt für jeden Versuch eine neue Tabelle.
    .text = Gebt jedem Versuch eine Nummer. Notiert am Ende, ob er gelöst, blockiert oder eine Übung
        war, und zählt seine erlaubten Züge.
log-long = Alle diese Tabellen gehören zu einem Versuch.
grid-onward = Schreibt in Zeile { $line } weiter.
log-solved = gelöst
log-blocked = blockiert
log-practice = Übung
log-moves = Züge
log-alt = Nummerierte Zeilen mit leeren Kästchen für die Reihen. In Zeile 0 steht der Start: { $row }.
    .text = Für { $frogs } steht in Zeile 0 dieser Start: { $row }.
alt-goal = Das Ziel: { $row }.
alt-written = Die Reihe { $row } schreibt man als A, Punkt, B.

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = Spiel für zu Hause
take-home-allowed = Zieht auf das leere Seerosenblatt
take-home-stays = Der bleibt stehen.
take-home-blocked = Ihr steckt fest?
take-home-again = Wenn kein Zug geht, fangt neu an.
take-home-see-tip = Der Tipp hilft.
take-home-solved = Geschafft?
take-home-question = Spielt noch einmal und zählt die Züge. Macht dann den Teich länger und nehmt pro Seite einen
    Frosch dazu.
take-home-cut = Lasst euch beim *Ausschneiden* helfen.

# The three steps. A game of more than two frogs a side begins with a warm-up, and a smaller one is set up at once.
home-warm-up = *Übt zuerst* nur auf den Seerosen { $first } bis { $last }, mit zwei A links und zwei B rechts.
home-set-up = Stellt die Frösche wie am *Start* auf.
home-change-sides = Helft ihnen, *die Seiten zu tauschen.* A und B müssen sich nicht abwechseln.
    .text = Helft ihnen, die Seiten zu tauschen.
home-all-frogs = Spielt nun mit allen Fröschen vom *Start* bis zum *Ziel.* Das geht wirklich!
home-goal = Spielt, bis sie wie im *Ziel* sitzen. Das geht wirklich!

# These are printed upside down, in a small place.
take-home-tip = *Tipp:* Springt immer, wenn es geht.
home-three-counts = Züge: { $warmup } beim Üben, { $game } im Spiel, { $longer } im längeren Teich.
home-two-counts = Züge: { $game } im Spiel, { $longer } im längeren Teich.
# Two headings of the plain text.
text-steps = So geht es
text-spoiler = Lest nur weiter, wenn ihr einen Tipp und die Zahl der Züge erfahren wollt

## The exit ticket, of which two share a sheet, and the host's answers to it

ticket-name = Abschlusszettel
ticket-student = Name
ticket-allowed = Sind diese Züge erlaubt? Kreise Ja oder Nein ein.
    .text = Sind diese drei Züge erlaubt? Antworte jeweils mit Ja oder Nein.
ticket-yes = Ja
ticket-no = Nein
ticket-stuck = In dieser Reihe kann kein Frosch ziehen. Warum nicht?
ticket-tip = Welchen Tipp gibst du einem Kind, das zum ersten Mal spielt?
ticket-count = Wie viele Züge brauchst du für { $frogs }? Wie kommst du darauf?
marking-name = Abschlusszettel: Antworten
marking-lead = Für die Fragen 1 bis 3 gibt es je einen Punkt. Es zählt der Gedanke, nicht die Rechtschreibung.
    Fehlt eine Antwort oder ist sie unklar, fragen Sie das Kind und werten Sie, was es sagt.
marking-allowed = Sind diese Züge erlaubt?
marking-allowed-point = *Den Punkt gibt es,* wenn alle drei Antworten stimmen.
marking-stuck = Warum kann kein Frosch ziehen?
marking-stuck-point = *Den Punkt gibt es* für einen der beiden Gründe in eigenen Worten, etwa „Die zwei A sind im
    Weg“ oder „Sie dürfen nicht zurück“. *Keinen Punkt* gibt es, wenn beide fehlen, wie bei „Die haben was
    falsch gemacht“.
marking-tip = Ein Tipp für Neulinge
marking-tip-point = *Den Punkt gibt es* für richtige Tipps oder Muster, die bei der Wahl eines Zuges helfen, etwa
    „Spring immer, wenn es geht“, „Denk voraus“ oder „Sie müssen A, B, A, B sitzen“.
    .floor = *Den Punkt gibt es* für richtige Tipps oder Muster, die bei der Wahl eines Zuges helfen, etwa
        „Geh im Bogen, wenn du kannst“, „Denk voraus“ oder „Sie müssen A, B, A, B stehen“.
marking-tip-none = *Keinen Punkt* gibt es für eine Spielregel, für „Gib nicht auf“ oder für einen falschen Tipp
    wie „A und B ziehen abwechselnd“. Auch „Nie zwei gleiche nebeneinander“ ist falsch, denn so stehen die
    Frösche am Start und im Ziel. Dieser Tipp zählt nur, wenn das Kind ergänzt, dass so ein Paar den anderen
    den Weg versperren kann.
marking-count = Die Zahl der Züge vorhersagen (ohne Punkt)
marking-count-answer = Für { $each } Frösche pro Seite braucht man *{ $moves } Züge:*
    { $each } × { $each } = { $jumps } Sprünge und { $slides } Rutschzüge. Achten Sie auf eine Begründung wie
    „Es kommt immer die nächste ungerade Zahl dazu“. Wer { $linear } schreibt, hat jedes Mal { $step } addiert.
    .floor = Für { $each } Frösche pro Seite braucht man *{ $moves } Züge:* { $each } × { $each } =
        { $jumps } Bögen und { $slides } Schritte. Achten Sie auf eine Begründung wie „Es kommt immer die
        nächste ungerade Zahl dazu“. Wer { $linear } schreibt, hat jedes Mal { $step } addiert.
marking-levels = Zählen Sie die Punkte zusammen
marking-points = Punkte
marking-level = Lernstand
marking-next = So fragen Sie weiter
held-backwards =
    { $count ->
        [one] Der Frosch auf Nummer { $list } müsste rückwärts ziehen.
       *[other] Die Frösche auf den Nummern { $list } müssten rückwärts ziehen.
    }
held-by-two =
    { $count ->
        [one] Der Frosch auf Nummer { $list } müsste an zwei Fröschen auf einmal vorbei.
       *[other] Die Frösche auf den Nummern { $list } müssten an zwei Fröschen auf einmal vorbei.
    }

# Each level, its points, and what to ask a student at that level.
secure-name = Sicher
secure-points = 3
secure-next = „Hilft dein Tipp auch bei 10 Fröschen pro Seite? Wie kannst du da sicher sein?“
nearing-name = Teils sicher
nearing-points = 2
nearing-next = „Was war dein letzter Zug, bevor es nicht mehr weiterging? Was hättest du sonst tun können?“
beginning-name = Am Anfang
beginning-points = 0 oder 1
beginning-next = „Zeig auf einen Frosch. In welche Richtung zieht er? Was ist ihm im Weg?“

## Investigation

investigation-name = Forscherblatt
investigation-title = Wie viele Züge?
investigation-team = Team
investigation-start = Start
investigation-goal = Ziel
investigation-play = Spielt und zählt
investigation-play-how = 2+2 heißt: zwei A-Frösche und zwei B-Frösche. Schätzt zuerst, wie viele Züge ihr
    braucht, und löst das Rätsel. Spielt eure Lösung dann noch einmal und macht für jeden Zug einen
    Strich in der passenden Spalte.
    .text = 2+2 heißt: zwei A-Frösche, zwei B-Frösche und eine leere Seerose dazwischen. Schätzt zuerst,
        wie viele Züge ihr braucht, und löst das Rätsel. Spielt eure Lösung dann noch einmal. Zählt, wie
        oft ihr rutscht, wie oft ihr springt und wie viele Züge es zusammen sind.
investigation-predict = Was vermutet ihr?
investigation-predict-how = Schaut euch jede Spalte eurer Tabelle an. Wie geht es wohl mit mehr Fröschen
    weiter?
    .text = Vergleicht eure Zahlen von Größe zu Größe. Wie geht es wohl mit mehr Fröschen weiter?
investigation-graph = Zeichnet ein Diagramm
    .text = Findet heraus, wie die Zahl wächst
investigation-graph-how = Tragt für jede Größe bis 5+5 einen Punkt ein.
    .text = Rechnet für jede Größe bis 5+5 aus, wie viele Züge mehr ihr braucht als für die Größe davor. Kommen
        jedes Mal gleich viele dazu?
investigation-graph-ask = Liegen eure Punkte auf einer geraden Linie? Was fällt euch auf?
investigation-graph-frogs = Frösche pro Seite
investigation-graph-alt = Ein leeres Gitter für ein Diagramm. Auf der waagerechten Achse stehen die
    Frösche pro Seite, auf der senkrechten die Züge.
investigation-unequal = Probiert ungleiche Gruppen aus
investigation-unequal-how = Jetzt ist am Ende eine andere Seerose leer. Schätzt zuerst und spielt dann. Wählt die
    letzte Größe selbst, und zwar so, dass eure Frösche reichen. Stimmt euer Muster noch?
    .text = 1+2 heißt: ein A-Frosch und zwei B-Frösche. Jetzt ist am Ende eine andere Seerose leer. Schätzt
        zuerst und spielt dann. Wählt selbst noch eine weitere Größe. Stimmt euer Muster noch?
    .floor = Jetzt ist am Ende ein anderer Platz leer. Schätzt zuerst und spielt dann. Wählt die letzte
        Größe selbst, und zwar so, dass eure Frösche reichen. Stimmt euer Muster noch?
investigation-explain = Erklärt, warum
investigation-rule = Schreibt eine Regel auf: Wie viele Züge braucht ihr bei beliebig großen Gruppen?
investigation-why = Warum muss das so sein? Beobachtet einen Frosch: An welchen Fröschen zieht er vorbei,
    und welche ziehen an ihm vorbei? Wie weit kommt er?
investigation-alt = Leere Kästchen für Rutschen, Springen und alle Züge bei diesen Größen:
    .floor = Leere Kästchen für Schritte, Bögen und alle Züge bei diesen Größen:
investigation-played-alt = Leere Kästchen für eine Schätzung, eine Strichliste je Zugart und alle Züge
    zusammen bei diesen Größen:
ponds-fewer = Für weniger Frösche nehmt ihr nur die ersten Seerosen eures Teichs.
    .floor = Für weniger Frösche nehmt ihr nur die ersten Plätze der Reihe.
ponds-more = Für mehr Frösche malt ihr Seerosen dazu und schreibt A und B auf Zettel.
    .text = Für mehr Frösche verlängert ihr euren Teich.
    .floor = Für mehr Frösche markiert ihr weitere Plätze und schreibt A und B auf Zettel.

tally-size = Größe
tally-slides = Rutschen
    .floor = Schritte
tally-jumps = Springen
    .floor = Bögen
tally-moves = Züge
tally-guess = Schätzung

answers-name = Forscherblatt: Antworten
answers-lead = Die Gruppen haben a und b Frösche. Jeder Weg hat *a × b Sprünge* und *a + b Rutschzüge,*
    also *ab + a + b Züge.*
    .floor = Die Gruppen haben a und b Frösche. Jeder Weg hat *a × b Bögen* und *a + b Schritte,*
        also *ab + a + b Züge.*
answers-why = Warum das so ist
answers-graph = *Im Diagramm* liegen die Punkte nicht auf einer Geraden. Die Kurve wird immer steiler,
    denn der Zuwachs ist bei jeder Größe um zwei Züge größer als bei der vorigen.
    .text = Es kommen nicht jedes Mal gleich viele Züge dazu. Der Zuwachs ist bei jeder Größe um zwei
        Züge größer als bei der vorigen.
answers-why-jumps = *Springen.* Jedes A muss an jedem B vorbei, und das geht nur mit einem Sprung. Kein
    Frosch zieht zurück, also ergibt jedes Paar aus einem A und einem B genau einen Sprung. Bei
    { $size } sind das { $each } × { $each } = { $jumps } Sprünge.
    .floor = *Bögen.* Jedes A muss an jedem B vorbei, und das geht nur im Bogen. Kein Frosch geht
        zurück, also ergibt jedes Paar aus einem A und einem B genau einen Bogen. Bei { $size } sind das
        { $each } × { $each } = { $jumps } Bögen.
answers-why-travel = *Strecke.* Frösche mit dem gleichen Buchstaben überholen einander nie. Jeder zieht
    also so viele Seerosen weiter, wie die andere Gruppe Frösche hat, und noch eine. Bei { $size }
    sind das je { $trip } Seerosen, zusammen { $travel }.
    .floor = *Strecke.* Frösche mit dem gleichen Buchstaben überholen einander nie. Jeder geht also
        so viele Plätze weiter, wie die andere Gruppe Frösche hat, und noch einen. Bei { $size } sind
        das je { $trip } Plätze, zusammen { $travel }.
answers-why-slides = *Rutschen.* Ein Sprung führt zwei Seerosen weiter, die Sprünge schaffen also
    { $jumped } der { $travel } Seerosen. Für die übrigen { $slides } braucht es Rutschzüge. Das sind so
    viele, wie es Frösche gibt. Zusammen sind es { $jumps } + { $slides } = { $moves } Züge.
    .floor = *Schritte.* Ein Bogen führt zwei Plätze weiter, die Bögen schaffen also { $jumped } der
        { $travel } Plätze. Für die übrigen { $slides } braucht es Schritte. Das sind so viele, wie es
        Frösche gibt. Zusammen sind es { $jumps } + { $slides } = { $moves } Züge.
answers-why-any = *Beliebige Gruppen.* Jeder A-Frosch zieht b + 1 Seerosen weiter, und jeder B-Frosch
    zieht a + 1 Seerosen weiter. Zusammen sind das a × (b + 1) + b × (a + 1) = 2ab + a + b Seerosen. Die
    Sprünge schaffen 2ab davon, es bleiben a + b Rutschzüge.
    .floor = *Beliebige Gruppen.* Jeder A-Frosch geht b + 1 Plätze weiter, und jeder B-Frosch geht a + 1
        Plätze weiter. Zusammen sind das a × (b + 1) + b × (a + 1) = 2ab + a + b Plätze. Die Bögen
        schaffen 2ab davon, es bleiben a + b Schritte.
answers-pairs = Ein Punkt steht für ein Paar
answers-pairs-alt = Eine Tabelle mit einer Zeile für jedes A und einer Spalte für jedes B. Sie hat
    { $jumps } Punkte.
answers-wrong = Typische Denkfehler
answers-wrong-double = *Verdoppeln.* Doppelt so viele Züge wie bei { $half } sind { $doubled }, zu wenige
    für { $whole }. Fragen Sie, welche Spalte sich verdoppelt und welche schneller wächst.
    .text = Verdoppeln. Doppelt so viele Züge wie bei { $half } sind { $doubled }, zu wenige für
        { $whole }. Fragen Sie, welche Anzahl sich verdoppelt und welche schneller wächst.
answers-wrong-count = *Einen Zug zu viel zählen.* Der Start ist eine Reihe, aber kein Zug.
answers-wrong-blocked = *Blockierte Versuche oder Rückwärtszüge mitzählen.* Die richtigen Zahlen liefert
    nur ein Versuch, der nach den Regeln ans Ziel führt.
answers-wrong-equal = *Eine Regel nur für gleich große Gruppen,* etwa n × (n + 2). Dort stimmt sie.
    Fragen Sie, was sie für 2+3 ergibt.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Knobelaufgaben
challenges-team = Team
challenges-stuck = *Warum sind manche Reihen blockiert?* Schreibt solche Reihen aus euren Spielen ab. Was
    haben sie gemeinsam? Könnt ihr schon früher erkennen, dass ihr stecken bleiben werdet?
    .text = Warum sind manche Reihen blockiert? Sammelt einige solche Reihen aus euren Spielen. Was haben
        sie gemeinsam? Könnt ihr schon früher erkennen, dass ihr stecken bleiben werdet?
challenges-method = *Schreibt eine Methode auf,* mit der ein anderes Kind nie stecken bleibt. Lasst es
    die Methode an einer längeren Reihe testen.
challenges-routes = *Wie viele Wege gibt es?* Ein Weg ist eine Liste von Zügen vom Start zum Ziel. Findet
    alle Wege für 2 und für 3 Frösche pro Seite. Notiert Zug für Zug den Buchstaben des Frosches.
challenges-proof = *Beweist es.* Wie könnt ihr sicher sein, dass es keine weiteren Wege gibt? Schaut euch
    jede Stelle an, an der ihr die Wahl habt.
challenges-pattern = *Wer zieht?* Schaut euch die Buchstaben eurer Wege an. Welche Muster entdeckt ihr?
    Wählt eines aus und erklärt, warum es so sein muss.
challenges-lone = *Ein Frosch gegen viele.* 1+3 heißt: ein A-Frosch und drei B-Frösche. Zählt die Wege.
    Wenn euch Frösche fehlen, nehmt Zettel. Sagt die letzte Zahl in der Tabelle voraus. Warum stimmt
    eure Regel?
    .text = Ein Frosch gegen viele. 1+3 heißt: ein A-Frosch und drei B-Frösche. Zählt die Wege und sagt
        voraus, wie viele es bei der letzten Größe sind. Warum stimmt eure Regel?
challenges-size = Größe
challenges-count = Wege
challenges-alt = Leere Kästchen für die Zahl der Wege bei diesen Größen:
challenges-rows-alt = Leere Kästchen zum Abschreiben von Reihen
challenges-routes-alt = Zeilen mit leeren Kästchen, für jeden Weg eine Zeile

challenge-answers-name = Knobelaufgaben: Antworten
challenge-answers-order = Ein Ablauf für 90 Minuten
circle-minutes = *Minute { $first } bis { $last }:* { $what }
circle-play = Die Teams lesen die Regeln und spielen { $list }.
circle-investigation = Die Teams bearbeiten die Aufgaben 1, 2 und 5 des Forscherblatts.
circle-method = Die Teams lösen die Knobelaufgaben 1 und 2 und testen gegenseitig ihre Methoden.
circle-proof = Es folgen die Knobelaufgaben 3 und 4.
circle-patterns = Jedes Team wählt Knobelaufgabe 5 oder 6.
circle-share = Jedes Team stellt eine Entdeckung vor. Was übrig ist, können die Kinder zu Hause lösen.
challenge-answers-stuck = Warum Reihen blockiert sind
challenge-answers-stuck-nudge = *Denkanstoß:* „Welche Frösche können nie wieder ziehen? Wann sind sie
    zusammengekommen?“
challenge-answers-stuck-why = „Zwei B-Frösche sitzen nebeneinander, direkt links davon sitzt ein A, und
    die leere Seerose ist irgendwo rechts. Das A kann nicht über zwei Frösche springen, und die
    B-Frösche können nicht auseinanderrücken. Die drei ziehen also nie wieder.“ Dasselbe gilt, wenn man
    A mit B und links mit rechts vertauscht. In der dritten Falle führen beide Züge zu einer dieser zwei
    Fallen.
    .floor = „Zwei B-Frösche stehen nebeneinander, direkt links davon steht ein A, und der leere Platz
        ist irgendwo rechts. Das A kommt nicht an zwei Fröschen vorbei, und die B-Frösche können nicht
        auseinanderrücken. Die drei kommen also nie mehr weiter.“ Dasselbe gilt, wenn man A mit B und
        links mit rechts vertauscht. In der dritten Falle führen beide Züge zu einer dieser zwei Fallen.
challenge-answers-stuck-early = Früh erkennt man es an den drei Fallen unter „{ help-name }“. Von den
    { $rows } Reihen, die bei { $size } im Spiel entstehen können, sind { $blocked } blockiert, und
    { $lost } sind Sackgassen, in denen noch Frösche ziehen können. Schon nach { $earliest } Zügen kann
    eine Reihe eine Sackgasse sein.
challenge-answers-method = Eine Methode
challenge-answers-method-nudge = *Denkanstoß:* „Welcher Zug hat geklappt, als ihr die Wahl hattet? Ist das
    immer so?“
challenge-answers-method-how = Beginnt mit A oder B. Danach gilt: *Springt, wenn es geht.* Wenn nicht,
    rutscht. Können beide Gruppen rutschen, nehmt die Gruppe, die zuletzt dran war.
    .floor = Beginnt mit A oder B. Danach gilt: *Geht im Bogen, wenn ihr könnt.* Wenn nicht, macht einen
        Schritt. Können das beide Gruppen, geht die Gruppe, die zuletzt dran war.
challenge-answers-method-why = Vielleicht fällt den Kindern auf: Wo sich die Gruppen treffen, stehen die
    Frösche in der Folge A, B, A, B. So muss man immer nur an einem Frosch vorbei. Lassen Sie jede
    Formulierung gelten, der ein anderes Kind folgen kann. Antwort 4 zeigt, dass jede erfolgreiche
    Methode genau diese Züge ergibt.
challenge-answers-pattern = Wer zieht
challenge-answers-pattern-nudge = *Denkanstoß:* „Zählt, wie oft jeder Buchstabe hintereinander vorkommt. Lest
    eure Liste dann von hinten.“
challenge-answers-pattern-what = Die Gruppen ziehen in Serien, wie die Tabelle bei Antwort 3 zeigt. Bei
    gleich großen Gruppen wird jede Serie um einen Zug länger, bis eine ganze Gruppe zieht. Diese Länge
    kommt dreimal vor, danach wird jede Serie um einen Zug kürzer. Bei ungleichen Gruppen wie
    { $unequal } ist das Muster anders.
challenge-answers-pattern-ends = *Ein Weg, der mit A beginnt, endet auch mit A,* wenn die Gruppen gleich
    groß sind. „Spielt ihn rückwärts und mit vertauschten Buchstaben. Auch das ist ein Weg. Würde unser
    Weg mit B enden, so würde der neue mit A beginnen. Das tut aber nur ein Weg, es wäre also unserer.
    Dann müsste seine mittlere Reihe oder sein mittlerer Zug gleich bleiben, wenn man A und B
    vertauscht, und das ist unmöglich.“
challenge-answers-pattern-why = *Deshalb liest sich die Liste rückwärts genauso.* „Spielt den Weg
    rückwärts und gespiegelt. Auch das ist ein Weg, mit umgekehrter Buchstabenfolge. Er beginnt mit A,
    und das tut nur ein Weg, also ist es unserer.“ Bei { $unequal } endet die Liste mit B, und man
    erhält so den anderen Weg.
challenge-answers-runs = Wer zieht, wenn A beginnt
challenge-answers-routes = Wie viele Wege es gibt
challenge-answers-routes-nudge = *Denkanstoß:* „Bei welchen Zügen hattet ihr die Wahl?“
challenge-answers-routes-count = Ab zwei Fröschen auf jeder Seite *gibt es zwei Wege:* Bei einem beginnt
    A, beim anderen B. Die Tabelle zeigt den ersten. Bei gleich großen Gruppen erhalten Sie den zweiten,
    wenn Sie die Buchstaben vertauschen.
challenge-answers-proof = Warum das alle Wege sind
challenge-answers-proof-nudge = *Denkanstoß:* „Nehmt bei jeder Wahl einmal den anderen Zug. Was seht ihr dann
    in der Reihe?“
challenge-answers-proof-choice = Ab zwei Fröschen pro Seite ist nach dem ersten Zug bei jeder Wahl
    höchstens ein Zug gut. Es gibt also höchstens zwei Wege. Die Fallen werden in der Reihenfolge gezählt,
    in der sie unter „{ help-name }“ stehen.
challenge-answers-proof-jump = „Jede Gruppe hat höchstens einen Zug. Können beide springen, enthält die
    Reihe die dritte Falle. Kann die eine springen und die andere rutschen, entsteht durch das Rutschen
    eine der ersten beiden Fallen. Also müssen wir springen.“
    .floor = „Jede Gruppe hat höchstens einen Zug. Können beide im Bogen gehen, enthält die Reihe die
        dritte Falle. Kann die eine im Bogen gehen und die andere einen Schritt machen, entsteht durch
        den Schritt eine der ersten beiden Fallen. Also müssen wir im Bogen gehen.“
challenge-answers-proof-slides = „Können beide rutschen, ist gerade ein Frosch gesprungen, sagen wir ein
    A. Dann saß es vorher direkt neben einem anderen A. An diesem Paar ist noch kein B vorbeigekommen,
    denn beim erneuten Zusammenrücken wäre die erste Falle entstanden. Das übersprungene B ist also das
    vorderste, und weiter rechts wartet noch eines. Rutscht jetzt das vorderste B, kommt es darauf an,
    wer rechts neben dem gesprungenen A sitzt. Ist es ein B, entsteht die dritte Falle, ist es ein A, die
    erste. Also muss A rutschen.“
    .floor = „Können beide einen Schritt machen, ist gerade ein Frosch im Bogen gegangen, sagen wir ein
        A. Dann stand es vorher direkt neben einem anderen A. An diesem Paar ist noch kein B
        vorbeigekommen, denn beim erneuten Zusammenrücken wäre die erste Falle entstanden. Das umrundete B
        ist also das vorderste, und weiter rechts wartet noch eines. Macht jetzt das vorderste B einen
        Schritt, kommt es darauf an, wer rechts neben dem A steht, das eben gegangen ist. Ist es ein B,
        entsteht die dritte Falle, ist es ein A, die erste. Also muss A den Schritt machen.“
challenge-answers-proof-checked = Damit ist noch nicht gezeigt, dass die beiden Wege zum Ziel führen. Das können
    die Kinder für jede Größe einzeln nachspielen. Unser Programm hat alle Größen bis { $most }+{ $most }
    geprüft.
challenge-answers-proof-trap = Durch diesen Zug entsteht eine Falle:
challenge-answers-lone = Ein Frosch gegen viele
challenge-answers-lone-nudge = *Denkanstoß:* „Macht die ersten paar Züge. Wo habt ihr diese Reihe schon einmal
    gesehen?“
challenge-answers-lone-why = Das sind die Fibonacci-Zahlen: Jede ist die Summe der beiden davor. „Nach
    dem ersten Zug stehen die nächsten guten Züge fest. Beginnt A, kommt ein B ans Ziel, und übrig ist
    der Start mit einem B weniger. Beginnt B, kommen zwei ans Ziel, und es ist der Start mit zwei B
    weniger. Also addiert man die Wege dieser beiden.“
challenge-answers-size = Größe
challenge-answers-count = Wege
lone-smaller = Beginnt { $side }, wird aus { $size } nach Zug { $moves } der Start von { $smaller }. Das
    ergibt { $routes } Wege.

## The lesson plan, which should fit one page. The messages named stage-… are joined into the lines of its timetable.
## The lesson for older students is the one with the investigation.

lesson-name = Stundenentwurf
lesson-minutes = Minuten
stage-minutes = Minuten { $span }
lesson-what = Ablauf
lesson-pages = Beamer

lead-younger = Diese Stunde ist für Kinder *ab 6 Jahren* und dauert { $minutes } Minuten.
lead-older = Diese Stunde ist für Kinder *ab 9 Jahren* und dauert { $minutes } Minuten.

stage-act = *Vier Kinder spielen vor.* Zwei sitzen mit einem A auf Stuhl 1 und 2, zwei mit einem B auf Stuhl 4
    und 5. Sagen Sie nur dies:
    .floor = *Vier Kinder spielen vor.* Zwei stehen mit einem A auf Platz 1 und 2, zwei mit einem B auf
        Platz 4 und 5. Sagen Sie nur dies:
act-goal = „Die Frösche wollen die Seiten tauschen. A geht nur in Richtung Stuhl 5 und B nur in Richtung
    Stuhl 1.“
    .floor = „Die Frösche wollen die Seiten tauschen. A geht nur in Richtung Platz 5 und B nur in Richtung
        Platz 1.“
act-slide = Zum A auf Stuhl 2: „Rück auf den leeren Stuhl. Das heißt *Rutschen.*“
    .floor = Zum A auf Platz 2: „Geh zur Seite auf den leeren Platz. Das ist ein *Schritt.*“
act-jump = Zum B auf Stuhl 4: „Geh um das A herum zum leeren Stuhl. Das heißt *Springen.*“
    .floor = Zum B auf Platz 4: „*Geh im Bogen* um das A herum zum leeren Platz.“
act-never = „Geht immer nur an einem Frosch vorbei. Er muss den anderen Buchstaben haben.“
act-team = „A und B müssen sich nicht abwechseln. Wenn niemand mehr ziehen kann, beginnt von vorn.“
stage-show = *Zeigen Sie die Regeln.* Bei „Ist das erlaubt?“ stimmt die Klasse über jeden Zug ab.
    .text = Lesen Sie die Regeln vor und lassen Sie die Klasse jedes Beispiel ausprobieren.
stage-roles = *Verteilen Sie die Rollen.* Ein Kind sagt den Zug an und zieht, eines prüft, eines schreibt.
    Zweierteams teilen sich die Rollen.
    .floor = *Wählen Sie* die ersten Frösche. Ein Zuschauer sagt jeden Zug an, einer prüft, einer schreibt.
stage-roles-younger = *Verteilen Sie die Rollen.* Ein Kind sagt den Zug an, eines prüft, eines zieht.
    Zweierteams teilen sich die Rollen.
    .floor = { stage-roles.floor }
stage-others = Die übrigen suchen bessere Züge.
stage-guess = Lassen Sie schätzen, wie viele Züge man braucht.
stage-investigation = Beginnen Sie das Forscherblatt ({ $sheets }) gemeinsam mit einem Frosch pro Seite. Den
    Rest von Aufgabe 1 füllen die Teams beim Spielen aus.
stage-play = *Die Teams spielen { $size }.* Nach jedem Versuch wechseln die Rollen.
    .floor = *Die Kinder spielen { $size }.*
stage-play-unwritten = *Die Teams spielen { $size },* ohne zu schreiben. Nach jedem Versuch wechseln die Rollen.
stage-warm-up = Zum Aufwärmen spielen alle einmal { $size }, denn dabei kann man nicht stecken bleiben.
stage-long = Diese Größe dauert lange. Die Kinder müssen nicht bis zum Ziel kommen.
stage-write = *Jetzt wird mitgeschrieben.* Zeigen Sie an der Tafel, wie man zwei Züge aufschreibt. Die Teams
    spielen noch einmal, und wer prüft, führt auch das Protokoll.
    .text_no-log = { stage-write.no-log }
    .text = Jetzt werden die Züge festgehalten. Die Teams spielen noch einmal, und wer prüft, führt auch das
        Protokoll.
    .no-log = *Jetzt werden die Züge gezählt.* Die Teams spielen noch einmal, und wer prüft, zählt auch mit.
stage-extension = Ein Team, das fertig ist, darf { $size } probieren.
stage-next = *Mit { $size } geht es weiter,* sobald ein Team so weit ist. Meist sind mehrere Versuche nötig.
    .floor = *Mit { $size } geht es weiter.*
stage-again = *Die Teams spielen noch einmal* mit neuen Rollen, bis jedes Kind die anderen anleiten kann.
    .floor = *Es folgt eine zweite Runde.* Die Gruppen, die blockiert waren, sind noch einmal die Frösche.
stage-grow = *Pro Seite kommt ein Frosch dazu,* denn bei { $size } kann man nicht stecken bleiben.
turns-groups =
    { $minutes ->
        [one] Bei { $people } Kindern pro Reihe sind { $groups } Gruppen zu { $frogs } Kindern je
            { $minutes } Minute lang die Frösche.
       *[other] Bei { $people } Kindern pro Reihe sind { $groups } Gruppen zu { $frogs } Kindern je
            { $minutes } Minuten lang die Frösche.
    }
turns-twice = Einige sind zweimal dran.
stage-talk = *Besprechen Sie* die Fragen am Beamer. Achten Sie auf Sätze wie „Der Frosch kam nicht an den
    beiden vorbei“.
    .text = Besprechen Sie das Spiel. Fragen Sie: „Wann habt ihr gemerkt, dass ihr feststeckt? Was habt ihr
        beim nächsten Mal geändert?“ Achten Sie auf Sätze wie „Der Frosch kam nicht an den beiden vorbei“.
stage-guesses = Prüfen Sie dann die Schätzungen.
stage-results = Sammeln Sie dann die Zahlen an der Tafel und fragen Sie, wie sie wachsen.
    .text = Sammeln Sie dann die Zahlen und fragen Sie, wie sie wachsen.
stage-moves = Bei { $size } sind es *{ $moves } Züge.*
stage-counts = Bei { $size } sind es *{ $moves } Züge* ({ $slides } Rutschzüge und { $jumps ->
        [one] { $jumps } Sprung
       *[other] { $jumps } Sprünge
    }).
    .floor = Bei { $size } sind es *{ $moves } Züge* ({ $slides } Schritte und { $jumps ->
            [one] { $jumps } Bogen
           *[other] { $jumps } Bögen
        }).
stage-tidy = *Alle räumen auf.* Wählen Sie zum Vorspielen ein Team mit einer Lösung. Sammeln Sie Blätter und Frösche
    der anderen ein.
    .text = Alle räumen auf. Wählen Sie zum Vorspielen ein Team mit einer Lösung. Sammeln Sie Teiche und Frösche
        der anderen ein.
    .floor = *Alle räumen auf.* Sammeln Sie die Blätter bis auf eine Lösung ein.
stage-ticket = *Den Abschlusszettel* bearbeitet jedes Kind allein.
stage-ticket-aloud = *Abschlusszettel.* Lesen Sie jede Frage vor. Die Kinder dürfen auf die Rückseite malen oder
    mündlich antworten.
    .text = Abschlusszettel. Lesen Sie jede Frage vor. Die Kinder dürfen mündlich antworten.
stage-finale = *Eine Lösung wird vorgespielt.* Das gewählte Team diktiert seine Züge für { $size }, und Kinder spielen
    sie auf { $cells } Stühlen nach. Hat kein Team eine Lösung, lesen Sie aus „{ routes-name }“ vor.
    .floor = *Eine Lösung wird vorgespielt.* Ein Zuschauer diktiert den Fröschen die Züge für { $size }. Hat
        niemand eine Lösung, lesen Sie aus „{ routes-name }“ vor.
stage-take-home = Geben Sie jedem Kind das Spiel für zu Hause mit ({ $sheets }).

lengths-younger = *Haben Sie nur 20 Minuten,* genügen das Vorspielen, eine Runde { $size } ohne Schreiben
    und das Gespräch.
lengths-older = Die Aufgaben 2 bis 5 des Forscherblatts füllen eine zweite Stunde. *Haben Sie nur 45 Minuten,*
    hören Sie vor dem Gespräch auf und beginnen Sie damit die zweite Stunde.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Beamer
projector-aim = Start und Ziel
projector-slide = Das Rutschen
    .floor = Der Schritt
projector-jump = Das Springen
    .floor = Der Bogen
projector-before = Vorher
projector-way-a = *A-Frösche* ziehen nur in diese Richtung.
projector-way-b = *B-Frösche* ziehen nur in diese Richtung.
projector-question = Ist das erlaubt?
projector-question-name = Zwei Züge
projector-answer = Die Antworten
projector-unknown = ?
projector-yes = Ja
projector-no = Nein
projector-routine = Sagen und prüfen
projector-writing = Erst ziehen, dann schreiben
    .no-log = Erst ziehen, dann notieren
projector-say = *Sagt,* welcher Frosch wohin zieht.
projector-check = *Prüft* vor dem Sprung: Sind die Buchstaben verschieden?
    .floor = *Prüft* vor dem Bogen: Sind die Buchstaben verschieden?
projector-move = *Zieht* den Frosch.
    .floor = *Geht* zum leeren Platz.
projector-write = *Schreibt* die ganze Reihe auf.
    .no-log = *Notiert* den Zug.
projector-again = *Beginnt* einen neuen Versuch.
projector-practice = Oder *übt* ab einer früheren Reihe.
projector-blocked = Blockiert
projector-onward = So kann es weitergehen
projector-remind-slide = *Rutschen*
    .floor = *Schritt*
projector-remind-jump = *Springen* über den anderen Buchstaben
    .floor = *Bogen* um den anderen Buchstaben
projector-remind-back = *Nie* zurück
projector-closing = Sprechen wir darüber
projector-closing-name = Fragen
projector-closing-stuck = Wann habt ihr gemerkt, dass ihr feststeckt?
projector-closing-again = Was habt ihr beim nächsten Mal geändert?
projector-closing-choice = Bei welchem Zug fiel euch die Wahl am schwersten?
projector-results = Was habt ihr gezählt?
projector-results-name = Unsere Ergebnisse
projector-results-alt = Leere Kästchen für die Zahlen der Klasse bei diesen Größen:
alt-asked = { $row }. Das { $side } möchte von Seerose { $from } auf Seerose { $to }.
    .floor = { $row }. Das { $side } möchte von Platz { $from } auf Platz { $to }.
answer-allowed = Der Sprung führt über einen Frosch mit dem anderen Buchstaben.
    .floor = Der Bogen führt um einen Frosch mit dem anderen Buchstaben.

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = Wenn ein Team feststeckt
help-lead = Helfen Sie nur auf Wunsch und zeigen Sie dieses Heft nicht. Seerose 1 liegt immer links.
    .text = Helfen Sie nur auf Wunsch und behalten Sie dieses Heft für sich. Lesen Sie die Reihe so,
        dass Seerose 1 links liegt.
    .floor = Helfen Sie nur auf Wunsch und zeigen Sie dieses Heft nicht. Lesen Sie die Reihe aus Sicht
        der Zuschauer.
help-traps = Suchen Sie nach einer Falle
help-traps-how = Eine Reihe mit einer Falle führt nicht mehr zum Ziel. Sehen Sie eine Falle, stellen Sie
    die Frage dazu und lesen bei Nr. 4 weiter.
help-hint = Keine Falle? Geben Sie einen Tipp
help-hint-how = „Schafft ihr immer das Muster A, B, A, B, wo sich die Gruppen treffen?“
help-method = Hilft das nicht? Nennen Sie den nächsten Zug
help-jump = Wenn ein Frosch springen kann, *springt* er.
    .floor = Wenn ein Frosch *im Bogen* gehen kann, tut er das.
help-say = Sagen Sie etwa: „A springt von 1 auf 3.“
    .floor = Sagen Sie etwa: „A geht von 1 auf 3.“
help-slide = Wenn kein Frosch springen kann, *rutscht* einer.
    .floor = Wenn kein Bogen möglich ist, macht ein Frosch einen *Schritt.*
help-both = Können A und B rutschen, zieht *die Gruppe, die zuletzt dran war.* Ist das unklar, wählen
    Sie eine.
    .floor = Können A und B einen Schritt machen, geht *die Gruppe, die zuletzt dran war.* Ist das
        unklar, wählen Sie eine.
help-no-move = *Nennen Sie nie einen Zug in eine Falle.* Gibt es keinen anderen, lesen Sie Nr. 4.
foul-unseen = Nach einem unbemerkten Regelverstoß kann ein Tipp falsch sein.
foul-look-up = Bei { $list } schafft „Reihen nachschlagen“ Gewissheit.
help-back = Gehen Sie zurück bis vor den Fehler
help-with-log = *Im Protokoll* suchen Sie die erste Falle oder verletzte Regel. Das Team übt ab der Reihe davor.
    .no-log = *In den Notizen* suchen Sie die erste Falle oder verletzte Regel. Das Team übt ab der Reihe davor.
help-without-log = *Ohne Protokoll* beginnt das Team von vorn.
    .no-log = *Ohne Notizen* beginnt das Team von vorn.
help-fouls = *Eine Regel ist verletzt,* wenn ein Frosch rückwärts, am eigenen Buchstaben vorbei oder an zwei Fröschen
    vorbei zieht. Fragen Sie: „In welche Richtung zieht dieser Frosch? An wem darf er vorbei?“
help-slips = *Ein Schreibfehler* verletzt keine Regel. Lassen Sie ihn anhand der Frösche berichtigen.
win-fair = *Eine gültige Lösung* hat { $list }.
win-moves = *{ $moves } Züge* bei { $size }
win-again = Lassen Sie das Team sie noch einmal zeigen.

trap-right-heading = *A, A, B* nebeneinander, irgendwo *rechts* von der leeren Seerose
    .floor = *A, A, B* nebeneinander, irgendwo *rechts* vom leeren Platz
trap-right-ask = „Wie kommt dieses B an den beiden vorbei?“
trap-left-heading = *A, B, B* nebeneinander, irgendwo *links* von der leeren Seerose
    .floor = *A, B, B* nebeneinander, irgendwo *links* vom leeren Platz
trap-left-ask = „Wie kommt dieses A an den beiden vorbei?“
trap-around-heading = *A, B, leer, A, B* direkt nebeneinander
trap-around-ask = „Welche Züge gibt es? Was passiert nach jedem?“
alt-trap = Zum Beispiel: { $row }.
alt-choice = { $row }. Von jedem Frosch führt ein Pfeil zur Mitte.

## Running the activity. Each message under a topic is one item of a checklist.

running-name = Das Spiel leiten
running-lead = Die Kinder ziehen selbst und kontrollieren sich gegenseitig. Behalten Sie dieses Heft bei
    sich.
running-index = Blätter in diesem Heft

topic-prepare = Vorbereitung
prepare-print = *Drucken* Sie { $sheets } der Spielblätter einseitig mit 100 %.
    .text = Geben Sie den Kindern { $sheets } aus dem Text für das Team, auf einem Gerät oder in
        Punktschrift.
prepare-first = Für das erste Spiel brauchen Sie nur { $sheets }.
prepare-class = Jedes Team braucht einen eigenen Satz. Geben Sie in der Spielwerkstatt an, wie viele Kinder
    mitspielen, dann erhalten Sie alle Kopien in einer Datei.
    .text = Jedes Team braucht den Text und einen eigenen Teich.
prepare-class-set = *Drucken Sie den Klassensatz* einmal, einseitig und mit 100 %. Die { $count } Blätter
    reichen für { $players ->
        [one] { $players } Kind
       *[other] { $players } Kinder
    }.
prepare-packs = Legen Sie auf jeden Tisch ein Paket. Auf jedem Blatt steht unten die Nummer des Teams.
    .floor = Jede Reihe bekommt ein Paket. Auf jedem Blatt steht unten die Nummer des Teams.
prepare-logs = *Drucken Sie Protokolle als Reserve,* denn meist sind mehrere Versuche nötig.
    .text = Für das Protokoll braucht das Team eine Punktschriftmaschine oder jemanden, dem es diktieren
        kann.
prepare-log = Für { $size } braucht jedes Team { $count } Kopien von { $sheets }.
prepare-paper = Legen Sie *leeres Papier* bereit, auf dem die Kinder ihre Züge notieren können.
    .text = Sorgen Sie dafür, dass die Kinder ihre Züge festhalten können.
prepare-half-tickets = *Abschlusszettel:* Drucken Sie { $sheets } einmal für je zwei Kinder und schneiden
    Sie es in der Mitte durch.
    .class = *Abschlusszettel:* Nehmen Sie die Kopien von { $sheets } hinten vom Stapel und halbieren Sie sie.
prepare-tickets = *Abschlusszettel:* Jedes Kind braucht eine Kopie von { $sheets }.
    .class = *Abschlusszettel:* Nehmen Sie die Kopien von { $sheets } hinten vom Stapel.
prepare-take-home = *Für zu Hause* braucht jedes Kind eine Kopie von { $sheets }.
    .class = *Für zu Hause:* Nehmen Sie die Kopien von { $sheets } hinten vom Stapel.
prepare-cut = *Schneiden* Sie { $sheets } der Spielblätter an den gestrichelten Linien auseinander.
    .class = *Schneiden* Sie { $sheets } aller Pakete an den gestrichelten Linien auseinander, gleich mehrere
        auf einmal. Ist die Zeit knapp, geben Sie jedem Team eine Schere.
prepare-frogs = Die Frösche lassen sich besser greifen, wenn Sie sie auf Karton drucken oder kleben.
    .tents = Falten Sie jeden Frosch und kleben Sie seine Laschen zusammen.
prepare-tape = *Kleben* Sie die Teile jedes langen Teichs an den Laschen zusammen.
prepare-floor = *Richten Sie den Raum so ein,* wie { $sheets } der Spielblätter es zeigt.
    .class = *Richten Sie den Raum so ein,* wie { $sheets } in jedem Paket es zeigt.
prepare-mats = *Kleben* Sie die Matten ({ $sheets }) mit Kreppband fest.
prepare-later-mats = Legen Sie { $sheets } beiseite, bis mehr Frösche mitspielen.
prepare-cards = *Falten* Sie die Karten ({ $sheets }) und geben Sie jedem Frosch eine.
prepare-own = Geben Sie jedem Team eine Reihe nummerierter Seerosen und Frösche mit den Buchstaben A und
    B.
    .floor_a4 = Markieren Sie alle 70 cm einen nummerierten Platz, für jeden Frosch einen und
        noch einen dazu. Geben Sie jedem Frosch ein großes A oder B in die Hand.
    .floor = Markieren Sie alle 70 cm (28 Zoll) einen nummerierten Platz, für jeden Frosch einen und
        noch einen dazu. Geben Sie jedem Frosch ein großes A oder B in die Hand.
prepare-room = Halten Sie hinter den Fröschen eine Gasse frei, die breit genug für einen Rollstuhl ist.
    Niemand hüpft über andere.
prepare-pencil = Legen Sie *Stifte* bereit.
seat-usual = *Bilden Sie Dreierteams.*
    .floor = *Bilden Sie Teams* mit etwa 15 Kindern. Jedes bekommt eine Reihe.
seat-teams = *Bilden Sie { $list }.*
seat-teams-of =
    { $count ->
        [one] { $count } Team mit
       *[other] { $count } Teams mit je
    } { $size ->
        [one] { $size } Kind
       *[other] { $size } Kindern
    }
seat-side = Setzen Sie die Kinder an *eine Seite des Tisches,* denn von gegenüber steht der Teich auf dem Kopf.
prepare-front = *Stellen Sie vorn* fünf Stühle auf, von der Klasse aus von links nummeriert. Schreiben Sie A, A,
    B, B auf vier Zettel und öffnen Sie die Beamer-Datei.
    .text = Stellen Sie vorn fünf Stühle auf, von der Klasse aus von links nummeriert. Die Kinder, die
        vorspielen, nennen ihren Buchstaben und sagen, wohin sie gehen.
    .floor = *Zum Vorspielen* brauchen Sie fünf nummerierte Plätze und vier Zettel mit A, A, B, B. Öffnen
        Sie die Beamer-Datei.

topic-open = Das Spiel einführen
open-smallest = *Stellen* Sie den Start für { $size } auf, also { $frogs }.
open-easier = Neulinge können vorher 2+2 probieren. Zeichnen Sie dafür fünf Seerosen.
    .text = Neulinge können vorher 2+2 auf fünf Seerosen probieren.
    .floor = Neulinge können vorher 2+2 auf fünf Plätzen probieren.
open-with-rules = *Lesen Sie die Regeln* mit den Kindern ({ $sheets }). Zeigen Sie je einmal, wie man
    rutscht und wie man springt.
    .text = Lesen Sie die Regeln mit den Kindern ({ $sheets }). Lassen Sie jedes Kind die Reihe ertasten
        und führen Sie seine Hand je einmal beim Rutschen und beim Springen.
    .floor = *Hängen Sie das Plakat* ({ $sheets }) am Ende der Reihe auf und lesen Sie es vor. Zeigen
        Sie einen Schritt und einen Bogen.
open-without-rules = *Erklären Sie die Regeln.* Die Frösche sollen die Seiten tauschen. A zieht nur zu
    größeren Zahlen, B nur zu kleineren. Ein Frosch rutscht auf die leere Seerose, oder er springt über
    einen Frosch mit dem anderen Buchstaben dorthin.
    .floor = *Erklären Sie die Regeln.* Die Frösche sollen die Seiten tauschen. A geht nur zu größeren
        Zahlen, B nur zu kleineren. Ein Frosch macht einen Schritt zur Seite auf den leeren Platz, oder
        er geht im Bogen um einen Frosch mit dem anderen Buchstaben dorthin.
open-roles = *Verteilen Sie drei Rollen,* die nach jedem Versuch wechseln. Ein Kind sagt den Zug an und zieht,
    eines prüft, und eines schreibt.
    .floor = *Geben Sie den Zuschauern Rollen.* Ein Kind sagt jeden Zug an, eines prüft ihn, und eines
        schreibt. Die anderen beraten je einen Frosch und sind beim nächsten Versuch selbst die Frösche.
open-numbers = Ein kleineres Team teilt sich die Rollen. In einem größeren suchen die übrigen Kinder nach
    besseren Zügen.
    .floor = Sind es zu wenige Kinder, legen Sie einen Buchstaben auf einen Stuhl und lassen Sie jemanden
        damit ziehen.

topic-play = Während des Spiels
play-blocked = *Feststecken* gehört dazu. Fragen Sie: „Wo hattet ihr die Wahl? Was hättet ihr sonst tun können?“
play-hints = *Geben Sie Tipps nur auf Wunsch* und immer nur für einen Zug. Lesen Sie dazu
    „{ help-name }“.
play-early = *Ist ein Team früh fertig,* fragen Sie: „Schafft ihr es noch einmal? Können auch die anderen
    Frösche beginnen?“
play-cards = Schneiden Sie die Tippkarten aus und geben Sie immer nur eine heraus.
    .text = Die letzten Abschnitte dieses Hefts enthalten einen Tipp für jede Reihe, die noch zum Ziel
        führen kann.
play-largest = Steigern Sie die Größe bis { $size }. Erklären Sie vorher, dass die Regeln gleich bleiben.
play-investigation = Teilen Sie das Forscherblatt ({ $sheets }) an Kinder ab 9 Jahren aus. Die Kinder
    schätzen, bevor sie spielen.
play-challenges = Bieten Sie Kindern ab 11 Jahren die Knobelaufgaben ({ $sheets }) an.
play-tickets = Halten Sie die letzten fünf Minuten für den Abschlusszettel frei, den jedes Kind allein
    bearbeitet.

topic-support = Einzelnen helfen
support-helper = Ein Kind darf zeigen oder diktieren, während jemand anders zieht und schreibt.
    .floor = Ein Kind darf vom Sitzplatz aus zeigen oder diktieren, während jemand seinen Buchstaben
        trägt.
support-pieces = Nehmen Sie für Kinder keine Kleinteile, sondern große Papierfiguren oder geschriebene
    Buchstaben. Helfen Sie beim Ausschneiden.
    .text = Nehmen Sie für Kinder keine Kleinteile, sondern große Figuren.
support-text = Für blinde Kinder kann die Spielwerkstatt dieses Spielset auch als Text speichern, für
    Sprachausgabe oder Punktschrift.

topic-debrief = Darüber sprechen
debrief-stuck = „Wann habt ihr gemerkt, dass ihr feststeckt? Was habt ihr beim nächsten Mal geändert?“
debrief-team = „Wer konnte die ganze Reihe sehen? Wie habt ihr euch auf einen Zug geeinigt?“

## A drop-in table. Its steps stand in place of the checklist, in the key of the take-home sheet.

drop-in-name = Am Mitmachstand
visit-print = *Drucken* Sie { $sheets } einmal für jeden Gast, den Sie erwarten, und ein paarmal als Reserve.
visit-sign = *Stellen* Sie „{ rules-name }“ ({ $sheets }) als Schild auf. Vergrößern Sie es am Kopierer, wenn
    das möglich ist.
visit-tape = *Schneiden* Sie aus einigen Kopien die Frösche aus und kleben Sie diese Teiche auf dem Tisch fest.
visit-show = *Zeigen* Sie jedem Gast einmal, wie man rutscht und wie man springt, und lassen Sie ihn dann
    selbst probieren.
visit-leave = *Geben* Sie allen zum Abschied ein unzerschnittenes Blatt mit, ob sie das Rätsel gelöst haben
    oder nicht.

## Routes. A move stands on one line beside its row, so keep it as short as the English.

routes-name = Wege für { $size }
routes-how = Ein Team folgt einem Weg, wenn seine Reihe und die Zeilennummer im Protokoll dazu passen.
    .no-log = Ein Team folgt einem Weg, wenn seine Reihe und die Zahl seiner bisherigen Züge dazu passen.
routes-verified = Beide Wege wurden anhand der Regeln geprüft.
routes-line = Zeile
routes-row = Reihe
routes-say = Nächster Zug

count-two = Es gibt zwei Wege mit je { $moves } Zügen.
count-more = Es gibt { $routes } Wege mit je { $moves } Zügen. Ein Team kann auch abseits dieser beiden
    richtig liegen, solange seine Reihe keine Falle enthält.
opening-heading = Wenn { $side } beginnt

move-slide = { $side } rückt von { $from } auf { $to }
    .floor = { $side } rückt von { $from } auf { $to }
move-jump = { $side } hüpft von { $from } auf { $to }
    .floor = { $side } geht von { $from } auf { $to }
move-short = { $side } von { $from } auf { $to }

standing-solved = gelöst
    .text = Das ist das Ziel
standing-lost = Sackgasse
standing-blocked = blockiert

## Look up a row. Its three column heads have little room, and so have the short move and the standings.

any-row-name = Reihen nachschlagen: { $size }
any-row-how = Suchen Sie die leere Seerose, dann die Reihe. „Zeile“ gibt an, wie viele Züge dorthin
    führen.
    .floor = Suchen Sie den leeren Platz, dann die Reihe. „Zeile“ gibt an, wie viele Züge dorthin
        führen.
any-row-dead = Eine *Sackgasse* führt nicht zum Ziel. Ist die Reihe *blockiert,* gibt es keinen Zug mehr.
any-row-wrong = Wenn die Reihe *hier fehlt* oder beim Team in einer *anderen Zeile* steht, gab es einen Regelverstoß oder
    einen Schreibfehler. Lesen Sie in all diesen Fällen Nr. 4 unter „{ help-name }“.
any-row-row = Reihe
any-row-line = Zeile
any-row-next = Zug
gap-heading = Seerose { $cell } ist leer
    .floor = Platz { $cell } ist leer
alt-entry = { $row }. Zeile { $line }: { $say }.

## Hint cards

hint-cards-name = Tippkarten für { $size }
    .text = Tipps für { $size }
hint-cards-how = Schneiden Sie an den gestrichelten Linien. Geben Sie dem Team nur die Karte, die seine
    Reihe zeigt. Passt keine, lesen Sie „{ help-name }“.
    .text = Suchen Sie die Reihe des Teams und nennen Sie nur den Zug dazu. Fehlt die Reihe hier, lesen
        Sie „{ help-name }“.
hint-label = { $size } · Zeile { $line }

## Only in plain text. A line that does not end as a sentence gets a full stop.

text-players = Dieser Text ist für das Team.
text-host = Dieser Text ist nur für die Spielleitung. Er verrät die Lösung.
text-rows = Die Frösche sitzen auf einer Reihe von Seerosen. Wir nennen die Seerosen immer nacheinander
    und beginnen bei Seerose 1. Für jede steht A, B oder leer.
text-contents = Inhalt
text-part = Abschnitt { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Ein Beispiel: { $before }. Nach dem Zug sind die Seerosen so besetzt: { $after }.
text-sizes = Die Größen sind { $list }.
text-line = Zeile { $line }: { $row }. { $say }.
text-row = Die Reihe ist dann
text-pads = Die Seerosen sind so besetzt
text-minutes = Minute { $first } bis { $last }. { $what }

feel-row = Nehmt eine Reihe von Fächern, etwa zwei Eierkartons hintereinander oder eine Reihe Becher.
    Jedes Fach ist eine Seerose. Deckt die Fächer ab, die ihr nicht braucht.
feel-pieces = Nehmt als Frösche zwei Sorten Figuren, die sich verschieden anfühlen und im Fach weder rollen noch sich
    drehen können. Gut eignen sich Bausteine für A und Schwammstücke für B.
feel-way = Gebt jedem Frosch eine Nase, die ihr fühlen könnt, etwa aus Knete. Dreht die A-Frösche nach
    rechts und die B-Frösche nach links. Ein Frosch zieht immer nur der Nase nach.
feel-mark = Nummeriert jede Seerose am vorderen Rand, mit einem Etikett in Punktschrift oder mit Tropfen aus Klebstoff:
    ein Tropfen für Seerose 1, zwei für Seerose 2 und so weiter. Seerose 1 liegt immer links von euch.
feel-small = Nehmt große Figuren, denn Kleinteile können für Kinder gefährlich sein.
feel-cells = Nehmt { $cells } Seerosen.
prepare-feel = Bauen Sie einen Teich zum Tasten, wie es { $sheets } im Text für das Team beschreibt.

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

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
problem-paper = für das Papier „{ $value }“ gibt es kein Spielset
    .page = Für das Format „{ $value }“ gibt es kein Spielset. Wählen Sie A4 oder US Letter. Für ein
        größeres Spiel wählen Sie größere Seerosen oder vergrößern Sie die Blätter am Kopierer.
problem-paper-hint = wählen Sie a4 oder letter; für ein größeres Spiel geben Sie ein größeres --cell an oder
    vergrößern die Blätter am Kopierer
problem-size = „{ $value }“ ist keine Größe
    .page = „{ $value }“ ist keine Anzahl von Fröschen. Entfernen Sie das Häkchen und wählen Sie eine
        Zahl von 1 bis { $most }.
problem-size-hint = verwenden Sie ganze Zahlen von 1 bis { $most }, etwa 3, oder 2+5 für ungleiche
    Gruppen
problem-size-range = die Größe „{ $value }“ liegt außerhalb des erlaubten Bereichs
    .page = Eine Gruppe hat 1 bis { $most } Frösche. Entfernen Sie das Häkchen bei „{ $value }“.
problem-size-range-hint = jede Gruppe hat 1 bis { $most } Frösche
problem-size-spaces = die Größe „{ $value }“ ist mehrdeutig: ein Leerzeichen kann Komma oder Plus
    bedeuten
    .page = „{ $value }“ kann mehrere Größen meinen oder eine mit ungleichen Gruppen. Entfernen Sie das
        Häkchen und wählen Sie, was Sie gemeint haben.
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
    .page = Ein Spielset fasst höchstens { $most } Größen, gewählt sind { $count }. Entfernen Sie einige
        Häkchen.
problem-many-sizes-hint = lassen Sie einige weg oder erstellen Sie zwei Spielsets
problem-many-sheets = eine Datei dieses Spielsets hätte { $count } Blätter, erlaubt sind { $most }
    .page = Eine Datei hätte { $count } Blätter, erlaubt sind { $most }. Wählen Sie weniger oder
        kleinere Größen oder verzichten Sie auf „{ choice-sheets-hint-cards }“.
problem-many-sheets-hint = wählen Sie weniger oder kleinere Größen oder lassen Sie hint-cards weg
problem-nothing-for-players = --sheets lässt dem Team nichts übrig, denn Tippkarten und Stundenentwurf
    gehören ins Lösungsheft
    .page = Tippkarten und Stundenentwurf kommen ins Lösungsheft, das Team bekäme also nichts. Wählen
        Sie unter „{ $label }“ noch etwas aus.
problem-nothing-for-players-hint = ergänzen Sie rules, boards, log, investigation, challenges oder
    take-home
problem-ticket-alone = der Abschlusszettel fragt nach einem Spiel, aber --sheets enthält nichts zum
    Spielen
    .page = Der Abschlusszettel fragt nach einem Spiel, aber die Kinder hätten nichts zum Spielen.
        Wählen Sie unter „{ $label }“ noch etwas aus.
problem-ticket-alone-hint = ergänzen Sie weitere Blätter, etwa rules,boards,log,exit-ticket
problem-take-home-floor = take-home ist ein Spiel für den Tisch und passt nicht zu --edition floor
    .page = Das „{ choice-sheets-take-home }“ wird am Tisch gespielt und passt nicht zum Bodenspiel.
        Entfernen Sie dort das Häkchen oder wählen Sie „{ choice-edition-table }“ unter
        „{ option-edition }“.
problem-take-home-floor-hint = lassen Sie take-home bei --sheets weg und erstellen Sie es als eigenes
    Spielset
problem-take-home-size = take-home hat Platz für insgesamt { $most } Frösche, aber jede Größe bei --size
    hat mehr
    .page = Das „{ choice-sheets-take-home }“ hat Platz für insgesamt { $most } Frösche, aber jede
        gewählte Größe hat mehr. Wählen Sie es ab, oder wählen Sie zusätzlich { $each } Frösche pro Seite.
problem-take-home-size-hint = ergänzen Sie eine Größe, die passt, etwa { $each }
notice-one-size = es wird nur { $size } gedruckt, weil take-home den einzigen Teich enthält
    .page = Es wird nur { $size } gedruckt, weil das „{ choice-sheets-take-home }“ den einzigen Teich enthält. Wählen Sie
        für die anderen Größen „{ choice-sheets-boards }“.
notice-one-size-hint = ergänzen Sie für die anderen Größen boards bei --sheets
problem-no-lesson = dieses Spielset hat keine Beamer-Datei, weil --sheets den Stundenentwurf weglässt
    .page = Nur ein Spielset mit Stundenentwurf hat eine Beamer-Datei. Wählen Sie
        „{ choice-sheets-lesson }“ unter „{ $label }“.
problem-no-lesson-hint = ergänzen Sie lesson bei --sheets, etwa rules,boards,log,lesson
problem-count = „{ $value }“ ist keine Personenzahl für --{ $option }
    .page = „{ $value }“ ist keine Personenzahl. Geben Sie eine ganze Zahl ab 1 ein.
problem-count-hint = geben Sie eine ganze Zahl ab 1 an
problem-many-players = --players ist größer als { $most }
    .page = Ein Klassensatz reicht für höchstens { $most } Personen. Geben Sie eine kleinere Zahl ein.
problem-many-players-hint = geben Sie an, wie viele Kinder in einer Klasse mitspielen
problem-large-team = --team-size ist größer als { $most }, und mehr Personen kann ein Team in dieser Ausgabe
    nicht haben
    .page = Ein Team kann hier höchstens { $most } Personen haben. Geben Sie unter „{ $label }“ eine kleinere
        Zahl ein.
problem-large-team-hint = geben Sie eine Zahl von 1 bis { $most } an oder lassen Sie die Option weg
problem-long-class-set = der Klassensatz hätte { $count } Blätter, erlaubt sind { $most }
    .page = Der Klassensatz hätte { $count } Blätter, erlaubt sind { $most }. Mit diesen Blättern und Teams
        reicht ein Satz für bis zu { $players } Personen. Bilden Sie größere Teams oder drucken Sie einen
        kleineren Satz mehrmals.
problem-long-class-set-hint = ein Satz reicht bis --players { $players }; drucken Sie ihn mehrmals, erhöhen Sie
    den Wert für --team-size oder wählen Sie weniger Größen oder Blätter
problem-no-players = ein Klassensatz braucht die Personenzahl, aber --players fehlt
    .page = Dafür fehlt die Personenzahl. Geben Sie sie unter „{ option-players }“ ein.
problem-no-players-hint = ergänzen Sie die Personenzahl, etwa --players 28
problem-no-teams = --team-size ändert nichts, denn jede Person bekommt das Blatt take-home
    .page = Jede Person bekommt das Spiel für zu Hause, deshalb gibt es keine Teams.
problem-no-teams-hint = lassen Sie --team-size weg oder ergänzen Sie boards bei --sheets
problem-class-format = --{ $option } gilt für den Klassensatz, und der ist immer ein PDF
problem-class-format-hint = lassen Sie --format oder --{ $option } weg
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
problem-cell-fraction = --cell „{ $value }“ ist mehrdeutig: vor dem Bruch fehlt vielleicht ein Leerzeichen
    .page = In „{ $value }“ fehlt vor dem Bruch vielleicht ein Leerzeichen. Geben Sie eine Länge wie 1 1/4
        Zoll oder 1,25 Zoll ein.
problem-cell-fraction-hint = schreiben Sie etwa 1 1/4in oder 1.25in
problem-cell-range = --cell „{ $value }“ liegt außerhalb des erlaubten Bereichs
    .page = Eine Seerose misst { $least } bis { $most } mm, deshalb ist „{ $value }“ nicht möglich.
        Geben Sie zum
        Beispiel 40 mm oder 4 cm ein.
problem-cell-range-hint = geben Sie eine Länge von { $least } bis { $most } mm an, etwa 40, 4cm oder
    1.5in
problem-floor = { $choice } passt nicht zu --edition floor, wo Matten und Karten ganze Blätter sind
    .page = Diese Einstellung gilt nicht für das Bodenspiel, denn seine Matten und Karten sind ganze
        Blätter.
problem-floor-hint = lassen Sie { $choice } weg oder wählen Sie eine andere Ausgabe
problem-no-boards = { $choice } ändert die Teiche und Frösche, die --sheets aber weglässt
    .page = Diese Einstellung gilt nur zusammen mit „{ choice-sheets-boards }“.
problem-no-boards-hint = lassen Sie { $choice } weg oder ergänzen Sie boards bei --sheets
problem-large-print-cell = --cell ist zu klein für --edition large-print, wo die Seerosen { $least } mm
    messen
    .page = Im Großdruck misst eine Seerose mindestens { $least } mm. Geben Sie unter „{ $label }“ eine
        größere Länge ein oder lassen Sie das Feld leer.
problem-large-print-cell-hint = geben Sie mindestens { $least } mm an oder lassen Sie --cell weg
problem-large-print-size = --edition large-print reicht bis { $most } Frösche pro Seite: eine längere
    Reihe passt bei 18 pt nicht in eine Zeile
    .page = Der Großdruck reicht bis { $most } Frösche pro Seite, denn eine längere Reihe passt nicht in
        eine Zeile. Entfernen Sie die Häkchen bei den höheren Zahlen oder wählen Sie
        „{ choice-edition-table }“ unter
        „{ option-edition }“.
problem-large-print-size-hint = wählen Sie einen kleineren Wert für --size oder die Ausgabe table mit
    einem größeren Wert für --cell
problem-title-long = --title ist länger als { $most } Zeichen
    .page = Ihr Titel ist länger als { $most } Zeichen. Kürzen Sie ihn.
problem-title-long-hint = kürzen Sie den Titel
problem-title-control = --title enthält das Steuerzeichen { $character }
    .page = Ihr Titel enthält einen Tabulator, einen Zeilenumbruch oder ein anderes unsichtbares
        Zeichen. Tippen Sie den Titel von Hand neu ein.
problem-title-control-hint = tippen Sie den Titel neu, in einer Zeile, ohne Tabulatoren oder
    unsichtbare Zeichen
problem-title-glyph = --title enthält { $character }, was in keiner mitgelieferten Schrift vorkommt
    .page = „{ $glyph }“ lässt sich nicht drucken. Möglich sind lateinische, griechische, kyrillische und
        arabische Buchstaben, Devanagari und vereinfachtes Chinesisch. Verwenden Sie in Ihrem Titel nur
        diese Schriften.
problem-title-glyph-hint = schreiben Sie ihn ohne Emojis, in lateinischen, griechischen, kyrillischen oder
    arabischen Buchstaben, in Devanagari oder in vereinfachtem Chinesisch
problem-title-accents = --title hat einen Akzent ohne Buchstaben oder mehr als { $most } auf einem
    .page = Ihr Titel hat einen Akzent ohne Buchstaben oder zu viele auf einem Buchstaben. Entfernen
        Sie diese Akzente.
problem-title-accents-hint = lassen Sie diese Akzente weg
problem-title-room = --title ist zu lang für { $document ->
        [projector] den Beamer
       *[players] das Blatt „{ $sheet }“
    }
    .page = Ihr Titel ist zu lang für { $document ->
            [projector] den Beamer
           *[players] das Blatt „{ $sheet }“
        }. Kürzen Sie ihn um { $count } Zeichen.
problem-title-room-hint = kürzen Sie den Titel um { $count } Zeichen
problem-title-encoding = --title enthält einen Buchstaben, der unterwegs verloren ging, angezeigt
    als U+FFFD
    .page = Bei der Übertragung ist ein Buchstabe verloren gegangen. Tippen Sie Ihren Titel neu ein.
problem-title-encoding-hint = tippen Sie den Titel neu und senden Sie ihn als UTF-8

## What people type into an option. Each is a list, with a comma and a space between its words. Letter case
## and accents do not matter, and every language's words are read whatever the language of the sheets.

# As in "2, 3 und 4", "3 gegen 3" and "2 bis 4".
typed-and = und
typed-against = gegen
typed-to = bis
typed-mm = Millimeter
typed-cm = Zentimeter
typed-inch = Zoll
typed-a4 = DIN A4
typed-letter = US Letter
# Words that may stand beside the name of a paper.
typed-paper = Papier, Format, Größe, Blatt

## What the tests look for, as regular expressions. The first three must be in the key, and on no sheet of
## the players'. No sheet names a color.

never-say-trap = falle
never-say-routes = zwei wege
never-say-moves = (8|15|24|acht|fünfzehn) züge
never-say-color = farb\w*|(grün|gelb|rot|blau|schwarz|weiß|dunkl|dunkel|hell)(e[mnrs]?)?

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = Deutsch
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = German

page-title = Spielwerkstatt
page-lead = Zwei Froschgruppen müssen die Seiten tauschen, und kein Frosch darf zurück. Das ist ein
    Knobelspiel aus Papier für ein Team von 1 bis 6 Personen.
page-starts = Vorlage wählen
page-options = Weitere Optionen
page-update = Diese Blätter anzeigen
page-unequal = Ungleiche Gruppen:
page-unequal-typed = Ungleiche Gruppen, etwa 2+5:
page-add-size = Hinzufügen
page-needs-script = Für weitere Optionen und die Vorschau der Blätter brauchen Sie JavaScript.
page-print = Spielblätter drucken
page-print-class = Klassensatz drucken
page-print-master = Jedes Blatt nur einmal drucken
page-print-advice = Wählen Sie das Papier, das in Ihrem Drucker liegt. Es öffnet sich ein PDF. Drucken
    Sie es einseitig mit 100 % („Tatsächliche Größe“), ohne Kopf- und Fußzeilen des Browsers.
page-print-key = Lösungsheft drucken
page-save = Speichern
page-save-players = Spielblätter speichern
page-save-class = Klassensatz speichern
page-save-master = Jedes Blatt einmal speichern
page-class-preview = Der Klassensatz enthält alle Kopien. Die Bilder unten zeigen jedes Blatt einmal.
page-save-key = Lösungsheft speichern
page-key-advice = Das Heft verrät die Lösung. Beim Drucken öffnet es sich auf diesem Bildschirm, beim Speichern
    vielleicht auch. Schalten Sie also vorher den Beamer aus.
page-show-key = Lösungsheft zeigen
page-hide-key = Lösungsheft verbergen
page-players = Für das Team
page-host = Nur für die Spielleitung
page-projector = Für den Beamer
page-present = Im Vollbild zeigen
page-save-projector = Beamer-Datei speichern
page-projector-advice = Die Datei verrät nichts. Blättern Sie per Klick oder mit den Pfeiltasten.
page-lesson-plan = Der Stundenentwurf steht im Lösungsheft.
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
page-making = Ihre Blätter werden erstellt …
page-loading = Die Spielwerkstatt wird geladen …
page-private = Ihre Blätter werden auf diesem Gerät erstellt, und Ihr Titel wird an niemanden gesendet.
page-licenses = Lizenzen
page-not-for-print = Die Seite der Spielwerkstatt ist nur eine Vorschau und würde in falscher Größe
    gedruckt. Gehen Sie zurück zur Spielwerkstatt und wählen Sie „Spielblätter drucken“.


page-text = Für blinde Kinder
page-text-about = Das ist dasselbe Spielset als reiner Text, für Screenreader oder Punktschrift. Darin
    steht, wie man einen Teich zum Tasten baut.
page-text-floor = Das Bodenspiel hat keinen eigenen Text. Dieser Text beschreibt daher das Spiel am Tisch.
page-text-players = Text für das Team speichern
page-text-key = Lösungsheft als Text speichern

page-share = Link kopieren
page-link = Link zu diesem Spielset
page-copied = Der Link ist kopiert. Er öffnet dieses Spielset, mit diesem Papier und in dieser
    Sprache.
page-not-copied = Kopieren Sie den Link aus diesem Feld. Er öffnet dieses Spielset, mit diesem Papier
    und in dieser Sprache.
page-local = Der Link funktioniert nur auf diesem Computer. Wenn Sie das Spielset weitergeben möchten,
    speichern und verschicken Sie die Dateien.

page-nothing = Nichts zu drucken
page-fix = Sie können erst drucken, wenn dies behoben ist:
page-go-on = Ohne diese Angabe fortfahren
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
page-not-loaded = Ein Teil dieser Seite ließ sich nicht herunterladen, daher passt sich die Vorschau
    nicht an Ihre Auswahl an. Prüfen Sie Ihre Verbindung und laden Sie die Seite neu. Das hier gewählte Spielset können
    Sie trotzdem drucken.
page-old-browser = Dieser Browser ist zu alt, um die Vorschau an Ihre Auswahl anzupassen. Das hier gewählte
    Spielset können Sie trotzdem drucken.
page-no-webassembly = Dieser Browser kann kein eigenes Spielset erstellen, weil er zu alt ist oder weil
    WebAssembly ausgeschaltet ist. Versuchen Sie einen anderen Browser.
page-crash = Die Spielwerkstatt konnte diese Blätter nicht fertigstellen. Vielleicht hat das Gerät zu
    wenig Arbeitsspeicher. Wählen Sie weniger oder kleinere Größen.
page-ready-made = Diese fertigen Spielsets können Sie trotzdem verwenden:

start-usual = Das übliche Spielset
start-usual-about = Drei Größen, von leicht bis schwer
start-first = Für den Einstieg
start-first-about = Die zwei leichteren Größen
start-one-sheet = Ein Blatt
start-one-sheet-about = Das ganze Spiel auf einer Seite, für zu Hause oder für einen Mitmachstand
start-young-class = Klasse, 6 bis 8 Jahre
start-young-class-about = Mit Stundenentwurf, Beamer-Seiten und Abschlusszetteln
start-class = Klasse, ab 9 Jahren
start-class-about = Eine längere Stunde mit Forscherblatt
start-circle = Mathe-AG
start-circle-about = Muster und Beweise für 90 Minuten, ab 11 Jahren
start-large-print = Großdruck
start-large-print-about = Große Schrift und gut greifbare Figuren
start-floor = Bodenspiel
start-floor-about = Menschen sind die Frösche

option-size = Frösche pro Seite
option-size-about = Wählen Sie bis zu sechs Größen. Jede bekommt ihren eigenen Teich.
option-paper = Papier
option-sheets = Blätter
option-edition = Ausgabe
option-counters = Figuren
option-cell = Größe einer Seerose
option-cell-about = Für eigenes Spielzeug oder Bausteine: 25 bis 90 mm, etwa 40 mm oder 4 cm.
option-ink = Tinte
option-players = Wie viele spielen mit?
option-players-about = Geben Sie die Zahl ein, dann erhalten Sie alle Kopien in einer Datei.
option-team-size = Personen pro Team
option-team-size-floor = Personen pro Mattenreihe
option-title = Eigener Titel
option-title-about = Er steht oben auf den Regeln und auf dem Spiel für zu Hause. Er darf bis zu 80
    Zeichen lang sein.
option-title-unused = Einen Titel zeigen nur „{ choice-sheets-rules }“, „{ choice-sheets-take-home }“ und
    „{ choice-sheets-lesson }“.
option-lang = Sprache

choice-paper-a4 = A4
choice-paper-letter = US Letter
choice-sheets-rules = Regeln
choice-sheets-rules-about = Die Spielregeln in Bildern, und wie man im Team spielt.
choice-sheets-boards = Teiche und Frösche
choice-sheets-boards-about = Ein Teich für jede Größe und Frösche zum Ausschneiden. Das Bodenspiel hat Matten
    und Karten.
choice-sheets-log = Protokoll
choice-sheets-log-about = Tabellen, in die ein Team seine Züge schreibt.
choice-sheets-investigation = Forscherblatt
choice-sheets-investigation-about = Die Teams zählen die Züge und finden eine Regel dafür. Ab 9 Jahren.
choice-sheets-challenges = Knobelaufgaben
choice-sheets-challenges-about = Sechs schwierigere Aufgaben, auch zum Beweisen. Ab 11 Jahren.
choice-sheets-exit-ticket = Abschlusszettel
choice-sheets-exit-ticket-about = Ein paar Fragen für jedes Kind am Ende der Stunde. Im Lösungsheft steht, wie
    Sie sie auswerten.
choice-sheets-take-home = Spiel für zu Hause
choice-sheets-take-home-about = Regeln, Teich und Frösche auf einem Blatt, für jedes Kind.
choice-sheets-lesson = Stundenentwurf und Beamer
choice-sheets-lesson-about = Ein Zeitplan für Sie im Lösungsheft und Seiten, die Sie der Klasse zeigen.
choice-sheets-hint-cards = Tippkarten
choice-sheets-hint-cards-about = Auf jeder Karte steht ein Zug für ein Team, das feststeckt. Die Karten sind im
    Lösungsheft.
choice-edition-table = Tisch
choice-edition-large-print = Großdruck
choice-edition-floor = Bodenspiel
choice-counters-flat = Flach
choice-counters-standing = Stehend
choice-ink-full = Normal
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
