## Title

page-title = 矿井扫雷 Mineshaft
tagline = 提灯下井，步步扫雷
language-name = 中文
start-game = 开始游戏
endless-mode = 无尽模式
settings = 游戏设置
tutorial = 游戏教程
continue-game = 继续游戏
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
mine-count = { $mines } 颗雷
board-size = { $width }×{ $height }，{ $mines } 颗雷

## Settings

difficulty = 难度
custom-any-size = 任意大小
width = 宽度
height = 高度
mines = 雷数
apply = 应用
custom-applied = 新游戏将使用 { $board }。
first-click = 第一次点击
first-click-safe = 保证安全
first-click-safe-note = 挖开的第一格一定不是雷。
first-click-opening = 必开一片
first-click-opening-note = 挖开的第一格一定会打开一片空地。
first-click-dug = 预先挖开
first-click-dug-note = 开局时已经随机挖好一片空地。
options = 选项
question-marks = 问号标记
question-marks-note = 再按一次右键，旗子变成问号。
click-chords = 单击数字连开
click-chords-note = 左右键同按或按中键始终可以连开。
sound-note = 挖掘、插旗和爆炸的声音。
language = 语言
language-auto = 跟随浏览器

## Faults

bad-width = 宽度必须是 1 到 { $max } 之间的整数。
bad-height = 高度必须是 1 到 { $max } 之间的整数。
bad-mines = { $width }×{ $height } 的棋盘可以放 0 到 { $max } 颗雷，至少要留一个安全格。
bad-link = 无法打开这个棋盘链接。{ $cause }
bad-link-size = 尺寸（b）必须是 1、2、3，或位数相同的宽和高，各在 1 到 { $max } 之间。
bad-link-character = 雷的位置（m）只能包含 0–9 和 a–v，不能包含“{ $character }”。
bad-link-length = { $width }×{ $height } 的棋盘需要 { $expected } 个字符来表示雷的位置（m），链接里却有 { $found } 个。
bad-link-mine = 有一颗雷在棋盘之外。
storage-unreadable = 部分已保存的数据已损坏或来自更新的版本。原数据会另行保留，目前使用默认值。
storage-full = 浏览器无法保存数据，设置和最深纪录只能保留到关闭页面为止。

## Game

board = 雷区
time = 用时
mines-left = 剩余雷数
restart = 重新开始
score = 得分
floor = 层数
best-depth = 最深纪录
spare-lives = 备用生命
flag-mode = 插旗模式
tool-dig = 挖掘
tool-flag = 插旗
tip-pan = 滚动或拖动可以移动棋盘；双指捏合或按住 Ctrl 滚动可以缩放。
tip-find-stairs = 通往下一层的楼梯就藏在某块岩石下面。
tip-stairs-found = 找到楼梯了！点击即可下楼，或先扫清本层，赢得一条备用生命。
tip-stairs-found-full = 找到楼梯了！点击即可下楼，或继续挖掘得分。
tip-life-earned = 本层已扫清，获得一条备用生命。点击楼梯下楼吧。
tip-lives-full = 本层已扫清。点击楼梯下楼吧。
tip-life-spent = 备用生命救了你一次，继续挖吧。

## Cells, as a screen reader speaks them

cell-covered = 未挖开
cell-flag = 旗子
cell-wrong-flag = 旗子，插错了
cell-question = 问号
cell-empty = 空地
cell-mine = 地雷
cell-exploded = 地雷，已爆炸
cell-stairs = 楼梯，{ $number }

## Result

you-won = 你赢了
you-lost = 你输了
ending-won = 所有安全格都已挖开。
ending-mine = 你挖到了地雷。
ending-wrong-flag = 连开时有旗子插错了，已在棋盘上打叉标出。
seconds = { $seconds } 秒
board-score = 棋盘得分
total-score = 总分
play-again = 再玩一局
view-board = 查看棋盘
show-result = 查看结果

## Tutorial

lesson-goal = 目标
lesson-goal-text = 点击岩石把它挖开。挖开所有没有雷的格子就赢了，挖到地雷就输了。
lesson-numbers = 数字
lesson-numbers-text = 数字表示它周围八格里有几颗雷。图中的 2 周围正好有两颗。
lesson-flags = 插旗
lesson-flags-text = 右键或长按可以给地雷插旗。图中的 1 周围只剩一块岩石，所以那里一定是雷。
lesson-chording = 连开
lesson-chording-text = 数字周围的旗子插够之后，单击它（或左右键同按、按中键）就能挖开周围其余的格子。旗子插错就会踩雷。
lesson-stairs = 楼梯
lesson-stairs-text = 无尽模式中，挖出楼梯后再点一次就能下到更深一层。先扫清整层再下楼，可以获得一条备用生命。
