### Every word of the kit, in French. Model-translated from en.ftl, whose header explains the marks.

activity = Le jeu des grenouilles
file-players = { $title } : feuilles des joueurs ({ $kit })
    .text = { $title } : texte des joueurs ({ $kit })
file-host = { $title } : corrigé ({ $kit })
    .text = { $title } : corrigé en texte ({ $kit })
file-projector = { $title } : projection ({ $kit })
footer-host = Réservé au meneur
footer-sheet = Feuille { $number } sur { $count }
footer-page = { $number }/{ $count }
footer-one-sided = Imprimez en recto seul
host-badge = Corrigé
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
spoken-a = A
    .text = a
spoken-b = B
    .text = b

# Read aloud for the dot of a row, as in "A, A, empty, B, B". That list is the variable $row.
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
rules-story = Les grenouilles veulent changer de côté. Aidez-les à traverser la mare !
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
rules-never = C’est interdit
# Only on the poster, in place of the four pictures.
rules-limits = *Ne changez jamais* de sens. Ne dépassez pas le bout de la rangée.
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
basics-sizes = Commencez avec { $frogs }. Puis ajoutez-en, sans changer les règles.
basics-bring = Il vous faut une rangée de { $cells } nénuphars, { $count } grenouilles et un crayon.
    .text = Il vous faut une rangée de { $cells } nénuphars et { $count } grenouilles.
    .floor_no-boards = Il vous faut des places numérotées, une lettre par grenouille et un crayon.
    .floor = Il vous faut les tapis, une carte par grenouille et un crayon.
basics-alike = Chacun peut déplacer n’importe quelle grenouille. Celles qui ont la même lettre sont
    toutes pareilles.
    .floor = Une seule grenouille bouge à la fois. Les A ou les B peuvent jouer plusieurs fois de suite.
        Personne n’est éliminé. Les grenouilles qui ont la même lettre sont pareilles.
basics-facing = Ne tournez pas la mare pendant la partie.
    .floor = Lisez toujours la rangée comme la voient les spectateurs.

team-routine = Mettez-vous d’accord avant chaque coup
    .text = Mettez-vous d’accord avant de déplacer une grenouille
    .floor = Mettez-vous d’accord avant de marcher
team-say = *Dites* quelle grenouille bouge et où elle va : « A saute de 1 à 3. »
    .floor = *Dites* quelle grenouille bouge et où elle va : « A marche de 1 à 3. »
team-check = Avant un saut, un camarade *vérifie* que les deux grenouilles n’ont pas la même lettre. Si vous
    jouez seul, vérifiez vous-même.
    .floor = Avant qu’une grenouille en contourne une autre, un spectateur *vérifie* qu’elles n’ont pas la
        même lettre.
team-move = *Déplacez* la grenouille. Vous pouvez aussi montrer ou dire le coup, et quelqu’un la déplace
    pour vous.
    .floor = *Marchez* jusqu’à la place vide. Vous pouvez aussi montrer ou dire le coup, et quelqu’un
        porte votre lettre.
team-write = *Écrivez* toute la rangée sur la feuille de jeu, avec un point pour le nénuphar vide. Les
    petits peuvent jouer sans écrire.
    .text_no-log = Notez le coup à votre façon. Les petits peuvent jouer sans rien noter.
    .text = Écrivez ou dictez toute la rangée pour la feuille de jeu. Les petits peuvent jouer sans écrire.
    .floor_no-log = *Notez* le coup à votre façon. Les petits peuvent jouer sans écrire.
    .floor = *Écrivez* toute la rangée sur la feuille de jeu, avec un point pour la place vide. Les
        petits peuvent jouer sans écrire.
    .no-log = *Notez* le coup à votre façon. Les petits peuvent jouer sans écrire.
team-blocked = Quand aucune grenouille ne peut bouger
team-stuck = Si le but n’est pas atteint, l’essai est *bloqué.* Ne faites jamais reculer une grenouille.
    .floor = Si le but n’est pas atteint, l’essai est *bloqué.* Personne n’a le droit d’annuler un coup.
team-again = *Recommencez :* c’est un nouvel essai.
team-practice = Ou *entraînez-vous.* Placez les grenouilles comme sur une rangée déjà écrite. Copiez cette
    rangée sur la même ligne d’une autre grille, et continuez.
    .text = Ou entraînez-vous. Placez les grenouilles comme sur une rangée déjà notée, et continuez.
    .no-log = Ou *entraînez-vous.* Placez les grenouilles comme sur une rangée déjà notée, et continuez.
team-compare = Comparez vos essais
team-compare-how = Ne comparez que des essais qui ont le même départ, sans les entraînements. Tout essai qui
    atteint le but est réussi. Si vous êtes bloqués, comptez les coups joués dans les règles. Plus il y en
    a, plus vous êtes allés loin. Ce n’est pas une course.

team-again-alt = Une flèche fait tout le tour d’une grenouille.
team-practice-alt = Une flèche remonte de la dernière rangée écrite à une rangée précédente.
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
plan-alt = De l’avant au fond de la salle : les spectateurs, une rangée de tapis numérotés à partir de
    leur gauche, une grenouille derrière chaque tapis sauf un, et un couloir libre.
plan-mats = *Posez les tapis* en une rangée, un tous les 70 cm (28 po), de sorte que les spectateurs
    aient le 1 à leur gauche. La plus longue rangée occupe { $length } m ({ $feet } pi) au sol.
    .a4 = *Posez les tapis* en une rangée, un tous les 70 cm, de sorte que les spectateurs
        aient le 1 à leur gauche. La plus longue rangée occupe { $length } m au sol.
plan-tape = *Fixez* les quatre bords de chaque tapis, car on peut déraper sur une feuille volante. Il
    faut { $count } m ({ $yards } yd) de ruban de masquage.
    .a4 = *Fixez* les quatre bords de chaque tapis, car on peut déraper sur une feuille volante. Il
        faut { $count } m de ruban de masquage.
plan-stand = *Tenez-vous* derrière votre tapis, pas dessus, face aux spectateurs. Montrez-leur la grande
    grenouille de votre carte. La flèche qui est de votre côté vous indique dans quel sens aller.
plan-walk = *Faites un pas de côté* pour aller à la place voisine. Pour croiser une
    grenouille, *contournez-la* par le couloir. Ce couloir doit rester libre, et assez large pour un fauteuil
    roulant.
plan-two-rows = *Vous êtes nombreux ?* Imprimez deux fois les tapis et les cartes. Posez la seconde rangée
    dans le prolongement de la première, numérotée dans le même sens, avec ses propres spectateurs.

mat-name = Tapis { $number }
mats-stand = Tenez-vous derrière ce bord du tapis, face aux spectateurs.
mats-alt = Une grande feuille qui flotte sur l’eau, sans grenouille
card-name = Carte de la grenouille { $side }
card-you = Vous êtes une grenouille { $side }
card-way-a = Allez toujours par là, vers les grands numéros.
card-way-b = Allez toujours par là, vers les petits numéros.
cards-fold = Pliez vers l’arrière sur ce trait. Montrez cette grenouille aux spectateurs.
cards-arrow-alt = Une longue flèche qui indique dans quel sens aller

cell-starts = { $side } part d’ici
cell-starts-empty = Vide au départ
cell-ends = { $side } arrive ici
cell-ends-empty = Vide à la fin

## Log. A grid is the place for one try.

log-name = Feuille de jeu : { $frogs }
log-team = Équipe
log-attempt = Essai
log-how = Après chaque coup, *écrivez toute la rangée.*
    .text = Après chaque coup, dictez la ligne suivante à quelqu’un : d’abord son numéro, puis toute la
        rangée.
log-dot = Faites un point pour le nénuphar vide.
    .text = À la machine braille, écrivez un signe par nénuphar : a, b, ou un trait d’union pour le
        nénuphar vide.
    .floor = Faites un point pour la place vide.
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
    .text = La ligne 0 est le départ : { $row }.
alt-written = La rangée { $row } s’écrit A, point, B.

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = Jeu pour la maison
take-home-lead = Découpez les grenouilles et posez-les comme au *Départ.* Puis *aidez-les à changer de côté,*
    seul ou à plusieurs. Une seule grenouille avance à la fois, droit devant elle, jusqu’au nénuphar vide. Les A
    ou les B peuvent jouer plusieurs fois de suite.
take-home-blocked = Coincés ?
take-home-solved = C’est réussi ?
take-home-question = Rejouez en comptant vos coups. Puis dessinez une mare plus longue et une grenouille de
    plus par côté. Combien de coups faudra-t-il ?
    .text = Rejouez en comptant vos coups. Puis allongez votre mare, et ajoutez une grenouille à chaque
        groupe. Combien de coups faudra-t-il ?
take-home-cut = *Découpez* sur les pointillés avec un adulte. Pas de ciseaux ? Écrivez A et B sur du papier.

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
ticket-count = *Bonus :* pense à ce que tu as compté. Avec { $frogs }, combien de coups faut-il ? Comment le
    sais-tu ?
marking-name = Ticket de sortie : réponses
marking-allowed = Ces coups sont-ils permis ?
marking-stuck = Pourquoi aucune grenouille ne peut-elle bouger ?
marking-tip = Un conseil à un joueur qui débute
marking-tip-answer = Acceptez tout conseil utile. Les meilleurs disent ce qu’il faut observer avant de jouer.
marking-count = Prévoir le nombre de coups
marking-count-answer = Avec { $each } grenouilles par côté, il faut *{ $moves } coups :* { $each } ×
    { $each } = { $jumps } sauts, et { $slides } glissades.
    .floor = Avec { $each } grenouilles par côté, il faut *{ $moves } coups :* { $each } × { $each } =
        { $jumps } contournements, et { $slides } pas.
marking-levels = Ce que montrent les réponses
marking-examples = Évaluez le niveau d’après les questions 2 et 3. En cas d’erreur à la question 1,
    réexpliquez la règle. Nous avons inventé ces exemples : ce ne sont pas des travaux d’élèves.
marking-level = Niveau
marking-said = Un élève pourrait écrire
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

# What a student at each level might write for questions 2, 3 and 4, and what to ask next.
beginning-name = Débutant
beginning-stuck = « Elles se sont trompées. »
beginning-tip = « Essaie encore. »
beginning-count = « À peu près 20. J’ai dit au hasard. »
beginning-next = « Montre une grenouille. Dans quel sens va-t-elle ? Qu’est-ce qui la gêne ? »
nearing-name = En bonne voie
nearing-stuck = « Le B ne peut pas passer deux grenouilles. »
nearing-tip = « Ne va pas trop vite, sinon elles se gênent. »
nearing-count = « { $linear }, parce que ça augmente de { $step } à chaque fois. »
nearing-next = « Quel a été le dernier coup avant le blocage ? Qu’aurais-tu pu faire d’autre ? »
secure-name = Acquis
secure-stuck = « Deux A bloquent le dernier B, et les autres n’ont pas le droit de reculer. »
secure-tip = « Pense au coup d’après. Ne laisse pas deux grenouilles de même lettre bloquer l’autre
    groupe. »
secure-count = « { $moves }. À chaque fois, on ajoute le nombre impair suivant. »
secure-next = « Ton conseil marcherait-il encore avec 10 grenouilles par côté ? Comment en être sûr ? »

## Investigation

investigation-name = Recherche
investigation-title = Combien de coups ?
investigation-team = Équipe
investigation-play = Jouez et comptez
investigation-play-how = 2+2, c’est deux grenouilles A et deux grenouilles B. Estimez le nombre de coups,
    puis résolvez le casse-tête. Rejouez ensuite votre solution, en faisant un trait par coup.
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
investigation-unequal-how = Faites une estimation, puis jouez. Choisissez vous-mêmes la dernière taille. Votre
    idée marche-t-elle encore ?
    .text = 1+2, c’est une grenouille A et deux grenouilles B. Faites une estimation, puis jouez. Essayez
        aussi une autre taille, de votre choix. Votre idée marche-t-elle encore ?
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
challenges-pattern = *Qui bouge ?* Observez les lettres de vos chemins. Que remarquez-vous ? Pourquoi chaque
    liste se lit-elle de la même façon dans les deux sens ?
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
challenge-answers-stuck = Pourquoi on se retrouve coincé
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
challenge-answers-method-how = Commencez par l’un ou l’autre groupe. Ensuite, *sautez si c’est possible.*
    Sinon, glissez. Si les deux groupes peuvent glisser, choisissez celui qui vient de jouer.
    .floor = Commencez par l’un ou l’autre groupe. Ensuite, *contournez si c’est possible.* Sinon, faites un
        pas. Si les deux groupes peuvent faire un pas, choisissez celui qui vient de jouer.
challenge-answers-method-why = Les élèves remarqueront peut-être que les grenouilles alternent (A, B, A, B) là
    où les groupes se rencontrent : on n’en a jamais qu’une à croiser. Acceptez toute formulation qu’un
    camarade peut suivre. La réponse 4 montre que toute méthode qui marche fait jouer ces mêmes coups.
challenge-answers-pattern = Qui bouge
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
challenge-answers-routes-count = Dès que chaque groupe a au moins deux grenouilles, *il y a deux chemins,*
    selon le groupe qui commence. Le tableau donne celui où A commence. À groupes égaux, échangez les
    lettres pour obtenir l’autre.
challenge-answers-proof = Pourquoi il n’y en a pas d’autres
challenge-answers-proof-choice = Avec au moins deux grenouilles par côté, chaque choix après le premier offre
    au plus un bon coup. Il y a donc au plus deux chemins, et on vérifie en suivant la méthode que tous deux
    mènent au but. Les trois pièges sont pris dans l’ordre où ils figurent dans « { help-name } ».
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
challenge-answers-lone = Seule face à plusieurs
challenge-answers-lone-why = Ce sont les nombres de Fibonacci : chacun est la somme des deux précédents.
    « Après le premier coup, on n’a pas le choix pendant un moment si l’on veut réussir. Si A commence, un B
    arrive à sa place, et on retrouve le départ avec un B de moins. Si B commence, deux B arrivent à leur
    place, et c’est le départ avec deux B de moins. On additionne donc les chemins des deux cas. »
challenge-answers-size = Taille
challenge-answers-count = Chemins
lone-smaller = Si { $side } commence, après le coup { $moves }, { $size } se ramène à { $smaller }, qui a
    { $routes } chemins.

## The lesson plan. Messages that are not named after it are joined into its paragraphs.

lesson-name = Plan de séance
lesson-practice = *Les élèves apprennent* à respecter des règles, anticiper, tirer parti d’un échec et
    expliquer une idée.
lesson-prepare = Préparation
lesson-minutes = Minutes
stage-minutes = Minutes { $span }
lesson-what = Déroulement
lesson-pages = Projection
lesson-shorter = *Si vous avez 20 minutes,* mimez le jeu pendant 5 minutes, faites jouer la taille { $size }
    sans écrire pendant 11 minutes et gardez 4 minutes pour le bilan.
lesson-act = À dire devant la classe
lesson-act-goal = Dites, en montrant le sens : « Les grenouilles veulent changer de côté. Les A vont toujours
    par ici, et les B toujours par là. »
    .text = Numérotez les chaises de gauche à droite, vues de la classe, et dites : « Les grenouilles veulent
        changer de côté. Les A vont toujours vers la chaise 5, et les B toujours vers la chaise 1. »
lesson-act-slide = Dites au A voisin de la chaise vide : « Va sur cette chaise. C’est une *glissade.* »
    .floor = Dites au A voisin de la place vide : « Décale-toi sur cette place. C’est un *pas.* »
lesson-act-jump = Dites au B voisin de ce A : « Contourne le A, jusqu’à la chaise vide. C’est un *saut.* »
    .floor = Dites au B voisin de ce A : « *Contourne* le A, jusqu’à la place vide. »
lesson-act-never = « On ne croise qu’une grenouille à la fois. Elle doit avoir l’autre lettre. »
lesson-act-team = « Les A ou les B peuvent jouer plusieurs fois de suite. Si personne ne peut bouger, on
    recommence. »
lesson-help = Aider sans donner la réponse
lesson-help-ask = Demandez : « Quels coups peut-on jouer maintenant ? Que peut-il se passer après
    chacun ? À quel moment aviez-vous le choix ? »
lesson-help-stuck = *Être coincé* fait partie du jeu. Invitez l’équipe à revoir chacun de ses choix. Si
    elle demande plus d’aide, consultez « { help-name } ».
lesson-closing = Bilan
lesson-closing-ask = Posez une ou deux des questions projetées. Guettez ces idées : « Deux grenouilles de
    même lettre gênaient » et « On a pensé au coup d’après ». Puis comparez les estimations au nombre de
    coups qu’il a fallu. Les chemins de ce corrigé donnent les bons nombres.
    .text = Demandez : « Quand avez-vous compris que vous étiez coincés ? Qu’avez-vous changé la fois
        suivante ? » Guettez ces idées : « Deux grenouilles de même lettre gênaient » et « On a pensé au
        coup d’après ». Puis comparez les estimations au nombre de coups qu’il a fallu. Les chemins de ce
        corrigé donnent les bons nombres.
lesson-compare = S’il reste du temps, comparez les essais des équipes
lesson-compare-how = Ne comparez que des essais de même taille, sans les entraînements. Tous ceux qui
    atteignent le but se valent. Entre deux essais bloqués, celui qui a le plus de coups valides est allé le
    plus loin. Ce n’est pas une course.
lesson-team = Équipe
lesson-outcome = Réussi ou bloqué
lesson-moves = Coups valides
lesson-compare-alt = Un tableau vide pour huit équipes : réussi ou bloqué, et le nombre de coups valides

ages-play = Le jeu convient *dès 6 ans.*
ages-investigation = La fiche de recherche convient dès 9 ans.
ages-challenges = Les défis conviennent dès 11 ans.
prepare-lesson = *Pour chaque table* de quatre à six élèves, imprimez le fichier des joueurs ({ $sheets }).
    Avant la séance, installez de quoi jouer une première partie, avec des crayons.
    .text = Donnez à chaque table le texte des joueurs ({ $sheets }), sur un appareil ou en braille.
    .floor = *Pour chaque rangée de grenouilles,* imprimez le fichier des joueurs ({ $sheets }), et prévoyez
        des crayons.
prepare-front = *Devant la classe,* alignez cinq chaises, écrivez A, A, B, B sur quatre feuilles et ouvrez le
    fichier à projeter.
    .text = Devant la classe, alignez cinq chaises. Les enfants qui font les grenouilles disent leur lettre
        et où ils vont.
    .floor = *Pour mimer le jeu,* il faut cinq places en ligne et quatre enfants qui tiennent A, A, B et B.
        Ouvrez le fichier à projeter.
part-act = *Mimez le jeu* avec quatre enfants qui tiennent les lettres. Vues de la classe, les
    grenouilles A sont à gauche et les B à droite, avec une place vide au milieu. Donnez les cinq
    consignes de la partie « { lesson-act } », puis arrêtez-vous.
part-show = *Montrez les règles.* À la question « Est-ce permis ? », faites voter la classe en levant ou en
    baissant le pouce.
    .text = Lisez les règles à voix haute, et laissez la classe essayer chaque exemple.
part-hand-out = *Lancez l’activité.* Chaque équipe se répartit les rôles : dire, vérifier, déplacer et
    écrire.
    .floor = *Choisissez* les premières grenouilles, et donnez leurs rôles aux spectateurs : dire, vérifier
        et écrire.
part-guess = Avant de jouer, faites *estimer* le nombre de coups avec { $frogs }, et notez quelques
    réponses.
part-play = *Faites jouer la taille { $size }.* Les enfants de moins de 8 ans peuvent commencer sans feuille
    de jeu, et s’en servir plus tard.
    .no-log = *Faites jouer la taille { $size }.* Les enfants de moins de 8 ans peuvent commencer sans noter
        leurs coups, et s’y mettre plus tard.
part-warm-up = Commencez par une partie d’échauffement en { $size }, où l’on ne peut pas être coincé.
part-grow = À cette taille, on ne peut pas être coincé : après une partie, allongez donc la rangée et
    ajoutez une grenouille à chaque groupe.
part-grow-again = *Ajoutez encore une grenouille* de chaque côté dès qu’une équipe est prête. Elle refait une
    estimation avant de jouer.
part-long = Cette taille prend du temps, et il n’est pas nécessaire d’aller jusqu’au bout.
part-next = *Passez à { $size }* dès qu’une équipe est prête. Elle refait une estimation avant de jouer.
    .floor = *Passez à { $size }.* Les élèves refont une estimation avant de jouer.
part-again = *Rejouez* en changeant de rôle, jusqu’à ce que chacun sache guider l’équipe.
    .floor = *Rejouez.* Les équipes qui ont été bloquées font de nouveau les grenouilles.
turns-groups =
    { $minutes ->
        [one] Avec { $people } élèves, { $groups } équipes de { $frogs } font les grenouilles à tour de
            rôle, pendant { $minutes } minute chacune. Les autres observent, conseillent et vérifient.
       *[other] Avec { $people } élèves, { $groups } équipes de { $frogs } font les grenouilles à tour de
            rôle, pendant { $minutes } minutes chacune. Les autres observent, conseillent et vérifient.
    }
turns-twice = Pour compléter la dernière équipe, certains passent deux fois.
part-investigation = Si des élèves ont 9 ans ou plus, distribuez la fiche de recherche ({ $sheets }), et
    faites ensemble la première ligne de la question 1.
part-talk = *Discutez ensemble,* en suivant la partie « { lesson-closing } ».
part-results = Si les équipes ont fait la question 1, notez leurs résultats au tableau.
    .text = Si les équipes ont fait la question 1, recueillez leurs résultats.
part-ticket = *Ticket de sortie.* Chaque élève répond seul. Lisez les questions à voix haute aux plus
    jeunes.
part-tidy = *Rangez.* Ramassez les feuilles et les grenouilles.
    .text = Rangez. Ramassez les mares et les grenouilles.
    .floor = *Rangez.* Ramassez les feuilles, et dégagez le sol.
part-take-home = Donnez à chacun le jeu pour la maison ({ $sheets }).
longer-play = *Si vous avez 90 minutes,* jouez 15 minutes de plus.
longer-investigation = Avant le bilan, ajoutez 30 minutes pour finir la fiche de recherche.
longer-challenges = Avant le bilan, ajoutez 30 minutes pour les défis.
longer-teach = Avant le bilan, ajoutez 30 minutes pendant lesquelles chaque équipe écrit sa méthode et
    teste celle d’une autre.
early-again = *Si une équipe a fini en avance,* demandez : « Pouvez-vous le refaire sans erreur ? Et en
    commençant par l’autre lettre ? »
early-larger = Donnez-lui ensuite une rangée plus longue.
early-challenges = Proposez les défis ({ $sheets }) aux plus grands.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projection
projector-aim = Départ et but
projector-slide = La glissade
    .floor = Le pas
projector-jump = Le saut
    .floor = Le contournement
projector-before = Avant
projector-after = Après
projector-way-a = *Les A* vont toujours par là.
projector-way-b = *Les B* vont toujours par là.
projector-question = Est-ce permis ?
projector-question-name = Trois coups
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
projector-remind-jump = *Sauter*
    .floor = *Contourner*
projector-remind-back = Ne *jamais* reculer
projector-closing = Parlons-en
projector-closing-name = Questions
projector-closing-stuck = Quand avez-vous compris que vous étiez coincés ?
projector-closing-again = Qu’avez-vous changé la fois suivante ?
projector-closing-tip = Que diriez-vous à une équipe qui débute ?
projector-results = Qu’avez-vous trouvé ?
projector-results-name = Nos résultats
projector-results-alt = Des carrés vides pour les résultats de la classe, pour ces tailles :
alt-asked = { $row }. La grenouille { $side } veut aller du nénuphar { $from } au nénuphar { $to }.
    .floor = { $row }. La grenouille { $side } veut aller de la place { $from } à la place { $to }.
answer-allowed = Elle saute par-dessus une grenouille qui a l’autre lettre.
    .floor = Elle contourne une grenouille qui a l’autre lettre.

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = Quand une équipe est coincée
help-lead = N’aidez que sur demande, et ne montrez pas ce corrigé. Lisez la rangée avec le nénuphar 1 à
    votre gauche.
    .text = N’aidez que sur demande, et gardez ce corrigé pour vous. Lisez la rangée avec le nénuphar 1 à
        votre gauche.
    .floor = N’aidez que sur demande, et ne montrez pas ce corrigé. Lisez la rangée comme la voient les
        spectateurs.
help-traps = Cherchez un piège
help-traps-how = Un piège empêche d’atteindre le but. Si vous en voyez un, posez la question qui
    l’accompagne, puis passez à l’étape 3.
help-method = Pas de piège ? Dites le coup suivant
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
help-no-move = *Avant de parler, vérifiez que le coup ne crée pas de piège.* S’il en crée un, changez de coup.
    Si tous les coups en créent un, une règle a été enfreinte plus tôt : passez à l’étape 4.
help-back = Revenez à une rangée précédente
help-with-log = *S’il y a une feuille de jeu,* cherchez le premier piège ou le premier coup interdit (voir
    l’étape 4). L’équipe reforme la rangée d’avant, la recopie sur la même ligne d’une autre grille et
    s’entraîne à partir de là.
    .text_no-log = { help-with-log.no-log }
    .text = S’il y a une feuille de jeu, cherchez le premier piège ou le premier coup interdit (voir l’étape
        4). L’équipe reforme la rangée d’avant et s’entraîne à partir de là.
    .no-log = *Si les coups sont notés,* cherchez le premier piège ou le premier coup interdit (voir l’étape 4).
        L’équipe reforme la rangée d’avant et s’entraîne à partir de là.
help-without-log = *Sans feuille de jeu,* l’équipe recommence. On ne fait jamais reculer une grenouille.
    .floor_no-log = *Sans notes,* l’équipe recommence. On n’annule jamais un coup.
    .floor = *Sans feuille de jeu,* l’équipe recommence. On n’annule jamais un coup.
    .no-log = *Sans notes,* l’équipe recommence. On ne fait jamais reculer une grenouille.
help-fair = Une règle a-t-elle été enfreinte ?
help-check = Vérifiez les coups depuis le départ. A va toujours vers les grands numéros, et B vers les petits.
    En un coup, on ne peut croiser qu’une seule grenouille, qui doit avoir l’autre lettre.
help-fouls = *Si un coup est interdit,* demandez : « Dans quel sens va cette grenouille ? Qui peut-elle
    croiser ? » Puis passez à l’étape 3. Si vous ne trouvez pas ce coup, l’équipe recommence.
help-slips = *Une erreur de copie* n’est pas une faute de jeu. Fiez-vous à la position des grenouilles,
    et demandez à l’équipe de corriger ce qu’elle a écrit.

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
running-lead = Laissez faire les joueurs : chacun vérifie les coups des autres. Gardez ce corrigé pour vous.
running-index = Feuilles de ce corrigé

topic-prepare = Préparer les feuilles des joueurs
    .text = Préparer le texte des joueurs
prepare-print = *Imprimez* le fichier des joueurs ({ $sheets }), en recto seul et à 100 %.
    .text = Distribuez le texte des joueurs ({ $sheets }), sur un appareil ou en braille.
prepare-first = Pour une première partie, le début suffit ({ $sheets }).
prepare-class = Prévoyez *un exemplaire par table.* Pour 30 élèves, comptez cinq tables de six.
    .text = Il faut à chaque table le texte et sa propre mare.
    .floor = Faites jouer les élèves à tour de rôle, ou imprimez un second exemplaire pour avoir deux
        rangées.
prepare-logs = *Imprimez assez de feuilles de jeu,* et quelques-unes en plus, car il faut souvent plusieurs
    essais.
    .text = Pour la feuille de jeu, prévoyez une machine braille, ou quelqu’un qui écrit sous la dictée.
prepare-log =
    { $count ->
        [one] Pour { $size }, prévoyez { $count } exemplaire par équipe ({ $sheets }).
       *[other] Pour { $size }, prévoyez { $count } exemplaires par équipe ({ $sheets }).
    }
prepare-paper = Prévoyez *du papier,* pour que les joueurs puissent noter leurs coups.
    .text = Donnez aux joueurs un moyen de noter leurs coups.
prepare-half-tickets = *Tickets de sortie* ({ $sheets }) : imprimez un exemplaire pour deux élèves, et
    coupez-le en deux.
prepare-tickets = *Tickets de sortie* ({ $sheets }) : il en faut un par élève.
prepare-take-home = *Jeu pour la maison* ({ $sheets }) : il en faut un exemplaire par joueur.
prepare-cut = *Découpez* sur les pointillés (fichier des joueurs, { $sheets }).
    .tents = *Découpez* sur les pointillés (fichier des joueurs, { $sheets }). Pliez chaque grenouille, et
        collez ses rabats l’un sur l’autre.
prepare-tape = *Collez* les morceaux de chaque longue mare par leurs languettes.
prepare-floor = *Installez la salle* comme sur le plan (fichier des joueurs, { $sheets }).
prepare-mats = *Fixez* les tapis ({ $sheets }) avec du ruban de masquage.
prepare-cards = *Pliez* les cartes ({ $sheets }), et donnez-en une à chaque grenouille.
prepare-own = Donnez à chaque équipe une rangée de nénuphars numérotés et des grenouilles marquées A et B.
    .floor_a4 = Marquez une place numérotée par grenouille, plus une, tous les 70 cm. Donnez à
        chaque grenouille un grand A ou un grand B à tenir.
    .floor = Marquez une place numérotée par grenouille, plus une, tous les 70 cm (28 po). Donnez à
        chaque grenouille un grand A ou un grand B à tenir.
prepare-room = Laissez derrière les grenouilles un couloir libre, assez large pour un fauteuil roulant.
    On ne passe jamais par-dessus quelqu’un.
prepare-pencil = Prévoyez des *crayons.*

topic-open = Présenter le jeu
open-lesson = *Suivez le plan de séance,* qui vient juste après dans ce corrigé.
open-smallest = *Installez* le départ de { $size }, c’est-à-dire { $frogs }.
open-easier = Les débutants peuvent d’abord essayer 2+2, sur cinq nénuphars que vous dessinez.
    .text = Les débutants peuvent d’abord essayer 2+2, sur cinq nénuphars.
    .floor = Les débutants peuvent d’abord essayer 2+2, sur cinq places.
open-with-rules = *Lisez les règles* avec les joueurs ({ $sheets }). Montrez une glissade et un saut.
    .text = Lisez les règles avec les joueurs ({ $sheets }). Faites toucher la rangée à chacun, et guidez
        sa main pour une glissade et un saut.
    .floor = *Accrochez l’affiche* ({ $sheets }) derrière les grenouilles, et lisez-la à voix haute.
        Montrez un pas et un contournement.
open-without-rules = *Expliquez les règles.* Les grenouilles doivent changer de côté. A va toujours vers
    les grands numéros, et B toujours vers les petits. Une grenouille glisse sur le nénuphar vide, ou y
    saute par-dessus une seule grenouille qui a l’autre lettre.
    .floor = *Expliquez les règles.* Les grenouilles doivent changer de côté. A va toujours vers les
        grands numéros, et B toujours vers les petits. Une grenouille rejoint la place vide en faisant un
        pas de côté, ou en contournant une seule grenouille qui a l’autre lettre.
open-roles = *Distribuez les rôles :* dire, vérifier, déplacer et écrire. Faites-les tourner à chaque essai.
    .floor = *Donnez des rôles aux spectateurs.* L’un annonce chaque coup, un autre le vérifie et un troisième
        écrit. Les autres conseillent chacun une grenouille, et la remplacent à l’essai suivant.
open-numbers = S’il y a 1 à 3 joueurs, certains prennent plusieurs rôles. S’il y en a 5 ou 6, l’un relit la
    rangée et un autre cherche d’autres coups.
    .floor = S’il manque du monde, posez sur une chaise une lettre que quelqu’un déplacera.

topic-play = Pendant le jeu
play-blocked = Laissez une équipe bloquée vérifier qu’aucune grenouille ne peut bouger. Ensuite, elle
    recommence ou elle s’entraîne.
play-hints = *Ne donnez d’indice que sur demande,* un coup à la fois. Consultez « { help-name } ».
play-cards = Découpez les cartes indices, et donnez-les une à une.
    .text = Les dernières sections de ce corrigé donnent un indice pour chaque rangée qui peut encore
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
any-row-dead = Une *impasse* ne mène pas au but, et une rangée *bloquée* ne permet plus aucun coup. Dans
    les deux cas, passez à l’étape 3 de « { help-name } ».
any-row-wrong = Si la rangée est *absente,* ou si l’équipe l’a notée sur une *autre ligne,* passez à l’étape
    4.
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
feel-pieces = Pour les grenouilles, prenez deux sortes de pions qui se distinguent au toucher, par
    exemple des cubes lisses pour A et des balles molles pour B.
feel-way = Donnez à chaque grenouille un nez que l’on sent au toucher, par exemple une boulette de pâte à
    modeler. Tournez les grenouilles A vers la droite et les grenouilles B vers la gauche. Une grenouille
    va toujours là où pointe son nez.
feel-mark = Marquez le nénuphar 1 avec une boulette de ruban adhésif ou une pince à linge, et gardez-le à
    votre gauche.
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
    séance vont dans le corrigé
    .page = Les cartes indices et le plan de séance vont dans le corrigé : les joueurs n’auraient rien.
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

## What people type into an option. Each is a list, with a comma and a space between its words.

typed-and = et
typed-against = contre
typed-to = à
typed-mm = millimètre, millimètres
typed-cm = centimètre, centimètres
typed-inch = po, pouce, pouces
typed-a4 = A4
typed-letter = Lettre, Lettre US, US Lettre
typed-paper = papier, format

## What the tests look for, as regular expressions.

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
page-print-advice = Choisissez le format de votre papier. Un PDF va s’ouvrir. Imprimez-le en recto
    seul à 100 % (« taille réelle »), sans les en-têtes ni les pieds de page du navigateur.
page-print-key = Imprimer le corrigé
page-save = Enregistrer
page-save-players = Enregistrer les feuilles des joueurs
page-save-key = Enregistrer le corrigé
page-key-advice = Le corrigé dévoile la solution. Il s’ouvre sur cet écran quand vous l’imprimez, et parfois
    quand vous l’enregistrez : éteignez d’abord le vidéoprojecteur.
page-show-key = Afficher le corrigé
page-hide-key = Masquer le corrigé
page-players = Pour les joueurs
page-host = Pour le meneur seulement
page-projector = À projeter
page-present = Afficher en plein écran
page-save-projector = Enregistrer le fichier à projeter
page-projector-advice = Ces pages ne dévoilent pas la solution. Cliquez ou utilisez les flèches du clavier
    pour passer de l’une à l’autre.
page-lesson-plan = Le plan de séance se trouve dans le corrigé.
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

page-copies = Combien d’exemplaires ?
page-people = joueurs en tout
page-at-a-table = par table
page-at-a-row = par rangée de tapis, spectateurs compris
page-copies-players = les feuilles des joueurs
page-copies-tables = { $sheets }, un exemplaire par table
    .floor = { $sheets }, un exemplaire par rangée
page-copies-tickets = { $sheets }, les tickets de sortie
page-copies-take-home = { $sheets }, le jeu pour la maison
page-copies-key = le corrigé, pour vous

page-text = Pour un joueur aveugle
page-text-about = C’est le même kit en texte brut, pour un lecteur d’écran ou le braille. Il explique
    comment fabriquer une mare à toucher.
page-text-floor = Le jeu au sol n’existe pas en version texte : ce texte décrit donc le jeu sur table.
page-text-players = Enregistrer le texte des joueurs
page-text-key = Enregistrer le corrigé en texte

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
start-one-sheet-about = Tout le jeu sur une page, à emporter à la maison
start-class = Pour une classe
start-class-about = Avec un plan de séance, des pages à projeter, une fiche de recherche et des tickets de
    sortie
start-large-print = Gros caractères
start-large-print-about = Un texte agrandi et des grenouilles faciles à saisir
start-floor = Jeu au sol
start-floor-about = Les joueurs sont les grenouilles

option-size = Grenouilles par côté
option-size-about = Cochez jusqu’à six tailles. Chacune a sa propre mare.
option-paper = Papier
option-sheets = Feuilles
option-sheets-about = Les cartes indices et le plan de séance vont dans le corrigé.
option-edition = Édition
option-counters = Pions
option-cell = Taille d’un nénuphar
option-cell-about = Pour vos propres jouets ou cubes : de 25 à 90 mm. Tapez par exemple 40, 4 cm ou 1,5 po.
option-ink = Encre
option-title = Votre titre
option-title-about = Il figure en tête des règles et du jeu pour la maison. Il peut compter jusqu’à 80
    caractères.
option-title-unused = Le titre ne figure que dans « { choice-sheets-rules } »,
    « { choice-sheets-take-home } » et « { choice-sheets-lesson } ».
option-lang = Langue

choice-paper-a4 = A4
choice-paper-letter = Lettre US
choice-sheets-rules = Règles
choice-sheets-boards = Mares et grenouilles
choice-sheets-log = Feuille de jeu
choice-sheets-investigation = Fiche de recherche
choice-sheets-challenges = Défis
choice-sheets-exit-ticket = Ticket de sortie
choice-sheets-take-home = Jeu pour la maison
choice-sheets-lesson = Plan de séance et projection
choice-sheets-hint-cards = Cartes indices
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
