### Every word of the kit, in Portuguese. Model-translated from en.ftl, whose header explains the marks.

activity = Troca de sapos
file-players = { $title }
file-host = { $title }: guia do monitor
footer-host = Só para o monitor
footer-sheet = Folha { $number } de { $count }
host-badge = Guia
continued = { $name } (continuação)

## Rules

rules-name = Regras
rules-players = 1 a 6 jogadores, uma equipe
    .floor = Uma equipe. Pessoas: { $people }
rules-time = 10 a 20 min
rules-bring = Traga { $cells } casas, { $frogs } sapos e um lápis
    .floor_no-boards = Traga marcas, letras e um lápis
    .floor = Traga tapetes, cartões e lápis
rules-aim = Troque os dois grupos de lado
    .floor = Você é um sapo. Troque de lado!
rules-start = Início
rules-goal = Meta
rules-way-a = *A* só vai para números maiores.
    .floor = *A* só anda para números maiores.
rules-way-b = *B* só vai para números menores.
    .floor = *B* só anda para números menores.
rules-moves = Mova um sapo de cada vez
    .floor = Anda um sapo de cada vez
rules-slide = *Avance* uma casa, para a que está vazia.
    .floor = *Dê um passo* à frente, para o lugar vazio.
rules-jump = *Salte* sobre um sapo da outra letra, para a casa vazia.
    .floor = *Contorne* um sapo da outra letra, até o lugar vazio.
rules-fair = Qualquer grupo pode jogar, e nenhum tem dono. Nenhum sapo é capturado. Sapos da mesma
    letra são iguais.
    .floor = Qualquer grupo pode jogar. Ninguém salta e ninguém sai. Sapos da mesma letra são
        iguais.
rules-routine = Combine antes de jogar
rules-say = *Diga* de que casa para qual.
    .floor = *Diga* de onde para onde.
rules-check = *Confira* cada salto: outra pessoa olha o sapo do meio.
    .floor = *Confira:* outra pessoa olha o sapo do meio.
rules-move = *Mova* o sapo. Você pode apontar ou falar, e alguém move por você.
    .floor = *Ande,* ou aponte da sua cadeira enquanto alguém leva a sua letra.
rules-write = *Anote* a fila toda no registro, a lápis, com um ponto na casa vazia.
    .floor_no-log = *Anote* a jogada do seu jeito.
    .floor = *Anote* a fila toda no registro, com um ponto no lugar vazio.
    .no-log = *Anote* a jogada a lápis, do jeito que você inventar.
rules-facing = Não vire a fila ao contrário.
    .floor = Leia a fila sempre do mesmo lado.
rules-blocked = Fila bloqueada?
rules-blocked-means = Nenhum sapo pode se mover, e não é a meta. *Recomece,* ou volte a uma fila do
    registro e *treine* a partir dela. Nunca mova um sapo para trás.
    .floor = Ninguém pode andar, e não é a meta. *Recomece,* ou *treine* a partir de uma fila
        anterior. Nunca ande para trás.
    .no-log = Nenhum sapo pode se mover, e não é a meta. *Recomece,* ou volte a uma fila das suas
        notas e *treine* a partir dela. Nunca mova um sapo para trás.
rules-compare = Até onde chegamos?
rules-compare-how = Tentativas resolvidas empatam. Nas outras, contam as jogadas válidas, não a
    rapidez.
    .floor = Tentativas resolvidas empatam. Nas outras, contam as jogadas válidas. Sem pressa!

never-backwards = *Nunca* para trás
never-same = *Nunca* sobre a mesma letra
    .floor = *Nunca* contorne letra igual
never-two = *Nunca* sobre dois sapos
    .floor = *Nunca* contorne dois sapos
never-off = *Nunca* fora da fila

people-for-size = { $people } para { $size }

alt-slide = As casas { $cells }. Uma seta reta leva o sapo { $side } à casa vazia.
alt-jump = As casas { $cells }. Uma seta leva o sapo { $side } para além da outra letra, até a casa
    vazia.
alt-forbidden = As casas { $cells }. A seta que sai do sapo { $side } está riscada.

## Boards and counters

boards-name =
    { $count ->
        [one] Tabuleiro e peças
       *[other] Tabuleiros e peças
    }
boards-cut = *Recorte* no tracejado, com ajuda.
boards-scraps = Sem tesoura? Escreva A e B em papeizinhos.
boards-small-pieces = Estas peças são pequenas. Com crianças por perto, use peças grandes de papel ou
    letras escritas.
boards-set-up = Ponha cada sapo numa casa de início da sua letra, virado para onde vai.
boards-fold = *Dobre* para trás em cada linha contínua, com os sapos para fora. Sobreponha as duas
    abas como base. Com fita, fica mais firme.
boards-fold-alt = Uma peça plana é dobrada em forma de tenda, com as duas abas por baixo.
boards-fold-line = dobre
boards-cut-line = corte

strip-whole = Tabuleiro { $size }
strip-part = Tabuleiro { $size }, parte { $part } de { $parts }
strip-tab = Cole sob a casa { $before }
alt-strip = Casas { $first } a { $last } do tabuleiro de { $size }, que começa assim: { $row }
alt-counter = Sapo { $side }, sobre uma seta que aponta para onde ele vai

way-a = A vai para lá
way-b = B vai para lá

cell-starts = início: { $side }
cell-starts-empty = início: vazia
cell-ends = meta: { $side }
cell-ends-empty = meta: vazia

ruler-metric = 100 mm
ruler-inches = 4 pol.
ruler-advice = Imprima a 100%, sem cabeçalhos e rodapés do navegador.
ruler-alt = Uma régua com duas barras, de 100 milímetros e de 4 polegadas

## The floor game's mats and cards

mat-name = Tapete { $number }
card-name = Cartão do sapo { $side }
cards-hold = Fique atrás do seu lugar e segure este cartão com a seta apontando para onde você anda.

## Log

log-name = Registro de { $size }
log-team = Equipe
log-attempt = Tentativa
log-how = Anote cada nova fila. Para treinar, copie uma fila na mesma linha de outra coluna.
log-solved = resolvida
log-blocked = bloqueada
log-practice = treino
log-moves = Jogadas válidas
log-alt = Linhas numeradas de quadrados vazios, um por casa. A linha 0 tem o início, { $row }

## Investigation

investigation-name = Quantas jogadas?
investigation-team = Equipe
investigation-play = Jogue e conte
investigation-play-how = Resolva cada tamanho e conte cada tipo de jogada. 2+2 são dois sapos A e
    dois sapos B, com uma casa vazia no meio. Sem tabuleiro? Desenhe as casas.
investigation-predict = Faça uma previsão
investigation-predict-how = Observe cada coluna. Que números você espera para estes tamanhos?
investigation-unequal = Tente com grupos desiguais
investigation-unequal-how = 1+2 começa como A.BB, em quatro casas. Dê um palpite e depois jogue.
    Escolha você o último tamanho. O seu padrão ainda funciona?
investigation-explain = Explique por quê
investigation-rule = Escreva uma regra que dê o número de jogadas para dois grupos quaisquer.
investigation-why = Por que tem de ser assim? Siga um sapo: por quem ele passa e quantas casas anda?
investigation-alt = Quadrados vazios para avanços, saltos e jogadas, nestes tamanhos:

tally-size = Tamanho
tally-slides = Avanços
    .floor = Passos
tally-jumps = Saltos
    .floor = Contornos
tally-moves = Jogadas

answers-name = Investigação: respostas
answers-lead = Se os grupos têm a e b sapos, toda rota tem *a × b saltos* e *a + b avanços,*
    ou seja, *ab + a + b jogadas.*
    .floor = Se os grupos têm a e b sapos, toda rota tem *a × b contornos* (saltos)
        e *a + b passos* (avanços), ou seja, *ab + a + b jogadas.*
answers-why = Por que é assim
answers-why-jumps = *Saltos.* Cada A tem de passar por cada B, e só se passa com um salto. Então cada
    par dá exatamente um salto. Em { $size } são { $each } × { $each } = { $jumps } saltos.
answers-why-travel = *Distância.* Sapos da mesma letra não mudam de ordem, então cada um anda tantas
    casas quantos são os sapos do outro grupo, mais uma. Em { $size } cada um anda { $trip } casas:
    { $travel } ao todo.
answers-why-slides = *Avanços.* Um salto cobre duas casas, então os saltos cobrem { $jumped } das
    { $travel }. As outras { $slides } são avanços: tantos quantos os sapos.
    { $jumps } + { $slides } = { $moves } jogadas.
answers-pairs = Um ponto para cada par
answers-pairs-alt = Uma grade com uma linha para cada A e uma coluna para cada B. Tem { $jumps }
    pontos.
answers-wrong = Erros comuns
answers-wrong-double = *Dobrar.* O dobro das jogadas de { $half } é { $doubled }, pouco para
    { $whole }. Pergunte qual coluna dobra e qual cresce mais depressa.
answers-wrong-count = *Uma a mais.* O início é uma fila, mas não é uma jogada. Conte desde a linha 0.
answers-wrong-blocked = *Contar uma tentativa bloqueada* ou uma jogada para trás. Só uma tentativa
    válida e resolvida dá os números certos.
answers-wrong-equal = *Uma regra só para grupos iguais,* como n × (n + 2). Nesse caso, está certa.
    Pergunte quanto ela dá para 2+3.

## Running the activity

running-name = Como conduzir a atividade
running-lead = A atividade é manual: os jogadores fazem todas as jogadas, e uns conferem as dos
    outros. Não mostre este guia, pois ele revela a solução.
running-compare = Compare tentativas com o mesmo início
running-compare-how = As resolvidas empatam. Nas outras, ganha a de mais jogadas válidas. Treino e
    rapidez não contam.
running-team = Equipe
running-outcome = Resolvida ou bloqueada
running-moves = Jogadas válidas
running-last-line = Última linha na rota
running-alt = Tabela vazia para oito equipes: resolvida ou bloqueada, jogadas válidas e última linha
    na rota

topic-prepare = Prepare
prepare-table = *Para uma mesa,* imprima as folhas do jogo só de um lado, a 100%. Junte um lápis.
    .floor = *Para um grupo,* imprima as folhas do jogo só de um lado. Junte um lápis.
prepare-pieces = Recorte tabuleiros e peças e cole as abas, se houver.
    .floor_no-boards = Marque um lugar numerado por casa e dê a cada sapo um A ou um B grande.
    .floor = Não há o que recortar. Ponha os tapetes em ordem e dê um cartão a cada sapo.
    .no-boards = Cada mesa precisa de uma fila de casas numeradas e de peças com A e B.
    .tents = Recorte tabuleiros e peças, cole as abas, se houver, e dobre as peças.
prepare-class = *Para uma turma,* imprima uma cópia por mesa (cinco para 30 jogadores) e mais dois
    registros por cópia.
    .floor_no-log = *Para uma turma,* reveze as equipes numa só fila e leve papel para anotar.
    .floor = *Para uma turma,* reveze as equipes numa só fila e imprima um registro extra para cada.
    .no-log = *Para uma turma,* imprima uma cópia por mesa (cinco para 30 jogadores). Junte papel para
        as notas.

topic-space = Abra espaço
space-room = Deixe cerca de 70 cm (28 pol.) por lugar e, ao lado da fila, um corredor livre onde
    passe uma cadeira de rodas. Ninguém salta sobre ninguém: em vez disso, contorna.
space-fix = Papel solto escorrega. Prenda com fita as quatro bordas de cada tapete e peça que fiquem
    atrás dele, não em cima.

topic-open = Comece
open-with-rules = Monte o início. Leia a folha de regras e mostre um avanço e um salto.
    .floor = Pendure as folhas do cartaz lado a lado. Forme a fila do início, leia o cartaz e mostre
        um passo e um contorno.
open-without-rules = Monte o início e diga a meta: os grupos trocam de lado. O sapo A só vai para
    números maiores; o B, para menores. Avança-se para a casa vazia, ou salta-se para ela sobre um
    sapo do outro grupo.
    .floor = Forme a fila do início e diga a meta: os grupos trocam de lado. O sapo A só vai para
        números maiores; o B, para menores. Chega-se ao lugar vazio com um passo ou contornando um
        sapo do outro grupo.
open-smallest = Comece com { $size }, em { $cells } casas.
    .floor = Comece com { $size }, em { $cells } lugares.
open-easier = Iniciantes podem tentar antes 2+2, em cinco casas desenhadas.
    .floor = Iniciantes podem tentar antes 2+2, em cinco lugares.
open-largest = Só avance até { $size } depois de explicar que as regras não mudam.
open-investigation = Entregue a investigação à equipe que resolver um tamanho.

topic-roles = Reveze as tarefas
roles-four = Um *diz* a jogada, outro *confere,* outro *move* e outro *anota.* Trocam a cada
    tentativa.
    .floor = Qualquer sapo *diz* uma jogada. Alguém *confere* antes de ele andar, e outra
        pessoa *anota.* Trocam a cada tentativa.
roles-numbers = Com 1 a 3 jogadores, junte tarefas. Com 5 ou 6, um relê a fila e outro procura mais
    jogadas.
    .floor = Se faltar gente, ponha uma letra numa cadeira.

topic-support = Apoie um jogador
support-helper = Ele pode apontar ou ditar enquanto alguém move e anota.
    .floor = Ele pode ficar sentado e apontar ou ditar enquanto alguém leva a sua letra.
support-pieces = Com crianças, use peças grandes de papel ou letras escritas, não objetos pequenos.
    Ajude a recortar.

topic-blocked = Se a equipe ficar bloqueada
blocked-ways = Deixe que confiram se nenhum grupo pode jogar. Eles voltam ao início exato para outra
    tentativa, ou a uma fila do registro para treinar. Ninguém recua para salvar uma tentativa.
    .floor = Deixe que confiram se nenhum grupo pode jogar. Eles formam o início exato para outra
        tentativa, ou uma fila anterior para treinar. Ninguém recua para salvar uma tentativa.
    .no-log = Deixe que confiram se nenhum grupo pode jogar. Eles voltam ao início exato para outra
        tentativa, ou a uma fila anterior para treinar. Ninguém recua para salvar uma tentativa.

topic-hints = Dê dicas
hints-one = Só se pedirem, e uma jogada por vez. Ache a fila deles neste guia. Ou procure uma das
    três armadilhas e faça a pergunta dela.
hints-cards = Recorte os cartões de dicas e entregue um por vez.

topic-watchers = Tarefas para quem assiste
watchers-jobs = Um *locutor* repete cada jogada, um *juiz* confere o sapo do meio e
    um *secretário* anota. Os outros aconselham um sapo cada, e serão os próximos sapos.

topic-debrief = Para conversar
debrief-stuck = Quando você percebeu que não havia saída? Que jogada levou a isso? O que mudou na vez
    seguinte?
debrief-team = Quem via a fila toda? Como a equipe combinava as jogadas? Quem não foi ouvido no
    começo?

## Routes

routes-name = Rotas de { $size }
routes-rescue = *Ajuda rápida:* ponha o registro ao lado da rota. Ache a última linha igual. Eles
    recomeçam ou treinam a partir dali. Se pedirem, diga a jogada dessa linha.
    .no-log = *Ajuda rápida:* compare as notas da equipe com a rota. Ache a última linha igual. Eles
        recomeçam ou treinam a partir dali. Se pedirem, diga a jogada dessa linha.
routes-verified = Ambas foram conferidas pelas regras antes da impressão.
routes-line = Linha
routes-row = Fila deles
routes-say = Diga agora

count-two = Há duas rotas, de { $moves } jogadas cada.
count-more = Há { $routes } rotas, de { $moves } jogadas cada, então uma equipe fora destas duas pode
    estar certa: a fila só está perdida se tiver uma das três armadilhas.
opening-heading = Se o grupo { $side } começa

move-slide = { $side } avança de { $from } a { $to }
    .floor = { $side } anda de { $from } a { $to }
move-jump = { $side } salta de { $from } a { $to }
    .floor = { $side } contorna de { $from } a { $to }
move-short = { $side }: { $from } a { $to }

standing-solved = resolvida
standing-lost = perdida
standing-blocked = bloqueada

## Any row

any-row-name = Qualquer fila de { $size }
any-row-how = Ache a casa vazia e depois a fila. O número é a linha do registro em que ela deve
    estar.
    .no-log = Ache a casa vazia e depois a fila. O número é a linha dela: as jogadas desde o início.
gap-heading = Casa { $cell } vazia

case-move = *Há uma jogada?* Ainda dá para chegar à meta. Diga a jogada se pedirem.
case-dead = *Perdida ou bloqueada?* Não dá para chegar à meta, restem jogadas (perdida) ou não
    (bloqueada). Volte no registro até a última fila que tenha uma jogada aqui.
    .no-log = *Perdida ou bloqueada?* Não dá para chegar à meta, restem jogadas (perdida) ou não
        (bloqueada). Volte nas notas até a última fila que tenha uma jogada aqui.
case-missing = *Não aparece?* A fila está perdida ou bloqueada, ou uma regra foi quebrada. Volte no
    registro até a última fila que aparece.
    .no-log = *Não aparece?* A fila está perdida ou bloqueada, ou uma regra foi quebrada. Volte nas
        notas até a última fila que aparece.
case-broken-or-missing = *Linha errada, ou não aparece?* Uma regra foi quebrada. Procure o erro com
    eles.
case-broken = *Linha errada?* Uma regra foi quebrada. Procure o erro com eles.

## Traps

traps-name = As três armadilhas
traps-lead = Em qualquer tamanho, uma fila obtida com jogadas válidas está perdida ou bloqueada se
    tiver uma destas armadilhas. Sem nenhuma, ainda dá para chegar à meta. Leia a partir da casa 1,
    com os números crescendo para a direita.
traps-shape = Procure
traps-example = Por exemplo
traps-any = Uma casa com … representa qualquer número de sapos, ou nenhum.
traps-then = Se pedirem mais ajuda, volte à última fila sem armadilha e deixe que achem outra jogada.

trap-right-heading = AAB à direita da casa vazia
trap-right-why = Pode estar longe da casa vazia. Esse B nunca vai passar pelos dois sapos A.
trap-right-ask = *Pergunte:* “Como este B vai passar por aqueles dois?”
trap-right-alt = A casa vazia, depois qualquer número de sapos ou nenhum, depois AAB
trap-left-heading = ABB à esquerda da casa vazia
trap-left-why = Pode estar longe da casa vazia. Esse A nunca vai passar pelos dois sapos B.
trap-left-ask = *Pergunte:* “Como este A vai passar por aqueles dois?”
trap-left-alt = ABB, depois qualquer número de sapos ou nenhum, depois a casa vazia
trap-around-heading = AB.AB em volta da casa vazia
trap-around-why = Parece inofensiva, mas qualquer salto cria uma das outras duas armadilhas.
trap-around-ask = *Pergunte:* “Que jogadas há? Como fica a fila depois de cada uma?”
trap-around-alt = AB.AB

## Hint cards

hint-cards-name = Cartões de dicas de { $size }
hint-cards-how = Recorte no tracejado. Ache o cartão que mostra a fila da equipe e entregue só esse.
    Se não houver, volte à última fila da equipe que tenha cartão.
hint-label = { $size } · { $side } começa · dica { $number }

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = não existe a opção “{ $value }”
problem-unknown-option-hint = as opções são { $known }
problem-empty = --{ $option } está sem valor
problem-empty-hint = dê um valor ou retire a opção
problem-twice = --{ $option } aparece duas vezes, com valores diferentes
problem-twice-hint = deixe só um deles
problem-unknown = “{ $value }” não é um valor conhecido de --{ $option }
problem-unknown-hint = escolha entre { $known }
problem-misspelled = “{ $value }” não é um valor conhecido de --{ $option }
problem-misspelled-hint = talvez você queira dizer { $nearest }; escolha entre { $known }
problem-size = “{ $value }” não é um tamanho
problem-size-hint = use números inteiros de 1 a { $most }, como 3, ou 2+5 para grupos desiguais
problem-size-range = o tamanho “{ $value }” está fora dos limites
problem-size-range-hint = cada grupo tem de 1 a { $most } peças
problem-size-spaces = o tamanho “{ $value }” é ambíguo: um espaço pode ser vírgula ou sinal de mais
problem-size-spaces-hint = escreva 2,3 para dois tamanhos, ou 2+3 para um só com grupos desiguais
problem-size-dash = o tamanho “{ $value }” é ambíguo: pode indicar vários tamanhos ou um só
problem-size-dash-hint = escreva { $list } para vários tamanhos, ou { $size } para um só, com grupos desiguais
problem-one-size = “{ $value }” é mais de um tamanho, e uma rota só tem um
problem-one-size-hint = indique um só tamanho, como 3 ou 2+5
problem-many-sizes = { $count } tamanhos são demais: um kit aceita até { $most }
problem-many-sizes-hint = retire alguns ou faça dois kits
problem-many-sheets = um arquivo deste kit teria { $count } folhas, e o limite é { $most }
problem-many-sheets-hint = escolha menos tamanhos ou tamanhos menores, ou retire hint-cards
problem-nothing-for-players = --sheets não deixa nada para os jogadores, pois os cartões de dicas vão
    no guia do monitor
problem-nothing-for-players-hint = acrescente rules, boards, log ou investigation
problem-cell = “{ $value }” não é uma medida para --cell
problem-cell-hint = indique uma medida de { $least } a { $most } mm, como 40, 4cm ou 1.5in
problem-cell-range = --cell “{ $value }” está fora dos limites
problem-cell-range-hint = indique uma medida de { $least } a { $most } mm, como 40, 4cm ou 1.5in
problem-floor = { $choice } não combina com --edition floor, cujos tapetes e cartões são folhas
    inteiras
problem-floor-hint = retire { $choice } ou escolha outra edição
problem-no-boards = { $choice } muda os tabuleiros e as peças, que --sheets deixa de fora
problem-no-boards-hint = retire { $choice } ou acrescente boards a --sheets
problem-large-print-cell = o valor de --cell é pequeno demais para --edition large-print, cujas casas
    medem { $least } mm
problem-large-print-cell-hint = indique { $least } mm ou mais, ou retire --cell
problem-large-print-size = --edition large-print aceita até { $most } por grupo: uma fila mais longa
    não cabe numa linha em 18 pt
problem-large-print-size-hint = escolha um --size menor, ou a edição table com um --cell maior
problem-title-long = --title tem mais de { $most } caracteres
problem-title-long-hint = encurte o título
problem-title-control = --title contém o caractere de controle { $character }
problem-title-control-hint = escreva de novo numa só linha, sem tabulações nem marcas invisíveis
problem-title-glyph = --title contém { $character }, que não existe em nenhuma fonte incluída
problem-title-glyph-hint = retire esse caractere; letras latinas, gregas e cirílicas são aceitas
problem-title-accents = --title tem um acento sem letra, ou mais de { $most } numa só
problem-title-accents-hint = retire esses acentos
problem-title-room = --title tem letras largas ou altas demais para o seu lugar nas regras
problem-title-room-hint = encurte o título
problem-title-encoding = --title contém uma letra que se perdeu no caminho e aparece como U+FFFD
problem-title-encoding-hint = escreva de novo e envie em UTF-8

## The kit maker's page. Stars do nothing here.

language-name = Português
language-in-english = Portuguese

page-title = Criador de kits
page-lead = Dois grupos de sapos têm de trocar de lado, e ninguém anda para trás. Um quebra-cabeça de
    papel para uma equipe de 1 a 6 jogadores.
page-starts = Ponto de partida
page-options = Mais opções
page-update = Mostrar estas folhas
page-print = Imprimir as folhas do jogo
page-print-advice = Um PDF vai abrir. Imprima só de um lado, a 100% (“tamanho real”), sem cabeçalhos
    e rodapés do navegador.
page-print-key = Imprimir o guia do monitor
page-key-advice = O guia revela a solução, por isso fica oculto até você pedir.
page-show-key = Mostrar o guia
page-hide-key = Ocultar o guia
page-players = Para os jogadores
page-host = Só para o monitor
page-count =
    { $count ->
        [one] { $count } folha
       *[other] { $count } folhas
    }
page-sheet = Prévia da folha { $number } de { $count }: { $name }. O texto dela está no PDF.
page-fix = Não há nada para imprimir até que isto seja corrigido:
page-not-for-print = Esta página é só uma prévia e sairia no tamanho errado. Volte a ela e escolha
    “Imprimir as folhas do jogo”.
page-no-answer = O criador de kits não respondeu, por isso a prévia está desatualizada. Veja se ele
    ainda está funcionando e tente de novo.
page-plus-hint = num link, o sinal de mais chega como espaço: escreva-o como %2B

start-usual = O kit de sempre
start-usual-about = Três tamanhos, do fácil ao difícil
start-first = Primeira vez
start-first-about = Os dois tamanhos mais fáceis
start-class = Uma turma
start-class-about = Com investigação matemática e cartões de dicas
start-large-print = Letra grande
start-large-print-about = Letra grande e peças fáceis de segurar
start-floor = Jogo de chão
start-floor-about = As pessoas são os sapos

option-size = Sapos em cada grupo
option-size-about = De 1 a 12. Escreva 2,3 para dois tamanhos, ou 2+5 para grupos desiguais.
option-paper = Papel
option-sheets = Folhas
option-sheets-about = Os cartões de dicas vão no guia do monitor.
option-edition = Edição
option-counters = Peças
option-cell = Medida da casa
option-cell-about = Para os seus brinquedos ou blocos: de 25 a 90 mm, como 40, 4cm ou 1.5in.
option-ink = Tinta
option-title = Seu próprio título
option-title-about = Fica no alto da folha de regras. Até 80 caracteres.
option-lang = Idioma

choice-paper-a4 = A4
choice-paper-letter = Carta
choice-sheets-rules = Regras
choice-sheets-boards = Tabuleiros e peças
choice-sheets-log = Registro
choice-sheets-investigation = Investigação
choice-sheets-hint-cards = Cartões de dicas
choice-edition-table = Mesa
choice-edition-large-print = Letra grande
choice-edition-floor = Jogo de chão
choice-counters-flat = Planas
choice-counters-standing = Em pé
choice-ink-full = Completa
choice-ink-low = Só o traço

## What the kit maker answers when it has no page or file to give.

problem-busy = o criador de kits está ocupado
problem-busy-hint = tente de novo daqui a pouco
problem-long-address = o endereço tem mais de { $most } bytes
problem-long-address-hint = encurte o endereço ou recomece pela página inicial
problem-no-route = não há nada neste endereço
problem-no-route-hint = recomece pela página inicial
problem-failed = não foi possível criar as folhas: { $cause }
problem-failed-hint = tente um título mais curto ou outras opções, e comunique este erro
