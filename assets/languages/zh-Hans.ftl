### Simplified Chinese, written by a language model. en.ftl explains each message.

language-name = 简体中文

## Joining words

two-sentences = { $first }{ $second }
two-details = { $first }，{ $second }
list-goes-on = { $first }、{ $second }
list-ends = { $first }和{ $second }
setting = { $name }：{ $value }
count-in-words = { $count ->
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $count }
}

## The status and the window's title

status-turn = 轮到玩家 { $mark }
status-win = 玩家 { $mark } 获胜！
status-tie = 平局！
status-resigned = 玩家 { $mark } 认输
status-left = 玩家 { $mark } 已离开
status-you-left = 你已离开
status-friend-left = 朋友已离开
title = 井字棋
window-title = { $status } - { title }
your-turn-title = ● 轮到你了
friend-waits-title = ● 朋友在等你

## Buttons around the board

undo = 悔棋
redo = 恢复
new-game = 新的一局
new-game-short = 新一局
same-sides = 不换边
on-this-screen = 在本机下
rematch = 再来一局
hint = 提示
review = 复盘
share = 分享
send-move = 发送这步棋
help = 帮助
options = 设置
whole-board = 显示整个棋盘
close = 关闭
back = 返回

## Players, and the score cards

player-human = 真人
player-friend = 朋友
player-inviter = 房主
player-guest = 客人
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 大师
card-player = 玩家 { $mark }
card-you = { $mark } · 你
card-named = { $mark } · { $name }
card-spoken = { $mark }，{ $name }，{ $wins }胜
card-spoken-no-score = { $mark }，{ $name }，不计分
ties = 平局
ties-no-score = 平局：不计分

## The note under the status

your-turn = 轮到你了。
you-are = 你执{ $mark }。
who-starts = { $who ->
    [you] 你先下。
    [friend] 朋友先下。
    [computer] 电脑先下。
   *[mark] { $name }先下。
}
who-starts-rematch = { $who ->
    [you] 下一局你先下。
    [friend] 下一局朋友先下。
    [computer] 下一局电脑先下。
   *[mark] 下一局{ $name }先下。
}
rematch-swaps-sides = 再来一局会交换先后手。
who-wins = { $who ->
    [you] 你赢了。
    [friend] 朋友赢了。
    [computer] 电脑赢了。
   *[mark] { $name }赢了。
}
who-wins-and-leads = { $who ->
    [you] 你赢了，以{ $score }领先。
    [friend] 朋友赢了，以{ $score }领先。
    [computer] 电脑赢了，以{ $score }领先。
   *[mark] { $name }赢了，以{ $score }领先。
}
who-leads = { $who ->
    [you] 你以{ $score }领先。
    [friend] 朋友以{ $score }领先。
    [computer] 电脑以{ $score }领先。
   *[mark] { $name }以{ $score }领先。
}
score = { $first }:{ $second }
score-is-level = 总比分{ $score }。
result-tie = 平局。
lost-by-line = { $mark }连成了一线，判负。
changed-hands = 本局中途换过人，不计分。
second-try = 本局是重下的，不计分。
by-link = 从链接打开的棋局不计分。
sides-swapped = 双方已换边，比分也随之对调。
send-and-wait = 朋友打开你的链接后接着下。
tap-again = 再点一次{ $place }即可落子，也可以双指缩放。
place-is-taken = { $place }已经有棋子了。

## Places, and the lines through them

place-of-nine = { $cell ->
    [a3] 左上角
    [b3] 上中
    [c3] 右上角
    [a2] 左中
   *[b2] 中心
    [c2] 右中
    [a1] 左下角
    [b1] 下中
    [c1] 右下角
}
# Only a number has the plural form "other".
column = { $column ->
    [other] 第{ $column }列
   *[letter] { $column }列
}
row = 第{ $row }行
row-of-three = { $row ->
    [1] 最下一行
    [2] 中间一行
   *[3] 最上一行
}
column-of-three = { $column ->
    [a] 最左一列
    [b] 中间一列
   *[c] 最右一列
}
rising-diagonal = 左下至右上的斜线
falling-diagonal = 左上至右下的斜线

## The games

goal = { $line ->
   *[wins] { count-in-words }子连线者胜。
    [loses] { count-in-words }子连线者负。
}
how-it-ends = { $line ->
   *[wins] 先在横、竖或斜向连成{ count-in-words }子的一方获胜。棋盘下满仍无人连线，则为平局。
    [loses] 先在横、竖或斜向连成{ count-in-words }子的一方判负。棋盘下满仍无人连线，则为平局。
}
board-misere = 反向：连线者负
board-size-misere = { $size }，反向
board-line = { $line ->
   *[wins] { $count }子连线
    [loses] { $count }子连线，反向
}

classic-name = 井字棋
classic-summary = 三子连成一线。
classic-how-to-play = 双方轮流在空格里落子，X先下。

gomoku-name = 五子棋
gomoku-summary = 五子连珠。
gomoku-how-to-play = 双方轮流在交叉点上落子，X先下。

gravity-name = 四子棋
gravity-name-by-size = { $size }重力棋
gravity-summary = 把棋子投进立着的棋盘。
gravity-how-to-play = 双方轮流选一列投子，X先下。棋子会落到该列最低的空位。
gravity-in-the-air = 棋子不能悬空：它下面还是空的。
gravity-column-is-full = 第{ $column }列已满。
gravity-taken = 那里已经有棋子了。
gravity-row = { $row ->
    [1] 最下一行
   *[other] 从下数第{ $row }行
}

vanishing-name = 消失井字棋
vanishing-summary = 最早的棋子会消失。
vanishing-how-to-play = 双方轮流在空格里落子。你下第四子时，你最早的一子就会消失。它会先变细，不算进连线，它的格子也还不能落子。
vanishing-move-limit = 下满{ $moves }手仍无人连线，则为平局。
vanishing-goal = 旧棋子会消失。
vanishing-next = { $place }的{ $mark }即将消失。
vanishing-moves-left = { $moves ->
    [1] 这是最后一手。
   *[other] 再下{ $moves }手即为平局。
}
vanishing-still-there = 那枚棋子还在。下在别处，它才会消失。
vanishing-vanished = { $cell }消失了。
vanishing-cell-is-next = 即将消失

ultimate-name = 终极井字棋
ultimate-summary = 九个棋盘合为一局。
ultimate-how-to-win = { $line ->
   *[wins] 三子连线可赢下一个小棋盘；三个小棋盘连成一线的一方获胜。
    [loses] 三子连线可赢下一个小棋盘；三个小棋盘连成一线的一方判负。
}
ultimate-how-to-play = 请下在有底色的小棋盘里。你下在哪一格，对方就要下在同一方位的小棋盘里；若它已分胜负或已下满，对方可以任选。没有小棋盘可下时为平局。
ultimate-goal = { $line ->
   *[wins] 三个小棋盘连线者胜。
    [loses] 三个小棋盘连线者负。
}
ultimate-board = { $cell ->
    [a3] 左上的小棋盘
    [b3] 上方的小棋盘
    [c3] 右上的小棋盘
    [a2] 左侧的小棋盘
   *[b2] 中央的小棋盘
    [c2] 右侧的小棋盘
    [a1] 左下的小棋盘
    [b1] 下方的小棋盘
    [c1] 右下的小棋盘
}
ultimate-play-in = 请下在{ ultimate-board }。
ultimate-board-won = { $mark }赢下了{ ultimate-board }。
ultimate-board-tied = { ultimate-board }下成了平局。
ultimate-digit-again = 再按一个数字，在{ ultimate-board }里选一格。
ultimate-pick-another = { ultimate-board }已结束，请另选一个。
ultimate-play-anywhere = 可下在任何未结束的小棋盘。
ultimate-wrong-board = 上一手指定了别的小棋盘。
ultimate-closed-board = 那个小棋盘已分胜负。
ultimate-line-of-boards = 大棋盘{ $line }
ultimate-cell-in-won-board = 所在小棋盘已被{ $mark }赢下
ultimate-cell-in-tied-board = 所在小棋盘已成平局

## Choosing a game and an opponent

choose-a-game = 选择玩法
custom = 自定义
custom-summary = 其他尺寸和反向规则。
width = 宽
height = 高
in-a-row = 连子数
one-less = { $name }：减一
one-more = { $name }：加一
misere = 反向：连线者负
choose-opponent = 选择对手
who-will-you-play = 你想和谁下？
beside-you = 身边的人
beside-you-summary = 在这块屏幕上轮流下
friend-by-link = 远方的朋友
link-summary = 每下一手，发一次链接
live-summary = 发一个链接，即可联机对弈
human-summary = 这块屏幕前的人
bot-summary = 添加到游戏中的机器人
level-easy-summary = 经常下错
level-medium-summary = 比较小心，但会中圈套
level-hard-summary = 会往后算几步
level-expert-summary = 能算多远就算多远
level-perfect-summary = 这种棋从不会输
spoken-stars = { $count }星，最高{ $most }星。
play-the-computer = 和电脑下
offer-next-level = 你连赢了好几局。试试「{ $name }」？
tie-is-best = 平局已是最好的结果。试试更大的棋盘？
offer-button = 挑战{ $name }
offer-button-folded =
    挑战
    { $name }

## The options

players = 玩家
look = 外观
sharing = 分享
more = 更多
who-plays = 谁执{ $mark }？
level-with-stars =
    { $name }
    { $stars }
reset-score = 比分清零
expert-time = 大师思考时间
expert-time-explained = 大师每步可以思考多久。时间越长，在大棋盘上下得越好。
up-to-seconds = 最多 { $seconds } 秒
reset-question = 要将比分清零吗？
reset-warning = 这两位玩家在这种棋盘上的胜局和平局都将清零，悔棋也无法恢复。
keep-it = 保留
reset-it = 清零
fresh-game-question = 要另开一局吗？
human-will-play = 将由真人执{ $mark }。
computer-will-play = 将由电脑（{ $name }）执{ $mark }。
fresh-game-choice = 另开一局后，本局会留在「我的棋局」里。你也可以接着下本局，但中途换人的棋局不计分。
fresh-game = 另开一局
keep-this-game = 接着下本局
theme = 主题
system = 跟随系统
theme-light = 浅色
theme-dark = 深色
motion = 动画
full = 完整
reduced = 减少
sound = 声音
language = 语言
language-not-loaded = 无法下载{ $name }。请检查网络，再刷新页面或重新选择。
on = 开
off = 关
theme-file-error = 无法使用{ $file }：{ $cause }。
theme-file-missing = 文件不存在
theme-file-too-large = 文件大于64 KiB
theme-file-lacks-key = 缺少"{ $key }"
theme-file-bad-color = "{ $key }"的值是{ $value }，不是"ff8a65"这样的颜色

## Sharing

share-this-game = 分享本局
paste = 粘贴链接或棋谱
copy-this-link = 请复制此链接
paste-here = 请粘贴链接或棋谱
open = 打开
game-copied = 棋谱已复制，发给朋友吧。
link-copied = 当前局面的链接已复制，发给朋友吧。
no-clipboard = 无法访问剪贴板。
empty-clipboard = 剪贴板里没有文字。
link-needs-an-extra = 这个版本的游戏缺少该链接所需的功能。
no-game-in-text = 这段文字里没有棋谱。
save-as-file = 保存为文件
save-as-sgf = 保存为SGF
open-a-file = 打开文件
file-saved = 棋谱已保存到下载文件夹。
file-not-saved = 无法保存棋谱：下载文件夹无法使用。
file-disk-is-full = 无法保存棋谱：磁盘已满。
file-not-read = 这不是可以读取的文件。

## Why a record does not open

record-error = 无法打开棋谱：{ $cause }。
record-error-in-board = 无法打开棋谱：棋盘（{ $text }）有误，{ $cause }。
record-error-in-move = 无法打开棋谱：第{ $number }手（{ $text }）有误，{ $cause }。
record-too-long = 内容超过了64 KiB
record-empty-link = 链接的#后面没有棋谱
record-two-links = 文字里有几个不同棋局的链接
record-move-after-link = 链接后面还有一手棋，不清楚它是否属于该局
record-damaged = { $format }内容已损坏或不完整
record-gomoku-size = 它的棋盘是{ $size }，而这里的五子棋只有5×5到19×19
record-several-games = 其中有{ $count }盘棋，但一次只能打开一盘
record-too-many-nodes = 连同变化超过了2000手
record-other-game = 它不是五子棋的棋谱
record-no-size = 其中没有棋盘的大小
record-set-up = 其中有摆好的棋子，不是轮流下的
record-pass = 第{ $number }手是停一手，而这里不能停一手
record-not-a-point = 这不是棋盘上的点
record-board-form = 应写成宽x高x连子数，如4x4x3
record-board-side = 宽和高都必须在3到19之间
record-board-line = 连子数至少为3，至多为较长的一边，即{ $most }
record-other-board = { $variant }只能用{ $size }的棋盘
record-two-games = { $first }和{ $second }不能同时使用
record-unknown-word = 尺寸后只能写vanishing、ultimate或gravity，以及misere
record-not-a-cell = 这不是坐标；请写字母加数字，如b2
record-game-over = 棋局已经结束
record-off-board = 该位置在棋盘之外
record-taken = 该位置已有棋子
record-in-the-air = 它下面是空的，棋子不能悬空
record-wrong-board = 上一手指定的是另一个小棋盘
record-closed-board = 该小棋盘已分胜负，不能再下
record-needs-board = 该位置在棋盘之外；请在开头写明更大的棋盘，如{ $board }
record-wrong-side = 写的是{ $mark }，但此时轮到{ $turn }
record-needs-gravity = 这不是坐标；如果是列号，请在开头写gravity
record-full-column = 该列已满
record-no-such-column = 棋盘只有{ $count }列
record-column-zero = 列号从1开始
record-unclear-digits = 超过九列时数字有歧义，请改用字母

## Your games

your-games = 我的棋局
a-friend-waits = 我的棋局，有朋友在等你
no-games-yet = 你下过的每一局都会出现在这里，无论是否下完。
how-many-are-kept = 保留最近{ $thousands }{ $rest }局已下完的棋局。
on-the-board = 正在棋盘上
damaged-game = 已损坏，无法打开
show-games-above = 显示上面的棋局
show-games-below = 显示更多棋局
listed-by-link = 链接对弈
listed-two-players = 双人对弈
listed-watched = 观战
listed-versus = { $first }对{ $second }
listed-opponent-and-date = { $opponent } · { $date }
listed-tie = 平局
listed-no-moves = 尚未落子
listed-won = { $who ->
    [you] 你赢了
    [friend] 朋友赢了
    [computer] 电脑赢了
   *[mark] { $name }赢了
}
listed-turn = { $who ->
    [you] 轮到你
    [friend] 轮到朋友
    [computer] 轮到电脑
   *[mark] 轮到{ $name }
}
listed-resigned = { $who ->
    [you] 你认输了
    [friend] 朋友认输了
   *[mark] { $name }认输了
}
listed-left = { $who ->
    [you] 你已离开
    [friend] 朋友已离开
   *[mark] { $name }已离开
}
listed-second-try = 重下
rematch-asked = 对方想再来一局
take-back-asked = 对方请求悔棋
not-joined-yet = 尚未加入
nobody-joined-yet = 还没有人加入
date-unknown = 更早
date-today = 今天 { $time }
date-yesterday = 昨天
date-this-year = { month-name }{ $day }日
date-with-year = { $year }年{ month-name }{ $day }日
month-name = { $month }月
against-friends = 对朋友
against-level = 对电脑（{ $name }）
tally = { $won }胜 { $lost }负 { $tied }平
tally-of-two-players = { $won }:{ $lost }，另有{ $tied }平
delete-game = 删除这一局
delete-question = 要删除这一局吗？
delete-summary =
    { $board } · { $status }
    { $opponent-and-date }
delete-warning = 删除后无法恢复。
deleting-leaves = 你将让出座位，朋友那边的棋局也会结束。
score-stays = 比分保持不变。
delete = 删除

## The help

how-to-play = 玩法说明
touch = 触屏
how-to-tap = 点哪里就下在哪里。若想反悔，先把手指滑开再抬起。棋盘很小时，点一次选中，再点一次落子。
how-to-pinch = 在大棋盘上，可以双指缩放，拖动平移。
playing-by-link = 用链接对弈
how-to-play-by-link = 点玩法的名称，选一种玩法，再选「远方的朋友」。每下一手，点「发送这步棋」，并粘贴到消息里。朋友打开后接着下，再把自己的一手发回来。
how-to-play-live = 点「邀请」，把链接发给朋友，或让朋友扫二维码。朋友打开后点「加入」，双方就能实时看到对方落子。
keys = 按键
key-name = { $key ->
    [Arrows] 方向键
    [Enter] 回车
   *[other] { $key }
}
key-with-ctrl = Ctrl+{ key-name }
two-keys = { $first }, { $second }
keys-digits = 按小键盘的位置落子
keys-columns = 在该列落子
keys-arrows = 移动光标
keys-enter = 落子，空格键亦可
keys-tab = 下一个按钮
keys-zoom = 放大、缩小、还原
keys-undo = 悔棋、恢复
keys-hint = 提示；终局后复盘
keys-review = 随时复盘
keys-pause = 暂停电脑对弈
keys-step = 暂停时走一步
keys-options = 设置、分享
keys-paste = 打开粘贴的棋谱
keys-help = 本页
keys-close = 关闭或返回
keys-sound = 开关声音
keys-full-screen = 全屏
keys-quit = 退出
about = 关于
version = 井字棋{ $version }版是自由软件，采用MIT许可证。
licences = 本游戏用Bevy等Rust库开发，它们采用MIT、Apache 2.0、BSD等开放许可证。西文字体是Inter Project Authors的Inter，采用SIL Open Font License 1.1。中文字体是Google的Droid Sans Fallback，采用Apache License 2.0。

## What only a screen reader says

game = 游戏
canvas = 井字棋
cell-empty = { $cell }，空
cell-marked = { $cell }，{ $mark }
cell-number = 第{ $number }手
playable = 可落子
played = { $mark }下在{ $cell }。
taken-back = 已撤回{ $cells }。
game-is-over = 本局已结束。
not-your-turn = 还没轮到你。
computers-turn = 现在轮到电脑。
no-move-now = 现在不能落子。
place-is-cell = { $place }即{ $cell }。
lines-shown = 已标出：{ $lines }。
line-from-to = { $start }至{ $end }
cells-dotted = 带点的位置：{ $cells }。

## The computer and bots

pause = 暂停
resume = 继续
retry = 重试
step = 走一步
paused = 已暂停。
background-failed = 电脑无法在后台思考。你可以继续下，但在重新打开游戏之前它会弱一些。
bot-absent = 机器人“{ $name }”现在不在。要继续，请点按它的卡片并另选玩家。
bot-not-found = 无法启动“{ $name }”：找不到该程序。
bot-cannot-start = 无法启动“{ $name }”：系统拒绝运行。
bot-exited = “{ $name }”未落子就退出了，退出码为 { $code }。
bot-no-move = “{ $name }”没有选出着法就停止了。
bot-not-a-cell = “{ $name }”回答了“{ $text }”，这不是格子的名称。
bot-illegal = “{ $name }”选了{ $cell }，这一步不合规则。
bot-writes-too-much = “{ $name }”一个回合输出了不止一行短文本，已被终止。
bot-silent = “{ $name }”已有 { $seconds } 秒没有回答。它回答后对局继续。

## Hints

thinking = 思考中…
hint-to-play = 提示：下在{ $place }。{ $reason }。
hint-one-other = { $place }也一样好。
hint-any-other = 下哪里都一样。
hint-others = 带点的{ count-in-words }处也一样好。
reason = { $tactic ->
   *[wins] 这样能在{ $ours }连成一线
    [own-line] 这样{ $us }会在{ $ours }连成一线而输掉
    [forks] 这样能在{ $ours }形成双杀
    [blocks-and-forks] 这样既挡住{ $them }，又在{ $ours }形成双杀
    [blocks] 这样能在{ $theirs }挡住{ $them }
    [blocks-one] { $them }在{ $theirs }有多处威胁，这样只能挡住一处
    [presses] 这样能逼{ $them }去挡{ $ours }，进而取胜
    [stops-fork] 这样能破解{ $them }在{ $theirs }的双杀
    [outruns-fork] 这样能逼{ $them }去挡{ $ours }，来不及做双杀
    [traps] 这样能在{ $ours }设下{ $them }躲不开的陷阱
    [stops-trap] 这样能破解{ $them }在{ $theirs }的陷阱
    [takes-board] 这样能赢下{ $ours }
    [saves-board] 这样能在{ $theirs }挡住{ $them }
}
reason-brief = { $tactic ->
   *[wins] 这样能连成一线
    [own-line] 这样{ $us }会连成一线而输掉
    [forks] 这样能形成双杀
    [blocks-and-forks] 这样既挡住{ $them }，又形成双杀
    [blocks] 这样能挡住{ $them }
    [blocks-one] 这样只能挡住{ $them }的一处威胁
    [presses] 这样能逼{ $them }防守，进而取胜
    [stops-fork] 这样能破解{ $them }的双杀
    [outruns-fork] 这样能逼{ $them }防守，来不及做双杀
    [traps] 这样能设下{ $them }躲不开的陷阱
    [stops-trap] 这样能破解{ $them }的陷阱
    [takes-board] 这样能赢下一个小棋盘
    [saves-board] 这样能守住一个小棋盘
}
reason-quiet = { $value ->
    [win] 这样必胜
    [draw] 这样能守住平局
    [loss] 这样能撑得最久
   *[unknown] 这样看起来最好，但尚未证实
}
reason-but-lost = { $reason }，但{ $them }仍然必胜

## The review

review-back = 后退
review-next = 前进
values = 胜负
why = 原因
done = 完成
try-again-from-here = 从这里重下
try-again = 重下
try-again-folded = 重下
back-to-game = 返回对局
back-to-game-short = 返回对局
back-to-game-folded = 返回
move-numbers = 手数
headline-start = 开局
headline = { $kind ->
   *[move] 第{ $number }手：{ $mark }
    [mistake] 第{ $number }手：{ $mark }失误
    [doubt] 第{ $number }手：{ $mark }失误？
    [win] 第{ $number }手：{ $mark }获胜
    [tie] 第{ $number }手：平局
}
headline-in-line = { $kind ->
   *[move] 试下第{ $number }手：{ $mark }
    [win] 试下：{ $mark }获胜
    [tie] 试下：平局
}
review-progress =
    分析中
    { $spent }/{ $limit }秒
looking-for-mistakes = 正在查找失误…
the-start = 这是初始局面。
play-to-try = 在棋盘上落子即可试下。
flawless = 双方都没有失误。
review-move = { $effect ->
   *[none] { $mark }下在{ $place }。
    [won] { $mark }下在{ $place }，获胜。
    [tied] { $mark }下在{ $place }，下成平局。
    [keeps-win] { $mark }下在{ $place }，保持胜势。
    [holds-draw] { $mark }下在{ $place }，守住平局。
    [loses] { $mark }下在{ $place }，此后必败。
    [own-line] { $mark }下在{ $place }，自己连成了一线。
    [own-line-loses] { $mark }下在{ $place }，自己连成一线而输掉。
    [win-to-loss] { $mark }下在{ $place }，由胜转败。
    [threw-win] { $mark }下在{ $place }，错失胜局。
    [threw-draw] { $mark }下在{ $place }，错失平局。
    [missed-threat] { $mark }下在{ $place }，漏看了致命的威胁。
    [missed-win] { $mark }下在{ $place }，可能错过了胜机。
    [allowed-win] { $mark }下在{ $place }，让对方有了必胜的下法。
    [slipped] { $mark }下在{ $place }，似乎是失误。
}
review-better = { $claim ->
   *[better] 下在{ $place }更好。
    [wins] 下在{ $place }必胜。
    [last-chance] 下在{ $place }也许是最后的机会（估计）。
    [looks-better] 下在{ $place }似乎更好（估计）。
}
review-better-because = { $claim ->
   *[better] 下在{ $place }更好：{ $reason }。
    [wins] 下在{ $place }必胜：{ $reason }。
    [last-chance] 下在{ $place }也许是最后的机会（估计）：{ $reason }。
    [looks-better] 下在{ $place }似乎更好（估计）：{ $reason }。
}
review-lost-from-start = 这盘棋从一开始就是败局。
review-lost-at = 第{ $number }手时败局已定。
review-lost-by = 最迟在第{ $number }手时败局已定。
review-no-defence = 没有找到防守的办法，可能为时已晚。
review-reply = { $kind ->
   *[wins] 现在{ $mark }下在{ $place }即可获胜。
    [forks] 现在{ $mark }可以在{ $place }形成双杀。
    [traps] 现在{ $mark }下在{ $place }就挡不住了。
    [forces] 现在{ $mark }从{ $place }下起即可必胜。
    [draws] 现在{ $mark }下在{ $place }即可守住平局。
    [resists] 轮到{ $mark }。
    [guess] { $mark }最好的应对似乎是{ $place }。
}
review-reply-forks-on = 现在{ $mark }可以在{ $place }形成双杀：{ $lines }。
review-reply-then-forks = 现在{ $mark }可以下在{ $place }，逼{ $them }去挡，再在{ $fork }形成双杀。
review-reply-presses = 现在{ $mark }下在{ $place }，威胁{ $lines }，即可必胜。
line-tried = { $mark }试下{ $place }。
line-answer = { $mark }应在{ $place }。
line-then-plays = 接着{ $mark }下在{ $place }。
line-then-might-play = 接着{ $mark }可能下在{ $place }。
line-reason = { $reason }。
outlook-won = { $mark }有必胜的下法。
outlook-drawn = 双方都不出错则为平局。
outlook-even = 看起来势均力敌（估计）。
outlook-ahead = { $mark }似乎占优（估计）。
outlook-winning = { $mark }似乎已是胜势（估计）。
outlook-unknown = 形势还不清楚。
review-move-name = { $flaw ->
   *[none] 第{ $number }手，{ $mark } { $cell }。
    [proved] 第{ $number }手，{ $mark } { $cell }，失误。
    [estimated] 第{ $number }手，{ $mark } { $cell }，可能是失误。
}
value-wins-in = { $moves }步胜
value-loses-in = { $moves }步负
value-wins = 胜
value-loses = 负
value-draws = 平

## Puzzles

daily-puzzle = 每日一题
daily-puzzle-folded =
    每日
    一题
puzzle = 题目
puzzle-extra = 加练
streak = 连续天数
days-solved = 已解天数
puzzle-retry = 重试
another = 再来一题
share-result = 分享成绩
puzzle-goal = X先，{ $moves }步胜
puzzle-wrong = 不是这一手
puzzle-solved = 解对了！
puzzle-task = 你执X。只有一手能在{ $moves }步内获胜。
puzzle-is-done = 这道题你已经解出。可以重下，或再来一题。
puzzle-go-on = 正确，请继续。
puzzle-too-slow = X已经来不及获胜了。
puzzle-result = { $tries ->
    [1] 一次解出
   *[other] 试了{ $tries }次解出
}{ $hints ->
    [0] 。
    [1] ，用了一次提示。
   *[other] ，用了{ $hints }次提示。
}
puzzle-tomorrow = 每天都有一道新题。
puzzle-was-late = 这道题已过当日，不计入连续天数。
puzzle-extra-solved = 下得好。加练不计入连续天数。
puzzle-shared = { title }每日一题，{ $date }：{ $game }，{ $moves }步胜。
puzzle-streak = 已连续{ $days }天。
puzzle-copied = 带题目链接的一行文字已复制，其中没有答案。
puzzle-not-out = 那一天的题目还没有发布。
puzzle-link-damaged = 这个题目链接不完整或已损坏。

## Live games: buttons and panels

invite = 邀请朋友
invite-short = 邀请
show-link = 显示链接
show-link-short = 链接
join = 加入
leave = 离开
allow = 同意
refuse = 拒绝
decline = 拒绝
withdraw = 撤回
reply = 答复
live-link = 本局的链接
copy-link = 复制链接
qr-code = { $link }的二维码
or-scan = 也可以用手机扫二维码，进入同一局。
others-watch = 其他人打开链接可以观战。
this-live-game = 联机对局
carry-seat = 换一台设备下
private-link = 你的私密链接
private-link-warning = 请在你的另一台设备上打开，不要给任何人。拿到它的人可以替你落子。
free-seat = 空出对方的座位
why-free-seat = 如果加入的人或浏览器不对，可以空出座位。
resign = 认输
resign-question = 要认输吗？
resign-warning = 本局算朋友获胜。你们仍然可以再来一局。
resigning-leaves = 本局算朋友获胜。朋友的版本较旧，会显示你已离开，也不能再来一局。
play-on = 继续下
rematch-question = 要再来一局吗？
join-question = 要加入联机对弈吗？
foreign-relay = 本局经由中转服务器{ $host }进行，它能看到你的网络地址和每一手棋。目前还没有发送任何内容。
not-now = 暂不加入
leave-question = 要离开联机对弈吗？
leave-warning = 选「离开」，本局就此结束。选「稍后」，座位会保留，本局留在「我的棋局」里。
later = 稍后
stay = 留下

## Live games: the note

invitation-copied = 邀请链接已复制，发给朋友吧。
live-link-copied = 本局的链接已复制，含最新的一手。
private-link-copied = 你的私密链接已复制，不要给别人。
position-copied = 只复制了局面，这不是联机对弈的链接。
invited = 点「加入」即可执O。
seat-is-free = 座位空着，点「加入」即可执O。
joining = 正在加入…
yet-to-join = 你执X。朋友还没有加入。
yet-to-answer = 你执O。正在等朋友回应。
watching = 两个座位都有人了，你正在观战。
friends-turn = 轮到朋友了。
move-is-seen = 轮到朋友了。对方已看到你这一手。
move-is-unseen = 轮到朋友了。对方还没看到你这一手。
not-reached-yet = 朋友还没有收到。
you-have-left = 你已离开本局。
friend-has-left = 朋友已离开本局。
player-has-left = 玩家{ $mark }已离开本局。
asks-to-take-back = 朋友请求悔棋。
asked-to-take-back = 你已请求悔棋。
move-stands = 朋友不同意悔棋。
asks-for-rematch = 朋友想再来一局。
asked-for-rematch = 你已提议再来一局。
rematch-declined = 朋友不想再来一局。
you-declined = 你拒绝了再来一局。
rematch-withdrawn = 朋友撤回了再来一局的提议。
you-have-resigned = 你认输了，朋友获胜。
friend-has-resigned = 朋友认输了，你获胜。
friend-is-newer = 朋友的版本较新。请更新游戏后再一起下。
no-randomness = 联机对弈需要随机数，但系统无法提供。
seat-is-damaged = 保存的联机棋局已损坏，无法打开。
move-is-missing = 链接不完整，可能缺少最新的一手。
has-other-seat = 你在这里已经坐了本局的另一个座位。
invitation-error = 无法打开邀请：{ $cause }。
invitation-damaged = 链接不完整或已损坏
invitation-newer = 它来自更新版本的游戏
invitation-unknown-game = 当前版本没有这种玩法
relay-down = 连接已断开，正在重试…
relay-too-fast = 中转服务器提示请求过快，正在重试…
relay-daily-limit = 中转服务器今天不再接收这里的消息。请点「链接」发送你这一手。
relay-stream-limit = 这个网络连到中转服务器的人太多，5分钟后重试。
relay-not-allowed = 中转服务器不允许这一局。请点「链接」发送你这一手。
relay-status = 中转服务器返回错误{ $status }，稍后重试…

## Saving

save-is-late = 暂时无法保存：磁盘或另一个窗口正忙。
save-is-newer = 存档来自更新的版本，所以本局不会保存。
save-is-full = 本局没有保存：棋局太多了，请删除一些。
disk-is-full = 本局没有保存：磁盘已满。
bad-folder = 本局没有保存：存档文件夹无法使用。
no-home-folder = 本局没有保存：找不到用户文件夹。
no-browser-storage = 本局没有保存：浏览器的存储被禁用或已满。
save-was-large = 存档超过了16 MiB，已另存为{ $file }。
save-was-damaged = 存档已损坏，已另存为{ $file }。

## Why drawing has failed

render-error = 游戏无法继续：{ $cause }。请刷新页面，从上次保存处继续，或换一个浏览器。
driver-stopped = 显卡驱动已停止
driver-is-full = 显卡驱动内存不足
driver-cannot-draw = 显卡驱动无法绘制游戏画面

## The web page

page-title = { title }
page-description = 井字棋、四子棋、五子棋等，可以和朋友下，也可以和电脑下。
page-progress-bar = 正在加载游戏
page-loading = 加载中…
page-loaded = 加载中… { $number }%
page-starting = 正在启动…
page-reload = 刷新
page-no-webgl = 本游戏需要WebGL 2。请在浏览器设置里开启图形加速，或换一个浏览器。
page-no-wasm = 这个浏览器无法启动游戏。请刷新页面，或换用较新的浏览器。
page-bad-wasm = 这个浏览器无法读取游戏。可能是网站的.wasm文件已损坏，也可能是浏览器太旧。
page-no-download = 无法下载游戏。请检查网络，然后刷新页面。
page-bad-status = 无法下载游戏：服务器返回状态{ $number }。请稍后刷新页面。
page-stalled = 下载停住了。请检查网络，然后继续等待或刷新页面。
page-web-page = 服务器发来的是网页，而不是游戏。如果当前网络需要登录，请先登录；否则就是网站缺少.wasm文件。
page-compressed = 服务器发来了压缩过的游戏，却没有注明。它必须原样发送.wasm文件，或附上Content-Encoding标头。
page-not-the-game = 服务器发来的不是游戏。它的.wasm文件已损坏，或经过压缩却没有Content-Encoding标头。
page-cut-short = 游戏文件不完整：下载中断了。请刷新页面。如果仍然不行，就需要重新上传网站。
page-context-lost = 浏览器收回了游戏的图形资源。请刷新页面，从上次保存处继续。
page-crashed = 游戏因出错而停止。请刷新页面，从上次保存处继续。
