## Settings

competition = 比赛模式
competition-note = 经典棋盘和外观、首击安全、固定格子大小、显示计数器；不用单击连开，没有卡片和特效。
speed-settings = 按键与计数器
player-name = 你的名字
player-name-note = 会写进你导出的录像和发出的挑战。
swap-buttons = 交换鼠标左右键
swap-buttons-note = 右键挖开，左键插旗。
no-flags-note = 任何操作都不会插旗，手滑也不会毁掉一局无旗成绩。
hide-clock = 隐藏计时
hide-clock-note = 对局结束后才显示用时。
restart-early = 开局踩雷自动重开
restart-early-note = 挖开的部分少于这个比例就踩雷时，自动开始新的一局。
restart-never = 从不
counters = 计数器
show-panel = 显示面板
show-panel-note = 在棋盘旁显示下面选中的项目和今晚的战绩。
counters-note = 用时、点击和路径实时更新。其余各项与雷的位置有关，对局结束后才显示；练习和录像中则实时更新。
clicks-per-second = 点击/秒
clicks-per-second-note = 每秒点击数，包括无效点击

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

same-board = 再玩此图
tonight = 今晚
tonight-wins = 胜局
tonight-best = 最好
tonight-mean = 近 { $count } 局平均
trend-time = 最好成绩
trend-speed = 最高 3BV/s
trend-period = { $days ->
    [1] 每天
    [7] 每周
    [30] 每月
   *[other] 每年
}
best-by-bbbv = 各 3BV 的最好成绩
save-evfs = 保存为 EVFS
save-zip = 保存为 EVF 压缩包
series-left-out = 有 { $count } 局未能保存。EVF 只能保存普通方格上从头开始的对局，边长不超过 255，不含无尽模式。

## Challenges

challenge = 挑战
challenge-friend = 挑战朋友
challenge-link = 挑战链接
challenge-note = 打开链接的人会从同一处开始玩同一张图，挑战你的 { $time }。
challenge-lost-note = 对方打开链接，就能把你们的对局并排回放。
challenge-unfit = 这一局是从残局开始的，或者第一下就结束了，无法作为挑战发送。
challenge-too-large = 这一局太大，链接里放不下。
challenge-too-long = 这个链接超过了挑战链接的最大长度。
challenge-damaged = 这个链接不完整或已损坏。请对方再发一次，并完整复制。
challenge-newer = 这个挑战来自更新版本的 Mineshaft，请刷新页面以更新。
challenge-impossible = 这个链接里的操作与棋盘不符，不是真实的对局。
dares-you = { $name } 向你发起挑战
rival-unnamed = 无名氏
played-as-practice = 你玩过这张图，但只是练习。
time-to-beat = 要超越的成绩
rival-lost-after = 对方踩雷时用时
may-need-guess = 可能需要猜
rival-aided = 对方用过辅助、暂停过，或事先见过这张图。
own-aided = 你用过提示、暂停过，或者见过这个棋盘。
accept-challenge = 接受挑战
accept-note = 接受后立即开始计时，对方的第一格已经挖开。本局不计最好成绩。
accept-seen-note = 你以前见过这个棋盘，收到你这局的人也会看到这一点。接受后立即开始计时。
played-again = 你玩过这个棋盘，但不是在首次尝试时完成的。
played-already = 你已经玩过这张图。
you = 你
side-by-side = 并排回放
send-back = 把你的对局发回去
duel-faster = 你比 { $name } 快了 { $gap }！
duel-slower = { $name } 比你快了 { $gap }。
duel-tied = 你和 { $name } 打成平手。
duel-only-you = 你扫清了，{ $name } 踩雷了！
duel-only-rival = { $name } 扫清了，你踩雷了。
duel-neither = 你和 { $name } 都踩雷了。
duel-ahead = 挖开 { $share } 时，你领先 { $gap }。
duel-behind = 挖开 { $share } 时，你落后 { $gap }。
duel-chart = 双方随时间挖开的比例
where-time-went = 时间差在哪里
regions-note = 棋盘各区域里你与对方的用时差（秒），负数表示你更快。
