### Every word of the kit, in Portuguese. Model-translated from en.ftl, whose header explains the marks.

activity = Troca de sapos
file-players = { $title }: folhas do jogo ({ $kit })
    .text = { $title }: texto para os jogadores ({ $kit })
file-host = { $title }: guia do monitor ({ $kit })
    .text = { $title }: guia do monitor em texto ({ $kit })
file-projector = { $title }: projetor ({ $kit })
footer-host = Só para o monitor
footer-sheet = Folha { $number } de { $count }
footer-page = { $number } de { $count }
footer-one-sided = Imprima só de um lado
host-badge = Guia do monitor
continued = { $name } (continuação)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } sapo por grupo
       *[other] { $count } sapos por grupo
    }
size-unequal =
    { $a ->
        [one] { $a } sapo A e { $b } B
       *[other] { $a } sapos A e { $b } B
    }

# Read aloud for the dot of a row, as in "A, A, empty, B, B". That list is the variable $row.
spoken-empty = vazio

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] folha { $list }
       *[other] folhas { $list }
    }
    .text = { $count ->
        [one] parte { $list }
       *[other] partes { $list }
    }
list-range = { $first } a { $last }
list-more = { $most }, { $next }
list-and = { $most } e { $last }

## Rules. Each caption stands under a picture.

rules-name = Regras
rules-players = Equipe de 1 a 6 pessoas
    .floor = Uma equipe: { $people } pessoas são os sapos
rules-bring = Você precisa de { $cells } casas, { $count } sapos e um lápis
    .text = Você precisa de { $cells } casas e { $count } sapos
    .floor_no-boards = Você precisa de marcadores, letras e um lápis
    .floor = Você precisa de tapetes, cartões e um lápis
rules-start = Início
rules-goal = Meta
rules-way-a = *A* só vai para números maiores.
    .floor = *A* só anda para números maiores.
rules-way-b = *B* só vai para números menores.
    .floor = *B* só anda para números menores.
rules-moves = Mova um sapo para a casa vazia
    .floor = Um sapo de cada vez vai para o lugar vazio
rules-slide = *Avance* uma casa.
    .floor = *Dê um passo* até o lugar seguinte.
rules-jump = *Salte* por cima de um sapo da outra letra.
    .floor = *Contorne* um sapo da outra letra.
rules-fair = Não é preciso alternar A e B, e nenhum grupo tem dono. Nenhum sapo é capturado. Sapos da
    mesma letra são iguais. Não vire a fila ao contrário.
    .floor = Não é preciso alternar A e B. Ninguém salta e ninguém sai do jogo. Sapos da mesma letra
        são iguais. Leia a fila sempre de frente, como a plateia.
rules-routine = Combine a jogada antes de tocar num sapo
    .text = Combine a jogada antes de mover um sapo
    .floor = Combine a jogada antes de alguém andar
rules-say = *Diga* de onde o sapo sai e para onde ele vai.
rules-check = Um colega *confere* o sapo do meio. Sem colega? Confira você.
    .text = Um colega confere o sapo do meio, pelo tato. Sem colega? Confira você.
    .floor = Alguém da plateia *confere* o sapo do meio.
rules-move = *Mova* o sapo. Se preferir, aponte ou fale, e alguém o move.
    .text = Mova o sapo. Se preferir, fale, e alguém o move.
    .floor = *Ande.* Se preferir, aponte ou fale, e alguém anda por você.
rules-write = *Anote* a fila toda. Marque a casa vazia com um ponto.
    .text_no-log = Anote a jogada do jeito que você inventar.
    .text = Dite ou anote a fila toda.
    .floor_no-log = *Anote* a jogada do seu jeito.
    .floor = *Anote* a fila toda. Marque o lugar vazio com um ponto.
    .no-log = *Anote* a jogada do jeito que você inventar.
rules-blocked = Fila bloqueada? Nunca mova um sapo para trás
    .floor = Fila bloqueada? Nunca dê um passo para trás
rules-stuck = *Nenhum sapo pode andar,* e você não chegou à meta.
rules-again = *Comece de novo,* desde o início.
rules-practice = Ou *treine* a partir de uma fila anterior do registro.
    .no-log = Ou *treine* a partir de uma fila que você já anotou.
rules-compare = *Com o mesmo início,* as tentativas resolvidas empatam. Entre as outras, foi mais longe a
    que tem mais jogadas válidas. Treino e rapidez não contam.

aim-one-size = Troque os dois grupos de sapos de lado
    .floor = Vocês são os sapos. Troquem de lado!
aim-smallest-first = Troque os grupos de lado. Comece com { $frogs }.
    .floor = Troquem de lado! Comecem com { $frogs }.
time-usual = 10 a 20 min
time-longer = Mais de 20 min

never-backwards = *Nunca* para trás
never-same = *Nunca* por cima da mesma letra
    .floor = *Nunca* contorne um sapo da mesma letra
never-two = *Nunca* por cima de dois sapos
    .floor = *Nunca* contorne dois sapos
never-off = *Nunca* para fora da fila

alt-slide = { $row }. Uma seta reta leva o sapo { $side } à casa vazia.
    .floor = { $row }. Uma seta reta leva o sapo { $side } ao lugar vazio.
alt-jump = { $row }. Uma seta leva o sapo { $side } à casa vazia, passando pela outra letra.
    .floor = { $row }. Uma seta leva o sapo { $side } ao lugar vazio, passando pela outra letra.
alt-forbidden = { $row }. A seta que sai do sapo { $side } está riscada.
alt-say = { $row }. Uma criança diz que o sapo A passa pelo B.
alt-check = { $row }. Outra criança olha para o sapo B, no meio.
alt-move = { $row }. O sapo A já se moveu, e o B continua ali.
alt-write = Um lápis escreve: { $row }.
alt-stuck = { $row }. A seta de cada sapo bate numa barra, pois nenhum pode andar.
alt-again = Uma seta dá a volta até o início: { $row }.
alt-practice = Uma seta volta da última linha escrita para uma linha anterior.

## Boards and counters

boards-name = Tabuleiros e peças
    .text = Um tabuleiro tátil
boards-name-one = Tabuleiro e peças
boards-name-boards = Tabuleiros
boards-name-board = Tabuleiro
boards-name-counters = Peças
boards-start = Início
boards-goal = Meta
boards-set-up = Ponha os sapos assim nas vitórias-régias, cada um virado para onde vai.
boards-fold-alt = Uma peça plana é dobrada em forma de tenda, com as duas abas por baixo.
boards-fold-line = dobre
boards-cut-line = corte

note-cut = Peça ajuda e *recorte* os sapos. Não tem tesoura? Escreva A e B em pedaços de papel.
    .tents = Peça ajuda e *recorte* os sapos. *Dobre* para trás nas linhas contínuas e ponha uma aba
        sobre a outra, como base. Não tem tesoura? Escreva A e B em pedaços de papel.
note-more = *Recorte* também estes sapos, para a fila mais longa.
note-small = Estas peças são pequenas. Com crianças, use peças grandes de papel ou letras
    escritas.

pond-only = { $frogs }
pond-first = Comece aqui: { $frogs }
pond-next = Depois: { $frogs }
strip-part = parte { $part } de { $parts }
strip-tab = Cole sob a casa { $before }
alt-pads = Vitórias-régias vazias, uma para cada casa, de { $first } a { $last }
alt-counter = Sapo { $side }, sobre uma seta que aponta para onde ele vai

way-a = A vai para lá
way-b = B vai para lá

ruler-metric = 100 mm
ruler-inches = 4 pol.
ruler-advice = Para papel { $paper }. Imprima só de um lado, a 100%, sem cabeçalhos e rodapés do
    navegador.
ruler-alt = Uma régua com duas barras, de 100 milímetros e de 4 polegadas

## The floor game's plan, mats and cards

plan-name = A sala vista de cima
plan-lane = Corredor para contornar
plan-frogs = Os sapos ficam atrás dos tapetes
plan-watchers = A plateia se senta na frente
plan-alt = Da frente para o fundo da sala: a plateia, uma fila de tapetes numerados a partir da
    esquerda da plateia, um sapo atrás de cada tapete, menos de um, e um corredor livre.
plan-mats = *Ponha os tapetes* em fila, um a cada 70 cm (28 pol.), de modo que a plateia veja o 1 à
    esquerda. A fila mais longa ocupa { $length } m ({ $feet } pés) de chão.
plan-tape = *Prenda* as quatro bordas de cada tapete no chão, pois papel solto escorrega. Você precisa
    de { $count } m ({ $yards } jardas) de fita crepe.
plan-stand = *Fique* atrás do seu tapete, não em cima dele. Vire-se para a plateia e mostre o seu
    cartão. Assim, a seta aponta para onde você vai.
plan-walk = *Contorne* pelo corredor atrás dos sapos. Deixe-o livre e com largura para uma cadeira de
    rodas.
plan-two-rows = *Há muita gente?* Imprima os tapetes e os cartões duas vezes. Monte a segunda fila mais
    adiante, junto à mesma parede, numerada no mesmo sentido e com a sua própria plateia.

mat-name = Tapete { $number }
mats-stand = Fique atrás desta borda do tapete, de frente para a plateia.
mats-alt = Uma vitória-régia vazia
card-name = Cartão do sapo { $side }
cards-hold = Fique atrás do seu tapete e mostre este lado à plateia. Assim, a seta aponta para onde
    você vai.

cell-starts = no início: { $side }
cell-starts-empty = no início: vazio
cell-ends = no fim: { $side }
cell-ends-empty = no fim: vazio

## Log

log-name = Registro: { $frogs }
log-team = Equipe
log-attempt = Tentativa
log-how = *Anote a fila toda* depois de cada jogada.
    .text = Depois de cada jogada, dite a alguém a linha seguinte: o número dela e a fila toda. Na
        máquina braille, escreva um sinal para cada casa: a, b ou, para a casa vazia, um hífen.
log-copy = *Acabaram as linhas* ou quer *treinar?* Copie a sua fila em outra tentativa, na linha de
    mesmo número.
    .text = Numere cada tentativa. No fim dela, anote “resolvida”, “bloqueada” ou “treino” e o número de
        jogadas válidas. Para treinar, copie uma fila em outra tentativa, na linha de mesmo número.
log-solved = resolvida
log-blocked = bloqueada
log-practice = treino
log-moves = Jogadas válidas
log-alt = Linhas numeradas de quadrados vazios, para anotar as filas. A linha 0 mostra o início:
    { $row }.
    .text = A linha 0 é o início: { $row }.
alt-written = Os sapos { $row } são anotados como A, ponto, B.

## Investigation

investigation-name = Quantas jogadas?
investigation-team = Equipe
investigation-play = Jogue e conte
investigation-play-how = Dê um palpite: quantas jogadas serão? Depois resolva, fazendo um risquinho a
    cada jogada. 2+2 quer dizer dois sapos A e dois sapos B. Não tem tabuleiro? Desenhe as casas.
    .text = Dê um palpite: quantas jogadas serão? Depois resolva e conte os avanços, os saltos e o total
        de jogadas. 2+2 quer dizer dois sapos A e dois sapos B, com uma casa vazia no meio.
    .floor = Dê um palpite: quantas jogadas serão? Depois resolva, fazendo um risquinho a cada jogada.
        2+2 quer dizer dois sapos A e dois sapos B.
investigation-predict = Faça uma previsão
investigation-predict-how = Observe cada coluna. Que números você espera para estes tamanhos?
    .text = Compare as suas contagens de um tamanho para outro. Que números você espera para estes
        tamanhos?
investigation-unequal = Tente com grupos desiguais
investigation-unequal-how = 1+2 quer dizer um sapo A e dois sapos B. Dê um palpite e depois jogue.
    Escolha você o último tamanho. O seu padrão ainda funciona?
    .text = 1+2 quer dizer um sapo A e dois sapos B. Dê um palpite e depois jogue. Escolha você mais um
        tamanho. O seu padrão ainda funciona?
investigation-explain = Explique por quê
investigation-rule = Escreva uma regra que dê o número de jogadas para dois grupos quaisquer.
investigation-why = Por que tem de ser assim? Acompanhe um sapo: por quem ele passa e quanto ele anda?
investigation-alt = Quadrados vazios para avanços, saltos e jogadas, nestes tamanhos:
    .floor = Quadrados vazios para passos, contornos e jogadas, nestes tamanhos:
investigation-played-alt = Quadrados vazios para o palpite, a contagem de cada tipo de jogada e o total
    de jogadas, nestes tamanhos:

tally-size = Tamanho
tally-slides = Avanços
    .floor = Passos
tally-jumps = Saltos
    .floor = Contornos
tally-moves = Jogadas
tally-guess = Palpite

answers-name = Investigação: respostas
answers-lead = Chame de a e b os tamanhos dos grupos. Toda rota tem *a × b saltos* e *a + b avanços,*
    ou seja, *ab + a + b jogadas.*
    .floor = Chame de a e b os tamanhos dos grupos. Toda rota tem *a × b contornos* e *a + b passos,*
        ou seja, *ab + a + b jogadas.*
answers-why = Por que é assim
answers-why-jumps = *Saltos.* Cada A tem de passar por cada B, e só se passa com um salto. Então cada
    par dá exatamente um salto. Em { $size }, são { $each } × { $each } = { $jumps } saltos.
    .floor = *Contornos.* Cada A tem de passar por cada B, e só se passa contornando. Então cada par faz
        exatamente um contorno. Em { $size }, são { $each } × { $each } = { $jumps } contornos.
answers-why-travel = *Distância.* Sapos da mesma letra não mudam de ordem, então cada um anda tantas
    casas quantos são os sapos do outro grupo, mais uma. Em { $size }, cada um anda { $trip } casas, o
    que dá { $travel } ao todo.
    .floor = *Distância.* Sapos da mesma letra não mudam de ordem, então cada um anda tantos lugares
        quantos são os sapos do outro grupo, mais um. Em { $size }, cada um anda { $trip } lugares, o
        que dá { $travel } ao todo.
answers-why-slides = *Avanços.* Um salto cobre duas casas, então os saltos cobrem { $jumped } das
    { $travel }. As outras { $slides } têm de ser avanços: tantos quantos são os sapos.
    { $jumps } + { $slides } = { $moves } jogadas.
    .floor = *Passos.* Um contorno cobre dois lugares, então os contornos cobrem { $jumped } dos
        { $travel }. Os outros { $slides } têm de ser passos: tantos quantos são os sapos.
        { $jumps } + { $slides } = { $moves } jogadas.
answers-why-any = *Dois grupos quaisquer.* O grupo A tem a sapos, e cada um anda b + 1 casas. O grupo B
    tem b sapos, e cada um anda a + 1. São 2ab + a + b casas. Os ab saltos cobrem 2ab, e sobram a + b
    avanços.
    .floor = *Dois grupos quaisquer.* O grupo A tem a sapos, e cada um anda b + 1 lugares. O grupo B tem
        b sapos, e cada um anda a + 1. São 2ab + a + b lugares. Os ab contornos cobrem 2ab, e sobram
        a + b passos.
answers-pairs = Cada ponto representa um par
answers-pairs-alt = Uma grade com uma linha para cada A e uma coluna para cada B. Tem { $jumps } pontos.
answers-wrong = Erros comuns
answers-wrong-double = *Dobrar.* O dobro das jogadas de { $half } é { $doubled }, o que é pouco para
    { $whole }. Pergunte qual coluna dobra e qual cresce mais depressa.
    .text = Dobrar. O dobro das jogadas de { $half } é { $doubled }, o que é pouco para { $whole }.
        Pergunte qual contagem dobra e qual cresce mais depressa.
answers-wrong-count = *Uma jogada a mais.* O início é uma fila, mas não é uma jogada. Conte a partir da
    linha 0.
answers-wrong-blocked = *Contar uma tentativa bloqueada* ou uma jogada para trás. Só uma tentativa
    válida e resolvida dá os números certos.
answers-wrong-equal = *Uma regra só para grupos iguais,* como n × (n + 2). Para eles, está certa.
    Pergunte quanto ela dá para 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Desafios
challenges-team = Equipe
challenges-stuck = *Por que uma fila fica sem saída?* Copie algumas filas que ficaram assim. O que elas
    têm em comum? Dá para perceber antes, enquanto ainda há jogadas?
challenges-method = *Escreva um método* que um colega possa seguir para nunca ficar sem saída. Peça a
    ele que o teste numa fila mais longa.
challenges-routes = *Quantas rotas há?* Uma rota é uma lista de jogadas do início à meta. Conte as rotas
    com 2 sapos por grupo e depois com 3. Por que não há outras?
challenges-pattern = *Quem se move?* Resolva com grupos iguais e anote a letra de cada sapo que se move.
    Que padrão você percebe? Por que ele é igual de trás para a frente?
challenges-lone = *Um sapo contra muitos.* 1+3 quer dizer um sapo A e três sapos B. Conte as rotas e
    tente prever o último número. Por que a sua regra funciona?
challenges-size = Tamanho
challenges-count = Rotas
challenges-alt = Quadrados vazios para o número de rotas, nestes tamanhos:

challenge-answers-name = Desafios: respostas
challenge-answers-stuck = Por que uma fila fica sem saída
challenge-answers-stuck-why = “Há dois A juntos, com um B logo à direita e a casa vazia em qualquer
    parte à esquerda. Esse B não pode saltar por cima de dois sapos, e os A não têm espaço para se
    separar. Então os três nunca mais se movem.” O mesmo vale no espelho, e as duas jogadas possíveis na
    terceira armadilha levam a um desses casos.
    .floor = “Há dois A juntos, com um B logo à direita e o lugar vazio em qualquer parte à esquerda.
        Esse B não pode passar por dois sapos, e os A não têm espaço para se separar. Então os três
        nunca mais se movem.” O mesmo vale no espelho, e as duas jogadas possíveis na terceira armadilha
        levam a um desses casos.
challenge-answers-stuck-early = Para perceber antes, procure as três armadilhas da primeira folha. Das
    { $rows } filas possíveis em { $size }, { $blocked } estão bloqueadas e { $lost } estão perdidas,
    embora restem jogadas. Bastam { $earliest } jogadas para uma fila ficar perdida.
    .text = Para perceber antes, procure as três armadilhas da parte 1. Das { $rows } filas possíveis em
        { $size }, { $blocked } estão bloqueadas e { $lost } estão perdidas, embora restem jogadas.
        Bastam { $earliest } jogadas para uma fila ficar perdida.
challenge-answers-method = Um método
challenge-answers-method-why = “Assim, onde os grupos se encontram, as letras ficam intercaladas, e há
    sempre só um sapo por quem passar.” Aceite qualquer texto que um colega consiga seguir.
challenge-answers-pattern = Quem se move
challenge-answers-pattern-what = Os grupos jogam em séries, que crescem de um em um, se mantêm e depois
    diminuem.
challenge-answers-pattern-why = “Filme uma rota e passe o filme de trás para a frente, num espelho. Isso
    também é uma rota, com as letras na ordem inversa. Com grupos iguais, a nossa lista começa e termina
    com A, e só uma rota começa com A. Então o filme mostra a mesma.” Em { $unequal }, mostra a outra.
challenge-answers-runs = Jogadas seguidas, se A começa
challenge-answers-routes = Quantas rotas há
challenge-answers-routes-why = Há duas rotas, com dois ou mais sapos em cada grupo. “Qualquer grupo pode
    começar. Depois, testamos todas as escolhas, e a errada acaba pondo dois sapos da mesma letra diante
    do outro grupo. Então cada começo tem uma só rota.”
challenge-answers-lone = Um sapo contra muitos
challenge-answers-lone-why = São os números de Fibonacci: cada um é a soma dos dois anteriores. “Se A
    começa, um B chega ao destino, e o que resta é o início com um B a menos. Se B começa, chegam dois,
    e resta o início com dois a menos. Então somamos as rotas dos dois casos.”
challenge-answers-size = Tamanho
challenge-answers-count = Rotas
lone-smaller = Se { $side } começa, { $size } após a jogada { $moves } é como { $smaller }: { $routes }
    rotas.

## The lesson plan, which should stay one sheet. Messages that are not named after it are joined into
## its paragraphs.

lesson-name = Plano de aula
lesson-practice = *Os alunos aprendem* a seguir regras, planejar, tirar lições dos erros e explicar uma
    ideia.
lesson-prepare = Prepare
lesson-minutes = Minutos
lesson-what = O que acontece
lesson-pages = Projetor
lesson-shorter = *Em 20 minutos,* encenem (5), joguem { $size } sem anotar (11) e conversem (4).
lesson-act = Diga isto diante da turma
lesson-act-goal = “Os dois grupos querem trocar de lado. Ninguém anda para trás.”
lesson-act-slide = Para o A junto ao espaço: “Vá para a cadeira vazia. Isso é um *avanço.*”
    .floor = Para o A junto ao espaço: “Vá para o lugar vazio. Isso é um *passo.*”
lesson-act-jump = Para o B junto a esse A: “Contorne o A até a cadeira vazia. Isso é um *salto.*”
    .floor = Para o B junto a esse A: “*Contorne* o A até o lugar vazio.”
lesson-act-never = “Só se pode passar por um sapo, e ele tem de ser da outra letra.”
lesson-act-team = “Não é preciso alternar A e B. Se ninguém puder andar, comecem de novo.”
lesson-help = Ajude sem dar a resposta
lesson-help-ask = “Que jogadas há agora?” “O que pode vir depois de cada uma?” “Qual foi a última vez
    que vocês puderam escolher?”
lesson-help-stuck = *Empacaram?* Faz parte. Sugira mudar a última escolha, ou a anterior. Se pedirem
    mais ajuda, use a primeira folha deste guia.
    .text = Empacaram? É normal. Sugira mudar a última escolha, ou a anterior. Se pedirem mais ajuda,
        use a parte 1 deste guia.
lesson-closing = Conversa final
lesson-closing-ask = Faça as perguntas do projetor e deixe uma equipe mostrar a sua rota. Espere ouvir:
    “Dois sapos da mesma letra fecharam o caminho” e “Pensamos uma jogada à frente”.
    .text = Pergunte: “Quando vocês perceberam que não havia saída? O que mudaram na vez seguinte? Que
        dica dariam a uma nova equipe?” Espere ouvir: “Dois sapos da mesma letra fecharam o caminho” e
        “Pensamos uma jogada à frente”.

ages-play = *Idade:* a partir de 6 anos.
ages-investigation = Investigação: a partir de 9.
ages-challenges = Desafios: a partir de 11.
prepare-lesson = *Imprima* o jogo para cada mesa de 4 a 6 alunos ({ $sheets }) e inclua lápis.
    .text = Dê a cada mesa o texto dos jogadores, num aparelho ou em braille.
    .floor = *Imprima* o jogo para cada fila de tapetes ({ $sheets }) e inclua lápis.
prepare-hold-back = Guarde as perguntas para depois ({ $sheets }).
prepare-front = *Diante da turma,* ponha cinco cadeiras em fila, escreva A, A, B, B em quatro papéis e
    abra o arquivo do projetor.
    .text = Diante da turma, ponha cinco cadeiras em fila. Na encenação, cada criança diz a sua letra e
        para onde vai.
    .floor = *Diante da turma,* marque cinco lugares em fila, escreva A, A, B, B em quatro papéis e abra
        o arquivo do projetor.
part-act = *Encenem.* Quatro crianças seguram as letras: os A à esquerda da turma, os B à direita, um
    espaço no meio. Diga só as cinco falas abaixo.
part-show = *Mostre as regras.* Em “Esta jogada vale?”, votem com o polegar.
    .text = Leia as regras em voz alta, enquanto cada equipe faz todos os exemplos no seu tabuleiro.
part-play = *Joguem { $size }.* Divida as tarefas: dizer, conferir, mover, anotar. Menores de 8 anos só
    jogam, e registram outra tentativa depois.
    .no-log = *Joguem { $size }.* Divida as tarefas: dizer, conferir, mover, anotar. Menores de 8 anos
        só jogam, e anotam outra tentativa depois.
part-long = Este tamanho demora mais: basta começar bem.
part-next = *Passem para { $size },* cada equipe no seu ritmo.
part-again = *Joguem de novo,* trocando as tarefas, até que todos saibam liderar.
part-investigation = A partir dos 9 anos, entregue antes a investigação, para o palpite e a contagem do
    item 1.
part-talk = *Conversem.*
part-results = Anote no quadro as contagens das equipes e peça que prevejam as outras.
    .text = Reúna as contagens das equipes e peça que prevejam as outras.
longer-play = *Em 90,* joguem mais 15 minutos.
longer-questions = Antes da conversa, reserve 30 para as perguntas que você guardou.
longer-teach = Antes da conversa, reserve 30 para cada equipe escrever o seu método e testar o de outra.
early-again = *Acabaram cedo?* “Conseguem repetir sem errar? O outro grupo pode começar?”
early-larger = Depois dê uma fila mais longa.
early-challenges = Os mais velhos fazem os desafios.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projetor
projector-aim = Início e meta
projector-slide = O avanço
    .floor = O passo
projector-jump = O salto
    .floor = O contorno
projector-way-a = *A* só vai para a direita.
projector-way-b = *B* só vai para a esquerda.
projector-before = Antes
projector-after = Depois
projector-question = Esta jogada vale?
projector-question-name = Três jogadas
projector-answer = As respostas
projector-unknown = ?
projector-yes = Sim
projector-no = Não
projector-routine = Jogar em equipe
projector-writing = Como anotar a fila
    .no-log = Como anotar
projector-blocked = Fila bloqueada
projector-onward = Como continuar
projector-begin = É a vez de vocês
projector-closing = Vamos conversar
projector-closing-name = Perguntas
projector-closing-stuck = Quando vocês perceberam que não havia saída?
projector-closing-again = O que mudaram na vez seguinte?
projector-closing-tip = Que dica dariam a uma nova equipe?
projector-results = Quanto deu a contagem?
projector-results-name = Nossos resultados
projector-results-alt = Quadrados vazios para as contagens da turma, nestes tamanhos:
alt-asked = { $row }. Uma seta vai do sapo { $side } da esquerda até a casa vazia.
    .floor = { $row }. Uma seta vai do sapo { $side } da esquerda até o lugar vazio.
answer-allowed = Por cima de *um* sapo da outra letra
    .floor = Contornando *um* sapo da outra letra

## The first sheet of the key

help-name = Quando a equipe empaca
help-lead = Leve esta folha com você, sem que os jogadores a vejam. Ajude só quando pedirem, uma jogada
    de cada vez. Leia a fila deles com a casa 1 à sua esquerda.
    .text = Tenha esta parte à mão, longe dos jogadores. Ajude só quando pedirem, uma jogada de cada
        vez. Leia a fila deles a partir da casa 1, que fica à esquerda.
    .floor = Leve esta folha com você, sem que os jogadores a vejam. Ajude só quando pedirem, uma jogada
        de cada vez. Leia a fila de frente, com o lugar 1 à sua esquerda.
help-fair = As regras foram respeitadas?
help-check = Pegue o registro. De uma linha para a outra, uma letra troca de posição com o ponto: A vai
    para a direita; B, para a esquerda. Só se pode passar por um sapo, e da outra letra. Não há
    registro? Pergunte qual foi a última jogada.
    .text_no-log = { help-check.no-log }
    .text = Confira o registro. De uma linha para a outra, uma letra troca de posição com a casa vazia:
        A vai para a direita; B, para a esquerda. Só se pode passar por um sapo, e da outra letra. Não
        há registro? Pergunte qual foi a última jogada.
    .no-log = Pegue as anotações. Em cada jogada, um sapo vai para a frente: A, para a direita; B, para
        a esquerda. Só se pode passar por um sapo, e da outra letra. Não há anotações? Pergunte qual foi
        a última jogada.
help-fouls = *As infrações comuns* são mover para trás e saltar por cima da mesma letra. Pergunte: “Para
    que lado vai este sapo? Por quem ele pode passar?” Depois vá ao item 4.
    .floor = *As infrações comuns* são dar um passo para trás e contornar a mesma letra. Pergunte: “Para
        que lado vai este sapo? Por quem ele pode passar?” Depois vá ao item 4.
help-slips = *Um erro de cópia* não é infração: um ponto ou uma linha que falta, uma letra errada ou a
    mais. Vale a posição dos sapos: peça à equipe que corrija o que escreveu e vá ao item 2.
    .text = Um erro de cópia não é infração: faltar a casa vazia ou uma linha, haver uma letra errada ou
        a mais. Vale a posição dos sapos: peça à equipe que corrija a linha e vá ao item 2.
help-traps = A fila tem uma armadilha?
help-traps-how = Se tiver, não dá para chegar à meta, mesmo que restem jogadas. Faça a pergunta indicada e vá ao item 4.
help-method = Não há armadilha? Então diga a próxima jogada
help-jump = *Salte, se puder.*
    .floor = *Contorne, se puder.*
help-slide = *Se não, avance uma casa.* Se os dois grupos puderem, avança *o que jogou por último.* No
    início, tanto faz.
    .floor = *Se não, dê um passo.* Se os dois grupos puderem, anda *o que jogou por último.* No início,
        tanto faz.
help-unknown = *Ninguém sabe quem jogou por último?* Escolha o avanço que não cria armadilha.
    .floor = *Ninguém sabe quem jogou por último?* Escolha o passo que não cria armadilha.
help-sure = Este método sempre chega à meta. Se levar a uma armadilha, houve uma infração antes.
help-back = Depois de uma armadilha ou infração, volte
help-with-log = *Com registro,* ache a última linha antes da primeira armadilha ou infração. A equipe
    monta essa fila, copia-a na mesma linha de uma nova tentativa e treina a partir dali. Se pedir mais
    ajuda, vá ao item 3.
    .no-log = *Com anotações,* ache a última fila antes da primeira armadilha ou infração. A equipe
        monta essa fila e treina a partir dali. Se pedir mais ajuda, vá ao item 3.
help-without-log = *Sem registro,* a equipe começa de novo. Ninguém move um sapo para trás para salvar
    uma tentativa.
    .floor_no-log = *Sem anotações,* a equipe começa de novo. Ninguém dá um passo para trás para salvar
        uma tentativa.
    .floor = *Sem registro,* a equipe começa de novo. Ninguém dá um passo para trás para salvar uma
        tentativa.
    .no-log = *Sem anotações,* a equipe começa de novo. Ninguém move um sapo para trás para salvar uma
        tentativa.
help-size = Sapos, A+B
help-moves = Jogadas do início à meta
help-sheet = folha { $number }

index-routes = Rotas, linha por linha
index-any-row = Qualquer fila, para consulta
index-hint-cards = Cartões de dicas

trap-right-heading = Dois A e depois um B, em qualquer parte à direita da casa vazia
    .floor = Dois A e depois um B, em qualquer parte à direita do lugar vazio
trap-right-ask = “Como este B vai passar por aqueles dois?”
trap-left-heading = Um A e depois dois B, em qualquer parte à esquerda da casa vazia
    .floor = Um A e depois dois B, em qualquer parte à esquerda do lugar vazio
trap-left-ask = “Como este A vai passar por aqueles dois?”
trap-around-heading = A, B, a casa vazia, A, B, todos lado a lado
    .floor = A, B, o lugar vazio, A, B, todos lado a lado
trap-around-ask = “Que jogadas há? O que vem depois de cada uma?”
alt-trap = Por exemplo: { $row }.

## Running the activity

running-name = Como conduzir a atividade
running-lead = Nada é automático: os jogadores fazem todas as jogadas, e uns conferem as dos outros.
    Não mostre este guia, pois ele revela a solução.
running-compare = Compare tentativas com o mesmo início
running-compare-how = As tentativas resolvidas empatam. Entre as outras, foi mais longe a que tem mais jogadas
    válidas. Treino e rapidez não contam.
running-team = Equipe
running-outcome = Resolvida ou bloqueada
running-moves = Jogadas válidas
running-last-line = Última linha igual à rota
running-alt = Uma tabela vazia para oito equipes: resolvida ou bloqueada, jogadas válidas e última linha
    na rota

topic-prepare = Prepare as folhas do jogo
prepare-table = *Para uma mesa,* imprima uma cópia, só de um lado, a 100% ({ $sheets }). Inclua um lápis.
    .text = Para uma mesa, entregue o texto dos jogadores, num aparelho ou em braille.
    .floor = *Para uma equipe,* imprima uma cópia, só de um lado ({ $sheets }). Inclua um lápis.
prepare-first = Para o primeiro jogo, basta o essencial ({ $sheets }).
prepare-cut = *Recorte* só no tracejado ({ $sheets }).
    .tents = *Recorte* só no tracejado ({ $sheets }) e dobre as peças.
prepare-tape = Una as tiras de um tabuleiro longo pelas abas, com fita adesiva.
prepare-floor = Não há nada para recortar. Siga a planta da sala ({ $sheets }).
prepare-mats = Prenda os tapetes ({ $sheets }) no chão com fita crepe.
prepare-cards = Dê um cartão a cada sapo ({ $sheets }).
prepare-own = Cada mesa precisa de uma fila de casas numeradas e de peças marcadas com A e B.
    .floor = Marque um lugar numerado para cada sapo e mais um, a cada 70 cm (28 pol.). Dê a cada sapo
        um A ou um B grande para segurar.
prepare-class = *Para uma turma,* imprima uma cópia por mesa: cinco para 30 jogadores.
    .text = Para uma turma, cada mesa precisa do texto e do seu próprio tabuleiro.
    .floor = *Para uma turma,* reveze as equipes numa só fila, ou imprima outra cópia e monte duas filas.
prepare-spare = Junte a cada cópia um registro de reserva ({ $sheets }).
    .text = Para o registro, providencie uma máquina braille ou alguém que anote o que for ditado.
prepare-paper = Junte papel para as anotações da equipe.

topic-space = Abra espaço
space-room = Os sapos ficam atrás dos seus lugares, de frente para a plateia. Deixe atrás deles um
    corredor livre, por onde passe uma cadeira de rodas. Ninguém salta por cima de ninguém.

topic-open = Comece
open-with-rules = Monte a fila do início. Leia a folha de regras com a equipe e mostre um avanço e um
    salto.
    .text = Monte a fila do início e deixe cada jogador tateá-la. Leia as regras com a equipe e guie a
        mão de um jogador num avanço e num salto.
    .floor = Pendure as folhas do cartaz lado a lado. Forme a fila do início, leia o cartaz com a equipe
        e mostre um passo e um contorno.
open-without-rules = Monte a fila do início e diga a meta: os grupos trocam de lado. O sapo A só vai para
    números maiores; o B, só para menores. Chega-se à casa vazia avançando uma casa ou saltando por cima
    de um sapo do outro grupo.
    .floor = Forme a fila do início e diga a meta: os grupos trocam de lado. O sapo A só vai para
        números maiores; o B, só para menores. Chega-se ao lugar vazio dando um passo ou contornando um
        sapo do outro grupo.
open-smallest = Comece com { $size }, em { $cells } casas.
    .floor = Comece com { $size }, em { $cells } lugares.
open-easier = Iniciantes podem tentar antes 2+2, em cinco casas desenhadas por você.
    .text = Iniciantes podem tentar antes 2+2, em cinco casas.
    .floor = Iniciantes podem tentar antes 2+2, em cinco lugares.
open-largest = Só passe para { $size } depois de explicar que as regras não mudam.
open-investigation = Entregue a investigação ({ $sheets }) quando a equipe tiver resolvido um tamanho.
open-challenges = Os desafios ({ $sheets }) são para quem tem 11 anos ou mais.

topic-roles = Reveze as tarefas
roles-four = Um jogador *diz* a jogada, outro *confere,* outro *move* e outro *anota.* Eles trocam de
    tarefa a cada tentativa.
    .floor = Qualquer sapo pode *dizer* uma jogada. Alguém *confere* antes de ele andar, e outra
        pessoa *anota.* Eles trocam de tarefa a cada tentativa.
roles-numbers = Com 1 a 3 jogadores, junte tarefas. Com 5 ou 6, um lê a fila em voz alta e outro procura
    outras jogadas.
    .floor = Se faltar gente, ponha uma letra numa cadeira.

topic-support = Ajude quem precisar
support-helper = O jogador pode apontar ou ditar enquanto alguém move e anota por ele.
    .floor = O jogador pode ficar sentado e apontar ou ditar enquanto alguém leva a letra dele.
support-pieces = Com crianças, use peças grandes de papel ou letras escritas, e não objetos
    pequenos. Ajude a recortar.
    .text = Com crianças, use peças grandes, e não objetos pequenos.
support-text = Para um jogador cego, o criador de kits também oferece este kit em texto, para leitura
    por voz ou em braille.

topic-blocked = Se a equipe ficar bloqueada
blocked-ways = Deixe a equipe confirmar que nem A nem B podem jogar. Ela começa de novo ou treina a
    partir de uma fila anterior.
hints-one = Dê dicas só quando pedirem, uma jogada de cada vez. A primeira folha deste guia explica como.
    .text = Dê dicas só quando pedirem, uma jogada de cada vez. A parte 1 deste guia explica como.
hints-cards = Recorte os cartões de dicas e entregue um de cada vez.
    .text = As últimas partes deste guia têm uma dica para cada fila que ainda pode chegar à meta.

topic-watchers = Tarefas para a plateia
watchers-jobs = Um *locutor* repete cada jogada em voz alta, um *juiz* confere o sapo do meio e
    um *secretário* anota. Os outros aconselham um sapo cada um e serão os próximos sapos.

topic-debrief = Para conversar
debrief-stuck = Quando vocês perceberam que não havia saída? Que jogada levou a isso? O que fizeram de
    diferente na vez seguinte?
debrief-team = Quem conseguia ver a fila toda? Como vocês combinavam as jogadas? Quem teve uma ideia que
    não foi ouvida no começo?

## Routes

routes-name = Rotas de { $size }
routes-rescue = *Ajuda rápida:* pegue o registro, sem deixar que vejam esta folha. Ache a última linha
    que coincide. A equipe começa de novo ou treina a partir dali. Se pedirem, diga a jogada dessa linha.
    .text = Ajuda rápida: confira as filas da equipe, sem revelar esta parte. Ache a última linha que
        coincide. A equipe começa de novo ou treina a partir dali. Se pedirem, diga a jogada dessa
        linha.
    .no-log = *Ajuda rápida:* pegue as anotações, sem deixar que vejam esta folha. Ache a última linha
        que coincide. A equipe começa de novo ou treina a partir dali. Se pedirem, diga a jogada dessa
        linha.
routes-verified = Ambas foram conferidas segundo as regras antes da impressão.
    .text = Ambas foram conferidas segundo as regras.
routes-line = Linha
routes-row = Fila deles
routes-say = Próxima jogada

count-two = Há duas rotas, cada uma com { $moves } jogadas.
count-more = Há { $routes } rotas, cada uma com { $moves } jogadas. Por isso, uma equipe fora destas duas
    pode estar certa: a fila só está perdida se tiver uma armadilha.
opening-heading = Se o grupo { $side } começa

move-slide = { $side } avança de { $from } para { $to }
    .floor = { $side } anda de { $from } para { $to }
move-jump = { $side } salta de { $from } para { $to }
    .floor = { $side } contorna, de { $from } para { $to }
move-short = { $side } de { $from } a { $to }

standing-solved = resolvida
standing-lost = perdida
standing-blocked = bloqueada

## Any row. Its three column heads have little room.

any-row-name = Qualquer fila de { $size }
any-row-how = Ache a casa vazia e depois a fila. A linha dela é o número de jogadas desde o início.
    .floor = Ache o lugar vazio e depois a fila. A linha dela é o número de jogadas desde o início.
any-row-row = Fila
any-row-line = Linha
any-row-next = Jogada
gap-heading = Casa { $cell } vazia
    .floor = Lugar { $cell } vazio
alt-entry = { $row }. Linha { $line }: { $say }.

case-dead = *Perdida* (ainda há jogadas) ou *bloqueada?* Não dá para chegar à meta: volte, como explica a
    primeira folha.
    .text = Perdida (ainda há jogadas) ou bloqueada? Não dá para chegar à meta: volte, como explica a
        parte 1.
case-missing = *Não está na lista?* A fila está perdida ou bloqueada, ou houve um erro de cópia ou uma
    infração: veja a primeira folha.
    .text = Não está na lista? A fila está perdida ou bloqueada, ou houve um erro de cópia ou uma
        infração: vá à parte 1.
case-wrong-or-missing = *A linha não bate, ou a fila não está na lista?* Houve um erro de cópia ou uma
    infração.
case-wrong = *A linha não bate?* Houve um erro de cópia ou uma infração.

## Hint cards

hint-cards-name = Cartões de dicas de { $size }
    .text = Dicas de { $size }
hint-cards-how = Recorte no tracejado. Entregue só o cartão que mostra a fila da equipe. Se nenhum
    mostrar, a fila tem uma armadilha ou veio de uma infração: veja a primeira folha.
    .text = Ache a fila da equipe e diga só a jogada dessa fila. Se não estiver aqui, a fila tem uma
        armadilha ou veio de uma infração: vá à parte 1.
hint-label = { $size } · linha { $line }

## Only in plain text

text-players = Para os jogadores.
text-host = Só para o monitor. Este guia revela a solução.
text-rows = A fila é descrita casa por casa, a partir da casa 1. Para cada casa, diz-se A, B ou vazio.
text-contents = Sumário
text-part = Parte { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Antes: { $before }. Depois: { $after }.
text-sizes = Os tamanhos são { $list }.
text-line = Linha { $line }: { $row }. { $say }.
text-row = A fila fica assim
text-minutes = Minutos { $first } a { $last }. { $what }

feel-row = Pegue uma fila de compartimentos: uma fileira de uma forma de gelo, ou duas caixas de ovos
    unidas pelas pontas. Cada compartimento é uma casa. Tampe os que sobrarem.
feel-pieces = Para os sapos, use dois tipos de peça diferentes ao tato, como blocos lisos para A e bolas
    macias para B.
feel-mark = Marque a casa 1 com uma bolinha de fita adesiva ou um prendedor de roupa, e deixe-a sempre à
    sua esquerda.
feel-small = Com crianças, use peças grandes, e não objetos pequenos.
feel-cells = Use { $cells } casas.
prepare-feel = Monte um tabuleiro tátil, como explica o texto dos jogadores ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = não existe a opção “{ $value }”
    .page = { page-unknown-setting }
problem-unknown-option-hint = as opções são { $known }
problem-empty = --{ $option } está sem valor
    .page = Nada foi escolhido em “{ $label }”. Escolha algo ali.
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
problem-size = “{ $value }” não é um tamanho
    .page = “{ $value }” não é um número de sapos. Desmarque-o e escolha de 1 a { $most }.
problem-size-hint = use números inteiros de 1 a { $most }, como 3, ou 2+5 para grupos desiguais
problem-size-range = o tamanho “{ $value }” está fora dos limites
    .page = Cada grupo tem de 1 a { $most } sapos. Desmarque “{ $value }”.
problem-size-range-hint = cada grupo tem de 1 a { $most } peças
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
problem-many-sheets = um arquivo deste kit teria { $count } folhas, e o limite é { $most }
    .page = Um arquivo teria { $count } folhas, e o limite é { $most }. Escolha menos tamanhos ou
        tamanhos menores, ou desmarque “{ choice-sheets-hint-cards }”.
problem-many-sheets-hint = escolha menos tamanhos ou tamanhos menores, ou retire hint-cards
problem-nothing-for-players = --sheets não deixa nada para os jogadores, pois os cartões de dicas e o
    plano de aula vão no guia do monitor
    .page = Os cartões de dicas e o plano de aula vão no guia do monitor, então os jogadores ficariam
        sem nada. Marque mais algo em “{ $label }”.
problem-nothing-for-players-hint = acrescente rules, boards, log, investigation ou challenges
problem-no-lesson = este kit não tem arquivo para o projetor, pois --sheets deixa a aula de fora
    .page = Só um kit com plano de aula tem arquivo para o projetor. Marque “{ choice-sheets-lesson }”
        em “{ $label }”.
problem-no-lesson-hint = acrescente lesson a --sheets, como em rules,boards,log,lesson
problem-text = --{ $option } não se aplica a texto simples
problem-text-hint = retire --{ $option } ou escolha outro --format
problem-traditional = “{ $value }” é chinês tradicional, e o kit só tem o simplificado
    .page = O link pede chinês tradicional, e o kit só tem o simplificado. Escolha um idioma em
        “{ $label }”.
problem-traditional-hint = para chinês simplificado, use --lang zh
problem-cell = “{ $value }” não é uma medida para --cell
    .page = “{ $value }” não é uma medida. Em “{ $label }”, escreva por exemplo 40 mm ou 4 cm.
problem-cell-hint = indique uma medida de { $least } a { $most } mm, como 40, 4cm ou 1.5in
problem-cell-range = --cell “{ $value }” está fora dos limites
    .page = Uma casa mede de { $least } a { $most } mm, então “{ $value }” não serve. Escreva por
        exemplo 40 mm ou 4 cm.
problem-cell-range-hint = indique uma medida de { $least } a { $most } mm, como 40, 4cm ou 1.5in
problem-floor = { $choice } não combina com --edition floor, cujos tapetes e cartões são folhas
    inteiras
    .page = O jogo de chão não usa isto: seus tapetes e cartões são folhas inteiras.
problem-floor-hint = retire { $choice } ou escolha outra edição
problem-no-boards = { $choice } muda os tabuleiros e as peças, que --sheets deixa de fora
    .page = Isto só é usado com “{ choice-sheets-boards }”.
problem-no-boards-hint = retire { $choice } ou acrescente boards a --sheets
problem-large-print-cell = o valor de --cell é pequeno demais para --edition large-print, cujas casas
    medem { $least } mm
    .page = Em letra grande, uma casa mede { $least } mm ou mais. Escreva uma medida maior em
        “{ $label }”, ou deixe em branco.
problem-large-print-cell-hint = indique { $least } mm ou mais, ou retire --cell
problem-large-print-size = --edition large-print aceita até { $most } por grupo: uma fila mais longa
    não cabe numa linha em 18 pt
    .page = A letra grande aceita até { $most } sapos por grupo, pois uma fila mais longa não cabe
        numa linha. Desmarque os tamanhos maiores, ou escolha “{ choice-edition-table }” em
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
    .page = As folhas não conseguem imprimir “{ $glyph }”. Tire-o do seu título. São aceitas letras
        latinas, gregas, cirílicas e árabes, e os caracteres comuns do chinês simplificado.
problem-title-glyph-hint = retire esse caractere; são aceitas letras latinas, gregas, cirílicas e
    árabes, e os caracteres comuns do chinês simplificado
problem-title-accents = --title tem um acento sem letra, ou mais de { $most } numa só
    .page = O seu título tem um acento sem letra, ou acentos demais numa letra só. Tire esses acentos.
problem-title-accents-hint = retire esses acentos
problem-title-room = --title tem letras largas ou altas demais para caber no espaço dele
    .page = O seu título não cabe no espaço dele. Encurte-o.
problem-title-room-hint = encurte o título
problem-title-encoding = --title contém uma letra que se perdeu no caminho e aparece como U+FFFD
    .page = Uma letra do seu título se perdeu no caminho. Digite-a de novo.
problem-title-encoding-hint = escreva de novo e envie em UTF-8

## The kit maker's page. Stars do nothing here.

language-name = Português
language-other-names = Portuguese

page-title = Criador de kits
page-lead = Dois grupos de sapos têm de trocar de lado, e ninguém anda para trás. Um quebra-cabeça de
    papel para uma equipe de 1 a 6 jogadores.
page-starts = Ponto de partida
page-options = Mais opções
page-update = Mostrar estas folhas
page-unequal = Grupos desiguais:
page-unequal-typed = Grupos desiguais, como 2+5:
page-add-size = Adicionar
page-needs-script = As outras opções e as imagens das folhas precisam de JavaScript.
page-print = Imprimir as folhas do jogo
page-print-advice = Um PDF será aberto. Imprima só de um lado, a 100% (“tamanho real”), sem cabeçalhos
    e rodapés do navegador.
page-print-key = Imprimir o guia do monitor
page-save = Salvar
page-save-players = Salvar as folhas do jogo
page-save-key = Salvar o guia do monitor
page-key-advice = Ele revela a solução, por isso fica oculto.
page-show-key = Mostrar o guia
page-hide-key = Ocultar o guia
page-players = Para os jogadores
page-host = Só para o monitor
page-projector = Para o projetor
page-present = Mostrar em tela cheia
page-save-projector = Salvar o arquivo do projetor
page-projector-advice = Ele não revela a solução. Clique ou use as setas do teclado para mudar de
    página.
page-pages = { $count } páginas
page-count =
    { $count ->
        [one] { $count } folha
       *[other] { $count } folhas
    }
page-sheet = Prévia da folha { $number } de { $count }: { $name }. O texto dela está no PDF.
page-previous = Folha anterior
page-next = Próxima folha
page-close = Fechar
page-making = Preparando as suas folhas…
page-loading = Preparando tudo para os seus próprios kits…
page-private = As suas folhas são criadas neste aparelho, e o seu título não é enviado a ninguém.
page-licenses = Licenças
page-not-for-print = Esta página é só uma prévia e sairia no tamanho errado. Volte a ela e escolha
    “Imprimir as folhas do jogo”.

page-copies = Quantas cópias?
page-people = jogadores ao todo
page-at-a-table = em cada mesa
page-at-a-row = em cada fila de tapetes, contando quem assiste
page-copies-players = as folhas do jogo
page-copies-key = o guia do monitor, para você

page-text = Para um jogador cego
page-text-about = O mesmo kit em texto simples, para leitor de tela ou braille. Ele explica como montar
    um tabuleiro tátil.
page-text-players = Salvar o texto dos jogadores
page-text-key = Salvar o guia do monitor em texto

page-share = Copiar link
page-link = Link para este kit
page-copied = Link copiado. Ele abre este kit, com este papel e neste idioma.
page-not-copied = Copie o link desta caixa. Ele abre este kit, com este papel e neste idioma.
page-local = Ele só funciona neste computador. Para repassar o kit, salve os arquivos e envie-os.

page-nothing = Nada para imprimir
page-fix = Não há nada para imprimir até que isto seja corrigido:
page-go-on = Continuar sem isto
page-again = Tentar de novo
page-unknown-setting = O link traz um ajuste chamado “{ $value }”, que o criador de kits não conhece.
page-plus = Num link, o sinal de mais se escreve %2B.
page-long-address = O link é longo demais. Se o seu título for muito longo, encurte-o.
page-no-route = Não há nada neste endereço. Escolha um kit nesta página.
page-busy = O criador de kits está ocupado. Tente de novo daqui a pouco.
page-failed = Não foi possível criar estas folhas, e a falha é nossa. Tente um título mais curto ou
    outras opções.
page-no-answer = O criador de kits não respondeu, por isso a prévia está desatualizada. Veja se ele
    ainda está funcionando e tente de novo.
page-no-download = Não foi possível baixar uma parte do criador de kits. Confira a sua conexão e tente
    de novo.
page-no-webassembly = Este navegador não consegue criar um kit próprio, pois é antigo ou está com o
    WebAssembly desligado. Tente outro navegador.
page-crash = O criador de kits parou ao criar estas folhas. Talvez falte memória neste aparelho: tente
    menos tamanhos ou tamanhos menores.
page-ready-made = Estes kits já estão prontos e não precisam disso:

start-usual = O kit de sempre
start-usual-about = Três tamanhos, do fácil ao difícil
start-first = Primeira vez
start-first-about = Os dois tamanhos mais fáceis
start-class = Uma turma
start-class-about = Com plano de aula, páginas para o projetor e uma investigação matemática
start-large-print = Letra grande
start-large-print-about = Letra grande e peças fáceis de segurar
start-floor = Jogo de chão
start-floor-about = As pessoas são os sapos

option-size = Sapos em cada grupo
option-size-about = Marque até seis tamanhos. Cada um tem o seu tabuleiro.
option-paper = Papel
option-sheets = Folhas
option-sheets-about = Os cartões de dicas e o plano de aula vão no guia do monitor.
option-edition = Edição
option-counters = Peças
option-cell = Medida da casa
option-cell-about = Para os seus brinquedos ou blocos: de 25 a 90 mm, como 40, 4cm ou 1.5in.
option-ink = Tinta
option-title = O seu próprio título
option-title-about = Fica no alto da folha de regras. Até 80 caracteres.
option-lang = Idioma

choice-paper-a4 = A4
choice-paper-letter = Carta
choice-sheets-rules = Regras
choice-sheets-boards = Tabuleiros e peças
choice-sheets-log = Registro
choice-sheets-investigation = Investigação
choice-sheets-challenges = Desafios
choice-sheets-lesson = Plano de aula e projetor
choice-sheets-hint-cards = Cartões de dicas
choice-edition-table = Mesa
choice-edition-large-print = Letra grande
choice-edition-floor = Jogo de chão
choice-counters-flat = Planas
choice-counters-standing = Em pé
choice-ink-full = Completa
choice-ink-low = Só o traço

## What the kit maker answers to a program, when it has no file to give.

problem-busy = o criador de kits está ocupado
problem-busy-hint = tente de novo daqui a pouco
problem-long-address = o endereço tem mais de { $value } bytes
problem-long-address-hint = encurte o endereço ou recomece pela página inicial
problem-no-route = não há nada neste endereço
problem-no-route-hint = recomece pela página inicial
problem-failed = não foi possível criar as folhas: { $value }
problem-failed-hint = tente um título mais curto ou outras opções, e comunique este erro
plus-hint = num link, o sinal de mais chega como espaço: escreva-o como %2B
