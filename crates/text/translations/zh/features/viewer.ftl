## Review

show-why = 看看原因
retry = 重走这一步
review = 复盘
reviewing = 正在复盘…
key-moments = 风险与失误
no-risks = 全程没有冒险。
longest-pauses = 最长的停顿
show-proof = 查看推理
drill-pattern = 训练这个定式

## Figures

ioe = 效率（IOE）
clicks-note = 全部点击，含无效点击
click-kinds = 左＋右＋连开
effective-clicks = 有效点击
effective-clicks-note = 挖开了格子，或第一次给某颗雷插旗的点击
qg = QG
qg-note = 用时的 1.7 次方 ÷ 已完成的 3BV，越小越好
zini = ZiNi
zini-note = 使用插旗和连开时，获胜大约最少需要点击多少次
human-zini = Human ZiNi
human-zini-note = 先挖开所有空白区、只在已挖开的格子上连开时的 ZiNi
random-zini = Random ZiNi
random-zini-note = 遇到同样好的走法就随机选，多次计算后得到的最小 ZiNi

## Replay viewer

figures = 数据
step-back = 上一步
step-forward = 下一步
whole-path = 轨迹
play-from-here = 从这里接着玩
analyse = 分析局面
keep-replay = 存入历史对局
export = 导出
export-ranking-note = 排行网站只接受经其认可的软件，Mineshaft 目前还不在其中。
format-evf = 录像，适用于元扫雷及多数工具
format-rawvf = 文本格式的录像
format-mbf = 雷的位置，适用于 Arbiter 和 Minesweeper X
format-board = 雷的位置和当前局面
format-mine = 只有当前局面
format-export = 完整的对局，可在另一个 Mineshaft 中打开
share-board = 分享这个棋盘
share-note = 这个链接会以练习模式打开同一个棋盘，所有格子都未挖开。
board-link = 棋盘链接

## Side by side

lane-player = 谁的对局
