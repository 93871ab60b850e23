### Every word of the kit, in French. Model-translated from en.ftl, whose header explains the marks.

activity = Le jeu des grenouilles
file-players = { $title } : feuilles des joueurs ({ $kit })
    .text = { $title } : texte des joueurs ({ $kit })
file-host = { $title } : corrigé ({ $kit })
    .text = { $title } : corrigé en texte ({ $kit })
file-projector = { $title } : projection ({ $kit })
footer-host = Réservé au meneur
footer-sheet = Feuille { $number } sur { $count }
footer-page = { $number } sur { $count }
footer-one-sided = Imprimez en recto seul
host-badge = Corrigé
continued = { $name } (suite)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } grenouille par groupe
       *[other] { $count } grenouilles par groupe
    }
size-unequal =
    { $a ->
        [one] { $a } grenouille A et { $b } B
       *[other] { $a } grenouilles A et { $b } B
    }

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

## Rules. Each caption stands under a picture.

rules-name = Règles
rules-players = Une équipe de 1 à 6
    .floor = Une équipe, dont { $people } joueurs-grenouilles
rules-bring = Il faut { $cells } cases, { $count } grenouilles et un crayon
    .text = Il faut { $cells } cases et { $count } grenouilles
    .floor_no-boards = Il faut des repères, des lettres et un crayon
    .floor = Il faut des tapis, des cartes et un crayon
rules-start = Départ
rules-goal = But
rules-way-a = *A* va vers un numéro plus grand.
    .floor = *A* va toujours vers un numéro plus grand.
rules-way-b = *B* va vers un numéro plus petit.
    .floor = *B* va toujours vers un numéro plus petit.
rules-moves = Déplacez une seule grenouille jusqu’à la case vide
    .floor = Allez à la place vide, une grenouille à la fois
rules-slide = *Glissez* d’une case en avant.
    .floor = *Faites un pas* jusqu’à la place suivante.
rules-jump = *Sautez par-dessus* une grenouille de l’autre lettre.
    .floor = *Contournez* une grenouille de l’autre lettre.
rules-fair = Pas besoin d’alterner A et B, et les deux groupes sont à tous. On ne capture pas de
    grenouille. Celles de même lettre sont pareilles. Ne retournez pas la rangée.
    .floor = Pas besoin d’alterner A et B. Personne ne saute et personne n’est éliminé. Les grenouilles
        de même lettre sont pareilles. Lisez toujours la rangée de face.
rules-routine = Mettez-vous d’accord avant de toucher une grenouille
    .text = Mettez-vous d’accord avant de déplacer une grenouille
    .floor = Mettez-vous d’accord avant de marcher
rules-say = *Dites* d’où part la grenouille et où elle va.
rules-check = Un ami *vérifie* la grenouille du milieu. Seul ? Vérifiez.
    .text = Un ami vérifie la grenouille du milieu, au toucher. Seul ? Vérifiez vous-même.
    .floor = Un spectateur *vérifie* la grenouille du milieu.
rules-move = *Jouez* le coup. Ou indiquez-le : un ami le jouera.
    .text = Jouez le coup. Ou dites-le : un ami le jouera.
    .floor = *Marchez.* Ou indiquez le coup : un ami déplace votre lettre.
rules-write = *Écrivez* toute la rangée. La case vide s’écrit avec un point.
    .text_no-log = Notez le coup : à vous d’inventer comment.
    .text = Dictez ou écrivez toute la rangée.
    .floor_no-log = *Notez* le coup à votre façon.
    .floor = *Écrivez* toute la rangée. La place vide s’écrit avec un point.
    .no-log = *Notez* le coup : à vous d’inventer comment.
rules-blocked = Bloqués ? Ne glissez jamais en arrière
    .floor = Bloqués ? Ne faites jamais un pas en arrière
rules-stuck = *Personne ne peut bouger* et le but n’est pas atteint.
rules-again = *Recommencez* tout depuis le départ.
rules-practice = Ou *exercez-vous* à partir d’une rangée déjà écrite.
    .no-log = Ou *exercez-vous* à partir d’une rangée déjà notée.
rules-compare = *Avec le même départ,* les essais réussis sont à égalité. Sinon, l’essai qui a le plus de coups valides est allé le plus loin. L’entraînement et la vitesse ne comptent pas.

aim-one-size = Faites changer de côté les deux groupes de grenouilles
    .floor = Vous êtes les grenouilles. Changez de côté !
aim-smallest-first = Inversez les groupes. Commencez avec { $frogs }.
    .floor = Changez de côté ! Commencez avec { $frogs }.
time-usual = 10 à 20 min
time-longer = Plus de 20 min

never-backwards = *Jamais* en arrière
never-same = *Jamais* par-dessus la même lettre
    .floor = *Ne contournez pas* la même lettre
never-two = *Jamais* par-dessus deux grenouilles
    .floor = *Ne contournez pas* deux grenouilles
never-off = *Jamais* hors de la rangée

alt-slide = { $row }. Une flèche droite mène { $side } à la case vide.
    .floor = { $row }. Une flèche droite mène { $side } à la place vide.
alt-jump = { $row }. Une flèche mène { $side } à la case vide, au-delà de l’autre lettre.
    .floor = { $row }. Une flèche mène { $side } à la place vide, au-delà de l’autre lettre.
alt-forbidden = { $row }. La flèche qui part de { $side } est barrée.
alt-say = { $row }. Un joueur dit que A passe de l’autre côté de B.
alt-check = { $row }. Un autre joueur regarde le B du milieu.
alt-move = { $row }. A s’est déplacé, et B est toujours là.
alt-write = Un crayon écrit : { $row }.
alt-stuck = { $row }. La flèche de chaque grenouille bute sur une barre, car aucune ne peut bouger.
alt-again = Une flèche en boucle ramène au départ : { $row }.
alt-practice = Une flèche remonte de la dernière ligne écrite à une ligne précédente.

## Boards and counters

boards-name = Plateaux et pions
    .text = Un plateau tactile
boards-name-one = Plateau et pions
boards-name-boards = Plateaux
boards-name-board = Plateau
boards-name-counters = Pions
boards-start = Départ
boards-goal = But
boards-set-up = Posez les grenouilles ainsi sur les nénuphars, chacune tournée dans son sens.
boards-fold-alt = Un pion plat est plié en forme de tente, ses deux rabats repliés dessous.
boards-fold-line = plier
boards-cut-line = couper

note-cut = *Découpez* les grenouilles avec un adulte. Pas de ciseaux ? Écrivez A et B sur des papiers.
    .tents = *Découpez* les grenouilles avec un adulte. *Pliez* en arrière sur les traits pleins, et
        superposez les deux rabats pour faire le socle. Pas de ciseaux ? Écrivez A et B sur des papiers.
note-more = *Découpez* aussi ces grenouilles, pour la rangée plus longue.
note-small = Ces pièces sont petites. En présence d’enfants, utilisez de grands pions en papier ou des
    lettres écrites.

pond-only = { $frogs }
pond-first = D’abord : { $frogs }
pond-next = Ensuite : { $frogs }
strip-part = partie { $part } sur { $parts }
strip-tab = Collez sous la case { $before }
alt-pads = Des nénuphars vides, un pour chaque case de { $first } à { $last }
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
plan-tape = *Fixez* les quatre bords de chaque tapis, car on peut déraper sur une feuille volante. Il
    faut { $count } m ({ $yards } yd) de ruban de masquage.
plan-stand = *Tenez-vous* derrière votre tapis, pas dessus. Faites face aux spectateurs et montrez-leur
    votre carte. Sa flèche indique alors votre sens de marche.
plan-walk = *Contournez* par le couloir, derrière les grenouilles. Il doit rester libre et assez large
    pour un fauteuil roulant.
plan-two-rows = *Vous êtes nombreux ?* Imprimez deux fois les tapis et les cartes. Posez la seconde rangée
    plus loin le long du même mur, numérotée dans le même sens, avec ses propres spectateurs.

mat-name = Tapis { $number }
mats-stand = Tenez-vous derrière ce bord du tapis, face aux spectateurs.
mats-alt = Un nénuphar vide
card-name = Carte de la grenouille { $side }
cards-hold = Tenez-vous derrière votre tapis et montrez cette face aux spectateurs. La flèche indique
    alors votre sens de marche.

cell-starts = { $side } part d’ici
cell-starts-empty = vide au départ
cell-ends = { $side } arrive ici
cell-ends-empty = vide à la fin

## Log

log-name = Feuille de jeu : { $frogs }
log-team = Équipe
log-attempt = Essai
log-how = *Écrivez toute la rangée* après chaque coup.
    .text = Après chaque coup, dictez la ligne suivante à quelqu’un : son numéro, puis toute la rangée.
        À la machine braille, écrivez un signe par case : a, b, ou un trait d’union pour la case vide.
log-copy = *Tableau rempli,* ou envie de *vous exercer ?* Copiez votre rangée sur la même ligne d’un
    nouvel essai.
    .text = Numérotez chaque essai. Terminez-le par « réussi », « bloqué » ou « exercice », et par son
        nombre de coups valides. Pour vous exercer, copiez une rangée sur la même ligne d’un nouvel
        essai.
log-solved = réussi
log-blocked = bloqué
log-practice = exercice
log-moves = Coups valides
log-alt = Des lignes numérotées de carrés vides, pour écrire les rangées. La ligne 0 contient le
    départ : { $row }.
    .text = La ligne 0 est le départ : { $row }.
alt-written = Les grenouilles { $row } s’écrivent A, point, B.

## Investigation

investigation-name = Combien de coups ?
investigation-team = Équipe
investigation-play = Jouez et comptez
investigation-play-how = Estimez le nombre de coups. Puis réussissez le jeu, en faisant un trait par
    coup. 2+2, c’est deux grenouilles A et deux B. Pas de plateau ? Dessinez les cases.
    .text = Estimez le nombre de coups. Puis réussissez le jeu, en comptant les glissades, les sauts et
        le total des coups. 2+2, c’est deux grenouilles A et deux B, avec une case vide entre les
        groupes.
    .floor = Estimez le nombre de coups. Puis réussissez le jeu, en faisant un trait par coup. 2+2,
        c’est deux grenouilles A et deux B.
investigation-predict = Faites une prévision
investigation-predict-how = Observez chaque colonne. Que trouveriez-vous pour ces tailles ?
    .text = Comparez vos résultats d’une taille à l’autre. Que trouveriez-vous pour ces tailles ?
investigation-unequal = Essayez des groupes inégaux
investigation-unequal-how = 1+2, c’est une grenouille A et deux B. Estimez, puis jouez. Choisissez
    vous-mêmes la dernière taille. Votre idée marche-t-elle encore ?
    .text = 1+2, c’est une grenouille A et deux B. Estimez, puis jouez. Choisissez vous-mêmes une taille
        de plus. Votre idée marche-t-elle encore ?
investigation-explain = Expliquez pourquoi
investigation-rule = Écrivez une règle qui donne le nombre de coups, quels que soient les groupes.
investigation-why = Pourquoi est-ce toujours vrai ? Suivez une grenouille : qui croise-t-elle, et quelle
    distance parcourt-elle ?
investigation-alt = Des carrés vides pour les glissades, les sauts et les coups, pour ces tailles :
    .floor = Des carrés vides pour les pas, les contournements et les coups, pour ces tailles :
investigation-played-alt = Des carrés vides pour l’estimation, le compte des coups de chaque sorte et le
    total des coups, pour ces tailles :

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
answers-why-jumps = *Sauts.* Chaque A doit croiser chaque B, et seul un saut le permet. Chaque paire
    donne donc exactement un saut. Pour { $size }, cela fait { $each } × { $each } = { $jumps } sauts.
    .floor = *Contournements.* Chaque A doit croiser chaque B, et seul un contournement le permet. Chaque
        paire en donne donc exactement un. Pour { $size }, cela fait { $each } × { $each } = { $jumps }
        contournements.
answers-why-travel = *Distance.* Les grenouilles de même lettre restent dans l’ordre : chacune avance
    d’autant de cases que l’autre groupe a de grenouilles, plus une. Pour { $size }, chacune parcourt
    { $trip } cases, soit { $travel } en tout.
    .floor = *Distance.* Les grenouilles de même lettre restent dans l’ordre : chacune avance d’autant de
        places que l’autre groupe a de grenouilles, plus une. Pour { $size }, chacune avance de { $trip }
        places, soit { $travel } en tout.
answers-why-slides = *Glissades.* Un saut couvre deux cases : les sauts en couvrent donc { $jumped } sur
    { $travel }. Il reste { $slides } glissades, autant que de grenouilles. { $jumps } + { $slides } =
    { $moves } coups.
    .floor = *Pas.* Un contournement couvre deux places : ensemble, ils en couvrent donc { $jumped } sur
        { $travel }. Il reste { $slides } pas, autant que de grenouilles. { $jumps } + { $slides } =
        { $moves } coups.
answers-why-any = *Cas général.* Les a grenouilles A avancent chacune de b + 1 cases, et les b
    grenouilles B de a + 1, soit 2ab + a + b cases. Les ab sauts en couvrent 2ab : il reste a + b
    glissades.
    .floor = *Cas général.* Les a grenouilles A avancent chacune de b + 1 places, et les b grenouilles B
        de a + 1, soit 2ab + a + b places. Les ab contournements en couvrent 2ab : il reste a + b pas.
answers-pairs = Un point représente une paire
answers-pairs-alt = Une grille avec une ligne par A et une colonne par B. Elle contient { $jumps } points.
answers-wrong = Les erreurs courantes
answers-wrong-double = *Doubler.* Le double des coups de { $half } fait { $doubled }, trop peu pour
    { $whole }. Demandez quelle colonne double, et laquelle grandit plus vite.
    .text = Doubler. Le double des coups de { $half } fait { $doubled }, trop peu pour { $whole }.
        Demandez quel nombre double, et lequel grandit plus vite.
answers-wrong-count = *Un coup de trop.* Le départ est une rangée, mais pas un coup. Comptez à partir de
    la ligne 0.
answers-wrong-blocked = *Compter un essai bloqué,* ou un coup en arrière. Seul un essai réussi dans les
    règles donne les bons nombres.
answers-wrong-equal = *Une règle limitée aux groupes égaux,* comme n × (n + 2). Elle est juste dans ce
    cas. Demandez ce qu’elle donne pour 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Défis
challenges-team = Équipe
challenges-stuck = *Pourquoi se retrouve-t-on coincé ?* Copiez des rangées où c’est arrivé. Qu’ont-elles
    en commun ? Peut-on le savoir plus tôt, quand il reste des coups ?
challenges-method = *Écrivez une méthode* qu’un ami puisse suivre sans jamais être coincé. Faites-la-lui
    tester sur une rangée plus longue.
challenges-routes = *Combien de chemins ?* Un chemin est une liste de coups qui mène du départ au but.
    Comptez les chemins pour 2 grenouilles par groupe, puis pour 3. Pourquoi n’y en a-t-il pas
    d’autres ?
challenges-pattern = *Qui bouge ?* Réussissez le jeu avec des groupes égaux, en écrivant la lettre de
    chaque grenouille qui bouge. Que remarquez-vous ? Pourquoi cette suite est-elle la même à l’envers ?
challenges-lone = *Seule face à plusieurs.* 1+3, c’est une grenouille A et trois B. Comptez les chemins,
    et prévoyez le dernier nombre. Pourquoi votre règle marche-t-elle ?
challenges-size = Taille
challenges-count = Chemins
challenges-alt = Des carrés vides pour le nombre de chemins, pour ces tailles :

challenge-answers-name = Défis : réponses
challenge-answers-stuck = Pourquoi on se retrouve coincé
challenge-answers-stuck-why = « Deux A se suivent, avec un B juste à leur droite et la case vide quelque
    part à gauche. Ce B ne peut pas sauter par-dessus les deux, et les A ne peuvent pas se séparer. Ces
    trois-là ne bougeront plus. » C’est pareil en miroir, et le troisième piège mène à l’un de ces cas,
    quel que soit le coup.
    .floor = « Deux A se suivent, avec un B juste à leur droite et la place vide quelque part à gauche.
        Ce B ne peut pas contourner les deux, et les A ne peuvent pas se séparer. Ces trois-là ne
        bougeront plus. » C’est pareil en miroir, et le troisième piège mène à l’un de ces cas, quel que
        soit le coup.
challenge-answers-stuck-early = Pour le savoir tôt, cherchez les trois pièges de la première feuille.
    Sur les { $rows } rangées possibles en { $size }, { $blocked } sont bloquées et { $lost } sont
    perdues bien qu’il reste des coups. On peut avoir perdu en { $earliest } coups.
    .text = Pour le savoir tôt, cherchez les trois pièges de la section 1. Sur les { $rows } rangées
        possibles en { $size }, { $blocked } sont bloquées et { $lost } sont perdues bien qu’il reste
        des coups. On peut avoir perdu en { $earliest } coups.
challenge-answers-method = Une méthode
challenge-answers-method-why = « Ainsi, les lettres alternent là où les groupes se rencontrent : on n’a
    jamais qu’une grenouille à croiser. » Acceptez toute formulation qu’un ami peut suivre.
challenge-answers-pattern = Qui bouge
challenge-answers-pattern-what = Les groupes jouent par séries, qui comptent chaque fois un coup de
    plus, se stabilisent, puis raccourcissent.
challenge-answers-pattern-why = « Filmez un chemin, et passez-le à l’envers dans un miroir. C’est aussi
    un chemin, aux lettres en ordre inverse. À groupes égaux, notre liste commence et finit par A, et un
    seul chemin commence par A. Le film montre donc le même. » En { $unequal }, il montre l’autre.
challenge-answers-runs = Coups à la suite, si A commence
challenge-answers-routes = Combien de chemins
challenge-answers-routes-why = Il y a deux chemins, dès que chaque groupe a au moins deux grenouilles.
    « A ou B peut commencer. Ensuite, nous avons essayé chaque choix : le mauvais finit par mettre deux
    grenouilles de même lettre devant l’autre groupe. Chaque début donne donc un seul chemin. »
challenge-answers-lone = Seule face à plusieurs
challenge-answers-lone-why = Ce sont les nombres de Fibonacci : chacun est la somme des deux précédents.
    « Si A commence, un B arrive au but, et on retrouve le départ avec un B de moins. Si B commence,
    deux B arrivent, et c’est le départ avec deux B de moins. On additionne donc les chemins des deux
    cas. »
challenge-answers-size = Taille
challenge-answers-count = Chemins
lone-smaller = Si { $side } commence, { $size } équivaut à { $smaller } après le coup { $moves } :
    { $routes } chemins.

## The lesson plan, which should stay one sheet. Messages that are not named after it are joined into
## its paragraphs.

lesson-name = Plan de séance
lesson-practice = *Les élèves apprennent* à respecter des règles, anticiper, tirer parti d’un échec et
    expliquer une idée.
lesson-prepare = Préparation
lesson-minutes = Minutes
lesson-what = Déroulement
lesson-pages = Projection
lesson-shorter = *En 20 minutes,* mimez le jeu (5), jouez à { $size } sans écrire (11) et faites le
    bilan (4).
lesson-act = À dire devant la classe
lesson-act-goal = « Les deux groupes veulent changer de côté. Personne ne recule. »
lesson-act-slide = Au A voisin de la chaise vide : « Va sur cette chaise. C’est une *glissade.* »
    .floor = Au A voisin de la place vide : « Va à cette place. C’est un *pas.* »
lesson-act-jump = Au B voisin de ce A : « Contourne le A, jusqu’à la chaise vide. C’est un *saut.* »
    .floor = Au B voisin de ce A : « *Contourne* le A, jusqu’à la place vide. »
lesson-act-never = « On ne croise qu’une grenouille à la fois, et seulement de l’autre lettre. »
lesson-act-team = « Pas besoin d’alterner A et B. Si personne ne peut bouger, on recommence. »
lesson-help = Aider sans donner la réponse
lesson-help-ask = « Quels coups peut-on jouer ? » « Que peut donner chacun ? » « Quand avez-vous eu le
    choix pour la dernière fois ? »
lesson-help-stuck = *Coincés ?* C’est normal. Faites-leur changer leur dernier choix, ou celui d’avant.
    S’ils redemandent de l’aide, prenez la première feuille de ce corrigé.
    .text = Coincés ? C’est normal. Faites-leur changer leur dernier choix, ou celui d’avant. S’ils
        redemandent de l’aide, passez à la section 1 de ce corrigé.
lesson-closing = Bilan
lesson-closing-ask = Posez les questions projetées, et laissez une équipe montrer son chemin. Idées
    attendues : « Deux grenouilles de même lettre gênaient » et « On a pensé au coup d’après ».
    .text = Demandez : « Quand avez-vous compris que vous étiez coincés ? Qu’avez-vous changé la fois
        suivante ? Que diriez-vous à une équipe qui débute ? » Idées attendues : « Deux grenouilles de
        même lettre gênaient » et « On a pensé au coup d’après ».

ages-play = *Dès 6 ans.*
ages-investigation = Fiche de recherche dès 9 ans.
ages-challenges = Défis dès 11 ans.
prepare-lesson = *Imprimez* les feuilles des joueurs pour chaque table de 4 à 6 ({ $sheets }), et
    ajoutez des crayons.
    .text = Donnez à chaque table le texte des joueurs, sur un appareil ou en braille.
    .floor = *Imprimez* les feuilles des joueurs pour chaque rangée de tapis ({ $sheets }), et ajoutez
        des crayons.
prepare-hold-back = Mettez les questions de côté ({ $sheets }).
prepare-front = *Devant la classe,* alignez cinq chaises, écrivez A, A, B, B sur quatre papiers et
    ouvrez le fichier à projeter.
    .text = Devant la classe, alignez cinq chaises. Les enfants qui font les grenouilles disent leur
        lettre et où ils vont.
    .floor = *Devant la classe,* marquez cinq places en ligne, écrivez A, A, B, B sur quatre papiers et
        ouvrez le fichier à projeter.
part-act = *Mimez le jeu.* Quatre enfants portent les lettres : vus de la classe, les A à gauche, les B
    à droite, un vide au milieu. Dites les cinq consignes ci-dessous, sans plus.
part-show = *Montrez les règles.* Faites voter avec le pouce : « Est-ce permis ? »
    .text = Lisez les règles à voix haute, pendant que chaque équipe reproduit tous les exemples sur son
        plateau.
part-play = *Jouez à { $size }.* Répartissez les rôles : dire, vérifier, jouer, écrire. Les moins de 8
    ans jouent d’abord sans écrire, puis notent un essai.
    .no-log = *Jouez à { $size }.* Répartissez les rôles : dire, vérifier, jouer, noter. Les moins de 8
        ans jouent d’abord sans écrire, puis notent un essai.
part-long = Cette taille prend plus de temps : un bon début suffit.
part-next = *Passez à { $size }* dès qu’une équipe est prête.
part-again = *Rejouez* en changeant de rôle, jusqu’à ce que chacun sache guider l’équipe.
part-investigation = Dès 9 ans, donnez d’abord la fiche de recherche, pour estimer et compter (question
    1).
part-talk = *Faites le bilan.*
part-results = Notez les résultats des équipes au tableau, et faites prévoir les suivants.
    .text = Recueillez les résultats des équipes, et faites prévoir les suivants.
longer-play = *En 90 minutes,* jouez 15 minutes de plus.
longer-questions = Avant le bilan, ajoutez-en 30 pour les questions mises de côté.
longer-teach = Avant le bilan, ajoutez-en 30 : chaque équipe écrit sa méthode et teste celle d’une
    autre.
early-again = *Déjà fini ?* « Pouvez-vous le refaire sans erreur ? L’autre groupe peut-il commencer ? »
early-larger = Donnez ensuite une rangée plus longue.
early-challenges = Les plus grands passent aux défis.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projection
projector-aim = Départ et but
projector-slide = La glissade
    .floor = Le pas
projector-jump = Le saut
    .floor = Le contournement
projector-way-a = *A* va toujours à droite.
projector-way-b = *B* va toujours à gauche.
projector-before = Avant
projector-after = Après
projector-question = Est-ce permis ?
projector-question-name = Trois coups
projector-answer = Les réponses
projector-unknown = ?
projector-yes = Oui
projector-no = Non
projector-routine = Jouer ensemble
projector-writing = Écrire une rangée
    .no-log = Noter les coups
projector-blocked = Bloqués
projector-onward = Pour repartir
projector-begin = À vous de jouer
projector-closing = Parlons-en
projector-closing-name = Questions
projector-closing-stuck = Quand avez-vous compris que vous étiez coincés ?
projector-closing-again = Qu’avez-vous changé la fois suivante ?
projector-closing-tip = Que diriez-vous à une équipe qui débute ?
projector-results = Qu’avez-vous trouvé ?
projector-results-name = Nos résultats
projector-results-alt = Des carrés vides pour les résultats de la classe, pour ces tailles :
alt-asked = { $row }. Une flèche va du { $side } de gauche à la case vide.
    .floor = { $row }. Une flèche va du { $side } de gauche à la place vide.
answer-allowed = Par-dessus *une seule* grenouille de l’autre lettre
    .floor = On contourne *une seule* grenouille de l’autre lettre

## The first sheet of the key

help-name = Quand une équipe est coincée
help-lead = Gardez cette feuille sur vous, hors de la vue des joueurs. N’aidez que sur demande, un coup à
    la fois. Lisez leur rangée avec la case 1 à votre gauche.
    .text = Gardez cette section sous la main, à l’écart des joueurs. N’aidez que sur demande, un coup à
        la fois. Lisez leur rangée à partir de la case 1, qui est à gauche.
    .floor = Gardez cette feuille sur vous, hors de la vue des joueurs. N’aidez que sur demande, un coup
        à la fois. Lisez leur rangée de face, avec la place 1 à votre gauche.
help-fair = Les règles ont-elles été respectées ?
help-check = Prenez leur feuille de jeu. D’une ligne à l’autre, une lettre s’échange avec le point : A
    vers la droite, B vers la gauche. Elle ne peut croiser qu’une grenouille, de l’autre lettre. S’ils
    n’ont rien écrit, demandez leur dernier coup.
    .text_no-log = { help-check.no-log }
    .text = Reprenez les lignes de leur essai. De l’une à l’autre, une lettre s’échange avec la case
        vide : A vers la droite, B vers la gauche. Elle ne peut croiser qu’une grenouille, de l’autre
        lettre. S’ils n’ont rien écrit, demandez leur dernier coup.
    .no-log = Prenez leurs notes. À chaque coup, une grenouille avance : A vers la droite, B vers la
        gauche. Elle ne peut croiser qu’une grenouille, de l’autre lettre. S’ils n’ont rien noté,
        demandez leur dernier coup.
help-fouls = *Les fautes courantes* sont de glisser en arrière et de sauter par-dessus la même lettre.
    Demandez : « Dans quel sens va cette grenouille ? Qui peut-elle croiser ? » Puis passez au 4.
    .floor = *Les fautes courantes* sont de faire un pas en arrière et de contourner la même lettre.
        Demandez : « Dans quel sens va cette grenouille ? Qui peut-elle croiser ? » Puis passez au 4.
help-slips = *Mal copier* n’est pas enfreindre les règles : point ou ligne oubliés, lettre fausse ou en trop.
    Fiez-vous aux grenouilles, faites corriger ce qui est écrit, et passez au 2.
    .text = Mal copier n’est pas enfreindre les règles : case vide ou ligne oubliée, lettre fausse ou en
        trop. Fiez-vous aux grenouilles, faites corriger la ligne, et passez au 2.
help-traps = Leur rangée contient-elle un piège ?
help-traps-how = Si oui, le but est hors d’atteinte, même s’il reste des coups. Posez la question du piège,
    et passez au 4.
help-method = Pas de piège ? Dites alors le coup suivant
help-jump = *Sautez si c’est possible.*
    .floor = *Contournez si c’est possible.*
help-slide = *Sinon, glissez.* Si A et B le peuvent, prenez *la lettre du dernier coup.* Au départ, l’un
    ou l’autre convient.
    .floor = *Sinon, faites un pas.* Si A et B le peuvent, prenez *la lettre du dernier coup.* Au
        départ, l’un ou l’autre convient.
help-unknown = *On ne sait plus qui vient de jouer ?* Choisissez la glissade qui ne crée pas de piège.
    .floor = *On ne sait plus qui vient de jouer ?* Choisissez le pas qui ne crée aucun piège.
help-sure = Cette méthode mène toujours au but. Si elle tombe sur un piège, il y a eu une faute avant.
help-back = Après un piège ou une faute, reprenez plus tôt
help-with-log = *Avec une feuille de jeu,* trouvez la dernière ligne avant le premier piège ou la
    première faute. Ils reforment cette rangée, la copient sur la même ligne d’un nouvel essai et
    s’exercent à partir de là. S’ils redemandent de l’aide, passez au 3.
    .no-log = *Avec des notes,* trouvez la dernière rangée avant le premier piège ou la première faute.
        Ils reforment cette rangée et s’exercent à partir de là. S’ils redemandent de l’aide, passez
        au 3.
help-without-log = *Sans feuille de jeu,* ils recommencent. On ne glisse pas en arrière pour sauver un essai.
    .floor_no-log = *Sans notes,* ils recommencent. On ne fait aucun pas en arrière pour sauver un essai.
    .floor = *Sans feuille de jeu,* ils recommencent. On ne fait aucun pas en arrière pour sauver un essai.
    .no-log = *Sans notes,* ils recommencent. On ne glisse pas en arrière pour sauver un essai.
help-size = Grenouilles, A+B
help-moves = Coups du départ au but
help-sheet = feuille { $number }

index-routes = Chemins, ligne par ligne
index-any-row = Toutes les rangées
index-hint-cards = Cartes indices

trap-right-heading = Deux A puis un B, n’importe où à droite de la case vide
    .floor = Deux A puis un B, n’importe où à droite de la place vide
trap-right-ask = « Comment ce B va-t-il croiser ces deux-là ? »
trap-left-heading = Un A puis deux B, n’importe où à gauche de la case vide
    .floor = Un A puis deux B, n’importe où à gauche de la place vide
trap-left-ask = « Comment ce A va-t-il croiser ces deux-là ? »
trap-around-heading = A, B, la case vide, A, B, tous côte à côte
    .floor = A, B, la place vide, A, B, tous côte à côte
trap-around-ask = « Quels coups peut-on jouer ? Que donne chacun ? »
alt-trap = Par exemple : { $row }.

## Running the activity

running-name = Mener l’activité
running-lead = Tout se fait à la main : les joueurs jouent chaque coup et se vérifient entre eux.
    Gardez ce corrigé pour vous, car il dévoile la solution.
running-compare = Comparer les essais qui ont le même départ
running-compare-how = Les essais réussis sont à égalité. Sinon, l’essai qui a le plus de coups valides est allé le plus loin. L’entraînement et la vitesse ne comptent pas.
running-team = Équipe
running-outcome = Réussi ou bloqué
running-moves = Coups valides
running-last-line = Dernière ligne sur le chemin
running-alt = Un tableau vide pour huit équipes : réussi ou bloqué, coups valides, dernière ligne sur
    le chemin

topic-prepare = Préparer les feuilles des joueurs
prepare-table = *Pour une table,* imprimez-le une fois, en recto seul, à 100 % ({ $sheets }). Ajoutez un
    crayon.
    .text = Pour une table, donnez le texte des joueurs, sur un appareil ou en braille.
    .floor = *Pour une équipe,* imprimez-le une fois, en recto seul ({ $sheets }). Ajoutez un crayon.
prepare-first = Pour une première partie, le début suffit ({ $sheets }).
prepare-cut = *Découpez* seulement sur les pointillés ({ $sheets }).
    .tents = *Découpez* seulement sur les pointillés ({ $sheets }), et pliez les pions.
prepare-tape = Collez les bandes d’un long plateau par leurs languettes.
prepare-floor = Il n’y a rien à découper. Suivez le plan de la salle ({ $sheets }).
prepare-mats = Fixez les tapis ({ $sheets }) avec du ruban de masquage.
prepare-cards = Donnez une carte à chaque grenouille ({ $sheets }).
prepare-own = Il faut à chaque table une rangée de cases numérotées et des pions marqués A et B.
    .floor = Marquez une place numérotée par grenouille, plus une, tous les 70 cm (28 po). Donnez à
        chaque grenouille un grand A ou un grand B à tenir.
prepare-class = *Pour une classe,* imprimez un exemplaire par table, soit cinq pour 30 joueurs.
    .text = Pour une classe, il faut à chaque table le texte et son propre plateau.
    .floor = *Pour une classe,* relayez-vous sur une rangée, ou imprimez un second exemplaire pour en
        faire deux.
prepare-spare = Ajoutez à chaque exemplaire une feuille de jeu de rechange ({ $sheets }).
    .text = Pour noter les coups, prévoyez une machine braille, ou quelqu’un qui écrit sous la dictée.
prepare-paper = Ajoutez du papier pour leurs notes.

topic-space = Dégager l’espace
space-room = Les grenouilles se tiennent derrière leur place, face aux spectateurs. Laissez derrière elles
    un couloir libre, assez large pour un fauteuil roulant. On ne saute par-dessus personne.

topic-open = Lancer le jeu
open-with-rules = Installez la rangée de départ. Lisez les règles, et montrez une glissade et un saut.
    .text = Installez la rangée de départ, et faites-la toucher à chaque joueur. Lisez les règles, et
        guidez sa main pour une glissade et un saut.
    .floor = Accrochez côte à côte les feuilles de l’affiche. Formez la rangée de départ, lisez
        l’affiche, et montrez un pas et un contournement.
open-without-rules = Installez la rangée de départ et annoncez le but : les groupes changent de côté. A ne
    va que vers les numéros plus grands, B vers les plus petits. On glisse sur la case vide, ou on y saute
    par-dessus une grenouille de l’autre groupe.
    .floor = Formez la rangée de départ et annoncez le but : les groupes changent de côté. A ne va que
        vers les numéros plus grands, B vers les plus petits. On rejoint la place vide en faisant un pas,
        ou en contournant une grenouille de l’autre groupe.
open-smallest = Commencez par { $size }, sur { $cells } cases.
    .floor = Commencez par { $size }, sur { $cells } places.
open-easier = Les débutants peuvent d’abord essayer 2+2, sur cinq cases que vous dessinez.
    .text = Les débutants peuvent d’abord essayer 2+2, sur cinq cases.
    .floor = Les débutants peuvent d’abord essayer 2+2, sur cinq places.
open-largest = Avant d’aller jusqu’à { $size }, expliquez que les règles restent les mêmes.
open-investigation = Distribuez la fiche de recherche ({ $sheets }) dès qu’une équipe a réussi le jeu une fois.
open-challenges = Les défis ({ $sheets }) conviennent dès 11 ans.

topic-roles = Faire tourner les rôles
roles-four = Un joueur *dit* le coup, un autre le *vérifie,* un autre le *joue* et un autre *écrit.* On
    change après chaque essai.
    .floor = Toute grenouille peut *dire* un coup. Quelqu’un d’autre le *vérifie* avant qu’elle ne
        marche, et une personne *écrit.* On change après chaque essai.
roles-numbers = De 1 à 3 joueurs, on cumule les rôles. À 5 ou 6, l’un relit la rangée et un autre cherche
    d’autres coups.
    .floor = S’il manque du monde, posez une lettre sur une chaise.

topic-support = Aider un joueur
support-helper = Un joueur peut montrer ou dicter ses coups : quelqu’un joue et écrit pour lui.
    .floor = Un joueur peut rester assis, et montrer ou dicter ses coups : quelqu’un porte sa lettre.
support-pieces = En présence d’enfants, utilisez de grands pions en papier ou des lettres écrites, pas de
    petits objets. Aidez à découper.
    .text = En présence d’enfants, utilisez de gros pions, pas de petits objets.
support-text = Pour un joueur aveugle, le générateur fournit aussi ce kit en texte, pour la synthèse
    vocale ou le braille.

topic-blocked = Quand une équipe est bloquée
blocked-ways = Laissez-la vérifier que ni A ni B ne peut bouger. Elle recommence, ou s’exerce à partir
    d’une rangée précédente.
hints-one = Ne donnez d’indice que sur demande, un coup à la fois. La première feuille de ce corrigé
    explique comment faire.
    .text = Ne donnez d’indice que sur demande, un coup à la fois. La section 1 de ce corrigé explique
        comment faire.
hints-cards = Découpez les cartes indices, et donnez-les une à une.
    .text = Les dernières sections de ce corrigé donnent un indice pour chaque rangée qui peut encore
        mener au but.

topic-watchers = Des rôles pour les spectateurs
watchers-jobs = Un *annonceur* répète chaque coup à voix haute, un *arbitre* vérifie la grenouille du
    milieu et un *secrétaire* prend les notes. Les autres conseillent chacun une grenouille, puis la
    remplacent.

topic-debrief = En parler ensemble
debrief-stuck = Quand avez-vous compris que vous étiez coincés ? Quel coup vous a menés là ? Qu’avez-vous
    changé la fois suivante ?
debrief-team = Qui voyait toute la rangée ? Comment vous mettiez-vous d’accord ? Quelle idée n’a pas été
    écoutée tout de suite ?

## Routes

routes-name = Chemins pour { $size }
routes-rescue = *Aide rapide :* prenez leur feuille de jeu, sans leur montrer cette page. Trouvez leur dernière ligne conforme. Ils recommencent, ou s’exercent à partir de là. S’ils le demandent, dites le
    coup de cette ligne.
    .text = Aide rapide : reprenez leurs rangées, en gardant cette section pour vous. Trouvez leur
        dernière ligne conforme. Ils recommencent, ou s’exercent à partir de là. S’ils le demandent,
        dites le coup de cette ligne.
    .no-log = *Aide rapide :* prenez leurs notes, sans leur montrer cette page. Trouvez leur dernière ligne conforme. Ils recommencent, ou s’exercent à partir de là. S’ils le demandent, dites le coup de
        cette ligne.
routes-verified = Les deux ont été rejoués selon les règles avant l’impression.
    .text = Les deux ont été rejoués selon les règles.
routes-line = Ligne
routes-row = Leur rangée
routes-say = Coup à dire

count-two = Il y a deux chemins, chacun de { $moves } coups.
count-more = Il y a { $routes } chemins, chacun de { $moves } coups. Une équipe peut donc réussir sans
    suivre ces deux-ci : son essai n’est perdu que si sa rangée contient un piège.
opening-heading = Si { $side } commence

move-slide = { $side } glisse de { $from } à { $to }
    .floor = { $side } fait un pas de { $from } à { $to }
move-jump = { $side } saute de { $from } à { $to }
    .floor = { $side } contourne, de { $from } à { $to }
move-short = { $side } : { $from } à { $to }

standing-solved = réussi
standing-lost = perdu
standing-blocked = bloqué

## Any row. Its three column heads have little room.

any-row-name = Toutes les rangées de { $size }
any-row-how = Trouvez la case vide, puis la rangée. Sa ligne est le nombre de coups depuis le départ.
    .floor = Trouvez la place vide, puis la rangée. Sa ligne est le nombre de coups depuis le départ.
any-row-row = Rangée
any-row-line = Ligne
any-row-next = Coup
gap-heading = Case { $cell } vide
    .floor = Place { $cell } vide
alt-entry = { $row }. Ligne { $line } : { $say }.

case-dead = *Perdu* (il reste des coups) ou *bloqué ?* Le but est hors d’atteinte : suivez la première feuille.
    .text = Perdu (il reste des coups) ou bloqué ? Le but est hors d’atteinte : reprenez plus tôt, comme
        l’explique la section 1.
case-missing = *Rangée absente ?* Elle est perdue, bloquée, mal copiée ou due à une faute : voyez la
    première feuille.
    .text = Rangée absente ? Elle est perdue, bloquée, mal copiée ou due à une faute : passez à la
        section 1.
case-wrong-or-missing = *Mauvaise ligne, ou rangée absente ?* Il y a eu une erreur de copie ou une faute.
case-wrong = *Mauvaise ligne ?* Il y a eu une erreur de copie ou une faute.

## Hint cards

hint-cards-name = Cartes indices pour { $size }
    .text = Indices pour { $size }
hint-cards-how = Découpez sur les pointillés. Ne donnez que la carte qui montre la rangée de l’équipe. S’il
    n’y en a pas, la rangée contient un piège ou vient d’une faute : voyez la première feuille.
    .text = Trouvez la rangée de l’équipe, et ne dites que son coup. Si elle est absente, elle contient
        un piège ou vient d’une faute : passez à la section 1.
hint-label = { $size } · ligne { $line }

## Only in plain text

text-players = Pour les joueurs.
text-host = Pour le meneur seulement. Ce corrigé dévoile la solution.
text-rows = Une rangée se dit case par case, à partir de la case 1. Pour chaque case, on dit A, B ou
    vide.
text-contents = Sommaire
text-part = Section { $number } : { $name }
text-item = { $name } : { $what }.
text-example = Avant : { $before }. Après : { $after }.
text-sizes = Les tailles sont { $list }.
text-line = Ligne { $line } : { $row }. { $say }.
text-row = La rangée est alors
text-minutes = Minutes { $first } à { $last }. { $what }

feel-row = Prenez une rangée de compartiments : une ligne d’un bac à glaçons, ou deux boîtes à œufs
    mises bout à bout. Chaque compartiment est une case. Couvrez ceux qui ne servent pas.
feel-pieces = Pour les grenouilles, prenez deux sortes de pions qui se distinguent au toucher, par
    exemple des cubes lisses pour A et des balles molles pour B.
feel-mark = Marquez la case 1 avec une boulette de ruban adhésif ou une pince à linge, et gardez cette
    case à votre gauche.
feel-small = En présence d’enfants, utilisez de gros pions, pas de petits objets.
feel-cells = Utilisez { $cells } cases.
prepare-feel = Fabriquez un plateau tactile, comme l’explique le texte des joueurs ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = l’option « { $value } » n’existe pas
    .page = { page-unknown-setting }
problem-unknown-option-hint = les options sont { $known }
problem-empty = --{ $option } est vide
    .page = Rien n’est choisi sous « { $label } ». Faites-y un choix.
problem-empty-hint = donnez-lui une valeur, ou retirez cette option
problem-twice = --{ $option } figure deux fois, avec des valeurs différentes
    .page = Le lien donne deux valeurs différentes pour « { $label } ». Choisissez-en une.
problem-twice-hint = n’en gardez qu’une
problem-unknown = « { $value } » n’est pas une valeur connue pour --{ $option }
    .page = Le lien demande « { $value } » sous « { $label } », mais ce choix n’existe pas. Faites-en
        un autre.
problem-unknown-hint = choisissez parmi { $known }
problem-misspelled = « { $value } » n’est pas une valeur connue pour --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = vouliez-vous dire { $nearest } ? Choisissez parmi { $known }
problem-size = « { $value } » n’est pas une taille
    .page = « { $value } » n’est pas un nombre de grenouilles. Décochez-le et choisissez de 1 à
        { $most }.
problem-size-hint = utilisez des entiers de 1 à { $most }, comme 3, ou 2+5 pour des groupes inégaux
problem-size-range = la taille « { $value } » est hors limites
    .page = Un groupe compte de 1 à { $most } grenouilles. Décochez « { $value } ».
problem-size-range-hint = chaque groupe compte de 1 à { $most } pions
problem-size-spaces = la taille « { $value } » est ambiguë : une espace peut valoir une virgule ou
    un signe plus
    .page = « { $value } » peut désigner plusieurs tailles, ou une seule à groupes inégaux.
        Décochez-le et choisissez ce que vous vouliez.
problem-size-spaces-hint = écrivez 2,3 pour deux tailles, ou 2+3 pour une seule taille à groupes
    inégaux
problem-size-dash = la taille « { $value } » est ambiguë : il peut s’agir de plusieurs tailles ou d’une seule
    .page = { problem-size-spaces.page }
problem-size-dash-hint = écrivez { $list } pour plusieurs tailles, ou { $size } pour une seule taille à groupes inégaux
problem-one-size = « { $value } » donne plusieurs tailles, mais un chemin n’en a qu’une
problem-one-size-hint = donnez une seule taille, comme 3 ou 2+5
problem-many-sizes = { $count } tailles, c’est trop : un kit en contient au plus { $most }
    .page = Un kit contient au plus { $most } tailles, et { $count } sont cochées. Décochez-en.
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
problem-nothing-for-players-hint = ajoutez rules, boards, log, investigation ou challenges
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
    .page = « { $value } » n’est pas une longueur. Sous « { $label } », tapez par exemple 40 mm ou 4
        cm.
problem-cell-hint = donnez une longueur de { $least } à { $most } mm, comme 40, 4cm ou 1.5in
problem-cell-range = --cell « { $value } » est hors limites
    .page = Une case mesure de { $least } à { $most } mm : « { $value } » ne convient pas. Tapez par
        exemple 40 mm ou 4 cm.
problem-cell-range-hint = donnez une longueur de { $least } à { $most } mm, comme 40, 4cm ou 1.5in
problem-floor = { $choice } ne va pas avec --edition floor, dont les tapis et les cartes sont des
    feuilles entières
    .page = Le jeu au sol ne s’en sert pas : ses tapis et ses cartes sont des feuilles entières.
problem-floor-hint = retirez { $choice }, ou choisissez une autre édition
problem-no-boards = { $choice } modifie les plateaux et les pions, que --sheets exclut
    .page = Ceci ne sert qu’avec « { choice-sheets-boards } ».
problem-no-boards-hint = retirez { $choice }, ou ajoutez boards à --sheets
problem-large-print-cell = --cell a une valeur trop petite pour --edition large-print, dont les cases font
    { $least } mm
    .page = En gros caractères, une case mesure au moins { $least } mm. Tapez une longueur plus grande
        sous « { $label } », ou laissez vide.
problem-large-print-cell-hint = donnez au moins { $least } mm, ou retirez --cell
problem-large-print-size = --edition large-print va jusqu’à { $most } par groupe : une rangée plus
    longue ne tient pas sur une ligne en 18 pt
    .page = Les gros caractères vont jusqu’à { $most } grenouilles par groupe, car une rangée plus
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
problem-title-glyph = --title contient { $character }, absent de toutes les polices fournies
    .page = Les feuilles ne peuvent pas imprimer « { $glyph } ». Retirez-le de votre titre. Les lettres
        latines, grecques, cyrilliques et arabes s’impriment, ainsi que le chinois simplifié courant.
problem-title-glyph-hint = retirez-le ; les lettres latines, grecques, cyrilliques et arabes
    s’impriment, ainsi que le chinois simplifié courant
problem-title-accents = --title a un accent sans lettre, ou plus de { $most } sur une seule
    .page = Votre titre a un accent sans lettre, ou trop d’accents sur une lettre. Retirez ces
        accents.
problem-title-accents-hint = retirez ces accents
problem-title-room = --title a des lettres trop larges ou trop hautes pour la place prévue
    .page = Votre titre ne tient pas dans la place prévue. Raccourcissez-le.
problem-title-room-hint = raccourcissez-le
problem-title-encoding = --title contient une lettre perdue en route, affichée comme U+FFFD
    .page = Une lettre de votre titre s’est perdue en route. Retapez-la.
problem-title-encoding-hint = retapez-le, et envoyez-le en UTF-8

## The kit maker's page. Stars do nothing here.

language-name = Français
language-other-names = French

page-title = Générateur de kits
page-lead = Deux groupes de grenouilles doivent changer de côté, sans jamais reculer. Un casse-tête
    en papier pour une équipe de 1 à 6 joueurs.
page-starts = Choisir un modèle
page-options = Plus d’options
page-update = Afficher ces feuilles
page-unequal = Groupes inégaux :
page-unequal-typed = Groupes inégaux, comme 2+5 :
page-add-size = Ajouter
page-needs-script = Les autres options et les images des feuilles demandent JavaScript.
page-print = Imprimer les feuilles des joueurs
page-print-advice = Un PDF s’ouvre. Imprimez-le en recto seul à 100 % (« taille réelle »), sans les
    en-têtes ni les pieds de page du navigateur.
page-print-key = Imprimer le corrigé
page-save = Enregistrer
page-save-players = Enregistrer les feuilles des joueurs
page-save-key = Enregistrer le corrigé
page-key-advice = Il dévoile la solution, et reste donc caché.
page-show-key = Afficher le corrigé
page-hide-key = Masquer le corrigé
page-players = Pour les joueurs
page-host = Pour le meneur seulement
page-projector = À projeter
page-present = Afficher en plein écran
page-save-projector = Enregistrer le fichier à projeter
page-projector-advice = Il ne dévoile rien. Cliquez ou utilisez les flèches du clavier pour changer de
    page.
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
page-making = Vos feuilles se préparent…
page-loading = Préparation des kits sur mesure…
page-private = Vos feuilles sont créées sur cet appareil, et votre titre n’est envoyé à personne.
page-licenses = Licences
page-not-for-print = Cette page n’est qu’un aperçu et ne s’imprimerait pas à la bonne taille.
    Revenez-y et choisissez « Imprimer les feuilles des joueurs ».

page-copies = Combien d’exemplaires ?
page-people = joueurs en tout
page-at-a-table = par table
page-at-a-row = par rangée de tapis, spectateurs compris
page-copies-players = les feuilles des joueurs
page-copies-key = le corrigé, pour vous

page-text = Pour un joueur aveugle
page-text-about = Le même kit en texte brut, pour un lecteur d’écran ou le braille. Il explique comment
    fabriquer un plateau tactile.
page-text-players = Enregistrer le texte des joueurs
page-text-key = Enregistrer le corrigé en texte

page-share = Copier le lien
page-link = Lien vers ce kit
page-copied = Le lien est copié. Il ouvre ce kit, sur ce papier et dans cette langue.
page-not-copied = Copiez le lien dans ce cadre. Il ouvre ce kit, sur ce papier et dans cette langue.
page-local = Il ne fonctionne que sur cet ordinateur. Pour transmettre le kit, enregistrez les
    fichiers et envoyez-les.

page-nothing = Rien à imprimer
page-fix = Il n’y a rien à imprimer tant que ceci n’est pas corrigé :
page-go-on = Continuer sans cela
page-again = Réessayer
page-unknown-setting = Le lien contient un réglage nommé « { $value } », que le générateur de kits ne
    connaît pas.
page-plus = Dans un lien, le signe plus s’écrit %2B.
page-long-address = Le lien est trop long. Si votre titre est très long, raccourcissez-le.
page-no-route = Il n’y a rien à cette adresse. Choisissez un kit sur cette page.
page-busy = Le générateur de kits est occupé. Réessayez dans un instant.
page-failed = Ces feuilles n’ont pas pu être créées, et la faute nous revient. Essayez un titre plus
    court ou d’autres options.
page-no-answer = Le générateur de kits n’a pas répondu : l’aperçu n’est plus à jour. Vérifiez qu’il
    fonctionne toujours, puis réessayez.
page-no-download = Une partie du générateur de kits n’a pas pu être téléchargée. Vérifiez votre
    connexion, puis réessayez.
page-no-webassembly = Ce navigateur ne peut pas créer de kit sur mesure, car il est ancien ou
    WebAssembly y est désactivé. Essayez un autre navigateur.
page-crash = Le générateur de kits s’est arrêté en créant ces feuilles. Cet appareil manque peut-être
    de mémoire : essayez des tailles moins nombreuses ou plus petites.
page-ready-made = Ces kits sont déjà prêts, et n’en ont pas besoin :

start-usual = Le kit habituel
start-usual-about = Trois tailles, du facile au difficile
start-first = Première fois
start-first-about = Les deux tailles les plus faciles
start-class = Pour une classe
start-class-about = Avec un plan de séance, des pages à projeter et une fiche de recherche en maths
start-large-print = Gros caractères
start-large-print-about = Un texte agrandi et des pions faciles à saisir
start-floor = Jeu au sol
start-floor-about = Les joueurs sont les grenouilles

option-size = Grenouilles par groupe
option-size-about = Cochez jusqu’à six tailles. Chacune a son plateau.
option-paper = Papier
option-sheets = Feuilles
option-sheets-about = Les cartes indices et le plan de séance vont dans le corrigé.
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
choice-sheets-log = Feuille de jeu
choice-sheets-investigation = Fiche de recherche
choice-sheets-challenges = Défis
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
