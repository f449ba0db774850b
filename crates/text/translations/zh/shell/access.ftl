## The keyboard's help sheet

keys = 键盘快捷键
board-description = 方向键移动，空格键挖开，F 键插旗。按问号键查看全部按键。
key-move = 移动；按住 Shift 一次移动五格
key-diagonal = 斜向移动，用于六边形等网格
key-leap = 到行首、行尾；上下移动十行
key-frontier = 跳到下一个紧邻已挖区域的格子；按住 Shift 跳到上一个
key-dig = 挖开（选了“插旗”时为插旗）、连开或下楼
key-flag = 插旗
key-chord = 连开
key-hint = 提示：圈出线索、讲解、走这一步
key-steps = 提示的上一步、下一步
key-odds = 显示概率
key-read = 读屏：朗读当前格及其周围
key-standing = 读屏：朗读剩余雷数、用时和层数
key-zoom = 缩放
key-levels = 新开一局简单、普通或困难
key-mute = 开关音效
key-close = 关闭提示或卡片

## Spoken to screen readers

say-pair = { $name }：{ $value }。
say-place = 第 { $row } 行第 { $column } 列
say-steps = 向{ $direction } { $count } 格
say-opened = 挖开了 { $count } 格。
say-flagged = 已插旗。剩余雷数：{ $left }。
say-unmarked = 已取消标记。剩余雷数：{ $left }。
say-won = 全部扫清。
say-lost = 游戏结束。
say-question = 已标上问号。
say-chord-refused = 没有挖开：旗子数与数字不符。
say-no-frontier = 没有紧邻已挖区域的格子。
