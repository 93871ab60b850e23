### Every word of the kit, in Simplified Chinese. Model-translated from en.ftl, whose header explains
### the marks.

activity = 青蛙换位
file-players = { $title }：玩家用纸（{ $kit }）
    .text = { $title }：玩家文本（{ $kit }）
file-host = { $title }：答案册（{ $kit }）
    .text = { $title }：答案册文本（{ $kit }）
file-projector = { $title }：投影（{ $kit }）
footer-host = 仅供主持人使用
footer-sheet = 第{ $number }张，共{ $count }张
footer-page = 第{ $number }页，共{ $count }页
footer-one-sided = 请单面打印
host-badge = 答案册
continued = { $name }（续）

size-equal = 每边{ $count }只青蛙
size-unequal = { $a }只A青蛙和{ $b }只B青蛙

spoken-empty = 空

list-sheets =
    { $count ->
       *[other] 第{ $list }张
    }
    .text = { $count ->
       *[other] 第{ $list }部分
    }
list-range = { $first }至{ $last }
list-more = { $most }、{ $next }
list-and = { $most }和{ $last }

## Rules. Each caption stands under a picture.

rules-name = 规则
rules-players = 1至6人，一组合作
    .floor = 一组合作，{ $people }人当青蛙
rules-bring = 需要{ $cells }个格子、{ $count }只青蛙和一支铅笔
    .text = 需要{ $cells }个格子和{ $count }只青蛙
    .floor_no-boards = 需要位置标记、字母和一支铅笔
    .floor = 需要地垫、卡片和一支铅笔
rules-start = 开始
rules-goal = 目标
rules-way-a = *A*只能往数字大的方向移动。
    .floor = *A*只能往数字大的方向走。
rules-way-b = *B*只能往数字小的方向移动。
    .floor = *B*只能往数字小的方向走。
rules-moves = 每次把一只青蛙移进空格
    .floor = 每次一只青蛙走到空位上
rules-slide = 向前*滑*一格。
    .floor = 向前*走一步*，到相邻的位置。
rules-jump = *跳*过一只字母不同的青蛙。
    .floor = *绕过*一只字母不同的青蛙。
rules-fair = 每次移动A或B都可以：不用轮流，谁都能移两边。青蛙不会被吃掉。字母相同的青蛙没有区
    别。不要把这一排掉转方向。
    .floor = 每次A或B都可以走，不用轮流。不要蹦，也没有人会被淘汰。字母相同的青蛙没有区别。队形总是
        从正面读。
rules-routine = 先商量好，再碰青蛙
    .text = 先商量好，再移动青蛙
    .floor = 先商量好，再走
rules-say = *说出*从哪到哪。
rules-check = 同伴*检查*中间的青蛙。一个人玩就自己查。
    .text = 同伴用手摸，检查中间的青蛙。一个人玩就自己查。
    .floor = 一位观众*检查*中间的青蛙。
rules-move = *移动。*也可以指一指或说一说，请人帮忙移。
    .text = 移动。也可以说出来，请人帮忙移。
    .floor = *走过去。*也可以指一指或说一说，请人替你拿着字母走。
rules-write = *写下*整排队形。空格用圆点表示。
    .text_no-log = 自己想个办法，记录这次移动。
    .text = 口述或写下整排队形。
    .floor_no-log = 用自己的办法*记录*这次移动。
    .floor = *写下*整排队形。空位用圆点表示。
    .no-log = 自己想个办法，*记录*这次移动。
rules-blocked = 堵住了？不能往回滑
    .floor = 堵住了？不能往回走
rules-stuck = *青蛙都动不了，*又没达到目标。
rules-again = 回到最初的队形，*重新开始*。
rules-practice = 或从记录表里前面的某个队形接着*练习*。
    .no-log = 或从记录里前面的某个队形接着*练习*。
rules-compare = *开始的队形相同时，*完成的尝试不分高低。没完成的，有效移动越多，成绩越好。练习不
    算，也不比快慢。

aim-one-size = 让两边的青蛙互换位置
    .floor = 你们就是青蛙。两边互换位置吧！
aim-smallest-first = 让两边互换位置。先玩{ $frogs }。
    .floor = 两边互换位置！先玩{ $frogs }。
time-usual = 10至20分钟
time-longer = 20分钟以上

never-backwards = *不能*后退
never-same = *不能*跳过相同的字母
    .floor = *不能*绕过相同的字母
never-two = *不能*跳过两只青蛙
    .floor = *不能*绕过两只青蛙
never-off = *不能*出界

alt-slide = { $row }。直箭头从{ $side }指向空格。
    .floor = { $row }。直箭头从{ $side }指向空位。
alt-jump = { $row }。箭头从{ $side }出发，越过另一个字母，指向空格。
    .floor = { $row }。箭头从{ $side }出发，绕过另一个字母，指向空位。
alt-forbidden = { $row }。从{ $side }出发的箭头打了叉。
alt-say = { $row }。一位玩家说，A要越过B。
alt-check = { $row }。另一位玩家看着中间的B。
alt-move = { $row }。A已经移动，B还在原处。
alt-write = 铅笔写下：{ $row }。
alt-stuck = { $row }。每只青蛙的箭头都被一道杠挡住，因为谁也动不了。
alt-again = 箭头转回开始的队形：{ $row }。
alt-practice = 箭头从写下的最后一行指回前面的一行。

## Boards and counters

boards-name = 棋盘和棋子
    .text = 触摸棋盘
boards-name-one = 棋盘和棋子
boards-name-boards = 棋盘
boards-name-board = 棋盘
boards-name-counters = 棋子
boards-start = 开始
boards-goal = 目标
boards-set-up = 照这样把青蛙放在荷叶上，各自朝着前进的方向。
boards-fold-alt = 把平的棋子折成帐篷形，两片底边折到下面。
boards-fold-line = 折
boards-cut-line = 剪

note-cut = 请人帮忙，*剪下*青蛙。没有剪刀？在小纸片上写A和B就行。
    .tents = 请人帮忙，*剪下*青蛙。沿实线向后*折*，把两片底边叠起来当底座。没有剪刀？在小纸片上
        写A和B就行。
note-more = 把这些青蛙也*剪下*，玩更长的一排时用。
note-small = 这些棋子很小。有儿童在场时，请用大的纸棋子或手写的字母。

pond-only = { $frogs }
pond-first = 从这里开始：{ $frogs }
pond-next = 接着玩：{ $frogs }
strip-part = 第{ $part }段，共{ $parts }段
strip-tab = 贴在第{ $before }格背面
alt-pads = 空荷叶，从第{ $first }格到第{ $last }格，每格一片
alt-counter = 青蛙{ $side }，身下的箭头指着它前进的方向

way-a = A往这边走
way-b = B往这边走

ruler-metric = 100毫米
ruler-inches = 4英寸
ruler-advice = 适用于{ $paper }纸。请按100%单面打印，并关闭浏览器的页眉和页脚。
ruler-alt = 一把尺子，上面有两条线段，分别长100毫米和4英寸

## The floor game's plan, mats and cards

plan-name = 场地俯视图
plan-lane = 绕过时走的通道
plan-frogs = 青蛙站在地垫后面
plan-watchers = 观众坐在前面
plan-alt = 场地从前往后依次是：观众；一排地垫，从观众的左边开始编号；青蛙，除一张地垫外，每张后面站
    一只；一条畅通的通道。
plan-mats = *把地垫摆成一排，*每70厘米（28英寸）一张，1号在观众的左边。最长的一排需
    要{ $length }米（{ $feet }英尺）长的地面。
plan-tape = 用胶带*贴牢*每张地垫的四条边，纸张松动容易让人摔倒。需要{ $count }米（{ $yards }码）美纹
    纸胶带。
plan-stand = *站在*地垫后面，不要踩上去。面向观众，把卡片举给他们看。这样拿，箭头就指着你前进的方向。
plan-walk = *绕过*别人时，走青蛙身后的通道。通道要保持畅通，宽度要够轮椅通过。
plan-two-rows = *人很多？*把地垫和卡片打印两份。沿同一面墙再摆一排，编号方向相同，另外安排观众。

mat-name = { $number }号地垫
mats-stand = 站在地垫这条边的后面，面向观众。
mats-alt = 一片空荷叶
card-name = 青蛙{ $side }的卡片
cards-hold = 站在地垫后面，把这一面举给观众看。这样，箭头就指着你前进的方向。

cell-starts = 开始是{ $side }
cell-starts-empty = 开始空着
cell-ends = 最后是{ $side }
cell-ends-empty = 最后空着

## Log

log-name = 记录表：{ $frogs }
log-team = 小组
log-attempt = 尝试
log-how = 每移动一次，就*写下整排队形*。
    .text = 每移动一次，就口述下一行，请人记下：先说行号，再说整排队形。用盲文打字机时，每格写一个符
        号：a或b，空格用连字符表示。
log-copy = *行不够用，*或者想*练习？*把队形抄到新表中行号相同的那一行。
    .text = 给每次尝试编号。结束时注明“完成”“堵住”或“练习”，以及有效移动的次数。想练习，就把一
        个队形抄到新的尝试里，行号不变。
log-solved = 完成
log-blocked = 堵住
log-practice = 练习
log-moves = 有效移动次数
log-alt = 一行行带编号的空方框，用来写队形。第0行是开始的队形：{ $row }。
    .text = 第0行是开始的队形：{ $row }。
alt-written = 青蛙的队形{ $row }，写成A、圆点、B。

## Investigation

investigation-name = 要移动多少次？
investigation-team = 小组
investigation-play = 玩一玩，数一数
investigation-play-how = 先猜要移动多少次，再动手完成，每移动一次就画一笔。2+2表示两只A青蛙和两只B青
    蛙。没有棋盘？自己画格子。
    .text = 先猜要移动多少次，再动手完成，数一数滑了几次、跳了几次、一共移动了几次。2+2表示两只A青蛙
        和两只B青蛙，中间有一个空格。
    .floor = 先猜要移动多少次，再走一走，把它完成，每移动一次就画一笔。2+2表示两只A青蛙和两只B青蛙。
investigation-predict = 预测一下
investigation-predict-how = 从上往下看每一列。换成下面的青蛙数，会数出多少次？
    .text = 比一比不同青蛙数的结果。换成下面的青蛙数，会数出多少次？
investigation-unequal = 试试两边不一样多
investigation-unequal-how = 1+2表示一只A青蛙和两只B青蛙。先猜再玩。最后一行的只数由你来定。你发现的
    规律还成立吗？
    .text = 1+2表示一只A青蛙和两只B青蛙。先猜再玩。再自己选一种青蛙数。你发现的规律还成立吗？
investigation-explain = 说说为什么
investigation-rule = 写出一条规律：不管两边各有几只青蛙，都能用它算出移动次数。
investigation-why = 为什么一定是这样？跟踪一只青蛙：它越过了谁？走了多远？
investigation-alt = 空方框，用来填滑、跳和全部移动的次数，青蛙数为：
    .floor = 空方框，用来填走一步、绕过和全部移动的次数，青蛙数为：
investigation-played-alt = 空方框，用来填猜的次数、每种移动的计数和移动的总次数，青蛙数为：

tally-size = 青蛙数
tally-slides = 滑的次数
    .floor = 走一步
tally-jumps = 跳的次数
    .floor = 绕过
tally-moves = 移动次数
tally-guess = 猜一猜

answers-name = 探究题：答案
answers-lead = 设两边分别有a只和b只青蛙。每条路线都要*跳a×b次*、*滑a+b次*，所以共*移动ab+a+b次*。
    .floor = 设两边分别有a只和b只青蛙。每条路线都有*a×b次绕过*和*a+b次走一步*，所以共*移动ab+a+b次*。
answers-why = 为什么是这样
answers-why-jumps = *跳。*每只A都要和每只B交错而过，这只能靠跳。所以每一对正好跳一
    次。在{ $size }中，就是跳{ $each }×{ $each }={ $jumps }次。
    .floor = *绕过。*每只A都要和每只B交错而过，这只能靠绕过。所以每一对正好绕过一
        次。在{ $size }中，就是绕过{ $each }×{ $each }={ $jumps }次。
answers-why-travel = *距离。*字母相同的青蛙先后顺序不变，所以每只青蛙前进的格数，等于对面的青蛙只数
    加一。在{ $size }中，每只前进{ $trip }格，一共{ $travel }格。
    .floor = *距离。*字母相同的青蛙先后顺序不变，所以每只青蛙前进的位置数，等于对面的青蛙只数加
        一。在{ $size }中，每只前进{ $trip }个位置，一共{ $travel }个。
answers-why-slides = *滑。*跳一次前进两格，所以{ $travel }格中有{ $jumped }格是跳的。其
    余{ $slides }格只能靠滑，正好和青蛙一样多。共移动{ $jumps }+{ $slides }={ $moves }次。
    .floor = *走一步。*绕过一次前进两个位置，所以{ $travel }个位置中，绕过占了{ $jumped }个。其
        余{ $slides }个只能靠走一步，正好和青蛙一样多。共移动{ $jumps }+{ $slides }={ $moves }次。
answers-why-any = *两边任意只数。*A有a只，每只前进b+1格；B有b只，每只前进a+1格。一共
    是2ab+a+b格。跳ab次占去2ab格，剩下的要滑a+b次。
    .floor = *两边任意只数。*A有a只，每只前进b+1个位置；B有b只，每只前进a+1个位置。一共是2ab+a+b个位
        置。绕过ab次占去2ab个，剩下的是a+b次走一步。
answers-pairs = 每一对画一个点
answers-pairs-alt = 一个点阵，每只A占一行，每只B占一列，共有{ $jumps }个点。
answers-wrong = 常见错误
answers-wrong-double = *直接翻倍。*{ $half }的移动次数翻倍是{ $doubled }，对{ $whole }来说太少了。问
    问哪一列翻倍，哪一列增加得更快。
    .text = 直接翻倍。{ $half }的移动次数翻倍是{ $doubled }，对{ $whole }来说太少了。问问哪种次数翻
        倍，哪种增加得更快。
answers-wrong-count = *多算了一次。*开始的队形占一行，但不算一次移动。要从第0行数起。
answers-wrong-blocked = *数的是堵住的尝试，*或把后退也算上了。只有按规则完成的尝试，次数才对。
answers-wrong-equal = *规律只适用于两边一样多，*如n×(n+2)。在这个范围内它是对的。问问换成2+3该怎么算。

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = 挑战题
challenges-team = 小组
challenges-stuck = *为什么会卡住？*抄下几个卡住的队形。它们有什么共同点？还能移动的时候，你能提前发
    现吗？
challenges-method = *写出一种方法，*让同伴照着做就不会卡住。请同伴用更长的一排来检验。
challenges-routes = *有多少条路线？*从开始到目标的一连串移动，叫作一条路线。数一数，每边2只青蛙时有
    几条？每边3只呢？为什么没有更多了？
challenges-pattern = *谁在移动？*两边一样多时完成一遍，依次写下每次移动的青蛙的字母。你发现了什么规
    律？为什么倒着读也一样？
challenges-lone = *一只对多只。*1+3表示一只A青蛙和三只B青蛙。数一数路线，再预测最后一个数。你的规律
    为什么成立？
challenges-size = 青蛙数
challenges-count = 路线数
challenges-alt = 空方框，用来填路线数，青蛙数为：

challenge-answers-name = 挑战题：答案
challenge-answers-stuck = 为什么会卡住
challenge-answers-stuck-why = “两只A挨在一起，右边紧挨着一只B，空格在它们左边某处。B不能跳过两只青
    蛙，两只A也没有地方分开。所以这三只再也动不了。”左右反过来也一样。第三种陷阱不管怎么移动，都会
    变成这两种之一。
    .floor = “两只A挨在一起，右边紧挨着一只B，空位在它们左边某处。B不能绕过两只青蛙，两只A也没有地
        方分开。所以这三只再也动不了。”左右反过来也一样。第三种陷阱不管怎么移动，都会变成这两种之一。
challenge-answers-stuck-early = 想提前发现，就找第1张上的三种陷阱。{ $size }能走出{ $rows }种队
    形，其中{ $blocked }种已经堵住，{ $lost }种还能移动却已无解。最早移动{ $earliest }次就可能无解。
    .text = 想提前发现，就找第1部分的三种陷阱。{ $size }能走出{ $rows }种队形，其中{ $blocked }种已
        经堵住，{ $lost }种还能移动却已无解。最早移动{ $earliest }次就可能无解。
challenge-answers-method = 一种方法
challenge-answers-method-why = “这样做，两边相遇处的字母总是交替排列，每次就只需越过一只青蛙。”只
    要同伴能照着做，怎么表述都可以。
challenge-answers-pattern = 谁在移动
challenge-answers-pattern-what = 两边交替着连续移动，连续的次数先逐次加一，再保持不变，然后逐次减少。
challenge-answers-pattern-why = “把一条路线录下来，对着镜子倒着放，得到的也是一条路线，只是字母顺序
    反了。两边一样多时，我们写的字母头尾都是A，而A先走的路线只有一条。所以放出来的还是同一
    条。”在{ $unequal }中，放出来的是另一条。
challenge-answers-runs = A先走时，连续移动的次数
challenge-answers-routes = 有多少条路线
challenge-answers-routes-why = 每边至少有两只青蛙时，共有两条路线。“哪边先走都行。之后的每种选择我
    们都试过，一选错，总会有两只字母相同的青蛙挡在另一边面前。所以每种开头只有一条路线。”
challenge-answers-lone = 一只对多只
challenge-answers-lone-why = 这是斐波那契数列：每个数都是前两个数的和。“A先走，会有一只B到家，剩下
    的就是少一只B的开始队形。B先走，会有两只到家，剩下的就是少两只B的开始队形。所以把这两种情况的路
    线数相加。”
challenge-answers-size = 青蛙数
challenge-answers-count = 路线数
lone-smaller = { $side }先走，{ $size }移动{ $moves }次后就相当于{ $smaller }：有{ $routes }条路线。

## The lesson plan, which should stay one sheet. Messages that are not named after it are joined into
## its paragraphs.

lesson-name = 教案
lesson-practice = *学生练习*遵守规则、提前思考、从失败中学习，以及讲清自己的想法。
lesson-prepare = 课前准备
lesson-minutes = 分钟
lesson-what = 活动内容
lesson-pages = 投影
lesson-shorter = *只有20分钟：*演一演（5分钟），玩{ $size }但不记录（11分钟），再讨论（4分钟）。
lesson-act = 在台前这样说
lesson-act-goal = “两边想互换位置。谁都不能后退。”
lesson-act-slide = 对空椅子旁边的A说：“坐到空椅子上。这叫*滑*。”
    .floor = 对空位旁边的A说：“走到空位上。这叫*走一步*。”
lesson-act-jump = 对这个A旁边的B说：“绕过A，坐到空椅子上。这叫*跳*。”
    .floor = 对这个A旁边的B说：“*绕过*A，走到空位上。”
lesson-act-never = “每次只能越过一只青蛙，而且它的字母必须和你的不同。”
lesson-act-team = “不用轮流。如果谁都动不了，就重新开始。”
lesson-help = 只引导，不说答案
lesson-help-ask = “现在有哪些走法？”“每种走法之后会怎样？”“上一次做选择是在哪一步？”
lesson-help-stuck = *卡住了？*这很正常。让他们改一改上一次或再上一次的选择。如果还要帮助，就用本册
    第1张。
    .text = 卡住了？这很正常。让他们改一改上一次或再上一次的选择。如果还要帮助，就用本册第1部分。
lesson-closing = 总结讨论
lesson-closing-ask = 提出投影上的问题，请一个小组展示路线。留意这样的回答：“两只字母相同的青蛙挡了
    路。”“我们先想了想移动之后会怎样。”
    .text = 提问：“你们什么时候发现卡住了？再试时改了什么？你们会给新手什么建议？”留意这样的回
        答：“两只字母相同的青蛙挡了路。”“我们先想了想移动之后会怎样。”

ages-play = *适合*6岁及以上。
ages-investigation = 探究题适合9岁及以上。
ages-challenges = 挑战题适合11岁及以上。
prepare-lesson = 四至六人一桌，每桌*打印*一份玩家用纸（{ $sheets }），并备好铅笔。
    .text = 给每桌一份玩家文本，电子版或盲文版都可以。
    .floor = 为每排地垫*打印*一份玩家用纸（{ $sheets }），并备好铅笔。
prepare-hold-back = 题目（{ $sheets }）先不要发。
prepare-front = *在台前*把五把椅子摆成一排，在四张纸上分别写A、A、B、B，再打开投影文件。
    .text = 在台前把五把椅子摆成一排。让表演的学生说出自己的字母和要去的位置。
    .floor = *在台前*标出一排五个位置，在四张纸上分别写A、A、B、B，再打开投影文件。
part-act = *演一演。*四名学生举着字母：从台下看，A在左，B在右，中间留一个空位。说完下面五段话就停。
part-show = *讲解规则。*用拇指朝上或朝下回答“这样可以吗？”
    .text = 朗读规则，各小组同时在棋盘上摆出每个例子。
part-play = *玩{ $size }。*分工：说、检查、移动、写。不满8岁的先只管玩，以后的尝试再填记录表。
    .no-log = *玩{ $size }。*分工：说、检查、移动、记录。不满8岁的先只管玩，以后的尝试再记录。
part-long = 这种青蛙数比较费时，开个好头就够了。
part-next = 哪个小组准备好了，就*接着玩{ $size }*。
part-again = 交换分工*再玩*，直到人人都能带着大家玩。
part-investigation = 9岁及以上的，先发探究题，在第1题里猜一猜、数一数。
part-talk = *一起讨论。*
part-results = 板书各小组数出的次数，让他们预测其余的。
    .text = 汇总各小组数出的次数，让他们预测其余的。
longer-play = *有90分钟：*多玩15分钟。
longer-questions = 讨论前加30分钟，做先前没发的题目。
longer-teach = 讨论前加30分钟，让各小组写下方法，互相检验。
early-again = *提前完成了？*“能不出错再来一遍吗？另一边先走行不行？”
early-larger = 然后让他们玩更长的一排。
early-challenges = 高年级学生做挑战题。

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = 投影
projector-aim = 开始和目标
projector-slide = 滑
    .floor = 走一步
projector-jump = 跳
    .floor = 绕过
projector-way-a = *A*只能向右走。
projector-way-b = *B*只能向左走。
projector-before = 移动前
projector-after = 移动后
projector-question = 这样可以吗？
projector-question-name = 判断对错
projector-answer = 答案
projector-unknown = ？
projector-yes = 可以
projector-no = 不可以
projector-routine = 一起玩
projector-writing = 写下队形
    .no-log = 做记录
projector-blocked = 堵住了
projector-onward = 两种办法
projector-begin = 该你们了
projector-closing = 说一说
projector-closing-name = 问题
projector-closing-stuck = 你们什么时候发现卡住了？
projector-closing-again = 再试时改了什么？
projector-closing-tip = 你们会给新手什么建议？
projector-results = 你们数出了多少次？
projector-results-name = 我们的结果
projector-results-alt = 空方框，用来填全班数出的次数，青蛙数为：
alt-asked = { $row }。箭头从左边的{ $side }指向空格。
    .floor = { $row }。箭头从左边的{ $side }指向空位。
answer-allowed = 跳过*一只*字母不同的青蛙
    .floor = 绕过*一只*字母不同的青蛙

## The first sheet of the key

help-name = 小组卡住时怎么办
help-lead = 随身带着这一张，别让玩家看到。有人求助再帮，每回只提示一次移动。读队形时，第1格要在你的
    左边。
    .text = 把这一部分留在手边，别让玩家知道内容。有人求助再帮，每回只提示一次移动。队形从左边的
        第1格读起。
    .floor = 随身带着这一张，别让玩家看到。有人求助再帮，每回只提示一次移动。从正面读队形，1号位置要
        在你的左边。
help-fair = 遵守规则了吗？
help-check = 查看记录表。从一行到下一行，只有一个字母和圆点互换：A向右，B向左。它最多越过一只青
    蛙，而且字母必须不同。没有记录表？问问上一次是怎么移动的。
    .text_no-log = { help-check.no-log }
    .text = 核对记录表。从一行到下一行，只有一个字母和空格互换：A向右，B向左。它最多越过一只青蛙，而
        且字母必须不同。没有记录表？问问上一次是怎么移动的。
    .no-log = 核对记录。每次只有一只青蛙前进：A向右，B向左。它最多越过一只青蛙，而且字母必须不同。没
        有记录？问问上一次是怎么移动的。
help-fouls = *常见的犯规*是往回滑和跳过相同的字母。问：“这只青蛙该往哪边走？它可以越过谁？”然后转
    到第4项。
    .floor = *常见的犯规*是往回走和绕过相同的字母。问：“这只青蛙该往哪边走？它可以绕过谁？”然后转
        到第4项。
help-slips = *抄错*不算犯规，比如漏了圆点、写错或多写字母、漏了一行。以青蛙的实际位置为准，让他们改
    正记录，然后转到第2项。
    .text = 抄错不算犯规，比如漏了空格、写错或多写字母、漏了一行。以青蛙的实际位置为准，让他们改正那
        一行，然后转到第2项。
help-traps = 队形里有陷阱吗？
help-traps-how = 如果有，就算还能移动，也达不到目标了。选其中一个陷阱，问对应的问题，然后转到第4项。
help-method = 没有陷阱？告诉他们接下来的走法
help-jump = *能跳就跳。*
    .floor = *能绕过就绕过。*
help-slide = *不能跳就滑。*两边都能滑时，滑*刚移动过的那一边*。刚开始时，哪边都行。
    .floor = *不能绕过就走一步。*两边都能走时，由*刚移动过的那一边*走。刚开始时，哪边都行。
help-unknown = *没人记得刚才是哪边移动的？*哪边滑了不会形成陷阱，就滑哪边。
    .floor = *没人记得刚才是哪边移动的？*让不会形成陷阱的那一边走一步。
help-sure = 这个方法一定能达到目标。照做还遇到陷阱，说明之前犯规了。
help-back = 遇到陷阱或犯规，就退回去
help-with-log = *有记录表：*找到第一次出现陷阱或犯规之前的那一行。让他们摆出那个队形，抄到新表中行号
    相同的那一行，从那里接着练习。如果还要帮助，转到第3项。
    .no-log = *有记录：*找到第一次出现陷阱或犯规之前的那个队形。让他们摆出来，从那里接着练习。如果还
        要帮助，转到第3项。
help-without-log = *没有记录表：*重新开始。不能靠往回滑来补救。
    .floor_no-log = *没有记录：*重新开始。不能靠往回走来补救。
    .floor = *没有记录表：*重新开始。不能靠往回走来补救。
    .no-log = *没有记录：*重新开始。不能靠往回滑来补救。
help-size = 青蛙数（A+B）
help-moves = 从开始到目标的移动次数
help-sheet = 第{ $number }张

index-routes = 路线（逐行列出）
index-any-row = 队形速查
index-hint-cards = 提示卡

trap-right-heading = 空格右边任何地方，两只A后紧接一只B
    .floor = 空位右边任何地方，两只A后紧接一只B
trap-right-ask = “这只B怎么越过那两只呢？”
trap-left-heading = 空格左边任何地方，一只A后紧接两只B
    .floor = 空位左边任何地方，一只A后紧接两只B
trap-left-ask = “这只A怎么越过那两只呢？”
trap-around-heading = A、B、空格、A、B依次紧挨着
    .floor = A、B、空位、A、B依次紧挨着
trap-around-ask = “有哪些走法？每种走法之后会怎样？”
alt-trap = 例如：{ $row }。

## Running the activity

running-name = 组织活动
running-lead = 这是一项动手活动：每次移动都由玩家自己完成，并互相检查。答案册会泄露解法，请自己保管。
running-compare = 比较开始队形相同的尝试
running-compare-how = 完成的尝试不分高低。没完成的，有效移动越多，成绩越好。练习不算，也不比快慢。
running-team = 小组
running-outcome = 完成或堵住
running-moves = 有效移动次数
running-last-line = 符合路线的最后一行
running-alt = 供八个小组用的空表：完成或堵住、有效移动次数、符合路线的最后一行

topic-prepare = 准备玩家用纸
prepare-table = *一桌玩：*按100%单面打印一份（{ $sheets }）。备一支铅笔。
    .text = 一桌玩：发一份玩家文本，电子版或盲文版都可以。
    .floor = *一组玩：*单面打印一份（{ $sheets }）。备一支铅笔。
prepare-first = 第一次玩只需要{ $sheets }。
prepare-cut = 只沿虚线*剪*（{ $sheets }）。
    .tents = 只沿虚线*剪*（{ $sheets }），再折好棋子。
prepare-tape = 长棋盘的各段，用胶带在接头处贴好。
prepare-floor = 不用剪。照场地图布置（{ $sheets }）。
prepare-mats = 用美纹纸胶带贴牢地垫（{ $sheets }）。
prepare-cards = 给每只青蛙发一张卡片（{ $sheets }）。
prepare-own = 每桌需要一排带编号的格子，以及标着A和B的棋子。
    .floor = 标出带编号的位置，比青蛙多一个，每70厘米（28英寸）一个。让每只青蛙举一个大大的A或B。
prepare-class = *全班玩：*每桌打印一套，30人需要五套。
    .text = 全班玩：每桌都需要一份文本和一个棋盘。
    .floor = *全班玩：*轮流用同一排，或再打印一套，摆成两排。
prepare-spare = 每套多加一份备用的记录表（{ $sheets }）。
    .text = 为了填记录表，准备一台盲文打字机，或请人帮忙听写。
prepare-paper = 另备一些纸，供他们自己记录。

topic-space = 腾出场地
space-room = 青蛙站在各自位置的后面，面向观众。身后留出畅通的通道，宽度要够轮椅通过。谁都不能从别人
    身上跨过去。

topic-open = 开场
open-with-rules = 摆好开始的队形。照规则页讲一遍，示范一次滑和一次跳。
    .text = 摆好开始的队形，让每位玩家摸一摸。讲一遍规则，手把手带着滑一次、跳一次。
    .floor = 把海报的几张纸并排贴好。站好开始的队形，照海报讲一遍，示范一次走一步和一次绕过。
open-without-rules = 摆好开始的队形，说明目标：两边互换位置。A只能往数字大的方向走，B只能往数字小的
    方向走。可以滑进空格，也可以跳过另一边的一只青蛙，落进空格。
    .floor = 站好开始的队形，说明目标：两边互换位置。A只能往数字大的方向走，B只能往数字小的方向
        走。可以走一步到空位，也可以绕过另一边的一只青蛙，走到空位。
open-smallest = 先玩{ $size }，用{ $cells }个格子。
    .floor = 先玩{ $size }，用{ $cells }个位置。
open-easier = 可以画五个格子，让初学者先试试2+2。
    .text = 初学者可以用五个格子先试试2+2。
    .floor = 初学者可以用五个位置先试试2+2。
open-largest = 先讲清规则不变，再逐步增加到{ $size }。
open-investigation = 小组成功换位一次后，再发探究题（{ $sheets }）。
open-challenges = 挑战题（{ $sheets }）适合11岁及以上。

topic-roles = 轮换分工
roles-four = 一人*说出*走法，一人*检查*，一人*移动*，一人*写下*。每次尝试后轮换。
    .floor = 每只青蛙都可以*说出*走法。另一人先*检查*，那只青蛙再走，还有一人负责*写下*。每次尝试后
        轮换。
roles-numbers = 只有1至3人时，一人兼做几项。有5或6人时，一人复述队形，一人找别的走法。
    .floor = 人不够时，可以把字母放在椅子上代替。

topic-support = 协助玩家
support-helper = 玩家可以指一指或口述，请别人帮忙移动和记录。
    .floor = 玩家可以坐着指一指或口述，请别人替自己拿着字母走。
support-pieces = 有儿童在场时，请用大的纸棋子或手写的字母，不要用小物件。剪纸时要帮忙。
    .text = 有儿童在场时，请用大棋子，不要用小物件。
support-text = 生成器还能为盲人玩家提供这套材料的文本版，供朗读或转成盲文。

topic-blocked = 小组堵住时
blocked-ways = 让他们确认两边都动不了。然后重新开始，或从前面的某个队形接着练习。
hints-one = 有人求助再提示，每回只提示一次移动。做法见本册第1张。
    .text = 有人求助再提示，每回只提示一次移动。做法在本册第1部分。
hints-cards = 剪下提示卡，每次只给一张。
    .text = 每个还能达到目标的队形，在本册最后几部分都有提示。

topic-watchers = 观众的分工
watchers-jobs = *播报员*大声复述每次移动，*裁判员*检查中间的青蛙，*记录员*负责记录。其他人各给一只青
    蛙出主意，下一轮换他们当青蛙。

topic-debrief = 一起讨论
debrief-stuck = 你们最早什么时候发现卡住了？是哪次移动造成的？再试时，做法有什么不同？
debrief-team = 谁能看到整排队形？你们是怎么商量走法的？谁的想法起初没有人听？

## Routes

routes-name = { $size }的路线
routes-rescue = *快速解围：*拿来他们的记录表，别让他们看到本页。找到对得上的最后一行。让他们重新开
    始，或从那里接着练习。他们问起时，再说那一行的走法。
    .text = 快速解围：核对他们的队形，这一部分不要给他们。找到对得上的最后一行。让他们重新开始，或从
        那里接着练习。他们问起时，再说那一行的走法。
    .no-log = *快速解围：*拿来他们的记录，别让他们看到本页。找到对得上的最后一行。让他们重新开始，或
        从那里接着练习。他们问起时，再说那一行的走法。
routes-verified = 这两条在打印前都已按规则验证过。
    .text = 这两条都已按规则验证过。
routes-line = 行
routes-row = 他们的队形
routes-say = 下一步提示

count-two = 共有两条路线，每条都要移动{ $moves }次。
count-more = 共有{ $routes }条路线，每条都要移动{ $moves }次，所以小组没走这两条也可能是对的：队形里
    有陷阱才是无解。
opening-heading = 如果{ $side }先走

move-slide = { $side }从{ $from }滑到{ $to }
    .floor = { $side }从{ $from }走一步到{ $to }
move-jump = { $side }从{ $from }跳到{ $to }
    .floor = { $side }从{ $from }绕过对方到{ $to }
move-short = { $side }从{ $from }到{ $to }

standing-solved = 完成
standing-lost = 无解
standing-blocked = 堵住

## Any row. Its three column heads have little room.

any-row-name = { $size }队形速查
any-row-how = 先找空格，再找队形。行号就是从开始算起的移动次数。
    .floor = 先找空位，再找队形。行号就是从开始算起的移动次数。
any-row-row = 队形
any-row-line = 行
any-row-next = 走法
gap-heading = 第{ $cell }格空着
    .floor = { $cell }号位置空着
alt-entry = { $row }。第{ $line }行：{ $say }。

case-dead = *无解*（还能移动）或*堵住？*已经达不到目标了：按第1张的说明退回去。
    .text = 无解（还能移动）或堵住？已经达不到目标了：按第1部分的说明退回去。
case-missing = *查不到？*这个队形无解或已堵住，也可能是抄错或犯规了：见第1张。
    .text = 查不到？这个队形无解或已堵住，也可能是抄错或犯规了：转到第1部分。
case-wrong-or-missing = *行号不对，或查不到？*队形抄错了，或者有犯规。
case-wrong = *行号不对？*队形抄错了，或者有犯规。

## Hint cards

hint-cards-name = { $size }的提示卡
    .text = { $size }的提示
hint-cards-how = 沿虚线剪开。只把和小组队形相同的那张卡给他们。如果没有，说明队形里有陷阱，或者有犯
    规：见第1张。
    .text = 找到小组的队形，只说它的走法。如果找不到，说明队形里有陷阱，或者有犯规：转到第1部分。
hint-label = { $size }，第{ $line }行

## Only in plain text

text-players = 供玩家使用。
text-host = 仅供主持人使用。答案册会泄露解法。
text-rows = 队形从第1格起，一格一格地说。每格是A、B或空。
text-contents = 目录
text-part = 第{ $number }部分：{ $name }
text-item = { $name }：{ $what }。
text-example = 移动前：{ $before }。移动后：{ $after }。
text-sizes = 青蛙数为{ $list }。
text-line = 第{ $line }行：{ $row }。{ $say }。
text-row = 这时的队形是
text-minutes = 第{ $first }至{ $last }分钟。{ $what }

feel-row = 找一排小槽：制冰盒的一排，或首尾相接的两个鸡蛋盒。每个小槽就是一格。把用不到的盖住。
feel-pieces = 用两种手感不同的东西当青蛙，比如用平整的积木当A，用软球当B。
feel-mark = 在第1格贴一小团胶带或夹一个晾衣夹做记号，让它始终在你的左边。
feel-small = 有儿童在场时，请用大棋子，不要用小物件。
feel-cells = 用{ $cells }个格子。
prepare-feel = 按玩家文本的说明（{ $sheets }），做一个触摸棋盘。

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = 没有“{ $value }”这个选项
    .page = { page-unknown-setting }
problem-unknown-option-hint = 可用的选项有{ $known }
problem-empty = --{ $option }的值为空
    .page = “{ $label }”中还没有选择任何内容。请选择。
problem-empty-hint = 请给它一个值，或把它去掉
problem-twice = --{ $option }出现了两次，而且值不同
    .page = 链接为“{ $label }”指定了两个不同的值。请选一个。
problem-twice-hint = 请只保留一个
problem-unknown = “{ $value }”不是--{ $option }的可用值
    .page = 链接在“{ $label }”中指定了“{ $value }”，但没有这一项。请另选一项。
problem-unknown-hint = 请从{ $known }中选择
problem-misspelled = “{ $value }”不是--{ $option }的可用值
    .page = { problem-unknown.page }
problem-misspelled-hint = 是想输入{ $nearest }吗？请从{ $known }中选择
problem-size = “{ $value }”不是有效的青蛙数
    .page = “{ $value }”不是有效的青蛙数。请取消勾选，再从1至{ $most }中选择。
problem-size-hint = 请用1至{ $most }的整数，如3；两边不一样多时写成2+5
problem-size-range = 青蛙数“{ $value }”超出范围
    .page = 每边可以有1至{ $most }只青蛙。请取消勾选“{ $value }”。
problem-size-range-hint = 每边可以有1至{ $most }枚棋子
problem-size-spaces = 青蛙数“{ $value }”有歧义：空格可能表示逗号，也可能表示加号
    .page = “{ $value }”可能指几种青蛙数，也可能指两边不一样多的一种。请取消勾选，再选你想要的。
problem-size-spaces-hint = 两种青蛙数请写2,3；两边不一样多的一种请写2+3
problem-size-dash = 青蛙数“{ $value }”有歧义：可能指几种，也可能指一种
    .page = { problem-size-spaces.page }
problem-size-dash-hint = 几种青蛙数请写{ $list }；两边不一样多的一种请写{ $size }
problem-one-size = “{ $value }”不止一种青蛙数，而一条路线只对应一种
problem-one-size-hint = 请只给一种青蛙数，如3或2+5
problem-many-sizes = { $count }种青蛙数太多了：一套材料最多{ $most }种
    .page = 一套材料最多有{ $most }种青蛙数，现在勾选了{ $count }种。请取消一些。
problem-many-sizes-hint = 请去掉一些，或分成两套材料
problem-many-sheets = 这套材料的一个文件会有{ $count }张，而上限是{ $most }张
    .page = 有一个文件会达到{ $count }张，而上限是{ $most }张。请少选几种青蛙数或选小一些的，也可以
        取消勾选“{ choice-sheets-hint-cards }”。
problem-many-sheets-hint = 请少选几种青蛙数或选小一些的，也可以去掉hint-cards
problem-nothing-for-players = --sheets中没有给玩家的内容，因为提示卡和教案都在答案册里
    .page = 提示卡和教案都在答案册里，这样玩家什么也拿不到。请在“{ $label }”中再勾选一项。
problem-nothing-for-players-hint = 请加上rules、boards、log、investigation或challenges
problem-no-lesson = 这套材料没有投影文件，因为--sheets中没有教案
    .page = 带教案的材料才有投影文件。请在“{ $label }”中勾选“{ choice-sheets-lesson }”。
problem-no-lesson-hint = 请在--sheets中加上lesson，如rules,boards,log,lesson
problem-text = --{ $option }对纯文本不起作用
problem-text-hint = 请去掉--{ $option }，或另选一种--format
problem-traditional = “{ $value }”是繁体中文，而这套材料只有简体中文
    .page = 链接指定了繁体中文，而这套材料只有简体中文。请在“{ $label }”中选择一种语言。
problem-traditional-hint = 要用简体中文，请指定--lang zh
problem-cell = “{ $value }”不是--cell可用的长度
    .page = “{ $value }”不是长度。请在“{ $label }”中输入长度，如40mm、4cm或1.5in。
problem-cell-hint = 请给出{ $least }至{ $most }毫米的长度，如40、4cm或1.5in
problem-cell-range = --cell的值“{ $value }”超出范围
    .page = 格子的大小应为{ $least }至{ $most }毫米，所以不能用“{ $value }”。请输入长
        度，如40mm、4cm或1.5in。
problem-cell-range-hint = 请给出{ $least }至{ $most }毫米的长度，如40、4cm或1.5in
problem-floor = { $choice }不能与--edition floor同用，因为它的地垫和卡片都是整张纸
    .page = 地面游戏用不到这一项：它的地垫和卡片都是整张纸。
problem-floor-hint = 请去掉{ $choice }，或另选一个版本
problem-no-boards = { $choice }用于调整棋盘和棋子，但--sheets中没有它们
    .page = 只有选了“{ choice-sheets-boards }”才会用到这一项。
problem-no-boards-hint = 请去掉{ $choice }，或在--sheets中加上boards
problem-large-print-cell = --cell对--edition large-print来说太小，这个版本的格子是{ $least }毫米
    .page = 大字版的格子至少要{ $least }毫米。请在“{ $label }”中输入更大的长度，或者不填。
problem-large-print-cell-hint = 请给出至少{ $least }毫米的长度，或去掉--cell
problem-large-print-size = --edition large-print每边最多{ $most }只：用18磅字时，更长的队形一行排不下
    .page = 大字版每边最多{ $most }只青蛙，因为更长的队形一行排不下。请取消勾选较大的青蛙数，或
        在“{ option-edition }”中选择“{ choice-edition-table }”。
problem-large-print-size-hint = 请选小一些的--size，或改用table版本并加大--cell
problem-title-long = --title超过了{ $most }个字符
    .page = 标题超过了{ $most }个字符。请改短一些。
problem-title-long-hint = 请改短一些
problem-title-control = --title含有控制字符{ $character }
    .page = 标题含有制表符、换行符或其他不可见的符号。请手动重新输入。
problem-title-control-hint = 请在一行内重新输入，不要带制表符或不可见的符号
problem-title-glyph = --title含有{ $character }，自带的字体都没有这个字符
    .page = 无法打印“{ $glyph }”。请把它从标题中删去。可以打印拉丁、希腊、西里尔和阿拉伯字母，以及
        常用简体汉字。
problem-title-glyph-hint = 请删去它；可以打印拉丁、希腊、西里尔和阿拉伯字母，以及常用简体汉字
problem-title-accents = --title中有附加符号没有附在字母上，或一个字母上超过了{ $most }个
    .page = 标题中有附加符号（如声调符号）没有附在字母上，或一个字母上加得太多。请删去这些符号。
problem-title-accents-hint = 请删去这些附加符号
problem-title-room = --title的文字太宽或太高，放不下
    .page = 标题放不下。请改短一些。
problem-title-room-hint = 请改短一些
problem-title-encoding = --title中有字符在传输时丢失，显示为U+FFFD
    .page = 标题中有字符在传输时丢失了。请重新输入。
problem-title-encoding-hint = 请重新输入，并用UTF-8编码发送

## The kit maker's page. Stars do nothing here.

language-name = 简体中文
language-other-names = Chinese, Simplified Chinese, Chinese Simplified, Mandarin, 中文, 中文简体, 汉语, 普通话

page-title = 材料生成器
page-lead = 两边的青蛙要互换位置，谁都不能后退。这是一个纸上益智游戏，适合1至6人一组合作。
page-starts = 先选一套
page-options = 更多选项
page-update = 显示这些页面
page-unequal = 两边不一样多：
page-unequal-typed = 两边不一样多，如2+5：
page-add-size = 添加
page-needs-script = 更多选项和页面预览图需要JavaScript。
page-print = 打印玩家用纸
page-print-advice = 会打开一个PDF文件。请按100%（“实际大小”）单面打印，并关闭浏览器的页眉和页脚。
page-print-key = 打印答案册
page-save = 保存
page-save-players = 保存玩家用纸
page-save-key = 保存答案册
page-key-advice = 它会泄露解法，所以先隐藏起来。
page-show-key = 显示答案册
page-hide-key = 隐藏答案册
page-players = 供玩家使用
page-host = 仅供主持人使用
page-projector = 供投影使用
page-present = 全屏显示
page-save-projector = 保存投影文件
page-projector-advice = 它不会泄露解法。点击或按方向键翻页。
page-pages = { $count }页
page-count = { $count }张
page-sheet = 第{ $number }张（共{ $count }张）的预览：{ $name }。文字内容在PDF文件中。
page-previous = 上一张
page-next = 下一张
page-close = 关闭
page-making = 正在生成材料……
page-loading = 正在准备自定义功能……
page-private = 材料在本设备上生成，你的标题不会发送给任何人。
page-licenses = 许可协议
page-not-for-print = 本页只是预览，打印出来尺寸不对。请返回页面，选择“打印玩家用纸”。

page-copies = 要打印几份？
page-people = 人参加
page-at-a-table = 人一桌
page-at-a-row = 人共用一排地垫（含观众）
page-copies-players = 玩家用纸
page-copies-key = 答案册，你自己用

page-text = 供盲人玩家使用
page-text-about = 同一套材料的纯文本版，可用于读屏软件或转成盲文，并说明了怎样做触摸棋盘。
page-text-players = 保存玩家文本
page-text-key = 保存答案册文本

page-share = 复制链接
page-link = 这套材料的链接
page-copied = 链接已复制。打开它就是这套材料，纸张和语言都不变。
page-not-copied = 请复制框中的链接。打开它就是这套材料，纸张和语言都不变。
page-local = 链接只在这台电脑上有效。要分享这套材料，请保存文件后发送。

page-nothing = 没有可打印的内容
page-fix = 解决以下问题后才能打印：
page-go-on = 去掉这一项并继续
page-again = 重试
page-unknown-setting = 链接中有一项设置“{ $value }”，生成器无法识别。
page-plus = 在链接中，加号要写成%2B。
page-long-address = 链接太长。如果标题很长，请改短一些。
page-no-route = 这个地址没有内容。请在本页选一套材料。
page-busy = 生成器正忙。请稍后重试。
page-failed = 材料没能生成，这是我们的问题。请试试短一些的标题或其他选项。
page-no-answer = 生成器没有响应，所以预览不是最新的。请确认它仍在运行，然后重试。
page-no-download = 生成器有一部分没能下载。请检查网络连接后重试。
page-no-webassembly = 这个浏览器版本太旧或关闭了WebAssembly，无法生成自定义材料。请换一个浏览器。
page-crash = 生成器在生成材料时停止了运行。本设备可能内存不足：请少选几种青蛙数，或选小一些的。
page-ready-made = 下面几套材料是现成的，不受影响：

start-usual = 常规材料
start-usual-about = 三种青蛙数，由易到难
start-first = 第一次玩
start-first-about = 较容易的两种青蛙数
start-class = 全班活动
start-class-about = 附教案、投影页面和数学探究题
start-large-print = 大字版
start-large-print-about = 字大，棋子好拿
start-floor = 地面游戏
start-floor-about = 由人来当青蛙

option-size = 每边的青蛙数
option-size-about = 最多勾选六种，每种各有一个棋盘。
option-paper = 纸张
option-sheets = 内容
option-sheets-about = 提示卡和教案放在答案册里。
option-edition = 版本
option-counters = 棋子
option-cell = 格子大小
option-cell-about = 用自己的玩具或积木时可以调整：25至90毫米，如40、4cm或1.5in。
option-ink = 用墨
option-title = 自定义标题
option-title-about = 印在规则页的顶部。最多80个字符。
option-lang = 语言

choice-paper-a4 = A4
choice-paper-letter = Letter
choice-sheets-rules = 规则
choice-sheets-boards = 棋盘和棋子
choice-sheets-log = 记录表
choice-sheets-investigation = 探究题
choice-sheets-challenges = 挑战题
choice-sheets-lesson = 教案和投影
choice-sheets-hint-cards = 提示卡
choice-edition-table = 桌面版
choice-edition-large-print = 大字版
choice-edition-floor = 地面游戏
choice-counters-flat = 平放
choice-counters-standing = 立式
choice-ink-full = 正常
choice-ink-low = 只印轮廓

## What the kit maker answers to a program, when it has no file to give.

problem-busy = 生成器正忙
problem-busy-hint = 请稍后重试
problem-long-address = 地址超过了{ $value }字节
problem-long-address-hint = 请缩短地址，或从首页重新开始
problem-no-route = 这个地址没有内容
problem-no-route-hint = 请从首页重新开始
problem-failed = 材料没能生成：{ $value }
problem-failed-hint = 请试试短一些的标题或其他选项，并报告这个程序错误
plus-hint = 链接中的加号会被当成空格：请写成%2B
