### Every word of the kit, in French. Model-translated from en.ftl, whose header explains the marks.

activity = Le jeu des grenouilles
file-players = { $title } : feuilles des joueurs ({ $kit })
    .text = { $title } : texte des joueurs ({ $kit })
file-class-set = { $title } : tirage pour la classe ({ $kit })
file-host = { $title } : guide du meneur ({ $kit })
    .text = { $title } : guide du meneur en texte ({ $kit })
file-projector = { $title } : projection ({ $kit })
count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
count-teams =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
footer-host = Réservé au meneur
footer-sheet = Feuille { $number } sur { $count }
footer-copy = Feuille { $number }
footer-team = Équipe { $team }
footer-page = { $number }/{ $count }
footer-one-sided = Imprimez en recto seul
host-badge = Guide du meneur
continued = { $name } (suite)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } grenouille par côté
       *[other] { $count } grenouilles par côté
    }
size-unequal =
    { $a ->
        [one] { $a } grenouille A et { $b } B
       *[other] { $a } grenouilles A et { $b } B
    }
size-first = D’abord, { $frogs }
size-next = Ensuite, { $frogs }

# A row is read aloud cell by cell, as in "A, A, empty, B, B". That list is the variable $row. In plain
# text the letters are small, or braille would put signs for capitals between them. A language that runs
# from right to left needs a word of its own before each letter, or the letters would run the other way.
spoken-a = A
    .text = a
spoken-b = B
    .text = b
spoken-empty = vide

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] feuille { $list }
       *[other] feuilles { $list }
    }
    .text = { $count ->
        [one] section { $list }
       *[other] sections { $list }
    }
list-range = { $first } à { $last }
list-more = { $most }, { $next }
list-and = { $most } et { $last }

## How to play, for a child of five with a grown-up. In the floor game it is the poster, in large type.
## Each caption stands under a picture.

rules-name = Comment jouer
rules-story = Les grenouilles veulent changer de côté. Aidez-les !
    .floor = Changez de côté, une grenouille à la fois !
rules-start = Départ
rules-goal = But
rules-way-a = *Les A* vont toujours par là.
    .text = Les grenouilles A vont toujours à droite, vers les grands numéros.
    .floor = *A* va toujours vers les grands numéros.
rules-way-b = *Les B* vont toujours par là.
    .text = Les grenouilles B vont toujours à gauche, vers les petits numéros.
    .floor = *B* va toujours vers les petits numéros.
rules-one = Déplacez une seule grenouille à la fois, jusqu’au nénuphar vide.
rules-turns = Les A ou les B peuvent jouer plusieurs fois de suite.
rules-moves = C’est permis
rules-slide = *Glissez* sur le nénuphar voisin.
    .floor = *Faites un pas de côté* jusqu’à la place vide.
rules-jump = *Sautez* par-dessus une grenouille qui a l’autre lettre.
    .floor = *Contournez* une grenouille qui a l’autre lettre.
rules-stays = Celle-ci reste à sa place.
rules-after = Après
rules-never = C’est interdit
rules-limits = Ne reculez jamais, et ne sortez jamais de la mare.
    .floor = *Ne reculez jamais.* Ne dépassez pas le bout de la rangée.
# Only on the poster, in place of the pictures.
rules-passing = *Ne contournez jamais* deux grenouilles à la fois, ni une grenouille qui a votre lettre.
rules-stuck = Coincés ? Cela fait partie du jeu
rules-again = Si aucune grenouille ne peut bouger, remettez-les toutes au départ et réessayez.
    .floor = *Coincés ?* Revenez au départ et réessayez.

never-backwards = Ne reculez jamais.
    .floor = N’allez jamais dans le mauvais sens.
never-same = Ne sautez jamais par-dessus une grenouille de même lettre.
    .floor = Ne contournez jamais une grenouille de même lettre.
never-two = Ne sautez jamais par-dessus deux grenouilles.
    .floor = Ne contournez jamais deux grenouilles à la fois.
never-off = Ne sortez jamais de la mare.
    .floor = Ne dépassez jamais le bout de la rangée.

# These are read aloud in place of a picture, and are the examples of the plain text.
example-backwards = Prenez par exemple ces nénuphars : { $row }. La grenouille { $side } n’a pas le droit
    d’aller à gauche, sur le nénuphar vide.
example-same = Prenez par exemple ces nénuphars : { $row }. La dernière grenouille { $side } n’a pas le
    droit de sauter par-dessus l’autre.
example-two = Prenez par exemple ces nénuphars : { $row }. La grenouille { $side } n’a pas le droit de
    sauter par-dessus les deux autres.
example-off = Par exemple, une grenouille { $side } qui est sur le dernier nénuphar n’a pas le droit
    d’aller plus loin.
example-stuck = Par exemple, aucune grenouille ne peut bouger dans cette rangée : { $row }.
alt-slide = { $row }. Une flèche droite mène { $side } au nénuphar vide.
    .floor = { $row }. Une flèche droite mène { $side } à la place vide.
alt-jump = { $row }. Une flèche mène { $side } au nénuphar vide, au-delà de l’autre lettre.
    .floor = { $row }. Une flèche mène { $side } à la place vide, au-delà de l’autre lettre.

## Playing as a team, for a child of seven

team-name = Jouer en équipe
basics-players = Vous formez une équipe de 1 à 6 joueurs.
    .floor = Vous formez une équipe, et { $people } d’entre vous font les grenouilles.
basics-time = Prévoyez 10 à 20 minutes.
basics-time-longer = Prévoyez plus de 20 minutes.
basics-bring = Commencez avec { $frogs } sur { $cells } nénuphars, et prenez un crayon.
    .text = Commencez avec { $frogs } sur { $cells } nénuphars.
    .floor_no-boards = Commencez avec { $frogs }. Il vous faut des places numérotées, une lettre par grenouille et un crayon.
    .floor = Commencez avec { $frogs }. Il vous faut les tapis, les cartes et un crayon.
basics-alike = Chacun peut déplacer n’importe quelle grenouille. Celles qui ont la même lettre sont pareilles.
    .floor = Les A ou les B peuvent jouer plusieurs fois de suite. Les grenouilles qui ont la même lettre sont pareilles.
basics-facing = Ne tournez pas la mare.
    .floor = Lisez la rangée comme la voient les spectateurs.

team-routine = Mettez-vous d’accord avant chaque coup
    .text = Mettez-vous d’accord avant de déplacer une grenouille
    .floor = Mettez-vous d’accord avant de marcher
team-say = *Dites* le coup : « A saute de 1 à 3. »
    .floor = *Dites* le coup : « A marche de 1 à 3. »
team-check = Avant un saut, un camarade *vérifie* que les lettres sont différentes.
    .floor = Avant qu’une grenouille en contourne une autre, un spectateur *vérifie* que les lettres sont différentes.
team-move = *Déplacez* la grenouille, ou faites-la déplacer en montrant ou en disant le coup.
    .floor = *Marchez,* ou faites porter votre lettre en montrant ou en disant le coup.
team-write = *Écrivez* toute la rangée, avec un point pour le nénuphar vide. Les petits peuvent jouer sans écrire.
    .text_no-log = Notez le coup à votre façon. Les petits peuvent jouer sans rien noter.
    .text = Écrivez ou dictez toute la rangée. Les petits peuvent jouer sans écrire.
    .floor_no-log = *Notez* le coup à votre façon. Les petits peuvent jouer sans écrire.
    .floor = *Écrivez* toute la rangée, avec un point pour la place vide. Les petits peuvent jouer sans écrire.
    .no-log = *Notez* le coup à votre façon. Les petits peuvent jouer sans écrire.
team-blocked = Aucune grenouille ne peut bouger ?
team-stuck = Cet essai est *bloqué.* Ne faites jamais reculer une grenouille.
    .floor = Cet essai est *bloqué.* Personne n’a le droit d’annuler un coup.
team-again = *Recommencez.*
team-practice = Ou *entraînez-vous :* copiez une rangée précédente sur la même ligne d’une autre grille, et repartez de là.
    .text = Ou entraînez-vous : reformez une rangée précédente, et repartez de là.
    .no-log = Ou *entraînez-vous :* reformez une rangée précédente, et repartez de là.
team-solved = Le but est atteint ? Vous avez tous gagné !
team-compare = Ce n’est pas une course. Pour comparer des essais qui ont le même départ, comptez les coups joués dans les règles.

team-again-alt = Une flèche fait tout le tour d’une grenouille.
team-practice-alt = Une rangée prise au milieu d’un essai bloqué est recopiée pour un nouvel essai.
alt-say = { $row }. La grenouille A dit : de 1 à 3.
alt-check = { $row }. Une loupe est posée sur la grenouille B, au milieu.
alt-move = { $row }. La grenouille A s’est déplacée, et la grenouille B est toujours là.
alt-write = Un crayon écrit : { $row }.

## Boards and counters

boards-name = Mares et grenouilles
    .text = Une mare à toucher
boards-name-one = Mare et grenouilles
boards-name-boards = Mares
boards-name-board = Mare
boards-name-counters = Grenouilles
boards-start = Départ
boards-goal = But
boards-fold-alt = Une grenouille en papier est pliée en forme de tente, ses deux rabats repliés dessous.
boards-fold-line = plier
boards-cut-line = couper

note-cut = *Découpez* les grenouilles avec un adulte. Pas de ciseaux ? Écrivez A et B sur des bouts de papier.
    .tents = *Découpez* les grenouilles avec un adulte. *Pliez-les* vers l’arrière sur les traits pleins.
        Posez un rabat sur l’autre et *collez-les* ensemble.
note-more = *Découpez* aussi ces grenouilles. Il vous les faut pour la mare plus longue.
note-small = Ces pièces sont petites. En présence d’enfants, utilisez de grands pions en papier ou des
    lettres écrites.

# These stand above the size of a pond.
pond-first = Jouez d’abord ici
pond-next = Jouez ensuite ici
strip-part = morceau { $part } sur { $parts }
strip-tab = Collez ceci sous le nénuphar { $before }.
alt-pads = Des nénuphars vides, numérotés de { $first } à { $last }
alt-counter = Grenouille { $side }, sur une flèche qui indique son sens

way-a = A va par là
way-b = B va par là

ruler-metric = 100 mm
ruler-inches = 4 po
ruler-advice = Format { $paper }. Imprimez en recto seul à 100 %, sans en-têtes ni pieds de page.
ruler-alt = Une règle à deux barres, de 100 millimètres et de 4 pouces

## The floor game's plan, mats and cards

plan-name = La salle vue de dessus
plan-lane = Couloir pour contourner
plan-frogs = Les grenouilles sont derrière les tapis
plan-watchers = Les spectateurs sont assis devant
plan-poster = Affiche
plan-alt = De l’avant au fond de la salle : les spectateurs, une rangée de tapis numérotés à partir de
    leur gauche, une grenouille derrière chaque tapis sauf un, et un couloir libre.
plan-mats = *Posez les tapis 1 à { $last }* en une rangée, un tous les 70 cm (28 po), de sorte que les spectateurs
    aient le 1 à leur gauche. La plus longue rangée occupe { $length } m ({ $feet } pi) au sol.
    .a4 = *Posez les tapis 1 à { $last }* en une rangée, un tous les 70 cm, de sorte que les spectateurs
        aient le 1 à leur gauche. La plus longue rangée occupe { $length } m au sol.
later-mats = N’ajoutez des tapis qu’au moment d’ajouter des grenouilles.
plan-tape = *Fixez* les quatre bords de chaque tapis, car on peut déraper sur une feuille volante. Il
    faut { $count } m ({ $yards } yd) de ruban de masquage.
    .a4 = *Fixez* les quatre bords de chaque tapis, car on peut déraper sur une feuille volante. Il
        faut { $count } m de ruban de masquage.
plan-put-up = *Placez l’affiche* près du tapis 1, bien en vue des grenouilles et des spectateurs.
plan-stand = *Tenez-vous* derrière votre tapis, pas dessus, face aux spectateurs. Montrez-leur la grande
    grenouille de votre carte. La flèche qui est de votre côté vous indique dans quel sens aller.
plan-walk = *Faites un pas de côté* pour aller à la place voisine. Pour croiser une
    grenouille, *contournez-la* par le couloir. Ce couloir doit rester libre, et assez large pour un fauteuil
    roulant.
plan-two-rows = *S’il y a plusieurs rangées,* alignez-les en les espaçant bien, et numérotez-les dans le même sens.
    Chacune a ses propres spectateurs.

mat-name = Tapis { $number }
# One child reads a mat or a card, so they say tu.
mats-stand = Tiens-toi derrière ce bord du tapis, face aux spectateurs.
mats-alt = Une grande feuille qui flotte sur l’eau, sans grenouille
card-name = Carte de la grenouille { $side }
card-you = Tu es une grenouille { $side }
card-way-a = Va toujours par là, vers les grands numéros.
card-way-b = Va toujours par là, vers les petits numéros.
cards-fold = Plie vers l’arrière sur ce trait. Montre cette grenouille aux spectateurs.
cards-arrow-alt = Une longue flèche qui indique dans quel sens aller

cell-starts = { $side } part d’ici
cell-starts-empty = Vide au départ
cell-ends = { $side } arrive ici
cell-ends-empty = Vide à la fin

## Log. A grid is the place for one try.

log-name = Feuille de jeu : { $frogs }
    .text = Feuille de jeu
log-team = Équipe
log-attempt = Essai
log-how = Après chaque coup, *écrivez toute la rangée.*
    .text = Après chaque coup, dictez la ligne suivante à quelqu’un : d’abord son numéro, puis toute la
        rangée.
log-dot = Mettez un point pour le nénuphar vide.
    .text = À la machine braille, écrivez un signe par nénuphar : a, b, ou un trait d’union pour le
        nénuphar vide.
    .floor = Mettez un point pour la place vide.
log-grids = Changez de grille à chaque essai.
    .text = Donnez un numéro à chaque essai. À la fin, notez s’il est réussi ou bloqué, ou si c’était un
        entraînement, et comptez les coups joués dans les règles.
log-long = Toutes ces grilles servent au même essai.
grid-onward = Continuez à la ligne { $line }.
log-solved = réussi
log-blocked = bloqué
log-practice = entraînement
log-moves = Coups
log-alt = Des lignes numérotées de carrés vides, pour écrire les rangées. La ligne 0 contient le
    départ : { $row }.
    .text = Avec { $frogs }, la ligne 0 est le départ : { $row }.
alt-goal = Le but : { $row }.
alt-written = La rangée { $row } s’écrit A, point, B.

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = Jeu pour la maison
take-home-allowed = Une grenouille va au nénuphar vide
take-home-stays = Celle-ci ne bouge pas.
take-home-blocked = Coincés ?
take-home-again = Recommencez si tout est bloqué.
take-home-see-tip = Lisez aussi l’astuce.
take-home-solved = Réussi ?
take-home-question = Rejouez en comptant vos coups. Puis allongez la mare, avec une grenouille de plus par côté.
take-home-cut = *Découpez* les pions avec un adulte.

# The three steps. A game of more than two frogs a side begins with a warm-up, and a smaller one is set up at once.
home-warm-up = *Commencez* sur les nénuphars { $first } à { $last }, avec deux A à gauche et deux B à droite.
home-set-up = Posez les grenouilles comme au *Départ.*
home-change-sides = Faites-les *changer de côté.* Les A ou les B peuvent jouer plusieurs fois de suite.
    .text = Aidez-les à changer de côté.
home-all-frogs = Puis jouez avec toutes les grenouilles, du *Départ* au *But.* C’est possible !
home-goal = Essayez d’arriver au *But.* C’est possible !

# These are printed upside down, in a small place.
take-home-tip = *Astuce :* sautez dès que possible.
home-three-counts = Coups : { $warmup } pour le petit jeu, { $game } pour le grand, { $longer } pour la mare allongée.
home-two-counts = Coups : { $game } pour le jeu, { $longer } pour la mare allongée.
# Two headings of the plain text.
text-steps = Ce qu’il faut faire
text-spoiler = Arrêtez-vous ici, sauf si vous voulez une astuce et le nombre de coups

## The exit ticket, of which two share a sheet, and the host's answers to it

# One child answers alone, so the ticket says tu.
ticket-name = Ticket de sortie
ticket-student = Prénom
ticket-allowed = Ces coups sont-ils permis ? Entoure tes réponses.
    .text = Voici trois coups. Sont-ils permis ? Pour chacun, réponds par oui ou par non.
ticket-yes = Oui
ticket-no = Non
ticket-stuck = Ici, aucune grenouille ne peut bouger. Pourquoi ?
ticket-tip = Quel conseil donnerais-tu à un joueur qui débute ?
ticket-count = Avec { $frogs }, combien de coups faut-il ? Comment le sais-tu ?
marking-name = Ticket de sortie : réponses
marking-lead = Les questions 1 à 3 valent un point chacune. Évaluez l’idée, pas l’orthographe. Si une réponse manque ou
    reste floue, interrogez l’élève et notez sa réponse orale.
marking-allowed = Ces coups sont-ils permis ?
marking-allowed-point = *Accordez le point* si les trois réponses sont justes.
marking-stuck = Pourquoi aucune grenouille ne peut-elle bouger ?
marking-stuck-point = *Accordez le point* pour l’une ou l’autre raison, même dite autrement : « Les deux A gênent » ou
    « Elles ne peuvent pas reculer ». *Refusez-le* s’il n’y a aucune des deux : « Elles se sont trompées ».
marking-tip = Un conseil à un joueur qui débute
marking-tip-point = *Accordez le point* pour un conseil ou un constat juste, qui aide à choisir un coup : « Saute dès que tu
    peux », « Pense au coup d’après » ou « Fais alterner A, B, A, B ».
    .floor = *Accordez le point* pour un conseil ou un constat juste, qui aide à choisir un coup : « Contourne dès que tu
        peux », « Pense au coup d’après » ou « Fais alterner A, B, A, B ».
marking-tip-none = *Refusez-le* pour une règle du jeu, pour « Essaie encore » ou pour un conseil faux, comme « A et B jouent
    chacun leur tour ». « Ne mets jamais deux lettres pareilles côte à côte » est faux aussi, car il y en a au départ
    et à la fin. Ce conseil ne vaut le point que si l’élève ajoute qu’une telle paire peut bloquer l’autre groupe.
marking-count = Prévoir le nombre de coups (hors barème)
marking-count-answer = Avec { $each } grenouilles par côté, il faut *{ $moves } coups :* { $each } ×
    { $each } = { $jumps } sauts, et { $slides } glissades. Attendez une justification, comme « On ajoute le nombre impair
    suivant ». Un élève qui écrit { $linear } a ajouté { $step } à chaque fois.
    .floor = Avec { $each } grenouilles par côté, il faut *{ $moves } coups :* { $each } × { $each } =
        { $jumps } contournements, et { $slides } pas. Attendez une justification, comme « On ajoute le nombre impair
        suivant ». Un élève qui écrit { $linear } a ajouté { $step } à chaque fois.
marking-levels = Faites le total des points
marking-points = Points
marking-level = Niveau
marking-next = Demandez ensuite
held-backwards =
    { $count ->
        [one] La grenouille placée au numéro { $list } serait obligée de reculer.
       *[other] Les grenouilles placées aux numéros { $list } seraient obligées de reculer.
    }
held-by-two =
    { $count ->
        [one] La grenouille placée au numéro { $list } devrait croiser deux grenouilles à la fois.
       *[other] Les grenouilles placées aux numéros { $list } devraient croiser deux grenouilles à la fois.
    }

# Each level, its points, and what to ask a student at that level.
secure-name = Acquis
secure-points = 3
secure-next = « Ton conseil marcherait-il encore avec 10 grenouilles par côté ? Comment en être sûr ? »
nearing-name = En bonne voie
nearing-points = 2
nearing-next = « Quel a été ton dernier coup avant d’être coincé ? Qu’aurais-tu pu faire d’autre ? »
beginning-name = Débutant
beginning-points = 0 ou 1
beginning-next = « Montre une grenouille. Dans quel sens va-t-elle ? Qu’est-ce qui la gêne ? »

## Investigation

investigation-name = Recherche
investigation-title = Combien de coups ?
investigation-team = Équipe
investigation-start = Départ
investigation-goal = But
investigation-play = Jouez et comptez
investigation-play-how = 2+2, c’est deux grenouilles A et deux grenouilles B. Estimez le nombre de coups,
    puis résolvez le casse-tête. Rejouez ensuite votre solution, en faisant un trait par coup dans la bonne colonne.
    .text = 2+2, c’est deux grenouilles A et deux grenouilles B, avec un nénuphar vide entre les groupes.
        Estimez le nombre de coups, puis résolvez le casse-tête. Rejouez ensuite votre solution, en comptant
        les glissades, les sauts et le total des coups.
investigation-predict = Faites une prévision
investigation-predict-how = Observez chaque colonne de votre tableau. Que prévoyez-vous pour ces tailles ?
    .text = Comparez vos résultats d’une taille à l’autre. Que prévoyez-vous pour ces tailles ?
investigation-graph = Faites un graphique
    .text = Observez comment le nombre de coups augmente
investigation-graph-how = Placez un point pour chaque taille, jusqu’à 5+5.
    .text = Pour chaque taille jusqu’à 5+5, calculez combien il faut de coups de plus que pour la précédente. L’écart
        est-il toujours le même ?
investigation-graph-ask = Vos points sont-ils alignés ? Que remarquez-vous ?
investigation-graph-frogs = Grenouilles par côté
investigation-graph-alt = Un quadrillage vide pour un graphique, avec les grenouilles par côté sur l’axe
    horizontal et les coups sur l’axe vertical
investigation-unequal = Essayez des groupes inégaux
investigation-unequal-how = Cette fois, le nénuphar vide n’est plus le même à la fin. Faites une estimation, puis jouez.
    Choisissez la dernière taille, selon les grenouilles que vous avez. Votre idée marche-t-elle encore ?
    .text = 1+2, c’est une grenouille A et deux grenouilles B. Cette fois, le nénuphar vide n’est plus le même à la fin.
        Faites une estimation, puis jouez. Essayez aussi une autre taille, de votre choix. Votre idée marche-t-elle encore ?
    .floor = Cette fois, la place vide n’est plus la même à la fin. Faites une estimation, puis jouez. Choisissez la
        dernière taille, selon les grenouilles que vous avez. Votre idée marche-t-elle encore ?
investigation-explain = Expliquez pourquoi
investigation-rule = Écrivez une règle qui donne le nombre de coups, quels que soient les groupes.
investigation-why = Pourquoi est-ce toujours vrai ? Suivez une grenouille : quelles grenouilles croise-t-elle,
    et quelle distance parcourt-elle ?
investigation-alt = Des carrés vides pour les glissades, les sauts et les coups, pour ces tailles :
    .floor = Des carrés vides pour les pas, les contournements et les coups, pour ces tailles :
investigation-played-alt = Des carrés vides pour l’estimation, le compte des coups de chaque sorte et le
    total des coups, pour ces tailles :
ponds-fewer = Avec moins de grenouilles, n’utilisez que les premiers nénuphars de votre mare.
    .floor = Avec moins de grenouilles, n’utilisez que les premières places de la rangée.
ponds-more = Pour ajouter des grenouilles, dessinez d’autres nénuphars et écrivez A et B sur des bouts de
    papier.
    .text = Pour ajouter des grenouilles, allongez votre mare.
    .floor = Pour ajouter des grenouilles, marquez d’autres places et écrivez A et B sur des bouts de papier.

tally-size = Taille
tally-slides = Glissades
    .floor = Pas
tally-jumps = Sauts
    .floor = Contournements
tally-moves = Coups
tally-guess = Estimation

answers-name = Recherche : réponses
answers-lead = Appelons a et b les tailles des deux groupes. Tout chemin compte *a × b sauts*
    et *a + b glissades,* donc *ab + a + b coups.*
    .floor = Appelons a et b les tailles des deux groupes. Tout chemin compte *a × b contournements*
        et *a + b pas,* donc *ab + a + b coups.*
answers-why = Pourquoi c’est vrai
answers-graph = *Le graphique* n’est pas une droite. Il monte de plus en plus vite, car l’écart d’une taille
    à la suivante augmente chaque fois de deux coups.
    .text = Le nombre de coups augmente de plus en plus vite. L’écart d’une taille à la suivante grandit
        chaque fois de deux coups.
answers-why-jumps = *Sauts.* Chaque A doit croiser chaque B, et seul un saut le permet. Aucune grenouille ne
    recule : chaque paire formée d’un A et d’un B donne donc exactement un saut. Pour { $size }, cela fait
    { $each } × { $each } = { $jumps } sauts.
    .floor = *Contournements.* Chaque A doit croiser chaque B, et seul un contournement le permet. Aucune
        grenouille ne recule : chaque paire formée d’un A et d’un B se croise donc exactement une fois. Pour
        { $size }, cela fait { $each } × { $each } = { $jumps } contournements.
answers-why-travel = *Distance.* Les grenouilles de même lettre restent dans l’ordre : chacune avance
    donc d’autant de nénuphars que l’autre groupe a de grenouilles, plus un. Pour { $size }, chacune
    avance de { $trip } nénuphars, soit { $travel } nénuphars en tout.
    .floor = *Distance.* Les grenouilles de même lettre restent dans l’ordre : chacune avance donc
        d’autant de places que l’autre groupe a de grenouilles, plus une. Pour { $size }, chacune avance
        de { $trip } places, soit { $travel } places en tout.
answers-why-slides = *Glissades.* Un saut fait avancer de deux nénuphars : les sauts en couvrent donc
    { $jumped } sur { $travel }. Il reste { $slides } glissades, autant que de grenouilles. Cela fait
    { $jumps } + { $slides } = { $moves } coups.
    .floor = *Pas.* Un contournement fait avancer de deux places : les contournements en couvrent donc
        { $jumped } sur { $travel }. Il reste { $slides } pas, autant que de grenouilles. Cela fait
        { $jumps } + { $slides } = { $moves } coups.
answers-why-any = *Cas général.* Chaque grenouille A avance de b + 1 nénuphars, et chaque grenouille B de
    a + 1 nénuphars. En tout, cela fait a × (b + 1) + b × (a + 1) = 2ab + a + b nénuphars. Les sauts en
    couvrent 2ab : il reste donc a + b glissades.
    .floor = *Cas général.* Chaque grenouille A avance de b + 1 places, et chaque grenouille B de a + 1
        places. En tout, cela fait a × (b + 1) + b × (a + 1) = 2ab + a + b places. Les contournements en
        couvrent 2ab : il reste donc a + b pas.
answers-pairs = Un point pour chaque paire
answers-pairs-alt = Une grille avec une ligne par A et une colonne par B. Elle contient { $jumps } points.
answers-wrong = Les erreurs courantes
answers-wrong-double = *Doubler* le résultat de { $half } donne { $doubled } : c’est trop peu pour { $whole }.
    Demandez quelle colonne double, et laquelle grandit plus vite.
    .text = Doubler le résultat de { $half } donne { $doubled } : c’est trop peu pour { $whole }. Demandez
        quel nombre double, et lequel grandit plus vite.
answers-wrong-count = *Compter un coup de trop.* Le départ est une rangée, mais ce n’est pas un coup.
answers-wrong-blocked = *Compter un essai bloqué,* ou un coup en arrière. Seul un essai réussi dans les
    règles donne les bons nombres.
answers-wrong-equal = *Une règle limitée aux groupes égaux,* comme n × (n + 2). Elle est juste dans ce
    cas. Demandez ce qu’elle donne pour 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Défis
challenges-team = Équipe
challenges-stuck = *Pourquoi se retrouve-t-on coincé ?* Copiez des rangées où cela vous est arrivé.
    Qu’ont-elles en commun ? Peut-on le prévoir alors qu’il reste des coups à jouer ?
    .text = Pourquoi se retrouve-t-on coincé ? Notez des rangées où cela vous est arrivé. Qu’ont-elles en
        commun ? Peut-on le prévoir alors qu’il reste des coups à jouer ?
challenges-method = *Écrivez une méthode* qu’un camarade puisse suivre sans jamais être coincé. Demandez-lui
    de la tester sur une rangée plus longue.
challenges-routes = *Combien de chemins ?* Un chemin est une liste de coups qui mène du départ au but.
    Trouvez tous les chemins pour 2 grenouilles par côté, puis pour 3. Pour chacun, écrivez les lettres
    des grenouilles dans l’ordre où elles bougent.
challenges-proof = *Prouvez-le.* Comment être sûr qu’il n’y a pas d’autre chemin ? Examinez chaque moment où
    vous avez le choix.
challenges-pattern = *Qui bouge ?* Observez les lettres de vos chemins. Quelles régularités remarquez-vous ? Choisissez-en
    une, et expliquez pourquoi elle est toujours vraie.
challenges-lone = *Seule face à plusieurs.* 1+3, c’est une grenouille A et trois grenouilles B. Comptez les
    chemins. S’il vous manque des grenouilles, prenez des bouts de papier. Prévoyez le dernier nombre du
    tableau. Pourquoi votre règle marche-t-elle ?
    .text = Seule face à plusieurs. 1+3, c’est une grenouille A et trois grenouilles B. Comptez les chemins,
        et prévoyez le résultat pour la dernière taille. Pourquoi votre règle marche-t-elle ?
challenges-size = Taille
challenges-count = Chemins
challenges-alt = Des carrés vides pour le nombre de chemins, pour ces tailles :
challenges-rows-alt = Des carrés vides pour copier des rangées
challenges-routes-alt = Des lignes de carrés vides, une par chemin

challenge-answers-name = Défis : réponses
challenge-answers-order = Un déroulement en 90 minutes
circle-minutes = *De { $first } à { $last } min :* { $what }
circle-play = Lisez les règles, puis faites jouer { $list }.
circle-investigation = Faites les questions 1, 2 et 5 de la fiche de recherche.
circle-method = Faites les défis 1 et 2. Chaque équipe teste la méthode d’une autre.
circle-proof = Faites les défis 3 et 4.
circle-patterns = Chaque équipe choisit le défi 5 ou le défi 6.
circle-share = Chaque équipe présente une découverte. Le reste peut se faire à la maison.
challenge-answers-stuck = Pourquoi on se retrouve coincé
challenge-answers-stuck-nudge = *Coup de pouce :* « Quelles grenouilles ne pourront plus jamais bouger ? Quand se sont-elles
    retrouvées côte à côte ? »
challenge-answers-stuck-why = « Deux B se suivent, avec un A juste à leur gauche et le nénuphar vide quelque
    part à leur droite. Ce A ne peut pas sauter par-dessus les deux, et les B n’ont pas la place de se
    séparer. Ces trois-là ne bougeront donc plus. » C’est pareil si l’on échange A et B, ainsi que la gauche
    et la droite. Les deux coups possibles dans le troisième piège mènent à l’un de ces deux cas.
    .floor = « Deux B se suivent, avec un A juste à leur gauche et la place vide quelque part à leur droite.
        Ce A ne peut pas contourner les deux, et les B ne peuvent pas se séparer. Ces trois-là ne bougeront
        donc plus. » C’est pareil si l’on échange A et B, ainsi que la gauche et la droite. Les deux coups
        possibles dans le troisième piège mènent à l’un de ces deux cas.
challenge-answers-stuck-early = Pour le prévoir, cherchez les trois pièges (voir « { help-name } »).
    Sur les { $rows } rangées possibles en { $size }, { $blocked } sont bloquées, et { $lost } sont des
    impasses où il reste des coups. On peut être dans une impasse après seulement { $earliest } coups.
challenge-answers-method = Une méthode
challenge-answers-method-nudge = *Coup de pouce :* « Quand vous aviez le choix, quel coup a marché ? Est-ce toujours le cas ? »
challenge-answers-method-how = Commencez par l’un ou l’autre groupe. Ensuite, *sautez si c’est possible.*
    Sinon, glissez. Si les deux groupes peuvent glisser, choisissez celui qui vient de jouer.
    .floor = Commencez par l’un ou l’autre groupe. Ensuite, *contournez si c’est possible.* Sinon, faites un
        pas. Si les deux groupes peuvent faire un pas, choisissez celui qui vient de jouer.
challenge-answers-method-why = Les élèves remarqueront peut-être que les grenouilles alternent (A, B, A, B) là
    où les groupes se rencontrent : on n’en a jamais qu’une à croiser. Acceptez toute formulation qu’un
    camarade peut suivre. La réponse 4 montre que toute méthode qui marche fait jouer ces mêmes coups.
challenge-answers-pattern = Qui bouge
challenge-answers-pattern-nudge = *Coup de pouce :* « Comptez combien de fois de suite chaque lettre apparaît. Puis lisez votre
    liste en partant de la fin. »
challenge-answers-pattern-what = Les groupes jouent par séries, comme le montre le tableau de la réponse 3.
    À groupes égaux, chaque série compte un coup de plus que la précédente, jusqu’à ce qu’un groupe entier
    bouge. Cela arrive trois fois, puis les séries perdent un coup à chaque fois. À groupes inégaux, comme
    { $unequal }, le motif est différent.
challenge-answers-pattern-ends = *Un chemin qui commence par A finit par A,* si les groupes sont égaux.
    « Jouons-le à l’envers en échangeant les lettres : c’est aussi un chemin. Si le nôtre finissait par B,
    le nouveau commencerait par A. Or un seul chemin commence par A : ce serait donc le nôtre. Mais alors,
    sa rangée ou son coup du milieu ne changerait pas quand on échange A et B, ce qui est impossible. »
challenge-answers-pattern-why = *La liste est donc la même dans les deux sens.* « Jouons le chemin à l’envers
    dans un miroir. C’est aussi un chemin, avec les lettres dans l’ordre inverse. Il commence par A, et un
    seul chemin commence ainsi : c’est donc le nôtre. » En { $unequal }, la liste finit par B, et le miroir
    montre l’autre chemin.
challenge-answers-runs = Qui bouge, si A commence
challenge-answers-routes = Combien de chemins
challenge-answers-routes-nudge = *Coup de pouce :* « À quels moments aviez-vous le choix ? »
challenge-answers-routes-count = Dès que chaque groupe a au moins deux grenouilles, *il y a deux chemins,*
    selon le groupe qui commence. Le tableau donne celui où A commence. À groupes égaux, échangez les
    lettres pour obtenir l’autre.
challenge-answers-proof = Pourquoi il n’y en a pas d’autres
challenge-answers-proof-nudge = *Coup de pouce :* « À chaque choix, jouez l’autre coup. Que voyez-vous alors dans la rangée ? »
challenge-answers-proof-choice = Avec au moins deux grenouilles par côté, chaque choix après le premier offre
    au plus un bon coup : il y a donc au plus deux chemins. Les trois pièges sont pris dans l’ordre où ils figurent dans
    « { help-name } ».
challenge-answers-proof-jump = « Chaque groupe a au plus un coup possible. Si les deux peuvent sauter, la
    rangée contient le troisième piège. Si l’un peut sauter et l’autre glisser, la glissade crée l’un des
    deux premiers pièges : il faut donc sauter. »
    .floor = « Chaque groupe a au plus un coup possible. Si les deux peuvent contourner, la rangée contient
        le troisième piège. Si l’un peut contourner et l’autre faire un pas, ce pas crée l’un des deux
        premiers pièges : il faut donc contourner. »
challenge-answers-proof-slides = « Si les deux peuvent glisser, c’est qu’une grenouille vient de sauter.
    Disons que c’est un A. Comme un autre A peut avancer, ils formaient une paire, côte à côte. Aucun B n’avait encore croisé cette paire, car
    elle n’aurait pu se reformer qu’en créant le premier piège. Le B qui vient d’être croisé est donc en tête
    de son groupe, et un autre B attend plus à droite. Si le B de tête glisse maintenant, regardons la
    grenouille située juste à droite du A qui vient de jouer. Si c’est un B, on a le troisième piège ; si
    c’est un A, le premier. C’est donc à A de glisser. »
    .floor = « Si les deux peuvent faire un pas, c’est qu’une grenouille vient d’en contourner une autre.
        Disons que c’est un A. Comme un autre A peut avancer, ils formaient une paire, côte à côte. Aucun B n’avait encore croisé cette paire,
        car elle n’aurait pu se reformer qu’en créant le premier piège. Le B qui vient d’être croisé est donc
        en tête de son groupe, et un autre B attend plus à droite. Si le B de tête fait un pas maintenant,
        regardons la grenouille située juste à droite du A qui vient de jouer. Si c’est un B, on a le
        troisième piège ; si c’est un A, le premier. C’est donc à A de faire un pas. »
challenge-answers-proof-checked = Cela ne prouve pas que les deux chemins mènent au but. Les élèves peuvent le vérifier en
    jouant, taille par taille. Notre programme l’a vérifié pour toutes les tailles jusqu’à { $most }+{ $most }.
challenge-answers-proof-trap = Ce coup crée un piège :
challenge-answers-lone = Seule face à plusieurs
challenge-answers-lone-nudge = *Coup de pouce :* « Jouez les premiers coups. Où avez-vous déjà vu cette rangée ? »
challenge-answers-lone-why = Ce sont les nombres de Fibonacci : chacun est la somme des deux précédents.
    « Après le premier coup, on n’a pas le choix pendant un moment si l’on veut réussir. Si A commence, un B
    arrive à sa place, et on retrouve le départ avec un B de moins. Si B commence, deux B arrivent à leur
    place, et c’est le départ avec deux B de moins. On additionne donc les chemins des deux cas. »
challenge-answers-size = Taille
challenge-answers-count = Chemins
lone-smaller = Si { $side } commence, après le coup { $moves }, { $size } se ramène à { $smaller }, qui a
    { $routes } chemins.

## The lesson plan, which should fit one page. The messages named stage-… are joined into the lines of its timetable.
## The lesson for older students is the one with the investigation.

lesson-name = Plan de séance
lesson-minutes = Minutes
stage-minutes = Minutes { $span }
lesson-what = Déroulement
lesson-pages = Projection

lead-younger = Cette séance convient *dès 6 ans* et dure { $minutes } minutes.
lead-older = Cette séance convient *dès 9 ans* et dure { $minutes } minutes.

stage-act = *Mimez le jeu.* Deux enfants tenant un A s’assoient sur les chaises 1 et 2, et deux tenant un B sur les
    chaises 4 et 5. Dites seulement ceci :
    .floor = *Mimez le jeu.* Deux enfants tenant un A se mettent aux places 1 et 2, et deux tenant un B aux places 4 et 5.
        Dites seulement ceci :
act-goal = « Les grenouilles veulent changer de côté. Les A vont toujours vers la chaise 5, et les B vers la chaise 1. »
    .floor = « Les grenouilles veulent changer de côté. Les A vont toujours vers la place 5, et les B vers la place 1. »
act-slide = Au A de la chaise 2 : « Va sur la chaise vide. C’est une *glissade.* »
    .floor = Au A de la place 2 : « Décale-toi sur la place vide. C’est un *pas.* »
act-jump = Au B de la chaise 4 : « Contourne le A, jusqu’à la chaise vide. C’est un *saut.* »
    .floor = Au B de la place 4 : « *Contourne* le A, jusqu’à la place vide. »
act-never = « On ne croise qu’une grenouille à la fois. Elle doit avoir l’autre lettre. »
act-team = « Les A ou les B peuvent jouer plusieurs fois de suite. Si personne ne peut bouger, on recommence. »
stage-show = *Montrez les règles.* La classe vote sur chaque coup de « Est-ce permis ? »
    .text = Lisez les règles à voix haute, et laissez la classe essayer chaque exemple.
stage-roles = *Distribuez les rôles.* L’un annonce et joue le coup, un autre le vérifie et le troisième écrit. À deux, on se
    partage les rôles.
    .floor = *Choisissez* les premières grenouilles. Un spectateur annonce chaque coup, un autre le vérifie et un
        troisième écrit.
stage-roles-younger = *Distribuez les rôles.* L’un annonce le coup, un autre le vérifie et le troisième déplace la
    grenouille. À deux, on se partage les rôles.
    .floor = { stage-roles.floor }
stage-others = Les autres cherchent de meilleurs coups.
stage-guess = Faites estimer à la classe le nombre de coups qu’il faudra.
stage-investigation = Commencez ensemble la fiche de recherche ({ $sheets }), avec une grenouille par côté. Les équipes
    complètent la question 1 au fil de leurs réussites.
stage-play = *Faites jouer { $size }.* Les rôles tournent après chaque essai.
    .floor = *Faites jouer { $size }.*
stage-play-unwritten = *Faites jouer { $size }* sans écrire. Les rôles tournent après chaque essai.
stage-warm-up = Commencez par une partie d’échauffement en { $size }, où l’on ne peut pas être coincé.
stage-long = Cette taille prend du temps, et il n’est pas nécessaire d’aller jusqu’au bout.
stage-write = *Passez à l’écrit.* Montrez au tableau comment noter deux coups. Les équipes rejouent, et l’élève qui vérifie
    remplit aussi la feuille de jeu.
    .text_no-log = { stage-write.no-log }
    .text = Faites noter les coups. Les équipes rejouent, et l’élève qui vérifie tient aussi la feuille de jeu.
    .no-log = *Faites compter les coups.* Les équipes rejouent, et l’élève qui vérifie se charge aussi de compter.
stage-extension = Une équipe qui a fini peut essayer { $size }.
stage-next = *Passez à { $size }* dès qu’une équipe est prête. Il faudra plusieurs essais.
    .floor = *Passez à { $size }.*
stage-again = *Rejouez* en changeant de rôle, jusqu’à ce que chacun sache guider l’équipe.
    .floor = *Rejouez.* Les groupes qui ont été bloqués font de nouveau les grenouilles.
stage-grow = *Ajoutez une grenouille* de chaque côté, car on ne peut pas être coincé en { $size }.
turns-groups =
    { $minutes ->
        [one] À { $people } par rangée, { $groups } groupes de { $frogs } font les grenouilles, { $minutes } minute chacun.
       *[other] À { $people } par rangée, { $groups } groupes de { $frogs } font les grenouilles, { $minutes } minutes chacun.
    }
turns-twice = Certains passent deux fois.
stage-talk = *Faites le bilan* avec les questions projetées. Guettez cette idée : « Cette grenouille ne pouvait pas en croiser deux. »
    .text = Faites le bilan. Demandez : « Quand avez-vous compris que vous étiez coincés ? Qu’avez-vous changé la fois
        suivante ? » Guettez cette idée : « Cette grenouille ne pouvait pas en croiser deux. »
stage-guesses = Puis vérifiez les estimations.
stage-results = Puis notez les résultats au tableau, et demandez comment ils augmentent.
    .text = Puis recueillez les résultats, et demandez comment ils augmentent.
stage-moves = { $size } se résout en *{ $moves } coups.*
stage-counts = { $size } se résout en *{ $moves } coups* ({ $slides } glissades et { $jumps ->
        [one] { $jumps } saut
       *[other] { $jumps } sauts
    }).
    .floor = { $size } se résout en *{ $moves } coups* ({ $slides } pas et { $jumps ->
            [one] { $jumps } contournement
           *[other] { $jumps } contournements
        }).
stage-tidy = *Rangez.* Choisissez pour la dernière étape une équipe qui a réussi. Ramassez les feuilles et les grenouilles des autres.
    .text = Rangez. Choisissez pour la dernière étape une équipe qui a réussi. Ramassez les mares et les grenouilles des autres.
    .floor = *Rangez.* Ramassez les feuilles, mais gardez une solution.
stage-ticket = *Ticket de sortie.* Chaque élève répond seul.
stage-ticket-aloud = *Ticket de sortie.* Lisez chaque question à voix haute. Les enfants peuvent dessiner au dos, ou vous
    répondre à l’oral.
    .text = Ticket de sortie. Lisez chaque question à voix haute. Les enfants peuvent vous répondre à l’oral.
stage-finale = *Mimez une solution.* L’équipe choisie dicte sa solution de { $size }, et des enfants la jouent sur { $cells }
    chaises. Si personne n’a réussi, lisez « { routes-name } ».
    .floor = *Mimez une solution.* Un spectateur dicte les coups pour { $size }, et les grenouilles les jouent. Si personne
        n’a réussi, lisez « { routes-name } ».
stage-take-home = Donnez à chacun le jeu pour la maison ({ $sheets }).

lengths-younger = *Si vous n’avez que 20 minutes,* mimez le jeu, faites jouer { $size } sans écrire, puis faites le bilan.
lengths-older = Les questions 2 à 5 de la fiche de recherche occupent une seconde séance. *Si vous n’avez que 45 minutes,*
    arrêtez-vous avant le bilan, et gardez-le pour le début de la seconde séance.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projection
projector-aim = Départ et but
projector-slide = La glissade
    .floor = Le pas
projector-jump = Le saut
    .floor = Le contournement
projector-before = Avant
projector-way-a = *Les A* vont toujours par là.
projector-way-b = *Les B* vont toujours par là.
projector-question = Est-ce permis ?
projector-question-name = Deux coups
projector-answer = Les réponses
projector-unknown = ?
projector-yes = Oui
projector-no = Non
projector-routine = Dire et vérifier
projector-writing = Déplacer, puis écrire
    .no-log = Déplacer, puis noter
projector-say = *Dites* quelle grenouille bouge et où elle va.
projector-check = Avant un saut, *vérifiez* que les lettres sont différentes.
    .floor = Avant de contourner, *vérifiez* que les lettres sont différentes.
projector-move = *Déplacez* la grenouille.
    .floor = *Allez* à la place vide.
projector-write = *Écrivez* toute la rangée.
    .no-log = *Notez* le coup.
projector-again = *Recommencez :* c’est un nouvel essai.
projector-practice = Ou *entraînez-vous* depuis une rangée précédente.
projector-blocked = Essai bloqué
projector-onward = Deux façons de continuer
projector-remind-slide = *Glisser*
    .floor = *Faire un pas*
projector-remind-jump = *Sauter* par-dessus l’autre lettre
    .floor = *Contourner* l’autre lettre
projector-remind-back = Ne *jamais* reculer
projector-closing = Parlons-en
projector-closing-name = Questions
projector-closing-stuck = Quand avez-vous compris que vous étiez coincés ?
projector-closing-again = Qu’avez-vous changé la fois suivante ?
projector-closing-choice = Quel coup a été le plus difficile à choisir ?
projector-results = Qu’avez-vous trouvé ?
projector-results-name = Nos résultats
projector-results-alt = Des carrés vides pour les résultats de la classe, pour ces tailles :
alt-asked = { $row }. La grenouille { $side } veut aller du nénuphar { $from } au nénuphar { $to }.
    .floor = { $row }. La grenouille { $side } veut aller de la place { $from } à la place { $to }.
answer-allowed = Elle saute par-dessus une grenouille qui a l’autre lettre.
    .floor = Elle contourne une grenouille qui a l’autre lettre.

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = Quand une équipe est coincée
help-lead = N’aidez que sur demande, et ne montrez pas ce guide. Lisez la rangée avec le nénuphar 1 à
    votre gauche.
    .text = N’aidez que sur demande, et gardez ce guide pour vous. Lisez la rangée avec le nénuphar 1 à
        votre gauche.
    .floor = N’aidez que sur demande, et ne montrez pas ce guide. Lisez la rangée comme la voient les
        spectateurs.
help-traps = Cherchez un piège
help-traps-how = Un piège empêche d’atteindre le but. Si vous en voyez un, posez la question qui
    l’accompagne, puis passez à l’étape 4.
help-hint = Pas de piège ? Donnez un indice
help-hint-how = « Pouvez-vous faire alterner A, B, A, B là où les deux groupes se rencontrent ? »
help-method = Toujours coincés ? Dites le coup suivant
help-jump = *Sautez* si c’est possible.
    .floor = *Contournez* si c’est possible.
help-say = Dites par exemple : « A saute de 1 à 3. »
    .floor = Dites par exemple : « A marche de 1 à 3. »
help-slide = Si aucune grenouille ne peut sauter, *glissez.*
    .floor = Si personne ne peut contourner, *faites un pas.*
help-both = Si A et B peuvent glisser, prenez *le groupe qui vient de jouer.* Dans le doute, essayez l’un
    ou l’autre.
    .floor = Si A et B peuvent faire un pas, prenez *le groupe qui vient de jouer.* Dans le doute,
        essayez l’un ou l’autre.
help-no-move = *Ne proposez jamais un coup qui crée un piège.* Si tous en créent un, passez à l’étape 4.
foul-unseen = Si un coup interdit est passé inaperçu, un indice peut ne mener à rien.
foul-look-up = Pour { $list }, vérifiez dans « Retrouver une rangée ».
help-back = Revenez à une rangée précédente
help-with-log = *Sur la feuille de jeu,* cherchez le premier piège ou coup interdit. L’équipe s’entraîne à partir de la rangée d’avant.
    .no-log = *Si les coups sont notés,* cherchez le premier piège ou coup interdit. L’équipe s’entraîne à partir de la rangée d’avant.
help-without-log = *Sans feuille de jeu,* l’équipe recommence.
    .no-log = *Sans notes,* l’équipe recommence.
help-fouls = *Un coup est interdit* si une grenouille recule, en croise une de même lettre ou en croise deux. Demandez :
    « Dans quel sens va cette grenouille ? Qui peut-elle croiser ? »
help-slips = *Une erreur de copie* n’est pas une faute de jeu. Fiez-vous aux grenouilles, et faites corriger ce qui est écrit.
win-fair = *Pour gagner dans les règles,* il faut { $list }.
win-moves = *{ $moves } coups* en { $size }
win-again = Demandez à l’équipe de rejouer sa solution.

trap-right-heading = *A, A, B* côte à côte, n’importe où à *droite* du nénuphar vide
    .floor = *A, A, B* côte à côte, n’importe où à *droite* de la place vide
trap-right-ask = « Comment ce B va-t-il croiser ces deux A ? »
trap-left-heading = *A, B, B* côte à côte, n’importe où à *gauche* du nénuphar vide
    .floor = *A, B, B* côte à côte, n’importe où à *gauche* de la place vide
trap-left-ask = « Comment ce A va-t-il croiser ces deux B ? »
trap-around-heading = *A, B, vide, A, B,* tous côte à côte
trap-around-ask = « Quels coups peut-on jouer ? Où mènent-ils ? »
alt-trap = Par exemple : { $row }.
alt-choice = { $row }. Une flèche va de chaque grenouille vers le milieu.

## Running the activity. Each message under a topic is one item of a checklist.

running-name = Mener l’activité
running-lead = Laissez faire les joueurs : chacun vérifie les coups des autres. Gardez ce guide pour vous.
running-index = Feuilles de ce guide

topic-prepare = Préparer l’activité
prepare-print = *Imprimez* le fichier des joueurs ({ $sheets }), en recto seul et à 100 %.
    .text = Distribuez le texte des joueurs ({ $sheets }), sur un appareil ou en braille.
prepare-first = Pour une première partie, le début suffit ({ $sheets }).
prepare-class = Il faut un exemplaire par équipe. Indiquez le nombre de joueurs au générateur de kits : il réunira tous les
    exemplaires dans un seul fichier.
    .text = Il faut à chaque équipe le texte et sa propre mare.
prepare-class-set = *Imprimez le tirage pour la classe* une seule fois, en recto seul et à 100 %. Ses { $count } feuilles
    suffisent pour { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }.
prepare-packs = Posez un lot sur chaque table. L’équipe est indiquée en bas de chaque feuille.
    .floor = Donnez un lot à chaque rangée. L’équipe est indiquée en bas de chaque feuille.
prepare-logs = *Imprimez des feuilles de jeu en plus,* car il faut souvent plusieurs essais.
    .text = Pour la feuille de jeu, prévoyez une machine braille, ou quelqu’un qui écrit sous la dictée.
prepare-log = Pour { $size }, prévoyez { $count } exemplaires par équipe ({ $sheets }).
prepare-paper = Prévoyez *du papier,* pour que les joueurs puissent noter leurs coups.
    .text = Donnez aux joueurs un moyen de noter leurs coups.
prepare-half-tickets = *Tickets de sortie* ({ $sheets }) : imprimez un exemplaire pour deux élèves, et
    coupez-le en deux.
    .class = *Tickets de sortie* ({ $sheets }) : prenez-les à la fin de la pile, et coupez les feuilles en deux.
prepare-tickets = *Tickets de sortie* ({ $sheets }) : il en faut un par élève.
    .class = *Tickets de sortie* ({ $sheets }) : prenez-les à la fin de la pile.
prepare-take-home = *Jeu pour la maison* ({ $sheets }) : il en faut un exemplaire par joueur.
    .class = *Jeu pour la maison* ({ $sheets }) : prenez les exemplaires à la fin de la pile.
prepare-cut = *Découpez* sur les pointillés (fichier des joueurs, { $sheets }).
    .class = *Découpez* sur les pointillés ({ $sheets } de chaque lot), plusieurs feuilles à la fois. Si le temps manque,
        donnez des ciseaux à chaque équipe.
prepare-frogs = Les grenouilles sont plus faciles à saisir si vous les imprimez ou les collez sur du bristol.
    .tents = Pliez chaque grenouille, et collez ses rabats l’un sur l’autre.
prepare-tape = *Collez* les morceaux de chaque longue mare par leurs languettes.
prepare-floor = *Installez la salle* comme sur le plan (fichier des joueurs, { $sheets }).
    .class = *Installez la salle* comme sur le plan ({ $sheets } de chaque lot).
prepare-mats = *Fixez* les tapis ({ $sheets }) avec du ruban de masquage.
prepare-later-mats = Gardez les autres tapis ({ $sheets }) pour le moment où vous ajouterez des grenouilles.
prepare-cards = *Pliez* les cartes ({ $sheets }), et donnez-en une à chaque grenouille.
prepare-own = Donnez à chaque équipe une rangée de nénuphars numérotés et des grenouilles marquées A et B.
    .floor_a4 = Marquez une place numérotée par grenouille, plus une, tous les 70 cm. Donnez à
        chaque grenouille un grand A ou un grand B à tenir.
    .floor = Marquez une place numérotée par grenouille, plus une, tous les 70 cm (28 po). Donnez à
        chaque grenouille un grand A ou un grand B à tenir.
prepare-room = Laissez derrière les grenouilles un couloir libre, assez large pour un fauteuil roulant.
    On ne passe jamais par-dessus quelqu’un.
prepare-pencil = Prévoyez des *crayons.*
seat-usual = *Formez des équipes de trois.*
    .floor = *Formez des équipes* d’environ 15 joueurs, chacune avec sa rangée.
seat-teams = *Formez { $list }.*
seat-teams-of =
    { $count ->
        [one] { $count } équipe de { $size }
       *[other] { $count } équipes de { $size }
    }
seat-side = Installez les joueurs *du même côté de la table,* car d’en face on voit la mare à l’envers.
prepare-front = *Devant la classe,* numérotez cinq chaises en partant de la gauche des élèves. Écrivez A, A, B, B sur quatre
    feuilles, et ouvrez le fichier à projeter.
    .text = Devant la classe, numérotez cinq chaises en partant de la gauche des élèves. Les enfants qui font les
        grenouilles disent leur lettre et où ils vont.
    .floor = *Pour mimer le jeu,* il faut cinq places numérotées et quatre feuilles marquées A, A, B, B. Ouvrez le fichier
        à projeter.

topic-open = Présenter le jeu
open-smallest = *Installez* le départ de { $size }, c’est-à-dire { $frogs }.
open-easier = Les débutants peuvent d’abord essayer 2+2, sur cinq nénuphars que vous dessinez.
    .text = Les débutants peuvent d’abord essayer 2+2, sur cinq nénuphars.
    .floor = Les débutants peuvent d’abord essayer 2+2, sur cinq places.
open-with-rules = *Lisez les règles* avec les joueurs ({ $sheets }). Montrez une glissade et un saut.
    .text = Lisez les règles avec les joueurs ({ $sheets }). Faites toucher la rangée à chacun, et guidez
        sa main pour une glissade et un saut.
    .floor = *Placez l’affiche* ({ $sheets }) au bout de la rangée, et lisez-la à voix haute.
        Montrez un pas et un contournement.
open-without-rules = *Expliquez les règles.* Les grenouilles doivent changer de côté. A va toujours vers
    les grands numéros, et B toujours vers les petits. Une grenouille glisse sur le nénuphar vide, ou y
    saute par-dessus une seule grenouille qui a l’autre lettre.
    .floor = *Expliquez les règles.* Les grenouilles doivent changer de côté. A va toujours vers les
        grands numéros, et B toujours vers les petits. Une grenouille rejoint la place vide en faisant un
        pas de côté, ou en contournant une seule grenouille qui a l’autre lettre.
open-roles = *Distribuez trois rôles,* et faites-les tourner à chaque essai. Un joueur annonce et joue le coup, un autre le
    vérifie et le troisième écrit.
    .floor = *Donnez des rôles aux spectateurs.* L’un annonce chaque coup, un autre le vérifie et un troisième
        écrit. Les autres conseillent chacun une grenouille, et la remplacent à l’essai suivant.
open-numbers = Une équipe plus petite se partage les rôles. Dans une équipe plus grande, les autres cherchent de meilleurs
    coups.
    .floor = S’il manque du monde, posez sur une chaise une lettre que quelqu’un déplacera.

topic-play = Pendant le jeu
play-blocked = *Être coincé* fait partie du jeu. Demandez : « Quand aviez-vous le choix ? Qu’auriez-vous pu faire d’autre ? »
play-hints = *Ne donnez d’indice que sur demande,* un coup à la fois. Consultez « { help-name } ».
play-early = *Si une équipe a fini en avance,* demandez : « Pouvez-vous le refaire ? Et en commençant par l’autre lettre ? »
play-cards = Découpez les cartes indices, et donnez-les une à une.
    .text = Les dernières sections de ce guide donnent un indice pour chaque rangée qui peut encore
        mener au but.
play-largest = Avant de passer à { $size }, expliquez que les règles restent les mêmes.
play-investigation = Distribuez la fiche de recherche ({ $sheets }) aux joueurs de 9 ans et plus. Ils font
    leur estimation avant de jouer.
play-challenges = Proposez les défis ({ $sheets }) aux joueurs de 11 ans et plus.
play-tickets = Gardez les cinq dernières minutes pour le ticket de sortie, que chaque joueur remplit seul.

topic-support = Aider un joueur
support-helper = Un joueur peut montrer ou dicter ses coups : quelqu’un les joue et les écrit pour lui.
    .floor = Un joueur peut rester assis et indiquer ses coups : quelqu’un porte sa lettre.
support-pieces = En présence d’enfants, utilisez de grands pions en papier ou des lettres écrites sur des
    feuilles, pas de petits objets. Aidez les enfants à découper.
    .text = En présence d’enfants, utilisez de gros pions, pas de petits objets.
support-text = Pour un joueur aveugle, le générateur de kits peut aussi enregistrer ce kit en texte, pour la
    synthèse vocale ou le braille.

topic-debrief = En parler ensemble
debrief-stuck = « Quand avez-vous compris que vous étiez coincés ? Qu’avez-vous changé la fois suivante ? »
debrief-team = « Qui voyait toute la rangée ? Comment décidiez-vous d’un coup ? »

## A drop-in table. Its steps stand in place of the checklist, in the key of the take-home sheet.

drop-in-name = Sur un stand
visit-print = *Imprimez* un jeu ({ $sheets }) par visiteur attendu, et quelques-uns en plus.
visit-sign = *Affichez* « { rules-name } » ({ $sheets }), en grand si possible.
visit-tape = *Découpez* les grenouilles de quelques jeux, et fixez leurs mares sur la table.
visit-show = *Montrez* une glissade et un saut à chaque visiteur, puis laissez-le essayer.
visit-leave = *Donnez* une feuille non découpée à chacun quand il part, qu’il ait réussi ou non.

## Routes. A move stands on one line beside its row, so keep it as short as the English.

routes-name = Chemins pour { $size }
routes-how = Pour situer une équipe, cherchez sa rangée à la même ligne que sur sa feuille de jeu.
    .no-log = Pour situer une équipe, cherchez sa rangée à la ligne qui correspond au nombre de coups joués.
routes-verified = Les chemins présentés ont été vérifiés coup par coup.
routes-line = Ligne
routes-row = Rangée
routes-say = Coup à dire

count-two = Il y a deux chemins, de { $moves } coups chacun.
count-more = Il y a { $routes } chemins, de { $moves } coups chacun. Une équipe peut être sur la bonne
    voie sans suivre l’un de ces deux-ci, tant que sa rangée ne contient pas de piège.
opening-heading = Si { $side } commence

move-slide = { $side } glisse de { $from } à { $to }
    .floor = { $side } va de { $from } à { $to }
move-jump = { $side } saute de { $from } à { $to }
    .floor = { $side } marche de { $from } à { $to }
move-short = { $side } de { $from } à { $to }

standing-solved = réussi
    .text = Le but est atteint
standing-lost = impasse
standing-blocked = bloqué

## Look up a row. Its three column heads have little room, and so have the short move and the standings.

any-row-name = Retrouver une rangée : { $size }
any-row-how = Cherchez le nénuphar vide, puis la rangée. « Ligne » indique en combien de coups on y arrive.
    .floor = Cherchez la place vide, puis la rangée. « Ligne » indique en combien de coups on y arrive.
any-row-dead = Une *impasse* ne mène pas au but, et une rangée *bloquée* ne permet plus aucun coup.
any-row-wrong = Si la rangée est *absente,* ou si l’équipe l’a notée sur une *autre ligne,* il y a eu un coup interdit ou une
    erreur de copie. Dans tous ces cas, passez à l’étape 4 de « { help-name } ».
any-row-row = Rangée
any-row-line = Ligne
any-row-next = Coup
gap-heading = Le nénuphar { $cell } est vide
    .floor = La place { $cell } est vide
alt-entry = { $row }. Ligne { $line } : { $say }.

## Hint cards

hint-cards-name = Cartes indices pour { $size }
    .text = Indices pour { $size }
hint-cards-how = Découpez sur les pointillés. Ne donnez que la carte qui montre la rangée de l’équipe. S’il
    n’y en a pas, consultez « { help-name } ».
    .text = Trouvez la rangée de l’équipe, et ne dites que son coup. Si la rangée n’est pas ici,
        consultez « { help-name } ».
hint-label = { $size } · ligne { $line }

## Only in plain text. A line that does not end as a sentence gets a full stop.

text-players = Ce texte est pour les joueurs.
text-host = Ce texte est réservé au meneur. Il dévoile la solution.
text-rows = Les grenouilles sont posées sur une rangée de nénuphars. On lit une rangée nénuphar par
    nénuphar, en partant du nénuphar 1. Pour chacun, on dit A, B ou vide.
text-contents = Sommaire
text-part = Section { $number } : { $name }
text-item = { $name } : { $what }.
text-example = Prenez par exemple ces nénuphars : { $before }. Après le coup, cela donne : { $after }.
text-sizes = Les tailles sont { $list }.
text-line = Ligne { $line } : { $row }. { $say }.
text-row = La rangée est alors
text-pads = Voici les nénuphars
text-minutes = De la minute { $first } à la minute { $last }. { $what }

feel-row = Prenez une rangée de compartiments, par exemple deux boîtes à œufs mises bout à bout, ou des
    gobelets alignés. Chaque compartiment est un nénuphar. Couvrez ceux qui ne servent pas.
feel-pieces = Pour les grenouilles, prenez deux sortes de pions qui se distinguent au toucher, et qui ne peuvent ni rouler ni
    tourner dans un compartiment. Des briques de construction pour A et des cubes d’éponge pour B conviennent bien.
feel-way = Donnez à chaque grenouille un nez que l’on sent au toucher, par exemple une boulette de pâte à
    modeler. Tournez les grenouilles A vers la droite et les grenouilles B vers la gauche. Une grenouille
    va toujours là où pointe son nez.
feel-mark = Numérotez chaque nénuphar sur le bord le plus proche de vous, avec une étiquette en braille ou des points de colle en
    relief : un point pour le nénuphar 1, deux pour le nénuphar 2, et ainsi de suite. Gardez le nénuphar 1 à votre gauche.
feel-small = En présence d’enfants, utilisez de gros pions, pas de petits objets.
feel-cells = Utilisez { $cells } nénuphars.
prepare-feel = Fabriquez une mare à toucher, comme l’explique le texte des joueurs ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = l’option « { $value } » n’existe pas
    .page = { page-unknown-setting }
problem-unknown-option-hint = les options sont { $known }
problem-empty = --{ $option } est vide
    .page = Rien n’est choisi sous « { $label } ». Faites votre choix.
problem-empty-hint = donnez-lui une valeur, ou retirez cette option
problem-twice = --{ $option } figure deux fois, avec des valeurs différentes
    .page = Le lien donne deux valeurs différentes pour « { $label } ». Choisissez-en une.
problem-twice-hint = n’en gardez qu’une
problem-unknown = « { $value } » n’est pas une valeur connue pour --{ $option }
    .page = Le lien demande « { $value } » sous « { $label } », mais ce choix n’existe pas. Choisissez autre
        chose.
problem-unknown-hint = choisissez parmi { $known }
problem-misspelled = « { $value } » n’est pas une valeur connue pour --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = vouliez-vous dire { $nearest } ? Choisissez parmi { $known }
problem-paper = il n’existe pas de kit pour le papier « { $value } »
    .page = Il n’existe pas de kit pour le papier « { $value } ». Choisissez A4 ou Lettre US. Pour un jeu
        plus grand, augmentez la taille des nénuphars, ou agrandissez les feuilles à la photocopieuse.
problem-paper-hint = choisissez a4 ou letter ; pour un jeu plus grand, augmentez --cell, ou agrandissez les
    feuilles à la photocopieuse
problem-size = « { $value } » n’est pas une taille
    .page = « { $value } » n’est pas un nombre de grenouilles. Décochez cette case, et choisissez un nombre
        de 1 à { $most }.
problem-size-hint = utilisez des entiers de 1 à { $most }, comme 3, ou 2+5 pour des groupes inégaux
problem-size-range = la taille « { $value } » est hors limites
    .page = Un groupe compte de 1 à { $most } grenouilles. Décochez « { $value } ».
problem-size-range-hint = chaque groupe compte de 1 à { $most } grenouilles
problem-size-spaces = la taille « { $value } » est ambiguë : une espace peut valoir une virgule ou un signe
    plus
    .page = « { $value } » peut désigner plusieurs tailles, ou une seule à groupes inégaux. Décochez cette
        case, et choisissez ce que vous vouliez.
problem-size-spaces-hint = écrivez 2,3 pour deux tailles, ou 2+3 pour une seule taille à groupes
    inégaux
problem-size-dash = la taille « { $value } » est ambiguë : il peut s’agir de plusieurs tailles ou d’une seule
    .page = { problem-size-spaces.page }
problem-size-dash-hint = écrivez { $list } pour plusieurs tailles, ou { $size } pour une seule taille à groupes inégaux
problem-one-size = « { $value } » donne plusieurs tailles, mais un chemin n’en a qu’une
problem-one-size-hint = donnez une seule taille, comme 3 ou 2+5
problem-many-sizes = { $count } tailles, c’est trop : un kit en contient au plus { $most }
    .page = Un kit contient au plus { $most } tailles, et vous en avez coché { $count }. Décochez celles qui
        sont en trop.
problem-many-sizes-hint = retirez-en, ou faites deux kits
problem-many-sheets = un fichier de ce kit aurait { $count } feuilles, et la limite est de { $most }
    .page = Un fichier aurait { $count } feuilles, et la limite est de { $most }. Choisissez des
        tailles moins nombreuses ou plus petites, ou décochez « { choice-sheets-hint-cards } ».
problem-many-sheets-hint = choisissez des tailles moins nombreuses ou plus petites, ou retirez
    hint-cards
problem-nothing-for-players = --sheets ne laisse rien aux joueurs, car les cartes indices et le plan de
    séance vont dans le guide
    .page = Les cartes indices et le plan de séance vont dans le guide : les joueurs n’auraient rien.
        Cochez autre chose sous « { $label } ».
problem-nothing-for-players-hint = ajoutez rules, boards, log, investigation, challenges ou take-home
problem-ticket-alone = le ticket de sortie porte sur un jeu, et --sheets ne donne rien pour y jouer
    .page = Le ticket de sortie porte sur un jeu, et les joueurs n’auraient rien pour y jouer. Cochez une
        autre case sous « { $label } ».
problem-ticket-alone-hint = ajoutez d’autres feuilles, comme dans rules,boards,log,exit-ticket
problem-take-home-floor = take-home se joue sur table, et ne va pas avec --edition floor
    .page = Le « { choice-sheets-take-home } » se joue sur table, et ne va pas avec le jeu au sol.
        Décochez-le, ou choisissez « { choice-edition-table } » sous « { option-edition } ».
problem-take-home-floor-hint = retirez take-home de --sheets, et faites-en un kit à part
problem-take-home-size = take-home peut contenir { $most } grenouilles en tout, et chaque taille de --size
    en a plus
    .page = Le « { choice-sheets-take-home } » peut contenir { $most } grenouilles en tout, et chaque taille
        cochée en a davantage. Décochez-le, ou cochez aussi { $each } grenouilles par côté.
problem-take-home-size-hint = ajoutez une taille qui convient, comme { $each }
notice-one-size = ce kit ne contient que { $size }, car la seule mare est celle de take-home
    .page = Ce kit ne contient que { $size }, car la seule mare est celle du « { choice-sheets-take-home } ». Pour les
        autres tailles, cochez « { choice-sheets-boards } ».
notice-one-size-hint = pour les autres tailles, ajoutez boards à --sheets
problem-no-lesson = ce kit n’a pas de fichier à projeter, car --sheets exclut le plan de séance
    .page = Seul un kit avec un plan de séance a un fichier à projeter. Cochez
        « { choice-sheets-lesson } » sous « { $label } ».
problem-no-lesson-hint = ajoutez lesson à --sheets, comme dans rules,boards,log,lesson
problem-count = « { $value } » n’est pas un nombre de joueurs pour --{ $option }
    .page = « { $value } » n’est pas un nombre de joueurs. Tapez un nombre entier, au moins égal à 1.
problem-count-hint = donnez un nombre entier, au moins égal à 1
problem-many-players = --players dépasse { $most }
    .page = Un tirage pour la classe est prévu pour { $most } joueurs au plus. Tapez un nombre plus petit.
problem-many-players-hint = donnez le nombre de joueurs d’une seule classe
problem-large-team = --team-size dépasse { $most }, le nombre maximal de joueurs par équipe dans cette édition
    .page = Ici, une équipe compte au plus { $most } joueurs. Tapez un nombre plus petit sous « { $label } ».
problem-large-team-hint = donnez un nombre de 1 à { $most }, ou retirez cette option
problem-long-class-set = le tirage pour la classe aurait { $count } feuilles, et la limite est de { $most }
    .page = Le tirage pour la classe aurait { $count } feuilles, et la limite est de { $most }. Avec ces feuilles et ces
        équipes, un tirage suffit pour { $players } joueurs au plus. Formez des équipes plus grandes, ou imprimez plusieurs
        fois un tirage plus petit.
problem-long-class-set-hint = un tirage va jusqu’à --players { $players } ; imprimez-le plusieurs fois, augmentez --team-size, ou
    choisissez moins de tailles ou de feuilles
problem-no-players = un tirage pour la classe exige le nombre de joueurs, et --players n’est pas indiqué
    .page = Il faut pour cela le nombre de joueurs. Tapez-le sous « { option-players } ».
problem-no-players-hint = ajoutez le nombre de joueurs, comme dans --players 28
problem-no-teams = --team-size ne change rien, car chaque joueur reçoit la feuille take-home
    .page = Chaque joueur reçoit le jeu pour la maison : il n’y a donc pas d’équipes.
problem-no-teams-hint = retirez --team-size, ou ajoutez boards à --sheets
problem-class-format = --{ $option } concerne le tirage pour la classe, qui est toujours un PDF
problem-class-format-hint = retirez --format, ou retirez --{ $option }
problem-text = --{ $option } n’a pas de sens en texte brut
problem-text-hint = retirez --{ $option }, ou choisissez un autre --format
problem-traditional = « { $value } » désigne le chinois traditionnel, et le kit ne propose que le
    chinois simplifié
    .page = Le lien demande le chinois traditionnel, et le kit ne propose que le chinois simplifié.
        Choisissez une langue sous « { $label } ».
problem-traditional-hint = pour le chinois simplifié, donnez --lang zh
problem-cell = « { $value } » n’est pas une longueur pour --cell
    .page = « { $value } » n’est pas une longueur. Sous « { $label } », tapez par exemple 40 mm, 4 cm ou 1,5
        po.
problem-cell-hint = donnez une longueur de { $least } à { $most } mm, comme 40, 4cm ou 1.5in
problem-cell-fraction = --cell « { $value } » est ambigu : il manque peut-être une espace avant la fraction
    .page = Dans « { $value } », il manque peut-être une espace avant la fraction. Tapez par exemple 1 1/4
        po ou 1,25 po.
problem-cell-fraction-hint = écrivez par exemple 1 1/4in ou 1.25in
problem-cell-range = --cell « { $value } » est hors limites
    .page = Un nénuphar mesure de { $least } à { $most } mm : « { $value } » ne convient donc pas. Tapez par
        exemple 40 mm, 4 cm ou 1,5 po.
problem-cell-range-hint = donnez une longueur de { $least } à { $most } mm, comme 40, 4cm ou 1.5in
problem-floor = { $choice } ne va pas avec --edition floor, dont les tapis et les cartes sont des feuilles
    entières
    .page = Ce réglage ne sert pas pour le jeu au sol, dont les tapis et les cartes sont des feuilles
        entières.
problem-floor-hint = retirez { $choice }, ou choisissez une autre édition
problem-no-boards = { $choice } modifie les mares et les grenouilles, que --sheets exclut
    .page = Ce réglage ne sert qu’avec « { choice-sheets-boards } ».
problem-no-boards-hint = retirez { $choice }, ou ajoutez boards à --sheets
problem-large-print-cell = --cell a une valeur trop petite pour --edition large-print, dont les nénuphars
    font { $least } mm
    .page = En gros caractères, un nénuphar mesure au moins { $least } mm. Tapez une longueur plus grande
        sous « { $label } », ou laissez ce champ vide.
problem-large-print-cell-hint = donnez au moins { $least } mm, ou retirez --cell
problem-large-print-size = --edition large-print va jusqu’à { $most } par côté : une rangée plus
    longue ne tient pas sur une ligne en 18 pt
    .page = Les gros caractères vont jusqu’à { $most } grenouilles par côté, car une rangée plus
        longue ne tient pas sur une ligne. Décochez les tailles plus grandes, ou choisissez
        « { choice-edition-table } » sous « { option-edition } ».
problem-large-print-size-hint = réduisez --size, ou choisissez l’édition table en augmentant --cell
problem-title-long = --title dépasse { $most } caractères
    .page = Votre titre dépasse { $most } caractères. Raccourcissez-le.
problem-title-long-hint = raccourcissez-le
problem-title-control = --title contient le caractère de contrôle { $character }
    .page = Votre titre contient une tabulation, un saut de ligne ou un autre signe invisible.
        Retapez-le à la main.
problem-title-control-hint = retapez-le sur une seule ligne, sans tabulation ni signe invisible
problem-title-glyph = --title contient { $character }, qu’aucune police fournie ne possède
    .page = Impossible d’imprimer « { $glyph } ». Les lettres latines, grecques, cyrilliques et arabes
        s’impriment, ainsi que la devanagari et le chinois simplifié. Écrivez votre titre avec ces
        caractères.
problem-title-glyph-hint = écrivez-le sans émoji, en lettres latines, grecques, cyrilliques ou arabes, en
    devanagari ou en chinois simplifié
problem-title-accents = --title a un accent sans lettre, ou plus de { $most } sur une seule
    .page = Votre titre a un accent sans lettre, ou trop d’accents sur une lettre. Retirez ces
        accents.
problem-title-accents-hint = retirez ces accents
problem-title-room = --title est trop long pour { $document ->
        [projector] la projection
       *[players] la feuille « { $sheet } »
    }
    .page = Votre titre est trop long pour { $document ->
            [projector] la projection
           *[players] la feuille « { $sheet } »
        }. Raccourcissez-le de { $count ->
            [one] { $count } caractère
           *[other] { $count } caractères
        }.
problem-title-room-hint = raccourcissez-le de { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    }
problem-title-encoding = --title contient une lettre perdue en route, affichée comme U+FFFD
    .page = Une lettre de votre titre s’est perdue en route. Retapez-la.
problem-title-encoding-hint = retapez-le, et envoyez-le en UTF-8

## What people type into an option. Each is a list, with a comma and a space between its words. Letter case
## and accents do not matter, and every language's words are read whatever the language of the sheets.

# As in "2, 3 and 4", "3 against 3" and "2 to 4".
typed-and = et
typed-against = contre
typed-to = à
typed-mm = millimètre, millimètres
typed-cm = centimètre, centimètres
typed-inch = po, pouce, pouces
typed-a4 = A4
typed-letter = Lettre, Lettre US, US Lettre
# Words that may stand beside the name of a paper.
typed-paper = papier, format

## What the tests look for, as regular expressions. The first three must be in the key, and on no sheet of
## the players'. No sheet names a color.

never-say-trap = piège
never-say-routes = deux chemins
never-say-moves = (8|15|24|huit|quinze) coups
never-say-color = (couleur|vert|jaune|rouge|bleu|noir|blanc|blanch|foncé|clair)e?s?

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = Français
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = French

page-title = Générateur de kits
page-lead = Deux groupes de grenouilles doivent changer de côté, sans jamais reculer. C’est un casse-tête
    en papier pour une équipe de 1 à 6 joueurs.
page-starts = Choisir un modèle
page-options = Plus d’options
page-update = Afficher ces feuilles
page-unequal = Groupes inégaux :
page-unequal-typed = Groupes inégaux, comme 2+5 :
page-add-size = Ajouter
page-needs-script = Les autres options et l’aperçu des feuilles nécessitent JavaScript.
page-print = Imprimer les feuilles des joueurs
page-print-class = Imprimer le tirage pour la classe
page-print-master = Imprimer un seul exemplaire de chaque feuille
page-print-advice = Choisissez le format de votre papier. Un PDF va s’ouvrir. Imprimez-le en recto
    seul à 100 % (« taille réelle »), sans les en-têtes ni les pieds de page du navigateur.
page-print-key = Imprimer le guide du meneur
page-save = Enregistrer
page-save-players = Enregistrer les feuilles des joueurs
page-save-class = Enregistrer le tirage pour la classe
page-save-master = Enregistrer un exemplaire de chaque feuille
page-class-preview = Le tirage pour la classe contient tous les exemplaires. Ci-dessous, chaque feuille n’apparaît qu’une fois.
page-save-key = Enregistrer le guide du meneur
page-key-advice = Le guide dévoile la solution. Il s’ouvre sur cet écran quand vous l’imprimez, et parfois
    quand vous l’enregistrez : éteignez d’abord le vidéoprojecteur.
page-show-key = Afficher le guide
page-hide-key = Masquer le guide
page-players = Pour les joueurs
page-host = Pour le meneur seulement
page-projector = À projeter
page-present = Afficher en plein écran
page-save-projector = Enregistrer le fichier à projeter
page-projector-advice = Ces pages ne dévoilent pas la solution. Cliquez ou utilisez les flèches du clavier
    pour passer de l’une à l’autre.
page-lesson-plan = Le plan de séance se trouve dans le guide.
page-pages = { $count } pages
page-count =
    { $count ->
        [one] { $count } feuille
       *[other] { $count } feuilles
    }
page-sheet = Aperçu de la feuille { $number } sur { $count } : { $name }. Son texte est dans le PDF.
page-previous = Feuille précédente
page-next = Feuille suivante
page-close = Fermer
page-making = Création de vos feuilles…
page-loading = Préparation des kits sur mesure…
page-private = Vos feuilles sont créées sur cet appareil, et votre titre n’est envoyé à personne.
page-licenses = Licences
page-not-for-print = La page du générateur de kits n’est qu’un aperçu et ne s’imprimerait pas à la bonne
    taille. Revenez au générateur, et choisissez « Imprimer les feuilles des joueurs ».

page-text = Pour un joueur aveugle
page-text-about = C’est le même kit en texte brut, pour un lecteur d’écran ou le braille. Il explique
    comment fabriquer une mare à toucher.
page-text-floor = Le jeu au sol n’existe pas en version texte : ce texte décrit donc le jeu sur table.
page-text-players = Enregistrer le texte des joueurs
page-text-key = Enregistrer le guide en texte

page-share = Copier le lien
page-link = Lien vers ce kit
page-copied = Le lien est copié. Il ouvre ce kit, avec le même format de papier et la même langue.
page-not-copied = Copiez le lien affiché dans ce cadre. Il ouvre ce kit, avec le même format de papier et la
    même langue.
page-local = Ce lien ne fonctionne que sur cet ordinateur. Pour transmettre le kit, enregistrez les fichiers
    et envoyez-les.

page-nothing = Rien à imprimer
page-fix = Pour pouvoir imprimer, réglez d’abord ce problème :
page-go-on = Continuer sans cela
page-again = Réessayer
page-unknown-setting = Le lien contient un réglage nommé « { $value } », que le générateur de kits ne
    connaît pas.
page-plus = Dans un lien, le signe plus s’écrit %2B.
page-long-address = Le lien est trop long. Si votre titre est très long, raccourcissez-le.
page-no-route = Il n’y a rien à cette adresse. Choisissez un kit sur cette page.
page-busy = Le générateur de kits est occupé. Réessayez dans un instant.
page-failed = Ces feuilles n’ont pas pu être créées, et l’erreur vient de nous. Essayez un titre plus
    court ou d’autres options.
page-no-answer = L’aperçu n’est plus à jour, car le générateur de kits n’a pas répondu. Vérifiez qu’il
    fonctionne toujours, puis réessayez.
page-no-download = Une partie du générateur de kits n’a pas pu être téléchargée. Vérifiez votre
    connexion, puis réessayez.
page-not-loaded = Une partie de cette page n’a pas pu être téléchargée, et l’aperçu ne suit donc pas vos
    choix. Vérifiez votre connexion, puis rechargez la page. Vous pouvez tout de même imprimer le kit choisi
    ici.
page-old-browser = Ce navigateur est trop ancien pour que l’aperçu suive vos choix. Vous pouvez tout de même
    imprimer le kit choisi ici.
page-no-webassembly = Ce navigateur ne peut pas créer de kit sur mesure, car il est ancien ou
    WebAssembly y est désactivé. Essayez un autre navigateur.
page-crash = Le générateur de kits s’est arrêté en créant ces feuilles. Cet appareil manque peut-être
    de mémoire : essayez des tailles moins nombreuses ou plus petites.
page-ready-made = Vous pouvez tout de même utiliser ces kits déjà prêts :

start-usual = Le kit habituel
start-usual-about = Trois tailles, de la plus facile à la plus difficile
start-first = Première fois
start-first-about = Les deux tailles les plus faciles
start-one-sheet = Une seule feuille
start-one-sheet-about = Tout le jeu sur une page, pour la maison ou pour un stand
start-young-class = Une classe, de 6 à 8 ans
start-young-class-about = Un plan de séance, des pages à projeter et des tickets de sortie
start-class = Une classe, dès 9 ans
start-class-about = Une séance plus longue, avec une fiche de recherche
start-circle = Un club de maths
start-circle-about = 90 minutes de régularités et de preuves, dès 11 ans
start-large-print = Gros caractères
start-large-print-about = Un texte agrandi et des grenouilles faciles à saisir
start-floor = Jeu au sol
start-floor-about = Les joueurs sont les grenouilles

option-size = Grenouilles par côté
option-size-about = Cochez jusqu’à six tailles. Chacune a sa propre mare.
option-paper = Papier
option-sheets = Feuilles
option-edition = Édition
option-counters = Pions
option-cell = Taille d’un nénuphar
option-cell-about = Pour vos propres jouets ou cubes : de 25 à 90 mm. Tapez par exemple 40, 4 cm ou 1,5 po.
option-ink = Encre
option-players = Combien de joueurs ?
option-players-about = Tapez leur nombre, et vous aurez tous les exemplaires dans un seul fichier.
option-team-size = Joueurs par équipe
option-team-size-floor = Joueurs par rangée de tapis
option-title = Votre titre
option-title-about = Il figure en tête des règles et du jeu pour la maison. Il peut compter jusqu’à 80
    caractères.
option-title-unused = Le titre ne figure que dans « { choice-sheets-rules } »,
    « { choice-sheets-take-home } » et « { choice-sheets-lesson } ».
option-lang = Langue

choice-paper-a4 = A4
choice-paper-letter = Lettre US
choice-sheets-rules = Règles
choice-sheets-rules-about = Les règles en images, et la façon de jouer en équipe.
choice-sheets-boards = Mares et grenouilles
choice-sheets-boards-about = Une mare par taille, et des grenouilles à découper. Le jeu au sol a des tapis et des cartes.
choice-sheets-log = Feuille de jeu
choice-sheets-log-about = Des grilles où l’équipe note ses coups.
choice-sheets-investigation = Fiche de recherche
choice-sheets-investigation-about = Les équipes comptent les coups et cherchent une règle pour les prévoir. Dès 9 ans.
choice-sheets-challenges = Défis
choice-sheets-challenges-about = Six questions plus difficiles, avec des preuves. Dès 11 ans.
choice-sheets-exit-ticket = Ticket de sortie
choice-sheets-exit-ticket-about = Quelques questions pour chaque élève, en fin de séance. Le guide explique comment les noter.
choice-sheets-take-home = Jeu pour la maison
choice-sheets-take-home-about = Les règles, une mare et les grenouilles sur une seule feuille, pour chaque joueur.
choice-sheets-lesson = Plan de séance et projection
choice-sheets-lesson-about = Un déroulement minuté pour vous, dans le guide, et des pages à montrer à la classe.
choice-sheets-hint-cards = Cartes indices
choice-sheets-hint-cards-about = Un coup par carte, à donner à une équipe coincée. Ces cartes sont dans le guide.
choice-edition-table = Sur table
choice-edition-large-print = Gros caractères
choice-edition-floor = Jeu au sol
choice-counters-flat = À plat
choice-counters-standing = Debout
choice-ink-full = Normale
choice-ink-low = Contours seuls

## What the kit maker answers to a program, when it has no file to give.

problem-busy = le générateur de kits est occupé
problem-busy-hint = réessayez dans un instant
problem-long-address = l’adresse dépasse { $value } octets
problem-long-address-hint = raccourcissez-la, ou repartez de la page d’accueil
problem-no-route = il n’y a rien à cette adresse
problem-no-route-hint = repartez de la page d’accueil
problem-failed = les feuilles n’ont pas pu être créées : { $value }
problem-failed-hint = essayez un titre plus court ou d’autres options, et signalez ce bogue
plus-hint = dans un lien, le signe plus devient une espace : écrivez-le %2B
