### Every word of the kit, in Simplified Chinese. Model-translated from en.ftl, whose header explains
### the marks.
###
### A try is one round of the game, and a size is a level or a difficulty wherever it stands in a sentence.

# A listed word loses the thin space beside a letter, so one phrase has its letters.
whole-words = 不一样多, 青蛙, 荷叶, 池塘, 字母, 相同, 不同, 位置, 空位, 开始, 目标, 两边, 每边, 这边, 那边, 一边, 左边,
    旁边, 对面, 前面, 后面, 下面, 背面, 一面, 两头, 方向, 数字, 箭头, 队伍, 队形, 整排, 一排, 规则,
    走法, 怎么, 怎样, 什么, 为什么, 多少, 哪里, 哪只, 哪些, 它们, 你们, 我们, 自己, 别人, 别的, 大人,
    孩子, 同伴, 同学, 观众, 小组, 姓名, 这样, 这么, 这些, 这回, 每次, 每个, 每只, 每张, 每条,
    任何, 所有, 一只, 两只, 三只, 几只, 多只, 一次, 几次, 第一次, 一步, 一局, 几局, 一关, 第一关, 下一关,
    一行, 一列, 一个, 几个, 一张, 一支, 一位, 一条, 几条, 四条, 一种, 两种, 两片, 几片, 一遍,
    一下, 一连串, 只能, 不能, 才能, 可以, 不可以, 不用, 不要, 不会, 不算, 不变, 不够, 不管, 没有,
    需要, 只要, 如果, 然后, 因为, 还要, 还没, 是不是, 是否, 大约, 以上, 之前, 时候, 最后, 接着,
    接下来, 重新, 另外, 一起, 一共, 一直, 一定, 一样, 提前, 分别, 移动, 移到, 跳过, 绕过, 绕行, 迈步,
    越过, 往回走, 退回去, 重走, 走出, 走到, 站到, 站回, 离开, 互换, 换好, 轮流, 紧挨着, 横着, 顺着,
    朝着, 指着, 照着, 倒着, 空着, 面向, 向后, 卡住, 堵住, 动不了, 不动, 正常, 样子,
    摆回, 摆好, 摆成, 排成, 增加, 区别, 商量, 检查, 记录, 记录表, 记下, 写下, 写出, 抄下,
    表示, 圆点, 年纪, 办法, 方法, 达到, 练习, 表格, 编号, 说明, 快慢, 完成, 成功, 铅笔, 试试, 猜猜,
    看看, 数数, 说一说, 指一指, 比一比, 数一数, 玩一玩, 猜一猜, 想一想, 帮忙, 剪下, 剪下来, 剪开, 剪刀, 纸片,
    实线, 虚线, 底边, 胶带, 粘好, 用到, 棋子, 在场, 改用, 手写, 适用, 单面, 打印, 关闭, 浏览器, 页眉,
    页脚, 场地, 俯视图, 通道, 地垫, 地面, 卡片, 贴牢, 美纹纸, 保持, 畅通, 宽度, 轮椅, 通过,
    安排, 举起, 看到, 合起来, 回家, 游戏, 课堂, 小测, 圈出, 答案, 建议, 数出, 次数, 知道, 动手,
    预测, 变成, 觉得, 直线, 发现, 规律, 成立, 算出, 盯住, 挑战题, 共同点, 检验, 路线, 叫作, 找出, 先后,
    顺序, 证明, 确定, 选择, 地方, 代替, 投影, 判断, 对错, 问题, 结果, 相同的, 不同的, 那一行, 这一排, 一起玩,
    你发现了, 被跳过的, 描出, 站到空位上, A和B不用, 准备, 排好, 以免, 有人, 踩到, 滑倒,
    每隔, 看出, 交错而过, 前几种, 情况, 改变, 移动时, 跳过了, 绕过了, 同一条,
    行号, 多余, 摆起, 排起, 依次, 不止, 仔细, 年纪小的, 抄到,
    分钟, 毫米, 厘米, 英寸, 英尺, 比如, 比如说, 另一只, 另一边, 一片, 其中, 放在, 坐在, 摆在,
    带回家, 新手, 回答, 掌握, 程度, 示范, 例子, 不是, 学生, 老师,
    可能, 刚刚, 入门, 哪边, 挡住, 基本, 对方, 过不去, 当时, 已经, 正好, 奇数, 管用, 画图,
    探究题, 所以, 而是, 连成, 向上, 曲线, 每当, 上一回, 后退, 之间, 就是, 前进, 距离, 等于, 剩下, 总数, 两个,
    推广, 任意, 一对, 常见, 错误, 直接, 翻倍, 实际, 问问, 或者, 只有, 找到, 找不到, 查不到, 达不到,
    找一找, 这个, 那个, 某个, 哪个, 范围, 换成, 右边, 再也, 对调, 道理, 第一种, 第三种, 三种, 两条, 几种, 每种,
    陷阱, 之一, 虽然, 既然, 仍然, 还有, 还是, 死胡同, 最早, 走进, 之后, 以后, 相遇, 交替, 排列, 表述, 凡是,
    行得通, 步骤, 一轮, 三轮, 每轮, 连续, 直到, 全都, 出现, 同时, 得到, 假如, 假设, 可这样一来, 正中间, 中间,
    那次, 那只, 这只, 镜子, 只是, 至少, 最多, 共有, 列出, 那么, 第一步, 下一步, 上一步, 几步, 上面, 形成, 必须,
    原来, 否则, 靠拢, 领头, 现在, 刚才, 斐波那契, 数列, 相加, 相当于, 教案,
    课前, 活动, 活动单, 答案册, 内容, 表演, 讨论, 台前, 台下, 椅子, 而且, 提问, 他们,
    想要, 提示, 提示卡, 留意, 正确, 本册, 时间, 比较, 适合, 每桌, 一份, 材料, 每排,
    四张, 几张, 打开, 文件, 五个, 两名, 每名, 说完, 停下, 讲解, 全班, 选出, 第一批, 分工,
    热热身, 加长, 费时, 交换, 人人, 大家, 分成, 每组, 一组, 其他人, 出主意, 上场,
    两次, 上一行, 做法, 板书, 独立, 作答, 收拾, 整理, 收回, 每人, 互相,
    怎么办, 求助, 提出, 对应, 告诉, 记得, 的话, 任选, 确认, 犯规, 回到, 那里, 有没有, 为准,
    改过来, 组织, 组员, 保管, 目录, 一套, 大多数, 一些, 草稿纸, 剪成, 两半, 粘住, 接头处, 各段, 起来,
    布置, 以及, 及以上, 标出, 大大的, 身后, 身上, 留出, 跨过去, 介绍, 一部分, 五片, 初学者, 海报, 落到,
    大声, 说出, 几项, 复述, 过程, 逐步, 协助, 物件, 参加, 生成器, 保存, 文本, 朗读, 盲文, 查找, 核对,
    验证, 速查, 遇到, 空荷叶,
    占了, 荷叶数, 位置数, 一样多, 能滑, 能跳,
    给分, 不给分, 扣分, 评分, 计分, 总分, 得分, 错别字, 意思, 清楚, 当面, 口头, 答对, 原因, 有助于, 有误, 补充, 理由,
    能否, 手头, 现有, 同一片, 同一个, 同一侧, 那一列, 最后一行, 分享, 点拨, 这串, 这时, 程序, 搜索, 本课, 举着,
    举手, 表决, 兼做, 全班材料, 一人, 两人, 组内, 负责, 计数, 一般, 围绕, 对不对, 留下, 解法, 选中, 几名, 一节课,
    第二节课, 开头, 为止, 人数, 份数, 所需, 放进, 即可, 使用, 组号, 备用, 整叠, 末尾, 取出来, 每套, 卡纸, 收好,
    分组, 左右, 桌子, 从左往右, 一头, 更好, 视障, 人士, 走不通, 预计, 来访, 来访者, 招牌, 条件, 复印机, 放大, 游戏纸,
    只数, 几排, 挨在一起, 每回, 下来, 转成, 走错了,
    帮帮, 帮它们, 热身, 全部, 正式, 更长, 更长的, 那一边, 队形速查, 做到, 其他, 照着做, 没人,
    换位置, 算犯规, 赢了, 演示, 更多, 挨着, 不写, 不记,
    每局, 就能, 也不能, 转动, 是指, 开始时, 再添, 重新开始, 它可以, 摆出, 排出, 那边走, 抄错

activity = 青蛙换位
file-players = { $title }：活动单（{ $kit }）
    .text = { $title }：活动单文本（{ $kit }）
file-class-set = { $title }：全班材料（{ $kit }）
file-host = { $title }：答案册（{ $kit }）
    .text = { $title }：答案册文本（{ $kit }）
file-projector = { $title }：投影（{ $kit }）
count-players = { $count }人
count-teams = { $count }组
footer-host = 仅供老师或家长使用
footer-sheet = 第{ $number }张，共{ $count }张
footer-copy = 第{ $number }张
footer-team = 第{ $team }组
footer-page = 第{ $number }页，共{ $count }页
footer-one-sided = 请单面打印
host-badge = 答案册
continued = { $name }（续）

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal = 每边{ $count }只青蛙
size-unequal = { $a }只A青蛙和{ $b }只B青蛙
size-first = 先从{ $frogs }玩起
size-next = 再试试{ $frogs }

# A row is read aloud cell by cell, as in "A, A, empty, B, B". That list is the variable $row. In plain
# text the letters are small, or braille would put signs for capitals between them. A language that runs
# from right to left needs a word of its own before each letter, or the letters would run the other way.
spoken-a = A
    .text = a
spoken-b = B
    .text = b
spoken-empty = 空

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
       *[other] 第{ $list }张
    }
    .text = { $count ->
       *[other] 第{ $list }部分
    }
list-range = { $first }至{ $last }
list-more = { $most }、{ $next }
list-and = { $most }、{ $last }

## How to play, for a child of five with a grown-up. In the floor game it is the poster, in large type.
## Each caption stands under a picture.

rules-name = 怎么玩
rules-story = 两边的青蛙想换位置。你能帮帮它们吗？
    .floor = 每次只能一人走，你们两边能互换位置吗？
rules-start = 开始
rules-goal = 目标
rules-way-a = *A青蛙*只能往这边走。
    .text = A青蛙只能向右走，也就是往数字大的那边走。
    .floor = *A*只能往数字大的那边走。
rules-way-b = *B青蛙*只能往这边走。
    .text = B青蛙只能向左走，也就是往数字小的那边走。
    .floor = *B*只能往数字小的那边走。
rules-one = 每次把一只青蛙移到空荷叶上。
rules-turns = A和B不用轮流走。
rules-moves = 两种走法
rules-slide = *滑*到紧挨着的荷叶上。
    .floor = *横着迈一步*，站到空位上。
rules-jump = *跳*过一只字母不同的青蛙。
    .floor = *绕过*一只字母不同的青蛙。
rules-stays = 被跳过的青蛙不动。
rules-after = 移动后
rules-never = 不能这样走
rules-limits = 不能往回走，也不能离开池塘。
    .floor = *不能*往回走，也不能走出队伍的两头。
# Only on the poster, in place of the pictures.
rules-passing = *不能*一次绕过两只青蛙，也不能绕过字母和你相同的青蛙。
rules-stuck = 卡住了？这很正常
rules-again = 如果青蛙都动不了，就把它们摆回开始的样子，再试一次。
    .floor = *卡住了？*站回开始的位置，再试一次。

never-backwards = 不能往回走。
    .floor = 不能往回走。
never-same = 不能跳过字母相同的青蛙。
    .floor = 不能绕过字母相同的青蛙。
never-two = 不能一次跳过两只青蛙。
    .floor = 不能一次绕过两只青蛙。
never-off = 不能离开池塘。
    .floor = 不能走出队伍的两头。

# These are read aloud in place of a picture, and are the examples of the plain text.
example-backwards = 比如，荷叶上依次是：{ $row }。这只{ $side }不能向左走到空荷叶上。
example-same = 比如，荷叶上依次是：{ $row }。最后那只{ $side }不能跳过另一只。
example-two = 比如，荷叶上依次是：{ $row }。这只{ $side }不能一次跳过另外两只青蛙。
example-off = 比如，{ $side }到了最后一片荷叶上，就不能再往前走了。
example-stuck = 比如，排成这样时，青蛙就都动不了：{ $row }。
alt-slide = { $row }。直箭头从{ $side }指向空荷叶。
    .floor = { $row }。直箭头从{ $side }指向空位。
alt-jump = { $row }。箭头从{ $side }出发，越过字母不同的青蛙，指向空荷叶。
    .floor = { $row }。箭头从{ $side }出发，绕过字母不同的青蛙，指向空位。

## Playing as a team, for a child of seven

team-name = 小组一起玩
basics-players = 你们是一个小组，可以有1至6人。
    .floor = 你们是一个小组，其中{ $people }人当青蛙。
basics-time = 大约要玩10至20分钟。
basics-time-longer = 大约要玩20分钟以上。
basics-bring = 先从{ $frogs }玩起，要用{ $cells }片荷叶和一支铅笔。
    .text = 先从{ $frogs }玩起，要用{ $cells }片荷叶。
    .floor_no-boards = 先从{ $frogs }玩起。你们需要标好号的位置和一支铅笔，每只青蛙还要拿一个字母。
    .floor = 先从{ $frogs }玩起。你们需要地垫、卡片和一支铅笔。
basics-alike = 每个人都可以移动任何一只青蛙。字母相同的青蛙没有区别。
    .floor = A和B不用轮流走。字母相同的青蛙没有区别。
basics-facing = 不要转动池塘。
    .floor = 队形要从观众那一边看。

team-routine = 先商量好，再动手
    .text = 先商量好，再移动青蛙
    .floor = 先商量好，再走
team-say = *说一说*怎么走：“A从1跳到3。”
    .floor = *说一说*怎么走：“A从1绕到3。”
team-check = 跳之前，请同伴*检查*两只青蛙的字母是否不同。
    .floor = 绕过别人之前，请一位观众*检查*两只青蛙的字母是否不同。
team-move = *移动*青蛙。也可以指一指或说一说，请别人帮你移动。
    .floor = *走到*空位上。也可以指一指或说一说，请别人替你拿着字母走。
team-write = *写下*整排队形，空荷叶用圆点表示。年纪小的孩子可以不写。
    .text_no-log = 用自己的办法记录这一步。年纪小的孩子可以不记。
    .text = 写下整排队形，也可以说出来请别人写。年纪小的孩子可以不写。
    .floor_no-log = 用自己的办法*记录*这一步。年纪小的孩子可以不记。
    .floor = *写下*整排队形，空位用圆点表示。年纪小的孩子可以不写。
    .no-log = 用自己的办法*记录*这一步。年纪小的孩子可以不记。
team-blocked = 青蛙都动不了，怎么办？
team-stuck = 这一局*堵住*了，走不通了。不能把青蛙退回去。
    .floor = 这一局*堵住*了，走不通了。谁都不能退回去重走。
team-again = 请*重新开始*。
team-practice = 也可以*练习*：选一个前面写过的队形，抄到新表格里行号相同的那一行，再从那里接着玩。
    .text = 也可以练习：摆出前面的一个队形，再从那里接着玩。
    .no-log = 也可以*练习*：排出前面的一个队形，再从那里接着玩。
team-solved = 达到目标了？你们都赢了！
team-compare = 我们不比快慢。如果几局开始时的队形相同，可以比一比每局按规则移动了几次。

team-again-alt = 一个箭头围着青蛙转了一圈。
team-practice-alt = 从堵住的一局中间选出一行，抄到新的记录里。
alt-say = { $row }。A说：从1到3。
alt-check = { $row }。放大镜对着中间的B。
alt-move = { $row }。A已经移动，B还在原处。
alt-write = 铅笔写下：{ $row }。

## Boards and counters

boards-name = 池塘和青蛙
    .text = 可以摸的池塘
boards-name-one = 池塘和青蛙
boards-name-boards = 池塘
boards-name-board = 池塘
boards-name-counters = 青蛙
boards-start = 开始
boards-goal = 目标
boards-fold-alt = 把青蛙纸片折成帐篷的形状，两片底边折到下面。
boards-fold-line = 折
boards-cut-line = 剪

note-cut = 请大人帮忙*剪下*青蛙。没有剪刀？可以在小纸片上写A和B。
    .tents = 请大人帮忙*剪下*青蛙。沿实线向后*折*，再把两片底边叠在一起，用胶带*粘好*。
note-more = 把这些青蛙也*剪下来*，在更长的池塘里要用到它们。
note-small = 这些棋子很小。有孩子在场时，请改用大的纸棋子或手写的字母。

# These stand above the size of a pond.
pond-first = 第一关
pond-next = 下一关
strip-part = 第{ $part }段，共{ $parts }段
strip-tab = 贴在{ $before }号荷叶背面。
alt-pads = 一排空荷叶，从{ $first }号到{ $last }号
alt-counter = { $side }青蛙，身下的箭头指着它前进的方向

way-a = A往这边走
way-b = B往这边走

ruler-metric = 100毫米
ruler-inches = 4英寸
ruler-advice = 适用于{ $paper }纸。请按100%单面打印，并关闭浏览器的页眉和页脚。
ruler-alt = 一把尺子，上面有两条线段，分别长100毫米和4英寸

## The floor game's plan, mats and cards

plan-name = 场地俯视图
plan-lane = 绕行通道
plan-frogs = 青蛙站在地垫后面
plan-watchers = 观众坐在前面
plan-poster = 海报
plan-alt = 场地从前往后依次是：观众；一排地垫，从观众的左边开始编号；青蛙，除一张地垫外，每张后面站一只；
    一条畅通的通道。
plan-mats = *把1至{ $last }号地垫摆成一排*，每隔70厘米（28英寸）放一张，1号在观众的左边。
    这一排最多占{ $length }米（{ $feet }英尺）长的地面。
    .a4 = *把1至{ $last }号地垫摆成一排*，每隔70厘米放一张，1号在观众的左边。
        这一排最多占{ $length }米长的地面。
later-mats = 等增加青蛙时，再添地垫。
plan-tape = 用胶带*贴牢*每张地垫的四条边，以免有人踩到滑倒。
    一共需要{ $count }米（{ $yards }码）美纹纸胶带。
    .a4 = 用胶带*贴牢*每张地垫的四条边，以免有人踩到滑倒。
        一共需要{ $count }米美纹纸胶带。
plan-put-up = 在1号地垫旁边*贴出海报*，让青蛙和观众都能看到。
plan-stand = *站在*地垫后面，面向观众，不要踩到地垫。把卡片上的大青蛙举给观众看。朝着你的那一面有个箭头，
    它指着你要走的方向。
plan-walk = *横着迈一步*，就到了旁边的位置。要*绕过*一只青蛙，就从通道走。通道要保持畅通，宽度要够轮椅通过。
plan-two-rows = *如果要摆几排*，就把它们摆在同一条直线上，中间多留些距离，编号方向相同。每排都有自己的观众。

mat-name = { $number }号地垫
mats-stand = 站在地垫这条边的后面，面向观众。
mats-alt = 一片中间有圆点的大叶子，用来标出位置
card-name = { $side }青蛙的卡片
card-you = 你是{ $side }青蛙
card-way-a = 只能顺着箭头，往数字大的那边走。
card-way-b = 只能顺着箭头，往数字小的那边走。
cards-fold = 沿这条线向后折。举起卡片，让观众看到这只青蛙。
cards-arrow-alt = 一个长箭头，指着你要走的方向

cell-starts = 开始是{ $side }
cell-starts-empty = 开始空着
cell-ends = 最后是{ $side }
cell-ends-empty = 最后空着

## Log. A grid is the place for one try.

log-name = 记录表：{ $frogs }
    .text = 记录表
log-team = 小组
log-attempt = 第几局
log-how = 每移动一次，就*写下整排队形*。
    .text = 每移动一次，就把下一行说给别人记：先说是第几行，再说整排队形。
log-dot = 空荷叶用圆点表示。
    .text = 用盲文打字机时，每片荷叶写一个符号：有青蛙就写a或b，空荷叶写连字符。
    .floor = 空位用圆点表示。
log-grids = 每一局用一个新表格。
    .text = 给每一局编个号。结束时，注明这一局是完成了、堵住了，还是练习，再数一数按规则移动了几次。
log-long = 这几个表格合起来记一局。
grid-onward = 从第{ $line }行接着写。
log-solved = 完成
log-blocked = 堵住
log-practice = 练习
log-moves = 移动次数
log-alt = 一行行带编号的空方框，用来写队形。第0行是开始的队形：{ $row }。
    .text = 如果是{ $frogs }，第0行就是开始的队形：{ $row }。
alt-goal = 目标队形：{ $row }。
alt-written = 队形{ $row }，写成A、圆点、B。

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = 带回家玩的游戏
take-home-allowed = 每次把一只青蛙移到空荷叶上
take-home-stays = 被跳过的青蛙不动。
take-home-blocked = 卡住了？
take-home-again = 如果青蛙都动不了，就重新开始。
take-home-see-tip = 可以看看倒着印的提示。
take-home-solved = 成功了？
take-home-question = 再玩一次，数数移动了几次。然后把池塘加长，每边再添一只青蛙试试。
take-home-cut = 请大人帮忙*剪下*青蛙。

# The three steps. A game of more than two frogs a side begins with a warm-up, and a smaller one is set up at once.
home-warm-up = *先热身*：只用{ $first }至{ $last }号荷叶，左边放两只A，右边放两只B。
home-set-up = 照着*开始*的样子摆好青蛙。
home-change-sides = 帮两边的青蛙*换位置*。A和B不用轮流走。
    .text = 帮两边的青蛙换位置。
home-all-frogs = 再用上全部青蛙，从*开始*的样子走到*目标*的样子。一定能做到！
home-goal = 一直玩到青蛙排成*目标*的样子。一定能做到！

# These are printed upside down, in a small place.
take-home-tip = *提示：*能跳就跳。
home-three-counts = 移动次数：热身{ $warmup }次，正式玩{ $game }次，池塘加长后{ $longer }次。
home-two-counts = 移动次数：这个游戏{ $game }次，池塘加长后{ $longer }次。
# Two headings of the plain text.
text-steps = 游戏步骤
text-spoiler = 下面是提示和移动次数，如果不想知道，就读到这里为止

## The exit ticket, of which two share a sheet, and the host's answers to it

ticket-name = 课堂小测
ticket-student = 姓名
ticket-allowed = 下面的走法可以吗？圈出你的答案。
    .text = 下面三种走法可以吗？请分别回答“可以”或“不可以”。
ticket-yes = 可以
ticket-no = 不可以
ticket-stuck = 排成这样时，青蛙都动不了。这是为什么？
ticket-tip = 你对第一次玩的同学有什么建议？
ticket-count = 如果是{ $frogs }，要移动多少次？你是怎么知道的？
marking-name = 课堂小测：答案
marking-lead = 第1至3题每题1分。意思对就给分，错别字不扣分。如果学生没写或写得不清楚，就当面问一问，按口头回答评分。
marking-allowed = 这些走法可以吗？
marking-allowed-point = 三个都答对才*给分*。
marking-stuck = 为什么青蛙都动不了？
marking-stuck-point = 说出其中一个原因就*给分*，怎么表述都可以，如“两只A挡住了路”或“它们不能往回走”。
    两个原因都没说到就*不给分*，如“它们走错了”。
marking-tip = 给新手的建议
marking-tip-point = 建议或规律正确，又有助于选择走法，就*给分*，如“能跳就跳”“先想好下一步”“排成A、B、A、B”。
    .floor = 建议或规律正确，又有助于选择走法，就*给分*，如“能绕行就绕行”“先想好下一步”“站成A、B、A、B”。
marking-tip-none = 只复述规则、只说“多试几次”，或建议有误（如“让A和B轮流走”），都*不给分*。
    “别让字母相同的青蛙挨在一起”也不对，因为开始和最后它们都挨在一起。只有补充说明这样的两只青蛙可能挡住对方的路，才给分。
marking-count = 预测移动次数（不计分）
marking-count-answer = 每边{ $each }只青蛙时，要*移动{ $moves }次*：跳{ $each }×{ $each }={ $jumps }（次），滑{ $slides }次。
    看学生能否说出理由，如“每回增加的次数是下一个奇数”。答{ $linear }次的学生，是每回都加了{ $step }。
    .floor = 每边{ $each }只青蛙时，要*移动{ $moves }次*：绕行{ $each }×{ $each }={ $jumps }（次），迈步{ $slides }次。
        看学生能否说出理由，如“每回增加的次数是下一个奇数”。答{ $linear }次的学生，是每回都加了{ $step }。
marking-levels = 算出总分
marking-points = 得分
marking-level = 掌握程度
marking-next = 接着这样问
held-backwards =
    { $count ->
       *[other] { $list }号位置上的青蛙要到空位，就得往回走。
    }
held-by-two =
    { $count ->
       *[other] { $list }号位置上的青蛙要到空位，就得一次越过两只青蛙。
    }

# Each level, its points, and what to ask a student at that level.
secure-name = 已经掌握
secure-points = 3
secure-next = “如果每边有10只青蛙，你的建议还管用吗？怎样才能确定？”
nearing-name = 基本掌握
nearing-points = 2
nearing-next = “卡住之前，你最后一步是怎么走的？当时还可以怎么走？”
beginning-name = 刚刚入门
beginning-points = 0或1
beginning-next = “指一只青蛙。它该往哪边走？什么挡住了它？”

## Investigation

investigation-name = 探究题
investigation-title = 要移动多少次？
investigation-team = 小组
investigation-start = 开始
investigation-goal = 目标
investigation-play = 玩一玩，数一数
investigation-play-how = 2+2表示两只A青蛙和两只B青蛙。先猜猜要移动多少次，再动手让两边换好位置。
    然后照你的走法再玩一遍，边玩边在对应的那一列画“正”字，记下次数。
    .text = 2+2表示两只A青蛙和两只B青蛙，中间有一片空荷叶。先猜猜要移动多少次，再动手让两边换好位置。
        然后照你的走法再玩一遍，数一数滑了几次、跳了几次、一共移动了几次。
investigation-predict = 预测一下
investigation-predict-how = 从上往下看你填的每一列。如果青蛙变成下面这么多，你觉得各是多少次？
    .text = 比一比每一关数出的次数。如果青蛙变成下面这么多，你觉得各是多少次？
investigation-graph = 描点画图
    .text = 看看次数怎样增加
investigation-graph-how = 从1+1到5+5，各要移动多少次？在图上描出这些点。
    .text = 算一算，从1+1到5+5，每一关比前一关多移动几次。每回增加的次数一样多吗？
investigation-graph-ask = 这些点在一条直线上吗？你发现了什么？
investigation-graph-frogs = 每边的青蛙数
investigation-graph-alt = 用来描点的空方格图，横轴是每边的青蛙数，纵轴是移动次数
investigation-unequal = 试试两边不一样多
investigation-unequal-how = 这回，最后空着的荷叶和开始时不是同一片。先猜一猜，再玩一玩。
    最后一行由你来定，用手头的青蛙就行。你发现的规律还成立吗？
    .text = 1+2表示一只A青蛙和两只B青蛙。这回，最后空着的荷叶和开始时不是同一片。先猜一猜，再玩一玩。
        然后自己定两边各有几只，再玩一局。你发现的规律还成立吗？
    .floor = 这回，最后的空位和开始时不是同一个。先猜一猜，再玩一玩。
        最后一行由你来定，用现有的青蛙就行。你发现的规律还成立吗？
investigation-explain = 说说为什么
investigation-rule = 写出一条规律：不管两边各有几只青蛙，都能用它算出移动次数。
investigation-why = 为什么一定是这样？盯住一只青蛙想一想：它要和哪些青蛙交错而过？一共要走多远？
investigation-alt = 空方框，用来填滑的次数、跳的次数和移动的总次数，青蛙数为：
    .floor = 空方框，用来填迈步的次数、绕行的次数和移动的总次数，青蛙数为：
investigation-played-alt = 空方框，用来填猜的次数、每种移动的计数和移动的总次数，青蛙数为：
ponds-fewer = 青蛙少的时候，从1号荷叶摆起，多余的荷叶不用。
    .floor = 青蛙少的时候，从1号位置排起，多余的位置不用。
ponds-more = 青蛙多的时候，就多画几片荷叶，再在小纸片上写A和B当青蛙。
    .text = 青蛙多的时候，就把池塘加长。
    .floor = 青蛙多的时候，就多标几个位置，再在纸上写A和B。

tally-size = 青蛙数
tally-slides = 滑的次数
    .floor = 迈步次数
tally-jumps = 跳的次数
    .floor = 绕行次数
tally-moves = 移动次数
tally-guess = 猜一猜

answers-name = 探究题：答案
answers-lead = 设A青蛙有a只，B青蛙有b只。每条路线都要*跳(a×b)次*、*滑(a+b)次*，所以一共*移动(ab+a+b)次*。
    .floor = 设A青蛙有a只，B青蛙有b只。每条路线都要*绕行(a×b)次*、*迈步(a+b)次*，所以一共*移动(ab+a+b)次*。
answers-why = 为什么是这样
answers-graph = *图上的点*不在一条直线上，而是连成一条向上弯的曲线，因为每当两边各加一只青蛙，
    移动次数增加的量都比上一回多2。
    .text = 移动次数每回增加得不一样多。每当两边各加一只青蛙，移动次数增加的量都比上一回多2。
answers-why-jumps = *跳的次数。*每只A都要和每只B交错而过，而这只能靠跳。青蛙不能后退，
    所以每只A和每只B之间正好跳一次。在{ $size }中，就是跳{ $each }×{ $each }={ $jumps }（次）。
    .floor = *绕行的次数。*每只A都要和每只B交错而过，而这只能靠绕行。青蛙不能后退，
        所以每只A和每只B之间正好绕行一次。在{ $size }中，就是绕行{ $each }×{ $each }={ $jumps }（次）。
answers-why-travel = *前进的距离。*字母相同的青蛙先后顺序不变，所以每只青蛙前进的荷叶数，
    等于对面的青蛙数加一。在{ $size }中，每只青蛙前进{ $trip }片荷叶，合起来是{ $travel }片。
    .floor = *前进的距离。*字母相同的青蛙先后顺序不变，所以每只青蛙前进的位置数，等于对面的青蛙数加一。
        在{ $size }中，每只青蛙前进{ $trip }个位置，合起来是{ $travel }个。
answers-why-slides = *滑的次数。*跳一次前进两片荷叶，所以在{ $travel }片中，跳占了{ $jumped }片。
    剩下的{ $slides }片只能靠滑，次数正好等于青蛙的总数。所以一共移动{ $jumps }+{ $slides }={ $moves }（次）。
    .floor = *迈步的次数。*绕行一次前进两个位置，所以在{ $travel }个位置中，绕行占了{ $jumped }个。
        剩下的{ $slides }个只能靠迈步，次数正好等于青蛙的总数。
        所以一共移动{ $jumps }+{ $slides }={ $moves }（次）。
answers-why-any = *推广到任意只数。*每只A青蛙前进(b+1)片荷叶，每只B青蛙前进(a+1)片，
    合起来是a×(b+1)+b×(a+1)=2ab+a+b（片）。其中跳占了2ab片，所以还要滑(a+b)次。
    .floor = *推广到任意只数。*每只A青蛙前进(b+1)个位置，每只B青蛙前进(a+1)个，
        合起来是a×(b+1)+b×(a+1)=2ab+a+b（个）。其中绕行占了2ab个，所以还要迈步(a+b)次。
answers-pairs = 一个点表示一对
answers-pairs-alt = 一个点阵，每只A占一行，每只B占一列，共有{ $jumps }个点。
answers-wrong = 常见错误
answers-wrong-double = *直接翻倍。*{ $half }的移动次数翻倍是{ $doubled }，比{ $whole }的实际次数少。问问学生：
    哪一列翻倍了？哪一列增加得更快？
    .text = 直接翻倍。{ $half }的移动次数翻倍是{ $doubled }，比{ $whole }的实际次数少。问问学生：
        哪种次数翻倍了？哪种增加得更快？
answers-wrong-count = *多算了一次。*开始的队形占一行，但不算一次移动。
answers-wrong-blocked = *数的是堵住的那一局*，或者把往回走也算上了。只有按规则完成的一局，数出的次数才对。
answers-wrong-equal = *只找到两边一样多时的规律*，如n×(n+2)。在这个范围内它是对的。问问学生：
    换成2+3该怎么算？

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = 挑战题
challenges-team = 小组
challenges-stuck = *为什么会卡住？*抄下几个你玩的时候卡住的队形。它们有什么共同点？青蛙还能移动时，你能提前看出会卡住吗？
    .text = 为什么会卡住？记下几个你玩的时候卡住的队形。它们有什么共同点？青蛙还能移动时，你能提前看出会卡住吗？
challenges-method = *写出一种方法*，让同伴照着做就不会卡住。请同伴用更多的青蛙来检验。
challenges-routes = *有多少条路线？*从开始到目标的一连串移动，叫作一条路线。分别找出每边2只和每边3只青蛙时的所有路线。
    每条路线中，依次写下每一步是A走还是B走。
challenges-proof = *证明一下。*你怎样确定没有别的路线了？仔细看看走法不止一种的地方。
challenges-pattern = *谁在移动？*看看你为每条路线写下的字母。你发现了哪些规律？选一条，说说为什么一定是这样。
challenges-lone = *一只对多只。*1+3表示一只A青蛙和三只B青蛙。数一数各有几条路线，青蛙不够就用小纸片代替。
    表中的最后一个数，请你来预测。你的规律为什么成立？
    .text = 一只对多只。1+3表示一只A青蛙和三只B青蛙。数一数前几种情况各有几条路线，再预测最后一种。
        你的规律为什么成立？
challenges-size = 青蛙数
challenges-count = 路线数
challenges-alt = 空方框，用来填路线数，青蛙数为：
challenges-rows-alt = 空方框，用来抄写队形
challenges-routes-alt = 几行空方框，每行写一条路线

challenge-answers-name = 挑战题：答案
challenge-answers-order = 90分钟的活动安排
circle-minutes = *第{ $first }至{ $last }分钟：*{ $what }
circle-play = 先读规则，再玩{ $list }。
circle-investigation = 做探究题的第1、2、5题。
circle-method = 做挑战题的第1、2题。各小组互相检验方法。
circle-proof = 做挑战题的第3、4题。
circle-patterns = 各小组从挑战题的第5、6题中选做一题。
circle-share = 每组分享一个发现。没做完的题可以带回家做。
challenge-answers-stuck = 为什么会卡住
challenge-answers-stuck-nudge = *点拨：*“哪些青蛙再也动不了了？它们是什么时候挨到一起的？”
challenge-answers-stuck-why = “两只B挨在一起，左边紧挨着一只A，空荷叶在它们右边的某个地方。
    这只A不能一次跳过两只青蛙，两只B也没有空位可去。所以这三只再也动不了。”把A和B对调、左和右对调，道理也一样。
    第三种陷阱有两种走法，走完都会变成这两种陷阱之一。
    .floor = “两只B挨在一起，左边紧挨着一只A，空位在它们右边的某个地方。这只A不能一次绕过两只青蛙，
        两只B也没有空位可去。所以这三只再也动不了。”把A和B对调、左和右对调，道理也一样。
        第三种陷阱有两种走法，走完都会变成这两种陷阱之一。
challenge-answers-stuck-early = 想提前发现，就找一找“{ help-name }”里的三种陷阱。
    { $size }能走出{ $rows }种队形，其中{ $blocked }种已经堵住，另有{ $lost }种虽然还有青蛙能动，
    却已经是死胡同。最早在移动{ $earliest }次后，就可能走进死胡同。
challenge-answers-method = 一种方法
challenge-answers-method-nudge = *点拨：*“走法不止一种时，哪一种行得通？每次都是这样吗？”
challenge-answers-method-how = 哪一边先走都可以。之后*能跳就跳*，不能跳就滑。如果两边都能滑，就让刚移动过的那一边滑。
    .floor = 哪一边先走都可以。之后*能绕行就绕行*，不能绕行就迈步。如果两边都能迈步，就让刚移动过的那一边迈步。
challenge-answers-method-why = 学生可能会发现，在两边相遇的地方，青蛙按A、B、A、B交替排列，所以每次都只需越过一只青蛙。
    只要同伴能照着做，怎么表述都可以。第4题的答案说明，凡是行得通的方法，走出的都是这些步骤。
challenge-answers-pattern = 谁在移动
challenge-answers-pattern-nudge = *点拨：*“数一数每个字母连续出现了几次。再把这串字母倒着读一遍。”
challenge-answers-pattern-what = 从第3题的表中可以看出，两边交替着走，每一轮由同一边连续移动。两边一样多时，
    每轮都比上一轮多移动一只青蛙，直到一边的青蛙全都移动。这样的情况连续出现三轮，然后每轮少一只。两边不一样多时，
    如{ $unequal }，规律就不同了。
challenge-answers-pattern-ends = 两边一样多时，*A先走的路线，最后一步也是A走*。“把路线倒着走，同时对调A和B，
    得到的也是一条路线。假如原路线最后是B走，新路线就是A先走。而A先走的路线只有一条，所以它就是原路线。可这样一来，
    正中间的那个队形或那次移动，在对调A和B之后就得保持不变，这是不可能的。”
challenge-answers-pattern-why = *所以这串字母倒着读也一样。*“对着镜子把路线倒着走，得到的也是一条路线，只是字母顺序反了。
    它也是A先走，而A先走的路线只有一条，所以它就是原路线。”在{ $unequal }中，最后一个字母是B，镜子里的是另一条路线。
challenge-answers-runs = A先走时，依次是谁移动
challenge-answers-routes = 有多少条路线
challenge-answers-routes-nudge = *点拨：*“走到哪几步时，走法不止一种？”
challenge-answers-routes-count = 每边至少有两只青蛙时，*共有两条路线*，A先走和B先走各一条。表中列出的是A先走的那一条。
    两边一样多时，把字母对调就得到另一条。
challenge-answers-proof = 为什么没有别的路线
challenge-answers-proof-nudge = *点拨：*“每次有选择时，都试试另一种走法。这时队形里出现了什么？”
challenge-answers-proof-choice = 如果每边至少有两只青蛙，那么走出第一步以后，每次最多只有一种走法行得通，
    所以最多有两条路线。下面说的第几种陷阱，按“{ help-name }”中的顺序来数。
challenge-answers-proof-jump = “每一边最多只有一种走法。如果两边都能跳，队形里就已经有第三种陷阱了。
    如果一边能跳，另一边能滑，那么一滑就会形成前两种陷阱之一，所以必须跳。”
    .floor = “每一边最多只有一种走法。如果两边都能绕行，队形里就已经有第三种陷阱了。
        如果一边能绕行，另一边能迈步，那么一迈步就会形成前两种陷阱之一，所以必须绕行。”
challenge-answers-proof-slides = “如果两边都能滑，说明上一步是跳。假设跳的是A。既然现在还有A能滑，刚才跳的那只A原来就和它紧挨着。
    在这之前，没有B越过这两只A，否则它们再靠拢时，一定会形成第一种陷阱。所以刚被跳过的是领头的B，它的右边还有别的B。
    如果现在让领头的B滑，就看刚才跳的那只A右边是谁：若是B，就会形成第三种陷阱。若是A，就是第一种。所以必须让A滑。”
    .floor = “如果两边都能迈步，说明上一步是绕行。假设绕行的是A。既然现在还有A能迈步，刚才绕行的那只A原来就和它紧挨着。
        在这之前，没有B越过这两只A，否则它们再靠拢时，一定会形成第一种陷阱。所以刚被绕过的是领头的B，它的右边还有别的B。
        如果现在让领头的B迈步，就看刚才绕行的那只A右边是谁：若是B，就会形成第三种陷阱。若是A，就是第一种。所以必须让A迈步。”
challenge-answers-proof-checked = 这还没有证明两条路线都能达到目标。学生可以动手玩一玩，每次检验一种青蛙数。
    我们已用程序搜索，检验了直到{ $most }+{ $most }的所有情况。
challenge-answers-proof-trap = 这样走会形成陷阱：
challenge-answers-lone = 一只对多只
challenge-answers-lone-nudge = *点拨：*“先走几步看看。这个队形你在哪里见过？”
challenge-answers-lone-why = 这是斐波那契数列：每个数都是前两个数的和。“不管哪边先走，接下来的几步都只有一种走法行得通。
    A先走，会有一只B到家，剩下的就是少一只B的开始队形。B先走，会有两只到家，剩下的就是少两只B的开始队形。
    所以把这两种情况的路线数相加。”
challenge-answers-size = 青蛙数
challenge-answers-count = 路线数
lone-smaller = { $side }先走，{ $size }移动{ $moves }次后就相当于{ $smaller }：有{ $routes }条路线。

## The lesson plan, which should fit one page. The messages named stage-… are joined into the lines of its timetable.
## The lesson for older students is the one with the investigation.

lesson-name = 教案
lesson-minutes = 分钟
stage-minutes = 第{ $span }分钟
lesson-what = 活动内容
lesson-pages = 投影

lead-younger = 本课适合*6岁及以上*的学生，需要{ $minutes }分钟。
lead-older = 本课适合*9岁及以上*的学生，需要{ $minutes }分钟。

stage-act = *演一演。*两名学生举着A坐在1号和2号椅子上，两名学生举着B坐在4号和5号椅子上。只讲下面这几句话：
    .floor = *演一演。*两名学生举着A站在1号和2号位置，两名学生举着B站在4号和5号位置。只讲下面这几句话：
act-goal = “两边的青蛙想换位置。A只能往5号椅子那边走，B只能往1号椅子那边走。”
    .floor = “两边的青蛙想换位置。A只能往5号位置那边走，B只能往1号位置那边走。”
act-slide = 对2号椅子上的A说：“请坐到空椅子上。这叫*滑*。”
    .floor = 对2号位置的A说：“请横着迈一步，站到空位上。这叫*迈步*。”
act-jump = 对4号椅子上的B说：“请绕过A，坐到空椅子上。这叫*跳*。”
    .floor = 对4号位置的B说：“请绕过A，站到空位上。这叫*绕行*。”
act-never = “每次只能越过一只青蛙，而且它的字母必须和你的不同。”
act-team = “A和B不用轮流走。如果谁都动不了，就重新开始。”
stage-show = *讲解规则。*让全班对“这样可以吗？”中的每种走法举手表决。
    .text = 朗读规则，让全班把每个例子都试一试。
stage-roles = *安排分工。*一人说出走法并移动青蛙，一人检查，一人记录。两人的小组可以一人兼做几项。
    .floor = *选出*第一批青蛙。观众中一人说出走法，一人检查，一人记录。
stage-roles-younger = *安排分工。*一人说出走法，一人检查，一人移动青蛙。两人的小组可以一人兼做几项。
    .floor = { stage-roles.floor }
stage-others = 其他人想更好的走法。
stage-guess = 让全班猜一猜要移动多少次。
stage-investigation = 带全班一起做探究题（活动单{ $sheets }）中每边1只青蛙的那一行。之后各小组每过一关，就把第1题中对应的一行填好。
stage-play = *玩{ $size }。*每玩一局，组内就交换一次分工。
    .floor = *玩{ $size }。*
stage-play-unwritten = *玩{ $size }*，先不做记录。每玩一局，组内就交换一次分工。
stage-warm-up = 先玩一局不会卡住的{ $size }热热身。
stage-long = 这一关比较费时，不一定要玩完。
stage-write = *写下来。*板书两步，示范怎样记录。各小组再玩一局，负责检查的学生同时填记录表。
    .text_no-log = { stage-write.no-log }
    .text = 记下来。各小组再玩一局，负责检查的学生同时填记录表。
    .no-log = *数一数移动了几次。*各小组再玩一局，负责检查的学生同时计数。
stage-extension = 完成的小组可以试试{ $size }。
stage-next = 哪个小组准备好了，就*接着玩{ $size }*。一般要试好几局。
    .floor = *接着玩{ $size }。*
stage-again = 交换分工*再玩几局*，直到人人都能带着大家玩。
    .floor = *再玩几局。*让刚才堵住的小组再当一次青蛙。
stage-grow = 因为{ $size }不会卡住，所以给每边*再加一只青蛙*。
turns-groups =
    { $minutes ->
       *[other] 如果一排有{ $people }人，就分成{ $groups }批，每批{ $frogs }人，各当{ $minutes }分钟青蛙。
    }
turns-twice = 有的人要上场两次。
stage-talk = 围绕投影上的问题*一起讨论*。留意这样的回答：“那只青蛙被另外两只挡住，过不去了。”
    .text = 一起讨论。提问：“你们什么时候发现卡住了？再玩时，你们做了什么改变？”留意这样的回答：
        “那只青蛙被另外两只挡住，过不去了。”
stage-guesses = 然后看看大家猜得对不对。
stage-results = 然后板书各小组数出的次数，问问学生次数是怎样增加的。
    .text = 然后汇总各小组数出的次数，问问学生次数是怎样增加的。
stage-moves = { $size }要*移动{ $moves }次*。
stage-counts = { $size }要*移动{ $moves }次*（滑{ $slides }次，跳{ $jumps }次）。
    .floor = { $size }要*移动{ $moves }次*（迈步{ $slides }次，绕行{ $jumps }次）。
stage-tidy = *收拾整理。*选一个已经成功的小组，准备最后表演。收回其他小组的活动单和青蛙。
    .text = 收拾整理。选一个已经成功的小组，准备最后表演。收回其他小组的池塘和青蛙。
    .floor = *收拾整理。*收回活动单，只留下一份成功的记录。
stage-ticket = *课堂小测。*每名学生独立作答。
stage-ticket-aloud = *课堂小测。*老师逐题朗读。学生可以在背面画图，也可以口头回答。
    .text = 课堂小测。老师逐题朗读。学生可以口头回答。
stage-finale = *表演解法。*请选中的小组说出{ $size }的每一步，由几名学生用{ $cells }把椅子照着演。
    如果没有小组成功，就照着“{ routes-name }”读。
    .floor = *表演解法。*请一位观众说出{ $size }的每一步，青蛙照着走。如果还没有人成功，就照着“{ routes-name }”读。
stage-take-home = 给每人发一份带回家玩的游戏（{ $sheets }）。

lengths-younger = *如果只有20分钟*，就先演一演，再玩{ $size }（不记录），最后一起讨论。
lengths-older = 探究题的第2至5题可以再上一节课。*如果只有45分钟*，就上到讨论之前为止，把讨论放在第二节课的开头。

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = 投影
projector-aim = 开始和目标
projector-slide = 滑
    .floor = 迈步
projector-jump = 跳
    .floor = 绕行
projector-before = 移动前
projector-way-a = *A青蛙*只能往这边走。
projector-way-b = *B青蛙*只能往这边走。
projector-question = 这样可以吗？
projector-question-name = 判断对错
projector-answer = 答案
projector-unknown = ？
projector-yes = 可以
projector-no = 不可以
projector-routine = 先说，再检查
projector-writing = 先移动，再记录
    .no-log = 先移动，再记录
projector-say = *说一说*哪只青蛙要走，走到哪里。
projector-check = 跳之前，*检查*两只青蛙的字母是否不同。
    .floor = 绕行之前，*检查*两只青蛙的字母是否不同。
projector-move = *移动*青蛙。
    .floor = *走到*空位上。
projector-write = *写下*整排队形。
    .no-log = *记录*青蛙是怎么走的。
projector-again = *重新开始*，再玩一局。
projector-practice = 也可以从前面的队形接着*练习*。
projector-blocked = 堵住了
projector-onward = 接下来有两种办法
projector-remind-slide = *滑*
    .floor = *迈步*
projector-remind-jump = *跳*过字母不同的青蛙
    .floor = *绕过*字母不同的青蛙
projector-remind-back = *不能*往回走
projector-closing = 说一说
projector-closing-name = 问题
projector-closing-stuck = 你们什么时候发现卡住了？
projector-closing-again = 再玩时，你们做了什么改变？
projector-closing-choice = 哪一步最难选？
projector-results = 你们数出了多少次？
projector-results-name = 我们的结果
projector-results-alt = 空方框，用来填全班数出的次数，青蛙数为：
alt-asked = { $row }。{ $side }想从{ $from }号荷叶走到{ $to }号荷叶。
    .floor = { $row }。{ $side }想从{ $from }号位置走到{ $to }号位置。
answer-allowed = 它跳过了一只字母不同的青蛙。
    .floor = 它绕过了一只字母不同的青蛙。

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = 小组卡住时怎么办
help-lead = 小组求助时再帮忙，别让他们看到答案册。看队形时，1号荷叶要在你的左边。
    .text = 小组求助时再帮忙，答案册请自己保管。读队形时，1号荷叶要在你的左边。
    .floor = 小组求助时再帮忙，别让他们看到答案册。队形要从观众坐的那一边看。
help-traps = 先找陷阱
help-traps-how = 队形里有陷阱，就达不到目标。如果找到了，就提出对应的问题，然后看第4项。
help-hint = 没有陷阱？给一点提示
help-hint-how = “在两边相遇的地方，你们能让青蛙一直排成A、B、A、B吗？”
help-method = 还是卡住？告诉他们下一步怎么走
help-jump = 有青蛙能跳，就*跳*。
    .floor = 有青蛙能绕行，就*绕行*。
help-say = 比如说：“A从1跳到3。”
    .floor = 比如说：“A从1绕到3。”
help-slide = 如果都不能跳，就*滑*。
    .floor = 如果都不能绕行，就*迈步*。
help-both = 如果两边都能滑，就选*刚移动过的那一边*。没人记得的话，就任选一边试试。
    .floor = 如果两边都能迈步，就选*刚移动过的那一边*。没人记得的话，就任选一边试试。
help-no-move = *不要提示会形成陷阱的走法。*如果怎么走都会形成陷阱，请看第4项。
foul-unseen = 如果之前犯规却没人发现，提示就可能不管用。
foul-look-up = 玩{ $list }时，可以用“队形速查”核对。
help-back = 回到出问题之前
help-with-log = *如果有记录表*，就找到第一次出现陷阱或犯规的地方，让小组从上一行的队形接着练习。
    .no-log = *如果有记录*，就找到第一次出现陷阱或犯规的地方，让小组从前一个队形接着练习。
help-without-log = *如果没有记录表*，就让小组重新开始。
    .no-log = *如果没有记录*，就让小组重新开始。
help-fouls = *犯规*是指往回走、越过字母相同的青蛙，或一次越过两只青蛙。可以问：“这只青蛙该往哪边走？
    它可以越过哪些青蛙？”
help-slips = *抄错*不算犯规。以青蛙的实际位置为准，让小组把记录改过来。
win-fair = *按规则完成一局*，{ $list }。
win-moves = { $size }要*移动{ $moves }次*
win-again = 请小组再演示一遍。

trap-right-heading = *A、A、B*依次紧挨着，在空荷叶*右边*的任何地方
    .floor = *A、A、B*依次紧挨着，在空位*右边*的任何地方
trap-right-ask = “这只B要怎么越过那两只青蛙呢？”
trap-left-heading = *A、B、B*依次紧挨着，在空荷叶*左边*的任何地方
    .floor = *A、B、B*依次紧挨着，在空位*左边*的任何地方
trap-left-ask = “这只A要怎么越过那两只青蛙呢？”
trap-around-heading = *A、B、空、A、B*，五个位置依次紧挨着
trap-around-ask = “有哪些走法？每种走法之后会怎样？”
alt-trap = 例如：{ $row }。
alt-choice = { $row }。两只青蛙各有一个箭头指向中间。

## Running the activity. Each message under a topic is one item of a checklist.

running-name = 组织活动
running-lead = 让组员自己走每一步，并互相检查。答案册请自己保管。
running-index = 本册目录

topic-prepare = 做好准备
prepare-print = 按100%单面*打印*活动单的{ $sheets }。
    .text = 分发活动单文本的{ $sheets }，电子版或盲文版都可以。
prepare-first = 第一次玩只需要{ $sheets }。
prepare-class = 每个小组都需要一套。在材料生成器中填上人数，它就会把所需的份数全都放进一个文件。
    .text = 每个小组都需要一份文本和一个池塘。
prepare-class-set = 按100%单面*打印全班材料*，印一遍即可。一共{ $count }张，够{ $players }人使用。
prepare-packs = 每桌放一套小组材料。每张的页脚都印有组号。
    .floor = 每排发一套小组材料。每张的页脚都印有组号。
prepare-logs = *多印几张记录表备用*，因为大多数小组要玩好几局。
    .text = 准备一台盲文打字机用来填记录表，也可以请人代写。
prepare-log = 玩{ $size }时，每组需要{ $count }份（{ $sheets }）。
prepare-paper = 准备一些*草稿纸*，让组员记录青蛙是怎么走的。
    .text = 为组员准备一种记录走法的工具。
prepare-half-tickets = *课堂小测*（{ $sheets }）按每两名学生一份打印，再剪成两半。
    .class = *课堂小测*（{ $sheets }）在整叠材料的末尾，请取出来剪成两半。
prepare-tickets = *课堂小测*（{ $sheets }）每名学生需要一份。
    .class = *课堂小测*（{ $sheets }）在整叠材料的末尾，请取出来。
prepare-take-home = *带回家玩的游戏*（{ $sheets }）每人需要一份。
    .class = *带回家玩的游戏*（{ $sheets }）在整叠材料的末尾，请取出来。
prepare-cut = 沿虚线*剪开*活动单的{ $sheets }。
    .class = 沿虚线*剪开*每套小组材料的{ $sheets }，可以几张叠在一起剪。如果时间不够，就给每组发剪刀。
prepare-frogs = 把青蛙印在卡纸上或贴在卡纸上，会更好拿。
    .tents = 把每只青蛙折好，再用胶带粘住两片底边。
prepare-tape = 用胶带在接头处把长池塘的各段*粘起来*。
prepare-floor = 照着活动单的{ $sheets }*布置场地*。
    .class = 照着每套小组材料的{ $sheets }*布置场地*。
prepare-mats = 用美纹纸胶带*贴牢*地垫（{ $sheets }）。
prepare-later-mats = { $sheets }先收好，等增加青蛙时再用。
prepare-cards = *折好*卡片（{ $sheets }），给每只青蛙发一张。
prepare-own = 给每个小组一排标好号的荷叶，以及标着A和B的青蛙。
    .floor_a4 = 每隔70厘米标出一个位置并编上号，位置要比青蛙多一个。让每只青蛙举一个大大的A或B。
    .floor = 每隔70厘米（28英寸）标出一个位置并编上号，位置要比青蛙多一个。让每只青蛙举一个大大的A或B。
prepare-room = 在青蛙身后留出一条畅通的通道，宽度要够轮椅通过。谁都不能从别人身上跨过去。
prepare-pencil = 准备好*铅笔*。
seat-usual = *每三人分成一组。*
    .floor = *把大家分组*，每组15人左右，各用一排位置。
seat-teams = *分组：{ $list }。*
seat-teams-of = { $count }个{ $size }人小组
seat-side = 让组员坐在*桌子的同一侧*，因为从对面看，池塘是倒着的。
prepare-front = *在台前*摆五把椅子，从台下看，从左往右编号。在四张纸上分别写A、A、B、B，再打开投影文件。
    .text = 在台前摆五把椅子，按台下学生的方向，从左往右编号。让表演的学生说出自己的字母和要去的位置。
    .floor = *表演时*要用五个编好号的位置，以及分别写着A、A、B、B的四张纸。课前打开投影文件。

topic-open = 介绍游戏
open-smallest = *排好*{ $size }开始时的队形，也就是{ $frogs }。
open-easier = 可以画五片荷叶，让初学者先试试2+2。
    .text = 初学者可以用五片荷叶先试试2+2。
    .floor = 初学者可以用五个位置先试试2+2。
open-with-rules = 和大家一起*读规则*（{ $sheets }）。滑和跳各示范一次。
    .text = 和大家一起读规则（{ $sheets }）。让每位组员摸一摸队形，再手把手带着滑一次、跳一次。
    .floor = 在队伍的一头*贴出海报*（{ $sheets }），读给大家听。迈步和绕行各示范一次。
open-without-rules = *讲解规则。*两边的青蛙要互换位置。A只能往数字大的那边走，B只能往数字小的那边走。
    青蛙可以滑到空荷叶上，也可以跳过一只字母不同的青蛙，落到空荷叶上。
    .floor = *讲解规则。*两边的青蛙要互换位置。A只能往数字大的那边走，B只能往数字小的那边走。
        青蛙可以横着迈一步，站到空位上，也可以绕过一只字母不同的青蛙，走到空位上。
open-roles = *安排三项分工*，每玩一局就换一次。一人说出走法并移动青蛙，一人检查，一人记录。
    .floor = *给观众分工。*一人大声说出走法，一人检查，一人记录。其他人各给一只青蛙出主意，
        下一局换他们当青蛙。
open-numbers = 小组人少时，一人可以兼做几项。人多时，其他人负责找更好的走法。
    .floor = 如果人不够，可以把字母放在椅子上当青蛙，请人帮忙移动。

topic-play = 游戏过程中
play-blocked = *卡住*是很正常的。可以问：“刚才哪一步还有别的选择？当时还可以怎么走？”
play-hints = *小组求助时再提示*，每次只提示一步。做法见“{ help-name }”。
play-early = *如果有小组提前完成*，就问：“能再来一遍吗？换另一边先走，也能成功吗？”
play-cards = 剪下提示卡，每次只给一张。
    .text = 每个还能达到目标的队形，在本册最后几部分都有提示。
play-largest = 先告诉大家规则不变，再逐步增加到{ $size }。
play-investigation = 给9岁及以上的组员发探究题（{ $sheets }），让他们先猜再玩。
play-challenges = 11岁及以上的组员可以做挑战题（{ $sheets }）。
play-tickets = 留出最后五分钟做课堂小测，每人独立作答。

topic-support = 协助组员
support-helper = 组员可以指一指或说一说，请别人帮忙移动和记录。
    .floor = 组员可以坐着指一指或说一说，请别人替自己拿着字母走。
support-pieces = 有孩子在场时，请用大的纸棋子或手写的字母，不要用小物件。孩子用剪刀时，请大人协助。
    .text = 有孩子在场时，请用大棋子，不要用小物件。
support-text = 如果有视障人士参加，材料生成器还可以把这套材料保存为文本，供朗读或转成盲文。

topic-debrief = 一起讨论
debrief-stuck = “你们什么时候发现卡住了？再玩时，你们做了什么改变？”
debrief-team = “谁能看到整排队形？你们是怎么商量走法的？”

## A drop-in table. Its steps stand in place of the checklist, in the key of the take-home sheet.

drop-in-name = 在游园会上摆摊
visit-print = 按预计的来访人数*打印*活动单的{ $sheets }，每人一份，再多备几份。
visit-sign = 把“{ rules-name }”（{ $sheets }）*立起来*当招牌。有条件的话，用复印机放大。
visit-tape = 拿出几份，*剪下*青蛙，再用胶带把这几个池塘贴在桌上。
visit-show = 给每位来访者*示范*滑一次、跳一次，再让他们自己试试。
visit-leave = 来访者离开时，不管有没有成功，都*送*一张没剪过的游戏纸。

## Routes. A move stands on one line beside its row, so keep it as short as the English.

routes-name = { $size }的路线
routes-how = 在路线中查找小组走到了哪一步时，既要核对队形，也要核对记录表上的行号。
    .no-log = 在路线中查找小组走到了哪一步时，既要核对队形，也要核对已经移动的次数。
routes-verified = 下面两条路线都已按规则验证过。
routes-line = 行号
routes-row = 小组的队形
routes-say = 下一步提示

count-two = 共有两条路线，每条都要移动{ $moves }次。
count-more = 共有{ $routes }条路线，每条都要移动{ $moves }次。只要队形里没有陷阱，
    小组不按这两条走也可能是对的。
opening-heading = 如果{ $side }先走

move-slide = { $side }从{ $from }滑到{ $to }
    .floor = { $side }从{ $from }迈到{ $to }
move-jump = { $side }从{ $from }跳到{ $to }
    .floor = { $side }从{ $from }绕到{ $to }
move-short = { $side }从{ $from }到{ $to }

standing-solved = 完成
    .text = 这就达到目标了
standing-lost = 死胡同
standing-blocked = 堵住

## Look up a row. Its three column heads have little room, and so have the short move and the standings.

any-row-name = 队形速查：{ $size }
any-row-how = 先看哪片荷叶空着，再找队形。“行号”表示走到这个队形要移动几次。
    .floor = 先看哪个位置空着，再找队形。“行号”表示走到这个队形要移动几次。
any-row-dead = “*死胡同*”表示已经达不到目标，“*堵住*”表示青蛙都动不了。
any-row-wrong = 如果*查不到*这个队形，或者小组记的*行号不一样*，说明之前犯规或抄错了。
    遇到以上任何一种情况，都请看“{ help-name }”的第4项。
any-row-row = 队形
any-row-line = 行号
any-row-next = 下一步
gap-heading = { $cell }号荷叶空着
    .floor = { $cell }号位置空着
alt-entry = { $row }。第{ $line }行：{ $say }。

## Hint cards

hint-cards-name = { $size }的提示卡
    .text = { $size }的提示
hint-cards-how = 沿虚线剪开。只把和小组队形相同的那张卡给他们。如果没有这样的卡，请看“{ help-name }”。
    .text = 找到小组的队形，只说它的下一步。如果找不到，请看“{ help-name }”。
hint-label = { $size }，第{ $line }行

## Only in plain text. A line that does not end as a sentence gets a full stop.

text-players = 这份文本供参加游戏的人使用。
text-host = 这份文本里有答案，仅供老师或家长使用。
text-rows = 青蛙坐在一排荷叶上。说队形时，从1号荷叶开始，一片一片地说。有青蛙就说它的字母A或B，没有就说“空”。
text-contents = 目录
text-part = 第{ $number }部分：{ $name }
text-item = { $name }：{ $what }。
text-example = 比如，荷叶上依次是：{ $before }。移动后就变成：{ $after }。
text-sizes = 青蛙数分别是{ $list }。
text-line = 第{ $line }行：{ $row }。{ $say }。
text-row = 这时的队形是
text-pads = 荷叶上依次是
text-minutes = 第{ $first }至{ $last }分钟。{ $what }

feel-row = 找一排小格子，比如首尾相接的两个鸡蛋盒，或者一排杯子。每个小格子就是一片荷叶。把用不到的格子盖住。
feel-pieces = 找两种东西当青蛙，要摸起来不一样，放进格子里也不会滚动或转动。比如用积木当A，用海绵块当B，就很合适。
feel-way = 给每只青蛙做一个摸得到的鼻子，比如粘上一小团橡皮泥。让A青蛙的鼻子朝右，B青蛙的鼻子朝左。
    青蛙只能往鼻子指的方向走。
feel-mark = 在每片荷叶靠近你的边上标出编号，可以贴盲文标签，也可以用胶水点出凸点：1号荷叶一个点，2号荷叶两个点，
    依此类推。让1号荷叶始终在你的左边。
feel-small = 有孩子在场时，请用大棋子，不要用小物件。
feel-cells = 这一关要用{ $cells }片荷叶。
prepare-feel = 按照活动单文本{ $sheets }的说明，做一个可以摸的池塘。

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = 没有“{ $value }”这个选项
    .page = { page-unknown-setting }
problem-unknown-option-hint = 可用的选项有{ $known }
problem-empty = --{ $option }的值为空
    .page = “{ $label }”中还没有选择任何内容。请至少选一项。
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
problem-paper = 没有适合“{ $value }”纸张的材料
    .page = 没有适合“{ $value }”纸张的材料。请选择A4或Letter。如果想把游戏做得更大，可以把荷叶调大，或用复印机放大。
problem-paper-hint = 请选择a4或letter；如果想要更大的游戏，可以加大--cell，或用复印机放大
problem-size = “{ $value }”不是有效的青蛙数
    .page = “{ $value }”不是有效的青蛙数。请取消勾选，再从1至{ $most }中选择。
problem-size-hint = 请用1至{ $most }的整数，如3；两边不一样多时写成2+5
problem-size-range = 青蛙数“{ $value }”超出范围
    .page = 每边可以有1至{ $most }只青蛙。请取消勾选“{ $value }”。
problem-size-range-hint = 每边可以有1至{ $most }只青蛙
problem-size-spaces = 青蛙数“{ $value }”有歧义：空格可能表示逗号，也可能表示加号
    .page = “{ $value }”可能指几种难度，也可能指两边青蛙不一样多的一种难度。请取消勾选，再重新选择。
problem-size-spaces-hint = 要两种难度，请写2,3；要两边青蛙不一样多，请写2+3
problem-size-dash = 青蛙数“{ $value }”有歧义：可能指几种难度，也可能只指一种
    .page = { problem-size-spaces.page }
problem-size-dash-hint = 要几种难度，请写{ $list }；要两边青蛙不一样多，请写{ $size }
problem-one-size = “{ $value }”不止一种难度，而一条路线只对应一种
problem-one-size-hint = 请只给一种难度，如3或2+5
problem-many-sizes = { $count }种难度太多了：一套材料最多{ $most }种
    .page = 一套材料最多有{ $most }种难度，现在勾选了{ $count }种。请少选几种。
problem-many-sizes-hint = 请去掉一些，或分成两套材料
problem-many-sheets = 这套材料的一个文件会有{ $count }张，而上限是{ $most }张
    .page = 其中一个文件要打印{ $count }张，超过了{ $most }张的上限。请少选几种难度或减少青蛙，
        也可以取消勾选“{ choice-sheets-hint-cards }”。
problem-many-sheets-hint = 请少选几种难度或减少青蛙，也可以去掉hint-cards
problem-nothing-for-players = --sheets中没有可以放进活动单的内容，因为提示卡和教案都在答案册里
    .page = 提示卡和教案都在答案册里，只选它们，活动单就没有内容了。请在“{ $label }”中再勾选一项。
problem-nothing-for-players-hint = 请加上rules、boards、log、investigation、challenges或take-home
problem-ticket-alone = 课堂小测考的是游戏内容，但--sheets中没有玩游戏要用的材料
    .page = 课堂小测考的是游戏内容，但现在还没有玩游戏要用的材料。请在“{ $label }”中再勾选一项。
problem-ticket-alone-hint = 请加上其他内容，如rules,boards,log,exit-ticket
problem-take-home-floor = take-home是在桌面上玩的，不能与--edition floor同用
    .page = “{ choice-sheets-take-home }”是在桌面上玩的，不能和地面游戏一起选。请取消勾选，
        或在“{ option-edition }”中选择“{ choice-edition-table }”。
problem-take-home-floor-hint = 请从--sheets中去掉take-home，再为它单独生成一套材料
problem-take-home-size = take-home总共只放得下{ $most }只青蛙，而--size中的每种难度都超过了这个数
    .page = “{ choice-sheets-take-home }”总共只放得下{ $most }只青蛙，而勾选的每种难度都超过了这个数。
        请取消勾选它，或再勾选每边{ $each }只青蛙。
problem-take-home-size-hint = 请加上一种放得下的难度，如{ $each }
notice-one-size = 这套材料只有{ $size }，因为只有take-home上有池塘
    .page = 这套材料只有{ $size }，因为只有“{ choice-sheets-take-home }”上有池塘。如需其他难度，请勾选“{ choice-sheets-boards }”。
notice-one-size-hint = 如需其他难度，请在--sheets中加上boards
problem-no-lesson = 这套材料没有投影文件，因为--sheets中没有教案
    .page = 带教案的材料才有投影文件。请在“{ $label }”中勾选“{ choice-sheets-lesson }”。
problem-no-lesson-hint = 请在--sheets中加上lesson，如rules,boards,log,lesson
problem-count = “{ $value }”不是--{ $option }可用的人数
    .page = “{ $value }”不是有效的人数。请输入不小于1的整数。
problem-count-hint = 请给出不小于1的整数
problem-many-players = --players超过了{ $most }
    .page = 全班材料最多供{ $most }人使用。请输入小一些的数。
problem-many-players-hint = 请给出一个班的人数
problem-large-team = --team-size超过了{ $most }，这是这个版本每组人数的上限
    .page = 这里每组最多{ $most }人。请在“{ $label }”中输入小一些的数。
problem-large-team-hint = 请给出1至{ $most }的整数，或把它去掉
problem-long-class-set = 全班材料会有{ $count }张，而上限是{ $most }张
    .page = 全班材料会有{ $count }张，超过了{ $most }张的上限。按现在的内容和分组，一份最多供{ $players }人使用。
        请增加每组人数，或按较少的人数生成，再多印几遍。
problem-long-class-set-hint = 一份最多支持--players { $players }；请按这个人数多印几遍，或加大--team-size，或少选几种难度或内容
problem-no-players = 生成全班材料需要人数，但没有指定--players
    .page = 这一项需要知道人数。请在“{ option-players }”中输入。
problem-no-players-hint = 请加上人数，如--players 28
problem-no-teams = --team-size不起作用，因为take-home是每人一张
    .page = 带回家玩的游戏是每人一份，所以不用分组。
problem-no-teams-hint = 请去掉--team-size，或在--sheets中加上boards
problem-class-format = --{ $option }用于全班材料，而全班材料只有PDF格式
problem-class-format-hint = 请去掉--format，或去掉--{ $option }
problem-text = --{ $option }对纯文本不起作用
problem-text-hint = 请去掉--{ $option }，或另选一种--format
problem-traditional = “{ $value }”是繁体中文，而这套材料只有简体中文
    .page = 链接指定了繁体中文，而这套材料只有简体中文。请在“{ $label }”中选择一种语言。
problem-traditional-hint = 要用简体中文，请指定--lang zh
problem-cell = “{ $value }”不是--cell可用的长度
    .page = “{ $value }”不是有效的长度。请在“{ $label }”中输入长度，如40毫米、4厘米或1.5英寸。
problem-cell-hint = 请给出{ $least }至{ $most }毫米的长度，如40、4cm或1.5in
problem-cell-fraction = --cell的值“{ $value }”有歧义：分数前面可能少了一个空格
    .page = “{ $value }”的分数前面可能少了一个空格。请输入1 1/4英寸或1.25英寸这样的长度。
problem-cell-fraction-hint = 请写成1 1/4in或1.25in这样的形式
problem-cell-range = --cell的值“{ $value }”超出范围
    .page = 荷叶的大小应为{ $least }至{ $most }毫米，所以不能用“{ $value }”。请重新输入，如40毫米、4厘米或1.5英寸。
problem-cell-range-hint = 请给出{ $least }至{ $most }毫米的长度，如40、4cm或1.5in
problem-floor = { $choice }不能与--edition floor同用，因为它的地垫和卡片都是整张纸
    .page = 地面游戏用不到这一项，因为每张地垫和卡片都占一整张纸。
problem-floor-hint = 请去掉{ $choice }，或另选一个版本
problem-no-boards = { $choice }用于调整池塘和青蛙，但--sheets中没有它们
    .page = 只有选了“{ choice-sheets-boards }”才会用到这一项。
problem-no-boards-hint = 请去掉{ $choice }，或在--sheets中加上boards
problem-large-print-cell = --cell对--edition large-print来说太小，这个版本的荷叶是{ $least }毫米
    .page = 大字版的荷叶至少要{ $least }毫米。请在“{ $label }”中输入更大的长度，或者不填。
problem-large-print-cell-hint = 请给出至少{ $least }毫米的长度，或去掉--cell
problem-large-print-size = --edition large-print每边最多{ $most }只：用18磅字时，更长的队形一行排不下
    .page = 大字版每边最多{ $most }只青蛙，因为更长的队形一行排不下。请取消勾选较大的青蛙数，
        或在“{ option-edition }”中选择“{ choice-edition-table }”。
problem-large-print-size-hint = 请选小一些的--size，或改用table版本并加大--cell
problem-title-long = --title超过了{ $most }个字符
    .page = 标题超过了{ $most }个字符。请改短一些。
problem-title-long-hint = 请改短一些
problem-title-control = --title含有控制字符{ $character }
    .page = 标题含有制表符、换行符或其他不可见的符号。请手动重新输入。
problem-title-control-hint = 请在一行内重新输入，不要带制表符或不可见的符号
problem-title-glyph = --title含有{ $character }，自带的字体都无法打印
    .page = 无法打印“{ $glyph }”。标题请使用简体汉字，或拉丁字母、希腊字母、西里尔字母、天城文、阿拉伯字母。
problem-title-glyph-hint = 请用简体汉字，或拉丁、希腊、西里尔、天城文、阿拉伯字母来写，不要用表情符号
problem-title-accents = --title中有附加符号没有附在字母上，或一个字母上超过了{ $most }个
    .page = 标题中有附加符号（如声调符号）没有附在字母上，或一个字母上加得太多。请删去这些符号。
problem-title-accents-hint = 请删去这些附加符号
problem-title-room = --title太长，{ $document ->
        [projector] 投影页
       *[players] “{ $sheet }”这一页
    }上放不下
    .page = 标题太长，{ $document ->
            [projector] 投影页
           *[players] “{ $sheet }”这一页
        }上放不下。请删去{ $count }个字符。
problem-title-room-hint = 请删去{ $count }个字符
problem-title-encoding = --title中有字符在传输时丢失，显示为U+FFFD
    .page = 标题中有字符在传输时丢失了。请重新输入。
problem-title-encoding-hint = 请重新输入，并用UTF-8编码发送

## What people type into an option. Each is a list, with a comma and a space between its words. The words for
## paper are taken out of a name first, longest first, so typed-letter lists what is left of it.

typed-and = 和, 与, 跟, 以及, 及
typed-against = 对, 比
typed-to = 到, 至, ~
typed-mm = 毫米, 公厘
typed-cm = 厘米, 公分
typed-inch = 英寸, 英吋, 吋
typed-a4 = A4
typed-letter = Letter, 信, 美国信, 美式信
# Words that may stand beside the name of a paper.
typed-paper = 打印纸, 复印纸, 纸张, 纸

## What the tests look for, as regular expressions. The first three must be in the key, and on no sheet of
## the players'. No sheet names a color.

never-say-trap = 陷阱
never-say-routes = 两条路线
never-say-moves = 移动\D?\D?(8|15|24)\D?\D?次
never-say-color = ([色红绿黄蓝黑白])

## The kit maker's page. Stars do nothing here.

language-name = 简体中文
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = Chinese, Simplified Chinese, Chinese Simplified, Mandarin, 中文, 中文简体, 汉语, 普通话

page-title = 材料生成器
page-lead = 两边的青蛙要互换位置，谁都不能后退。这是一个纸上益智游戏，适合1至6人一组合作。
page-starts = 先选一套
page-options = 更多选项
page-update = 更新预览
page-unequal = 两边不一样多：
page-unequal-typed = 两边不一样多，如2+5：
page-add-size = 添加
page-needs-script = 更多选项和页面预览图需要JavaScript。
page-print = 打印活动单
page-print-class = 打印全班材料
page-print-master = 每张只打印一份
page-print-advice = 请按打印机里的纸选择纸张大小。点击“打印”后会打开一个PDF文件。请按100%（“实际大小”）单面打印，
    并关闭浏览器的页眉和页脚。
page-print-key = 打印答案册
page-save = 保存
page-save-players = 保存活动单
page-save-class = 保存全班材料
page-save-master = 每张只保存一份
page-class-preview = 全班材料已包含所需的全部份数。下面的预览中，每张只显示一次。
page-save-key = 保存答案册
page-key-advice = 里面有答案。点击“打印”会在这个屏幕上打开答案册，点击“保存”也可能打开，所以请先关掉投影。
page-show-key = 显示答案册
page-hide-key = 隐藏答案册
page-players = 供参加游戏的人使用
page-host = 仅供老师或家长使用
page-projector = 供投影使用
page-present = 全屏显示
page-save-projector = 保存投影文件
page-projector-advice = 投影页面不会透露解法。点击或按方向键即可翻页。
page-lesson-plan = 教案在答案册里。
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
page-not-for-print = 材料生成器的页面只是预览，直接打印的话尺寸会不对。请回到材料生成器，点击“打印活动单”。

page-text = 供视障人士使用
page-text-about = 这是同一套材料的纯文本版，可用于读屏软件或转成盲文。里面还说明了怎样做一个可以摸的池塘。
page-text-floor = 地面游戏没有单独的文本，所以这份文本讲的是桌面上的玩法。
page-text-players = 保存活动单文本
page-text-key = 保存答案册文本

page-share = 复制链接
page-link = 这套材料的链接
page-copied = 链接已复制。打开它就是这套材料，纸张和语言都不变。
page-not-copied = 请复制框中的链接。打开它就是这套材料，纸张和语言都不变。
page-local = 链接只在这台电脑上有效。要分享这套材料，请先保存文件，再把文件发给对方。

page-nothing = 没有可打印的内容
page-fix = 解决以下问题后才能打印：
page-go-on = 去掉这一项并继续
page-again = 重试
page-unknown-setting = 生成器无法识别链接中的“{ $value }”这项设置。
page-plus = 在链接中，加号要写成%2B。
page-long-address = 链接太长。如果标题很长，请改短一些。
page-no-route = 这个地址没有内容。请在本页选一套材料。
page-busy = 生成器正忙。请稍后重试。
page-failed = 材料没能生成，这是我们的问题。请试试短一些的标题或其他选项。
page-no-answer = 生成器没有响应，所以预览不是最新的。请确认它仍在运行，然后重试。
page-no-download = 生成器有一部分没能下载。请检查网络连接后重试。
page-not-loaded = 本页有一部分没能下载，所以预览不会随选项变化。请检查网络连接后刷新页面。当前选好的材料仍然可以打印。
page-old-browser = 这个浏览器版本太旧，预览不会随选项变化。当前选好的材料仍然可以打印。
page-no-webassembly = 这个浏览器版本太旧或关闭了WebAssembly，无法生成自定义材料。请换一个浏览器。
page-crash = 生成器在生成材料时停止了运行。本设备可能内存不足：请少选几种难度，或减少青蛙。
page-ready-made = 下面几套材料是现成的，可以直接使用：

start-usual = 常规材料
start-usual-about = 三种难度，由易到难
start-first = 第一次玩
start-first-about = 较容易的两种难度
start-one-sheet = 一张纸就能玩
start-one-sheet-about = 整个游戏都在一页上，可以带回家，也可以用来摆摊
start-young-class = 全班活动（6至8岁）
start-young-class-about = 附教案、投影页面和课堂小测
start-class = 全班活动（9岁及以上）
start-class-about = 课时更长，附探究题
start-circle = 数学兴趣小组
start-circle-about = 用90分钟找规律、做证明，适合11岁及以上
start-large-print = 大字版
start-large-print-about = 字大，棋子好拿
start-floor = 地面游戏
start-floor-about = 由人来当青蛙

option-size = 每边的青蛙数
option-size-about = 最多勾选六种难度，每种各有一个池塘。
option-paper = 纸张
option-sheets = 内容
option-edition = 版本
option-counters = 棋子
option-cell = 荷叶大小
option-cell-about = 用自己的玩具或积木时可以调整：25至90毫米，如40毫米或4厘米。
option-ink = 用墨
option-players = 参加人数
option-players-about = 填上人数，所需的份数就会全都放进一个文件。
option-team-size = 每组人数
option-team-size-floor = 每排地垫的人数
option-title = 自定义标题
option-title-about = 标题会印在“规则”和“带回家玩的游戏”这两页的顶部，最多80个字符。
option-title-unused = 只有“{ choice-sheets-rules }”“{ choice-sheets-take-home }”和“{ choice-sheets-lesson }”会显示标题。
option-lang = 语言

choice-paper-a4 = A4
choice-paper-letter = Letter
choice-sheets-rules = 规则
choice-sheets-rules-about = 用图讲解怎么玩，以及小组怎样合作。
choice-sheets-boards = 池塘和青蛙
choice-sheets-boards-about = 每种难度各有一个池塘，还有可以剪下的青蛙。地面游戏用的是地垫和卡片。
choice-sheets-log = 记录表
choice-sheets-log-about = 供小组记下每一步的表格。
choice-sheets-investigation = 探究题
choice-sheets-investigation-about = 小组数出移动次数，再找出规律。适合9岁及以上。
choice-sheets-challenges = 挑战题
choice-sheets-challenges-about = 六道较难的题，其中有证明题。适合11岁及以上。
choice-sheets-exit-ticket = 课堂小测
choice-sheets-exit-ticket-about = 下课前每名学生回答的几道题。评分方法在答案册里。
choice-sheets-take-home = 带回家玩的游戏
choice-sheets-take-home-about = 规则、池塘和青蛙都在一张纸上，每人一份。
choice-sheets-lesson = 教案和投影
choice-sheets-lesson-about = 答案册里有供你使用的时间安排，另有给全班看的投影页面。
choice-sheets-hint-cards = 提示卡
choice-sheets-hint-cards-about = 每张卡提示一步，可以发给卡住的小组。提示卡在答案册里。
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
