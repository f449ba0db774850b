## Settings

competition = 比赛模式
competition-note = 经典棋盘和外观、首击安全、固定格子大小、显示计数器；不用单击连开，没有卡片和特效。
speed-settings = 按键与计数器
player-name-note = 会写进你导出的录像和发出的挑战。
swap-buttons = 交换鼠标左右键
swap-buttons-note = 右键挖开，左键插旗。
no-flags-note = 任何操作都不会插旗，手滑也不会毁掉一局无旗成绩。
hide-clock = 隐藏计时
hide-clock-note = 对局结束后才显示用时。
restart-early = 开局踩雷自动重开
restart-early-note = 挖开的部分少于这个比例就踩雷时，自动开始新的一局。
restart-never = 从不
show-panel = 显示面板
show-panel-note = 在棋盘旁显示下面选中的项目和今晚的战绩。
counters-note = 用时、点击和路径实时更新。其余各项与雷的位置有关，对局结束后才显示；练习和录像中则实时更新。

## Keys

keys-note = 先选一个操作，再按下新的按键。按 Delete 可清除。
press-a-key = 请按键
no-key = 无
reset-keys = 恢复默认按键
key-reserved = { $key } 另有用途，请换一个键。
key-taken = { $key } 原本用于“{ $command }”，该操作现在没有按键。
command-dig-at-pointer = 挖开指针下的格子
command-flag-at-pointer = 在指针下插旗
command-chord-at-pointer = 在指针下连开
command-dig = 挖开光标处
command-flag = 在光标处插旗
command-chord = 在光标处连开
command-up = 光标上移
command-left = 光标左移
command-down = 光标下移
command-right = 光标右移
command-frontier = 下一个挨着数字的格子
command-read = 朗读周围的格子
command-standing = 朗读当前状态

## Progress

tonight = 今晚
tonight-wins = 胜局
tonight-best = 最好
tonight-mean = 近 { $count } 局平均
