## Figures

time-note = 从挖开第一格起的秒数
bbbv-note = 不插旗时获胜所需的最少点击数：已完成／总数
bbbv-per-second-note = 每秒完成的 3BV
ioe = 效率（IOE）
ioe-note = 每次点击完成的 3BV
clicks-note = 全部点击，含无效点击
click-kinds = 左＋右＋连开
click-kinds-note = 左键、右键与连开的次数
effective-clicks = 有效点击
effective-clicks-note = 挖开了格子，或第一次给某颗雷插旗的点击
correctness = 正确率
correctness-note = 有效点击所占的比例
throughput = 吞吐率
throughput-note = 每次有效点击完成的 3BV
estimated-time = 预计用时
estimated-time-note = 按当前速度完成整盘所需的秒数
rqp = RQP
rqp-note = 预计用时 ×（预计用时＋1）÷ 3BV，越小越好
qg = QG
qg-note = 用时的 1.7 次方 ÷ 已完成的 3BV，越小越好
stnb = STNB
stnb-note = 可在 8×8、16×16 和 30×16 之间比较的评分，越大越好
path = 轨迹
path-note = 指针移动的距离，一格算作 16
openings = 空白区
openings-note = 连成一片的空地，点一下就能全部挖开
islands = 岛
islands-note = 连成一片、且不与空地相邻的数字
zini = ZiNi
zini-note = 使用插旗和连开时，获胜大约最少需要点击多少次
human-zini = Human ZiNi
human-zini-note = 先挖开所有空白区、只在已挖开的格子上连开时的 ZiNi
random-zini = Random ZiNi
random-zini-note = 遇到同样好的走法就随机选，多次计算后得到的最小 ZiNi

## Records

records-loading = 正在读取对局…
records-empty = 还没有对局。你玩的每一局都会连同录像保存在这里。
records-drop-tip = 也可以把文件拖到页面的任何位置：Arbiter、Viennasweeper、元扫雷或 Clone 的录像，棋盘、局面，或者 Mineshaft 的导出文件。
records-unreadable = 有 { $count } 局无法读取。它们保持原样，其余对局照常列出。
record-cannot-open = 无法打开这一局：{ $cause }。
worker-stopped = 处理意外中止了，请再试一次。
statistics-own-only = 以上统计不含导入的对局。把“来源”设为“导入”即可查看它们的统计。
games-played = 对局数
win-rate = 胜率
streak = 当前连胜
best-streak = 最长连胜
best-times = 最好成绩
best-times-imported = 导入对局的最好成绩
best-depths = 无尽模式最深层数
depths-empty = 你还没有玩过无尽模式。
with-flags = 插旗
without-flags = 不插旗
paused = 暂停过
imported = 导入
played-here = 本机对局
filter-all = 全部
filter-board = 难度
filter-dealing = 布雷方式
filter-result = 结果
filter-flags = 打法
filter-input = 操作
filter-source = 来源
result-won = 胜
result-lost = 负
result-unfinished = 未完成
input-mouse = 鼠标
input-touch = 触屏
input-keys = 键盘
chart-progress = 进步曲线
chart-spread = 用时分布
charts-empty = 在同一难度下不用提示或概率、不暂停地赢下 { $wins } 局后，这里会出现图表。
chart-subject = { $board } · { $wins } 场胜局
chart-win = 胜局
chart-trend = 近期中位数
chart-best = 当时的最好成绩
chart-progress-text = 近期用时的中位数从 { $first }变为 { $last }。
chart-spread-text = 最快 { $best }，中位数 { $median }
history = 历史对局
history-none = 没有符合条件的对局
history-place = 第 { $first }–{ $last } 局，共 { $count } 局
column-date = 日期
column-game = 对局
previous-page = 上一页
next-page = 下一页
save-csv = 保存为 CSV
delete-listed = 删除这些对局
delete-question = 删除这 { $count } 局？
delete-warning = 它们的录像和最好成绩会一并删除。除非已经导出，否则无法恢复。
delete = 删除
cancel = 取消

## Files in and out

open-files = 打开或导入
export-all = 全部导出
exporting = 正在导出…
cannot-open = 无法打开“{ $file }”：{ $cause }
importing = 正在导入…
import-finished = 导入完成
stop = 停止
import-counts = 新增 { $added } 局，已有 { $kept } 局，失败 { $failed } 项。
import-restored = 设置、最深层数和存档已恢复。
import-failures = 失败的项目
import-no-files = 文件夹里没有文件。

## Replay viewer

figures = 数据
play = 播放
pause = 暂停
step-back = 上一步
step-forward = 下一步
seek = 播放进度
speed = 速度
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
share-board = 分享这个棋盘
share-note = 这个链接会以练习模式打开同一个棋盘，所有格子都未挖开。
board-link = 棋盘链接
copy-link = 复制链接
copied = 已复制

## Analysis board

analysis-board = 局面分析
analysis = 分析结果
analysis-brush = 点击格子时放上的内容
analysis-tip = 先选一个数字，再点击格子。右键或长按插旗。键盘可用 0–8、F、Delete，按 Z 撤销。
trust-flags = 把旗子当作雷
clear-board = 清空棋盘
undo = 撤销
save-position = 保存为 .mine
