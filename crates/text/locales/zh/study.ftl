## Figures

time-note = 从挖开第一格起的秒数
bbbv = 3BV
bbbv-note = 不插旗时获胜所需的最少点击数：已完成／总数
bbbv-per-second = 3BV/s
bbbv-per-second-note = 每秒完成的 3BV
efficiency = 效率
ioe = IOE
ioe-note = 效率：每次点击完成的 3BV
clicks = 点击数
clicks-note = 全部点击，含无效点击
click-kinds = 左＋右＋双击
click-kinds-note = 左键、右键与双击的次数
effective-clicks = 有效点击
effective-clicks-note = 挖开了格子或首次标出一颗雷的点击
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
path = 路径
path-note = 指针移动的距离，每格计 16
openings = 空
openings-note = 连成一片的空地的数量
islands = 岛
islands-note = 不与空地相邻且连成一片的数字的数量
zini = ZiNi
zini-note = 使用插旗和双击时，获胜所需最少点击数的估计
human-zini = Human ZiNi
human-zini-note = 先点开所有空、只在已挖开的格子上双击的 ZiNi
random-zini = Random ZiNi
random-zini-note = 随机处理并列情况、多次计算后取最小值的 ZiNi

## Standing on the result card

best-first = 这是你在这种棋盘上的第一个纪录！
best-beaten = 新纪录！快了 { $gain }
best-with-flags = 标雷的最好成绩！
best-without-flags = 盲扫的最好成绩！
best-stands = 最好成绩：{ $time }
unranked-assisted = 使用过辅助，不计入最好成绩。
unranked-paused = 中途暂停过，不计入最好成绩。
records-not-kept = 这一局未能存入战绩。

## Records

records-loading = 正在读取对局……
records-empty = 还没有对局。你玩的每一局都会连同录像保存在这里。
records-drop-tip = 也可以把文件拖到页面的任何位置：Arbiter、Viennasweeper、元扫雷或 Clone 的录像，棋盘、局面，或者 Mineshaft 的导出文件。
records-unavailable = 无法访问战绩。浏览器的存储空间可能已满或被禁用，也可能已被更新版本的 Mineshaft 使用过。
records-unreadable = 有 { $count } 局无法读取。它们保持原样，其余对局照常列出。
record-damaged = 记录已损坏
record-newer = 它来自更新版本的 Mineshaft
record-cannot-open = 无法打开这一局：{ $cause }。
worker-stopped = 处理意外中止了，请再试一次。
statistics-own-only = 以上统计不含导入的录像。把“来源”设为“导入”即可查看它们的统计。
games-played = 对局数
win-rate = 胜率
streak = 当前连胜
best-streak = 最长连胜
best-times = 最好成绩
best-times-imported = 导入录像的最好成绩
best-depths = 无尽模式最深层数
depths-empty = 你还没有下过矿井。
with-flags = 标雷
without-flags = 盲扫
paused = 暂停过
imported = 导入
played-here = 本机对局
filter-all = 全部
filter-board = 级别
filter-dealing = 布雷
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
charts-empty = 在同一种棋盘上不用辅助、不暂停地赢下 { $wins } 局后，这里会出现图表。
chart-subject = { $board } · { $wins } 场胜局
chart-win = 胜局
chart-trend = 近期中位数
chart-best = 当时的纪录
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
delete-warning = 它们的录像和成绩会一并删除。除非已经导出，否则无法恢复。
delete = 删除
cancel = 取消

## Files in and out

open-files = 打开或导入
export-all = 全部导出
exporting = 正在导出……
cannot-open = 无法打开“{ $file }”：{ $cause }
file-unreadable = 浏览器无法读取这个文件
importing = 正在导入……
import-finished = 导入完成
stop = 停止
import-counts = 新增 { $added } 局，已有 { $kept } 局，失败 { $failed } 项。
import-restored = 设置、最深层数和存档已恢复。
import-failures = 失败的项目
import-no-files = 文件夹里没有文件。
import-not-a-game = 这是棋盘或局面，不是对局；请单独打开它
import-save-refused = 有一个存档未能恢复：它已损坏，或者没有空余的存档位
export-fault-at-line = 第 { $line } 行：{ $cause }
export-line-too-long = 它超过了 { $megabytes } MB 的上限
export-cut = 文件不完整，缺少 { $count } 局

## Replay viewer

figures = 数据
play = 播放
pause = 暂停
step-back = 上一步
step-forward = 下一步
seek = 回放进度
speed = 速度
whole-path = 轨迹
play-from-here = 从这里接着玩
analyse = 分析局面
keep-replay = 存入历史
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
analysis-finished = 没有可挖的格子了
analysis-finished-note = 剩下的格子全是雷。
trust-flags = 把旗子当作雷
clear-board = 清空棋盘
analysis-clash = 这个局面不可能出现：圈出的数字互相矛盾。
undo = 撤销
save-position = 保存为 .mine
