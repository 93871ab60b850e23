### Every word of the kit, in French. Model-translated from en.ftl, whose header explains the marks.

activity = Grenouilles croisées
file-players = { $title }
file-host = { $title } : corrigé
footer-host = Réservé au meneur
footer-sheet = Feuille { $number } sur { $count }
host-badge = Corrigé
continued = { $name } (suite)

## Rules

rules-name = Règles
rules-players = Une équipe de 1 à 6
    .floor = Une équipe de { $people }
rules-time = 10 à 20 minutes
rules-bring = { $cells } cases, { $frogs } grenouilles, un crayon
    .floor_no-boards = Des repères, des lettres, un crayon
    .floor = Tapis, cartes et crayon
rules-aim = Échangez les deux groupes
    .floor = Grenouilles, changez de côté !
rules-start = Départ
rules-goal = But
rules-way-a = *A* ne va que vers les grands numéros.
    .floor = *A* ne va que vers les grands numéros.
rules-way-b = *B* ne va que vers les petits numéros.
    .floor = *B* ne va que vers les petits numéros.
rules-moves = Une grenouille à la fois
    .floor = Une grenouille à la fois
rules-slide = *Glissez* d’une case en avant, sur la case vide.
    .floor = *Faites un pas* en avant, sur la place vide.
rules-jump = *Sautez* une grenouille de l’autre lettre, jusqu’à la case vide.
    .floor = *Contournez* une grenouille de l’autre lettre, jusqu’à la place vide.
rules-fair = A ou B joue, au choix, et les groupes sont à tous. Aucune grenouille n’est prise.
    Celles de même lettre se valent.
    .floor = A ou B joue, au choix. Personne ne saute ni ne sort. Les grenouilles de même lettre se
        valent.
rules-routine = Décidez ensemble d’abord
rules-say = *Dites* de quelle case à quelle case.
    .floor = *Dites* d’où à où.
rules-check = *Vérifiez* chaque saut : un autre regarde la grenouille du milieu.
    .floor = *Vérifiez :* un autre regarde la grenouille du milieu.
rules-move = *Jouez* le coup. Ou montrez-le, ou dites-le, et on le joue pour vous.
    .floor = *Marchez,* ou restez assis et montrez : on porte votre lettre.
rules-write = *Écrivez* toute la rangée au crayon dans le journal (case vide : un point).
    .floor_no-log = *Notez* le coup à votre façon.
    .floor = *Écrivez* toute la rangée dans le journal (place vide : un point).
    .no-log = *Notez* le coup au crayon, à votre façon.
rules-facing = Ne retournez pas la rangée.
    .floor = Lisez la rangée toujours du même côté.
rules-blocked = Bloqués ?
rules-blocked-means = Plus aucun coup, mais le but n’est pas atteint. *Recommencez,*
    ou *exercez-vous* depuis une rangée du journal. Ne reculez jamais.
    .floor = Plus aucun coup, et ce n’est pas le but. *Recommencez,* ou *exercez-vous* depuis une
        rangée passée. Ne reculez jamais.
    .no-log = Plus aucun coup, mais le but n’est pas atteint. *Recommencez,* ou *exercez-vous*
        depuis une rangée de vos notes. Ne reculez jamais.
rules-compare = Où en est-on ?
rules-compare-how = Les essais réussis se valent. Sinon, on compte les coups permis. Peu importe le
    temps.
    .floor = Les essais réussis se valent. Sinon, on compte les coups permis. Rien ne presse !

never-backwards = *Jamais* en arrière
never-same = *Jamais* sauter la même lettre
    .floor = *Jamais* contourner sa lettre
never-two = *Jamais* en sauter deux
    .floor = *Jamais* en contourner deux
never-off = *Jamais* hors des cases

people-for-size = { $people } pour { $size }

alt-slide = Les cases { $cells }. Une flèche droite mène { $side } à la case vide.
alt-jump = Les cases { $cells }. Une flèche mène { $side } à la case vide, au-delà de l’autre lettre.
alt-forbidden = Les cases { $cells }. La flèche qui part de { $side } est barrée.

## Boards and counters

boards-name =
    { $count ->
        [one] Plateau et pions
       *[other] Plateaux et pions
    }
boards-cut = *Découpez* sur les pointillés, avec de l’aide.
boards-scraps = Pas de ciseaux ? Écrivez A et B sur des papiers.
boards-small-pieces = Ces pièces sont petites. Avec des enfants, préférez de grands pions en papier
    ou des lettres écrites.
boards-set-up = Posez chaque grenouille sur une case de départ de sa lettre, dans son sens.
boards-fold = *Pliez* en arrière sur chaque trait plein, les grenouilles dehors. Superposez les deux
    rabats. Un adhésif le rend plus solide.
boards-fold-alt = Un pion plat est plié en forme de tente, ses deux rabats repliés dessous.
boards-fold-line = plier
boards-cut-line = couper

strip-whole = Plateau { $size }
strip-part = Plateau { $size }, partie { $part } sur { $parts }
strip-tab = Coller sous la case { $before }
alt-strip = Cases { $first } à { $last } du plateau { $size }, dont le départ est { $row }
alt-counter = Grenouille { $side }, sur une flèche qui indique son sens

way-a = A va par là
way-b = B va par là

cell-starts = départ { $side }
cell-starts-empty = départ vide
cell-ends = but { $side }
cell-ends-empty = but vide

ruler-metric = 100 mm
ruler-inches = 4 po
ruler-advice = Imprimez à 100 %, sans en-têtes ni pieds de page.
ruler-alt = Une règle à deux barres, de 100 millimètres et de 4 pouces

## The floor game's mats and cards

mat-name = Tapis { $number }
card-name = Carte de la grenouille { $side }
cards-hold = Restez derrière votre place, et tenez cette carte avec la flèche dans le sens de votre
    marche.

## Log

log-name = Journal pour { $size }
log-team = Équipe
log-attempt = Essai
log-how = Notez chaque rangée. Pour vous exercer, copiez-en une sur la même ligne d’une colonne vide.
log-solved = réussi
log-blocked = bloqué
log-practice = exercice
log-moves = Coups permis
log-alt = Des lignes numérotées de carrés vides, un par case. La ligne 0 contient le départ, { $row }

## Investigation

investigation-name = Combien de coups ?
investigation-team = Équipe
investigation-play = Jouez et comptez
investigation-play-how = Réussissez chaque taille, et comptez chaque sorte de coup. 2+2, c’est deux
    grenouilles A et deux B, avec une case vide entre elles. Pas de plateau ? Dessinez les cases.
investigation-predict = Prévoyez
investigation-predict-how = Observez chaque colonne. Que trouveriez-vous pour ces tailles ?
investigation-unequal = Essayez des groupes inégaux
investigation-unequal-how = 1+2 commence par A.BB, sur quatre cases. Devinez, puis jouez. Choisissez
    la dernière taille. Votre idée marche-t-elle encore ?
investigation-explain = Expliquez pourquoi
investigation-rule = Écrivez une règle qui donne le nombre de coups, quels que soient les groupes.
investigation-why = Pourquoi est-ce toujours vrai ? Suivez une grenouille : qui croise-t-elle, et
    jusqu’où va-t-elle ?
investigation-alt = Des carrés vides pour les glissades, les sauts et les coups, pour ces tailles :

tally-size = Taille
tally-slides = Glissades
    .floor = Pas
tally-jumps = Sauts
    .floor = Détours
tally-moves = Coups

answers-name = Recherche : réponses
answers-lead = Soit a et b les tailles des groupes. Tout chemin compte *a × b sauts* et *a + b
    glissades,* donc *ab + a + b coups.*
    .floor = Soit a et b les tailles des groupes. Tout chemin compte *a × b détours* (sauts) et *a +
        b pas* (glissades), donc *ab + a + b coups.*
answers-why = Pourquoi c’est vrai
answers-why-jumps = *Sauts.* Chaque A doit croiser chaque B, et seul un saut le permet. Chaque paire
    donne donc exactement un saut. Pour { $size }, cela fait { $each } × { $each } = { $jumps }
    sauts.
answers-why-travel = *Distance.* Les grenouilles de même lettre restent dans l’ordre : chacune
    avance d’autant de cases que l’autre groupe a de grenouilles, plus une. Pour { $size }, chacune
    fait { $trip } cases, soit { $travel } en tout.
answers-why-slides = *Glissades.* Un saut couvre deux cases : les sauts en couvrent donc { $jumped }
    sur { $travel }. Les { $slides } autres sont des glissades, autant que de grenouilles.
    { $jumps } + { $slides } = { $moves } coups.
answers-pairs = Un point par paire
answers-pairs-alt = Une grille avec une ligne par A et une colonne par B. Elle compte { $jumps }
    points.
answers-wrong = Les erreurs courantes
answers-wrong-double = *Doubler.* Deux fois les coups de { $half } font { $doubled }, trop peu pour
    { $whole }. Demandez quelle colonne double, et laquelle grandit plus vite.
answers-wrong-count = *Un de trop.* Le départ est une rangée, pas un coup. Comptez depuis la ligne 0.
answers-wrong-blocked = *Compter un essai bloqué,* ou un coup en arrière. Seul un essai réussi dans
    les règles donne les bons nombres.
answers-wrong-equal = *Une règle pour groupes égaux seulement,* comme n × (n + 2). Elle est juste
    dans ce cas. Demandez ce qu’elle donne pour 2+3.

## Running the activity

running-name = Mener l’activité
running-lead = Tout se fait à la main : les joueurs jouent chaque coup et se vérifient entre eux.
    Gardez ce corrigé pour vous : il dévoile la solution.
running-compare = Comparer les essais de même départ
running-compare-how = Les essais réussis se valent. Sinon, on compte les coups permis. Exercices et
    temps sont ignorés.
running-team = Équipe
running-outcome = Réussi ou bloqué
running-moves = Coups permis
running-last-line = Dernière ligne sur le chemin
running-alt = Un tableau vide pour huit équipes : réussi ou bloqué, coups permis, dernière ligne sur
    le chemin

topic-prepare = Préparer
prepare-table = *Pour une table,* imprimez une fois le fichier des joueurs, en recto, à 100 %.
    Ajoutez un crayon.
    .floor = *Pour une équipe,* imprimez une fois le fichier des joueurs, en recto. Ajoutez un crayon.
prepare-pieces = Découpez plateaux et pions, et collez les languettes.
    .floor_no-boards = Marquez une place numérotée par case, et donnez un grand A ou B à chaque
        grenouille.
    .floor = Rien à découper. Posez les tapis dans l’ordre, et donnez une carte par grenouille.
    .no-boards = Il faut par table une rangée de cases numérotées et des pions A et B.
    .tents = Découpez plateaux et pions, collez les languettes et pliez les pions.
prepare-class = *Pour une classe,* imprimez un kit par table (cinq pour 30 joueurs) et deux journaux
    de plus par kit.
    .floor_no-log = *En classe,* jouez tour à tour sur une rangée, avec du papier pour les notes.
    .floor = *En classe,* jouez tour à tour sur une rangée, avec un journal de plus par équipe.
    .no-log = *Pour une classe,* imprimez un kit par table (cinq pour 30 joueurs). Ajoutez du papier
        pour leurs notes.

topic-space = Faire de la place
space-room = Comptez environ 70 cm par place et, le long de la rangée, un couloir libre assez large
    pour un fauteuil roulant. On ne saute par-dessus personne : on contourne.
space-fix = Le papier glisse. Fixez les quatre bords de chaque tapis à l’adhésif. Les joueurs se
    tiennent derrière leur tapis, pas dessus.

topic-open = Lancer
open-with-rules = Installez le départ. Lisez les règles, et montrez une glissade et un saut.
    .floor = Posez les feuilles de l’affiche côte à côte. Formez le départ, lisez l’affiche, et
        montrez un pas et un détour.
open-without-rules = Installez le départ et dites le but : les groupes changent de côté. A ne va que
    vers les grands numéros, B vers les petits. On glisse sur la case vide, ou on y saute par-dessus
    une grenouille de l’autre groupe.
    .floor = Formez le départ et dites le but : les groupes changent de côté. A ne va que vers les
        grands numéros, B vers les petits. On va à la place vide d’un pas, ou en contournant une
        grenouille de l’autre groupe.
open-smallest = Commencez par { $size }, sur { $cells } cases.
    .floor = Commencez par { $size }, sur { $cells } places.
open-easier = Les débutants peuvent d’abord essayer 2+2, sur cinq cases dessinées.
    .floor = Les débutants peuvent d’abord essayer 2+2, sur cinq places.
open-largest = Avant d’aller jusqu’à { $size }, expliquez que les règles sont les mêmes.
open-investigation = Donnez la recherche dès qu’une équipe a réussi une taille.

topic-roles = Faire tourner les rôles
roles-four = Un joueur *dit* le coup, un le *vérifie,* un le *joue* et un l’*écrit.* On change à
    chaque essai.
    .floor = Toute grenouille peut *dire* un coup. Un autre le *vérifie* avant qu’elle marche, et
        quelqu’un l’*écrit.* On change à chaque essai.
roles-numbers = De 1 à 3 joueurs, on cumule. À 5 ou 6, l’un relit la rangée et un autre cherche
    d’autres coups.
    .floor = S’il manque du monde, une chaise porte une lettre.

topic-support = Aider un joueur
support-helper = Un joueur peut montrer ou dicter : un autre joue et écrit pour lui.
    .floor = Un joueur peut rester assis, et montrer ou dicter : un autre porte sa lettre.
support-pieces = Avec des enfants, prenez de grands pions en papier ou des lettres écrites, pas de
    petits objets. Aidez à découper.

topic-blocked = Si une équipe est bloquée
blocked-ways = Elle vérifie que ni A ni B ne peut jouer. Elle remet le départ exact pour un nouvel
    essai, ou reprend une rangée du journal pour s’exercer. On ne recule pas pour sauver un essai.
    .floor = Elle vérifie que ni A ni B ne peut jouer. Elle reforme le départ exact pour un nouvel
        essai, ou une rangée passée pour s’exercer. On ne recule pas pour sauver un essai.
    .no-log = Elle vérifie que ni A ni B ne peut jouer. Elle remet le départ exact pour un nouvel
        essai, ou une rangée passée pour s’exercer. On ne recule pas pour sauver un essai.

topic-hints = Donner des indices
hints-one = Sur demande seulement, un coup à la fois. Trouvez leur rangée dans ce corrigé. Ou
    cherchez l’un des trois pièges, et posez sa question.
hints-cards = Découpez les cartes indices, et donnez-les une à une.

topic-watchers = Des rôles pour le public
watchers-jobs = Un *annonceur* répète chaque coup, un *arbitre* vérifie la grenouille du milieu,
    un *secrétaire* note. Les autres conseillent chacun une grenouille, puis prennent sa place.

topic-debrief = En parler
debrief-stuck = Quand avez-vous su que vous étiez coincés ? Quel coup vous a menés là ? Qu’avez-vous
    changé ensuite ?
debrief-team = Qui voyait toute la rangée ? Comment décidiez-vous d’un coup ? Qui n’a pas été écouté
    tout de suite ?

## Routes

routes-name = Chemins pour { $size }
routes-rescue = *Aide rapide :* posez le journal à côté du chemin. Trouvez la dernière ligne
    identique. L’équipe recommence, ou s’exerce à partir de là. Sur demande, dites le coup de cette
    ligne.
    .no-log = *Aide rapide :* comparez les notes au chemin. Trouvez la dernière ligne identique.
        L’équipe recommence, ou s’exerce à partir de là. Sur demande, dites le coup de cette ligne.
routes-verified = Les deux ont été rejoués selon les règles avant l’impression.
routes-line = Ligne
routes-row = Rangée
routes-say = À dire

count-two = Il y a deux chemins, de { $moves } coups chacun.
count-more = Il y a { $routes } chemins, de { $moves } coups chacun. Hors de ces deux-ci, une équipe
    peut donc avoir raison : sa rangée n’est perdue que si elle contient l’un des trois pièges.
opening-heading = Si { $side } commence

move-slide = { $side } glisse de { $from } à { $to }
    .floor = { $side } avance de { $from } à { $to }
move-jump = { $side } saute de { $from } à { $to }
    .floor = { $side } contourne, de { $from } à { $to }
move-short = { $side } { $from } à { $to }

standing-solved = réussi
standing-lost = perdu
standing-blocked = bloqué

## Any row

any-row-name = Toutes les rangées de { $size }
any-row-how = Trouvez la case vide, puis la rangée. Le nombre est la ligne du journal où elle doit
    figurer.
    .no-log = Trouvez la case vide, puis la rangée. Le nombre est sa ligne : les coups joués depuis
        le départ.
gap-heading = Case { $cell } vide

case-move = *Un coup ?* Le but reste accessible. Donnez ce coup sur demande.
case-dead = *Perdu ou bloqué ?* Le but est hors d’atteinte, qu’il reste des coups (perdu) ou non
    (bloqué). Remontez le journal jusqu’à la dernière rangée qui a un coup ici.
    .no-log = *Perdu ou bloqué ?* Le but est hors d’atteinte, qu’il reste des coups (perdu) ou non
        (bloqué). Remontez leurs notes jusqu’à la dernière rangée qui a un coup ici.
case-missing = *Absente ?* La rangée est perdue ou bloquée, ou une règle a été enfreinte. Remontez
    le journal jusqu’à la dernière rangée qui figure ici.
    .no-log = *Absente ?* La rangée est perdue ou bloquée, ou une règle a été enfreinte. Remontez
        leurs notes jusqu’à la dernière rangée qui figure ici.
case-broken-or-missing = *Mauvaise ligne, ou absente ?* Une règle a été enfreinte. Cherchez ensemble.
case-broken = *Mauvaise ligne ?* Une règle a été enfreinte. Cherchez ensemble.

## Traps

traps-name = Les trois pièges
traps-lead = À toute taille, une rangée obtenue par des coups permis est perdue ou bloquée si et
    seulement si elle contient l’un de ces pièges. Sinon, le but reste accessible. Lisez depuis la
    case 1, les numéros croissant vers la droite.
traps-shape = Cherchez
traps-example = Par exemple
traps-any = Une case avec … vaut un nombre quelconque de grenouilles, ou aucune.
traps-then = Si l’équipe en demande plus, revenez à la dernière rangée sans piège, et laissez-la
    trouver un autre coup.

trap-right-heading = AAB n’importe où à droite de la case vide
trap-right-why = Même loin de la case vide. Ce B ne pourra jamais passer les deux A.
trap-right-ask = *Demandez :* « Comment ce B va-t-il passer ces deux-là ? »
trap-right-alt = La case vide, puis des grenouilles ou aucune, puis AAB
trap-left-heading = ABB n’importe où à gauche de la case vide
trap-left-why = Même loin de la case vide. Ce A ne pourra jamais passer les deux B.
trap-left-ask = *Demandez :* « Comment ce A va-t-il passer ces deux-là ? »
trap-left-alt = ABB, puis des grenouilles ou aucune, puis la case vide
trap-around-heading = AB.AB autour de la case vide
trap-around-why = Il semble inoffensif, mais chaque saut crée l’un des deux autres pièges.
trap-around-ask = *Demandez :* « Quels coups sont possibles ? Que donnera chacun ? »
trap-around-alt = AB.AB

## Hint cards

hint-cards-name = Cartes indices pour { $size }
hint-cards-how = Découpez sur les pointillés. Trouvez la carte qui montre la rangée de l’équipe, et
    ne donnez que celle-là. Si aucune ne convient, revenez à leur dernière rangée qui a une carte.
hint-label = { $size } · { $side } d’abord · indice { $number }

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = l’option « { $value } » n’existe pas
problem-unknown-option-hint = les options sont { $known }
problem-empty = --{ $option } est vide
problem-empty-hint = donnez-lui une valeur, ou retirez cette option
problem-twice = --{ $option } figure deux fois, avec des valeurs différentes
problem-twice-hint = n’en gardez qu’une
problem-unknown = « { $value } » n’est pas une valeur connue pour --{ $option }
problem-unknown-hint = choisissez parmi { $known }
problem-misspelled = « { $value } » n’est pas une valeur connue pour --{ $option }
problem-misspelled-hint = vouliez-vous dire { $nearest } ? Choisissez parmi { $known }
problem-size = « { $value } » n’est pas une taille
problem-size-hint = utilisez des entiers de 1 à { $most }, comme 3, ou 2+5 pour des groupes inégaux
problem-size-range = la taille « { $value } » est hors limites
problem-size-range-hint = chaque groupe compte de 1 à { $most } pions
problem-size-spaces = la taille « { $value } » est ambiguë : une espace peut valoir une virgule ou
    un plus
problem-size-spaces-hint = écrivez 2,3 pour deux tailles, ou 2+3 pour une seule taille à groupes
    inégaux
problem-size-dash = la taille « { $value } » est ambiguë : il peut s’agir de plusieurs tailles ou d’une seule
problem-size-dash-hint = écrivez { $list } pour plusieurs tailles, ou { $size } pour une seule taille aux groupes inégaux
problem-one-size = « { $value } » donne plusieurs tailles, or un chemin n’en a qu’une
problem-one-size-hint = donnez une seule taille, comme 3 ou 2+5
problem-many-sizes = { $count } tailles, c’est trop : un kit en contient au plus { $most }
problem-many-sizes-hint = retirez-en, ou faites deux kits
problem-many-sheets = un fichier de ce kit aurait { $count } feuilles, et la limite est de { $most }
problem-many-sheets-hint = choisissez des tailles moins nombreuses ou plus petites, ou retirez
    hint-cards
problem-nothing-for-players = --sheets ne laisse rien aux joueurs, car les cartes indices vont dans
    le corrigé
problem-nothing-for-players-hint = ajoutez rules, boards, log ou investigation
problem-cell = « { $value } » n’est pas une longueur pour --cell
problem-cell-hint = donnez une longueur de { $least } à { $most } mm, comme 40, 4cm ou 1.5in
problem-cell-range = --cell « { $value } » est hors limites
problem-cell-range-hint = donnez une longueur de { $least } à { $most } mm, comme 40, 4cm ou 1.5in
problem-floor = { $choice } ne va pas avec --edition floor, dont les tapis et les cartes sont des
    feuilles entières
problem-floor-hint = retirez { $choice }, ou choisissez une autre édition
problem-no-boards = { $choice } modifie les plateaux et les pions, que --sheets exclut
problem-no-boards-hint = retirez { $choice }, ou ajoutez boards à --sheets
problem-large-print-cell = --cell est trop petit pour --edition large-print, dont les cases font
    { $least } mm
problem-large-print-cell-hint = donnez au moins { $least } mm, ou retirez --cell
problem-large-print-size = --edition large-print va jusqu’à { $most } par groupe : une rangée plus
    longue ne tient pas sur une ligne en 18 pt
problem-large-print-size-hint = réduisez --size, ou choisissez l’édition table en augmentant --cell
problem-title-long = --title dépasse { $most } caractères
problem-title-long-hint = raccourcissez-le
problem-title-control = --title contient le caractère de contrôle { $character }
problem-title-control-hint = retapez-le sur une seule ligne, sans tabulation ni signe invisible
problem-title-glyph = --title contient { $character }, absent de toutes les polices fournies
problem-title-glyph-hint = retirez-le ; les lettres latines, grecques et cyrilliques s’impriment
problem-title-accents = --title a un accent sans lettre, ou plus de { $most } sur une seule
problem-title-accents-hint = retirez ces accents
problem-title-room = --title a des lettres trop larges ou trop hautes pour sa place sur les règles
problem-title-room-hint = raccourcissez-le
problem-title-encoding = --title contient une lettre perdue en route, affichée comme U+FFFD
problem-title-encoding-hint = retapez-le, et envoyez-le en UTF-8

## The kit maker's page. Stars do nothing here.

language-name = Français
language-in-english = French

page-title = Créateur de kits
page-lead = Deux groupes de grenouilles doivent changer de côté, sans jamais reculer. Un casse-tête
    en papier pour une équipe de 1 à 6 joueurs.
page-starts = Choisir un modèle
page-options = Plus d’options
page-update = Afficher ces feuilles
page-print = Imprimer les feuilles des joueurs
page-print-advice = Un PDF s’ouvre. Imprimez-le en recto à 100 % (« taille réelle »), sans les
    en-têtes ni les pieds de page du navigateur.
page-print-key = Imprimer le corrigé
page-key-advice = Le corrigé dévoile la solution : il reste caché tant que vous ne le demandez pas.
page-show-key = Afficher le corrigé
page-hide-key = Masquer le corrigé
page-players = Pour les joueurs
page-host = Pour le meneur seulement
page-count =
    { $count ->
        [one] { $count } feuille
       *[other] { $count } feuilles
    }
page-sheet = Aperçu de la feuille { $number } sur { $count } : { $name }. Son texte est dans le PDF.
page-fix = Rien à imprimer tant que ceci n’est pas rectifié :
page-not-for-print = Cette page n’est qu’un aperçu et ne s’imprimerait pas à la bonne taille.
    Revenez-y et choisissez « Imprimer les feuilles des joueurs ».
page-no-answer = Le créateur de kits n’a pas répondu : l’aperçu n’est plus à jour. Vérifiez qu’il
    fonctionne toujours, puis réessayez.
page-plus-hint = dans un lien, un plus devient une espace : écrivez-le %2B

start-usual = Le kit habituel
start-usual-about = Trois tailles, du facile au difficile
start-first = Première fois
start-first-about = Les deux tailles les plus faciles
start-class = Une classe
start-class-about = Avec une recherche en maths et des cartes indices
start-large-print = Gros caractères
start-large-print-about = Un texte agrandi et des pions faciles à saisir
start-floor = Jeu au sol
start-floor-about = Les joueurs sont les grenouilles

option-size = Grenouilles par groupe
option-size-about = De 1 à 12. Écrivez 2,3 pour deux tailles, ou 2+5 pour des groupes inégaux.
option-paper = Papier
option-sheets = Feuilles
option-sheets-about = Les cartes indices vont dans le corrigé.
option-edition = Édition
option-counters = Pions
option-cell = Taille d’une case
option-cell-about = Pour vos propres jouets ou cubes : de 25 à 90 mm, comme 40, 4cm ou 1.5in.
option-ink = Encre
option-title = Votre titre
option-title-about = Il figure en tête des règles. Jusqu’à 80 caractères.
option-lang = Langue

choice-paper-a4 = A4
choice-paper-letter = Lettre US
choice-sheets-rules = Règles
choice-sheets-boards = Plateaux et pions
choice-sheets-log = Journal
choice-sheets-investigation = Recherche
choice-sheets-hint-cards = Cartes indices
choice-edition-table = Sur table
choice-edition-large-print = Gros caractères
choice-edition-floor = Jeu au sol
choice-counters-flat = Plats
choice-counters-standing = Debout
choice-ink-full = Normale
choice-ink-low = Contours seuls

## What the kit maker answers when it has no page or file to give.

problem-busy = le créateur de kits est occupé
problem-busy-hint = réessayez dans un instant
problem-long-address = l’adresse dépasse { $most } octets
problem-long-address-hint = raccourcissez-la, ou repartez de la page d’accueil
problem-no-route = il n’y a rien à cette adresse
problem-no-route-hint = repartez de la page d’accueil
problem-failed = les feuilles n’ont pas pu être créées : { $cause }
problem-failed-hint = essayez un titre plus court ou d’autres options, et signalez ce bogue
