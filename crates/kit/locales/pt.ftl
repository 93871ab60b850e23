### Every word of the kit, in Portuguese. Model-translated from en.ftl, whose header explains the marks.
### The Portuguese is Brazilian. A lily pad is a "folha", so a sheet of paper is always a "página".

activity = Troca de sapos
file-players = { $title }: páginas dos jogadores ({ $kit })
    .text = { $title }: texto para os jogadores ({ $kit })
file-class-set = { $title }: material da turma ({ $kit })
file-host = { $title }: guia do mediador ({ $kit })
    .text = { $title }: guia do mediador em texto ({ $kit })
file-projector = { $title }: projetor ({ $kit })
count-players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
count-teams =
    { $count ->
        [one] { $count } equipe
       *[other] { $count } equipes
    }
footer-host = Só para o mediador
footer-sheet = Página { $number } de { $count }
footer-copy = Página { $number }
footer-team = Equipe { $team }
footer-page = { $number } de { $count }
footer-one-sided = Imprima só de um lado
host-badge = Guia do mediador
continued = { $name } (continuação)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } sapo de cada lado
       *[other] { $count } sapos de cada lado
    }
size-unequal =
    { $a ->
        [one] { $a } sapo A e { $b } B
       *[other] { $a } sapos A e { $b } B
    }
size-first = Comecem com { $frogs }
size-next = Agora, com { $frogs }

# A row is read aloud cell by cell, as in "A, A, empty, B, B". That list is the variable $row. In plain
# text the letters are small, or braille would put signs for capitals between them. A language that runs
# from right to left needs a word of its own before each letter, or the letters would run the other way.
spoken-a = A
    .text = a
spoken-b = B
    .text = b
spoken-empty = vazio

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] página { $list }
       *[other] páginas { $list }
    }
    .text = { $count ->
        [one] parte { $list }
       *[other] partes { $list }
    }
list-range = { $first } a { $last }
list-more = { $most }, { $next }
list-and = { $most } e { $last }

## How to play, for a child of five with a grown-up. In the floor game it is the poster, in large type.
## Each caption stands under a picture.

rules-name = Como jogar
rules-story = Os sapos querem trocar de lado. Você pode ajudar?
    .floor = Vamos trocar de lado, um sapo de cada vez?
rules-start = Início
rules-goal = Meta
rules-way-a = *O sapo A* só vai neste sentido.
    .text = Os sapos A só vão para a direita, na direção dos números maiores.
    .floor = *O sapo A* só vai para números maiores.
rules-way-b = *O sapo B* só vai neste sentido.
    .text = Os sapos B só vão para a esquerda, na direção dos números menores.
    .floor = *O sapo B* só vai para números menores.
rules-one = Mova um sapo de cada vez para a folha vazia.
rules-turns = Os sapos A e B não precisam se revezar.
rules-moves = Dois tipos de jogada
rules-slide = *Deslize* para a folha vizinha.
    .floor = *Dê um passo de lado* até o lugar vazio.
rules-jump = *Pule* por cima de um sapo da outra letra.
    .floor = *Contorne* um sapo da outra letra.
rules-stays = O outro sapo fica parado.
rules-after = Depois
rules-never = Não vale
rules-limits = Nunca volte nem saia da lagoa.
    .floor = *Nunca* volte, *nem* passe do fim da fila.
# Only on the poster, in place of the pictures.
rules-passing = *Nunca* passe por dois sapos de uma vez, nem por um da sua letra.
rules-stuck = Travou? Isso faz parte do jogo
rules-again = Se nenhum sapo puder se mover, arrume todos como no início e tente de novo.
    .floor = *Travou?* Refaçam a fila do início e tentem de novo.

never-backwards = Nunca vá para trás.
    .floor = Nunca vá no sentido errado.
never-same = Nunca pule um sapo da mesma letra.
    .floor = Nunca passe por um sapo da mesma letra.
never-two = Nunca pule dois sapos de uma vez.
    .floor = Nunca passe por dois sapos de uma vez.
never-off = Nunca saia da lagoa.
    .floor = Nunca vá além do fim da fila.

# These are read aloud in place of a picture, and are the examples of the plain text.
example-backwards = Por exemplo, imagine estas folhas: { $row }. O sapo { $side } não pode ir para a
    folha vazia, à esquerda.
example-same = Por exemplo, imagine estas folhas: { $row }. O último sapo { $side } não pode pular por
    cima do outro.
example-two = Por exemplo, imagine estas folhas: { $row }. O sapo { $side } não pode pular por cima dos
    outros dois.
example-off = Por exemplo, um sapo { $side } que está na última folha não pode ir mais longe.
example-stuck = Por exemplo, nenhum sapo pode se mover nesta fila: { $row }.
alt-slide = { $row }. Uma seta reta leva o sapo { $side } à folha vazia.
    .floor = { $row }. Uma seta reta leva o sapo { $side } ao lugar vazio.
alt-jump = { $row }. Uma seta leva o sapo { $side } à folha vazia, passando pela outra letra.
    .floor = { $row }. Uma seta leva o sapo { $side } ao lugar vazio, passando pela outra letra.

## Playing as a team, for a child of seven

team-name = Como jogar em equipe
basics-players = Vocês são uma equipe, de 1 a 6 jogadores.
    .floor = Vocês são uma equipe, e { $people } pessoas são os sapos.
basics-time = Reservem de 10 a 20 minutos.
basics-time-longer = Reservem mais de 20 minutos.
basics-bring = Comecem com { $frogs }, na lagoa de { $cells } folhas, e tenham um lápis à mão.
    .text = Comecem com { $frogs }, numa lagoa de { $cells } folhas.
    .floor_no-boards = Comecem com { $frogs }. Vocês precisam de lugares numerados, de uma letra para cada sapo e de
        um lápis.
    .floor = Comecem com { $frogs }. Vocês precisam dos tapetes, dos cartões e de um lápis.
basics-alike = Todos podem mover qualquer sapo. Os sapos da mesma letra são iguais.
    .floor = Os sapos A e B não precisam se revezar. Os sapos da mesma letra são iguais.
basics-facing = Não girem a lagoa.
    .floor = Leiam a fila como a plateia a vê.

team-routine = Primeiro, combinem a jogada
    .text = Combinem a jogada antes de mover um sapo
    .floor = Combinem a jogada antes de andar
team-say = *Digam* a jogada: “O sapo A pula do 1 para o 3.”
    .floor = *Digam* a jogada: “O sapo A vai do 1 para o 3.”
team-check = Antes de um pulo, um colega *confere* se as letras são diferentes.
    .floor = Antes de um sapo contornar outro, alguém da plateia *confere* se as letras são diferentes.
team-move = *Movam* o sapo, ou peçam a um ajudante, falando ou apontando.
    .floor = O sapo *anda.* Se preferir, ele aponta ou fala, e um ajudante leva a letra.
team-write = *Anotem* a fila toda, com um ponto para a folha vazia. Os pequenos não precisam anotar.
    .text_no-log = Anotem a jogada do jeito de vocês. Os pequenos não precisam anotar.
    .text = Escrevam ou ditem a fila toda. Os pequenos não precisam fazer isso.
    .floor_no-log = *Anotem* a jogada do jeito de vocês. Os pequenos não precisam anotar.
    .floor = *Anotem* a fila toda, com um ponto para o lugar vazio. Os pequenos não precisam anotar.
    .no-log = *Anotem* a jogada do jeito de vocês. Os pequenos não precisam anotar.
team-blocked = Nenhum sapo pode se mover?
team-stuck = Esta tentativa está *travada.* Nunca movam um sapo para trás.
    .floor = Esta tentativa está *travada.* Ninguém pode desfazer uma jogada.
team-again = *Comecem de novo.*
team-practice = Ou *treinem:* copiem uma fila anterior na mesma linha de outra tabela e continuem dali.
    .text = Ou treinem: montem uma fila anterior e continuem dali.
    .no-log = Ou *treinem:* montem uma fila anterior e continuem dali.
team-solved = Chegaram à meta? Todos ganharam!
team-compare = Não é uma corrida. Para comparar tentativas com o mesmo início, contem as jogadas que seguiram as regras.

team-again-alt = Uma seta dá uma volta inteira em torno de um sapo.
team-practice-alt = Uma fila do meio de uma tentativa travada é copiada num novo registro.
alt-say = { $row }. O sapo A diz: do 1 para o 3.
alt-check = { $row }. Há uma lupa sobre o sapo B, no meio.
alt-move = { $row }. O sapo A já se moveu, e o B continua ali.
alt-write = Um lápis escreve: { $row }.

## Boards and counters

boards-name = Lagoas e sapos
    .text = Uma lagoa para tatear
boards-name-one = Lagoa e sapos
boards-name-boards = Lagoas
boards-name-board = Lagoa
boards-name-counters = Sapos
boards-start = Início
boards-goal = Meta
boards-fold-alt = Um sapo de papel é dobrado em forma de barraca, com as duas abas por baixo.
boards-fold-line = dobre
boards-cut-line = corte

note-cut = *Recorte* os sapos com ajuda. Não tem tesoura? Escreva A e B em papeizinhos.
    .tents = *Recorte* os sapos com ajuda. *Dobre* cada um para trás nas linhas contínuas. Ponha uma aba
        sobre a outra e *prenda* com fita adesiva.
note-more = *Recorte* também estes sapos. Você vai precisar deles na lagoa mais comprida.
note-small = Estas peças são pequenas. Com crianças, use peças grandes de papel ou letras
    escritas.

# These stand above the size of a pond.
pond-first = Comece aqui
pond-next = Depois, jogue aqui
strip-part = parte { $part } de { $parts }
strip-tab = Cole sob a folha { $before } da lagoa.
alt-pads = Folhas de vitória-régia vazias, numeradas de { $first } a { $last }
alt-counter = Sapo { $side }, sobre uma seta que aponta para onde ele vai

way-a = A vai para lá
way-b = B vai para lá

ruler-metric = 100 mm
ruler-inches = 4 pol.
ruler-advice = Para papel { $paper }. Imprima só de um lado, em 100%, sem cabeçalhos e rodapés do
    navegador.
ruler-alt = Uma régua com duas barras, de 100 milímetros e de 4 polegadas

## The floor game's plan, mats and cards

plan-name = A sala vista de cima
plan-lane = Corredor para contornar
plan-frogs = Os sapos ficam atrás dos tapetes
plan-watchers = A plateia se senta na frente
plan-poster = Cartaz
plan-alt = Da frente para o fundo da sala: a plateia, uma fila de tapetes numerados a partir da
    esquerda da plateia, um sapo atrás de cada tapete, menos de um, e um corredor livre.
plan-mats = *Ponham os tapetes 1 a { $last }* em fila, um a cada 70 cm (28 pol.), com o tapete 1 à esquerda de quem
    assiste. A fila mais longa ocupa { $length } m ({ $feet } pés) de chão.
    .a4 = *Ponham os tapetes 1 a { $last }* em fila, um a cada 70 cm, com o tapete 1 à esquerda de quem
        assiste. A fila mais longa ocupa { $length } m de chão.
later-mats = Só ponham mais tapetes quando entrarem mais sapos.
plan-tape = *Prendam* as quatro bordas de cada tapete no chão, pois papel solto escorrega. Vocês
    precisam de { $count } m ({ $yards } jardas) de fita crepe.
    .a4 = *Prendam* as quatro bordas de cada tapete no chão, pois papel solto escorrega. Vocês
        precisam de { $count } m de fita crepe.
plan-put-up = *Pendurem o cartaz* ao lado do tapete 1, à vista dos sapos e da plateia.
plan-stand = *Fiquem* atrás dos tapetes, sem pisar neles, de frente para a plateia. Mostrem a ela o sapo
    grande do cartão. A seta do verso aponta para onde cada um vai.
plan-walk = *Deem um passo de lado* para ir ao lugar vizinho. Para passar por um sapo, *contornem* pelo
    corredor. Deixem o corredor livre e com largura para uma cadeira de rodas.
plan-two-rows = *Se houver várias filas,* montem uma na continuação da outra, bem separadas e numeradas no mesmo
    sentido. Cada fila tem a sua própria plateia.

mat-name = Tapete { $number }
mats-stand = Fique atrás desta borda do tapete, de frente para a plateia.
mats-alt = Uma vitória-régia com um ponto, que marca o lugar
card-name = Cartão do sapo { $side }
card-you = Você é o sapo { $side }
card-way-a = Vá só para lá, para os números maiores.
card-way-b = Vá só para lá, para os números menores.
cards-fold = Dobre para trás nesta linha. Segure o cartão de modo que a plateia veja este sapo.
cards-arrow-alt = Uma seta comprida que aponta para onde você vai

cell-starts = { $side } começa aqui
cell-starts-empty = Vazio no início
cell-ends = { $side } termina aqui
cell-ends-empty = Vazio no fim

## Log. A grid is the place for one try.

log-name = Registro: { $frogs }
    .text = Registro
log-team = Equipe
log-attempt = Tentativa
log-how = Após cada jogada, *anote a fila toda.*
    .text = Após cada jogada, dite a linha seguinte a um ajudante: primeiro o número dela, depois a fila
        toda.
log-dot = Faça um ponto para a folha vazia.
    .text = Na máquina braille, escreva um sinal para cada folha: a, b ou, para a folha vazia, um hífen.
    .floor = Faça um ponto para o lugar vazio.
log-grids = Use uma tabela para cada tentativa.
    .text = Numere cada tentativa. No fim, anote se ela foi resolvida, se ficou travada ou se foi um
        treino, e conte as jogadas válidas.
log-long = Estas tabelas formam uma só tentativa.
grid-onward = Continue na linha { $line }.
log-solved = resolvida
log-blocked = travada
log-practice = treino
log-moves = Jogadas
log-alt = Linhas numeradas de quadrados vazios, para anotar as filas. A linha 0 mostra o início:
    { $row }.
    .text = Com { $frogs }, a linha 0 é o início: { $row }.
alt-goal = A meta: { $row }.
alt-written = A fila { $row } é anotada como A, ponto, B.

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = Jogo para levar para casa
take-home-allowed = Mova um sapo para a folha vazia
take-home-stays = Ele fica parado.
take-home-blocked = Travou?
take-home-again = Se não houver jogada, recomece.
take-home-see-tip = Gire a página e leia a dica.
take-home-solved = Conseguiu?
take-home-question = Jogue de novo e conte as jogadas. Depois, aumente a lagoa e ponha mais um sapo de cada lado.
take-home-cut = *Recorte* os sapos com ajuda.

# The three steps. A game of more than two frogs a side begins with a warm-up, and a smaller one is set up at once.
home-warm-up = *Treine* nas folhas { $first } a { $last } da lagoa, com 2 sapos A à esquerda e 2 B à direita.
home-set-up = Arrume os sapos como no *Início.*
home-change-sides = *Troque todos de lado.* Não é preciso revezar A e B.
    .text = Ajude os sapos a trocar de lado.
home-all-frogs = Agora jogue com todos os sapos, do *Início* até a *Meta.* Você consegue!
home-goal = Jogue até eles ficarem como na *Meta.* Você consegue!

# These are printed upside down, in a small place.
take-home-tip = *Dica:* pule sempre que puder.
home-three-counts = Jogadas: { $warmup } no treino, { $game } no jogo e { $longer } na lagoa maior.
home-two-counts = Jogadas: { $game } no jogo e { $longer } na lagoa maior.
# Two headings of the plain text.
text-steps = O que fazer
text-spoiler = Pare aqui, a não ser que você queira uma dica e o número de jogadas

## The exit ticket, of which two share a sheet, and the host's answers to it

ticket-name = Bilhete de saída
ticket-student = Nome
ticket-allowed = Estas jogadas valem? Circule a resposta de cada uma.
    .text = Estas três jogadas valem? Responda sim ou não para cada uma.
ticket-yes = Sim
ticket-no = Não
ticket-stuck = Nenhum sapo pode se mover nesta fila. Por quê?
ticket-tip = Que dica você daria a quem nunca jogou?
ticket-count = Quantas jogadas serão com { $frogs }? Como você sabe?
marking-name = Bilhete de saída: respostas
marking-lead = As questões 1 a 3 valem um ponto cada. Avalie a ideia, e não a ortografia. Se uma resposta faltar ou
    estiver confusa, pergunte ao aluno e avalie o que ele disser.
marking-allowed = Estas jogadas valem?
marking-allowed-point = *Dê o ponto* se as três respostas estiverem certas.
marking-stuck = Por que nenhum sapo pode se mover?
marking-stuck-point = *Dê o ponto* por qualquer um dos dois motivos, nas palavras do aluno, como “Os dois sapos A estão no
    caminho” ou “Eles não podem voltar”. *Não dê o ponto* se nenhum deles aparecer, como em “Eles erraram”.
marking-tip = Uma dica para quem nunca jogou
marking-tip-point = *Dê o ponto* por uma dica ou um padrão correto que ajude a escolher a jogada, como “Pule sempre que
    puder”, “Pense antes de jogar” ou “Deixe os sapos na ordem A, B, A, B”.
    .floor = *Dê o ponto* por uma dica ou um padrão correto que ajude a escolher a jogada, como “Contorne sempre que
        puder”, “Pense antes de jogar” ou “Deixe os sapos na ordem A, B, A, B”.
marking-tip-none = *Não dê o ponto* por uma regra do jogo, por “Continue tentando” nem por uma dica errada, como “Reveze A
    e B”. “Nunca junte dois sapos iguais” também está errada, pois eles começam e terminam assim. Ela só vale o ponto
    se o aluno acrescentar que esse par pode bloquear o outro grupo.
marking-count = Previsão do número de jogadas (não vale ponto)
marking-count-answer = Com { $each } sapos de cada lado, são *{ $moves } jogadas:* { $each } × { $each } =
    { $jumps } pulos, mais { $slides } deslizadas. Veja se há uma justificativa, como “A gente soma o próximo número
    ímpar”. Quem escreveu { $linear } somou sempre { $step }.
    .floor = Com { $each } sapos de cada lado, são *{ $moves } jogadas:* { $each } × { $each } = { $jumps }
        contornos, mais { $slides } passos. Veja se há uma justificativa, como “A gente soma o próximo número ímpar”.
        Quem escreveu { $linear } somou sempre { $step }.
marking-levels = Some os pontos
marking-points = Pontos
marking-level = Nível
marking-next = Pergunte em seguida
held-backwards =
    { $count ->
        [one] O sapo que está no número { $list } teria de ir para trás.
       *[other] Os sapos que estão nos números { $list } teriam de ir para trás.
    }
held-by-two =
    { $count ->
        [one] O sapo que está no número { $list } teria de passar por dois sapos de uma vez.
       *[other] Os sapos que estão nos números { $list } teriam de passar por dois sapos de uma vez.
    }

# Each level, its points, and what to ask a student at that level.
secure-name = Consolidado
secure-points = 3
secure-next = “A sua dica funcionaria com 10 sapos de cada lado? Como você pode ter certeza?”
nearing-name = Quase lá
nearing-points = 2
nearing-next = “Qual foi a sua última jogada antes de travar? O que mais você poderia ter feito?”
beginning-name = Inicial
beginning-points = 0 ou 1
beginning-next = “Aponte um sapo. Para que lado ele vai? O que está no caminho dele?”

## Investigation

investigation-name = Investigação
investigation-title = Quantas jogadas?
investigation-team = Equipe
investigation-start = Início
investigation-goal = Meta
investigation-play = Jogue e conte
investigation-play-how = 2+2 quer dizer dois sapos A e dois sapos B. Dê um palpite de quantas jogadas serão e
    resolva o jogo. Depois, repita a sua solução e, a cada jogada, faça um risquinho na coluna dela.
    .text = 2+2 quer dizer dois sapos A e dois sapos B, com uma folha vazia no meio. Dê um palpite de quantas
        jogadas serão e resolva o jogo. Depois, repita a sua solução e conte as deslizadas, os pulos e o total
        de jogadas.
investigation-predict = Faça uma previsão
investigation-predict-how = Observe cada coluna da sua tabela. Que números você espera para estes tamanhos?
    .text = Compare as suas contagens de um tamanho para outro. Que números você espera para estes
        tamanhos?
investigation-graph = Faça um gráfico
    .text = Veja como o número cresce
investigation-graph-how = Marque um ponto para cada tamanho, até 5+5.
    .text = Calcule quantas jogadas cada tamanho tem a mais que o anterior, até 5+5. O aumento é sempre o mesmo?
investigation-graph-ask = Os seus pontos ficam em linha reta? O que você percebe?
investigation-graph-frogs = Sapos de cada lado
investigation-graph-alt = Uma malha quadriculada vazia para o gráfico, com os sapos de cada lado no eixo
    horizontal e as jogadas no eixo vertical
investigation-unequal = Tente com grupos desiguais
investigation-unequal-how = Agora a folha vazia termina em outro lugar. Dê um palpite e depois jogue. Escolha você o
    último tamanho, com os sapos que tiver. O seu padrão ainda funciona?
    .text = 1+2 quer dizer um sapo A e dois sapos B. Agora a folha vazia termina em outro lugar. Dê um palpite e
        depois jogue. Escolha você mais um tamanho. O seu padrão ainda funciona?
    .floor = Agora o lugar vazio termina em outra posição. Dê um palpite e depois jogue. Escolha você o último
        tamanho, com os sapos que tiver. O seu padrão ainda funciona?
investigation-explain = Explique por quê
investigation-rule = Escreva uma regra que dê o número de jogadas para dois grupos quaisquer.
investigation-why = Por que tem de ser assim? Acompanhe um sapo: com quais sapos ele troca de lugar e que
    distância percorre?
investigation-alt = Quadrados vazios para deslizadas, pulos e jogadas, nestes tamanhos:
    .floor = Quadrados vazios para passos, contornos e jogadas, nestes tamanhos:
investigation-played-alt = Quadrados vazios para o palpite, a contagem de cada tipo de jogada e o total
    de jogadas, nestes tamanhos:
ponds-fewer = Com menos sapos, use só as primeiras folhas da lagoa.
    .floor = Com menos sapos, use só os primeiros lugares da fila.
ponds-more = Com mais sapos, desenhe mais folhas e escreva A e B em papeizinhos.
    .text = Com mais sapos, aumente a lagoa.
    .floor = Com mais sapos, marque mais lugares e escreva A e B em papéis.

tally-size = Tamanho
tally-slides = Deslizadas
    .floor = Passos
tally-jumps = Pulos
    .floor = Contornos
tally-moves = Jogadas
tally-guess = Palpite

answers-name = Investigação: respostas
answers-lead = Chame de a e b os tamanhos dos dois grupos. Toda rota tem *a × b pulos* e *a + b
    deslizadas,* ou seja, *ab + a + b jogadas.*
    .floor = Chame de a e b os tamanhos dos dois grupos. Toda rota tem *a × b contornos* e *a + b
        passos,* ou seja, *ab + a + b jogadas.*
answers-why = Por que é assim
answers-graph = *O gráfico* não é uma reta. Ele se curva para cima, pois, de um tamanho para o seguinte, o
    aumento é sempre duas jogadas maior que o anterior.
    .text = O número de jogadas não cresce sempre igual. De um tamanho para o seguinte, o aumento é sempre duas
        jogadas maior que o anterior.
answers-why-jumps = *Pulos.* Cada sapo A tem de passar por cada sapo B, e o único jeito de passar é pulando.
    Como nenhum sapo volta, cada par formado por um A e um B dá exatamente um pulo. Em { $size }, são
    { $each } × { $each } = { $jumps } pulos.
    .floor = *Contornos.* Cada sapo A tem de passar por cada sapo B, e o único jeito de passar é contornando.
        Como nenhum sapo volta, cada par formado por um A e um B faz exatamente um contorno. Em { $size }, são
        { $each } × { $each } = { $jumps } contornos.
answers-why-travel = *Distância.* Os sapos da mesma letra não mudam de ordem, então cada um percorre uma
    folha para cada sapo do outro grupo, e mais uma. Em { $size }, cada sapo percorre { $trip } folhas,
    o que dá { $travel } folhas ao todo.
    .floor = *Distância.* Os sapos da mesma letra não mudam de ordem, então cada um percorre um lugar
        para cada sapo do outro grupo, e mais um. Em { $size }, cada sapo percorre { $trip } lugares, o
        que dá { $travel } lugares ao todo.
answers-why-slides = *Deslizadas.* Um pulo cobre duas folhas, então os pulos cobrem { $jumped } das
    { $travel } folhas. As outras { $slides } exigem { $slides } deslizadas, o mesmo que o número de sapos. Isso
    dá { $jumps } + { $slides } = { $moves } jogadas.
    .floor = *Passos.* Um contorno cobre dois lugares, então os contornos cobrem { $jumped } dos
        { $travel } lugares. Os outros { $slides } exigem { $slides } passos, o mesmo que o número de sapos. Isso
        dá { $jumps } + { $slides } = { $moves } jogadas.
answers-why-any = *Dois grupos quaisquer.* Cada sapo A percorre b + 1 folhas, e cada sapo B percorre a +
    1 folhas. Ao todo, são a × (b + 1) + b × (a + 1) = 2ab + a + b folhas. Os pulos cobrem 2ab delas, e
    sobram a + b deslizadas.
    .floor = *Dois grupos quaisquer.* Cada sapo A percorre b + 1 lugares, e cada sapo B percorre a + 1
        lugares. Ao todo, são a × (b + 1) + b × (a + 1) = 2ab + a + b lugares. Os contornos cobrem 2ab
        deles, e sobram a + b passos.
answers-pairs = Um ponto para cada par
answers-pairs-alt = Uma tabela com uma linha para cada A e uma coluna para cada B. Ela tem { $jumps }
    pontos.
answers-wrong = Erros comuns
answers-wrong-double = *Dobrar.* O dobro das jogadas de { $half } é { $doubled }, o que é pouco para
    { $whole }. Pergunte qual coluna dobra e qual cresce mais depressa.
    .text = Dobrar. O dobro das jogadas de { $half } é { $doubled }, o que é pouco para { $whole }.
        Pergunte qual contagem dobra e qual cresce mais depressa.
answers-wrong-count = *Contar uma jogada a mais.* O início é uma fila, mas não é uma jogada.
answers-wrong-blocked = *Contar uma tentativa travada* ou uma jogada para trás. Só uma tentativa
    resolvida dentro das regras dá os números certos.
answers-wrong-equal = *Uma regra só para grupos iguais,* como n × (n + 2). Para eles, está certa.
    Pergunte quanto ela dá para 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Desafios
challenges-team = Equipe
challenges-stuck = *Por que as filas travam?* Copie algumas filas que travaram nos seus jogos. O que elas têm em
    comum? Dá para perceber antes, enquanto ainda há jogadas?
    .text = Por que as filas travam? Reúna algumas filas que travaram nos seus jogos. O que elas têm em comum?
        Dá para perceber antes, enquanto ainda há jogadas?
challenges-method = *Escreva um método* que um colega possa seguir sem nunca travar. Peça a ele que
    teste o método numa fila mais longa.
challenges-routes = *Quantas rotas há?* Uma rota é uma lista de jogadas do início à meta. Ache todas as rotas
    com 2 sapos de cada lado e depois com 3. Para cada rota, escreva as letras dos sapos na ordem em que eles
    se movem.
challenges-proof = *Prove que achou todas.* Como você pode ter certeza de que não há outras rotas? Examine cada
    momento em que dá para escolher a jogada.
challenges-pattern = *Quem se move?* Observe as letras das suas rotas. Que padrões você percebe? Escolha um e
    explique por que tem de ser assim.
challenges-lone = *Um sapo contra muitos.* 1+3 quer dizer um sapo A e três sapos B. Conte as rotas. Se faltarem
    sapos, use papeizinhos. Tente prever o último número da tabela. Por que a sua regra funciona?
    .text = Um sapo contra muitos. 1+3 quer dizer um sapo A e três sapos B. Conte as rotas e tente prever
        quantas serão no último tamanho. Por que a sua regra funciona?
challenges-size = Tamanho
challenges-count = Rotas
challenges-alt = Quadrados vazios para o número de rotas, nestes tamanhos:
challenges-rows-alt = Quadrados vazios para copiar filas
challenges-routes-alt = Linhas de quadrados vazios, uma para cada rota

challenge-answers-name = Desafios: respostas
challenge-answers-order = Um roteiro para 90 minutos
circle-minutes = *Minutos { $first } a { $last }:* { $what }
circle-play = Leiam as regras e joguem { $list }.
circle-investigation = Façam os itens 1, 2 e 5 da investigação.
circle-method = Façam os desafios 1 e 2. Cada equipe testa o método de outra.
circle-proof = Façam os desafios 3 e 4.
circle-patterns = Cada equipe escolhe o desafio 5 ou o 6.
circle-share = Cada equipe apresenta uma descoberta. O que faltar pode ficar para casa.
challenge-answers-stuck = Por que as filas travam
challenge-answers-stuck-nudge = *Pista:* “Quais sapos nunca mais podem se mover? Quando eles se juntaram?”
challenge-answers-stuck-why = “Há dois sapos B juntos, com um A logo à esquerda e a folha vazia em qualquer
    parte à direita. Esse A não pode pular dois sapos, e os sapos B não têm espaço para se separar. Então os
    três nunca mais se movem.” O mesmo vale trocando A por B e esquerda por direita. As duas jogadas possíveis
    na terceira armadilha levam a um desses dois casos.
    .floor = “Há dois sapos B juntos, com um A logo à esquerda e o lugar vazio em qualquer parte à direita.
        Esse A não pode passar por dois sapos, e os sapos B não têm espaço para se separar. Então os três nunca
        mais se movem.” O mesmo vale trocando A por B e esquerda por direita. As duas jogadas possíveis na
        terceira armadilha levam a um desses dois casos.
challenge-answers-stuck-early = Para perceber antes, procure as três armadilhas de “{ help-name }”. Em
    { $size }, é possível chegar a { $rows } filas: { $blocked } estão travadas, e outras { $lost } ainda têm
    jogadas, mas estão sem saída. Bastam { $earliest } jogadas para uma fila ficar sem saída.
challenge-answers-method = Um método
challenge-answers-method-nudge = *Pista:* “Quando você pôde escolher, qual jogada deu certo? É sempre assim?”
challenge-answers-method-how = Comece com qualquer grupo. Depois, *pule sempre que puder.* Se não puder, deslize.
    Se os dois grupos puderem deslizar, escolha o que jogou por último.
    .floor = Comece com qualquer grupo. Depois, *contorne sempre que puder.* Se não puder, dê um passo. Se os
        dois grupos puderem dar um passo, escolha o que jogou por último.
challenge-answers-method-why = Os alunos podem notar que, onde os grupos se encontram, os sapos ficam na ordem
    A, B, A, B, e assim cada um passa por um só sapo de cada vez. Aceite qualquer texto que um colega consiga
    seguir. A resposta 4 mostra que todo método que funciona leva a estas mesmas jogadas.
challenge-answers-pattern = Quem se move
challenge-answers-pattern-nudge = *Pista:* “Conte quantas vezes seguidas cada letra aparece. Depois, leia a sua lista de trás
    para a frente.”
challenge-answers-pattern-what = Os grupos jogam em séries, como mostra a tabela da resposta 3. Com grupos
    iguais, as séries crescem de um em um até que um grupo inteiro se mova. Isso acontece três vezes, e depois
    elas diminuem de um em um. Com grupos desiguais, como { $unequal }, o padrão é outro.
challenge-answers-pattern-ends = *Uma rota que começa com A termina com A,* se os grupos forem iguais. “Faça a
    rota de trás para a frente, com as letras trocadas: isso também é uma rota. Se a nossa terminasse com B, a
    nova começaria com A. Como só uma rota começa assim, ela seria a nossa. Mas então trocar A por B não
    mudaria a fila ou a jogada do meio, o que é impossível.”
challenge-answers-pattern-why = *Por isso a lista é igual de trás para a frente.* “Faça a rota de trás para a
    frente, num espelho. Isso também é uma rota, com as letras na ordem inversa. Ela começa com A, e só uma
    rota começa assim, então é a nossa.” Em { $unequal }, a lista termina com B, e o espelho mostra a outra
    rota.
challenge-answers-runs = Quem se move, se A começa
challenge-answers-routes = Quantas rotas há
challenge-answers-routes-nudge = *Pista:* “Em quais jogadas você pôde escolher?”
challenge-answers-routes-count = Com dois ou mais sapos de cada lado, *há duas rotas,* conforme o grupo que
    começa. A tabela mostra a que começa com A. Com grupos iguais, troque as letras para obter a outra.
challenge-answers-proof = Por que não há outras
challenge-answers-proof-nudge = *Pista:* “Em cada escolha, faça a outra jogada. O que aparece na fila?”
challenge-answers-proof-choice = Com dois ou mais sapos de cada lado, cada escolha depois da primeira jogada tem
    no máximo uma opção boa, logo há no máximo duas rotas. As armadilhas seguem a ordem de “{ help-name }”.
challenge-answers-proof-jump = “Cada grupo tem no máximo uma jogada possível. Se os dois podem pular, a fila tem a
    terceira armadilha. Se um pode pular e o outro pode deslizar, a deslizada cria uma das duas primeiras
    armadilhas, então temos de pular.”
    .floor = “Cada grupo tem no máximo uma jogada possível. Se os dois podem contornar, a fila tem a terceira armadilha.
        Se um pode contornar e o outro pode dar um passo, o passo cria uma das duas primeiras armadilhas, então
        temos de contornar.”
challenge-answers-proof-slides = “Se os dois podem deslizar, um sapo acabou de pular. Digamos que foi um A. Como outro A ainda
    pode avançar, eles estavam lado a lado. Nenhum B passou por esse par antes, pois os dois só voltariam a se juntar
    criando a primeira armadilha. Logo, o B pulado é o primeiro do seu grupo, e há outro B esperando mais
    à direita. Se o primeiro B deslizar agora, observe o sapo logo à direita do A que pulou. Se for um B, temos a
    terceira armadilha; se for um A, a primeira. Então é o A que tem de deslizar.”
    .floor = “Se os dois podem dar um passo, um sapo acabou de contornar. Digamos que foi um A. Como outro A ainda
        pode avançar, eles estavam lado a lado. Nenhum B passou por esse par antes, pois os dois só voltariam a se
        juntar criando a primeira armadilha. Logo, o B contornado é o primeiro do seu grupo, e há outro B esperando
        mais à direita. Se o primeiro B der um passo agora, observe o sapo logo à direita do A que o contornou. Se for
        um B, temos a terceira armadilha; se for um A, a primeira. Então é o A que tem de dar o passo.”
challenge-answers-proof-checked = Isso não prova que as duas rotas chegam à meta. Os alunos podem conferir jogando, um
    tamanho de cada vez. A nossa busca por computador conferiu todos os tamanhos até { $most }+{ $most }.
challenge-answers-proof-trap = Esta jogada cria uma armadilha:
challenge-answers-lone = Um sapo contra muitos
challenge-answers-lone-nudge = *Pista:* “Faça as primeiras jogadas. Onde você já viu essa fila?”
challenge-answers-lone-why = São os números de Fibonacci: cada um é a soma dos dois anteriores. “Depois da primeira
    jogada, seja qual for, há um trecho de jogadas forçadas. Se A começa, um B chega ao destino, e o que
    resta é o início com um B a menos. Se B começa, chegam dois, e resta o início com dois a menos. Então somamos
    as rotas dos dois casos.”
challenge-answers-size = Tamanho
challenge-answers-count = Rotas
lone-smaller = Se { $side } começa, { $size } após a jogada { $moves } é como { $smaller }: { $routes }
    rotas.

## The lesson plan, which should fit one page. The messages named stage-… are joined into the lines of its timetable.
## The lesson for older students is the one with the investigation.

lesson-name = Plano de aula
lesson-minutes = Minutos
stage-minutes = Minutos { $span }
lesson-what = O que acontece
lesson-pages = Projetor

lead-younger = Esta aula é indicada *a partir dos 6 anos* e dura { $minutes } minutos.
lead-older = Esta aula é indicada *a partir dos 9 anos* e dura { $minutes } minutos.

stage-act = *Faça uma encenação.* Duas crianças com um A se sentam nas cadeiras 1 e 2, e duas com um B, nas cadeiras
    4 e 5. Diga apenas isto:
    .floor = *Faça uma encenação.* Duas crianças com um A ficam nos lugares 1 e 2, e duas com um B, nos lugares
        4 e 5. Diga apenas isto:
act-goal = “Os sapos querem trocar de lado. O A só anda rumo à cadeira 5, e o B, só rumo à cadeira 1.”
    .floor = “Os sapos querem trocar de lado. O A só anda rumo ao lugar 5, e o B, só rumo ao lugar 1.”
act-slide = Ao A da cadeira 2: “Vá para a cadeira vazia. Isso é *deslizar.*”
    .floor = Ao A do lugar 2: “Vá de lado até o lugar vazio. Isso é um *passo.*”
act-jump = Ao B da cadeira 4: “Contorne o A até a cadeira vazia. Isso é *pular.*”
    .floor = Ao B do lugar 4: “*Contorne* o A até o lugar vazio.”
act-never = “Só vale passar por um sapo de cada vez, e ele tem de ser da outra letra.”
act-team = “A e B não precisam se revezar. Se ninguém puder se mover, recomecem.”
stage-show = *Mostre as regras.* A turma vota em cada caso de “Esta jogada vale?”
    .text = Leia as regras em voz alta e deixe a turma experimentar cada exemplo.
stage-roles = *Distribua as tarefas.* Um aluno diz e faz a jogada, outro confere e outro anota. As duplas dividem as
    tarefas.
    .floor = *Escolha* os primeiros sapos. Na plateia, um aluno diz cada jogada, outro confere e outro anota.
stage-roles-younger = *Distribua as tarefas.* Um aluno diz a jogada, outro confere e outro move o sapo. As duplas
    dividem as tarefas.
    .floor = { stage-roles.floor }
stage-others = Os outros procuram jogadas melhores.
stage-guess = Peça palpites de quantas jogadas serão.
stage-investigation = Comece a investigação ({ $sheets } dos jogadores) com a turma, com um sapo de cada lado. As equipes
    completam o item 1 conforme resolvem os outros tamanhos.
stage-play = *Proponha o jogo { $size }.* Os alunos trocam de tarefa a cada tentativa.
    .floor = *Proponha o jogo { $size }.*
stage-play-unwritten = *Proponha o jogo { $size },* sem anotações. Os alunos trocam de tarefa a cada tentativa.
stage-warm-up = Para aquecer, proponha uma partida de { $size }, que nunca trava.
stage-long = Este tamanho é demorado, e não é preciso chegar ao fim.
stage-write = *É hora de anotar.* Mostre no quadro como anotar duas jogadas. As equipes jogam de novo, e quem confere
    também preenche o registro.
    .text_no-log = { stage-write.no-log }
    .text = É hora de registrar. As equipes jogam de novo, e quem confere também cuida do registro.
    .no-log = *É hora de contar as jogadas.* As equipes jogam de novo, e quem confere também conta.
stage-extension = A equipe que terminar pode tentar { $size }.
stage-next = *Passe para { $size }* à medida que as equipes estiverem prontas. É normal precisarem de várias tentativas.
    .floor = *Passe para { $size }.*
stage-again = *Repita o jogo* trocando as tarefas, até que cada jogador saiba liderar.
    .floor = *Repita o jogo.* Os grupos que travaram voltam a ser os sapos e tentam de novo.
stage-grow = *Ponha mais um sapo* de cada lado, pois { $size } nunca trava.
turns-groups =
    { $minutes ->
        [one] Com { $people } pessoas por fila, { $groups } grupos de { $frogs } são os sapos por { $minutes } minuto cada.
       *[other] Com { $people } pessoas por fila, { $groups } grupos de { $frogs } são os sapos por { $minutes } minutos cada.
    }
turns-twice = Alguns jogam duas vezes.
stage-talk = *Converse com a turma,* usando as perguntas do projetor. Espere ouvir: “Aquele sapo não conseguia passar
    pelos outros dois.”
    .text = Converse com a turma. Pergunte: “Quando vocês perceberam que o jogo tinha travado? O que vocês mudaram
        depois disso?” Espere ouvir: “Aquele sapo não conseguia passar pelos outros dois.”
stage-guesses = Depois, confira os palpites.
stage-results = Depois, anote as contagens no quadro e pergunte como elas crescem.
    .text = Depois, reúna as contagens e pergunte como elas crescem.
stage-moves = Em { $size }, são *{ $moves } jogadas.*
stage-counts = Em { $size }, são *{ $moves } jogadas* ({ $slides } deslizadas e { $jumps } pulos).
    .floor = Em { $size }, são *{ $moves } jogadas* ({ $slides } passos e { $jumps } contornos).
stage-tidy = *Arrume a sala.* Escolha para a última etapa uma equipe que resolveu o jogo. Recolha os papéis e os sapos das outras.
    .text = Arrume a sala. Escolha para a última etapa uma equipe que resolveu o jogo. Recolha as lagoas e os sapos das outras.
    .floor = *Arrume a sala.* Recolha os papéis, mas separe uma solução.
stage-ticket = *Bilhete de saída.* Cada aluno responde sozinho.
stage-ticket-aloud = *Bilhete de saída.* Leia cada pergunta em voz alta. As crianças podem desenhar no verso ou dizer
    as respostas a você.
    .text = Bilhete de saída. Leia cada pergunta em voz alta. As crianças podem dizer as respostas a você.
stage-finale = *Encene uma solução.* A equipe escolhida dita a solução de { $size }, e algumas crianças fazem as jogadas em
    { $cells } cadeiras. Se ninguém resolveu, leia uma das “{ routes-name }”.
    .floor = *Encene uma solução.* Alguém da plateia dita as jogadas de { $size } para os sapos. Se ninguém resolveu,
        leia uma das “{ routes-name }”.
stage-take-home = Entregue a todos o jogo para levar para casa ({ $sheets }).

lengths-younger = *Se você só tiver 20 minutos,* faça a encenação, proponha { $size } sem anotações e converse com a turma.
lengths-older = Os itens 2 a 5 da investigação ocupam uma segunda aula. *Se você só tiver 45 minutos,* deixe a conversa
    para o começo dessa segunda aula.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projetor
projector-aim = Início e meta
projector-slide = Como deslizar
    .floor = O passo
projector-jump = Como pular
    .floor = O contorno
projector-before = Antes
projector-way-a = *O sapo A* só vai neste sentido.
projector-way-b = *O sapo B* só vai neste sentido.
projector-question = Esta jogada vale?
projector-question-name = Duas jogadas
projector-answer = As respostas
projector-unknown = ?
projector-yes = Sim
projector-no = Não
projector-routine = Digam e confiram
projector-writing = Joguem e depois anotem
    .no-log = Façam a jogada e anotem
projector-say = *Digam* qual sapo se move e para onde.
projector-check = Antes do pulo, *confiram* se as letras são diferentes.
    .floor = Antes de contornar, *confiram* se as letras são diferentes.
projector-move = *Movam* o sapo.
    .floor = O sapo *anda* até o lugar vazio.
projector-write = *Anotem* a fila toda.
    .no-log = *Anotem* a jogada.
projector-again = *Recomecem* com uma nova tentativa.
projector-practice = Ou *treinem* a partir de uma fila anterior.
projector-blocked = Fila travada
projector-onward = Dois jeitos de continuar
projector-remind-slide = *Deslize*
    .floor = *Dê um passo*
projector-remind-jump = *Pule* por cima da outra letra
    .floor = *Contorne* a outra letra
projector-remind-back = *Nunca* volte
projector-closing = Vamos conversar
projector-closing-name = Perguntas
projector-closing-stuck = Quando vocês perceberam que o jogo tinha travado?
projector-closing-again = O que vocês mudaram depois disso?
projector-closing-choice = Qual jogada foi a mais difícil de escolher?
projector-results = Quanto deu a contagem?
projector-results-name = Nossos resultados
projector-results-alt = Quadrados vazios para as contagens da turma, nestes tamanhos:
alt-asked = { $row }. O sapo { $side } quer ir da folha { $from } para a folha { $to }.
    .floor = { $row }. O sapo { $side } quer ir do lugar { $from } para o lugar { $to }.
answer-allowed = Ele pula um sapo da outra letra.
    .floor = Ele contorna um sapo da outra letra.

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = Quando o jogo trava
help-lead = Ajude só quando pedirem e não deixe este guia à vista. Leia a fila com a folha 1 da lagoa à sua
    esquerda.
    .text = Ajude só quando pedirem e não mostre este guia aos jogadores. Leia a fila com a folha 1 da lagoa à sua
        esquerda.
    .floor = Ajude só quando pedirem e não deixe este guia à vista. Leia a fila como a plateia a vê.
help-traps = Procure uma armadilha
help-traps-how = Uma fila com armadilha não chega à meta. Se achar uma, faça a pergunta indicada e vá ao
    item 4.
help-hint = Não há armadilha? Dê uma dica
help-hint-how = “Vocês conseguem manter os sapos na ordem A, B, A, B onde os dois grupos se encontram?”
help-method = A dica não bastou? Diga a próxima jogada
help-jump = Se der para pular, o sapo *pula.*
    .floor = Se der para contornar, o sapo *contorna.*
help-say = Diga, por exemplo: “O sapo A pula do 1 para o 3.”
    .floor = Diga, por exemplo: “O sapo A vai do 1 para o 3.”
help-slide = Se não der para pular, um sapo *desliza.*
    .floor = Se não der para contornar, um sapo *dá um passo.*
help-both = Se A e B puderem deslizar, escolha *o grupo que jogou por último.* Se ninguém lembrar, tente
    qualquer um.
    .floor = Se A e B puderem dar um passo, escolha *o grupo que jogou por último.* Se ninguém lembrar,
        tente qualquer um.
help-no-move = *Nunca diga uma jogada que crie uma armadilha.* Se todas criarem, vá ao item 4.
foul-unseen = Se uma regra foi quebrada sem ninguém ver, a dica pode não levar à meta.
foul-look-up = Em { $list }, tire a dúvida com “Consulte uma fila”.
help-back = Volte para antes do problema
help-with-log = *Se houver registro,* ache a primeira armadilha ou regra quebrada. A equipe treina a partir da fila anterior.
    .no-log = *Se houver anotações,* ache a primeira armadilha ou regra quebrada. A equipe treina a partir da fila anterior.
help-without-log = *Sem registro,* a equipe começa de novo.
    .no-log = *Sem anotações,* a equipe começa de novo.
help-fouls = *Um sapo quebra uma regra* quando volta, passa por um da mesma letra ou passa por dois de uma vez. Pergunte: “Para
    que lado vai este sapo? Por quais sapos ele pode passar?”
help-slips = *Um erro de cópia* não quebra regra nenhuma. O que vale é a posição dos sapos. Peça à
    equipe que corrija o que escreveu.
win-fair = *Uma vitória dentro das regras* leva { $list }.
win-moves = *{ $moves } jogadas* em { $size }
win-again = Peça à equipe que mostre de novo como fez.

trap-right-heading = *A, A, B* lado a lado, em qualquer parte à *direita* da folha vazia
    .floor = *A, A, B* lado a lado, em qualquer parte à *direita* do lugar vazio
trap-right-ask = “Como este B vai passar por aqueles dois sapos?”
trap-left-heading = *A, B, B* lado a lado, em qualquer parte à *esquerda* da folha vazia
    .floor = *A, B, B* lado a lado, em qualquer parte à *esquerda* do lugar vazio
trap-left-ask = “Como este A vai passar por aqueles dois sapos?”
trap-around-heading = *A, B, vazio, A, B,* todos lado a lado
trap-around-ask = “Que jogadas dá para fazer? O que acontece depois de cada uma?”
alt-trap = Por exemplo: { $row }.
alt-choice = { $row }. Uma seta vai de cada sapo até o meio.

## Running the activity. Each message under a topic is one item of a checklist.

running-name = Como conduzir o jogo
running-lead = Os jogadores fazem todas as jogadas, e uns conferem as dos outros. Não mostre este guia a
    eles.
running-index = Páginas deste guia

topic-prepare = Prepare tudo
prepare-print = *Imprima* o material dos jogadores ({ $sheets }) só de um lado, em 100%.
    .text = Entregue o texto dos jogadores ({ $sheets }), num aparelho ou em braille.
prepare-first = Para o primeiro jogo, basta uma parte do material ({ $sheets }).
prepare-class = Cada equipe precisa do seu material. Informe o número de jogadores ao criador de kits, e ele reúne todas
    as cópias num só arquivo.
    .text = Cada equipe precisa do texto e da sua própria lagoa.
prepare-class-set = *Imprima o material da turma* uma vez, só de um lado e em 100%. São { $count } páginas, que bastam para
    { $players ->
        [one] { $players } jogador.
       *[other] { $players } jogadores.
    }
prepare-packs = Ponha um conjunto em cada mesa. O rodapé de cada página indica a equipe.
    .floor = Cada fila recebe um conjunto. O rodapé de cada página indica a equipe.
prepare-logs = *Imprima registros de reserva,* pois a maioria das equipes faz várias tentativas.
    .text = Para o registro, providencie uma máquina braille ou um ajudante que anote o que for ditado.
prepare-log =
    { $count ->
        [one] Para { $size }, dê { $count } cópia por equipe ({ $sheets }).
       *[other] Para { $size }, dê { $count } cópias por equipe ({ $sheets }).
    }
prepare-paper = Separe *papel de rascunho* para os jogadores anotarem as jogadas.
    .text = Ofereça aos jogadores um jeito de registrar as jogadas.
prepare-half-tickets = *Bilhetes de saída* ({ $sheets }): imprima uma cópia para cada dois alunos e corte ao
    meio.
    .class = *Bilhetes de saída* ({ $sheets }): pegue as cópias no fim da pilha e corte-as ao meio.
prepare-tickets = *Bilhetes de saída* ({ $sheets }): cada aluno precisa de uma cópia.
    .class = *Bilhetes de saída* ({ $sheets }): pegue as cópias no fim da pilha.
prepare-take-home = *Jogo para levar para casa* ({ $sheets }): cada jogador precisa de uma cópia.
    .class = *Jogo para levar para casa* ({ $sheets }): pegue as cópias no fim da pilha.
prepare-cut = *Recorte* nas linhas tracejadas ({ $sheets } do arquivo dos jogadores).
    .class = *Recorte* nas linhas tracejadas ({ $sheets } de cada conjunto), várias cópias de uma vez. Se faltar tempo,
        dê uma tesoura a cada equipe.
prepare-frogs = É mais fácil pegar os sapos se eles forem impressos ou colados em cartolina.
    .tents = Dobre cada sapo e una as abas com fita adesiva.
prepare-tape = *Cole* as partes de cada lagoa comprida pelas abas, com fita adesiva.
prepare-floor = *Prepare a sala* como mostra o desenho ({ $sheets } do arquivo dos jogadores).
    .class = *Prepare a sala* como mostra o desenho ({ $sheets } de cada conjunto).
prepare-mats = *Prenda* os tapetes ({ $sheets }) no chão com fita crepe.
prepare-later-mats = Guarde o restante ({ $sheets }) até entrarem mais sapos.
prepare-cards = *Dobre* os cartões ({ $sheets }) e dê um a cada sapo.
prepare-own = Dê a cada equipe uma fila de folhas numeradas e sapos marcados com A e B.
    .floor_a4 = Marque lugares numerados a cada 70 cm: um por sapo e mais um. Dê a cada sapo
        um A ou um B grande para segurar.
    .floor = Marque lugares numerados a cada 70 cm (28 pol.): um por sapo e mais um. Dê a cada sapo
        um A ou um B grande para segurar.
prepare-room = Deixe um corredor livre atrás dos sapos, com largura para uma cadeira de rodas. Ninguém
    passa por cima de ninguém.
prepare-pencil = Separe alguns *lápis.*
seat-usual = *Forme equipes de três.*
    .floor = *Forme equipes* de umas 15 pessoas, cada uma com a sua fila.
seat-teams = *Forme { $list }.*
seat-teams-of =
    { $count ->
        [one] { $count } equipe de { $size }
       *[other] { $count } equipes de { $size }
    }
seat-side = Acomode os jogadores *do mesmo lado da mesa,* pois quem se senta do outro lado vê a lagoa de cabeça para baixo.
prepare-front = *Diante da turma,* numere cinco cadeiras a partir da esquerda de quem assiste e escreva A, A, B, B em
    quatro papéis. Abra o arquivo do projetor.
    .text = Diante da turma, numere cinco cadeiras a partir da esquerda de quem assiste. Na encenação, cada criança
        diz a sua letra e para onde vai.
    .floor = *Para a encenação,* você precisa de cinco lugares numerados e de quatro papéis com A, A, B, B. Abra o
        arquivo do projetor.

topic-open = Apresente o jogo
open-smallest = *Monte* o início de { $size }, ou seja, { $frogs }.
open-easier = Os iniciantes podem tentar antes 2+2, numa lagoa de cinco folhas desenhada por você.
    .text = Os iniciantes podem tentar antes 2+2, em cinco folhas.
    .floor = Os iniciantes podem tentar antes 2+2, em cinco lugares.
open-with-rules = *Leia as regras* com os jogadores ({ $sheets }). Mostre como deslizar e como pular.
    .text = Leia as regras com os jogadores ({ $sheets }). Deixe cada um tatear a fila e guie a mão dele
        para mostrar como deslizar e como pular.
    .floor = *Pendure o cartaz* ({ $sheets }) na ponta da fila e leia-o em voz alta. Mostre um passo e um
        contorno.
open-without-rules = *Explique as regras.* Os sapos têm de trocar de lado. O sapo A só vai para números
    maiores, e o B, só para números menores. Um sapo desliza para a folha vazia ou pula até ela por cima
    de um sapo da outra letra.
    .floor = *Explique as regras.* Os sapos têm de trocar de lado. O sapo A só vai para números maiores,
        e o B, só para números menores. Um sapo dá um passo de lado até o lugar vazio ou chega a ele
        contornando um sapo da outra letra.
open-roles = *Distribua três tarefas* e troque-as a cada tentativa. Um jogador diz e faz a jogada, outro confere e
    outro anota.
    .floor = *Dê tarefas à plateia.* Uma pessoa diz cada jogada em voz alta, outra confere e outra
        anota. Cada uma das demais aconselha um sapo e toma o lugar dele na próxima tentativa.
open-numbers = Uma equipe menor divide as tarefas. Numa equipe maior, os demais procuram jogadas melhores.
    .floor = Se faltar gente, ponha uma letra numa cadeira e peça a alguém que mova a letra.

topic-play = Durante o jogo
play-blocked = *Travar* faz parte do jogo. Pergunte: “Quando vocês puderam escolher? O que mais poderiam ter feito?”
play-hints = *Só dê dicas se pedirem,* uma jogada por vez. Veja “{ help-name }”.
play-early = *Se uma equipe terminar cedo,* pergunte: “Vocês conseguem repetir? O outro grupo de sapos pode começar?”
play-cards = Recorte os cartões de dicas e entregue um de cada vez.
    .text = As últimas partes deste guia têm uma dica para cada fila que ainda pode chegar à meta.
play-largest = Só passe para { $size } depois de explicar que as regras não mudam.
play-investigation = Entregue a investigação ({ $sheets }) a quem tem 9 anos ou mais. Peça o palpite antes de
    jogarem.
play-challenges = Ofereça os desafios ({ $sheets }) a quem tem 11 anos ou mais.
play-tickets = Reserve os últimos cinco minutos para o bilhete de saída, que cada jogador responde sozinho.

topic-support = Ajude quem precisar
support-helper = O jogador pode apontar ou ditar enquanto alguém move e anota por ele.
    .floor = Um jogador sentado pode apontar ou ditar, e alguém leva a letra dele.
support-pieces = Com crianças, use peças grandes de papel ou letras escritas, e não objetos
    pequenos. Ajude a recortar.
    .text = Com crianças, use peças grandes, e não objetos pequenos.
support-text = Para um jogador cego, o criador de kits também salva este kit em texto, para leitor de tela ou
    braille.

topic-debrief = Converse sobre o jogo
debrief-stuck = “Quando vocês perceberam que o jogo tinha travado? O que vocês mudaram depois disso?”
debrief-team = “Quem conseguia ver a fila toda? Como vocês combinavam as jogadas?”

## A drop-in table. Its steps stand in place of the checklist, in the key of the take-home sheet.

drop-in-name = Num estande aberto ao público
visit-print = *Imprima* uma cópia do jogo ({ $sheets }) para cada visitante esperado, e mais algumas.
visit-sign = *Exponha* “{ rules-name }” ({ $sheets }) em pé, como cartaz. Se puder, amplie na copiadora.
visit-tape = *Recorte* os sapos de algumas cópias e prenda essas lagoas na mesa com fita adesiva.
visit-show = *Mostre* a cada visitante como deslizar e como pular, e deixe-o tentar.
visit-leave = *Dê* uma cópia sem recortar a cada pessoa que for embora, tenha ela resolvido o jogo ou não.

## Routes. A move stands on one line beside its row, so keep it as short as the English.

routes-name = Rotas para { $size }
routes-how = Para saber em que ponto a equipe está, compare a fila e o número da linha no registro.
    .no-log = Para saber em que ponto a equipe está, compare a fila e o número de jogadas feitas.
routes-verified = As duas abaixo foram conferidas segundo as regras.
routes-line = Linha
routes-row = Fila da equipe
routes-say = Próxima jogada

count-two = Há duas rotas, de { $moves } jogadas cada.
count-more = Há { $routes } rotas, de { $moves } jogadas cada. Uma equipe pode estar certa mesmo fora
    destas duas, desde que a fila dela não tenha armadilha.
opening-heading = Se o grupo { $side } começa

move-slide = { $side } desliza do { $from } ao { $to }
    .floor = { $side } anda do { $from } ao { $to }
move-jump = { $side } pula do { $from } ao { $to }
    .floor = { $side } contorna do { $from } ao { $to }
move-short = { $side } do { $from } ao { $to }

standing-solved = resolvida
    .text = Essa é a meta
standing-lost = sem saída
standing-blocked = travada

## Look up a row. Its three column heads have little room, and so have the short move and the standings.

any-row-name = Consulte uma fila: { $size }
any-row-how = Ache a folha vazia e depois a fila. “Linha” é o número de jogadas para chegar a ela.
    .floor = Ache o lugar vazio e depois a fila. “Linha” é o número de jogadas para chegar a ela.
any-row-dead = Uma fila *sem saída* não chega à meta, e uma fila *travada* não tem mais jogadas.
any-row-wrong = Se a fila *não estiver na lista* ou tiver sido anotada em *outra linha,* houve uma regra quebrada ou um erro
    de cópia. Em todos esses casos, vá ao item 4 de “{ help-name }”.
any-row-row = Fila
any-row-line = Linha
any-row-next = Jogada
gap-heading = Folha { $cell } vazia
    .floor = Lugar { $cell } vazio
alt-entry = { $row }. Linha { $line }: { $say }.

## Hint cards

hint-cards-name = Cartões de dicas para { $size }
    .text = Dicas para { $size }
hint-cards-how = Recorte nas linhas tracejadas. Entregue só o cartão que mostra a fila da equipe. Se
    nenhum cartão mostrar essa fila, veja “{ help-name }”.
    .text = Ache a fila da equipe e diga só a jogada dessa fila. Se a fila não estiver aqui, veja
        “{ help-name }”.
hint-label = { $size } · linha { $line }

## Only in plain text. A line that does not end as a sentence gets a full stop.

text-players = Este texto é para os jogadores.
text-host = Este texto é só para o mediador. Ele revela a solução.
text-rows = Os sapos ficam numa fila de folhas de vitória-régia. Cada fila é lida folha por folha, a
    partir da folha 1. Para cada folha, dizemos A, B ou vazio.
text-contents = Sumário
text-part = Parte { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Por exemplo, imagine estas folhas: { $before }. Depois da jogada, elas ficam assim:
    { $after }.
text-sizes = Os tamanhos são { $list }.
text-line = Linha { $line }: { $row }. { $say }.
text-row = A fila fica assim
text-pads = As folhas estão assim
text-minutes = Minutos { $first } a { $last }. { $what }

feel-row = Pegue uma fila de compartimentos, como duas caixas de ovos unidas pelas pontas ou uma fileira de
    copos. Cada compartimento é uma folha da lagoa. Tampe os que sobrarem.
feel-pieces = Para os sapos, use dois tipos de peça diferentes ao tato, que não rolem nem girem no compartimento. Blocos
    de montar para A e cubos de esponja para B funcionam bem.
feel-way = Ponha em cada sapo um nariz que dê para sentir, como uma bolinha de massinha. Vire os sapos A
    para a direita e os sapos B para a esquerda. Um sapo só vai para onde o nariz dele aponta.
feel-mark = Numere cada folha na borda mais perto de você, com uma etiqueta em braille ou com pontos de cola em relevo: um
    ponto para a folha 1, dois para a folha 2, e assim por diante. Deixe a folha 1 sempre à sua esquerda.
feel-small = Com crianças, use peças grandes, e não objetos pequenos.
feel-cells = A lagoa deve ter { $cells } folhas.
prepare-feel = Monte uma lagoa para tatear, como explica o texto dos jogadores ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = não existe a opção “{ $value }”
    .page = { page-unknown-setting }
problem-unknown-option-hint = as opções são { $known }
problem-empty = --{ $option } está sem valor
    .page = Nada foi escolhido em “{ $label }”. Escolha uma opção.
problem-empty-hint = dê um valor ou retire a opção
problem-twice = --{ $option } aparece duas vezes, com valores diferentes
    .page = O link traz dois valores diferentes para “{ $label }”. Escolha um.
problem-twice-hint = deixe só um deles
problem-unknown = “{ $value }” não é um valor conhecido de --{ $option }
    .page = O link pede “{ $value }” em “{ $label }”, e essa opção não existe. Escolha outra.
problem-unknown-hint = escolha entre { $known }
problem-misspelled = “{ $value }” não é um valor conhecido de --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = talvez você queira dizer { $nearest }; escolha entre { $known }
problem-paper = não há kit para o papel “{ $value }”
    .page = Não há kit para o papel “{ $value }”. Escolha A4 ou Carta. Para um jogo maior, aumente as folhas
        da lagoa ou amplie as páginas na copiadora.
problem-paper-hint = escolha a4 ou letter; para um jogo maior, use um --cell maior ou amplie as páginas na
    copiadora
problem-size = “{ $value }” não é um tamanho
    .page = “{ $value }” não é um número de sapos. Desmarque-o e escolha de 1 a { $most }.
problem-size-hint = use números inteiros de 1 a { $most }, como 3, ou 2+5 para grupos desiguais
problem-size-range = o tamanho “{ $value }” está fora dos limites
    .page = Cada grupo tem de 1 a { $most } sapos. Desmarque “{ $value }”.
problem-size-range-hint = cada grupo tem de 1 a { $most } sapos
problem-size-spaces = o tamanho “{ $value }” é ambíguo: um espaço pode ser vírgula ou sinal de mais
    .page = “{ $value }” pode indicar vários tamanhos, ou um só com grupos desiguais. Desmarque-o e
        escolha o que você queria.
problem-size-spaces-hint = escreva 2,3 para dois tamanhos, ou 2+3 para um só com grupos desiguais
problem-size-dash = o tamanho “{ $value }” é ambíguo: pode indicar vários tamanhos ou um só
    .page = { problem-size-spaces.page }
problem-size-dash-hint = escreva { $list } para vários tamanhos, ou { $size } para um só, com grupos
    desiguais
problem-one-size = “{ $value }” é mais de um tamanho, e uma rota só tem um
problem-one-size-hint = indique um só tamanho, como 3 ou 2+5
problem-many-sizes = { $count } tamanhos são demais: um kit aceita até { $most }
    .page = Um kit aceita até { $most } tamanhos, e há { $count } marcados. Desmarque alguns.
problem-many-sizes-hint = retire alguns ou faça dois kits
problem-many-sheets = um arquivo deste kit teria { $count } páginas, e o limite é { $most }
    .page = Um arquivo teria { $count } páginas, e o limite é { $most }. Escolha menos tamanhos ou
        tamanhos menores, ou desmarque “{ choice-sheets-hint-cards }”.
problem-many-sheets-hint = escolha menos tamanhos ou tamanhos menores, ou retire hint-cards
problem-nothing-for-players = --sheets não deixa nada para os jogadores, pois os cartões de dicas e o
    plano de aula vão no guia do mediador
    .page = Os cartões de dicas e o plano de aula vão no guia do mediador, então os jogadores ficariam
        sem nada. Marque mais uma opção em “{ $label }”.
problem-nothing-for-players-hint = acrescente rules, boards, log, investigation, challenges ou take-home
problem-ticket-alone = o bilhete de saída faz perguntas sobre um jogo, e --sheets não traz nada com que jogar
    .page = O bilhete de saída faz perguntas sobre um jogo, e os jogadores não teriam com o que jogar. Marque
        mais uma opção em “{ $label }”.
problem-ticket-alone-hint = acrescente outras páginas, como em rules,boards,log,exit-ticket
problem-take-home-floor = take-home é um jogo de mesa e não combina com --edition floor
    .page = O “{ choice-sheets-take-home }” é de mesa e não combina com o jogo de chão. Desmarque-o ou escolha
        “{ choice-edition-table }” em “{ option-edition }”.
problem-take-home-floor-hint = retire take-home de --sheets e faça um kit só para ele
problem-take-home-size = take-home comporta { $most } sapos ao todo, e todos os valores de --size passam disso
    .page = O “{ choice-sheets-take-home }” comporta { $most } sapos ao todo, e todos os tamanhos marcados
        passam disso. Desmarque-o, ou marque também { $each } sapos de cada lado.
problem-take-home-size-hint = acrescente um tamanho que caiba, como { $each }
notice-one-size = este kit só tem { $size }, pois a única lagoa é a de take-home
    .page = Este kit só tem { $size }, pois a única lagoa é a do “{ choice-sheets-take-home }”. Para os outros tamanhos,
        marque “{ choice-sheets-boards }”.
notice-one-size-hint = para os outros tamanhos, acrescente boards a --sheets
problem-no-lesson = este kit não tem arquivo para o projetor, pois --sheets deixa a aula de fora
    .page = Só um kit com plano de aula tem arquivo para o projetor. Marque “{ choice-sheets-lesson }”
        em “{ $label }”.
problem-no-lesson-hint = acrescente lesson a --sheets, como em rules,boards,log,lesson
problem-count = “{ $value }” não é um número de jogadores para --{ $option }
    .page = “{ $value }” não é um número de jogadores. Digite um número inteiro, a partir de 1.
problem-count-hint = indique um número inteiro, a partir de 1
problem-many-players = --players passa de { $most }
    .page = O material da turma serve para até { $most } jogadores. Digite um número menor.
problem-many-players-hint = indique o número de jogadores de uma só turma
problem-large-team = --team-size passa de { $most }, o máximo de jogadores por equipe nesta edição
    .page = Aqui, uma equipe pode ter até { $most } jogadores. Digite um número menor em “{ $label }”.
problem-large-team-hint = indique um número de 1 a { $most }, ou retire a opção
problem-long-class-set = o material da turma teria { $count } páginas, e o limite é { $most }
    .page = O material da turma teria { $count } páginas, e o limite é { $most }. Com estas páginas e estas equipes, um
        arquivo serve para até { $players } jogadores. Forme equipes maiores ou imprima várias vezes um arquivo menor.
problem-long-class-set-hint = um arquivo serve para até --players { $players }; imprima-o várias vezes, aumente --team-size
    ou escolha menos tamanhos ou menos páginas
problem-no-players = o material da turma depende do número de jogadores, e falta --players
    .page = Para isso, é preciso o número de jogadores. Digite-o em “{ option-players }”.
problem-no-players-hint = acrescente o número de jogadores, como em --players 28
problem-no-teams = --team-size não muda nada, pois cada jogador recebe a sua página de take-home
    .page = Cada jogador recebe o seu jogo para levar para casa, então não há equipes.
problem-no-teams-hint = retire --team-size ou acrescente boards a --sheets
problem-class-format = --{ $option } é para o material da turma, que é sempre um PDF
problem-class-format-hint = retire --format ou retire --{ $option }
problem-text = --{ $option } não se aplica a texto simples
problem-text-hint = retire --{ $option } ou escolha outro --format
problem-traditional = “{ $value }” é chinês tradicional, e o kit só tem o simplificado
    .page = O link pede chinês tradicional, e o kit só tem o simplificado. Escolha um idioma em
        “{ $label }”.
problem-traditional-hint = para chinês simplificado, use --lang zh
problem-cell = “{ $value }” não é uma medida para --cell
    .page = “{ $value }” não é uma medida. Em “{ $label }”, digite algo como 40 mm ou 4 cm.
problem-cell-hint = indique uma medida de { $least } a { $most } mm, como 40, 4cm ou 1.5in
problem-cell-fraction = --cell “{ $value }” é ambíguo: pode estar faltando um espaço antes da fração
    .page = Em “{ $value }”, pode estar faltando um espaço antes da fração. Digite uma medida como 1 1/4
        pol. ou 1,25 pol.
problem-cell-fraction-hint = escreva, por exemplo, 1 1/4in ou 1.25in
problem-cell-range = --cell “{ $value }” está fora dos limites
    .page = Uma folha da lagoa mede de { $least } a { $most } mm, então “{ $value }” não serve. Digite
        uma medida como 40 mm ou 4 cm.
problem-cell-range-hint = indique uma medida de { $least } a { $most } mm, como 40, 4cm ou 1.5in
problem-floor = { $choice } não combina com --edition floor, cujos tapetes e cartões são páginas
    inteiras
    .page = O jogo de chão não usa esta opção: os tapetes e os cartões ocupam páginas inteiras.
problem-floor-hint = retire { $choice } ou escolha outra edição
problem-no-boards = { $choice } muda as lagoas e os sapos, que --sheets deixa de fora
    .page = Esta opção só é usada com “{ choice-sheets-boards }”.
problem-no-boards-hint = retire { $choice } ou acrescente boards a --sheets
problem-large-print-cell = o valor de --cell é pequeno demais para --edition large-print, em que as
    folhas da lagoa medem { $least } mm
    .page = Em letra grande, uma folha da lagoa mede { $least } mm ou mais. Digite uma medida maior em
        “{ $label }”, ou deixe o campo vazio.
problem-large-print-cell-hint = indique { $least } mm ou mais, ou retire --cell
problem-large-print-size = --edition large-print aceita até { $most } por grupo: uma fila mais longa
    não cabe numa linha em 18 pt
    .page = A edição em letra grande aceita até { $most } sapos de cada lado, pois uma fila mais longa não
        cabe numa linha. Desmarque os tamanhos maiores ou escolha “{ choice-edition-table }” em
        “{ option-edition }”.
problem-large-print-size-hint = escolha um --size menor, ou a edição table com um --cell maior
problem-title-long = --title tem mais de { $most } caracteres
    .page = O seu título tem mais de { $most } caracteres. Encurte-o.
problem-title-long-hint = encurte o título
problem-title-control = --title contém o caractere de controle { $character }
    .page = O seu título contém uma tabulação, uma quebra de linha ou outra marca invisível. Digite-o
        de novo.
problem-title-control-hint = escreva de novo numa só linha, sem tabulações nem marcas invisíveis
problem-title-glyph = --title contém { $character }, que não existe em nenhuma fonte incluída
    .page = Não é possível imprimir “{ $glyph }”. Escreva o seu título com letras latinas, gregas, cirílicas
        ou árabes, em devanágari ou em chinês simplificado.
problem-title-glyph-hint = escreva-o sem emojis, com letras latinas, gregas, cirílicas ou árabes, em
    devanágari ou em chinês simplificado
problem-title-accents = --title tem um acento sem letra, ou mais de { $most } numa só
    .page = O seu título tem um acento sem letra, ou acentos demais numa letra só. Tire esses acentos.
problem-title-accents-hint = retire esses acentos
problem-title-room = --title é longo demais para { $document ->
        [projector] o projetor
       *[players] a folha “{ $sheet }”
    }
    .page = O seu título é longo demais para { $document ->
            [projector] o projetor
           *[players] a folha “{ $sheet }”
        }. Tire { $count ->
            [one] { $count } caractere
           *[other] { $count } caracteres
        } dele.
problem-title-room-hint = tire { $count ->
        [one] { $count } caractere
       *[other] { $count } caracteres
    } do título
problem-title-encoding = --title contém uma letra que se perdeu no caminho e aparece como U+FFFD
    .page = Uma letra do seu título se perdeu no envio. Digite o título de novo.
problem-title-encoding-hint = escreva de novo e envie em UTF-8

## What people type into an option. Each is a list, with a comma and a space between its words. Letter case
## and accents do not matter, and every language's words are read whatever the language of the sheets.

# As in "2, 3 and 4", "3 against 3" and "2 to 4".
typed-and = e
typed-against = contra
typed-to = a, até
typed-mm = milímetro, milímetros
typed-cm = centímetro, centímetros
typed-inch = pol, polegada, polegadas
typed-a4 = A4
typed-letter = Carta
# Words that may stand beside the name of a paper.
typed-paper = papel, tamanho, folha

## What the tests look for, as regular expressions. The first three must be in the key, and on no sheet of
## the players'. No sheet names a color.

never-say-trap = armadilha
never-say-routes = duas rotas
never-say-moves = (8|15|24|oito|quinze) (jogadas|movimentos)
never-say-color = cor(es)?|(verde|amarel[oa]|vermelh[oa]|azul|pret[oa]|branc[oa]|escur[oa]|clar[oa])s?

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = Português (Brasil)
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = Portuguese, Português

page-title = Criador de kits
page-lead = Dois grupos de sapos têm de trocar de lado, e nenhum sapo pode andar para trás. É um
    quebra-cabeça de papel para uma equipe de 1 a 6 jogadores.
page-starts = Ponto de partida
page-options = Mais opções
page-update = Mostrar estas páginas
page-unequal = Grupos desiguais:
page-unequal-typed = Grupos desiguais, como 2+5:
page-add-size = Adicionar
page-needs-script = As outras opções e as imagens das páginas precisam de JavaScript.
page-print = Imprimir as páginas dos jogadores
page-print-class = Imprimir o material da turma
page-print-master = Imprimir só uma cópia de cada página
page-print-advice = Escolha o papel que está na sua impressora. Um PDF será aberto. Imprima só de um lado, em
    100% (“tamanho real”), sem cabeçalhos e rodapés do navegador.
page-print-key = Imprimir o guia do mediador
page-save = Salvar
page-save-players = Salvar as páginas dos jogadores
page-save-class = Salvar o material da turma
page-save-master = Salvar uma cópia de cada página
page-class-preview = O material da turma traz todas as cópias. As imagens abaixo mostram cada página uma só vez.
page-save-key = Salvar o guia do mediador
page-key-advice = O guia revela a solução. Ele abre nesta tela quando você imprime, e pode abrir também quando
    você salva. Por isso, desligue antes o projetor.
page-show-key = Mostrar o guia
page-hide-key = Ocultar o guia
page-players = Para os jogadores
page-host = Só para o mediador
page-projector = Para o projetor
page-present = Mostrar em tela cheia
page-save-projector = Salvar o arquivo do projetor
page-projector-advice = Estas páginas não revelam a solução. Clique ou use as setas do teclado para mudar de
    página.
page-lesson-plan = O plano de aula está no guia do mediador.
page-pages = { $count } páginas
page-count =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
page-sheet = Prévia da página { $number } de { $count }: { $name }. O texto dela está no PDF.
page-previous = Página anterior
page-next = Próxima página
page-close = Fechar
page-making = Preparando as suas páginas…
page-loading = Preparando tudo para você criar os seus kits…
page-private = As suas páginas são criadas neste aparelho, e o seu título não é enviado a ninguém.
page-licenses = Licenças
page-not-for-print = A página do criador de kits é só uma prévia e seria impressa no tamanho errado. Volte ao
    criador de kits e escolha “Imprimir as páginas dos jogadores”.

page-text = Para um jogador cego
page-text-about = É o mesmo kit em texto simples, para leitor de tela ou braille. Ele explica como
    montar uma lagoa para tatear.
page-text-floor = O jogo de chão não tem texto próprio, por isso este texto descreve o jogo de mesa.
page-text-players = Salvar o texto dos jogadores
page-text-key = Salvar o guia do mediador em texto

page-share = Copiar link
page-link = Link para este kit
page-copied = Link copiado. Ele abre este kit, com este papel e neste idioma.
page-not-copied = Copie o link desta caixa. Ele abre este kit, com este papel e neste idioma.
page-local = O link só funciona neste computador. Para repassar o kit, salve os arquivos e envie-os.

page-nothing = Nada para imprimir
page-fix = Não há nada para imprimir até que isto seja corrigido:
page-go-on = Continuar sem isto
page-again = Tentar de novo
page-unknown-setting = O link traz uma configuração chamada “{ $value }”, que o criador de kits não conhece.
page-plus = Num link, o sinal de mais se escreve %2B.
page-long-address = O link é longo demais. Se o seu título for muito longo, encurte-o.
page-no-route = Não há nada neste endereço. Escolha um kit nesta página.
page-busy = O criador de kits está ocupado. Tente de novo daqui a pouco.
page-failed = Não foi possível criar estas páginas, e a falha é nossa. Tente um título mais curto ou
    outras opções.
page-no-answer = O criador de kits não respondeu, por isso a prévia está desatualizada. Veja se ele
    ainda está funcionando e tente de novo.
page-no-download = Não foi possível baixar uma parte do criador de kits. Confira a sua conexão e tente
    de novo.
page-not-loaded = Não foi possível baixar uma parte desta página, por isso a prévia não acompanha as suas
    escolhas. Confira a sua conexão e recarregue a página. Mesmo assim, você pode imprimir o kit escolhido
    aqui.
page-old-browser = Este navegador é antigo demais para que a prévia acompanhe as suas escolhas. Mesmo assim,
    você pode imprimir o kit escolhido aqui.
page-no-webassembly = Este navegador não consegue criar um kit personalizado, pois é antigo ou está com o
    WebAssembly desativado. Tente outro navegador.
page-crash = O criador de kits parou ao criar estas páginas. Talvez falte memória neste aparelho: tente
    menos tamanhos ou tamanhos menores.
page-ready-made = Estes kits já estão prontos e não dependem disso:

start-usual = Kit padrão
start-usual-about = Três tamanhos, do fácil ao difícil
start-first = Primeira vez
start-first-about = Os dois tamanhos mais fáceis
start-one-sheet = Uma página
start-one-sheet-about = O jogo inteiro numa só página, para levar para casa ou usar num estande
start-young-class = Turma de 6 a 8 anos
start-young-class-about = Plano de aula, páginas para o projetor e bilhetes de saída
start-class = Turma de 9 anos ou mais
start-class-about = Uma aula mais longa, com investigação
start-circle = Clube de matemática
start-circle-about = Padrões e demonstrações para 90 minutos, a partir dos 11 anos
start-large-print = Letra grande
start-large-print-about = Letra grande e peças fáceis de segurar
start-floor = Jogo de chão
start-floor-about = As pessoas são os sapos

option-size = Sapos de cada lado
option-size-about = Marque até seis tamanhos. Cada um tem a sua lagoa.
option-paper = Papel
option-sheets = Páginas
option-edition = Edição
option-counters = Peças
option-cell = Medida de cada folha da lagoa
option-cell-about = Para os seus brinquedos ou blocos: de 25 a 90 mm, como 40 mm ou 4 cm.
option-ink = Tinta
option-players = Quantos jogadores?
option-players-about = Digite o número para receber todas as cópias num só arquivo.
option-team-size = Jogadores por equipe
option-team-size-floor = Jogadores por fila de tapetes
option-title = Título personalizado
option-title-about = Ele aparece no alto das regras e do jogo para levar para casa. Pode ter até 80 caracteres.
option-title-unused = O título só aparece em “{ choice-sheets-rules }”, “{ choice-sheets-take-home }” e
    “{ choice-sheets-lesson }”.
option-lang = Idioma

choice-paper-a4 = A4
choice-paper-letter = Carta
choice-sheets-rules = Regras
choice-sheets-rules-about = Como jogar, em figuras, e como jogar em equipe.
choice-sheets-boards = Lagoas e sapos
choice-sheets-boards-about = Uma lagoa para cada tamanho e sapos para recortar. O jogo de chão tem tapetes e cartões.
choice-sheets-log = Registro
choice-sheets-log-about = Tabelas em que a equipe anota as jogadas.
choice-sheets-investigation = Investigação
choice-sheets-investigation-about = As equipes contam as jogadas e descobrem uma regra para o total. A partir dos 9 anos.
choice-sheets-challenges = Desafios
choice-sheets-challenges-about = Seis questões mais difíceis, com demonstrações. A partir dos 11 anos.
choice-sheets-exit-ticket = Bilhete de saída
choice-sheets-exit-ticket-about = Algumas perguntas para cada aluno responder no fim. O guia explica como corrigi-las.
choice-sheets-take-home = Jogo para levar para casa
choice-sheets-take-home-about = As regras, uma lagoa e os sapos numa só página, para cada jogador.
choice-sheets-lesson = Plano de aula e projetor
choice-sheets-lesson-about = Um roteiro para você, no guia, e páginas para mostrar à turma.
choice-sheets-hint-cards = Cartões de dicas
choice-sheets-hint-cards-about = Uma jogada em cada cartão, para entregar à equipe que travar. Os cartões ficam no guia.
choice-edition-table = Mesa
choice-edition-large-print = Letra grande
choice-edition-floor = Jogo de chão
choice-counters-flat = Planas
choice-counters-standing = Em pé
choice-ink-full = Normal
choice-ink-low = Só contornos

## What the kit maker answers to a program, when it has no file to give.

problem-busy = o criador de kits está ocupado
problem-busy-hint = tente de novo daqui a pouco
problem-long-address = o endereço tem mais de { $value } bytes
problem-long-address-hint = encurte o endereço ou recomece pela página inicial
problem-no-route = não há nada neste endereço
problem-no-route-hint = recomece pela página inicial
problem-failed = não foi possível criar as páginas: { $value }
problem-failed-hint = tente um título mais curto ou outras opções, e comunique este erro
plus-hint = num link, o sinal de mais chega como espaço: escreva-o como %2B
