## Title

page-title = 矿井扫雷 Mineshaft
tagline = 提灯下井，步步扫雷
start-game = 开始游戏
choose-board = 选择棋盘
settings = 游戏设置
tutorial = 游戏教程
continue-game = 继续游戏
earlier-game = 之前的对局
close = 关闭
back = 返回
menu = 主菜单
sound = 音效

## Levels

level-easy = 简单
level-normal = 普通
level-hard = 困难
level-tournament = 比赛
level-custom = 自定义
level-practice = 练习
board-size = { $width }×{ $height }，{ $mines } 颗雷

## Settings

difficulty = 难度
custom-any-size = 任意大小
width = 宽度
height = 高度
mines = 雷数
apply = 应用
custom-applied = 新游戏将使用 { $board }。
custom-refused = 自定义棋盘没有更改。{ $cause }
group-game = 玩法
group-controls = 操作
group-look = 外观与声音
grid = 网格
grid-square = 方格
grid-square-note = 数字表示它周围八格里的雷数。
grid-hex = 六边形
grid-hex-note = 数字表示它周围六格里的雷数。
grid-torus = 环面
grid-torus-note = 每条边都和对边相连，所以每一格都有八个邻格。
grid-knight = 马步
grid-knight-note = 数字数的是马走“日”能到的格子。指向或按住数字可以点亮它们。
grid-cross = 十字
grid-cross-note = 数字数的是上下左右各两格。指向或按住数字可以点亮它们。
rubble = 碎石
rubble-off = 没有
rubble-note = 这个比例的安全格挖开后不显示数字。
with-rubble = { $percent }% 碎石
guesses = 猜雷规则
guesses-chance = 运气
guesses-chance-note = 每次猜都全凭运气。
guesses-mercy = 宽容
guesses-mercy-note = 推不出任何安全格时，猜了不会踩雷；其他时候猜则全凭运气。
guesses-strict = 严格
guesses-strict-note = 推不出任何安全格时，猜了不会踩雷；其他时候一猜就输。
dealing = 布雷方式
dealing-no-guess = 无猜
dealing-no-guess-note = 每一局都能纯靠推理获胜，第一次点击必出空白区。
dealing-classic = 经典
dealing-classic-note = 随机布雷，可能需要猜。无尽模式始终无猜。
grade = 推理难度
grade-any = 不限
grade-any-note = 推理可能简单，也可能很难。
grade-gentle = 轻松
grade-gentle-note = 每次只看一个数字就够了。
grade-standard = 标准
grade-standard-note = 需要结合两个数字，如 1-1、1-2-1 定式。
grade-hard = 烧脑
grade-hard-note = 需要连锁推理，或看出雷已找完。
grade-evil = 地狱
grade-evil-note = 需要分情况讨论，或者数雷。
first-click = 第一次点击
first-click-safe = 保证安全
first-click-safe-note = 挖开的第一格一定不是雷。
first-click-opening = 必出空白区
first-click-opening-note = 挖开第一格就会打开一片空白区。
first-click-dug = 预先挖开
first-click-dug-note = 开局时已随机挖好一片空白区。
question-marks = 问号标记
question-marks-note = 再标记一次，旗子变成问号。
click-chords = 单击数字连开
click-chords-note = 旗子插够后，挖开周围其余的格子。
light-neighbours = 点亮数字的邻格
light-neighbours-note = 指向或按住数字时亮起。马步和十字网格始终开启。
sound-note = 挖开、插旗和爆炸的声音。
theme = 主题
theme-system = 跟随系统
theme-lantern = 提灯
theme-light = 明亮
theme-classic = 经典灰
theme-contrast = 高对比度
cell-size = 格子大小
cell-size-fit = 适应窗口
quick = 竞速模式
quick-note = 跳过结果卡片和动画效果。
long-press = 长按时长
vibration = 振动
vibration-note = 需要设备支持。
language = 语言
language-note = 除英语外，各语言均为机器翻译。如需更正，请修改源代码中 { $folder } 里的相应文件。
language-auto = 跟随浏览器
language-failed = 无法加载{ $name }。请检查网络连接，然后重新选择。

## Faults

bad-width = 宽度必须是 1 到 { $max } 之间的整数。
bad-height = 高度必须是 1 到 { $max } 之间的整数。
bad-mines = { $width }×{ $height } 的棋盘可以放 0 到 { $max } 颗雷，至少要留一个安全格。
bad-mines-single = 1×1 的棋盘放不下雷，雷数只能是 0。
bad-torus = 环面的每条边至少要有 3 格。
custom-stays-square = { $cause }这个自定义棋盘将使用方格。
bad-link = 无法打开这个棋盘链接。{ $cause }
bad-link-size = 尺寸（b）必须是 1、2、3，或连写的宽和高，各在 1 到 { $max } 之间。
bad-link-grid = 网格（grid）必须是 square、hex、torus、knight 或 cross。
bad-link-rubble = 碎石（rubble）的写法必须和雷的位置（m）相同，而且只能标在安全格上。
bad-link-character = 雷的位置（m）只能包含 0–9 和 a–v，不能包含“{ $character }”。
bad-link-length = { $width }×{ $height } 的棋盘需要 { $expected } 个字符来表示雷的位置（m），而链接里是 { $found } 个。
bad-link-mine = 有一颗雷在棋盘之外。
storage-unreadable = 部分已保存的数据已损坏或来自更新的版本。原数据已另行保留。
storage-full = 无法保存：浏览器的存储空间已满或被禁用。可以继续玩，但关闭页面后不会保留。
storage-safari = 这个浏览器会删除连续七天未访问的网站数据，所以请不时导出你的对局。添加到主屏幕或程序坞的应用会保住对局，但一开始是空的：请在这里导出，再到那里导入。
storage-installed = 以前在浏览器里玩过？这个应用的对局可能是单独保存的。请在浏览器的“战绩”里点“全部导出”，再在这里导入那个文件。
storage-other-tab = 这局游戏已在另一个标签页中继续或结束，这里的操作不会保存。刷新即可接着那边的进度玩。

## Game

board = 棋盘
time = 用时
mines-left = 剩余雷数
restart = 重新开始
tool-dig = 挖开
tool-flag = 插旗
tip-pan-mouse = 滚动可以移动棋盘（按住 Shift 左右移动），按住 Ctrl 滚动可以缩放。
tip-pan-touch = 拖动可以移动棋盘，双指捏合可以缩放。
tip-lives-full = 本层已扫清。点击楼梯下楼吧。
tip-spared = 这一步只能靠猜，所以雷被移走了。
tip-rubble = 碎石是安全格，但不显示数字。
tip-safe-start = 标出的格子是安全的起点。
tip-mercy-forced = 没有确定安全的格子，所以在宽容规则下，不论概率多少，猜都不会输。
tip-mercy-needless = 有格子确定安全，所以宽容规则不会保护多余的猜测。
tip-strict-forced = 没有确定安全的格子，所以在严格规则下，不论概率多少，猜都不会输。
tip-strict-needless = 有格子确定安全，所以在严格规则下，不论概率多少，多余的猜测都会输。
tip-earlier-kept = 之前的对局已保留在主菜单中。
tip-dealing = 正在布雷…
tip-estimates = 这里无法精确计算，概率仅为估计。
no-guess-grade = 无猜：{ $grade }
north = 北
north-east = 东北
east = 东
south-east = 东南
south = 南
south-west = 西南
west = 西
north-west = 西北

## Before a new game that costs something

ask-try = 结束这次尝试？
ask-try-text = 每日挑战只算第一次尝试。重新开始会结束正在进行的这一次，之后无法再回来。
ask-try-yes = 结束并重新开始
ask-end = 结束之前的对局？
ask-end-text = 主菜单只保留一局“之前的对局”。在新游戏里走出第一步后，现在保留的那一局（{ $game }）就会结束。
ask-end-yes = 仍然开始
ask-run = 离开这次下井？
ask-run-text = 你有一局无尽模式正在第 { $floor } 层。它会作为“之前的对局”留在主菜单里，直到被另一局顶替。
ask-run-yes = 开始新的一局

## A board that cannot be dealt

refusal = 无法生成无猜棋盘
refusal-too-dense = { $width }×{ $height } 的无猜棋盘可以放 0 到 { $max } 颗雷。经典棋盘能放更多，但可能需要猜。
refusal-not-found = 没有找到符合要求的棋盘。可以换个设置，或改玩经典棋盘（可能需要猜）。
play-classic = 改玩经典棋盘
try-again = 重试
solver-stopped = 求解器已停止。对局不受影响，请重试或刷新页面。

## Hints and odds

hint = 提示
odds = 概率
hint-thinking = 思考中…
hint-first-click = 随便挖一格吧，第一格一定不是雷。
hint-explain = 讲解
hint-make-move = 走这一步
hint-previous = 上一步
hint-next = 下一步

## Cells, as a screen reader speaks them

cell-covered = 未挖开
cell-flag = 旗子
cell-wrong-flag = 旗子，插错了
cell-fatal-flag = 旗子，插错了，导致踩雷
cell-question = 问号
cell-empty = 空地
cell-rubble = 碎石
cell-safe-start = 安全的起点
cell-mine = 地雷
cell-exploded = 地雷，已爆炸
cell-stairs = 楼梯，{ $number }
cell-with-note = { $cell }，{ $note }
cell-odds = { $percent }% 是雷
mark-clue = 线索
mark-safe = 安全
mark-mine = 是雷
mark-guess = 最佳猜测
mark-tried = 点过的格子

## Result

you-won = 你赢了
you-lost = 你输了
ending-won = 所有安全格都已挖开。
ending-mine = 你踩到雷了。
ending-wrong-flag = 连开时有旗子插错了，已在棋盘上打叉圈出。
board-score = 棋盘得分
total-score = 总分
play-again = 再玩一局
more = 更多
try-next = 接下来：{ $name }
view-board = 查看棋盘
show-result = 查看结果

## Tutorial

lesson-goal = 目标
lesson-goal-text = 点击格子把它挖开。挖开所有没有雷的格子就赢了，踩到雷就输了。
lesson-numbers = 数字
lesson-numbers-text = 数字表示它周围八格里有几颗雷。圈出的 2 周围正好有两颗。
lesson-flags = 插旗
lesson-flags-text = 右键或长按可以给雷插旗。圈出的 1 周围只剩一格未挖开，所以那里一定是雷。
lesson-chording = 连开
lesson-chording-text = 数字周围的旗子插够之后，单击它（或左右键同按、按中键）就能挖开周围其余的格子。旗子插错就会踩雷。

## Records

cancel = 取消

## On a floor

cell-wall = 岩壁
cell-bare-mine = 地雷，露在外面

## Progress

same-board = 再玩此图
digit-groups = { $high },{ $low }
